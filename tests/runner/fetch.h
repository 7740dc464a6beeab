/* Where an attribute's data lies, and the format to fetch it in. */
#ifndef SLUICE_TESTS_RUNNER_FETCH_H
#define SLUICE_TESTS_RUNNER_FETCH_H

#include "runner/draw.h"
#include "runner/format.h"
#include "runner/outcome.h"

struct fetch {
    struct blob data; /* From the attribute's first element on. Zeros if the layout lacks it. */
    const struct stream *stream;
    const char *format_name;
    struct format format; /* Its kind suits the shader. BGRA is to be fetched as RGBA. */
};

bool draw_fetch(const struct draw *draw, const struct attribute *attribute, struct fetch *fetch,
                struct outcome *outcome);

#endif
