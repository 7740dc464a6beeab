# The command again, with a translator that does what its input tells it to.
add_executable(hostile_sluice hostile.c)
target_link_libraries(hostile_sluice PRIVATE sluice_cli)
target_compile_definitions(hostile_sluice PRIVATE _DEFAULT_SOURCE)
foreach(function sluice_create sluice_begin sluice_feed sluice_translate sluice_get_diagnostic
    inflateInit2_)
  target_link_options(hostile_sluice PRIVATE -Wl,--wrap=${function})
endforeach()

add_library(test_shell STATIC shell.c)
target_link_libraries(test_shell PUBLIC test_support PkgConfig::CMOCKA)
target_compile_definitions(test_shell PRIVATE
  SLUICE_COMMAND="$<TARGET_FILE:sluice_command>" HOSTILE_COMMAND="$<TARGET_FILE:hostile_sluice>")
add_dependencies(test_shell sluice_command hostile_sluice)

foreach(name basics effects generate omissions outputs packs pipeline regress sandbox)
  sluice_add_test(command_${name} ${name}.c)
  target_link_libraries(test_command_${name} PRIVATE test_shell)
endforeach()
target_link_libraries(test_command_generate PRIVATE sluice_generator)
