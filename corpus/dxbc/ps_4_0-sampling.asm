ps_4_0
dcl_sampler s0, mode_default
dcl_sampler s3, mode_comparison
dcl_resource_texture1d (float,float,float,float) t0
dcl_resource_texture2d (unorm,unorm,unorm,unorm) t1
dcl_resource_texture3d (snorm,snorm,snorm,snorm) t2
dcl_resource_texturecube (float,float,float,float) t3
dcl_resource_texture1darray (float,float,float,float) t4
dcl_resource_texture2darray (float,float,float,float) t9
dcl_input_ps linear centroid v1.xyzw
dcl_output o0.xyzw
dcl_output o1.xyzw
dcl_temps 3
deriv_rtx r1.xyz, v1.xyzx
deriv_rty r2.xyz, v1.xyzx
sample_aoffimmi(-8,0,0) r0.xyzw, v1.xxxx, t0.wzyx, s0
sample_b r0.xyzw, r0.xyxx, t1.xyzw, s0, l(-0.5)
sample_l_aoffimmi(1,7,-1) r0.xyzw, r0.xyzx, t2.xyzw, s0, v1.w
sample_d r0.xyzw, r0.xyzx, t3.xyzw, s0, r1.xyzx, r2.xyzx
sample o0.xyzw, r0.xyxx, t4.xxyy, s0
sample_c o1.x, v1.xyxx, t1.xxxx, s3, v1.z
sample_c o1.y, v1.xyzx, t3.xxxx, s3, v1.w
sample_c_lz o1.z, v1.xyzx, t9.xxxx, s3, v1.w
sample_c_lz_aoffimmi(1,1,0) o1.w, v1.xyxx, t1.xxxx, s3, l(0.5)
ret
