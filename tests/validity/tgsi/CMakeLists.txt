enable_language(CXX) # For glslang.

add_library(test_tgsi_judge STATIC
  declarations.c direct.c judge.c load.c partners.c restate.c show.c)
target_link_libraries(test_tgsi_judge PUBLIC test_checks PkgConfig::VIRGL)

foreach(name corpus generated load pixels)
  sluice_add_test(validity_tgsi_${name} ${name}_test.c)
  target_link_libraries(test_validity_tgsi_${name} PRIVATE test_tgsi_judge)
  set_target_properties(test_validity_tgsi_${name} PROPERTIES LINKER_LANGUAGE CXX)
  set_tests_properties(validity_tgsi_${name} PROPERTIES ENVIRONMENT "GALLIVM_PERF=nopt")
endforeach()
