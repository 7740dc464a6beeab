ps_3_0
dcl_2d s0
texldl r0, c0, s0
mov oC0, r0
