pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
find_package(ZLIB REQUIRED)

add_library(test_support STATIC capture.c ctab_builder.c effect_builder.c effect_sample.c
  gzip.c sampling.c shaders.c shared_data.c worst.c)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(test_support PUBLIC _POSIX_C_SOURCE=200809L
  SLUICE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SLUICE_SHARED="${SLUICE_SHARED}")
target_link_libraries(test_support PUBLIC sluice PkgConfig::GLIB ZLIB::ZLIB m)

add_library(test_exit_status STATIC exit_status.c)
target_compile_definitions(test_exit_status PRIVATE SKIP_EXIT_STATUS=${SLUICE_SKIP_EXIT_STATUS})
target_link_libraries(test_exit_status PRIVATE test_support)
target_link_options(test_exit_status INTERFACE LINKER:--wrap=main)
