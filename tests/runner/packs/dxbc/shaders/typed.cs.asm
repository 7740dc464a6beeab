cs_5_0
dcl_uav_typed_buffer (uint,uint,uint,uint) u0
dcl_input vThreadID.x
dcl_thread_group 4, 1, 1
store_uav_typed u0.xyzw, vThreadID.xxxx, l(1, 2, 3, 4)
ret
