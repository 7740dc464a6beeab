/* Every name and field, built and listed. virglrenderer must parse the listing to those tokens. */
#include "unit/unit.h"

#include "base/writer.h"
#include "tgsi/format/names.h"
#include "tgsi/format/opcodes.h"
#include "tgsi/output/item.h"
#include "tgsi/output/virgl_parser.h"

enum { MOST_TOKENS = 4096 };

struct shader {
    struct tgsi_listing listing;
    GString *text;
    uint32_t tokens[MOST_TOKENS];
    size_t count;
};

static struct shader begin(sluice_tgsi_processor processor) {
    struct shader shader = {.listing.processor = processor};
    char line[WRITER_LINE];
    shader.text = g_string_new_len(line, tgsi_list_header(&shader.listing, line) - line);
    shader.count = (size_t)sluice_tgsi_build_header(processor, shader.tokens, MOST_TOKENS);
    return shader;
}

static void add(struct shader *shader, struct item item) {
    char line[WRITER_LINE];
    int count = item_build(&item, shader->tokens, shader->tokens + shader->count,
                           MOST_TOKENS - shader->count);
    assert_true(count > 0);
    shader->count += (size_t)count;
    g_string_append_len(shader->text, line, item_list(&item, &shader->listing, line) - line);
}

static void finish(struct shader *shader) {
    add(shader, instruction_item(SLUICE_TGSI_OP_END));
    char *difference = virgl_parser_disagrees(shader->text->str, shader->tokens, shader->count);
    if (difference)
        fail_msg("%s, for\n%.900s", difference, shader->text->str);
    g_string_free(shader->text, TRUE);
}

static struct item declared(unsigned file, uint32_t first, uint32_t last) {
    struct item item = declaration_item(file);
    item.declaration.first = first;
    item.declaration.last = last;
    return item;
}

static struct item port(unsigned file, uint32_t index, uint32_t semantic) {
    struct item item = declared(file, index, index);
    item.declaration.has_semantic = true;
    item.declaration.semantic = (uint8_t)semantic;
    return item;
}

static void test_a_wrong_token_is_noticed(void **) {
    struct shader shader = begin(SLUICE_TGSI_VERTEX);
    add(&shader, declared(SLUICE_TGSI_FILE_TEMPORARY, 0, 3));
    add(&shader, instruction_item(SLUICE_TGSI_OP_END));
    g_autoptr(GString) text = shader.text;
    assert_null(virgl_parser_disagrees(text->str, shader.tokens, shader.count));
    shader.tokens[3] ^= 1;
    g_autofree char *difference = virgl_parser_disagrees(text->str, shader.tokens, shader.count);
    assert_string_equal(difference, "token 3 is 00030000 in virglrenderer, not 00030001");
}

static void test_stages_and_their_ports(void **) {
    for (unsigned processor = 0; processor < tgsi_processors.count; processor++) {
        struct shader shader = begin(processor);
        struct item primitive = property_item(SLUICE_TGSI_PROPERTY_GS_INPUT_PRIMITIVE);
        primitive.property.value = SLUICE_TGSI_PRIMITIVE_TRIANGLES;
        add(&shader, primitive);
        add(&shader, processor == SLUICE_TGSI_VERTEX
                         ? declared(SLUICE_TGSI_FILE_INPUT, 1, 2)
                         : port(SLUICE_TGSI_FILE_INPUT, 1, SLUICE_TGSI_SEMANTIC_GENERIC));
        struct item output = port(SLUICE_TGSI_FILE_OUTPUT, 0, SLUICE_TGSI_SEMANTIC_GENERIC);
        output.declaration.streams = processor == SLUICE_TGSI_GEOMETRY ? 0x9C : 0;
        output.declaration.invariant = true;
        add(&shader, output);
        add(&shader, port(SLUICE_TGSI_FILE_OUTPUT, 1, SLUICE_TGSI_SEMANTIC_PATCH));
        finish(&shader);
    }
}

static void test_semantics_and_interpolation(void **) {
    struct shader shader = begin(SLUICE_TGSI_FRAGMENT);
    for (uint32_t semantic = 0; semantic < tgsi_semantics.count; semantic++) {
        struct item item = port(SLUICE_TGSI_FILE_INPUT, semantic, semantic);
        item.declaration.semantic_index = semantic == SLUICE_TGSI_SEMANTIC_GENERIC ? 65535 : 1;
        item.declaration.mask = (uint8_t)(semantic % 15 + 1);
        item.declaration.has_interpolation = true;
        item.declaration.interpolation = (uint8_t)(semantic % tgsi_interpolations.count);
        item.declaration.location = (uint8_t)(semantic % tgsi_locations.count);
        add(&shader, item);
    }
    finish(&shader);
}

static void test_files(void **) {
    struct shader shader = begin(SLUICE_TGSI_COMPUTE);
    for (unsigned file = SLUICE_TGSI_FILE_CONSTANT; file < tgsi_files.count; file++)
        add(&shader, declared(file, 4, 5));
    struct item item = declared(SLUICE_TGSI_FILE_TEMPORARY, 65534, 65535);
    item.declaration.has_array = item.declaration.local = true;
    item.declaration.array = 1023;
    add(&shader, item);
    item = declared(SLUICE_TGSI_FILE_CONSTANT, 0, 7);
    item.declaration.has_dimension = true;
    item.declaration.dimension = 13;
    add(&shader, item);
    item = declared(SLUICE_TGSI_FILE_BUFFER, 0, 0);
    item.declaration.atomic = true;
    add(&shader, item);
    for (uint32_t type = 0; type < tgsi_memory_types.count; type++) {
        item = declared(SLUICE_TGSI_FILE_MEMORY, type, type);
        item.declaration.memory_type = (uint8_t)type;
        add(&shader, item);
    }
    finish(&shader);
}

static void test_views_and_images(void **) {
    struct shader shader = begin(SLUICE_TGSI_FRAGMENT);
    for (uint32_t target = 0; target < tgsi_targets.count; target++) {
        struct item view = declared(SLUICE_TGSI_FILE_SAMPLER_VIEW, target, target);
        view.declaration.target = (uint8_t)target;
        memset(view.declaration.return_types, (int)(target % tgsi_return_types.count), 4);
        add(&shader, view);
    }
    g_assert(tgsi_targets.count > 0);
    for (uint32_t format = 0; format < tgsi_formats.count; format++) {
        struct item image = declared(SLUICE_TGSI_FILE_IMAGE, format, format);
        image.declaration.target = (uint8_t)(format % tgsi_targets.count);
        image.declaration.format = format;
        image.declaration.writable = format & 1;
        image.declaration.raw = format & 2;
        if (tgsi_is_named(&tgsi_formats, format))
            add(&shader, image);
    }
    finish(&shader);
}

static void test_properties(void **) {
    struct shader shader = begin(SLUICE_TGSI_VERTEX);
    for (uint32_t name = 0; name < tgsi_properties.count; name++) {
        const struct tgsi_names *values = tgsi_property_values(name);
        struct item item = property_item(name);
        for (uint32_t value = 0; value < (values ? values->count : 1); value++) {
            item.property.value = values ? value : UINT32_MAX - name;
            add(&shader, item);
        }
    }
    finish(&shader);
}

/* Its parser knows no 64-bit integers. */
static void test_immediates(void **) {
    static const uint32_t values[][4] = {{0, 0x80000000, 1, 0x3F800001},
                                         {0x7F7FFFFF, 0x00800000, 0x7F800000, 0xFF800000},
                                         {0, 0x7FF00000, 0x12345678, 0xFFF80001},
                                         {1, 0, 0xFFFFFFFF, 0x7FEFFFFF}};
    struct shader shader = begin(SLUICE_TGSI_VERTEX);
    for (unsigned type = 0; type <= SLUICE_TGSI_DATA_FLT64; type++) {
        for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
            struct item item = immediate_item(type);
            memcpy(item.immediate.words, values[i], sizeof values[i]);
            add(&shader, item);
        }
    }
    finish(&shader);
}

/* All its operands are temporaries, each with a swizzle or mask of its own. */
static struct item on_temporaries(unsigned opcode) {
    struct item item = instruction_item(opcode);
    for (uint32_t i = 0; i < SLUICE_TGSI_MAX_DESTINATIONS; i++)
        item.instruction.destinations[i] =
            (sluice_tgsi_destination){{SLUICE_TGSI_FILE_TEMPORARY, .index.offset = (int32_t)i},
                                      (uint8_t)((opcode + i) % 15 + 1)};
    for (uint32_t i = 0; i < SLUICE_TGSI_MAX_SOURCES; i++)
        item.instruction.sources[i] =
            (sluice_tgsi_source){{SLUICE_TGSI_FILE_TEMPORARY, .index.offset = (int32_t)i + 2},
                                 (uint8_t)(opcode + 64 * i),
                                 opcode >> i & 1,
                                 opcode >> i & 2};
    return item;
}

static void test_opcodes(void **) {
    struct shader shader = begin(SLUICE_TGSI_FRAGMENT);
    add(&shader, declared(SLUICE_TGSI_FILE_TEMPORARY, 0, 7));
    for (unsigned opcode = 0; opcode < TGSI_OPCODE_COUNT; opcode++) {
        uint32_t flags = tgsi_opcodes[opcode].flags;
        if (!tgsi_is_opcode(opcode) || (flags & TGSI_FOREIGN) || opcode == SLUICE_TGSI_OP_END)
            continue;
        struct item item = on_temporaries(opcode);
        sluice_tgsi_instruction *in = &item.instruction;
        in->saturate = opcode % 3 == 0;
        in->precise = opcode % 5 == 0;
        in->has_label = flags & TGSI_LABEL;
        in->label = 0xFFFFFF - opcode;
        if (flags & TGSI_TARGET)
            in->target = (uint8_t)(opcode % tgsi_targets.count);
        in->offset_count = (uint8_t)(opcode % (SLUICE_TGSI_MAX_OFFSETS + 1));
        for (uint32_t i = 0; i < in->offset_count; i++)
            in->offsets[i] = (sluice_tgsi_offset){SLUICE_TGSI_FILE_TEMPORARY,
                                                  (uint8_t)((opcode + i) % 64), (int32_t)i};
        in->qualifiers = opcode % 8;
        in->memory_target = (uint8_t)(opcode % tgsi_targets.count);
        in->format = opcode % 2 ? SLUICE_TGSI_FORMAT_R10G10B10A2_UINT : SLUICE_TGSI_FORMAT_NONE;
        add(&shader, item);
    }
    finish(&shader);
}

static void test_indirect_and_two_dimensional_registers(void **) {
    static const sluice_tgsi_index indices[] = {{.offset = 2},
                                                {32767, true, SLUICE_TGSI_FILE_ADDRESS, 3, 1, 1023},
                                                {-32768, true, SLUICE_TGSI_FILE_TEMPORARY, 1, 7, 0},
                                                {0, true, SLUICE_TGSI_FILE_ADDRESS, 2, 0, 1}};
    struct shader shader = begin(SLUICE_TGSI_VERTEX);
    struct item buffer = declared(SLUICE_TGSI_FILE_CONSTANT, 0, 3);
    add(&shader, buffer);
    buffer.declaration.has_dimension = true;
    buffer.declaration.dimension = 2;
    add(&shader, buffer);
    add(&shader, declared(SLUICE_TGSI_FILE_TEMPORARY, 0, 7));
    add(&shader, declared(SLUICE_TGSI_FILE_ADDRESS, 0, 1));
    for (size_t i = 0; i < G_N_ELEMENTS(indices); i++) {
        for (size_t j = 0; j <= G_N_ELEMENTS(indices); j++) {
            struct item item = instruction_item(SLUICE_TGSI_OP_MOV);
            sluice_tgsi_register reg = {SLUICE_TGSI_FILE_CONSTANT, j < G_N_ELEMENTS(indices),
                                        indices[i], indices[j % G_N_ELEMENTS(indices)]};
            item.instruction.destinations[0].reg = item.instruction.sources[0].reg = reg;
            add(&shader, item);
        }
    }
    finish(&shader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_wrong_token_is_noticed),
        cmocka_unit_test(test_stages_and_their_ports),
        cmocka_unit_test(test_semantics_and_interpolation),
        cmocka_unit_test(test_files),
        cmocka_unit_test(test_views_and_images),
        cmocka_unit_test(test_properties),
        cmocka_unit_test(test_immediates),
        cmocka_unit_test(test_opcodes),
        cmocka_unit_test(test_indirect_and_two_dimensional_registers),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
