vs.1.1
def c7, 1.0f, .25, -2e+001, 1e-006
dcl_position0 v0
dcl_blendindices v1
dcl_blendweight v2
mov a0.x, v1.x
m4x4 r0, v0, c[a0.x + 8]
mad oPos, r0, v2.x, c4[a0.x]
slt r1, v0, c7
sge r2, v0.wzyx, -c[3]
expp r3, v2.y
logp r4, v2.z
exp r5.x, r1.x
log r5.y, r2.y
frc r6.xy, v0
nop
m3x4 oT1, r3, c0
add oT7, r4, r5.xy
mov oT2.xy, r6
