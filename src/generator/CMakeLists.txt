# Part of the command, and used by the tests.
add_library(sluice_generator STATIC EXCLUDE_FROM_ALL
  common.c
  d3d9/flow.c d3d9/generator.c d3d9/interface.c d3d9/operands.c d3d9/pixel1.c d3d9/statements.c
  dxbc/accesses.c dxbc/comparable.c dxbc/flow.c dxbc/generator.c dxbc/instructions.c
  dxbc/operands.c dxbc/resources.c dxbc/stages.c)
target_include_directories(sluice_generator PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(sluice_generator PUBLIC sluice)
target_compile_definitions(sluice_generator PRIVATE _POSIX_C_SOURCE=200809L)
target_compile_options(sluice_generator PRIVATE ${SLUICE_WARNINGS})
