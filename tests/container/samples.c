#include "container/samples.h"

#include <sluice/sluice.h>
#include <string.h>

GByteArray *sample_code(size_t repeats) {
    GByteArray *code = g_byte_array_new();
    ADD_WORDS(code, 0x40, 0);                      /* ps_4_0 */
    ADD_WORDS(code, 0x04000059, 0x00208E46, 0, 2); /* dcl_constantbuffer cb0[2] */
    ADD_WORDS(code, 0x03001062, 0x001010F2, 0);    /* dcl_input_ps linear v0 */
    ADD_WORDS(code, 0x03000065, 0x001020F2, 0);    /* dcl_output o0 */
    for (size_t i = 0; i < repeats; i++)
        ADD_WORDS(code, 0x08000000, 0x001020F2, 0, 0x00101E46, 0, 0x00208E46, 0, 1);
    ADD_WORDS(code, 0x0100003E); /* ret */
    set_word(code, 4, code->len / 4);
    return code;
}

GByteArray *sample_signature(const char *tag, const char *semantic, uint32_t precision) {
    GByteArray *chunk = g_byte_array_new();
    ADD_WORDS(chunk, 1, 8);
    if (g_ascii_isdigit(tag[3]))
        ADD_WORDS(chunk, 0);
    uint32_t element = ADD_WORDS(chunk, 0, 0, 0, SLUICE_COMPONENT_FLOAT, 0, 0x030F);
    if (tag[3] == '1')
        ADD_WORDS(chunk, precision);
    set_word(chunk, element, ctab_add_string(chunk, semantic));
    return chunk;
}

GByteArray *definitions_new(uint32_t model) {
    GByteArray *chunk = g_byte_array_new();
    ADD_WORDS(chunk, 0, 0, 0, 0, HALVES(model, 0xFFFF), 0x100, 0);
    if (model >= 0x500)
        ADD_WORDS(chunk, 0x31314452, 60, 24, model == 0x500 ? 32 : 40, 40, 36, 12, 0);
    set_word(chunk, 24, ctab_add_string(chunk, "by <hand>"));
    return chunk;
}

static uint32_t model_of(const GByteArray *chunk) {
    return get_word(chunk, 16) & 0xFFFF;
}

static uint32_t add_type(GByteArray *chunk, const char *name, struct ctab_type type) {
    uint32_t name_offset = ctab_add_string(chunk, name);
    uint32_t offset = ctab_add_type(chunk, type);
    if (model_of(chunk) >= 0x500)
        ADD_WORDS(chunk, 0, 0, 0, 0, name_offset);
    return offset;
}

static uint32_t add_struct(GByteArray *chunk, uint32_t members, uint32_t count) {
    return add_type(chunk, "S",
                    (struct ctab_type){.type_class = SLUICE_CLASS_STRUCT,
                                       .member_count = (uint16_t)count,
                                       .members = members});
}

uint32_t definitions_add_struct(GByteArray *chunk, uint32_t member_type, uint32_t member_count) {
    uint32_t name = ctab_add_string(chunk, "m");
    uint32_t members = chunk->len;
    for (uint32_t i = 0; i < member_count; i++)
        ADD_WORDS(chunk, name, member_type, 0);
    return add_struct(chunk, members, member_count);
}

struct variable {
    uint32_t name, offset, size, flags, type, default_value;
};

static void add_variable(GByteArray *chunk, struct variable v) {
    ADD_WORDS(chunk, v.name, v.offset, v.size, v.flags, v.type, v.default_value);
    if (model_of(chunk) >= 0x500)
        ADD_WORDS(chunk, UINT32_MAX, 0, UINT32_MAX, 0);
}

static void add_buffer(GByteArray *chunk, uint32_t variables, uint32_t count) {
    uint32_t name = ctab_add_string(chunk, "Globals");
    set_word(chunk, 0, 1);
    set_word(chunk, 4, ADD_WORDS(chunk, name, count, variables, 64, 0, SLUICE_BUFFER_CONSTANTS));
}

void definitions_finish(GByteArray *chunk, uint32_t type, const char *name, uint32_t count) {
    uint32_t name_offset = ctab_add_string(chunk, name);
    uint32_t variables = chunk->len;
    for (uint32_t i = 0; i < count; i++)
        add_variable(chunk, (struct variable){.name = name_offset, .size = 4, .type = type});
    add_buffer(chunk, variables, count);
}

static void add_resources(GByteArray *chunk) {
    uint32_t globals = ctab_add_string(chunk, "Globals"), maps = ctab_add_string(chunk, "maps");
    const uint32_t records[][10] = {
        {globals, SLUICE_RESOURCE_CBUFFER, 0, 0, 0, 0, 1, 1, 0, 0},
        {maps, SLUICE_RESOURCE_TEXTURE, SLUICE_RETURN_UINT, 7, 4, 5, 3, 1 << 2, 9, 2}};
    set_word(chunk, 8, G_N_ELEMENTS(records));
    set_word(chunk, 12, chunk->len);
    for (size_t i = 0; i < G_N_ELEMENTS(records); i++)
        ctab_add_words(chunk, records[i], model_of(chunk) == 0x501 ? 10 : 8);
}

/* cbuffer Globals { float2 scale = {1.5, -2}; struct { float2 at; int ids[2]; } light; } */
GByteArray *sample_definitions(uint32_t model) {
    GByteArray *chunk = definitions_new(model);
    uint32_t pair = add_type(
        chunk, "float2", (struct ctab_type){SLUICE_CLASS_VECTOR, SLUICE_HLSL_FLOAT, 1, 2, 0, 0, 0});
    uint32_t ints = add_type(
        chunk, "int", (struct ctab_type){SLUICE_CLASS_SCALAR, SLUICE_HLSL_INT, 1, 1, 2, 0, 0});
    uint32_t at = ctab_add_string(chunk, "at"), ids = ctab_add_string(chunk, "ids");
    uint32_t light_type = add_struct(chunk, ADD_WORDS(chunk, at, pair, 0, ids, ints, 16), 2);
    uint32_t scale = ctab_add_string(chunk, "scale"), light = ctab_add_string(chunk, "light");
    uint32_t value = ADD_WORDS(chunk, 0x3FC00000, 0xC0000000);
    uint32_t variables = chunk->len;
    add_variable(chunk, (struct variable){scale, 0, 8, 0, pair, value});
    add_variable(chunk, (struct variable){light, 16, 36, SLUICE_VARIABLE_USED, light_type, 0});
    add_buffer(chunk, variables, 2);
    add_resources(chunk);
    return chunk;
}

GByteArray *sample_linkage(void) {
    GByteArray *chunk = g_byte_array_new();
    ADD_WORDS(chunk, 1, 2, 2, 4, 0, 0, 0);
    uint32_t lamp = ctab_add_string(chunk, "Lamp"), sun = ctab_add_string(chunk, "Sun");
    uint32_t suns = ctab_add_string(chunk, "suns");
    uint32_t classes = ADD_WORDS(chunk, HALVES(1, 0)), tables = ADD_WORDS(chunk, 7, 8, 9);
    set_word(chunk, 20, ADD_WORDS(chunk, lamp, HALVES(0, 1), 0, sun, HALVES(0, 3), HALVES(2, 1)));
    set_word(chunk, 16, ADD_WORDS(chunk, suns, HALVES(1, 2), HALVES(4, 6), HALVES(5, 0xFFFF)));
    set_word(chunk, 24, ADD_WORDS(chunk, 3, 2, classes, tables, 1, 1, classes, tables + 8));
    return chunk;
}

GByteArray *sample_level_9(uint32_t source) {
    GByteArray *chunk = g_byte_array_new();
    ADD_WORDS(chunk, 84, 0xFFFF0200, 20, 64);
    ADD_WORDS(chunk, HALVES(1, 36), HALVES(1, 48), HALVES(0, 56), HALVES(1, 56), HALVES(1, 60));
    ADD_WORDS(chunk, HALVES(2, 7), HALVES(3, 0), 0x03020100); /* Constants. */
    ADD_WORDS(chunk, HALVES(1, 9), HALVES(2, 4));             /* A loop. */
    ADD_WORDS(chunk, 0x010305);                               /* A sampler. */
    ADD_WORDS(chunk, HALVES(0, 6));                           /* A runtime constant. */
    ADD_WORDS(chunk, 0xFFFF0200, 0x02000001, 0x800F0800, 1U << 31 | source, 0xFFFF);
    return chunk;
}

struct parts plain_parts(void) {
    struct parts parts = {};
    parts_add(&parts, "ISGN", sample_signature("ISGN", "COLOR", 0));
    parts_add(&parts, "OSGN", sample_signature("OSGN", "SV_Target", 0));
    parts_add(&parts, "SHDR", sample_code(1));
    return parts;
}

struct parts full_parts(void) {
    GByteArray *features = g_byte_array_new(), *statistics = g_byte_array_new();
    ADD_WORDS(features, SLUICE_FEATURE_DOUBLES | SLUICE_FEATURE_MIN_PRECISION, 2);
    for (uint32_t i = 0; i < SLUICE_STATISTIC_COUNT; i++)
        ADD_WORDS(statistics, 100 + i);
    struct parts parts = {};
    parts_add(&parts, "Aon9", sample_level_9(LEVEL_9_C0));
    parts_add(&parts, "RDEF", sample_definitions(0x500));
    parts_add(&parts, "ISGN", sample_signature("ISGN", "COLOR", 0));
    parts_add(&parts, "OSGN", sample_signature("OSGN", "SV_Target", 0));
    parts_add(&parts, "IFCE", sample_linkage());
    parts_add(&parts, "SHDR", sample_code(1));
    parts_add(&parts, "SFI0", features);
    parts_add(&parts, "STAT", statistics);
    parts_add(&parts, "PRIV", zero_bytes(13));
    return parts;
}
