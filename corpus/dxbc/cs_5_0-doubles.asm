cs_5_0
dcl_globalFlags enableDoublePrecisionFloatOps | enable11_1DoubleExtensions
dcl_constantbuffer cb0[2], immediateIndexed
dcl_uav_raw u0
dcl_temps 3
dcl_thread_group 1, 1, 1
dadd r0.xyzw, cb0[0].xyzw, d(1.5l, -0.1l)
dmul r0.xy, r0.xyxy, -r0.zwzw
dmax r1.xyzw, r0.xyzw, |cb0[1].zwxy|
dmin r1.zw, r1.xyxy, r0.zwzw
ddiv r0.xyzw, r0.xyzw, r1.xyzw
dfma r1.xy, r0.xyxy, r0.zwzw, r1.zwzw
drcp r1.zw, r1.xyxy
deq r2.x, r0.xyxy, r1.xyxy
dne r2.y, r0.xyxy, r1.zwzw
dlt r2.z, r0.zwzw, r1.xyxy
dge r2.w, r0.zwzw, r1.zwzw
dmovc r0.xyzw, r2.xzxx, r0.xyzw, r1.xyzw
dmov_sat r1.xy, r0.zwzw
dtof r2.x, r1.xyxy
dtoi r2.y, r0.xyxy
dtou r2.z, r0.zwzw
ftod r0.xy, r2.x
itod r0.zw, r2.y
utod r1.xyzw, r2.zwzz
store_raw u0.xyzw, l(0), r0.xyzw
store_raw u0.xyzw, l(16), r1.xyzw
ret
