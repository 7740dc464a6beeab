/* The part of the head that only programs from model 4 on have. */
#include "emit/text/glsl.h"
#include "emit/text/head.h"
#include "ir/names.h"

static const struct ir_program *program_of(const struct glsl_printer *printer) {
    return printer->text.program;
}

/* Attributes and colours take their locations from one feature, and varyings from another. */
static enum ir_feature location_feature(const struct ir_program *program, bool input) {
    return program->stage == (input ? SLUICE_STAGE_VERTEX : SLUICE_STAGE_PIXEL)
               ? IR_HAS_LOCATIONS
               : IR_HAS_SEPARATE_SHADERS;
}

uint64_t glsl_optional_features(const struct glsl_printer *printer) {
    const struct ir_program *program = program_of(printer);
    const sluice_dxbc *info = &program->parts->info;
    uint64_t features = 0;
    if (info->input_count > 0)
        features |= IR_FEATURE_BIT(location_feature(program, true));
    if (info->output_count > 0 || program->parts->feeds_rasterizer)
        features |= IR_FEATURE_BIT(location_feature(program, false));
    for (uint32_t i = 0; i < info->binding_count; i++) {
        if (info->bindings[i].block_name || info->bindings[i].point != SLUICE_BINDING_POINT_UNIFORM)
            features |= IR_FEATURE_BIT(IR_HAS_BINDINGS);
    }
    return features & program->target.features;
}

static char *put_geometry_layout(char *at, const sluice_dxbc *info) {
    static const char *const inputs[] = {[SLUICE_PRIMITIVE_POINT] = "points",
                                         [SLUICE_PRIMITIVE_LINE] = "lines",
                                         [SLUICE_PRIMITIVE_TRIANGLE] = "triangles",
                                         [SLUICE_PRIMITIVE_LINE_ADJACENT] = "lines_adjacency",
                                         [SLUICE_PRIMITIVE_TRIANGLE_ADJACENT] =
                                             "triangles_adjacency"};
    static const char *const outputs[] = {[SLUICE_TOPOLOGY_POINTS] = "points",
                                          [SLUICE_TOPOLOGY_LINE_STRIP] = "line_strip",
                                          [SLUICE_TOPOLOGY_TRIANGLE_STRIP] = "triangle_strip"};
    at = put_string(PUT(at, "layout("), inputs[info->input_primitive]);
    if (info->instances > 1)
        at = put_u32(PUT(at, ", invocations = "), info->instances);
    at = put_string(PUT(at, ") in;\nlayout("), outputs[info->output_topology]);
    return PUT(put_u32(PUT(at, ", max_vertices = "), max_u32(info->max_vertices, 1)), ") out;\n");
}

/* OpenGL's domain has v pointing the other way, which exchanges the windings. */
static char *put_domain_layout(char *at, const sluice_dxbc *info) {
    static const char *const domains[] = {"", "isolines", "triangles", "quads"};
    static const char *const spacings[] = {"", "equal", "equal", "fractional_odd",
                                           "fractional_even"};
    static const char *const outputs[] = {"", ", point_mode", "", ", ccw", ", cw"};
    at = put_string(PUT(put_string(PUT(at, "layout("), domains[info->domain]), ", "),
                    spacings[info->partitioning]);
    return PUT(put_string(PUT(at, "_spacing"), outputs[info->tessellator_output]), ") in;\n");
}

static char *put_primitive_layout(char *at, uint32_t stage, const sluice_dxbc *info) {
    if (stage == SLUICE_STAGE_GEOMETRY)
        return put_geometry_layout(at, info);
    if (stage == SLUICE_STAGE_DOMAIN)
        return put_domain_layout(at, info);
    at = put_u32(PUT(at, "layout(vertices = "), max_u32(info->output_control_points, 1));
    return PUT(at, ") out;\n");
}

static char *put_layout(char *at, const struct ir_program *program) {
    const sluice_dxbc *info = &program->parts->info;
    if (SLUICE_WITH_DESKTOP && ir_reads_vertices(program->stage))
        return put_primitive_layout(at, program->stage, info);
    if (program->stage == SLUICE_STAGE_COMPUTE) {
        at = put_u32(PUT(at, "layout(local_size_x = "), info->thread_group[0]);
        at = put_u32(PUT(at, ", local_size_y = "), info->thread_group[1]);
        return PUT(put_u32(PUT(at, ", local_size_z = "), info->thread_group[2]), ") in;\n");
    }
    if (info->flags & SLUICE_DXBC_EARLY_DEPTH)
        at = PUT(at, "layout(early_fragment_tests) in;\n");
    if (program->parts->is_ordered)
        at = PUT(at, "layout(pixel_interlock_ordered) in;\n");
    return at;
}

static void write_port(const struct glsl_printer *printer, const sluice_port *port, bool input) {
    static const struct word interpolations[] = {TEXT(""),
                                                 TEXT("flat "),
                                                 TEXT(""),
                                                 TEXT("centroid "),
                                                 TEXT("noperspective "),
                                                 TEXT("noperspective centroid "),
                                                 TEXT("sample "),
                                                 TEXT("noperspective sample ")};
    const struct ir_program *program = program_of(printer);
    enum ir_feature locations = location_feature(program, input);
    if (!port->name && !ir_has(program, locations))
        return;

    char *at = glsl_begin_line(printer);
    /* Patch constants match by name, as compilers differ on whether they share the locations. */
    if (port->per_patch)
        at = PUT(at, "patch ");
    else if (port->blend_source)
        at = PUT(at, "layout(location = 0, index = 1) ");
    else if (ir_has(program, locations))
        at = glsl_put_location(at, port->location);
    at = put_word(at, &interpolations[port->interpolation]);
    if (glsl_is_legacy(printer->version))
        at = locations == IR_HAS_LOCATIONS ? PUT(at, "attribute ") : PUT(at, "varying ");
    else
        at = input ? PUT(at, "in ") : PUT(at, "out ");
    at = PUT(put_word(at, glsl_vector_type(printer, ir_type_of_component(port->component_type))),
             " ");
    at = port->name ? put_string(at, port->name)
                    : ir_put_port_name(at, program, IR_PORT_OUT, port->index);
    bool arrayed = input ? ir_reads_vertices(program->stage) : program->stage == SLUICE_STAGE_HULL;
    glsl_end_line(printer, arrayed && !port->per_patch ? PUT(at, "[];\n") : PUT(at, ";\n"));
}

static void write_captures(const struct glsl_printer *printer, const sluice_dxbc *info) {
    const struct ir_program *program = program_of(printer);
    for (uint32_t i = 0; i < info->capture_count; i++) {
        const sluice_capture *capture = &program->state->captures[i];
        char *at = glsl_begin_line(printer);
        if (capture->stream > 0)
            at = PUT(put_u32(PUT(at, "layout(stream = "), capture->stream), ") ");
        at = put_word(PUT(at, "flat out "),
                      &printer->text.dialect->types[IR_UINT][ir_width(capture->mask) - 1]);
        glsl_end_line(printer, PUT(put_string(PUT(at, " "), info->captures[i]), ";\n"));
    }
}

/* `qualifier` may be empty. */
static char *put_binding_layout(char *at, const struct glsl_printer *printer,
                                const sluice_binding *binding, const char *qualifier) {
    bool numbered = ir_has(program_of(printer), IR_HAS_BINDINGS);
    if (!numbered && !*qualifier)
        return at;
    at = put_string(PUT(at, "layout("), qualifier);
    if (numbered)
        at =
            put_u32(*qualifier ? PUT(at, ", binding = ") : PUT(at, "binding = "), binding->binding);
    return PUT(at, ") ");
}

static char *put_access(char *at, const sluice_binding *binding) {
    uint32_t flags = binding->flags;
    if (flags & SLUICE_ACCESS_COHERENT)
        at = PUT(at, "coherent ");
    if (flags & SLUICE_ACCESS_ATOMIC)
        return at;
    if (binding->point == SLUICE_BINDING_POINT_IMAGE && !(flags & SLUICE_ACCESS_READ))
        return PUT(at, "writeonly ");
    return flags & SLUICE_ACCESS_WRITE ? at : PUT(at, "readonly ");
}

static char *put_texture(char *at, const struct glsl_printer *printer,
                         const sluice_binding *binding) {
    static const char *const dimensions[] = {"",        "Buffer",    "1D",       "2D",
                                             "2DMS",    "3D",        "Cube",     "1DArray",
                                             "2DArray", "2DMSArray", "CubeArray"};
    static const char *const prefixes[] = {[IR_FLOAT] = "", [IR_INT] = "i", [IR_UINT] = "u"};
    bool image = binding->point == SLUICE_BINDING_POINT_IMAGE;
    at = put_binding_layout(at, printer, binding, ir_formats[binding->format].name.text);
    if (image)
        at = put_access(at, binding);
    at = printer->version.es ? PUT(at, "uniform highp ") : PUT(at, "uniform ");
    at = put_string(at, prefixes[ir_type_of_component(binding->component_type)]);
    at = put_string(image ? PUT(at, "image") : PUT(at, "sampler"), dimensions[binding->dimension]);
    at = binding->key.kind == SLUICE_BINDING_COMPARED ? PUT(at, "Shadow ") : PUT(at, " ");
    return PUT(put_string(at, binding->name), ";\n");
}

static char *put_array(char *at, const struct glsl_printer *printer,
                       const struct ir_object *object) {
    at = PUT(put_word(at, glsl_vector_type(printer, object->type)), " ");
    return PUT(put_u32(PUT(put_word(at, &object->name), "["), object->size), "]");
}

static char *put_binding(char *at, const struct glsl_printer *printer,
                         const struct ir_object *object) {
    const sluice_binding *binding = &program_of(printer)->parts->info.bindings[object->place];
    if (binding->point == SLUICE_BINDING_POINT_STORAGE) {
        at = put_access(put_binding_layout(at, printer, binding, "std430"), binding);
        at = put_string(PUT(at, "buffer "), binding->block_name);
        return PUT(put_word(PUT(at, " { uint "), &object->name), "[]; };\n");
    }
    if (binding->point != SLUICE_BINDING_POINT_UNIFORM)
        return put_texture(at, printer, binding);
    if (!binding->block_name)
        return PUT(put_array(PUT(at, "uniform "), printer, object), ";\n");
    at = put_string(PUT(put_binding_layout(at, printer, binding, "std140"), "uniform "),
                    binding->block_name);
    return PUT(put_array(PUT(at, " { "), printer, object), "; };\n");
}

static void write_table(const struct glsl_printer *printer, const struct ir_object *table) {
    char *at = put_array(PUT(glsl_begin_line(printer), "const "), printer, table);
    glsl_end_line(printer, PUT(at, " = uvec4[]("));
    text_write_contents(&printer->text, table);
    glsl_end_line(printer, PUT(glsl_begin_line(printer), ");\n"));
}

static void write_object(const struct glsl_printer *printer, const struct ir_object *object) {
    char *at = glsl_begin_line(printer);
    switch (object->key.kind) {
    case IR_TABLE:
        write_table(printer, object);
        return;
    case IR_PRIVATE_ARRAY:
        at = PUT(put_array(at, printer, object), ";\n");
        break;
    case IR_SHARED_ARRAY:
        at = PUT(put_u32(PUT(put_word(PUT(at, "shared uint "), &object->name), "["), object->size),
                 "];\n");
        break;
    default:
        at = put_binding(at, printer, object);
        break;
    }
    glsl_end_line(printer, at);
}

void glsl_write_stage(const struct glsl_printer *printer) {
    const struct ir_program *program = program_of(printer);
    const struct ir_stage *stage = program->parts;
    glsl_end_line(printer, put_layout(glsl_begin_line(printer), program));
    for (uint32_t i = 0; i < stage->info.input_count; i++)
        write_port(printer, &stage->info.inputs[i], true);
    for (uint32_t i = 0; i < stage->info.output_count; i++)
        write_port(printer, &stage->info.outputs[i], false);
    write_captures(printer, &stage->info);
    for (uint32_t i = 0; i < stage->object_count; i++)
        write_object(printer, stage->objects[i]);
}
