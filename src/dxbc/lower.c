/* Sends each instruction to its lowering, and does those that are one record. */
#include "dxbc/lower_parts.h"

enum route { COMPUTATION, DIRECT, CONTROL, DOUBLES, RESOURCE };

#define ONE(from, to) [DXBC_OP_##from] = {true, IR_##to}
#define SAME(op) ONE(op, op)

static const struct {
    bool exists;
    uint8_t op;
} direct_ops[DXBC_OP_COUNT] = {
    SAME(MOV),
    SAME(ADD),
    SAME(MUL),
    SAME(MAD),
    SAME(DIV),
    SAME(DP2),
    SAME(DP3),
    SAME(DP4),
    SAME(SQRT),
    SAME(RSQ),
    ONE(EXP, EXP2),
    ONE(LOG, LOG2_Z),
    ONE(FRC, FRACT),
    ONE(MIN, MIN_NUM),
    ONE(MAX, MAX_NUM),
    ONE(ROUND_NE, ROUND),
    ONE(ROUND_NI, FLOOR),
    ONE(ROUND_PI, CEIL),
    ONE(ROUND_Z, TRUNC),
    ONE(EQ, FEQ),
    ONE(NE, FNE),
    ONE(LT, FLT),
    ONE(GE, FGE),
    SAME(IEQ),
    SAME(INE),
    SAME(ILT),
    SAME(IGE),
    SAME(ULT),
    SAME(UGE),
    SAME(IADD),
    SAME(IMAD),
    ONE(UMAD, IMAD),
    SAME(IMIN),
    SAME(IMAX),
    SAME(UMIN),
    SAME(UMAX),
    SAME(AND),
    SAME(OR),
    SAME(XOR),
    SAME(NOT),
    ONE(ISHL, SHL),
    SAME(ISHR),
    SAME(USHR),
    ONE(ITOF, TO_FLOAT),
    ONE(UTOF, U_TO_FLOAT),
    ONE(MOVC, SELECT),
};

/* Modifiers make two of those take more. */
static bool takes_more(const struct dxbc_instruction *instruction) {
    const struct dxbc_operand *operands = instruction->operands;
    if (instruction->op == DXBC_OP_MOVC)
        return (instruction->token & DXBC_SATURATE) ||
               (operands[2].extension | operands[3].extension);
    return instruction->op == DXBC_OP_LT &&
           ((operands[1].extension | operands[2].extension) & DXBC_ABSOLUTE);
}

static enum route route_of(const struct dxbc_opcode *opcode,
                           const struct dxbc_instruction *instruction) {
    enum dxbc_op op = instruction->op;
    if (direct_ops[op].exists && !takes_more(instruction))
        return DIRECT;
    for (const char *letter = opcode->operands; *letter; letter++) {
        if (*letter == 't' || *letter == 'W')
            return RESOURCE;
        if (*letter == 'd' || *letter == 'D')
            return DOUBLES;
    }
    return dxbc_has_destination(opcode) ? COMPUTATION : CONTROL;
}

void dxbc_lowering_start(struct dxbc_shader *shader) {
    static const enum ir_feature stage_features[SLUICE_STAGE_COUNT] = {
        [SLUICE_STAGE_GEOMETRY] = IR_HAS_GEOMETRY,
        [SLUICE_STAGE_HULL] = IR_HAS_TESSELLATION,
        [SLUICE_STAGE_DOMAIN] = IR_HAS_TESSELLATION,
    };
    static const uint8_t followers[SLUICE_STAGE_COUNT] = {
        [SLUICE_STAGE_VERTEX] =
            1 << SLUICE_STAGE_PIXEL | 1 << SLUICE_STAGE_GEOMETRY | 1 << SLUICE_STAGE_HULL,
        [SLUICE_STAGE_GEOMETRY] = 1 << SLUICE_STAGE_PIXEL,
        [SLUICE_STAGE_HULL] = 1 << SLUICE_STAGE_DOMAIN,
        [SLUICE_STAGE_DOMAIN] = 1 << SLUICE_STAGE_PIXEL | 1 << SLUICE_STAGE_GEOMETRY};
    struct ir_program *program = shader->program;
    struct ir_stage *stage = program->parts = &shader->stage;
    if (program->target.prepare)
        program->target.prepare(&program->target, shader->model / 10);
    program->register_type = ir_has(program, IR_HAS_BIT_ENCODING) ? IR_UINT : IR_FLOAT;
    if (program->register_type == IR_UINT)
        ir_require(program, IR_HAS_BIT_ENCODING);
    if (ir_reads_vertices(program->stage))
        ir_require_desktop(program, stage_features[program->stage]);
    else if (program->stage == SLUICE_STAGE_COMPUTE)
        ir_require(program, IR_HAS_COMPUTE);
    program->has_centered_pixels = true;
    /* Until dcl_globalFlags allows it. TGSI marks each precise instruction instead. */
    program->forbids_refactoring =
        !stage->semantics && !ir_option(program, SLUICE_OPTION_FAST_FLOATS);
    ir_clear_used_above_63(program, IR_TEMP, ir_files[IR_TEMP].last_index + 1U);
    ir_set_constant_count(program, SLUICE_SET_INT, SLUICE_INT_REGISTER_COUNT);

    uint32_t next = program->state->neighbours.next_stage;
    stage->is_linked =
        (program->state->flags & SLUICE_STATE_LINKED) && (followers[program->stage] >> next & 1);
    if (!stage->is_linked)
        next = program->stage == SLUICE_STAGE_HULL ? SLUICE_STAGE_DOMAIN : SLUICE_STAGE_PIXEL;
    stage->next_stage = (uint8_t)next;
    stage->feeds_rasterizer = followers[program->stage] && next == SLUICE_STAGE_PIXEL;
}

/* Where registers are floats, only what treats them as floats can run. */
static enum ir_op without_integers(struct dxbc_shader *shader, const struct dxbc_opcode *opcode,
                                   enum ir_op op) {
    if (opcode->operands[strspn(opcode->operands, "FfRrtslm")] != '\0' || op == IR_TRUNC)
        ir_require(shader->program, IR_HAS_BIT_ENCODING);
    if (op == IR_MIN_NUM || op == IR_MAX_NUM)
        return op == IR_MIN_NUM ? IR_MIN : IR_MAX;
    return op;
}

/* lower_modified_source() and ir_mark_used(), with a branch for each common file. */
static ALWAYS_INLINE void lower_marked_source(struct dxbc_shader *shader,
                                              const struct dxbc_instruction *instruction,
                                              uint32_t number, struct ir_src *src) {
    struct ir_program *program = shader->program;
    const struct dxbc_operand *operand = &instruction->operands[number];
    if (lower_is_unmodified_temp(operand)) {
        *src = lower_swizzled_temp(program, operand);
        ir_mark_register(program, IR_TEMP, src->index);
    } else if (lower_is_scalar_literal(program, operand)) {
        *src = ir_uint(operand->value[0]);
    } else {
        *src = lower_any_operand(shader, instruction, number);
        ir_mark_used(program, src->file, src->index);
    }
}

static NOINLINE void emit_with_any_result(struct dxbc_shader *shader,
                                          const struct dxbc_instruction *instruction,
                                          struct ir_record *record) {
    struct ir_program *program = shader->program;
    if (UNLIKELY(ir_is_precise(program)) && record->op >= IR_ADD && record->op <= IR_MAD &&
        lower_foldable(shader, instruction, record))
        return;
    bool plain = lower_plain_result(shader, instruction, 0, &record->dst);
    if (!plain)
        record->dst = lower_scratch(program, lower_result_mask(instruction->operands));
    ir_mark_used(program, record->dst.file, record->dst.index);
    ir_emit_marked(program, record);
    ir_discount_literal_operand(program, record);
    if (!plain)
        lower_assign(shader, instruction, 0, ir_read(record->dst));
}

static ALWAYS_INLINE void lower_direct(struct dxbc_shader *shader,
                                       const struct dxbc_instruction *instruction, enum ir_op op) {
    struct ir_program *program = shader->program;
    const struct dxbc_operand *result = instruction->operands;
    if (result->type == DXBC_NULL)
        return;
    struct ir_record record;
    record.op = op;
    record.src[1].file = IR_NONE; /* For a unary operation. */
    for (uint32_t i = 0; i < ir_shapes[op].sources; i++)
        lower_marked_source(shader, instruction, i + 1, &record.src[i]);
    if (result->type != DXBC_TEMP || (instruction->token & DXBC_SATURATE) ||
        ir_is_precise(program)) {
        emit_with_any_result(shader, instruction, &record);
        return;
    }
    record.dst = ir_write(lower_temp(program, result->index[0]), result->mask);
    ir_mark_register(program, IR_TEMP, record.dst.index);
    ir_emit_marked(program, &record);
    ir_discount_literal_operand(program, &record);
}

static bool is_precise(const struct dxbc_instruction *instruction) {
    return (instruction->token & DXBC_PRECISE) && dxbc_opcodes[instruction->op].operands[0] == 'F';
}

void dxbc_lower(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    struct ir_program *program = shader->program;
    const struct dxbc_opcode *opcode = &dxbc_opcodes[instruction->op];
    enum ir_op op = direct_ops[instruction->op].op;
    ir_free_scratch(program);
    program->precise = is_precise(instruction);
    if (UNLIKELY(opcode->kind == DXBC_FEEDBACK)) {
        lower_feedback(shader, instruction);
        return;
    }
    if (UNLIKELY(program->register_type == IR_FLOAT))
        op = without_integers(shader, opcode, op);
    switch (route_of(opcode, instruction)) {
    case DIRECT:
        lower_direct(shader, instruction, op);
        break;
    case COMPUTATION:
        lower_computation(shader, instruction);
        break;
    case CONTROL:
        lower_control(shader, instruction);
        break;
    case DOUBLES:
        lower_doubles(shader, instruction);
        break;
    case RESOURCE:
        lower_resource(shader, instruction);
        break;
    }
}
