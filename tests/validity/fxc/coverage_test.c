/* fxc's output reaches every entry of sluice's tables, except the ones that are listed here. */
#include "assembly/preshader_syntax.h"
#include "d3d9/opcodes.h"
#include "dxbc/assembly/names.h"
#include "dxbc/opcodes.h"
#include "validity/fxc/corpus.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <sluice/effect.h>

/* Each is the set of words in the listings of one format. */
struct coverage {
    GHashTable *d3d9, *dxbc, *preshaders;
};

static void add_words(GHashTable *words, const char *listing) {
    g_auto(GStrv) lines = g_strsplit(listing, "\n", 0);
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(g_strchug(*line), "//"))
            continue;
        g_auto(GStrv) parts = g_strsplit_set(*line, " ,.+-|!()[]{}", 0);
        for (char **part = parts; *part; part++)
            g_hash_table_add(words, g_ascii_strdown(*part, -1));
    }
}

static void add_preshader(GHashTable *words, const struct sluice_effect_program *program) {
    for (uint32_t i = 0; program && i < program->length; i++)
        g_hash_table_add(words, g_strdup(asm_preshader_ops[program->code[i].op].name.text));
}

static void add_effect(GHashTable *words, const sluice_effect_info *info) {
    for (uint32_t i = 0; i < info->shader_count; i++)
        add_preshader(words, info->shaders[i].program);
    for (uint32_t t = 0; t < info->technique_count; t++) {
        for (uint32_t p = 0; p < info->techniques[t].pass_count; p++) {
            const sluice_pass *pass = &info->techniques[t].passes[p];
            for (uint32_t i = 0; i < pass->state_count; i++)
                add_preshader(words, pass->states[i].program);
        }
    }
}

static GHashTable *create_word_set(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
}

static int collect_coverage(void **state) {
    static struct coverage coverage;
    coverage = (struct coverage){create_word_set(), create_word_set(), create_word_set()};
    struct shader_folder shaders = load_fxc_shaders();
    for (const struct shader_file *file = shaders.files; file < shaders.files + shaders.count;
         file++) {
        g_autofree char *listing = list_instructions(file->name, file->bytes, file->size);
        assert_non_null(listing);
        add_words(g_str_has_prefix(file->bytes, "DXBC") ? coverage.dxbc : coverage.d3d9, listing);
    }
    shader_folder_free(&shaders);

    struct shader_folder effects = shader_folder_load(FXC_EFFECTS);
    sluice_effect *effect = sluice_effect_create(nullptr);
    for (size_t i = 0; i < effects.count; i++) {
        assert_int_equal(
            sluice_effect_open(effect, effects.files[i].bytes, effects.files[i].size, nullptr),
            SLUICE_OK);
        add_effect(coverage.preshaders, sluice_effect_get_info(effect));
    }
    sluice_effect_destroy(effect);
    shader_folder_free(&effects);
    *state = &coverage;
    return 0;
}

/* The index of the longest of `names` that starts `word` and is followed by nothing, a number or
 * an underscore and a modifier. Returns `names->len` if there is none. */
static unsigned find_name(const GPtrArray *names, const char *word) {
    unsigned best = names->len;
    size_t best_length = 0;
    for (unsigned i = 0; i < names->len; i++) {
        size_t length = strlen(names->pdata[i]);
        if (length <= best_length || g_ascii_strncasecmp(word, names->pdata[i], length) != 0)
            continue;
        if (word[length] == '_' || strspn(word + length, "0123456789") == strlen(word + length)) {
            best = i;
            best_length = length;
        }
    }
    return best;
}

/* `expected` is the names that no word matches, in order, each followed by a space. */
static void assert_unreached(GHashTable *words, const GPtrArray *names, const char *expected) {
    bool is_reached[DXBC_OP_COUNT + 1] = {}; /* The largest table, and an element for no match. */
    GHashTableIter iterator;
    void *word;
    for (g_hash_table_iter_init(&iterator, words);
         g_hash_table_iter_next(&iterator, &word, nullptr);)
        is_reached[find_name(names, word)] = true;
    g_autoptr(GString) unreached = g_string_new("");
    for (unsigned i = 0; i < names->len; i++) {
        if (!is_reached[i])
            g_string_append_printf(unreached, "%s ", (const char *)names->pdata[i]);
    }
    print_message("%u names; unreached: %s\n", names->len, unreached->str);
    assert_string_equal(unreached->str, expected);
}

/* Skips gaps and repeated names. */
static void add_name(GPtrArray *names, const char *name) {
    if (*name && !g_ptr_array_find_with_equal_func(names, name, g_str_equal, nullptr))
        g_ptr_array_add(names, (char *)name);
}

#define ASSERT_UNREACHED(words, table, field, expected)  \
    do {                                                 \
        g_autoptr(GPtrArray) names = g_ptr_array_new();  \
        for (size_t i = 0; i < G_N_ELEMENTS(table); i++) \
            add_name(names, (table)[i].field);           \
        assert_unreached(words, names, expected);        \
    } while (0)

static void test_d3d9_models(void **state) {
    const struct coverage *coverage = *state;
    /* fxc's assembler writes these as 1_1. */
    ASSERT_UNREACHED(coverage->d3d9, d3d9_models, name, "vs_1_0 ps_1_0 ");
}

static void test_d3d9_opcodes(void **state) {
    const struct coverage *coverage = *state;
    ASSERT_UNREACHED(coverage->d3d9, d3d9_opcodes, name, "");
}

static void test_preshader_opcodes(void **state) {
    const struct coverage *coverage = *state;
    /* fxc builds these from rcp, mul, lt and add. */
    ASSERT_UNREACHED(coverage->preshaders, asm_preshader_ops, name.text, "DIV CMP MOVC ");
}

static void test_dxbc_opcodes(void **state) {
    const struct coverage *coverage = *state;
    /* No HLSL that was tried makes fxc select these. customdata is reached, but is listed as
     * dcl_immediateConstantBuffer. */
    assert_true(g_hash_table_contains(coverage->dxbc, "dcl_immediateconstantbuffer"));
    ASSERT_UNREACHED(coverage->dxbc, dxbc_opcodes, name,
                     "callc emit_then_cut customdata nop umul umad emit_then_cut_stream usubb "
                     "swapc debug_break ");
}

static void test_dxbc_registers(void **state) {
    const struct coverage *coverage = *state;
    /* The first two are for shader libraries, and HLSL has no name for the third. */
    ASSERT_UNREACHED(coverage->dxbc, dxbc_register_names, text, "fi fo vCycleCounter ");
}

static void test_dxbc_system_values(void **state) {
    const struct coverage *coverage = *state;
    ASSERT_UNREACHED(coverage->dxbc, dxbc_system_value_names, text, "undefined ");
}

static void test_dxbc_global_flags(void **state) {
    const struct coverage *coverage = *state;
    ASSERT_UNREACHED(coverage->dxbc, dxbc_global_flag_names, text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_d3d9_models),       cmocka_unit_test(test_d3d9_opcodes),
        cmocka_unit_test(test_preshader_opcodes), cmocka_unit_test(test_dxbc_opcodes),
        cmocka_unit_test(test_dxbc_registers),    cmocka_unit_test(test_dxbc_system_values),
        cmocka_unit_test(test_dxbc_global_flags),
    };
    return cmocka_run_group_tests(tests, collect_coverage, nullptr);
}
