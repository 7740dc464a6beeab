/* Gives what the fuzzers have gathered, under each input's own knobs, to a profile's judge.
 *
 * Each profile gets a different sample of one input in `period`. SLUICE_INPUTS selects another
 * input directory. G_MESSAGES_DEBUG=all names each input before it is judged. */
#ifndef SLUICE_TESTS_VALIDITY_FUZZED_SWEEP_H
#define SLUICE_TESTS_VALIDITY_FUZZED_SWEEP_H

#include "validity/validator.h"

/* Translates a shader that is known to be accepted, and counts a fault if the result is not valid.
 */
typedef void fuzzed_judge(void *context, const struct shader_file *file);

/* The findings are always judged. */
void sweep_fuzzed(struct validator *validator, unsigned period, fuzzed_judge *judge, void *context);

#endif
