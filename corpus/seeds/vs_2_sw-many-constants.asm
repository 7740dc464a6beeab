vs_2_sw
def c5000, 1, 2, 3, 4
dcl_position v0
mova a0.x, v0.w
add r0, v0, c2048
mul r0, r0, c5000
add r0, r0, c8191
add oPos, r0, c[a0.x + 6200]
