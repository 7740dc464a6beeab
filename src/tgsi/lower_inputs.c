/* The start of the entry point, from the pipeline into registers; and interpolation on demand. */
#include "ir/entry.h"
#include "tgsi/lower.h"

static struct ir_src from_host(uint32_t reg, uint32_t lane) {
    return ir_lane(ir_src(IR_INT_CONSTANT, reg), lane);
}

/* The lanes of `value` in `mask`, then zeros, and `w`. */
static struct ir_src padded(struct ir_program *program, struct ir_src value, uint32_t mask,
                            struct ir_src w) {
    struct ir_dst vector = lower_zeroed(program, IR_XYZ);
    ir_op1(program, IR_MOV, ir_masked(vector, mask), value);
    ir_op1(program, IR_MOV, ir_masked(vector, IR_W), w);
    return ir_read(vector);
}

/* On every API the row that Gallium calls the top is row 0. */
static struct ir_src window_position(const struct tgsi_shader *shader) {
    struct ir_program *program = shader->program;
    struct ir_src position =
        step1((struct steps){program, IR_XYZW}, IR_MOV, ir_named(IR_FRAGMENT_POSITION));
    if (program->target.api == IR_DIRECT3D)
        ir_op2(program, IR_DIV, ir_write(position, IR_W), ir_float(1.0F), position);
    if (shader->properties[PROPERTY(FS_COORD_ORIGIN)] == SLUICE_TGSI_ORIGIN_LOWER_LEFT)
        ir_op2(program, IR_ADD, ir_write(position, IR_Y),
               ir_lane(ir_state(SLUICE_STATE_REGISTER_DEPTH_RANGE), 2), ir_negate(position));
    if (shader->properties[PROPERTY(FS_COORD_PIXEL_CENTER)] == SLUICE_TGSI_CENTER_INTEGER)
        ir_op2(program, IR_ADD, ir_write(position, IR_XY), position, ir_float(-0.5F));
    return position;
}

static struct ir_src fragment_value(struct tgsi_shader *shader, uint32_t semantic, bool is_input) {
    struct ir_program *program = shader->program;
    struct dxbc_shader *machine = &shader->machine;
    switch (semantic) {
    case SEMANTIC(POSITION):
        return window_position(shader);
    case SEMANTIC(FACE): /* A float as an input, and a mask as a system value. */
        return is_input ? padded(program, ir_named(IR_FACE), IR_X, ir_float(1.0F))
                        : padded(program, lower_built_in(machine, DXBC_NAME_IS_FRONT_FACE, IR_X),
                                 IR_X, ir_uint(1));
    case SEMANTIC(PCOORD):
        ir_require(program, IR_HAS_POINTS);
        return padded(program, ir_named(IR_POINT_COORDINATES), IR_XY, ir_float(1.0F));
    case SEMANTIC(SAMPLEID):
        return lower_built_in(machine, DXBC_NAME_SAMPLE_INDEX, IR_X);
    case SEMANTIC(SAMPLEPOS): /* A shader that runs for each sample has that sample's position. */
        machine->stage.info.flags |= SLUICE_DXBC_PER_SAMPLE;
        return padded(
            program,
            step1((struct steps){program, IR_XY}, IR_FRACT, ir_named(IR_FRAGMENT_POSITION)), IR_XY,
            ir_float(0.0F));
    case SEMANTIC(SAMPLEMASK):
        return lower_unnumbered(machine, HOME_COVERAGE_IN);
    default: /* A helper covers no sample. */
        return step2((struct steps){program, IR_XYZW}, IR_IEQ,
                     lower_unnumbered(machine, HOME_COVERAGE_IN), ir_uint(0));
    }
}

static struct ir_src compute_value(struct tgsi_shader *shader, uint32_t semantic) {
    const uint32_t *group = shader->machine.stage.info.thread_group;
    if (semantic == SEMANTIC(BLOCK_SIZE))
        return lower_vector(&shader->machine, (const uint32_t[]){group[0], group[1], group[2], 0});
    struct ir_src value = ir_src(IR_INT_CONSTANT, SLUICE_INT_REGISTER_GRID);
    if (semantic != SEMANTIC(GRID_SIZE))
        value = ir_named(semantic == SEMANTIC(BLOCK_ID) ? IR_GROUP_ID : IR_THREAD_IN_GROUP);
    return padded(shader->program, value, IR_XYZ, ir_uint(0));
}

static struct ir_src system_value(struct tgsi_shader *shader, const struct tgsi_port *port,
                                  bool is_input) {
    struct ir_program *program = shader->program;
    struct dxbc_shader *machine = &shader->machine;
    uint32_t semantic = port->semantic;
    if (semantic != SEMANTIC(POSITION) && semantic != SEMANTIC(PCOORD) &&
        (semantic != SEMANTIC(FACE) || !is_input))
        ir_require(program, IR_HAS_BIT_ENCODING);
    switch (semantic) {
    case SEMANTIC(VERTEXID):
        return program->target.api != IR_DIRECT3D
                   ? ir_named(IR_VERTEX_ID)
                   : step2((struct steps){program, IR_XYZW}, IR_IADD, ir_named(IR_VERTEX_ID),
                           from_host(SLUICE_INT_REGISTER_DRAW, 0));
    case SEMANTIC(VERTEXID_NOBASE):
        return lower_built_in(machine, DXBC_NAME_VERTEX_ID, IR_XYZW);
    case SEMANTIC(BASEVERTEX):
        return from_host(SLUICE_INT_REGISTER_DRAW, 0);
    case SEMANTIC(INSTANCEID):
        return lower_built_in(machine, DXBC_NAME_INSTANCE_ID, IR_XYZW);
    case SEMANTIC(PRIM_ID):
        return lower_unnumbered(machine, HOME_PRIMITIVE_ID);
    case SEMANTIC(INVOCATIONID):
        return lower_unnumbered(machine, HOME_INVOCATION_ID);
    case SEMANTIC(TESSCOORD):
        return padded(program, ir_named(IR_DOMAIN_POINT), IR_XYZ, ir_uint(0));
    case SEMANTIC(TESSOUTER):
    case SEMANTIC(TESSINNER):
        return tgsi_read_levels(program, port);
    case SEMANTIC(VERTICESIN):
        return from_host(SLUICE_INT_REGISTER_DRAW, 3);
    default:
        return shader->processor == SLUICE_TGSI_COMPUTE
                   ? compute_value(shader, semantic)
                   : fragment_value(shader, semantic, is_input);
    }
}

static void settle_input(struct tgsi_shader *shader, const struct tgsi_port *input) {
    struct ir_program *program = shader->program;
    struct ir_port_type *type = &shader->machine.stage.inputs[input->number];
    if (shader->processor == SLUICE_TGSI_FRAGMENT)
        *type = settle_port(program, IR_FLOAT, input->interpolation);
    else if (shader->processor != SLUICE_TGSI_VERTEX) /* Between other stages it is just bits. */
        *type = settle_port(program, program->register_type, SLUICE_INTERPOLATION_CONSTANT);
    else if (input->number < SLUICE_ATTRIBUTE_COUNT)
        *type = settle_port(program, ir_attribute_type(program, input->number), 0);
    if (shader->processor == SLUICE_TGSI_FRAGMENT &&
        input->interpolation >= SLUICE_INTERPOLATION_SAMPLE)
        shader->machine.stage.info.flags |= SLUICE_DXBC_PER_SAMPLE;
}

static struct ir_src read_port(struct tgsi_shader *shader, const struct tgsi_port *input) {
    settle_input(shader, input);
    return lower_input_port(&shader->machine, input->number);
}

static struct ir_src input_value(struct tgsi_shader *shader, const struct tgsi_port *input) {
    uint32_t back = (uint32_t)TGSI_MAX_INPUTS + input->semantic_index;
    if (input->semantic == SEMANTIC(PATCH))
        return ir_register(shader->program, IR_PATCH_PORT, input->semantic_index);
    if (tgsi_is_built_in(shader, input))
        return system_value(shader, input, true);
    struct ir_src value = read_port(shader, input);
    if (input->semantic != SEMANTIC(COLOR) || !(shader->all_inputs >> back & 1))
        return value;
    return step3((struct steps){shader->program, IR_XYZW}, IR_CMP, ir_named(IR_FACE), value,
                 read_port(shader, &shader->inputs[back]));
}

static struct ir_src value_at(struct tgsi_shader *shader, uint32_t home) {
    struct ir_program *program = shader->program;
    if (home < TGSI_HOME_VALUES)
        return input_value(shader, &shader->inputs[home]);
    if (home < TGSI_HOME_PIXEL)
        return system_value(shader, &shader->values[home - TGSI_HOME_VALUES], false);
    return padded(program,
                  step1((struct steps){program, IR_XY}, IR_TO_INT, ir_named(IR_FRAGMENT_POSITION)),
                  IR_XY, ir_uint(0));
}

void tgsi_read_inputs(struct tgsi_shader *shader) {
    struct ir_program *program = shader->program;
    uint64_t read_directly = ir_used(program, IR_PORT_IN);
    for (uint64_t left = shader->all_inputs; left; left &= left - 1) {
        const struct tgsi_port *input = &shader->inputs[lowest_bit(left)];
        if (input->number != TGSI_NO_PORT && (read_directly >> input->number & 1))
            settle_input(shader, input);
    }
    for (uint64_t used = ir_used(program, IR_INPUT); used; used &= used - 1) {
        ir_op1(program, IR_MOV, ir_write(ir_register(program, IR_INPUT, lowest_bit(used)), IR_XYZW),
               value_at(shader, lowest_bit(used)));
        ir_free_scratch(program);
    }
    lower_sample_rate(&shader->machine);
}

void tgsi_lower_interpolation(struct tgsi_shader *shader,
                              const sluice_tgsi_instruction *instruction) {
    struct ir_program *program = shader->program;
    const sluice_tgsi_source *sources = instruction->sources;
    struct ir_record record = {
        .op = IR_INTERPOLATE, .detail = IR_AT_CENTROID, .dst = ir_scratch(program, IR_XYZW)};
    ir_require(program, IR_HAS_EVALUATION);
    if (instruction->opcode == OP(INTERP_OFFSET)) {
        record.detail = IR_AT_OFFSET;
        record.src[1] = tgsi_value(shader, &sources[1], TGSI_FLOAT);
    } else if (instruction->opcode == OP(INTERP_SAMPLE)) {
        record.detail = IR_AT_SAMPLE;
        record.src[1] =
            ir_safe_index(program, tgsi_value(shader, &sources[1], TGSI_UINT), MOST_SAMPLES);
    }
    struct ir_dst value = lower_zeroed(program, IR_XYZW);
    for (struct choice reg = tgsi_choose(shader, &sources[0].reg); choose_next(&reg);) {
        const struct tgsi_port *input = &shader->inputs[reg.value];
        if (!tgsi_is_declared(shader, SLUICE_TGSI_FILE_INPUT, reg.value))
            continue;
        bool varies =
            input->number != TGSI_NO_PORT && input->interpolation > SLUICE_INTERPOLATION_CONSTANT;
        record.src[0] = ir_src(IR_PORT_IN, input->number);
        if (varies)
            ir_emit(program, &record);
        ir_op1(program, IR_MOV, value,
               varies ? ir_read(record.dst) : ir_register(program, IR_INPUT, reg.value));
    }
    tgsi_assign_result(shader, instruction,
                       step1((struct steps){program, IR_XYZW}, IR_MOV,
                             tgsi_modify(shader, ir_read(value), &sources[0], TGSI_FLOAT)));
}
