ps_1_2
tex t0
texreg2rgb t1, t0
texdp3 t2, t0
texdp3tex t3, t0
dp4 r1, t1, t2
cmp r0, r1, t3, c7
