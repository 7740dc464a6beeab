ps_3_0
defi i0, 2, 0, 1, 0
defi i1, 255, 10, -1, 0
dcl_texcoord0 v0
dcl_texcoord1 v1
dcl_2d s0
mov r0, c0
loop aL, i0
  add r0, r0, v[aL]
  rep i1
    texld r1, r0, s0
    setp_ge p0.xy, r1, c1
    breakp !p0.y
    if_eq r1.x, r1.y
      texkill r1
    else
      callnz l0, p0.x
    endif
  endrep
  break_le r0.w, c2.w
endloop
mov oC0, r0
ret
label l0
sincos r2.y, r1.z
add r0, r0, r2.y
ret
