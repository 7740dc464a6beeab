#include "cli/names.h"

#include <stdlib.h>
#include <string.h>

void names_add(struct names *names, const char *text, const char *path) {
    struct name name = {strdup(text), path ? strdup(path) : nullptr};
    if (!name.text || (path && !name.path))
        out_of_memory();
    buffer_extend(&names->memory, sizeof name);
    names->all = (void *)names->memory.data;
    names->all[names->count++] = name;
}

static int compare_text(const void *text, const void *name) {
    return strcmp(text, ((const struct name *)name)->text);
}

static int compare_names(const void *a, const void *b) {
    return compare_text(((const struct name *)a)->text, b);
}

const struct name *names_sort(struct names *names) {
    if (names->count > 0)
        qsort(names->all, names->count, sizeof *names->all, compare_names);
    for (size_t i = 1; i < names->count; i++) {
        if (compare_names(&names->all[i - 1], &names->all[i]) == 0)
            return &names->all[i];
    }
    return nullptr;
}

const struct name *names_find(const struct names *names, const char *text) {
    if (names->count == 0)
        return nullptr;
    return bsearch(text, names->all, names->count, sizeof *names->all, compare_text);
}

void names_free(struct names *names) {
    for (size_t i = 0; i < names->count; i++) {
        free(names->all[i].text);
        free(names->all[i].path);
    }
    buffer_free(&names->memory);
    *names = (struct names){};
}
