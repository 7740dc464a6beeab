find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

get_filename_component(default_shared "${PROJECT_SOURCE_DIR}/../shared" ABSOLUTE)
set(SLUICE_SHARED "${default_shared}" CACHE PATH "Real shaders and vectors, used when present")
option(SLUICE_DRIVER_TESTS "Also build the tests that need a driver or a validator" ON)

# The exit status of a test that passed without its inputs from SLUICE_SHARED.
set(SLUICE_SKIP_EXIT_STATUS 77)

# A cmocka program. It may use POSIX, and sees SLUICE_SOURCE_DIR and SLUICE_SHARED.
function(sluice_add_test_program name)
  add_executable(test_${name} ${ARGN})
  target_link_libraries(test_${name} PRIVATE test_exit_status test_support PkgConfig::CMOCKA)
endfunction()

# A cmocka program that is one ctest entry.
function(sluice_add_test name)
  sluice_add_test_program(${name} ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

# Adds an entry NAME_PROFILE for each profile in ARGN. It runs the tests of the program `name` that
# match `filter`, in which % stands for the profile, and fails if there is no such test.
function(sluice_add_profile_tests name filter)
  foreach(profile IN LISTS ARGN)
    string(REPLACE % ${profile} profile_filter "${filter}")
    add_test(NAME ${name}_${profile} COMMAND test_${name} "${profile_filter}")
    set_tests_properties(${name}_${profile} PROPERTIES FAIL_REGULAR_EXPRESSION " 0 test.s. run")
  endforeach()
endfunction()

# The profiles of value_profiles and dxbc_profiles in tests/values, which assert the counts.
set(SLUICE_D3D9_PROFILES
  glsl120 glsl330 glsl450 essl100 essl300 spirv glspirv wgsl arb1 nv2 nv3 nv4 tgsi hlsl)
set(SLUICE_DXBC_PROFILES glsl450 essl320 glsl330 essl300 spirv glspirv wgsl tgsi hlsl)

add_subdirectory(support)
add_subdirectory(unit)
add_subdirectory(command)
add_subdirectory(assembler)
add_subdirectory(container)
add_subdirectory(effect)
if(SLUICE_DRIVER_TESTS)
  set(SLUICE_TOOLS "${PROJECT_SOURCE_DIR}/build/tools")
  set(installer "${PROJECT_SOURCE_DIR}/.ci/install-tools")
  execute_process(COMMAND "${installer}" npm wgpu mesa firefox wine COMMAND_ERROR_IS_FATAL ANY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    "${installer}" "${PROJECT_SOURCE_DIR}/package-lock.json")

  add_subdirectory(microsoft)
  add_subdirectory(runner)
  add_subdirectory(values)
  add_subdirectory(guards)
  add_subdirectory(mesa26)
  add_subdirectory(generator)
  add_subdirectory(validity)
  add_subdirectory(validity/dxbc)
  add_subdirectory(validity/arb)
  add_subdirectory(validity/hlsl)
  add_subdirectory(validity/spirv)
  add_subdirectory(validity/tgsi)
  add_subdirectory(validity/wgsl)
  add_subdirectory(validity/fuzzed)
  add_subdirectory(validity/fxc)
  add_subdirectory(web)
  add_subdirectory(wine)
  add_subdirectory(bench)
  add_subdirectory(golden)
endif()
add_subdirectory(tgsi/output)
add_subdirectory(tgsi/input)

include(properties.cmake)
