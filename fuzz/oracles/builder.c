/* Drives the TGSI builder. A call is a byte for its kind, one for the room that it is given, one
 * for the default description, one for a number of edits, and then an offset and a value for each:
 * so most fields are sound, and any can be anything. */
#include <sluice/tgsi.h>
#include <string.h>

#include "base/reader.h"
#include "oracles.h"
#include "outcome.h"
#include "require.h"
#include "tgsi/format/layout.h"

union description {
    sluice_tgsi_declaration declaration;
    sluice_tgsi_immediate immediate;
    sluice_tgsi_instruction instruction;
    sluice_tgsi_property property;
};

static void edit(struct reader *script, void *description, size_t size) {
    for (unsigned edits = reader_u8(script) % 8; edits > 0; edits--) {
        size_t offset = reader_u16(script) % size;
        ((uint8_t *)description)[offset] = reader_u8(script);
    }
}

/* In C a bool holds only 0 or 1. */
static void settle(bool *flag) {
    *flag = *(uint8_t *)flag % 2;
}

static void settle_register(sluice_tgsi_register *reg) {
    settle(&reg->has_dimension);
    settle(&reg->index.indirect);
    settle(&reg->dimension.indirect);
}

static void settle_declaration(sluice_tgsi_declaration *in) {
    bool *flags[] = {&in->has_dimension, &in->has_semantic, &in->has_interpolation,
                     &in->has_array,     &in->invariant,    &in->local,
                     &in->atomic,        &in->raw,          &in->writable};
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        settle(flags[i]);
}

static void settle_instruction(sluice_tgsi_instruction *in) {
    bool *flags[] = {&in->saturate, &in->precise, &in->has_label, &in->has_texture,
                     &in->has_memory};
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        settle(flags[i]);
    for (size_t i = 0; i < COUNT_OF(in->destinations); i++)
        settle_register(&in->destinations[i].reg);
    for (size_t i = 0; i < COUNT_OF(in->sources); i++) {
        settle_register(&in->sources[i].reg);
        settle(&in->sources[i].absolute);
        settle(&in->sources[i].negate);
    }
}

static int build(struct reader *script, enum tgsi_item kind, uint32_t *header, uint32_t *tokens,
                 size_t room) {
    union description in;
    uint8_t which = reader_u8(script);
    switch (kind) {
    case TGSI_DECLARATION:
        in.declaration = sluice_tgsi_default_declaration(which);
        edit(script, &in, sizeof in.declaration);
        settle_declaration(&in.declaration);
        return sluice_tgsi_build_declaration(&in.declaration, header, tokens, room);
    case TGSI_IMMEDIATE:
        in.immediate = sluice_tgsi_default_immediate(which);
        edit(script, &in, sizeof in.immediate);
        return sluice_tgsi_build_immediate(&in.immediate, header, tokens, room);
    case TGSI_INSTRUCTION:
        in.instruction = sluice_tgsi_default_instruction(which);
        edit(script, &in, sizeof in.instruction);
        settle_instruction(&in.instruction);
        return sluice_tgsi_build_instruction(&in.instruction, header, tokens, room);
    default:
        in.property = sluice_tgsi_default_property(which);
        edit(script, &in, sizeof in.property);
        return sluice_tgsi_build_property(&in.property, header, tokens, room);
    }
}

/* A failure changes nothing, and a success only what it counts. */
static void check_call(struct reader *script, GArray *shader) {
    uint8_t kind = reader_u8(script);
    size_t room = SLUICE_TGSI_MAX_TOKENS - reader_u8(script) % (SLUICE_TGSI_MAX_TOKENS + 1U);
    g_autofree uint32_t *tokens = g_new0(uint32_t, room);
    uint32_t *shader_header = &g_array_index(shader, uint32_t, 0);
    bool is_nearly_full = kind >= 0xF0;
    const uint32_t before = is_nearly_full ? 0xFFFFFC02 : *shader_header;
    uint32_t header = before;

    int count = build(script, kind % 4, &header, tokens, room);
    REQUIRE(count >= SLUICE_TGSI_E_LENGTH && count != 0 && count <= (int)room);
    REQUIRE(count != SLUICE_TGSI_E_ROOM || room < SLUICE_TGSI_MAX_TOKENS);
    size_t written = count > 0 ? (size_t)count : 0;
    REQUIRE(header == before + (written << 8));
    for (size_t i = written; i < room; i++)
        REQUIRE(tokens[i] == 0);
    if (!is_nearly_full) {
        *shader_header = header;
        g_array_append_vals(shader, tokens, (guint)written);
    }
}

/* What was built need not make sense, but each statement has the length that it claims. */
static void check_built(const GArray *shader) {
    const struct knobs defaults = {};
    AUTO_SESSION session;
    session_open(&session, &defaults, MEMORY_DIRTY);
    AUTO_OUTCOME listed =
        run_whole(&session, disassembly, shader->data, shader->len * sizeof(uint32_t));
    REQUIRE(!strstr(listed.message->str, "wrong length"));
    REQUIRE(!strstr(listed.message->str, "reserved bits"));
    REQUIRE(!strstr(listed.message->str, "a field of"));
}

void check_builder(const uint8_t *bytes, size_t size) {
    struct reader script = reader_over(bytes, size);
    uint8_t processor = reader_u8(&script);
    size_t room = TGSI_HEADER_TOKENS - reader_u8(&script) % (TGSI_HEADER_TOKENS + 1U);
    g_autofree uint32_t *header = g_new(uint32_t, room);
    if (sluice_tgsi_build_header(processor, header, room) != TGSI_HEADER_TOKENS)
        return;
    g_autoptr(GArray) shader = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_array_append_vals(shader, header, TGSI_HEADER_TOKENS);
    while (reader_left(&script) > 0)
        check_call(&script, shader);
    check_built(shader);
}
