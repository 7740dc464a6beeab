ps_3_0
rep i2
  add r0.x, r0.x, c0.x
endrep
if b3
  mov r0.y, c0.x
endif
mov oC0, r0
