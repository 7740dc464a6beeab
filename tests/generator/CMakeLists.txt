add_library(test_generator STATIC
  flow.c generator.c interface.c operands.c pixel1.c settings.c statements.c)
target_link_libraries(test_generator PUBLIC test_support)

sluice_add_test(generator_coverage coverage_test.c)
target_link_libraries(test_generator_coverage PRIVATE test_generator)
target_include_directories(test_generator_coverage PRIVATE "${PROJECT_SOURCE_DIR}/src")
