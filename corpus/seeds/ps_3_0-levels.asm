ps_3_0
dcl_texcoord_centroid v0
dcl_color1 v1
dcl_2d s0
dcl_cube s4
dcl_volume s9
texldl r0, v0, s0.gbar
texldl r1, v0, s4
texldd r2, v0, s9, r0, r1
texldp r3, r2, s4
mul oC0, r3, v1
