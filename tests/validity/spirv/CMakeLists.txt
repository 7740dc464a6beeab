enable_language(CXX) # SPIRV-Tools is C++, though its interface is C.
pkg_check_modules(SPIRV_TOOLS REQUIRED IMPORTED_TARGET SPIRV-Tools)

add_library(test_spirv_judge STATIC judge.c)
target_link_libraries(test_spirv_judge PUBLIC test_checks PRIVATE PkgConfig::SPIRV_TOOLS)

foreach(name capabilities corpus generated limits module)
  sluice_add_test(validity_spirv_${name} ${name}_test.c)
  target_link_libraries(test_validity_spirv_${name} PRIVATE test_spirv_judge)
  set_target_properties(test_validity_spirv_${name} PROPERTIES LINKER_LANGUAGE CXX)
endforeach()
