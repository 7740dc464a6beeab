# Objects of their own, so that tests can link the command with a translator that misbehaves.
add_library(sluice_cli OBJECT
  arguments.c batch.c buffer.c directory.c effect_directory.c files.c gather.c generate.c job.c
  main.c messages.c names.c outputs.c pipeline.c pipeline_job.c protection.c sandbox.c sha256.c
  source.c summary.c supervise.c text.c trailing.c translate.c usage.c verdict.c worker.c
  $<IF:$<BOOL:${SLUICE_EFFECTS}>,effect_job.c,no_effect_job.c>)
target_link_libraries(sluice_cli PUBLIC sluice_flags sluice_generator)
target_compile_definitions(sluice_cli PRIVATE
  _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64
  SLUICE_WITH_ZLIB=$<BOOL:${SLUICE_ZLIB}>)
target_compile_options(sluice_cli PRIVATE ${SLUICE_WARNINGS})

if(SLUICE_ZLIB)
  target_sources(sluice_cli PRIVATE
    regress/case.c regress/contents.c regress/pack_parser.c
    regress/pack_reader.c regress/pack_writer.c regress/record.c regress/replay.c regress/report.c
    regress/run.c regress/scanner.c)
  target_link_libraries(sluice_cli PRIVATE ZLIB::ZLIB)
endif()

add_executable(sluice_command)
target_link_libraries(sluice_command PRIVATE sluice_cli)
set_target_properties(sluice_command PROPERTIES
  OUTPUT_NAME sluice RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
