#include "wine/wine.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "wine/protocol.h"

const char *parse_command_line(int argc, char **argv, const GOptionEntry *entries) {
    g_autoptr(GOptionContext) context = g_option_context_new("WINDOWS_PROGRAM");
    g_autoptr(GError) error = nullptr;
    g_option_context_add_main_entries(context, entries, nullptr);
    if (!g_option_context_parse(context, &argc, &argv, &error) || argc != 2) {
        g_printerr("%s\n", error ? error->message : "expected one Windows program: see --help");
        exit(2);
    }
    return argv[1];
}

static void start_wine(struct rivals *rivals) {
    g_autofree char *log_path = nullptr;
    GError *error = nullptr;
    int log = g_file_open_tmp(nullptr, &log_path, &error);
    g_assert_no_error(error);

    const char *const command[] = {"wine", rivals->windows_program, nullptr};
    int requests = -1;
    int replies = -1;
    g_spawn_async_with_pipes_and_fds(nullptr, command, nullptr, G_SPAWN_SEARCH_PATH, nullptr,
                                     nullptr, -1, -1, log, nullptr, nullptr, 0, nullptr, &requests,
                                     &replies, nullptr, &error);
    g_assert_no_error(error);
    rivals->requests = fdopen(requests, "wb");
    rivals->replies = fdopen(replies, "rb");
    rivals->log = fopen(log_path, "rb");
    g_close(log, nullptr);
    g_unlink(log_path);
}

static void stop_wine(const struct rivals *rivals) {
    fclose(rivals->requests);
    fclose(rivals->replies);
    fclose(rivals->log);
}

struct rivals rivals_open(const char *profile, const char *windows_program) {
    struct rivals rivals = {.windows_program = windows_program};
    start_wine(&rivals);
    rivals.driver = driver_open(profile);
    if (!rivals.driver)
        g_error("no driver runs %s", profile);
    return rivals;
}

void rivals_close(struct rivals *rivals) {
    stop_wine(rivals);
    driver_close(rivals->driver);
}

void rivals_restart(struct rivals *rivals) {
    stop_wine(rivals);
    start_wine(rivals);
}

void rivals_take_log(const struct rivals *rivals, char *text, size_t size) {
    text[fread(text, 1, size - 1, rivals->log)] = '\0';
    fseek(rivals->log, 0, SEEK_END);
}

static void assemble(const char *text, uint32_t tokens[REQUEST_TOKENS]) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output out;
    if (sluice_assemble(translator, text, strlen(text), &out) != SLUICE_OK)
        g_error("%s\n%s", sluice_get_diagnostic(translator)->message, text);
    if (out.size > REQUEST_TOKENS * sizeof *tokens)
        g_error("a shader of %zu bytes is too long to send", out.size);
    memcpy(tokens, out.data, out.size);
    sluice_destroy(translator);
}

void draw_with_sluice(const struct rivals *rivals, const struct scene *scene,
                      struct picture *picture) {
    static const struct host_choices defaults;
    struct outcome outcome = {};
    if (!scene_draw(scene, rivals->driver, &defaults, picture, &outcome))
        g_error("%s\n%s\n%s", outcome.reason, scene->shaders[0], scene->shaders[1]);
}

/* Wine moves geometry by exactly half a pixel. Both must interpolate at the same points. */
static void match_pixel_shift(struct scene_inputs *inputs) {
    const sluice_draw_values values = {
        .viewport_width = PICTURE_SIZE, .viewport_height = PICTURE_SIZE, .flip_y = 1};
    float registers[SLUICE_STATE_REGISTER_COUNT][4];
    sluice_fill_state_registers(&values, registers);
    const float *shift = registers[SLUICE_STATE_REGISTER_TARGET];
    for (size_t i = 0; i < G_N_ELEMENTS(inputs->vertices); i++) {
        inputs->vertices[i].position[0] += shift[0] - 1.0F / PICTURE_SIZE;
        inputs->vertices[i].position[1] += shift[1] + 1.0F / PICTURE_SIZE;
    }
}

void draw_with_both(const struct rivals *rivals, const struct scene *scene, struct trial *trial) {
    static struct request request;
    request.inputs = scene->inputs;
    match_pixel_shift(&request.inputs);
    for (size_t stage = 0; stage < G_N_ELEMENTS(request.shaders); stage++)
        assemble(scene->shaders[stage], request.shaders[stage]);
    fwrite(&request, sizeof request, 1, rivals->requests);
    fflush(rivals->requests);
    draw_with_sluice(rivals, scene, &trial->sluice);

    struct reply reply;
    bool replied = fread(&reply, sizeof reply, 1, rivals->replies) == 1;
    rivals_take_log(rivals, trial->log, sizeof trial->log);
    if (!replied)
        g_error("the Windows program ended:\n%s", trial->log);
    trial->refused = reply.refused;
    trial->wine = reply.picture;
}
