/* Blocks, jumps, subroutines and class linkage. */
#include "generator/dxbc/draft.h"

enum { DEEPEST = 4, MOST_SUBROUTINES = 3 };

static void put_block(struct dxbc_draft *d, unsigned length);

/* Leaves the line open. A comparable shader looks at a few bits, so that every way is taken. */
static void put_choice(struct dxbc_draft *d, enum dxbc_op op, const char *suffix, unsigned bits) {
    if (d->comparable)
        put_selector(d, bits);
    put(d, "%s%s ", dxbc_opcodes[op].name, suffix);
    if (d->comparable)
        put(d, "r%u.x", SPARE_TEMP);
    else
        put_source(d, 'u', true, false);
}

static void put_test(struct dxbc_draft *d, enum dxbc_op op) {
    put_choice(d, op, chance(d, 2) ? "_z" : "_nz", 1);
}

/* Returns whether it wrote an operand. */
static bool put_jump(struct dxbc_draft *d, enum dxbc_op always, enum dxbc_op tested) {
    bool has_test = !chance(d, 4);
    if (has_test)
        put_test(d, tested);
    else
        put(d, "%s", dxbc_opcodes[always].name);
    return has_test;
}

static void put_exit(struct dxbc_draft *d) {
    d->diverged = true;
    if (d->comparable)
        put_results(d);
    if ((d->in_loop || d->in_switch) && chance(d, 2))
        put_jump(d, DXBC_OP_BREAK, DXBC_OP_BREAKC);
    else if (d->in_loop && !chance(d, 3))
        put_jump(d, DXBC_OP_CONTINUE, DXBC_OP_CONTINUEC);
    else if (d->type == DXBC_PS && chance(d, 2))
        put_test(d, DXBC_OP_DISCARD);
    else if (d->depth > 0)
        put_jump(d, DXBC_OP_RET, DXBC_OP_RETC);
    else
        put_test(d, DXBC_OP_RETC);
    put(d, "\n");
}

static void put_return(struct dxbc_draft *d) {
    d->diverged = true;
    if (d->comparable)
        put_results(d);
    put(d, "ret\n");
}

static void put_call(struct dxbc_draft *d) {
    d->diverged = true; /* It may discard. */
    bool has_test = put_jump(d, DXBC_OP_CALL, DXBC_OP_CALLC);
    put(d, "%s", has_test ? ", " : " ");
    put(d, "l%u\n", d->callable.first + below(d->dice, d->callable.count));
}

static void put_class_call(struct dxbc_draft *d) {
    put(d, "fcall fp0");
    put_index(d, d->instances);
    put(d, "[%u]\n", below(d->dice, d->call_sites));
}

static void put_if(struct dxbc_draft *d, unsigned length) {
    put_test(d, DXBC_OP_IF);
    put(d, "\n");
    unsigned first_part = between(d, 0, length);
    put_block(d, first_part);
    if (first_part < length || chance(d, 4)) {
        put(d, "else\n");
        put_block(d, length - first_part);
    }
    put(d, "endif\n");
}

static void put_loop(struct dxbc_draft *d, unsigned length) {
    bool was_in_loop = d->in_loop;
    d->in_loop = true;
    put(d, "loop\n");
    if (d->comparable)
        put_loop_limit(d);
    put_block(d, length);
    if (!chance(d, 4)) {
        put_test(d, DXBC_OP_BREAKC);
        put(d, "\n");
    }
    put(d, "endloop\n");
    d->in_loop = was_in_loop;
}

static void put_switch(struct dxbc_draft *d, unsigned length) {
    static const char *const values[] = {"0", "1", "2", "-1", "0x80000000", "7", "0x7fffffff"};
    bool was_in_switch = d->in_switch;
    d->in_switch = true;
    put_choice(d, DXBC_OP_SWITCH, "", 2);
    put(d, "\n");
    unsigned cases = between(d, 0, 4);
    unsigned first_value = below(d->dice, COUNT_OF(values));
    unsigned default_place = between(d, 0, cases + 1);
    for (unsigned i = 0; i < cases; i++) {
        if (i == default_place)
            put(d, "default\n");
        else
            put(d, "case l(%s)\n", values[(first_value + i) % COUNT_OF(values)]);
        if (chance(d, 4))
            continue;
        put_block(d, length / cases);
        if (chance(d, 6))
            put_return(d);
        else if (!chance(d, 4)) /* Otherwise it falls through. */
            put(d, "break\n");
    }
    put(d, "endswitch\n");
    d->in_switch = was_in_switch;
}

/* Returns how many of the `room` statements it took. */
static unsigned put_statement(struct dxbc_draft *d, unsigned room) {
    static void (*const constructs[])(struct dxbc_draft *, unsigned) = {put_if, put_loop,
                                                                        put_switch};
    if (!d->floats_only && d->depth < DEEPEST && chance(d, 8)) {
        unsigned length = below(d->dice, min_u32(room, 10));
        d->depth++;
        PICK(d->dice, constructs)(d, length);
        d->depth--;
        return length + 1;
    }
    if (!d->floats_only && chance(d, d->depth > 0 ? 4 : 20))
        put_exit(d);
    else if (d->callable.count && chance(d, 5))
        put_call(d);
    else if (d->may_fcall && chance(d, 4))
        put_class_call(d);
    else
        put_instruction(d);
    return 1;
}

static void put_block(struct dxbc_draft *d, unsigned length) {
    while (length > 0)
        length -= put_statement(d, length);
}

static void put_list(struct dxbc_draft *d, const char *prefix, unsigned first, unsigned count) {
    for (unsigned i = 0; i < count; i++)
        put(d, "%s%s%u", i ? ", " : " = {", prefix, first + i);
    put(d, "}\n");
}

void declare_classes(struct dxbc_draft *d) {
    if (d->model != 50 || d->floats_only || !chance(d, 5))
        return;
    d->tables = between(d, 1, 3);
    d->call_sites = between(d, 1, 2);
    d->instances.count = between(d, 1, 3);
    d->instances.indexable = chance(d, 2);
    for (unsigned body = 0; body < d->tables * d->call_sites; body++)
        put(d, "dcl_function_body fb%u\n", body);
    for (unsigned table = 0; table < d->tables; table++) {
        put(d, "dcl_function_table ft%u", table);
        put_list(d, "fb", table * d->call_sites, d->call_sites);
    }
    put(d, "dcl_interface%s fp0[%u][%u]", d->instances.indexable ? "_dynamicindexed" : "",
        d->instances.count, d->call_sites);
    put_list(d, "ft", 0, d->tables);
}

static void put_function(struct dxbc_draft *d, unsigned length) {
    put_block(d, length);
    put_return(d);
}

static void put_class_bodies(struct dxbc_draft *d) {
    struct place instance = named_place(XYZW, "this");
    instance.inner = d->instances;
    add_place(&d->sources, instance);
    for (unsigned body = 0; body < d->tables * d->call_sites; body++) {
        put(d, "label fb%u\n", body);
        put_function(d, between(d, 0, 3));
    }
    d->sources.count--;
    d->tables = 0; /* A hull shader's later phases cannot call them. */
}

/* Subroutines call only those with higher numbers, which may stand before or after them. */
void put_program(struct dxbc_draft *d, unsigned length) {
    unsigned count = chance(d, 4) ? between(d, 1, MOST_SUBROUTINES) : 0;
    unsigned first = d->next_label;
    d->next_label += count;
    d->callable = (struct span){first, count, false};
    d->may_fcall = d->tables > 0;
    put_function(d, length);
    d->may_fcall = false;
    if (d->tables)
        put_class_bodies(d);

    bool backwards = chance(d, 3);
    for (unsigned i = 0; i < count; i++) {
        unsigned label = first + (backwards ? count - 1 - i : i);
        d->callable = (struct span){label + 1, d->next_label - label - 1, false};
        put(d, "label l%u\n", label);
        put_function(d, between(d, 0, 4));
    }
}
