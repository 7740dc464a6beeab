cmake_minimum_required(VERSION 3.21)
project(sluice VERSION 0.1.0 LANGUAGES C)

set(SLUICE_PROFILES "glsl;essl;spirv;d3d;bytecode" CACHE STRING
    "The families of profiles to build, from glsl, essl, spirv, d3d and bytecode")
option(SLUICE_ASSEMBLER "Read Direct3D assembly text" ON)
option(SLUICE_COMMAND "Build the sluice command" ON)
option(SLUICE_TESTS "Build the tests, benchmarks and examples" OFF)
option(SLUICE_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)

if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

add_subdirectory(src)

if(SLUICE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
if(SLUICE_FUZZERS)
  add_subdirectory(fuzz)
endif()
