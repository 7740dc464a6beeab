vs_3_0
dcl_position v0
dcl_positiont v1
dcl_tessfactor v2
dcl_depth v3
dcl_sample v4
dcl_fog v5
dcl_position o0
dcl_texcoord0 o1.xy
dcl_texcoord15 o1.zw
dcl_color o2
dcl_fog o3.x
dcl_psize o4
dcl_normal3 o5.xyz
m4x4 o0, v0, c0
mov o1.xy, v1_abs
mov o1.zw, -v2_abs.yxyx
mov_sat o2, v3
mov o3.x, v5.x
sgn o4, v4.x
sincos r0.xy, v0.z
mov o5.xyz, r0.xyx
