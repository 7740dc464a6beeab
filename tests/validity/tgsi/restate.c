#include "validity/tgsi/restate.h"

#include "validity/text.h"
#include "validity/tgsi/declarations.h"

#define DECLARATIONS "(?:\\s*(?:VERT|FRAG|PROPERTY|DCL|IMM)\\b.*\\n)+"

static unsigned count_registers(const char *text, const char *file) {
    g_autoptr(GArray) registers = text_declarations(text, file);
    return registers->len;
}

static unsigned count_immediates(const char *text) {
    g_autoptr(GPtrArray) immediates = text_matches(text, "^\\s*IMM\\b");
    return immediates->len;
}

static void after_declarations(char **text, const char *lines) {
    text_replace(text, "\\A" DECLARATIONS, "\\0%s", lines);
}

/* Returns the number of an immediate that holds 0 and 1. */
static unsigned add_zero_and_one(char **text) {
    unsigned number = count_immediates(*text);
    after_declarations(text, "IMM FLT32 {0.0, 1.0, 0.0, 0.0}\n");
    return number;
}

/* An array of temporaries takes their place. It ends with the zero that lies out of range. */
static void restate_indexed_immediates(char **text, unsigned zero) {
    if (!text_has(*text, "IMM\\[ADDR"))
        return;
    unsigned first = count_registers(*text, "TEMP");
    g_autoptr(GString) lines = g_string_new(nullptr);
    g_string_printf(lines, "DCL TEMP[%u..%u], ARRAY(1)\n", first, first + zero);
    for (unsigned i = 0; i <= zero; i++)
        g_string_append_printf(lines, "MOV TEMP[%u], IMM[%u]%s\n", first + i, i,
                               i == zero ? ".xxxx" : "");
    after_declarations(text, lines->str);
    g_autoptr(GPtrArray) uses = text_matches(*text, "IMM\\[ADDR\\[0\\].x *\\+ *(\\d+)\\]");
    for (guint i = 0; i < uses->len; i++) {
        const char *offset = ((char **)uses->pdata[i])[1];
        g_autofree char *use = g_regex_escape_string(((char **)uses->pdata[i])[0], -1);
        text_replace(text, use, "TEMP[ADDR[0].x+%u](1)",
                     first + (unsigned)g_ascii_strtoull(offset, nullptr, 10));
    }
}

/* `$s` is a new temporary, and `$k` the immediate that holds 0 and 1. */
static const struct {
    const char *pattern;
    const char *replacement;
} instructions[] = {
    /* Retired or foreign forms. */
    {"XPD (\\w+\\[\\d+\\]),(.*)", "XPD \\1.xyz,\\2\nMOV \\1.w, $k.yyyy"},
    {"FLR ADDR", "ARL ADDR"},
    {"ARR (ADDR\\S+),(.*)", "ROUND $s,\\2\nARL \\1, $s"},
    /* Undefined below zero, where sluice gives 0. */
    {"F2U (\\S+),(.*)", "MAX $s,\\2, $k.xxxx\nF2U \\1, $s"},
    /* TGSI takes x for every lane, and virglrenderer each lane's own. */
    {"EX2 (\\S+), (\\w+\\[\\d+\\])$", "EX2 \\1, \\2.xxxx"},
    /* Mesa folds the high word of two literals to zero, so one is hidden from it. */
    {"([IU]MUL_HI \\S+), (IMM\\S+),(.*)", "FSNE $s, IN[0], IN[0]\nUADD $s, $s, \\2\n\\1, $s,\\3"},
};

static void restate_instructions(char **text, unsigned zero) {
    unsigned spare = count_registers(*text, "TEMP");
    for (size_t i = 0; i < G_N_ELEMENTS(instructions); i++)
        text_replace(text, instructions[i].pattern, "%s", instructions[i].replacement);
    if (text_has(*text, "\\$s"))
        after_declarations(text, "DCL $s\n");
    text_replace(text, "\\$s", "TEMP[%u]", spare);
    text_replace(text, "\\$k", "IMM[%u]", zero);
}

static void restate_position(char **text) {
    g_autoptr(GPtrArray) found = text_matches(*text, "DCL SV\\[(\\d+)\\], POSITION");
    if (!found->len)
        return;
    g_autofree char *use = g_strdup_printf("SV\\[%s\\]", ((char **)found->pdata[0])[1]);
    text_replace(text, use, "IN[%u]", count_registers(*text, "IN"));
    text_replace(text, "DCL IN\\[\\d+\\], POSITION$", "\\0, LINEAR");
}

static void zero_registers(char **text, const char *file, unsigned zero) {
    g_autoptr(GString) lines = g_string_new(nullptr);
    for (unsigned i = 0; i < count_registers(*text, file); i++)
        if (!text_has(*text, "(?s)\\A\\s*FRAG.*DCL %s\\[%u\\], POSITION", file, i)) /* A scalar. */
            g_string_append_printf(lines, "MOV %s[%u], IMM[%u].xxxx\n", file, i, zero);
    after_declarations(text, lines->str);
}

void give_position(char **text) {
    if (text_stage(*text) != STAGE_VERTEX || text_has(*text, "DCL OUT\\S+ POSITION"))
        return;
    /* virglrenderer wants the position first. */
    text_replace(text, "OUT\\[0\\]", "OUT[%u]", count_registers(*text, "OUT"));
    after_declarations(text, "DCL OUT[0], POSITION\nMOV OUT[0], IN[0]\n");
}

char *restate_for_virgl(const char *original) {
    char *text = g_strdup(original);
    unsigned zero = add_zero_and_one(&text);
    restate_position(&text);
    restate_instructions(&text, zero);
    restate_indexed_immediates(&text, zero);
    zero_registers(&text, "TEMP", zero);
    if (!text_has(text, "FBFETCH"))
        zero_registers(&text, "OUT", zero);
    return text;
}
