; Two tones of a texture, in model 1.
;
;   c0  the tint in the light
;   c1  the tint in the shade
ps_1_1
tex t0
mov r0.a, v0.a
cnd r1, r0.a, c0, c1
mul r0, t0, r1
