enable_language(CXX) # For glslang.

add_library(test_arb_judge STATIC judge.c)
target_link_libraries(test_arb_judge PUBLIC test_checks)

foreach(name checker corpus generated programs)
  sluice_add_test(validity_arb_${name} ${name}_test.c)
  target_link_libraries(test_validity_arb_${name} PRIVATE test_arb_judge)
  set_target_properties(test_validity_arb_${name} PROPERTIES LINKER_LANGUAGE CXX)
  set_tests_properties(validity_arb_${name} PROPERTIES ENVIRONMENT GALLIVM_PERF=nopt)
endforeach()
