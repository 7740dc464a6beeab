add_library(test_guard_proof STATIC proof.c worker.c)
target_link_libraries(test_guard_proof PUBLIC test_runner PkgConfig::CMOCKA)

sluice_add_test_program(guards_d3d9 d3d9/main.c d3d9/bounds.c d3d9/loops.c d3d9/zero.c)
target_link_libraries(test_guards_d3d9 PRIVATE test_guard_proof test_value_harness)
sluice_add_profile_tests(guards_d3d9 % ${SLUICE_D3D9_PROFILES} documentation)

sluice_add_test_program(guards_dxbc tables.c ../values/dxbc/shaders.c
  dxbc/main.c dxbc/barriers.c dxbc/bindings.c dxbc/loops.c dxbc/memory.c dxbc/registers.c dxbc/zero.c)
sluice_add_test_program(guards_tgsi tables.c ../tgsi/input/shaders.c
  tgsi/main.c tgsi/barriers.c tgsi/bounds.c tgsi/loops.c tgsi/zero.c)
foreach(source dxbc tgsi)
  target_link_libraries(test_guards_${source} PRIVATE test_guard_proof test_dxbc_harness)
  sluice_add_profile_tests(guards_${source} % ${SLUICE_DXBC_PROFILES} documentation)
endforeach()

sluice_add_test(guards_unlinked unlinked/main.c unlinked/draw.c unlinked/pairs.c unlinked/stages.c)
target_link_libraries(test_guards_unlinked PRIVATE test_runner)
