target_sources(sluice PRIVATE
  arb.c arithmetic.c bindings.c flatten.c flow.c head.c lookups.c operands.c recipes.c)
