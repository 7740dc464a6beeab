add_executable(sluice_web binding.c binding_pipeline.c runtime.c)
if(SLUICE_EFFECTS)
  target_sources(sluice_web PRIVATE binding_effect.c)
endif()
target_link_libraries(sluice_web PRIVATE sluice_flags)
target_compile_options(sluice_web PRIVATE ${SLUICE_WARNINGS})
set_source_files_properties(runtime.c PROPERTIES
  COMPILE_OPTIONS "-Os;-fno-unroll-loops;-fno-lto;-fno-builtin;-mbulk-memory;-mbulk-memory-opt")
# The stack lies below the data, so that overflowing it traps.
target_link_options(sluice_web PRIVATE -mexec-model=reactor
  LINKER:--strip-all,--keep-section=target_features,--compress-relocations,--stack-first,--fatal-warnings)
set_target_properties(sluice_web PROPERTIES
  OUTPUT_NAME sluice SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

target_compile_definitions(sluice PRIVATE SLUICE_COMPACT_JSON)

function(optimise_for_time level)
  list(TRANSFORM ARGN PREPEND ../)
  set_source_files_properties(${ARGN} TARGET_DIRECTORY sluice PROPERTIES
    COMPILE_OPTIONS "${level};-fno-unroll-loops;-USLUICE_LEAST_CODE")
endfunction()

# A record of the IR is copied or cleared in line.
set(backend -max-store-memcpy=5 -max-store-memset=6)
if(NOT SLUICE_DESKTOP)
  set(level -Oz -DSLUICE_LEAST_CODE)
  # The files that save the most time for their bytes. -O2 for all would cost 25 KiB.
  optimise_for_time(-O2 emit/text/printer.c)
  optimise_for_time(-Os d3d9/ctab.c d3d9/front.c d3d9/validate.c d3d9/lower.c dxbc/code.c
    dxbc/decode.c dxbc/flow.c dxbc/lower_operands.c dxbc/container/checksum.c emit/text/head.c
    emit/text/operands.c ir/build.c ir/entry.c ir/entry_pixel.c ir/entry_vertex.c ir/reflect.c)
  # These passes only add locals, and the engine has its own.
  list(APPEND backend -disable-lsr -enable-pre=false -disable-machine-cse -disable-machine-licm)
  list(APPEND backend -enable-merge-functions)
  # Inlining more than this costs bytes and saves no time.
  list(APPEND backend -inline-threshold=15 -inlinehint-threshold=150)
else()
  set(level -O2)
endif()
list(TRANSFORM backend PREPEND LINKER:-mllvm,)
target_link_options(sluice_web PRIVATE ${backend})
foreach(target sluice sluice_flags sluice_web)
  target_compile_options(${target} PRIVATE ${level} -fno-vectorize -fno-slp-vectorize)
endforeach()

# Not -Oz, which also cuts the zeros out of the data, and so makes it a quarter larger in gzip.
# Nothing lies in the first KiB, which is the far end of the stack.
set(passes --dae-optimizing --inlining-optimizing --duplicate-function-elimination
  --precompute-propagate --optimize-added-constants-propagate --code-pushing --local-cse
  --simplify-locals --code-folding --merge-blocks --remove-unused-brs --optimize-instructions
  --merge-locals --coalesce-locals --simplify-locals --rse --vacuum --reorder-locals
  --coalesce-locals --reorder-locals --remove-unused-module-elements)
add_custom_command(TARGET sluice_web POST_BUILD VERBATIM COMMAND wasm-opt
  $<TARGET_FILE:sluice_web> -o $<TARGET_FILE:sluice_web> -ol 2 -s 2 --low-memory-unused
  ${passes} ${passes} --strip-target-features --generate-stack-ir --optimize-stack-ir)
