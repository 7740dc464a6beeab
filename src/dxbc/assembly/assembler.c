#include "dxbc/assembly/assembler.h"

#include "dxbc/assembly/container_writer.h"
#include "dxbc/assembly/parser.h"

enum { VECTOR_BYTES = 16, CUSTOM_HEADER_BYTES = 8 };

static const struct asm_map_entry *get_last_statement(const struct dxbc_assembler *assembler) {
    return asm_get_entry(&assembler->code, asm_get_entry_count(&assembler->code) - 1);
}

static bool add_code(struct dxbc_assembler *assembler, const uint32_t *tokens, uint32_t count) {
    return asm_append_tokens(assembler->signatures.arena, &assembler->code, tokens, count);
}

/* A short row is filled up with zeros. */
static void close_brace(struct dxbc_assembler *assembler) {
    static const uint32_t zeros[4] = {};
    uint32_t start = get_last_statement(assembler)->start;
    size_t partial = (asm_get_size(&assembler->code) - start - CUSTOM_HEADER_BYTES) % VECTOR_BYTES;
    if (partial)
        add_code(assembler, zeros, (uint32_t)(VECTOR_BYTES - partial) / 4);
    asm_patch_token(&assembler->code, start + 4, (asm_get_size(&assembler->code) - start) / 4);
    assembler->in_constants = --assembler->open_braces > 0;
    assembler->needs_comma = assembler->in_constants;
}

/* { {1, 2, 3, 4}, {5, 6, 7, 8} }, where the inner braces are optional. */
static void take_constant(struct dxbc_assembler *assembler, struct asm_parser *parser) {
    uint32_t value;
    if (assembler->open_braces > 0 && asm_accept(parser, '}')) {
        close_brace(assembler);
    } else if (assembler->needs_comma) {
        assembler->needs_comma = !asm_require(parser, ',');
    } else if (assembler->open_braces < 2 && asm_accept(parser, '{')) {
        assembler->open_braces++;
    } else if (assembler->open_braces == 0) {
        asm_require(parser, '{');
    } else if (dxbc_parse_value(parser, asm_accept_sign(parser), &value)) {
        assembler->needs_comma = add_code(assembler, &value, 1);
    }
}

static void take_statement(struct dxbc_assembler *assembler, struct asm_parser *parser) {
    struct place location = asm_peek(parser)->place;
    struct dxbc_statement statement;
    if (asm_get_entry_count(&assembler->code) >= assembler->most_statements)
        diag_fail(parser->diag, SLUICE_E_LIMIT, "the shader passes the limit instructions (%u)",
                  (unsigned)assembler->most_statements);
    if (!dxbc_parse_statement(parser, &statement))
        return;
    dxbc_note_statement(&assembler->signatures, parser->version, &statement);
    asm_mark_location(assembler->signatures.arena, &assembler->code, location);
    add_code(assembler, parser->tokens, parser->token_count);
    assembler->in_constants = statement.op == DXBC_OP_CUSTOMDATA;
}

void dxbc_assemble_statement(struct dxbc_assembler *assembler, struct asm_parser *parser) {
    parser->diag->at = asm_peek(parser)->place;
    if (!parser->version) {
        assembler->version_place = parser->diag->at;
        dxbc_parse_version(parser);
    } else if (assembler->in_constants) {
        take_constant(assembler, parser);
    } else {
        take_statement(assembler, parser);
    }
}

void dxbc_add_encoded_statement(struct dxbc_assembler *assembler, struct place location,
                                struct reader tokens) {
    if (asm_mark_location(assembler->signatures.arena, &assembler->code, location))
        asm_append_bytes(assembler->signatures.arena, &assembler->code, tokens);
}

void dxbc_send_container(struct dxbc_assembler *assembler, struct asm_directives *directives,
                         const struct asm_parser *parser, struct place end, struct asm_sink sink) {
    struct diag *diag = parser->diag;
    if (assembler->in_constants) {
        diag->at = get_last_statement(assembler)->location;
        diag_fail(diag, SLUICE_E_SYNTAX, "an immediate constant buffer is never closed");
        return;
    }
    if (dxbc_settle_signatures(&assembler->signatures, parser->version))
        dxbc_write_container(assembler, directives, parser->version, sink);
    diag->at = end;
}
