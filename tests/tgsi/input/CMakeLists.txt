foreach(name refusals streaming)
  sluice_add_test(tgsi_input_${name} ${name}_test.c)
  target_link_libraries(test_tgsi_input_${name} PRIVATE test_assembler_support)
endforeach()
target_include_directories(test_tgsi_input_streaming PRIVATE "${PROJECT_SOURCE_DIR}/src")

if(NOT SLUICE_DRIVER_TESTS)
  return()
endif()
enable_language(CXX) # For glslang and SPIRV-Tools.

sluice_add_test(tgsi_input_validity validity_test.c damage.c)
target_link_libraries(test_tgsi_input_validity PRIVATE test_spirv_judge)

sluice_add_test(tgsi_input_wgsl wgsl_test.c damage.c)
target_link_libraries(test_tgsi_input_wgsl PRIVATE test_wgsl_judges)
set_target_properties(test_tgsi_input_validity test_tgsi_input_wgsl PROPERTIES LINKER_LANGUAGE CXX)

# The harness of the DXBC value tests, with shaders.c in place of its own.
sluice_add_test_program(tgsi_input_values values_test.c shaders.c arithmetic.c resources.c stages.c)
target_link_libraries(test_tgsi_input_values PRIVATE test_dxbc_harness)
sluice_add_profile_tests(tgsi_input_values "% *" ${SLUICE_DXBC_PROFILES})
