ps_2_0
def c8, -1.55009923e-006, -2.17013894e-005, 0.00260416674, 0.00026041668
def c9, -0.020833334, -0.125, 1, 0.5
dcl t0
dcl v1
nrm r0.xyz, t0
crs r1.xyz, r0, c0
dp2add r1.w, r0, c1, c1.z
rcp r2.x, r1.w
rsq r2.y, r1.x
exp r2.z, r1.y
log r2.w, r1.z
pow r3, r2.x, r2.y
sincos r4.xy, t0.w, c8, c9
frc r5, r2.wzyx
abs r6, r5
min r7, r6, r3
max r8, r7, r4.x
cmp r9, -t0, r8, v1
lrp r10, v1, r9, r2
m4x4 r11, r10, c2
mov oC0, r11
mov oDepth, r11.z
