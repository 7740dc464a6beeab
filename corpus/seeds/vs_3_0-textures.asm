vs_3_0
dcl_position v0
dcl_2d s0
dcl_cube s1
dcl_volume s3
dcl_position o0
texldl r0, v0, s0
texldl r1, r0, s1.bgra
texldl r2.xy, r1, s3
if_lt r2.x, r2.y
  mov r0, r1
endif
add o0, v0, r0
