ps_5_0
dcl_sampler s0, mode_default
dcl_sampler s1, mode_comparison
dcl_resource_texture2d (float,float,float,float) t0
dcl_resource_texture2darray (uint,uint,uint,uint) t1
dcl_input_ps linear v1.xyzw
dcl_output o0.xyzw
dcl_output oDepthLE
dcl_output oStencilRef
dcl_temps 2
gather4_aoffimmi_indexable(1,-2,0)(texture2darray)(uint,uint,uint,uint) r0.xyzw, v1.xyzx, t1.xyzw, s0.z
gather4_po_indexable(texture2d)(float,float,float,float) r1.xyzw, v1.xyxx, r0.xyxx, t0.wzyx, s0.y
gather4_c_indexable(texture2d)(float,float,float,float) r1.xyzw, r1.xyxx, t0.xyzw, s1.x, v1.w
gather4_po_c_indexable(texture2d)(float,float,float,float) o0.xyzw, r1.xyxx, r0.zwzz, t0.xyzw, s1.x, r1.z
resinfo_indexable(texture2darray)(uint,uint,uint,uint)_uint r0.x, l(1), t1.wxyz
mov oStencilRef, r0.x
mov oDepthLE, r1.w
ret
