/* Decodes one instruction's operands, checking each against the model and the declarations. */
#ifndef SLUICE_D3D9_VALIDATE_H
#define SLUICE_D3D9_VALIDATE_H

#include "base/diag.h"
#include "base/reader.h"
#include "d3d9/instruction.h"

struct d3d9_validator {
    struct diag *diag;
    const struct d3d9_model *model;
    uint32_t set;                       /* The model's. */
    uint32_t role_types[ROLE_LAST + 1]; /* The register types that each role takes, as bits. */
    uint32_t value_modifiers;           /* As bits. */
    uint32_t result_reserved;           /* The bits that must be clear in a destination. */
    uint16_t registers[D3D9_REGISTER_TYPES];
    uint16_t undeclared[D3D9_REGISTER_TYPES]; /* Registers that still need a dcl, as bits. */
    uint8_t declared_lanes[3][16];            /* Of v#, t# and o#. */
    uint16_t output_semantics[16];            /* By usage, a bit for each index. */
    /* The first 64 registers of the first eight types that pass as they stand, as bits. */
    uint64_t plain_results[8], plain_values[8];
    bool uses_counter; /* The last instruction was indexed by aL. */
    bool is_level_9;   /* Operands may have D3D9_MIN_PRECISION. */
};

/* `float_constants` replaces the model's count of c#. */
void d3d9_validator_start(struct d3d9_validator *validator, struct diag *diag,
                          const struct d3d9_model *model, uint32_t float_constants);

bool d3d9_identify_other(const struct d3d9_validator *validator, uint32_t token,
                         enum d3d9_op *found);

/* Finds the instruction that `token` starts. False after a failure, or for a comment or the end. */
static inline bool d3d9_identify(const struct d3d9_validator *validator, uint32_t token,
                                 enum d3d9_op *op) {
    uint32_t number = token & 0xFFFF;
    if (UNLIKELY(number >= D3D9_OP_FIRST_OTHER || !(d3d9_opcodes[number].models & validator->set)))
        return d3d9_identify_other(validator, token, op);
    *op = (enum d3d9_op)number;
    return true;
}

/* Whether a token names one of `registers`, with none of the `unusual` bits. */
static ALWAYS_INLINE bool d3d9_is_plain(const uint64_t registers[8], uint32_t token,
                                        uint32_t unusual) {
    uint32_t examined = D3D9_OPERAND | 0xFFC0 | unusual;
    return ((token & examined) == D3D9_OPERAND) & (registers[token >> 28 & 7] >> (token & 63) & 1);
}

/* A short cut for most instructions. If it declines, d3d9_read_operands() decides. */
static ALWAYS_INLINE bool d3d9_read_plain(const struct d3d9_validator *validator,
                                          struct d3d9_instruction *instruction,
                                          struct reader operands) {
    const struct d3d9_opcode *opcode = &d3d9_opcodes[instruction->op];
    size_t count = opcode->source_count;
    if (!opcode->plain || (instruction->token & 0xF0FF0000) ||
        reader_left(&operands) != 4 + 4 * count)
        return false;
    uint32_t token = instruction->dst = reader_u32(&operands);
    bool plain =
        d3d9_is_plain(validator->plain_results, token, 0x0F800000) && d3d9_mask(token) != 0;
    for (uint32_t *src = instruction->src; reader_left(&operands) >= 4; src++) {
        token = *src = reader_u32(&operands);
        plain &= d3d9_is_plain(validator->plain_values, token, 0) &
                 (validator->value_modifiers >> d3d9_modifier(token));
    }
    return plain;
}

/* Completes `instruction`, whose `op` and `token` are set. `tokens` are just its operands:
 * a reader would be passed through memory, which stalls. */
bool d3d9_read_operands(struct d3d9_validator *validator, struct d3d9_instruction *instruction,
                        const void *tokens, size_t size);

/* The shape of a matrix instruction, whose second source is the first of `rows` registers. */
struct d3d9_matrix {
    uint8_t columns, rows;
};

static inline bool d3d9_is_matrix(enum d3d9_op op) {
    return op >= D3D9_OP_M4X4 && op <= D3D9_OP_M3X2;
}

static inline struct d3d9_matrix d3d9_matrix_of(enum d3d9_op op) {
    static const struct d3d9_matrix shapes[] = {{4, 4}, {4, 3}, {3, 4}, {3, 3}, {3, 2}};
    return shapes[op - D3D9_OP_M4X4];
}

#endif
