ps.1.4
texld r5, t5
dp4 r0, r5_bias, c0
