# Keeps the library's private names out of a host's way: each gets a prefix, and is hidden in the
# shared library. The names are read from the headers, whose declarations start in column one.

function(sluice_declared_names result)
  set(names)
  foreach(header ${ARGN})
    file(READ "${header}" text)
    string(REGEX REPLACE "\n(static |static_assert|typedef )[^;{]*" "\n" text "${text}")
    string(REGEX REPLACE "FORMAT_ARGUMENTS\\([^)]*\\) " "" text "${text}")
    string(REGEX MATCHALL "\n([A-Za-z][A-Za-z0-9_ *]*[ *])?[a-z][a-z0-9_]*\\(" functions "${text}")
    string(REGEX MATCHALL "\nextern [A-Za-z][^;]*" objects "${text}")
    string(REGEX REPLACE "[ \n]*\\[[^]]*\\]" "" objects "${objects}")
    string(REGEX MATCHALL "[a-z][a-z0-9_]*[(,;]" found "${functions};${objects};")
    string(REGEX REPLACE "[(,]" "" found "${found}")
    list(APPEND names ${found})
  endforeach()
  list(REMOVE_DUPLICATES names)
  set(${result} ${names} PARENT_SCOPE)
endfunction()

file(GLOB public_headers "${PROJECT_SOURCE_DIR}/include/sluice/*.h")
file(GLOB_RECURSE private_headers RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/src/*.h")
list(FILTER private_headers EXCLUDE REGEX "^src/(cli|flags|generator|web)/")
list(TRANSFORM private_headers PREPEND "${PROJECT_SOURCE_DIR}/")

sluice_declared_names(renames ${private_headers})
list(TRANSFORM renames REPLACE "(.+)" "#define \\1 sluice_private_\\1")
list(JOIN renames "\n" renames)
configure_file("${CMAKE_CURRENT_LIST_DIR}/private_names.h.in" private_names.h @ONLY)

sluice_declared_names(SLUICE_PUBLIC_NAMES ${public_headers})
set(SLUICE_NAMES_HEADER "${PROJECT_BINARY_DIR}/private_names.h")
