# glslang's libraries are C++, though its interface is C.
enable_language(CXX)
pkg_check_modules(GLSLANG REQUIRED IMPORTED_TARGET glslang)

add_library(test_scenes STATIC dxbc/job_inputs.c dxbc/job_run.c partners.c scene.c text.c)
target_link_libraries(test_scenes PUBLIC test_generator test_runner)

add_library(test_validators STATIC glslang.c validator.c)
target_link_libraries(test_validators PUBLIC test_scenes PkgConfig::CMOCKA PkgConfig::EPOXY
  PRIVATE PkgConfig::GLSLANG glslang-default-resource-limits)

foreach(name apis corpus generated limits linking pipeline pixels portability)
  sluice_add_test(validity_${name} ${name}_test.c)
  target_link_libraries(test_validity_${name} PRIVATE test_validators)
  set_target_properties(test_validity_${name} PROPERTIES LINKER_LANGUAGE CXX)
endforeach()
target_link_libraries(test_validity_apis PRIVATE test_generator)
target_link_libraries(test_validity_pipeline PRIVATE bench_drawing)
target_compile_definitions(test_validity_pipeline PRIVATE
  SLUICE_COMMAND="$<TARGET_FILE:sluice_command>")
add_dependencies(test_validity_pipeline sluice_command)
