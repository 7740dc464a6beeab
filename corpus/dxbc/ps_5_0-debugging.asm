ps_5_0
dcl_globalFlags skipOptimization
dcl_constantbuffer cb0[1], immediateIndexed
dcl_output o0.xyzw
debug_break
if_z cb0[0].x
  abort
endif
mov o0.xyzw, cb0[0].xyzw
ret
