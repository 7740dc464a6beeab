pkg_check_modules(VIRGL REQUIRED IMPORTED_TARGET GLOBAL virglrenderer)

target_sources(test_runner PRIVATE
  bindings.c copies.c draw.c driver.c formats.c renderer.c shaders.c targets.c)
target_link_libraries(test_runner PRIVATE PkgConfig::VIRGL)
