set(SLUICE_FUZZING_ENGINE -fsanitize=fuzzer CACHE STRING "What to link for the engine's main()")

option(SLUICE_FUZZ_BOUNDS "Count values at a comparison's bound as coverage (libFuzzer)" OFF)

find_package(PkgConfig REQUIRED)
pkg_check_modules(FUZZ_LIBRARIES REQUIRED IMPORTED_TARGET glib-2.0>=2.68 jansson zlib)

# The same library, but for one file that fuzz/plant has put a fault in.
if(EXISTS "${CMAKE_CURRENT_BINARY_DIR}/planted.c")
  add_library(fuzz_fault OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/planted.c")
  target_compile_definitions(fuzz_fault PRIVATE $<TARGET_PROPERTY:sluice,COMPILE_DEFINITIONS>)
  target_include_directories(fuzz_fault PRIVATE $<TARGET_PROPERTY:sluice,INCLUDE_DIRECTORIES>)
endif()

# The command's reader of regression packs is a program of its own.
set(pack_reader buffer.c messages.c text.c regress/case.c regress/pack_parser.c regress/scanner.c)
list(TRANSFORM pack_reader PREPEND ../src/cli/)
add_executable(pack_fuzzer EXCLUDE_FROM_ALL packs.c ${pack_reader})
target_compile_definitions(pack_fuzzer PRIVATE _GNU_SOURCE ZLIB_CONST)
target_compile_options(pack_fuzzer PRIVATE ${SLUICE_WARNINGS})
target_link_libraries(pack_fuzzer PRIVATE
  sluice_flags PkgConfig::FUZZ_LIBRARIES ${SLUICE_FUZZING_ENGINE})

# Edges outside the library would only draw an engine away from it.
add_compile_options(-fno-sanitize=fuzzer-no-link -fno-profile-instr-generate -fno-coverage-mapping
  -O2 ${SLUICE_WARNINGS})
set(CMAKE_C_COMPILER_LAUNCHER env AFL_NOOPT=1)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_definitions(_GNU_SOURCE)
include_directories(. "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
link_libraries(PkgConfig::FUZZ_LIBRARIES)

# afl-fuzz loads the mutator into itself, so that has no sanitizers.
add_library(fuzz_parts OBJECT knobs.c parts.c)
add_library(fuzz_mutator OBJECT
  mutator/container.c mutator/edit.c mutator/effect.c
  mutator/mutator.c mutator/text.c mutator/tokens.c)
add_library(afl_mutator MODULE mutator/afl.c ../src/dxbc/container/checksum.c)
target_link_libraries(afl_mutator PRIVATE fuzz_mutator fuzz_parts)
target_link_options(afl_mutator PRIVATE -fno-sanitize=all)
foreach(name fuzz_parts fuzz_mutator afl_mutator)
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
endforeach()

add_library(fuzz_harness OBJECT harness.c
  oracles/builder.c oracles/container.c oracles/dxbc.c oracles/effect.c oracles/host.c
  oracles/listing.c oracles/outcome.c oracles/pipeline.c oracles/reflection.c
  oracles/translation.c)
set(fuzzer_parts fuzz_harness fuzz_parts sluice ${SLUICE_FUZZING_ENGINE})
if(NOT CMAKE_C_COMPILER MATCHES "afl-[^/]*$")
  target_sources(fuzz_harness PRIVATE mutator/libfuzzer.c)
  list(APPEND fuzzer_parts fuzz_mutator)
endif()

if(SLUICE_FUZZ_BOUNDS)
  target_sources(fuzz_harness PRIVATE bounds.c)
  foreach(size 1 2 4 8)
    target_link_options(fuzz_harness INTERFACE
      LINKER:--wrap=__sanitizer_cov_trace_cmp${size},--wrap=__sanitizer_cov_trace_const_cmp${size})
  endforeach()
endif()

# Every target: a link to it with a target's name is that target.
add_executable(fuzzer)
target_link_libraries(fuzzer PRIVATE ${fuzzer_parts})
if(TARGET fuzz_fault)
  add_executable(faulty_fuzzer EXCLUDE_FROM_ALL)
  target_link_libraries(faulty_fuzzer PRIVATE fuzz_fault ${fuzzer_parts})
endif()

add_executable(inputs inputs.c)
target_link_libraries(inputs PRIVATE fuzz_parts sluice)
