#include "runner/skip_file.h"

#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { FIELD_PATTERN, FIELD_TARGETS, FIELD_REASON, FIELD_COUNT };

struct row {
    char *pattern;
    char *target;
    char *reason;
};

GHashTable *create_string_table(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void clear_row(void *pointer) {
    struct row *row = pointer;
    g_free(row->pattern);
    g_free(row->target);
    g_free(row->reason);
}

static void append_row(GArray *rows, const char *pattern, const char *target, const char *reason) {
    struct row row = {g_strdup(pattern), g_strdup(target), g_strdup(reason)};
    g_array_append_val(rows, row);
}

/* Returns one row for each target of each line. */
static GArray *read_rows(const char *path) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(struct row));
    g_array_set_clear_func(rows, clear_row);
    g_autofree char *text = nullptr;
    if (!g_file_get_contents(path, &text, nullptr, nullptr))
        return rows;
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    for (size_t i = 0; lines[i]; i++) {
        if (!*g_strchomp(lines[i]))
            continue;
        g_auto(GStrv) fields = g_strsplit(lines[i], "\t", 0);
        if (g_strv_length(fields) != FIELD_COUNT)
            g_error("%s:%zu: expected %d tab-separated fields", path, i + 1, FIELD_COUNT);
        g_auto(GStrv) targets = g_strsplit(fields[FIELD_TARGETS], " ", 0);
        for (char **target = targets; *target; target++)
            append_row(rows, fields[FIELD_PATTERN], *target, fields[FIELD_REASON]);
    }
    return rows;
}

GHashTable *skip_file_read(const char *path, const char *target) {
    GHashTable *entries = create_string_table();
    g_autoptr(GArray) rows = read_rows(path);
    for (guint i = 0; i < rows->len; i++) {
        const struct row *row = &g_array_index(rows, struct row, i);
        if (g_str_equal(row->target, target))
            g_hash_table_insert(entries, g_strdup(row->pattern), g_strdup(row->reason));
    }
    return entries;
}

/* Rows that compare equal share a line. */
static int compare_lines(const struct row *a, const struct row *b) {
    int order = strcmp(a->pattern, b->pattern);
    return order ? order : strcmp(a->reason, b->reason);
}

static int compare_rows(const void *first, const void *second) {
    const struct row *a = first, *b = second;
    int order = compare_lines(a, b);
    return order ? order : strcmp(a->target, b->target);
}

static void write_rows(const char *path, GArray *rows) {
    g_array_sort(rows, compare_rows);
    g_autoptr(GString) text = g_string_new("");
    for (guint i = 0; i < rows->len; i++) {
        const struct row *row = &g_array_index(rows, struct row, i);
        if (i == 0 || compare_lines(row - 1, row))
            g_string_append_printf(text, "%s\t%s", row->pattern, row->target);
        else
            g_string_append_printf(text, " %s", row->target);
        if (i + 1 == rows->len || compare_lines(row, row + 1))
            g_string_append_printf(text, "\t%s\n", row->reason);
    }
    g_autoptr(GError) error = nullptr;
    if (rows->len == 0)
        unlink(path);
    else if (!g_file_set_contents(path, text->str, (gssize)text->len, &error))
        g_error("%s", error->message);
}

void skip_file_write(const char *path, const char *target, GHashTable *entries) {
    /* The file is replaced by a rename, so the lock is on its directory. */
    g_autofree char *directory = g_path_get_dirname(path);
    int lock = open(directory, O_RDONLY | O_CLOEXEC);
    if (lock < 0 || flock(lock, LOCK_EX) != 0)
        g_error("cannot lock the directory %s", directory);

    g_autoptr(GArray) rows = read_rows(path);
    for (guint i = rows->len; i-- > 0;)
        if (g_str_equal(g_array_index(rows, struct row, i).target, target))
            g_array_remove_index_fast(rows, i);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, entries);
    for (void *pattern, *reason; g_hash_table_iter_next(&iterator, &pattern, &reason);)
        append_row(rows, pattern, target, reason);
    write_rows(path, rows);
    close(lock);
}
