#include "support/capture.h"

static int keep(void *context, sluice_section section, const char *data, size_t size) {
    struct capture *capture = context;
    if (capture->failing_write && capture->writes >= capture->failing_write)
        g_error("the writer was called after it had asked to stop");
    if (section == SLUICE_SECTION_BODY && capture->head->len > 0)
        g_error("the body went on after the head");
    if (++capture->writes == capture->failing_write)
        return 1;
    g_string_append_len(section == SLUICE_SECTION_HEAD ? capture->head : capture->body, data,
                        (gssize)size);
    return 0;
}

struct capture capture_stream(sluice_translator *translator, const char *profile, const void *bytes,
                              size_t size, size_t chunk, unsigned failing_write) {
    struct capture capture = {
        .head = g_string_new(""), .body = g_string_new(""), .failing_write = failing_write};
    sluice_status status = sluice_begin(translator, profile, keep, &capture);
    for (size_t at = 0; at < size; at += chunk) {
        size_t length = MIN(chunk, size - at);
        void *piece = g_memdup2((const char *)bytes + at, length);
        sluice_status next = sluice_feed(translator, piece, length);
        if (status != SLUICE_OK && next != status)
            g_error("a failure did not stick");
        status = next;
        g_free(piece);
    }
    status = sluice_finish(translator);
    capture.diagnostic = *sluice_get_diagnostic(translator);
    capture.diagnostic.message = g_strdup(capture.diagnostic.message);
    if (capture.diagnostic.code != status)
        g_error("the diagnostic and the status disagree");
    return capture;
}

void capture_free(struct capture *capture) {
    g_free((char *)capture->diagnostic.message);
    g_string_free(capture->head, TRUE);
    g_string_free(capture->body, TRUE);
}

static void *allocate(void *context, size_t size) {
    struct counting_heap *heap = context;
    if (++heap->calls == heap->failing_call)
        return nullptr;
    heap->live_blocks++;
    heap->live_bytes += size;
    return g_malloc(size);
}

static void release(void *context, void *block, size_t size) {
    struct counting_heap *heap = context;
    heap->live_blocks--;
    heap->live_bytes -= size;
    g_free(block);
}

sluice_memory counting_memory(struct counting_heap *heap) {
    return (sluice_memory){.allocate = allocate, .release = release, .context = heap};
}

char *repeat_text(const char *prefix, const char *line, size_t count, const char *suffix) {
    GString *text = g_string_new(prefix);
    for (size_t i = 0; i < count; i++)
        g_string_append(text, line);
    return g_string_free(g_string_append(text, suffix), FALSE);
}

GBytes *assemble_text(const char *text, size_t size) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output code;
    sluice_set_options(translator, &(sluice_options){.limits = NO_LIMITS});
    if (sluice_assemble(translator, text, size, &code) != SLUICE_OK)
        g_error("%s", sluice_get_diagnostic(translator)->message);
    GBytes *bytes = g_bytes_new(code.data, code.size);
    sluice_destroy(translator);
    return bytes;
}

const sluice_options unlimited_cost = {.limits.inlined_instructions = INT32_MAX};
