/* Compares sluice with Wine's Direct3D 11 on real pixel and compute shaders. See
 * docs/wine.md. */
#include <signal.h>
#include <stdlib.h>

#include "support/shaders.h"
#include "wine/dxbc/causes.h"
#include "wine/tally.h"

static char *folder_path = SLUICE_SHARED "/corpus/dxbc";
static char *only = "";
static int first_seed;
static gboolean verbose;

static const GOptionEntry option_entries[] = {
    {"folder", 0, 0, G_OPTION_ARG_FILENAME, &folder_path, "Take shaders from here", "DIR"},
    {"first-seed", 0, 0, G_OPTION_ARG_INT, &first_seed, "Start from this seed", "N"},
    {"only", 0, 0, G_OPTION_ARG_STRING, &only, "Keep shaders whose name matches", "REGEX"},
    {"verbose", 0, 0, G_OPTION_ARG_NONE, &verbose, "Print what Wine says of a difference", nullptr},
    {0}};

static void compare_shader(struct rivals *rivals, const char *name, const struct subject *subject,
                           struct tally *tally) {
    static struct job job;
    static struct job_trial trial;
    struct result result = {};
    for (unsigned filling = 0; filling < FILLING_COUNT; filling++) {
        job_fill(&job, subject, filling, g_str_hash(name) + (unsigned)first_seed + filling);
        if (!run_with_both(rivals, &job, &trial)) {
            if (trial.outcome.verdict == VERDICT_FAILED && !trial.refused)
                result_differs(&result, name, trial.outcome.reason, nullptr);
            else
                g_print("%s: %s\n%s", name,
                        trial.refused ? "Wine refuses it" : trial.outcome.reason,
                        verbose ? trial.log : "");
            break;
        }
        tally_draw(tally, &result, outputs_are_blank(&job, &trial.sluice));
        g_autofree char *difference = outputs_difference(&job, &trial.sluice, &trial.wine);
        if (!difference)
            continue;
        result_differs(&result, name, difference, find_dxbc_cause(rivals, subject, &job, &trial));
        if (verbose)
            g_print("With filling %u. %s\n", filling, trial.log);
    }
    tally_shader(tally, &result);
}

static void compare_file(struct rivals *rivals, const struct shader_file *file,
                         struct tally *tally) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output out;
    if (sluice_translate(translator, "d3d", file->bytes, file->size, &out) != SLUICE_OK)
        g_error("%s: %s", file->name, sluice_get_diagnostic(translator)->message);
    g_autofree char *listing = g_strndup(out.data, out.size);

    /* Wine has no model 5.1. */
    if (g_regex_match_simple("^[pc]s_(4_.|5_0)", listing, G_REGEX_MULTILINE, 0)) {
        if (sluice_translate(translator, "glsl450", file->bytes, file->size, nullptr) ==
            SLUICE_OK) {
            const struct subject subject = {
                {file->bytes, file->size}, listing, sluice_get_reflection(translator)};
            compare_shader(rivals, file->name, &subject, tally);
        } else {
            g_print("%s: %s\n", file->name, sluice_get_diagnostic(translator)->message);
            tally_shader(tally, &(struct result){});
        }
    }
    sluice_destroy(translator);
}

int main(int argc, char **argv) {
    const char *windows_program = parse_command_line(argc, argv, option_entries);
    signal(SIGPIPE, SIG_IGN); /* Wine crashes on some shaders, and is started again. */
    struct rivals rivals = rivals_open("glsl450", windows_program);
    struct tally tally = tally_create();
    struct shader_folder folder = shader_folder_load(folder_path);
    for (const struct shader_file *f = folder.files; f < folder.files + folder.count; f++)
        if (g_regex_match_simple(only, f->name, 0, 0))
            compare_file(&rivals, f, &tally);
    shader_folder_free(&folder);
    rivals_close(&rivals);
    return tally_report("real", &tally) && tally.draws > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
