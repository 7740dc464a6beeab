/* Signatures from tables and from declarations, as reflection reports them. */
#include "outcome.h"

#include <string.h>

/* Each element as semantic, index, register, mask, system value and type; then, if they are not
 * zero, its stream and precision. */
static void assert_signature(const sluice_signature *signature, const char *expected) {
    GString *text = g_string_new(nullptr);
    for (uint32_t i = 0; i < signature->count; i++) {
        const sluice_signature_element *element = &signature->elements[i];
        g_string_append_printf(text, "%s%u r%d m%x sv%u %c", element->semantic,
                               element->semantic_index, (int)element->register_index, element->mask,
                               element->system_value, "?uif"[element->component_type]);
        if (element->stream || element->min_precision)
            g_string_append_printf(text, " s%u p%u", element->stream, element->min_precision);
        g_string_append(text, "; ");
    }
    assert_string_equal(text->str, expected);
    g_string_free(text, TRUE);
}

static const sluice_container *reflect(sluice_translator *translator, const char *text) {
    sluice_output out;
    if (sluice_assemble(translator, text, strlen(text), &out) != SLUICE_OK)
        fail_msg("%s\n%s", text, sluice_get_diagnostic(translator)->message);
    return sluice_get_reflection(translator)->container;
}

static void test_full_tables(void **state) {
    const sluice_container *container =
        reflect(*state, "// Buffer 0 has no table\n"
                        "// Input signature:\n"
                        "//\n"
                        "// Name                 Index   Mask Register SysValue  Format   Used\n"
                        "// -------------------- ----- ------ -------- -------- ------- ------\n"
                        "// SV_POSITION              0   xyzw        0      POS   float       \n"
                        "// Tint                     3    y w        1     NONE  min16f    y  \n"
                        "//\n"
                        "// Pass 2 is not a row\n"
                        "// Output signature:\n"
                        "// SV_Target                1   xy          1   TARGET     int   x   \n"
                        "// SV_Depth                 0    N/A   oDepth    DEPTH   float    YES\n"
                        "ps_5_0\nret\n"
                        "// Approximately 1 instruction slots used\n");
    assert_signature(&container->inputs, "SV_POSITION0 r0 mf sv1 f; Tint3 r1 ma sv0 f s0 p1; ");
    assert_signature(&container->outputs, "SV_Target1 r1 m3 sv0 i; SV_Depth0 r-1 m1 sv0 f; ");
    assert_int_equal(container->inputs.elements[0].use_mask, 0);
    assert_int_equal(container->inputs.elements[1].use_mask, 0x2);
    assert_int_equal(container->outputs.elements[0].use_mask, 0xE);
}

static void test_a_short_table_replaces_one_signature(void **state) {
    const sluice_container *container =
        reflect(*state, "vs_4_0\n//input signature:\n//A 0 xyz 0\n//B 1 xy 1 uint\n"
                        "//sv_vertexid 0 x 2\ndcl_input v0.x\ndcl_output o1.xy\nret");
    assert_signature(&container->inputs,
                     "A0 r0 m7 sv0 f; B1 r1 m3 sv0 u; sv_vertexid0 r2 m1 sv6 u; ");
    assert_signature(&container->outputs, "TEXCOORD1 r1 m3 sv0 f; ");
}

static void test_direct3d_9_has_no_tables(void **state) {
    assert_null(reflect(*state, "// Input signature:\n// A 0 nonsense\nvs_1_1\nmov oPos, c0"));
}

static void test_pixel_declarations(void **state) {
    const sluice_container *container =
        reflect(*state, "ps_5_0\ndcl_input_ps_siv linear noperspective v0.xy, position\n"
                        "dcl_input_ps v1.x\ndcl_input_ps v1.zw\ndcl_input_ps constant v2.x\n"
                        "dcl_input_ps_sgv v2.y, is_front_face\ndcl_input vCoverage\n"
                        "dcl_output o2.xyz\ndcl_output oMask\ndcl_output oDepthLE\nret");
    assert_signature(&container->inputs, "SV_Position0 r0 m3 sv1 f; TEXCOORD1 r1 md sv0 f; "
                                         "TEXCOORD2 r2 m1 sv0 u; SV_IsFrontFace0 r2 m2 sv9 u; ");
    assert_signature(&container->outputs, "SV_Target2 r2 m7 sv0 f; SV_Coverage0 r-1 m1 sv0 u; "
                                          "SV_DepthLessEqual0 r-1 m1 sv0 f; ");
}

static void test_geometry_declarations(void **state) {
    const sluice_container *container =
        reflect(*state, "gs_5_0\ndcl_input v[1][3].x\ndcl_input vPrim\ndcl_inputprimitive point\n"
                        "dcl_stream m0\ndcl_outputtopology pointlist\n"
                        "dcl_output_siv o0, clip_distance\ndcl_output_siv o1.x, clip_distance\n"
                        "dcl_stream m2\ndcl_outputtopology pointlist\ndcl_output o0.x\n"
                        "dcl_maxout 1\nret");
    assert_signature(&container->inputs, "TEXCOORD3 r3 m1 sv0 f; SV_PrimitiveID0 r-1 m1 sv7 u; ");
    assert_signature(&container->outputs,
                     "SV_ClipDistance0 r0 mf sv2 f; SV_ClipDistance1 r1 m1 sv2 f; "
                     "TEXCOORD0 r0 m1 sv0 f s2 p0; ");
}

static void test_a_hull_shader_passes_its_inputs_through(void **state) {
    const sluice_container *container = reflect(
        *state,
        "hs_5_0\nhs_decls\ndcl_input_control_point_count 2\ndcl_output_control_point_count 2\n"
        "dcl_tessellator_domain domain_isoline\ndcl_tessellator_partitioning partitioning_pow2\n"
        "dcl_tessellator_output_primitive output_line\n"
        "hs_fork_phase\ndcl_input vicp[2][0].x\ndcl_output_siv o0.x, finalLineDensityTessFactor\n"
        "ret\nhs_fork_phase\ndcl_input vicp[2][0].xy\ndcl_input vocp[2][1].z\n"
        "dcl_output_siv o1.x, finalLineDetailTessFactor\ndcl_output o2.xy\nret");
    assert_signature(&container->inputs, "TEXCOORD0 r0 m3 sv0 f; TEXCOORD1 r1 m4 sv0 f; ");
    assert_signature(&container->outputs, "TEXCOORD0 r0 m3 sv0 f; TEXCOORD1 r1 m4 sv0 f; ");
    assert_signature(&container->patch_constants,
                     "SV_TessFactor0 r0 m1 sv16 f; SV_TessFactor1 r1 m1 sv15 f; "
                     "TEXCOORD2 r2 m3 sv0 f; ");
}

int main(void) {
    sluice_translator *translator = sluice_create(nullptr);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(test_full_tables, translator),
        cmocka_unit_test_prestate(test_a_short_table_replaces_one_signature, translator),
        cmocka_unit_test_prestate(test_direct3d_9_has_no_tables, translator),
        cmocka_unit_test_prestate(test_pixel_declarations, translator),
        cmocka_unit_test_prestate(test_geometry_declarations, translator),
        cmocka_unit_test_prestate(test_a_hull_shader_passes_its_inputs_through, translator),
    };
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    sluice_destroy(translator);
    return failures;
}
