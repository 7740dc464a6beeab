/* Whatever `wgsl` accepts of TGSI is valid in Tint and naga. */
#include "tgsi/input/damage.h"
#include "tgsi/input/folders.h"
#include "validity/wgsl/judges.h"

#include <string.h>

/* Frees the folder. */
static unsigned sweep(struct judges *judges, struct shader_folder folder) {
    unsigned accepted = 0;
    for (size_t i = 0; i < folder.count; i++) {
        if (strcmp(folder.files[i].name, ILL_FORMED_TGSI) == 0)
            continue;
        const sluice_diagnostic *result = judge_shader(judges, &folder.files[i]);
        accepted += result->code == SLUICE_OK;
        if (result->code != SLUICE_OK && result->code != SLUICE_E_UNSUPPORTED)
            validator_fault(&judges->validator, folder.files[i].name, "%s", result->message);
    }
    shader_folder_free(&folder);
    return accepted;
}

static void test_shaders(void **state) {
    struct judges *judges = judges_with(state, (sluice_options){});
    assert_true(sweep(judges, shader_folder_load(OWN_TGSI)) >= 10);
    sweep(judges, shader_folder_load(REAL_TGSI));
    sweep(judges, damaged_tgsi());
    expect_no_faults();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_shaders)};
    return cmocka_run_group_tests(tests, judges_open, judges_close);
}
