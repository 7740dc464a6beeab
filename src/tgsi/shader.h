/* What is known of a TGSI shader so far. The files of this folder share it. */
#ifndef SLUICE_TGSI_SHADER_H
#define SLUICE_TGSI_SHADER_H

#include "dxbc/shader.h"
#include "tgsi/format/names.h"
#include "tgsi/format/opcodes.h"

enum {
    TGSI_MAX_ADDRESSES = 4,
    TGSI_MAX_TEMPS = DXBC_MAX_VECTORS - TGSI_MAX_ADDRESSES, /* Addresses are kept after them. */
    TGSI_MAX_INPUTS = 44,
    TGSI_MAX_OUTPUTS = 64,
    TGSI_MAX_VALUES = 16,
    TGSI_MAX_SLOTS = 32, /* Of each kind of resource. */
    TGSI_MAX_TARGETS = 8,
    TGSI_MAX_PATCH_VERTICES = 32,
    TGSI_BACK_COLORS = 2,
    TGSI_FILE_COUNT = SLUICE_TGSI_FILE_HW_ATOMIC + 1,
    TGSI_PROPERTY_COUNT = 32,
    TGSI_NO_PORT = 0xFF
};

/* A declared input, output or system value. */
struct tgsi_port {
    uint8_t semantic, semantic_index;
    uint8_t interpolation; /* SLUICE_INTERPOLATION_* */
    uint8_t number;        /* Its place between the stages, or TGSI_NO_PORT. */
};

/* The registers that an index stays within. Those of TEMP are an array in the IR too. */
struct tgsi_array {
    uint32_t first, last;
    struct dxbc_range range;
};

/* A declared SVIEW, IMAGE or BUFFER. */
struct tgsi_resource {
    uint8_t target, return_type;
    uint8_t format;    /* Of an image: a DXGI_FORMAT. */
    uint8_t dimension; /* That instructions have used a view with so far, or 0. */
};

struct tgsi_shader {
    struct ir_program *program;
    struct diag *diag;
    sluice_tgsi_processor processor;
    uint32_t properties[TGSI_PROPERTY_COUNT];
    uint32_t given_properties; /* A bit for each. */

    /* A bit for each register; for CONST and HWATOMIC, for each buffer. */
    uint64_t declared[TGSI_FILE_COUNT];
    uint64_t temps[DXBC_MAX_VECTORS / 64];
    uint32_t temp_count;
    struct map arrays;
    struct arena_bytes immediates;
    /* Two-sided colours add inputs of their own, after those that a shader can declare. */
    struct tgsi_port inputs[TGSI_MAX_INPUTS + TGSI_BACK_COLORS];
    struct tgsi_port outputs[TGSI_MAX_OUTPUTS], values[TGSI_MAX_VALUES];
    uint64_t all_inputs;
    struct ir_semantics semantics;
    struct dxbc_range constants[TGSI_MAX_SLOTS];
    uint32_t counter_counts[TGSI_MAX_SLOTS];
    struct tgsi_resource views[TGSI_MAX_SLOTS], images[TGSI_MAX_SLOTS];

    uint32_t instruction_count;
    bool ended, in_subroutine, has_returned;
    uint32_t fences;      /* DXBC_SYNC_* of a MEMBAR that a BARRIER may yet join. */
    uint32_t phase_count; /* Barriers cut a control shader into this many more functions. */
    uint32_t phases[16];

    /* TGSI runs on the model 5 front end's flow checks, arrays and guarded accesses. */
    struct dxbc_shader machine;
};

/* Says "NAME: cause" of the statement in hand. Returns false. */
COLD bool tgsi_refuse(const struct tgsi_shader *shader, sluice_status code, const char *cause);

/* Each checks a statement, and records it. */
bool tgsi_declare(struct tgsi_shader *shader, const sluice_tgsi_declaration *declaration);
bool tgsi_keep_immediate(struct tgsi_shader *shader, const sluice_tgsi_immediate *immediate);
bool tgsi_set_property(struct tgsi_shader *shader, const sluice_tgsi_property *property);

/* For IN, OUT and SV. Returns what is wrong, or null. */
const char *tgsi_declare_ports(struct tgsi_shader *shader, const sluice_tgsi_declaration *in);

/* Before the first instruction: checks the properties, and then numbers the ports. */
bool tgsi_settle_stage(struct tgsi_shader *shader);
bool tgsi_number_ports(struct tgsi_shader *shader);

bool tgsi_validate(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction);

/* The array with a register in it, or null. */
struct tgsi_array *tgsi_array_at(const struct tgsi_shader *shader, uint32_t file, uint32_t index);

/* The array that an indirect operand stays within, or null for its whole file. */
struct tgsi_array *tgsi_array_of(const struct tgsi_shader *shader, const sluice_tgsi_register *reg);

bool tgsi_is_declared(const struct tgsi_shader *shader, uint32_t file, uint32_t index);

/* Whether a register of IN or OUT is an array, with an element for each vertex. */
bool tgsi_is_per_vertex(const struct tgsi_shader *shader, uint32_t file, uint32_t index);

/* The output with this semantic, or TGSI_NO_PORT. */
uint32_t tgsi_find_output(const struct tgsi_shader *shader, uint32_t semantic, uint32_t index);

/* Whether the pipeline supplies an input, so that no stage before has to. */
bool tgsi_is_built_in(const struct tgsi_shader *shader, const struct tgsi_port *input);

static inline bool tgsi_is_level(const struct tgsi_port *port) {
    return port->semantic == SLUICE_TGSI_SEMANTIC_TESSOUTER ||
           port->semantic == SLUICE_TGSI_SEMANTIC_TESSINNER;
}

/* Which constant buffer, or buffer of counters, or which vertex. */
static inline uint32_t tgsi_dimension(const sluice_tgsi_register *reg) {
    return reg->has_dimension ? (uint32_t)reg->dimension.offset : 0;
}

/* A lane of a source that is a fixed IMM, before its modifiers. */
static inline uint32_t tgsi_immediate_lane(const struct tgsi_shader *shader,
                                           const sluice_tgsi_source *source, uint32_t lane) {
    return shader->machine
        .immediates[4 * (size_t)source->reg.index.offset + ir_swizzle_lane(source->swizzle, lane)];
}

static inline sluice_tgsi_source tgsi_offset_source(const sluice_tgsi_offset *offset) {
    return (sluice_tgsi_source){.reg = {.file = offset->file, .index.offset = offset->index},
                                .swizzle = offset->swizzle};
}

#endif
