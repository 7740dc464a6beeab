vs_3_0
defi i2, 2, 0, 1, 0
dcl_position v0
dcl_texcoord0 v1
dcl_texcoord1 v2
dcl_position o0
dcl_texcoord0 o1
dcl_texcoord1 o2
mov o0, v0
loop aL, i2
  add o[aL + 1], v1[aL], c[aL]
  loop aL, i3
    call l7
  endloop
endloop
ret
label l7
mova a0.w, r0.x
add r0, r0, c8[a0.w]
ret
