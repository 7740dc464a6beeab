/* The operands of vertex shaders, and of pixel shaders from ps_2_0 on. */
#include "generator/d3d9/draft.h"

#include <limits.h>
#include <string.h>

static const char lanes[] = "xyzw";

void emit_mask(struct draft *d, unsigned mask) {
    if (mask == XYZW)
        return;
    emit(d, ".");
    for (unsigned lane = 0; lane < 4; lane++)
        if (mask >> lane & 1)
            emit(d, "%c", lanes[lane]);
}

void emit_swizzle(struct draft *d, unsigned needs) {
    static const char *const ps_2_0_swizzles[] = {".yzxw", ".zxyw", ".wzyx"};
    if (needs & SCALAR || one_in(d->dice, 5)) {
        emit(d, ".%c", lanes[below(d->dice, 4)]);
    } else if (one_in(d->dice, 2)) {
        return;
    } else if (d->comparable && d->model->pixel && d->model->level == 20) {
        emit(d, "%s", PICK(d->dice, ps_2_0_swizzles));
    } else {
        emit(d, ".");
        for (unsigned i = 0; i < 4; i++)
            emit(d, "%c", lanes[below(d->dice, 4)]);
    }
}

void emit_predicate(struct draft *d, unsigned needs) {
    emit(d, one_in(d->dice, 2) ? "!p0" : "p0");
    if (needs & SCALAR || one_in(d->dice, 2))
        emit_swizzle(d, SCALAR);
}

void begin_instruction(struct draft *d) {
    d->target = UINT_MAX;
    memset(d->reads, 0, sizeof d->reads);
}

static unsigned any_temp(struct draft *d) {
    return wild(d, 8) ? below(d->dice, d->model->temps) : PICK(d->dice, d->temps);
}

static void emit_output(struct draft *d, unsigned mask) {
    const struct port *output = &d->outputs[below(d->dice, d->output_count)];
    if (!d->model->pixel && d->model->level == 30 && d->has_counter && one_in(d->dice, 2)) {
        emit(d, "o[aL + %u]", below(d->dice, INDEXED_REGISTERS));
        emit_mask(d, mask);
        return;
    }
    emit(d, "%s", output->name);
    emit_mask(d, mask & output->mask ? mask & output->mask : output->mask);
}

void begin_result(struct draft *d, const char *name, unsigned mask, bool temp_only) {
    begin_instruction(d);
    if (d->predicates && one_in(d->dice, 4)) {
        emit(d, "(");
        emit_predicate(d, 0);
        emit(d, ") ");
    }
    emit(d, "%s", name);
    bool may_saturate = d->model->pixel || d->model->level == 30;
    if (d->comparable && (starts_with(name, "tex") || strstr("frc sincos", name)))
        may_saturate = false;
    if (may_saturate && one_in(d->dice, 6))
        emit(d, "_sat");
    if (d->model->pixel && one_in(d->dice, 8))
        emit(d, "_pp");
    emit(d, " ");
    if (!temp_only && wild(d, 6)) {
        emit_output(d, mask);
        return;
    }
    d->target = any_temp(d);
    emit(d, "r%u", d->target);
    emit_mask(d, mask);
}

void end_result(struct draft *d) {
    emit(d, "\n");
    if (d->comparable)
        emit(d, "add r%u, r%u, r%u\n", d->sum, d->sum, d->target);
}

void fill_temp(struct draft *d, unsigned temp) {
    begin_instruction(d);
    emit(d, "mov r%u", temp);
    emit_source(d, TAME);
    emit(d, "\n");
}

static void emit_constant_name(struct draft *d, unsigned rows, const char *suffix) {
    unsigned index = d->first_float + below(d->dice, CONSTANT_WINDOW - rows + 1);
    if (wild(d, 8))
        index = below(d->dice, d->model->floats - rows + 1);
    if (d->model->pixel || !one_in(d->dice, 6)) {
        emit(d, "c%u%s", index, suffix);
        return;
    }
    /* a0 stays within -2 to 2, and aL within 0 to 3. */
    if (d->comparable)
        index = d->first_float + 2 + below(d->dice, CONSTANT_WINDOW - rows - 4);
    if (d->has_counter && one_in(d->dice, 2))
        emit(d, "c%u%s[aL]", index, suffix);
    else
        emit(d, "c%u%s[a0.%c]", index, suffix, lanes[below(d->dice, d->model->level < 20 ? 1 : 4)]);
}

static void emit_input_name(struct draft *d, unsigned needs, const char *suffix) {
    if (d->model->level == 30 && d->has_counter && one_in(d->dice, 2)) {
        emit(d, "v%u%s[aL]", d->first_indexed_input, suffix);
    } else if (d->model->level == 30 && !d->model->pixel && wild(d, 10)) {
        emit(d, "v%u%s[a0.%c]", d->first_indexed_input, suffix, lanes[below(d->dice, 4)]);
    } else {
        const struct port *input = &d->inputs[below(d->dice, d->input_count)];
        if (input->clamped && needs & (TAME | VARYING))
            input = &d->inputs[0];
        emit(d, "%s%s", input->name, suffix);
    }
}

static void emit_temp_name(struct draft *d, unsigned needs, const char *suffix) {
    unsigned temp = any_temp(d);
    while (needs & UNALIASED && temp == d->target)
        temp = any_temp(d);
    emit(d, "r%u%s", temp, suffix);
}

static bool may_read(const struct draft *d, enum file file, unsigned needs) {
    if (file == FILE_CONSTANT && needs & VARYING)
        return false;
    if (!d->comparable)
        return true;
    if (file != FILE_TEMP)
        return d->reads[file] == 0;
    /* In a loop, the product of two temporaries soon overflows. */
    return !(needs & TAME) && !(d->nested && d->reads[file] == 1 && d->reads[FILE_CONSTANT] == 0);
}

void emit_source(struct draft *d, unsigned needs) {
    static const enum file files[] = {FILE_TEMP, FILE_TEMP, FILE_CONSTANT, FILE_INPUT};
    if (!(needs & FIRST))
        emit(d, ", ");
    if (wild(d, 2))
        needs &= ~(unsigned)UNALIASED;
    if (wild(d, 8))
        needs = 0;
    enum file file = PICK(d->dice, files);
    while (!may_read(d, file, needs))
        file = PICK(d->dice, files);
    d->reads[file]++;

    bool plain = needs & PLAIN;
    if (!plain && one_in(d->dice, 4))
        emit(d, "-");
    const char *suffix = !plain && d->model->level == 30 && one_in(d->dice, 6) ? "_abs" : "";
    if (file == FILE_TEMP)
        emit_temp_name(d, needs, suffix);
    else if (file == FILE_CONSTANT)
        emit_constant_name(d, 1, suffix);
    else
        emit_input_name(d, needs, suffix);
    if (!plain)
        emit_swizzle(d, needs);
}

void emit_matrix(struct draft *d, unsigned rows) {
    emit(d, ", ");
    if (wild(d, 4))
        emit(d, "r%u", below(d->dice, d->model->temps - rows + 1));
    else if (d->model->level == 30 && wild(d, 4))
        emit(d, "v%u", d->first_indexed_input);
    else
        emit_constant_name(d, rows, "");
}
