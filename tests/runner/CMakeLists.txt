pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET GLOBAL epoxy)
pkg_check_modules(VULKAN REQUIRED IMPORTED_TARGET GLOBAL vulkan)

add_library(test_runner STATIC
  constants.c contents.c descriptors.c draw.c driver.c fetch.c format.c host.c literals.c outcome.c probe.c
  registers.c run.c state.c
  gl/attributes.c gl/bindings.c gl/buffers.c gl/draw.c gl/driver.c gl/extensions.c gl/formats.c
  gl/programs.c gl/samplers.c gl/targets.c gl/textures.c gl/views.c
  pack/cases.c pack/draws.c pack/loader.c pack/stages.c
  careless/locations.c careless/spirv.c careless/text.c
  vulkan/attributes.c vulkan/bindings.c vulkan/buffers.c vulkan/device.c vulkan/draw.c
  vulkan/driver.c vulkan/formats.c vulkan/images.c
  vulkan/objects.c vulkan/pipeline.c vulkan/samplers.c vulkan/shaders.c vulkan/targets.c)
target_link_libraries(test_runner PUBLIC test_support
  PRIVATE PkgConfig::EPOXY PkgConfig::JANSSON PkgConfig::VULKAN)
target_sources(test_runner PRIVATE skip_file.c skip_list.c)
add_subdirectory(arb)
add_subdirectory(hlsl)
add_subdirectory(virgl)
add_subdirectory(webgpu)

add_executable(run-vectors main.c)
target_link_libraries(run-vectors PRIVATE test_runner)

sluice_add_test(runner_formats formats_test.c)
target_link_libraries(test_runner_formats PRIVATE test_runner)

# Passes when the runner's last line matches `summary`. The caller may set `vectors_launcher`.
function(add_vectors_test name summary)
  add_test(NAME ${name} COMMAND ${vectors_launcher} $<TARGET_FILE:run-vectors> ${ARGN})
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "(^|\n)${summary}\n$")
endfunction()

# Use none_failed only with --skips, which checks each skip by name.
set(none_failed "[1-9][0-9]* passed, 0 failed, [0-9]+ skipped")
set(all_passed "[1-9][0-9]* passed, 0 failed, 0 skipped")
set(all_failed "0 passed, [1-9][0-9]* failed, 0 skipped")

set(packs "${CMAKE_CURRENT_SOURCE_DIR}/packs")
add_vectors_test(runner_passes_glsl330 "${all_passed}" "${packs}/passing" glsl330)
add_vectors_test(runner_passes_essl300 "${all_passed}" "${packs}/passing" essl300)
add_vectors_test(runner_passes_spirv "${all_passed}" --remapped "${packs}/passing" spirv)
add_vectors_test(runner_passes_wgsl "${all_passed}" --remapped "${packs}/passing" wgsl)
add_vectors_test(runner_passes_tgsi "${all_passed}" "${packs}/passing" tgsi)
add_vectors_test(runner_fails_tgsi "${all_failed}" "${packs}/failing" tgsi)
add_vectors_test(runner_fails "${all_failed}" "${packs}/failing" glsl330)
add_vectors_test(runner_fails_spirv "${all_failed}" "${packs}/failing" spirv)
foreach(profile glsl450 essl320 spirv glspirv wgsl hlsl tgsi)
  add_vectors_test(runner_dxbc_${profile} "${all_passed}" "${packs}/dxbc" ${profile})
endforeach()
foreach(profile glsl330 glsl450 essl300 essl320 spirv glspirv wgsl hlsl tgsi)
  add_vectors_test(disputed_values_${profile} "${all_passed}" "${packs}/values" ${profile})
endforeach()
foreach(profile glsl120 essl100 arb1 nv2 nv3 nv4)
  add_vectors_test(disputed_values_${profile} "${none_failed}"
    "--skips=${packs}/values/skips.tsv" "${packs}/values" ${profile})
endforeach()
add_vectors_test(runner_dxbc_other_choices "${all_passed}"
  --separable --unlinked --unflipped --plain-buffers "${packs}/dxbc" glsl450)

# Runs the vectors of ../shared on `profile`. The other arguments are options of run-vectors.
function(add_shared_vectors_test name profile)
  if(NOT EXISTS "${SLUICE_SHARED}/vectors/cases.jsonl")
    add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "${SLUICE_SHARED}/vectors is missing")
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "is missing")
    return()
  endif()
  # The excluded case expects, in a target that its shader never writes, what an earlier draw of the
  # original test left there. The case lacks that draw, so no host can pass it.
  # Each draw of the slow cases makes 1.3 billion stores, and takes as long as 1,000 other cases.
  add_vectors_test(${name} "${none_failed}" --except=vkd3d/shader_input_output_components/ps5/
    --slow=d3d11/ps_cs_uav_binding/
    "--skips=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/skips.tsv" ${ARGN} "${SLUICE_SHARED}/vectors" ${profile})
endfunction()

foreach(profile glsl330 glsl120 essl100 arb1)
  add_shared_vectors_test(vectors_d3d9_${profile} ${profile} --only=d3d9/)
endforeach()
add_shared_vectors_test(vectors_glsl450 glsl450)
add_shared_vectors_test(vectors_essl320 essl320 --sample=7)
add_shared_vectors_test(vectors_essl300 essl300 --sample=3)
add_shared_vectors_test(vectors_tgsi tgsi --sample=59)
foreach(profile wgsl hlsl spirv glspirv)
  add_shared_vectors_test(vectors_${profile} ${profile} --sample=29)
endforeach()
add_shared_vectors_test(vectors_literals_hlsl hlsl --sample=29 --literals)
set_tests_properties(vectors_spirv PROPERTIES ENVIRONMENT SLUICE_VULKAN_VALIDATION=1)
