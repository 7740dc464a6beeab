/* The parts of a head that differ between the languages only in their words. */
#ifndef SLUICE_EMIT_TEXT_HEAD_H
#define SLUICE_EMIT_TEXT_HEAD_H

#include "emit/text/printer.h"

/* The colours of models 1 to 3, as members of the outputs. */
extern HIDDEN const struct word text_output_colors[IR_COLORS];

/* What stands around the name of a register, by enum ir_type. */
struct text_declaration {
    struct word before[3], zeroed[3], bare[3];
};

/* Declares the private registers that the body named. */
void text_write_registers(const struct text_printer *printer, const struct text_declaration *words);

/* What makes a register's name stand for a value: before it, after it by type, and at the end. */
struct text_alias {
    struct word open, middle[2], close;
};

extern HIDDEN const struct text_alias text_macro;

/* Names the slot of each register that is read from a set's array. */
void text_write_slots(const struct text_printer *printer, const struct text_alias *words,
                      uint32_t set, const sluice_constants *constants);

/* Names each definition that is read. */
void text_write_definitions(const struct text_printer *printer, const struct text_alias *words,
                            uint32_t set, const sluice_constants *constants);

/* The values of an IR_TABLE, one to a line. */
void text_write_contents(const struct text_printer *printer, const struct ir_object *table);

/* `pattern`, with `name` for each dollar sign. */
char *text_put_pattern(char *at, const char *pattern, const struct word *name);

/* Of the accessors and subroutines. */
void text_write_prototypes(const struct text_printer *printer);

/* Writes the text of each helper in the set `wanted`. */
/* The comparing helpers in `used` that omit their NaN tests. */
static inline uint64_t text_get_native_comparisons(const struct text_printer *printer,
                                                   uint64_t used) {
    return printer->tests_nan ? 0
                              : used & (HELPER_WIDTHS(HELPER_COMPARE) | HELPER_WIDTHS(HELPER_CMP));
}

/* Adds HELPER_IS_NUMBER to `used`, at each width at which another helper calls it. */
static inline uint64_t text_add_nan_tests(uint64_t used) {
    uint64_t widths = used >> 4 * HELPER_COMPARE | used >> 4 * HELPER_SAT | used >> 4 * HELPER_CMP |
                      used >> 4 * HELPER_MIN | used >> 4 * HELPER_MAX;
    return used | (widths & 15) * HELPER_BIT(HELPER_IS_NUMBER);
}

void text_write_helpers(const struct text_printer *printer, const struct text (*helpers)[4],
                        uint64_t wanted);

#endif
