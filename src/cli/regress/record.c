/* sluice regress record. The supervisor copies each file's bytes, and interprets none of them. */
#include <string.h>

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/gather.h"
#include "cli/regress/pack.h"
#include "cli/regress/replay.h"
#include "cli/text.h"

struct recording {
    struct pack pack;
    struct pack_writer writer;
    struct replay_plan plan;
    struct search_results found;
    bool replaces;
    struct pack_case fresh; /* All but its name, input and results is the same for every file. */
    size_t added, replaced, kept;
    bool has_crashed;
};

static bool set_text(char *array, size_t size, const char *string, const char *what) {
    struct buffer text = {};
    add_as_text(&text, string);
    bool fits = text.size < size || complain("%s: longer than %zu bytes", what, size - 1);
    if (fits)
        memcpy(array, text.data, text.size + 1);
    buffer_free(&text);
    return fits;
}

static bool read_shader(struct pack_case *item, size_t shader, const char *path) {
    buffer_truncate(&item->shaders[shader], 0);
    size_t room = MOST_CASE_BYTES;
    for (size_t i = 0; i < shader; i++)
        room -= item->shaders[i].size;
    return read_file(path, room, &item->shaders[shader]);
}

static bool describe_all(struct pack_case *fresh, const struct arguments *arguments) {
    struct description *about = &fresh->about;
    const char *note = arguments->flags[FLAG_NOTE], *words = arguments->stored_settings.data;
    for (size_t i = 0; i < NEIGHBOUR_COUNT; i++) {
        const char *path = arguments->flags[FLAG_HULL + i];
        if (path && !read_shader(fresh, i, path))
            return false;
        about->neighbours |= path ? 1U << i : 0;
    }
    snprintf(about->recorded_by, sizeof about->recorded_by, "%s", sluice_version());
    struct settings settings;
    return set_text(about->note, sizeof about->note, note ? note : "", "--note") &&
           set_text(about->settings, sizeof about->settings, words ? words : "", "the settings") &&
           (read_settings(about, &settings) ||
            complain("sluice: a pack cannot hold these settings: %s", about->settings));
}

static bool find_files(struct recording *recording, const struct arguments *arguments) {
    const char *name = arguments->flags[FLAG_NAME];
    if (name && (!*name || arguments->operand_count > 1))
        return complain("sluice: --name takes a name, and one file or folder");
    for (size_t i = 0; i < arguments->operand_count; i++) {
        if (!name && is_standard_stream(arguments->operands[i]))
            return complain("sluice: a case from standard input needs a --name");
        gather_files(&recording->found, arguments->operands[i], name, recording->pack.path);
    }
    if (recording->found.unreadable.count > 0)
        return false;
    const struct name *twice = names_sort(&recording->found.files);
    if (twice)
        return complain("%s: two files would have this name", twice->text);
    return recording->found.files.count > 0 || complain("sluice: there is no file to record");
}

static bool load(struct recording *recording, const struct name *file) {
    struct pack_case *fresh = &recording->fresh;
    show_progress(recording->added + recording->replaced + recording->kept,
                  recording->found.files.count);
    return read_shader(fresh, INPUT, file->path) &&
           set_text(fresh->about.name, sizeof fresh->about.name, file->text, file->text);
}

static bool record_loaded(struct recording *recording) {
    struct description *about = &recording->fresh.about;
    if (!replay(&recording->plan, &recording->fresh, about->results, about->result_count))
        return false;
    for (size_t i = 0; i < about->result_count; i++) {
        const struct result *result = &about->results[i];
        if (is_crash_or_hang(result)) {
            complain("%s: in %s, %s", about->name, result->profile, result->message);
            recording->has_crashed = true;
            break;
        }
    }
    return pack_writer_add(&recording->writer, &recording->fresh);
}

static bool are_one_test(const struct pack_case *a, const struct pack_case *b) {
    for (size_t i = 0; i < SHADER_COUNT; i++) {
        if (has_shader(a, i) != has_shader(b, i) || !buffer_equal(&a->shaders[i], &b->shaders[i]))
            return false;
    }
    return strcmp(a->about.settings, b->about.settings) == 0;
}

static bool carry_over(void *context, struct pack_case *old) {
    struct recording *recording = context;
    const struct name *file = names_find(&recording->found.files, old->about.name);
    if (!file)
        return pack_writer_add(&recording->writer, old);
    if (!load(recording, file))
        return false;
    if (recording->replaces) {
        recording->replaced++;
        return record_loaded(recording);
    }
    if (!are_one_test(old, &recording->fresh))
        return complain("%s: the pack has another case of this name; use --name or --replace",
                        old->about.name);
    recording->kept++;
    return pack_writer_add(&recording->writer, old);
}

static bool add_new_cases(struct recording *recording) {
    for (size_t i = 0; i < recording->found.files.count; i++) {
        const struct name *file = &recording->found.files.all[i];
        if (names_find(&recording->pack.names, file->text))
            continue;
        if (!load(recording, file) || !record_loaded(recording))
            return false;
        recording->added++;
    }
    return true;
}

static bool write_summary(const struct recording *recording) {
    struct buffer line = {};
    add_as_text(&line, recording->pack.path);
    buffer_print(&line, ": %zu added, %zu replaced, %zu there already; %zu in all\n",
                 recording->added, recording->replaced, recording->kept,
                 recording->writer.case_count);
    bool written = write_output(nullptr, &line, 1);
    buffer_free(&line);
    return written;
}

enum outcome regress_record(sluice_translator *translator, const struct arguments *arguments) {
    const char *path = arguments->flags[FLAG_OUTPUT];
    if (!path) {
        complain("sluice: record needs -o PACK; see sluice --help");
        return FAILED;
    }
    struct recording recording = {.replaces = arguments->flags[FLAG_REPLACE] != nullptr};
    pack_writer_start(&recording.writer, path);
    bool done = pack_open(&recording.pack, path, PACK_ADD) &&
                plan_replay(&recording.plan, translator, arguments, "all") &&
                add_planned_profiles(&recording.plan, &recording.fresh.about) &&
                describe_all(&recording.fresh, arguments) && find_files(&recording, arguments) &&
                pack_visit(&recording.pack, carry_over, &recording) && add_new_cases(&recording);
    done = pack_writer_finish(&recording.writer, done) && write_summary(&recording);
    free_shaders(&recording.fresh);
    free_search_results(&recording.found);
    pack_close(&recording.pack);
    if (!done)
        return FAILED;
    return recording.has_crashed ? CRASHED : DONE;
}
