/* ps_1_0 to ps_1_4, which have a form of their own: texture instructions, then arithmetic. */
#include "generator/d3d9/draft.h"

#include <string.h>

/* Registers are numbered in one row here, so that a word can hold a set of them. */
enum { FIRST_R = 0, FIRST_T = 8, FIRST_V = 16, FIRST_C = 24, REGISTER_COUNT = 32 };
enum { STAGES = 4, STAGES_1_4 = 6, SLOTS = 8, READ_PORTS = 2 };

struct pixel1 {
    struct draft *d;
    unsigned level;
    unsigned defined[REGISTER_COUNT]; /* The lanes that hold a value. */
    uint32_t unseen;                  /* Results that nothing has read yet. */
    uint32_t ports;                   /* What this instruction, or pair, reads. */
    uint32_t writable;
    uint32_t readable;
    unsigned slots;
};

struct operation {
    const char *name;
    unsigned level;
    unsigned sources;
};

static const struct operation operations[] = {
    {"mov", 11, 1}, {"add", 11, 2}, {"sub", 11, 2}, {"mul", 11, 2}, {"mad", 11, 3},
    {"lrp", 11, 3}, {"cnd", 11, 3}, {"dp3", 11, 2}, {"dp4", 12, 2}, {"cmp", 12, 3},
};

static uint32_t run_of(unsigned first, unsigned count) {
    return ((1U << count) - 1) << first;
}

static unsigned any_of(struct pixel1 *p, uint32_t set) {
    unsigned index = below(p->d->dice, REGISTER_COUNT);
    while (!(set >> index & 1))
        index = below(p->d->dice, REGISTER_COUNT);
    return index;
}

static void emit_register(struct pixel1 *p, unsigned index) {
    emit(p->d, "%c%u", "rtvc"[index / 8], index % 8);
}

static void note_result(struct pixel1 *p, unsigned index, unsigned mask) {
    p->defined[index] |= mask;
    p->unseen |= 1U << index;
}

/* The registers that an instruction can still read `lanes` from. */
static uint32_t candidates(const struct pixel1 *p, unsigned lanes) {
    if (!p->d->comparable)
        return p->readable;
    uint32_t set = 0;
    for (unsigned i = 0; i < REGISTER_COUNT; i++) {
        bool has_port = __builtin_popcount(p->ports & run_of(i / 8 * 8, 8)) < READ_PORTS;
        if ((p->defined[i] & lanes) == lanes && (has_port || p->ports >> i & 1))
            set |= 1U << i;
    }
    return set & p->readable;
}

static void emit_value(struct pixel1 *p, unsigned lanes, uint32_t excluded) {
    static const char *const modifiers[][2] = {{"-", ""},      {"1-", ""},   {"", "_bias"},
                                               {"-", "_bias"}, {"", "_bx2"}, {"-", "_bx2"},
                                               {"", "_x2"},    {"-", "_x2"}};
    struct draft *d = p->d;
    unsigned replicated = 0;
    if (one_in(d->dice, 4)) {
        replicated = p->level == 14 ? 1U << below(d->dice, 4) : W;
        if (p->level < 14 && lanes == W && one_in(d->dice, 2))
            replicated = Z;
    }
    uint32_t set = candidates(p, replicated ? replicated : lanes) & ~excluded;
    unsigned index = any_of(p, set & p->unseen ? set & p->unseen : set);
    p->ports |= 1U << index;
    if (!replicated && lanes == p->defined[index])
        p->unseen &= ~(1U << index);

    const char *prefix = "";
    const char *suffix = "";
    if (!(d->comparable && index >= FIRST_C) && one_in(d->dice, 2)) {
        const char *const *modifier = modifiers[below(d->dice, p->level == 14 ? 8 : 6)];
        prefix = modifier[0];
        suffix = modifier[1];
    }
    emit(d, ", %s", prefix);
    emit_register(p, index);
    emit(d, "%s", suffix);
    emit_mask(d, replicated ? replicated : XYZW);
}

static void emit_result(struct pixel1 *p, const char *name, unsigned index, unsigned mask) {
    static const char *const shifts[] = {"_x2", "_x4", "_d2", "_x8", "_d4", "_d8"};
    struct draft *d = p->d;
    emit(d, "%s", name);
    if (one_in(d->dice, 3))
        emit(d, "%s", shifts[below(d->dice, p->level == 14 ? 6 : 3)]);
    emit(d, one_in(d->dice, 5) ? "_sat " : " ");
    emit_register(p, index);
    emit_mask(d, mask);
}

static bool is_named(const struct operation *op, const char *name) {
    return strcmp(op->name, name) == 0;
}

static bool is_available(const struct pixel1 *p, const struct operation *op, unsigned mask,
                         bool paired) {
    if (p->level < op->level)
        return false;
    if (is_named(op, "dp3"))
        return (mask & XYZ) == XYZ;
    if (is_named(op, "dp4"))
        return !paired;
    return !is_named(op, "cnd") || p->level == 14 || candidates(p, W) & 1U << FIRST_R;
}

/* Returns the destination, which the caller marks as written once a whole pair has read. */
static unsigned emit_operation(struct pixel1 *p, unsigned mask, bool paired) {
    struct draft *d = p->d;
    const struct operation *op = &PICK(d->dice, operations);
    while (!is_available(p, op, mask, paired))
        op = &PICK(d->dice, operations);
    uint32_t spare = p->writable & ~p->unseen;
    unsigned target = any_of(p, spare ? spare : p->writable);
    emit_result(p, op->name, target, mask);

    /* Before ps_1_4 these two take two slots, and may not read their destination. */
    bool is_macro = p->level < 14 && (is_named(op, "dp4") || is_named(op, "cmp"));
    p->slots += is_macro;
    unsigned lanes = is_named(op, "dp4") ? XYZW : mask;
    for (unsigned i = 0; i < op->sources; i++) {
        if (i == 0 && is_named(op, "cnd") && p->level < 14) {
            emit(d, ", r0.a");
            p->ports |= 1U << FIRST_R;
        } else {
            emit_value(p, lanes, is_macro && d->comparable ? 1U << target : 0);
        }
    }
    emit(d, "\n");
    return target;
}

static void emit_arithmetic(struct pixel1 *p) {
    static const unsigned masks[] = {XYZW, XYZW, XYZ, W};
    struct draft *d = p->d;
    p->ports = 0;
    p->slots++;
    if (one_in(d->dice, 30)) {
        emit(d, "nop\n");
    } else if (one_in(d->dice, 4)) {
        unsigned mask = one_in(d->dice, 4) ? W : XYZ;
        unsigned first = emit_operation(p, mask, true);
        emit(d, "+");
        note_result(p, emit_operation(p, XYZW & ~mask, true), XYZW & ~mask);
        note_result(p, first, mask);
    } else {
        unsigned mask = PICK(d->dice, masks);
        if (p->level == 14 && one_in(d->dice, 3))
            mask = 1 + below(d->dice, XYZW);
        note_result(p, emit_operation(p, mask, false), mask);
    }
}

/* Leaves some slots for show_results(). */
static void emit_arithmetic_run(struct pixel1 *p, unsigned length) {
    for (unsigned i = 0; i < length && !(p->d->comparable && p->slots >= SLOTS / 2); i++)
        emit_arithmetic(p);
}

static void show_results(struct pixel1 *p) {
    struct draft *d = p->d;
    if (p->defined[FIRST_R] != XYZW) {
        emit(d, "mov r0");
        emit_mask(d, XYZW & ~p->defined[FIRST_R]);
        emit(d, ", v0\n");
        p->slots++;
    }
    for (unsigned i = FIRST_R + 1; i < FIRST_V && p->slots < SLOTS; i++) {
        if (!((p->unseen & p->readable) >> i & 1) || !p->defined[i])
            continue;
        emit(d, "add r0");
        emit_mask(d, p->defined[i]);
        emit(d, ", r0, ");
        emit_register(p, i);
        emit(d, "\n");
        p->slots++;
    }
}

/* ps_1_0 to ps_1_3. A `pad` instruction fills the stages before the last. */
struct addressing {
    const char *name;
    unsigned level;
    unsigned stages;
    const char *pad;
    bool has_result;
};

static const struct addressing addressings[] = {
    {"texbem", 11, 1, nullptr, true},
    {"texbeml", 11, 1, nullptr, true},
    {"texreg2ar", 11, 1, nullptr, true},
    {"texreg2gb", 11, 1, nullptr, true},
    {"texreg2rgb", 12, 1, nullptr, true},
    {"texdp3", 12, 1, nullptr, true},
    {"texdp3tex", 12, 1, nullptr, true},
    {"texm3x2tex", 11, 2, "texm3x2pad", true},
    {"texm3x2depth", 13, 2, "texm3x2pad", false},
    {"texm3x3", 12, 3, "texm3x3pad", true},
    {"texm3x3tex", 11, 3, "texm3x3pad", true},
    {"texm3x3spec", 11, 3, "texm3x3pad", true},
    {"texm3x3vspec", 11, 3, "texm3x3pad", true},
};

/* Returns how many stages it took. */
static unsigned emit_dependent_read(struct pixel1 *p, unsigned stage) {
    struct draft *d = p->d;
    const struct addressing *op = &PICK(d->dice, addressings);
    while (p->level < op->level || stage + op->stages > STAGES)
        op = &PICK(d->dice, addressings);
    unsigned source = any_of(p, p->unseen) - FIRST_T;
    bool may_expand = !starts_with(op->name, "texbem") && !starts_with(op->name, "texreg");
    const char *modifier = may_expand && one_in(d->dice, 2) ? "_bx2" : "";
    for (unsigned i = 1; i < op->stages; i++)
        emit(d, "%s t%u, t%u%s\n", op->pad, stage++, source, modifier);
    emit(d, "%s t%u, t%u%s", op->name, stage, source, modifier);
    if (strcmp(op->name, "texm3x3spec") == 0)
        emit(d, ", c%u", below(d->dice, 8));
    emit(d, "\n");
    if (op->has_result)
        note_result(p, FIRST_T + stage, XYZW);
    return op->stages;
}

static void emit_early_program(struct pixel1 *p, unsigned length) {
    struct draft *d = p->d;
    for (unsigned stage = 0; stage < STAGES && !one_in(d->dice, 10);) {
        if (p->unseen && !one_in(d->dice, 4)) {
            stage += emit_dependent_read(p, stage);
        } else if (one_in(d->dice, 12)) {
            emit(d, "texkill t%u\n", stage++);
        } else {
            emit(d, "%s t%u\n", one_in(d->dice, 4) ? "texcoord" : "tex", stage);
            note_result(p, FIRST_T + stage++, XYZW);
        }
    }
    p->writable = run_of(FIRST_R, 2) | (d->comparable ? p->unseen : run_of(FIRST_T, STAGES));
    p->readable = p->writable | run_of(FIRST_V, 2) | run_of(FIRST_C, 8);
    emit_arithmetic_run(p, length);
}

/* Every read of a t# must use the same lanes: the odd ones are read as xyw. */
static void emit_coordinate_read(struct pixel1 *p, unsigned stage) {
    struct draft *d = p->d;
    unsigned set = below(d->dice, STAGES_1_4);
    bool divided = set % 2 == 1 && one_in(d->dice, 2);
    unsigned mask = XYZW;
    if (one_in(d->dice, 3))
        mask = divided ? XY : XYZ;
    emit(d, "%s r%u", mask == XYZW ? "texld" : "texcrd", stage);
    emit_mask(d, mask);
    emit(d, ", t%u%s%s\n", set, divided ? "_dw" : "", set % 2 == 1 ? ".xyw" : "");
    p->defined[stage] = 0;
    note_result(p, stage, mask);
}

static void emit_texture_phase(struct pixel1 *p) {
    struct draft *d = p->d;
    uint32_t earlier = candidates(p, XYZ) & p->writable; /* Results of the first phase. */
    unsigned divisions = 0;
    for (unsigned stage = 0; stage < STAGES_1_4; stage++) {
        if (!(p->writable >> stage & 1) || !one_in(d->dice, 3))
            continue;
        if (earlier && !one_in(d->dice, 3)) {
            unsigned source = any_of(p, earlier);
            bool divided = one_in(d->dice, 3) && divisions++ < 2;
            emit(d, "texld r%u, r%u%s\n", stage, source, divided ? "_dz" : "");
            p->unseen &= ~(1U << source);
            note_result(p, stage, XYZW);
        } else {
            emit_coordinate_read(p, stage);
        }
        earlier &= ~(1U << stage);
    }
}

static void emit_bump(struct pixel1 *p) {
    unsigned target = any_of(p, p->writable);
    p->ports = 0;
    emit_result(p, "bem", target, XY);
    emit_value(p, XY, 0);
    emit_value(p, XY, 0);
    emit(p->d, "\n");
    note_result(p, target, XY);
    p->slots += 2;
}

static void emit_first_phase(struct pixel1 *p, unsigned length) {
    emit_texture_phase(p);
    p->readable = p->writable | run_of(FIRST_C, 8);
    if (one_in(p->d->dice, 4))
        emit_bump(p);
    emit_arithmetic_run(p, length);
    emit(p->d, "phase\n");
    for (unsigned i = 0; i < STAGES_1_4; i++)
        p->defined[i] &= XYZ;
    p->slots = 0;
    p->ports = 0;
}

static void emit_1_4_program(struct pixel1 *p, unsigned length) {
    struct draft *d = p->d;
    p->writable = run_of(FIRST_R, STAGES_1_4);
    bool has_phases = !one_in(d->dice, 3);
    if (has_phases)
        emit_first_phase(p, length / 2);

    uint32_t earlier = candidates(p, XYZ) & p->writable;
    if (earlier && one_in(d->dice, 12))
        emit(d, "texkill r%u\n", any_of(p, earlier));
    else if (one_in(d->dice, 16))
        emit(d, "texkill t%u\n", below(d->dice, STAGES_1_4));
    bool writes_depth = earlier >> 5 & 1 && one_in(d->dice, 3);
    if (writes_depth) {
        emit(d, "texdepth r5\n");
        p->writable &= ~(1U << 5);
    }
    emit_texture_phase(p);
    p->readable = p->writable | run_of(FIRST_V, 2) | run_of(FIRST_C, 8);
    emit_arithmetic_run(p, has_phases ? length - length / 2 : length);
}

void emit_pixel1_program(struct draft *d, unsigned length) {
    struct pixel1 p = {.d = d, .level = d->model->level};
    for (unsigned i = FIRST_V; i < REGISTER_COUNT; i++)
        p.defined[i] = XYZW;
    for (unsigned i = 0; i < d->model->floats; i++)
        if (one_in(d->dice, 4))
            emit_float_definition(d, i);
    if (p.level == 14)
        emit_1_4_program(&p, length);
    else
        emit_early_program(&p, length);
    if (!wild(d, 4))
        show_results(&p);
}
