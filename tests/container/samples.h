/* Chunks of every kind, for one small pixel shader. */
#ifndef SLUICE_TESTS_CONTAINER_SAMPLES_H
#define SLUICE_TESTS_CONTAINER_SAMPLES_H

#include "container/builder.h"

/* `add o0, v0, cb0[1]`, `repeats` times. */
GByteArray *sample_code(size_t repeats);

/* One float4 in register 0. The tag decides the layout; some have no room for a precision. */
GByteArray *sample_signature(const char *tag, const char *semantic, uint32_t precision);

/* An RDEF for 0x400 to 0x501. */
GByteArray *sample_definitions(uint32_t model);

/* To make another: start it, append types and names, and end it with a buffer of 64 bytes whose
 * `count` variables all have the same name and type. */
GByteArray *definitions_new(uint32_t model);
uint32_t definitions_add_struct(GByteArray *chunk, uint32_t member_type, uint32_t member_count);
void definitions_finish(GByteArray *chunk, uint32_t type, const char *name, uint32_t count);

GByteArray *sample_linkage(void);

/* The maps, then `ps_2_0; mov oC0, c0`, with `source` as the token of c0. */
GByteArray *sample_level_9(uint32_t source);

enum { LEVEL_9_C0 = 0x20E40000 };

/* ISGN, OSGN and SHDR. */
struct parts plain_parts(void);

/* Aon9, RDEF, ISGN, OSGN, IFCE, SHDR, SFI0, STAT and an unknown chunk of an odd size. */
struct parts full_parts(void);

#endif
