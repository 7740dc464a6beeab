/* WGSL, for WebGPU. */
#ifndef SLUICE_EMIT_TEXT_WGSL_H
#define SLUICE_EMIT_TEXT_WGSL_H

#include "emit/emitter.h"
#include "emit/text/printer.h"

extern HIDDEN const struct emitter wgsl_emitter;

/* The rest is shared by the wgsl_*.c files. */

struct wgsl_printer {
    struct text_printer text;
    bool fences_device;
};

extern HIDDEN const struct text_dialect wgsl_dialect;

char *wgsl_put_operation(char *at, struct text_printer *printer, const struct ir_record *record);

void wgsl_write_helpers(const struct text_printer *printer);

/* The bindings and arrays. */
void wgsl_write_resources(const struct text_printer *printer, const sluice_reflection *reflection);

/* The inputs and outputs, and the entry point that has them as its parameter and result. */
void wgsl_write_interface(const struct text_printer *printer, const sluice_reflection *reflection);

#endif
