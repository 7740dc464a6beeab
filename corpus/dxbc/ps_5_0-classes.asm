// Two classes behind one interface array, each with two methods.
ps_5_0
dcl_constantbuffer cb0[2], dynamicIndexed
dcl_function_body fb0
dcl_function_body fb1
dcl_function_body fb2
dcl_function_table ft0 = {fb0, fb1}
dcl_function_table ft1 = {fb2, fb1}
dcl_interface_dynamicindexed fp0[2][2] = {ft0, ft1}
dcl_output o0.xyzw
dcl_temps 2
mov r1.x, cb0[0].x
fcall fp0[r1.x + 0][0]
fcall fp0[1][1]
mov o0.xyzw, r0.xyzw
ret
label fb0
mov r0.xyzw, l(1.0, 0.5, 0.25, 1.0)
ret
label fb1
add r0.xyzw, r0.xyzw, r0.xyzw
ret
label fb2
mov r1.y, this[0].y
mov r0.xyzw, cb0[r1.y + 0].xyzw
ret
