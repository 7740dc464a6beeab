/* Declarations of a stage's inputs, outputs and fixed-function state. */
#include "dxbc/validate.h"

enum { MOST_CONTROL_POINTS = 32, MOST_TARGETS = 8, MOST_INSTANCES = 128, MOST_THREADS = 1024 };

#define NAME(id) (1U << DXBC_NAME_##id)
#define PASSED_ON                                                                            \
    (NAME(NONE) | NAME(POSITION) | NAME(CLIP_DISTANCE) | NAME(CULL_DISTANCE) | NAME(LAYER) | \
     NAME(VIEWPORT))
#define FACTORS ((1U << DXBC_NAME_COUNT) - NAME(QUAD_EDGE))

/* The system values that OpenGL supplies, where the rest come from the stage before. */
static uint32_t built_in_inputs(const struct dxbc_shader *shader) {
    if (shader->type == DXBC_VS)
        return NAME(VERTEX_ID) | NAME(INSTANCE_ID);
    if (shader->type == DXBC_PS)
        return NAME(POSITION) | NAME(PRIMITIVE_ID) | NAME(IS_FRONT_FACE) | NAME(SAMPLE_INDEX);
    return 0;
}

static const char *add_lanes(struct dxbc_ports *ports, const struct dxbc_operand *operand,
                             uint32_t name, uint32_t allowed_names) {
    uint32_t index = operand->index[operand->dimensions - 1];
    if (!(allowed_names >> name & 1))
        return "this stage has no such system value here";
    ports->declared |= 1U << index;
    for (uint32_t lanes = name ? operand->mask : 0; lanes; lanes &= lanes - 1)
        ports->names[index][lowest_bit(lanes)] = (uint8_t)name;
    return nullptr;
}

static const char *declare_input(struct dxbc_declaration *declaration, uint32_t name) {
    struct dxbc_shader *shader = declaration->shader;
    const struct dxbc_operand *operand = declaration->operand;
    struct dxbc_ports *inputs = &shader->inputs;
    uint32_t index = operand->index[operand->dimensions - 1];
    uint32_t mode = dxbc_controls(declaration->token) & 0xF;
    if (mode > SLUICE_INTERPOLATION_NOPERSPECTIVE_SAMPLE)
        return "unknown interpolation mode";
    if (shader->type == DXBC_PS && mode >= SLUICE_INTERPOLATION_SAMPLE)
        shader->stage.info.flags |= SLUICE_DXBC_PER_SAMPLE;
    if (shader->type == DXBC_PS && name == DXBC_NAME_POSITION)
        shader->stage.position_interpolation = (uint8_t)mode;
    if (!(built_in_inputs(shader) >> name & 1)) {
        if (mode == 0 || name == DXBC_NAME_LAYER || name == DXBC_NAME_VIEWPORT)
            mode = SLUICE_INTERPOLATION_CONSTANT;
        if (shader->type == DXBC_PS && inputs->interpolation[index] &&
            inputs->interpolation[index] != mode)
            return "the lanes of a register must be interpolated alike";
        inputs->interpolation[index] = (uint8_t)mode;
        inputs->from_pipeline |= 1U << index;
    }
    uint32_t any_from_before = dxbc_is(shader, DXBC_GS) ? NAME(VERTEX_ID) | NAME(INSTANCE_ID) : 0;
    return add_lanes(inputs, operand, name, PASSED_ON | built_in_inputs(shader) | any_from_before);
}

static const char *declare_output(struct dxbc_declaration *declaration, uint32_t name) {
    struct dxbc_shader *shader = declaration->shader;
    const struct dxbc_operand *operand = declaration->operand;
    if (dxbc_writes_patches(shader))
        return add_lanes(&shader->patches, operand, name, NAME(NONE) | FACTORS);
    if (shader->type == DXBC_PS)
        return operand->index[0] < MOST_TARGETS
                   ? add_lanes(&shader->outputs, operand, name, NAME(NONE))
                   : "there are at most 8 targets";
    if (shader->stream > 0) {
        shader->other_outputs |= 1U << operand->index[0];
        return nullptr;
    }
    if (!dxbc_is(shader, DXBC_GS))
        return add_lanes(&shader->outputs, operand, name, PASSED_ON);
    const char *error = add_lanes(&shader->outputs, operand, name,
                                  PASSED_ON | NAME(PRIMITIVE_ID) | NAME(IS_FRONT_FACE));
    shader->stage.is_never_rasterized =
        !memchr(shader->outputs.names, DXBC_NAME_POSITION, sizeof shader->outputs.names);
    return error;
}

static const char *declare_register(struct dxbc_declaration *declaration, uint32_t name) {
    struct dxbc_shader *shader = declaration->shader;
    const struct dxbc_operand *operand = declaration->operand;
    switch (operand->type) {
    case DXBC_INPUT:
    case DXBC_INPUT_CONTROL_POINT:
        return declare_input(declaration, name);
    case DXBC_OUTPUT:
        return declare_output(declaration, name);
    case DXBC_PATCH_CONSTANT:
        return add_lanes(&shader->patches, operand, DXBC_NAME_NONE, NAME(NONE));
    case DXBC_OUTPUT_CONTROL_POINT:
        shader->read_back |= 1U << operand->index[1];
        return nullptr;
    default:
        return "it declares the wrong kind of register";
    }
}

const char *dxbc_declare_port(struct dxbc_declaration *declaration) {
    struct dxbc_shader *shader = declaration->shader;
    const struct dxbc_operand *operand = declaration->operand;
    enum dxbc_op op = declaration->op;
    uint32_t type = operand->type;
    bool has_number =
        op != DXBC_OP_DCL_INPUT && op != DXBC_OP_DCL_INPUT_PS && op != DXBC_OP_DCL_OUTPUT;
    uint32_t number = has_number ? reader_u32(&declaration->rest) : 0;
    uint32_t use = op >= DXBC_OP_DCL_OUTPUT ? DXBC_WRITABLE : DXBC_READABLE;
    if (!(dxbc_types[type].stages >> shader->type & 1) || type <= DXBC_TEMP ||
        (type >= DXBC_INDEXABLE_TEMP && type <= DXBC_LABEL) || type == DXBC_NULL ||
        operand->dimensions != dxbc_dimensions_of(shader, type) ||
        !(dxbc_types[type].use &
          (op == DXBC_OP_DCL_INDEXRANGE ? DXBC_READABLE | DXBC_WRITABLE : use)))
        return "this stage has no such register";
    if (operand->dimensions > 0 && operand->index[operand->dimensions - 1] >= SLUICE_PORT_COUNT)
        return "the register is out of range";

    /* Any declared register can be indexed, so a range needs no record. */
    if (op == DXBC_OP_DCL_INDEXRANGE)
        return number > SLUICE_PORT_COUNT ? "the range is too long" : nullptr;
    if (number >= DXBC_NAME_COUNT)
        return "unknown system value";
    if (operand->dimensions > 0)
        return declare_register(declaration, number);
    if (type == DXBC_DEPTH || type == DXBC_DEPTH_GREATER_EQUAL || type == DXBC_DEPTH_LESS_EQUAL) {
        if (shader->depth_type)
            return "there is a second depth output";
        shader->depth_type = (uint8_t)type;
    }
    return nullptr;
}

/* `allowed` has a bit for each value. */
static const char *set_choice(uint8_t *field, uint32_t value, uint64_t allowed) {
    if (value >= 64 || !(allowed >> value & 1))
        return "the value is out of range";
    if (*field && *field != value)
        return "it contradicts an earlier declaration";
    *field = (uint8_t)value;
    return nullptr;
}

static uint64_t from_to(uint32_t first, uint32_t last) {
    return bits_below(last + 1, 0) & ~bits_below(first, 0);
}

static const char *declare_primitive(struct dxbc_shader *shader, uint32_t primitive) {
    enum { FIRST_PATCH = 8 };
    static const uint8_t vertices[FIRST_PATCH] = {0, 1, 2, 3, 0, 0, 4, 6};
    shader->vertices = primitive < FIRST_PATCH ? vertices[primitive] : primitive - FIRST_PATCH + 1;
    if (primitive >= FIRST_PATCH && shader->vertices <= MOST_CONTROL_POINTS)
        ir_refuse(shader->program, "patches as a geometry shader's input", IR_NO_PROFILE);
    return set_choice(&shader->stage.info.input_primitive, primitive,
                      from_to(1, 3) | from_to(6, FIRST_PATCH + MOST_CONTROL_POINTS - 1));
}

static const char *declare_thread_group(struct dxbc_declaration *declaration) {
    uint32_t *group = declaration->shader->stage.info.thread_group;
    uint64_t threads = 1;
    for (int axis = 0; axis < 3; axis++) {
        group[axis] = reader_u32(&declaration->rest);
        threads *= min_u32(group[axis], MOST_THREADS + 1);
    }
    return threads == 0 || threads > MOST_THREADS || group[2] > 64
               ? "a group has 1 to 1024 threads, and at most 64 in z"
               : nullptr;
}

static const char *declare_instances(struct dxbc_declaration *declaration, enum dxbc_op phase) {
    struct dxbc_shader *shader = declaration->shader;
    uint32_t count = reader_u32(&declaration->rest);
    if (shader->phase != phase || count == 0 || count > MOST_INSTANCES)
        return "it is in the wrong phase, or the count is not 1 to 128";
    shader->flow.phase->instances = count;
    return nullptr;
}

static const char *declare_stream(struct dxbc_declaration *declaration) {
    const struct dxbc_operand *operand = declaration->operand;
    if (operand->type != DXBC_STREAM || operand->dimensions != 1 || operand->index[0] >= IR_STREAMS)
        return "there are four streams";
    declaration->shader->stream = operand->index[0];
    declaration->shader->stage.info.streams |= (uint8_t)(1U << operand->index[0]);
    return nullptr;
}

static const char *declare_most_factor(struct dxbc_declaration *declaration) {
    uint32_t bits = reader_u32(&declaration->rest);
    memcpy(&declaration->shader->stage.info.max_tessellation_factor, &bits, sizeof bits);
    return bits < 0x3F800000 || bits > 0x42800000 ? "the factor is not 1 to 64" : nullptr;
}

/* Of a geometry, hull or domain shader. */
static const char *declare_primitive_state(struct dxbc_declaration *declaration) {
    struct dxbc_shader *shader = declaration->shader;
    sluice_dxbc *info = &shader->stage.info;
    uint32_t value = dxbc_controls(declaration->token);
    switch (declaration->op) {
    case DXBC_OP_DCL_INPUTPRIMITIVE:
        return declare_primitive(shader, value);
    case DXBC_OP_DCL_OUTPUTTOPOLOGY:
        return set_choice(&info->output_topology, value,
                          1 << SLUICE_TOPOLOGY_POINTS | 1 << SLUICE_TOPOLOGY_LINE_STRIP |
                              1 << SLUICE_TOPOLOGY_TRIANGLE_STRIP);
    case DXBC_OP_DCL_MAXOUT:
        shader->has_max_vertices = true;
        shader->max_vertices = reader_u32(&declaration->rest);
        return shader->max_vertices > 1024 ? "there are at most 1024 vertices" : nullptr;
    case DXBC_OP_DCL_GSINSTANCES:
        return set_choice(&info->instances, reader_u32(&declaration->rest), from_to(1, 32));
    case DXBC_OP_DCL_STREAM:
        return declare_stream(declaration);
    case DXBC_OP_DCL_INPUT_CONTROL_POINT_COUNT:
        shader->vertices = value;
        return set_choice(&info->input_control_points, value, from_to(0, MOST_CONTROL_POINTS));
    case DXBC_OP_DCL_OUTPUT_CONTROL_POINT_COUNT:
        return set_choice(&info->output_control_points, value, from_to(0, MOST_CONTROL_POINTS));
    case DXBC_OP_DCL_TESSELLATOR_DOMAIN:
        return set_choice(&info->domain, value, from_to(1, SLUICE_DOMAIN_QUAD));
    case DXBC_OP_DCL_TESSELLATOR_PARTITIONING:
        return set_choice(&info->partitioning, value,
                          from_to(1, SLUICE_PARTITIONING_FRACTIONAL_EVEN));
    case DXBC_OP_DCL_TESSELLATOR_OUTPUT_PRIMITIVE:
        return set_choice(&info->tessellator_output, value,
                          from_to(1, SLUICE_TESSELLATOR_COUNTERCLOCKWISE));
    case DXBC_OP_DCL_HS_MAX_TESSFACTOR:
        return declare_most_factor(declaration);
    case DXBC_OP_DCL_HS_FORK_PHASE_INSTANCE_COUNT:
        return declare_instances(declaration, DXBC_OP_HS_FORK_PHASE);
    default:
        return declare_instances(declaration, DXBC_OP_HS_JOIN_PHASE);
    }
}

const char *dxbc_declare_state(struct dxbc_declaration *declaration) {
    struct dxbc_shader *shader = declaration->shader;
    if (declaration->op == DXBC_OP_DCL_THREAD_GROUP)
        return declare_thread_group(declaration);
    if (SLUICE_WITH_DESKTOP && declaration->op != DXBC_OP_DCL_GLOBAL_FLAGS)
        return declare_primitive_state(declaration);
    if (dxbc_controls(declaration->token) & DXBC_REFACTORING_ALLOWED)
        shader->program->forbids_refactoring = false;
    if ((dxbc_controls(declaration->token) & DXBC_FORCE_EARLY_DEPTH) && shader->type == DXBC_PS)
        shader->stage.info.flags |= SLUICE_DXBC_EARLY_DEPTH;
    return nullptr;
}

bool dxbc_check_stage(struct dxbc_shader *shader) {
    const sluice_dxbc *info = &shader->stage.info;
    const char *missing = nullptr;
    if (dxbc_is(shader, DXBC_GS) && (!info->input_primitive || !shader->has_max_vertices))
        missing = "dcl_inputprimitive or dcl_maxout";
    if (shader->type == DXBC_CS && info->thread_group[0] == 0)
        missing = "dcl_thread_group";
    if ((dxbc_is(shader, DXBC_HS) || dxbc_is(shader, DXBC_DS)) && !info->domain)
        missing = "dcl_tessellator_domain";
    if (dxbc_is(shader, DXBC_HS) && (!info->partitioning || !info->tessellator_output))
        missing = "the tessellator's partitioning or output primitive";
    if ((info->streams | shader->emitted_streams) > 1 &&
        info->output_topology > SLUICE_TOPOLOGY_POINTS)
        missing = "the point topology that streams other than 0 need";
    return !missing ||
           diag_fail(shader->diag, SLUICE_E_DECLARATION, "the shader lacks %s", missing);
}
