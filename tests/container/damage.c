/* Damaged metadata costs its own chunk, and whatever is reflected keeps the header's promises. */
#include "container/checks.h"

static const struct {
    const char *tag;
    uint32_t flag;
} metadata[] = {{"RDEF", SLUICE_DAMAGED_DEFINITIONS},
                {"IFCE", SLUICE_DAMAGED_INTERFACES},
                {"Aon9", SLUICE_DAMAGED_LEVEL_9},
                {"STAT", SLUICE_DAMAGED_STATISTICS},
                {"SFI0", SLUICE_DAMAGED_FEATURES}};

/* For full_parts(), which has every chunk. */
static uint32_t missing_chunks(const sluice_container *container) {
    return (container->definitions ? 0 : SLUICE_DAMAGED_DEFINITIONS) |
           (container->linkage ? 0 : SLUICE_DAMAGED_INTERFACES) |
           (container->level_9 ? 0 : SLUICE_DAMAGED_LEVEL_9) |
           (container->statistics ? 0 : SLUICE_DAMAGED_STATISTICS) |
           (container->features ? 0 : SLUICE_DAMAGED_FEATURES);
}

/* `cause` is null if the chunk is sound. */
static void check_chunk(void **state, const char *tag, GByteArray *data, const char *cause) {
    uint32_t flag = 0;
    for (size_t i = 0; cause && i < G_N_ELEMENTS(metadata); i++)
        flag |= strcmp(metadata[i].tag, tag) == 0 ? metadata[i].flag : 0;
    struct parts parts = full_parts();
    parts_replace(&parts, tag, data);
    GByteArray *container = pack(&parts);
    uint32_t offset = find_chunk(container, tag);

    assert_accepted(*state, "glsl450", g_byte_array_ref(container));
    assert_int_equal(sluice_get_reflection(*state)->container->damaged, flag);
    assert_int_equal(missing_chunks(sluice_get_reflection(*state)->container), flag);
    if (cause)
        assert_int_equal(assert_refused(*state, "bytecode", container, SLUICE_E_METADATA, cause),
                         offset);
    else
        assert_accepted(*state, "bytecode", container);
}

static GByteArray *with_word(GByteArray *chunk, uint32_t offset, uint32_t word) {
    set_word(chunk, offset, word);
    return chunk;
}

static void each_kind_of_damage_is_named(void **state) {
    for (size_t i = 0; i < G_N_ELEMENTS(metadata); i++)
        check_chunk(state, metadata[i].tag, zero_bytes(7), "damaged");
    check_chunk(state, "RDEF", zero_bytes((4 << 20) + 1), "too large");

    GByteArray *rdef = sample_definitions(0x400), *ifce = sample_linkage();
    GByteArray *aon9 = sample_level_9(LEVEL_9_C0);
    uint32_t buffer = get_word(rdef, 4), resource = get_word(rdef, 12);
    uint32_t variable = get_word(rdef, buffer + 8), type = get_word(rdef, variable + 16);
    uint32_t instance = get_word(ifce, 16), slots = get_word(ifce, 24);
    const struct {
        const char *tag;
        const GByteArray *sound;
        uint32_t at, word;
        const char *cause;
    } faults[] = {
        {"RDEF", rdef, 16, 0x600, "header is wrong"},
        {"RDEF", rdef, buffer + 4, 0x0AAAAAAB, "an entry is outside"},
        {"RDEF", rdef, buffer + 20, 4, "a buffer is of an unknown kind"},
        {"RDEF", rdef, variable + 4, 57, "outside its buffer"},
        {"RDEF", rdef, variable + 8, UINT32_MAX, "outside its buffer"},
        {"RDEF", rdef, variable + 16, rdef->len - 15, "a type is outside"},
        {"RDEF", rdef, variable + 20, rdef->len - 7, "an entry is outside"},
        {"RDEF", rdef, variable + 40, type ^ 1, "two types overlap"},
        {"RDEF", rdef, type, 8, "a type is unknown"},
        {"RDEF", rdef, type, HALVES(0, 58), "a type is unknown"},
        {"RDEF", rdef, resource + 4, 12, "a resource is of an unknown kind"},
        {"RDEF", rdef, resource + 12, 12, "a resource is of an unknown kind"},
        {"IFCE", ifce, instance + 4, 2, "a class that does not exist"},
        {"IFCE", ifce, slots, 253, "too many interface slots"},
        {"IFCE", ifce, slots + 12, ifce->len - 7, "an entry is outside"},
        {"Aon9", aon9, 8, 21, "tokens are outside"},
        {"Aon9", aon9, 12, UINT32_MAX, "tokens are outside"},
        {"Aon9", aon9, 16, HALVES(1, 56), "an entry is outside"},
        {"Aon9", aon9, 40, HALVES(3, 254), "does not exist"},
        {"Aon9", aon9, 44, 4, "does not exist"},
        {"Aon9", aon9, 52, HALVES(4, 0), "does not exist"},
        {"Aon9", aon9, 56, 16 << 16, "does not exist"},
        {"Aon9", aon9, 60, HALVES(0, 256), "does not exist"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        GByteArray *chunk = g_byte_array_new();
        g_byte_array_append(chunk, faults[i].sound->data, faults[i].sound->len);
        check_chunk(state, faults[i].tag, with_word(chunk, faults[i].at, faults[i].word),
                    faults[i].cause);
    }
    g_byte_array_unref(rdef);
    g_byte_array_unref(ifce);
    g_byte_array_unref(aon9);
}

static void a_damaged_level_9_variant_gives_way_to_the_code(void **state) {
    struct parts parts = full_parts();
    set_word(parts_find(&parts, "Aon9"), 44, 4);
    assert_accepted(*state, "essl100", pack(&parts));
    assert_reflects(*state, "source", "'dxbc'");
    assert_reflects(*state, "container.damaged", "['level_9']");
}

static void cycles_are_found_through_every_reference(void **state) {
    enum { MEMBER_LIST = 12, SUBTYPE = 16, BASE_CLASS = 20, INTERFACE_COUNT = 24, INTERFACES = 28 };
    static const uint32_t fields[] = {MEMBER_LIST, SUBTYPE, BASE_CLASS, INTERFACES};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        GByteArray *chunk = definitions_new(0x500);
        uint32_t inner = definitions_add_struct(chunk, definitions_add_struct(chunk, 0, 0), 1);
        uint32_t outer = definitions_add_struct(chunk, inner, 1);
        if (fields[i] == MEMBER_LIST) {
            set_word(chunk, get_word(chunk, inner + MEMBER_LIST) + 4, outer);
        } else if (fields[i] == INTERFACES) {
            set_word(chunk, inner + INTERFACE_COUNT, 1);
            set_word(chunk, inner + INTERFACES, ADD_WORDS(chunk, outer));
        } else {
            set_word(chunk, inner + fields[i], outer);
        }
        definitions_finish(chunk, outer, "v", 1);
        check_chunk(state, "RDEF", chunk, "contains itself");
    }
}

/* Structs `levels` deep, each with `width` members of the next. */
static GByteArray *nested_types(uint32_t levels, uint32_t width, uint32_t variables) {
    GByteArray *chunk = definitions_new(0x400);
    uint32_t type = 0;
    for (uint32_t i = 0; i < levels; i++)
        type = definitions_add_struct(chunk, type, i > 0 ? width : 0);
    definitions_finish(chunk, type, "v", variables);
    return chunk;
}

static void depth_is_limited(void **state) {
    check_chunk(state, "RDEF", nested_types(SLUICE_DEEPEST_TYPE, 1, 1), nullptr);
    check_chunk(state, "RDEF", nested_types(SLUICE_DEEPEST_TYPE + 1, 1, 1), "too deeply");

    /* The second variable adds a level to a type that has been read already. */
    GByteArray *chunk = nested_types(SLUICE_DEEPEST_TYPE, 1, 2);
    uint32_t second_type = get_word(chunk, get_word(chunk, 4) + 8) + 24 + 16;
    set_word(chunk, second_type, definitions_add_struct(chunk, get_word(chunk, second_type), 1));
    check_chunk(state, "RDEF", chunk, "too deeply");
}

static void sharing_is_limited(void **state) {
    check_chunk(state, "RDEF", nested_types(20, 2, 1), nullptr);
    sluice_output json;
    assert_int_equal(sluice_get_reflection_json(*state, &json), SLUICE_OK);
    assert_true(json.size < 16 << 10);
    check_chunk(state, "RDEF", nested_types(20, 2, 2), "too many members");
    check_chunk(state, "RDEF", nested_types(30, 100, 1), "too many members");

    char *name = g_strnfill(SLUICE_LONGEST_NAME, 'n');
    GByteArray *chunk = definitions_new(0x400);
    definitions_finish(chunk, definitions_add_struct(chunk, 0, 0), name, 1000);
    check_chunk(state, "RDEF", chunk, "share too much");
    g_free(name);
}

static void check_definitions(const sluice_definitions *definitions) {
    for (uint32_t i = 0; i < definitions->type_count; i++) {
        const sluice_type *type = definitions->types[i];
        assert_int_equal(type->index, i);
        for (uint32_t m = 0; m < type->member_count; m++)
            assert_true(type->members[m].type->index < i);
    }
    for (uint32_t i = 0; i < definitions->buffer_count; i++) {
        const sluice_buffer *buffer = &definitions->buffers[i];
        for (uint32_t v = 0; v < buffer->variable_count; v++) {
            const sluice_buffer_variable *variable = &buffer->variables[v];
            assert_ptr_equal(definitions->types[variable->type->index], variable->type);
            assert_true(buffer->kind == SLUICE_BUFFER_INTERFACES || variable->size == 0 ||
                        (uint64_t)variable->offset + variable->size <= buffer->size);
        }
    }
}

/* Returns whether the chunk was found damaged. Writing the JSON reads every field. */
static bool check_survives(void **state, const GByteArray *container, uint32_t flag) {
    assert_int_equal(sluice_translate(*state, "glsl450", container->data, container->len, nullptr),
                     SLUICE_OK);
    const sluice_container *reflected = sluice_get_reflection(*state)->container;
    assert_int_equal(reflected->damaged & ~flag, 0);
    assert_int_equal(missing_chunks(reflected), reflected->damaged);
    if (reflected->definitions)
        check_definitions(reflected->definitions);
    json_decref(parse_reflection(*state));
    return reflected->damaged;
}

static void any_word_of_metadata_may_be_wrong(void **state) {
    skip_checksums(*state);
    struct parts parts = full_parts();
    GByteArray *container = pack(&parts);
    for (size_t i = 0; metadata[i].flag != SLUICE_DAMAGED_STATISTICS; i++) {
        uint32_t start = find_chunk(container, metadata[i].tag) + 8;
        uint32_t size = get_word(container, start - 4), damaged = 0;
        for (uint32_t at = start; at < start + size; at += 4) {
            uint32_t word = get_word(container, at);
            uint32_t wrong[] = {0,        1,    word + 1, word - 4, word + 36,
                                size - 1, size, 0xFFFF,   1U << 31, UINT32_MAX};
            for (size_t w = 0; w < G_N_ELEMENTS(wrong); w++)
                damaged +=
                    check_survives(state, with_word(container, at, wrong[w]), metadata[i].flag);
            set_word(container, at, word);
        }
        assert_true(damaged > size / 4);
    }
    g_byte_array_unref(container);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(each_kind_of_damage_is_named),
        WITH_TRANSLATOR(a_damaged_level_9_variant_gives_way_to_the_code),
        WITH_TRANSLATOR(cycles_are_found_through_every_reference),
        WITH_TRANSLATOR(depth_is_limited),
        WITH_TRANSLATOR(sharing_is_limited),
        WITH_TRANSLATOR(any_word_of_metadata_may_be_wrong),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
