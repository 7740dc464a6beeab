/* Reads what reflection points to, so that ASan judges each pointer and count. */
#ifndef SLUICE_FUZZ_MEMORY_H
#define SLUICE_FUZZ_MEMORY_H

#include <glib.h>
#include <string.h>

#include "require.h"

/* A copy is a read that ASan checks from end to end. */
static inline void read_bytes(const void *bytes, size_t size) {
    REQUIRE(bytes || size == 0);
    g_free(g_memdup2(bytes, size));
}

#define READ_ARRAY(array, count) read_bytes(array, (count) * sizeof *(array))

static inline void read_name(const char *name) {
    REQUIRE(name);
    read_bytes(name, strlen(name) + 1);
}

static inline bool is_identifier(const char *name) {
    size_t length = strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
    return length > 0 && name[length] == '\0' && !g_ascii_isdigit(name[0]);
}

#endif
