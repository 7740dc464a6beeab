/* What the JSON says about the code of each stage. */
#include "container/checks.h"

static void reflect(void **state, const char *text) {
    if (translate_text(*state, "glsl450", text) != SLUICE_OK)
        fail_msg("%s", sluice_get_diagnostic(*state)->message);
    assert_reflects(*state, "source", "'dxbc'");
}

static void vertex_shaders_list_their_ports(void **state) {
    reflect(state, "vs_4_0\n"
                   "dcl_input v3.xyzw\n"
                   "dcl_output_siv o0.xyzw, position\n"
                   "dcl_output_siv o1.xy, clip_distance\n"
                   "mov o0.xyzw, v3.xyzw\n"
                   "mov o1.xy, v3.xyxx\n"
                   "ret\n");
    assert_reflects(*state, "stage", "'vertex'");
    assert_reflects(*state, "model", "'vs_4_0'");
    assert_reflects(*state, "dxbc.flags", "['writes_position']");
    assert_reflects(*state, "dxbc.clip_distances", "2");
    assert_reflects(*state, "dxbc.inputs.0.register", "3");
    assert_reflects(*state, "dxbc.inputs.0.location", "0");
    assert_reflects(*state, "dxbc.inputs.0.type", "'float'");
}

static void pixel_shaders_list_their_pairs(void **state) {
    reflect(state, "ps_5_0\n"
                   "dcl_sampler s2, mode_default\n"
                   "dcl_resource_texturecube (float,float,float,float) t7\n"
                   "dcl_input_ps linear noperspective centroid v1.xyz\n"
                   "dcl_output o0.xyzw\n"
                   "dcl_output oDepth\n"
                   "sample o0.xyzw, v1.xyzx, t7.xyzw, s2\n"
                   "mov oDepth, v1.x\n"
                   "ret\n");
    assert_reflects(*state, "stage", "'pixel'");
    assert_reflects(*state, "dxbc.flags", "['writes_depth']");
    assert_reflects(*state, "dxbc.inputs.0.interpolation", "'noperspective_centroid'");
    assert_reflects(*state, "dxbc.outputs.0.name", "null");
    assert_reflects(*state, "dxbc.bindings.0.kind", "'sampled'");
    assert_reflects(*state, "dxbc.bindings.0.point", "'texture'");
    assert_reflects(*state, "dxbc.bindings.0.register", "7");
    assert_reflects(*state, "dxbc.bindings.0.sampler_register", "2");
    assert_reflects(*state, "dxbc.bindings.0.dimension", "'cube'");
}

static void compute_shaders_give_their_groups(void **state) {
    reflect(state, "cs_5_0\n"
                   "dcl_uav_structured u1, 12\n"
                   "dcl_temps 1\n"
                   "dcl_tgsm_raw g0, 64\n"
                   "dcl_thread_group 4, 3, 2\n"
                   "ld_raw r0.x, l(0), g0.xxxx\n"
                   "store_structured u1.x, l(0), l(0), r0.x\n"
                   "ret\n");
    assert_reflects(*state, "stage", "'compute'");
    assert_reflects(*state, "dxbc.thread_group", "[4,3,2]");
    assert_reflects(*state, "dxbc.shared_bytes", "64");
    assert_reflects(*state, "dxbc.bindings.0.kind", "'storage'");
    assert_reflects(*state, "dxbc.bindings.0.access", "['write']");
    assert_reflects(*state, "dxbc.bindings.0.stride", "12");
}

static void geometry_shaders_give_their_primitives(void **state) {
    reflect(state, "gs_5_0\n"
                   "dcl_input_siv v[4][0].xyzw, position\n"
                   "dcl_gsinstances 5\n"
                   "dcl_inputprimitive lineadj\n"
                   "dcl_stream m0\n"
                   "dcl_outputtopology trianglestrip\n"
                   "dcl_output_siv o0.xyzw, position\n"
                   "dcl_maxout 9\n"
                   "mov o0.xyzw, v[1][0].xyzw\n"
                   "emit_stream m0\n"
                   "ret\n");
    assert_reflects(*state, "stage", "'geometry'");
    assert_reflects(*state, "dxbc.input_primitive", "'line_adjacent'");
    assert_reflects(*state, "dxbc.output_topology", "'triangle_strip'");
    assert_reflects(*state, "dxbc.max_vertices", "9");
    assert_reflects(*state, "dxbc.instances", "5");
    assert_reflects(*state, "dxbc.streams", "[0]");
}

static void tessellation_stages_give_their_state(void **state) {
    reflect(state, "hs_5_0\n"
                   "hs_decls\n"
                   "dcl_input_control_point_count 4\n"
                   "dcl_output_control_point_count 4\n"
                   "dcl_tessellator_domain domain_isoline\n"
                   "dcl_tessellator_partitioning partitioning_fractional_odd\n"
                   "dcl_tessellator_output_primitive output_line\n"
                   "dcl_hs_max_tessfactor l(7.5)\n"
                   "hs_fork_phase\n"
                   "dcl_output_siv o0.x, finalLineDensityTessFactor\n"
                   "mov o0.x, l(2.0)\n"
                   "ret\n");
    assert_reflects(*state, "stage", "'hull'");
    assert_reflects(*state, "dxbc.input_control_points", "4");
    assert_reflects(*state, "dxbc.domain", "'isoline'");
    assert_reflects(*state, "dxbc.partitioning", "'fractional_odd'");
    assert_reflects(*state, "dxbc.tessellator_output", "'lines'");
    assert_reflects(*state, "dxbc.max_tessellation_factor", "7.5");

    reflect(state, "ds_5_0\n"
                   "dcl_input_control_point_count 3\n"
                   "dcl_tessellator_domain domain_tri\n"
                   "dcl_input vDomain.xyz\n"
                   "dcl_output_siv o0.xyzw, position\n"
                   "mov o0.xyzw, vDomain.xyzx\n"
                   "ret\n");
    assert_reflects(*state, "stage", "'domain'");
    assert_reflects(*state, "dxbc.domain", "'triangle'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(vertex_shaders_list_their_ports),
        WITH_TRANSLATOR(pixel_shaders_list_their_pairs),
        WITH_TRANSLATOR(compute_shaders_give_their_groups),
        WITH_TRANSLATOR(geometry_shaders_give_their_primitives),
        WITH_TRANSLATOR(tessellation_stages_give_their_state),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
