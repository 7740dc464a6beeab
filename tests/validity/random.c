#include "validity/random.h"

#include "generator/dice.h"
#include "generator/generator.h"
#include "generator/settings.h"
#include "support/capture.h"
#include "validity/dxbc/checks.h"

enum { LONGEST = 24 };

static struct shader_file make_d3d9(struct validator *validator, GRand *random, uint32_t seed,
                                    unsigned length) {
    validator->options = one_in(random, 4) ? (sluice_options){} : generate_options(random);
    validator->state = one_in(random, 4) ? (sluice_state){} : generate_state(random);
    unsigned model = below(random, GENERATOR_MODEL_COUNT);
    return generated_shader(seed, model, length, one_in(random, 8));
}

static void choose_dxbc_settings(struct validator *validator, GRand *random,
                                 const struct shader_file *file) {
    if (!one_in(random, 4))
        validator->options = generate_dxbc_options(random);
    /* The state suits the bindings that this profile gives. */
    if (!one_in(random, 4) && validator_translate(validator, file, 0)->code == SLUICE_OK)
        validator->state = generate_dxbc_state(random, validator_result(validator, 0)->reflection);
}

/* The seed decides the shader, and the validator's options and state. */
static struct shader_file make_shader(struct validator *validator, enum random_source source,
                                      uint32_t seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    unsigned length = below(random, setting("SLUICE_LENGTH", LONGEST) + 1);
    if (source == RANDOM_D3D9)
        return make_d3d9(validator, random, seed, length);

    struct shader_file file =
        generated_dxbc(seed, below(random, DXBC_GENERATOR_MODEL_COUNT), length);
    validator->options = (sluice_options){.flags = SLUICE_OPTION_NO_CHECKSUM,
                                          .limits = unlimited_cost.limits,
                                          .extensions_present = SLUICE_EXTENSION_ALL,
                                          .unbounded_range_size = 2};
    validator->state = (sluice_state){};
    if (source == RANDOM_DAMAGED_DXBC)
        damage_within_the_rules(random, &validator->options, &file);
    else
        choose_dxbc_settings(validator, random, &file);
    return file;
}

static bool may_refuse(const struct validator *validator, sluice_status code) {
    return code == SLUICE_E_UNSUPPORTED ||
           (code == SLUICE_E_REGISTER && validator->options.vertex_constants != 0);
}

void check_random_shaders(struct validator *validator, struct random_trial trial,
                          enum random_source source) {
    unsigned wanted = setting("SLUICE_SHADERS", trial.shaders), accepted = 0, refused = 0;
    if (source == RANDOM_DAMAGED_DXBC)
        wanted /= 4;
    for (uint32_t seed = setting("SLUICE_FIRST_SEED", 0); accepted < wanted; seed++) {
        struct shader_file file = make_shader(validator, source, seed);
        const sluice_diagnostic *result = trial.judge(validator, &file);
        if (result->code != SLUICE_OK && !may_refuse(validator, result->code))
            validator_fault(validator, file.name, "%s", result->message);
        accepted += result->code == SLUICE_OK;
        refused += result->code != SLUICE_OK;
        shader_file_clear(&file);
        assert_true(refused < trial.refusals_per_shader * (accepted + 20));
    }
    print_message("%s: %u judged, %u refused\n", validator->profile, accepted, refused);
    expect_no_faults();
}
