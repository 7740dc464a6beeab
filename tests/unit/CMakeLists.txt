foreach(name api cost dxbc_code formats gzip limits memory numbers pipeline reflection refusals
    streaming table worst)
  sluice_add_test(${name} ${name}.c)
endforeach()

target_include_directories(test_numbers PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(test_reflection PRIVATE PkgConfig::JANSSON)
target_link_libraries(test_table PRIVATE PkgConfig::JANSSON)
target_link_options(test_memory PRIVATE -Wl,--wrap=malloc)
