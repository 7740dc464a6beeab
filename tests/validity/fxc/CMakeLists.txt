enable_language(CXX) # For glslang and SPIRV-Tools.

add_library(test_fxc_corpus STATIC corpus.c)
target_link_libraries(test_fxc_corpus PUBLIC test_support test_microsoft_compiler)
target_compile_definitions(test_fxc_corpus PUBLIC
  SLUICE_FXC_CORPUS="${CMAKE_CURRENT_BINARY_DIR}/corpus")

add_executable(compile_fxc_corpus compile_corpus.c)
target_link_libraries(compile_fxc_corpus PRIVATE test_fxc_corpus)
add_test(NAME validity_fxc_compile COMMAND compile_fxc_corpus)
set_tests_properties(validity_fxc_compile PROPERTIES FIXTURES_SETUP fxc_corpus)

foreach(name coverage listing metadata native wgsl)
  sluice_add_test(validity_fxc_${name} ${name}_test.c)
  target_link_libraries(test_validity_fxc_${name} PRIVATE test_fxc_corpus)
  set_target_properties(test_validity_fxc_${name} PROPERTIES LINKER_LANGUAGE CXX)
  set_tests_properties(validity_fxc_${name} PROPERTIES
    FIXTURES_REQUIRED fxc_corpus ENVIRONMENT GALLIVM_PERF=nopt)
endforeach()

target_include_directories(test_validity_fxc_coverage PRIVATE "${PROJECT_SOURCE_DIR}/src")

add_library(test_fxc_sweep STATIC sweep.c)
target_link_libraries(test_fxc_sweep PUBLIC test_fxc_corpus test_validators)
target_link_libraries(test_validity_fxc_native PRIVATE
  test_fxc_sweep test_arb_judge test_spirv_judge test_tgsi_judge)
target_link_libraries(test_validity_fxc_wgsl PRIVATE test_fxc_sweep test_wgsl_judges)
