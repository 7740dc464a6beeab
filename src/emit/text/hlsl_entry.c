/* The entry point: it copies its parameters to where the body sees them, and calls the body. */
#include "emit/text/head.h"
#include "emit/text/hlsl.h"
#include "emit/text/operands.h"
#include "ir/names.h"

struct system_value {
    struct word type, name, semantic;
};

static struct system_value system_value(const struct ir_program *program, uint32_t name) {
    static const struct system_value values[IR_NAME_COUNT] = {
        [IR_DOMAIN_POINT] = {TEXT("float3"), TEXT("location"), TEXT("SV_DomainLocation")},
        [IR_THREAD_ID] = {TEXT("uint3"), TEXT("thread"), TEXT("SV_DispatchThreadID")},
        [IR_GROUP_ID] = {TEXT("uint3"), TEXT("group"), TEXT("SV_GroupID")},
        [IR_THREAD_IN_GROUP] = {TEXT("uint3"), TEXT("in_group"), TEXT("SV_GroupThreadID")},
        [IR_THREAD_INDEX] = {TEXT("uint"), TEXT("index"), TEXT("SV_GroupIndex")},
        [IR_FACE] = {TEXT("bool"), TEXT("front"), TEXT("SV_IsFrontFace")},
        [IR_VERTEX_ID] = {TEXT("uint"), TEXT("vertex"), TEXT("SV_VertexID")},
        [IR_INSTANCE_ID] = {TEXT("uint"), TEXT("instance"), TEXT("SV_InstanceID")},
        [IR_PRIMITIVE_ID] = {TEXT("uint"), TEXT("primitive"), TEXT("SV_PrimitiveID")},
        [IR_GEOMETRY_PRIMITIVE_ID] = {TEXT("uint"), TEXT("primitive"), TEXT("SV_PrimitiveID")},
        [IR_INVOCATION_ID] = {TEXT("uint"), TEXT("invocation"), TEXT("SV_GSInstanceID")},
        [IR_SAMPLE_ID] = {TEXT("uint"), TEXT("sample"), TEXT("SV_SampleIndex")},
        [IR_COVERAGE_IN] = {TEXT("uint"), TEXT("coverage"), TEXT("SV_Coverage")},
        [IR_FULLY_COVERED] = {TEXT("uint"), TEXT("covered"), TEXT("SV_InnerCoverage")}};
    struct system_value value = values[name];
    if (name == IR_INVOCATION_ID && program->stage == SLUICE_STAGE_HULL)
        value.semantic = (struct word)TEXT("SV_OutputControlPointID");
    if (name == IR_DOMAIN_POINT && program->parts->info.domain != SLUICE_DOMAIN_TRIANGLE)
        value.type = (struct word)TEXT("float2");
    return value;
}

/* The built-in inputs, each of which is a parameter of its own. */
static uint64_t system_inputs(const struct ir_program *program) {
    const uint64_t inputs =
        IR_NAME_BIT(IR_DOMAIN_POINT) | IR_NAME_BIT(IR_THREAD_ID) | IR_NAME_BIT(IR_GROUP_ID) |
        IR_NAME_BIT(IR_THREAD_IN_GROUP) | IR_NAME_BIT(IR_THREAD_INDEX) | IR_NAME_BIT(IR_FACE) |
        IR_NAME_BIT(IR_VERTEX_ID) | IR_NAME_BIT(IR_INSTANCE_ID) | IR_NAME_BIT(IR_INVOCATION_ID) |
        IR_NAME_BIT(IR_SAMPLE_ID) | IR_NAME_BIT(IR_COVERAGE_IN) | IR_NAME_BIT(IR_FULLY_COVERED);
    bool geometry = program->stage == SLUICE_STAGE_GEOMETRY;
    uint64_t used = ir_used(program, IR_NAMED);
    if (program->stage == SLUICE_STAGE_COMPUTE)
        used |= IR_NAME_BIT(IR_THREAD_INDEX); /* For HLSL_THREAD_ZERO. */
    if (geometry)
        used |= IR_NAME_BIT(IR_GEOMETRY_PRIMITIVE_ID); /* For write_main(). */
    return used & (inputs | IR_NAME_BIT(geometry ? IR_GEOMETRY_PRIMITIVE_ID : IR_PRIMITIVE_ID));
}

static void write_variables(const struct text_printer *printer) {
    const struct ir_program *program = printer->program;
    char *at = text_begin_line(printer);
    for (uint64_t names = system_inputs(program); names; names &= names - 1) {
        struct system_value value = system_value(program, lowest_bit(names));
        at = put_string(PUT(at, "static "),
                        lowest_bit(names) == IR_DOMAIN_POINT ? "float3" : value.type.text);
        at = text_put_pattern(at, " sv_$;\n", &value.name);
    }
    if (ir_is_used(program, IR_NAMED, IR_PRIMITIVE_ID))
        at = program->stage == SLUICE_STAGE_GEOMETRY
                 ? PUT(at, "#define PRIMITIVE output.primitive\n")
                 : PUT(at, "#define PRIMITIVE asint(sv_primitive)\n");
    if (program->stage == SLUICE_STAGE_COMPUTE)
        at = PUT(at, "#define " HLSL_THREAD_ZERO " (sv_index & ~sv_index)\n");
    if (program->stage == SLUICE_STAGE_HULL)
        at = PUT(at, "static float edges[4];\nstatic float inside[2];\n");
    text_end_line(printer, at);
}

/* `at` is just after the bracket, or after another parameter. */
static char *add_parameter(char *at) {
    return at[-1] == '(' ? at : PUT(at, ", ");
}

static char *put_parameters(char *at, const struct ir_program *program, uint64_t names) {
    for (; names; names &= names - 1) {
        struct system_value value = system_value(program, lowest_bit(names));
        at = text_put_pattern(put_word(add_parameter(at), &value.type), " given_$ : ", &value.name);
        at = put_word(at, &value.semantic);
    }
    return at;
}

static char *open_body(char *at, const struct ir_program *program, uint64_t names) {
    const uint64_t first = IR_NAME_BIT(IR_PRIMITIVE_ID); /* A geometry shader may supply it. */
    at = put_parameters(put_parameters(at, program, names & first), program, names & ~first);
    at = PUT(at, ") {\n");
    for (; names; names &= names - 1) {
        struct system_value value = system_value(program, lowest_bit(names));
        bool flat = strcmp(value.type.text, "float2") == 0;
        at = text_put_pattern(
            at, flat ? "    sv_$ = float3(given_$, 0.0);\n" : "    sv_$ = given_$;\n", &value.name);
    }
    return at;
}

/* From an array of structs to the struct of arrays. */
static void write_transposition(const struct text_printer *printer, enum ir_file file,
                                const char *parameter, uint32_t vertices) {
    const struct ir_program *program = printer->program;
    if (!ir_used(program, file))
        return;
    struct word counter = file == IR_PORT_IN ? (struct word)TEXT("i") : (struct word)TEXT("j");
    char *at =
        text_put_pattern(text_begin_line(printer), "    [unroll] for (int $ = 0; $ < ", &counter);
    text_end_line(printer, text_put_pattern(put_u32(at, vertices), "; $++) {\n", &counter));
    for (uint64_t used = ir_used(program, file); used; used &= used - 1) {
        at = ir_put_port_name(PUT(text_begin_line(printer), "        input."), program, file,
                              lowest_bit(used));
        at = put_string(text_put_pattern(at, "[$] = ", &counter), parameter);
        at = ir_put_port_name(text_put_pattern(at, "[$].", &counter), program, file,
                              lowest_bit(used));
        text_end_line(printer, PUT(at, ";\n"));
    }
    text_end_line(printer, PUT(text_begin_line(printer), "    }\n"));
}

static char *put_patch_parameter(char *at, const char *type, uint32_t count, const char *name) {
    return put_string(PUT(put_u32(put_string(at, type), max_u32(count, 1)), "> "), name);
}

static void write_patch_function(const struct text_printer *printer) {
    static const char *const factors[] = {
        [SLUICE_DOMAIN_ISOLINE] = "    $.edges[0] = edges[0];\n    $.edges[1] = edges[1];\n",
        [SLUICE_DOMAIN_TRIANGLE] = "    $.edges[0] = edges[0];\n    $.edges[1] = edges[1];\n"
                                   "    $.edges[2] = edges[2];\n    $.inside = inside[0];\n",
        [SLUICE_DOMAIN_QUAD] = "    $.edges = edges;\n    $.inside = inside;\n"};
    static const struct word patch = TEXT(TEXT_PATCH);
    const struct ir_program *program = printer->program;
    const sluice_dxbc *info = &program->parts->info;
    char *at = put_patch_parameter(PUT(text_begin_line(printer), "\nPatch patch_constants("),
                                   "InputPatch<Inputs, ", info->input_control_points, "given");
    if (ir_used(program, IR_PORT_READ_BACK))
        at = put_patch_parameter(at, ", const OutputPatch<Outputs, ", info->output_control_points,
                                 "made");
    text_end_line(printer,
                  open_body(at, program, system_inputs(program) & ~IR_NAME_BIT(IR_INVOCATION_ID)));
    write_transposition(printer, IR_PORT_IN, "given", hlsl_input_vertices(program));
    write_transposition(printer, IR_PORT_READ_BACK, "made", info->output_control_points);
    at = PUT(put_u32(PUT(text_begin_line(printer), "    sub"), IR_PATCH_SUBROUTINE), "();\n");
    text_end_line(printer, PUT(text_put_pattern(at, factors[info->domain], &patch),
                               "    return " TEXT_PATCH ";\n}\n"));
}

static char *put_word_attribute(char *at, const char *name, const char *word) {
    return PUT(put_string(PUT(put_string(PUT(at, "["), name), "(\""), word), "\")]\n");
}

static char *put_number_attribute(char *at, const char *name, uint32_t number) {
    return PUT(put_u32(PUT(put_string(PUT(at, "["), name), "("), max_u32(number, 1)), ")]\n");
}

static char *put_hull_attributes(char *at, const sluice_dxbc *info) {
    static const char *const partitionings[] = {"integer", "integer", "integer", "fractional_odd",
                                                "fractional_even"};
    static const char *const outputs[] = {"point", "point", "line", "triangle_cw", "triangle_ccw"};
    at = put_word_attribute(at, "partitioning", partitionings[info->partitioning]);
    at = put_word_attribute(at, "outputtopology", outputs[info->tessellator_output]);
    at = put_number_attribute(at, "outputcontrolpoints", info->output_control_points);
    return put_word_attribute(at, "patchconstantfunc", "patch_constants");
}

static char *put_attributes(char *at, uint32_t stage, const sluice_dxbc *info) {
    static const char *const domains[] = {"", "isoline", "tri", "quad"};
    switch (stage) {
    case SLUICE_STAGE_GEOMETRY:
        if (info->instances > 1)
            at = put_number_attribute(at, "instance", info->instances);
        return put_number_attribute(at, "maxvertexcount", info->max_vertices);
    case SLUICE_STAGE_HULL:
        return put_hull_attributes(put_word_attribute(at, "domain", domains[info->domain]), info);
    case SLUICE_STAGE_DOMAIN:
        return put_word_attribute(at, "domain", domains[info->domain]);
    case SLUICE_STAGE_COMPUTE:
        at = put_u32(PUT(put_u32(PUT(at, "[numthreads("), info->thread_group[0]), ", "),
                     info->thread_group[1]);
        return PUT(put_u32(PUT(at, ", "), info->thread_group[2]), ")]\n");
    default:
        return info->flags & SLUICE_DXBC_EARLY_DEPTH ? PUT(at, "[earlydepthstencil]\n") : at;
    }
}

static char *put_given(char *at, const struct ir_program *program) {
    static const char *const primitives[] = {
        "",           "point", "line", "triangle", [SLUICE_PRIMITIVE_LINE_ADJACENT] = "lineadj",
        "triangleadj"};
    if (!ir_reads_vertices(program->stage))
        return PUT(at, "Inputs given");
    uint32_t vertices = hlsl_input_vertices(program);
    if (program->stage == SLUICE_STAGE_HULL)
        return put_patch_parameter(at, "InputPatch<Inputs, ", vertices, "given");
    if (program->stage == SLUICE_STAGE_DOMAIN)
        return put_patch_parameter(at, "Patch given_constants, const OutputPatch<Inputs, ",
                                   vertices, "given");
    at = PUT(put_string(at, primitives[program->parts->info.input_primitive]), " Inputs given[");
    return PUT(put_u32(at, vertices), "], " TEXT_STREAM_PARAMETERS);
}

/* fxc rejects a read of shared memory that nothing writes. */
static void write_unreachable_stores(const struct text_printer *printer) {
    const struct ir_stage *stage = printer->program->parts;
    for (uint32_t i = 0; i < stage->object_count; i++) {
        const struct ir_object *object = stage->objects[i];
        if (object->key.kind == IR_SHARED_ARRAY)
            text_end_line(printer,
                          text_put_pattern(text_begin_line(printer),
                                           "    if (" TEXT_ZERO " != 0u) $[" TEXT_ZERO "] = 0u;\n",
                                           &object->name));
    }
}

static void write_main(const struct text_printer *printer, const sluice_reflection *reflection) {
    const struct ir_program *program = printer->program;
    bool streams = text_passes_streams(printer), returns = hlsl_has_outputs(program) && !streams;
    bool arrayed = ir_reads_vertices(program->stage);
    char *at = PUT(text_begin_line(printer), "\n");
    if (reflection->dxbc)
        at = put_attributes(at, program->stage, reflection->dxbc);
    at = PUT(
        put_string(returns ? PUT(at, "Outputs ") : PUT(at, "void "), program->options->entry_point),
        "(");
    at = open_body(hlsl_has_inputs(reflection) ? put_given(at, program) : at, program,
                   system_inputs(program));
    if (program->stage == SLUICE_STAGE_DOMAIN)
        at = PUT(at, "    " TEXT_PATCH " = given_constants;\n");
    text_end_line(printer,
                  hlsl_has_inputs(reflection) && !arrayed ? PUT(at, "    input = given;\n") : at);
    if (arrayed)
        write_transposition(printer, IR_PORT_IN, "given", hlsl_input_vertices(program));
    if (program->stage == SLUICE_STAGE_COMPUTE && !ir_guarded(program, SLUICE_GUARD_ZERO))
        write_unreachable_stores(printer);

    at = text_begin_line(printer);
    if (streams) /* DXC rejects a shader in which no vertex is emitted. No square is 2. */
        at = PUT(at, "    if (sv_primitive * sv_primitive == 2u) stream0.Append(output);\n");
    at = PUT(at, "    " TEXT_ENTRY);
    at = streams ? PUT(at, "(" TEXT_STREAM_ARGUMENTS ");\n") : PUT(at, "();\n");
    text_end_line(printer, returns ? PUT(at, "    return output;\n}\n") : PUT(at, "}\n"));
}

static void write_stream_macros(const struct text_printer *printer) {
    static const char *const kinds[] = {[SLUICE_TOPOLOGY_POINTS] = " inout PointStream<Outputs",
                                        [SLUICE_TOPOLOGY_LINE_STRIP] = " inout LineStream<Outputs",
                                        [SLUICE_TOPOLOGY_TRIANGLE_STRIP] =
                                            " inout TriangleStream<Outputs"};
    uint32_t count = hlsl_stream_count(printer->program);
    char *at = PUT(text_begin_line(printer), "#define " TEXT_STREAM_PARAMETERS);
    for (uint32_t i = 0; i < count; i++) {
        at = put_string(put_if(at, i > 0, ','),
                        kinds[printer->program->parts->info.output_topology]);
        at = put_u32(PUT(i > 0 ? put_u32(at, i) : at, "> stream"), i);
    }
    at = PUT(at, "\n#define " TEXT_STREAM_ARGUMENTS);
    for (uint32_t i = 0; i < count; i++)
        at = put_u32(PUT(put_if(at, i > 0, ','), " stream"), i);
    text_end_line(printer, PUT(at, "\n"));
}

void hlsl_write_entry(const struct text_printer *printer, const sluice_reflection *reflection) {
    write_variables(printer);
    if (text_passes_streams(printer))
        write_stream_macros(printer);
    text_write_prototypes(printer);
    char *at = text_put_signature(text_begin_line(printer), printer, IR_BEGIN_ENTRY, 0);
    text_end_line(printer, PUT(at, ";\n"));
    if (reflection->stage == SLUICE_STAGE_HULL)
        write_patch_function(printer);
    write_main(printer, reflection);
}
