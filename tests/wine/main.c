/* Compares sluice with Wine's Direct3D 9 on real and generated shaders. See docs/wine.md. */
#include <stdlib.h>
#include <string.h>

#include "generator/generator.h"
#include "support/shaders.h"
#include "wine/causes.h"
#include "wine/tally.h"

enum { LENGTH = 12 };

static char *profile = "glsl330";
static char *folder_path = REAL_SHADERS;
static char *only = "";
static int generated = 1000;
static int first_seed;
static gboolean verbose;

static const GOptionEntry option_entries[] = {
    {"profile", 0, 0, G_OPTION_ARG_STRING, &profile, "Translate to this profile", "NAME"},
    {"folder", 0, 0, G_OPTION_ARG_FILENAME, &folder_path, "Take real shaders from here", "DIR"},
    {"generated", 0, 0, G_OPTION_ARG_INT, &generated, "Generate this many shaders", "N"},
    {"first-seed", 0, 0, G_OPTION_ARG_INT, &first_seed, "Start from this seed", "N"},
    {"only", 0, 0, G_OPTION_ARG_STRING, &only, "Keep shaders whose name matches", "REGEX"},
    {"verbose", 0, 0, G_OPTION_ARG_NONE, &verbose, "Print shaders that differ", nullptr},
    {0}};

static void compare_scene(const struct rivals *rivals, const char *name, const struct scene *scene,
                          struct result *result, struct tally *tally) {
    struct trial trial;
    draw_with_both(rivals, scene, &trial);
    if (trial.refused)
        return;
    tally_draw(tally, result, picture_is_blank(&trial.sluice));

    g_autofree char *difference = picture_difference(&trial.sluice, &trial.wine);
    if (!difference)
        return;
    result_differs(result, name, difference, find_cause(rivals, scene, &trial));
    if (verbose)
        g_print("%s\n%s\n%s\n", scene->shaders[0], scene->shaders[1], trial.log);
}

/* Every scene is drawn twice, since positive inputs take many real shaders further. */
static void compare_shader(const struct rivals *rivals, const char *name, const void *bytes,
                           size_t size, struct tally *tally) {
    if (!g_regex_match_simple(only, name, 0, 0))
        return;
    g_autoptr(GPtrArray) scenes = scenes_of_shader(bytes, size);
    struct result result = {};
    for (unsigned i = 0; i < 2 * scenes->len; i++) {
        struct scene *scene = scenes->pdata[i / 2];
        scene_randomize(scene, g_str_hash(name) + (unsigned)first_seed + i, i % 2);
        compare_scene(rivals, name, scene, &result, tally);
    }

    if (!result.drawn)
        g_print("%s: %s\n", name, scenes->len ? "Wine refuses it" : "no register to show it with");
    tally_shader(tally, &result);
}

static void compare_real(const struct rivals *rivals, struct tally *tally) {
    struct shader_folder folder = shader_folder_load(folder_path);
    for (const struct shader_file *f = folder.files; f < folder.files + folder.count; f++)
        compare_shader(rivals, f->name, f->bytes, f->size, tally);
    shader_folder_free(&folder);
}

static void compare_generated(const struct rivals *rivals, struct tally *tally) {
    uint32_t seed = (uint32_t)first_seed;
    for (int done = 0; done < generated; seed++) {
        unsigned model = seed % GENERATOR_MODEL_COUNT;
        /* Only Microsoft's software devices run these. */
        if (g_str_has_suffix(generator_model_name(model), "sw"))
            continue;
        g_autofree char *name = g_strdup_printf("%s-seed-%u", generator_model_name(model), seed);
        g_autofree char *text = generate_shader((struct recipe){seed, model, LENGTH, true});
        compare_shader(rivals, name, text, strlen(text), tally);
        done++;
    }
}

int main(int argc, char **argv) {
    const char *windows_program = parse_command_line(argc, argv, option_entries);
    struct rivals rivals = rivals_open(profile, windows_program);
    struct tally real = tally_create();
    struct tally random = tally_create();
    compare_real(&rivals, &real);
    compare_generated(&rivals, &random);
    rivals_close(&rivals);

    bool passed = tally_report("real", &real);
    passed &= tally_report("generated", &random);
    return passed && real.draws + random.draws > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
