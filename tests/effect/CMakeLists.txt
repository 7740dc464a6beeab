foreach(name draws preshaders refusals states)
  sluice_add_test(effect_${name} ${name}.c)
endforeach()
target_link_libraries(test_effect_draws PRIVATE PkgConfig::JANSSON)
