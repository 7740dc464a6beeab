/* The inputs and outputs that have locations. */
#include "emit/spirv/parts.h"

/* The most that a patch can have, which is what GLSL compilers declare too. */
enum { PATCH_VERTICES = 32, WORD_BYTES = 4 };

static bool is_arrayed(uint32_t stage, uint32_t file) {
    if (file == IR_PORT_IN)
        return ir_reads_vertices(stage);
    return stage == SLUICE_STAGE_HULL && (file == IR_PORT_OUT || file == IR_PORT_READ_BACK);
}

struct spirv_place spirv_port_place(struct spirv_module *module, uint32_t file, uint32_t index,
                                    uint32_t type) {
    const struct ir_program *program = module->program;
    struct spirv_place place = {
        spirv_id_of(module, file == IR_PORT_READ_BACK ? IR_PORT_OUT : file, index), (uint8_t)type,
        4};
    if (file == IR_CAPTURE)
        place.width = (uint8_t)ir_width(program->state->captures[index].mask);
    if (!is_arrayed(program->stage, file))
        return place;
    uint32_t vertex = file == IR_PORT_OUT ? COMPUTE(module, OP_LOAD, ID_UINT,
                                                    spirv_id_of(module, IR_NAMED, IR_INVOCATION_ID))
                                          : spirv_index(module, IR_VERTEX_INDEX);
    uint32_t pointer = spirv_pointer(module, file == IR_PORT_IN ? STORAGE_INPUT : STORAGE_OUTPUT,
                                     spirv_type(type, 4));
    place.pointer = COMPUTE(module, OP_ACCESS_CHAIN, pointer, place.pointer, vertex);
    return place;
}

void spirv_emit_interpolation(struct spirv_module *module, const struct ir_record *record) {
    uint32_t port = spirv_id_of(module, IR_PORT_IN, record->src[0].index), value;
    spirv_need(module, CAPABILITY_INTERPOLATION_FUNCTION);
    if (record->detail == IR_AT_CENTROID)
        value = STD(module, STD_INTERPOLATE_AT_CENTROID, ID_VEC4, port);
    else if (record->detail == IR_AT_SAMPLE)
        value = STD(module, STD_INTERPOLATE_AT_SAMPLE, ID_VEC4, port,
                    spirv_lanes(module, &record->src[1], IR_UINT, 1));
    else
        value = STD(module, STD_INTERPOLATE_AT_OFFSET, ID_VEC4, port,
                    spirv_lanes(module, &record->src[1], IR_FLOAT, 2));
    spirv_write(module, &record->dst, value, IR_FLOAT, record->src[0].swizzle);
}

/* With several streams, even the first has to be named. */
void spirv_emit_geometry(struct spirv_module *module, const struct ir_record *record) {
    const struct ir_program *program = module->program;
    bool emits = record->op == IR_EMIT_VERTEX;
    if (record->detail == 0 &&
        !(program->parts->info.streams > 1 && ir_has(program, IR_HAS_STREAMS))) {
        spirv_bare(module, emits ? OP_EMIT_VERTEX : OP_END_PRIMITIVE);
        return;
    }
    spirv_need(module, CAPABILITY_GEOMETRY_STREAMS);
    CODE(module, emits ? OP_EMIT_STREAM_VERTEX : OP_END_STREAM_PRIMITIVE,
         spirv_number(module, record->detail));
}

void spirv_declare_interface(struct spirv_module *module, uint32_t id, uint32_t storage,
                             uint32_t type) {
    static_assert(SLUICE_ATTRIBUTE_COUNT + 256 + IR_NAME_COUNT <= SPIRV_MAX_INTERFACE,
                  "there is room for every varying, and later models have fewer ports than that");
    spirv_declare_variable(module, id, storage, type);
    module->interface[module->interface_count++] = id;
}

static void declare_located(struct spirv_module *module, uint32_t id, uint32_t storage,
                            uint32_t type, uint32_t location) {
    spirv_declare_interface(module, id, storage, type);
    DECORATE(module, id, DECORATION_LOCATION, location);
}

/* Four floats that an initializer sets to zero, so that they need no instruction. */
static ALWAYS_INLINE void declare_zeroed_output(struct spirv_module *module, uint32_t id,
                                                uint32_t location) {
    GLOBAL(module, OP_VARIABLE, ID_OUTPUT_POINTER, id, STORAGE_OUTPUT, ID_ZEROS);
    DECORATE(module, id, DECORATION_LOCATION, location);
    module->interface[module->interface_count++] = id;
}

/* Only the pixel shader's word counts, so no other stage says it. */
static void interpolate(struct spirv_module *module, uint32_t id, uint32_t mode) {
    if (mode == SLUICE_INTERPOLATION_CONSTANT)
        DECORATE(module, id, DECORATION_FLAT);
    if (mode >= SLUICE_INTERPOLATION_NOPERSPECTIVE && mode != SLUICE_INTERPOLATION_SAMPLE)
        DECORATE(module, id, DECORATION_NO_PERSPECTIVE);
    if (mode == SLUICE_INTERPOLATION_CENTROID ||
        mode == SLUICE_INTERPOLATION_NOPERSPECTIVE_CENTROID)
        DECORATE(module, id, DECORATION_CENTROID);
    if (mode >= SLUICE_INTERPOLATION_SAMPLE) {
        spirv_need(module, CAPABILITY_SAMPLE_RATE_SHADING);
        DECORATE(module, id, DECORATION_SAMPLE);
    }
}

static void declare_semantics(struct spirv_module *module, const sluice_reflection *reflection) {
    for (uint32_t i = 0; i < reflection->attribute_count; i++) {
        uint32_t reg = reflection->attributes[i].input_register;
        declare_located(module, spirv_id_of(module, IR_ATTRIBUTE, reg), STORAGE_INPUT,
                        spirv_type(ir_attribute_type(module->program, reg), 4),
                        reflection->attributes[i].location);
    }
    bool reads = reflection->stage == SLUICE_STAGE_PIXEL;
    for (uint32_t i = 0; i < reflection->varying_count; i++) {
        const sluice_element *varying = &reflection->varyings[i];
        uint32_t id =
            spirv_id_of(module, IR_VARYING, ir_semantic(varying->usage, varying->usage_index));
        if (!reads && module->program->defaulted[varying->usage] >> varying->usage_index & 1)
            declare_zeroed_output(module, id, varying->location);
        else
            declare_located(module, id, reads ? STORAGE_INPUT : STORAGE_OUTPUT, ID_VEC4,
                            varying->location);
        if (reads && (varying->flags & (SLUICE_ELEMENT_FLAT | SLUICE_ELEMENT_CENTROID)))
            interpolate(module, id,
                        varying->flags & SLUICE_ELEMENT_FLAT ? SLUICE_INTERPOLATION_CONSTANT
                                                             : SLUICE_INTERPOLATION_CENTROID);
    }
}

static uint32_t vertices_of(const struct ir_program *program, uint32_t file) {
    static const uint8_t by_primitive[] = {[SLUICE_PRIMITIVE_POINT] = 1,
                                           [SLUICE_PRIMITIVE_LINE] = 2,
                                           [SLUICE_PRIMITIVE_TRIANGLE] = 3,
                                           [SLUICE_PRIMITIVE_LINE_ADJACENT] = 4,
                                           [SLUICE_PRIMITIVE_TRIANGLE_ADJACENT] = 6};
    const sluice_dxbc *info = &program->parts->info;
    if (file == IR_PORT_OUT)
        return max_u32(info->output_control_points, 1);
    return program->stage == SLUICE_STAGE_GEOMETRY ? by_primitive[info->input_primitive]
                                                   : PATCH_VERTICES;
}

static void declare_port(struct spirv_module *module, const sluice_port *port, uint32_t storage) {
    const struct ir_program *program = module->program;
    uint32_t file = storage == STORAGE_INPUT ? IR_PORT_IN : IR_PORT_OUT;
    if (port->per_patch)
        file = IR_PATCH_PORT;
    uint32_t id = spirv_id_of(module, file, port->index);
    uint32_t type = spirv_type(ir_type_of_component(port->component_type), 4);
    if (is_arrayed(program->stage, file))
        type = spirv_array(module, type, vertices_of(program, file));
    declare_located(module, id, storage, type, port->location);
    if (port->per_patch)
        DECORATE(module, id, DECORATION_PATCH);
    if (port->blend_source)
        DECORATE(module, id, DECORATION_INDEX, port->blend_source);
    if (file == IR_PORT_IN && program->stage == SLUICE_STAGE_PIXEL)
        interpolate(module, id, port->interpolation);
}

/* Fills in where a capture goes, if the host has left that to us. */
static sluice_capture place_capture(const sluice_capture *captures, uint32_t count,
                                    uint32_t number) {
    sluice_capture capture = captures[number];
    if (capture.stride > 0)
        return capture;
    capture.buffer = capture.stream;
    for (uint32_t i = 0; i < count; i++) {
        if (i == number)
            capture.offset = capture.stride;
        if (captures[i].stream == capture.stream && captures[i].stride == 0)
            capture.stride = (uint16_t)(capture.stride + WORD_BYTES * ir_width(captures[i].mask));
    }
    return capture;
}

/* They take the locations that the other outputs leave free. */
static void declare_captures(struct spirv_module *module, uint32_t count) {
    uint64_t free_locations = ~ir_used(module->program, IR_PORT_OUT);
    for (uint32_t i = 0; i < count; i++, free_locations &= free_locations - 1) {
        sluice_capture capture = place_capture(module->program->state->captures, count, i);
        uint32_t id = spirv_id_of(module, IR_CAPTURE, i);
        declare_located(module, id, STORAGE_OUTPUT, spirv_type(IR_UINT, ir_width(capture.mask)),
                        lowest_bit(free_locations));
        spirv_need(module, CAPABILITY_TRANSFORM_FEEDBACK);
        DECORATE(module, id, DECORATION_XFB_BUFFER, capture.buffer);
        DECORATE(module, id, DECORATION_XFB_STRIDE, capture.stride);
        DECORATE(module, id, DECORATION_OFFSET, capture.offset);
        if (capture.stream > 0) {
            spirv_need(module, CAPABILITY_GEOMETRY_STREAMS);
            DECORATE(module, id, DECORATION_STREAM, capture.stream);
        }
    }
}

static void declare_padding(struct spirv_module *module) {
    for (uint32_t padding = module->program->padding; padding; padding &= padding - 1)
        declare_zeroed_output(module, spirv_id_of(module, IR_PORT_OUT, lowest_bit(padding)),
                              lowest_bit(padding));
}

void spirv_declare_ports(struct spirv_module *module, const sluice_reflection *reflection) {
    const sluice_dxbc *info = reflection->dxbc;
    declare_padding(module);
    if (!module->program->parts) {
        declare_semantics(module, reflection);
        return;
    }
    for (uint32_t i = 0; i < info->input_count; i++)
        declare_port(module, &info->inputs[i], STORAGE_INPUT);
    for (uint32_t i = 0; i < info->output_count; i++)
        declare_port(module, &info->outputs[i], STORAGE_OUTPUT);
    declare_captures(module, info->capture_count);
}
