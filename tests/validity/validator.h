/* Translates for one profile, and asks glslang and Mesa about the result. For cmocka programs. */
#ifndef SLUICE_TESTS_VALIDATOR_H
#define SLUICE_TESTS_VALIDATOR_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "runner/gl/gl.h"
#include "support/sampling.h"
#include "support/shaders.h"

struct validator {
    const char *profile;
    struct gl_driver *gl; /* Null if other compilers judge the profile. */
    struct host *host;
    sluice_options options;
    sluice_state state;
    unsigned faults_shown;
};

/* The glsl* and essl* profiles with a number: null once `index` is past the last. */
const char *shading_profile(size_t index);

/* An environment variable's value, which makes a test longer or moves it to other seeds. */
unsigned setting(const char *name, unsigned fallback);

/* These skip the test if the real shaders are absent. */
struct shader_folder load_real_shaders(void);
struct shader_folder load_shaders_of_effects(void);

/* Both give bytecode, named by its recipe. */
struct shader_file assembled_shader(const char *text, const char *model, uint32_t seed,
                                    unsigned length);
struct shader_file generated_shader(uint32_t seed, unsigned model, unsigned length,
                                    bool comparable);
void shader_file_clear(struct shader_file *file);

unsigned stage_of(const struct shader_file *file);

/* With an OpenGL context, of which one is open at a time. */
struct validator validator_open(const char *profile);
struct validator validator_without_driver(const char *profile, sluice_options options);
void validator_close(struct validator *validator);

/* Prints and counts a fault, so that one run shows them all. */
void validator_fault(struct validator *validator, const char *name, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Ends a test: fails it if it has met a fault. */
void expect_no_faults(void);

/* Under the validator's options and state. The result lasts until the stage's next translation. */
const sluice_diagnostic *validator_translate(struct validator *validator,
                                             const struct shader_file *file, unsigned stage);
const struct translated_shader *validator_result(const struct validator *validator, unsigned stage);

/* Null if `code` compiles; otherwise the log, to be freed with g_free(). */
char *mesa_complaint(unsigned stage, const char *code);

/* Counts a fault unless the stage's last translation compiles in both glslang and Mesa. */
void validator_compile(struct validator *validator, const char *name, unsigned stage);

/* Counts a fault unless it compiles in both fxc and DXC, without a warning. */
void validator_compile_hlsl(struct validator *validator, const char *name, unsigned stage);

/* Counts a fault unless the last translations of the two stages link in Mesa. */
void validator_link(struct validator *validator, const char *name);

#endif
