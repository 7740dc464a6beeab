vs_2_0
defi i0, 3, 1, 2, 0
defb b1, true
dcl_position v0
mov r0, v0
loop aL, i0
  add r0, r0, c[aL + 4]
endloop
rep i1
  if b0
    call l0
  else
    callnz l1, b1
  endif
endrep
mov oPos, r0
ret
label l0
mul r0, r0, c0
call l1
ret
label l1
sub r0, r0, c1
ret
