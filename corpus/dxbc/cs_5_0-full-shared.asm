cs_5_0
dcl_uav_raw u0
dcl_input vThreadIDInGroupFlattened
dcl_temps 1
dcl_tgsm_raw g0, 16384
dcl_thread_group 4, 1, 1
store_raw g0.x, l(0), l(7)
if_z vThreadIDInGroupFlattened
  sync_g_t
endif
ld_raw r0.x, l(0), g0.x
store_raw u0.x, l(0), r0.x
ret
