/* Asks both browsers' implementations about WGSL: Dawn with Tint, and wgpu with naga. */
#ifndef SLUICE_TESTS_VALIDITY_WGSL_JUDGES_H
#define SLUICE_TESTS_VALIDITY_WGSL_JUDGES_H

#include "validity/validator.h"

#include "runner/webgpu/webgpu.h"

#include <stdio.h>

/* WebGPU's optional features. */
#define WEBGPU_FEATURES \
    (SLUICE_EXTENSION_CLIP_DISTANCE | SLUICE_EXTENSION_DUAL_SOURCE | SLUICE_EXTENSION_PRIMITIVE_ID)

struct judges {
    struct validator validator; /* Translates, and counts faults. */
    struct webgpu_driver *wgpu;
    GPid dawn;
    FILE *requests;
    FILE *replies;
    /* Pipelines with more threads or bindings than a device has. Dawn's has the default limits. */
    unsigned past_limits;
};

/* A cmocka group's set-up and tear-down, which make its state a struct judges. */
int judges_open(void **state);
int judges_close(void **state);

/* The state of a test, with these options and no draw state. */
struct judges *judges_with(void **state, sluice_options options);

/* Both give null if `code` compiles; otherwise the first error, to be freed with g_free(). */
char *tint_complaint(struct judges *judges, const char *code);
char *naga_complaint(struct judges *judges, const char *code);

/* Translates under the validator's options and state, and counts a fault unless the result compiles
 * in both. Returns the diagnostic. */
const sluice_diagnostic *judge_shader(struct judges *judges, const struct shader_file *file);

/* Counts a fault unless both accept a pipeline of the shader and a partner, made from reflection.
 */
void judge_pipeline(struct judges *judges, const struct shader_file *file);

#endif
