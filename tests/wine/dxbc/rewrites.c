#include "wine/dxbc/rewrites.h"

#include <stdlib.h>

#include "validity/text.h"

#define OPERAND "((?:[^,(\\n]|\\([^)]*\\))+)"
#define UNARY(names) "^ *(" names ") " OPERAND ", " OPERAND "$"
#define BINARY(names) "^ *(" names ") " OPERAND ", " OPERAND ", " OPERAND "$"

const struct rewrite dxbc_rewrites[] = {
    {"Wine drops modifiers beside a minimum precision", true, " ?\\{(?:min|def)[^}]*\\}", ""},
    {"Wine's ftou does not clamp at zero", true, UNARY("ftou"),
     "max rT, \\3, l(0.0)\nftou \\2, rT"},
    {"Wine drops noperspective beside centroid or sample", true,
     "noperspective (?:centroid|sample)", "noperspective"},
    {"Wine writes a NaN depth as 1", true, "^ *([a-z0-9]+) oDepth,", "\\1_sat oDepth,"},
    {"Wine's f32tof16 rounds to nearest", true, UNARY("f32tof16"),
     "mov rT, \\3\nand rT, rT, l(0xffffe000)\nf32tof16 \\2, rT"},
    {"Wine's f16tof32 overwrites its source", true, UNARY("f16tof32"),
     "mov rT, \\3\nf16tof32 \\2, rT"},
    {"Wine's firstbit_shi gives 32 if it finds no bit", true, UNARY("firstbit_shi"),
     "firstbit_shi rT, \\3\nibfe rT, l(6), l(0), rT\nimax \\2, rT, l(-1)"},
    {"Wine's vCoverage is 0 with one sample", true, "^(?!dcl)(.*)vCoverage(?:\\.x+)?", "\\1l(1)"},
    {"Wine has no SV_PrimitiveID without a geometry shader", true, "^(?!dcl)(.*)\\bvI+\\b",
     "\\1l(0)"},
    {"Wine's gather4_po uses more than 6 bits of an offset", true,
     "^ *(gather4_po\\S* [^,]+, [^,]+), " OPERAND "(, .*)$",
     "ibfe rT, l(6), l(0), \\2\n\\1, rT\\3"},
    /* The greater of w and 1 / w is w, since no vertex has a w below 1. */
    {"Wine's SV_Position.w is 1 / w", true, "^(?!dcl)(.*)\\bvP(\\.[xyz]*w.*)$",
     "mov rT, vP\ndiv rT.w, l(1.0), rT.w\nmax rT.w, rT.w, vP.w\n\\1rT\\2"},
    {"Wine's log, rsq and sqrt drop the sign", false, UNARY("(?:log|rsq|sqrt)(?:_sat)?"),
     "mov rT, \\3\n\\1 \\2, |rT|"},
    {"Wine's ftoi and ftou do not saturate", false, UNARY("fto[iu]"),
     "min rT, \\3, l(1.0e9)\nmax rT, rT, l(-1.0e9)\n\\1 \\2, rT"},
    {"an index past an x#", false, "^(?!dcl)(.*\\b(x\\d+)\\[)(r\\d+\\..)( \\+ \\d+\\].*)$",
     "umin rT.x, \\3, last(\\2)\n\\1rT.x\\4"},
    {"an index past the icb", false, "^(.*\\bicb\\[)(r\\d+\\..)( \\+ \\d+\\].*)$",
     "and rT.x, \\2, l(1)\n\\1rT.x\\3"},
    {"an index past a g#", false,
     "^ *(?|(store_structured g[^,]+), (r\\d+\\..)(, .*)|(ld_structured [^,]+), (r\\d+\\..)(, .*, "
     "g.*))$",
     "and rT.x, \\2, l(63)\n\\1, rT.x\\3"},
    {"Wine's ibfe and ubfe are wrong past bit 31", false,
     "^ *([iu]bfe " OPERAND ", " OPERAND "), " OPERAND "(, .*)$", "and rT, \\4, l(1)\n\\1, rT\\5"},
    {"conservative depth breaks its promise", false, "oDepth[GL]E", "oDepth"},
    {"division by zero", false, BINARY("div(?:_sat)?"),
     "eq rT, \\4, l(0.0)\nmovc rT, rT, l(1.0), \\4\n\\1 \\2, \\3, rT"},
    {0}};

/* The first group of the first match. Free it with g_free(). */
static char *find_group(const char *listing, const char *pattern, const char *otherwise) {
    g_autoptr(GPtrArray) found = text_matches(listing, pattern);
    return g_strdup(found->len ? ((char **)found->pdata[0])[1] : otherwise);
}

static void spell_inputs(char **text, const char *listing) {
    g_autofree char *position = find_group(listing, "^dcl_input.* (v\\d+)\\S*, position", "absent");
    g_autofree char *id = find_group(listing, "^dcl_input.* (v\\S+), primitive_id", "absent");
    text_replace(text, "vP\\b", "%s", position);
    text_replace(text, "vI\\b", "%s", id);
}

static void spell_last_indexes(char **text, const char *listing) {
    g_autoptr(GPtrArray) arrays = text_matches(listing, "^dcl_indexableTemp (x\\d+)\\[(\\d+)\\]");
    for (unsigned i = 0; i < arrays->len; i++) {
        char **groups = arrays->pdata[i];
        g_autofree char *pattern = g_strdup_printf("last\\(%s\\)", groups[1]);
        text_replace(text, pattern, "l(%ld)", strtol(groups[2], nullptr, 10) - 1);
    }
}

static void declare_spare(char **text) {
    g_autofree char *count = find_group(*text, "^dcl_temps (\\d+)", "0");
    long spare = strtol(count, nullptr, 10);
    text_replace(text, "\\brT\\b", "r%ld", spare);
    text_replace(text, "^dcl_temps .*\\n", "%s", "");
    text_replace(text, "^[pc]s_.*\\n(?:dcl_globalFlags.*\\n)?", "\\g<0>dcl_temps %ld\n", spare + 1);
}

char *rewrite_listing(const struct rewrite *rewrite, const char *listing) {
    g_autofree char *pattern = g_strdup(rewrite->pattern);
    spell_inputs(&pattern, listing);
    if (!text_has(listing, "%s", pattern))
        return nullptr;
    char *text = g_strdup(listing);
    text_replace(&text, pattern, "%s", rewrite->replacement);
    spell_inputs(&text, listing);
    spell_last_indexes(&text, listing);
    declare_spare(&text);
    return text;
}
