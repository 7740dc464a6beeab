/* Flow control and the other instructions with no result. Most are restated as the model 5
 * instruction that does the same, for its checks and its lowering. */
#include "ir/uniformity.h"
#include "tgsi/lower.h"

/* Restates an instruction, with a label, a stream or a case in `value`. `controls` is for sync. */
static bool run(struct tgsi_shader *shader, enum dxbc_op op, uint32_t value, uint32_t controls) {
    struct dxbc_instruction instruction;
    bool is_label = op == DXBC_OP_LABEL || op == DXBC_OP_CALL;
    instruction.op = op;
    instruction.token = controls << 11;
    instruction.operands[0] =
        (struct dxbc_operand){.token = DXBC_IMMEDIATE32 << 12 | DXBC_ONE_COMPONENT,
                              .type = is_label ? DXBC_LABEL : DXBC_IMMEDIATE32,
                              .index = {value},
                              .value = {value, value, value, value}};
    if (!dxbc_flow_step(&shader->machine, &instruction))
        return false;
    if (!shader->machine.flow.returned && op != DXBC_OP_IF && op != DXBC_OP_SWITCH)
        lower_control(&shader->machine, &instruction);
    return !diag_failed(shader->diag);
}

static bool run_plain(struct tgsi_shader *shader, enum dxbc_op op) {
    return run(shader, op, 0, 0);
}

static bool open_block(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    uint32_t opcode = instruction->opcode;
    if (!run_plain(shader, opcode == OP(SWITCH) ? DXBC_OP_SWITCH : DXBC_OP_IF))
        return false;
    if (shader->machine.flow.returned)
        return true;
    struct ir_src value = tgsi_value(shader, instruction->sources, tgsi_opcodes[opcode].operand);
    struct ir_record record = {.op = IR_SWITCH, .src = {value}};
    if (opcode != OP(SWITCH)) {
        struct ir_src zero = opcode == OP(UIF) ? ir_uint(0) : ir_float(0.0F);
        record = (struct ir_record){.op = IR_IF,
                                    .detail = IR_NOT_EQUAL,
                                    .src = {ir_typed_as(shader->program, value, zero.type), zero}};
    }
    ir_emit_flow(shader->program, record);
    return true;
}

static bool kill(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    struct ir_record test = {.detail = IR_ALWAYS};
    if (!run_plain(shader, DXBC_OP_NOP) || shader->machine.flow.returned)
        return !diag_failed(shader->diag);
    if (instruction->opcode == OP(KILL_IF)) {
        struct steps s = {shader->program, IR_XYZW}, one = {shader->program, IR_X};
        struct ir_src value = tgsi_value(shader, instruction->sources, TGSI_FLOAT);
        struct ir_src negative = step2(s, IR_SLT, value, ir_float(0.0F));
        test = (struct ir_record){.detail = IR_GREATER,
                                  .src = {step2(one, IR_DP4, negative, negative), ir_float(0.0F)}};
    }
    lower_discard(shader->program, test);
    return true;
}

static bool emit_or_cut(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    const sluice_tgsi_source *source = instruction->sources;
    uint32_t stream =
        source->reg.file == SLUICE_TGSI_FILE_NULL ? 0 : tgsi_immediate_lane(shader, source, 0);
    if (stream >= IR_STREAMS)
        return tgsi_refuse(shader, SLUICE_E_REGISTER, "there are four streams");
    if (stream > 0 && shader->machine.stage.info.output_topology != SLUICE_TOPOLOGY_POINTS)
        return tgsi_refuse(shader, SLUICE_E_REGISTER, "streams other than 0 are for points");
    return run(shader, instruction->opcode == OP(EMIT) ? DXBC_OP_EMIT_STREAM : DXBC_OP_CUT_STREAM,
               stream, 0);
}

static uint32_t fences_of(const struct tgsi_shader *shader, uint32_t barriers) {
    bool compute = shader->processor == SLUICE_TGSI_COMPUTE;
    uint32_t fences = compute && (barriers & SLUICE_TGSI_BARRIER_SHARED) ? DXBC_SYNC_SHARED : 0;
    if (barriers & (SLUICE_TGSI_BARRIER_SHARED - 1))
        fences |= compute && (barriers & SLUICE_TGSI_BARRIER_THREAD_GROUP) ? DXBC_SYNC_UGROUP
                                                                           : DXBC_SYNC_UGLOBAL;
    return fences;
}

static bool synchronize(struct tgsi_shader *shader, uint32_t more) {
    uint32_t flags = shader->fences | more;
    shader->fences = 0;
    return flags == 0 || run(shader, DXBC_OP_SYNC, 0, flags);
}

/* GLSL allows a control shader's barrier only in `main` itself, so the program is cut there, and
 * the entry point calls the parts in turn. Their labels are beyond those of instructions. */
static bool begin_phase(struct tgsi_shader *shader) {
    struct dxbc_shader *machine = &shader->machine;
    uint32_t label = UINT32_MAX - shader->phase_count;
    if (machine->flow.depth > 0 || shader->in_subroutine || shader->has_returned)
        return tgsi_refuse(shader, SLUICE_E_FLOW,
                           "it is inside a block or a subroutine, or follows a RET");
    if (shader->phase_count == COUNT_OF(shader->phases))
        return tgsi_refuse(shader, SLUICE_E_LIMIT, "a control shader has at most 16");
    const struct dxbc_function *phase = dxbc_flow_call(machine, DXBC_LABEL, label);
    if (!phase)
        return false;
    shader->phases[shader->phase_count++] = phase->number;
    return run(shader, DXBC_OP_LABEL, label, 0);
}

static bool unbalanced(const struct tgsi_shader *shader, const char *cause) {
    return diag_fail(shader->diag, SLUICE_E_FLOW, "unbalanced flow control: %s %s",
                     shader->machine.foreign_name, cause);
}

/* The main program runs up to END, and the subroutines follow it. */
static bool end_function(struct tgsi_shader *shader, bool is_subroutine) {
    if (shader->machine.flow.depth > 0 || is_subroutine != shader->in_subroutine)
        return unbalanced(shader, "does not match the open block");
    shader->ended = true;
    shader->in_subroutine = false;
    return run_plain(shader, DXBC_OP_RET);
}

static bool begin_subroutine(struct tgsi_shader *shader) {
    if (!shader->ended || shader->in_subroutine)
        return unbalanced(shader, "must follow END or ENDSUB");
    shader->in_subroutine = true;
    return run(shader, DXBC_OP_LABEL, shader->instruction_count, 0);
}

static bool lower_statement(struct tgsi_shader *shader,
                            const sluice_tgsi_instruction *instruction) {
    static const uint8_t plain[TGSI_OPCODE_COUNT] = {
        [OP(ELSE)] = DXBC_OP_ELSE,       [OP(ENDIF)] = DXBC_OP_ENDIF,
        [OP(BGNLOOP)] = DXBC_OP_LOOP,    [OP(ENDLOOP)] = DXBC_OP_ENDLOOP,
        [OP(BRK)] = DXBC_OP_BREAK,       [OP(CONT)] = DXBC_OP_CONTINUE,
        [OP(DEFAULT)] = DXBC_OP_DEFAULT, [OP(ENDSWITCH)] = DXBC_OP_ENDSWITCH};
    uint32_t opcode = instruction->opcode;
    switch (opcode) {
    case OP(IF):
    case OP(UIF):
    case OP(SWITCH):
        return open_block(shader, instruction);
    case OP(CASE):
        return run(shader, DXBC_OP_CASE, tgsi_immediate_lane(shader, instruction->sources, 0), 0);
    case OP(CAL):
        return instruction->has_label ? run(shader, DXBC_OP_CALL, instruction->label, 0)
                                      : tgsi_refuse(shader, SLUICE_E_FLOW, "it needs a label");
    case OP(RET):
        shader->has_returned = true;
        return run_plain(shader, DXBC_OP_RET);
    case OP(END):
    case OP(ENDSUB):
        return end_function(shader, opcode == OP(ENDSUB));
    case OP(KILL):
    case OP(KILL_IF):
        return kill(shader, instruction);
    case OP(EMIT):
    case OP(ENDPRIM):
        return emit_or_cut(shader, instruction);
    case OP(BARRIER):
        return begin_phase(shader);
    default:
        return run_plain(shader, plain[opcode] ? plain[opcode] : DXBC_OP_NOP);
    }
}

/* Fences wait for the next instruction, since WebGPU has them only as part of a barrier. */
bool tgsi_lower_flow(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    uint32_t opcode = instruction->opcode;
    if (opcode == OP(BGNSUB))
        return begin_subroutine(shader);
    if (shader->ended && !shader->in_subroutine)
        return unbalanced(shader, "follows END, and is in no subroutine");
    if (opcode == OP(MEMBAR)) {
        shader->fences |= fences_of(shader, tgsi_immediate_lane(shader, instruction->sources, 0));
        return run_plain(shader, DXBC_OP_NOP);
    }
    if (opcode == OP(BARRIER) && shader->processor == SLUICE_TGSI_COMPUTE)
        return synchronize(shader, DXBC_SYNC_THREADS | DXBC_SYNC_SHARED);
    return synchronize(shader, 0) && lower_statement(shader, instruction);
}
