pkg_check_modules(PEERS REQUIRED IMPORTED_TARGET mojoshader libvkd3d-shader)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_library(bench_peers STATIC peers.c)
target_link_libraries(bench_peers PUBLIC test_support PRIVATE PkgConfig::PEERS)

add_executable(bench bench.c race.c)
target_link_libraries(bench PRIVATE bench_peers test_generator)

add_library(bench_drawing STATIC drawing.c)
target_link_libraries(bench_drawing PUBLIC test_support PRIVATE PkgConfig::EPOXY)

add_executable(bench-output output.c)
target_link_libraries(bench-output PRIVATE bench_drawing bench_peers)
target_compile_definitions(bench-output PRIVATE _DEFAULT_SOURCE)

add_executable(bench-worst worst.c)
target_link_libraries(bench-worst PRIVATE test_support)

add_executable(bench-first-draw cost/first_draw.c)
target_link_libraries(bench-first-draw PRIVATE test_runner PkgConfig::JANSSON)
