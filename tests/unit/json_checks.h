/* Compares reflection, through its JSON, with what a test expects. */
#ifndef SLUICE_TESTS_JSON_CHECKS_H
#define SLUICE_TESTS_JSON_CHECKS_H

#include <jansson.h>
#include <stdlib.h>

#include "unit/unit.h"

static inline json_t *parse_reflection(sluice_translator *translator) {
    sluice_output text;
    assert_int_equal(sluice_get_reflection_json(translator, &text), SLUICE_OK);
    json_t *root = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, nullptr);
    assert_non_null(root);
    return root;
}

/* `path` is keys and indices joined by dots. `expected` has single quotes for double ones. */
static inline void assert_reflects(sluice_translator *translator, const char *path,
                                   const char *expected) {
    json_t *root = parse_reflection(translator), *node = root;
    char **steps = g_strsplit(path, ".", -1);
    for (char **step = steps; *step; step++)
        node = json_is_array(node) ? json_array_get(node, strtoul(*step, nullptr, 10))
                                   : json_object_get(node, *step);
    assert_non_null(node);
    char *found = json_dumps(node, JSON_COMPACT | JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    assert_string_equal(g_strdelimit(found, "\"", '\''), expected);
    free(found);
    g_strfreev(steps);
    json_decref(root);
}

#endif
