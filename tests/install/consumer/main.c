/* Usage: main PROFILE FILE...
 * Prints each translation or refusal. It is both C and C++. */
#include <sluice/sluice.h>
#include <stdio.h>

/* The library has a private function of this name too. */
int arena_open(void) {
    return 0;
}

int main(int argc, char **argv) {
    static char bytes[1 << 20];
    sluice_translator *translator = sluice_create(NULL);
    for (int i = 2; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file)
            return 2;
        size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        sluice_output out;
        if (sluice_translate(translator, argv[1], bytes, size, &out) == SLUICE_OK)
            fwrite(out.data, 1, out.size, stdout);
        else
            puts(sluice_get_diagnostic(translator)->message);
    }
    sluice_destroy(translator);
    return arena_open();
}
