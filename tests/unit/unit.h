/* What every unit test includes. */
#ifndef SLUICE_TESTS_UNIT_H
#define SLUICE_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "support/capture.h"
#include "support/sampling.h"
#include "support/shaders.h"

static inline int create_translator(void **state) {
    *state = sluice_create(nullptr);
    return *state ? 0 : -1;
}

static inline int destroy_translator(void **state) {
    sluice_destroy(*state);
    return 0;
}

/* A test whose state is a fresh translator. */
#define WITH_TRANSLATOR(test) \
    cmocka_unit_test_setup_teardown(test, create_translator, destroy_translator)

static inline sluice_status translate_text(sluice_translator *translator, const char *profile,
                                           const char *text) {
    return sluice_translate(translator, profile, text, strlen(text), nullptr);
}

static inline void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in \"%s\"", part, text);
}

typedef void shader_check(void **state, const void *bytes, size_t size);

/* Our seeds, as text and as bytecode, and one real shader in `period` if there are any. */
static inline void for_each_shader(void **state, shader_check *check, size_t period) {
    struct shader_folder seeds = shader_folder_load(OWN_SEEDS);
    assert_true(seeds.count > 0);
    for (size_t i = 0; i < seeds.count; i++) {
        GBytes *code = assemble_text(seeds.files[i].bytes, seeds.files[i].size);
        check(state, seeds.files[i].bytes, seeds.files[i].size);
        check(state, g_bytes_get_data(code, nullptr), g_bytes_get_size(code));
        g_bytes_unref(code);
    }
    shader_folder_free(&seeds);

    struct shader_folder real = shader_folder_load(REAL_SHADERS);
    for (size_t i = 0; i < real.count; i++)
        if (is_in_sample(i, period))
            check(state, real.files[i].bytes, real.files[i].size);
    shader_folder_free(&real);
}

#endif
