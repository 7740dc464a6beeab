vs_2_a
dcl_position v0
dcl_psize v1
mov r0, v0
setp_gt p0, v0, c0
(p0) add r0, r0, c1
(!p0.y) mul r0.xz, r0, c2
rep i0
  add r0.x, r0.x, c3.x
  break_ge r0.x, c3.y
  setp_eq p0.w, r0.y, c3.z
  breakp p0.w
  if_ne r0.z, r0.w
    break
  endif
endrep
callnz l3, !p0.x
mov oPos, r0
mov oPts.x, v1.x
ret
label l3
mov r0.w, c4.w
ret
