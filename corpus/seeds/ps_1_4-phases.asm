ps_1_4
def c1, 0, 0.5, 1, -0.5
texld r0, t0
texcrd r1.rgb, t1
texcrd r2.rg, t2_dw.xyw
texld r3, t3_da.xyw
bem r1.rg, r1, r0
mul_x8 r4, r0_x2, -r3_x2.g
add_d8 r5.rg, r4.r, r2.g
phase
texld r0, r1
texld r1, r1_dz
texkill r4
texdepth r5
cnd_d4 r2, r0, r1, c1
cmp_sat r0.rb, r2, v0, 1-v1
+mov r0.a, r2.b
