cs_5_0
dcl_uav_raw u0
dcl_uav_structured_opc u1, 8
dcl_uav_typed_texture2d (sint,sint,sint,sint) u2
dcl_input vThreadID.xy
dcl_temps 2
dcl_tgsm_raw g0, 16
dcl_thread_group 4, 1, 1
atomic_and u0, l(0), vThreadID.x
atomic_or u0, l(4), vThreadID.x
atomic_xor g0, l(0), vThreadID.x
atomic_cmp_store g0, l(4), l(0), vThreadID.x
atomic_iadd u1, l(1, 4, 0, 0), l(-1)
atomic_imax u2, vThreadID.xyxx, l(5)
atomic_imin u0, l(8), vThreadID.x
atomic_umax g0, l(8), vThreadID.x
atomic_umin u0, l(12), vThreadID.x
sync_ugroup_g_t
imm_atomic_alloc r0.x, u1
imm_atomic_consume r0.y, u1
imm_atomic_iadd r0.z, g0, l(0), r0.x
imm_atomic_and r0.w, u0, l(0), r0.y
imm_atomic_or r1.x, u1, r0.xyxx, r0.z
imm_atomic_xor r1.y, u0, r0.w, r1.x
imm_atomic_exch r1.z, u2, vThreadID.xyxx, r1.y
imm_atomic_cmp_exch r1.w, u0, l(16), r1.y, r1.z
imm_atomic_imax r0.x, g0, l(12), r1.w
imm_atomic_imin r0.y, u2, l(0, 0, 0, 0), r0.x
imm_atomic_umax r0.z, u0, l(20), r0.y
imm_atomic_umin r0.w, g0, l(12), r0.z
bufinfo_indexable(structured_buffer, stride=8)(mixed,mixed,mixed,mixed) r1.x, u1.xxxx
ld_raw_indexable(raw_buffer)(mixed,mixed,mixed,mixed) r1.y, l(0), u0.xxxx
store_raw g0.xy, l(0), r1.xyxx
store_raw u0.xyzw, l(32), r0.xyzw
ret
