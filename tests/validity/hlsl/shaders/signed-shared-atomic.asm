cs_5_0
dcl_globalFlags refactoringAllowed
dcl_uav_raw u0
dcl_input vThreadIDInGroupFlattened
dcl_temps 1
dcl_tgsm_raw g0, 16
dcl_thread_group 4, 1, 1
loop
  atomic_imin g0, l(4), vThreadIDInGroupFlattened.x
  atomic_imax g0, l(4), r0.x
  store_raw u0.x, l(0), r0.y
  breakc_z r0.y
endloop
ret
