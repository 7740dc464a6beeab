#include "cli/regress/pack_parser.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/regress/scanner.h"
#include "flags/words.h"

#define SCAN_INTO(scanner, array, what) scan_string(scanner, array, sizeof(array), what)

struct parser {
    struct scanner scanner;
    struct channel *channel;
    struct pack_entry entry;
    size_t case_bytes;
    uint64_t case_count;
};

/* A later version may change anything after these two members. False with an error in the entry,
 * or with one in the scanner. */
static bool parse_header(struct parser *parser) {
    enum { FORMAT, VERSION };
    struct scanner *scanner = &parser->scanner;
    char format[sizeof PACK_FORMAT] = "";
    uint64_t version = 0;
    uint32_t seen = 0;
    for (int key; (key = scan_member(scanner, WORDS("format", "version"), &seen)) >= 0;) {
        if (key == FORMAT)
            SCAN_INTO(scanner, format, "the format");
        else
            version = scan_number(scanner);
        if (version > PACK_VERSION && strcmp(format, PACK_FORMAT) == 0) {
            snprintf(parser->entry.error, sizeof parser->entry.error,
                     "the pack is of version %" PRIu64 ", and this sluice reads only up to %d",
                     version, PACK_VERSION);
            return false;
        }
    }
    if (strcmp(format, PACK_FORMAT) == 0)
        return version > 0 || scan_fail(scanner, "it has no version");
    if (!scan_failed(scanner) || scanner->is_syntax_error)
        snprintf(parser->entry.error, sizeof parser->entry.error, "not a regression pack");
    return false;
}

static void parse_result(struct scanner *scanner, struct result *result) {
    enum { PROFILE, VERDICT, SHA256, MESSAGE, FIRST_NUMBER };
    const char *const *keys =
        WORDS("profile", "verdict", "sha256", "message", "size", "offset", "line", "column");
    uint64_t *numbers[] = {&result->size, &result->offset, &result->line, &result->column};
    uint32_t seen = 0;
    for (int key; (key = scan_member(scanner, keys, &seen)) >= 0;) {
        if (key == PROFILE)
            SCAN_INTO(scanner, result->profile, "a profile");
        else if (key == VERDICT)
            SCAN_INTO(scanner, result->verdict, "a verdict");
        else if (key == SHA256)
            SCAN_INTO(scanner, result->sha256, "a digest");
        else if (key == MESSAGE)
            SCAN_INTO(scanner, result->message, "a message");
        else
            *numbers[key - FIRST_NUMBER] = scan_number(scanner);
    }
}

static void parse_results(struct scanner *scanner, struct description *about) {
    while (scan_element(scanner, about->result_count)) {
        if (about->result_count == MOST_RESULTS)
            scan_fail(scanner, "a case has more than %d results", MOST_RESULTS);
        else
            parse_result(scanner, &about->results[about->result_count++]);
    }
}

static void parse_settings(struct scanner *scanner, struct description *about) {
    struct settings settings = {};
    size_t end = 0;
    for (size_t i = 0; scan_element(scanner, i); i++) {
        char *word = about->settings + end, scratch[sizeof about->settings];
        scan_string(scanner, scratch, sizeof scratch - end, "the list of settings");
        end += (size_t)snprintf(word, sizeof about->settings - end, "%s ", scratch);
        if (end >= sizeof about->settings)
            scan_fail(scanner, "the list of settings is too long");
        else if (!apply_stored_setting(&settings, scratch))
            scan_fail(scanner, "this sluice has no setting %.*s", (int)strlen(word) - 1, word);
    }
}

static void parse_shader(struct parser *parser, uint32_t shader) {
    do {
        uint8_t bytes[1 << 14];
        size_t size = scan_base64(&parser->scanner, bytes, sizeof bytes);
        parser->case_bytes += size;
        if (parser->case_bytes > MOST_CASE_BYTES)
            scan_fail(&parser->scanner, "a case has more than %d bytes", MOST_CASE_BYTES);
        else
            send_piece(parser->channel, shader, bytes, size);
    } while (parser->scanner.in_string);
}

static void parse_end(struct parser *parser, uint64_t count) {
    struct scanner *scanner = &parser->scanner;
    parser->entry.kind = ENTRY_END;
    if (count != parser->case_count)
        scan_fail(scanner, "it counts %" PRIu64 " cases, but has %" PRIu64, count,
                  parser->case_count);
    else if (scan_has_more(scanner))
        scan_fail(scanner, "there is more after the count of cases");
}

/* Reads a case, or the count that follows the last. */
static void parse_entry(struct parser *parser) {
    enum { NAME = SHADER_COUNT, NOTE, RECORDED_BY, SETTINGS, RESULTS, CASES };
    const char *const *keys =
        WORDS(shader_names[HULL_SHADER], shader_names[NEXT_STAGE], shader_names[INPUT], "name",
              "note", "recorded_by", "settings", "results", "cases");
    struct scanner *scanner = &parser->scanner;
    struct description *about = &parser->entry.about;
    memset(about, 0, sizeof *about);
    parser->case_bytes = 0;
    uint64_t count = 0;
    uint32_t seen = 0;
    for (int key; (key = scan_member(scanner, keys, &seen)) >= 0;) {
        if (key < SHADER_COUNT)
            parse_shader(parser, (uint32_t)key);
        else if (key == NAME)
            SCAN_INTO(scanner, about->name, "a name");
        else if (key == NOTE)
            SCAN_INTO(scanner, about->note, "a note");
        else if (key == RECORDED_BY)
            SCAN_INTO(scanner, about->recorded_by, "a version");
        else if (key == SETTINGS)
            parse_settings(scanner, about);
        else if (key == RESULTS)
            parse_results(scanner, about);
        else
            count = scan_number(scanner);
    }
    if (seen == 1U << CASES) {
        parse_end(parser, count);
        return;
    }

    about->neighbours = seen & ((1U << NEIGHBOUR_COUNT) - 1);
    const char *fault = find_description_fault(about);
    if (fault)
        scan_fail(scanner, "%s", fault);
    else if (seen >> CASES & 1)
        scan_fail(scanner, "unknown key \"cases\"");
    else if (!(seen >> INPUT & 1))
        scan_fail(scanner, "a case has no input");
    else if (++parser->case_count > MOST_CASES)
        scan_fail(scanner, "there are more than %d cases", MOST_CASES);
}

static void parse_entries(struct parser *parser) {
    struct scanner *scanner = &parser->scanner;
    while (scan_has_more(scanner)) {
        parse_entry(parser);
        if (scan_failed(scanner) || parser->entry.kind == ENTRY_END)
            return;
        send_record(parser->channel, &parser->entry, sizeof parser->entry);
    }
    scan_fail(scanner, "it is truncated before the count of cases");
}

void parse_pack(const void *descriptor, struct channel *channel) {
    struct parser parser = {.channel = channel};
    struct scanner *scanner = &parser.scanner;
    struct pack_entry *entry = &parser.entry;
    scan_begin(scanner, *(const int *)descriptor);
    if (parse_header(&parser))
        parse_entries(&parser);
    scan_end(scanner);

    if (!entry->error[0] && scanner->is_syntax_error)
        snprintf(entry->error, sizeof entry->error, "line %" PRIu32 " of the pack: %s",
                 scanner->line, scanner->error);
    else if (!entry->error[0])
        snprintf(entry->error, sizeof entry->error, "%s", scanner->error);
    if (entry->error[0])
        entry->kind = ENTRY_ERROR;
    send_record(channel, entry, sizeof *entry);
}
