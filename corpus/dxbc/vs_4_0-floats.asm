// Float arithmetic only, which even profiles without bit casts take.
vs_4_0
dcl_constantbuffer cb0[4], immediateIndexed
dcl_input v0.xyzw
dcl_input v1.xyz
dcl_output_siv o0.xyzw, position
dcl_output o1.xyzw
dcl_temps 2
dp4 o0.x, v0.xyzw, cb0[0].xyzw
dp3 o0.y, v0.xyzx, cb0[1].xyzx
dp2 o0.z, v0.xyxx, cb0[2].xyxx
mov o0.w, l(1.0)
add r0.xyz, v1.xyzx, -cb0[3].zyxz
mul_sat r0.w, |r0.x|, l(0.25)
mad r1.xyzw, r0.xyzw, l(2.0, 0.5, -1.0, 1.0e-3), -|v0.wzyx|
div r1.x, r1.x, r1.y
min r1.y, r1.y, r0.w
max r1.z, r1.z, r0.w
sqrt r0.x, r1.x
rsq r0.y, r1.y
exp r0.z, r1.z
log r0.w, r1.w
frc r1.x, r0.x
round_ne r1.y, r0.y
round_ni r1.z, r0.z
round_pi r1.w, r0.w
round_z r0.x, r1.w
sincos r0.y, r0.z, r1.x
sincos null, r0.w, r1.y
nop
add o1.xyzw, r0.xyzw, r1.xyzw
ret
