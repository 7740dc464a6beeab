ds_5_0
dcl_input_control_point_count 4
dcl_tessellator_domain domain_quad
dcl_input_siv vpc4.x, finalQuadUInsideTessFactor
dcl_input vpc6.xyz
dcl_input vPrim
dcl_input vDomain.xy
dcl_input vicp[4][0].xyzw
dcl_output_siv o0.xyzw, position
dcl_output o1.xyz
dcl_temps 2
and r1.x, vPrim, l(3)
mad r0.xyzw, vDomain.xxxx, vicp[1][0].xyzw, vicp[0][0].xyzw
mad o0.xyzw, vDomain.yyyy, vicp[r1.x + 0][0].xyzw, r0.xyzw
mul o1.xyz, vpc6.xyzx, vpc4.xxxx
ret
