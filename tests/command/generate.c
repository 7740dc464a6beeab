/* sluice generate. */
#include "command/shell.h"
#include "generator/common.h"
#include "generator/generator.h"

static void the_dice_are_mt19937(void **) {
    const uint32_t key[] = {0xFEDCBA98, 7};
    g_autoptr(GRand) reference = g_rand_new_with_seed_array(key, G_N_ELEMENTS(key));
    struct dice dice;
    dice_seed(&dice, key[0], key[1]);
    for (int i = 0; i < 3 * DICE_WORDS; i++) {
        assert_int_equal(dice_word(&dice), g_rand_int(reference));
        assert_int_equal(below(&dice, 3 << 29), g_rand_int_range(reference, 0, 3 << 29));
    }
}

static void options_choose_the_shader(void **) {
    g_autofree char *d3d9 = generate_shader((struct recipe){UINT32_MAX, 15, 7, true});
    g_autofree char *dxbc = generate_dxbc_shader(9, dxbc_generator_model("gs_4_1"), 24);
    g_autofree char *runs = generate_comparable_dxbc_shader(9, dxbc_generator_model("cs_5_0"), 2);
    expect("sluice generate --seed 4294967295 --model ps_3_0 --length 7 --comparable", 0, d3d9, "");
    expect("sluice generate --seed 9 --model gs_4_1 -o out; cat out", 0, dxbc, "");
    expect("sluice generate --seed 9 --model cs_5_0 --length 2 --comparable", 0, runs, "");
    expect("sluice generate --seed 3 | sluice assemble -o a -; "
           "sluice generate --seed 3 --bytecode | cmp - a",
           0, "", "");
}

/* Users keep seeds in place of shaders, on any machine. Change this digest only on purpose. */
static void seeds_keep_their_shaders(void **) {
    expect("for n in $(seq 0 73); do sluice generate --seed $n; "
           "sluice generate --seed $n --comparable; done | sha256sum",
           0, "419940b6c93ea1c5b5eb49051a0c20a3ddf3986179a6580ff38fda146846f15d  -\n", "");
}

static void every_model_is_valid_at_any_length(void **) {
    expect("for n in $(seq 37 73); do sluice generate --seed $n --length 0 -o $n.short; "
           "sluice generate --seed $n --length 1000 -o $n.long; done; "
           "sluice check *.short *.long 2>/dev/null && head -qn 1 *.long | sort -u | wc -l",
           0, "37\n", "");
}

static void misuse_exits_2(void **) {
    static const char *const scripts[] = {"sluice generate",
                                          "sluice generate --seed -1",
                                          "sluice generate --seed 4294967296",
                                          "sluice generate --seed 1 good.asm",
                                          "sluice generate --seed 1 --length 1001",
                                          "sluice generate --seed 1 --model ps_6_0",
                                          "sluice generate --seed 1 --model vs_5_0 --comparable"};
    expect_failures(scripts, G_N_ELEMENTS(scripts));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dice_are_mt19937),
        cmocka_unit_test(options_choose_the_shader),
        cmocka_unit_test(seeds_keep_their_shaders),
        cmocka_unit_test(every_model_is_valid_at_any_length),
        cmocka_unit_test(misuse_exits_2),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
