/* Runs the streaming API, and keeps all that came of it. */
#ifndef SLUICE_TESTS_CAPTURE_H
#define SLUICE_TESTS_CAPTURE_H

#include <glib.h>
#include <sluice/sluice.h>

struct capture {
    sluice_diagnostic diagnostic; /* With its own copy of the message. */
    GString *head, *body;
    unsigned writes;
    unsigned failing_write; /* Counted from 1; 0 if none fails. */
};

/* Feeds `chunk` bytes at a time, each from a block of its own size so that ASan sees overreads. */
struct capture capture_stream(sluice_translator *translator, const char *profile, const void *bytes,
                              size_t size, size_t chunk, unsigned failing_write);

void capture_free(struct capture *capture);

/* An allocator that counts, and can be made to fail. */
struct counting_heap {
    size_t calls, live_blocks, live_bytes;
    size_t failing_call; /* Counted from 1; 0 if none fails. */
};

sluice_memory counting_memory(struct counting_heap *heap);

/* `prefix`, then `line` `count` times, then `suffix`. Free it with g_free. */
char *repeat_text(const char *prefix, const char *line, size_t count, const char *suffix);

#define NO_LIMITS {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX, 0, INT32_MAX, INT32_MAX}

/* The bytecode for valid assembly text, of any length. */
GBytes *assemble_text(const char *text, size_t size);

/* Default options, but for inlined_instructions, which is at its maximum. */
extern const sluice_options unlimited_cost;

#endif
