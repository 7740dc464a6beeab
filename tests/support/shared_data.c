#include "support/shared_data.h"

#include <glib.h>

static bool is_missing;

bool check_input_path(const char *path) {
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    is_missing |= g_str_has_prefix(path, SLUICE_SHARED "/");
    return false;
}

bool is_shared_data_missing(void) {
    return is_missing;
}
