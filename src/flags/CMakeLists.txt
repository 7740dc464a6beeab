# Options and state by name, for the command and the WebAssembly package.
add_library(sluice_flags STATIC EXCLUDE_FROM_ALL settings.c words.c)
target_include_directories(sluice_flags PUBLIC ..)
target_link_libraries(sluice_flags PUBLIC sluice)
target_compile_options(sluice_flags PRIVATE ${SLUICE_WARNINGS})
