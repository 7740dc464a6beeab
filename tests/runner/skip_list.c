#include "runner/skip_list.h"

#include "runner/driver.h"
#include "runner/skip_file.h"
#include "support/update.h"

#include <string.h>

/* The reason for a case that is not skipped. It appears in a file only as an override. */
static const char runs[] = "runs";

struct skip_list {
    char *path;
    char *target;          /* The profile, with @DRIVER if SLUICE_DRIVER is set. */
    GHashTable *entries;   /* Pattern to reason, for `target`. */
    GHashTable *inherited; /* The profile's entries if `target` has a driver; otherwise empty. */
    GHashTable *results;   /* In update mode: case name to reason, or to "" if it needs no entry. */
};

struct skip_list *skip_list_open(const char *path, const char *profile) {
    const char *driver = g_getenv("SLUICE_DRIVER");
    struct skip_list *list = g_new(struct skip_list, 1);
    list->path = g_strdup(path);
    list->target = g_strjoin("@", profile, driver, nullptr);
    list->entries = skip_file_read(path, list->target);
    list->inherited = driver ? skip_file_read(path, profile) : create_string_table();
    list->results = create_string_table();
    return list;
}

/* Returns the patterns that match `name`, from the most general to `name` itself. */
static GPtrArray *list_patterns(const char *name) {
    GPtrArray *patterns = g_ptr_array_new_with_free_func(g_free);
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
        g_ptr_array_add(patterns, g_strdup_printf("%.*s/*", (int)(slash - name), name));
    g_ptr_array_add(patterns, g_strdup(name));
    return patterns;
}

static const char *find_reason(GHashTable *entries, const char *name, const char *default_reason) {
    g_autoptr(GPtrArray) patterns = list_patterns(name);
    for (guint i = patterns->len; i-- > 0;) {
        const char *reason = g_hash_table_lookup(entries, patterns->pdata[i]);
        if (reason)
            return reason;
    }
    return default_reason;
}

static const char *get_expected_reason(const struct skip_list *list, const char *name) {
    return find_reason(list->entries, name, find_reason(list->inherited, name, runs));
}

bool skip_list_contains(const struct skip_list *list, const char *case_name) {
    return !g_str_equal(get_expected_reason(list, case_name), runs);
}

/* Omits the location and profile names of a diagnostic, so that cases and profiles share lines. */
static char *format_reason(const struct outcome *outcome) {
    static const char marker[] = "cannot express ";
    if (outcome->verdict != VERDICT_SKIPPED)
        return g_strdup(runs);
    if (outcome->refusal == SLUICE_OK)
        return g_strdup(outcome->reason);
    const char *feature = strstr(outcome->reason, marker);
    feature = feature ? feature + strlen(marker) : strstr(outcome->reason, ": ") + strlen(": ");
    return g_strdup_printf("rejected: %.*s", (int)strcspn(feature, ";"), feature);
}

/* The first result of a case is stored; later variants of the case must agree with it. */
static const char *record_result(struct skip_list *list, const char *name, const char *reason) {
    const char *inherited = find_reason(list->inherited, name, runs);
    if (!g_hash_table_contains(list->results, name))
        g_hash_table_insert(list->results, g_strdup(name),
                            g_strdup(g_str_equal(reason, inherited) ? "" : reason));
    const char *recorded = g_hash_table_lookup(list->results, name);
    return *recorded ? recorded : inherited;
}

/* A GPU's features are not known in advance: it may run a listed case, or not support a resource.
 */
static bool is_hardware_difference(const struct outcome *outcome) {
    return driver_uses_hardware() && outcome->refusal == SLUICE_OK;
}

/* A case that is listed for a driver bug must fail, and then counts as skipped. */
static void accept_known_failure(const struct skip_list *list, const char *case_name,
                                 struct outcome *outcome) {
    const char *reason = get_expected_reason(list, case_name);
    if (outcome->verdict != VERDICT_FAILED || !g_str_has_prefix(reason, "driver bug: "))
        return;
    *outcome = (struct outcome){.verdict = VERDICT_SKIPPED};
    g_strlcpy(outcome->reason, reason, sizeof outcome->reason);
}

void skip_list_check(struct skip_list *list, const char *case_name, struct outcome *outcome) {
    if (outcome->is_declared_skip)
        return;
    accept_known_failure(list, case_name, outcome);
    g_autofree char *actual = format_reason(outcome);
    const char *expected = is_update_requested() ? record_result(list, case_name, actual)
                                                 : get_expected_reason(list, case_name);
    if (outcome->verdict != VERDICT_FAILED && !g_str_equal(actual, expected) &&
        !is_hardware_difference(outcome))
        outcome_fail(outcome, "the result is \"%s\", but %s expects \"%s\" for %s", actual,
                     list->path, expected, list->target);
}

/* Returns a table from each pattern to the reason that all of its cases have, or else to "". */
static GHashTable *find_common_reasons(GHashTable *results) {
    GHashTable *common = create_string_table();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, results);
    for (void *name, *reason; g_hash_table_iter_next(&iterator, &name, &reason);) {
        g_autoptr(GPtrArray) patterns = list_patterns(name);
        for (guint i = 0; i < patterns->len; i++) {
            const char *previous = g_hash_table_lookup(common, patterns->pdata[i]);
            bool is_common = !previous || g_str_equal(previous, reason);
            g_hash_table_insert(common, g_strdup(patterns->pdata[i]),
                                g_strdup(is_common ? reason : ""));
        }
    }
    return common;
}

/* An entry is replaced if any case with the same first path component has run. */
static gboolean is_replaced(void *pattern, void *, void *common) {
    g_autoptr(GPtrArray) patterns = list_patterns(pattern);
    return g_hash_table_contains(common, patterns->pdata[0]);
}

static void update_file(struct skip_list *list) {
    g_autoptr(GHashTable) common = find_common_reasons(list->results);
    g_hash_table_foreach_remove(list->entries, is_replaced, common);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, list->results);
    for (void *name; g_hash_table_iter_next(&iterator, &name, nullptr);) {
        g_autoptr(GPtrArray) patterns = list_patterns(name);
        for (guint i = 0; i < patterns->len; i++) {
            const char *reason = g_hash_table_lookup(common, patterns->pdata[i]);
            if (*reason) {
                g_hash_table_insert(list->entries, g_strdup(patterns->pdata[i]), g_strdup(reason));
                break;
            }
        }
    }
    skip_file_write(list->path, list->target, list->entries);
}

void skip_list_close(struct skip_list *list) {
    if (is_update_requested())
        update_file(list);
    g_hash_table_unref(list->results);
    g_hash_table_unref(list->inherited);
    g_hash_table_unref(list->entries);
    g_free(list->target);
    g_free(list->path);
    g_free(list);
}
