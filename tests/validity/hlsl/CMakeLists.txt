enable_language(CXX) # For glslang.

sluice_add_test(validity_hlsl hlsl_test.c)
target_link_libraries(test_validity_hlsl PRIVATE test_checks)
set_target_properties(test_validity_hlsl PROPERTIES LINKER_LANGUAGE CXX)
