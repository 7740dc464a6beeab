cs_5_0
dcl_uav_raw u0
dcl_input vThreadIDInGroupFlattened
dcl_temps 1
dcl_thread_group 4, 1, 1
mov r0.x, vThreadIDInGroupFlattened
loop
  breakc_z r0.x
  iadd r0.x, r0.x, l(-1)
  switch r0.x
    case l(0)
    continuec_z r0.y
    case l(1)
    loop
      retc_nz r0.z
      break
    endloop
    default
    callc_nz r0.x, l0
    break
  endswitch
endloop
if_nz r0.x
  atomic_iadd u0, l(0), l(1)
endif
ret
label l0
sync_g_t
ret
