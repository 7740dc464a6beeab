/* What every proof assumes of the C library and of diag_record(), and the contracts they share. */
#ifndef SLUICE_PROOFS_COMMON_H
#define SLUICE_PROOFS_COMMON_H

/* Frama-C's own <string.h> and <stdlib.h> use terms that its prover lacks, so they are shut out. */
#define __FC_STRING_H_
#define __FC_STDLIB

#include "base/diag.h"

#define CAN_READ(start, size) \valid_read((char *)(start) + (0 .. (size) - 1))
#define CAN_WRITE(start, size) \valid((char *)(start) + (0 .. (size) - 1))
/* Nothing that is proved depends on the bytes that are copied, or on a diagnostic. So these
 * contracts leave out the writes to them, and take both to lie apart from the structures. */

/*@ requires CAN_WRITE(to, size) && CAN_READ(from, size);
    assigns \nothing; */
void *memcpy(void *to, const void *from, size_t size);

/*@ requires CAN_READ(bytes, size);
    assigns \nothing;
    ensures \let found = (char *)\result; \let start = (char *)bytes;
            found == \null ||
            \base_addr(found) == \base_addr(start) && 0 <= found - start < size; */
void *memchr(const void *bytes, int wanted, size_t size);

/*@ requires \valid(diag);
    assigns \nothing; */
void diag_record(struct diag *diag, sluice_status code, const char *format, ...);

/*@ assigns \nothing;
    ensures \result == 0; */
static inline bool diag_false(void);

/*@ requires \valid_read(diag);
    assigns \nothing; */
static inline bool diag_failed(const struct diag *diag);

/*@ assigns \nothing;
    ensures \result == \min(a, b); */
static inline size_t min_size(size_t a, size_t b);

/*@ assigns \nothing;
    ensures \result == \max(a, b); */
static inline size_t max_size(size_t a, size_t b);

#endif
