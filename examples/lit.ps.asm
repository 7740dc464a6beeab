// A texture under one distant light, with a Blinn-Phong highlight.
//
//   c0  towards the light, a unit vector
//   c1  the light's colour
//   c2  the ambient colour
//   s0  the surface's colour
ps_2_0
def c3, 48, 0.6, 1, 0   // The highlight's exponent and strength; opaque alpha
dcl t0.xy
dcl t1.xyz
dcl t2.xyz
dcl_2d s0

texld r0, t0, s0
nrm r1.xyz, t1          // The normal
nrm r2.xyz, t2
add r2.xyz, r2, c0
nrm r3.xyz, r2          // Halfway between the eye and the light

dp3_sat r1.w, r1, c0
mov r4.xyz, c2
mad r4.xyz, r1.w, c1, r4
mul r0.xyz, r0, r4      // Diffuse and ambient

dp3_sat r2.w, r1, r3
pow r3.w, r2.w, c3.x
mul r3.w, r3.w, c3.y
mad r0.xyz, r3.w, c1, r0

mov r0.w, c3.z
mov oC0, r0
