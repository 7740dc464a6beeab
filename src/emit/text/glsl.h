/* GLSL and GLSL ES, in every version. */
#ifndef SLUICE_EMIT_TEXT_GLSL_H
#define SLUICE_EMIT_TEXT_GLSL_H

#include "emit/emitter.h"
#include "emit/text/printer.h"

/* A variant is a version's number, plus either of these. */
enum {
    GLSL_ES = 1 << 10,
    GLSL_ADAPTS = 1 << 11 /* It rises with the shader model. */
};

extern HIDDEN const struct emitter glsl_emitter;

/* The rest is shared by the glsl_*.c files. */

struct glsl_version {
    uint16_t number;
    bool es;
};

struct glsl_printer {
    struct text_printer text;
    struct glsl_version version;
    uint32_t variant;
    const struct emitter_cache *cache; /* The features for models up to 3, then 4, then 5. */
};

static inline const struct glsl_printer *glsl_printer_of(const struct text_printer *text) {
    return (const struct glsl_printer *)text;
}

/* GLSL 1.20 and GLSL ES 1.00: no `in` and `out`, and a sampling function for each type. */
static inline bool glsl_is_legacy(struct glsl_version version) {
    return version.number < 130;
}

static inline bool glsl_at_least(struct glsl_version version, uint32_t desktop, uint32_t es) {
    return version.number >= (version.es ? es : desktop);
}

static inline bool glsl_is_finite(const sluice_definition *floats) {
    return float_is_finite(floats->bits[0]) && float_is_finite(floats->bits[1]) &&
           float_is_finite(floats->bits[2]) && float_is_finite(floats->bits[3]);
}

void glsl_write_head(void *state, const sluice_reflection *reflection);

static inline char *glsl_begin_line(const struct glsl_printer *printer) {
    return text_begin_line(&printer->text);
}

static inline void glsl_end_line(const struct glsl_printer *printer, char *at) {
    text_end_line(&printer->text, at);
}

static inline const struct word *glsl_vector_type(const struct glsl_printer *printer,
                                                  uint32_t type) {
    return text_vector_type(&printer->text, type);
}

static inline char *glsl_put_location(char *at, uint32_t location) {
    return PUT(put_u32(PUT(at, "layout(location = "), location), ") ");
}

const struct text_dialect *glsl_dialect(struct glsl_version version);
char *glsl_put_operation(char *at, struct text_printer *printer, const struct ir_record *record);

/* Asks for the extension behind each of `features` that the version lacks. */
void glsl_write_extensions(const struct glsl_printer *printer, uint64_t features);

/* The features that a program from model 4 on can do without, and will use. */
uint64_t glsl_optional_features(const struct glsl_printer *printer);

/* For a target with IR_UNMATCHED_NEEDS_CHECK. */
void glsl_write_link_check(const struct glsl_printer *printer);

/* Its stage state, ports and objects. */
void glsl_write_stage(const struct glsl_printer *printer);

/* Defines the helpers that the body called, and the names of the floats that are not finite. */
void glsl_write_helpers(const struct glsl_printer *printer, const sluice_reflection *reflection);

#endif
