ps_5_0
dcl_globalFlags refactoringAllowed | forceEarlyDepthStencil
dcl_uav_typed_texture2d (float,float,float,float) u1
dcl_uav_typed_buffer_glc (uint,uint,uint,uint) u2
dcl_input_ps_siv linear noperspective v0.xy, position
dcl_output o0.xyzw
dcl_temps 2
ftou r0.xy, v0.xyxx
ld_uav_typed_indexable(texture2d)(float,float,float,float) r1.x, r0.xyyy, u1.xyzw
discard_z r0.y
store_uav_typed u1.xyzw, r0.yxxx, r1.xxxx
imm_atomic_iadd r0.z, u2, r0.x, l(1)
sync_uglobal
resinfo_indexable(texture2d)(float,float,float,float) o0.xy, l(0), u1.xyzw
bufinfo_indexable(buffer)(uint,uint,uint,uint) r0.w, u2.xxxx
utof o0.zw, r0.zzzw
ret
