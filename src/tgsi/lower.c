/* Sends each instruction to its lowering, and does those that are one record. */
#include "tgsi/lower.h"

struct direct {
    bool exists, swapped;
    uint8_t op, if_zero_wins;
};

#define ONE(from, to) [OP(from)] = {true, false, IR_##to, IR_##to}
#define SAME(op) ONE(op, op)
#define PRODUCT(from, to) [OP(from)] = {true, false, IR_##to, IR_##to##_Z}
#define SWAPPED(from, to) [OP(from)] = {true, true, IR_##to, IR_##to}

/* clang-format off */
static const struct direct direct_ops[TGSI_OPCODE_COUNT] = {
    SAME(MOV), SAME(ADD), SAME(DIV), ONE(MIN, MIN_NUM), ONE(MAX, MAX_NUM),
    PRODUCT(MUL, MUL), PRODUCT(MAD, MAD), PRODUCT(FMA, MAD),
    PRODUCT(DP2, DP2), PRODUCT(DP3, DP3), PRODUCT(DP4, DP4),
    SAME(SQRT), SAME(RSQ), SAME(SIN), SAME(COS), ONE(EX2, EXP2), ONE(LG2, LOG2),
    ONE(FRC, FRACT), ONE(FLR, FLOOR), SAME(CEIL), SAME(TRUNC), SAME(ROUND), ONE(SSG, SIGN),
    SAME(DDX), SAME(DDY), SAME(DDX_FINE), SAME(DDY_FINE),
    SAME(SLT), SAME(SGE), SAME(SEQ), SAME(SNE), SWAPPED(SGT, SLT), SWAPPED(SLE, SGE),
    ONE(FSEQ, FEQ), ONE(FSNE, FNE), ONE(FSGE, FGE),
    ONE(USEQ, IEQ), ONE(USNE, INE), ONE(USLT, ULT), ONE(USGE, UGE), ONE(ISLT, ILT), ONE(ISGE, IGE),
    ONE(UADD, IADD), ONE(UMUL, IMUL), ONE(UMAD, IMAD), SAME(UMUL_HI), ONE(UARL, MOV),
    SAME(IMIN), SAME(IMAX), SAME(UMIN), SAME(UMAX),
    SAME(AND), SAME(OR), SAME(XOR), SAME(NOT), SAME(SHL), SAME(ISHR), SAME(USHR),
    ONE(POPC, BIT_COUNT), ONE(BREV, REVERSE), ONE(LSB, LOWEST), ONE(UMSB, HIGHEST),
    ONE(I2F, TO_FLOAT), ONE(U2F, U_TO_FLOAT)};
/* clang-format on */

/* Notes what an operation needs of the target, or gives one that needs less. */
static enum ir_op adapt(struct ir_program *program, enum ir_op op) {
    if (op >= IR_DDX && op <= IR_DDY_FINE)
        ir_require(program, op >= IR_DDX_FINE ? IR_HAS_FINE_DERIVATIVES : IR_HAS_DERIVATIVES);
    if (op >= IR_BIT_COUNT && op <= IR_HIGHEST)
        ir_require(program, IR_HAS_BIT_SCANS);
    if (op == IR_TRUNC)
        ir_require(program, IR_HAS_BIT_ENCODING);
    if (program->register_type == IR_FLOAT && (op == IR_MIN_NUM || op == IR_MAX_NUM))
        return op == IR_MIN_NUM ? IR_MIN : IR_MAX;
    return op;
}

static void lower_direct(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    const struct tgsi_opcode *info = &tgsi_opcodes[instruction->opcode];
    const struct direct *direct = &direct_ops[instruction->opcode];
    struct ir_program *program = shader->program;
    bool zero_wins = shader->properties[PROPERTY(MUL_ZERO_WINS)];
    struct ir_record record = {.op = adapt(program, zero_wins ? direct->if_zero_wins : direct->op)};
    for (uint32_t i = 0; i < info->sources; i++) {
        struct ir_src src = tgsi_modified_value(shader, &instruction->sources[i], info->operand);
        record.src[i ^ direct->swapped] = info->flags & TGSI_SCALAR ? ir_lane(src, 0) : src;
    }
    bool plain = tgsi_plain_result(shader, instruction, &record.dst);
    if (!plain)
        record.dst = lower_scratch(program, instruction->destinations[0].mask);
    ir_emit(program, &record);
    if (!plain)
        tgsi_assign_result(shader, instruction, ir_read(record.dst));
}

static void lower_steps(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    uint32_t opcode = instruction->opcode;
    const struct tgsi_opcode *info = &tgsi_opcodes[opcode];
    struct steps s = {shader->program, instruction->destinations[0].mask};
    struct ir_src src[SLUICE_TGSI_MAX_SOURCES] = {{0}};
    for (uint32_t i = 0; i < info->sources; i++)
        src[i] = tgsi_value(shader, &instruction->sources[i],
                            opcode == OP(UCMP) && i == 0 ? TGSI_UINT : info->operand);
    bool on_floats =
        info->result == TGSI_FLOAT && info->operand == TGSI_FLOAT && opcode != OP(UCMP);
    tgsi_assign_result(
        shader, instruction,
        (on_floats ? tgsi_compute_floats : tgsi_compute_integers)(shader, s, opcode, src));
}

static void lower_with_result(struct tgsi_shader *shader,
                              const sluice_tgsi_instruction *instruction) {
    uint32_t opcode = instruction->opcode;
    const struct tgsi_opcode *info = &tgsi_opcodes[opcode];
    if (info->result != TGSI_FLOAT)
        ir_require(shader->program, IR_HAS_BIT_ENCODING);
    if (direct_ops[opcode].exists)
        lower_direct(shader, instruction);
    else if (info->flags & TGSI_TARGET)
        tgsi_lower_texture(shader, instruction);
    else if (info->flags & TGSI_MEMORY)
        tgsi_lower_memory(shader, instruction);
    else if (opcode >= OP(SAMPLE) && opcode <= OP(SAMPLE_INFO))
        tgsi_lower_view(shader, instruction);
    else if (opcode == OP(FBFETCH))
        tgsi_fetch_target(shader, instruction);
    else if (opcode >= OP(INTERP_CENTROID) && opcode <= OP(INTERP_OFFSET))
        tgsi_lower_interpolation(shader, instruction);
    else if (info->result >= TGSI_SINT64 || info->operand >= TGSI_SINT64)
        ir_refuse(shader->program, "64-bit integers", IR_NO_PROFILE);
    else if (info->result == TGSI_DOUBLE || info->operand == TGSI_DOUBLE)
        tgsi_lower_doubles(shader, instruction);
    else
        lower_steps(shader, instruction);
}

bool tgsi_lower(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    struct ir_program *program = shader->program;
    ir_free_scratch(program);
    program->precise =
        instruction->precise && tgsi_opcodes[instruction->opcode].result == TGSI_FLOAT;
    if (tgsi_lower_flow(shader, instruction) && instruction->destination_count > 0 &&
        !shader->machine.flow.returned)
        lower_with_result(shader, instruction);
    shader->instruction_count++;
    return !diag_failed(shader->diag);
}
