#include "validity/tgsi/declarations.h"

unsigned text_stage(const char *text) {
    static const char *const names[STAGE_COUNT] = {"VERT",      "FRAG",      "GEOM",
                                                   "TESS_CTRL", "TESS_EVAL", "COMP"};
    while (g_ascii_isspace(*text))
        text++;
    unsigned stage = 0;
    while (stage < STAGE_COUNT && !g_str_has_prefix(text, names[stage]))
        stage++;
    return stage;
}

static unsigned number_of(const GMatchInfo *match, const char *group) {
    g_autofree char *digits = g_match_info_fetch_named(match, group);
    return digits ? (unsigned)g_ascii_strtoull(digits, nullptr, 10) : 0;
}

GArray *text_declarations(const char *text, const char *file) {
    g_autofree char *pattern =
        g_strconcat("DCL +", file,
                    "(\\[\\d*\\])?\\[(?<first>\\d+)(\\.\\.(?<last>\\d+))?\\](\\.[xyzw]+)?"
                    "(, *ARRAY\\(\\d+\\))?(, *(?<name>\\w+)(\\[(?<index>\\d+)\\])?)?",
                    nullptr);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    GArray *list = g_array_new(FALSE, FALSE, sizeof(struct declaration));
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, nullptr)) {
        struct declaration one = {.name_index = number_of(match, "index")};
        g_autofree char *name = g_match_info_fetch_named(match, "name");
        g_strlcpy(one.name, name ? name : "", sizeof one.name);
        unsigned first = number_of(match, "first");
        for (unsigned i = first; i <= MAX(first, number_of(match, "last")); i++, one.name_index++)
            g_array_append_val(list, one);
    }
    return list;
}

bool text_has_property(const char *text, const char *name, const char *value) {
    g_autofree char *pattern = g_strdup_printf("PROPERTY +%s +%s\\b", name, value);
    return g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}
