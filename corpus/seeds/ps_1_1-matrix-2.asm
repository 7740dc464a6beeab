ps.1.1
tex t0
texm3x2pad t1, t0_bx2
texm3x2tex t2, t0_bx2
texreg2gb t3, t0
add r0, t2, t3
