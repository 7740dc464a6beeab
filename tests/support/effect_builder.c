#include "support/effect_builder.h"

#include <string.h>

static void add_all(GByteArray *to, GByteArray *bytes) {
    g_byte_array_append(to, bytes->data, bytes->len);
    g_byte_array_unref(bytes);
}

static uint32_t add_sized(GByteArray *to, GByteArray *bytes) {
    uint32_t offset = ctab_add_words(to, WORDS(bytes->len));
    g_byte_array_append(bytes, (const guint8[3]){}, (4 - bytes->len % 4) % 4);
    add_all(to, bytes);
    return offset;
}

struct fx fx_new(void) {
    struct fx fx = {g_byte_array_new(), g_byte_array_new(), g_byte_array_new(),
                    g_byte_array_new(), g_byte_array_new(), .object_count = 1};
    ctab_add_words(fx.pool, WORDS(0));
    return fx;
}

GByteArray *fx_string(const char *text) {
    return g_byte_array_append(g_byte_array_new(), (const guint8 *)text, (guint)strlen(text) + 1);
}

uint32_t fx_name(struct fx *fx, const char *name) {
    return *name ? add_sized(fx->pool, fx_string(name)) : 0;
}

/* A name may be followed by a colon and a semantic. */
static uint32_t add_type(struct fx *fx, const char *name, struct ctab_type type) {
    g_auto(GStrv) parts = g_strsplit(name, ":", 2);
    uint32_t own = fx_name(fx, *name ? parts[0] : "");
    uint32_t semantic = fx_name(fx, *name && parts[1] ? parts[1] : "");
    return ctab_add_words(fx->pool,
                          WORDS(type.type, type.type_class, own, semantic, type.elements));
}

struct fx_value fx_numbers(struct fx *fx, const char *name, struct ctab_type type,
                           const void *values) {
    size_t count = (size_t)type.rows * type.columns * MAX(type.elements, 1);
    uint32_t *words = values ? g_memdup2(values, 4 * count) : g_malloc0(4 * count);
    uint32_t offset = add_type(fx, name, type);
    if (type.type_class == SLUICE_CLASS_VECTOR)
        ctab_add_words(fx->pool, WORDS(type.columns, type.rows));
    else
        ctab_add_words(fx->pool, WORDS(type.rows, type.columns));
    struct fx_value value = {offset, ctab_add_words(fx->pool, words, count)};
    g_free(words);
    return value;
}

struct fx_value fx_objects(struct fx *fx, const char *name, uint32_t type, uint32_t elements) {
    struct ctab_type objects = {SLUICE_CLASS_OBJECT, (uint16_t)type,
                                .elements = (uint16_t)elements};
    struct fx_value value = {.type = add_type(fx, name, objects)};
    value.value = fx->pool->len;
    for (uint32_t i = 0; i < MAX(elements, 1); i++)
        ctab_add_words(fx->pool, (const uint32_t[]){fx->object_count++}, 1);
    return value;
}

static void add_states(GByteArray *to, const struct fx_state *states, uint32_t count) {
    ctab_add_words(to, &count, 1);
    for (const struct fx_state *state = states; state < states + count; state++)
        ctab_add_words(to,
                       WORDS(state->number, state->index, state->value.type, state->value.value));
}

struct fx_value fx_sampler(struct fx *fx, const char *name, const struct fx_state *states,
                           uint32_t count) {
    struct ctab_type sampler = {.type_class = SLUICE_CLASS_OBJECT, .type = SLUICE_TYPE_SAMPLER};
    struct fx_value value = {.type = add_type(fx, name, sampler)};
    value.value = fx->pool->len;
    add_states(fx->pool, states, count);
    return value;
}

void fx_parameter(struct fx *fx, struct fx_value value, const struct fx_value *annotation) {
    ctab_add_words(fx->parameters, WORDS(value.type, value.value, 0, annotation != nullptr));
    if (annotation)
        ctab_add_words(fx->parameters, WORDS(annotation->type, annotation->value));
    fx->parameter_count++;
}

void fx_technique(struct fx *fx, const char *name, uint32_t pass_count) {
    ctab_add_words(fx->techniques, (const uint32_t[]){fx_name(fx, name), 0, pass_count}, 3);
    fx->technique_count++;
}

void fx_pass(struct fx *fx, const char *name, const struct fx_state *states, uint32_t count) {
    ctab_add_words(fx->techniques, (const uint32_t[]){fx_name(fx, name), 0}, 2);
    add_states(fx->techniques, states, count);
}

void fx_fill_object(struct fx *fx, uint32_t number, GByteArray *contents) {
    ctab_add_words(fx->objects, &number, 1);
    add_sized(fx->objects, contents);
    fx->filled_count++;
}

void fx_source(struct fx *fx, const uint32_t where[4], uint32_t usage, GByteArray *contents) {
    ctab_add_words(fx->sources, WORDS(where[0], where[1], where[2], where[3], usage));
    add_sized(fx->sources, contents);
    fx->source_count++;
}

GByteArray *fx_finish(struct fx *fx) {
    GByteArray *file = g_byte_array_new();
    ctab_add_words(file, WORDS(0xFEFF0901));
    add_sized(file, fx->pool);
    ctab_add_words(file, WORDS(fx->parameter_count, fx->technique_count, 0, fx->object_count));
    add_all(file, fx->parameters);
    add_all(file, fx->techniques);
    ctab_add_words(file, WORDS(fx->filled_count, fx->source_count));
    add_all(file, fx->objects);
    add_all(file, fx->sources);
    return file;
}

GByteArray *fx_table(const struct fx_constant *constants, uint32_t count) {
    GByteArray *table = ctab_new();
    struct ctab_constant *entries = g_new0(struct ctab_constant, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        entries[i] = (struct ctab_constant){.name = ctab_add_string(table, constants[i].name),
                                            .set = constants[i].set,
                                            .first = constants[i].first,
                                            .count = constants[i].count};
        entries[i].type = ctab_add_type(table, constants[i].type);
    }
    ctab_finish(table, entries, count);
    g_free(entries);
    return table;
}

static void add_comment(GByteArray *to, const char tag[4], GByteArray *payload) {
    ctab_add_words(to, WORDS(0xFFFE | (payload->len / 4 + 1) << 16));
    g_byte_array_append(to, (const guint8 *)tag, 4);
    add_all(to, payload);
}

GByteArray *fx_preshader(GByteArray *table, const uint32_t *code, size_t words) {
    GByteArray *preshader = g_byte_array_new();
    GByteArray *literals = g_byte_array_new(), *instructions = g_byte_array_new();
    ctab_add_words(literals, WORDS(4, 0, 0x3FF00000, 0, 0x40000000, 0, 0x3FE00000, 0, 0xC0080000));
    ctab_add_words(instructions, code, words);
    ctab_add_words(preshader, WORDS(0x46580201));
    add_comment(preshader, "CTAB", table);
    add_comment(preshader, "CLIT", literals);
    add_comment(preshader, "FXLC", instructions);
    ctab_add_words(preshader, WORDS(0xFFFF));
    return preshader;
}

GByteArray *fx_shader(const char *text, GByteArray *table, GByteArray *preshader) {
    g_autoptr(GByteArray) plain = shader_with_table(text, table);
    GByteArray *shader = g_byte_array_append(g_byte_array_new(), plain->data, 4);
    if (preshader)
        add_comment(shader, "PRES", preshader);
    g_byte_array_unref(table);
    return g_byte_array_append(shader, plain->data + 4, plain->len - 4);
}
