// Input signature:
// BONES         0 xyzw 0 int
// FLAGS         0 xy   1 uint
// SV_VertexID   0 x    2
// SV_InstanceID 0 x    3
vs_4_0
dcl_input v0.xyzw
dcl_input v1.xy
dcl_input_sgv v2.x, vertex_id
dcl_input_sgv v3.x, instance_id
dcl_output_siv o0.xyzw, position
dcl_output_siv o1.xy, clip_distance
dcl_temps 3
iadd r0.xyzw, v0.xyzw, -v2.xxxx
imad r0.xy, r0.xyxx, v3.xxxx, l(3, -4, 0, 0)
imul r1.x, r1.y, r0.x, r0.y
umul null, r1.z, r0.z, v1.x
umad r1.w, r0.w, v1.y, l(0x80000000)
udiv r2.xy, r2.zw, r1.xyxy, r0.zwzw
imin r0.x, r0.x, r2.x
imax r0.y, r0.y, r2.y
umin r0.z, r0.z, r2.z
umax r0.w, r0.w, r2.w
ineg r1.x, r0.x
ishl r1.y, r0.y, l(33)
ishr r1.z, r0.z, v1.x
ushr r1.w, r0.w, l(4)
and r0.xyzw, r0.xyzw, r1.yzwx
or r0.x, r0.x, r2.x
xor r0.y, r0.y, r2.y
not r0.z, r0.z
ieq r1.x, r0.x, r0.y
ine r1.y, r0.x, r0.z
ilt r1.z, r0.x, r0.w
ige r1.w, r0.y, r0.z
ult r2.x, r1.x, r1.y
uge r2.y, r1.z, r1.w
itof o0.xy, r2.xyxx
utof o0.zw, r0.zzzw
utof o1.xy, r1.xyxx
ret
