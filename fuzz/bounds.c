/* Counts a comparison as new coverage when its two sides first differ by at most one. An input one
 * past a bound takes the same edges as one far past it, but only the first shows an off-by-one. The
 * linker puts these functions in place of libFuzzer's. */
#include <stdint.h>

enum { PLACES = 1 << 16, LEAST_BOUND = 3 };

__attribute__((section("__libfuzzer_extra_counters"))) static volatile uint8_t met[PLACES];

static inline void note(const void *place, uint64_t bound, uint64_t value) {
    uint64_t side = value - bound + 1;
    if (side <= 2 && bound >= LEAST_BOUND)
        met[((uintptr_t)place + side) * UINT64_C(0x9E3779B97F4A7C15) >> 48] = 1;
}

#define HOOK(name, type)                                               \
    void __wrap___sanitizer_cov_trace_##name(type bound, type value);  \
    void __wrap___sanitizer_cov_trace_##name(type bound, type value) { \
        note(__builtin_return_address(0), bound, value);               \
    }

HOOK(cmp1, uint8_t)
HOOK(cmp2, uint16_t)
HOOK(cmp4, uint32_t)
HOOK(cmp8, uint64_t)
HOOK(const_cmp1, uint8_t)
HOOK(const_cmp2, uint16_t)
HOOK(const_cmp4, uint32_t)
HOOK(const_cmp8, uint64_t)
