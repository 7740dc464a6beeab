/* The checker rejects each bad program for the right reason. Mesa agrees where it can judge. */
#include "validity/arb/judge.h"

#include <string.h>

#define VP "!!ARBvp1.0\nTEMP r;"
#define FP "!!ARBfp1.0\nTEMP r;"
#define VP2 "!!ARBvp1.0\nOPTION NV_vertex_program2;TEMP r;"
#define VP3 "!!ARBvp1.0\nOPTION NV_vertex_program3;TEMP r;"
#define FP2 "!!ARBfp1.0\nOPTION NV_fragment_program2;TEMP r;"
#define VP4 "!!NVvp4.0\nTEMP r;"
#define FP4 "!!NVfp4.0\nTEMP r;"
#define ARRAY "PARAM c[2] = {program.local[0..1]};"
#define FOUR(text) text text text text
#define LOOPS(inside) FOUR("REP {2};") inside FOUR("ENDREP;")
#define BRANCHES(inside) \
    FOUR(FOUR("IF NE.x;IF NE.x;IF NE.x;")) inside FOUR(FOUR("ENDIF;ENDIF;ENDIF;"))
#define CALLS "CAL a;RET; a: CAL b;RET; b: CAL c;RET; c: CAL d;RET; d:"

/* Each bad program has a good neighbour. */
static const struct {
    const char *good, *bad, *fault;
} programs[] = {
    {VP, "!!ARBvp2.0\n", "no such language"},
    {VP2, "!!ARBfp1.0\nOPTION NV_vertex_program2;", "lacks the option"},
    {VP "MOV r, r;", VP "MOV r, r", "expected ;"},
    {VP "MOV r, r;", VP "MOV r, q;", "not declared"},
    {VP "TEMP q;", VP "TEMP r;", "declared twice"},
    {VP "TEMP results;", VP "TEMP result;", "reserved"},
    {VP "ADD r, r, r;", VP "ADD r, r;", "expected ,"},
    {VP "MOV r.xz, r;", VP "MOV r.zx, r;", "not a mask"},
    {VP "MOV r, r.xyxy;", VP "MOV r, r.xy;", "not a swizzle"},
    {VP "RCP r, r.x;", VP "RCP r, r;", "one lane"},
    {VP "MOV r, -1.0;", VP "MOV r, --r;", "one sign"},
    {VP "MOV result.position, r;", VP "OUTPUT o = result.position; MOV r, o;", "cannot be read"},
    {VP "PARAM p = 1; MOV r, p;", VP "PARAM p = 1; MOV p, r;", "cannot be written"},
    {VP "MOV result.texcoord[7], r;", VP "MOV result.texcoord[8], r;", "below 8"},
    {VP ARRAY "MOV r, c[1];", VP ARRAY "MOV r, c[2];", "below 2"},
    {VP ARRAY, VP "PARAM c[3] = {program.local[0..1]};", "has 2 elements"},
    {VP ARRAY "ADDRESS A0; ARL A0.x, r.x; MOV r, c[A0.x];", VP ARRAY "MOV r, c[r.x];", "address"},
    {VP2 "MOV r, -|r|;", VP "MOV r, |r|;", "absolute"},
    {VP2 "SIN r, r.x;", VP "SIN r, r.x;", "lacks SIN"},
    {FP "CMP r, r, r, r;", VP2 "CMP r, r, r, r;", "lacks CMP"},
    {VP3 "MOVC_SAT r, r;", VP2 "MOV_SAT r, r;", "lacks MOV_SAT"},
    {FP4 "MOV.CC.SAT r, r;", FP2 "MOV.CC r, r;", "expected a name"},
    {FP2 "MOV r (GE.x), r;", FP "MOV r (GE.x), r;", "condition codes"},
    {FP2 "MOV r, 1.0;", FP4 "MOV r, 1.0.x;", "expected ;"},
    {FP "KIL r;", VP4 "KIL r;", "lacks KIL"},
    {FP4 "DDX r, r;", VP4 "DDX r, r;", "lacks DDX"},
    {FP2 "MOV r, fragment.facing;", FP "MOV r, fragment.facing;", "facing"},
    {VP2 "MOV result.clip[0].x, r;", VP "MOV result.clip[0].x, r;", "clip"},
    {VP4 "MOV result.attrib[0], r;", VP3 "MOV result.attrib[0], r;", "generic"},
    {FP4 "MOV result.color, r;", FP4 "MOV result.color[1], r;", "ARB_draw_buffers"},
    {VP3 "TXL r, r, texture[0], 2D;", VP2 "TXL r, r, texture[0], 2D;", "lacks TXL"},
    {FP4 "TEX r, r, texture[0], SHADOW2D;", FP "TEX r, r, texture[0], SHADOW2D;", "shadow"},
    {FP "TEX r, r, texture[0], 2D; TEX r, r, texture[1], 3D;",
     FP "TEX r, r, texture[0], 2D; TEX r, r, texture[0], 3D;", "two targets"},
    {VP4 "INT TEMP i; FLR.S i.x, r;", VP4 "INT TEMP i; FLR i.x, r;", "integers"},
    {VP3 "ADDRESS a;", VP4 "ADDRESS a;", "address registers"},
    {FP4 "FLAT ATTRIB a = fragment.color;", FP2 "FLAT ATTRIB a = fragment.color;", "modifiers"},
    {FP4 "ATTRIB a = fragment.fogcoord;", FP4 "CENTROID ATTRIB a = fragment.fogcoord;", "takes no"},
    {FP4 "ATTRIB a = fragment.color; ATTRIB b = fragment.color.secondary;",
     FP4 "FLAT ATTRIB a = fragment.color; ATTRIB b = fragment.color.secondary;", "two kinds"},
    {VP2 "BRA a (EQ.x); a:", VP2 "BRA a;", "not defined"},
    {VP2 "a: b:", VP2 "a: a:", "defined twice"},
    {VP3 "a: BRA a (EQ);", VP4 "a: BRA a;", "lacks BRA"},
    {VP4 "IF NE.x; ELSE; ENDIF;", VP3 "IF NE.x; ENDIF;", "lacks IF"},
    {FP2 "IF NE.x; ENDIF;", FP2 "IF (NE.x); ENDIF;", "expected a condition"},
    {FP2 "REP {2}; ENDREP;", FP2 "REP {2}; ENDIF;", "wrong instruction"},
    {FP2 "IF NE; ELSE; ENDIF;", FP2 "IF NE; ELSE; ELSE; ENDIF;", "wrong instruction"},
    {FP2 "IF NE; ENDIF;", FP2 "IF NE;", "still open"},
    {FP2 "IF NE; ENDIF; a:", FP2 "IF NE; a: ENDIF;", "inside a block"},
    {FP2 "REP {2}; BRK (NE.x); ENDREP;", FP2 "BRK;", "outside a loop"},
    {FP4 "REP r; ENDREP;", FP2 "REP r; ENDREP;", "computed loop count"},
    {FP2 LOOPS(""), FP2 LOOPS("REP {2}; ENDREP;"), "loops nest"},
    {FP4 BRANCHES(""), FP4 BRANCHES("IF NE; ENDIF;"), "branches nest"},
    {VP2 CALLS "RET;", VP2 CALLS "CAL e; RET; e: RET;", "calls nest"}};

/* For a program in plain ARB. */
static void expect_of_mesa(const char *code, bool valid) {
    bool is_pixel = g_str_has_prefix(code, FP);
    if (!is_pixel && !g_str_has_prefix(code, VP))
        return;
    g_autofree char *complaint = arb_load_program(is_pixel ? STAGE_PIXEL : STAGE_VERTEX, code);
    if (valid != (complaint == nullptr))
        fail_msg("Mesa disagrees about %s: %s", code, complaint);
}

static void test_good_and_bad_programs(void **) {
    struct driver *mesa = driver_open("arb1");
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_autofree char *good = g_strconcat(programs[i].good, "\nEND\n", nullptr);
        g_autofree char *bad = g_strconcat(programs[i].bad, "\nEND\n", nullptr);
        g_autofree char *unexpected = arb_check(good, (struct fixed_state){}, nullptr);
        g_autofree char *fault = arb_check(bad, (struct fixed_state){}, nullptr);
        if (unexpected)
            fail_msg("%s: %s", good, unexpected);
        if (!fault || !strstr(fault, programs[i].fault))
            fail_msg("%s: %s", bad, fault ? fault : "accepted");
        expect_of_mesa(good, true);
        expect_of_mesa(bad, false);
    }
    driver_close(mesa);
}

static void test_a_program_ends_with_end(void **) {
    g_autofree char *missing = arb_check(VP, (struct fixed_state){}, nullptr);
    g_autofree char *early = arb_check(VP "END MOV r, r;", (struct fixed_state){}, nullptr);
    assert_non_null(missing);
    assert_non_null(early);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_good_and_bad_programs),
                                       cmocka_unit_test(test_a_program_ends_with_end)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
