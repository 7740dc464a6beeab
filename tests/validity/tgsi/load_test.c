/* Loading in virglrenderer fails at each of its steps for a bad shader, and recovers. */
#include "validity/validator.h"

#include <string.h>

#include "support/capture.h"
#include "validity/tgsi/load.h"

#define BLOCK "PROPERTY CS_FIXED_BLOCK_HEIGHT 1\nPROPERTY CS_FIXED_BLOCK_DEPTH 1\n"

/* Declarations that give each stage a register to write, and one to read. */
static const struct {
    const char *head;
    const char *output;
    const char *input;
} stages[] = {
    {"VERT\nDCL IN[0]\nDCL OUT[0], POSITION\n", "OUT[0]", "IN[0]"},
    {"FRAG\nDCL IN[0], GENERIC[5], LINEAR\nDCL OUT[0], COLOR\n", "OUT[0]", "IN[0]"},
    {"GEOM\nPROPERTY GS_INPUT_PRIMITIVE LINES\nPROPERTY GS_OUTPUT_PRIMITIVE POINTS\n"
     "PROPERTY GS_MAX_OUTPUT_VERTICES 1\nDCL IN[][0], GENERIC[2]\nDCL OUT[0], POSITION\n",
     "OUT[0]", "IN[1][0]"},
    {"TESS_CTRL\nPROPERTY TCS_VERTICES_OUT 2\nDCL IN[][0], GENERIC[1]\nDCL OUT[0], PATCH[0]\n",
     "OUT[0]", "IN[1][0]"},
    {"TESS_EVAL\nPROPERTY TES_PRIM_MODE 4\nDCL IN[0], PATCH[1]\nDCL OUT[0], POSITION\n", "OUT[0]",
     "IN[0]"},
    {"COMP\nPROPERTY CS_FIXED_BLOCK_WIDTH 1\n" BLOCK "DCL TEMP[0..1]\n", "TEMP[0]", "TEMP[1]"},
};

static void expect(const char *text, const char *part_of_error) {
    g_autofree char *error = load_in_virgl(text);
    if (part_of_error ? !error || !strstr(error, part_of_error) : error != nullptr)
        fail_msg("%.600s\ngives: %s", text, error ? error : "no error");
}

static void expect_in_every_stage(const char *opcode, const char *part_of_error) {
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++) {
        g_autofree char *text = g_strdup_printf("%s%s %s, %s, %s\nEND\n", stages[i].head, opcode,
                                                stages[i].output, stages[i].input, stages[i].input);
        expect(text, part_of_error);
    }
}

static void test_text_that_does_not_parse(void **) {
    expect_in_every_stage("ADDITION", "failed to dispatch");
    expect_in_every_stage("ADD", nullptr);
}

/* virglrenderer makes a cross product of three lanes, and assigns it to four. */
static void test_glsl_that_does_not_compile(void **) {
    expect_in_every_stage("XPD", "too few components");
    expect_in_every_stage("MUL", nullptr);
}

static void test_glsl_that_does_not_link(void **) {
    expect("VERT\nDCL OUT[0], POSITION\nDCL CONST[0..65000]\nDCL IN[0]\nDCL ADDR[0]\n"
           "ARL ADDR[0].x, IN[0]\nMOV OUT[0], CONST[ADDR[0].x]\nEND\n",
           "Too many vertex shader");
}

static void test_the_end_of_a_long_text_counts(void **) {
    enum { LINES = 300 };
    g_autofree char *line = repeat_text("MOV OUT[0], IN[0]", " ", 1000, "\n");
    g_autofree char *good = repeat_text(stages[0].head, line, LINES, "END\n");
    g_autofree char *bad =
        repeat_text(stages[0].head, line, LINES, "XPD OUT[0], IN[0], IN[0]\nEND\n");
    expect(bad, "too few components");
    expect(good, nullptr);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_text_that_does_not_parse),
        cmocka_unit_test(test_glsl_that_does_not_compile),
        cmocka_unit_test(test_glsl_that_does_not_link),
        cmocka_unit_test(test_the_end_of_a_long_text_counts),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
