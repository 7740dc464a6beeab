find_package(Threads REQUIRED)

add_executable(replay replay/inputs.c replay/main.c replay/trial.c ../fuzz/knobs.c)
target_include_directories(replay PRIVATE ../fuzz)
target_link_libraries(replay PRIVATE sluice_generator)
# Unoptimised, the digests would take longer than the translations.
target_compile_options(replay PRIVATE -O2)
target_compile_definitions(replay PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)

add_executable(faults faults.c)

foreach(program replay faults)
  target_include_directories(${program} PRIVATE ../src)
  target_link_libraries(${program} PRIVATE sluice Threads::Threads)
endforeach()

# How sanitizers/run starts a program for another machine.
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "\n" emulator)
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/emulator" "${emulator}")
