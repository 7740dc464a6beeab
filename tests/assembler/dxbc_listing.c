/* The d3d profile for DXBC: its style, and that it assembles back to the tokens that it came from.
 */
#include "outcome.h"

#include <string.h>

static void check_round_trip(const char *name, const char *container, size_t size) {
    struct outcome listing = list(name, container, size);
    struct outcome assembled = assemble_valid(listing.output->str);
    struct chunk before = find_chunk(container, "SH");
    struct chunk after = find_chunk(assembled.output->str, "SH");
    if (token_at(before.data, 1) != after.tokens ||
        memcmp(before.data, after.data, after.tokens * 4) != 0)
        fail_msg("%s came back with other tokens from:\n%s", name, listing.output->str);

    struct outcome again = list(name, assembled.output->str, assembled.output->len);
    assert_string_equal(again.output->str, listing.output->str);
    outcome_free(&again);
    outcome_free(&assembled);
    outcome_free(&listing);
}

static void check_text(const char *name, const char *text) {
    struct outcome shader = assemble_valid(text);
    check_round_trip(name, shader.output->str, shader.output->len);
    outcome_free(&shader);
}

static void test_real_shaders_round_trip(void **) {
    check_real_shaders(SLUICE_SHARED "/corpus/dxbc", check_round_trip);
}

static void test_seeds_round_trip(void **) {
    check_seeds(DXBC_SEEDS, check_round_trip);
}

/* Half of the values are short ones near 1, which are the doubles that list in decimal. */
static void test_any_bits_round_trip(void **) {
    GRand *random = g_rand_new_with_seed(5);
    GString *text = g_string_new("ps_5_0\ndcl_temps 1\n");
    for (int round = 0; round < 20000; round++) {
        uint64_t bits = (uint64_t)g_rand_int(random) << 32 | g_rand_int(random);
        if (round % 2) {
            int dropped = g_rand_int_range(random, 0, 53);
            bits = (bits & 0x800FFFFFFFFFFFFF) >> dropped << dropped |
                   (uint64_t)g_rand_int_range(random, 1000, 1060) << 52;
        }
        unsigned high = (unsigned)(bits >> 32), low = (unsigned)bits;
        g_string_append_printf(text,
                               "dmov r0, d(0x%x%08x, 0)\nadd r0, l(%u), l(%u)\n"
                               "movc r0, l(%u), l(%u), l(%u)\n",
                               high, low, high, low >> 9, low >> round % 32, high, low);
    }
    check_text("values", text->str);
    g_string_free(text, TRUE);
    g_rand_free(random);
}

static void test_the_largest_constant_buffer(void **) {
    GString *text = g_string_new("ps_4_0\ndcl_immediateConstantBuffer {");
    for (int i = 0; i < 4096; i++)
        g_string_append_printf(text, "%s{%d, -%d, %d.5, 0}", i ? "," : "", i, i, i);
    check_text("constants", g_string_append(text, "}\nret")->str);
    g_string_free(text, TRUE);
}

static void test_style(void **) {
    static const char text[] =
        "//\n// Input signature:\n//\n"
        "// Name                 Index   Mask Register SysValue  Format   Used\n"
        "// -------------------- ----- ------ -------- -------- ------- ------\n"
        "// SV_Position              0   xyzw        0      POS   float\n"
        "// TEXCOORD                 1   xy          1     NONE   float   xy\n"
        "// Fog%20depth              3     z         1     NONE  min16f     z\n"
        "//\n// Output signature:\n//\n"
        "// Name                 Index   Mask Register SysValue  Format   Used\n"
        "// -------------------- ----- ------ -------- -------- ------- ------\n"
        "// SV_Target                0   xyzw        0   TARGET    uint   xyzw\n"
        "// SV_Depth                 0    N/A   oDepth    DEPTH   float    YES\n"
        "//\nps_5_0\n"
        "dcl_globalFlags refactoringAllowed | enableMinimumPrecision\n"
        "dcl_immediateConstantBuffer { { 1.5, 0, -1, 0x7fc00000},\n"
        "                              { 1, 2, 3, 4} }\n"
        "dcl_sampler s0, mode_default\n"
        "dcl_resource_texture2d (float,float,float,float) t0\n"
        "dcl_input_ps linear centroid v1.xy\n"
        "dcl_output o0.xyzw\n"
        "dcl_output oDepth\n"
        "dcl_temps 1\n"
        "if_nz v1.x\n"
        "  sample_aoffimmi_indexable(1,-2,0)(texture2d)(float,float,float,float) r0.xy, v1.xyxx, "
        "t0.xyzw, s0\n"
        "else\n"
        "  mad_sat [precise(x)] r0.x {min16f}, -|v1.y|, l(0.0), icb[r0.y + 1].w\n"
        "endif\n"
        "and o0.xyzw, r0.xxxx, l(255, 0x3f800000, -2, 0)\n"
        "mov oDepth, l(0.5)\n"
        "ret\n";
    struct outcome listing = list("style", text, strlen(text));
    assert_string_equal(listing.output->str, text);
    outcome_free(&listing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_real_shaders_round_trip),
        cmocka_unit_test(test_seeds_round_trip),
        cmocka_unit_test(test_any_bits_round_trip),
        cmocka_unit_test(test_the_largest_constant_buffer),
        cmocka_unit_test(test_style),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
