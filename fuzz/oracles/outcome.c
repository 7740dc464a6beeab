#include "outcome.h"

#include <string.h>

#include "listing.h"
#include "parts.h"
#include "reflection.h"
#include "require.h"

/* A few KiB may inline to the default limit of output, which takes seconds under ASan. Below this
 * one, no input has a reason to run out of memory. */
enum { MOST_OUTPUT = 1 << 20, MOST_MEMORY = 64 << 20 };

const char assembly[] = "assembly", disassembly[] = "disassembly";

static bool is_pressed(const struct session *session) {
    return session->memory == MEMORY_SHORT;
}

static void *allocate(void *context, size_t size) {
    struct session *session = context;
    REQUIRE(size <= session->memory_limit - session->allocated);
    if (is_pressed(session) && size > session->knobs->memory_size * 2)
        return nullptr;
    session->allocated += size;
    return memset(g_malloc(size), session->memory == MEMORY_DIRTY ? 0xA5 : 0, size);
}

static void release(void *context, void *block, size_t size) {
    struct session *session = context;
    session->allocated -= size;
    g_free(block);
}

sluice_memory memory_for(struct session *session) {
    size_t size = session->knobs->memory_size;
    if (is_pressed(session) && size % 3 == 0) {
        session->buffer = g_malloc0(size);
        return (sluice_memory){.buffer = session->buffer, .buffer_size = size};
    }
    session->memory_limit = is_pressed(session) && size % 3 == 1 ? size : MOST_MEMORY;
    return (sluice_memory){.allocate = allocate,
                           .release = release,
                           .context = session,
                           .limit = session->memory_limit};
}

void session_open(struct session *session, const struct knobs *knobs, enum memory_kind kind) {
    sluice_options options = knobs->options;
    if (options.limits.output_bytes == 0)
        options.limits.output_bytes = MOST_OUTPUT;
    *session = (struct session){
        .knobs = knobs, .memory = kind, .output_limit = options.limits.output_bytes};
    sluice_memory memory = memory_for(session);
    session->translator = sluice_create(&memory);
    REQUIRE(session->translator || is_pressed(session));
    if (session->translator) {
        REQUIRE(sluice_set_options(session->translator, &options) == SLUICE_OK);
        REQUIRE(sluice_set_state(session->translator, &knobs->state) == SLUICE_OK);
    }
}

void session_close(struct session *session) {
    sluice_destroy(session->translator);
    REQUIRE(session->allocated == 0);
    g_free(session->buffer);
}

static bool is_printable(const char *text, size_t size, bool has_lines) {
    bool printable = true;
    for (size_t i = 0; i < size; i++)
        printable &= (text[i] >= ' ' && text[i] <= '~') | (has_lines & (text[i] == '\n'));
    return printable;
}

/* No word of ours starts like the canary, so text is searched for even a piece of it. */
static void check_text(const char *text, size_t size, bool has_lines) {
    enum { PIECE = 3 };
    REQUIRE(is_printable(text, size, has_lines));
    REQUIRE(!memmem(text, size, CANARY, PIECE));
}

static void check_output(const char *profile, const GString *output) {
    bool repeats_input = profile == assembly || g_strcmp0(profile, "bytecode") == 0;
    if (!profile)
        REQUIRE(output->len == 0);
    else if (profile == disassembly || strcmp(profile, "d3d") == 0)
        check_listing_text(output->str, output->len);
    else if (g_str_has_suffix(profile, "spirv")) /* Its numbers may spell a shorter piece. */
        REQUIRE(output->len % 4 == 0 && !memmem(output->str, output->len, CANARY, strlen(CANARY)));
    else if (!repeats_input && strcmp(profile, "tgsi-tokens") != 0)
        check_text(output->str, output->len, true);
}

/* Any other code blames the host for a fault of sluice's own. */
static bool is_provoked(const struct session *session, sluice_status code) {
    return code >= SLUICE_E_EMPTY ||
           (is_pressed(session) && (code == SLUICE_E_MEMORY || code == SLUICE_E_WRITER));
}

void check_refusal(const struct session *session, const sluice_diagnostic *diagnostic) {
    REQUIRE(is_provoked(session, diagnostic->code));
    REQUIRE(strcmp(sluice_status_name(diagnostic->code), "unknown") != 0);
    REQUIRE((diagnostic->line == 0) == (diagnostic->column == 0));
    REQUIRE(diagnostic->message[0] != '\0');
    check_text(diagnostic->message, strlen(diagnostic->message), false);
}

static struct outcome conclude(const struct session *session, sluice_status status,
                               const void *bytes, size_t size) {
    const sluice_reflection *reflection = sluice_get_reflection(session->translator);
    const sluice_diagnostic *diagnostic = sluice_get_diagnostic(session->translator);
    uint32_t input_limit = session->knobs->options.limits.input_bytes;
    REQUIRE(diagnostic->code == status);
    REQUIRE((reflection != nullptr) == (status == SLUICE_OK));
    REQUIRE(status != SLUICE_OK || input_limit == 0 || size <= input_limit);

    sluice_output json = {};
    if (status == SLUICE_OK && session->knobs->checks & CHECK_JSON)
        status = sluice_get_reflection_json(session->translator, &json);
    if (status == SLUICE_OK)
        check_reflection(reflection);
    else
        check_refusal(session, diagnostic);
    REQUIRE(diagnostic->offset <= size || format_of(bytes, size) == PART_GZIP);

    struct outcome outcome = {*diagnostic, g_string_new(diagnostic->message), g_string_new(nullptr),
                              g_string_new_len(json.data, (gssize)json.size)};
    outcome.diagnostic.message = outcome.message->str;
    return outcome;
}

static sluice_status call_whole(sluice_translator *translator, const char *profile,
                                const void *bytes, size_t size, sluice_output *out) {
    if (profile == assembly)
        return sluice_assemble(translator, bytes, size, out);
    if (profile == disassembly)
        return sluice_disassemble(translator, bytes, size, out);
    return sluice_translate(translator, profile, bytes, size, out);
}

/* The output is read after the JSON has been made, which must leave it valid. */
struct outcome run_whole(const struct session *session, const char *profile, const void *bytes,
                         size_t size) {
    sluice_output out;
    void *exact = g_memdup2(bytes, size); /* So that ASan sees a read past the end. */
    sluice_status status = call_whole(session->translator, profile, exact, size, &out);
    g_free(exact);
    REQUIRE(status == SLUICE_OK ? out.data[out.size] == '\0' : out.size == 0);
    REQUIRE(out.size <= session->output_limit);
    struct outcome outcome = conclude(session, status, bytes, size);
    if (succeeded(&outcome)) {
        g_string_append_len(outcome.output, out.data, (gssize)out.size);
        check_output(profile, outcome.output);
    }
    return outcome;
}

struct capture {
    GString *head, *body;
    size_t writes_left;
    bool finishing, stopped;
};

static int collect(void *context, sluice_section section, const char *data, size_t size) {
    struct capture *capture = context;
    REQUIRE(!capture->stopped);
    REQUIRE(section == SLUICE_SECTION_HEAD ? capture->finishing : capture->head->len == 0);
    capture->stopped = capture->writes_left-- == 0;
    g_string_append_len(section == SLUICE_SECTION_HEAD ? capture->head : capture->body, data,
                        (gssize)size);
    return capture->stopped;
}

static sluice_status begin(sluice_translator *translator, const char *profile,
                           struct capture *capture) {
    if (profile == assembly)
        return sluice_begin_assembly(translator, collect, capture);
    if (profile == disassembly)
        return sluice_begin_disassembly(translator, collect, capture);
    return sluice_begin(translator, profile, collect, capture);
}

/* Goes on after a failure, which every later call must repeat. */
static sluice_status feed_chunks(const struct session *session, sluice_status status,
                                 const uint8_t *bytes, size_t total) {
    const struct knobs *knobs = session->knobs;
    for (size_t at = 0, turn = 0; at < total; turn++) {
        size_t wanted = knobs->chunks[turn % sizeof knobs->chunks] + 1U;
        size_t size = MIN(wanted, total - at);
        /* Each chunk ends where the block does, so that ASan sees a read past it. */
        uint8_t block[UINT8_MAX + 1];
        uint8_t *chunk = memcpy(block + sizeof block - size, bytes + at, size);
        sluice_status fed = sluice_feed(session->translator, chunk, size);
        REQUIRE(status == SLUICE_OK || fed == status);
        status = fed;
        at += size;
    }
    return status;
}

struct outcome run_in_chunks(const struct session *session, const char *profile, const void *bytes,
                             size_t size) {
    g_autoptr(GString) head = g_string_new(nullptr), body = g_string_new(nullptr);
    struct capture capture = {.head = head, .body = body};
    capture.writes_left = is_pressed(session) ? session->knobs->writes_permitted : SIZE_MAX;
    sluice_status begun = begin(session->translator, profile, &capture);
    sluice_status fed = feed_chunks(session, begun, bytes, size);
    capture.finishing = fed == SLUICE_OK;
    sluice_status status = sluice_finish(session->translator);
    REQUIRE(fed == SLUICE_OK || status == fed);
    REQUIRE(capture.stopped == (status == SLUICE_E_WRITER));
    /* Like the writer, the limit on output can cut the head short. */
    const char *message = sluice_get_diagnostic(session->translator)->message;
    REQUIRE(status == SLUICE_OK || capture.stopped || head->len == 0 ||
            strstr(message, "output_bytes"));
    REQUIRE(head->len + body->len <= session->output_limit);

    struct outcome outcome = conclude(session, status, bytes, size);
    if (succeeded(&outcome)) {
        g_string_append_len(outcome.output, head->str, (gssize)head->len);
        g_string_append_len(outcome.output, body->str, (gssize)body->len);
    }
    return outcome;
}

void require_same(const struct outcome *a, const struct outcome *b) {
    if (!g_string_equal(a->message, b->message))
        fprintf(stderr, "one run:   %s\nthe other: %s\n", a->message->str, b->message->str);
    REQUIRE(a->diagnostic.code == b->diagnostic.code);
    REQUIRE(a->diagnostic.offset == b->diagnostic.offset);
    REQUIRE(a->diagnostic.line == b->diagnostic.line);
    REQUIRE(a->diagnostic.column == b->diagnostic.column);
    REQUIRE(g_string_equal(a->message, b->message));
    REQUIRE(g_string_equal(a->output, b->output));
    REQUIRE(g_string_equal(a->json, b->json));
}

void outcome_clear(struct outcome *outcome) {
    g_string_free(outcome->message, TRUE);
    g_string_free(outcome->output, TRUE);
    g_string_free(outcome->json, TRUE);
}
