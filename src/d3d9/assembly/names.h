/* How assembly text spells the fields of tokens, for both the assembler and the listing. A value
 * with no spelling has an empty word. */
#ifndef SLUICE_D3D9_ASSEMBLY_NAMES_H
#define SLUICE_D3D9_ASSEMBLY_NAMES_H

#include <sluice/reflection.h>

#include "assembly/floats.h"
#include "base/print.h"
#include "d3d9/models.h"

struct asm_register_name {
    struct word word;
    uint16_t models; /* Where the name means this register; the decoder knows if it exists. */
    uint8_t type;
    bool numbered;
    uint8_t index; /* Of a register that is not numbered. */
};

/* A register's name is found under its type, or, where a type has several, at one of these. */
enum {
    ASM_NAME_TEXTURE = D3D9_PREDICATE + 1,
    ASM_NAME_OUTPUT_3,
    ASM_NAME_RASTOUT,
    ASM_NAME_MISC = ASM_NAME_RASTOUT + D3D9_OPTS + 1,
    ASM_NAME_COUNT = ASM_NAME_MISC + D3D9_VFACE + 1
};

extern HIDDEN const struct asm_register_name asm_register_names[ASM_NAME_COUNT];

/* Suffixes of a mnemonic, by the value of their field. */
extern HIDDEN const struct word asm_comparisons[8];
extern HIDDEN const struct word asm_precisions[3]; /* By d3d9_get_precision(). */
extern HIDDEN const struct word asm_shifts[16];
extern HIDDEN const struct word asm_usages[SLUICE_USAGE_COUNT];
extern HIDDEN const struct word asm_sampler_types[8];

/* By bit, from D3D9_SATURATE up. */
extern HIDDEN const struct word asm_result_flags[3];

/* A source modifier stands on both sides of its register. */
struct asm_modifier_name {
    struct word prefix, suffix;
};

extern HIDDEN const struct asm_modifier_name asm_modifiers[D3D9_MOD_NOT + 1];

/* True if a dcl of this register carries a usage. */
static inline bool asm_has_usage(const struct d3d9_model *model, uint32_t operand) {
    uint32_t type = d3d9_type(operand);
    return (type == D3D9_INPUT || type == D3D9_OUTPUT) && (model->set & (VS_ANY | PS_3_0));
}

#endif
