/* A shader's declarations and definitions, and the code that starts and ends its main routine. */
#include "generator/d3d9/draft.h"

#include <ctype.h>
#include <sluice/sluice.h>

/* After the window: the two series constants of sincos, and texkill's offset. */
enum { FLOATS_USED = CONSTANT_WINDOW + 3 };

static const char *const usages[SLUICE_USAGE_COUNT] = {
    "position", "blendweight", "blendindices", "normal", "psize", "texcoord", "tangent",
    "binormal", "tessfactor",  "positiont",    "color",  "fog",   "depth",    "sample"};

/* Printed from integers, so that no C library's rounding matters. */
static void emit_float(struct draft *d) {
    static const char *const extremes[] = {"0",     "-0",    "1",     "-1",           "0.5",
                                           "1e-45", "1e-38", "-1e20", "3.4028234e38", "16777216",
                                           "inf",   "-inf",  "nan"};
    if (wild(d, 2)) {
        emit(d, ", %s", PICK(d->dice, extremes));
        return;
    }
    unsigned thousandths = 50 + below(d->dice, (unsigned)(COMPARABLE_BOUND * 1000) - 50);
    emit(d, ", %s%u.%03u", one_in(d->dice, 2) ? "-" : "", thousandths / 1000, thousandths % 1000);
}

void emit_float_definition(struct draft *d, unsigned index) {
    emit(d, "def c%u", index);
    for (unsigned lane = 0; lane < 4; lane++)
        emit_float(d);
    emit(d, "\n");
}

static void emit_integer_definition(struct draft *d, unsigned index) {
    static const int32_t extremes[] = {0, 1, -1, 127, -128, 255, 256, INT32_MAX, INT32_MIN};
    int32_t value[4];
    memcpy(value, PICK(d->dice, generator_loops), sizeof value);
    for (unsigned lane = 0; lane < 4; lane++)
        if (wild(d, 4))
            value[lane] = PICK(d->dice, extremes);
    emit(d, "defi i%u, %d, %d, %d, %d\n", index, value[0], value[1], value[2], value[3]);
}

static void define_constants(struct draft *d) {
    /* A comparable shader stays within what hardware has. */
    unsigned floats = d->comparable ? min_u32(d->model->floats, 224) : d->model->floats;
    unsigned integers = d->comparable ? min_u32(d->model->integers, 16) : d->model->integers;
    d->first_float = one_in(d->dice, 2) ? 0 : below(d->dice, floats - FLOATS_USED + 1);
    for (unsigned i = 0; i < CONSTANT_WINDOW; i++)
        if (one_in(d->dice, 5))
            emit_float_definition(d, d->first_float + i);
    if (d->comparable && d->model->level >= 20) {
        unsigned next = d->first_float + CONSTANT_WINDOW;
        emit(d, "def c%u, -1.5500992e-6, -2.1701389e-5, 0.0026041667, 0.00026041668\n", next);
        emit(d, "def c%u, -0.020833334, -0.125, 1, 0.5\n", next + 1);
        emit(d, "def c%u, 1, 1, 1, 1\n", next + 2);
    }
    if (integers == 0)
        return;

    d->first_integer = below(d->dice, integers - INTEGER_WINDOW);
    for (unsigned i = d->first_integer; i < d->first_integer + INTEGER_WINDOW; i++) {
        if (one_in(d->dice, 3))
            emit_integer_definition(d, i);
        if (one_in(d->dice, 3))
            emit(d, "defb b%u, %s\n", i, one_in(d->dice, 2) ? "true" : "false");
    }
    emit(d, "defi i%u, %d, 0, 1, 0\n", d->first_integer + INTEGER_WINDOW, INDEXED_REGISTERS);
}

static struct port *add_port(struct port *ports, unsigned *count, const char *file,
                             unsigned index) {
    struct port *port = &ports[(*count)++];
    snprintf(port->name, sizeof port->name, "%s%u", file, index);
    port->mask = XYZW;
    return port;
}

static void add_named_output(struct draft *d, const char *name, unsigned mask) {
    struct port *port = &d->outputs[d->output_count++];
    snprintf(port->name, sizeof port->name, "%s", name);
    port->mask = mask;
}

/* Writes "dcl_" and a semantic that is not yet in `taken`, which has a bit for each index. */
static void emit_semantic(struct draft *d, uint16_t taken[SLUICE_USAGE_COUNT]) {
    for (;;) {
        unsigned usage = one_in(d->dice, 4) ? SLUICE_USAGE_COLOR : SLUICE_USAGE_TEXCOORD;
        if (one_in(d->dice, 3))
            usage = below(d->dice, SLUICE_USAGE_COUNT);
        unsigned index = below(d->dice, one_in(d->dice, 4) ? 16 : 4);
        if (taken[usage] >> index & 1)
            continue;
        taken[usage] |= (uint16_t)(1U << index);
        emit(d, "dcl_%s%u", usages[usage], index);
        return;
    }
}

static void emit_centroid(struct draft *d) {
    if (d->model->pixel && one_in(d->dice, 16))
        emit(d, "_centroid");
}

/* Declares model 3 varyings from register `first` on, some with several semantics. */
static void declare_varyings(struct draft *d, struct port *ports, unsigned *count, unsigned first,
                             unsigned end) {
    static const unsigned packings[][4] = {{XY, Z | W}, {XYZ, W}, {X, Y | Z | W}, {X, Y, Z, W}};
    static const unsigned whole[4] = {XYZW};
    uint16_t taken[SLUICE_USAGE_COUNT] = {[SLUICE_USAGE_POSITION] = 1,
                                          [SLUICE_USAGE_PSIZE] = UINT16_MAX,
                                          [SLUICE_USAGE_TESSFACTOR] = UINT16_MAX,
                                          [SLUICE_USAGE_POSITIONT] = UINT16_MAX};
    /* A comparable shader leaves room for a partner that spends a register on each semantic. */
    unsigned packed = 0;
    for (unsigned index = first; index < end; index++) {
        struct port *port = add_port(ports, count, d->model->pixel ? "v" : "o", index);
        const unsigned *masks = whole;
        if (one_in(d->dice, 4) && packed++ < (d->comparable ? 1 : 3))
            masks = PICK(d->dice, packings);
        port->mask = 0;
        for (unsigned i = 0; i < 4 && masks[i] && (i == 0 || !wild(d, 3)); i++) {
            emit_semantic(d, taken);
            emit_centroid(d);
            emit(d, " %s", port->name);
            emit_mask(d, masks[i]);
            emit(d, "\n");
            port->mask |= masks[i];
        }
    }
}

static void declare_attributes(struct draft *d) {
    uint16_t taken[SLUICE_USAGE_COUNT] = {[SLUICE_USAGE_POSITIONT] = UINT16_MAX};
    unsigned count = d->model->level == 30 ? INDEXED_REGISTERS : 1;
    count = wild(d, 20) ? 16 : count + below(d->dice, 4);
    d->first_indexed_input = below(d->dice, 16 - count + 1);
    bool direct3d_8 = d->model->level < 20 && wild(d, 4);
    for (unsigned i = 0; i < count; i++) {
        const struct port *port =
            add_port(d->inputs, &d->input_count, "v", d->first_indexed_input + i);
        if (direct3d_8)
            continue;
        emit_semantic(d, taken);
        emit(d, " %s\n", port->name);
    }
}

static void declare_vertex_outputs(struct draft *d) {
    if (d->model->level == 30) {
        unsigned registers = d->model->integers > 16 ? 16 : 12;
        unsigned end = wild(d, 10) ? registers - 2 : INDEXED_REGISTERS + below(d->dice, 3);
        declare_varyings(d, d->outputs, &d->output_count, 0, end);
        emit(d, "dcl_position %s\n", add_port(d->outputs, &d->output_count, "o", end)->name);
        if (wild(d, 4))
            emit(d, "dcl_psize %s\n", add_port(d->outputs, &d->output_count, "o", end + 1)->name);
        return;
    }
    unsigned first = below(d->dice, 8);
    for (unsigned i = 0; i < 8; i++)
        if (i == 0 || one_in(d->dice, 4))
            add_port(d->outputs, &d->output_count, "oT", (first + i) % 8);
    for (unsigned i = 0; i < 2; i++)
        if (one_in(d->dice, 2))
            add_port(d->outputs, &d->output_count, "oD", i);
    add_named_output(d, "oPos", XYZW);
    if (one_in(d->dice, 4))
        add_named_output(d, "oFog", X);
    if (one_in(d->dice, 4))
        add_named_output(d, "oPts", X);
}

static void declare_model_2_input(struct draft *d, const char *file, unsigned index) {
    struct port *port = add_port(d->inputs, &d->input_count, file, index);
    port->clamped = file[0] == 'v';
    emit(d, one_in(d->dice, 8) ? "dcl_pp" : "dcl");
    emit_centroid(d);
    emit(d, " %s", port->name);
    emit_mask(d, wild(d, 3) ? XYZ >> below(d->dice, 3) : XYZW);
    emit(d, "\n");
}

static void declare_pixel_inputs(struct draft *d) {
    if (d->model->level < 30) {
        unsigned first = below(d->dice, 8);
        for (unsigned i = 0; i < 8; i++)
            if (i == 0 || one_in(d->dice, 4))
                declare_model_2_input(d, "t", (first + i) % 8);
        for (unsigned i = 0; i < 2; i++)
            if (one_in(d->dice, 2))
                declare_model_2_input(d, "v", i);
        return;
    }
    unsigned count = wild(d, 10) ? 10 : INDEXED_REGISTERS + below(d->dice, 3);
    d->first_indexed_input = below(d->dice, 10 - count + 1);
    declare_varyings(d, d->inputs, &d->input_count, d->first_indexed_input,
                     d->first_indexed_input + count);
    d->has_position = one_in(d->dice, 3);
    d->has_face = one_in(d->dice, 3);
    emit(d, "%s%s", d->has_position ? "dcl vPos.xy\n" : "", d->has_face ? "dcl vFace\n" : "");
}

static void declare_pixel_outputs(struct draft *d) {
    unsigned targets = one_in(d->dice, 3) ? 1 + below(d->dice, 4) : 1;
    for (unsigned i = 0; i < targets; i++)
        if (i == 0 || !wild(d, 4))
            add_port(d->outputs, &d->output_count, "oC", i);
    if (one_in(d->dice, 8))
        add_named_output(d, "oDepth", X);
}

static void declare_samplers(struct draft *d) {
    static const char *const types[] = {"cube", "2d", "2d", "volume"};
    unsigned units = d->model->pixel ? 16 : 4;
    unsigned first = below(d->dice, units);
    d->sampler_count = below(d->dice, MOST_SAMPLERS + 1);
    for (unsigned i = 0; i < d->sampler_count; i++) {
        const char *type = PICK(d->dice, types);
        d->samplers[i].index = (first + i) % units;
        d->samplers[i].cube = type == types[0];
        emit(d, "dcl_%s s%u\n", type, d->samplers[i].index);
    }
}

void emit_declarations(struct draft *d) {
    unsigned first = below(d->dice, d->model->temps);
    for (unsigned i = 0; i < WORKING_TEMPS; i++)
        d->temps[i] = (first + i) % d->model->temps;
    d->sum = (first + WORKING_TEMPS) % d->model->temps;
    d->predicates = d->model->level > 20 && one_in(d->dice, 3);

    define_constants(d);
    if (d->model->pixel) {
        declare_pixel_inputs(d);
        declare_pixel_outputs(d);
    } else {
        declare_attributes(d);
        declare_vertex_outputs(d);
    }
    if (d->model->pixel || d->model->level == 30)
        declare_samplers(d);
}

void emit_prologue(struct draft *d) {
    if (!d->comparable)
        return;
    if (!d->model->pixel)
        emit_set_address(d, XYZW);
    for (unsigned i = 0; i < WORKING_TEMPS; i++)
        fill_temp(d, d->temps[i]);
    fill_temp(d, d->sum);
    if (d->predicates)
        emit_set_predicate(d, XYZW);
}

static bool fill_outputs_in_loop(struct draft *d) {
    if (d->model->pixel || d->model->level < 30 || !one_in(d->dice, 4))
        return false;
    emit(d, "loop aL, i%u\n", d->first_integer + INTEGER_WINDOW);
    emit(d, "add o[aL], r%u, c%u[aL]\nendloop\n", d->sum, d->first_float);
    return true;
}

void emit_epilogue(struct draft *d) {
    for (unsigned i = fill_outputs_in_loop(d) ? INDEXED_REGISTERS : 0; i < d->output_count; i++) {
        const struct port *output = &d->outputs[i];
        if (wild(d, 8))
            continue;
        bool scalar = output->mask == X && !isdigit((unsigned char)output->name[1]);
        emit(d, "mov %s", output->name);
        emit_mask(d, scalar ? XYZW : output->mask);
        unsigned temp = i == 0 && d->comparable ? d->sum : d->temps[i % WORKING_TEMPS];
        emit(d, ", r%u%s\n", temp, scalar ? ".y" : "");
    }
}
