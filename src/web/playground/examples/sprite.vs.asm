// The pass has no vertex shader. This one hands on what a sprite would.
vs_2_0
def c0, 1, 1, 0.4, 0.5
dcl_position v0
dcl_texcoord v1

mul r0, v0, c0.xyzx
add r0.z, r0, c0.w
mov oPos, r0
mov oT0, v1
mov oD0, c0.x
