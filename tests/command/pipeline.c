/* sluice pipeline. */
#include "command/shell.h"

static const char vertex_text[] = "vs_4_0\n"
                                  "dcl_constantbuffer cb1[2], dynamicIndexed\n"
                                  "dcl_input v0.x\n"
                                  "dcl_output_siv o0.xyzw, position\n"
                                  "mov o0.xyzw, cb1[v0.x + 0].xyzw\n"
                                  "ret\n";
static const char pixel_text[] = "ps_4_0\n"
                                 "dcl_constantbuffer cb1[2], dynamicIndexed\n"
                                 "dcl_input_ps constant v1.x\n"
                                 "dcl_output o0.xyzw\n"
                                 "mov o0.xyzw, cb1[v1.x + 0].xyzw\n"
                                 "ret\n";

static void append_digest(GString *lines, sluice_output output, const char *name,
                          const char *extension) {
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)output.data, output.size);
    g_string_append_printf(lines, "%s  %s.%s\n", digest, name, extension);
}

/* The command must write what the library gives with these sizes of cb1, and nothing else. */
static void expect_library_output(sluice_translator *translator, const char *profile,
                                  const char *extension, const char *flags, uint32_t vertex_size,
                                  uint32_t pixel_size) {
    const sluice_pipeline_input inputs[] = {
        {vertex_text, strlen(vertex_text), .constant_buffer_sizes = {[1] = vertex_size}},
        {pixel_text, strlen(pixel_text), .constant_buffer_sizes = {[1] = pixel_size}}};
    sluice_pipeline pipeline;
    assert_int_equal(sluice_translate_pipeline(translator, profile, inputs, 2, &pipeline),
                     SLUICE_OK);
    g_autoptr(GString) expected = g_string_new(nullptr);
    for (uint32_t stage = 0; stage <= SLUICE_STAGE_PIXEL; stage++) {
        const char *name = stage == SLUICE_STAGE_VERTEX ? "a.vs" : "b.ps";
        sluice_output json;
        assert_int_equal(sluice_get_stage_reflection_json(translator, stage, &json), SLUICE_OK);
        append_digest(expected, json, name, "json");
        append_digest(expected, pipeline.stages[stage].code, name, extension);
    }
    g_autofree char *script = g_strdup_printf(
        "printf '%s' > a.vs; printf '%s' > b.ps; sluice pipeline -p %s %s -o out b.ps a.vs && "
        "sluice pipeline -p %s %s -o again a.vs b.ps && diff -r out again && cd out && "
        "sha256sum $(ls -A)",
        vertex_text, pixel_text, profile, flags, profile, flags);
    expect(script, 0, expected->str, "");
}

static void output_is_the_library_s_in_any_order(void **translator) {
    expect_library_output(*translator, "wgsl", "wgsl", "", 0, 0);
    expect_library_output(*translator, "spirv", "spv", "", 0, 0);
    sluice_set_options(*translator, &(sluice_options){.y_flip = SLUICE_Y_FLIP_ALWAYS});
    sluice_set_state(*translator, &(sluice_state){.alpha_test = SLUICE_COMPARE_GREATER});
    expect_library_output(*translator, "wgsl", "wgsl", "--y-flip always --alpha-test greater", 0,
                          0);
}

static void buffer_sizes_apply_to_one_stage_or_all(void **translator) {
    expect_library_output(*translator, "wgsl", "wgsl", "--constant-buffer-size 0=16,1=4096", 4096,
                          4096);
    expect_library_output(*translator, "wgsl", "wgsl",
                          "--constant-buffer-size pixel:1=256 --constant-buffer-size 1=1024", 1024,
                          256);
    expect_library_output(*translator, "wgsl", "wgsl", "--constant-buffer-size vertex:1=512", 512,
                          0);
}

static void equal_base_names_get_their_stage(void **) {
    expect("mkdir v p; mv vertex.asm v/main; mv good.asm p/main; "
           "sluice pipeline -p wgsl --json -o out p/main v/main | "
           "jq -r '.files[] | [.file, .stage, .output, .reflection_output] | join(\" \")'; "
           "jq -r .model out/main.pixel.json out/main.vertex.json; ls -A out | wc -l",
           0,
           "p/main pixel out/main.pixel.wgsl out/main.pixel.json\n"
           "v/main vertex out/main.vertex.wgsl out/main.vertex.json\nps_1_1\nvs_2_0\n4\n",
           "");
}

static void inputs_can_be_pipes_and_gzip(void **) {
    expect("mkfifo v; cat vertex.asm > v & gzip < good.asm | sluice pipeline -o out v -; ls out", 0,
           "-.glsl\n-.json\nv.glsl\nv.json\n", "");
}

/* The script also checks that there is no output. */
static void expect_failure(const char *script, int status, const char *errors) {
    g_autofree char *complete =
        g_strconcat(script, "; status=$?; find out -type f 2> log; exit $status", nullptr);
    expect(complete, status, "", errors);
}

static void a_failure_names_its_file_and_writes_nothing(void **) {
    expect_failure("sluice pipeline -o out vertex.asm bad.bin", 1,
                   "bad.bin: byte 4: unknown opcode 49\n");
    expect_failure("sluice assemble -o second good.asm; "
                   "sluice pipeline -o out good.asm second vertex.asm",
                   1, "second: byte 0: the pipeline already has a pixel shader\n");
    expect_failure("sluice pipeline -o out vertex.asm missing", 2,
                   "missing: No such file or directory\n");
    expect_failure("sluice pipeline -o out vertex.asm .", 2, ".: Is a directory\n");
    expect_failure("mkdir out; ln -s ../bad.bin out/good.asm.json; "
                   "sluice pipeline -o out vertex.asm good.asm",
                   2,
                   "out/good.asm.json: a symbolic link in the output directory is not followed; "
                   "remove it\n");
    expect("mv good.asm vertex.asm.json; sluice pipeline -o . vertex.asm vertex.asm.json; ls -A", 0,
           "bad.bin\nvertex.asm\nvertex.asm.json\n",
           "./vertex.asm.json: the output would overwrite an input\n");
    expect("sluice pipeline --json -o out vertex.asm bad.bin 2> log | "
           "jq -c '[.files[].status, .skipped[].file, .accepted, .refused]'",
           0, "[\"opcode\",\"vertex.asm\",0,1]\n", "");
}

static void the_stages_are_read_in_a_worker(void **) {
    struct run result = run("echo //crash reflect > crash; "
                            "hostile pipeline -o out vertex.asm crash; echo $?; test ! -e out");
    assert_string_equal(result.out, "3\n");
    assert_int_equal(result.status, 0);
    assert_contains(result.errors, "please report this");
}

static void misuse_exits_2(void **) {
#define PIPELINE "sluice pipeline -o out vertex.asm good.asm "
    static const char *const scripts[] = {"sluice pipeline vertex.asm good.asm",
                                          "sluice pipeline -o out",
                                          "sluice pipeline -o bad.bin vertex.asm good.asm",
                                          "sluice translate --constant-buffer-size 0=16 good.asm",
                                          PIPELINE "-p glsl121",
                                          PIPELINE "--link good.asm",
                                          PIPELINE "--constant-buffer-size 16=16",
                                          PIPELINE "--constant-buffer-size 0=0",
                                          PIPELINE "--constant-buffer-size 0",
                                          PIPELINE "--constant-buffer-size pixel:",
                                          PIPELINE "--constant-buffer-size mesh:0=16"};
    expect_failures(scripts, G_N_ELEMENTS(scripts));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(output_is_the_library_s_in_any_order),
        WITH_TRANSLATOR(buffer_sizes_apply_to_one_stage_or_all),
        cmocka_unit_test(equal_base_names_get_their_stage),
        cmocka_unit_test(inputs_can_be_pipes_and_gzip),
        cmocka_unit_test(a_failure_names_its_file_and_writes_nothing),
        cmocka_unit_test(the_stages_are_read_in_a_worker),
        cmocka_unit_test(misuse_exits_2),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
