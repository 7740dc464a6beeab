/* The oracles of listings. Each aborts on a failure. */
#ifndef SLUICE_FUZZ_LISTING_H
#define SLUICE_FUZZ_LISTING_H

#include <sluice/effect.h>

#include "outcome.h"

/* `text` is printable, and nothing in it can open or close a block comment or continue a line. */
void check_listing_text(const char *text, size_t size);

/* `listing`, which was made from `shader` with `options`, translates and assembles like it. */
void check_round_trip(const uint8_t *shader, size_t size, const GString *listing,
                      const sluice_options *options);

/* The same for an open effect. */
void check_effect_round_trip(const struct session *session, sluice_effect *effect);

#endif
