#include "runner/literals.h"

#include "runner/draw.h"
#include "runner/host.h"

#include <math.h>
#include <string.h>

/* A register past the end of `registers` is zero. */
static void read_register(struct blob registers, size_t index, uint32_t words[4]) {
    size_t offset = index * REGISTER_SIZE;
    memset(words, 0, REGISTER_SIZE);
    if (offset < registers.size)
        memcpy(words, (const char *)registers.data + offset,
               MIN(REGISTER_SIZE, registers.size - offset));
}

static void append_float(GString *text, uint32_t bits) {
    enum { FRACTION_MASK = 0x7FFFFF };
    float value;
    memcpy(&value, &bits, sizeof value);
    if (isnan(value))
        g_string_append_printf(text, ", %snan(%u)", bits >> 31 ? "-" : "", bits & FRACTION_MASK);
    else
        g_string_append_printf(text, ", %.9g", value);
}

static void append_definition(GString *text, const struct stage *stage, unsigned set,
                              uint32_t index) {
    static const char *const prefixes[] = {"def c", "defi i", "defb b"};
    uint32_t words[4];
    read_register(stage->constants[set], index, words);
    g_string_append_printf(text, "\n%s%u", prefixes[set], index);
    for (unsigned lane = 0; lane < 4; lane++) {
        if (set == SLUICE_SET_FLOAT)
            append_float(text, words[lane]);
        else if (set == SLUICE_SET_INT)
            g_string_append_printf(text, ", %d", (int32_t)words[lane]);
        else if (lane == 0)
            g_string_append(text, words[0] ? ", true" : ", false");
    }
}

static char *define_registers(const struct stage *stage, const sluice_reflection *shader,
                              const char *listing) {
    g_autoptr(GString) definitions = g_string_new("\\0");
    for (unsigned set = 0; set < SLUICE_SET_STATE; set++) {
        const sluice_constants *constants = &shader->constants[set];
        for (uint32_t i = 0; !constants->indexed && i < constants->range_count; i++) {
            for (uint32_t offset = 0; offset < constants->ranges[i].count; offset++)
                append_definition(definitions, stage, set, constants->ranges[i].first + offset);
        }
    }
    g_autoptr(GRegex) version = g_regex_new("^\\s*[vp]s_\\d_\\w+$", G_REGEX_MULTILINE, 0, nullptr);
    return g_regex_replace(version, listing, -1, 0, definitions->str, 0, nullptr);
}

static gboolean append_immediate(const GMatchInfo *match, GString *text, void *stage) {
    g_auto(GStrv) groups = g_match_info_fetch_all(match);
    const struct binding *buffer = stage_find_binding(
        stage, REGISTER_CB, 0, (uint32_t)g_ascii_strtoull(groups[1], nullptr, 10));
    uint32_t words[4];
    read_register(buffer ? buffer->constants : (struct blob){},
                  g_ascii_strtoull(groups[2], nullptr, 10), words);
    for (const char *lane = groups[3]; *lane; lane++)
        g_string_append_printf(text, "%s0x%08x", lane == groups[3] ? "l(" : ", ",
                               words[*lane == 'w' ? 3 : *lane - 'x']);
    g_string_append_c(text, ')');
    return FALSE;
}

/* An operand inside an index, as in x0[cb0[1].x + 0], cannot be an immediate. */
static char *replace_operands(const struct stage *stage, const char *listing) {
    g_autoptr(GRegex) operand =
        g_regex_new("(?<!\\[)\\bcb(\\d+)\\[(\\d+)\\]\\.([xyzw]+)", 0, 0, nullptr);
    return g_regex_replace_eval(operand, listing, -1, 0, 0, append_immediate, (void *)stage,
                                nullptr);
}

char *inline_constants(const struct stage *stage) {
    sluice_translator *reflector = sluice_create(nullptr), *disassembler = sluice_create(nullptr);
    struct blob input = stage->shader;
    sluice_output listing;
    char *text = nullptr;
    if (input.data &&
        sluice_translate(reflector, nullptr, input.data, input.size, nullptr) == SLUICE_OK &&
        sluice_disassemble(disassembler, input.data, input.size, &listing) == SLUICE_OK) {
        const sluice_reflection *shader = sluice_get_reflection(reflector);
        if (shader->source == SLUICE_SOURCE_D3D9 && !shader->container)
            text = define_registers(stage, shader, listing.data);
        else if (shader->source == SLUICE_SOURCE_DXBC && !shader->container->level_9)
            text = replace_operands(stage, listing.data);
        if (g_strcmp0(text, listing.data) == 0)
            g_clear_pointer(&text, g_free);
    }
    sluice_destroy(reflector);
    sluice_destroy(disassembler);
    return text;
}
