enable_language(CXX) # For glslang, which test_validators brings.

add_library(test_wgsl_judges STATIC judges.c)
target_link_libraries(test_wgsl_judges PUBLIC test_checks PRIVATE PkgConfig::JANSSON)

foreach(name barriers corpus generated)
  sluice_add_test(validity_wgsl_${name} ${name}_test.c)
  target_link_libraries(test_validity_wgsl_${name} PRIVATE test_wgsl_judges)
  set_target_properties(test_validity_wgsl_${name} PROPERTIES LINKER_LANGUAGE CXX)
endforeach()

sluice_add_test(validity_entry_point ../entry_point_test.c)
target_link_libraries(test_validity_entry_point PRIVATE test_wgsl_judges)
set_target_properties(test_validity_entry_point PROPERTIES LINKER_LANGUAGE CXX)
