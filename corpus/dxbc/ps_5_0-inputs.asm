// Every interpolation mode and evaluation, and minimum precision.
ps_5_0
dcl_globalFlags refactoringAllowed | enableMinimumPrecision
dcl_input_ps linear v0.xy {min16f}
dcl_input_ps linear noperspective v1.xyzw
dcl_input_ps linear noperspective centroid v2.x
dcl_input_ps linear sample v3.xy
dcl_input_ps linear noperspective sample v4.x
dcl_input_ps constant v5.x
dcl_input_ps_sgv constant v5.y, primitive_id
dcl_input_ps_siv constant v5.z, rendertarget_array_index
dcl_input_ps_siv constant v5.w, viewport_array_index
dcl_input_ps_sgv constant v6.x, is_front_face
dcl_input_ps_siv linear v7.x, clip_distance
dcl_input vCoverage
dcl_output o0.xyzw
dcl_output oDepthGE
dcl_temps 2
eval_centroid r0.x, v1.x
eval_sample_index r0.y, v1.y, v5.x
eval_snapped r0.zw, v1.zzzw, l(-8, 7, 0, 0)
deriv_rtx_coarse r1.x, v2.x
deriv_rty_coarse r1.y, v3.x
deriv_rtx_fine r1.z, v3.y
deriv_rty_fine r1.w, v4.x
mad r0.xy {min16f}, v0.xyxx {min16f}, r0.xyxx {def32 as min16f}, r1.xyxx
iadd r1.xyz {min16u}, v5.yzwy, vCoverage.xxxx
movc o0.xyzw, v6.xxxx, r0.xyzw, r1.xyzw
mov oDepthGE, v7.x
ret
