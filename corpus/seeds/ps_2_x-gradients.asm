ps_2_b
dcl t0
dcl_2d s0
dsx r0, t0
dsy r1, t0.yxwz
texldd r2, t0, s0, r0, r1
setp_lt p0, r2, c0
(!p0) mov r2, c1
(p0.z) texld r2, t0, s0
mov oC0, r2
