add_library(test_containers STATIC builder.c checks.c samples.c)
target_link_libraries(test_containers PUBLIC test_support PkgConfig::CMOCKA PkgConfig::JANSSON)

foreach(name corpus damage metadata refusals stages streaming)
  sluice_add_test(container_${name} ${name}.c)
  target_link_libraries(test_container_${name} PRIVATE test_containers)
endforeach()
