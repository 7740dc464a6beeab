/* The inputs and the outputs. Direct3D joins two stages register by register, so both declare the
 * position, and then every location up to their highest, in order. */
#include "emit/text/head.h"
#include "emit/text/hlsl.h"
#include "ir/linkage.h"
#include "ir/names.h"

enum { MOST_REGISTERS = 32, MOST_LOCATIONS = 128 };

/* One struct's ports, by location. */
struct signature {
    const struct text_printer *printer;
    bool has_position;
    uint32_t first, end;
    uint32_t padded_end; /* Unused members follow `end` up to this location. */
    struct member {
        const char *name; /* Null for padding. */
        uint8_t type, interpolation;
    } members[MOST_LOCATIONS];
};

static void add_member(struct signature *signature, uint32_t location, struct member member) {
    if (location >= MOST_LOCATIONS)
        return;
    for (; signature->end <= location; signature->end++)
        signature->members[signature->end] = (struct member){};
    signature->members[location] = member;
}

static void add_ports(struct signature *signature, const sluice_port *ports, uint32_t count,
                      bool per_patch) {
    for (const sluice_port *port = ports; port < ports + count; port++) {
        if (port->name && port->per_patch == per_patch)
            add_member(signature, port->location,
                       (struct member){port->name,
                                       (uint8_t)ir_type_of_component(port->component_type),
                                       port->interpolation});
    }
}

static void add_elements(struct signature *signature, const sluice_reflection *reflection,
                         bool input) {
    for (uint32_t i = 0; input && i < reflection->attribute_count; i++) {
        const sluice_element *attribute = &reflection->attributes[i];
        uint8_t type = ir_attribute_type(signature->printer->program, attribute->input_register);
        add_member(signature, attribute->location, (struct member){attribute->name, type, 0});
    }
    for (uint32_t i = 0; signature->has_position && i < reflection->varying_count; i++) {
        const sluice_element *varying = &reflection->varyings[i];
        add_member(signature, varying->location,
                   (struct member){varying->name, IR_FLOAT, (uint8_t)ir_interpolation_of(varying)});
    }
}

static void gather(struct signature *signature, const struct text_printer *printer,
                   const sluice_reflection *reflection, bool input) {
    const struct ir_stage *stage = printer->program->parts;
    const sluice_dxbc *dxbc = reflection->dxbc;
    bool feeds_rasterizer =
        stage ? stage->feeds_rasterizer : reflection->stage == SLUICE_STAGE_VERTEX;
    signature->printer = printer;
    signature->has_position = input ? reflection->stage == SLUICE_STAGE_PIXEL : feeds_rasterizer;
    signature->end = 0;
    if (dxbc)
        add_ports(signature, input ? dxbc->inputs : dxbc->outputs,
                  input ? dxbc->input_count : dxbc->output_count, false);
    else
        add_elements(signature, reflection, input);
    uint32_t padding = input ? 0 : printer->program->padding;
    signature->padded_end = padding ? ir_count_portable_locations(printer->program) : 0;
    /* With the last register in use, the position can only have the first. */
    signature->first = signature->has_position && signature->end == MOST_REGISTERS &&
                       !signature->members[0].name && !padding;
    /* Between other stages there has to be something. */
    bool between = input ? ir_reads_vertices(reflection->stage)
                         : !feeds_rasterizer && reflection->stage != SLUICE_STAGE_PIXEL &&
                               reflection->stage != SLUICE_STAGE_COMPUTE;
    if (between && signature->end == 0)
        add_member(signature, 0, (struct member){});
}

/* The end of the highest that is written, of those from `first` on. */
static uint32_t count_distances(const struct ir_program *program, uint32_t first) {
    uint32_t count = 0;
    for (uint64_t used = ir_used(program, IR_NAMED) >> first & 0xFF; used; used >>= 1)
        count++;
    return count;
}

#define ONE_LANE_OUTPUTS (IR_NAME_BIT(IR_LAYER) | IR_NAME_BIT(IR_VIEWPORT))

static bool writes_primitive(const struct ir_program *program) {
    return program->stage == SLUICE_STAGE_GEOMETRY &&
           ir_is_used(program, IR_NAMED, IR_PRIMITIVE_ID);
}

uint32_t hlsl_count_registers(const struct text_printer *printer,
                              const sluice_reflection *reflection, bool input) {
    const struct ir_program *program = printer->program;
    struct signature signature;
    gather(&signature, printer, reflection, input);
    uint32_t count =
        signature.has_position + max_u32(signature.end, signature.padded_end) - signature.first;
    if (input)
        return count;
    count += (count_distances(program, IR_CLIP_DISTANCE) +
              count_distances(program, IR_CULL_DISTANCE) + 3) /
             4;
    return count + ((ir_used(program, IR_NAMED) & ONE_LANE_OUTPUTS) || writes_primitive(program)) +
           count_bits(ir_used(program, IR_CAPTURE));
}

uint32_t hlsl_count_output_scalars(const struct text_printer *printer,
                                   const sluice_reflection *reflection) {
    const struct ir_program *program = printer->program;
    struct signature signature;
    gather(&signature, printer, reflection, false);
    uint32_t count = 4 * (signature.has_position + signature.end - signature.first);
    for (uint64_t used = ir_used(program, IR_CAPTURE); used; used &= used - 1) {
        const sluice_capture *capture = &program->state->captures[lowest_bit(used)];
        count += capture->stream == 0 ? ir_width(capture->mask) : 0;
    }
    return count + count_distances(program, IR_CLIP_DISTANCE) +
           count_distances(program, IR_CULL_DISTANCE) + writes_primitive(program) +
           count_bits(ir_used(program, IR_NAMED) & ONE_LANE_OUTPUTS);
}

static void gather_patch(struct signature *signature, const sluice_dxbc *dxbc) {
    signature->has_position = false;
    signature->first = signature->end = signature->padded_end = 0;
    add_ports(signature, dxbc->inputs, dxbc->input_count, true);
    add_ports(signature, dxbc->outputs, dxbc->output_count, true);
}

uint32_t hlsl_count_patch_registers(const sluice_dxbc *dxbc) {
    static const uint8_t factors[] = {
        [SLUICE_DOMAIN_ISOLINE] = 2, [SLUICE_DOMAIN_TRIANGLE] = 4, [SLUICE_DOMAIN_QUAD] = 6};
    if (!dxbc->domain)
        return 0;
    struct signature signature;
    gather_patch(&signature, dxbc);
    return factors[dxbc->domain] + signature.end;
}

/* Only a pixel shader's input has a mode. */
static char *put_position(char *at, const struct ir_stage *stage) {
    uint32_t mode = stage ? stage->position_interpolation : 0;
    at = PUT(at, "    ");
    if (mode == SLUICE_INTERPOLATION_CENTROID ||
        mode == SLUICE_INTERPOLATION_NOPERSPECTIVE_CENTROID)
        at = PUT(at, "noperspective centroid ");
    else if (mode >= SLUICE_INTERPOLATION_SAMPLE)
        at = PUT(at, "noperspective sample ");
    return PUT(at, "float4 position : SV_Position;\n");
}

static void write_members(const struct signature *signature, const struct short_word *semantic) {
    static const struct word interpolations[] = {
        TEXT("    "),
        [SLUICE_INTERPOLATION_CONSTANT] = TEXT("    nointerpolation "),
        [SLUICE_INTERPOLATION_LINEAR] = TEXT("    "),
        [SLUICE_INTERPOLATION_CENTROID] = TEXT("    centroid "),
        [SLUICE_INTERPOLATION_NOPERSPECTIVE] = TEXT("    noperspective "),
        [SLUICE_INTERPOLATION_NOPERSPECTIVE_CENTROID] = TEXT("    noperspective centroid "),
        [SLUICE_INTERPOLATION_SAMPLE] = TEXT("    sample "),
        [SLUICE_INTERPOLATION_NOPERSPECTIVE_SAMPLE] = TEXT("    noperspective sample ")};
    const struct text_printer *printer = signature->printer;
    /* Padding between other stages is bits, like the ports that it may meet. */
    uint32_t padding = signature->has_position ? IR_FLOAT : IR_UINT;
    if (signature->has_position)
        text_end_line(printer, put_position(text_begin_line(printer), printer->program->parts));
    for (uint32_t location = signature->first; location < signature->end; location++) {
        const struct member *member = &signature->members[location];
        char *at = put_word(text_begin_line(printer),
                            &interpolations[signature->has_position ? member->interpolation : 0]);
        at = put_word(at, text_vector_type(printer, member->name ? member->type : padding));
        at = member->name ? put_string(PUT(at, " "), member->name)
                          : put_u32(PUT(at, " unused"), location);
        text_end_line(printer, PUT(put_u32(put_short(at, semantic), location), ";\n"));
    }
}

/* Copies a run of prepared lines of one length, as every unlinked vertex shader has many. */
static void write_trailing_padding(const struct signature *signature) {
#define LINE(location, space) "    float4 unused" #location " : TEXCOORD" #location ";" space "\n"
#define FOUR(a, b, c, d, space) LINE(a, space) LINE(b, space) LINE(c, space) LINE(d, space)
    static const char lines[] = FOUR(0, 1, 2, 3, "  ") FOUR(4, 5, 6, 7, "  ") LINE(8, "  ")
        LINE(9, "  ") LINE(10, "") LINE(11, "") FOUR(12, 13, 14, 15, "") FOUR(16, 17, 18, 19, "")
            FOUR(20, 21, 22, 23, "") FOUR(24, 25, 26, 27, "");
    const size_t length = sizeof LINE(10, "") - 1;
    static_assert(sizeof lines - 1 == IR_MAX_PORTABLE_LOCATIONS * (sizeof LINE(10, "") - 1) &&
                      sizeof lines <= WRITER_LINE,
                  "one line for each portable location");
    if (signature->end < signature->padded_end)
        text_end_line(signature->printer,
                      put_bytes(text_begin_line(signature->printer),
                                lines + signature->end * length,
                                (signature->padded_end - signature->end) * length));
}

static const struct short_word texcoord = TEXT(" : TEXCOORD");

static char *put_distances(char *at, const struct text_printer *printer, uint32_t first,
                           const char *name, const char *semantic) {
    uint32_t count = count_distances(printer->program, first);
    for (uint32_t i = 0; 4 * i < count; i++) {
        at = put_word(PUT(at, "    "),
                      &printer->dialect->types[IR_FLOAT][min_u32(count - 4 * i, 4) - 1]);
        at = PUT(put_u32(put_string(put_u32(put_string(at, name), i), semantic), i), ";\n");
    }
    return at;
}

static void write_system_outputs(const struct text_printer *printer) {
    static const struct {
        uint32_t name;
        const char *member;
    } outputs[] = {{IR_LAYER, "    uint layer : SV_RenderTargetArrayIndex;\n"},
                   {IR_VIEWPORT, "    uint viewport : SV_ViewportArrayIndex;\n"},
                   {IR_DEPTH, "    float depth : SV_Depth;\n"},
                   {IR_COVERAGE_OUT, "    uint coverage : SV_Coverage;\n"},
                   {IR_STENCIL, "    uint stencil : SV_StencilRef;\n"}};
    const struct ir_program *program = printer->program;
    char *at = put_distances(text_begin_line(printer), printer, IR_CLIP_DISTANCE, " clip",
                             " : SV_ClipDistance");
    at = put_distances(at, printer, IR_CULL_DISTANCE, " cull", " : SV_CullDistance");
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        if (ir_is_used(program, IR_NAMED, outputs[i].name))
            at = put_string(at, outputs[i].member);
    }
    text_end_line(printer, at);
}

static void write_color(const struct text_printer *printer, uint32_t index, uint32_t type) {
    char *at = put_word(PUT(text_begin_line(printer), "    "), text_vector_type(printer, type));
    at = put_u32(PUT(put_u32(PUT(at, " out_color"), index), " : SV_Target"), index);
    text_end_line(printer, PUT(at, ";\n"));
}

static void write_colors(const struct text_printer *printer, const sluice_reflection *reflection) {
    const sluice_dxbc *dxbc = reflection->dxbc;
    for (uint32_t i = 0; dxbc && i < dxbc->output_count; i++)
        write_color(printer, dxbc->outputs[i].index,
                    ir_type_of_component(dxbc->outputs[i].component_type));
    for (uint32_t i = 0; i < reflection->output_count; i++) {
        if (reflection->outputs[i].usage == SLUICE_USAGE_COLOR)
            write_color(printer, reflection->outputs[i].location, IR_FLOAT);
    }
}

/* Returns how many there are. */
static uint32_t write_captures(const struct text_printer *printer, uint32_t stream) {
    const struct ir_program *program = printer->program;
    uint32_t count = 0;
    for (uint64_t used = ir_used(program, IR_CAPTURE); used; used &= used - 1) {
        uint32_t i = lowest_bit(used);
        if (program->state->captures[i].stream != stream)
            continue;
        char *at = put_word(
            PUT(text_begin_line(printer), "    nointerpolation "),
            &printer->dialect->types[IR_UINT][ir_width(program->state->captures[i].mask) - 1]);
        text_end_line(printer,
                      PUT(put_u32(PUT(put_u32(PUT(at, " capture"), i), " : CAPTURE"), i), ";\n"));
        count++;
    }
    return count;
}

static void write_further_streams(const struct text_printer *printer) {
    for (uint32_t stream = 1; stream < hlsl_stream_count(printer->program); stream++) {
        struct word number = {{(char)('0' + stream)}, 1};
        text_end_line(printer,
                      text_put_pattern(text_begin_line(printer), "struct Outputs$ {\n", &number));
        bool any = write_captures(printer, stream) > 0;
        char *at = text_begin_line(printer);
        if (!any)
            at = PUT(at, "    uint unused : UNUSED;\n");
        text_end_line(printer, text_put_pattern(
                                   at, "};\nstatic Outputs$ captured$ = (Outputs$)0;\n", &number));
    }
}

static void write_outputs(const struct text_printer *printer, const sluice_reflection *reflection) {
    struct signature signature;
    gather(&signature, printer, reflection, false);
    text_end_line(printer, PUT(text_begin_line(printer), "struct Outputs {\n"));
    write_members(&signature, &texcoord);
    write_trailing_padding(&signature);
    if (reflection->stage == SLUICE_STAGE_PIXEL)
        write_colors(printer, reflection);
    /* Here it meets the first of a pixel shader's parameters. */
    if (writes_primitive(printer->program))
        text_end_line(printer,
                      PUT(text_begin_line(printer), "    uint primitive : SV_PrimitiveID;\n"));
    write_captures(printer, 0);
    write_system_outputs(printer);
    text_end_line(printer,
                  PUT(text_begin_line(printer), "};\nstatic Outputs output = (Outputs)0;\n"));
}

static void write_arrays(const struct text_printer *printer, enum ir_file file, uint32_t length) {
    for (uint64_t used = ir_used(printer->program, file); used; used &= used - 1) {
        char *at = ir_put_port_name(PUT(text_begin_line(printer), "    uint4 "), printer->program,
                                    file, lowest_bit(used));
        text_end_line(printer, PUT(put_u32(PUT(at, "["), length), "];\n"));
    }
}

static void write_inputs(const struct text_printer *printer, const sluice_reflection *reflection) {
    struct signature signature;
    gather(&signature, printer, reflection, true);
    text_end_line(printer, PUT(text_begin_line(printer), "struct Inputs {\n"));
    write_members(&signature, &texcoord);
    if (!ir_reads_vertices(reflection->stage)) {
        text_end_line(printer, PUT(text_begin_line(printer), "};\nstatic Inputs input;\n"));
        return;
    }
    text_end_line(printer,
                  PUT(text_begin_line(printer), "};\nstruct Vertices {\n    uint unused;\n"));
    write_arrays(printer, IR_PORT_IN, hlsl_input_vertices(printer->program));
    write_arrays(printer, IR_PORT_READ_BACK, max_u32(reflection->dxbc->output_control_points, 1));
    text_end_line(printer, PUT(text_begin_line(printer), "};\nstatic Vertices input;\n"));
}

static void write_patch(const struct text_printer *printer, const sluice_dxbc *dxbc) {
    static const struct short_word semantic = TEXT(" : PATCH");
    static const char *const factors[] = {
        [SLUICE_DOMAIN_ISOLINE] = "    float edges[2] : SV_TessFactor;\n",
        [SLUICE_DOMAIN_TRIANGLE] =
            "    float edges[3] : SV_TessFactor;\n    float inside : SV_InsideTessFactor;\n",
        [SLUICE_DOMAIN_QUAD] =
            "    float edges[4] : SV_TessFactor;\n    float inside[2] : SV_InsideTessFactor;\n"};
    struct signature signature;
    signature.printer = printer;
    gather_patch(&signature, dxbc);
    text_end_line(printer, put_string(PUT(text_begin_line(printer), "struct Patch {\n"),
                                      factors[dxbc->domain]));
    write_members(&signature, &semantic);
    text_end_line(printer,
                  PUT(text_begin_line(printer), "};\nstatic Patch " TEXT_PATCH " = (Patch)0;\n"));
}

void hlsl_write_signatures(const struct text_printer *printer,
                           const sluice_reflection *reflection) {
    if (hlsl_has_inputs(reflection))
        write_inputs(printer, reflection);
    if (hlsl_has_outputs(printer->program))
        write_outputs(printer, reflection);
    if (reflection->stage == SLUICE_STAGE_GEOMETRY)
        write_further_streams(printer);
    if (reflection->stage == SLUICE_STAGE_HULL || reflection->stage == SLUICE_STAGE_DOMAIN)
        write_patch(printer, reflection->dxbc);
}
