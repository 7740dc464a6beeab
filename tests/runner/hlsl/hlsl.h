/* Runs HLSL as a Direct3D 11 host would. fxc compiles each stage, and the resulting DXBC runs
 * through the `spirv` profile, which the same tests check on its own. */
#ifndef SLUICE_TESTS_RUNNER_HLSL_H
#define SLUICE_TESTS_RUNNER_HLSL_H

#include "microsoft/compiler.h"
#include "runner/host.h"

struct driver *hlsl_driver_open(void);

/* compile.c */

/* Compiles for the target that reflection states, with fxc's default flags or, if the environment
 * has it, the number in SLUICE_FXC_FLAGS. */
compiler_result hlsl_compile_with_fxc(const char *code, const sluice_reflection *reflection,
                                      const char *entry_point);

/* Null if both fxc and DXC compile the code without a warning. Otherwise the log of the first that
 * does not, to be freed with g_free(). */
char *hlsl_validate(const char *code, const sluice_reflection *reflection, const char *entry_point);

/* linkage.c */

/* Null if the signature lacks the element. */
const sluice_signature_element *hlsl_find_element(const sluice_signature *signature,
                                                  const char *semantic, uint32_t semantic_index);

/* Applies Direct3D's rules for adjacent stages to the containers that fxc made. An absent stage
 * is null. */
bool hlsl_check_linkage(const sluice_reflection *const stages[STAGE_COUNT],
                        struct outcome *outcome);

#endif
