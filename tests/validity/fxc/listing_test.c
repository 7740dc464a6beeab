/* sluice accepts fxc's bytecode and fxc's disassembly of it, and lists the same instructions. */
#include "microsoft/compiler.h"
#include "validity/fxc/corpus.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>
#include <sluice/effect.h>

/* The values of D3D_DISASM_*. */
enum { DEFAULT_VALUES = 0x02, NUMBERING = 0x04, OFFSETS = 0x20, HEX_LITERALS = 0x80 };

struct rewrite {
    const char *pattern, *replacement;
    GRegex *regex; /* Compiled at the first use. */
};

/* The assembler rejects fxc's preshader section. fxc prints the operand
 * of breakp as if it were a destination, which loses the component. */
static struct rewrite disassembly_rewrites[] = {
    {"(?s)^ *preshader$.*?(?=^ *[vp]s_\\d)", "", nullptr},
    {"break_d8 p0\\.", "breakp !p0.x", nullptr},
    {}};

/* What fxc's disassembly omits. */
static struct rewrite lossy_rewrites[] = {{", padding\\([^)]*\\)", "", nullptr}, {}};

/* The differences between the two dialects, and the values of literals, which fxc rounds. */
static struct rewrite dialect_rewrites[] = {
    {"(?s)\\A.*Level9 shader bytecode.*?\\n(?=[vp]s_4_0)", "", nullptr},
    {"^\\s*(printf|errorf|#line) .*|//.*|, padding\\([^)]*\\)", "", nullptr},
    {"(?<=dcl_globalFlags)none", " 0", nullptr},
    {"<(continued|unused)>", "\\1", nullptr},
    {" as \\w+(?=})", "", nullptr},
    {" ?\\{def32}", "", nullptr},
    {"\\blabel(?=\\d)", "l", nullptr},
    {"\\b(CB|T|S|U)(?=\\d)", "\\L\\1", nullptr},
    {"(?:\\b[ld]\\(|\\{ |^\\s*def c\\d+,|\\G(?!\\A),) *\\K-?\\d[\\w.#+-]*", "#", nullptr},
    {"\\s", "", nullptr},
    {}};

/* Returns the rewritten copy of `text`, for g_free(). */
static char *apply_rewrites(struct rewrite *rewrites, const char *text) {
    char *result = g_strdup(text);
    for (; rewrites->pattern; rewrites++) {
        if (!rewrites->regex)
            rewrites->regex =
                g_regex_new(rewrites->pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, nullptr);
        g_autofree char *input = result;
        result = g_regex_replace(rewrites->regex, input, -1, 0, rewrites->replacement, 0, nullptr);
    }
    return result;
}

/* Compares two listings after `rewrites`, and prints the first difference. Either may be null. */
static bool compare_listings(const char *name, struct rewrite *rewrites, const char *expected,
                             const char *actual) {
    if (!expected || !actual)
        return false;
    g_autofree char *left = apply_rewrites(rewrites, expected);
    g_autofree char *right = apply_rewrites(rewrites, actual);
    size_t offset = 0;
    while (left[offset] && left[offset] == right[offset])
        offset++;
    if (left[offset] == right[offset])
        return true;
    offset -= MIN(offset, 30);
    g_printerr("%s: expected \"%.80s\", got \"%.80s\"\n", name, left + offset, right + offset);
    return false;
}

static char *disassemble_with_fxc(const struct shader_file *file, unsigned flags) {
    g_autoptr(GBytes) bytecode = g_bytes_new_static(file->bytes, file->size);
    g_auto(compiler_result) result = fxc_disassemble(bytecode, flags);
    if (!result.output)
        fail_msg("fxc cannot disassemble %s: %s", file->name, result.log);
    return apply_rewrites(disassembly_rewrites, g_bytes_get_data(result.output, nullptr));
}

static char *list_fxc_disassembly(const struct shader_file *file, unsigned flags) {
    g_autofree char *text = disassemble_with_fxc(file, flags);
    return list_instructions(file->name, text, strlen(text));
}

/* Calls `check` on each shader whose listing is new, or that has debug information. */
static void check_listings(bool (*check)(const struct shader_file *file, const char *listing)) {
    struct shader_folder shaders = load_fxc_shaders();
    g_autoptr(GHashTable) listings =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    unsigned failure_count = 0;
    for (size_t i = 0; i < shaders.count; i++) {
        const struct shader_file *file = &shaders.files[i];
        char *listing = list_instructions(file->name, file->bytes, file->size);
        if (!listing)
            failure_count++;
        else if (g_hash_table_add(listings, listing) || strstr(file->name, ".Zi"))
            failure_count += !check(file, listing);
    }
    print_message("%zu shaders, %u distinct listings\n", shaders.count,
                  g_hash_table_size(listings));
    shader_folder_free(&shaders);
    assert_int_equal(failure_count, 0);
}

static bool matches_fxc_text(const struct shader_file *file, const char *listing) {
    g_autofree char *text = disassemble_with_fxc(file, 0);
    return compare_listings(file->name, dialect_rewrites, text, listing);
}

static void test_listing_matches_fxc(void **) {
    check_listings(matches_fxc_text);
}

static bool reassembles_from_fxc_text(const struct shader_file *file, const char *listing) {
    g_autofree char *exact = list_fxc_disassembly(file, HEX_LITERALS);
    g_autofree char *rounded = list_fxc_disassembly(file, DEFAULT_VALUES | NUMBERING | OFFSETS);
    return compare_listings(file->name, lossy_rewrites, listing, exact) &&
           compare_listings(file->name, dialect_rewrites, listing, rounded);
}

static void test_fxc_disassembly_assembles_to_the_same_code(void **) {
    check_listings(reassembles_from_fxc_text);
}

/* The `bytecode` profile also validates the metadata and the level-9 variant. */
static bool survives_round_trip(sluice_translator *translator, const struct shader_file *file) {
    enum { CHECKSUM_END = 20 };
    sluice_output out;
    if (sluice_translate(translator, "bytecode", file->bytes, file->size, &out) != SLUICE_OK ||
        sluice_disassemble(translator, file->bytes, file->size, &out) != SLUICE_OK ||
        sluice_assemble(translator, out.data, out.size, &out) != SLUICE_OK) {
        g_printerr("%s: %s\n", file->name, sluice_get_diagnostic(translator)->message);
        return false;
    }
    /* The assembler never writes the debug checksum. */
    size_t start = strstr(file->name, ".debug_output.") ? CHECKSUM_END : 0;
    if (out.size == file->size &&
        memcmp(out.data + start, file->bytes + start, out.size - start) == 0)
        return true;
    g_printerr("%s: its listing assembles to other bytes\n", file->name);
    return false;
}

static void test_bytecode_survives_a_round_trip(void **) {
    struct shader_folder shaders = load_fxc_shaders();
    sluice_translator *translator = sluice_create(nullptr);
    unsigned failure_count = 0;
    for (size_t i = 0; i < shaders.count; i++)
        failure_count += !survives_round_trip(translator, &shaders.files[i]);
    sluice_destroy(translator);
    shader_folder_free(&shaders);
    assert_int_equal(failure_count, 0);
}

static void test_effects_survive_a_round_trip(void **) {
    struct shader_folder effects = shader_folder_load(FXC_EFFECTS);
    sluice_effect *original = sluice_effect_create(nullptr), *copy = sluice_effect_create(nullptr);
    assert_true(effects.count > 0);
    for (size_t i = 0; i < effects.count; i++) {
        const struct shader_file *file = &effects.files[i];
        sluice_output out;
        assert_int_equal(sluice_effect_open(original, file->bytes, file->size, nullptr), SLUICE_OK);
        assert_int_equal(sluice_effect_disassemble(original, &out), SLUICE_OK);
        assert_int_equal(sluice_effect_open(copy, out.data, out.size, nullptr), SLUICE_OK);
        assert_int_equal(sluice_effect_get_bytecode(copy, &out), SLUICE_OK);
        assert_int_equal(out.size, file->size);
        assert_memory_equal(out.data, file->bytes, file->size);
    }
    sluice_effect_destroy(copy);
    sluice_effect_destroy(original);
    shader_folder_free(&effects);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_listing_matches_fxc),
        cmocka_unit_test(test_fxc_disassembly_assembles_to_the_same_code),
        cmocka_unit_test(test_bytecode_survives_a_round_trip),
        cmocka_unit_test(test_effects_survive_a_round_trip),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
