// A Julia set, in model 4.
//
//   cb0[0]  xy: the constant; z: the zoom; w: the most steps
//   cb0[1]  the phase of red, green and blue
ps_4_0
dcl_constantbuffer cb0[2], immediateIndexed
dcl_input_ps linear v1.xy
dcl_output o0.xyzw
dcl_temps 3

div r0.xy, v1.xyxx, cb0[0].zzzz
mov r0.z, l(0.0)
min r0.w, cb0[0].w, l(256.0)
loop
  dp2 r1.x, r0.xyxx, r0.xyxx
  lt r1.y, l(64.0), r1.x
  ge r1.z, r0.z, r0.w
  or r1.y, r1.y, r1.z
  breakc_nz r1.y
  mul r2.xyz, r0.xyxx, r0.xyyy
  add r0.x, r2.x, -r2.y
  add r0.y, r2.z, r2.z
  add r0.xy, r0.xyxx, cb0[0].xyxx
  add r0.z, r0.z, l(1.0)
endloop

// Smooth the count, and take it round a wheel of colours.
log r1.x, r1.x
log r1.x, r1.x
add r0.z, r0.z, -r1.x
mad r2.xyz, r0.zzzz, l(0.12, 0.12, 0.12, 0.0), cb0[1].xyzx
sincos null, r2.xyz, r2.xyzx
mad r2.xyz, r2.xyzx, l(0.5, 0.5, 0.5, 0.0), l(0.5, 0.5, 0.5, 0.0)
movc o0.xyz, r1.zzzz, l(0.0, 0.0, 0.0, 0.0), r2.xyzx
mov o0.w, l(1.0)
ret
