sluice_add_test(folding main.c operations.c)
target_link_libraries(test_folding PRIVATE test_runner)
