// Covers the target, and passes the position on.
vs_4_0
dcl_input v0.xy
dcl_output_siv o0.xyzw, position
dcl_output o1.xy

mov o0.xy, v0.xyxx
mov o0.zw, l(0.0, 0.0, 0.5, 1.0)
mov o1.xy, v0.xyxx
ret
