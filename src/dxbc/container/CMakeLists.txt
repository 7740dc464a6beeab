target_sources(sluice PRIVATE checksum.c chunks.c container.c definitions.c level_9.c linkage.c
  parser.c signature.c types.c)
