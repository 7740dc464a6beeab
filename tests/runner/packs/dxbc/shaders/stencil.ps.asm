ps_4_0
dcl_resource_texture2d (uint,uint,uint,uint) t0
dcl_output o0.xyzw
dcl_temps 1
ld r0.xyzw, l(0, 0, 0, 0), t0.xyzw
utof o0.xyzw, r0.yyyy
ret
