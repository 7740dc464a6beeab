/* One shader gives one result: as text or tokens, however it is cut or typed. */
#include "assembler/outcome.h"
#include "support/shaders.h"
#include "tgsi/format/opcodes.h"
#include "tgsi/input/folders.h"

#include <string.h>

static GString *convert(bool to_tokens, const char *name, const char *bytes, size_t size) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output out;
    if (to_tokens ? sluice_assemble(translator, bytes, size, &out)
                  : sluice_disassemble(translator, bytes, size, &out))
        fail_msg("%s: %s", name, sluice_get_diagnostic(translator)->message);
    GString *result = g_string_new_len(out.data, (gssize)out.size);
    sluice_destroy(translator);
    return result;
}

/* Returns the text of the tokens, which must give the same tokens again. */
static GString *round_trip(const char *name, const char *text, size_t size) {
    g_autoptr(GString) tokens = convert(true, name, text, size);
    GString *listing = convert(false, name, tokens->str, tokens->len);
    g_autoptr(GString) again = convert(true, name, listing->str, listing->len);
    if (!g_string_equal(tokens, again))
        fail_msg("%s: its listing has other tokens", name);
    return listing;
}

static void check_same(const struct outcome *want, const char *bytes, size_t size, size_t chunk) {
    struct outcome got = translate_in_chunks("glsl450", bytes, size, chunk);
    assert_string_equal(got.message, want->message);
    assert_string_equal(got.output->str, want->output->str);
    outcome_free(&got);
}

static void check_forms(const struct shader_file *file) {
    struct outcome whole = translate_in_chunks("glsl450", file->bytes, file->size, file->size);
    g_autoptr(GString) tokens = convert(true, file->name, file->bytes, file->size);
    g_autoptr(GString) typed = round_trip(file->name, file->bytes, file->size);
    g_string_replace(g_string_ascii_down(typed), "\n", " \r\n\r\n\t", 0);
    g_string_prepend(typed, "\xEF\xBB\xBF\r\n  ");
    for (size_t chunk = 1; chunk < 100; chunk *= 7) {
        check_same(&whole, file->bytes, file->size, chunk);
        check_same(&whole, tokens->str, tokens->len, chunk);
        check_same(&whole, typed->str, typed->len + 1, chunk); /* With its NUL. */
    }
    outcome_free(&whole);
}

static void test_forms(void **state) {
    struct shader_folder folder = shader_folder_load(*state);
    if (folder.count == 0)
        skip();
    for (size_t i = 0; i < folder.count; i++) {
        if (strcmp(folder.files[i].name, ILL_FORMED_TGSI) != 0)
            check_forms(&folder.files[i]);
    }
    shader_folder_free(&folder);
}

/* The text of `tgsi` comes back unchanged from its tokens. */
static void test_own_output(void **state) {
    struct shader_folder folder = shader_folder_load(*state);
    unsigned accepted = 0;
    if (folder.count == 0)
        skip();
    for (size_t i = 0; i < folder.count; i++) {
        const struct shader_file *file = &folder.files[i];
        struct outcome text = translate_in_chunks("tgsi", file->bytes, file->size, file->size);
        if (text.diagnostic.code == SLUICE_OK) {
            g_autoptr(GString) listing = round_trip(file->name, text.output->str, text.output->len);
            assert_string_equal(listing->str, text.output->str);
            accepted++;
        }
        outcome_free(&text);
    }
    assert_true(accepted > folder.count / 2);
    shader_folder_free(&folder);
}

static void test_every_cut_is_refused(void **) {
    struct shader_folder folder = shader_folder_load(OWN_TGSI);
    sluice_translator *translator = sluice_create(nullptr);
    for (const struct shader_file *file = folder.files; file < folder.files + folder.count;
         file++) {
        g_autoptr(GString) tokens = convert(true, file->name, file->bytes, file->size);
        for (size_t size = 1; size < tokens->len; size++)
            assert_int_equal(sluice_translate(translator, nullptr, tokens->str, size, nullptr),
                             SLUICE_E_TRUNCATED);
        /* Text has no length, so only a cut before any END is sure to show. */
        for (size_t size = 0; size < (size_t)(strstr(file->bytes, "END") - file->bytes) + 3; size++)
            assert_true(sluice_translate(translator, nullptr, file->bytes, size, nullptr) >=
                        SLUICE_E_EMPTY);
    }
    sluice_destroy(translator);
    shader_folder_free(&folder);
}

static void test_seeds_reach_every_opcode(void **) {
    struct shader_folder folder = shader_folder_load(OWN_TGSI);
    g_autoptr(GString) all = g_string_new("");
    for (size_t i = 0; i < folder.count; i++)
        g_string_append_len(all, folder.files[i].bytes, (gssize)folder.files[i].size);
    for (uint32_t opcode = 0; opcode < TGSI_OPCODE_COUNT; opcode++) {
        g_autofree char *pattern = g_strdup_printf("\\s%s\\s", tgsi_opcodes[opcode].name.text);
        if (tgsi_is_opcode(opcode) && !g_regex_match_simple(pattern, all->str, 0, 0))
            fail_msg("no seed has %s", tgsi_opcodes[opcode].name.text);
    }
    shader_folder_free(&folder);
}

static void test_reflection(void **) {
    static const char pixel[] = "FRAG\nDCL IN[0], GENERIC[40], LINEAR, CENTROID\n"
                                "DCL IN[1], COLOR[1], CONSTANT\nDCL OUT[0], COLOR[2]\n"
                                "DCL CONST[3][0..9]\nMAD OUT[0], IN[0], IN[1], CONST[3][4]\nEND\n";
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output json;
    assert_int_equal(sluice_translate(translator, "glsl450", pixel, strlen(pixel), nullptr),
                     SLUICE_OK);
    const sluice_reflection *reflection = sluice_get_reflection(translator);
    const sluice_dxbc *shader = reflection->dxbc;
    assert_int_equal(reflection->source, SLUICE_SOURCE_TGSI);
    assert_int_equal(shader->input_count, 2);
    assert_int_equal(shader->inputs[0].semantic, SLUICE_TGSI_SEMANTIC_COLOR);
    assert_int_equal(shader->inputs[1].semantic_index, 40);
    assert_int_equal(shader->inputs[1].interpolation, SLUICE_INTERPOLATION_NOPERSPECTIVE_CENTROID);
    assert_int_equal(shader->outputs[0].location, 2);
    assert_int_equal(shader->bindings[0].key.index, 3);
    assert_int_equal(shader->bindings[0].vectors, 5);
    assert_int_equal(sluice_get_reflection_json(translator, &json), SLUICE_OK);
    assert_non_null(strstr(json.data, "\"source\": \"tgsi\""));
    assert_non_null(strstr(json.data, "\"semantic\": \"GENERIC\", \"semantic_index\": 40"));
    sluice_destroy(translator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(test_forms, OWN_TGSI),
        cmocka_unit_test_prestate(test_forms, REAL_TGSI),
        cmocka_unit_test_prestate(test_own_output, OWN_SEEDS),
        cmocka_unit_test_prestate(test_own_output, DXBC_SEEDS),
        cmocka_unit_test_prestate(test_own_output, OWN_TGSI),
        cmocka_unit_test_prestate(test_own_output, REAL_SHADERS),
        cmocka_unit_test_prestate(test_own_output, SLUICE_SHARED "/corpus/dxbc"),
        cmocka_unit_test_prestate(test_own_output, REAL_TGSI),
        cmocka_unit_test(test_every_cut_is_refused),
        cmocka_unit_test(test_seeds_reach_every_opcode),
        cmocka_unit_test(test_reflection)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
