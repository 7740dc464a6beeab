#include "validity/wgsl/judges.h"

#include <glib-unix.h>
#include <jansson.h>
#include <string.h>
#include <sys/wait.h>

#include "validity/text.h"

int judges_open(void **state) {
    const char *const command[] = {"node", SLUICE_SOURCE_DIR "/tests/validity/wgsl/judge.js",
                                   nullptr};
    const int reply_descriptor = 3;
    struct judges *judges = *state = g_new0(struct judges, 1);
    int requests = -1;
    int replies[2] = {-1, -1};
    GError *error = nullptr;
    if (g_unix_open_pipe(replies, FD_CLOEXEC, &error))
        g_spawn_async_with_pipes_and_fds(
            nullptr, command, nullptr,
            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, nullptr,
            nullptr, -1, -1, -1, &replies[1], &reply_descriptor, 1, &judges->dawn, &requests,
            nullptr, nullptr, &error);
    g_assert_no_error(error);
    g_assert(requests >= 0);
    close(replies[1]);
    judges->requests = fdopen(requests, "w");
    judges->replies = fdopen(replies[0], "r");
    judges->wgpu = (struct webgpu_driver *)webgpu_driver_open("wgsl");
    return 0;
}

int judges_close(void **state) {
    struct judges *judges = *state;
    int status = -1;
    fclose(judges->requests);
    waitpid(judges->dawn, &status, 0);
    fclose(judges->replies);
    driver_close(&judges->wgpu->base);
    g_free(judges);
    return status;
}

struct judges *judges_with(void **state, sluice_options options) {
    struct judges *judges = *state;
    judges->validator =
        (struct validator){.profile = "wgsl", .host = &judges->wgpu->host, .options = options};
    judges->past_limits = 0;
    return judges;
}

/* Takes the request. */
static char *ask_dawn(struct judges *judges, json_t *request) {
    assert_int_equal(json_dumpf(request, judges->requests, JSON_COMPACT), 0);
    json_decref(request);
    fputc('\n', judges->requests);
    fflush(judges->requests);
    json_t *reply = json_loadf(judges->replies, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, nullptr);
    if (!json_is_string(reply))
        g_error("Dawn has stopped");
    char *error = json_string_length(reply) ? g_strdup(json_string_value(reply)) : nullptr;
    json_decref(reply);
    return error;
}

char *tint_complaint(struct judges *judges, const char *code) {
    return ask_dawn(judges, json_pack("{s[s]}", "codes", code));
}

char *naga_complaint(struct judges *judges, const char *code) {
    struct outcome outcome = {};
    bool compiled = webgpu_module(judges->wgpu, code, &outcome);
    webgpu_release_scratch(judges->wgpu);
    return compiled ? nullptr : g_strdup(outcome.reason);
}

/* Whether the code relies on the host's claim to a feature that wgpu-native does not offer. */
static bool is_beyond_wgpu(const struct judges *judges, const char *code) {
    uint64_t claimed = judges->validator.options.extensions_present;
    return (claimed & SLUICE_EXTENSION_CLIP_DISTANCE && strstr(code, "enable clip_distances")) ||
           (claimed & SLUICE_EXTENSION_PRIMITIVE_ID && strstr(code, "enable primitive_index"));
}

/* WGSL allows built-in outputs beside the two colours of dual-source blending, and naga 27 does
 * not: struct { @builtin(frag_depth) d: f32, @location(0) @blend_src(0) a: vec4f, ... }. */
static bool is_naga_bug(const char *complaint, const char *code) {
    return complaint && strstr(complaint, "If `blend_src` is used") &&
           strstr(code, "@blend_src(0)") && strstr(code, "@blend_src(1)") &&
           !text_has(code, "@location\\([1-7]\\) out_") &&
           text_has(code, "@builtin\\((frag_depth|sample_mask)\\)");
}

/* Frees the complaint. */
static void count_complaint(struct judges *judges, const char *name, const char *judge,
                            char *complaint, const char *code) {
    if (complaint)
        validator_fault(&judges->validator, name, "%s: %s\n%s", judge, complaint,
                        setting("SLUICE_SHOW_CODE", 0) ? code : "");
    g_free(complaint);
}

const sluice_diagnostic *judge_shader(struct judges *judges, const struct shader_file *file) {
    unsigned stage = stage_of(file);
    const sluice_diagnostic *result = validator_translate(&judges->validator, file, stage);
    if (result->code != SLUICE_OK)
        return result;
    const char *code = validator_result(&judges->validator, stage)->code.data;
    count_complaint(judges, file->name, "Tint", tint_complaint(judges, code), code);
    g_autofree char *complaint =
        is_beyond_wgpu(judges, code) ? nullptr : naga_complaint(judges, code);
    if (!is_naga_bug(complaint, code))
        count_complaint(judges, file->name, "naga", g_steal_pointer(&complaint), code);
    return result;
}

/* An empty shader. Linking gives a vertex shader whatever the pixel shader reads. */
static struct blob partner_of(const sluice_reflection *shader) {
    static const char *const texts[][2] = {
        [SLUICE_SOURCE_D3D9] = {"ps_2_0\n", "vs_2_0\n"},
        [SLUICE_SOURCE_DXBC] = {"ps_4_0\nret\n", "vs_4_0\nret\n"}};
    const char *text = texts[shader->source][shader->stage];
    return (struct blob){text, strlen(text)};
}

static char *dawn_pipeline_complaint(struct judges *judges) {
    json_t *codes = json_array();
    json_t *reflections = json_array();
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++) {
        const struct translated_shader *shader = validator_result(&judges->validator, stage);
        sluice_output json;
        if (!shader->reflection)
            continue;
        assert_int_equal(sluice_get_reflection_json(shader->translator, &json), SLUICE_OK);
        json_array_append_new(codes, json_string(shader->code.data));
        json_array_append_new(reflections,
                              json_loadb(json.data, json.size, JSON_ALLOW_NUL, nullptr));
    }
    return ask_dawn(judges, json_pack("{soso}", "codes", codes, "reflections", reflections));
}

/* Of no vertices, with nothing bound. A compute shader stands alone in it. */
static struct draw draw_around(const struct shader_file *file, const sluice_reflection *shader) {
    static const struct resource targets[] = {[SLUICE_COMPONENT_UINT] = {"R8G8B8A8_UINT"},
                                              [SLUICE_COMPONENT_SINT] = {"R8G8B8A8_SINT"},
                                              [SLUICE_COMPONENT_FLOAT] = {"R8G8B8A8_UNORM"}};
    struct draw draw = {};
    draw.stages[shader->stage].shader = (struct blob){file->bytes, file->size};
    if (shader->stage != STAGE_COMPUTE)
        draw.stages[!shader->stage].shader = partner_of(shader);
    for (unsigned slot = 0; shader->stage == STAGE_PIXEL && slot < CASE_TARGETS; slot++)
        draw.targets[slot] = &targets[webgpu_target_type(shader, slot)];
    return draw;
}

/* wgpu hands every pipeline to lavapipe, which takes minutes over the longest compute shaders. */
static bool is_too_large_for_wgpu(const struct judges *judges, const sluice_reflection *shader) {
    enum { LONGEST_COMPUTE_SHADER = 200 };
    uint64_t block_size = (uint64_t)shader->constants[SLUICE_SET_FLOAT].slot_count * REGISTER_SIZE;
    return block_size > judges->wgpu->limits.maxUniformBufferBindingSize ||
           (shader->stage == STAGE_COMPUTE && shader->instruction_count > LONGEST_COMPUTE_SHADER);
}

static char *wgpu_pipeline_complaint(struct judges *judges, const struct draw *draw) {
    const struct dispatch dispatch = {.stage = draw->stages[STAGE_COMPUTE]};
    const struct host_choices choices = {.options = judges->validator.options};
    const struct step step = dispatch.stage.shader.data ? (struct step){.dispatch = &dispatch}
                                                        : (struct step){.draw = draw};
    struct outcome outcome;
    bool ran = driver_run(&judges->wgpu->base, &choices, &step, 1, &outcome);
    return ran ? nullptr : g_strdup(outcome.reason);
}

static bool drop_if_about(char **complaint, const char *pattern) {
    bool matches = *complaint && text_has(*complaint, "%s", pattern);
    if (matches)
        g_free(g_steal_pointer(complaint));
    return matches;
}

void judge_pipeline(struct judges *judges, const struct shader_file *file) {
    struct validator *validator = &judges->validator;
    unsigned stage = stage_of(file);
    const struct translated_shader *shader = validator_result(validator, stage);
    assert_int_equal(validator_translate(validator, file, stage)->code, SLUICE_OK);
    const struct draw draw = draw_around(file, shader->reflection);
    struct outcome outcome = {};
    validator->host->choices = (struct host_choices){.options = validator->options};
    if (!host_translate(validator->host, &draw, &outcome)) {
        validator_fault(validator, file->name, "in a pipeline: %s", outcome.reason);
        return;
    }
    g_autofree char *code = g_strdup(shader->code.data);
    char *of_dawn = dawn_pipeline_complaint(judges);
    char *of_wgpu = nullptr;
    if (!is_beyond_wgpu(judges, code) && !is_too_large_for_wgpu(judges, shader->reflection))
        of_wgpu = wgpu_pipeline_complaint(judges, &draw);
    bool past_limits = drop_if_about(&of_dawn, "exceeds the maximum (allowed|per-stage limit)");
    past_limits |= drop_if_about(&of_wgpu, "Too many bindings of type");
    judges->past_limits += past_limits;
    count_complaint(judges, file->name, "Dawn", of_dawn, code);
    count_complaint(judges, file->name, "wgpu", of_wgpu, code);
}
