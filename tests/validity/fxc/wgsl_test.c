/* Whatever `wgsl` accepts of fxc's output compiles in Tint and naga. */
#include "validity/fxc/sweep.h"
#include "validity/wgsl/judges.h"

static void validate_wgsl(void *judges, const struct shader_file *file) {
    judge_shader(judges, file);
}

static void test_wgsl(void **state) {
    static const struct expected_rejection rejections[] = {
        {"*.gs_*", "geometry shaders"},
        {"tessellation.*", "tessellation"},
        {"arithmetic.*double*", "doubles"},
        {"descriptors.arrays.*", "atomic operations on typed views"},
        {"legacy-vertex.user_clip_planes.*", "clip distances"},
        {"memory.atomics.*", "atomic operations on typed views"},
        {"memory.barriers.*", "a memory fence"},
        {"memory.buffers.*", "doubles"},
        {"memory.float_exchange.*", "atomic operations on typed views"},
        {"memory.ordered_views.*", "rasterizer-ordered views"},
        {"memory.pixel_views.*", "a memory fence"},
        {"memory.typed_views.*", "needs the format of the typed buffer"},
        {"memory.vertex_views.*", "an unordered access view in a vertex shader"},
        {"signatures.evaluation.*", "the eval instructions"},
        {"signatures.inner_coverage.*", "inner coverage"},
        {"signatures.pixel_values.*", "primitive number"},
        {"signatures.stencil_reference.*", "a stencil reference"},
        {"signatures.vertex_layer.*", "a layer or viewport"},
        {"signatures.vertex_values.*", "clip distances"},
        {"textures.clamped_levels.*", "tiled-resource feedback"},
        {"textures.double_elements.*", "doubles"},
        {"textures.feedback.*", "tiled-resource feedback"},
        {"textures.gathers.ps_5_0.*", "gathering with a computed offset"},
        {"textures.loads.ps_*", "arrays of multisampled textures"},
        {"textures.queries.ps_4_1.*", "arrays of multisampled textures"},
        {"textures.queries.ps_5_0.*", "arrays of multisampled textures"},
        {"textures.sampling.ps_4_1.*", "the lod instruction"},
        {"textures.sampling.ps_5_?.*", "the lod instruction"},
        {}};
    struct judges *judges = judges_with(state, (sluice_options){});
    run_fxc_sweep(
        (struct fxc_sweep){&judges->validator, validate_wgsl, judges, 1, rejections, true});
    expect_no_faults();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_wgsl)};
    return cmocka_run_group_tests(tests, judges_open, judges_close);
}
