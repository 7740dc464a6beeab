if(SLUICE_PROFILES MATCHES "glsl|essl|wgsl|hlsl")
  target_sources(sluice PRIVATE branches.c entry_point.c head.c operands.c printer.c statements.c)
endif()
if(SLUICE_PROFILES MATCHES "glsl|essl")
  target_sources(sluice PRIVATE
    glsl_dialect.c glsl_head.c glsl_helpers.c glsl_link_check.c glsl_operations.c
    glsl_stage.c glsl_versions.c)
endif()
if("wgsl" IN_LIST SLUICE_PROFILES)
  target_sources(sluice PRIVATE
    wgsl.c wgsl_dialect.c wgsl_interface.c wgsl_operations.c wgsl_resources.c)
endif()
if("hlsl" IN_LIST SLUICE_PROFILES)
  target_sources(sluice PRIVATE
    hlsl.c hlsl_dialect.c hlsl_entry.c hlsl_folding.c hlsl_operations.c hlsl_resources.c hlsl_signatures.c)
endif()
