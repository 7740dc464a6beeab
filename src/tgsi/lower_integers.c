/* The arithmetic on integers, and the conversions, that take several records. */
#include "tgsi/lower.h"

static struct ir_src sign_bits(struct steps s, struct ir_src a) {
    return step2(s, IR_ISHR, a, ir_uint(31));
}

/* `signs` is all ones where the value is to be negated, and otherwise 0. */
static struct ir_src negate_where(struct steps s, struct ir_src a, struct ir_src signs) {
    return step2(s, IR_XOR, step2(s, IR_IADD, a, signs), signs);
}

static struct ir_src magnitude(struct steps s, struct ir_src a) {
    return negate_where(s, a, sign_bits(s, a));
}

/* As in C. Division by zero gives all ones, as it does without signs. */
static struct ir_src divide_signed(struct steps s, enum ir_op op, struct ir_src a,
                                   struct ir_src b) {
    struct ir_src signs = sign_bits(s, op == IR_UDIV ? step2(s, IR_XOR, a, b) : a);
    struct ir_src dividend = magnitude(s, a);
    struct ir_src size = step2(s, op, dividend, step2(s, IR_UMAX, magnitude(s, b), ir_uint(1)));
    struct ir_src result = negate_where(s, size, signs);
    return step2(s, IR_OR, result, step2(s, IR_IEQ, b, ir_uint(0)));
}

/* Direct3D's operations take the width first, and a width of 32 for 0. Here that is all of
 * `whole`. */
static struct ir_src bit_field(struct steps s, enum dxbc_op op, const struct ir_src *operands,
                               struct ir_src whole) {
    uint32_t width;
    if (is_known(s, operands[0], &width))
        return width == 32 ? whole : lower_result(s, op, operands);
    struct ir_src part = lower_result(s, op, operands);
    return step3(s, IR_SELECT, step2(s, IR_IEQ, operands[0], ir_uint(32)), whole, part);
}

/* How values are packed into a word, from its lowest bits on. A scale of 0 is for halves. */
struct packing {
    uint32_t count;
    float scale;
    bool is_signed;
};

static struct packing packing_of(uint32_t opcode) {
    if (opcode == OP(PK2H) || opcode == OP(UP2H))
        return (struct packing){2, 0.0F, false};
    if (opcode == OP(PK2US) || opcode == OP(UP2US))
        return (struct packing){2, 65535.0F, false};
    bool is_signed = opcode == OP(PK4B) || opcode == OP(UP4B);
    return (struct packing){4, is_signed ? 127.0F : 255.0F, is_signed};
}

static struct ir_src pack(struct ir_program *program, struct packing packing, struct ir_src a) {
    struct steps s = {program, ir_first_lanes(packing.count)}, one = {program, IR_X};
    uint32_t width = 32 / packing.count;
    struct ir_src fields;
    if (packing.scale > 0.0F) {
        a = step3(s, IR_CLAMP, a, ir_float(packing.is_signed ? -1.0F : 0.0F), ir_float(1.0F));
        a = step1(s, IR_ROUND, step2(s, IR_MUL, a, ir_float(packing.scale)));
        fields = step2(s, IR_AND, lower_result(s, DXBC_OP_FTOI, &a), ir_uint((1U << width) - 1));
    } else {
        fields = lower_to_half(s, a);
    }
    struct ir_src word = fields;
    for (uint32_t lane = 1; lane < packing.count; lane++)
        word = step3(one, IR_IMAD, ir_lane(fields, lane), ir_uint(1U << width * lane), word);
    return ir_lane(word, 0);
}

/* Two values fill x and y, and again z and w. */
static struct ir_src unpack(struct tgsi_shader *shader, struct steps s, struct packing packing,
                            struct ir_src a) {
    uint32_t spare = 32 - 32 / packing.count, shifts[4];
    for (uint32_t lane = 0; lane < 4; lane++)
        shifts[lane] = spare - lane % packing.count * (32 - spare);
    struct ir_src at_top = step2(s, IR_SHL, ir_lane(a, 0), lower_vector(&shader->machine, shifts));
    struct ir_src fields = step2(s, packing.is_signed ? IR_ISHR : IR_USHR, at_top, ir_uint(spare));
    if (!(packing.scale > 0.0F))
        return lower_from_half(s, fields);
    return step2(s, IR_MAX, ir_float(-1.0F),
                 step2(s, IR_DIV, step1(s, IR_TO_FLOAT, fields), ir_float(packing.scale)));
}

struct ir_src tgsi_compute_integers(struct tgsi_shader *shader, struct steps s, uint32_t opcode,
                                    const struct ir_src *src) {
    struct ir_src a = src[0];
    switch (opcode) {
    case OP(ARL):
    case OP(ARR):
        a = step1(s, opcode == OP(ARL) ? IR_FLOOR : IR_ROUND, a);
        return lower_result(s, DXBC_OP_FTOI, &a);
    case OP(F2I):
        return lower_result(s, DXBC_OP_FTOI, src);
    case OP(F2U):
        return lower_result(s, DXBC_OP_FTOU, src);
    case OP(FSLT):
        return lower_result(s, DXBC_OP_LT, src);
    case OP(UCMP):
        return lower_result(s, DXBC_OP_MOVC, src);
    case OP(INEG):
        return lower_result(s, DXBC_OP_INEG, src);
    case OP(IMUL_HI):
        return lower_result(s, DXBC_OP_IMUL, src);
    case OP(IABS):
        return magnitude(s, a);
    case OP(ISSG):
        return step2(s, IR_IMIN, step2(s, IR_IMAX, a, ir_int(-1)), ir_int(1));
    case OP(UDIV):
    case OP(UMOD):
        return lower_division(s, opcode == OP(UDIV) ? IR_UDIV : IR_UMOD, a, src[1]);
    case OP(IDIV):
    case OP(MOD):
        return divide_signed(s, opcode == OP(IDIV) ? IR_UDIV : IR_UMOD, a, src[1]);
    case OP(IBFE):
    case OP(UBFE):
        return bit_field(s, opcode == OP(IBFE) ? DXBC_OP_IBFE : DXBC_OP_UBFE,
                         (const struct ir_src[]){src[2], src[1], a}, a);
    case OP(BFI):
        return bit_field(s, DXBC_OP_BFI, (const struct ir_src[]){src[3], src[2], src[1], a},
                         src[1]);
    case OP(IMSB):
        ir_require(s.program, IR_HAS_BIT_SCANS);
        return step1(s, IR_HIGHEST, step2(s, IR_XOR, a, sign_bits(s, a)));
    case OP(CLOCK): /* A guest gets no timer. */
        return ir_uint(0);
    default:
        return opcode <= OP(PK4UB) ? pack(s.program, packing_of(opcode), a)
                                   : unpack(shader, s, packing_of(opcode), a);
    }
}
