# Sets ctest properties by name, on the tests of every subdirectory.

# Nearly all of a software driver's time goes to LLVM, whose optimiser changes no value; Mesa's own
# passes still run without it. These tests keep it, as users' drivers do.
set(optimised_tests "^(vectors_d3d9_glsl330|runner_dxbc_.*|disputed_values_.*|example)$")

# ctest starts the tests with the highest COST first, so that none of the long ones runs alone at the
# end. A fresh build directory has no timings of its own.
set(long_tests "^(values_|web_(parity|playground|vectors)|validity_(dxbc_|linking|hlsl))|_hlsl$")
set(medium_tests "values_|^(vectors|guards|validity|web)_")

function(set_directory_test_properties directory)
  get_directory_property(tests DIRECTORY "${directory}" TESTS)
  foreach(test IN LISTS tests)
    set(cost 0)
    # nv3 runs later than nv2, whose shaders it then finds in Mesa's cache.
    if(test MATCHES "${long_tests}" AND NOT test MATCHES _nv3$)
      set(cost 60)
    elseif(test MATCHES "${medium_tests}")
      set(cost 10)
    endif()
    set(settings "")
    if(NOT test MATCHES "${optimised_tests}")
      list(APPEND settings GALLIVM_PERF=set:nopt)
    endif()
    if(test MATCHES "values_(spirv|hlsl)")
      list(APPEND settings SLUICE_VULKAN_VALIDATION=set:1)
    endif()
    set_property(TEST ${test} DIRECTORY "${directory}" APPEND PROPERTY
      ENVIRONMENT_MODIFICATION ${settings})
    set_tests_properties(${test} DIRECTORY "${directory}" PROPERTIES
      COST ${cost} SKIP_RETURN_CODE ${SLUICE_SKIP_EXIT_STATUS})
  endforeach()
  get_directory_property(subdirectories DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(subdirectory IN LISTS subdirectories)
    set_directory_test_properties("${subdirectory}")
  endforeach()
endfunction()

set_directory_test_properties("${CMAKE_CURRENT_SOURCE_DIR}")
