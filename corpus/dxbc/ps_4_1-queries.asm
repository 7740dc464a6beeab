// Output signature:
// SV_Target   0 xyzw 0
// SV_Target   1 xyzw 1 uint
// SV_Target   2 xy   2 int
// SV_Depth    0 N/A  oDepth
// SV_Coverage 0 N/A  oMask
ps_4_1
dcl_sampler s0, mode_default
dcl_resource_buffer (uint,uint,uint,uint) t0
dcl_resource_texture2d (float,float,float,float) t1
dcl_resource_texture2dms(4) (sint,sint,sint,sint) t2
dcl_resource_texture2dmsarray(0) (float,float,float,float) t3
dcl_resource_texturecubearray (float,float,float,float) t4
dcl_input_ps_siv linear noperspective v0.xyzw, position
dcl_input_ps_sgv constant v1.x, sampleIndex
dcl_output o0.xyzw
dcl_output o1.xyzw
dcl_output o2.xy
dcl_output oDepth
dcl_output oMask
dcl_temps 3
ftoi r0.xyzw, v0.xyzw
ld o1.xyzw, r0.xxxx, t0.xyzw
ld_aoffimmi(1,-1,0) r1.xyzw, r0.xyzw, t1.xyzw
ldms o2.xy, r0.xyzw, t2.yxzw, v1.x
ldms r2.xyzw, r0.xyzw, t3.xyzw, l(1)
resinfo r1.xy, l(0), t1.xyzw
resinfo_rcpFloat r1.z, r0.w, t4.zzxw
resinfo_uint r0.x, l(0), t2.xyzw
sampleinfo_uint r0.y, t2.xxxx
sampleinfo r1.w, rasterizer.x
samplepos r2.xy, t3.xyzw, v1.x, padding(0)
samplepos r2.zw, rasterizer.xxxy, l(2)
lod r2.x, r1.xyxx, t1.yxzw, s0
sample_l r1.xyzw, r1.xyzw, t4.xyzw, s0, r2.x
gather4 o0.xyzw, r2.zwzz, t1.xyzw, s0.x
mov_sat oDepth, r1.x
xor oMask, r0.x, r0.y
ret
