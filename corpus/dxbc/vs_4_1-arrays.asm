// Everything that takes a computed index.
vs_4_1
dcl_globalFlags refactoringAllowed
dcl_immediateConstantBuffer { { 1.0, 0, 0, 0x7fc00001},
                              { 0, 2.5, -1, 0},
                              { 1, 2, 3, 4} }
dcl_constantbuffer cb2[8], dynamicIndexed
dcl_input v0.xyzw
dcl_input v1.xyzw
dcl_input v2.xyzw
dcl_output_siv o0.xyzw, position
dcl_output o1.xyzw
dcl_output o2.xyzw
dcl_temps 2
dcl_indexableTemp x0[4], 4
dcl_indexableTemp x1[2], 1
dcl_indexrange v1.xyzw 2
dcl_indexrange o1.xyzw 2
ftou r0.xy, v0.xyxx
ftoi r0.z, v0.z
mov x0[r0.x + 1].xyzw, v[r0.y + 1].xyzw
mov x1[0].x, r0.z
add r1.xyzw, x0[r0.z + 0].wzyx, icb[r0.x + 0].xyzw
mul [precise] o0.xyzw, r1.xyzw, cb2[x1[0].x + 2].xyzw
mad [precise(xz)] o[r0.x + 1].xyzw, icb[1].xyzw, cb2[7].xxxx, r1.xyzw
ret
