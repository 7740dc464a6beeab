// An effect with one technique, whose pass has a pixel shader with bytes after its end token.
.effect {
  0xfeff0901 40
  0 1 15 4 0 0 0 5 "Main%00%00%00%00"
  0 1 2 2
  28 0 1  0 0 1  147 0 8 4
  0 1  0 0 0xffffffff 0 0
  .shader {
    ps_2_0
    .comment "NOTE" { "text" }
    mov oC0, c0
    .trailer { "ab" }
  }
  "%00%00"
}
