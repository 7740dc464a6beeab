/* A compiler folds constants by its own rules. Each instruction must give the same result on
 * literals as on uniforms, whose results the value tests check. An argument selects a profile, and
 * a second one the instructions that contain it. */
#include "runner/driver.h"
#include "support/sampling.h"
#include "values/folding/operations.h"

#include <float.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

/* One draw computes a batch of results: four targets of four components. */
enum { TARGET_COUNT = 4, BATCH_SIZE = 4 * TARGET_COUNT, SOURCE_COUNT = 3 };

#define SIGNATURE_HEADER "// Name Index Mask Register SysValue Format Used\n// ---\n"
#define INTEGER_TARGET(index) "// SV_Target " #index " xyzw " #index " TARGET uint xyzw\n"

struct batch {
    uint32_t sources[SOURCE_COUNT][BATCH_SIZE];
};

enum operand_form { UNIFORMS, LITERALS, COPIED_LITERALS };

static const char *instruction_filter = "";

/* Each result has its own instruction, as some of Direct3D 9's are scalar. */
static void append_instruction(GString *shader, const struct operation *operation, unsigned index,
                               enum operand_form form) {
    static const char *const placeholders[SOURCE_COUNT] = {"$A", "$B", "$C"};
    g_autoptr(GString) instruction = g_string_new(operation->instruction);
    char lane = "xyzw"[index % 4];
    for (unsigned source = 0; source < SOURCE_COUNT; source++) {
        g_autofree char *constant = g_strdup_printf(operation->is_d3d9 ? "c%u.%c" : "cb0[%u].%c",
                                                    source * TARGET_COUNT + index / 4, lane);
        g_autofree char *temporary = g_strdup_printf("r%u.x", source);
        if (form == COPIED_LITERALS)
            g_string_append_printf(shader, "mov %s, %s\n", temporary, constant);
        g_string_replace(instruction, placeholders[source],
                         form == COPIED_LITERALS ? temporary : constant, 0);
    }
    g_autofree char *destination = g_strdup_printf("r%u.%c", SOURCE_COUNT + index / 4, lane);
    g_string_replace(instruction, "$D", destination, 0);
    g_string_append_printf(shader, "%s\n", instruction->str);
}

static char *make_pixel_shader(const struct operation *operation, enum operand_form form) {
    GString *shader = g_string_new(
        operation->is_d3d9
            ? "ps_3_0\n"
            : "// Output signature:\n" SIGNATURE_HEADER INTEGER_TARGET(0) INTEGER_TARGET(1)
                  INTEGER_TARGET(2)
                      INTEGER_TARGET(3) "ps_5_0\ndcl_globalFlags refactoringAllowed\n"
                                        "dcl_constantbuffer cb0[12], immediateIndexed\ndcl_output "
                                        "o0\ndcl_output o1\n"
                                        "dcl_output o2\ndcl_output o3\ndcl_temps 7\n");
    for (unsigned index = 0; index < BATCH_SIZE; index++)
        append_instruction(shader, operation, index, form);
    for (unsigned target = 0; target < TARGET_COUNT; target++)
        g_string_append_printf(shader, "mov %s%u, r%u\n", operation->is_d3d9 ? "oC" : "o", target,
                               SOURCE_COUNT + target);
    g_string_append(shader, operation->is_d3d9 ? "" : "ret\n");
    return g_string_free(shader, FALSE);
}

static void draw_batch(struct driver *driver, const struct operation *operation,
                       const struct batch *batch, enum operand_form form,
                       uint32_t results[BATCH_SIZE]) {
    static const float vertices[3][4] = {{-2, 2, 0, 1}, {6, 2, 0, 1}, {-2, -6, 0, 1}};
    static const struct vertex_element layout = {.format = "R32G32B32A32_FLOAT",
                                                 .usage = SLUICE_USAGE_TEXCOORD};
    const char *vertex_shader =
        operation->is_d3d9 ? "vs_3_0\ndcl_texcoord v0\ndcl_position o0\nmov o0, v0"
                           : "// Input signature:\n" SIGNATURE_HEADER
                             "// TEXCOORD 0 xyzw 0 NONE float xyzw\n"
                             "vs_5_0\ndcl_input v0\ndcl_output_siv o0, position\nmov o0, v0\nret";
    g_autofree char *pixel_shader = make_pixel_shader(operation, form);
    const struct blob constants = {batch->sources, sizeof batch->sources};
    struct resource targets[TARGET_COUNT];
    struct draw draw = {
        .stages = {[STAGE_VERTEX] = {.shader = {vertex_shader, strlen(vertex_shader)}},
                   [STAGE_PIXEL] = {.shader = {pixel_shader, strlen(pixel_shader)},
                                    .constants = {constants},
                                    .bindings = &(struct binding){.constants = constants},
                                    .binding_count = 1}},
        .count = 3,
        .streams = {{.data = {vertices, sizeof vertices}, sizeof vertices[0]}},
        .layout = &layout,
        .layout_count = 1};
    for (unsigned target = 0; target < TARGET_COUNT; target++) {
        targets[target] = (struct resource){.format = operation->is_d3d9 ? "R32G32B32A32_FLOAT"
                                                                         : "R32G32B32A32_UINT",
                                            .width = 1,
                                            .height = 1};
        draw.targets[target] = &targets[target];
    }
    struct outcome outcome;
    if (!driver_run(driver, &(struct host_choices){.literal_constants = form != UNIFORMS},
                    &(struct step){.draw = &draw}, 1, &outcome))
        fail_msg("%s: %s", operation->instruction, outcome.reason);
    for (size_t target = 0; target < TARGET_COUNT; target++) {
        struct image image;
        assert_true(driver_read(driver, &targets[target], 0, &image, &outcome));
        memcpy(&results[4 * target], image.texels, image.texel_size);
    }
}

static bool is_same_value(enum value_type type, uint32_t expected_bits, uint32_t actual_bits) {
    if (type == VALUE_INTEGER || expected_bits == actual_bits)
        return expected_bits == actual_bits;
    float expected, actual;
    memcpy(&expected, &expected_bits, sizeof expected);
    memcpy(&actual, &actual_bits, sizeof actual);
    if (!isfinite(expected) || !isfinite(actual))
        return isnan(expected) && isnan(actual);
    float tolerance = type == VALUE_APPROXIMATION ? 1e-4F * MAX(fabsf(expected), 0.01F) : 0;
    return fabsf(expected - actual) <= MAX(tolerance, FLT_MIN);
}

/* Together the batches have every pair of edge values in $A and $B. */
static struct batch make_batch(const struct operation *operation, size_t batch_index) {
    struct batch batch;
    for (size_t i = 0; i < BATCH_SIZE; i++) {
        size_t pair = batch_index * BATCH_SIZE + i;
        const size_t indices[SOURCE_COUNT] = {pair, pair + pair / EDGE_VALUE_COUNT,
                                              3 * pair + 7 * (pair / EDGE_VALUE_COUNT)};
        for (size_t source = 0; source < SOURCE_COUNT; source++)
            batch.sources[source][i] =
                get_edge_value(operation->source_type, indices[source] % EDGE_VALUE_COUNT);
    }
    return batch;
}

static unsigned count_differences(struct driver *driver, const struct operation *operation,
                                  const struct batch *batch, enum operand_form form) {
    uint32_t expected[BATCH_SIZE], actual[BATCH_SIZE];
    draw_batch(driver, operation, batch, UNIFORMS, expected);
    draw_batch(driver, operation, batch, form, actual);
    unsigned difference_count = 0;
    for (size_t i = 0; i < BATCH_SIZE; i++) {
        if (is_same_value(operation->result_type, expected[i], actual[i]))
            continue;
        print_error("%s%s%s on %08X, %08X, %08X: %08X on literals, and %08X on uniforms\n",
                    operation->is_d3d9 ? "ps_3_0 " : "", operation->instruction,
                    form == COPIED_LITERALS ? " (copied)" : "", batch->sources[0][i],
                    batch->sources[1][i], batch->sources[2][i], actual[i], expected[i]);
        difference_count++;
    }
    return difference_count;
}

static bool can_run(const char *profile, const struct operation *operation,
                    enum operand_form form) {
    /* WGSL has no precise results, and lavapipe folds the fraction of an infinity to 0. */
    if (g_str_equal(profile, "wgsl"))
        return !strstr(operation->instruction, "[precise]") &&
               !(form == COPIED_LITERALS && g_str_has_prefix(operation->instruction, "frc "));
    /* llvmpipe gives 0 for a constant 0 over any variable, and fxc keeps a copied -0 a variable. */
    return !(g_str_equal(profile, "hlsl") && form == COPIED_LITERALS &&
             g_str_has_prefix(operation->instruction, "div "));
}

static void test_literals_match_uniforms(void **state) {
    struct driver *driver = driver_open(*state);
    unsigned difference_count = 0;
    for (size_t index = 0; index < operation_count; index++) {
        const struct operation *operation = &operations[index];
        if (!strstr(operation->instruction, instruction_filter))
            continue;
        size_t pair_count = (size_t)EDGE_VALUE_COUNT *
                            (strstr(operation->instruction, "$B") ? EDGE_VALUE_COUNT : 1);
        size_t batch_count = (pair_count + BATCH_SIZE - 1) / BATCH_SIZE;
        for (size_t batch_index = 0; batch_index < batch_count; batch_index++) {
            struct batch batch = make_batch(operation, batch_index);
            for (enum operand_form form = LITERALS; form <= COPIED_LITERALS; form++) {
                if (can_run(*state, operation, form) &&
                    is_in_sample(index + 2 * batch_index + form, 2 * batch_count))
                    difference_count += count_differences(driver, operation, &batch, form);
            }
        }
    }
    driver_close(driver);
    assert_int_equal(difference_count, 0);
}

#define ON_PROFILE(profile) \
    {.name = (profile), .test_func = test_literals_match_uniforms, .initial_state = (profile)}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {ON_PROFILE("hlsl"), ON_PROFILE("glsl450"),
                                       ON_PROFILE("spirv"), ON_PROFILE("wgsl")};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    if (argc > 2)
        instruction_filter = argv[2];
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
