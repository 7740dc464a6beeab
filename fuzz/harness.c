/* The entry of every engine. The program's own file name says which target it is. */
#include <string.h>

#include "oracles/oracles.h"
#include "parts.h"
#include "require.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size);
const char *__asan_default_options(void);

static const char *target;
static enum part part;

/* No block outlives its input, so a small quarantine loses nothing, and saves page faults. */
const char *__asan_default_options(void) {
    return "quarantine_size_mb=8:malloc_context_size=4";
}

static const char *profile_or_null(const char *name) {
    for (size_t i = 0; sluice_get_profile(i); i++) {
        if (strcmp(sluice_get_profile(i)->name, name) == 0)
            return name;
    }
    return nullptr;
}

int LLVMFuzzerInitialize([[maybe_unused]] const int *argc, char ***argv) {
    const char *slash = strrchr((*argv)[0], '/');
    target = slash ? slash + 1 : (*argv)[0];
    part = part_of_target(target);
    REQUIRE(part != PART_SHADERS || profile_or_null(target));
    g_setenv("SLUICE_FUZZ_TARGET", target, TRUE); /* For the mutator. */
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) {
    struct knobs knobs = knobs_read(input, size);
    if (!part_takes(part, input, knobs.shader_size))
        return 0;
    if (format_of(input, knobs.shader_size) == PART_BUILDER)
        check_builder(input + strlen(BUILDER_MARK), knobs.shader_size - strlen(BUILDER_MARK));
    else
        check_translation(part == PART_SHADERS ? target : profile_or_null(knobs.profile), input,
                          &knobs);
    return 0;
}
