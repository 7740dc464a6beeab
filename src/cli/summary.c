#include "cli/summary.h"

#include <inttypes.h>
#include <string.h>

#include "cli/files.h"
#include "cli/text.h"

static void add_string(struct buffer *json, const char *prefix, const char *value) {
    struct buffer text = {};
    add_as_text(&text, value);
    buffer_print(json, "%s", prefix);
    add_json_string(json, text.data);
    buffer_free(&text);
}

/* Starts an object in the list `entries`, and leaves it open. */
static void begin_entry(struct buffer *entries, const char *path, const char *status) {
    add_string(entries, entries->size > 0 ? ",\n{\"file\":" : "\n{\"file\":", path);
    add_string(entries, ",\"status\":", status);
}

/* Adds an entry for each path in a list of struct search_results. */
static void add_omitted_paths(struct buffer *entries, const struct names *paths,
                              const char *status) {
    for (size_t i = 0; i < paths->count; i++) {
        begin_entry(entries, paths->all[i].text, status);
        add_string(entries, ",\"message\":", paths->all[i].path);
        buffer_print(entries, "}");
    }
}

static const char *get_status(const struct verdict *verdict, enum outcome outcome) {
    if (outcome == CRASHED)
        return "crash";
    if (verdict->read_error || (verdict->code == SLUICE_OK && outcome != DONE))
        return "io";
    return sluice_status_name((sluice_status)verdict->code);
}

static void add_warnings(struct buffer *json, const struct verdict *verdict) {
    bool is_first = true;
    for (enum warning warning = 0; warning < WARNING_COUNT; warning++) {
        if (!(verdict->warnings >> warning & 1))
            continue;
        struct buffer message = {};
        add_warning_message(&message, verdict, warning);
        add_string(json, is_first ? ",\"warnings\":[" : ",", message.data);
        buffer_free(&message);
        is_first = false;
    }
    buffer_print(json, "%s", is_first ? "" : "]");
}

static void add_results(struct buffer *json, const struct summary_entry *entry) {
    if (entry->stage)
        add_string(json, ",\"stage\":", entry->stage);
    if (entry->output) {
        add_string(json, ",\"output\":", entry->output);
    } else if (entry->reflection) {
        buffer_print(json, ",\"reflection\":");
        buffer_add(json, entry->reflection->data, entry->reflection->size);
    }
    if (entry->reflection_output)
        add_string(json, ",\"reflection_output\":", entry->reflection_output);
    add_warnings(json, entry->verdict);
}

void add_summary_entry(struct summary *summary, const struct summary_entry *entry) {
    const struct verdict *verdict = entry->verdict;
    struct buffer *json = &summary->entries;
    summary->counts[entry->outcome]++;
    if (!summary->is_json)
        return;
    begin_entry(json, entry->input, get_status(verdict, entry->outcome));
    if (entry->outcome == REFUSED)
        buffer_print(json, ",\"offset\":%" PRIu64 ",\"line\":%" PRIu32 ",\"column\":%" PRIu32,
                     verdict->offset, verdict->line, verdict->column);
    if (verdict->read_error || verdict->code != SLUICE_OK)
        add_string(json, ",\"message\":",
                   verdict->read_error ? strerror(verdict->read_error) : verdict->message);
    else
        add_results(json, entry);
    buffer_print(json, "}");
}

bool write_summary(struct summary *summary, const struct search_results *found) {
    size_t accepted = summary->counts[DONE], refused = summary->counts[REFUSED];
    size_t failed = summary->counts[FAILED] + summary->counts[CRASHED] + found->unreadable.count;
    if (!summary->is_json) {
        complain("sluice: %zu accepted, %zu refused, %zu failed", accepted, refused, failed);
        return true;
    }
    struct buffer json = {}, skipped = {};
    add_omitted_paths(&summary->entries, &found->unreadable, "io");
    add_omitted_paths(&skipped, &found->skipped, "skipped");
    buffer_print(&json, "{\"files\":[");
    buffer_add(&json, summary->entries.data, summary->entries.size);
    buffer_print(&json, "\n],\"skipped\":[");
    buffer_add(&json, skipped.data, skipped.size);
    buffer_print(&json, "],\"accepted\":%zu,\"refused\":%zu,\"failed\":%zu}\n", accepted, refused,
                 failed);
    bool written = write_output(nullptr, &json, 1);
    buffer_free(&json);
    buffer_free(&skipped);
    return written;
}
