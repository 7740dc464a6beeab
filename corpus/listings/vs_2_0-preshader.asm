// Comments before, between and after instructions, and each form of a preshader.
vs_2_0
.comment "CTAB" size=72 {
  28 0 0xfffe0200 1 28 0 0 48 0x00000002 1 56 0 "Tint%00%00%00%00" 0x00030001 0x00040001 1 0
}
.comment "PRES" {
  0x46580201
  .comment "CTAB" size=72 {
    28 0 0x46580201 1 28 0 0 48 0x00000002 1 56 0 "Time%00%00%00%00" 0x00030001 0x00040001 1 0
  }
  .literals {
    0.5 -2.0 0.0 d(0x3fb999999999999a)
    d(1.25) 1e-40 1 1
  }
  .instructions {
    mul r0.xyzw, c0.xyzw, lit0.xyzw
    add_scalar r1.xy, lit1.x, r0.zw
    dot r2.x, r0.xyz, lit0.wxy
    cmp oc1.yz, r1.xy, r0.xy, r0.zw
    mov oc1.x, c0[r2.x].y
    gather_3 oc1.w, r0.x, r0.y, r0.z, c0.x, c0.y, c0.z
    atan2 oi0.x, r0.x, r0.y
    lt ob0.x, r0.x, lit0.x
    0xf0f0f0f0 0x0f0f0f0f
  }
  65535
}
dcl_position v0
.comment { }
mul r0, v0, c0
.comment "%00%01*/" { "line%0a.comment%1b[2J%22%5c%00" }
add oPos, r0, c1
.comment "PRES" {
  0x46580201
  .comment "CLIT" { 2 0 0 }
  .comment "FXLC" { 1 0x7ff00001 1 0 7 0 0 7 0 }
  .comment "FXLC" { 1 0x10000001 1 2 7 0 7 0 0 3 0 }
}
