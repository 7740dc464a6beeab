/* Runs every table of DXBC cases on every profile. See suite.h for the arguments. */
#include "dxbc/opcodes.h"
#include "values/dxbc/suite.h"

#include <string.h>

static const struct dxbc_table *const tables[] = {
    &floats_table,        &integers_table, &doubles_table,  &flow_table,         &registers_table,
    &loads_table,         &sampling_table, &memory_table,   &compute_table,      &pixels_table,
    &multisampling_table, &vertices_table, &geometry_table, &tessellation_table, &linkage_table,
    &ranges_table,        &formats_table,  &literals_table, &sparse_table,       &discards_table,
    &refusals_table};

static uint32_t word_at(const char *bytes, size_t index) {
    uint32_t word;
    memcpy(&word, bytes + index * sizeof word, sizeof word);
    return word;
}

/* Returns the version token, which the length follows. */
static const char *find_code(const char *container) {
    enum { CHUNK_COUNT = 7, FIRST_OFFSET = 8, CHUNK_HEADER_SIZE = 8 };
    for (uint32_t i = 0; i < word_at(container, CHUNK_COUNT); i++) {
        const char *chunk = container + word_at(container, FIRST_OFFSET + i);
        if (memcmp(chunk, "SHEX", 4) == 0 || memcmp(chunk, "SHDR", 4) == 0)
            return chunk + CHUNK_HEADER_SIZE;
    }
    g_error("a container has no code");
}

/* A refusal counts only for the opcodes that no profile has. */
static void note_opcodes(sluice_translator *translator, const struct dxbc_case *test,
                         const char *text, bool *tested) {
    sluice_output container;
    if (sluice_assemble(translator, text, strlen(text), &container) != SLUICE_OK)
        return; /* The case itself fails, and says why. */
    const char *code = find_code(container.data);
    for (uint32_t at = 2; at < word_at(code, 1);) {
        uint32_t token = word_at(code, at);
        uint32_t op = token & 0x7FF;
        tested[op] |= test->refused == (dxbc_opcodes[op].kind == DXBC_FEEDBACK);
        at += op == DXBC_OP_CUSTOMDATA ? word_at(code, at + 1) : token >> 24 & 0x7F;
    }
}

static void note_table(const struct dxbc_table *table, bool *tested) {
    sluice_translator *translator = sluice_create(nullptr);
    for (size_t i = 0; i < table->count; i++) {
        for (unsigned stage = 0; stage < STAGE_COUNT; stage++) {
            g_autofree char *text = dxbc_case_shader(&table->cases[i], stage);
            if (text)
                note_opcodes(translator, &table->cases[i], text, tested);
        }
    }
    sluice_destroy(translator);
}

static void test_every_opcode_has_a_case(void **) {
    bool tested[DXBC_OP_COUNT] = {};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        note_table(tables[i], tested);
    unsigned missing = 0;
    for (size_t op = 0; op < DXBC_OP_COUNT; op++) {
        if (dxbc_opcodes[op].stages && !tested[op]) {
            print_error("%s has no case\n", dxbc_opcodes[op].name);
            missing++;
        }
    }
    assert_int_equal(missing, 0);
}

int main(int argc, char **argv) {
    const struct CMUnitTest coverage_test = {.name = "opcodes coverage",
                                             .test_func = test_every_opcode_has_a_case};
    const struct value_suite suite = {tables, G_N_ELEMENTS(tables),
                                      SLUICE_SOURCE_DIR "/tests/values/dxbc/skips.tsv",
                                      &coverage_test};
    return run_value_suite(&suite, argc, argv);
}
