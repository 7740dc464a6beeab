/* A recipe is the instructions for one record: pieces of text, each followed by an operand. Only
 * its last instruction writes the destination, which may be a source or a write-only result. */
#ifndef SLUICE_EMIT_ARB_RECIPES_H
#define SLUICE_EMIT_ARB_RECIPES_H

#include "base/print.h"
#include "emit/arb/arb.h"

struct arb_printer;

/* Prints at `at`, and returns the new end. */
typedef char *arb_recipe(char *at, struct arb_printer *printer, const struct ir_record *record);

/* These are in operands.c. A scalar is the source's lane for the first in `mask`. A result is the
 * suffix that saturates, a space, and the destination. */
char *arb_put_source(char *at, struct arb_printer *printer, const struct ir_src *src);
char *arb_put_scalar(char *at, struct arb_printer *printer, struct ir_src src, uint32_t mask);
char *arb_put_result(char *at, struct arb_printer *printer, const struct ir_dst *dst);

#define OPERAND_A(end) arb_put_source(end, printer, &record->src[0])
#define OPERAND_B(end) arb_put_source(end, printer, &record->src[1])
#define OPERAND_C(end) arb_put_source(end, printer, &record->src[2])
#define OPERAND_D(end) arb_put_source(end, printer, &record->src[3])
#define OPERAND_SCALAR_A(end) arb_put_scalar(end, printer, record->src[0], record->dst.mask)
#define OPERAND_SCALAR_B(end) arb_put_scalar(end, printer, record->src[1], record->dst.mask)
#define OPERAND_RESULT(end) arb_put_result(end, printer, &record->dst)
#define OPERAND_NOTHING(end) (end)

/* Recipes are code and not data, so that printing one takes a single unpredictable jump. */
#define RECIPE(name, ...)                                                                      \
    static char *name(char *at, struct arb_printer *printer, const struct ir_record *record) { \
        return __VA_ARGS__;                                                                    \
    }
#define PIECE(text, operand) at = OPERAND_##operand(PUT(at, text))
/* Also says how many of t0 and t1 the recipe uses. */
#define LAST(text, temporaries) \
    printer->recipe_temporaries |= (1U << (temporaries)) - 1, PUT(at, text)

/* Constants that a driver cannot fold, as the binding is (shininess, 0, 0, 1). Mesa 26 assumes that
 * no value is NaN or infinite: it miscompiles a constant infinity, drops MAX with 0 where it knows
 * the sign, and turns 1 - (a < b) into a >= b. */
#define OPAQUE_ZERO "opaque.y"
#define OPAQUE_ONE "opaque.w"
/* Mesa 22 adds a parameter for each inline state binding, and crashes after a few thousand. */
#define OPAQUE_PARAMETER "PARAM opaque = state.material.shininess;\n"

#define UNARY(name) PIECE(name, RESULT), PIECE(", ", A), LAST(";\n", 0)
#define TERNARY(name, a, b, c) \
    PIECE(name, RESULT), PIECE(", ", a), PIECE(", ", b), PIECE(", ", c), LAST(";\n", 0)

enum arb_flow {
    ARB_FLATTENED, /* There is no flow control. */
    ARB_BRANCHES,  /* BRA and labels. */
    ARB_BLOCKS     /* IF and REP. */
};

/* The language of one stage of one profile. */
struct arb_dialect {
    struct text opening;
    struct short_word saturation; /* Empty if there is no such suffix. */
    struct short_word sets_codes; /* The suffix that updates the condition codes. */
    enum arb_flow flow;
    bool has_absolute; /* As a modifier. */
    bool has_cmp, has_sine, has_textures, has_arrays;
    arb_recipe *const *recipes; /* By enum ir_op, for what Direct3D 9 needs. */
    /* From IR_MUL_Z to IR_DP4_Z, where zero cannot meet an infinity. */
    arb_recipe *const *plain_products;
};

extern HIDDEN const struct arb_dialect arb_dialects[ARB_PROFILE_COUNT][2]; /* Then by stage. */

/* What the recipes for IR_SIN and IR_COS read, where there is no instruction. */
#define ARB_SINE_PARAMETERS                                \
    "PARAM wave = {0.15915494, -0.25, -0.5, 6.2831852};\n" \
    "PARAM sine = {39.536706, -76.549782, 81.601004, -41.341655};\n"

#endif
