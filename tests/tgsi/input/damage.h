/* Odd but acceptable TGSI, such as no compiler writes. */
#ifndef SLUICE_TESTS_TGSI_INPUT_DAMAGE_H
#define SLUICE_TESTS_TGSI_INPUT_DAMAGE_H

#include "support/shaders.h"

/* The tokens of our own seeds, each damaged as far as validation allows. SLUICE_SHADERS says how
 * many, and SLUICE_SEED where they start. */
struct shader_folder damaged_tgsi(void);

#endif
