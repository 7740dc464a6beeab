target_sources(test_runner PRIVATE compile.c driver.c linkage.c)
target_link_libraries(test_runner PUBLIC test_microsoft_compiler)
