/* What a module has to say, though neither a validator nor a picture would show its absence. */
#include "validity/spirv/judge.h"

#include <string.h>

#include "support/capture.h"
#include "validity/text.h"

#define PIXEL                                      \
    "ps_5_0\ndcl_globalFlags refactoringAllowed\n" \
    "dcl_input_ps constant v0\ndcl_output o0\ndcl_temps 1\n"
#define DOMAIN                                                                     \
    "ds_5_0\ndcl_input_control_point_count 3\ndcl_tessellator_domain domain_tri\n" \
    "dcl_output_siv o0, position\nmov o0, l(1.0)\nret\n"

/* A pattern for an instruction whose result has a decoration. */
#define DECORATED(decoration, op) "(?s)OpDecorate (%\\d+) " decoration "\\n.*\\n\\1 = " op " "

struct claim {
    const char *profile, *text, *pattern;
    bool present;
};

static void expect_all(const struct claim *list, size_t count) {
    for (size_t i = 0; i < count; i++) {
        struct validator judge = validator_without_driver(
            list[i].profile, (sluice_options){.extensions_present = VULKAN_EXTENSIONS});
        g_autofree char *listing = judge_text(&judge, list[i].text);
        if (text_has(listing, "%s", list[i].pattern) != list[i].present)
            validator_fault(&judge, list[i].text, "wrong about %s\n%s", list[i].pattern, listing);
        validator_close(&judge);
    }
    expect_no_faults();
}

static void test_decorations_and_modes(void **) {
    static const char divergent[] =
        "ps_5_1\ndcl_sampler s0[0:0], mode_default\n"
        "dcl_resource_texture2d (float,float,float,float) t0[0:7]\ndcl_output o0\ndcl_temps 1\n"
        "sample o0, r0.xyxx, t0[r0.z].xyzw { nonuniform }, s0[0]\nret\n";
    static const struct claim list[] = {
        {"spirv", "vs_1_1\nmov oPos, c0\n", "(%\\d+) BuiltIn Position\\nOpDecorate \\1 Invariant",
         true},
        {"spirv", PIXEL "mad [precise] o0, v0, v0, v0\nret\n", DECORATED("NoContraction", "OpFMul"),
         true},
        {"spirv", PIXEL "mad [precise] o0, v0, v0, v0\nret\n", DECORATED("NoContraction", "OpFAdd"),
         true},
        {"spirv", PIXEL "dp3 [precise] o0, v0, v0\nret\n", DECORATED("NoContraction", "OpDot"),
         true},
        {"spirv", PIXEL "add [precise] r0, v0, v0\nmul o0, r0, r0\nret\n",
         DECORATED("NoContraction", "OpFMul"), false},
        {"spirv", divergent, DECORATED("NonUniform", "OpSampledImage"), true},
        {"spirv", PIXEL "ret\n", "OriginUpperLeft", true},
        {"glspirv", PIXEL "ret\n", "OriginLowerLeft", true},
        {"spirv", DOMAIN, "VertexOrderCw", true},
        {"glspirv", DOMAIN, "VertexOrderCcw", true},
        {"glspirv", "vs_1_1\nmov oPos, c0\n", "DescriptorSet", false},
    };
    expect_all(list, G_N_ELEMENTS(list));
}

static void test_a_late_definition_wins(void **) {
    static const char text[] = "vs_2_0\ndef c0, 7, 7, 7, 7\nmov oPos, c0\ndef c0, 9, 9, 9, 9\n";
    static const struct claim list[] = {{"spirv", text, "OpConstant %\\d+ 9\\n", true},
                                        {"spirv", text, "OpConstant %\\d+ 7\\n", false}};
    expect_all(list, G_N_ELEMENTS(list));
}

#define DEAD "sqrt o0, v0\nif_z v0.y\nloop\nswitch v0.z\ndefault\nendswitch\nendloop\nelse\nendif\n"
#define LIVE "log o0, v0\n"

static void test_only_unreachable_code_is_left_out(void **) {
    static const char *const texts[] = {
        PIXEL LIVE "ret\n" DEAD,
        PIXEL "if_z v0.x\nret\n" DEAD "else\n" LIVE "endif\nret\n",
        PIXEL LIVE "if_z v0.x\nret\nelse\nret\nendif\n" DEAD "ret\n",
        PIXEL "loop\nbreak\n" DEAD "endloop\n" LIVE "ret\n",
        PIXEL "switch v0.x\ncase l(0)\nbreak\n" DEAD "case l(1)\n" LIVE "endswitch\nret\n",
        PIXEL "switch v0.x\ncase l(0)\nret\n" DEAD "endswitch\n" LIVE "ret\n",
        PIXEL LIVE "switch v0.x\ncase l(0)\ndefault\nret\nendswitch\n" DEAD "ret\n",
        PIXEL "loop\nswitch v0.x\ndefault\ncontinue\nendswitch\n" DEAD "endloop\n" LIVE "ret\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const struct claim list[] = {{"spirv", texts[i], "Sqrt", false},
                                     {"spirv", texts[i], "Log2", true}};
        expect_all(list, G_N_ELEMENTS(list));
    }
}

static void check_chunks(struct validator *judge, const struct shader_file *file) {
    static const char magic[] = {0x03, 0x02, 0x23, 0x07};
    g_autoptr(GBytes) code = assemble_text(file->bytes, file->size);
    assert_int_equal(validator_translate(judge, file, 0)->code, SLUICE_OK);
    sluice_output whole = judged_module(judge);
    assert_memory_equal(whole.data, magic, sizeof magic);

    sluice_translator *translator = sluice_create(nullptr);
    sluice_set_options(translator, &judge->options);
    sluice_set_state(translator, &judge->state);
    for (size_t chunk = 1; chunk < 100; chunk *= 7) {
        struct capture got = capture_stream(translator, "spirv", g_bytes_get_data(code, nullptr),
                                            g_bytes_get_size(code), chunk, 0);
        g_autofree char *of_body =
            spirv_complaint(judge, (sluice_output){got.body->str, got.body->len});
        assert_non_null(of_body);
        assert_int_equal(got.head->len + got.body->len, whole.size);
        assert_memory_equal(got.head->str, whole.data, got.head->len);
        assert_memory_equal(got.body->str, whole.data + got.head->len, got.body->len);
        capture_free(&got);
    }
    sluice_destroy(translator);
}

static void test_chunks_give_the_same_words_and_a_body_that_is_no_module(void **) {
    static const char *const folders[] = {OWN_SEEDS, OWN_DXBC};
    struct validator judge =
        validator_without_driver("spirv", (sluice_options){.extensions_present = VULKAN_EXTENSIONS,
                                                           .unbounded_range_size = 4});
    judge.state.flags = SLUICE_STATE_LINKED; /* One seed has an output with no fixed location. */
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        struct shader_folder folder = shader_folder_load(folders[i]);
        assert_true(folder.count > 0);
        for (size_t number = 0; number < folder.count; number++)
            check_chunks(&judge, &folder.files[number]);
        shader_folder_free(&folder);
    }
    validator_close(&judge);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_decorations_and_modes),
        cmocka_unit_test(test_a_late_definition_wins),
        cmocka_unit_test(test_only_unreachable_code_is_left_out),
        cmocka_unit_test(test_chunks_give_the_same_words_and_a_body_that_is_no_module),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
