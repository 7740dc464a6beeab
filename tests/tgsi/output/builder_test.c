/* The builder's promises: each field up to its limit and no further, and no change on failure. */
#include "unit/unit.h"

#include "tgsi/output/item.h"

enum { EMPTY_HEADER = 2, MOST_BODY = 0xFFFFFF, UNTOUCHED = 0x5A5A5A5A, SPARE = 4 };

struct built {
    int count;
    uint32_t tokens[SLUICE_TGSI_MAX_TOKENS + SPARE];
};

/* Checks that only the tokens written, and their count in the header, have changed. */
static struct built build_after(const struct item *item, uint32_t body, size_t room) {
    struct built built;
    uint32_t header = EMPTY_HEADER | body << 8;
    for (size_t i = 0; i < G_N_ELEMENTS(built.tokens); i++)
        built.tokens[i] = UNTOUCHED;
    built.count = item_build(item, &header, built.tokens, room);

    uint32_t written = (uint32_t)MAX(built.count, 0);
    assert_in_range(written, 0, room);
    assert_int_equal(header, EMPTY_HEADER | (body + written) << 8);
    for (size_t i = written; i < G_N_ELEMENTS(built.tokens); i++)
        assert_int_equal(built.tokens[i], UNTOUCHED);
    return built;
}

static struct built build(const struct item *item) {
    return build_after(item, 0, SLUICE_TGSI_MAX_TOKENS);
}

static struct item full_declaration(unsigned file) {
    struct item item = declaration_item(file);
    item.declaration.last = 65535;
    item.declaration.has_dimension = item.declaration.has_semantic = true;
    item.declaration.has_interpolation = item.declaration.has_array = true;
    return item;
}

static struct item full_instruction(unsigned opcode) {
    struct item item = instruction_item(opcode);
    sluice_tgsi_register reg = {
        .has_dimension = true, .index.indirect = true, .dimension.indirect = true};
    for (size_t i = 0; i < SLUICE_TGSI_MAX_DESTINATIONS; i++)
        item.instruction.destinations[i].reg = reg;
    for (size_t i = 0; i < SLUICE_TGSI_MAX_SOURCES; i++)
        item.instruction.sources[i].reg = reg;
    item.instruction.offset_count = SLUICE_TGSI_MAX_OFFSETS;
    item.instruction.has_label = opcode == SLUICE_TGSI_OP_CAL;
    return item;
}

struct field {
    const char *name;
    size_t offset, size;
    int64_t least, most;
};

#define FIELD(member, least, most) \
    {#member, offsetof(struct item, member), sizeof((struct item){}.member), least, most}
#define UP_TO(member, most) FIELD(member, 0, most)
#define SIGNED(member) FIELD(member, -32768, 32767)
#define FILE_OF(member) UP_TO(member, SLUICE_TGSI_FILE_HW_ATOMIC)
#define TARGET(member) UP_TO(member, SLUICE_TGSI_TARGET_UNKNOWN)
#define FORMAT(member) UP_TO(member, SLUICE_TGSI_FORMAT_R10G10B10A2_UINT)

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments name members. */
#define INDEX(index)                                                                       \
    SIGNED(index.offset), FILE_OF(index.file), UP_TO(index.lane, 3), SIGNED(index.number), \
        UP_TO(index.array, 1023)
#define REGISTER(reg) FILE_OF(reg.file), INDEX(reg.index), INDEX(reg.dimension)
#define OFFSET(offset) FILE_OF(offset.file), UP_TO(offset.swizzle, 63), SIGNED(offset.index)
/* NOLINTEND(bugprone-macro-parentheses) */

static struct built build_with(struct item item, const struct field *field, int64_t value) {
    void *place = (char *)&item + field->offset;
    if (field->size == 1)
        *(uint8_t *)place = (uint8_t)value;
    else
        *(uint32_t *)place = (uint32_t)value;
    return build(&item);
}

static void check_fields(struct item item, const struct field *fields, size_t count) {
    for (const struct field *field = fields; field < fields + count; field++) {
        struct built least = build_with(item, field, field->least);
        struct built most = build_with(item, field, field->most);
        if (least.count <= 0 || most.count <= 0)
            fail_msg("%s is refused at its limit", field->name);
        if (memcmp(&least, &most, sizeof least) == 0)
            fail_msg("%s does not reach the tokens", field->name);
        if (build_with(item, field, field->most + 1).count != SLUICE_TGSI_E_FIELD ||
            build_with(item, field, field->least - 1).count != SLUICE_TGSI_E_FIELD)
            fail_msg("%s is accepted past its limit", field->name);
    }
}

#define CHECK_FIELDS(item, ...)                           \
    do {                                                  \
        const struct field fields[] = {__VA_ARGS__};      \
        check_fields(item, fields, G_N_ELEMENTS(fields)); \
    } while (0)

static void test_fields_of_declarations(void **) {
    CHECK_FIELDS(full_declaration(SLUICE_TGSI_FILE_INPUT), FILE_OF(declaration.file),
                 UP_TO(declaration.mask, 15), UP_TO(declaration.first, 65535),
                 UP_TO(declaration.last, 65535), UP_TO(declaration.dimension, 65535),
                 UP_TO(declaration.semantic, SLUICE_TGSI_SEMANTIC_HELPER_INVOCATION),
                 UP_TO(declaration.semantic_index, 65535),
                 UP_TO(declaration.interpolation, SLUICE_TGSI_INTERPOLATE_COLOR),
                 UP_TO(declaration.location, SLUICE_TGSI_LOCATION_SAMPLE),
                 UP_TO(declaration.cylindrical_wrap, 15), UP_TO(declaration.array, 1023),
                 UP_TO(declaration.memory_type, SLUICE_TGSI_MEMORY_INPUT));
    CHECK_FIELDS(full_declaration(SLUICE_TGSI_FILE_IMAGE), TARGET(declaration.target),
                 FORMAT(declaration.format));
    CHECK_FIELDS(full_declaration(SLUICE_TGSI_FILE_SAMPLER_VIEW), TARGET(declaration.target),
                 UP_TO(declaration.return_types[0], SLUICE_TGSI_RETURN_FLOAT),
                 UP_TO(declaration.return_types[1], SLUICE_TGSI_RETURN_FLOAT),
                 UP_TO(declaration.return_types[2], SLUICE_TGSI_RETURN_FLOAT),
                 UP_TO(declaration.return_types[3], SLUICE_TGSI_RETURN_FLOAT));
}

static void test_fields_of_immediates_and_properties(void **) {
    CHECK_FIELDS(immediate_item(SLUICE_TGSI_DATA_FLT32),
                 UP_TO(immediate.type, SLUICE_TGSI_DATA_INT64), FIELD(immediate.count, 1, 4));
    CHECK_FIELDS(immediate_item(SLUICE_TGSI_DATA_FLT64), FIELD(immediate.count, 2, 4));
    CHECK_FIELDS(property_item(0), UP_TO(property.name, SLUICE_TGSI_PROPERTY_SEPARABLE_PROGRAM));
    CHECK_FIELDS(property_item(SLUICE_TGSI_PROPERTY_GS_INPUT_PRIMITIVE),
                 UP_TO(property.value, SLUICE_TGSI_PRIMITIVE_PATCHES));
    CHECK_FIELDS(property_item(SLUICE_TGSI_PROPERTY_FS_COORD_ORIGIN), UP_TO(property.value, 1));
    CHECK_FIELDS(property_item(SLUICE_TGSI_PROPERTY_FS_COORD_PIXEL_CENTER),
                 UP_TO(property.value, 1));
    CHECK_FIELDS(property_item(SLUICE_TGSI_PROPERTY_NEXT_SHADER),
                 UP_TO(property.value, SLUICE_TGSI_COMPUTE));
}

static void test_fields_of_instructions(void **) {
    CHECK_FIELDS(full_instruction(SLUICE_TGSI_OP_CAL), UP_TO(instruction.label, 0xFFFFFF));
    CHECK_FIELDS(full_instruction(SLUICE_TGSI_OP_LOAD), UP_TO(instruction.qualifiers, 7),
                 TARGET(instruction.memory_target), FORMAT(instruction.format));
    CHECK_FIELDS(full_instruction(SLUICE_TGSI_OP_SAMPLE_D), TARGET(instruction.target),
                 UP_TO(instruction.offset_count, 4), OFFSET(instruction.offsets[0]),
                 OFFSET(instruction.offsets[3]), REGISTER(instruction.sources[0].reg),
                 REGISTER(instruction.sources[4].reg));
    CHECK_FIELDS(
        full_instruction(SLUICE_TGSI_OP_DFRACEXP), UP_TO(instruction.destinations[0].mask, 15),
        UP_TO(instruction.destinations[1].mask, 15), REGISTER(instruction.destinations[0].reg),
        REGISTER(instruction.destinations[1].reg));
}

static void expect_unfit(struct item item) {
    assert_int_equal(build(&item).count, SLUICE_TGSI_E_FIELD);
    assert_int_equal(build_after(&item, MOST_BODY, 0).count, SLUICE_TGSI_E_FIELD);
}

#define EXPECT_UNFIT(model, member, value) \
    do {                                   \
        struct item changed = model;       \
        changed.member = value;            \
        expect_unfit(changed);             \
    } while (0)

static void test_parts_must_agree(void **) {
    struct item add = instruction_item(SLUICE_TGSI_OP_ADD);
    EXPECT_UNFIT(add, instruction.destination_count, 0);
    EXPECT_UNFIT(add, instruction.source_count, 255);
    EXPECT_UNFIT(add, instruction.has_label, true);
    EXPECT_UNFIT(add, instruction.has_texture, true);
    EXPECT_UNFIT(add, instruction.has_memory, true);
    EXPECT_UNFIT(instruction_item(SLUICE_TGSI_OP_TEX), instruction.has_texture, false);
    EXPECT_UNFIT(instruction_item(SLUICE_TGSI_OP_STORE), instruction.has_memory, false);
    EXPECT_UNFIT(declaration_item(SLUICE_TGSI_FILE_INPUT), declaration.first, 1);
    EXPECT_UNFIT(immediate_item(SLUICE_TGSI_DATA_UINT64), immediate.count, 3);
}

static void test_numbers_with_no_meaning(void **) {
    expect_unfit(instruction_item(SLUICE_TGSI_OP_FRC - 1));
    expect_unfit(instruction_item(256));
    expect_unfit(declaration_item(256));
    expect_unfit(immediate_item(256));
    expect_unfit(property_item(256));
    EXPECT_UNFIT(declaration_item(SLUICE_TGSI_FILE_IMAGE), declaration.format,
                 SLUICE_TGSI_FORMAT_R32_FLOAT - 1);
}

static void test_absent_parts_are_ignored(void **) {
    struct item plain = instruction_item(SLUICE_TGSI_OP_MOV), littered = plain;
    littered.instruction.label = littered.instruction.format = UINT32_MAX;
    littered.instruction.offset_count = littered.instruction.sources[1].reg.file = UINT8_MAX;
    littered.instruction.sources[0].reg.index.lane = UINT8_MAX;
    littered.instruction.sources[0].reg.dimension.offset = INT32_MAX;
    struct built expected = build(&plain), got = build(&littered);
    assert_int_equal(got.count, 3);
    assert_memory_equal(got.tokens, expected.tokens, sizeof got.tokens);
}

static void test_every_short_buffer_and_a_full_header(void **) {
    const struct {
        struct item item;
        uint32_t count;
    } cases[] = {{property_item(0), 2},
                 {immediate_item(0), 5},
                 {declaration_item(SLUICE_TGSI_FILE_TEMPORARY), 2},
                 {full_declaration(SLUICE_TGSI_FILE_IMAGE), 7},
                 {instruction_item(SLUICE_TGSI_OP_END), 1},
                 {full_instruction(SLUICE_TGSI_OP_CAL), 2},
                 {full_instruction(SLUICE_TGSI_OP_ATOMCAS), 22},
                 {full_instruction(SLUICE_TGSI_OP_SAMPLE_D), SLUICE_TGSI_MAX_TOKENS}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const struct item *item = &cases[i].item;
        uint32_t count = cases[i].count;
        for (size_t room = 0; room < count; room++)
            assert_int_equal(build_after(item, 7, room).count, SLUICE_TGSI_E_ROOM);
        assert_int_equal(build_after(item, MOST_BODY - count, count).count, count);
        assert_int_equal(build_after(item, MOST_BODY - count + 1, count).count,
                         SLUICE_TGSI_E_LENGTH);
    }
}

static void test_no_opcode_passes_the_most_tokens(void **) {
    for (unsigned opcode = 0; opcode <= SLUICE_TGSI_OP_U642F; opcode++) {
        struct item item = full_instruction(opcode);
        assert_int_not_equal(build(&item).count, SLUICE_TGSI_E_ROOM);
    }
}

static void test_header(void **) {
    const uint32_t untouched[] = {UNTOUCHED, UNTOUCHED, UNTOUCHED};
    const uint32_t expected[] = {EMPTY_HEADER, SLUICE_TGSI_COMPUTE, UNTOUCHED};
    uint32_t tokens[] = {UNTOUCHED, UNTOUCHED, UNTOUCHED};
    assert_int_equal(sluice_tgsi_build_header(SLUICE_TGSI_COMPUTE, nullptr, 0), SLUICE_TGSI_E_ROOM);
    assert_int_equal(sluice_tgsi_build_header(SLUICE_TGSI_COMPUTE, tokens, 1), SLUICE_TGSI_E_ROOM);
    assert_int_equal(sluice_tgsi_build_header(SLUICE_TGSI_COMPUTE + 1, tokens, 3),
                     SLUICE_TGSI_E_FIELD);
    assert_memory_equal(tokens, untouched, sizeof tokens);
    assert_int_equal(sluice_tgsi_build_header(SLUICE_TGSI_COMPUTE, tokens, 2), 2);
    assert_memory_equal(tokens, expected, sizeof tokens);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_fields_of_declarations),
        cmocka_unit_test(test_fields_of_immediates_and_properties),
        cmocka_unit_test(test_fields_of_instructions),
        cmocka_unit_test(test_parts_must_agree),
        cmocka_unit_test(test_numbers_with_no_meaning),
        cmocka_unit_test(test_absent_parts_are_ignored),
        cmocka_unit_test(test_every_short_buffer_and_a_full_header),
        cmocka_unit_test(test_no_opcode_passes_the_most_tokens),
        cmocka_unit_test(test_header),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
