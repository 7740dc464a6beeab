vs_1_1
def c20, 0, 1, 0.5, 16
dcl_position v0
dcl_normal v1
dcl_texcoord v2
m4x4 oPos, v0, c0
m3x3 r0.xyz, v1, c4
m4x3 r1.xyz, v0, c4
sub r1.xyz, c8, r1
dp3 r1.w, r1, r1
rsq r2.w, r1.w
mul r1.xyz, r1, r2.w
dst r3, r1.w, r2.w
dp3 r3.x, r3, c9
rcp r3.x, r3.x
dp3 r4.x, r0, r1
dp3 r4.yz, r0, c10
mov r4.w, c20.w
lit r5, r4
mul oD0, r5.y, r3.x
mad oD1, r5.z, c11, c20.x
m3x2 oT0.xy, v2, c12
dp4 oFog, v0, c14
min oPts, r3.x, c20.w
