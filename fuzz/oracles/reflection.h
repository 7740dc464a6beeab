/* What a host may assume of reflection, whatever the input was. */
#ifndef SLUICE_FUZZ_REFLECTION_H
#define SLUICE_FUZZ_REFLECTION_H

#include <sluice/sluice.h>

/* Reads everything that `reflection` points to. */
void check_reflection(const sluice_reflection *reflection);

/* The JSON must parse, and describe the same shader. */
void check_json(const sluice_reflection *reflection, const char *json, size_t size);

/* The parts of check_reflection(). */
void check_dxbc(const sluice_dxbc *dxbc, uint8_t stage);
void check_container(const sluice_container *container);

#endif
