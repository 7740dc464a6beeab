/* Picks the recipe for a record, and works around the modifiers that a dialect lacks. */
#include "emit/arb/printer.h"

static bool is_ordinary(uint32_t bits) {
    return is_within(bits & 0x7FFFFFFF, 0x800000, 0x7F000000);
}

/* The lanes of a definition that are normal numbers. */
static uint32_t ordinary_lanes(const uint32_t bits[4]) {
    uint32_t lanes = 0;
    for (uint32_t lane = 0; lane < 4; lane++)
        lanes |= (uint32_t)is_ordinary(bits[lane]) << lane;
    return lanes;
}

static bool trust(struct arb_printer *printer, const struct ir_src *src, uint32_t mask) {
    const struct ir_page *page = ir_find_page(printer->program, SLUICE_SET_FLOAT, 0);
    if (!page || src->index >= ARB_TRUSTED_CONSTANTS || !(page->defined >> src->index & 1))
        return false;
    uint32_t lanes = 0;
    for (uint32_t lane = 0; lane < 4; lane++)
        lanes |= (mask >> lane & 1) << ir_swizzle_lane(src->swizzle, lane);
    if (lanes & ~ordinary_lanes(page->values[src->index]))
        return false;
    printer->trusted[src->index] |= (uint8_t)lanes;
    printer->trusted_registers |= (uint64_t)1 << src->index;
    return true;
}

void arb_check_trusted(const struct arb_printer *printer) {
    const struct ir_page *page = ir_find_page(printer->program, SLUICE_SET_FLOAT, 0);
    for (uint64_t bits = printer->trusted_registers; page && bits; bits &= bits - 1) {
        uint32_t index = lowest_bit(bits);
        if (printer->trusted[index] & ~ordinary_lanes(page->values[index]))
            ir_refuse(printer->program,
                      "a second def, after a product, that makes its factor zero or infinite",
                      "any GLSL");
    }
}

/* Zero meets no infinity in a square, or where a factor is known to be neither. */
static bool is_plain_product(struct arb_printer *printer, const struct ir_record *record) {
    const struct ir_src *a = &record->src[0], *b = &record->src[1];
    uint32_t mask = ir_shapes[record->op].lanes ? ir_shapes[record->op].lanes : record->dst.mask;
    return (a->file == b->file && a->index == b->index && a->swizzle == b->swizzle) ||
           (b->file == IR_FLOAT_CONSTANT && trust(printer, b, mask)) ||
           (a->file == IR_FLOAT_CONSTANT && trust(printer, a, mask));
}

RECIPE(quick_choice, TERNARY("CMP", A, C, B))

static ALWAYS_INLINE arb_recipe *recipe_for(struct arb_printer *printer,
                                            const struct ir_record *record) {
    const struct arb_dialect *dialect = printer->dialect;
    uint32_t op = record->op;
    if (is_within(op, IR_MUL_Z, IR_DP4_Z - IR_MUL_Z + 1) && is_plain_product(printer, record))
        return dialect->plain_products[op - IR_MUL_Z];
    if (UNLIKELY(printer->has_fast_floats) && op == IR_CMP && dialect->has_cmp)
        return quick_choice;
    static_assert(IR_IMAD < 64, "a bit for each");
    printer->operations |= (uint64_t)1 << op;
    return dialect->recipes[op];
}

RECIPE(absolute_value, UNARY("ABS"))

struct ir_src arb_legal_source(struct arb_printer *printer, struct ir_src src, uint32_t number) {
    if (!(src.modifiers & IR_ABSOLUTE) || printer->dialect->has_absolute)
        return src;
    struct ir_record step = {.dst = arb_work(printer, ARB_FIRST_ABSOLUTE + number, IR_XYZW),
                             .src = {src}};
    step.src[0].modifiers = 0;
    arb_print(printer, absolute_value, &step);
    return src.modifiers & IR_NEGATE ? ir_negate(ir_read(step.dst)) : ir_read(step.dst);
}

static NOINLINE void compute_without_modifiers(struct arb_printer *printer,
                                               const struct ir_record *record) {
    arb_recipe *recipe = recipe_for(printer, record);
    struct ir_record legal = {.op = record->op, .dst = record->dst};
    bool clamps = record->dst.saturate && printer->dialect->saturation.length == 0;
    bool is_root = record->op == IR_RSQ || record->op == IR_RSQ_Z; /* ARB's ignores the sign. */
    for (uint32_t i = 0; i < ir_shapes[record->op].sources; i++) {
        legal.src[i] = record->src[i];
        if (!printer->dialect->has_absolute && legal.src[i].modifiers == IR_ABSOLUTE &&
            (is_root || record->op == IR_MOV)) {
            legal.src[i].modifiers = 0;
            recipe = is_root ? recipe : absolute_value;
        }
        legal.src[i] = arb_legal_source(printer, legal.src[i], i);
    }
    if (!clamps) {
        arb_print(printer, recipe, &legal);
        return;
    }
    struct ir_record clamp = {.dst = record->dst,
                              .src = {legal.src[0], ir_float(0.0F), ir_float(1.0F)}};
    if (recipe != printer->dialect->recipes[IR_MOV]) {
        legal.dst = arb_work(printer, ARB_STAGED, record->dst.mask);
        arb_print(printer, recipe, &legal);
        clamp.src[0] = ir_read(legal.dst);
    }
    clamp.dst.saturate = false;
    arb_print(printer, printer->dialect->recipes[IR_CLAMP], &clamp);
}

void arb_compute(struct arb_printer *printer, const struct ir_record *record) {
    const struct arb_dialect *dialect = printer->dialect;
    bool is_legal = !(record->dst.saturate & (dialect->saturation.length == 0));
    if (!dialect->has_absolute) {
        /* Sources that the operation lacks may be unset, so the last one stands in for them. */
        uint32_t last = ir_shapes[record->op].sources - 1U;
        is_legal &= !((record->src[0].modifiers | record->src[last / 2].modifiers |
                       record->src[last].modifiers) &
                      IR_ABSOLUTE);
    }
    if (UNLIKELY(!is_legal))
        compute_without_modifiers(printer, record);
    else
        arb_print(printer, recipe_for(printer, record), record);
}

struct ir_record arb_comparison(const struct ir_record *test, struct ir_dst dst) {
    static const enum ir_op ops[] = {[IR_GREATER] = IR_SLT,       [IR_EQUAL] = IR_SEQ,
                                     [IR_GREATER_EQUAL] = IR_SGE, [IR_LESS] = IR_SLT,
                                     [IR_NOT_EQUAL] = IR_SNE,     [IR_LESS_EQUAL] = IR_SGE};
    bool mirrored = test->detail == IR_GREATER || test->detail == IR_LESS_EQUAL;
    return (struct ir_record){
        .op = ops[test->detail],
        .dst = dst,
        .src = {ir_lane(test->src[mirrored], 0), ir_lane(test->src[!mirrored], 0)}};
}
