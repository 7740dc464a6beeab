vs_3_sw
defb b3, false
dcl_position v0
dcl_position o0
mov r0, v0
if !b3
  setp_le p0.x, r0.x, c3000.x
  if p0.x
    mov r0.x, c3000.y
  endif
endif
mov o0, r0
