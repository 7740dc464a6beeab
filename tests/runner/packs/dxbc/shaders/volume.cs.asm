cs_5_0
dcl_uav_typed_texture3d (float,float,float,float) u0
dcl_input vThreadID.xyz
dcl_temps 1
dcl_thread_group 1, 1, 1
utof r0.x, vThreadID.z
store_uav_typed u0.xyzw, vThreadID.xyzz, r0.xxxx
ret
