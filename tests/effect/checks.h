/* What the tests of effects share. */
#ifndef SLUICE_TESTS_EFFECT_CHECKS_H
#define SLUICE_TESTS_EFFECT_CHECKS_H

#include "support/effect_builder.h"
#include "unit/unit.h"

static inline int create_effect(void **state) {
    *state = sluice_effect_create(nullptr);
    return *state ? 0 : -1;
}

static inline int destroy_effect(void **state) {
    sluice_effect_destroy(*state);
    return 0;
}

#define WITH_EFFECT(test) cmocka_unit_test_setup_teardown(test, create_effect, destroy_effect)

/* Frees `bytes`, so that ASan sees any use of them afterwards. */
static inline sluice_status try_effect(sluice_effect *effect, GByteArray *bytes) {
    sluice_status status = sluice_effect_open(effect, bytes->data, bytes->len, nullptr);
    g_byte_array_unref(bytes);
    return status;
}

static inline const sluice_effect_info *open_effect(sluice_effect *effect, GByteArray *bytes) {
    if (try_effect(effect, bytes) != SLUICE_OK)
        fail_msg("%s", sluice_effect_get_diagnostic(effect)->message);
    return sluice_effect_get_info(effect);
}

static inline const sluice_effect_draw *apply_pass(sluice_effect *effect, size_t pass) {
    const sluice_effect_draw *draw;
    const sluice_technique *technique = sluice_effect_get_info(effect)->techniques;
    assert_int_equal(sluice_effect_apply(effect, &technique->passes[pass], &draw), SLUICE_OK);
    return draw;
}

#define SET_FLOATS(effect, path, ...)                                                        \
    assert_int_equal(sluice_effect_set_floats(effect, sluice_effect_find(effect, path),      \
                                              (const float[]){__VA_ARGS__},                  \
                                              sizeof(float[]){__VA_ARGS__} / sizeof(float)), \
                     SLUICE_OK)

/* From register `first` on. */
#define ASSERT_REGISTERS(stage, set, type, first, ...)                             \
    assert_memory_equal((stage).registers[SLUICE_SET_##set] + 4 * (size_t)(first), \
                        ((const type[]){__VA_ARGS__}), sizeof((type[]){__VA_ARGS__}))

#endif
