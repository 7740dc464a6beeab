gs_4_0
dcl_input_siv v[3][0].xyzw, position
dcl_input v[3][1].xy
dcl_input vPrim
dcl_temps 1
dcl_inputprimitive triangle
dcl_outputtopology trianglestrip
dcl_output_siv o0.xyzw, position
dcl_output o1.xy
dcl_output_siv o2.x, rendertarget_array_index
dcl_output_sgv o2.y, primitive_id
dcl_maxout 4
mov r0.x, l(0)
loop
  uge r0.y, r0.x, l(3)
  breakc_nz r0.y
  mov o0.xyzw, v[r0.x + 0][0].xyzw
  mov o1.xy, v[r0.x + 0][1].xyxx
  mov o2.x, l(0)
  mov o2.y, vPrim
  emit
  iadd r0.x, r0.x, l(1)
endloop
cut
mov o0.xyzw, v[2][0].wzyx
emit_then_cut
ret
