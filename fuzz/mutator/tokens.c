/* The two formats that are bare tokens: Direct3D 9 and TGSI. */
#include <string.h>

#include "d3d9/tokens.h"
#include "edit.h"
#include "tgsi/format/layout.h"

static struct span after(const GString *shader, size_t header) {
    return shader->len < header ? (struct span){0, 0} : (struct span){header, shader->len - header};
}

static struct span d3d9_body(const GString *shader) {
    return after(shader, 4);
}

static bool is_comment(uint32_t token) {
    return (token & 0xFFFF) == D3D9_COMMENT;
}

/* Model 1 has no lengths, but its operands are marked. */
static size_t d3d9_size(const GString *shader, size_t start) {
    uint32_t token = get_word(shader, start);
    if (is_comment(token))
        return 4 + 4 * (size_t)(token >> 16 & 0x7FFF);
    size_t size = 4 + 4 * (size_t)d3d9_length(token);
    while (get_word(shader, start + size) & D3D9_OPERAND)
        size += 4;
    return size;
}

static void correct_d3d9_length(const GString *shader, GString *unit) {
    uint32_t token = get_word(unit, 0), major = get_word(shader, 0) >> 8 & 0xFF;
    size_t length = unit->len / 4 - 1;
    if (is_comment(token))
        set_word(unit, 0, D3D9_COMMENT | (length & 0x7FFF) << 16);
    else if (major > 1)
        set_word(unit, 0, (token & ~(0xFU << 24)) | (length & 0xF) << 24);
}

static void mutate_d3d9(const GString *shader, GString *unit, const GString *other) {
    mutate_words(unit, other);
    correct_d3d9_length(shader, unit);
}

const struct format d3d9_format = {d3d9_body, d3d9_size, mutate_d3d9, replace_span};

void mutate_table(GString *d3d9) {
    const char *tag = memmem(d3d9->str, d3d9->len, "CTAB", 4);
    if (!tag || tag < d3d9->str + 4)
        return;
    struct span comment = {(size_t)(tag - d3d9->str) - 4, 0};
    comment.size = MIN(d3d9_size(d3d9, comment.start), d3d9->len - comment.start);
    g_autoptr(GString) old = copy_span(d3d9, comment), new = copy_span(d3d9, comment);
    mutate_d3d9(d3d9, new, old);
    replace_span(d3d9, comment, new);
}

static struct span tgsi_body(const GString *shader) {
    return after(shader, 4 * TGSI_HEADER_TOKENS);
}

static enum tgsi_field length_field(uint32_t token) {
    uint32_t kind = tgsi_get(token, TGSI_ITEM_TYPE);
    if (kind == TGSI_INSTRUCTION)
        return TGSI_INSTRUCTION_LENGTH;
    return kind == TGSI_IMMEDIATE ? TGSI_IMMEDIATE_LENGTH : TGSI_DECLARATION_LENGTH;
}

static void set_field(GString *tokens, enum tgsi_field field, size_t value) {
    uint32_t others = get_word(tokens, 0) & ~tgsi_put(UINT32_MAX, field);
    set_word(tokens, 0, others | tgsi_put((uint32_t)value, field));
}

static size_t tgsi_size(const GString *shader, size_t start) {
    uint32_t token = get_word(shader, start);
    enum tgsi_field field = length_field(token);
    return 4 * ((size_t)tgsi_get(token, field) + (field == TGSI_INSTRUCTION_LENGTH));
}

static void mutate_tgsi([[maybe_unused]] const GString *shader, GString *unit,
                        const GString *other) {
    mutate_words(unit, other);
    enum tgsi_field field = length_field(get_word(unit, 0));
    set_field(unit, field, unit->len / 4 - (field == TGSI_INSTRUCTION_LENGTH));
}

static void replace_tgsi(GString *shader, struct span old, const GString *new) {
    replace_span(shader, old, new);
    set_field(shader, TGSI_HEADER_BODY_SIZE, shader->len / 4 - TGSI_HEADER_TOKENS);
}

const struct format tgsi_format = {tgsi_body, tgsi_size, mutate_tgsi, replace_tgsi};
