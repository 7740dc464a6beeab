target_sources(sluice PRIVATE
  apply.c bare.c effect.c evaluate.c layout.c maths.c names.c parameters.c preshader.c shaders.c
  states.c transfers.c ../api/effect.c ../api/json_effect.c)
