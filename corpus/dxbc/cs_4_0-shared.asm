cs_4_0
dcl_globalFlags refactoringAllowed | enableRawAndStructuredBuffers
dcl_resource_raw t0
dcl_resource_structured t1, 8
dcl_uav_structured u0, 16
dcl_input vThreadIDInGroupFlattened
dcl_input vThreadGroupID.x
dcl_input vThreadIDInGroup.xy
dcl_input vThreadID.xy
dcl_temps 2
dcl_tgsm_structured g0, 8, 4
dcl_thread_group 2, 2, 1
ishl r0.x, vThreadGroupID.x, l(3)
ld_raw r0.xy, r0.x, t0.xyxx
ld_structured r0.zw, vThreadID.y, l(0), t1.xxyx
store_structured g0.xy, vThreadIDInGroupFlattened.x, l(0), r0.xzxx
sync_g_t
ld_structured r1.xyzw, vThreadIDInGroup.x, l(0), g0.xyyx
store_structured u0.xyzw, vThreadID.x, l(0), r1.xyzw
ret
