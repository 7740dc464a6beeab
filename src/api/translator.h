/* Streamed input with output in one piece, which the WebAssembly package needs. */
#ifndef SLUICE_API_TRANSLATOR_H
#define SLUICE_API_TRANSLATOR_H

#include <sluice/sluice.h>

enum translator_task { TASK_TRANSLATE, TASK_VALIDATE, TASK_ASSEMBLE, TASK_DISASSEMBLE };

/* Like sluice_begin(). Only TASK_TRANSLATE reads `profile`, and `input_size` is a hint. */
sluice_status translator_begin_piece(sluice_translator *translator, enum translator_task task,
                                     const char *profile, size_t input_size);

/* Like sluice_finish(), but `out` is as for sluice_translate(). */
sluice_status translator_finish_piece(sluice_translator *translator, sluice_output *out);

#endif
