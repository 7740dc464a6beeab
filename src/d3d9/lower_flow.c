/* Branches, loops and calls.
 *
 * Loops nest at most four deep, calls included, so aL is a stack in one register: x is the
 * innermost loop's counter, and a swizzle pushes or pops. */
#include "d3d9/lower_parts.h"
#include "ir/harden.h"

enum { MOST_TRIPS = 255, MOST_SOFTWARE_TRIPS = INT32_MAX / 64 };

static_assert((int)D3D9_GT == IR_GREATER && (int)D3D9_EQ == IR_EQUAL &&
                  (int)D3D9_GE == IR_GREATER_EQUAL && (int)D3D9_LT == IR_LESS &&
                  (int)D3D9_NE == IR_NOT_EQUAL && (int)D3D9_LE == IR_LESS_EQUAL,
              "comparisons need no translation");

/* A record that tests b# or a lane of p0. */
static struct ir_record test_of(const struct d3d9_lowering *lowering, enum ir_op op,
                                uint32_t token) {
    struct ir_src flag = lower_register(lowering, token);
    bool predicate = flag.file == IR_PREDICATE;
    return (struct ir_record){.op = op,
                              .detail =
                                  d3d9_modifier(token) == D3D9_MOD_NOT ? IR_EQUAL : IR_NOT_EQUAL,
                              .src = {ir_lane(flag, predicate ? d3d9_swizzle(token) & 3 : 0),
                                      predicate ? ir_float(0.0F) : ir_int(0)}};
}

static void shift_counters(struct ir_program *program, uint32_t swizzle) {
    struct ir_dst stack = ir_dst(IR_COUNTER, 0, IR_XYZW);
    ir_op1(program, IR_MOV, stack, ir_swizzled(ir_read(stack), swizzle));
}

static void begin_loop(struct d3d9_lowering *lowering, uint32_t token, bool has_counter) {
    struct ir_program *program = lowering->program;
    struct ir_src control = lower_register(lowering, token); /* Count, start, step. */
    if (has_counter)
        shift_counters(program, IR_SWIZZLE(0, 0, 1, 2));
    struct ir_src trip = ir_begin_loop(
        program, control, lowering->model->software ? MOST_SOFTWARE_TRIPS : MOST_TRIPS);
    if (has_counter)
        ir_op3(program, IR_IMAD, ir_dst(IR_COUNTER, 0, IR_X), trip, ir_lane(control, 2),
               ir_lane(control, 1));
}

static void call(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction) {
    struct ir_record record = {.op = IR_CALL, .detail = IR_ALWAYS};
    if (instruction->op == D3D9_OP_CALLNZ)
        record = test_of(lowering, IR_CALL, instruction->src[1]);
    record.src[2] = lower_register(lowering, instruction->src[0]);
    ir_emit(lowering->program, &record);
}

void lower_flow(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction) {
    struct ir_program *program = lowering->program;
    enum d3d9_op op = instruction->op;
    switch (op) {
    case D3D9_OP_IF:
    case D3D9_OP_BREAKP: {
        struct ir_record test =
            test_of(lowering, op == D3D9_OP_IF ? IR_IF : IR_BREAK, instruction->src[0]);
        ir_emit(program, &test);
        break;
    }
    case D3D9_OP_IFC:
    case D3D9_OP_BREAKC: {
        struct ir_src a = lower_source(lowering, instruction, 0);
        struct ir_src b = lower_source(lowering, instruction, 1);
        ir_when(program, op == D3D9_OP_IFC ? IR_IF : IR_BREAK, a,
                (enum ir_comparison)d3d9_control(instruction->token), b);
        break;
    }
    case D3D9_OP_BREAK:
        ir_mark(program, IR_BREAK, IR_ALWAYS);
        break;
    case D3D9_OP_ELSE:
        ir_mark(program, IR_ELSE, 0);
        break;
    case D3D9_OP_ENDIF:
        ir_mark(program, IR_END, 0);
        break;
    case D3D9_OP_REP:
        begin_loop(lowering, instruction->src[0], false);
        break;
    case D3D9_OP_LOOP:
        begin_loop(lowering, instruction->src[1], true);
        break;
    case D3D9_OP_ENDREP:
        ir_end_loop(program);
        break;
    case D3D9_OP_ENDLOOP:
        ir_end_loop(program);
        shift_counters(program, IR_SWIZZLE(1, 2, 3, 3));
        break;
    case D3D9_OP_CALL:
    case D3D9_OP_CALLNZ:
        call(lowering, instruction);
        break;
    case D3D9_OP_LABEL:
        ir_mark(program, IR_END, 0);
        ir_emit(program,
                &(struct ir_record){.op = IR_BEGIN_SUBROUTINE,
                                    .src = {lower_register(lowering, instruction->src[0])}});
        program->in_subroutine = true;
        break;
    default: /* nop, phase, and ret, which can only end a function. */
        break;
    }
}
