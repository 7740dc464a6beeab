#include "cli/regress/report.h"

#include <inttypes.h>
#include <string.h>

#include "cli/directory.h"
#include "cli/files.h"
#include "cli/text.h"
#include "flags/words.h"

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_JUNIT };

static const char *const extensions[] = {"txt", "json", "xml", nullptr};
enum { IGNORE_OUTPUT = 1 << 0, IGNORE_MESSAGE = 1 << 1, IGNORE_PLACE = 1 << 2 };

struct change {
    const struct result *was; /* Null if the profile is new. */
    const struct result *now;
};

struct changes {
    enum standing standing;
    struct change all[MOST_RESULTS];
    size_t count;
};

bool report_start(struct report *report, const struct arguments *arguments) {
    const char *format = arguments->flags[FLAG_FORMAT], *ignored = arguments->flags[FLAG_IGNORE];
    const char *output = arguments->flags[FLAG_OUTPUT];
    *report = (struct report){};
    if (format && !find_word(WORDS("text", "json", "junit"), format, &report->format))
        return complain_of_value(flag_name(FLAG_FORMAT));
    if (!format && !(output && find_word(extensions, get_extension(output), &report->format)))
        report->format = FORMAT_TEXT;
    struct buffer list = {};
    buffer_print(&list, "%s", ignored ? ignored : "");
    bool known = true;
    for (char *rest = list.data; *rest && known;) {
        const char *word = rest;
        rest = split(rest, ',');
        known = set_bit(&report->ignored, WORDS("output", "message", "place"), word);
    }
    buffer_free(&list);
    return known || complain_of_value(flag_name(FLAG_IGNORE));
}

void report_free(struct report *report) {
    buffer_free(&report->cases);
}

static bool differ(const struct result *was, const struct result *now, uint32_t ignored) {
    uint32_t found = 0;
    if (was->size != now->size || strcmp(was->sha256, now->sha256) != 0)
        found |= IGNORE_OUTPUT;
    if (strcmp(was->message, now->message) != 0)
        found |= IGNORE_MESSAGE;
    if (was->offset != now->offset || was->line != now->line || was->column != now->column)
        found |= IGNORE_PLACE;
    return found & ~ignored || strcmp(was->verdict, now->verdict) != 0;
}

/* A crash or a hang is reported even if it was recorded. */
static struct changes find_changes(const struct description *recorded, const struct result *results,
                                   size_t count, uint32_t ignored) {
    struct changes changes = {.standing = SAME};
    for (const struct result *now = results; now < results + count; now++) {
        const struct result *was = find_result(recorded, now->profile);
        if (is_crash_or_hang(now))
            changes.standing = BROKEN;
        else if (!was || !differ(was, now, ignored))
            continue;
        else if (changes.standing == SAME)
            changes.standing = DIFFERENT;
        changes.all[changes.count++] = (struct change){was, now};
    }
    return changes;
}

static void describe_result(struct buffer *text, const struct result *result) {
    if (is_accepted(result))
        buffer_print(text, "accepted");
    else if (is_crash_or_hang(result))
        buffer_print(text, "%s (%s)", result->verdict, result->message);
    else if (result->line > 0)
        buffer_print(text, "%s (%" PRIu64 ":%" PRIu64 ": %s)", result->verdict, result->line,
                     result->column, result->message);
    else
        buffer_print(text, "%s (byte %" PRIu64 ": %s)", result->verdict, result->offset,
                     result->message);
}

static void describe_change(struct buffer *text, struct change change) {
    if (change.was && is_accepted(change.was) && is_accepted(change.now)) {
        buffer_print(text, "    the output differs\n");
        return;
    }
    if (change.was) {
        buffer_print(text, "    was: ");
        describe_result(text, change.was);
        buffer_print(text, "\n");
    }
    buffer_print(text, "    now: ");
    describe_result(text, change.now);
    buffer_print(text, "\n");
}

/* Profiles that changed alike are listed together. */
static void describe_changes(struct buffer *text, const struct changes *changes) {
    struct buffer told[MOST_RESULTS] = {};
    for (size_t i = 0; i < changes->count; i++)
        describe_change(&told[i], changes->all[i]);
    for (size_t i = 0; i < changes->count; i++) {
        if (told[i].size == 0)
            continue;
        buffer_print(text, "  %s", changes->all[i].now->profile);
        for (size_t other = i + 1; other < changes->count; other++) {
            if (!buffer_equal(&told[i], &told[other]))
                continue;
            buffer_print(text, ", %s", changes->all[other].now->profile);
            buffer_free(&told[other]);
        }
        buffer_print(text, "\n%s", told[i].data);
        buffer_free(&told[i]);
    }
}

static const char *const standings[STANDING_COUNT] = {"same", "changed", "crashed or hung"};

static void add_text_case(struct buffer *text, const struct description *about,
                          const struct changes *changes) {
    if (changes->standing == SAME)
        return;
    buffer_print(text, "%s: %s\n", about->name, standings[changes->standing]);
    if (about->note[0])
        buffer_print(text, "  # %s\n", about->note);
    describe_changes(text, changes);
}

static void add_json_case(struct buffer *json, const struct description *about,
                          const struct changes *changes) {
    static const char *const statuses[STANDING_COUNT] = {"same", "changed", "crashed"};
    buffer_print(json, "%s\n{\"name\":", json->size > 0 ? "," : "");
    add_json_string(json, about->name);
    buffer_print(json, ",\"note\":");
    add_json_string(json, about->note);
    buffer_print(json, ",\"status\":\"%s\",\"changes\":[", statuses[changes->standing]);
    for (size_t i = 0; i < changes->count; i++) {
        buffer_print(json, "%s{\"was\":", i > 0 ? "," : "");
        add_result_json(json, changes->all[i].was);
        buffer_print(json, ",\"now\":");
        add_result_json(json, changes->all[i].now);
        buffer_print(json, "}");
    }
    buffer_print(json, "]}");
}

static void add_junit_case(struct buffer *xml, const struct description *about,
                           const struct changes *changes) {
    buffer_print(xml, "<testcase classname=\"sluice.regress\" name=\"");
    add_xml_text(xml, about->name);
    if (changes->standing == SAME) {
        buffer_print(xml, "\"/>\n");
        return;
    }
    const char *element = changes->standing == BROKEN ? "error" : "failure";
    struct buffer text = {};
    add_text_case(&text, about, changes);
    buffer_print(xml, "\"><%s message=\"%s\">", element, standings[changes->standing]);
    add_xml_text(xml, text.data);
    buffer_print(xml, "</%s></testcase>\n", element);
    buffer_free(&text);
}

void report_case(struct report *report, const struct description *recorded,
                 const struct result *results, size_t count) {
    struct changes changes = find_changes(recorded, results, count, report->ignored);
    report->counts[changes.standing]++;
    if (report->format == FORMAT_JSON)
        add_json_case(&report->cases, recorded, &changes);
    else if (report->format == FORMAT_JUNIT)
        add_junit_case(&report->cases, recorded, &changes);
    else
        add_text_case(&report->cases, recorded, &changes);
}

size_t report_total(const struct report *report) {
    return report->counts[SAME] + report->counts[DIFFERENT] + report->counts[BROKEN];
}

enum outcome report_outcome(const struct report *report) {
    if (report->counts[BROKEN] > 0)
        return CRASHED;
    return report->counts[DIFFERENT] > 0 ? CHANGED : DONE;
}

bool report_write(const struct report *report, const char *pack, const char *output) {
    const size_t *counts = report->counts;
    struct buffer name = {0}, head = {0}, tail = {};
    add_as_text(&name, pack);
    if (report->format == FORMAT_JSON) {
        buffer_print(&head, "{\"pack\":");
        add_json_string(&head, name.data);
        buffer_print(&head,
                     ",\"sluice\":\"%s\",\"same\":%zu,\"changed\":%zu,\"crashed\":%zu,\"cases\":[",
                     sluice_version(), counts[SAME], counts[DIFFERENT], counts[BROKEN]);
        buffer_print(&tail, "\n]}\n");
    } else if (report->format == FORMAT_JUNIT) {
        buffer_print(&head, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                            "<testsuite name=\"");
        add_xml_text(&head, name.data);
        buffer_print(&head, "\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
                     report_total(report), counts[DIFFERENT], counts[BROKEN]);
        buffer_print(&tail, "</testsuite>\n</testsuites>\n");
    } else {
        buffer_print(&tail, "%s: %zu same, %zu changed, %zu crashed or hung\n", name.data,
                     counts[SAME], counts[DIFFERENT], counts[BROKEN]);
    }
    bool written = write_named_output(output, get_base_name(pack), extensions[report->format],
                                      (struct buffer[]){head, report->cases, tail}, 3);
    buffer_free(&name);
    buffer_free(&head);
    buffer_free(&tail);
    return written;
}
