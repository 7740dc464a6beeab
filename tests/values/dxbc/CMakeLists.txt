# Each program adds a shaders.c, for the language of its cases.
add_library(test_dxbc_harness STATIC harness.c level_9.c profiles.c suite.c words.c)
target_link_libraries(test_dxbc_harness PUBLIC test_containers test_value_harness PkgConfig::CMOCKA)
list(LENGTH SLUICE_DXBC_PROFILES profile_count)
target_compile_definitions(test_dxbc_harness PRIVATE CTEST_PROFILE_COUNT=${profile_count})
target_include_directories(test_dxbc_harness PUBLIC "${PROJECT_SOURCE_DIR}/src")

sluice_add_test_program(dxbc_values main.c shaders.c
  tables/compute.c tables/discards.c tables/doubles.c tables/floats.c tables/flow.c
  tables/formats.c tables/geometry.c tables/integers.c tables/linkage.c tables/literals.c
  tables/loads.c tables/memory.c tables/multisampling.c tables/pixels.c tables/ranges.c
  tables/refusals.c tables/registers.c tables/sampling.c tables/sparse.c
  tables/tessellation.c tables/vertices.c)
target_link_libraries(test_dxbc_values PRIVATE test_dxbc_harness)
sluice_add_profile_tests(dxbc_values "% *" ${SLUICE_DXBC_PROFILES} opcodes)
