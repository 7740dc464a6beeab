#include "d3d9/lower_plain.h"
#include "ir/entry.h"

#define WORD_OF(file) offsetof(struct ir_set_layout, file)
#define HOME(type, file, first) [D3D9_##type] = {IR_##file, 0, first, WORD_OF(file)}
#define UNUSUAL_HOME(type, file, first) [D3D9_##type] = {IR_##file, UNUSUAL, first, WORD_OF(file)}

/* Its constants are clamped as they are read. */
#define PS_1_HOMES \
    HOME(TEMP, TEMP, 0), HOME(INPUT, INPUT, 0), UNUSUAL_HOME(CONST, FLOAT_CONSTANT, 0)
#define COMMON_HOMES                                                                              \
    HOME(TEMP, TEMP, 0), HOME(INPUT, INPUT, 0), HOME(CONST, FLOAT_CONSTANT, 0),                   \
        HOME(CONST2, FLOAT_CONSTANT, D3D9_CONST_BANK),                                            \
        HOME(CONST3, FLOAT_CONSTANT, 2 * D3D9_CONST_BANK),                                        \
        HOME(CONST4, FLOAT_CONSTANT, 3 * D3D9_CONST_BANK), HOME(CONSTINT, INT_CONSTANT, 0),       \
        HOME(CONSTBOOL, BOOL_CONSTANT, 0), HOME(LOOP, COUNTER, 0), HOME(PREDICATE, PREDICATE, 0), \
        HOME(LABEL, SUBROUTINE, 0)
#define VERTEX_HOMES                                 \
    COMMON_HOMES, UNUSUAL_HOME(ADDRESS, ADDRESS, 0), \
        HOME(SAMPLER, SAMPLER, SLUICE_FIRST_VERTEX_UNIT)

static const struct d3d9_home *homes_of(uint32_t set) {
    static const struct d3d9_home vs_3[D3D9_REGISTER_TYPES] = {VERTEX_HOMES,
                                                               HOME(OUTPUT, OUTPUT, 0)};
    static const struct d3d9_home vs[D3D9_REGISTER_TYPES] = {
        VERTEX_HOMES, HOME(RASTOUT, OUTPUT, 0), HOME(ATTROUT, OUTPUT, HOME_COLOR_OUT),
        HOME(OUTPUT, OUTPUT, HOME_TEXCOORD_OUT)};
    static const struct d3d9_home ps_1_1[D3D9_REGISTER_TYPES] = {
        PS_1_HOMES, HOME(TEXTURE, TEMP, HOME_STAGE_TEMPS)};
    static const struct d3d9_home ps_1_4[D3D9_REGISTER_TYPES] = {
        PS_1_HOMES, HOME(TEXTURE, INPUT, HOME_TEXCOORD_IN)};
    static const struct d3d9_home ps[D3D9_REGISTER_TYPES] = {
        COMMON_HOMES,
        HOME(TEXTURE, INPUT, HOME_TEXCOORD_IN),
        HOME(MISC, INPUT, IR_INPUT_VPOS),
        HOME(COLOROUT, OUTPUT, 0),
        HOME(DEPTHOUT, OUTPUT, IR_OUTPUT_DEPTH),
        HOME(SAMPLER, SAMPLER, 0)};
    if (set & VS_ANY)
        return set & VS_3_0 ? vs_3 : vs;
    if (set & PS_1_X)
        return set & PS_1_4 ? ps_1_4 : ps_1_1;
    return ps;
}

void d3d9_lowering_start(struct d3d9_lowering *lowering, struct ir_program *program,
                         const struct d3d9_model *model) {
    uint32_t set = model->set;
    *lowering = (struct d3d9_lowering){
        .program = program,
        .model = model,
        .homes = homes_of(set),
        .strict = !ir_option(program, SLUICE_OPTION_FAST_FLOATS),
    };
    program->stage = set & VS_ANY ? SLUICE_STAGE_VERTEX : SLUICE_STAGE_PIXEL;
    program->fixed_colors = !(set & MODEL_3);
    program->saturates_color_inputs = set & PS_1_X;
}

#define SAME(op)   \
    {              \
        true, {    \
            op, op \
        }          \
    }
#define PRODUCT(op)    \
    {                  \
        true, {        \
            op, op##_Z \
        }              \
    }

const struct d3d9_direct_op d3d9_direct_ops[D3D9_OP_COUNT] = {
    [D3D9_OP_MOV] = SAME(IR_MOV),    [D3D9_OP_MOVA] = SAME(IR_MOV),
    [D3D9_OP_ADD] = SAME(IR_ADD),    [D3D9_OP_FRC] = SAME(IR_FRACT),
    [D3D9_OP_SLT] = SAME(IR_SLT),    [D3D9_OP_SGE] = SAME(IR_SGE),
    [D3D9_OP_CMP] = SAME(IR_CMP),    [D3D9_OP_MUL] = PRODUCT(IR_MUL),
    [D3D9_OP_MAD] = PRODUCT(IR_MAD), [D3D9_OP_DP3] = PRODUCT(IR_DP3),
    [D3D9_OP_DP4] = PRODUCT(IR_DP4),
};

static ALWAYS_INLINE void lower_direct(struct d3d9_lowering *lowering,
                                       const struct d3d9_instruction *instruction,
                                       struct ir_dst dst) {
    struct ir_program *program = lowering->program;
    struct ir_record record;
    record.op = d3d9_direct_ops[instruction->op].ops[lowering->strict];
    record.dst = dst;
    ir_mark_register(program, dst.file, dst.index);
    for (uint32_t i = 0, count = d3d9_opcodes[instruction->op].source_count; i < count; i++) {
        record.src[i] = lower_source(lowering, instruction, i);
        ir_mark_register(program, record.src[i].file, record.src[i].index);
    }
    ir_emit_marked(program, &record);
}

static void compute(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction,
                    struct ir_dst dst) {
    const struct d3d9_opcode *opcode = &d3d9_opcodes[instruction->op];
    if (d3d9_direct_ops[instruction->op].exists)
        lower_direct(lowering, instruction, dst);
    else if (opcode->destination == ROLE_STAGE || opcode->sources[1] == ROLE_SAMPLER)
        lower_texture(lowering, instruction, dst);
    else
        lower_arithmetic(lowering, instruction, dst);
}

static ALWAYS_INLINE bool is_unusual_result(const struct d3d9_lowering *lowering,
                                            const struct d3d9_instruction *instruction) {
    uint32_t token = instruction->dst;
    return lowering->homes[d3d9_type(token)].unusual | d3d9_shift(token) | (token & D3D9_RELATIVE) |
           is_scalar_output(token) | (instruction->token & D3D9_PREDICATED);
}

static ALWAYS_INLINE struct ir_dst plain_result(const struct d3d9_lowering *lowering,
                                                const struct d3d9_instruction *instruction) {
    struct ir_src reg = lower_register(lowering, instruction->dst);
    struct ir_dst dst = ir_dst((enum ir_file)reg.file, reg.index, d3d9_mask(instruction->dst));
    dst.saturate = instruction->dst & D3D9_SATURATE;
    return dst;
}

static void lower_value(struct d3d9_lowering *lowering,
                        const struct d3d9_instruction *instruction) {
    if (!is_unusual_result(lowering, instruction)) {
        compute(lowering, instruction, plain_result(lowering, instruction));
        return;
    }
    struct ir_dst staged = lower_staged_result(lowering, instruction);
    compute(lowering, instruction, staged);
    lower_commit(lowering, instruction, staged);
}

/* Shipped shaders have masks wider than these results; the other lanes keep their values. */
static const uint8_t lanes_without_value[D3D9_OP_COUNT] = {
    [D3D9_OP_M4X3] = IR_W,      [D3D9_OP_M3X3] = IR_W,          [D3D9_OP_M3X2] = IR_Z | IR_W,
    [D3D9_OP_CRS] = IR_W,       [D3D9_OP_SINCOS] = IR_Z | IR_W, [D3D9_OP_SINCOS_2] = IR_Z | IR_W,
    [D3D9_OP_BEM] = IR_Z | IR_W};

static NOINLINE void lower_narrowed(struct d3d9_lowering *lowering,
                                    const struct d3d9_instruction *instruction) {
    struct d3d9_instruction narrowed = *instruction;
    narrowed.dst &= ~((uint32_t)lanes_without_value[instruction->op] << 16);
    if (d3d9_mask(narrowed.dst))
        lower_value(lowering, &narrowed);
}

void d3d9_lower_plain_arithmetic(struct d3d9_lowering *lowering,
                                 const struct d3d9_instruction *instruction) {
    ir_free_scratch(lowering->program);
    if (UNLIKELY(lanes_without_value[instruction->op]))
        lower_narrowed(lowering, instruction);
    else
        lower_arithmetic(lowering, instruction, plain_result(lowering, instruction));
}

static NOINLINE void lower_one(struct d3d9_lowering *lowering,
                               const struct d3d9_instruction *instruction) {
    const struct d3d9_opcode *opcode = &d3d9_opcodes[instruction->op];
    if (opcode->extra_tokens > 0) {
        lower_declaration(lowering, instruction);
    } else if (opcode->destination == ROLE_NONE) {
        lower_flow(lowering, instruction);
    } else if (opcode->destination == ROLE_READ_BACK) {
        lower_read_back(lowering, instruction);
    } else if (UNLIKELY(d3d9_mask(instruction->dst) & lanes_without_value[instruction->op])) {
        lower_narrowed(lowering, instruction);
    } else {
        lower_value(lowering, instruction);
    }
}

/* Both halves of a pair read before either writes, so the first result waits in scratch. */
static NOINLINE void lower_ps_1(struct d3d9_lowering *lowering,
                                const struct d3d9_instruction *next) {
    bool paired = next && (next->token & D3D9_COISSUED);
    struct ir_dst first = {};
    if (paired) {
        first = lower_staged_result(lowering, &lowering->waiting);
        compute(lowering, &lowering->waiting, first);
    }
    if (lowering->has_waiting)
        lower_one(lowering, paired ? next : &lowering->waiting);
    if (paired)
        lower_commit(lowering, &lowering->waiting, first);
    lowering->has_waiting = next && !paired;
    if (lowering->has_waiting)
        lowering->waiting = *next;
}

void d3d9_lower(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction) {
    struct ir_program *program = lowering->program;
    ir_free_scratch(program);
    if (UNLIKELY(lowering->model->set & PS_1_X)) {
        lower_ps_1(lowering, instruction);
    } else if (UNLIKELY(program->is_uncalled)) {
        /* A subroutine that nothing calls is left out, but definitions hold everywhere. */
        if (d3d9_opcodes[instruction->op].extra_tokens > 0)
            lower_declaration(lowering, instruction);
    } else if (d3d9_direct_ops[instruction->op].exists &&
               !is_unusual_result(lowering, instruction)) {
        lower_direct(lowering, instruction, plain_result(lowering, instruction));
    } else {
        lower_one(lowering, instruction);
    }
}

void d3d9_lowering_finish(struct d3d9_lowering *lowering) {
    struct ir_program *program = lowering->program;
    if (lowering->model->set & PS_1_X) {
        ir_free_scratch(program);
        lower_ps_1(lowering, nullptr);
        ir_op1(program, IR_MOV, ir_saturated(ir_dst(IR_OUTPUT, 0, IR_XYZW)), ir_src(IR_TEMP, 0));
    }
    lower_fixed_ports(lowering);
    ir_finish_body(program);
}
