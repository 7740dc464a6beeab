#include "cli/messages.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/text.h"

static int progress_width;

bool complain(const char *format, ...) {
    char message[1 << 14];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    struct buffer line = {};
    add_as_text(&line, message);
    buffer_add(&line, "\n", 1);
    clear_progress();
    fputs(line.data, stderr);
    buffer_free(&line);
    return false;
}

bool complain_of_errno(const char *name) {
    return complain("%s: %s", name, strerror(errno));
}

void show_progress(size_t done, size_t total) {
    if (isatty(STDERR_FILENO))
        progress_width = fprintf(stderr, "\r%zu of %zu cases", done, total);
}

void clear_progress(void) {
    if (progress_width > 0)
        fprintf(stderr, "\r%*s\r", progress_width, "");
    progress_width = 0;
}
