ps_4_0
dcl_constantbuffer cb0[1], immediateIndexed
dcl_input_ps linear v1.xyzw
dcl_output o0.xyzw
dcl_temps 2
mov r0.xyzw, l(0, 0, 0, 0)
loop
  ige r1.x, r0.w, cb0[0].x
  breakc_nz r1.x
  iadd r0.w, r0.w, l(1)
  lt r1.x, v1.x, r0.x
  continuec_z r1.x
  switch r0.w
    case l(1)
    case l(-2)
    call l0
    break
    case l(3)
    continue
    default
    eq r1.y, v1.y, r0.y
    callc_nz r1.y, l1
    break
  endswitch
endloop
ge r1.x, r0.x, v1.z
if_nz r1.x
  ne r1.y, r0.y, v1.w
  discard_z r1.y
else
  mov o0.xyzw, v1.xyzw
  retc_nz r0.w
endif
movc_sat o0.xyzw, r1.xyxy, r0.xyzx, -v1.xyzw
ret
label l0
add r0.x, r0.x, l(0.25)
call l1
ret
label l1
add r0.y, r0.y, v1.w
ret
