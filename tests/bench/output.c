/* Times what sluice writes beside what its peers write, on one driver: compiling, and running.
 *
 * Usage: bench-output [STRIDE] */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/drawing.h"
#include "bench/peers.h"
#include "support/capture.h"
#include "support/shaders.h"

enum { ALL_GUARDS = SLUICE_GUARD_BOUNDS | SLUICE_GUARD_ZERO | SLUICE_GUARD_LOOPS, SECONDS = 20 };

/* The first is the peer. */
static const struct mode {
    const char *name;
    uint32_t flags, disabled_guards;
} modes[] = {{nullptr, 0, 0},
             {"fast floats, unguarded", SLUICE_OPTION_FAST_FLOATS, ALL_GUARDS},
             {"fast floats, guarded", SLUICE_OPTION_FAST_FLOATS, 0},
             {"strict floats, guarded", 0, 0}};

enum { MODES = G_N_ELEMENTS(modes) };

struct contest {
    const char *title, *folder, *profile;
    peer_function *peer;
    uint8_t stage;
    const char *partner; /* The other stage, as text. */
    const char *model;   /* Of the shaders that it suits, as a pattern. */
};

static bool translate(const struct contest *contest, const struct mode *mode, GBytes *const pair[2],
                      GBytes *code[2]) {
    if (!mode->name)
        return contest->peer(contest->profile, pair[0], &code[0]) &&
               contest->peer(contest->profile, pair[1], &code[1]);
    /* Like the peers' output, it leaves the position alone. */
    const sluice_options options = {.flags = mode->flags | SLUICE_OPTION_NO_HALF_PIXEL |
                                             SLUICE_OPTION_DEPTH_ZERO_TO_ONE,
                                    .y_flip = SLUICE_Y_FLIP_NEVER,
                                    .disabled_guards = mode->disabled_guards};
    sluice_translator *translator = sluice_create(nullptr);
    sluice_state state = {};
    sluice_set_options(translator, &options);
    int stage = SLUICE_STAGE_PIXEL;
    for (; stage >= SLUICE_STAGE_VERTEX; stage--) {
        sluice_output out;
        sluice_set_state(translator, &state);
        if (sluice_translate(translator, contest->profile, g_bytes_get_data(pair[stage], nullptr),
                             g_bytes_get_size(pair[stage]), &out) != SLUICE_OK)
            break;
        code[stage] = g_bytes_new(out.data, out.size);
        sluice_link(&state, sluice_get_reflection(translator));
    }
    sluice_destroy(translator);
    return stage < SLUICE_STAGE_VERTEX;
}

/* The first turn only warms the driver. All must draw the same number of pixels. */
static bool measure(const struct contest *contest, GBytes *const pair[2],
                    struct drawing_cost costs[MODES]) {
    open_drawing_context(CONSTANTS_HALF);
    for (size_t turn = 0; turn <= MODES; turn++) {
        size_t mode = turn % MODES;
        GBytes *code[2] = {nullptr, nullptr};
        if (!translate(contest, &modes[mode], pair, code))
            return false;
        const struct drawing drawing = {.vertex = code[0],
                                        .pixel = code[1],
                                        .spirv = contest->peer == run_vkd3d,
                                        .many_vertices = contest->stage == SLUICE_STAGE_VERTEX};
        if (!time_drawing(&drawing, &costs[mode]) || costs[mode].pixels != costs[0].pixels)
            return false;
    }
    return contest->stage == SLUICE_STAGE_VERTEX || costs[0].pixels > 0;
}

/* In a child, because a peer's output can crash the driver, or loop for ever. */
static bool measure_apart(const struct contest *contest, GBytes *const pair[2],
                          struct drawing_cost costs[MODES]) {
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        close(STDERR_FILENO);
        alarm(SECONDS);
        _exit(!measure(contest, pair, costs));
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static void run_contest(const struct contest *contest, unsigned stride,
                        struct drawing_cost costs[MODES]) {
    struct shader_folder folder = shader_folder_load(contest->folder);
    g_autoptr(GBytes) partner = assemble_text(contest->partner, strlen(contest->partner));
    double compile[MODES] = {0}, run[MODES] = {};
    unsigned suited = 0, timed = 0;
    for (const struct shader_file *file = folder.files; file < folder.files + folder.count;
         file++) {
        if (!g_regex_match_simple(contest->model, file->name, 0, 0) || suited++ % stride)
            continue;
        g_autoptr(GBytes) shader = g_bytes_new(file->bytes, file->size);
        GBytes *pair[2] = {partner, partner};
        pair[contest->stage] = shader;
        if (!measure_apart(contest, pair, costs))
            continue;
        timed++;
        for (size_t i = 0; i < MODES; i++) {
            compile[i] += log(costs[i].compile / costs[0].compile);
            run[i] += log(costs[i].run / costs[0].run);
        }
    }
    shader_folder_free(&folder);
    printf("%s, %u of %u tried\n", contest->title, timed, (suited + stride - 1) / stride);
    for (size_t i = 1; i < MODES && timed; i++)
        printf("  %-24s compile %.2fx, run %.2fx\n", modes[i].name, exp(compile[i] / timed),
               exp(run[i] / timed));
}

static const struct contest contests[] = {
    {"Pixel shaders 1 and 2, beside MojoShader", REAL_SHADERS, "glsl120", run_mojoshader,
     SLUICE_STAGE_PIXEL,
     "vs_2_0\ndcl_position v0\nmov oPos, v0\nmov oD0, v0\nmov oD1, v0\n"
     "mov oT0, v0\nmov oT1, v0\nmov oT2, v0\nmov oT3, v0\n",
     "^ps_[12]"},
    {"Pixel shaders 3, beside MojoShader", REAL_SHADERS, "glsl120", run_mojoshader,
     SLUICE_STAGE_PIXEL,
     "vs_3_0\ndcl_position v0\ndcl_position o0\ndcl_color o1\n"
     "dcl_texcoord o2\ndcl_texcoord1 o3\ndcl_texcoord2 o4\n"
     "mov o0, v0\nmov o1, v0\nmov o2, v0\nmov o3, v0\nmov o4, v0\n",
     "^ps_3"},
    {"Vertex shaders 1 and 2, beside MojoShader", REAL_SHADERS, "glsl120", run_mojoshader,
     SLUICE_STAGE_VERTEX, "ps_2_0\ndcl v0\ndcl t0\nadd r0, v0, t0\nmov oC0, r0\n", "^vs_[12]"},
    {"Pixel shaders 4 and 5, beside vkd3d", SLUICE_SHARED "/corpus/dxbc", "glspirv", run_vkd3d,
     SLUICE_STAGE_PIXEL,
     "vs_4_0\ndcl_input v0.xyzw\ndcl_output_siv o0.xyzw, position\n"
     "dcl_output o1.xyzw\ndcl_output o2.xyzw\n"
     "mov o0.xyzw, v0.xyzw\nmov o1.xyzw, v0.xyzw\nmov o2.xyzw, v0.xyzw\nret\n",
     "^ps_(4|5_0)"}};

int main(int argc, char **argv) {
    unsigned stride = argc > 1 ? (unsigned)strtoul(argv[1], nullptr, 10) : 4;
    struct drawing_cost *costs = mmap(nullptr, MODES * sizeof *costs, PROT_READ | PROT_WRITE,
                                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (stride == 0 || costs == MAP_FAILED) {
        fputs("usage: bench-output [STRIDE]\n", stderr);
        return 2;
    }
    g_setenv("VKD3D_SHADER_DEBUG", "none", TRUE);
    g_setenv("MESA_SHADER_CACHE_DISABLE", "true", TRUE);
    g_setenv("LP_NUM_THREADS", "0", TRUE);
    puts("Time on the driver, as the geometric mean of ratios to the peer's");
    for (size_t i = 0; i < G_N_ELEMENTS(contests); i++)
        run_contest(&contests[i], stride, costs);
    return 0;
}
