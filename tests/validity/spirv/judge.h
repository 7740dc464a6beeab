/* Asks SPIRV-Tools about the output of spirv and glspirv. */
#ifndef SLUICE_TESTS_VALIDITY_SPIRV_JUDGE_H
#define SLUICE_TESTS_VALIDITY_SPIRV_JUDGE_H

#include "validity/dxbc/checks.h"

/* All that a Vulkan host can offer beyond what spirv assumes. */
#define VULKAN_EXTENSIONS                                                             \
    (SLUICE_EXTENSION_VERTEX_LAYER | SLUICE_EXTENSION_STENCIL_EXPORT |                \
     SLUICE_EXTENSION_INTERLOCK | SLUICE_EXTENSION_DEMOTE | SLUICE_EXTENSION_SPARSE | \
     SLUICE_EXTENSION_DESCRIPTOR_INDEXING | SLUICE_EXTENSION_INNER_COVERAGE |         \
     SLUICE_EXTENSION_CAPTURES)

/* Null if the module is valid in the profile's environment; otherwise why not, for g_free(). */
char *spirv_complaint(const struct validator *judge, sluice_output module);

/* Assembly text, for g_free(). */
char *spirv_listing(sluice_output module);

/* Translates under the judge's options and state, and counts a fault if the result is not valid.
 * Both the diagnostic and the module last until the next translation. */
const sluice_diagnostic *judge_shader(struct validator *judge, const struct shader_file *file);
sluice_output judged_module(const struct validator *judge);

/* The same for assembly text that has to be accepted. Returns the module's listing. */
char *judge_text(struct validator *judge, const char *text);

#endif
