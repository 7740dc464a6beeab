ps_2_0
dcl_centroid t2.xyz
dcl_pp_centroid t3
mov r0, t3
mov r0.xyz, t2
mov oC0, r0
