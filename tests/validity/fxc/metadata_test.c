/* A host gets the right values from fxc's effects and level-9 variants. */
#include "validity/fxc/corpus.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <math.h>
#include <sluice/effect.h>

static sluice_effect *open_effect(const char *bytes, size_t size) {
    sluice_effect *effect = sluice_effect_create(nullptr);
    assert_int_equal(sluice_effect_open(effect, bytes, size, nullptr), SLUICE_OK);
    return effect;
}

static void assert_pass_applies(sluice_effect *effect, const sluice_pass *pass) {
    const sluice_effect_draw *draw;
    sluice_status status = sluice_effect_apply(effect, pass, &draw);
    const char *message = sluice_effect_get_diagnostic(effect)->message;
    if (g_str_equal(pass->name, "Noise")) {
        assert_int_equal(status, SLUICE_E_UNSUPPORTED);
        assert_non_null(strstr(message, "noise()"));
    } else if (status != SLUICE_OK) {
        fail_msg("pass %s: %s", pass->name, message);
    }
}

static void test_every_pass_without_noise_applies(void **) {
    struct shader_folder files = shader_folder_load(FXC_EFFECTS);
    assert_true(files.count > 0);
    for (size_t i = 0; i < files.count; i++) {
        sluice_effect *effect = open_effect(files.files[i].bytes, files.files[i].size);
        const sluice_effect_info *info = sluice_effect_get_info(effect);
        for (uint32_t t = 0; t < info->technique_count; t++) {
            for (uint32_t p = 0; p < info->techniques[t].pass_count; p++)
                assert_pass_applies(effect, &info->techniques[t].passes[p]);
        }
        sluice_effect_destroy(effect);
    }
    shader_folder_free(&files);
}

static void test_preshader_computes_the_hlsl_expression(void **) {
    static const double a[] = {0.25, 0.5, 0.75, 2}, b[] = {3, -1, 0.5, 4};
    g_autofree char *bytes = nullptr;
    size_t size;
    assert_true(
        g_file_get_contents(FXC_EFFECTS "/effect-preshaders.-.fx_2_0.O1", &bytes, &size, nullptr));
    sluice_effect *effect = open_effect(bytes, size);
    const sluice_pass *pass = &sluice_effect_find_technique(effect, "Preshaders")->passes[1];
    const sluice_effect_draw *draw;
    assert_int_equal(sluice_effect_apply(effect, pass, &draw), SLUICE_OK);
    for (size_t i = 0; i < 4; i++) {
        double expected = exp(a[i]) + log(a[i]) + 1 / sqrt(a[i]) + sin(a[i]) + cos(b[i]) +
                          asin(a[0]) + acos(a[1]) + atan(b[i]) + atan2(a[i], b[i]) +
                          pow(a[i], b[i]) + tanh(a[0]) + fmod(b[i], a[i]);
        /* fxc expands the inverse functions to polynomials. */
        assert_float_equal(draw->stages[SLUICE_STAGE_VERTEX].registers[SLUICE_SET_FLOAT][i].real,
                           (float)expected, 1e-3F);
    }

    pass = &sluice_effect_find_technique(effect, "Preshaders")->passes[3];
    assert_int_equal(sluice_effect_apply(effect, pass, &draw), SLUICE_OK);
    double fog_start =
        sin(a[0]) + cos(a[1]) + asin(a[0]) + acos(a[1]) + atan(a[2]) + atan2(b[1], b[2]);
    assert_float_equal(pass->states[0].word.real, (float)fog_start, 1e-3F);
    assert_float_equal(pass->states[1].word.real, 0.5F + 0.75F + 2.375F + 1.5F, 1e-6F);
    sluice_effect_destroy(effect);
}

static void test_essl100_translates_every_level_9_variant(void **) {
    struct shader_folder shaders = load_fxc_shaders();
    sluice_translator *translator = sluice_create(nullptr);
    sluice_set_options(translator,
                       &(sluice_options){.extensions_present = SLUICE_EXTENSION_TEXTURE_LOD});
    unsigned variant_count = 0;
    for (const struct shader_file *file = shaders.files; file < shaders.files + shaders.count;
         file++) {
        if (!strstr(file->name, "_level_9_"))
            continue;
        if (sluice_translate(translator, "essl100", file->bytes, file->size, nullptr) != SLUICE_OK)
            fail_msg("%s: %s", file->name, sluice_get_diagnostic(translator)->message);
        const sluice_reflection *reflection = sluice_get_reflection(translator);
        const sluice_level_9 *maps = reflection->container->level_9;
        assert_int_equal(reflection->source, SLUICE_SOURCE_D3D9);
        assert_int_equal(maps->clip_plane_count > 0, strstr(file->name, "clip_planes") != nullptr);
        variant_count++;
    }
    assert_true(variant_count > 0);
    sluice_destroy(translator);
    shader_folder_free(&shaders);
}

/* The result lasts as long as `translator`. */
static const sluice_level_9 *get_level_9_maps(sluice_translator *translator, const char *path) {
    g_autofree char *bytes = nullptr;
    size_t size;
    assert_true(g_file_get_contents(path, &bytes, &size, nullptr));
    assert_int_equal(sluice_translate(translator, "essl100", bytes, size, nullptr), SLUICE_OK);
    return sluice_get_reflection(translator)->container->level_9;
}

static void test_level_9_maps_locate_their_variables(void **) {
    sluice_translator *translator = sluice_create(nullptr);
    const sluice_level_9 *maps = get_level_9_maps(
        translator, FXC_SHADERS "/legacy-vertex.user_clip_planes.vs_4_0_level_9_3.O1");
    assert_int_equal(maps->constant_count, 1); /* `transform` */
    assert_int_equal(maps->clip_plane_count, 1);
    assert_int_equal(maps->clip_planes[0].first_register, 0);
    assert_int_equal(maps->clip_planes[0].count, 2);
    assert_int_equal(maps->clip_planes[0].first_vector, 41); /* `plane0` */

    maps =
        get_level_9_maps(translator, FXC_SHADERS "/legacy-vertex.uniform_flow.vs_4_0_level_9_3.O1");
    assert_int_equal(maps->loop_count, 1);
    assert_int_equal(4 * maps->loops[0].vector + maps->loops[0].lane, 160); /* `light_count` */
    assert_int_equal(maps->bool_count, 1);
    assert_int_equal(4 * maps->bools[0].vector + maps->bools[0].lane, 162); /* `is_fogged` */
    sluice_destroy(translator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_pass_without_noise_applies),
        cmocka_unit_test(test_preshader_computes_the_hlsl_expression),
        cmocka_unit_test(test_essl100_translates_every_level_9_variant),
        cmocka_unit_test(test_level_9_maps_locate_their_variables),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
