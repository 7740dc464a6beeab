/* Whatever sluice accepts is valid, and nothing is valid without its head. */
#include "validity/validator.h"

#include <string.h>

#include "generator/dice.h"
#include "generator/generator.h"
#include "generator/settings.h"
#include "validity/glslang.h"

/* Later profiles lack nothing, so they may refuse only what the host has ruled out. */
static bool may_refuse(const struct validator *validator, sluice_status code) {
    static const char *const limited[] = {"glsl120", "glsl130", "essl100", nullptr};
    if (code == SLUICE_E_UNSUPPORTED)
        return g_strv_contains(limited, validator->profile);
    return code == SLUICE_E_REGISTER && validator->options.vertex_constants != 0;
}

/* The seed decides the shader, the options and the state. Returns whether it was accepted. */
static bool check_seed(struct validator *validator, uint32_t seed, unsigned longest) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    validator->options = one_in(random, 4) ? (sluice_options){} : generate_options(random);
    validator->state = one_in(random, 4) ? (sluice_state){} : generate_state(random);
    unsigned model = below(random, GENERATOR_MODEL_COUNT);
    unsigned length = below(random, longest + 1);
    struct shader_file file = generated_shader(seed, model, length, one_in(random, 8));

    unsigned stage = stage_of(&file);
    const sluice_diagnostic *result = validator_translate(validator, &file, stage);
    if (result->code == SLUICE_OK)
        validator_compile(validator, file.name, stage);
    else if (!may_refuse(validator, result->code))
        validator_fault(validator, file.name, "%s", result->message);
    shader_file_clear(&file);
    return result->code == SLUICE_OK;
}

static void test_accepted_implies_valid(void **) {
    size_t profiles = 0;
    while (shading_profile(profiles))
        profiles++;
    unsigned wanted = setting("SLUICE_SHADERS", 3000);
    unsigned longest = setting("SLUICE_LENGTH", 24);
    uint32_t seed = setting("SLUICE_FIRST_SEED", 0);
    unsigned accepted = 0;
    for (size_t p = 0; p < profiles; p++) {
        struct validator validator = validator_open(shading_profile(p));
        uint32_t first = seed;
        unsigned share = (wanted - accepted) / (unsigned)(profiles - p);
        for (unsigned done = 0; done < share; seed++) {
            done += check_seed(&validator, seed, longest);
            assert_true(seed - first < 5 * done + 100);
        }
        print_message("%s: %u compiled, %u refused\n", validator.profile, share,
                      seed - first - share);
        accepted += share;
        validator_close(&validator);
    }
    expect_no_faults();
}

static int keep_body(void *body, sluice_section section, const char *data, size_t size) {
    if (section == SLUICE_SECTION_BODY)
        g_string_append_len(body, data, (gssize)size);
    return 0;
}

static void check_body(struct validator *validator, const char *text) {
    g_autoptr(GString) body = g_string_new(nullptr);
    sluice_translator *translator = sluice_create(nullptr);
    sluice_begin(translator, validator->profile, keep_body, body);
    sluice_feed(translator, text, strlen(text));
    sluice_status status = sluice_finish(translator);
    sluice_destroy(translator);
    assert_true(status == SLUICE_OK || may_refuse(validator, status));
    /* After a refusal, a careless host would have nothing more than part of a body. */
    for (unsigned stage = SLUICE_STAGE_VERTEX; stage <= SLUICE_STAGE_PIXEL; stage++) {
        g_autofree char *glslang_log = glslang_complaint(validator->profile, stage, body->str);
        g_autofree char *mesa_log = mesa_complaint(stage, body->str);
        if (!glslang_log || (!mesa_log && status == SLUICE_OK))
            validator_fault(validator, text, "the body compiles alone:\n%s", body->str);
    }
}

static void test_body_alone_compiles_nowhere(void **) {
    for (size_t p = 0; shading_profile(p); p++) {
        struct validator validator = validator_open(shading_profile(p));
        for (unsigned model = 0; model < GENERATOR_MODEL_COUNT; model++) {
            g_autofree char *text = generate_shader((struct recipe){(uint32_t)p, model, 8, false});
            check_body(&validator, generator_model_name(model));
            check_body(&validator, text);
        }
        validator_close(&validator);
    }
    expect_no_faults();
}

static bool glslang_accepts(const char *profile, const char *statement) {
    g_autofree char *code =
        g_strdup_printf("#version %s\nprecision highp float;\nuniform vec4 u[2];\nuniform int i;\n"
                        "void main() { %s; }\n",
                        strcmp(profile, "essl100") == 0 ? "100" : "300 es", statement);
    g_autofree char *log = glslang_complaint(profile, SLUICE_STAGE_PIXEL, code);
    return !log;
}

static void test_glslang_enforces_appendix_a(void **) {
    static const char *const banned[] = {"while (i > 0) {}", "for (int k = 0; k < i; k++) {}",
                                         "vec4 v = u[i]"};
    assert_true(glslang_accepts("essl100", "for (int k = 0; k < 2; k++) { vec4 v = u[k]; }"));
    for (size_t i = 0; i < G_N_ELEMENTS(banned); i++) {
        assert_true(glslang_accepts("essl300", banned[i]));
        assert_false(glslang_accepts("essl100", banned[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_accepted_implies_valid),
        cmocka_unit_test(test_body_alone_compiles_nowhere),
        cmocka_unit_test(test_glslang_enforces_appendix_a),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
