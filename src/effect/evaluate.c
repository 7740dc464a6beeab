/* Runs a preshader. It computes in doubles and stores floats, a lane at a time, as D3DX does. */
#include "effect/maths.h"
#include "effect/preshader.h"
#include "effect/values.h"

struct machine {
    const struct sluice_effect_program *program;
    sluice_value *files[PRESHADER_LITERALS];
};

static double load(const struct machine *machine, uint32_t file, uint32_t offset) {
    return file == PRESHADER_LITERALS ? machine->program->literals[offset]
                                      : machine->files[file][offset].real;
}

/* An index wraps around its file, which for the inputs is first filled to a power of two. */
WRAPS static double load_indexed(const struct machine *machine,
                                 const struct preshader_operand *source, uint32_t lane) {
    double index = maths_round(load(machine, source->index_file, source->index_offset));
    uint32_t offset = 4 * (uint32_t)effect_truncate(index) + source->offset + lane;
    uint32_t size = machine->program->sizes[source->file], period = max_u32(size, 1);
    while (source->file == PRESHADER_INPUTS && (period & (period - 1)) != 0)
        period += (uint32_t)only_lowest_bit(period);
    offset %= 4 * period;
    return offset < 4 * size ? load(machine, source->file, offset) : 0.0;
}

static double fetch(const struct machine *machine, const struct preshader_instruction *instruction,
                    uint32_t number, uint32_t lane) {
    const struct preshader_operand *source = &instruction->operands[number];
    lane = number == 0 && instruction->is_scalar ? 0 : lane;
    if (source->index_file != PRESHADER_NO_FILE)
        return load_indexed(machine, source, lane);
    return load(machine, source->file, source->offset + lane);
}

static void store(const struct machine *machine, const struct preshader_operand *target,
                  uint32_t lane, double result) {
    sluice_value *value = &machine->files[target->file][target->offset + lane];
    if (target->file == PRESHADER_INTS)
        value->integer = effect_truncate(maths_round(result));
    else if (target->file == PRESHADER_BOOLS)
        value->integer = result != 0.0;
    else
        value->real = (float)result;
}

static bool is_nan(double x) {
    return !(maths_abs(x) >= 0.0);
}

static double transcend(enum preshader_op op, double a) {
    switch (op) {
    case PRESHADER_EXP:
        return maths_exp2(a);
    case PRESHADER_LOG:
        return a == 0.0 ? 0.0 : maths_log2(maths_abs(a));
    case PRESHADER_RSQ:
        return 1.0 / maths_sqrt(maths_abs(a));
    case PRESHADER_SIN:
        return maths_sin(a);
    case PRESHADER_COS:
        return maths_cos(a);
    case PRESHADER_ASIN:
        return maths_atan2(a, maths_sqrt((1.0 - a) * (1.0 + a)));
    case PRESHADER_ACOS:
        return maths_atan2(maths_sqrt((1.0 - a) * (1.0 + a)), a);
    default:
        return maths_atan2(a, 1.0);
    }
}

static double compute(enum preshader_op op, const double s[PRESHADER_MOST_SOURCES]) {
    switch (op) {
    case PRESHADER_MOV:
        return s[0];
    case PRESHADER_NEG:
        return -s[0];
    case PRESHADER_RCP:
        return 1.0 / s[0];
    case PRESHADER_FRC:
        return s[0] - maths_floor(s[0]);
    case PRESHADER_MIN:
        return s[1] < s[0] || is_nan(s[0]) ? s[1] : s[0];
    case PRESHADER_MAX:
        return s[1] > s[0] || is_nan(s[0]) ? s[1] : s[0];
    case PRESHADER_LT:
        return s[0] < s[1];
    case PRESHADER_GE:
        return s[0] >= s[1];
    case PRESHADER_ADD:
        return s[0] + s[1];
    case PRESHADER_MUL:
    case PRESHADER_DOT:
        return s[0] * s[1];
    case PRESHADER_ATAN2:
        return maths_atan2(s[0], s[1]);
    case PRESHADER_DIV:
        return 0.0; /* So D3DX gives. Its compiler multiplies by a reciprocal instead. */
    case PRESHADER_CMP:
        return s[0] >= 0.0 ? s[1] : s[2];
    case PRESHADER_MOVC:
        return s[0] != 0.0 ? s[1] : s[2];
    case PRESHADER_GATHER_3:
        return s[0] * s[3] + s[1] * s[4] + s[2] * s[5];
    case PRESHADER_GATHER_4:
        return s[0] * s[4] + s[1] * s[5] + s[2] * s[6] + s[3] * s[7];
    default:
        return transcend(op, s[0]);
    }
}

static void execute(const struct machine *machine,
                    const struct preshader_instruction *instruction) {
    const struct preshader_operand *target = &instruction->operands[instruction->source_count];
    double sources[PRESHADER_MOST_SOURCES] = {0}, sum = 0.0;
    for (uint32_t lane = 0; lane < instruction->lanes; lane++) {
        for (uint32_t i = 0; i < instruction->source_count; i++)
            sources[i] = fetch(machine, instruction, i, lane);
        double result = compute((enum preshader_op)instruction->op, sources);
        sum += result;
        if (instruction->op != PRESHADER_DOT)
            store(machine, target, lane, result);
    }
    if (instruction->op == PRESHADER_DOT)
        store(machine, target, 0, sum);
}

void effect_evaluate(const struct effect *effect, const struct sluice_effect_program *program,
                     const struct effect_file *outputs) {
    struct machine machine = {
        program,
        {[PRESHADER_TEMPS] = effect->temps.values, [PRESHADER_INPUTS] = effect->inputs.values}};
    for (uint32_t file = 0; file < PRESHADER_LITERALS; file++) {
        if (program->sizes[file] == 0)
            continue;
        if (file < EFFECT_SETS)
            machine.files[file] = outputs[file].values;
        else
            memset(machine.files[file], 0, program->sizes[file] * 4 * sizeof(sluice_value));
    }
    effect_run_transfers(&program->inputs, &effect->inputs);
    for (uint32_t i = 0; i < program->length; i++) {
        if (program->code[i].op == PRESHADER_NOISE) {
            diag_fail(effect->diag, SLUICE_E_UNSUPPORTED,
                      "a preshader calls noise(), whose values D3DX does not specify");
            return;
        }
        execute(&machine, &program->code[i]);
    }
}
