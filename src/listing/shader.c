/* Direct3D 9 bytecode: its instructions, and its comments where they occur. */
#include "assembly/tags.h"
#include "d3d9/assembly/listing.h"
#include "listing/printer.h"

enum { TOKEN_BYTES = 4, SHADER_INDENT = 4 };

static void print_comment(struct listing *listing, struct reader payload) {
    struct reader preshader = payload;
    if (reader_u32(&preshader) != ASM_TAG_PRESHADER) {
        listing_print_data_comment(listing, payload);
        return;
    }
    listing_open_block(listing, PUT(listing_begin_line(listing), ".comment \"PRES\""));
    listing_print_preshader(listing, preshader);
    listing_close_block(listing);
}

/* Decodes exactly one token or instruction. False if `code` ends before that does. */
static bool decode_unit(struct d3d9_front *front, struct reader *code) {
    size_t needed = TOKEN_BYTES;
    while (needed <= reader_left(code) && !diag_failed(front->program->diag)) {
        struct reader ahead = *code, unit = reader_part(&ahead, needed);
        needed = d3d9_decode(front, &unit);
        if (reader_left(&unit) == 0) {
            *code = ahead;
            return true;
        }
    }
    return false;
}

void listing_print_shader(struct listing *listing, struct reader *code, uint32_t offset) {
    struct d3d9_front *front = &listing->standalone->front;
    const struct diag *diag = listing->arena->diag;
    uint32_t outer_indent = listing->indent;
    listing->indent = SHADER_INDENT;
    if (listing->scratch)
        arena_reset(listing->scratch);
    d3d9_start_standalone(listing->standalone, listing->scratch ? listing->scratch : listing->arena,
                          listing->options, listing->writer);
    front->offset = offset;
    front->is_level_9 = listing->is_level_9;
    if (decode_unit(front, code) && !diag_failed(diag))
        d3d9_list_version(listing->writer, front->validator.model);
    while (front->expect == D3D9_INSTRUCTION && !diag_failed(diag)) {
        struct reader payload;
        if (listing_take_comment(code, &payload)) {
            front->offset += TOKEN_BYTES + (uint32_t)reader_left(&payload);
            print_comment(listing, payload);
        } else if (!decode_unit(front, code)) {
            break;
        }
    }
    if (!diag_failed(diag))
        d3d9_finish(front);
    listing->indent = outer_indent;
}

void listing_print_nested_shader(struct listing *listing, struct reader code, uint32_t offset) {
    listing_open_block(listing, PUT(listing_begin_line(listing), ".shader"));
    listing_print_shader(listing, &code, offset);
    if (reader_left(&code) > 0) {
        listing_open_block(listing, PUT(listing_begin_line(listing), ".trailer"));
        listing_print_data(listing, code);
        listing_close_block(listing);
    }
    listing_close_block(listing);
}
