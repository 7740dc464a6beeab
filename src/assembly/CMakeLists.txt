if(SLUICE_ASSEMBLER)
  target_sources(sluice PRIVATE assembler.c decimal.c lexer.c parser.c)
endif()
