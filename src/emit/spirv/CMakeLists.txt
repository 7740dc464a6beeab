target_sources(sluice PRIVATE arithmetic.c bindings.c built_ins.c comparisons.c flow.c branches.c
  head.c memory.c module.c operands.c ports.c recipes.c registers.c spirv.c table.c textures.c
  types.c)
