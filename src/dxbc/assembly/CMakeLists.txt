add_subdirectory(../../assembly shared)

if(SLUICE_ASSEMBLER)
  target_sources(sluice PRIVATE assembler.c declarations.c mnemonic.c operands.c signatures.c
    statement.c tables.c words.c wrapper.c)
endif()
if("d3d" IN_LIST SLUICE_PROFILES)
  target_sources(sluice PRIVATE listing.c listing_head.c listing_operands.c)
endif()
if(SLUICE_ASSEMBLER OR "d3d" IN_LIST SLUICE_PROFILES)
  target_sources(sluice PRIVATE columns.c names.c)
endif()
