/* Attributes, varyings, colours and captures, declared from the reflection. */
#include "emit/tgsi/output.h"

/* As many as GLSL can be relied on to link. */
enum { MOST_GENERICS = 32 };

sluice_tgsi_declaration tgsi_describe_port(sluice_tgsi_file file, uint32_t semantic,
                                           uint32_t index) {
    sluice_tgsi_declaration port = sluice_tgsi_default_declaration(file);
    port.has_semantic = true;
    port.semantic = (uint8_t)semantic;
    port.semantic_index = index;
    return port;
}

struct operand tgsi_add_port(struct tgsi_output *out, sluice_tgsi_declaration *port) {
    uint32_t kind =
        port->file == SLUICE_TGSI_FILE_SYSTEM_VALUE ? 2 : port->file == SLUICE_TGSI_FILE_OUTPUT;
    port->first = port->last = out->declared[kind]++;
    tgsi_add_declaration(out, port);
    return operand_of(port->file, port->first);
}

/* Locations are packed from 0, so an attribute's register is its location. */
static uint8_t add_attribute(struct tgsi_output *out) {
    sluice_tgsi_declaration port = sluice_tgsi_default_declaration(SLUICE_TGSI_FILE_INPUT);
    return (uint8_t)tgsi_add_port(out, &port).index;
}

/* `how` is a SLUICE_INTERPOLATION_*, or 0 for the usual one. */
static void interpolate(sluice_tgsi_declaration *port, uint32_t how) {
    static const uint8_t modes[][2] = {
        {SLUICE_TGSI_INTERPOLATE_PERSPECTIVE, SLUICE_TGSI_LOCATION_CENTER},
        {SLUICE_TGSI_INTERPOLATE_CONSTANT, SLUICE_TGSI_LOCATION_CENTER},
        {SLUICE_TGSI_INTERPOLATE_PERSPECTIVE, SLUICE_TGSI_LOCATION_CENTER},
        {SLUICE_TGSI_INTERPOLATE_PERSPECTIVE, SLUICE_TGSI_LOCATION_CENTROID},
        {SLUICE_TGSI_INTERPOLATE_LINEAR, SLUICE_TGSI_LOCATION_CENTER},
        {SLUICE_TGSI_INTERPOLATE_LINEAR, SLUICE_TGSI_LOCATION_CENTROID},
        {SLUICE_TGSI_INTERPOLATE_PERSPECTIVE, SLUICE_TGSI_LOCATION_SAMPLE},
        {SLUICE_TGSI_INTERPOLATE_LINEAR, SLUICE_TGSI_LOCATION_SAMPLE}};
    port->has_interpolation = true;
    port->interpolation = modes[how][0];
    port->location = modes[how][1];
}

static uint8_t add_varying(struct tgsi_output *out, sluice_tgsi_file file, uint32_t semantic,
                           uint32_t location, uint32_t interpolation) {
    sluice_tgsi_declaration port = tgsi_describe_port(file, semantic, location);
    if (location >= MOST_GENERICS)
        ir_refuse(out->program, "more than 32 varyings", "glsl450");
    if (file == SLUICE_TGSI_FILE_INPUT && out->program->stage == SLUICE_STAGE_PIXEL)
        interpolate(&port, interpolation);
    return (uint8_t)tgsi_add_port(out, &port).index;
}

/* Of models 1 to 3. */
static void declare_elements(struct tgsi_output *out) {
    const sluice_reflection *reflection = out->reflection;
    sluice_tgsi_file file =
        reflection->stage == SLUICE_STAGE_PIXEL ? SLUICE_TGSI_FILE_INPUT : SLUICE_TGSI_FILE_OUTPUT;
    for (uint32_t i = 0; i < reflection->attribute_count; i++)
        out->attributes[reflection->attributes[i].input_register] = add_attribute(out);
    for (uint32_t i = 0; i < reflection->varying_count; i++) {
        const sluice_element *varying = &reflection->varyings[i];
        out->varyings[ir_semantic(varying->usage, varying->usage_index)] =
            add_varying(out, file, SLUICE_TGSI_SEMANTIC_GENERIC, varying->location,
                        ir_interpolation_of(varying));
    }
}

static void declare_port(struct tgsi_output *out, sluice_tgsi_file file, const sluice_port *port) {
    bool is_input = file == SLUICE_TGSI_FILE_INPUT;
    uint8_t *reg = &(is_input ? out->inputs : out->outputs)[port->index];
    if (port->per_patch)
        out->patches[port->index] =
            add_varying(out, file, SLUICE_TGSI_SEMANTIC_PATCH, port->location, 0);
    else if (is_input && out->program->stage == SLUICE_STAGE_VERTEX)
        *reg = add_attribute(out);
    else if (!is_input && out->program->stage == SLUICE_STAGE_PIXEL)
        *reg = add_varying(out, file, SLUICE_TGSI_SEMANTIC_COLOR, port->index, 0);
    else
        *reg = add_varying(out, file, SLUICE_TGSI_SEMANTIC_GENERIC, port->location,
                           port->interpolation);
}

/* Stream output names registers, so any semantic will do that no varying has. */
static void declare_captures(struct tgsi_output *out, const sluice_dxbc *info) {
    uint32_t taken = 0, location = MOST_GENERICS;
    for (uint32_t i = 0; i < info->output_count; i++)
        taken |= 1U << info->outputs[i].location;
    for (uint32_t i = 0; i < info->capture_count; i++) {
        do
            location--;
        while (location < MOST_GENERICS && (taken >> location & 1));
        if (location >= MOST_GENERICS) {
            ir_refuse(out->program, "more than 32 varyings and captures together", "glsl450");
            return;
        }
        sluice_tgsi_declaration port =
            tgsi_describe_port(SLUICE_TGSI_FILE_OUTPUT, SLUICE_TGSI_SEMANTIC_GENERIC, location);
        port.streams = (uint8_t)(out->program->state->captures[i].stream * IR_SWIZZLE(1, 1, 1, 1));
        tgsi_add_port(out, &port);
    }
}

static void declare_padding(struct tgsi_output *out) {
    for (uint32_t padding = out->program->padding; padding; padding &= padding - 1)
        out->outputs[lowest_bit(padding)] = add_varying(
            out, SLUICE_TGSI_FILE_OUTPUT, SLUICE_TGSI_SEMANTIC_GENERIC, lowest_bit(padding), 0);
}

void tgsi_declare_interface(struct tgsi_output *out) {
    const sluice_dxbc *info = out->reflection->dxbc;
    memset(out->declared, 0, sizeof out->declared);
    memset(out->pipeline, 0, sizeof out->pipeline);
    tgsi_declare_position(out);
    if (info) {
        declare_captures(out, info);
        for (uint32_t i = 0; i < info->input_count; i++)
            declare_port(out, SLUICE_TGSI_FILE_INPUT, &info->inputs[i]);
        for (uint32_t i = 0; i < info->output_count; i++)
            declare_port(out, SLUICE_TGSI_FILE_OUTPUT, &info->outputs[i]);
    } else {
        declare_elements(out);
    }
    declare_padding(out);
    tgsi_declare_built_ins(out);
}
