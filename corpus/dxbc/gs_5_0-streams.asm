gs_5_0
dcl_input v[4][0].xyzw
dcl_input vGSInstanceID
dcl_gsinstances 2
dcl_inputprimitive lineadj
dcl_stream m0
dcl_outputtopology pointlist
dcl_output_siv o0.xyzw, position
dcl_output_siv o1.x, viewport_array_index
dcl_stream m1
dcl_outputtopology pointlist
dcl_output o0.xy
dcl_maxout 3
mov o0.xyzw, v[0][0].xyzw
mov o1.x, vGSInstanceID.x
emit_stream m0
cut_stream m0
mov o0.xy, v[3][0].zwzz
emit_then_cut_stream m1
ret
