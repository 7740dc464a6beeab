target_sources(sluice PRIVATE builder.c defaults.c listing.c names.c opcodes.c)
