/* FNV-1a, which gives the same on every machine. */
#ifndef SLUICE_REPLAY_DIGEST_H
#define SLUICE_REPLAY_DIGEST_H

#include "base/compiler.h"

#define EMPTY_DIGEST UINT64_C(0xCBF29CE484222325)

WRAPS static inline uint64_t digest_bytes(uint64_t digest, const void *data, size_t size) {
    const uint8_t *bytes = data;
    for (size_t i = 0; i < size; i++)
        digest = (digest ^ bytes[i]) * UINT64_C(0x100000001B3);
    return digest;
}

static inline uint64_t digest_number(uint64_t digest, uint64_t number) {
    uint8_t bytes[sizeof number];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
    return digest_bytes(digest, bytes, sizeof bytes);
}

/* Steps a digest on, as a source of random numbers. */
static inline size_t random_below(uint64_t *state, size_t bound) {
    *state = digest_number(EMPTY_DIGEST, *state);
    return (size_t)((*state >> 24) % bound);
}

#endif
