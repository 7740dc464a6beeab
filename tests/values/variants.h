/* Other ways for a host to draw, which must change no result. */
#ifndef SLUICE_TESTS_VALUES_VARIANTS_H
#define SLUICE_TESTS_VALUES_VARIANTS_H

#include "runner/driver.h"

enum variant {
    VARIANT_PLAIN,
    VARIANT_UNFLIPPED,
    VARIANT_NEVER_FLIPS,
    VARIANT_ALWAYS_FLIPS,
    VARIANT_UNLINKED,
    VARIANT_UNIFORM_BLOCKS,
    VARIANT_PLAIN_BUFFERS,
    VARIANT_SEPARABLE,
    VARIANT_REMAPPED,
    VARIANT_CARELESS,
    VARIANT_LITERALS,
    VARIANT_COUNT
};

extern const char *const variant_names[VARIANT_COUNT];

/* Whether a table with this set of variants has it. All have the plain and the literal one, and
 * with SLUICE_SAMPLE=all the careless one. */
bool variant_is_listed(enum variant variant, unsigned variants);

/* Whether the variant changes anything that the profile has. */
bool variant_applies(enum variant variant, const char *profile);

struct host_choices variant_apply(struct host_choices host, enum variant variant);

#endif
