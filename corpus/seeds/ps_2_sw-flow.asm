ps_2_sw
defi i0, 4, 0, 0, 0
dcl v0
mov r0, v0
rep i0
  if b2
    call l1
  endif
  break_gt r0.x, c100.x
endrep
mov oC0, r0
ret
label l1
add r0, r0, c0
ret
