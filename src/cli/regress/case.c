#include "cli/regress/case.h"

#include <inttypes.h>
#include <string.h>

#include "cli/text.h"
#include "flags/words.h"

#define HOLDS_TEXT(array) holds_text(array, sizeof(array))

const char *const shader_names[SHADER_COUNT] = {
    [HULL_SHADER] = "hull", [NEXT_STAGE] = "link", [INPUT] = "input"};

bool has_shader(const struct pack_case *item, size_t shader) {
    return shader == INPUT || item->about.neighbours >> shader & 1;
}

void free_shaders(struct pack_case *item) {
    for (size_t i = 0; i < SHADER_COUNT; i++)
        buffer_free(&item->shaders[i]);
}

bool is_accepted(const struct result *result) {
    return strcmp(result->verdict, sluice_status_name(SLUICE_OK)) == 0;
}

bool is_crash_or_hang(const struct result *result) {
    return strcmp(result->verdict, VERDICT_CRASH) == 0 ||
           strcmp(result->verdict, VERDICT_TIMEOUT) == 0;
}

const struct result *find_result(const struct description *about, const char *profile) {
    for (size_t i = 0; i < about->result_count; i++) {
        if (strcmp(about->results[i].profile, profile) == 0)
            return &about->results[i];
    }
    return nullptr;
}

const char *find_result_fault(const struct result *result) {
    if (!HOLDS_TEXT(result->profile) || !HOLDS_TEXT(result->verdict) ||
        !HOLDS_TEXT(result->sha256) || !HOLDS_TEXT(result->message))
        return "a result is not plain text";
    if (!result->profile[0] || !result->verdict[0])
        return "a result has no profile or no verdict";
    if ((result->size | result->offset | result->line | result->column) > UINT32_MAX)
        return "a result has too large a number";
    if (!is_accepted(result))
        return result->size || result->sha256[0] ? "a refusal has an output" : nullptr;
    if (result->offset || result->line || result->column || result->message[0])
        return "an accepted result has a diagnostic";
    return strspn(result->sha256, "0123456789abcdef") == SHA256_DIGITS
               ? nullptr
               : "an accepted result needs a sha256 of 64 lower-case digits";
}

const char *find_description_fault(const struct description *about) {
    if (!HOLDS_TEXT(about->name) || !HOLDS_TEXT(about->note) || !HOLDS_TEXT(about->recorded_by) ||
        !HOLDS_TEXT(about->settings))
        return "a case is not described in plain text";
    if (!about->name[0])
        return "a case has no name";
    if (about->result_count == 0 || about->result_count > MOST_RESULTS)
        return "a case has no results";
    for (size_t i = 0; i < about->result_count; i++) {
        const char *fault = find_result_fault(&about->results[i]);
        if (fault)
            return fault;
        if (find_result(about, about->results[i].profile) != &about->results[i])
            return "a case has two results for one profile";
    }
    return nullptr;
}

bool read_settings(const struct description *about, struct settings *settings) {
    char words[sizeof about->settings];
    memcpy(words, about->settings, strlen(about->settings) + 1);
    *settings = (struct settings){};
    for (char *rest = words; *rest;) {
        char *word = rest;
        rest = split(rest, ' ');
        if (!apply_stored_setting(settings, word))
            return false;
    }
    return true;
}

void add_result_json(struct buffer *buffer, const struct result *result) {
    buffer_print(buffer, "{\"profile\":");
    add_json_string(buffer, result->profile);
    buffer_print(buffer, ",\"verdict\":");
    add_json_string(buffer, result->verdict);
    if (is_accepted(result)) {
        buffer_print(buffer, ",\"size\":%" PRIu64 ",\"sha256\":\"%s\"}", result->size,
                     result->sha256);
        return;
    }
    buffer_print(buffer, ",\"offset\":%" PRIu64, result->offset);
    if (result->line || result->column)
        buffer_print(buffer, ",\"line\":%" PRIu64 ",\"column\":%" PRIu64, result->line,
                     result->column);
    buffer_print(buffer, ",\"message\":");
    add_json_string(buffer, result->message);
    buffer_print(buffer, "}");
}
