/* How assembly text spells the fields of DXBC tokens, for both the assembler and the listing. A
 * value with no spelling has an empty word. */
#ifndef SLUICE_DXBC_ASSEMBLY_NAMES_H
#define SLUICE_DXBC_ASSEMBLY_NAMES_H

#include "base/print.h"
#include "dxbc/opcodes.h"

/* Where the fields start that only text has to take apart. */
enum {
    DXBC_CONTROLS_SHIFT = 11,
    DXBC_SAMPLE_COUNT_SHIFT = 16,
    DXBC_PRECISE_SHIFT = 19,
    DXBC_PRECISION_SHIFT = 14,
    DXBC_OFFSETS_SHIFT = 9,  /* These three are in an opcode's extension tokens. */
    DXBC_RESOURCE_SHIFT = 6, /* The dimension, or the return types. */
    DXBC_STRIDE_SHIFT = 11
};

enum { DXBC_ALL_LANES = 0xF, DXBC_IN_ORDER = 0xE4 };

/* The input primitive patch1. Up to patch32 follow. */
enum { DXBC_FIRST_PATCH = 8, DXBC_PATCH_SIZES = 32 };

struct dxbc_names {
    const struct word *words;
    uint32_t count;
};

#define DXBC_NAMES(array) ((struct dxbc_names){array, COUNT_OF(array)})

static inline bool dxbc_has_name(struct dxbc_names names, uint32_t value) {
    return value < names.count && names.words[value].length > 0;
}

extern HIDDEN const struct word dxbc_stage_names[DXBC_PROGRAM_TYPES];
extern HIDDEN const struct word dxbc_register_names[DXBC_TYPE_COUNT];
extern HIDDEN const struct word dxbc_precision_names[6];
extern HIDDEN const struct word dxbc_dimension_names[13];
extern HIDDEN const struct word dxbc_return_type_names[10];
extern HIDDEN const struct word dxbc_system_value_names[DXBC_NAME_COUNT];
extern HIDDEN const struct word dxbc_interpolation_names[8];
extern HIDDEN const struct word dxbc_global_flag_names[9]; /* By bit. */

/* The names of the values of a declaration's controls. */
struct dxbc_names dxbc_control_names(enum dxbc_op op);

/* A suffix of a mnemonic says that the bits `field` of the opcode token hold `value`. */
struct dxbc_suffix {
    struct word word;
    uint32_t field, value;
};

struct dxbc_suffixes {
    const struct dxbc_suffix *suffixes;
    uint32_t count;
};

/* Those that an opcode may have, in the order that they are listed. */
struct dxbc_suffixes dxbc_suffixes_of(enum dxbc_op op);

/* What follows a declaration's mnemonic. Blanks and punctuation stand for themselves.
 *
 *   x  the operand      n  a number      f  a float      v  a system value
 *   c  the controls     i  the controls, as an interpolation mode      g  the same, as global flags
 *   r  the token of the return types, which are written in the mnemonic
 *   b  a buffer's size, and  s  the register space: both only in model 5.1
 *   X  B  T  P   the number of an x#, fb#, ft# or fp#
 *   L  a function table's list           I  an interface's sizes and list */
const char *dxbc_declaration_form(enum dxbc_op op);

/* The register whose number a capital of a form stands for. */
enum dxbc_type dxbc_form_register(char letter);

/* The lowest twelve bits of an operand that is written with no lanes. `role` is its letter in the
 * opcode's row. */
uint32_t dxbc_implied_lanes(uint32_t version, enum dxbc_op op, char role, enum dxbc_type type);

static inline uint32_t dxbc_lanes(uint32_t selection, uint32_t lanes) {
    return DXBC_FOUR_COMPONENTS | selection << 2 | lanes << 4;
}

static inline bool dxbc_is_immediate(uint32_t type) {
    return type == DXBC_IMMEDIATE32 || type == DXBC_IMMEDIATE64;
}

/* True for the roles that take a mask, not a swizzle. */
static inline bool dxbc_role_has_mask(char role) {
    return role == 'x' || (role >= 'A' && role <= 'Z');
}

static inline bool dxbc_has_ranges(uint32_t version) {
    return (version & 0xFF) == 0x51;
}

/* True if the mnemonic has a dimension and return types. */
static inline bool dxbc_declares_typed(enum dxbc_op op) {
    return op == DXBC_OP_DCL_RESOURCE || op == DXBC_OP_DCL_UAV_TYPED;
}

static inline uint32_t dxbc_declared_dimension(uint32_t opcode) {
    return dxbc_controls(opcode) & 0x1F;
}

#endif
