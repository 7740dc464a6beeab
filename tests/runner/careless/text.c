#include "runner/careless/careless.h"

#include <string.h>

#define FLOATS "0.125, 0.25, 0.5, 1.0"
#define MASK G_STRINGIFY(COORDINATE_MASK)

static void substitute(GString *code, const char *pattern, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, nullptr);
    g_autofree char *text = g_regex_replace(regex, code->str, -1, 0, replacement, 0, nullptr);
    g_string_assign(code, text);
}

/* Appends to `out` for one match, whose groups start at 1. */
typedef void match_writer(GString *out, char **groups);

static GString *for_each_line(const GString *code, const char *pattern, match_writer *write) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    GString *out = g_string_new("");
    for (g_regex_match(regex, code->str, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, nullptr)) {
        g_auto(GStrv) groups = g_match_info_fetch_all(match);
        write(out, groups);
    }
    return out;
}

static void insert_after(GString *code, const char *pattern, const GString *lines) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    int end = 0;
    if (!g_regex_match(regex, code->str, 0, &match) ||
        !g_match_info_fetch_pos(match, 0, nullptr, &end))
        g_error("a shader has no %s", pattern);
    g_string_insert(code, end, lines->str);
}

/* The groups are the type, the name, and any length. */
static void write_glsl_assignment(GString *out, char **groups) {
    if (groups[3])
        g_string_append_printf(out, "for (int i = 0; i < %s; i++) ", groups[3]);
    g_string_append_printf(out, "%s%s = %s(%s);\n", groups[2], groups[3] ? "[i]" : "", groups[1],
                           g_str_equal(groups[1], "vec4") ? FLOATS : "77");
}

void careless_glsl(GString *code, unsigned stage) {
    bool makes_vertices = stage == STAGE_VERTEX || stage == STAGE_GEOMETRY || stage == STAGE_DOMAIN;
    const char *output = makes_vertices ? "|.*\\b(?:out|varying) " : "|.*\\bout ";
    g_autofree char *pattern =
        g_strdup_printf("^(?:precise %s)?([iu]?vec[234]|u?int|float) (\\w+)(?:\\[(\\d+)\\])?;",
                        stage == STAGE_HULL ? "" : output);
    g_autoptr(GString) lines = for_each_line(code, pattern, write_glsl_assignment);
    if (makes_vertices)
        g_string_append(lines, "gl_Position = vec4(" FLOATS ");\n");
    insert_after(code, "^void main\\(\\) {\n", lines);
    substitute(code, "\\b(texelFetch|image(Load|Store|Atomic\\w+))\\(\\w+, ", "\\g<0>" MASK " & ");
}

/* Its variables always start at zero. */
void careless_wgsl(GString *code, [[maybe_unused]] unsigned stage) {
    substitute(code, "\\btexture(Load|Store)\\(\\w+, [\\w.[\\]]+(?=[,)])", "\\0 % (" MASK " + 1)");
}

/* The groups are the file, the first register, and any last one. */
static void write_tgsi_moves(GString *out, char **groups) {
    guint64 first = g_ascii_strtoull(groups[2], nullptr, 10);
    guint64 last = groups[3] ? g_ascii_strtoull(groups[3], nullptr, 10) : first;
    for (guint64 i = first; i <= last; i++)
        g_string_append_printf(out, "MOV %s[%u], STALE\n", groups[1], (unsigned)i);
}

/* Gives `name` the next register of a file that `lines` counts by their `sign`. */
static void name_register(GString *code, const char *name, const char *file, const char *lines,
                          const char *sign) {
    unsigned count = 0;
    for (const char *at = lines; (at = strstr(at, sign)); at++)
        count++;
    g_autofree char *numbered = g_strdup_printf("%s[%u]", file, count);
    g_string_replace(code, name, numbered, 0);
}

void careless_tgsi(GString *code, unsigned stage) {
    const char *outputs = stage == STAGE_PIXEL ? "COLOR" : "POSITION|GENERIC";
    g_autofree char *pattern =
        g_strdup_printf("^DCL (TEMP|OUT(?=\\[\\d+\\], (?:%s)))\\[(\\d+)(?:\\.\\.(\\d+))?\\]",
                        stage == STAGE_HULL ? "NONE" : outputs);
    g_autoptr(GString) lines = for_each_line(code, pattern, write_tgsi_moves);
    g_string_prepend(lines, "DCL WRAPPED\nSTALE FLT32 {" FLOATS "}\n"
                            "KEPT UINT32 {" MASK ", 0, 0, 0}\n");
    insert_after(code, "^(?:DCL|IMM|PROPERTY).*\n(?!DCL|IMM|PROPERTY)", lines);
    substitute(code, "^ *(TXF [^,]+|(?:LOAD|ATOM\\w+) [^,]+, IMAGE[^,]+|STORE IMAGE[^,]+), ([^,]+)",
               "AND WRAPPED, \\2, KEPT.xxxx\n\\1, WRAPPED");
    name_register(code, "WRAPPED", "TEMP", lines->str, "\nMOV TEMP");
    name_register(code, "STALE", "IMM", code->str, "\nIMM");
    name_register(code, "KEPT", "IMM", code->str, "\nIMM");
}

static gboolean add_arb_moves(const GMatchInfo *match, GString *out, gpointer) {
    g_auto(GStrv) groups = g_match_info_fetch_all(match);
    g_auto(GStrv) names = g_strsplit(groups[1], ", ", 0);
    g_string_append(out, groups[0]);
    for (char **name = names; *name; name++)
        g_string_append_printf(out, "MOV %s, {" FLOATS "};\n", *name);
    return FALSE;
}

void careless_arb(GString *code, [[maybe_unused]] unsigned stage) {
    g_autoptr(GRegex) regex =
        g_regex_new("^(?:TEMP|OUTPUT) (\\w+(?:, \\w+)*).*\n", G_REGEX_MULTILINE, 0, nullptr);
    g_autofree char *text =
        g_regex_replace_eval(regex, code->str, -1, 0, 0, add_arb_moves, nullptr, nullptr);
    g_string_assign(code, text);
}
