vs_4_0
dcl_input v0.xyzw
dcl_input v1.x
dcl_input_sgv v2.x, vertex_id
dcl_input_sgv v3.x, instance_id
dcl_output_siv o0.xyzw, position
dcl_output o1.xyzw
mov o0.xyzw, v0.xyzw
mov o1.xw, v1.xxxx
utof o1.y, v2.x
utof o1.z, v3.x
ret
