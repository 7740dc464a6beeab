# The value, guard and vector tests again, on Mesa 26. Only the main profiles run by default.
set(with_mesa26 "${PROJECT_SOURCE_DIR}/tests/with-mesa26")
set(main_d3d9_profiles glsl450 essl100 spirv wgsl arb1)
set(main_dxbc_profiles glsl450 essl320 spirv wgsl)
set(unsampled_only_tests "")

# Adds mesa26_NAME_PROFILE for each profile of `source`, which is D3D9 or DXBC. In the command
# ARGN, % stands for the profile.
function(add_mesa26_tests name source)
  string(TOLOWER "main_${source}_profiles" main_profiles)
  set(profiles ${SLUICE_${source}_PROFILES})
  # Mesa does not compile these itself: they reach it as GLSL or SPIR-V that a test generates.
  list(REMOVE_ITEM profiles hlsl nv2 nv3 nv4)
  foreach(profile IN LISTS profiles)
    set(test mesa26_${name}_${profile})
    list(TRANSFORM ARGN REPLACE % ${profile} OUTPUT_VARIABLE command)
    add_test(NAME ${test} COMMAND "${with_mesa26}" ${command})
    set_tests_properties(${test} PROPERTIES FAIL_REGULAR_EXPRESSION " 0 test.s. run")
    if(NOT profile IN_LIST ${main_profiles})
      list(APPEND unsampled_only_tests ${test})
    endif()
  endforeach()
  return(PROPAGATE unsampled_only_tests)
endfunction()

add_mesa26_tests(values D3D9 $<TARGET_FILE:test_values> "% *")
add_mesa26_tests(dxbc_values DXBC $<TARGET_FILE:test_dxbc_values> "% *")
add_mesa26_tests(tgsi_input_values DXBC $<TARGET_FILE:test_tgsi_input_values> "% *")
add_mesa26_tests(guards_d3d9 D3D9 $<TARGET_FILE:test_guards_d3d9> %)
add_mesa26_tests(guards_dxbc DXBC $<TARGET_FILE:test_guards_dxbc> %)
add_mesa26_tests(guards_tgsi DXBC $<TARGET_FILE:test_guards_tgsi> %)

set(vectors_launcher "${with_mesa26}")
get_directory_property(none_failed DIRECTORY ../runner DEFINITION none_failed)
add_shared_vectors_test(mesa26_vectors_glsl450 glsl450 --sample=13)
add_shared_vectors_test(mesa26_vectors_d3d9_arb1 arb1 --only=d3d9/ --sample=5)
foreach(profile essl320 spirv wgsl)
  add_shared_vectors_test(mesa26_vectors_${profile} ${profile} --sample=29)
endforeach()
foreach(profile essl300 glspirv tgsi)
  add_shared_vectors_test(mesa26_vectors_${profile} ${profile})
  list(APPEND unsampled_only_tests mesa26_vectors_${profile})
endforeach()
foreach(profile glsl120 glsl330 essl100)
  add_shared_vectors_test(mesa26_vectors_d3d9_${profile} ${profile} --only=d3d9/)
  list(APPEND unsampled_only_tests mesa26_vectors_d3d9_${profile})
endforeach()

# ctest reads this file each time that it starts.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/CTestCustom.cmake" @ONLY CONTENT [[
if(NOT "$ENV{SLUICE_SAMPLE}" STREQUAL "all")
  set(CTEST_CUSTOM_TESTS_IGNORE @unsampled_only_tests@)
endif()
]])

add_subdirectory(bugs)
