/* Searches and edits of assembly text. Patterns are GRegex's, with ^ and $ at every line. */
#ifndef SLUICE_TESTS_TEXT_H
#define SLUICE_TESTS_TEXT_H

#include <glib.h>

bool text_has(const char *text, const char *pattern_format, ...) G_GNUC_PRINTF(2, 3);

/* Every match, as a vector of its groups, in which 0 is the whole. The array owns them. */
GPtrArray *text_matches(const char *text, const char *pattern);

/* Replaces every match in `*text`, which comes from g_malloc(). \1 is the first group. */
void text_replace(char **text, const char *pattern, const char *replacement_format, ...)
    G_GNUC_PRINTF(3, 4);

/* Puts lines before the first that is no version, declaration or definition. */
void text_start_with(char **text, const char *lines_format, ...) G_GNUC_PRINTF(2, 3);

#endif
