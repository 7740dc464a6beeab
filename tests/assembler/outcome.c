#include "outcome.h"

#include <stdlib.h>
#include <string.h>

#include "support/shaders.h"

static struct outcome conclude(sluice_translator *translator, GString *output) {
    const sluice_diagnostic *diagnostic = sluice_get_diagnostic(translator);
    struct outcome outcome = {*diagnostic, g_strdup(diagnostic->message), output};
    outcome.diagnostic.message = outcome.message;
    if (diagnostic->code != SLUICE_OK)
        g_string_truncate(output, 0);
    sluice_destroy(translator);
    return outcome;
}

struct outcome assemble(const char *text, size_t size) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output out;
    sluice_assemble(translator, text, size, &out);
    return conclude(translator, g_string_new_len(out.data, (gssize)out.size));
}

struct outcome assemble_valid(const char *text) {
    struct outcome outcome = assemble(text, strlen(text));
    if (outcome.diagnostic.code != SLUICE_OK)
        fail_msg("%s\n%u:%u: %s", text, outcome.diagnostic.line, outcome.diagnostic.column,
                 outcome.message);
    return outcome;
}

static int collect(void *context, sluice_section section, const char *data, size_t size) {
    GString **sections = context;
    g_string_append_len(sections[section], data, (gssize)size);
    return 0;
}

struct outcome translate_in_chunks(const char *profile, const char *bytes, size_t size,
                                   size_t chunk) {
    GString *body = g_string_new(nullptr), *head = g_string_new(nullptr);
    GString *sections[] = {[SLUICE_SECTION_BODY] = body, [SLUICE_SECTION_HEAD] = head};
    sluice_translator *translator = sluice_create(nullptr);
    assert_int_equal(profile ? sluice_begin(translator, profile, collect, sections)
                             : sluice_begin_disassembly(translator, collect, sections),
                     SLUICE_OK);
    for (size_t at = 0; at < size; at += chunk) {
        size_t length = MIN(chunk, size - at);
        void *piece = g_memdup2(bytes + at, length);
        sluice_feed(translator, piece, length);
        g_free(piece);
    }
    sluice_finish(translator);
    g_string_append_len(head, body->str, (gssize)body->len);
    g_string_free(body, TRUE);
    return conclude(translator, head);
}

struct outcome list(const char *name, const char *bytes, size_t size) {
    struct outcome outcome = translate_in_chunks("d3d", bytes, size, size);
    if (outcome.diagnostic.code != SLUICE_OK)
        fail_msg("%s: %s", name, outcome.message);
    return outcome;
}

GString *disassemble_valid(const char *name, const char *bytes, size_t size) {
    struct outcome outcome = translate_in_chunks(nullptr, bytes, size, size);
    if (outcome.diagnostic.code != SLUICE_OK)
        fail_msg("%s: %s", name, outcome.message);
    g_free(outcome.message);
    return outcome.output;
}

void check_real_shaders(const char *path, bytecode_check *check) {
    struct shader_folder folder = shader_folder_load(path);
    if (folder.count == 0)
        skip();
    for (size_t i = 0; i < folder.count; i++)
        check(folder.files[i].name, folder.files[i].bytes, folder.files[i].size);
    shader_folder_free(&folder);
}

void check_seeds(const char *path, bytecode_check *check) {
    struct shader_folder folder = shader_folder_load(path);
    assert_true(folder.count > 0);
    for (size_t i = 0; i < folder.count; i++) {
        struct outcome seed = assemble_valid(folder.files[i].bytes);
        check(folder.files[i].name, seed.output->str, seed.output->len);
        outcome_free(&seed);
    }
    shader_folder_free(&folder);
}

void outcome_free(struct outcome *outcome) {
    g_free(outcome->message);
    g_string_free(outcome->output, TRUE);
}

uint32_t token_at(const char *bytecode, size_t index) {
    uint32_t token;
    memcpy(&token, bytecode + index * sizeof token, sizeof token);
    return GUINT32_FROM_LE(token);
}

struct chunk find_chunk(const char *container, const char *tag) {
    enum { CHUNK_COUNT = 7, OFFSETS };
    for (uint32_t i = 0; i < token_at(container, CHUNK_COUNT); i++) {
        const char *start = container + token_at(container, OFFSETS + i);
        if (strncmp(start, tag, strlen(tag)) == 0)
            return (struct chunk){start, start + 8, token_at(start, 1) / 4};
    }
    fail_msg("there is no chunk %s", tag);
    abort();
}

static void check_outcome(const struct refusal *refusal, struct outcome outcome) {
    const sluice_diagnostic *got = &outcome.diagnostic;
    if (got->code != refusal->code || got->line != refusal->line ||
        got->column != refusal->column || !strstr(got->message, refusal->cause))
        fail_msg("%s\ngave %s at %u:%u: %s", refusal->text, sluice_status_name(got->code),
                 got->line, got->column, got->message);
    outcome_free(&outcome);
}

void check_refusals(const struct refusal *refusals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *text = refusals[i].text;
        check_outcome(&refusals[i], assemble(text, strlen(text)));
        check_outcome(&refusals[i], translate_in_chunks("d3d", text, strlen(text), 1));
    }
}
