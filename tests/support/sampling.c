#include "support/sampling.h"

#include <glib.h>
#include <stdlib.h>

static const char *get_setting(void) {
    const char *setting = g_getenv("SLUICE_SAMPLE");
    return setting ? setting : "0";
}

static size_t get_seed(void) {
    static bool is_parsed;
    static guint64 seed;
    if (is_parsed)
        return (size_t)seed;
    if (!g_ascii_string_to_unsigned(get_setting(), 10, 0, G_MAXINT32, &seed, nullptr)) {
        g_printerr("SLUICE_SAMPLE is \"%s\"; expected \"all\" or an integer from 0 to %d\n",
                   get_setting(), G_MAXINT32);
        exit(2);
    }
    g_printerr("Sampling with SLUICE_SAMPLE=%s\n", get_setting());
    is_parsed = true;
    return (size_t)seed;
}

bool is_sampling_enabled(void) {
    return !g_str_equal(get_setting(), "all");
}

bool is_in_sample(size_t index, size_t period) {
    return period == 1 || !is_sampling_enabled() || (index + get_seed()) % period == 0;
}
