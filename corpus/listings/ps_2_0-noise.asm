ps_2_0
.comment "PRES" {
  0x46580201
  .literals {
    0.25 0.5 0.75 0.0
  }
  .instructions {
    noise oc0.x, lit0.xyz
  }
  65535
}
mov oC0, c0
