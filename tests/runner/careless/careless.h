/* Mesa's software drivers are kinder than their languages require: undefined variables read zero,
 * and so do texels that are not there. That would hide a missing guard. These functions rewrite a
 * translated shader to do what any driver may:
 *
 * - Globals and outputs with no initializer start stale: floats as (0.125, 0.25, 0.5, 1), which is
 *   a position in the view, and integers as 77. A control shader's outputs are shared, and stay.
 * - Texel coordinates lose their four highest bits, so that wild ones reach real texels. */
#ifndef SLUICE_TESTS_RUNNER_CARELESS_H
#define SLUICE_TESTS_RUNNER_CARELESS_H

#include "runner/case.h"

#include <glib.h>

#define COORDINATE_MASK 268435455 /* In decimal, for text. */

void careless_glsl(GString *code, unsigned stage);
void careless_wgsl(GString *code, unsigned stage);
void careless_tgsi(GString *code, unsigned stage);
void careless_arb(GString *code, unsigned stage);
void careless_spirv(GString *module, unsigned stage);

/* Lavapipe reads zero from an input that has no output. This gives a vertex shader's SPIR-V an
 * output of 77 at each location that it lacks. */
void poison_unwritten_locations(GString *module);

#endif
