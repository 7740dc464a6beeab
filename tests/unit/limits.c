/* Each limit, just under and just over. cost.c tests inlined_instructions. */
#include "unit/unit.h"

/* `field` is within `options`; the shader needs exactly `needed` of it. */
static void check_edge(sluice_translator *translator, sluice_options *options, uint32_t *field,
                       const char *name, const char *text, size_t needed) {
    *field = (uint32_t)needed;
    assert_int_equal(sluice_set_options(translator, options), SLUICE_OK);
    assert_int_equal(translate_text(translator, "glsl330", text), SLUICE_OK);
    --*field;
    sluice_set_options(translator, options);
    bool of_device = (char *)field >= (char *)&options->device;
    assert_int_equal(translate_text(translator, "glsl330", text),
                     of_device ? SLUICE_E_DEVICE_LIMIT : SLUICE_E_LIMIT);
    assert_contains(sluice_get_diagnostic(translator)->message, name);
    *field = 0;
}

#define CHECK_EDGE(group, field, text, needed) \
    check_edge(*state, &options, &options.group.field, #field, text, needed)

static void resource_limits(void **state) {
    static const char text[] = "vs_3_0\ndef c0, 1, 1, 1, 1\nif b0\ncall l0\ncall l0\nendif\nret\n"
                               "label l0\nrep i0\nadd r0, r0, c0\nendrep\nret\n";
    sluice_options options = {};
    sluice_output out;
    sluice_translate(*state, "glsl330", text, strlen(text), &out);
    CHECK_EDGE(limits, output_bytes, text, out.size);
    CHECK_EDGE(limits, input_bytes, text, strlen(text));
    CHECK_EDGE(limits, text_bytes, text, strlen(text));
    CHECK_EDGE(limits, instructions, text, 11);
    CHECK_EDGE(limits, nesting, text, 3);

    static const char arrays[] =
        "ps_4_0\ndcl_immediateConstantBuffer {{1, 2, 3, 4}, {5, 6, 7, 8}}\n"
        "dcl_input_ps constant v0.x\ndcl_indexableTemp x0[5], 4\n"
        "mov x0[v0.x], icb[v0.x]\nret\n";
    CHECK_EDGE(limits, array_bytes, arrays, 16 * (2 + 5));
}

static void device_limits(void **state) {
    static const char vertex[] = "vs_3_0\ndcl_position v0\ndcl_normal v7\ndcl_2d s0\ndcl_2d s3\n"
                                 "texldl r0, v0, s0\ntexldl r0, v7, s3\nadd r0, c0, c200";
    static const char pixel[] = "ps_3_0\ndcl_color v0\ndcl_fog v1\ndcl_2d s1\ndcl_2d s9\n"
                                "texld r0, v0, s1\ntexld r0, v1, s9\nadd oC2, c3, c9";
    sluice_options options = {};
    CHECK_EDGE(device, vertex_uniform_vectors, vertex, 3);
    CHECK_EDGE(device, attributes, vertex, 2);
    CHECK_EDGE(device, vertex_samplers, vertex, 2);
    CHECK_EDGE(device, pixel_uniform_vectors, pixel, 2);
    CHECK_EDGE(device, pixel_samplers, pixel, 2);
    CHECK_EDGE(device, varyings, pixel, 2);
    CHECK_EDGE(device, draw_buffers, pixel, 3);
    options.flags = SLUICE_OPTION_UNIFORM_BLOCKS;
    CHECK_EDGE(device, uniform_block_bytes, pixel, 160);

    sluice_set_options(*state, &(sluice_options){.device.vertex_samplers = SLUICE_DEVICE_NONE});
    assert_int_equal(translate_text(*state, "glsl330", vertex), SLUICE_E_DEVICE_LIMIT);
}

static void the_default_nesting_is_64(void **state) {
    for (size_t depth = 64; depth <= 65; depth++) {
        char *opened = repeat_text("vs_3_0\n", "if b0\n", depth, "");
        char *text = repeat_text(opened, "endif\n", depth, "");
        assert_int_equal(translate_text(*state, "d3d", text),
                         depth == 64 ? SLUICE_OK : SLUICE_E_LIMIT);
        assert_int_equal(translate_text(*state, "glsl", text),
                         depth == 64 ? SLUICE_OK : SLUICE_E_LIMIT);
        g_free(text);
        g_free(opened);
    }
}

/* A float counts exactly up to 2^24. Above that, the counter and its reserve sum to the budget. */
static void loop_counters_are_exact_as_floats(void **state) {
    static const struct {
        uint32_t loop_budget;
        const char *profile, *expected;
    } cases[] = {{0, "essl100", "budget = 16777216;"},
                 {0, "nv4", "MOV budget.x, 16777216.0;"},
                 {1 << 28, "essl300", "budget = 268435456;"},
                 {1 << 28, "essl100", "budget = 0;\n    reserve = 32;"},
                 {(3 << 23) + 7, "glsl120", "budget = 7;\n    reserve = 3;"},
                 {(3 << 23) + 7, "nv4", "MOV budget.x, 7.0;\nMOV budget.y, 3.0;"}};
    static const char text[] =
        "ps_3_0\nrep i0\nrep i0\nadd r0, r0, c0\nendrep\nendrep\nmov oC0, r0";
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        sluice_output out;
        sluice_set_options(*state, &(sluice_options){.loop_budget = cases[i].loop_budget});
        assert_int_equal(sluice_translate(*state, cases[i].profile, text, strlen(text), &out),
                         SLUICE_OK);
        assert_contains(out.data, cases[i].expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(resource_limits),
        WITH_TRANSLATOR(device_limits),
        WITH_TRANSLATOR(the_default_nesting_is_64),
        WITH_TRANSLATOR(loop_counters_are_exact_as_floats),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
