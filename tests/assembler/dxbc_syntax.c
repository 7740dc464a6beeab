/* Forms of the DXBC syntax, against tokens worked out from Microsoft's description of their layout.
 */
#include "outcome.h"

#include <string.h>

/* A form is one statement, put between the two halves of a shader that makes it valid. */
struct form {
    const char *text;
    uint32_t tokens[16]; /* The first says how many there are. */
};

#define CHECK_FORMS(before, forms, after) check_forms(before, forms, G_N_ELEMENTS(forms), after)

#define R0_XYZW 0x001000F2, 0
#define R0_X 0x00100012, 0
#define READ_R1 0x00100E46, 1
#define READ_R1_X 0x0010000A, 1

static bool holds(struct chunk code, const uint32_t *tokens) {
    size_t count = (tokens[0] & 0x7FF) == 53 ? tokens[1] : tokens[0] >> 24 & 0x7F;
    for (size_t start = 2; start + count <= code.tokens; start++) {
        size_t same = 0;
        while (same < count && token_at(code.data, start + same) == tokens[same])
            same++;
        if (same == count)
            return count > 0;
    }
    return false;
}

static void check_forms(const char *before, const struct form *forms, size_t count,
                        const char *after) {
    for (size_t i = 0; i < count; i++) {
        char *text = g_strjoin("\n", before, forms[i].text, after, "ret", nullptr);
        struct outcome outcome = assemble_valid(text);
        struct chunk code = find_chunk(outcome.output->str, "SH");
        if (!holds(code, forms[i].tokens)) {
            for (size_t at = 0; at < code.tokens; at++)
                print_message("%08X ", token_at(code.data, at));
            fail_msg("are the tokens of\n%s", text);
        }
        outcome_free(&outcome);
        g_free(text);
    }
}

static void test_versions(void **) {
    static const struct {
        const char *text, *tag;
        uint32_t token;
    } versions[] = {
        {"ps_4_0\nret", "SHDR", 0x00040},
        {"VS.4.1\nRET", "SHDR", 0x10041},
        {"vs_4_0_level_9_3\nret", "SHDR", 0x10040},
        {"// Level9 shader bytecode:\nps_2_x\nmov oC0, c0\nps_4_0\nret", "SHDR", 0x00040},
        {"ps_5_1 ret", "SHEX", 0x00051},
        {"cs_4_0\ndcl_thread_group 1, 1, 1\nret", "SHEX", 0x50040},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(versions); i++) {
        struct outcome outcome = assemble_valid(versions[i].text);
        struct chunk code = find_chunk(outcome.output->str, versions[i].tag);
        assert_int_equal(token_at(code.data, 0), versions[i].token);
        assert_int_equal(token_at(code.data, 1), code.tokens);
        outcome_free(&outcome);
    }
}

static void test_operands(void **) {
    static const struct form forms[] = {
        {"mov r0, r1", {0x05000036, R0_XYZW, READ_R1}},
        {"  7 0x0000004c: MOV R0.RGBA, R1.XYZW", {0x05000036, R0_XYZW, READ_R1}},
        {"mov r0.xw, r1.zy", {0x05000036, 0x00100092, 0, 0x00100566, 1}},
        {"mov r0.x, r1.w", {0x05000036, R0_X, 0x0010003A, 1}},
        {"mov r0, -r1", {0x06000036, R0_XYZW, 0x80100E46, 0x41, 1}},
        {"mov r0, -|r1.xyzw|", {0x06000036, R0_XYZW, 0x80100E46, 0xC1, 1}},
        {"mov r0 {min16f}, |r1| {min2_8f as min16f}",
         {0x07000036, 0x801000F2, 0x4001, 0, 0x80100E46, 0x8081, 1}},
        {"mov r0, cb1[3]", {0x06000036, R0_XYZW, 0x00208E46, 1, 3}},
        {"mov r0, cb1[r1.x + 0]", {0x07000036, R0_XYZW, 0x04208E46, 1, READ_R1_X}},
        {"mov r0, cb1[0 + r1.x]", {0x08000036, R0_XYZW, 0x06208E46, 1, 0, READ_R1_X}},
        {"mov r0, cb1[r1.x-1]", {0x08000036, R0_XYZW, 0x06208E46, 1, 0xFFFFFFFF, READ_R1_X}},
        {"mov r0, cb1[x0[1].y + 2].wzyx",
         {0x09000036, R0_XYZW, 0x062081B6, 1, 2, 0x0020301A, 0, 1}},
        {"mov oDepth, r1.x", {0x04000036, 0x0000C001, READ_R1_X}},
        {"sincos null, r0.x, r1.x", {0x0600004D, 0x0000D000, R0_X, READ_R1_X}},
    };
    CHECK_FORMS("ps_5_0\ndcl_constantbuffer cb1[4], dynamicIndexed\ndcl_output oDepth\n"
                "dcl_temps 2\ndcl_indexableTemp x0[2], 4",
                forms, "");
}

static void test_immediates(void **) {
    static const struct form forms[] = {
        {"mov r0, l(1.0, 0x10, -3, 1e0)",
         {0x08000036, R0_XYZW, 0x4002, 0x3F800000, 16, 0xFFFFFFFD, 0x3F800000}},
        {"mov r0, l(4294967295, -2147483648)",
         {0x08000036, R0_XYZW, 0x4002, 0xFFFFFFFF, 0x80000000, 0, 0}},
        {"mov r0, l(-0.0, -1.#INF00, 1.#QNAN0, 1e-45)",
         {0x08000036, R0_XYZW, 0x4002, 0x80000000, 0xFF800000, 0x7FC00000, 1}},
        {"add r0.x, r1.x, l(1)", {0x07000000, R0_X, READ_R1_X, 0x4001, 1}},
        {"mov r0.x, -2.0", {0x05000036, R0_X, 0x4001, 0xC0000000}},
        {"dmov r0, d(1.5l, -2)", {0x080000C7, R0_XYZW, 0x5002, 0, 0x3FF80000, 0, 0xC0000000}},
        {"dmov r0, d(0x7FF0000000000001, 0.1)",
         {0x080000C7, R0_XYZW, 0x5002, 1, 0x7FF00000, 0x9999999A, 0x3FB99999}},
    };
    CHECK_FORMS("ps_5_0\ndcl_temps 2", forms, "");
}

static void test_mnemonics(void **) {
    static const struct form forms[] = {
        {"mov_sat [precise(xy)] r0, r1", {0x05182036, R0_XYZW, READ_R1}},
        {"mov [precise] r0, r1", {0x05780036, R0_XYZW, READ_R1}},
        {"discard_z r1.x", {0x0300000D, READ_R1_X}},
        {"retc_nz r1.x", {0x0304003F, READ_R1_X}},
        {"round_z r0, r1", {0x05000043, R0_XYZW, READ_R1}},
        {"sample_aoffimmi(1,-1,0) r0, r1, t0, s0",
         {0x8A000045, 0x0001E201, R0_XYZW, READ_R1, 0x00107E46, 0, 0x00106000, 0}},
        {"ld_aoffimmi_indexable [precise(x)](-8,7,0)(texture2d)(float,float,float,float) r0, r1, "
         "t0",
         {0x8A08002D, 0x8000F001, 0x800000C2, 0x00155543, R0_XYZW, READ_R1, 0x00107E46, 0}},
        {"gather4 r0, r1, t0, s0.z", {0x0900006D, R0_XYZW, READ_R1, 0x00107E46, 0, 0x0010602A, 0}},
        {"resinfo_indexable(texture2d)(float)_uint r0, r1.x, t0",
         {0x8900103D, 0x800000C2, 0x00155543, R0_XYZW, READ_R1_X, 0x00107E46, 0}},
        {"resinfo_rcpFloat r0, r1.x, t0", {0x0700083D, R0_XYZW, READ_R1_X, 0x00107E46, 0}},
        {"bufinfo_indexable(structured_buffer, stride=12)(mixed) r0, t1",
         {0x87000079, 0x80006302, 0x00199983, R0_XYZW, 0x00107E46, 1}},
        {"sample_info_uint r0.x, rasterizer.x", {0x0400086F, R0_X, 0x0000E00A}},
        {"samplepos r0.x, rasterizer.x, r1.x, padding(0)",
         {0x0700006E, R0_X, 0x0000E00A, READ_R1_X, 0}},
        {"store_raw u1, r1.x, r1", {0x070000A6, 0x0011E0F2, 1, READ_R1_X, READ_R1}},
        {"atomic_or u1, r1.x, r1.x", {0x070000AA, 0x0011E000, 1, READ_R1_X, READ_R1_X}},
        {"sync_uglobal", {0x010040BE}},
    };
    CHECK_FORMS(
        "ps_5_0\ndcl_sampler s0\ndcl_resource_texture2d t0\ndcl_resource_structured t1, 12\n"
        "dcl_uav_raw u1\ndcl_temps 2",
        forms, "");
}

static void test_pixel_declarations(void **) {
    static const struct form forms[] = {
        {"dcl_globalFlags refactoringAllowed | FORCE_EARLY_DEPTH_STENCIL", {0x0100286A}},
        {"dcl_constantBuffer CB2[7], dynamicIndexed", {0x04000859, 0x00208E46, 2, 7}},
        {"dcl_sampler s3, mode_comparison", {0x0300085A, 0x00106000, 3}},
        {"dcl_resource_texture2dms(4) (sint,sint,sint,sint) t5",
         {0x04042058, 0x00107000, 5, 0x3333}},
        {"dcl_resource t5, textureCube, UNORM", {0x04003058, 0x00107000, 5, 0x1111}},
        {"dcl_uav_typed_texture3d_glc (uint) u1", {0x0401289C, 0x0011E000, 1, 0x4444}},
        {"dcl_uav_structured_opc u1, 16", {0x0480009E, 0x0011E000, 1, 16}},
        {"dcl_input_ps v1.xy", {0x03001062, 0x00101032, 1}},
        {"dcl_input_ps linear noperspective sample v1", {0x03003862, 0x001010F2, 1}},
        {"dcl_input_ps_sgv v1.x, isFrontFace", {0x04000863, 0x00101012, 1, 9}},
        {"dcl_input vCoverage", {0x0200005F, 0x00023001}},
        {"dcl_output oMask", {0x02000065, 0x0000F000}},
        {"dcl_indexableTemp x1[8], 2", {0x04000069, 1, 8, 2}},
        {"dcl_input_ps v1\ndcl_input_ps v2\ndcl_indexRange v1, v2", {0x0400005B, 0x001010F2, 1, 2}},
        {"dcl_immediateConstantBuffer\n{\n {1.0, -1},\n {1, 2, 3, 4}\n}",
         {0x00001835, 10, 0x3F800000, 0xFFFFFFFF, 0, 0, 1, 2, 3, 4}},
    };
    CHECK_FORMS("ps_5_0", forms, "");
}

static void test_ranges(void **) {
    static const struct form forms[] = {
        {"dcl_constantbuffer CB0[2:3][16], immediateIndexed, space=4",
         {0x07000059, 0x00308E46, 0, 2, 3, 16, 4}},
        {"dcl_sampler S1[5:5], mode_default", {0x0600005A, 0x00306E46, 1, 5, 5, 0}},
        {"dcl_resource_buffer (uint) T0[1:*], space=2",
         {0x07000858, 0x00307E46, 0, 1, 0xFFFFFFFF, 0x4444, 2}},
        {"dcl_resource_raw t0[0:3]\ndcl_temps 2\nbufinfo r0, t0[r1.x + 0].xyzw { nonuniform }",
         {0x08000079, R0_XYZW, 0x84207E46, 0x00020001, 0, READ_R1_X}},
    };
    CHECK_FORMS("ps_5_1", forms, "");
}

static void test_class_linkage(void **) {
    static const char shader[] =
        "ps_5_0\ndcl_function_body fb0\ndcl_function_table ft0 = {fb0, fb0}\n"
        "dcl_interface_dynamicindexed fp0[3][2] = {ft0}\nfcall fp0[2][1]\nret\nlabel fb0";
    static const struct form forms[] = {
        {"", {0x02000090, 0}},
        {"", {0x05000091, 0, 2, 0, 0}},
        {"", {0x05000892, 0, 2, 0x00030001, 0}},
        {"", {0x05000078, 1, 0x00213000, 0, 2}},
        {"", {0x0300002C, 0x00111000, 0}},
    };
    CHECK_FORMS(shader, forms, "");
}

static void test_other_stages(void **) {
    static const struct form geometry[] = {
        {"", {0x0100385D}},
        {"", {0x0100285C}},
        {"", {0x0200005E, 9}},
        {"dcl_input v[6][1].xy", {0x0400005F, 0x00201032, 6, 1}},
        {"dcl_input vPrim", {0x0200005F, 0x0000B000}},
        {"emitThenCut", {0x01000014}},
    };
    static const struct form hull[] = {
        {"", {0x01001893}},
        {"", {0x01001095}},
        {"", {0x01002096}},
        {"", {0x01002097}},
        {"dcl_hs_max_tessfactor 8", {0x02000098, 0x41000000}},
        {"dcl_hs_max_tessfactor l(8.000000)", {0x02000098, 0x41000000}},
    };
    static const struct form compute[] = {
        {"", {0x0400009B, 8, 4, 2}},
        {"dcl_tgsm_structured g1, 4, 64", {0x050000A0, 0x0011F000, 1, 4, 64}},
        {"sync_ugroup_g_t", {0x010038BE}},
    };
    CHECK_FORMS("gs_4_0\ndcl_inputPrimitive triangle_adj\ndcl_outputTopology trianglestrip\n"
                "dcl_maxOutputVertexCount 9",
                geometry, "");
    CHECK_FORMS("hs_5_0\nhs_decls\ndcl_input_control_point_count 3\n"
                "dcl_output_control_point_count 3\ndcl_tessellator_domain domain_tri\n"
                "dcl_tessellator_partitioning partitioning_fractional_even\n"
                "dcl_tessellator_output_primitive output_triangle_ccw",
                hull, "hs_fork_phase");
    CHECK_FORMS("cs_5_0\ndcl_thread_group 8, 4, 2", compute, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_versions),           cmocka_unit_test(test_operands),
        cmocka_unit_test(test_immediates),         cmocka_unit_test(test_mnemonics),
        cmocka_unit_test(test_pixel_declarations), cmocka_unit_test(test_ranges),
        cmocka_unit_test(test_class_linkage),      cmocka_unit_test(test_other_stages),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
