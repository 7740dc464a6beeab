/* What the container tests assert. Those that take a container free it. */
#ifndef SLUICE_TESTS_CONTAINER_CHECKS_H
#define SLUICE_TESTS_CONTAINER_CHECKS_H

#include "container/samples.h"
#include "unit/json_checks.h"

/* All that a translation gave, as bytes to compare: the diagnostic, the output and the JSON. */
GString *outcome_of(sluice_translator *translator, const char *profile, const void *bytes,
                    size_t size, size_t chunk);

/* The outcome is the same in one piece and `chunk` bytes at a time. Returns the status. */
sluice_status assert_chunking_is_unseen(sluice_translator *translator, const char *profile,
                                        const void *bytes, size_t size, size_t chunk);

/* Leaves the reflection in the translator. */
void assert_accepted(sluice_translator *translator, const char *profile, GByteArray *container);

/* Returns the diagnostic's offset. */
uint64_t assert_refused(sluice_translator *translator, const char *profile, GByteArray *container,
                        sluice_status code, const char *words);

void skip_checksums(sluice_translator *translator);

#endif
