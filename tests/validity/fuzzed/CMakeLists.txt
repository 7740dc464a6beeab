enable_language(CXX) # For glslang and SPIRV-Tools.

add_library(test_fuzzed STATIC sweep.c "${PROJECT_SOURCE_DIR}/fuzz/knobs.c")
target_include_directories(test_fuzzed PRIVATE "${PROJECT_SOURCE_DIR}/fuzz")
target_link_libraries(test_fuzzed PUBLIC test_checks)

sluice_add_test(validity_fuzzed native_test.c)
target_link_libraries(test_validity_fuzzed PRIVATE
  test_fuzzed test_arb_judge test_spirv_judge test_tgsi_judge)
set_tests_properties(validity_fuzzed PROPERTIES ENVIRONMENT GALLIVM_PERF=nopt)

sluice_add_test(validity_fuzzed_wgsl wgsl_test.c)
target_link_libraries(test_validity_fuzzed_wgsl PRIVATE test_fuzzed test_wgsl_judges)
set_target_properties(test_validity_fuzzed test_validity_fuzzed_wgsl PROPERTIES LINKER_LANGUAGE CXX)

# Output may change for good reasons, and the judges above see to it.
add_test(NAME command_findings COMMAND sluice_command
  regress run --ignore output,message "${PROJECT_SOURCE_DIR}/fuzz/findings.jsonl.gz")
