/* Inflates a gzip file as it arrives, in the arena. */
#ifndef SLUICE_INPUT_GZIP_H
#define SLUICE_INPUT_GZIP_H

#include "base/arena.h"
#include "base/reader.h"

struct gzip;

/* `most_bytes` is the most that the caller takes, compressed or inflated. Null after a failure. */
struct gzip *gzip_create(struct arena *arena, uint32_t most_bytes);

/* Takes from `compressed`, and gives the next bytes, which last until the next call. It gives none
 * when it needs more, or after a failure. A fault is reported only once all bytes before it have
 * been given, so that chunking cannot change the diagnostic. */
struct reader gzip_inflate(struct gzip *gzip, struct reader *compressed);

/* Refuses a file that is cut short. */
void gzip_finish(struct gzip *gzip);

#endif
