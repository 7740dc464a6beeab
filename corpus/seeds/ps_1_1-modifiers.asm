ps_1_1
def c0, 0.5, 0.25, -1, 1
tex t0
texcoord t1
texkill t2
dp3_sat r1.rgb, t0_bx2, -v0_bx2
+mov_x2 r1.a, 1-t0.b
mad_d2 r0, t1_bias, -c0, -v1_bias
sub_x4 r0.rgb, r0, r1.a
+add r0.a, r0, c1
lrp t0, c0, r0, r1
cnd r0.rgb, r0.a, t0, r1
+mov r0.a, v0
