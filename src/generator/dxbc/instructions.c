/* Picks instructions from the library's table, and writes their operands by its letters. */
#include "generator/dxbc/draft.h"

#include <string.h>

bool has_operand(enum dxbc_op op, const char *letters) {
    return strpbrk(dxbc_opcodes[op].operands, letters) != nullptr;
}

bool is_allowed(const struct dxbc_draft *d, enum dxbc_op op) {
    const struct dxbc_opcode *opcode = &dxbc_opcodes[op];
    if (!(opcode->stages >> d->type & 1) || opcode->model > d->model)
        return false;
    if (opcode->kind == DXBC_DECLARATION || opcode->kind == DXBC_FEEDBACK)
        return false;
    if (has_operand(op, "Dd"))
        return d->doubles;
    return !d->floats_only || !has_operand(op, "IiUuc");
}

static void put_arithmetic(struct dxbc_draft *d, enum dxbc_op op) {
    const struct dxbc_opcode *opcode = &dxbc_opcodes[op];
    bool saturates =
        strchr("FDR", opcode->operands[0]) && op != DXBC_OP_SWAPC && d->raw_letter != 'u';
    put(d, "%s%s", opcode->name, saturates && chance(d, 5) ? "_sat" : "");
    if (d->model >= 50 && chance(d, 12))
        put(d, " [precise%s]", chance(d, 2) ? "" : "(xz)");

    bool takes_bits = op == DXBC_OP_ISHL || op == DXBC_OP_ISHR || op == DXBC_OP_IBFE ||
                      op == DXBC_OP_FIRSTBIT_SHI || op == DXBC_OP_SWAPC;
    bool has_two_results = is_destination(opcode->operands[1]);
    unsigned dropped = has_two_results && chance(d, 2) ? below(d->dice, 2) : DXBC_MAX_OPERANDS;
    for (unsigned i = 0; i < opcode->operand_count; i++) {
        char letter = opcode->operands[i];
        put(d, "%s", i ? ", " : " ");
        if (i == dropped)
            put(d, "null");
        else if (is_destination(letter))
            put_destination(d, letter, has_operand(op, "d") ? 2 : 4);
        else
            put_source(d, letter, false, !takes_bits);
    }
    put(d, "\n");
}

static bool put_evaluation(struct dxbc_draft *d, enum dxbc_op op) {
    const struct place *input =
        &d->sources.all[below(d->dice, MOST_PLACES) % max_u32(d->sources.count, 1)];
    if (!input->interpolated)
        return false;
    put(d, "%s ", dxbc_opcodes[op].name);
    put_destination(d, 'F', 4);
    put(d, ", ");
    put_place(d, input);
    put_swizzle(d, input->mask, false);
    if (op != DXBC_OP_EVAL_CENTROID) {
        put(d, ", ");
        put_source(d, 'i', op == DXBC_OP_EVAL_SAMPLE_INDEX, false);
    }
    put(d, "\n");
    return true;
}

static bool put_sync(struct dxbc_draft *d) {
    static const char *const fences[] = {"_g",        "_g_t",       "_ugroup",  "_ugroup_t",
                                         "_ugroup_g", "_uglobal_t", "_uglobal", "_uglobal_g_t"};
    if (d->type != DXBC_CS && (d->model < 50 || !d->rare_values))
        return false;
    put(d, "sync%s\n", d->type == DXBC_CS ? PICK(d->dice, fences) : "_uglobal");
    return true;
}

static bool put_emission(struct dxbc_draft *d, enum dxbc_op op) {
    if (has_operand(op, "m") != (d->streams > 0))
        return false;
    put(d, "%s", dxbc_opcodes[op].name);
    if (d->streams)
        put(d, " m%u", below(d->dice, d->streams));
    put(d, "\n");
    return true;
}

bool try_instruction(struct dxbc_draft *d, enum dxbc_op op) {
    if (!is_allowed(d, op))
        return false;
    if (has_operand(op, "tW"))
        return put_access(d, op);
    if (dxbc_opcodes[op].stages == DXBC_IN_GS)
        return put_emission(d, op);
    switch (op) {
    case DXBC_OP_EVAL_SNAPPED:
    case DXBC_OP_EVAL_SAMPLE_INDEX:
    case DXBC_OP_EVAL_CENTROID:
        return put_evaluation(d, op);
    case DXBC_OP_SYNC:
        return put_sync(d);
    case DXBC_OP_NOP:
    case DXBC_OP_ABORT:
    case DXBC_OP_DEBUG_BREAK:
        put(d, "%s\n", dxbc_opcodes[op].name);
        return true;
    default:
        /* What is left without a result is flow control. */
        if (!is_destination(dxbc_opcodes[op].operands[0]))
            return false;
        put_arithmetic(d, op);
        return true;
    }
}

/* Accesses and a stage's own instructions have the most forms, so they get more than their share.
 */
void put_instruction(struct dxbc_draft *d) {
    d->literals_only = chance(d, 12);
    unsigned special_tries = chance(d, 3) ? DXBC_OP_COUNT : 0;
    for (unsigned tries = 0;; tries++) {
        enum dxbc_op op = below(d->dice, DXBC_OP_COUNT);
        bool special = has_operand(op, "tW") || dxbc_opcodes[op].stages != DXBC_IN_ANY;
        if ((special || tries >= special_tries) &&
            (d->comparable ? try_comparable_instruction : try_instruction)(d, op))
            break;
    }
    d->literals_only = false;
}
