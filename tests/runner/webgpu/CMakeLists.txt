target_sources(test_runner PRIVATE
  attributes.c bindings.c device.c draw.c driver.c formats.c targets.c transfers.c views.c)
target_include_directories(test_runner SYSTEM PUBLIC "${SLUICE_TOOLS}/wgpu/include")
target_link_libraries(test_runner PUBLIC "${SLUICE_TOOLS}/wgpu/lib/libwgpu_native.so")
