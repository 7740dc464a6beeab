/* Where output goes, what it may replace, and what a search of directories reports. */
#include "command/shell.h"

/* `script` must fail with `message`, and leave good.asm and fx unchanged. */
static void expect_inputs_intact(const char *script, const char *message) {
    g_autofree char *complete = g_strconcat(
        SAMPLE "cksum good.asm fx > sums; ", script,
        "; status=$?; cksum good.asm fx | cmp - sums && ls -A | grep '^.sluice'; exit $status",
        nullptr);
    expect(complete, 2, "", message);
}

static void no_output_overwrites_an_input(void **) {
    static const struct {
        const char *script, *path;
    } cases[] = {
        {"sluice translate -o good.asm good.asm", "good.asm"},
        {"sluice reflect -o good.asm good.asm", "good.asm"},
        {"sluice assemble -o good.asm good.asm", "good.asm"},
        {"mkdir d; sluice disassemble -o d/../good.asm good.asm", "d/../good.asm"},
        {"ln good.asm hard; sluice translate -o hard good.asm", "hard"},
        {"ln -s good.asm soft; sluice translate -o soft good.asm", "soft"},
        {"ln -s good.asm soft; sluice translate -o good.asm soft", "good.asm"},
        {"sluice translate -o good.asm - < good.asm", "good.asm"},
        {"sluice translate good.asm >> good.asm", "standard output"},
        {"sluice translate --link good.asm -o good.asm vertex.asm", "good.asm"},
        {"sluice translate --link - -o good.asm vertex.asm < good.asm", "good.asm"},
        {"sluice generate --seed 1 --model hs_5_0 -o hull; "
         "sluice reflect --hull hull -o hull good.asm",
         "hull"},
        {"sluice translate --pass 0 -o fx fx", "fx"},
        {"ln good.asm vertex.asm.glsl; sluice translate -o . vertex.asm good.asm",
         "./vertex.asm.glsl"},
        {"ln good.asm vertex.asm.glsl; sluice translate --link good.asm -o . vertex.asm",
         "./vertex.asm.glsl"},
        {"ln good.asm vertex.asm.glsl; sluice translate --link good.asm -o . vertex.asm fx",
         "./vertex.asm.glsl"},
        {"ln fx shader1.frag; sluice translate -p d3d -o . fx", "./shader1.frag"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *message =
            g_strdup_printf("%s: the output would overwrite an input\n", cases[i].path);
        expect_inputs_intact(cases[i].script, message);
    }
    expect_inputs_intact("sluice translate -o good.asm good.asm vertex.asm",
                         "good.asm: Not a directory\n");
    expect("sluice translate -o /dev/null - < /dev/null", 1, "", "-: byte 0: the input is empty\n");
}

static void two_inputs_never_share_an_output(void **) {
    expect("mkdir in; cp good.asm in; sluice translate -o out in good.asm", 2, "",
           "out/good.asm.glsl: two inputs would be written here\n");
    /* Both names escape to the same text. */
    expect("mkdir in; cp good.asm 'in/\\x01'; cp good.asm in/$(printf '\\1'); "
           "sluice reflect -o out in",
           2, "", "out/\\x01.json: two inputs would be written here\n");
}

static void the_extension_selects_the_profile(void **) {
    expect("for pair in wgsl:wgsl WGSL:wgsl spv:spirv hlsl:hlsl arb:arb1 tgsi:tgsi asm:d3d "
           "essl:essl300 bin:bytecode glsl:glsl frag:glsl; do "
           "sluice translate -o x.${pair%:*} good.asm; "
           "sluice translate -p ${pair#*:} good.asm | cmp - x.${pair%:*}; done",
           0, "", "");
    expect("sluice translate -p essl300 -o x.wgsl good.asm; head -1 x.wgsl", 0, "#version 300 es\n",
           "");
    expect("mkdir a.wgsl; sluice translate -o a.wgsl/wgsl good.asm; head -1 a.wgsl/wgsl", 0,
           "#version 120\n", "");
    expect("sluice generate --seed 3 -o a.bin; sluice generate --seed 3 --bytecode | cmp - a.bin",
           0, "", "");
    expect("sluice regress record -o p good.asm > log; sluice regress run -o r.json p; "
           "sluice regress run -o r.xml p; jq .same r.json; head -c 5 r.xml",
           0, "1\n<?xml", "");
}

static void one_input_is_written_into_a_directory(void **) {
    expect("mkdir in out; mv good.asm in; for command in translate reflect assemble disassemble; "
           "do sluice $command -o out in/good.asm; done; sluice generate --seed 7 -o out; ls out; "
           "sluice translate in/good.asm | cmp - out/good.asm.glsl",
           0, "7.asm\ngood.asm.asm\ngood.asm.bin\ngood.asm.glsl\ngood.asm.json\n", "");
    expect("sluice translate -p spirv -o new/deep/ good.asm; ls new/deep", 0, "good.asm.spv\n", "");
    expect("mkdir real; ln -s real out; sluice translate -o out good.asm; ls real", 0,
           "good.asm.glsl\n", "");
    expect(SAMPLE "sluice disassemble --pass 0 -o out/ fx; ls -A out", 0, "fx.asm\n", "");
    expect("sluice regress record -o p good.asm > log; sluice regress run -o out/ p; "
           "sluice regress extract -o out p good.asm; cmp good.asm out/good.asm; ls out; "
           "sluice regress extract -o out p good.asm",
           2, "good.asm\np.txt\n", "out/good.asm: File exists\n");
}

static void links_in_the_output_directory_are_not_followed(void **) {
    static const struct {
        const char *link, *target, *operands;
    } cases[] = {{"good.asm.glsl", "other/file", "good.asm"},
                 {"good.asm.glsl", "other/missing", "good.asm"},
                 {"good.asm.glsl", "other/file", "good.asm vertex.asm"},
                 {"deep", "other", "in"},
                 {"fx.glsl", "other", "fx good.asm"},
                 {"shader1.frag", "other/file", "fx"},
                 {".sluice-effect", "other/file", "fx"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *script = g_strdup_printf(
            SAMPLE "mkdir -p in/deep out other; cp good.asm in/deep; echo old > other/file; "
                   "ln -s ../%s out/%s; sluice translate -o out %s; echo $?; grep -r '' other; "
                   "ls -A out | grep 'technique\\|^.sluice-[0-9]'",
            cases[i].target, cases[i].link, cases[i].operands);
        g_autofree char *message = g_strdup_printf(
            "out/%s: a symbolic link in the output directory is not followed", cases[i].link);
        struct run result = run(script);
        assert_string_equal(result.out, "2\nother/file:old\n");
        assert_contains(result.errors, message);
    }
    expect("mkdir out; mkfifo out/good.asm.glsl; sluice translate -o out good.asm", 2, "",
           "out/good.asm.glsl: the output would overwrite something that is not a regular file\n");
}

/* Translates the sample effect, and makes `empty`, an effect without shaders. */
#define AFTER_SAMPLE                                                         \
    SAMPLE "cp " SLUICE_SOURCE_DIR "/corpus/binary/fx-transform.fxb empty; " \
           "sluice translate -o out fx 2> log; "

static void an_effect_deletes_only_the_programs_of_an_earlier_one(void **) {
    expect(AFTER_SAMPLE "touch out/notes.txt out/water.frag; sluice translate -o out empty; ls out",
           0, "notes.txt\nwater.frag\n", "");
    expect(AFTER_SAMPLE "echo edit >> out/shader1.frag; touch out/technique7-pass0.vert; "
                        "sluice translate -o out empty 2>&1 | cut -d: -f1,2 | sort; ls out",
           0,
           "out/shader1.frag: warning\nout/technique7-pass0.vert: warning\n"
           "shader1.frag\ntechnique7-pass0.vert\n",
           "");
    expect(AFTER_SAMPLE "cp good.asm out; sha256sum good.asm >> out/.sluice-effect; "
                        "sluice translate -o out empty; ls out",
           0, "good.asm\n", "");
    expect(AFTER_SAMPLE "sluice translate -o b fx good.asm 2> log; mv empty fx; "
                        "sluice translate -o b fx good.asm 2> log; ls b/fx.glsl",
           0, "", "");
    expect(AFTER_SAMPLE "sluice translate --stage vertex -o out fx 2> log; ls out | wc -l; "
                        "sluice translate --stage vertex -o out empty; ls out | wc -l",
           0, "3\n0\n", "");
    expect(AFTER_SAMPLE "sluice translate -p bytecode -o out fx; sluice check out", 0, "",
           "sluice: 3 accepted, 0 refused, 0 failed\n");
}

/* Root can read any directory, unless it gives up these capabilities. */
#define UNREADABLE_TREE                                                                 \
    "mkdir -p in/a in/b in/c/d; cp good.asm in/a; cp good.asm in/c/d; mkfifo in/pipe; " \
    "chmod 0 in/b; trap 'chmod 700 in/b; rm -r \"$PWD\"' EXIT; [ $(id -u) != 0 ] || "   \
    "sluice() { setpriv --bounding-set -dac_override,-dac_read_search \"$0\" \"$@\"; }; "

static void an_unreadable_directory_does_not_end_the_search(void **) {
    expect(UNREADABLE_TREE "sluice check in", 2, "",
           "in/pipe: not a regular file, so it is left out\nin/b: Permission denied\n"
           "sluice: 2 accepted, 0 refused, 1 failed\n");
    expect(UNREADABLE_TREE "sluice translate --json -o out in 2> log | "
                           "jq -r '(.files[], .skipped[] | .file + \" \" + .status), .failed'",
           0, "in/a/good.asm ok\nin/c/d/good.asm ok\nin/b io\nin/pipe skipped\n1\n", "");
    expect(UNREADABLE_TREE "sluice regress record -o p in 2> log; echo $?; test ! -e p", 0, "2\n",
           "");
}

static void finding_no_files_is_an_error(void **) {
    static const char *const scripts[] = {
        "mkdir -p in/deep; sluice check in", "mkdir in; sluice translate -o out in",
        "mkdir in; sluice assemble -o out in", "mkdir in; sluice regress record -o p in"};
    expect_failures(scripts, G_N_ELEMENTS(scripts));
    expect("sluice regress record -o p good.asm > log; sluice regress remove p good.asm; sluice "
           "regress run p",
           2, "", "p: no case was recorded\n");
    expect("mkdir in; sluice reflect in > json; echo $?; jq -c .files json", 0, "2\n[]\n",
           "sluice: no input files were found\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_output_overwrites_an_input),
        cmocka_unit_test(two_inputs_never_share_an_output),
        cmocka_unit_test(the_extension_selects_the_profile),
        cmocka_unit_test(one_input_is_written_into_a_directory),
        cmocka_unit_test(links_in_the_output_directory_are_not_followed),
        cmocka_unit_test(an_effect_deletes_only_the_programs_of_an_earlier_one),
        cmocka_unit_test(an_unreadable_directory_does_not_end_the_search),
        cmocka_unit_test(finding_no_files_is_an_error),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
