vs_5_0
dcl_globalFlags refactoringAllowed | enable11_1ShaderExtensions
dcl_constantbuffer cb0[2], immediateIndexed
dcl_output_siv o0.xyzw, position
dcl_output o1.xyzw
dcl_output_siv o2.x, cull_distance
dcl_output_siv o3.x, rendertarget_array_index
dcl_temps 3
countbits r0.x, cb0[0].x
firstbit_hi r0.y, cb0[0].y
firstbit_lo r0.z, cb0[0].z
firstbit_shi r0.w, cb0[0].w
ubfe r1.xy, l(8, 31, 0, 0), r0.xyxx, cb0[1].xyxx
ibfe r1.z, r0.z, l(28), cb0[1].z
bfi r1.w, l(5), r0.w, r1.x, r1.y
bfrev r0.xyzw, r1.xyzw
uaddc r2.x, r2.y, r0.x, r0.y
usubb r2.z, r2.w, r0.z, r0.w
swapc r0.xyzw, r1.xyzw, r2.xyzw, r1.xyzw, r0.xyzw
msad r2.x, r0.x, r1.x, r2.x
f32tof16 r2.y, cb0[1].w
f16tof32 o0.xyzw, r2.xyzw
rcp o1.xyzw, r0.xyzw
utof o2.x, r1.x
and o3.x, r1.y, l(1)
ret
