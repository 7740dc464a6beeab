if(SLUICE_NAMES_HEADER)
  set(CMAKE_C_VISIBILITY_PRESET hidden)
  add_compile_options("$<IF:$<C_COMPILER_ID:MSVC>,/FI,-include>${SLUICE_NAMES_HEADER}")
endif()

add_library(sluice STATIC
  api/collector.c api/json.c api/json_container.c api/json_d3d9.c api/json_definitions.c api/json_dxbc.c
  api/json_writer.c api/pipeline.c api/profiles.c api/settings.c api/state.c api/translator.c
  base/arena.c base/child_arena.c base/diag.c base/map.c base/print.c base/writer.c
  d3d9/ctab.c d3d9/flow.c d3d9/front.c d3d9/models.c d3d9/opcodes.c d3d9/validate.c
  d3d9/standalone.c
  d3d9/lower.c d3d9/lower_arithmetic.c d3d9/lower_flow.c d3d9/lower_interface.c
  d3d9/lower_operands.c d3d9/lower_texture.c
  dxbc/code.c dxbc/declare.c dxbc/declare_stage.c dxbc/decode.c dxbc/flow.c dxbc/opcodes.c
  dxbc/validate.c dxbc/lower.c dxbc/lower_computation.c dxbc/lower_control.c dxbc/lower_doubles.c
  dxbc/lower_entry.c dxbc/lower_geometry.c dxbc/lower_inputs.c dxbc/lower_memory.c dxbc/lower_operands.c
  dxbc/lower_outputs.c dxbc/lower_resource.c dxbc/lower_texture.c dxbc/lower_choice.c
  dxbc/lower_typed_buffer.c
  input/container_route.c input/format.c input/input.c
  ir/build.c ir/cost.c ir/cost_total.c ir/entry.c ir/entry_pixel.c ir/entry_vertex.c ir/harden.c
  ir/linkage.c ir/names.c ir/program.c
  ir/descriptors.c ir/formats.c ir/objects.c ir/reflect.c ir/reflect_stage.c ir/replay.c ir/sample.c
  ir/structure.c ir/uniformity.c)
add_library(sluice::sluice ALIAS sluice)
target_include_directories(sluice PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" PRIVATE .)
set_target_properties(sluice PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

set(families glsl essl wgsl spirv hlsl arb tgsi d3d bytecode)
if(SLUICE_PROFILES STREQUAL all)
  set(SLUICE_PROFILES ${families})
endif()
set(unknown_profiles ${SLUICE_PROFILES})
foreach(family ${families})
  list(REMOVE_ITEM unknown_profiles ${family})
  string(TOUPPER ${family} name)
  if(family IN_LIST SLUICE_PROFILES)
    target_compile_definitions(sluice PRIVATE SLUICE_WITH_${name}=1)
  else()
    target_compile_definitions(sluice PRIVATE SLUICE_WITH_${name}=0)
  endif()
endforeach()
if(unknown_profiles)
  message(FATAL_ERROR "SLUICE_PROFILES: no such family: ${unknown_profiles}")
endif()
target_compile_definitions(sluice PRIVATE
  SLUICE_VERSION="${PROJECT_VERSION}" SLUICE_WITH_ASSEMBLER=$<BOOL:${SLUICE_ASSEMBLER}>
  SLUICE_WITH_TGSI_INPUT=$<BOOL:${SLUICE_TGSI_INPUT}> SLUICE_WITH_ZLIB=$<BOOL:${SLUICE_ZLIB}>
  SLUICE_WITH_DESKTOP=$<BOOL:${SLUICE_DESKTOP}>)
if(SLUICE_TGSI_INPUT AND NOT SLUICE_DESKTOP)
  message(FATAL_ERROR "SLUICE_TGSI_INPUT needs SLUICE_DESKTOP")
endif()

if(SLUICE_ZLIB)
  find_package(ZLIB REQUIRED)
  target_sources(sluice PRIVATE input/gzip.c)
  target_link_libraries(sluice PRIVATE ZLIB::ZLIB)
endif()

add_subdirectory(emit/text)
if("spirv" IN_LIST SLUICE_PROFILES)
  add_subdirectory(emit/spirv)
endif()
if("arb" IN_LIST SLUICE_PROFILES)
  add_subdirectory(emit/arb)
endif()
if("tgsi" IN_LIST SLUICE_PROFILES)
  add_subdirectory(emit/tgsi)
endif()
add_subdirectory(assembly)
add_subdirectory(d3d9/assembly)
add_subdirectory(dxbc/assembly)
add_subdirectory(dxbc/container)
add_subdirectory(listing)
if(SLUICE_TGSI_INPUT)
  add_subdirectory(tgsi)
endif()
add_subdirectory(tgsi/format)
if(SLUICE_EFFECTS)
  add_subdirectory(effect)
endif()

set(SLUICE_WARNINGS "" CACHE STRING "Warning flags for the library and the command")
target_compile_options(sluice PRIVATE ${SLUICE_WARNINGS})

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  add_subdirectory(flags)
  add_subdirectory(web)
  return()
endif()
add_subdirectory(generator)
if(SLUICE_COMMAND)
  add_subdirectory(flags)
  add_subdirectory(cli)
endif()
