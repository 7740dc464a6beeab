/* The native side of bench.js. Usage: web-native PROFILE PASSES FILE...
 *
 * For each line of input it translates every file PASSES times, and prints the nanoseconds that
 * took. A line that starts with "r" asks for the reflection's JSON too. */
#include <glib.h>
#include <sluice/sluice.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct file {
    char *bytes;
    gsize size;
};

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

int main(int argc, char **argv) {
    if (argc < 4)
        return 2;
    size_t count = (size_t)argc - 3, passes = strtoul(argv[2], nullptr, 10);
    g_autofree struct file *files = g_new(struct file, count);
    for (size_t i = 0; i < count; i++)
        if (!g_file_get_contents(argv[i + 3], &files[i].bytes, &files[i].size, nullptr))
            return 2;

    sluice_translator *translator = sluice_create(nullptr);
    sluice_output out;
    char line[32];
    while (fgets(line, sizeof line, stdin)) {
        double start = now();
        for (size_t pass = 0; pass < passes; pass++) {
            for (const struct file *file = files; file < files + count; file++) {
                if (sluice_translate(translator, argv[1], file->bytes, file->size, &out))
                    return 1;
                if (line[0] == 'r')
                    sluice_get_reflection_json(translator, &out);
            }
        }
        printf("%.0f\n", now() - start);
        fflush(stdout);
    }
    return 0;
}
