find_package(PkgConfig REQUIRED)
pkg_check_modules(LIT REQUIRED IMPORTED_TARGET epoxy libpng)

foreach(name lit effect)
  add_executable(${name} ${name}.c scene.c)
  target_link_libraries(${name} PRIVATE sluice PkgConfig::LIT m)
endforeach()
