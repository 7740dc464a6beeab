add_library(test_assembler_support STATIC outcome.c)
target_link_libraries(test_assembler_support PUBLIC test_support PkgConfig::CMOCKA)

foreach(name syntax errors chunking floats listing
    dxbc_syntax dxbc_errors dxbc_signatures dxbc_listing directives round_trip)
  sluice_add_test(assembler_${name} ${name}.c)
  target_link_libraries(test_assembler_${name} PRIVATE test_assembler_support)
endforeach()
