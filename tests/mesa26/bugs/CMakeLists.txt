# Minimal programs, without sluice, for the driver bugs in docs/conformance.md. Each test passes
# while its bug exists, so a driver update shows which workaround can be removed.
function(add_driver_bug name wrong_result)
  add_executable(bug_${name} ${name}.c)
  target_link_libraries(bug_${name} PRIVATE ${ARGN})
  add_test(NAME mesa26_bug_${name} COMMAND "${with_mesa26}" $<TARGET_FILE:bug_${name}>)
  set_tests_properties(mesa26_bug_${name} PROPERTIES PASS_REGULAR_EXPRESSION "got ${wrong_result},")
endfunction()

add_driver_bug(geometry_vertex_index "\\(0, 0\\)" PkgConfig::EPOXY)

add_driver_bug(buffer_length "\\(2, 2\\)" PkgConfig::VULKAN)
add_custom_command(OUTPUT buffer_length.spv DEPENDS buffer_length.spvasm
  COMMAND spirv-as --target-env vulkan1.2 -o buffer_length.spv
    "${CMAKE_CURRENT_SOURCE_DIR}/buffer_length.spvasm")
target_sources(bug_buffer_length PRIVATE buffer_length.spv)
target_compile_options(bug_buffer_length PRIVATE "--embed-dir=${CMAKE_CURRENT_BINARY_DIR}")

add_driver_bug(wgsl_discard "19.5" "${SLUICE_TOOLS}/wgpu/lib/libwgpu_native.so")
target_include_directories(bug_wgsl_discard SYSTEM PRIVATE "${SLUICE_TOOLS}/wgpu/include")
