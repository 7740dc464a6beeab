#include "guards/tables.h"

#include <string.h>

static struct outcome run(struct driver *driver, unsigned profile, const struct hostile_case *test,
                          const struct host_choices *host) {
    return dxbc_case_judge(driver, profile, test->test, host);
}

int prove_tables(const struct guard_table *const *tables, const struct excuse *excuses,
                 size_t excuse_count, const char *skip_list_path, int argc, char **argv) {
    g_autoptr(GArray) cases = g_array_new(FALSE, FALSE, sizeof(struct hostile_case));
    for (; *tables; tables++) {
        const struct dxbc_table *table = &(*tables)->table;
        for (const struct dxbc_case *test = table->cases; test < table->cases + table->count;
             test++) {
            struct hostile_case entry = {test->name, (*tables)->guard, &test->host, table->name,
                                         test,       nullptr};
            g_array_append_val(cases, entry);
        }
    }
    struct suite suite = {{0}, cases, run, excuses, excuse_count, skip_list_path};
    memcpy(suite.profiles, dxbc_profiles, sizeof dxbc_profiles);
    return prove_guards(&suite, argc, argv);
}
