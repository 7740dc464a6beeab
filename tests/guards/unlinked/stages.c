/* Unlinked geometry and hull shaders. */
#include "guards/unlinked/draw.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

static const char vertex_shader[] =
    "vs_5_0\ndcl_input v0\ndcl_output_siv o0, position\nmov o0, v0\nret";

/* Each of two instances emits `vertex_count` vertices that zigzag across its half of the target,
 * with a cut after the fifth. The colour is the number of the vertex and of the instance. */
static char *make_zigzag_shader(const char *topology, unsigned vertex_count) {
    return g_strdup_printf("gs_5_0\ndcl_inputprimitive triangle\ndcl_gsinstances 2\n"
                           "dcl_input vGSInstanceID\ndcl_outputtopology %s\ndcl_maxout %u\n"
                           "dcl_output_siv o0, position\ndcl_output o1\ndcl_temps 2\n"
                           "loop\n"
                           "  uge r0.w, r0.x, l(30)\n"
                           "  breakc_nz r0.w\n"
                           "  and r0.y, r0.x, l(1)\n"
                           "  mov r0.z, vGSInstanceID.x\n"
                           "  utof r1, r0\n"
                           "  mad o0.x, r1.x, l(0.125), l(-0.9375)\n"
                           "  dp2 r1.w, r1.yzyy, l(0.75, 1.0, 0, 0)\n"
                           "  add o0.y, r1.w, l(-0.9375)\n"
                           "  mov o0.zw, l(0, 0, 0.5, 1.0)\n"
                           "  mov o1, r1.xzxz\n"
                           "  emit\n"
                           "  iadd r0.x, r0.x, l(1)\n"
                           "  ieq r0.w, r0.x, l(5)\n"
                           "  if_nz r0.w\n"
                           "    cut\n"
                           "  endif\n"
                           "endloop\nret",
                           topology, vertex_count);
}

static unsigned count_drawn_pixels(const struct rendering *rendering) {
    unsigned count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(rendering->pixels); i++)
        count += rendering->pixels[i][0] >= 0;
    return count;
}

static void assert_rendered(const struct rendering *rendering) {
    if (rendering->outcome.verdict != VERDICT_PASSED)
        fail_msg("%s", rendering->outcome.reason);
}

/* A shader with many vertices draws the same image, whether or not it has to be sliced. */
void test_geometry_slices(void **state) {
    static const char *const topologies[] = {"pointlist", "linestrip", "trianglestrip"};
    static const char pixel_shader[] =
        "ps_5_0\ndcl_input_ps constant v1\ndcl_input_ps constant v9\n"
        "dcl_output o0\nadd o0, v1, v9\nret";
    struct driver *driver = driver_open(*state);
    for (size_t i = 0; i < G_N_ELEMENTS(topologies); i++) {
        for (unsigned vertex_count = 11; vertex_count <= 16; vertex_count += 5) {
            g_autofree char *geometry_shader = make_zigzag_shader(topologies[i], vertex_count);
            const char *const shaders[STAGE_COUNT] = {vertex_shader, pixel_shader, geometry_shader};
            struct rendering linked, unlinked;
            render_pipeline(driver, shaders, (struct host_choices){}, &linked);
            render_pipeline(driver, shaders, (struct host_choices){.unlinked = true}, &unlinked);
            assert_rendered(&linked);
            assert_rendered(&unlinked);
            assert_true(count_drawn_pixels(&linked) >= vertex_count);
            assert_memory_equal(linked.pixels, unlinked.pixels, sizeof linked.pixels);
        }
    }
    g_autofree char *too_large = make_zigzag_shader("trianglestrip", 100);
    struct rendering rendering;
    render_pipeline(driver, (const char *[STAGE_COUNT]){vertex_shader, pixel_shader, too_large},
                    (struct host_choices){.unlinked = true}, &rendering);
    assert_true(is_link_error(&rendering.outcome));

    static const char no_position[] =
        "gs_5_0\ndcl_inputprimitive triangle\ndcl_gsinstances 24\ndcl_outputtopology pointlist\n"
        "dcl_maxout 18\ndcl_output o1\ndcl_output o9\nmov o1, l(1.0)\nemit\nret";
    render_pipeline(driver, (const char *[STAGE_COUNT]){vertex_shader, pixel_shader, no_position},
                    (struct host_choices){.unlinked = true}, &rendering);
    assert_rendered(&rendering);
    assert_int_equal(count_drawn_pixels(&rendering), 0);
    driver_close(driver);
}

/* The domain shader reads a control point register and a patch constant that are not written. */
void test_tessellation_stages(void **state) {
#define FACTOR(index, name)                                                                 \
    "hs_fork_phase\ndcl_output_siv o" #index ".x, finalTri" name "TessFactor\nmov o" #index \
    ".x, l(1.0)\nret\n"
    static const char hull_shader[] =
        "hs_5_0\nhs_decls\ndcl_input_control_point_count 3\ndcl_output_control_point_count 3\n"
        "dcl_tessellator_domain domain_tri\ndcl_tessellator_partitioning partitioning_integer\n"
        "dcl_tessellator_output_primitive output_triangle_cw\n"
        "hs_control_point_phase\ndcl_output o2\nmov o2, l(5.0)\nret\n" FACTOR(0, "Ueq0Edge")
            FACTOR(1, "Veq0Edge") FACTOR(2, "Weq0Edge") FACTOR(3, "Inside");
    /* Those below the highest that is written, and those above it. */
    static const unsigned unwritten[][2] = {{1, 3}, {7, 3}, {1, 9}};
    static const float expected[4] = {5, 0, 0, 0};
    struct driver *driver = driver_open(*state);
    for (size_t i = 0; i < G_N_ELEMENTS(unwritten); i++) {
        g_autofree char *domain_shader = g_strdup_printf(
            "ds_5_0\ndcl_input_control_point_count 3\ndcl_tessellator_domain domain_tri\n"
            "dcl_input vDomain.xyz\ndcl_input vicp[3][2]\ndcl_input vicp[3][%u]\ndcl_input vpc%u\n"
            "dcl_output_siv o0, position\ndcl_output o1\n"
            "mad o0, vDomain.xyxx, l(4.0, 4.0, 0, 0), l(-1.0, -1.0, 0.5, 1.0)\n"
            "mov o1.x, vicp[0][2]\nmov o1.y, vicp[1][%u]\nmov o1.zw, vpc%u\nret",
            unwritten[i][0], unwritten[i][1], unwritten[i][0], unwritten[i][1]);
        const char *const shaders[STAGE_COUNT] = {
            [STAGE_VERTEX] = vertex_shader,
            [STAGE_PIXEL] = "ps_5_0\ndcl_input_ps constant v1\ndcl_output o0\nmov o0, v1\nret",
            [STAGE_HULL] = hull_shader,
            [STAGE_DOMAIN] = domain_shader};
        struct rendering rendering;
        render_pipeline(driver, shaders, (struct host_choices){.unlinked_hull = true}, &rendering);
        if (g_regex_match_simple("^(gl|es|hl)sl", *state, 0, 0) &&
            is_link_error(&rendering.outcome))
            continue;
        assert_rendered(&rendering);
        assert_memory_equal(rendering.pixels[IMAGE_SIDE], expected, sizeof expected);
    }
    driver_close(driver);
}
