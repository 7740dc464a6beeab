add_test(NAME golden COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run" $<TARGET_FILE:sluice_command>)
