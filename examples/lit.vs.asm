// Places a mesh, and hands the pixel shader what it needs for lighting.
//
//   c0-c3  object to clip space, one row each
//   c4-c7  object to world space, without scaling
//   c8     the eye, in world space
vs_2_0
dcl_position v0
dcl_normal v1
dcl_texcoord v2

m4x4 oPos, v0, c0
mov oT0.xy, v2          // Texture coordinates
m3x3 oT1.xyz, v1, c4    // The normal
m4x3 r0.xyz, v0, c4
sub oT2.xyz, c8, r0     // Towards the eye
