/* The mutator as a library that afl-fuzz loads. SLUICE_FUZZ_TARGET tells it the target. */
#include <string.h>

#include "edit.h"
#include "mutator.h"

struct afl_mutator {
    unsigned seed;
    GByteArray *mutant, *sealed;
};

struct afl_mutator *afl_custom_init(void *afl, unsigned seed);
size_t afl_custom_fuzz(struct afl_mutator *mutator, const uint8_t *input, size_t size,
                       uint8_t **out, const uint8_t *other, size_t other_size, size_t room);
size_t afl_custom_post_process(struct afl_mutator *mutator, const uint8_t *input, size_t size,
                               uint8_t **out);
void afl_custom_deinit(struct afl_mutator *mutator);

/* AFL++ has stages of its own for havoc, the dictionary and comparisons, so this can be plain. */
size_t mutate_bytes(uint8_t *bytes, size_t size, size_t room) {
    size_t at = roll(size);
    if (size > 0 && one_in(4)) {
        memmove(bytes + at, bytes + at + 1, size - at - 1);
        return size - 1;
    }
    if (size < room && (size == 0 || one_in(3)))
        memmove(bytes + at + 1, bytes + at, size++ - at);
    bytes[at] = one_in(2) ? bytes[roll(size)] : (uint8_t)g_random_int();
    return size;
}

struct afl_mutator *afl_custom_init([[maybe_unused]] void *afl, unsigned seed) {
    struct afl_mutator *mutator = g_new(struct afl_mutator, 1);
    *mutator = (struct afl_mutator){seed, g_byte_array_new(), g_byte_array_new()};
    return mutator;
}

size_t afl_custom_fuzz(struct afl_mutator *mutator, const uint8_t *input, size_t size,
                       uint8_t **out, [[maybe_unused]] const uint8_t *other,
                       [[maybe_unused]] size_t other_size, size_t room) {
    *out = g_byte_array_set_size(mutator->mutant, (guint)MAX(size, room))->data;
    memcpy(*out, input, size);
    do
        size = mutate(*out, size, room, mutator->seed);
    while (one_in(2));
    return size;
}

/* So the mutants of AFL++'s own stages get past the checksum too. */
size_t afl_custom_post_process(struct afl_mutator *mutator, const uint8_t *input, size_t size,
                               uint8_t **out) {
    *out = g_byte_array_set_size(mutator->sealed, (guint)size + 1)->data;
    memmove(*out, input, size);
    seal(*out, size);
    return size;
}

void afl_custom_deinit(struct afl_mutator *mutator) {
    g_byte_array_unref(mutator->mutant);
    g_byte_array_unref(mutator->sealed);
    g_free(mutator);
}
