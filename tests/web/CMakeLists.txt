add_custom_target(web_modules ALL COMMAND "${PROJECT_SOURCE_DIR}/src/web/build" USES_TERMINAL)

add_executable(web-native native.c)
target_link_libraries(web-native PRIVATE test_support)
set_target_properties(web-native PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

foreach(name package effect parity install compile vectors playground)
  add_test(NAME web_${name} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js")
  set_tests_properties(web_${name} PROPERTIES
    ENVIRONMENT "SLUICE_BUILD=${PROJECT_BINARY_DIR};SLUICE_SHARED=${SLUICE_SHARED}")
endforeach()

foreach(name compile vectors)
  add_test(NAME web_${name}_firefox COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js")
  set_tests_properties(web_${name}_firefox PROPERTIES ENVIRONMENT
    "SLUICE_BUILD=${PROJECT_BINARY_DIR};SLUICE_SHARED=${SLUICE_SHARED};SLUICE_BROWSER=firefox")
endforeach()
