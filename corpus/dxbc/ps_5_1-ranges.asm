ps_5_1
dcl_constantbuffer cb0[2:3][4], dynamicIndexed, space=1
dcl_sampler s0[1:1], mode_default, space=0
dcl_resource_texture2d (float,float,float,float) t0[4:6], space=2
dcl_resource_structured t1[0:*], 16, space=3
dcl_resource_raw t2[9:9], space=0
dcl_uav_raw u0[1:2], space=0
dcl_input_ps linear v1.xy
dcl_input_ps constant v2.x
dcl_output o0.xyzw
dcl_temps 2
mov r0.x, v2.x
sample r1.xyzw, v1.xyxx, t0[r0.x + 4].xyzw { nonuniform }, s0[1]
mul o0.xyzw, r1.xyzw, cb0[r0.x + 2][r0.x + 1].xyzw
ld_structured r0.y, r0.x, l(4), t1[5].xxxx
ld_raw r0.z, r0.y, t2[9].xxxx
store_raw u0[r0.x + 1].xy, l(8), r0.yzyy
ret
