/* The library ignores what follows a binary shader or an effect, because games ship files with
 * padding or leftover bytes there. The command looks at those bytes, so that it never drops a
 * second shader silently. This runs in a worker. */
#ifndef SLUICE_CLI_TRAILING_H
#define SLUICE_CLI_TRAILING_H

#include "cli/verdict.h"

/* `input` was accepted, and its shader has `shader_size` bytes once inflated; 0 means all of it.
 * A valid shader or an effect after those makes `verdict` an error, and the signature of one that
 * is not valid adds a warning. Starts new translations on `translator`. */
void check_trailing_data(sluice_translator *translator, const struct buffer *input,
                         size_t shader_size, struct verdict *verdict);

#endif
