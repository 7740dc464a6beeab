/* The container's checksum: MD5's rounds, with a padding of its own. */
#ifndef SLUICE_DXBC_CONTAINER_CHECKSUM_H
#define SLUICE_DXBC_CONTAINER_CHECKSUM_H

#include "base/reader.h"

/* It covers the container from this byte on. */
enum { DXBC_CHECKSUM_START = 20 };

enum { DXBC_CHECKSUM_BLOCK = 64 };

struct dxbc_checksum {
    uint32_t state[4];
    uint32_t size;
    uint8_t block[DXBC_CHECKSUM_BLOCK];
    struct reader waiting; /* Offered, and not yet summed. */
    uint32_t mixed[4];     /* The state, between the rounds of a block. */
};

void dxbc_checksum_start(struct dxbc_checksum *checksum);
void dxbc_checksum_add(struct dxbc_checksum *checksum, struct reader bytes);

/* The same in two steps. The bytes must last until the second. */
void dxbc_checksum_offer(struct dxbc_checksum *checksum, struct reader bytes);
void dxbc_checksum_catch_up(struct dxbc_checksum *checksum);

/* MD5 is one chain of dependent steps, which leaves most of a processor idle. So between those two,
 * while there is a block, a decoder may call these four in turn amid its own work. */
static inline bool dxbc_checksum_has_block(const struct dxbc_checksum *checksum) {
    return reader_left(&checksum->waiting) >= DXBC_CHECKSUM_BLOCK;
}

void dxbc_checksum_round_0(struct dxbc_checksum *checksum);
void dxbc_checksum_round_1(struct dxbc_checksum *checksum);
void dxbc_checksum_round_2(struct dxbc_checksum *checksum);
void dxbc_checksum_round_3(struct dxbc_checksum *checksum);

/* Leaves the result in `state`. */
void dxbc_checksum_finish(struct dxbc_checksum *checksum);

/* Finishes `checksum` and compares it with `expected`. Also accepts the debug checksum, whose
 * padding differs: fxc signs a shader that calls printf, errorf or abort with it. */
bool dxbc_checksum_matches(struct dxbc_checksum *checksum, const uint32_t expected[4]);

#endif
