#include "validity/text.h"

static GRegex *compile(const char *pattern) {
    GError *error = nullptr;
    GRegex *regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, &error);
    g_assert_no_error(error);
    return regex;
}

bool text_has(const char *text, const char *pattern_format, ...) {
    va_list arguments;
    va_start(arguments, pattern_format);
    g_autofree char *pattern = g_strdup_vprintf(pattern_format, arguments);
    va_end(arguments);
    g_autoptr(GRegex) regex = compile(pattern);
    return g_regex_match(regex, text, 0, nullptr);
}

GPtrArray *text_matches(const char *text, const char *pattern) {
    GPtrArray *matches = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_autoptr(GRegex) regex = compile(pattern);
    g_autoptr(GMatchInfo) match = nullptr;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, nullptr))
        g_ptr_array_add(matches, g_match_info_fetch_all(match));
    return matches;
}

void text_replace(char **text, const char *pattern, const char *replacement_format, ...) {
    va_list arguments;
    va_start(arguments, replacement_format);
    g_autofree char *replacement = g_strdup_vprintf(replacement_format, arguments);
    va_end(arguments);
    g_autoptr(GRegex) regex = compile(pattern);
    g_autofree char *old = *text;
    *text = g_regex_replace(regex, old, -1, 0, replacement, 0, nullptr);
}

void text_start_with(char **text, const char *lines_format, ...) {
    va_list arguments;
    va_start(arguments, lines_format);
    g_autofree char *lines = g_strdup_vprintf(lines_format, arguments);
    va_end(arguments);
    text_replace(text, "\\A(?:\\s*(?:[vp]s_|dcl|def).*\\n)*", "\\g<0>%s", lines);
}
