/* Everything but flow control, in vertex shaders and in pixel shaders from ps_2_0 on. */
#include "generator/d3d9/draft.h"

#include <string.h>

enum { NEVER = 99, SINGULAR = SCALAR | TAME };

struct operation {
    const char *name;
    unsigned vertex_level; /* The first models that have it. */
    unsigned pixel_level;
    unsigned source_count;
    unsigned needs[3];
    unsigned lanes; /* The lanes that it can write. */
    unsigned rows;  /* Of the matrix that follows the sources. */
};

static const struct operation operations[] = {
    {"mov", 11, 20, 1, {0}, XYZW, 0},
    {"add", 11, 20, 2, {0}, XYZW, 0},
    {"sub", 11, 20, 2, {0}, XYZW, 0},
    {"mul", 11, 20, 2, {0}, XYZW, 0},
    {"mad", 11, 20, 3, {0}, XYZW, 0},
    {"min", 11, 20, 2, {0}, XYZW, 0},
    {"max", 11, 20, 2, {0}, XYZW, 0},
    {"dp3", 11, 20, 2, {0}, XYZW, 0},
    {"dp4", 11, 20, 2, {0}, XYZW, 0},
    {"frc", 11, 20, 1, {0}, XYZW, 0},
    {"abs", 20, 20, 1, {0}, XYZW, 0},
    {"lrp", 20, 20, 3, {UNALIASED, 0, UNALIASED}, XYZW, 0},
    {"crs", 20, 20, 2, {UNALIASED | PLAIN, UNALIASED | PLAIN}, XYZ, 0},
    {"nrm", 20, 20, 1, {TAME}, XYZW, 0},
    {"rcp", 11, 20, 1, {SINGULAR}, XYZW, 0},
    {"rsq", 11, 20, 1, {SINGULAR}, XYZW, 0},
    {"exp", 11, 20, 1, {SINGULAR}, XYZW, 0},
    {"log", 11, 20, 1, {SINGULAR}, XYZW, 0},
    {"pow", 20, 20, 2, {SINGULAR, SINGULAR}, XYZW, 0},
    {"expp", 11, NEVER, 1, {SINGULAR}, XYZW, 0},
    {"logp", 11, NEVER, 1, {SINGULAR}, XYZW, 0},
    {"slt", 11, NEVER, 2, {0}, XYZW, 0},
    {"sge", 11, NEVER, 2, {0}, XYZW, 0},
    {"dst", 11, NEVER, 2, {0}, XYZW, 0},
    {"lit", 11, NEVER, 1, {TAME}, XYZW, 0},
    {"cmp", NEVER, 20, 3, {0}, XYZW, 0},
    {"dp2add", NEVER, 20, 3, {0, 0, SCALAR}, XYZW, 0},
    {"dsx", NEVER, 21, 1, {VARYING}, XYZW, 0},
    {"dsy", NEVER, 21, 1, {VARYING}, XYZW, 0},
    {"m4x4", 11, 20, 1, {UNALIASED | VARYING}, XYZW, 4},
    {"m4x3", 11, 20, 1, {UNALIASED | VARYING}, XYZ, 3},
    {"m3x4", 11, 20, 1, {UNALIASED | VARYING}, XYZW, 4},
    {"m3x3", 11, 20, 1, {UNALIASED | VARYING}, XYZ, 3},
    {"m3x2", 11, 20, 1, {UNALIASED | VARYING}, XY, 2},
};

static unsigned any_mask(struct draft *d, unsigned lanes) {
    unsigned mask = one_in(d->dice, 2) ? below(d->dice, 16) & lanes : 0;
    return mask ? mask : lanes;
}

/* Neighbouring pixels may have taken another path. */
static bool may_use_gradients(const struct draft *d) {
    return !(d->comparable && d->nested);
}

static bool is_available(const struct draft *d, const struct operation *op) {
    if (starts_with(op->name, "ds") && d->model->pixel && !may_use_gradients(d))
        return false;
    return d->model->level >= (d->model->pixel ? op->pixel_level : op->vertex_level);
}

static void emit_arithmetic(struct draft *d) {
    const struct operation *op = &PICK(d->dice, operations);
    while (!is_available(d, op))
        op = &PICK(d->dice, operations);

    unsigned mask = op->rows ? op->lanes : any_mask(d, op->lanes);
    if (op->rows && wild(d, 4))
        mask = any_mask(d, XYZW);
    if (d->comparable && d->model->level < 20 && strcmp(op->name, "frc") == 0)
        mask = XY;
    begin_result(d, op->name, mask, false);
    for (unsigned i = 0; i < op->source_count; i++)
        emit_source(d, op->needs[i]);
    if (op->rows)
        emit_matrix(d, op->rows);
    end_result(d);
}

static void emit_sincos(struct draft *d) {
    unsigned mask = any_mask(d, XY);
    begin_result(d, "sincos", mask, true);
    /* Before model 3 the two series constants take the constant port. */
    emit_source(d, d->model->level < 30 ? SINGULAR | VARYING : SINGULAR);
    if (d->model->level < 30) {
        unsigned series = d->first_float + CONSTANT_WINDOW;
        emit(d, ", c%u, c%u", series, series + 1);
        if (d->comparable) {
            emit(d, "\nmov r%u", d->target);
            emit_mask(d, XYZ & ~mask);
            emit(d, ", c%u", d->first_float);
        }
    }
    end_result(d);
}

static void emit_sign(struct draft *d) {
    begin_result(d, "sgn", any_mask(d, XYZW), false);
    emit_source(d, 0);
    /* The scratch registers lie just past the ones in use. */
    if (d->model->level < 30 || one_in(d->dice, 2))
        emit(d, ", r%u, r%u", (d->sum + 1) % d->model->temps, (d->sum + 2) % d->model->temps);
    end_result(d);
}

static void emit_sample(struct draft *d) {
    static const char *const names[] = {"texldl", "texldd", "texld", "texld", "texldp", "texldb"};
    unsigned first = d->model->level == 30 ? 0 : 1;
    unsigned end = may_use_gradients(d) ? COUNT_OF(names) : 2;
    if (d->model->level == 20)
        first = 2;
    if (!d->model->pixel)
        end = 1;
    const char *name = names[first + below(d->dice, end - first)];
    unsigned sampler = below(d->dice, d->sampler_count);

    bool free_form = d->model->level == 30;
    unsigned needs = free_form ? VARYING : VARYING | PLAIN;
    if (d->samplers[sampler].cube || strcmp(name, "texldp") == 0)
        needs |= TAME | PLAIN;
    begin_result(d, name, free_form ? any_mask(d, XYZW) : XYZW, true);
    emit_source(d, needs);
    emit(d, ", s%u", d->samplers[sampler].index);
    if (free_form)
        emit_swizzle(d, 0);
    if (strcmp(name, "texldd") == 0) {
        emit(d, ", r%u", PICK(d->dice, d->temps));
        emit(d, ", r%u", PICK(d->dice, d->temps));
    }
    end_result(d);
}

static void emit_kill(struct draft *d) {
    unsigned temp = PICK(d->dice, d->temps);
    if (d->comparable) {
        /* Four lanes of any sign would leave few pixels alive. */
        emit(d, "add r%u, %s, c%u\n", temp, d->inputs[0].name,
             d->first_float + CONSTANT_WINDOW + 2);
        emit(d, "texkill r%u\n", temp);
        return;
    }
    if (d->model->level < 30 && one_in(d->dice, 2))
        emit(d, "texkill %s", d->inputs[0].name);
    else
        emit(d, "texkill r%u", temp);
    emit_mask(d, any_mask(d, XYZW));
    emit(d, "\n");
}

/* Only x and y of vPos, and the sign of vFace, are defined. */
static void emit_position_or_face(struct draft *d) {
    bool face = d->has_face && (!d->has_position || one_in(d->dice, 2));
    begin_result(d, face ? "cmp" : "mul", any_mask(d, XYZW), false);
    emit(d, face ? ", vFace" : ", vPos");
    if (wild(d, 2))
        emit_swizzle(d, 0);
    else if (!face)
        emit(d, ".xyyx");
    emit_source(d, 0);
    if (face)
        emit_source(d, 0);
    end_result(d);
}

void emit_comparison(struct draft *d, const char *name) {
    static const char *const comparisons[] = {"gt", "eq", "ge", "lt", "ne", "le"};
    begin_instruction(d);
    emit(d, "%s_%s ", name, PICK(d->dice, comparisons));
}

void emit_set_predicate(struct draft *d, unsigned mask) {
    emit_comparison(d, "setp");
    emit(d, "p0");
    emit_mask(d, mask);
    emit_source(d, 0);
    emit_source(d, 0);
    emit(d, "\n");
}

void emit_set_address(struct draft *d, unsigned mask) {
    begin_instruction(d);
    emit(d, d->model->level < 20 ? "mov a0" : "mova a0");
    emit_mask(d, d->model->level < 20 ? X : mask);
    emit_source(d, TAME | VARYING);
    emit(d, "\n");
}

static bool may_sample(const struct draft *d) {
    return d->sampler_count > 0 && (d->model->level == 30 || may_use_gradients(d));
}

void emit_statement(struct draft *d) {
    const struct model *model = d->model;
    if (may_sample(d) && one_in(d->dice, 5))
        emit_sample(d);
    else if (d->predicates && one_in(d->dice, 8))
        emit_set_predicate(d, any_mask(d, XYZW));
    else if ((d->has_position || d->has_face) && one_in(d->dice, 8))
        emit_position_or_face(d);
    else if (model->pixel && one_in(d->dice, 40))
        emit_kill(d);
    else if (!model->pixel && one_in(d->dice, 20))
        emit_set_address(d, any_mask(d, XYZW));
    else if (!model->pixel && model->level >= 20 && one_in(d->dice, 30))
        emit_sign(d);
    else if (model->level >= 20 && one_in(d->dice, 30))
        emit_sincos(d);
    else if (one_in(d->dice, 50))
        emit(d, "nop\n");
    else
        emit_arithmetic(d);
}
