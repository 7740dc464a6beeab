/* What a host does per draw. */
#include <float.h>
#include <sluice/sluice.h>
#include <sluice/tgsi.h>
#include <string.h>

static_assert(sizeof(sluice_state) ==
                  4 + 4 + 16 + 20 * 8 + 2 * 28 + 144 + 32 * 28 + 32 * 8 + 16 + 16,
              "no padding to hash");

/* A pixel whose centre lies on a horizontal edge belongs, in OpenGL drivers, to the side with the
 * greater y. Unflipped, that is the opposite of Direct3D's rule, so the shift falls short of half
 * a pixel by just enough to move the edge off the centre. */
#define UNFLIPPED_SHORTFALL (63.0F / 64.0F)

/* To TGSI, a DXBC register is the GENERIC of its number. */
static void link_registers(sluice_neighbours *neighbours, const sluice_dxbc *next,
                           uint32_t source) {
    for (uint32_t i = 0; i < next->input_count; i++) {
        const sluice_port *port = &next->inputs[i];
        uint32_t interpolation =
            port->interpolation ? port->interpolation : SLUICE_INTERPOLATION_CONSTANT;
        uint8_t *inputs = port->per_patch ? neighbours->patch_inputs : neighbours->inputs;
        inputs[port->index] = (uint8_t)(interpolation | (uint32_t)port->component_type << 4);
        if (!port->per_patch)
            neighbours->semantics[port->index] =
                source == SLUICE_SOURCE_TGSI
                    ? SLUICE_TGSI_LINK(port->semantic, port->semantic_index)
                    : SLUICE_TGSI_LINK(SLUICE_TGSI_SEMANTIC_GENERIC, port->index);
    }
    for (int point = 0; point < SLUICE_BINDING_POINT_COUNT; point++)
        neighbours->next_bindings[point] = (uint16_t)next->next_bindings[point];
    neighbours->reads_primitive_id = (next->flags & SLUICE_DXBC_READS_PRIMITIVE_ID) != 0;
}

static uint8_t count_control_point_registers(const sluice_dxbc *hull) {
    uint8_t count = 0;
    for (uint32_t i = 0; i < hull->output_count && !hull->outputs[i].per_patch; i++)
        count = (uint8_t)(hull->outputs[i].index + 1);
    return count;
}

void sluice_link_hull(sluice_state *state, const sluice_reflection *hull_shader) {
    const sluice_dxbc *hull = hull_shader ? hull_shader->dxbc : nullptr;
    state->neighbours.partitioning = hull ? hull->partitioning : 0;
    state->neighbours.tessellator_output = hull ? hull->tessellator_output : 0;
    state->neighbours.control_points = hull ? hull->output_control_points : 0;
    state->neighbours.control_point_registers = hull ? count_control_point_registers(hull) : 0;
}

void sluice_link(sluice_state *state, const sluice_reflection *next_stage) {
    state->flags &= ~(uint32_t)SLUICE_STATE_LINKED;
    state->neighbours =
        (sluice_neighbours){.partitioning = state->neighbours.partitioning,
                            .tessellator_output = state->neighbours.tessellator_output,
                            .control_points = state->neighbours.control_points,
                            .control_point_registers = state->neighbours.control_point_registers};
    memset(state->linked, 0, sizeof state->linked);
    memset(state->linked_centroid, 0, sizeof state->linked_centroid);
    if (!next_stage)
        return;
    state->flags |= SLUICE_STATE_LINKED;
    if (next_stage->dxbc) {
        state->neighbours.next_stage = next_stage->stage;
        link_registers(&state->neighbours, next_stage->dxbc, next_stage->source);
    }
    for (uint32_t i = 0; i < next_stage->varying_count; i++) {
        const sluice_element *varying = &next_stage->varyings[i];
        uint16_t bit = (uint16_t)(1U << varying->usage_index);
        if (varying->usage == SLUICE_USAGE_CLIP)
            continue;
        state->linked[varying->usage] |= bit;
        if (varying->flags & SLUICE_ELEMENT_CENTROID)
            state->linked_centroid[varying->usage] |= bit;
    }
}

static float divide_or(float a, float b, float if_zero) {
    return b != 0.0F ? a / b : if_zero;
}

static void set_register(float reg[4], float x, float y, float z, float w) {
    reg[0] = x;
    reg[1] = y;
    reg[2] = z;
    reg[3] = w;
}

void sluice_fill_state_registers(const sluice_draw_values *values,
                                 float registers[SLUICE_STATE_REGISTER_COUNT][4]) {
    static const sluice_bump_values no_bump;
    set_register(
        registers[SLUICE_STATE_REGISTER_TARGET], divide_or(1.0F, values->viewport_width, 0.0F),
        divide_or(values->flip_y ? -1.0F : -UNFLIPPED_SHORTFALL, values->viewport_height, 0.0F),
        values->flip_y ? -2.0F : 0.0F, values->flip_y ? 0.0F : values->target_height);
    set_register(registers[SLUICE_STATE_REGISTER_FOG_COLOR_ALPHA], values->fog_color[0],
                 values->fog_color[1], values->fog_color[2], (float)values->alpha_reference);
    set_register(registers[SLUICE_STATE_REGISTER_FOG], values->fog_end,
                 divide_or(1.0F, values->fog_end - values->fog_start, FLT_MAX), values->fog_density,
                 0.0F);
    set_register(registers[SLUICE_STATE_REGISTER_POINT], values->point_size, values->point_size_min,
                 values->point_size_max, 0.0F);
    set_register(registers[SLUICE_STATE_REGISTER_DEPTH_RANGE],
                 values->has_depth_range ? values->min_depth : 0.0F,
                 values->has_depth_range ? values->max_depth : 1.0F, values->target_height, 0.0F);
    memcpy(&registers[SLUICE_STATE_REGISTER_CLIP_PLANES], values->clip_planes,
           sizeof values->clip_planes);
    for (int stage = 0; stage < SLUICE_BUMP_STAGE_COUNT; stage++)
        memcpy(registers[SLUICE_STATE_REGISTER_BUMP_MATRICES + stage], values->bump[stage].matrix,
               sizeof registers[0]);
    for (int unit = 0; unit < SLUICE_UNIT_COUNT; unit++) {
        const sluice_bump_values *bump =
            unit < SLUICE_BUMP_STAGE_COUNT ? &values->bump[unit] : &no_bump;
        set_register(registers[SLUICE_STATE_REGISTER_SAMPLERS + unit], values->lod_bias[unit],
                     bump->luminance_scale, bump->luminance_offset, 0.0F);
    }
}
