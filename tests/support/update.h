/* Update mode, in which tests rewrite their skip lists and golden files instead of checking them.
 */
#ifndef SLUICE_TESTS_UPDATE_H
#define SLUICE_TESTS_UPDATE_H

#include <glib.h>

static inline bool is_update_requested(void) {
    return g_strcmp0(g_getenv("SLUICE_UPDATE"), "1") == 0;
}

#endif
