/* The start of the entry point: from the pipeline into registers. */
#include "dxbc/lower_parts.h"
#include "ir/entry.h"

enum ir_type signature_type(const sluice_signature *signature, uint32_t index) {
    for (uint32_t i = 0; i < signature->count; i++) {
        const sluice_signature_element *element = &signature->elements[i];
        /* These have lanes in a register, but do not travel in it. */
        bool built_in = element->system_value >= DXBC_NAME_VERTEX_ID &&
                        element->system_value <= DXBC_NAME_SAMPLE_INDEX;
        if (element->register_index != index || element->stream > 0 || built_in)
            continue;
        if (element->component_type == SLUICE_COMPONENT_UINT ||
            element->component_type == SLUICE_COMPONENT_SINT)
            return element->component_type == SLUICE_COMPONENT_UINT ? IR_UINT : IR_INT;
    }
    return IR_FLOAT;
}

struct ir_port_type settle_port(struct ir_program *program, enum ir_type type,
                                uint32_t interpolation) {
    bool in_perspective = interpolation <= SLUICE_INTERPOLATION_CENTROID ||
                          interpolation == SLUICE_INTERPOLATION_SAMPLE;
    if ((program->state->flags & SLUICE_STATE_SINGLE_SAMPLED) &&
        interpolation > SLUICE_INTERPOLATION_CONSTANT)
        interpolation =
            in_perspective ? SLUICE_INTERPOLATION_LINEAR : SLUICE_INTERPOLATION_NOPERSPECTIVE;
    if (type != IR_FLOAT)
        ir_require(program, IR_HAS_BIT_ENCODING);
    if (interpolation == SLUICE_INTERPOLATION_CONSTANT)
        ir_require(program, IR_HAS_FLAT);
    if (!in_perspective)
        ir_require(program, IR_HAS_NOPERSPECTIVE);
    if (interpolation == SLUICE_INTERPOLATION_CENTROID)
        ir_require(program, IR_HAS_CENTROID);
    if (interpolation >= SLUICE_INTERPOLATION_SAMPLE)
        ir_require(program, IR_HAS_INTERPOLATION);
    return (struct ir_port_type){(uint8_t)type, (uint8_t)interpolation};
}

static struct ir_port_type input_type(struct dxbc_shader *shader, const sluice_container *container,
                                      uint32_t index) {
    struct ir_program *program = shader->program;
    uint32_t interpolation = shader->inputs.interpolation[index];
    enum ir_type type = signature_type(&container->inputs, index);
    if (shader->type == DXBC_VS)
        return settle_port(program, type, 0);
    /* Between other stages, a register is just bits. */
    if (shader->type != DXBC_PS)
        return settle_port(program, program->register_type, SLUICE_INTERPOLATION_CONSTANT);
    bool integer = type != IR_FLOAT && interpolation == SLUICE_INTERPOLATION_CONSTANT;
    return settle_port(program, integer ? IR_UINT : IR_FLOAT, interpolation);
}

static struct ir_src pixel_position(struct ir_program *program) {
    struct ir_dst position = ir_scratch(program, IR_XY);
    struct ir_src window = ir_named(IR_FRAGMENT_POSITION);
    ir_read_window_position(program, position);
    ir_op1(program, IR_MOV, ir_masked(position, IR_Z), window);
    ir_read_clip_w(program, ir_masked(position, IR_W));
    return ir_read(position);
}

static struct ir_src primitive_id(struct dxbc_shader *shader) {
    if (shader->type == DXBC_PS) {
        ir_require(shader->program, IR_HAS_PRIMITIVE_ID);
        shader->stage.info.flags |= SLUICE_DXBC_READS_PRIMITIVE_ID;
    }
    return ir_named(dxbc_is(shader, DXBC_GS) ? IR_GEOMETRY_PRIMITIVE_ID : IR_PRIMITIVE_ID);
}

/* Direct3D counts vertices and instances from the first of the draw. */
static struct ir_src from_first(struct steps s, uint32_t name, uint32_t lane) {
    struct ir_src first = ir_lane(ir_src(IR_INT_CONSTANT, SLUICE_INT_REGISTER_DRAW), lane);
    if (s.program->target.api == IR_DIRECT3D || (name == IR_INSTANCE_ID && ir_is_opengl(s.program)))
        return ir_named(name);
    return step2(s, IR_IADD, ir_named(name), ir_negate(first));
}

struct ir_src lower_built_in(struct dxbc_shader *shader, uint32_t name, uint32_t mask) {
    struct ir_program *program = shader->program;
    struct steps s = {program, mask};
    if (name >= DXBC_NAME_VERTEX_ID)
        ir_require(program, IR_HAS_BIT_ENCODING);
    switch (name) {
    case DXBC_NAME_POSITION:
        return shader->type == DXBC_PS ? pixel_position(program) : ir_src(IR_NONE, 0);
    case DXBC_NAME_VERTEX_ID:
        return from_first(s, IR_VERTEX_ID, 0);
    case DXBC_NAME_INSTANCE_ID:
        return from_first(s, IR_INSTANCE_ID, 2);
    case DXBC_NAME_PRIMITIVE_ID:
        return primitive_id(shader);
    case DXBC_NAME_IS_FRONT_FACE:
        return step2(s, IR_FGE, ir_named(IR_FACE), ir_float(0.0F));
    case DXBC_NAME_SAMPLE_INDEX:
        ir_require(program, IR_HAS_SAMPLE_SHADING);
        shader->stage.info.flags |= SLUICE_DXBC_PER_SAMPLE;
        return ir_named(IR_SAMPLE_ID);
    default:
        return ir_src(IR_NONE, 0);
    }
}

struct ir_src lower_input_port(const struct dxbc_shader *shader, uint32_t index) {
    struct ir_src port = ir_typed(ir_src(IR_PORT_IN, index), shader->stage.inputs[index].type);
    if (shader->type == DXBC_VS && index < SLUICE_ATTRIBUTE_COUNT &&
        (shader->program->state->attributes[index] & SLUICE_ATTRIBUTE_BGRA))
        port.swizzle = IR_SWIZZLE(2, 1, 0, 3);
    return port;
}

static void read_register(struct dxbc_shader *shader, uint32_t index) {
    struct ir_program *program = shader->program;
    struct ir_src reg = ir_register(program, IR_INPUT, index);
    if (shader->inputs.from_pipeline >> index & 1)
        ir_op1(program, IR_MOV, ir_write(reg, IR_XYZW), lower_input_port(shader, index));
    const uint8_t *names = shader->inputs.names[index];
    for (uint32_t left = IR_XYZW; left;) {
        uint32_t name = names[lowest_bit(left)], mask = 0;
        for (uint32_t lane = 0; lane < 4; lane++)
            mask |= (uint32_t)(names[lane] == name) << lane;
        struct ir_src value = lower_built_in(shader, name, mask);
        if (value.file != IR_NONE)
            ir_op1(program, IR_MOV, ir_write(reg, mask), value);
        left &= ~mask;
    }
    ir_free_scratch(program);
}

struct ir_src lower_unnumbered(struct dxbc_shader *shader, uint32_t home) {
    static const uint8_t names[] = {[HOME_INVOCATION_ID] = IR_INVOCATION_ID,
                                    [HOME_DOMAIN_POINT] = IR_DOMAIN_POINT,
                                    [HOME_THREAD_ID] = IR_THREAD_ID,
                                    [HOME_GROUP_ID] = IR_GROUP_ID,
                                    [HOME_THREAD_IN_GROUP] = IR_THREAD_IN_GROUP,
                                    [HOME_THREAD_INDEX] = IR_THREAD_INDEX,
                                    [HOME_COVERAGE_IN] = IR_COVERAGE_IN,
                                    [HOME_INNER_COVERAGE] = IR_FULLY_COVERED};
    struct ir_program *program = shader->program;
    if (home == HOME_COVERAGE_IN)
        ir_require(program, IR_HAS_INTERPOLATION);
    if (home == HOME_INVOCATION_ID && dxbc_is(shader, DXBC_GS))
        return lower_read_geometry_instance(shader);
    return home == HOME_PRIMITIVE_ID ? primitive_id(shader) : ir_named(names[home]);
}

static void read_unnumbered(struct dxbc_shader *shader, uint32_t home) {
    struct ir_program *program = shader->program;
    if (home == HOME_PHASE_INSTANCE)
        return;
    struct ir_src value = lower_unnumbered(shader, home);
    ir_op1(program, IR_MOV,
           ir_write(ir_register(program, IR_INPUT, home),
                    value.file == IR_NAMED && value.index < IR_FIRST_SCALAR ? IR_XYZ : IR_XYZW),
           value);
}

void lower_stage_inputs(struct dxbc_shader *shader, const sluice_container *container) {
    struct ir_program *program = shader->program;
    uint64_t used = ir_used(program, IR_INPUT);
    uint32_t ports = (uint32_t)(used | ir_used(program, IR_PORT_IN));
    for (ports &= shader->inputs.from_pipeline; ports; ports &= ports - 1)
        shader->stage.inputs[lowest_bit(ports)] = input_type(shader, container, lowest_bit(ports));
    for (; used; used &= used - 1) {
        if (lowest_bit(used) < SLUICE_PORT_COUNT)
            read_register(shader, lowest_bit(used));
        else
            read_unnumbered(shader, lowest_bit(used));
    }

    uint64_t patches = dxbc_is(shader, DXBC_DS) ? ir_used(program, IR_PATCH) : 0;
    for (; patches; patches &= patches - 1)
        ir_op1(program, IR_MOV,
               ir_write(ir_register(program, IR_PATCH, lowest_bit(patches)), IR_XYZW),
               ir_register(program, IR_PATCH_PORT, lowest_bit(patches)));
    lower_sample_rate(shader);
}

/* Merely reading the sample's index does it. */
void lower_sample_rate(struct dxbc_shader *shader) {
    struct ir_program *program = shader->program;
    if ((shader->stage.info.flags & SLUICE_DXBC_PER_SAMPLE) &&
        !(program->state->flags & SLUICE_STATE_SINGLE_SAMPLED))
        ir_op1(program, IR_MOV, ir_dst(IR_ADDRESS, 0, IR_X),
               lower_built_in(shader, DXBC_NAME_SAMPLE_INDEX, IR_X));
}
