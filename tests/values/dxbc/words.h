/* Lists of 32-bit words, written as text because DXBC's registers have no type.
 *
 *   7  -7  0x7F     an integer                 1.5  1e9  inf  nan    a float
 *   1.5d  nand      a double, in two words     3*7                   7 7 7
 *   .               the background             ,                     a gap, for the reader
 *
 * An expected word must match to the bit, but for these:
 *
 *   nan  nand       any NaN                    _                     anything
 *   ~0.5            a float within 1/1000, which is relative above 1 */
#ifndef SLUICE_TESTS_VALUES_DXBC_WORDS_H
#define SLUICE_TESTS_VALUES_DXBC_WORDS_H

#include "runner/case.h"
#include "runner/outcome.h"

/* What targets and stream output hold before a draw. */
enum { BACKGROUND_WORD = 0xBAD };

size_t words_count(const char *text);

/* An array of uint32_t. Null is an empty list. */
GArray *words_parse(const char *text);

/* Fails unless `got` has exactly the words of `text`. */
bool words_check(const char *text, const GArray *got, const char *place, struct outcome *outcome);

#endif
