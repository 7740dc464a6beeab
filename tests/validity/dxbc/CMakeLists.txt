enable_language(CXX) # For glslang.

add_library(test_checks STATIC checks.c ../random.c)
target_link_libraries(test_checks PUBLIC test_validators test_generator)

foreach(name corpus generated linking)
  sluice_add_test(validity_dxbc_${name} ${name}_test.c)
  target_link_libraries(test_validity_dxbc_${name} PRIVATE test_checks)
  set_target_properties(test_validity_dxbc_${name} PROPERTIES LINKER_LANGUAGE CXX)
endforeach()
