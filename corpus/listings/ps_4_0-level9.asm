// Input signature:
// SV_Position 0 xyzw 0 POS  float
// COLOR       0 xyzw 1 NONE float xyzw
// Output signature:
// SV_Target   0 xyzw 0 TARGET float xyzw
ps_4_0
dcl_constantbuffer cb0[1], immediateIndexed
dcl_input_ps linear v1.xyzw
dcl_output o0.xyzw
mul o0.xyzw, v1.xyzw, cb0[0].xyzw
ret

.level9 version=0xffff0200 size=36 {
  0x00240001 0x00300000 0x00300000 0x00300000 0x00300000 0 1 0
  .shader {
    ps_2_0
    .comment "DBUG" { 1 2 }
    dcl t0
    mul r0, t0, c0
    mov oC0, r0
    .trailer { "end%00" }
  }
  7
}
.chunk "SHDR"
.chunk "STAT" {
  2 0 0 2 1 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
}
.chunk "ISGN"
.chunk "OSGN"
