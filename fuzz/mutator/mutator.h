/* One mutator for both engines. It changes a line, an instruction, a chunk or a knob at a time, and
 * then makes lengths, offsets and checksums right again. Plain mutations would mostly end at those.
 */
#ifndef SLUICE_FUZZ_MUTATOR_H
#define SLUICE_FUZZ_MUTATOR_H

#include <stddef.h>
#include <stdint.h>

/* Returns the new size, at most `room`. Only the first call's seed is used. */
size_t mutate(uint8_t *input, size_t size, size_t room, unsigned seed);

/* Corrects the size and checksum if the input is a DXBC container. */
void seal(uint8_t *input, size_t size);

/* The engine supplies this: its own mutation, which knows no format. */
size_t mutate_bytes(uint8_t *bytes, size_t size, size_t room);

#endif
