// The forms of fxc /Ni /No /Lx /Gis, with views of doubles and an exchange of floats.
      0x00000000: cs_5_0
      0x00000008: dcl_globalFlagsnone
      0x0000000C: dcl_resource_buffer (double,<continued>,<unused>,<unused>) t0
      0x0000001C: dcl_uav_typed_texture2d (float,float,float,float) u0
      0x0000002C: dcl_temps 1
      0x00000034: dcl_thread_group 1, 1, 1
   0  0x00000044: ld_indexable [precise(xy)](buffer)(double,<continued>,<unused>,<unused>) r0.xy, l(0, 0, 0, 0), t0.xyzw
   1  0x00000074: dadd r0.xy, r0.xyxy, d(0x9999999a, 0x3fb99999, 0x00000000, 0x00000000)
   2  0x0000009C: printf "x = %u; // %s\n", r0.x
   3  0x000000CC: call label0
   4  0x000000D8: ret
   5  0x000000DC: label label0
   6  0x000000E8: imm_atomic_exch r0.x, u0, l(0, 0, 0, 0), r0.y
   7  0x00000118: ret
