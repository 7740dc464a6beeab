# Run by ./compare, which also builds the Windows programs.
add_library(test_wine STATIC tally.c wine.c)
target_link_libraries(test_wine PUBLIC test_scenes)

add_executable(compare-with-d3d9 causes.c main.c rewrites.c)
target_link_libraries(compare-with-d3d9 PRIVATE test_wine)

add_executable(compare-with-d3d11 dxbc/causes.c dxbc/main.c dxbc/rewrites.c dxbc/run.c)
target_link_libraries(compare-with-d3d11 PRIVATE test_wine)
