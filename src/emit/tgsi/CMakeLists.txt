target_sources(sluice PRIVATE arithmetic.c bindings.c built_ins.c flow.c hold.c interface.c
  literals.c memory.c operands.c output.c properties.c registers.c textures.c tgsi.c)
