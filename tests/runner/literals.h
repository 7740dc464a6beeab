/* Moves a stage's constants into its shader, where a compiler folds them by its own rules. */
#ifndef SLUICE_TESTS_RUNNER_LITERALS_H
#define SLUICE_TESTS_RUNNER_LITERALS_H

#include "runner/case.h"

/* Returns assembly text in which each directly addressed constant has its bound value: a def in
 * Direct3D 9, and an immediate in DXBC. Free it with g_free(). Returns null if there is nothing to
 * replace, as in TGSI, a level-9 variant, model 5.1 or a shader that sluice rejects. */
char *inline_constants(const struct stage *stage);

#endif
