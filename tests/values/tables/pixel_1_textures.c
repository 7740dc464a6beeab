/* The texture instructions of ps_1_x. */
#include "values/textures.h"
#include "values/values.h"

/* clang-format off */
#define BUMP .bump = {{0.5f, 0.25f, -0.25f, 1}, 2, 0.25f}
/* With n = (0.5, 0.25, 1) in t0, the rows give N = (0.25, 0.5, 0.75). */
#define ROWS .t = {{0.5f, 0.25f, 1}, {0.5f, 0, 0}, {0, 1, 0.25f}, {0.5f, -2, 1}}
#define PADS "texcoord t0; texm3x3pad t1, t0; texm3x3pad t2, t0;"

static const struct value_case cases[] = {
    {"tex samples its own stage", "ps_1_1", "tex t2; mov r0, t2",
     .t = {{0.9f, 0.9f}, [2] = {0.125f, 0.5f}}, .s[2] = {ECHO_2D},
     .expect = {0.125f, 0.5f, 0.25f, 0.75f}},
    {"the bound texture decides: a volume", "ps_1_1", "tex t0; mov r0, t0",
     .t = {{0.125f, 0.5f, 0.625f}}, .s[0] = {ECHO_VOLUME}, .expect = {0.125f, 0.5f, 0.625f, 0.75f}},
    {"the bound texture decides: a cube", "ps_1_1", "tex t0; mov r0, t0",
     .t = {{1, 4, 2}}, .s[0] = {ECHO_CUBE}, .expect = {0.25f, 1, 0.5f, 0.75f}},
    {"an unbound stage", "ps_1_1", "tex t0; mov r0, t0", .expect = {0, 0, 0, 1}},
    {"a projected stage", "ps_1_1 ps_1_3", "tex t0; mov r0, t0",
     .t = {{1, 2, 8, 4}}, .s[0] = {ECHO_2D, .projected = true},
     .expect = {0.25f, 0.5f, 0.25f, 0.75f}},
    {"a projected volume", "ps_1_1", "tex t0; mov r0, t0",
     .t = {{1, 2, 3, 4}}, .s[0] = {ECHO_VOLUME, .projected = true},
     .expect = {0.25f, 0.5f, 0.75f, 0.75f}},
    {"a projected cube divides too", "ps_1_1", "tex t0; mov r0, t0",
     .t = {{-1, -4, -2, -1}}, .s[0] = {ECHO_CUBE, .projected = true},
     .expect = {0.25f, 1, 0.5f, 0.75f}},
    {"a projected shadow", "ps_1_1", "tex t0; mov r0, t0",
     .t = {{1, 1, 1, 4}}, .s[0] = {HALF_DEPTH, .projected = true}, .expect = ALL(1),
     .refused = ON_ESSL100},
    {"texcoord saturates, and alpha is one", "ps_1_1", "texcoord t1; mov_d2 r0, t1",
     .t = {[1] = {-1, 0.5f, 2, 0}}, .expect = {0, 0.25f, 0.5f, 0.5f}},

    /* u = 0.25 + 0.5 * 0.5 - 0.25 * 0.25, and v = 0.125 + 0.25 * 0.5 + 0.25. */
    {"texbem uses its own stage's matrix", "ps_1_1", "texcoord t0; texbem t1, t0; mov r0, t1",
     .t = {{0.5f, 0.25f}, {0.25f, 0.125f}}, .s = {{.bump.matrix = ALL(9)}, {ECHO_2D, BUMP}},
     .expect = {0.4375f, 0.5f, 0.25f, 0.75f}},
    {"texbem projects before the offset", "ps_1_1", "tex t0; texbem t1, t0; mov r0, t1",
     .t = {{0.1f, 0.25f}, {1, 1, 0, 2}},
     .s = {{ECHO_2D}, {ECHO_2D, .projected = true, .bump.matrix = {1, 0, 0, 0}}},
     .expect = {0.6f, 0.5f, 0.25f, 0.75f}},
    {"texbeml scales by blue", "ps_1_1", "texcoord t0; texbeml t3, t0; mov r0, t3",
     .t = {{0.5f, 0.25f, 0.125f}, [3] = {0.25f, 0.125f}}, .s[3] = {ECHO_2D, BUMP},
     .expect = {0.21875f, 0.25f, 0.125f, 0.375f}},
    {"texbeml does not clamp its factor", "ps_1_1", "texcoord t0; texbeml t1, t0; mov r0, t1",
     .t = {{0.5f, 0.25f, 0.5f}, {0.25f, 0.125f}}, .s[1] = {ECHO_2D, BUMP},
     .expect = {0.546875f, 0.625f, 0.3125f, 0.9375f}},
    {"bem uses its destination's matrix", "ps_1_4",
     "mov r5, c0; bem r5.rg, c0, c1; phase; mov r0.rgb, r5; mov r0.a, c0",
     .c = {{0.25f, 0.125f, 1, 1}, {0.5f, 0.25f}}, .s[5] = {BUMP}, .expect = {0.4375f, 0.5f, 1, 1}},

    {"texreg2ar", "ps_1_1", "tex t0; texreg2ar t1, t0; mov r0, t1",
     .t = {{0.125f, 0.5f}}, .s = {{ECHO_2D}, {ECHO_2D}}, .expect = {0.75f, 0.125f, 0.25f, 0.75f}},
    {"texreg2gb", "ps_1_1", "texcoord t0; texreg2gb t1, t0; mov r0, t1",
     .t = {{0.1f, 0.2f, 0.3f}}, .s[1] = {ECHO_2D}, .expect = {0.2f, 0.3f, 0.25f, 0.75f}},
    {"texreg2rgb", "ps_1_2", "texcoord t0; texreg2rgb t1, t0; mov r0, t1",
     .t = {{0.1f, 0.2f, 0.3f}}, .s[1] = {ECHO_VOLUME}, .expect = {0.1f, 0.2f, 0.3f, 0.75f}},
    {"texdp3", "ps_1_2", "texcoord t0; texdp3 t3, t0; mov r0, t3", ROWS, .expect = ALL(0.75f)},
    /* Wrapping at zero blends both edges. */
    {"texdp3tex", "ps_1_2", "texcoord t0; texdp3tex t3, t0; mov r0, t3",
     ROWS, .s[3] = {ECHO_VOLUME}, .expect = {0.75f, 0.5f, 0.5f, 0.75f}},
    {"texm3x2tex", "ps_1_1", "texcoord t0; texm3x2pad t1, t0; texm3x2tex t2, t0; mov r0, t2",
     ROWS, .s[2] = {ECHO_2D}, .expect = {0.25f, 0.5f, 0.25f, 0.75f}},
    {"texm3x2tex with _bx2", "ps_1_1",
     "texcoord t0; texm3x2pad t1, t0_bx2; texm3x2tex t2, t0_bx2; mov r0, t2",
     .t = {{0.75f, 0.25f, 1}, {1, 0.5f, 0}, {0, 1, 1}}, .s[2] = {ECHO_2D},
     .expect = {0.25f, 0.5f, 0.25f, 0.75f}},
#define DEPTH_OF_ROWS "texcoord t0; texm3x2pad t1, t0; texm3x2depth t2, t0; mov r0, t0"
    {"texm3x2depth", "ps_1_3", DEPTH_OF_ROWS, ROWS, .read = READ_DEPTH, .expect = {0.5f}},
    {"texm3x2depth over zero", "ps_1_3", DEPTH_OF_ROWS,
     .t = {ALL(1), {-0.25f}}, .read = READ_DEPTH, .expect = {1}},
    {"texm3x2depth is clamped", "ps_1_3", DEPTH_OF_ROWS,
     .t = {ALL(1), {-0.25f}, {1}}, .z = 0.5f, .read = READ_DEPTH, .expect = {0}},
    {"texm3x3", "ps_1_2", PADS "texm3x3 t3, t0; mov r0, t3", ROWS,
     .expect = {0.25f, 0.5f, 0.75f, 1}},
    {"texm3x3tex", "ps_1_1", PADS "texm3x3tex t3, t0; mov r0, t3",
     ROWS, .s[3] = {ECHO_CUBE}, .expect = {1.0f / 3, 2.0f / 3, 1, 0.75f}},
    /* N = (0, 0, 2) turns E = (-0.5, -0.25, 1) into (0.5, 0.25, 1). */
    {"texm3x3spec", "ps_1_1", PADS "texm3x3spec t3, t0, c0; mov r0, t3",
     .t = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}, {0, 0, 2}}, .c = {{-0.5f, -0.25f, 1}},
     .s[3] = {ECHO_CUBE}, .expect = {0.5f, 0.25f, 1, 0.75f}},
    {"texm3x3vspec takes the eye from w", "ps_1_1", PADS "texm3x3vspec t3, t0; mov r0, t3",
     .t = {{0, 0, 1}, {1, 0, 0, -0.5f}, {0, 1, 0, -0.25f}, {0, 0, 2, 1}},
     .s[3] = {ECHO_CUBE}, .expect = {0.5f, 0.25f, 1, 0.75f}},
    /* A volume shows the length too: 2 * N * 0.5 / 0.875 - E. */
    {"texm3x3spec divides by the normal's length", "ps_1_1",
     PADS "texm3x3spec t3, t0, c0; mov r0, t3",
     ROWS, .c = {{0, 0.25f, 0.5f}}, .s[3] = {ECHO_VOLUME},
     .expect = {2.0f / 7, 4.0f / 7 - 0.25f, 6.0f / 7 - 0.5f, 0.75f}},

    {"texcrd does not clamp", "ps_1_4", "texcrd r1.rgb, t5; mov_d4 r0.rgb, r1; mov r0.a, c0",
     .t = {[5] = {4, 2, 3}}, .expect = {1, 0.5f, 0.75f, 0}},
    {"texcrd with xyw", "ps_1_4", "texcrd r0.rgb, t1.xyw; mov r0.a, c0",
     .t = {[1] = {0.125f, 0.25f, 0.5f, 1}}, .expect = {0.125f, 0.25f, 1, 0}},
#define TEXCRD_DW "texcrd r0.rg, t0_dw.xyw; mov r0.ba, c0"
    {"texcrd with _dw", "ps_1_4", TEXCRD_DW, .t = {{1, 2, 8, 4}}, .expect = {0.25f, 0.5f, 0, 0}},
    {"_dw by zero gives one", "ps_1_4", TEXCRD_DW, .t = {{0.5f, -2, 8, 0}}, .expect = {1, 1, 0, 0}},
    {"texld samples its destination's stage, and is not projected", "ps_1_4",
     "texld r4, t1; mov r0, r4",
     .t = {[1] = {0.125f, 0.5f, 1, 2}}, .s[4] = {ECHO_2D, .projected = true},
     .expect = {0.125f, 0.5f, 0.25f, 0.75f}},
    {"texld with _dw", "ps_1_4", "texld r0, t0_dw.xyw",
     .t = {{1, 2, 8, 4}}, .s[0] = {ECHO_2D}, .expect = {0.25f, 0.5f, 0.25f, 0.75f}},
    {"a dependent texld with _dz", "ps_1_4", "texcrd r1.rgb, t0; phase; texld r0, r1_dz",
     .t = {{1, 2, 8, 4}}, .s[0] = {ECHO_2D}, .expect = {0.125f, 0.25f, 0.25f, 0.75f}},
    {"_dz by zero gives one", "ps_1_4", "texcrd r1.rgb, t0; phase; texld r0, r1_dz",
     .t = {{-1, 0, 0}}, .s[0] = {ECHO_2D, .address = {ADDRESS_CLAMP, ADDRESS_CLAMP}},
     .expect = {31.0f / 32, 31.0f / 32, 0.25f, 0.75f}},
    {"colour survives phase", "ps_1_4",
     "texld r1, t0; add r1.rgb, r1, c0; phase; texld r0, r1; mov r0.b, r1.b",
     .t = {{0.125f, 0.5f}}, .c = {ALL(0.25f)}, .s = {{ECHO_2D}, {ECHO_2D}},
     .expect = {0.375f, 0.75f, 0.5f, 0.75f}},

#define TEXDEPTH "texcrd r5.rgb, t0; phase; texdepth r5; mov r0, c0", .read = READ_DEPTH
    {"texdepth", "ps_1_4", TEXDEPTH, .t = {{0.125f, 0.5f}}, .expect = {0.25f}},
    {"texdepth with a divisor above 1", "ps_1_4", TEXDEPTH, .t = {{0.25f, 2}}, .expect = {0.125f}},
    {"texdepth of two negatives", "ps_1_4", TEXDEPTH, .t = {{-0.25f, -0.5f}}, .expect = {0.5f}},
    {"texdepth over zero", "ps_1_4", TEXDEPTH, .t = {{0.5f, 0}}, .expect = {1}},
    {"texdepth is clamped", "ps_1_4", TEXDEPTH, .t = {{-0.5f, 1}}, .z = 0.5f, .expect = {0}},

    {"texkill tests z", "ps_1_1 ps_1_4", "texkill t1; mov r0, c0",
     .t = {[1] = {1, 1, -0.01f, 1}}, NOT_DRAWN},
    {"texkill spares zero, and ignores w", "ps_1_1 ps_1_4", "texkill t1; mov r0, c0",
     .t = {[1] = {0, 1, 1, -1}}, .c = {ALL(1)}, .expect = ALL(1)},
    {"texkill tests the coordinates, not the register", "ps_1_1", "tex t0; texkill t0; mov r0, t0",
     .t = {{-0.5f, 0.5f}}, .s[0] = {ECHO_2D}, NOT_DRAWN},
    {"texkill tests a temporary in ps_1_4", "ps_1_4",
     "texcrd r1.rgb, t0; sub r1.rgb, r1, c0; phase; texkill r1; mov r0, c0",
     .ramp = true, .c = {{0.4f, 0.1f, 0, 1}}, .expect = {0.4f, 0.1f, 0, 1},
     .covers = ".... ..## ..## ..##"},
};
/* clang-format on */

VALUE_TABLE(pixel_1_textures, 0);
