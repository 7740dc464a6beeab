# The toolchain for Debian's cross compiler for TRIPLET, with the libraries of sanitizers/sysroot.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TRIPLET SYSROOT)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-rpath-link,${SYSROOT}/libraries")
set(CMAKE_FIND_ROOT_PATH "${SYSROOT}")
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(ENV{PKG_CONFIG_SYSROOT_DIR} "${SYSROOT}")
set(ENV{PKG_CONFIG_LIBDIR} "${SYSROOT}/libraries/pkgconfig")

# The target's own loader finds its libraries, and qemu runs it unless this machine can.
set(CMAKE_CROSSCOMPILING_EMULATOR ${EMULATOR} "/usr/${TRIPLET}/lib/${LOADER}"
  --library-path "/usr/${TRIPLET}/lib:${SYSROOT}/libraries")
