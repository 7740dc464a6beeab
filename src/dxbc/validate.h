/* What each type of operand is, for validate.c and the declare*.c files. */
#ifndef SLUICE_DXBC_VALIDATE_H
#define SLUICE_DXBC_VALIDATE_H

#include "dxbc/shader.h"

enum { DXBC_READABLE = 1, DXBC_WRITABLE = 2 };

struct dxbc_type_info {
    uint8_t stages;     /* A bit for each enum dxbc_program_type. */
    uint8_t dimensions; /* But see dxbc_dimensions_of(). */
    uint8_t use;        /* As a value. */
};

extern HIDDEN const struct dxbc_type_info dxbc_types[DXBC_TYPE_COUNT];

/* The indices that an instruction's operand of this type has. */
static inline uint32_t dxbc_dimensions_of(const struct dxbc_shader *shader, uint32_t type) {
    if (type == DXBC_INPUT)
        return ir_reads_vertices(shader->program->stage) ? 2 : 1;
    return dxbc_types[type].dimensions + dxbc_register_dimension(shader, type);
}

/* A declaration while it is checked. Each function below returns what is wrong, or null. */
struct dxbc_declaration {
    struct dxbc_shader *shader;
    enum dxbc_op op;
    uint32_t token;
    const struct dxbc_operand *operand; /* Only if its opcode has one. */
    struct reader rest;
};

/* dcl_input* and dcl_output*. */
const char *dxbc_declare_port(struct dxbc_declaration *declaration);

/* The state of geometry, tessellation and compute stages. */
const char *dxbc_declare_state(struct dxbc_declaration *declaration);

#endif
