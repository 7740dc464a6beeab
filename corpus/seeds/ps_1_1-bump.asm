ps.1.1
tex t0
texbem t1, t0
texbeml t2, t0
texreg2ar t3, t0
mad r0, t1, t2, t3
