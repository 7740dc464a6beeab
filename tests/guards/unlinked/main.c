/* No stage reads undefined data, or another semantic, when the host does not link the stages. */
#include "guards/unlinked/draw.h"

#include <setjmp.h>

#include <cmocka.h>

#define ON_PROFILE(test, profile) {#test " " profile, test, nullptr, nullptr, profile}

/* The optional argument is a pattern for the names of the tests to run. */
int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        ON_PROFILE(test_random_pairs, "glsl120"),
        ON_PROFILE(test_random_pairs, "glsl130"),
        ON_PROFILE(test_random_pairs, "glsl330"),
        ON_PROFILE(test_random_pairs, "glsl410"),
        ON_PROFILE(test_random_pairs, "glsl450"),
        ON_PROFILE(test_random_pairs, "essl100"),
        ON_PROFILE(test_random_pairs, "essl300"),
        ON_PROFILE(test_random_pairs, "essl320"),
        ON_PROFILE(test_random_pairs, "spirv"),
        ON_PROFILE(test_random_pairs, "glspirv"),
        ON_PROFILE(test_random_pairs, "wgsl"),
        ON_PROFILE(test_random_pairs, "hlsl"),
        ON_PROFILE(test_random_pairs, "tgsi"),
        ON_PROFILE(test_geometry_slices, "spirv"),
        ON_PROFILE(test_geometry_slices, "glspirv"),
        ON_PROFILE(test_geometry_slices, "hlsl"),
        ON_PROFILE(test_geometry_slices, "tgsi"),
        ON_PROFILE(test_tessellation_stages, "glsl400"),
        ON_PROFILE(test_tessellation_stages, "glsl410"),
        ON_PROFILE(test_tessellation_stages, "glsl450"),
        ON_PROFILE(test_tessellation_stages, "spirv"),
        ON_PROFILE(test_tessellation_stages, "glspirv"),
        ON_PROFILE(test_tessellation_stages, "hlsl"),
        ON_PROFILE(test_tessellation_stages, "tgsi"),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
