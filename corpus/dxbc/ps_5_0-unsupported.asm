// What GLSL cannot say: only the d3d and bytecode profiles take this.
ps_5_0
dcl_sampler s0, mode_default
dcl_sampler s1, mode_comparison
dcl_resource_texture2d (float,float,float,float) t0
dcl_resource_texture2dms(2) (float,float,float,float) t1
dcl_resource_raw t2
dcl_resource_structured t3, 4
dcl_uav_typed_texture2d_rov (float,float,float,float) u1
dcl_input_ps linear v1.xyzw
dcl_input vInnerCoverage
dcl_output o0.xyzw
dcl_temps 2
gather4_s r0.xyzw, r1.x, v1.xyxx, t0.xyzw, s0.x
gather4_c_s r0.xyzw, r1.x, r0.xyxx, t0.xyzw, s1.x, v1.z
gather4_po_s r0.xyzw, r1.x, r0.xyxx, r1.xxxx, t0.xyzw, s0.y
gather4_po_c_s r0.xyzw, r1.x, r0.xyxx, r1.xxxx, t0.xyzw, s1.x, v1.z
ld_s r0.xyzw, r1.x, r0.xyzw, t0.xyzw
ldms_s r0.xyzw, r1.x, r0.xyzw, t1.xyzw, l(1)
ld_uav_typed_s r0.x, r1.x, r0.xyyy, u1.xyzw
ld_raw_s r0.x, r1.x, vInnerCoverage.x, t2.xxxx
ld_structured_s r0.x, r1.x, r0.x, l(0), t3.xxxx
sample_l_s r0.xyzw, r1.x, r0.xyxx, t0.xyzw, s0, l(1.0)
sample_c_lz_s r0.x, r1.x, r0.xyxx, t0.xxxx, s1, v1.z
sample_cl_s r0.xyzw, null, r0.xyxx, t0.xyzw, s0, v1.w
sample_b_cl_s r0.xyzw, r1.x, r0.xyxx, t0.xyzw, s0, l(0.5), v1.w
sample_d_cl_s r0.xyzw, r1.x, r0.xyxx, t0.xyzw, s0, v1.xyxx, v1.zwzz, v1.w
sample_c_cl_s r0.x, r1.x, r0.xyxx, t0.xxxx, s1, v1.z, v1.w
check_access_fully_mapped r1.x, r1.x
and o0.xyzw, r0.xyzw, r1.xxxx
ret
