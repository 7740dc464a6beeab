/* Times each source on each profile, beside MojoShader for Direct3D 9 and vkd3d for DXBC.
 *
 * Usage: bench [d3d9|dxbc|tgsi|effects|lengths [PROFILE...]] */
#include <stdio.h>
#include <string.h>

#include "bench/race.h"
#include "generator/generator.h"
#include "support/capture.h"
#include "support/shaders.h"

enum { GENERATED = 400, GENERATED_LENGTH = 8 };

static const char *const *chosen_profiles = (const char *const[]){nullptr};

static struct race race_of(enum source source, const char *profile) {
    static const char *const in_mojoshader[] = {"glsl120", "spirv", "hlsl", "arb1",     "nv2",
                                                "nv3",     "nv4",   "d3d",  "bytecode", nullptr};
    static const char *const beside_vkd3d[] = {"glsl450", "spirv", nullptr};
    struct race race = {source, profile, nullptr, profile};
    if (source == SOURCE_DXBC && g_strv_contains(beside_vkd3d, profile))
        race.peer = run_vkd3d;
    if (source <= SOURCE_DXBC && g_str_equal(profile, "wgsl"))
        race.peer = run_essl300;
    if (source == SOURCE_D3D9 && g_strv_contains(in_mojoshader, profile))
        race.peer = run_mojoshader;
    if (source == SOURCE_EFFECT && g_strv_contains(in_mojoshader, profile))
        race.peer = run_mojoshader_effect;
    return race;
}

/* Frees the inputs. */
static void run_table(const char *title, enum source source, GPtrArray *inputs) {
    if (inputs->len)
        print_race_heading(title);
    for (size_t i = 0; sluice_get_profile(i); i++) {
        struct race race = race_of(source, sluice_get_profile(i)->name);
        if (!*chosen_profiles || g_strv_contains(chosen_profiles, race.profile))
            run_race(&race, inputs);
    }
    g_ptr_array_unref(inputs);
}

static GPtrArray *generate(enum source source) {
    GPtrArray *inputs = new_inputs();
    for (uint32_t seed = 0; seed < GENERATED; seed++) {
        struct recipe recipe = {seed, seed % GENERATOR_MODEL_COUNT, GENERATED_LENGTH, true};
        g_autofree char *text =
            source == SOURCE_D3D9
                ? generate_shader(recipe)
                : generate_dxbc_shader(seed, seed % DXBC_GENERATOR_MODEL_COUNT, GENERATED_LENGTH);
        g_ptr_array_add(inputs, assemble_text(text, strlen(text)));
    }
    return inputs;
}

static void bench_d3d9(void) {
    run_table("Real Direct3D 9", SOURCE_D3D9, inputs_in_folder(REAL_SHADERS));
    run_table("Generated Direct3D 9", SOURCE_D3D9, generate(SOURCE_D3D9));
}

static void bench_dxbc(void) {
    run_table("Real DXBC", SOURCE_DXBC, inputs_in_folder(SLUICE_SHARED "/corpus/dxbc"));
    run_table("Generated DXBC", SOURCE_DXBC, generate(SOURCE_DXBC));
}

static void bench_tgsi(void) {
    run_table("Real TGSI", SOURCE_TGSI, inputs_in_folder(SLUICE_SHARED "/corpus/tgsi"));
}

static void bench_effects(void) {
    run_table("Real effects, with all their shaders", SOURCE_EFFECT,
              inputs_in_folder(REAL_EFFECTS));
}

static void bench_lengths(void) {
    time_by_length("glsl120", "ps_3_0\ndcl_texcoord v0\ndcl_2d s0\n",
                   "texld r0, v0, s0\n"
                   "mad r1.xyz, r0, c0.w, -r1\n"
                   "dp3_sat r2.x, r1, c1\n"
                   "rsq r2.y, r2.x\n"
                   "cmp oC0, r2.y, r0, r1\n",
                   "");
    time_by_length("glsl450",
                   "ps_5_0\n"
                   "dcl_constantbuffer cb0[2], immediateIndexed\n"
                   "dcl_sampler s0, mode_default\n"
                   "dcl_resource_texture2d (float,float,float,float) t0\n"
                   "dcl_input_ps linear v0.xy\n"
                   "dcl_output o0.xyzw\n"
                   "dcl_temps 3\n",
                   "sample r0.xyzw, v0.xyxx, t0.xyzw, s0\n"
                   "mad r1.xyz, r0.xyzx, cb0[0].wwww, -r1.xyzx\n"
                   "dp3_sat r2.x, r1.xyzx, cb0[1].xyzx\n"
                   "lt r2.y, r2.x, l(0.500000)\n"
                   "movc o0.xyzw, r2.yyyy, r0.xyzw, r1.xyzw\n",
                   "ret\n");
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"d3d9", bench_d3d9},
                 {"dxbc", bench_dxbc},
                 {"tgsi", bench_tgsi},
                 {"effects", bench_effects},
                 {"lengths", bench_lengths}};
    g_setenv("VKD3D_SHADER_DEBUG", "none", TRUE);
    if (argc > 2)
        chosen_profiles = (const char *const *)argv + 2;
    bool known = false;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (argc == 1 || strcmp(argv[1], parts[i].name) == 0) {
            parts[i].run();
            known = true;
        }
    }
    if (!known)
        fputs("usage: bench [d3d9|dxbc|tgsi|effects|lengths [PROFILE...]]\n", stderr);
    return known ? 0 : 2;
}
