# The shared library, and all that `cmake --install` and CPack write.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set_target_properties(sluice PROPERTIES POSITION_INDEPENDENT_CODE ON)
add_library(sluice_shared SHARED $<TARGET_OBJECTS:sluice>)
add_library(sluice::shared ALIAS sluice_shared)
target_include_directories(sluice_shared INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
set_target_properties(sluice_shared PROPERTIES
  OUTPUT_NAME sluice EXPORT_NAME shared LINKER_LANGUAGE C VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(SLUICE_ZLIB)
  find_package(ZLIB REQUIRED)
  target_link_libraries(sluice_shared PRIVATE ZLIB::ZLIB)
  set(private_libraries -lz)
endif()
if(WIN32)
  # A DLL exports by list, not by visibility.
  if(NOT SLUICE_EFFECTS)
    list(FILTER SLUICE_PUBLIC_NAMES EXCLUDE REGEX "^sluice_effect_")
  endif()
  list(JOIN SLUICE_PUBLIC_NAMES "\n" exports)
  file(CONFIGURE OUTPUT sluice.def CONTENT "EXPORTS\n${exports}\n")
  target_sources(sluice_shared PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/sluice.def")
endif()

install(TARGETS sluice sluice_shared EXPORT sluice INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/sluice" TYPE INCLUDE)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC)
foreach(page README.md CHANGELOG.md SECURITY.md LICENSE)
  install(FILES "${PROJECT_SOURCE_DIR}/${page}" TYPE DOC)
endforeach()
if(SLUICE_COMMAND)
  install(TARGETS sluice_command)
  install(FILES sluice.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sluice)
install(EXPORT sluice NAMESPACE sluice:: FILE sluice-targets.cmake DESTINATION ${package_folder})
configure_file(sluice-config.cmake.in sluice-config.cmake @ONLY)
write_basic_package_version_file(sluice-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/sluice-config.cmake"
  "${CMAKE_CURRENT_BINARY_DIR}/sluice-config-version.cmake" DESTINATION ${package_folder})

# Relative to the file itself, so that it holds for any `--prefix`.
file(RELATIVE_PATH headers_from_libraries
  "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(sluice.pc.in sluice.pc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/sluice.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The sluice authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  if(SLUICE_ZLIB)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS zlib1g-dev)
  endif()
  file(CONFIGURE OUTPUT triggers CONTENT "activate-noawait ldconfig\n")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_BINARY_DIR}/triggers")
  include(CPack)
endif()
