/* Asks virglrenderer about the output of `tgsi`. */
#ifndef SLUICE_TESTS_VALIDITY_TGSI_JUDGE_H
#define SLUICE_TESTS_VALIDITY_TGSI_JUDGE_H

#include "validity/dxbc/checks.h"

/* Logged after linking, when OpenGL has dropped an image that only dead code reads. */
#define VIRGL_UNUSED_IMAGES "\\A(failed to get uniform loc for image \\w+\\n)+\\z"

/* Both are for cmocka, whose state becomes a struct validator. */
int virgl_judge_open(void **state);
int virgl_judge_close(void **state);

/* Translates under the validator's options and state, and counts a fault if the result does not
 * load. A log that matches the pattern `excused` is no fault. The diagnostic lasts until the next
 * translation. */
const sluice_diagnostic *virgl_judge(struct validator *judge, const struct shader_file *file,
                                     const char *excused);

#endif
