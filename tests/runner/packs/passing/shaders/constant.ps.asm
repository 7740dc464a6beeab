ps_3_0
mov oC0, c0
mov oC2, c1
