/* Rejects an entry point whose name would make the output invalid: a word that the language
 * reserves, or an identifier that the output also uses. The latter are found by scanning the output
 * itself, so no list of generated names exists. The default name costs one comparison. */
#ifndef SLUICE_EMIT_TEXT_ENTRY_POINT_H
#define SLUICE_EMIT_TEXT_ENTRY_POINT_H

#include "emit/emitter.h"
#include "emit/text/printer.h"

/* Before any output. `reserved_words` is a list of patterns, each followed by a space. In a
 * pattern,
 * `(a|b|)` matches one of its alternatives, which contain no group, `*` matches any text, and `?` a
 * lowercase letter or a digit. */
void text_start_entry_point_check(struct text_printer *printer, const char *reserved_words);

/* At the end of the emitter's `finish`. To fail before the host receives any of the head, it scans
 * a discarded copy of what `emitter` writes for `printer`, its state. */
void text_finish_entry_point_check(struct text_printer *printer, const struct emitter *emitter,
                                   const sluice_reflection *reflection);

#endif
