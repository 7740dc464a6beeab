/* Effects, and many files at once. */
#include "command/shell.h"

static void an_effect_becomes_a_folder(void **) {
    expect(SAMPLE "sluice translate -p essl300 -o a/b fx && ls a/b", 0,
           "shader1.frag\ntechnique0-pass0.frag\ntechnique0-pass0.vert\n",
           "fx: warning: " PRESHADER_WARNING "\n");
    expect(SAMPLE "sluice translate -p essl300 -o out fx 2> log; grep -c '^out ' out/*.vert; "
                  "gzip < fx | sluice translate -p essl300 -o again - 2> log && diff -r -x "
                  ".sluice-effect out again",
           0, "1\n", "");
    expect(SAMPLE
           "sluice reflect fx | jq -c '[.parameters[1].name, .techniques[0].passes[1].name]'",
           0, "[\"Tint\",\"Fixed\"]\n", "");
    expect(SAMPLE "sluice regress record -p wgsl,reflect -o pack fx > log && "
                  "zcat pack | jq -r '.results[]?.verdict' && sluice regress run pack",
           0, "ok\nok\npack: 1 same, 0 changed, 0 crashed or hung\n", "");
}

static void one_pass_goes_to_standard_output(void **) {
    expect(SAMPLE "sluice disassemble --pass Main:Draw fx | grep -o '.s_2_0\\|^//.*'", 0,
           "// ---- vertex shader ----\nvs_2_0\n// ---- pixel shader ----\nps_2_0\n", "");
    expect(
        SAMPLE
        "sluice disassemble --pass 0 --stage pixel --set Mode=1 fx | grep '^    [a-z]' | tr -d ' '",
        0, "ps_2_0\nmovoC0,c2\n", "");
    static const char *const scripts[] = {SAMPLE "sluice translate fx",
                                          SAMPLE "sluice translate --pass Other fx",
                                          SAMPLE "sluice translate --pass 0:1 fx",
                                          SAMPLE "sluice translate --pass 0 --set Mode=2 fx",
                                          SAMPLE "sluice translate --pass 0 --set Mood=1 fx",
                                          SAMPLE "sluice translate --pass 0 --set Mode=x fx",
                                          SAMPLE "sluice translate --pass 0 --stage hull fx",
                                          SAMPLE "sluice translate --pass 0 -p spirv fx"};
    expect_failures(scripts, G_N_ELEMENTS(scripts));
}

static void test_effect_listing(void **) {
    expect(SAMPLE "sluice disassemble fx | grep -c '^ *.s_2_0'", 0, "3\n", "");
    expect(SAMPLE "sluice disassemble -o fx.asm fx && sluice assemble -o again fx.asm && "
                  "cmp fx again && sluice translate --pass 0 fx > expected 2> /dev/null && "
                  "sluice translate --pass 0 fx.asm 2> /dev/null | cmp - expected",
           0, "", "");
    expect(SAMPLE "sluice assemble fx", 1, "",
           "fx: byte 0: the input is an effect, not a shader\n");
    expect("printf '.effect {\\n 1\\n}' | sluice assemble -", 1, "",
           "-:2:2: the data of .effect must start with 0xfeff0901\n");
}

static void a_bad_shader_refuses_its_effect(void **) {
    struct run result = run(SAMPLE "sluice translate --limit instructions=5 -o out fx; ls");
    assert_string_equal(result.out, "bad.bin\nfx\ngood.asm\nvertex.asm\n");
    assert_contains(result.errors, ": in shader 2: the shader passes the limit instructions (5)\n");
    expect(SAMPLE "head -c 20 fx | sluice check -", 1, "",
           "-: byte 4: truncated: it ends before its parameters\n");
}

#define TREE SAMPLE "mkdir -p in/deep; mv good.asm bad.bin in; mv fx in/deep; "

static void a_bad_file_does_not_stop_the_rest(void **) {
    expect(TREE "sluice translate -p wgsl -o in/out in vertex.asm; echo $?; cd in/out; "
                "find . -type f | sort | grep -v 'technique\\|/[.]'",
           0, "1\n./deep/fx.wgsl/shader1.frag\n./good.asm.wgsl\n./vertex.asm.wgsl\n",
           "in/bad.bin: byte 4: unknown opcode 49\nin/deep/fx: warning: " PRESHADER_WARNING
           "\nsluice: 3 accepted, 1 refused, 0 failed\n");
    expect(TREE "sluice translate -o in/out in 2> first; sluice translate -o in/out in 2> second; "
                "cmp first second && sluice translate in/good.asm | cmp - in/out/good.asm.glsl",
           0, "", "");
    expect(TREE
           "sluice check --json in '\"' 2> /dev/null | "
           "jq -c '[.files[] | .status], .files[0].offset, .files[3].file, .accepted, .failed'",
           0, "[\"opcode\",\"ok\",\"ok\",\"io\"]\n4\n\"\\\"\"\n2\n1\n", "");
    expect("sluice reflect good.asm vertex.asm | jq -r '.files[].reflection.model'", 0,
           "ps_1_1\nvs_2_0\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_effect_becomes_a_folder),
        cmocka_unit_test(one_pass_goes_to_standard_output),
        cmocka_unit_test(test_effect_listing),
        cmocka_unit_test(a_bad_shader_refuses_its_effect),
        cmocka_unit_test(a_bad_file_does_not_stop_the_rest),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
