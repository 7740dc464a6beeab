/* Runs a pack of execution vectors on one profile. Exit 0: none failed. 1: some did. 2: usage. */
#include "runner/pack/pack.h"
#include "runner/run.h"
#include "runner/skip_list.h"
#include "support/sampling.h"
#include "support/update.h"

#include <stdio.h>
#include <string.h>

struct settings {
    char *only;
    char *except;
    char *slow;
    char *skip_list_path;
    int sample_period;
    gboolean unlinked;
    gboolean separable;
    gboolean literal_constants;
    gboolean remapped;
    gboolean unflipped;
    gboolean uniform_blocks;
    gboolean plain_buffers;
};

static bool parse_arguments(int *argc, char ***argv, struct settings *settings) {
    const GOptionEntry entries[] = {
        {"only", 0, 0, G_OPTION_ARG_STRING, &settings->only,
         "Run the cases whose names start with PREFIX", "PREFIX"},
        {"except", 0, 0, G_OPTION_ARG_STRING, &settings->except,
         "Leave out the cases whose names start with PREFIX", "PREFIX"},
        {"sample", 0, 0, G_OPTION_ARG_INT, &settings->sample_period,
         "Run one case in N, as SLUICE_SAMPLE selects", "N"},
        {"slow", 0, 0, G_OPTION_ARG_STRING, &settings->slow,
         "Run the cases whose names start with PREFIX only if SLUICE_SAMPLE=all", "PREFIX"},
        {"skips", 0, 0, G_OPTION_ARG_FILENAME, &settings->skip_list_path,
         "Fail unless exactly the cases that FILE lists are skipped", "FILE"},
        {"unlinked", 0, 0, G_OPTION_ARG_NONE, &settings->unlinked,
         "Do not link the pixel shader to the stage before it", nullptr},
        {"separable", 0, 0, G_OPTION_ARG_NONE, &settings->separable, "Make a program of each stage",
         nullptr},
        {"remapped", 0, 0, G_OPTION_ARG_NONE, &settings->remapped,
         "Outside OpenGL, choose the set and number of every binding", nullptr},
        {"unflipped", 0, 0, G_OPTION_ARG_NONE, &settings->unflipped,
         "Draw bottom row first, as to a window", nullptr},
        {"plain-buffers", 0, 0, G_OPTION_ARG_NONE, &settings->plain_buffers,
         "Keep constant buffers in plain uniforms", nullptr},
        {"uniform-blocks", 0, 0, G_OPTION_ARG_NONE, &settings->uniform_blocks,
         "Keep constants in uniform blocks", nullptr},
        {"literals", 0, 0, G_OPTION_ARG_NONE, &settings->literal_constants,
         "Write the values of the constants into the shaders", nullptr},
        G_OPTION_ENTRY_NULL,
    };
    GOptionContext *context = g_option_context_new("PACK_DIR PROFILE");
    g_option_context_add_main_entries(context, entries, nullptr);
    bool usable = g_option_context_parse(context, argc, argv, nullptr) && *argc == 3 &&
                  settings->sample_period > 0;
    g_option_context_free(context);
    return usable;
}

static bool sluice_has_profile(const char *profile) {
    sluice_translator *translator = sluice_create(nullptr);
    bool known = sluice_begin(translator, profile, nullptr, nullptr) == SLUICE_OK;
    sluice_destroy(translator);
    return known;
}

static enum verdict run_and_report(struct driver *driver, struct skip_list *skips,
                                   const struct settings *settings,
                                   const struct loaded_case *loaded) {
    struct host_choices choices = {
        .options.flags = (settings->uniform_blocks ? SLUICE_OPTION_UNIFORM_BLOCKS : 0) |
                         (settings->plain_buffers ? SLUICE_OPTION_PLAIN_BUFFERS : 0),
        .unflipped = settings->unflipped,
        .literal_constants = settings->literal_constants,
        .remapped = settings->remapped,
        .unlinked = settings->unlinked,
        .separable = settings->separable};
    struct outcome outcome = loaded->outcome;
    if (outcome.verdict == VERDICT_PASSED)
        outcome = run_case(driver, &choices, &loaded->test);
    if (skips)
        skip_list_check(skips, loaded->test.name, &outcome);
    if (outcome.verdict != VERDICT_PASSED)
        printf("%s %s: %s\n", outcome.verdict == VERDICT_FAILED ? "FAIL" : "SKIP",
               loaded->test.name, outcome.reason);
    return outcome.verdict;
}

static bool is_chosen(const struct settings *settings, const char *name) {
    return (!settings->only || g_str_has_prefix(name, settings->only)) &&
           !(settings->except && g_str_has_prefix(name, settings->except));
}

static bool is_sampled(const struct settings *settings, size_t index, const char *name) {
    if (settings->slow && g_str_has_prefix(name, settings->slow))
        return !is_sampling_enabled();
    return is_update_requested() || is_in_sample(index, (size_t)settings->sample_period);
}

static int run_lines(struct driver *driver, struct skip_list *skips,
                     const struct settings *settings, const char *folder, char *lines) {
    unsigned counts[VERDICT_COUNT] = {};
    size_t index = 0;
    char *rest = nullptr;
    for (char *line = strtok_r(lines, "\r\n", &rest); line;
         line = strtok_r(nullptr, "\r\n", &rest)) {
        struct loaded_case loaded = pack_load_case(folder, line);
        /* An expected skip takes almost no time, so it is part of every sample. */
        bool is_selected = is_sampled(settings, index++, loaded.test.name) ||
                           (skips && skip_list_contains(skips, loaded.test.name));
        if (is_selected && is_chosen(settings, loaded.test.name))
            counts[run_and_report(driver, skips, settings, &loaded)]++;
        loaded_case_free(&loaded);
    }
    printf("%u passed, %u failed, %u skipped\n", counts[VERDICT_PASSED], counts[VERDICT_FAILED],
           counts[VERDICT_SKIPPED]);
    return counts[VERDICT_FAILED] ? 1 : 0;
}

static int run_pack(const struct settings *settings, const char *folder, const char *profile) {
    g_autofree char *path = g_build_filename(folder, "cases.jsonl", nullptr);
    g_autofree char *lines = nullptr;
    if (!g_file_get_contents(path, &lines, nullptr, nullptr)) {
        fprintf(stderr, "cannot read %s\n", path);
        return 2;
    }
    struct driver *driver = sluice_has_profile(profile) ? driver_open(profile) : nullptr;
    if (!driver) {
        fprintf(stderr, "no driver runs the profile %s\n", profile);
        return 2;
    }
    struct skip_list *skips =
        settings->skip_list_path ? skip_list_open(settings->skip_list_path, profile) : nullptr;
    int status = run_lines(driver, skips, settings, folder, lines);
    if (skips)
        skip_list_close(skips);
    driver_close(driver);
    return status;
}

int main(int argc, char **argv) {
    struct settings settings = {.sample_period = 1};
    int status = 2;
    if (parse_arguments(&argc, &argv, &settings))
        status = run_pack(&settings, argv[1], argv[2]);
    else
        fprintf(stderr, "usage: run-vectors [OPTION...] PACK_DIR PROFILE (see --help)\n");
    g_free(settings.only);
    g_free(settings.except);
    g_free(settings.slow);
    g_free(settings.skip_list_path);
    return status;
}
