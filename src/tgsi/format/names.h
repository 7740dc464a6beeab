/* The words of TGSI text, by the numbers that they stand for. A number is valid if it has one. */
#ifndef SLUICE_TGSI_FORMAT_NAMES_H
#define SLUICE_TGSI_FORMAT_NAMES_H

#include <sluice/tgsi.h>

#include "base/print.h"

struct tgsi_names {
    const struct word *words; /* Empty for a number that is not in use. */
    uint32_t count;
};

extern HIDDEN const struct tgsi_names tgsi_processors, tgsi_files, tgsi_semantics,
    tgsi_interpolations, tgsi_locations, tgsi_targets, tgsi_return_types, tgsi_memory_types,
    tgsi_data_types, tgsi_properties, tgsi_primitives, tgsi_origins, tgsi_pixel_centers;

/* By the number of the bit. */
extern HIDDEN const struct tgsi_names tgsi_qualifiers;

/* In text, each follows TGSI_FORMAT_PREFIX. */
extern HIDDEN const struct tgsi_names tgsi_formats;
#define TGSI_FORMAT_PREFIX "PIPE_FORMAT_"

static inline bool tgsi_is_named(const struct tgsi_names *names, uint32_t number) {
    return number < names->count && names->words[number].length != 0;
}

/* The words for a property's value, or null where text gives it as a number. */
const struct tgsi_names *tgsi_property_values(uint32_t property);

#endif
