/* Arithmetic records, and the functions that give the results defined at zero. */
#include "emit/spirv/comparisons.h"
#include "emit/spirv/parts.h"
#include "emit/spirv/recipes.h"

/* A record's sources, once read. */
struct sources {
    uint32_t a, b, c;
};

static ALWAYS_INLINE uint32_t pen_apply(struct spirv_pen *pen, const struct recipe *recipe,
                                        uint32_t type, struct sources in, uint32_t count) {
    uint32_t *sources = pen->at + 3 + recipe->lead_count;
    pen->at[3] = recipe->lead[0];
    pen->at[4] = recipe->lead[1];
    sources[0] = in.a;
    sources[1] = in.b;
    sources[2] = in.c;
    return pen_finish(pen, recipe->op, 3 + recipe->lead_count + count, type);
}

static uint32_t apply(struct spirv_module *module, const struct recipe *recipe, uint32_t type,
                      struct sources in, uint32_t count) {
    struct spirv_pen pen = pen_take(module);
    uint32_t value = pen_apply(&pen, recipe, type, in, count);
    pen_put_down(&pen);
    return value;
}

/* An operation that a driver may fuse or rearrange, unless it is precise. */
static uint32_t rounded(struct spirv_module *module, uint32_t op, uint32_t type, uint32_t a,
                        uint32_t b) {
    uint32_t id = ir_is_precise(module->program) ? spirv_marked_id(module, &module->precise) : 0;
    return COMPUTE_AS(module, id, op, type, a, b);
}

/* The infinity that `op` gives where `a` is zero. A reciprocal keeps the sign of the zero. */
static uint32_t get_pole_value(struct spirv_module *module, enum ir_op op, uint32_t a) {
    if (op != IR_RCP_Z)
        return spirv_repeated(module, IR_FLOAT,
                              op == IR_LOG2_Z ? SPIRV_INFINITY | SPIRV_SIGN : SPIRV_INFINITY);
    uint32_t bits = COMPUTE(module, OP_BITCAST, ID_UVEC4, a);
    bits = COMPUTE(module, OP_BITWISE_AND, ID_UVEC4, bits,
                   spirv_repeated(module, IR_UINT, SPIRV_SIGN));
    bits = COMPUTE(module, OP_BITWISE_OR, ID_UVEC4, bits,
                   spirv_repeated(module, IR_UINT, SPIRV_INFINITY));
    return COMPUTE(module, OP_BITCAST, ID_VEC4, bits);
}

static uint32_t with_pole(struct spirv_module *module, enum ir_op op, uint32_t a) {
    uint32_t value = op == IR_RCP_Z ? COMPUTE(module, OP_F_DIV, ID_VEC4, ID_ONES, a)
                                    : STD(module, spirv_recipes[op].lead[1], ID_VEC4, a);
    uint32_t at_zero = COMPUTE(module, OP_F_EQUAL, ID_BVEC4, a, ID_ZEROS);
    return COMPUTE(module, OP_SELECT, ID_VEC4, at_zero, get_pole_value(module, op, a), value);
}

/* Copies the first lane of `mask` to those outside it. */
static uint32_t fill_unused(struct spirv_module *module, uint32_t value, uint32_t type,
                            uint32_t mask) {
    uint32_t used = spirv_swizzle_masks[mask], first = lowest_bit(mask) * IR_SWIZZLE(1, 1, 1, 1);
    return spirv_narrow(module, value, type, (IR_IDENTITY & used) | (first & ~used), 4);
}

static NOINLINE uint32_t compute_rare(struct spirv_module *module, const struct ir_record *record,
                                      uint32_t a, uint32_t b, uint32_t c) {
    const struct recipe *recipe = &spirv_recipes[record->op];
    struct ir_shape shape = ir_shapes[record->op];
    uint32_t to = spirv_plain(shape.to), type = spirv_type(to, 4);
    uint32_t zeros = ID_ZEROS + spirv_is_bits(to);
    struct spirv_comparand first = {a, &record->src[0]};
    switch (recipe->form) {
    case PARTIAL:
        if (shape.from == IR_FLOAT)
            a = fill_unused(module, a, IR_FLOAT, record->dst.mask);
        else
            b = fill_unused(module, b, IR_UINT, record->dst.mask);
        break;
    case FINE:
        spirv_need(module, CAPABILITY_DERIVATIVE_CONTROL);
        break;
    case SHIFT:
        if (record->src[1].file != IR_LITERAL || record->src[1].index > 31)
            b = COMPUTE(module, OP_BITWISE_AND, type, b, spirv_repeated(module, IR_UINT, 31));
        break;
    case FLAG:
    case MASK: {
        uint32_t yes = recipe->form == FLAG ? ID_ONES : spirv_repeated(module, to, UINT32_MAX);
        uint32_t test = spirv_compare(module, recipe->op, ID_BVEC4, first,
                                      (struct spirv_comparand){b, &record->src[1]});
        return COMPUTE(module, OP_SELECT, type, test, yes, zeros);
    }
    case CHOICE: {
        uint32_t test = spirv_compare(module, recipe->op, ID_BVEC4, first,
                                      (struct spirv_comparand){zeros, nullptr});
        return COMPUTE(module, OP_SELECT, type, test, b, c);
    }
    case HIGH_WORD: {
        uint32_t both = COMPUTE(module, recipe->op, spirv_pair(module, type, type), a, b);
        return COMPUTE(module, OP_COMPOSITE_EXTRACT, type, both, 1);
    }
    case POLE:
        return with_pole(module, record->op, a);
    default: { /* It is precise. */
        uint32_t value = rounded(module, recipe->op, type, a, b);
        return record->op == IR_MAD ? rounded(module, OP_F_ADD, type, value, c) : value;
    }
    }
    return apply(module, recipe, type, (struct sources){a, b, c}, shape.sources);
}

static uint32_t read_double(struct spirv_module *module, struct ir_src src, uint32_t type) {
    uint32_t modifiers = src.modifiers;
    src.modifiers = 0;
    uint32_t value = STD(module, STD_PACK_DOUBLE, type, spirv_lanes(module, &src, IR_UINT, 2));
    struct spirv_pen pen = pen_take(module);
    value = pen_modify(&pen, value, modifiers, true, type);
    pen_put_down(&pen);
    return value;
}

static NOINLINE void emit_doubles(struct spirv_module *module, const struct ir_record *record) {
    const struct recipe *recipe = &spirv_recipes[record->op];
    struct ir_shape shape = ir_shapes[record->op];
    uint32_t wide = spirv_type_of(module, OP_TYPE_FLOAT, 64), read[3] = {};
    spirv_need(module, CAPABILITY_FLOAT64);
    for (uint32_t i = 0; i < shape.sources; i++)
        read[i] = shape.from == IR_DOUBLE
                      ? read_double(module, record->src[i], wide)
                      : spirv_lanes(module, &record->src[i], spirv_plain(shape.from), 1);

    struct sources in = {read[0], read[1], read[2]};
    uint32_t to = spirv_plain(shape.to), value = in.a;
    if (recipe->form == MASK)
        value = spirv_choose(module, apply(module, recipe, ID_BOOL, in, 2), to, UINT32_MAX, 0);
    else if (record->op == IR_DADD || record->op == IR_DMUL || record->op == IR_DDIV)
        value = rounded(module, recipe->op, wide, in.a, in.b);
    else if (record->op != IR_DMOV)
        value = apply(module, recipe, shape.to == IR_DOUBLE ? wide : spirv_type(to, 1), in,
                      shape.sources);
    if (shape.to == IR_DOUBLE)
        value = STD(module, STD_UNPACK_DOUBLE, spirv_type(IR_UINT, 2), value);
    spirv_write_lanes(module, &record->dst, value, to, shape.to == IR_DOUBLE ? 2 : 1);
}

static NOINLINE void emit_dot(struct spirv_module *module, const struct ir_record *record) {
    uint32_t width = ir_width(ir_shapes[record->op].lanes);
    uint32_t a = spirv_lanes(module, &record->src[0], IR_FLOAT, width);
    uint32_t b = spirv_lanes(module, &record->src[1], IR_FLOAT, width);
    spirv_write_lanes(module, &record->dst, rounded(module, OP_DOT, ID_FLOAT, a, b), IR_FLOAT, 1);
}

static NOINLINE void emit_move(struct spirv_module *module, const struct ir_record *record) {
    const struct ir_src *src = record->src;
    uint32_t type =
        record->dst.saturate | src->modifiers ? IR_FLOAT : spirv_plain(record->dst.type);
    if (UNLIKELY(record->dst.file == IR_ADDRESS))
        spirv_note_address(module, &record->dst, src);
    /* An unlinked vertex shader fills about ten varyings so. */
    if (record->dst.file == IR_VARYING && record->dst.mask == IR_XYZW && src->file == IR_LITERAL &&
        !(record->dst.saturate | src->modifiers)) {
        uint32_t value = spirv_repeated(module, type, src->index);
        CODE(module, OP_STORE, spirv_id_of(module, IR_VARYING, record->dst.index), value);
        return;
    }
    if (src->file >= IR_LITERAL || src->modifiers) {
        uint32_t value = src->modifiers ? spirv_source(module, src, type, record->dst.mask)
                                        : spirv_literal(module, src, type, 4);
        spirv_write(module, &record->dst, value, type, IR_IDENTITY);
        return;
    }
    /* The write has a swizzle of its own to use. */
    struct spirv_pen pen = pen_take(module);
    pen_write(&pen, &record->dst, pen_fetch(&pen, src, type, true), type, src->swizzle, true);
}

/* `from` and `to` are plain. */
static ALWAYS_INLINE void compute(struct spirv_module *module, const struct ir_record *record,
                                  uint32_t from, uint32_t to, bool casts) {
    const struct recipe *recipe = &spirv_recipes[record->op];
    const struct ir_shape *shape = &ir_shapes[record->op];
    uint32_t mask = shape->lanes ? shape->lanes : record->dst.mask, value;
    struct spirv_pen pen = pen_take(module);
    struct sources in = {pen_read(&pen, &record->src[0], from, mask, casts), 0, 0};
    if (shape->sources > 1)
        in.b = pen_read(&pen, &record->src[1], from, mask, casts);
    if (shape->sources > 2)
        in.c = pen_read(&pen, &record->src[2], from, mask, casts);

    if (recipe->form > SUMMED ||
        UNLIKELY(casts && record->op <= IR_DIV && ir_is_precise(module->program))) {
        value = compute_rare(pen_put_down(&pen), record, in.a, in.b, in.c);
        pen = pen_take(module);
    } else {
        bool summed = recipe->form == SUMMED;
        module->leads |= (uint64_t)1 << recipe->lead[0];
        value = pen_apply(&pen, recipe, spirv_type(to, 4), in, (uint32_t)shape->sources - summed);
        if (summed)
            value = pen_binary(&pen, to == IR_FLOAT ? OP_F_ADD : OP_I_ADD, spirv_type(to, 4), value,
                               in.c);
    }
    pen_write(&pen, &record->dst, value, to, IR_IDENTITY, casts);
}

static NOINLINE void compute_floats(struct spirv_module *module, const struct ir_record *record) {
    compute(module, record, IR_FLOAT, IR_FLOAT, true);
}

static NOINLINE void compute_bits(struct spirv_module *module, const struct ir_record *record) {
    compute(module, record, IR_UINT, IR_UINT, true);
}

static NOINLINE void compute_any(struct spirv_module *module, const struct ir_record *record) {
    struct ir_shape shape = ir_shapes[record->op];
    compute(module, record, spirv_plain(shape.from), spirv_plain(shape.to), true);
}

void spirv_emit_typed(void *state, const struct ir_record *record) {
    struct spirv_module *module = state;
    if (record->op >= IR_ARITHMETIC_COUNT || UNLIKELY(module->flow.unreachable))
        spirv_emit_statement(module, record);
    else if (record->op == IR_MOV)
        emit_move(module, record);
    else if (spirv_recipes[record->op].form == DOT)
        emit_dot(module, record);
    else if (record->op < IR_TO_INT)
        compute_floats(module, record);
    else if (record->op >= IR_IADD && record->op <= IR_SELECT)
        compute_bits(module, record);
    else if (record->op < IR_DEQ)
        compute_any(module, record);
    else
        emit_doubles(module, record);
}

static NOINLINE void compute_without_casts(struct spirv_module *module,
                                           const struct ir_record *record) {
    compute(module, record, IR_FLOAT, IR_FLOAT, false);
}

void spirv_emit(void *state, const struct ir_record *record) {
    struct spirv_module *module = state;
    if (record->op > IR_MOV && record->op < IR_TO_INT && spirv_recipes[record->op].form != DOT &&
        !module->flow.unreachable)
        compute_without_casts(module, record);
    else
        spirv_emit_typed(module, record);
}

/* Selecting after the product also keeps a driver from fusing it with a sum. */
static uint32_t multiply(struct spirv_module *module, uint32_t a, uint32_t b) {
    uint32_t product = COMPUTE(module, OP_F_MUL, ID_VEC4, a, b);
    uint32_t first = COMPUTE(module, OP_F_EQUAL, ID_BVEC4, a, ID_ZEROS);
    uint32_t second = COMPUTE(module, OP_F_EQUAL, ID_BVEC4, b, ID_ZEROS);
    uint32_t either = COMPUTE(module, OP_LOGICAL_OR, ID_BVEC4, first, second);
    return COMPUTE(module, OP_SELECT, ID_VEC4, either, ID_ZEROS, product);
}

static uint32_t add_in_order(struct spirv_module *module, uint32_t terms, uint32_t count) {
    uint32_t sum = COMPUTE(module, OP_COMPOSITE_EXTRACT, ID_FLOAT, terms, 0);
    for (uint32_t lane = 1; lane < count; lane++) {
        uint32_t term = COMPUTE(module, OP_COMPOSITE_EXTRACT, ID_FLOAT, terms, lane);
        sum = COMPUTE(module, OP_F_ADD, ID_FLOAT, sum, term);
        DECORATE(module, sum, DECORATION_NO_CONTRACTION);
    }
    return spirv_widen(module, sum, IR_FLOAT, 1);
}

void spirv_write_helpers(struct spirv_module *module) {
    for (uint64_t wanted = module->leads >> ID_HELPERS; wanted; wanted &= wanted - 1) {
        uint32_t helper = lowest_bit(wanted);
        uint32_t a = spirv_begin_function(module, ID_HELPERS + helper, ID_VEC4, ID_VEC4, ID_VEC4);
        uint32_t value = multiply(module, a, a + 1);
        if (helper != HELPER_MUL)
            value = add_in_order(module, value, 2 + helper - HELPER_DOT2);
        spirv_end_function(module, value);
    }
}
