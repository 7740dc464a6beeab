/* Reflection as JSON. */
#ifndef SLUICE_API_JSON_H
#define SLUICE_API_JSON_H

#include <sluice/effect.h>

#include "base/writer.h"

/* The text is ASCII, and safe to show in a terminal or to put in a page's script. */
void write_reflection_json(struct writer *writer, const sluice_reflection *reflection);
void write_effect_json(struct writer *writer, const sluice_effect_info *info);

#endif
