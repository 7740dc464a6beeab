/* Every item is one of the builder's descriptions, which is then built or listed. */
#include "emit/tgsi/output.h"

#include "tgsi/format/opcodes.h"

enum { TOKEN_BYTES = 4 };

/* Room for any item of the head, of either kind. */
enum { HEAD_ITEM_BYTES = 192 + PRINT_SLACK, USUAL_HEAD_BYTES = 1024 };

static char *put_tokens(char *at, const uint32_t *tokens, size_t count) {
    for (size_t i = 0; i < count; i++, at += TOKEN_BYTES) {
        uint32_t token = tokens[i];
        const uint8_t bytes[] = {(uint8_t)token, (uint8_t)(token >> 8), (uint8_t)(token >> 16),
                                 (uint8_t)(token >> 24)};
        memcpy(at, bytes, sizeof bytes);
    }
    return at;
}

/* `count` is what the builder returned. */
static char *put_built(const struct tgsi_output *out, char *at, const uint32_t *tokens, int count) {
    if (count >= 0)
        return put_tokens(at, tokens, (size_t)count);
    diag_fail(out->program->diag, SLUICE_E_LIMIT, "the shader passes what TGSI tokens can count");
    return at;
}

void tgsi_open_output(struct tgsi_output *out) {
    static const uint8_t processors[SLUICE_STAGE_COUNT] = {
        [SLUICE_STAGE_VERTEX] = SLUICE_TGSI_VERTEX,
        [SLUICE_STAGE_PIXEL] = SLUICE_TGSI_FRAGMENT,
        [SLUICE_STAGE_GEOMETRY] = SLUICE_TGSI_GEOMETRY,
        [SLUICE_STAGE_HULL] = SLUICE_TGSI_TESS_CTRL,
        [SLUICE_STAGE_DOMAIN] = SLUICE_TGSI_TESS_EVAL,
        [SLUICE_STAGE_COMPUTE] = SLUICE_TGSI_COMPUTE};
    out->listing = (struct tgsi_listing){.processor = processors[out->program->stage]};
    out->head = (struct arena_bytes){};
    arena_reserve(out->program->arena, &out->head, USUAL_HEAD_BYTES);
    out->instruction = sluice_tgsi_default_instruction(SLUICE_TGSI_OP_END);
    sluice_tgsi_build_header(out->listing.processor, out->header, TGSI_HEADER_TOKENS);
}

void tgsi_write_head(struct tgsi_output *out) {
    char *at = writer_reserve(out->writer);
    writer_commit(out->writer, out->as_text ? tgsi_list_header(&out->listing, at)
                                            : put_tokens(at, out->header, TGSI_HEADER_TOKENS));
    if (out->head.size > 0)
        writer_bytes(out->writer, out->head.data, out->head.size);
    /* The header is written, and must not count the immediates twice towards its limit. */
    sluice_tgsi_build_header(out->listing.processor, out->header, TGSI_HEADER_TOKENS);
    tgsi_write_literals(out, false);
}

/* Null after a failure. */
static char *begin_item(struct tgsi_output *out) {
    bool has_room = arena_reserve(out->program->arena, &out->head, HEAD_ITEM_BYTES);
    return has_room ? out->head.data + out->head.size : nullptr;
}

static void end_item(struct tgsi_output *out, const char *at) {
    out->head.size = (size_t)(at - out->head.data);
}

/* Builds `item` with the builder's call for its kind, and puts its tokens at `at`. */
#define BUILD(kind, out, at, item, tokens) \
    put_built(out, at, tokens,             \
              sluice_tgsi_build_##kind(item, (out)->header, tokens, COUNT_OF(tokens)))

void tgsi_add_property(struct tgsi_output *out, sluice_tgsi_property_name name, uint32_t value) {
    sluice_tgsi_property property = {(uint8_t)name, value};
    uint32_t tokens[SLUICE_TGSI_MAX_TOKENS];
    char *at = begin_item(out);
    if (at)
        end_item(out, out->as_text ? tgsi_list_property(at, &property)
                                   : BUILD(property, out, at, &property, tokens));
}

void tgsi_add_declaration(struct tgsi_output *out, const sluice_tgsi_declaration *declaration) {
    uint32_t tokens[SLUICE_TGSI_MAX_TOKENS];
    char *at = begin_item(out);
    if (at)
        end_item(out, out->as_text ? tgsi_list_declaration(&out->listing, at, declaration)
                                   : BUILD(declaration, out, at, declaration, tokens));
}

/* Always as bits: virglrenderer prints a FLT32 with too few digits to keep its value. */
void tgsi_write_immediate(struct tgsi_output *out, const uint32_t words[4], bool only_count) {
    sluice_tgsi_immediate immediate = {
        SLUICE_TGSI_DATA_UINT32, 4, {words[0], words[1], words[2], words[3]}};
    uint32_t tokens[SLUICE_TGSI_MAX_TOKENS];
    char *at = writer_reserve(out->writer);
    at = out->as_text ? tgsi_list_immediate(&out->listing, at, &immediate)
                      : BUILD(immediate, out, at, &immediate, tokens);
    if (!only_count)
        writer_commit(out->writer, at);
}

static NOINLINE void describe_indirect(sluice_tgsi_register *reg, const struct operand *operand) {
    if (operand->flags & OPERAND_INDEXED)
        reg->index = (sluice_tgsi_index){.offset = operand->index,
                                         .indirect = true,
                                         .file = SLUICE_TGSI_FILE_ADDRESS,
                                         .number = ADDRESS_OF_ELEMENT,
                                         .array = operand->array};
    if (operand->flags & OPERAND_OF_VERTEX) {
        reg->has_dimension = true;
        reg->dimension = (sluice_tgsi_index){
            .indirect = true, .file = SLUICE_TGSI_FILE_ADDRESS, .number = ADDRESS_OF_VERTEX};
    }
}

static inline void describe(sluice_tgsi_register *reg, const struct operand *operand) {
    reg->file = operand->file;
    reg->index.offset = operand->index;
    reg->index.indirect = false;
    reg->has_dimension = operand->buffer != 0;
    reg->dimension.offset = operand->buffer;
    reg->dimension.indirect = false;
    if (UNLIKELY(operand->flags >= OPERAND_INDEXED))
        describe_indirect(reg, operand);
}

void tgsi_write(struct tgsi_output *out, uint32_t opcode, const struct operand *operands) {
    const struct tgsi_opcode *info = &tgsi_opcodes[opcode];
    sluice_tgsi_instruction *in = &out->instruction;
    in->opcode = opcode;
    in->destination_count = info->destinations;
    in->source_count = info->sources;
    in->has_texture = info->flags & TGSI_TARGET;
    in->has_memory = info->flags & TGSI_MEMORY;
    in->saturate = false;
    if (info->destinations > 0) {
        describe(&in->destinations[0].reg, operands);
        in->destinations[0].mask = operands->mask;
        in->saturate = operands->flags & OPERAND_SATURATED;
        operands++;
    }
    for (size_t i = 0; i < info->sources; i++) {
        describe(&in->sources[i].reg, &operands[i]);
        in->sources[i].swizzle = operands[i].swizzle;
        in->sources[i].negate = operands[i].flags & OPERAND_NEGATED;
        in->sources[i].absolute = operands[i].flags & OPERAND_ABSOLUTE;
    }

    uint32_t tokens[SLUICE_TGSI_MAX_TOKENS];
    char *at = writer_reserve(out->writer);
    writer_commit(out->writer, out->as_text ? tgsi_list_instruction(&out->listing, at, in)
                                            : BUILD(instruction, out, at, in, tokens));
}
