; Lights each vertex, and leaves the result in alpha.
;
;   c0-c3  object to clip space, one row each
;   c4     towards the light
vs_1_1
dcl_position v0
dcl_normal v1
dcl_texcoord v2

m4x4 oPos, v0, c0
dp3 oD0, v1, c4
mov oT0.xy, v2
