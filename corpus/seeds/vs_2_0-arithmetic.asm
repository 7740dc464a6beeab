vs_2_0
def c30, -1.55009923e-006, -2.17013894e-005, 0.00260416674, 0.00026041668
def c31, -0.020833334, -0.125, 1, 0.5
dcl_position v0
dcl_tangent v1
dcl_binormal v2
dcl_color1 v3
mova a0.yz, v3
nrm r0.xyz, v1
crs r1.xyz, r0, v2
abs r2, c[a0.y + 2]
sgn r3, v0, r10, r11
pow r4, r2.x, c[a0.z].w
sincos r5.xy, v3.w, c30, c31
lrp r6, v3, r3, r4
add oPos, v0, r5.xyxy
mov oT0.xyz, r1
mov oD0, r6
