# The server loads Microsoft's libraries, from the npm package `webgpu`, in its own directory.
set(libraries "${PROJECT_SOURCE_DIR}/node_modules/webgpu/dist/win32-x64")
file(CREATE_LINK "${libraries}/d3dcompiler_47.dll" "${CMAKE_CURRENT_BINARY_DIR}/fxc.dll" SYMBOLIC)
file(CREATE_LINK "${libraries}/dxcompiler.dll" "${CMAKE_CURRENT_BINARY_DIR}/dxcompiler.dll" SYMBOLIC)

set(server "${CMAKE_CURRENT_BINARY_DIR}/server.exe")
add_custom_command(OUTPUT "${server}"
  COMMAND "${PROJECT_SOURCE_DIR}/tests/wine/compile" "${CMAKE_CURRENT_SOURCE_DIR}/server/main.c"
          -o "${server}"
  DEPENDS server/main.c server/dxc.h protocol.h)
add_custom_target(microsoft_compiler_server DEPENDS "${server}")

add_library(test_microsoft_compiler STATIC compiler.c)
target_link_libraries(test_microsoft_compiler PUBLIC test_support)
target_compile_definitions(test_microsoft_compiler PRIVATE
  SLUICE_WINE="${CMAKE_CURRENT_SOURCE_DIR}/wine" SLUICE_COMPILER_SERVER="${server}")
add_dependencies(test_microsoft_compiler microsoft_compiler_server)
