/* What is known of a DXBC shader so far. The files of this folder share it, and so does the TGSI
 * front end, which runs on the same flow checks and lowering. */
#ifndef SLUICE_DXBC_SHADER_H
#define SLUICE_DXBC_SHADER_H

#include "base/map.h"
#include "dxbc/instruction.h"
#include "ir/program.h"

enum {
    DXBC_MAX_VECTORS = 4096, /* Of r#, of all x#, and of one constant buffer. */
    DXBC_MAX_INTERFACES = 253
};

enum dxbc_layout { DXBC_TYPED, DXBC_RAW, DXBC_STRUCTURED };

/* A declared cb#, s#, t#, u#, g# or x#. Before model 5.1 it is one register. */
struct dxbc_range {
    uint8_t type;
    uint8_t layout;
    uint8_t dimension;
    uint8_t return_type;
    bool coherent;
    bool counts_texels; /* Its coordinates are not normalised. */
    uint8_t format;     /* The DXGI_FORMAT of a typed view, or 0 if the shader does not say. */
    uint32_t space, first, last;
    uint32_t size; /* The vectors of a cb# or x#, or the words of a g#. */
    uint32_t stride;
    struct ir_object *object; /* The last one used, which saves a search. */
};

/* A function table's bodies, or an interface's tables. */
struct dxbc_list {
    const struct dxbc_list *last_user; /* Of a table. */
    uint32_t slots;                    /* Of an interface. */
    uint32_t count;
    uint32_t items[];
};

/* The declared registers of one kind. */
struct dxbc_ports {
    uint32_t declared;
    uint32_t from_pipeline; /* The inputs with a lane that is not a built-in. */
    uint8_t interpolation[SLUICE_PORT_COUNT];
    uint8_t names[SLUICE_PORT_COUNT][4]; /* enum dxbc_name, by lane. */
};

/* The main program, a hull shader's phase, a subroutine or a function body. */
struct dxbc_function {
    uint32_t number;
    uint32_t instances; /* Of a phase. */
    enum dxbc_op phase; /* The marker that began it, or 0. */
    bool defined;
    struct place first_use;
    uint32_t depth, next_depth;
};

struct dxbc_flow {
    struct map functions;
    struct arena_bytes calls;
    struct map cases; /* Of the open switches. */
    struct dxbc_function main, *current, *phase;
    uint32_t depth;
    uint8_t blocks[IR_MAX_NESTING];
    bool returned; /* What follows is dead, up to the next function. */
    bool closed_empty_switch;
    bool allows_computation; /* Code has begun, and no switch is waiting for its first case. */
};

struct dxbc_shader {
    struct ir_program *program;
    struct diag *diag;
    enum dxbc_program_type type;
    uint32_t model; /* 40, 41, 50 or 51. */
    char model_name[8];
    const char *foreign_name; /* In TGSI, that of the instruction in hand. */

    enum dxbc_op phase; /* The last marker of a hull shader's phase. */
    uint32_t phase_count;
    bool has_code; /* In this phase, so declarations are over. */

    struct map declarations;
    uint32_t list_items, array_vectors;
    struct dxbc_ports inputs, outputs, patches;
    uint32_t read_back;     /* The declared output control point registers. */
    uint32_t other_outputs; /* Those of streams 1 to 3. */
    uint32_t stream;
    uint32_t vertices;  /* In the input arrays. */
    uint8_t depth_type; /* The operand that writes depth, or 0. */
    bool has_max_vertices;
    uint32_t max_vertices; /* As a geometry shader declares it. */
    uint32_t *immediates;
    uint32_t immediate_count; /* In vectors. */
    uint32_t emitted_streams;

    struct dxbc_flow flow;
    struct ir_stage stage;
};

/* What a diagnostic calls the instruction. */
static inline const char *dxbc_name_of(const struct dxbc_shader *shader, enum dxbc_op op) {
    return shader->foreign_name ? shader->foreign_name : dxbc_opcodes[op].name;
}

/* Says "NAME: cause" of the instruction. Returns false. */
COLD bool dxbc_refuse(const struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                      sluice_status code, const char *cause);

/* Completes `instruction`, whose `op` and `token` are set, and whose `rest` is all that follows. */
bool dxbc_read_operands(struct dxbc_shader *shader, struct dxbc_instruction *instruction);

/* Checks a declaration, and records it. */
bool dxbc_declare(struct dxbc_shader *shader, const struct dxbc_instruction *instruction);

/* Refuses a stage that lacks a declaration which it needs. */
bool dxbc_check_stage(struct dxbc_shader *shader);

/* Checks the operands of any other instruction, and gives them their `range`. */
bool dxbc_validate(struct dxbc_shader *shader, struct dxbc_instruction *instruction);

/* Whether an instruction can use a resource, or with null the rasterizer. */
bool dxbc_suits(enum dxbc_op op, const struct dxbc_range *range);

/* A declaration's key. Indexable temporaries belong to a phase. */
static inline uint64_t dxbc_key(const struct dxbc_shader *shader, uint32_t type, uint32_t id) {
    uint64_t phase = type == DXBC_INDEXABLE_TEMP ? shader->phase_count : 0;
    return phase << 40 | (uint64_t)type << 32 | id;
}

static inline void *dxbc_find(const struct dxbc_shader *shader, uint32_t type, uint32_t id) {
    return map_find(&shader->declarations, dxbc_key(shader, type, id));
}

/* For DXBC_GS, DXBC_HS or DXBC_DS. A build without them drops the code that this leads to. */
static inline bool dxbc_is(const struct dxbc_shader *shader, enum dxbc_program_type type) {
    return SLUICE_WITH_DESKTOP && shader->type == type;
}

/* In a fork or join phase, o# are patch constants. */
static inline bool dxbc_writes_patches(const struct dxbc_shader *shader) {
    return SLUICE_WITH_DESKTOP &&
           (shader->phase == DXBC_OP_HS_FORK_PHASE || shader->phase == DXBC_OP_HS_JOIN_PHASE);
}

/* Model 5.1 puts a range's id before the register. */
static inline uint32_t dxbc_register_dimension(const struct dxbc_shader *shader, uint32_t type) {
    return shader->model == 51 && (type == DXBC_CONSTANT_BUFFER || type == DXBC_SAMPLER ||
                                   type == DXBC_RESOURCE || type == DXBC_UAV);
}

#endif
