ps_4_0
dcl_resource_texture2d (float,float,float,float) t0
dcl_output o0.xyzw
ld o0.xyzw, l(0, 0, 0, 0), t0.xyzw
ret
