// A level-9 variant with minimum precision, and maps for a constant, clip planes, a loop and a bool.
vs_4_0
dcl_constantbuffer cb0[4], immediateIndexed
dcl_input v0.xyzw
dcl_output_siv o0.xyzw, position
mul o0.xyzw, v0.xyzw, cb0[0].xyzw
ret

.level9 version=0xfffe0200 {
  0x00240002 0x003c0001 0x00440001 0x004c0000 0x004c0000
  0 0x00010001 0
  0x00010000 0x10000002 0
  0x00030000 0
  0x00030000 1
  .shader {
    vs_2_0
    dcl_texcoord v0 {min16f}
    mul r0 {min2_8f}, v0 {min16f}, c1
    mov oPos, r0 {min2_8f}
  }
}
