/* Flow control, calls, and the other instructions that have no result. */
#include "dxbc/lower_parts.h"
#include "ir/harden.h"
#include "ir/uniformity.h"

/* A record that happens when the instruction's test passes, or always if it has none. */
static struct ir_record tested(struct dxbc_shader *shader,
                               const struct dxbc_instruction *instruction, enum ir_op op) {
    struct ir_record record = {.op = op, .detail = IR_ALWAYS};
    if (dxbc_opcodes[instruction->op].kind == DXBC_TEST) {
        record.detail = instruction->token & DXBC_IF_NONZERO ? IR_NOT_EQUAL : IR_EQUAL;
        record.src[0] = lower_value_source(shader, instruction, 0);
        record.src[1] = ir_uint(0);
    }
    return record;
}

static void emit_tested(struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                        enum ir_op op) {
    ir_emit_flow(shader->program, tested(shader, instruction, op));
}

static void call(struct dxbc_shader *shader, struct ir_record record, uint32_t type, uint32_t id) {
    const struct dxbc_function *callee = dxbc_flow_call(shader, type, id);
    if (!callee)
        return;
    record.src[2] = ir_src(IR_SUBROUTINE, callee->number);
    ir_emit_flow(shader->program, record);
}

/* The host says which function table each slot's class has. */
static void call_method(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    const struct dxbc_operand *operand = instruction->operands;
    const struct dxbc_list *interface = dxbc_find(shader, DXBC_INTERFACE, operand->index[0]);
    struct ir_src element = lower_index(shader, operand, 1);
    struct ir_dst class = ir_scratch_bits(shader->program, IR_X);
    ir_op1(shader->program, IR_MOV, class, ir_uint(UINT32_MAX));
    for (struct choice slot = choose(shader, element, 0, interface->slots); choose_next(&slot);)
        ir_op1(
            shader->program, IR_MOV, class,
            ir_src(IR_INT_CONSTANT, SLUICE_INT_REGISTER_CLASSES + operand->index[0] + slot.value));

    ir_emit_flow(shader->program, (struct ir_record){.op = IR_SWITCH, .src = {ir_read(class)}});
    for (uint32_t i = 0; i < interface->count && !diag_failed(shader->diag); i++) {
        const struct dxbc_list *table = dxbc_find(shader, DXBC_FUNCTION_TABLE, interface->items[i]);
        if (instruction->call_site >= table->count) {
            dxbc_refuse(shader, instruction, SLUICE_E_REGISTER,
                        "a function table has no such call site");
            return;
        }
        ir_emit(shader->program,
                &(struct ir_record){.op = IR_CASE, .src = {ir_uint(interface->items[i])}});
        call(shader, (struct ir_record){.op = IR_CALL}, DXBC_FUNCTION_BODY,
             table->items[instruction->call_site]);
        ir_mark(shader->program, IR_BREAK, IR_ALWAYS);
    }
    ir_mark(shader->program, IR_CASE, 0);
    ir_mark(shader->program, IR_BREAK, IR_ALWAYS);
    ir_emit_flow(shader->program, (struct ir_record){.op = IR_END});
}

/* The pixel runs on, for its neighbours' derivatives. In a loop it cannot: that may be the exit. */
void lower_discard(struct ir_program *program, struct ir_record test) {
    program->discards = true;
    test.op = program->loop_depth > 0 ? IR_DISCARD : IR_IF;
    if (test.op == IR_DISCARD || test.detail != IR_ALWAYS)
        ir_emit(program, &test);
    if (test.op == IR_DISCARD)
        return;
    program->kill_mask = IR_X;
    ir_op1(program, IR_MOV, ir_dst(IR_KILL, 0, IR_X), ir_float(-1.0F));
    if (test.detail != IR_ALWAYS)
        ir_mark(program, IR_END, 0);
}

static void synchronize(struct dxbc_shader *shader, uint32_t flags) {
    struct ir_program *program = shader->program;
    ir_require(program, IR_HAS_STORAGE_BUFFERS);
    if (program->target.api == IR_WEBGPU && !(flags & DXBC_SYNC_THREADS))
        ir_refuse(program, "a memory fence that does not wait for the group", "spirv");
    if (flags & DXBC_SYNC_UGLOBAL)
        ir_mark(program, IR_BARRIER, IR_FENCE_DEVICE);
    else if (flags & DXBC_SYNC_UGROUP)
        ir_mark(program, IR_BARRIER, IR_FENCE_GROUP);
    else if (flags & DXBC_SYNC_SHARED)
        ir_mark(program, IR_BARRIER, IR_FENCE_SHARED);
    if (flags & DXBC_SYNC_THREADS)
        ir_emit_flow(program, (struct ir_record){.op = IR_BARRIER, .detail = IR_WAIT_FOR_THREADS});
    /* GLSL orders only what is coherent, even within a group. */
    shader->stage.fences_views |= flags & (DXBC_SYNC_UGLOBAL | DXBC_SYNC_UGROUP);
}

static void emit_or_cut(struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                        bool emits, bool cuts) {
    struct ir_program *program = shader->program;
    uint32_t stream =
        dxbc_opcodes[instruction->op].operand_count ? instruction->operands[0].index[0] : 0;
    if (!SLUICE_WITH_DESKTOP)
        return;
    if (stream > 0 && program->target.api == IR_VULKAN) /* One extension has both. */
        ir_require(program, IR_HAS_CAPTURES);
    if (stream > 0)
        ir_require(program, IR_HAS_STREAMS);
    shader->emitted_streams |= 1U << stream;
    if (emits)
        ir_emit(program,
                &(struct ir_record){
                    .op = IR_CALL, .src = {[2] = ir_src(IR_SUBROUTINE, EMIT_SUBROUTINE + stream)}});
    if (cuts)
        lower_cut(shader, stream);
}

static void begin_function(struct dxbc_shader *shader) {
    struct ir_program *program = shader->program;
    program->in_subroutine = true;
    ir_mark(program, IR_END, 0);
    ir_emit_flow(program,
                 (struct ir_record){.op = IR_BEGIN_SUBROUTINE,
                                    .src = {ir_src(IR_SUBROUTINE, shader->flow.current->number)}});
}

static void lower_switch_part(struct dxbc_shader *shader,
                              const struct dxbc_instruction *instruction) {
    struct ir_program *program = shader->program;
    struct ir_record record = {.op = instruction->op == DXBC_OP_SWITCH ? IR_SWITCH : IR_CASE};
    if (instruction->op == DXBC_OP_SWITCH || instruction->op == DXBC_OP_CASE)
        record.src[0] = lower_value_source(shader, instruction, 0);
    if (instruction->op != DXBC_OP_ENDSWITCH || shader->flow.closed_empty_switch)
        ir_emit_flow(program, record);
    if (instruction->op == DXBC_OP_ENDSWITCH) {
        ir_mark(program, IR_BREAK, IR_ALWAYS);
        ir_emit_flow(program, (struct ir_record){.op = IR_END});
    }
}

void lower_control(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    struct ir_program *program = shader->program;
    enum dxbc_op op = instruction->op;
    switch (op) {
    case DXBC_OP_IF:
        emit_tested(shader, instruction, IR_IF);
        break;
    case DXBC_OP_ELSE:
        ir_mark(program, IR_ELSE, 0);
        break;
    case DXBC_OP_ENDIF:
        ir_emit_flow(program, (struct ir_record){.op = IR_END});
        break;
    case DXBC_OP_LOOP:
        ir_require(program, IR_HAS_BIT_ENCODING);
        ir_begin_open_loop(program);
        break;
    case DXBC_OP_ENDLOOP:
        ir_end_loop(program);
        break;
    case DXBC_OP_BREAK:
    case DXBC_OP_BREAKC:
        emit_tested(shader, instruction, IR_BREAK);
        break;
    case DXBC_OP_CONTINUE:
    case DXBC_OP_CONTINUEC:
        emit_tested(shader, instruction, IR_CONTINUE);
        break;
    case DXBC_OP_RET:
    case DXBC_OP_RETC:
        emit_tested(shader, instruction, IR_RETURN);
        break;
    case DXBC_OP_SWITCH:
    case DXBC_OP_CASE:
    case DXBC_OP_DEFAULT:
    case DXBC_OP_ENDSWITCH:
        lower_switch_part(shader, instruction);
        break;
    case DXBC_OP_CALL:
    case DXBC_OP_CALLC: {
        const struct dxbc_operand *label = &instruction->operands[op == DXBC_OP_CALLC];
        call(shader, tested(shader, instruction, IR_CALL), label->type, label->index[0]);
        break;
    }
    case DXBC_OP_FCALL:
        call_method(shader, instruction);
        break;
    case DXBC_OP_LABEL:
    case DXBC_OP_HS_CONTROL_POINT_PHASE:
    case DXBC_OP_HS_FORK_PHASE:
    case DXBC_OP_HS_JOIN_PHASE:
        begin_function(shader);
        break;
    case DXBC_OP_DISCARD:
        lower_discard(program, tested(shader, instruction, IR_DISCARD));
        break;
    case DXBC_OP_SYNC:
        synchronize(shader, dxbc_controls(instruction->token));
        break;
    case DXBC_OP_EMIT:
    case DXBC_OP_EMIT_STREAM:
    case DXBC_OP_EMIT_THEN_CUT:
    case DXBC_OP_EMIT_THEN_CUT_STREAM:
        emit_or_cut(shader, instruction, true, op != DXBC_OP_EMIT && op != DXBC_OP_EMIT_STREAM);
        break;
    case DXBC_OP_CUT:
    case DXBC_OP_CUT_STREAM:
        emit_or_cut(shader, instruction, false, true);
        break;
    default: /* nop and hs_decls; abort and debug_break act only on a debugging device. */
        break;
    }
}
