/* The d3d profile: its style, and that it assembles back to the tokens that it came from. */
#include "outcome.h"

#include <string.h>

#include "support/shaders.h"

enum { COMMENT = 0xFFFE, DEF = 0x51 };

/* Only the values of a def can be mistaken for an instruction: operands have their top bit set. */
static GString *without_comments(const char *bytecode) {
    GString *kept = g_string_new_len(bytecode, 4);
    for (size_t at = 1, count = 0;; at += count) {
        uint32_t token = token_at(bytecode, at), opcode = token & 0x8000FFFF;
        if (opcode == COMMENT) {
            count = 1 + (token >> 16);
            continue;
        }
        count = 1;
        if (token >> 31 == 0)
            count += opcode == DEF ? 5 : token >> 24 & 0xF;
        g_string_append_len(kept, bytecode + at * 4, (gssize)count * 4);
        if (token == END_TOKEN)
            return kept;
    }
}

static void check_round_trip(const char *name, const char *bytecode, size_t size) {
    struct outcome listing = list(name, bytecode, size);
    struct outcome assembled = assemble_valid(listing.output->str);
    GString *expected = without_comments(bytecode);
    if (!g_string_equal(assembled.output, expected))
        fail_msg("%s came back with other tokens from:\n%s", name, listing.output->str);
    g_string_free(expected, TRUE);
    outcome_free(&assembled);
    outcome_free(&listing);
}

static void test_real_shaders_round_trip(void **) {
    check_real_shaders(REAL_SHADERS, check_round_trip);
}

static void test_seeds_round_trip(void **) {
    check_seeds(OWN_SEEDS, check_round_trip);
}

static void test_any_float_round_trips(void **) {
    uint32_t tokens[] = {0xFFFE0101, DEF, 0xA00F0000, 0, 0, 0, 0, END_TOKEN};
    GRand *random = g_rand_new_with_seed(3);
    for (size_t i = 0; i < G_N_ELEMENTS(tokens); i++)
        tokens[i] = GUINT32_TO_LE(tokens[i]);
    for (int round = 0; round < 10000; round++) {
        for (size_t i = 3; i < 7; i++)
            tokens[i] = g_rand_int(random);
        check_round_trip("def", (const char *)tokens, sizeof tokens);
    }
    g_rand_free(random);
}

static void test_style(void **) {
    static const char *const listings[] = {
        "    vs_1_1\n"
        "    def c0, 1, -0.5, 1.#INF, -1.#IND\n"
        "    def c1, -0, 1.#QNAN, -nan(7), 100\n"
        "    dcl_texcoord3 v1\n"
        "    mad oT0.xz, -v1.y, c4[a0.x].wzyx, c0.xyzz\n"
        "    mov oFog, c0.x\n",

        "    ps_1_4\n"
        "    texld r0, t0_dw.xyww\n"
        "    phase\n"
        "    mul_x2_sat r0.xyz, 1-r0, -r0_bx2\n"
        "  + mov r0.w, v0_bias.z\n",

        "    ps_3_0\n"
        "    defi i0, 3, 0, -1, 0\n"
        "    defb b1, true\n"
        "    defb b2, -7\n"
        "    dcl_texcoord_pp_centroid v0.xy\n"
        "    dcl vFace\n"
        "    dcl_cube s2\n"
        "    loop aL, i0\n"
        "      if_ge r0.x, -r1_abs.y\n"
        "        texldb_pp r0, v0[aL], s2\n"
        "      else\n"
        "        (!p0.z) mov oC0, r0\n"
        "      endif\n"
        "    endloop\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(listings); i++) {
        struct outcome listing = list(listings[i], listings[i], strlen(listings[i]));
        assert_string_equal(listing.output->str, listings[i]);
        outcome_free(&listing);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_real_shaders_round_trip),
        cmocka_unit_test(test_seeds_round_trip),
        cmocka_unit_test(test_any_float_round_trips),
        cmocka_unit_test(test_style),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
