#include "tgsi/front.h"

#include "assembly/parser.h"
#include "ir/harden.h"
#include "tgsi/format/listing.h"
#include "tgsi/lower.h"

enum { TOKEN_BYTES = 4, HEADER_BYTES = TGSI_HEADER_TOKENS * TOKEN_BYTES };

struct tgsi_front {
    sluice_reflection *reflection;
    struct writer *writer;
    enum tgsi_tap tap;
    struct tgsi_listing listing;
    bool begun;
    uint32_t statements, body_tokens;
    uint32_t offset, tokens_left; /* In binary input. */
    struct tgsi_shader shader;
};

struct tgsi_front *tgsi_front_create(struct ir_program *program, sluice_reflection *reflection,
                                     struct writer *writer, enum tgsi_tap tap) {
    struct tgsi_front *front = ARENA_ARRAY(program->arena, struct tgsi_front, 1);
    if (!front)
        return nullptr;
    memset(front, 0, offsetof(struct tgsi_front, shader.machine.stage.objects));
    front->reflection = reflection;
    front->writer = writer;
    front->tap = tap;
    front->shader.program = front->shader.machine.program = program;
    front->shader.diag = front->shader.machine.diag = program->diag;
    return front;
}

void tgsi_front_begin(struct tgsi_front *front, sluice_tgsi_processor processor) {
    static const char *const models[SLUICE_STAGE_COUNT] = {"vs_tgsi", "ps_tgsi", "gs_tgsi",
                                                           "hs_tgsi", "ds_tgsi", "cs_tgsi"};
    front->begun = true;
    front->listing.processor = front->shader.processor = processor;
    tgsi_lowering_start(&front->shader);
    front->reflection->model = models[front->shader.program->stage];
}

static void write_tokens(struct writer *writer, const uint32_t *tokens, uint32_t count) {
    char *at = writer_reserve(writer);
    writer_commit(writer, at + asm_put_tokens(at, tokens, count));
}

static char *put_statement(char *at, struct tgsi_listing *listing,
                           const struct tgsi_statement *statement) {
    switch (statement->kind) {
    case TGSI_DECLARATION:
        return tgsi_list_declaration(listing, at, &statement->declaration);
    case TGSI_IMMEDIATE:
        return tgsi_list_immediate(listing, at, &statement->immediate);
    case TGSI_INSTRUCTION:
        return tgsi_list_instruction(listing, at, &statement->instruction);
    default:
        return tgsi_list_property(at, &statement->property);
    }
}

static bool run_statement(struct tgsi_shader *shader, const struct tgsi_statement *statement) {
    if (statement->kind == TGSI_INSTRUCTION) {
        shader->machine.foreign_name = tgsi_opcodes[statement->instruction.opcode].name.text;
        return (shader->instruction_count > 0 || tgsi_settle_stage(shader)) &&
               tgsi_validate(shader, &statement->instruction) &&
               tgsi_lower(shader, &statement->instruction);
    }
    static const char *const keywords[] = {
        [TGSI_DECLARATION] = "DCL", [TGSI_IMMEDIATE] = "IMM", [TGSI_PROPERTY] = "PROPERTY"};
    shader->machine.foreign_name = keywords[statement->kind];
    if (shader->instruction_count > 0)
        return tgsi_refuse(shader, SLUICE_E_DECLARATION, "it comes after the instructions");
    if (statement->kind == TGSI_DECLARATION)
        return tgsi_declare(shader, &statement->declaration);
    return statement->kind == TGSI_IMMEDIATE ? tgsi_keep_immediate(shader, &statement->immediate)
                                             : tgsi_set_property(shader, &statement->property);
}

void tgsi_front_take(struct tgsi_front *front, const struct tgsi_statement *statement) {
    struct tgsi_shader *shader = &front->shader;
    uint32_t most = tgsi_field_limit(TGSI_HEADER_BODY_SIZE);
    front->body_tokens += statement->token_count;
    if (front->body_tokens > most)
        diag_fail(shader->diag, SLUICE_E_LIMIT, "the shader has more than %u tokens",
                  (unsigned)most);
    else if (!ir_count_statement(shader->program, &front->statements) ||
             !run_statement(shader, statement))
        return;
    else if (front->tap == TGSI_TAP_TOKENS)
        write_tokens(front->writer, statement->tokens, statement->token_count);
    else if (front->tap == TGSI_TAP_LISTING)
        writer_commit(front->writer,
                      put_statement(writer_reserve(front->writer), &front->listing, statement));
}

/* Both return the bytes that the unit has, and take it only if they are all there. */
static size_t read_header(struct tgsi_front *front, struct reader *input) {
    if (reader_left(input) < HEADER_BYTES)
        return HEADER_BYTES;
    front->tokens_left = tgsi_get(reader_u32(input), TGSI_HEADER_BODY_SIZE);
    uint32_t processor = reader_u32(input);
    if (processor > SLUICE_TGSI_COMPUTE)
        diag_fail(front->shader.diag, SLUICE_E_VERSION, "unknown TGSI processor %u",
                  (unsigned)processor);
    else
        tgsi_front_begin(front, (sluice_tgsi_processor)processor);
    return HEADER_BYTES;
}

static size_t read_statement(struct tgsi_front *front, struct reader *input) {
    struct diag *diag = front->shader.diag;
    struct reader ahead = *input;
    uint32_t length = tgsi_statement_length(reader_u32(&ahead));
    if (front->tokens_left == 0 && reader_left(input) > 0)
        diag_fail(diag, SLUICE_E_ENCODING, "the input goes on after the tokens that it counts");
    if (ahead.overrun)
        return front->tokens_left > 0 ? TOKEN_BYTES : 1;
    if (length == 0 || length > min_u32(front->tokens_left, SLUICE_TGSI_MAX_TOKENS)) {
        diag_fail(diag, SLUICE_E_ENCODING, "a length is impossible, or passes the header's count");
        return TOKEN_BYTES;
    }
    size_t size = (size_t)length * TOKEN_BYTES;
    if (reader_left(input) < size)
        return size;
    struct tgsi_statement statement;
    front->tokens_left -= length;
    if (tgsi_decode(&statement, reader_part(input, size), diag))
        tgsi_front_take(front, &statement);
    return size;
}

size_t tgsi_front_decode(struct tgsi_front *front, struct reader *input) {
    struct diag *diag = front->shader.diag;
    while (!diag_failed(diag)) {
        size_t left = reader_left(input);
        diag->at.offset = front->offset;
        size_t size = front->begun ? read_statement(front, input) : read_header(front, input);
        if (left < size)
            return size;
        front->offset += (uint32_t)size;
    }
    return 1;
}

void tgsi_front_finish(struct tgsi_front *front) {
    struct tgsi_shader *shader = &front->shader;
    if (!front->begun || front->tokens_left > 0)
        diag_fail(shader->diag, SLUICE_E_TRUNCATED,
                  "truncated: the input ends before its tokens do");
    else if (!shader->ended)
        diag_fail(shader->diag, SLUICE_E_TRUNCATED, "truncated: the shader has no END");
    else
        tgsi_lowering_finish(shader);
    front->reflection->instruction_count = shader->instruction_count;
}

void tgsi_front_write_head(const struct tgsi_front *front) {
    uint32_t header[TGSI_HEADER_TOKENS];
    if (front->tap == TGSI_TAP_LISTING) {
        writer_commit(front->writer,
                      tgsi_list_header(&front->listing, writer_reserve(front->writer)));
    } else if (front->tap == TGSI_TAP_TOKENS) {
        sluice_tgsi_build_header(front->listing.processor, header, COUNT_OF(header));
        header[0] |= tgsi_put(front->body_tokens, TGSI_HEADER_BODY_SIZE);
        write_tokens(front->writer, header, COUNT_OF(header));
    }
}
