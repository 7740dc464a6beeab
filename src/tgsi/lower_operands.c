/* Reading and writing operands. */
#include "tgsi/lower.h"

/* `swizzle` is applied here, so that one value in every lane becomes a plain literal. */
static struct ir_src immediate(struct tgsi_shader *shader, uint32_t index, uint32_t swizzle) {
    uint32_t values[4], differences = 0;
    for (uint32_t lane = 0; lane < 4; lane++) {
        values[lane] =
            shader->machine.immediates[4 * (size_t)index + ir_swizzle_lane(swizzle, lane)];
        differences |= values[lane] ^ values[0];
    }
    return differences == 0 && shader->program->register_type == IR_UINT
               ? ir_uint(values[0])
               : lower_vector(&shader->machine, values);
}

struct ir_src tgsi_read_levels(struct ir_program *program, const struct tgsi_port *level) {
    struct ir_dst value = lower_zeroed(program, IR_XYZW);
    for (uint32_t lane = 0; tgsi_level_lanes(level) >> lane; lane++)
        ir_op1(program, IR_MOV, ir_masked(value, 1U << lane),
               ir_named(tgsi_level_name(level) + lane));
    return ir_read(value);
}

/* Other invocations can read a control shader's outputs, so those are the pipeline's own. */
static bool is_shared_output(const struct tgsi_shader *shader, uint32_t file) {
    return file == SLUICE_TGSI_FILE_OUTPUT && shader->processor == SLUICE_TGSI_TESS_CTRL;
}

/* A declared register with one index. */
static struct ir_src fixed_register(struct tgsi_shader *shader, uint32_t file, uint32_t index) {
    struct ir_program *program = shader->program;
    switch (file) {
    case SLUICE_TGSI_FILE_TEMPORARY: {
        struct tgsi_array *array = tgsi_array_at(shader, file, index);
        return array ? lower_fixed_element(&shader->machine, &array->range, index - array->first)
                     : lower_temp(program, index);
    }
    case SLUICE_TGSI_FILE_ADDRESS:
        ir_require(program, IR_HAS_BIT_ENCODING);
        return lower_temp(program, shader->temp_count + index);
    case SLUICE_TGSI_FILE_CONSTANT:
        return lower_fixed_element(&shader->machine, &shader->constants[0], index);
    case SLUICE_TGSI_FILE_IMMEDIATE:
        return immediate(shader, index, IR_IDENTITY);
    case SLUICE_TGSI_FILE_INPUT:
        return ir_register(program, IR_INPUT, index);
    case SLUICE_TGSI_FILE_SYSTEM_VALUE:
        return ir_register(program, IR_INPUT, TGSI_HOME_VALUES + index);
    default:
        if (!is_shared_output(shader, file))
            return tgsi_output(shader, index);
        return tgsi_is_level(&shader->outputs[index])
                   ? tgsi_read_levels(program, &shader->outputs[index])
                   : ir_register(program, IR_PATCH_PORT, shader->outputs[index].semantic_index);
    }
}

struct ir_src tgsi_index(struct tgsi_shader *shader, const sluice_tgsi_index *index) {
    struct ir_src offset = ir_uint((uint32_t)index->offset);
    if (!index->indirect)
        return offset;
    ir_require(shader->program, IR_HAS_BIT_ENCODING);
    struct ir_src base = fixed_register(shader, index->file, (uint32_t)index->number);
    return step2((struct steps){shader->program, IR_X}, IR_IADD, ir_lane(base, index->lane),
                 offset);
}

static uint32_t count_registers(const struct tgsi_shader *shader, uint32_t file) {
    if (file == SLUICE_TGSI_FILE_TEMPORARY)
        return shader->temp_count;
    uint32_t count = 0;
    while (count < 64 && shader->declared[file] >> count)
        count++;
    return count;
}

struct choice tgsi_choose(struct tgsi_shader *shader, const sluice_tgsi_register *reg) {
    const struct tgsi_array *array = reg->index.indirect ? tgsi_array_of(shader, reg) : nullptr;
    struct ir_src index = tgsi_index(shader, &reg->index);
    return array ? choose(&shader->machine, index, array->first, array->last - array->first + 1)
                 : choose(&shader->machine, index, 0, count_registers(shader, reg->file));
}

static bool can_name(const struct tgsi_shader *shader, const sluice_tgsi_register *reg,
                     uint32_t index) {
    return tgsi_is_declared(shader, reg->file, index) &&
           reg->has_dimension == tgsi_is_per_vertex(shader, reg->file, index);
}

/* The array of TEMP that a computed index stays within, and the element; or null. */
static struct tgsi_array *find_element(struct tgsi_shader *shader, const sluice_tgsi_register *reg,
                                       struct ir_src *element) {
    struct tgsi_array *array =
        reg->file == SLUICE_TGSI_FILE_TEMPORARY ? tgsi_array_of(shader, reg) : nullptr;
    if (array) {
        sluice_tgsi_index index = reg->index;
        index.offset -= (int32_t)array->first;
        *element = tgsi_index(shader, &index);
    }
    return array;
}

static void read_vertex(struct tgsi_shader *shader, struct ir_dst dst, uint32_t file,
                        uint32_t index, struct ir_src vertex) {
    struct ir_program *program = shader->program;
    if (file == SLUICE_TGSI_FILE_OUTPUT) {
        lower_read_vertex(program, dst,
                          ir_register(program, IR_PORT_READ_BACK, shader->outputs[index].number),
                          vertex, shader->machine.stage.info.output_control_points);
        return;
    }
    /* Only the host knows how many vertices a patch has. */
    bool asks_host =
        shader->processor != SLUICE_TGSI_GEOMETRY && ir_guarded(program, SLUICE_GUARD_BOUNDS);
    if (asks_host)
        lower_begin_if_present(program, vertex,
                               ir_lane(ir_src(IR_INT_CONSTANT, SLUICE_INT_REGISTER_DRAW), 3));
    lower_read_vertex(program, dst, ir_register(program, IR_PORT_IN, shader->inputs[index].number),
                      vertex, shader->machine.vertices);
    if (asks_host)
        ir_mark(program, IR_END, 0);
}

static void read_constant(struct tgsi_shader *shader, struct ir_dst dst,
                          const sluice_tgsi_register *reg) {
    struct ir_src element = tgsi_index(shader, &reg->index);
    struct ir_src slot = reg->has_dimension ? tgsi_index(shader, &reg->dimension) : ir_uint(0);
    for (struct choice buffer =
             choose(&shader->machine, slot, 0, count_registers(shader, reg->file));
         choose_next(&buffer);) {
        struct dxbc_range *range = &shader->constants[buffer.value];
        if (range->size > (reg->index.indirect ? 0 : element.index))
            lower_read_element(&shader->machine, dst, range, element);
    }
}

static void read_chosen(struct tgsi_shader *shader, struct ir_dst dst,
                        const sluice_tgsi_register *reg) {
    struct ir_src vertex = reg->has_dimension ? tgsi_index(shader, &reg->dimension) : ir_uint(0);
    for (struct choice choice = tgsi_choose(shader, reg); choose_next(&choice);) {
        if (!can_name(shader, reg, choice.value))
            continue;
        if (reg->has_dimension)
            read_vertex(shader, dst, reg->file, choice.value, vertex);
        else
            ir_op1(shader->program, IR_MOV, dst, fixed_register(shader, reg->file, choice.value));
    }
}

static struct ir_src read_register(struct tgsi_shader *shader, const sluice_tgsi_register *reg) {
    uint32_t index = (uint32_t)reg->index.offset;
    if (!reg->index.indirect && !reg->has_dimension)
        return fixed_register(shader, reg->file, index);
    if (reg->file == SLUICE_TGSI_FILE_CONSTANT && !reg->index.indirect && !reg->dimension.indirect)
        return lower_fixed_element(&shader->machine, &shader->constants[tgsi_dimension(reg)],
                                   index);

    /* The indices' scratch is free again afterwards. */
    struct ir_program *program = shader->program;
    struct ir_dst value = lower_zeroed(program, IR_XYZW);
    uint32_t kept = program->scratch_bits_count;
    struct ir_src element;
    struct tgsi_array *array = find_element(shader, reg, &element);
    if (array)
        lower_read_element(&shader->machine, value, &array->range, element);
    else if (reg->file == SLUICE_TGSI_FILE_CONSTANT)
        read_constant(shader, value, reg);
    else if (reg->file != SLUICE_TGSI_FILE_IMMEDIATE)
        read_chosen(shader, value, reg);
    else if (shader->machine.immediate_count > 0)
        lower_read_immediates(&shader->machine, value, tgsi_index(shader, &reg->index));
    program->scratch_bits_count = kept;
    return ir_read(value);
}

static struct ir_src add_modifiers(struct tgsi_shader *shader, struct ir_src value,
                                   const sluice_tgsi_source *source, enum tgsi_type type) {
    uint32_t modifiers = (source->negate ? IR_NEGATE : 0U) | (source->absolute ? IR_ABSOLUTE : 0U);
    if (type == TGSI_FLOAT || type == TGSI_DOUBLE)
        return lower_with_modifiers(&shader->machine, value, modifiers,
                                    type == TGSI_FLOAT ? 'f' : 'd');
    struct steps s = {shader->program, IR_XYZW};
    ir_require(s.program, IR_HAS_BIT_ENCODING);
    if (source->absolute)
        value = tgsi_compute_integers(shader, s, OP(IABS), &value);
    return source->negate ? lower_result(s, DXBC_OP_INEG, &value) : value;
}

struct ir_src tgsi_modify(struct tgsi_shader *shader, struct ir_src value,
                          const sluice_tgsi_source *source, enum tgsi_type type) {
    return add_modifiers(shader, ir_swizzled(value, source->swizzle), source, type);
}

struct ir_src tgsi_modified_value(struct tgsi_shader *shader, const sluice_tgsi_source *source,
                                  enum tgsi_type type) {
    const sluice_tgsi_register *reg = &source->reg;
    if (reg->file == SLUICE_TGSI_FILE_IMMEDIATE && !reg->index.indirect)
        return add_modifiers(
            shader, immediate(shader, (uint32_t)reg->index.offset, source->swizzle), source, type);
    return tgsi_modify(shader, read_register(shader, reg), source, type);
}

struct ir_src tgsi_value(struct tgsi_shader *shader, const sluice_tgsi_source *source,
                         enum tgsi_type type) {
    struct ir_src src = tgsi_modified_value(shader, source, type);
    return src.modifiers ? lower_apply_modifiers(shader->program, src, 'f') : src;
}

bool tgsi_plain_result(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction,
                       struct ir_dst *dst) {
    const sluice_tgsi_destination *destination = instruction->destinations;
    const sluice_tgsi_register *reg = &destination->reg;
    if (reg->index.indirect || shader->program->precise || is_shared_output(shader, reg->file) ||
        (reg->file != SLUICE_TGSI_FILE_TEMPORARY && reg->file != SLUICE_TGSI_FILE_OUTPUT))
        return false;
    *dst =
        ir_write(fixed_register(shader, reg->file, (uint32_t)reg->index.offset), destination->mask);
    dst->saturate = instruction->saturate;
    if (dst->file == IR_ELEMENT_OF)
        ir_add_array_store_cost(shader->program, *dst);
    return dst->file != IR_LITERAL;
}

/* Whatever vertex it names, an invocation writes its own. */
static void write_register(struct tgsi_shader *shader, uint32_t file, uint32_t index, uint32_t mask,
                           struct ir_src value) {
    struct ir_program *program = shader->program;
    if (is_shared_output(shader, file) && tgsi_is_level(&shader->outputs[index])) {
        const struct tgsi_port *level = &shader->outputs[index];
        for (mask &= tgsi_level_lanes(level); mask; mask &= mask - 1)
            lower_named_output(program, tgsi_level_name(level) + lowest_bit(mask),
                               ir_lane(value, lowest_bit(mask)));
        return;
    }
    struct ir_src reg = tgsi_is_per_vertex(shader, file, index)
                            ? ir_register(program, IR_PORT_OUT, shader->outputs[index].number)
                            : fixed_register(shader, file, index);
    if (reg.file == IR_ELEMENT_OF)
        ir_add_array_store_cost(program, ir_write(reg, mask));
    if (reg.file != IR_LITERAL)
        ir_op1(program, IR_MOV, ir_write(reg, mask), value);
}

void tgsi_write_destination(struct tgsi_shader *shader, const sluice_tgsi_destination *destination,
                            struct ir_src value) {
    const sluice_tgsi_register *reg = &destination->reg;
    if (reg->file == SLUICE_TGSI_FILE_NULL)
        return;
    if (!reg->index.indirect) {
        write_register(shader, reg->file, (uint32_t)reg->index.offset, destination->mask, value);
        return;
    }
    struct ir_src element;
    struct tgsi_array *array = find_element(shader, reg, &element);
    if (array) {
        lower_write_element(&shader->machine, &array->range, destination->mask, element, value);
        return;
    }
    for (struct choice choice = tgsi_choose(shader, reg); choose_next(&choice);) {
        if (can_name(shader, reg, choice.value))
            write_register(shader, reg->file, choice.value, destination->mask, value);
    }
}

void tgsi_assign_result(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction,
                        struct ir_src value) {
    const sluice_tgsi_destination *destination = instruction->destinations;
    struct steps s = {shader->program, destination->mask};
    uint32_t opcode = instruction->opcode;
    if (s.program->precise || instruction->saturate)
        value = lower_finish_result(s.program, value, s.mask, instruction->saturate);
    /* Before ARL had rivals, any float could go to an address register. Moves keep their bits. */
    if (destination->reg.file == SLUICE_TGSI_FILE_ADDRESS &&
        tgsi_opcodes[opcode].result == TGSI_FLOAT && opcode != OP(MOV) && opcode != OP(UCMP)) {
        ir_require(s.program, IR_HAS_BIT_ENCODING);
        value = lower_result(s, DXBC_OP_FTOI, &value);
    }
    tgsi_write_destination(shader, destination, value);
}
