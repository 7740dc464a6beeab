/* Times the worst inputs through the one-call API, in at most 64 MiB, on one profile of each
 * emitter. Each is tried past the default limits, and at two sizes below them.
 *
 * Usage: bench-worst [-v] [PART_OF_A_NAME] */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "support/capture.h"
#include "support/worst.h"

enum { MEMORY_CAP = 64 << 20, ROUNDS = 2, SMALL = 64, LARGE = 8 };

struct cost {
    double milliseconds, mebibytes;
    sluice_status status;
    const char *profile;
    char cause[80];
};

static struct cost measure(const char *profile, const GString *input,
                           const sluice_options *options) {
    struct cost cost = {.milliseconds = G_MAXDOUBLE, .profile = profile};
    for (int round = 0; round < ROUNDS; round++) {
        struct counting_heap heap = {};
        sluice_memory memory = counting_memory(&heap);
        memory.limit = MEMORY_CAP;
        sluice_translator *translator = sluice_create(&memory);
        sluice_set_options(translator, options);
        sluice_output out;
        clock_t start = clock();
        cost.status = sluice_translate(translator, profile, input->str, input->len, &out);
        double spent = 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
        cost.milliseconds = MIN(cost.milliseconds, spent);
        cost.mebibytes = (double)heap.live_bytes / (1 << 20);
        g_strlcpy(cost.cause, sluice_get_diagnostic(translator)->message, sizeof cost.cause);
        sluice_destroy(translator);
    }
    return cost;
}

static void report(const struct worst_input *input, bool verbose) {
    g_autoptr(GString) small = input->make(input, input->too_many / SMALL);
    g_autoptr(GString) large = input->make(input, input->too_many / LARGE);
    g_autoptr(GString) excessive = input->make(input, input->too_many + input->too_many / 4);
    struct cost slowest = {};
    double most_memory = 0, most_growth = 0;
    for (const char *const *profile = worst_profiles; *profile; profile++) {
        struct cost less = measure(*profile, small, &unlimited_cost);
        struct cost more = measure(*profile, large, &unlimited_cost);
        struct cost refusal = measure(*profile, excessive, nullptr);
        /* 1 is linear. */
        double growth =
            more.status == SLUICE_OK ? more.milliseconds * LARGE / (less.milliseconds * SMALL) : 0;
        if (verbose)
            printf("  %-22s %6.2f %8.1f %6.1f  %s\n", *profile, growth, refusal.milliseconds,
                   refusal.mebibytes, refusal.cause);
        most_growth = MAX(most_growth, growth);
        most_memory = MAX(most_memory, refusal.mebibytes);
        slowest = refusal.milliseconds > slowest.milliseconds ? refusal : slowest;
    }
    printf("%-24s %6.2f %8.1f %6.1f  %s: %s\n", input->name, most_growth, slowest.milliseconds,
           most_memory, slowest.profile, slowest.cause);
}

int main(int argc, char **argv) {
    bool verbose = argc > 1 && strcmp(argv[1], "-v") == 0;
    const char *wanted = argc > 1 + verbose ? argv[1 + verbose] : "";
    printf("%-24s %6s %8s %6s  %s\n", "The worst of all profiles", "growth", "ms", "MiB",
           "refusal");
    for (size_t i = 0; i < worst_input_count; i++) {
        if (strstr(worst_inputs[i].name, wanted))
            report(&worst_inputs[i], verbose);
    }
    return 0;
}
