/* The commands that translate, and what all commands share. */
#include "command/shell.h"

static void expect_library_output(sluice_translator *translator, const char *script,
                                  const char *profile, const char *text) {
    sluice_output out;
    assert_int_equal(sluice_translate(translator, profile, text, strlen(text), &out), SLUICE_OK);
    expect(script, 0, out.data, "");
}

static const char good[] = "ps_1_1\ntex t0\nmul r0, t0, v0\n";
static const char vertex[] = "vs_2_0\ndcl_position v0\nmov oPos, v0\n";

static void output_is_the_library_s(void **state) {
    expect_library_output(*state, "sluice translate good.asm", "glsl", good);
    expect_library_output(*state, "sluice translate - -p essl300 < good.asm", "essl300", good);
    expect_library_output(*state, "sluice assemble good.asm | sluice translate -p d3d -", "d3d",
                          good);
    expect_library_output(*state, "sluice translate -o out good.asm && cat out", "glsl", good);

    sluice_output json;
    sluice_get_reflection_json(*state, &json);
    expect("sluice reflect good.asm", 0, json.data, "");
}

static void flags_set_options_and_state(void **state) {
    sluice_state settings = {
        .flags = SLUICE_STATE_FLAT | SLUICE_STATE_FOG_FROM_W | SLUICE_STATE_POINTS,
        .alpha_test = SLUICE_COMPARE_GREATER_EQUAL,
        .fog = SLUICE_FOG_EXP2,
        .clip_planes = 0x21,
        .attributes = {SLUICE_ATTRIBUTE_UINT | SLUICE_ATTRIBUTE_BGRA},
        .samplers = {{SLUICE_TEXTURE_CUBE,
                      SLUICE_SAMPLER_PROJECTED | SLUICE_SAMPLER_LOD_BIAS,
                      {SLUICE_CHANNEL_B, SLUICE_CHANNEL_ZERO, SLUICE_CHANNEL_R, SLUICE_CHANNEL_ONE},
                      0,
                      0}}};
    sluice_set_state(*state, &settings);
    sluice_set_options(
        *state, &(sluice_options){.flags = SLUICE_OPTION_UNIFORM_BLOCKS | SLUICE_OPTION_FAST_FLOATS,
                                  .y_flip = SLUICE_Y_FLIP_ALWAYS,
                                  .disabled_guards = SLUICE_GUARD_ZERO,
                                  .entry_point = "go"});
#define FLAGS                                                                                    \
    "sluice translate -p essl300 --flat --fog-from-w --points --alpha-test greater-equal "       \
    "--fog exp2 --clip-planes 0,5 --attribute 0:uint,bgra --uniform-blocks --fast-floats "       \
    "--sampler 0:cube,projected,lod-bias,swizzle=b0r1 --y-flip always --unguarded zero --entry " \
    "go "
    expect_library_output(*state, FLAGS "good.asm", "essl300", good);
    sluice_link(&settings, sluice_get_reflection(*state));
    sluice_set_state(*state, &settings);
    expect_library_output(*state, FLAGS "--link good.asm vertex.asm", "essl300", vertex);
}

static void flags_set_overrides_and_captures(void **state) {
    static const char text[] = "vs_4_0\ndcl_constantbuffer cb2[1], immediateIndexed\n"
                               "dcl_output o0.xyzw\nmov o0.xyzw, cb2[0].xyzw\nret\n";
    sluice_set_state(
        *state, &(sluice_state){.overrides = {{.key = {SLUICE_BINDING_CONSTANTS, 0, 2},
                                               .remap = 1,
                                               .set = 3,
                                               .binding = 9}},
                                .captures = {{.mask = 3, .buffer = 1, .offset = 4, .stride = 32}}});
    sluice_set_options(*state, &(sluice_options){.extensions_present = SLUICE_EXTENSION_CAPTURES});
    sluice_output out;
    assert_int_equal(sluice_translate(*state, "spirv", text, strlen(text), &out), SLUICE_OK);
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)out.data, out.size);
    g_autofree char *script =
        g_strdup_printf("printf '%s' | sluice translate -p spirv --with captures - "
                        "--override 0:kind=constants,index=2,remap=1,set=3,binding=9 "
                        "--capture 0:mask=3,buffer=1,offset=4,stride=32 | sha256sum | head -c 64",
                        text);
    expect(script, 0, digest, "");
}

static void check_keeps_the_order_of_many_files(void **) {
#define MANY "for n in $(seq 300); do echo > $n; done; seq 300 > order; "
#define IN_ORDER "sluice check $(cat order) 2>&1 | head -n -1 | cut -d: -f1 | cmp - order"
    expect(MANY "rm 1 130 300; " IN_ORDER, 0, "", "");
    expect(MANY "ulimit -n 24; " IN_ORDER
                " && ! sluice check $(cat order) 2>&1 | grep 'open files'",
           0, "", "");
    /* The writer of `b` starts only once `a` has been read. */
    expect("mkfifo a b; { cat good.asm; yes '// more' | head -20000; } > long; "
           "{ cat long > a; cat bad.bin > b; } & timeout 60 \"$0\" check good.asm a b",
           1, "", "b: byte 4: unknown opcode 49\nsluice: 2 accepted, 1 refused, 0 failed\n");
}

static void a_terminal_gets_only_text(void **) {
    expect("on_terminal 'translate -p d3d good.asm' | head -1 | tr -d ' '", 0, "ps_1_1\n", "");
    expect("on_terminal 'translate -p spirv good.asm'", 0,
           "standard output: a terminal takes only plain text; use -o or a pipe\n", "");
    /* A C1 control, a change of direction, an overlong slash, and then a letter. */
    expect("sluice check \"$(printf '\\302\\233\\342\\200\\256\\300\\257\\303\\251')\"", 2, "",
           "\\xc2\\x9b\\xe2\\x80\\xae\\xc0\\xaf\xc3\xa9: No such file or directory\n");
}

static void a_refusal_is_one_line(void **) {
    expect("sluice translate bad.bin", 1, "", "bad.bin: byte 4: unknown opcode 49\n");
    expect("sluice reflect - < /dev/null", 1, "", "-: byte 0: the input is empty\n");
    expect("printf 'vs_2_0\\n  endif' > a; sluice check a", 1, "",
           "a:2:3: unbalanced flow control: endif has no matching if\n");
    expect("sluice check bad.bin good.asm bad.bin", 1, "",
           "bad.bin: byte 4: unknown opcode 49\nbad.bin: byte 4: unknown opcode 49\n"
           "sluice: 1 accepted, 2 refused, 0 failed\n");
    expect("sluice check --limit instructions=1 good.asm", 1, "",
           "good.asm:3:1: the shader passes the limit instructions (1)\n");
    expect("n=$(printf 'a\\n\\033b'); mv bad.bin \"$n\"; sluice check \"$n\"", 1, "",
           "a\\x0a\\x1bb: byte 4: unknown opcode 49\n");
}

static void the_output_file_changes_only_on_success(void **) {
    expect("sluice translate -o out bad.bin 2> /dev/null; ls -A", 0,
           "bad.bin\ngood.asm\nvertex.asm\n", "");
    expect("echo old > out; sluice translate -o out bad.bin 2> /dev/null; cat out", 0, "old\n", "");
    expect("echo old > real; chmod 600 real; ln -s real out; sluice translate -o out good.asm; "
           "head -1 real; stat -c %a real; readlink out",
           0, "#version 120\n600\nreal\n", "");
}

static void usage_and_io_errors_exit_2(void **) {
    static const char *const scripts[] = {"sluice",
                                          "sluice convert good.asm",
                                          "sluice translate",
                                          "sluice translate good.asm good.asm",
                                          "sluice translate -p glsl121 good.asm",
                                          "sluice translate --fog thick good.asm",
                                          "sluice translate --sampler 20:cube good.asm",
                                          "sluice translate --entry 'a b' good.asm",
                                          "sluice translate -z good.asm",
                                          "sluice translate --seed 1 good.asm",
                                          "sluice translate --override 0:kind=thing good.asm",
                                          "sluice translate --override 32:remap=1 good.asm",
                                          "sluice translate --capture 0:mask=256 good.asm",
                                          "sluice translate --hull good.asm vertex.asm",
                                          "sluice profiles --flat",
                                          "sluice translate good.asm -o",
                                          "sluice check -o out good.asm",
                                          "sluice translate missing",
                                          "sluice translate .",
                                          "sluice check bad.bin missing",
                                          "sluice translate -o no/folder good.asm",
                                          "sluice translate good.asm > /dev/full",
                                          "sluice translate --link vertex.asm vertex.asm"};
    expect_failures(scripts, G_N_ELEMENTS(scripts));
}

static void help_version_and_profiles(void **) {
    assert_contains(run("sluice --help").out, "sluice translate");
    assert_contains(run("sluice --version").out, sluice_version());
    g_autoptr(GString) names = g_string_new(nullptr);
    for (size_t i = 0; sluice_get_profile(i); i++)
        g_string_append_printf(names, "%s\n", sluice_get_profile(i)->name);
    expect("for p in $(sluice profiles | cut -d' ' -f1); do "
           "sluice check -p $p vertex.asm && echo $p; done",
           0, names->str, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(output_is_the_library_s),
        WITH_TRANSLATOR(flags_set_options_and_state),
        WITH_TRANSLATOR(flags_set_overrides_and_captures),
        cmocka_unit_test(check_keeps_the_order_of_many_files),
        cmocka_unit_test(a_terminal_gets_only_text),
        cmocka_unit_test(a_refusal_is_one_line),
        cmocka_unit_test(the_output_file_changes_only_on_success),
        cmocka_unit_test(usage_and_io_errors_exit_2),
        cmocka_unit_test(help_version_and_profiles),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
