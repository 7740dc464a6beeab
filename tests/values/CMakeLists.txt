add_library(test_value_harness STATIC harness.c profiles.c variants.c)
target_link_libraries(test_value_harness PUBLIC test_runner)
list(LENGTH SLUICE_D3D9_PROFILES profile_count)
target_compile_definitions(test_value_harness PRIVATE CTEST_PROFILE_COUNT=${profile_count})

sluice_add_test_program(values main.c textures.c
  tables/arithmetic.c tables/constants.c tables/coordinates.c tables/floats.c tables/flow.c
  tables/linking.c tables/pixel_1.c tables/pixel_1_textures.c tables/registers.c
  tables/sampling.c tables/state.c tables/tokens.c)
target_link_libraries(test_values PRIVATE test_value_harness)
# The opcode table, to check that each has a case.
target_include_directories(test_values PRIVATE "${PROJECT_SOURCE_DIR}/src")
sluice_add_profile_tests(values "% *" ${SLUICE_D3D9_PROFILES} opcodes)

pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
sluice_add_test(example example.c)
target_link_libraries(test_example PRIVATE PkgConfig::PNG)
target_compile_definitions(test_example PRIVATE EXAMPLES="$<TARGET_FILE_DIR:lit>")
add_dependencies(test_example lit effect)

add_subdirectory(dxbc)
add_subdirectory(folding)
