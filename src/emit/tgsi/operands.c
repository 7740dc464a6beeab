/* From the IR's registers to TGSI's. Registers have no type there, so nothing is cast. */
#include "emit/tgsi/output.h"
#include "ir/build.h"

static struct operand in_buffer(uint32_t buffer, uint32_t element) {
    struct operand constant = operand_of(SLUICE_TGSI_FILE_CONSTANT, element);
    constant.buffer = (uint8_t)buffer;
    return constant;
}

static struct operand uniform(const struct tgsi_output *out, uint32_t set, uint32_t index) {
    return in_buffer(out->reflection->constants[set].block_binding, index);
}

static struct operand constant(struct tgsi_output *out, uint32_t set, uint32_t index) {
    const struct ir_page *page = ir_find_page(out->program, set, index / 64);
    if (page && (page->defined >> index % 64 & 1))
        return tgsi_vector(out, page->values[index % 64]);
    return uniform(out, set, index);
}

struct operand tgsi_element(const struct tgsi_output *out, const struct ir_object *array,
                            uint32_t element) {
    if (array->key.kind == SLUICE_BINDING_CONSTANTS)
        return in_buffer(tgsi_binding_of(out, array)->binding, element);
    struct operand held = temporary(out->first_of[array->number] + element);
    held.array = (uint8_t)(array->number + 1);
    return held;
}

static void set_address(struct tgsi_output *out, uint32_t address, struct operand value) {
    out->address_count = max_u32(out->address_count, address + 1);
    WRITE(out, UARL, masked(operand_of(SLUICE_TGSI_FILE_ADDRESS, address), IR_X),
          lane_of(value, 0));
}

struct operand tgsi_indexed(struct tgsi_output *out, struct operand first,
                            const struct ir_src *index) {
    set_address(out, ADDRESS_OF_ELEMENT, tgsi_source(out, index, IR_INT));
    return flagged(first, OPERAND_INDEXED);
}

static struct operand of_vertex(struct tgsi_output *out, struct operand port, uint32_t temp) {
    set_address(out, ADDRESS_OF_VERTEX, temporary(temp));
    return flagged(port, OPERAND_OF_VERTEX);
}

static struct operand input(uint32_t index) {
    return operand_of(SLUICE_TGSI_FILE_INPUT, index);
}

static struct operand output(uint32_t index) {
    return operand_of(SLUICE_TGSI_FILE_OUTPUT, index);
}

static struct operand port(struct tgsi_output *out, uint32_t file, uint32_t index) {
    static_assert(IR_VERTEX_INDEX == 0, "it is lane x of the first register");
    uint32_t stage = out->program->stage, vertex = out->first_of_file[IR_ADDRESS];
    switch (file) {
    case IR_ATTRIBUTE:
        return input(out->attributes[index]);
    case IR_VARYING:
        return (stage == SLUICE_STAGE_PIXEL ? input : output)(out->varyings[index]);
    case IR_PORT_IN:
        if (ir_reads_vertices(stage))
            return of_vertex(out, input(out->inputs[index]), vertex);
        return input(out->inputs[index]);
    case IR_PORT_OUT:
        if (stage == SLUICE_STAGE_HULL)
            return of_vertex(out, output(out->outputs[index]), out->named[IR_INVOCATION_ID]);
        return output(out->outputs[index]);
    case IR_PORT_READ_BACK:
        return of_vertex(out, output(out->outputs[index]), vertex);
    case IR_PATCH_PORT:
        return (stage == SLUICE_STAGE_HULL ? output : input)(out->patches[index]);
    default: /* Captures follow the position. */
        return output(1 + index);
    }
}

static struct operand named(const struct tgsi_output *out, uint32_t name) {
    if (name >= IR_TRIP)
        return scalar(temporary(out->trips), name - IR_TRIP);
    if (out->pipeline[name].file == SLUICE_TGSI_FILE_OUTPUT)
        return out->pipeline[name];
    struct operand held = temporary(out->named[name]);
    return name >= IR_FIRST_SCALAR ? scalar(held, 0) : held;
}

/* Any register but a private one. */
static struct operand locate(struct tgsi_output *out, uint32_t file, uint32_t index) {
    if (file <= IR_STATE)
        return constant(out, file - IR_FLOAT_CONSTANT, index);
    switch (file) {
    case IR_LITERAL:
        return tgsi_scalar(out, index);
    case IR_VECTOR:
        return tgsi_vector(out, out->program->parts->vectors[index]);
    case IR_ELEMENT_OF:
        return tgsi_element(out, out->program->parts->objects[index >> 16], index & 0xFFFF);
    case IR_NAMED:
        return named(out, index);
    default:
        return port(out, file, index);
    }
}

/* virglrenderer takes every modifier for a float's, and its INEG ignores the mask. */
static NOINLINE struct operand with_integer_modifiers(struct tgsi_output *out, struct operand value,
                                                      uint32_t modifiers) {
    struct operand result = tgsi_work(out, IR_XYZW);
    if (modifiers & IR_ABSOLUTE) {
        WRITE(out, IABS, result, value);
        value = result;
    }
    if (modifiers & IR_NEGATE)
        WRITE(out, UMUL, result, value, tgsi_scalar(out, UINT32_MAX));
    return result;
}

/* It swizzles a double twice, so each gets a temporary that needs no swizzle. */
static NOINLINE struct operand as_double(struct tgsi_output *out, struct operand value,
                                         uint32_t modifiers) {
    struct operand pair = tgsi_copy(out, value, IR_XY), high = masked(pair, IR_Y);
    if (modifiers & IR_ABSOLUTE)
        WRITE(out, AND, high, high, tgsi_scalar(out, 0x7FFFFFFF));
    if (modifiers & IR_NEGATE)
        WRITE(out, XOR, high, high, tgsi_scalar(out, 0x80000000));
    return pair;
}

struct operand tgsi_source(struct tgsi_output *out, const struct ir_src *src, uint32_t type) {
    struct operand value;
    if (src->file <= IR_KILL) {
        value = temporary(out->first_of_file[src->file] + src->index);
        value.swizzle = src->swizzle;
    } else {
        value = locate(out, src->file, src->index);
        if (value.swizzle == IR_IDENTITY) /* Otherwise all its lanes are one. */
            value.swizzle = src->swizzle;
    }
    if (UNLIKELY(type == IR_DOUBLE))
        return as_double(out, value, src->modifiers);
    if (UNLIKELY(src->modifiers && (type == IR_INT || type == IR_UINT)))
        return with_integer_modifiers(out, value, src->modifiers);
    return flagged(value, src->modifiers);
}

struct operand tgsi_copy(struct tgsi_output *out, struct operand value, uint32_t mask) {
    struct operand copy = tgsi_work(out, mask);
    WRITE(out, MOV, copy, value);
    return copy;
}

/* The pipeline's registers have types and shapes in GLSL, which only a plain MOV gets right. */
static bool is_in_pipeline(const struct tgsi_output *out, const struct ir_dst *dst) {
    if (dst->file == IR_NAMED)
        return out->pipeline[dst->index].file == SLUICE_TGSI_FILE_OUTPUT;
    return dst->file > IR_KILL && dst->file != IR_ELEMENT_OF;
}

static struct operand destination(struct tgsi_output *out, const struct ir_dst *dst) {
    if (dst->file <= IR_KILL)
        return masked(temporary(out->first_of_file[dst->file] + dst->index), dst->mask);
    struct operand reg = locate(out, dst->file, dst->index);
    return reg.mask == IR_XYZW ? masked(reg, dst->mask) : reg;
}

/* A capture's lanes are packed from x, as stream output takes a run of them. */
static void capture(struct tgsi_output *out, const struct ir_dst *dst, struct operand value) {
    uint32_t swizzle = 0, count = 0;
    for (uint32_t lanes = dst->mask; lanes; lanes &= lanes - 1)
        swizzle |= lowest_bit(lanes) << 2 * count++;
    WRITE(out, MOV, masked(destination(out, dst), ir_first_lanes(count)), swizzled(value, swizzle));
}

/* _SAT becomes GLSL's clamp, which need not turn a NaN into 0. */
static void saturate(struct tgsi_output *out, struct operand result, struct operand value) {
    struct operand is_nan = tgsi_work(out, result.mask);
    WRITE(out, FSNE, is_nan, value, value);
    WRITE(out, UCMP, flagged(result, OPERAND_SATURATED), is_nan, tgsi_scalar(out, 0), value);
}

void tgsi_assign(struct tgsi_output *out, const struct ir_dst *dst, struct operand value) {
    if (dst->saturate && !is_in_pipeline(out, dst)) {
        saturate(out, destination(out, dst), value);
        return;
    }
    if (dst->saturate) {
        struct operand saturated = tgsi_work(out, dst->mask);
        saturate(out, saturated, value);
        value = saturated;
    }
    if (dst->file == IR_CAPTURE) {
        capture(out, dst, value);
        return;
    }
    if (dst->file == IR_NAMED && dst->index >= IR_FIRST_SCALAR)
        value = lane_of(value, lowest_bit(dst->mask));
    /* Reading and writing a vertex at once would need two addresses. */
    if (dst->file == IR_PORT_OUT && (value.flags & OPERAND_OF_VERTEX))
        value = tgsi_copy(out, value, dst->mask);
    WRITE(out, MOV, destination(out, dst), value);
}

static bool is_staged(const struct ir_dst *dst) {
    return dst->saturate || (dst->file > IR_KILL && dst->file != IR_ELEMENT_OF);
}

struct operand tgsi_begin_result(struct tgsi_output *out, const struct ir_dst *dst) {
    return is_staged(dst) ? tgsi_work(out, dst->mask) : destination(out, dst);
}

void tgsi_end_result(struct tgsi_output *out, const struct ir_dst *dst, struct operand result) {
    if (is_staged(dst))
        tgsi_assign(out, dst, result);
}

void tgsi_write_array_read(struct tgsi_output *out, const struct ir_record *record) {
    struct operand first = uniform(out, record->detail - IR_FLOAT_CONSTANT, 0);
    tgsi_assign(out, &record->dst, tgsi_indexed(out, first, &record->src[0]));
}
