/* The inputs and the outputs are each a struct, which the body sees as a private variable. */
#include "emit/text/wgsl.h"
#include "ir/names.h"

#define BUILT_IN(name, member) TEXT("    @builtin(" name ") " member ",\n")

static const struct text built_ins[IR_NAME_COUNT] = {
    [IR_POSITION] = TEXT("    @builtin(position) @invariant position: vec4f,\n"),
    [IR_FRAGMENT_POSITION] = BUILT_IN("position", "position: vec4f"),
    [IR_THREAD_ID] = BUILT_IN("global_invocation_id", "thread: vec3u"),
    [IR_GROUP_ID] = BUILT_IN("workgroup_id", "group: vec3u"),
    [IR_THREAD_IN_GROUP] = BUILT_IN("local_invocation_id", "in_group: vec3u"),
    [IR_THREAD_INDEX] = BUILT_IN("local_invocation_index", "index: u32"),
    [IR_FACE] = BUILT_IN("front_facing", "front: bool"),
    [IR_DEPTH] = BUILT_IN("frag_depth", "depth: f32"),
    [IR_VERTEX_ID] = BUILT_IN("vertex_index", "vertex: u32"),
    [IR_INSTANCE_ID] = BUILT_IN("instance_index", "instance: u32"),
    [IR_PRIMITIVE_ID] = BUILT_IN("primitive_index", "primitive: u32"),
    [IR_SAMPLE_ID] = BUILT_IN("sample_index", "sample: u32"),
    [IR_COVERAGE_IN] = BUILT_IN("sample_mask", "coverage: u32"),
    [IR_COVERAGE_OUT] = BUILT_IN("sample_mask", "coverage: u32"),
};

#define OUTPUT_NAMES \
    (IR_NAME_BIT(IR_POSITION) | IR_NAME_BIT(IR_DEPTH) | IR_NAME_BIT(IR_COVERAGE_OUT))

/* A struct may not be empty, so it is opened by its first member. */
struct members {
    const struct text_printer *printer;
    bool input;
    bool any;
};

static char *begin_member(struct members *members) {
    char *at = text_begin_line(members->printer);
    if (!members->any)
        at = members->input ? PUT(at, "struct Inputs {\n") : PUT(at, "struct Outputs {\n");
    members->any = true;
    return at;
}

static char *begin_located(struct members *members, uint32_t location, uint32_t interpolation) {
    static const struct text interpolations[] = {
        TEXT(") "),
        [SLUICE_INTERPOLATION_CONSTANT] = TEXT(") @interpolate(flat) "),
        [SLUICE_INTERPOLATION_LINEAR] = TEXT(") "),
        [SLUICE_INTERPOLATION_CENTROID] = TEXT(") @interpolate(perspective, centroid) "),
        [SLUICE_INTERPOLATION_NOPERSPECTIVE] = TEXT(") @interpolate(linear) "),
        [SLUICE_INTERPOLATION_NOPERSPECTIVE_CENTROID] = TEXT(") @interpolate(linear, centroid) "),
        [SLUICE_INTERPOLATION_SAMPLE] = TEXT(") @interpolate(perspective, sample) "),
        [SLUICE_INTERPOLATION_NOPERSPECTIVE_SAMPLE] = TEXT(") @interpolate(linear, sample) ")};
    char *at = put_u32(PUT(begin_member(members), "    @location("), location);
    if (interpolation == 0)
        return PUT(at, ") ");
    return put_bytes(at, interpolations[interpolation].bytes, interpolations[interpolation].length);
}

static void end_located(const struct members *members, char *at, uint32_t type) {
    at = put_word(PUT(at, ": "), text_vector_type(members->printer, type));
    text_end_line(members->printer, PUT(at, ",\n"));
}

static void add_ports(struct members *members, const sluice_port *ports, uint32_t count) {
    const struct ir_program *program = members->printer->program;
    for (const sluice_port *port = ports; port < ports + count; port++) {
        char *at = begin_located(members, port->location, port->interpolation);
        if (!port->name && (program->state->flags & SLUICE_STATE_DUAL_SOURCE))
            at = PUT(put_u32(PUT(at, "@blend_src("), port->blend_source), ") ");
        at = ir_put_port_name(at, program, members->input ? IR_PORT_IN : IR_PORT_OUT, port->index);
        end_located(members, at, ir_type_of_component(port->component_type));
    }
}

static void add_attributes(struct members *members, const sluice_reflection *reflection) {
    for (uint32_t i = 0; i < reflection->attribute_count; i++) {
        uint32_t reg = reflection->attributes[i].input_register;
        char *at = begin_located(members, reflection->attributes[i].location, 0);
        end_located(members, put_word(at, &ir_attribute_names[reg]),
                    ir_attribute_type(members->printer->program, reg));
    }
}

static void add_varyings(struct members *members, const sluice_reflection *reflection) {
    for (uint32_t i = 0; i < reflection->varying_count; i++) {
        const sluice_element *varying = &reflection->varyings[i];
        char *at = begin_located(members, varying->location, ir_interpolation_of(varying));
        at = put_word(at, &ir_varying_names[ir_semantic(varying->usage, varying->usage_index)]);
        end_located(members, at, IR_FLOAT);
    }
}

static void add_colors(struct members *members, const sluice_reflection *reflection) {
    for (uint32_t i = 0; i < reflection->output_count; i++) {
        uint32_t location = reflection->outputs[i].location;
        if (reflection->outputs[i].usage == SLUICE_USAGE_COLOR)
            end_located(members,
                        put_u32(PUT(begin_located(members, location, 0), "out_color"), location),
                        IR_FLOAT);
    }
}

static void add_built_ins(struct members *members, uint64_t names) {
    for (; names; names &= names - 1) {
        const struct text *member = &built_ins[lowest_bit(names)];
        if (member->length > 0)
            text_end_line(members->printer,
                          put_bytes(begin_member(members), member->bytes, member->length));
    }
}

/* Returns whether there is one. */
static bool write_struct(const struct text_printer *printer, const sluice_reflection *reflection,
                         bool input) {
    struct members members = {printer, input, false};
    const sluice_dxbc *dxbc = reflection->dxbc;
    bool vertex = reflection->stage == SLUICE_STAGE_VERTEX;
    uint64_t names = ir_used(printer->program, IR_NAMED) | (vertex ? IR_NAME_BIT(IR_POSITION) : 0);
    add_built_ins(&members, names & (input ? ~OUTPUT_NAMES : OUTPUT_NAMES));
    if (dxbc)
        add_ports(&members, input ? dxbc->inputs : dxbc->outputs,
                  input ? dxbc->input_count : dxbc->output_count);
    else if (input != vertex)
        add_varyings(&members, reflection);
    else
        (input ? add_attributes : add_colors)(&members, reflection);
    if (!members.any)
        return false;

    char *at = text_begin_line(printer);
    if (!input && dxbc && dxbc->clip_distances > 0)
        at = PUT(put_u32(PUT(at, "    @builtin(clip_distances) clip: array<f32, "),
                         dxbc->clip_distances),
                 ">,\n");
    text_end_line(printer, input ? PUT(at, "}\nvar<private> input: Inputs;\n")
                                 : PUT(at, "}\nvar<private> output: Outputs;\n"));
    return true;
}

static char *put_stage(char *at, const sluice_reflection *reflection) {
    if (!reflection->dxbc || reflection->stage != SLUICE_STAGE_COMPUTE)
        return reflection->stage == SLUICE_STAGE_VERTEX ? PUT(at, "\n@vertex")
                                                        : PUT(at, "\n@fragment");
    const uint32_t *group = reflection->dxbc->thread_group;
    at = put_u32(PUT(at, "\n@compute @workgroup_size("), group[0]);
    return PUT(put_u32(PUT(put_u32(PUT(at, ", "), group[1]), ", "), group[2]), ")");
}

void wgsl_write_interface(const struct text_printer *printer, const sluice_reflection *reflection) {
    bool has_inputs = write_struct(printer, reflection, true);
    bool has_outputs = write_struct(printer, reflection, false);
    bool covers = ir_is_used(printer->program, IR_NAMED, IR_COVERAGE_OUT);
    char *at = text_begin_line(printer);
    if (covers)
        at = PUT(at, "var<private> coverage: i32;\n");
    at = put_string(PUT(put_stage(at, reflection), " fn "), printer->program->options->entry_point);
    at = has_inputs ? PUT(at, "(given: Inputs)") : PUT(at, "()");
    at = has_outputs ? PUT(at, " -> Outputs {\n") : PUT(at, " {\n");
    if (has_inputs)
        at = PUT(at, "    input = given;\n");
    at = PUT(at, "    " TEXT_ENTRY "();\n");
    if (covers)
        at = PUT(at, "    output.coverage = u32(coverage);\n");
    text_end_line(printer, has_outputs ? PUT(at, "    return output;\n}\n") : PUT(at, "}\n"));
}
