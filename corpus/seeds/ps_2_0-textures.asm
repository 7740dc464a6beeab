ps_2_0
dcl t0.xy
dcl_pp t1
dcl t7
dcl v0
dcl_2d s0
dcl_cube s1
dcl_volume s2
dcl_2d s15
texld r0, t0, s0
texldb_pp r1, t1, s1
texld r2, t1, s2
texldp r3, t7, s15
texkill r3
mad r0, r0, r1, r2
mul_sat r0, r0, v0
mov oC0, r0
