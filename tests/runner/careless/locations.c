/* Adds poisoned outputs to a SPIR-V vertex shader. */
#include "runner/careless/careless.h"

#include <spirv/unified1/spirv.h>

enum { BOUND_WORD = 3, HEADER_WORDS = 5, LOCATION_COUNT = 32, FLOAT_77 = 0x429A0000 };

/* The ids that are added, from the module's bound on. One variable for each location follows. */
enum { NEW_POINTER, NEW_SCALAR, NEW_VECTOR, NEW_VARIABLES };

struct module_info {
    uint32_t float_type, vector_type;
    uint32_t written_locations;
};

static SpvOp get_opcode(const uint32_t *instruction) {
    return *instruction & SpvOpCodeMask;
}

static uint32_t get_length(const uint32_t *instruction) {
    return *instruction >> SpvWordCountShift;
}

static struct module_info analyze_module(const uint32_t *words, const uint32_t *end) {
    uint32_t *location_bits = g_new0(uint32_t, words[BOUND_WORD]);
    struct module_info info = {};
    for (const uint32_t *at = words + HEADER_WORDS; at < end; at += get_length(at)) {
        SpvOp op = get_opcode(at);
        if (op == SpvOpDecorate && at[2] == SpvDecorationLocation && at[3] < LOCATION_COUNT)
            location_bits[at[1]] = 1U << at[3];
        else if (op == SpvOpVariable && at[3] == SpvStorageClassOutput)
            info.written_locations |= location_bits[at[2]];
        else if (op == SpvOpTypeFloat && at[2] == 32)
            info.float_type = at[1];
        else if (op == SpvOpTypeVector && at[2] == info.float_type && at[3] == 4)
            info.vector_type = at[1];
    }
    g_free(location_bits);
    return info;
}

static void append_words(GString *module, const uint32_t *words, size_t count) {
    g_string_append_len(module, (const char *)words, (gssize)(count * sizeof *words));
}

/* The first word is the opcode, without the length. */
#define APPEND(module, ...)                                           \
    do {                                                              \
        uint32_t list[] = {__VA_ARGS__};                              \
        list[0] |= (uint32_t)G_N_ELEMENTS(list) << SpvWordCountShift; \
        append_words(module, list, G_N_ELEMENTS(list));               \
    } while (0)

static void append_declarations(GString *module, const struct module_info *info,
                                uint32_t first_id) {
    uint32_t scalar = first_id + NEW_SCALAR;
    APPEND(module, SpvOpTypePointer, first_id + NEW_POINTER, SpvStorageClassOutput,
           info->vector_type);
    APPEND(module, SpvOpConstant, info->float_type, scalar, FLOAT_77);
    APPEND(module, SpvOpConstantComposite, info->vector_type, first_id + NEW_VECTOR, scalar, scalar,
           scalar, scalar);
    for (uint32_t location = 0; location < LOCATION_COUNT; location++) {
        if (!(info->written_locations >> location & 1))
            APPEND(module, SpvOpVariable, first_id + NEW_POINTER,
                   first_id + NEW_VARIABLES + location, SpvStorageClassOutput,
                   first_id + NEW_VECTOR);
    }
}

void poison_unwritten_locations(GString *module) {
    g_autofree uint32_t *words = g_memdup2(module->str, module->len);
    const uint32_t *end = words + module->len / sizeof *words;
    const struct module_info info = analyze_module(words, end);
    const uint32_t first_id = words[BOUND_WORD];
    uint32_t variables[LOCATION_COUNT], variable_count = 0;
    for (uint32_t location = 0; location < LOCATION_COUNT; location++) {
        if (!(info.written_locations >> location & 1))
            variables[variable_count++] = first_id + NEW_VARIABLES + location;
    }

    words[BOUND_WORD] += NEW_VARIABLES + LOCATION_COUNT;
    append_words(g_string_truncate(module, 0), words, HEADER_WORDS);
    bool is_decorated = false, is_declared = false;
    for (uint32_t *at = words + HEADER_WORDS, length; at < end; at += length) {
        SpvOp op = get_opcode(at);
        length = get_length(at);
        for (uint32_t i = 0; op == SpvOpDecorate && !is_decorated && i < variable_count; i++)
            APPEND(module, SpvOpDecorate, variables[i], SpvDecorationLocation,
                   variables[i] - first_id - NEW_VARIABLES);
        if (op == SpvOpFunction && !is_declared)
            append_declarations(module, &info, first_id);
        is_decorated |= op == SpvOpDecorate;
        is_declared |= op == SpvOpFunction;
        if (op == SpvOpEntryPoint)
            *at += variable_count << SpvWordCountShift;
        append_words(module, at, length);
        if (op == SpvOpEntryPoint)
            append_words(module, variables, variable_count);
    }
}
