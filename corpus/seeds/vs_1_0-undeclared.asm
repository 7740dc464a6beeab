; Direct3D 8 style: no declarations, so inputs have fixed meanings.
vs.1.0
m4x4 oPos, v0, c0
dp3 r0.x, v3, -c4
max r0.x, r0.x, c5.x
mul oD0, v5, r0.x
mov oT0.xy, v7
