/* What a stage says about itself. */
#include "emit/tgsi/output.h"

#define PROPERTY(out, name, value) tgsi_add_property(out, SLUICE_TGSI_PROPERTY_##name, value)

static void describe_geometry(struct tgsi_output *out, const sluice_dxbc *info) {
    static const uint8_t inputs[] = {
        [SLUICE_PRIMITIVE_POINT] = SLUICE_TGSI_PRIMITIVE_POINTS,
        [SLUICE_PRIMITIVE_LINE] = SLUICE_TGSI_PRIMITIVE_LINES,
        [SLUICE_PRIMITIVE_TRIANGLE] = SLUICE_TGSI_PRIMITIVE_TRIANGLES,
        [SLUICE_PRIMITIVE_LINE_ADJACENT] = SLUICE_TGSI_PRIMITIVE_LINES_ADJACENCY,
        [SLUICE_PRIMITIVE_TRIANGLE_ADJACENT] = SLUICE_TGSI_PRIMITIVE_TRIANGLES_ADJACENCY};
    static const uint8_t outputs[] = {
        [SLUICE_TOPOLOGY_POINTS] = SLUICE_TGSI_PRIMITIVE_POINTS,
        [SLUICE_TOPOLOGY_LINE_STRIP] = SLUICE_TGSI_PRIMITIVE_LINE_STRIP,
        [SLUICE_TOPOLOGY_TRIANGLE_STRIP] = SLUICE_TGSI_PRIMITIVE_TRIANGLE_STRIP};
    PROPERTY(out, GS_INPUT_PRIMITIVE, inputs[info->input_primitive]);
    PROPERTY(out, GS_OUTPUT_PRIMITIVE, outputs[info->output_topology]);
    PROPERTY(out, GS_MAX_OUTPUT_VERTICES, max_u32(info->max_vertices, 1));
    PROPERTY(out, GS_INVOCATIONS, info->instances);
}

/* The domain has v pointing the other way than Direct3D's, which exchanges the windings. */
static void describe_domain(struct tgsi_output *out, const sluice_dxbc *info) {
    static const uint8_t domains[] = {[SLUICE_DOMAIN_ISOLINE] = SLUICE_TGSI_PRIMITIVE_LINES,
                                      [SLUICE_DOMAIN_TRIANGLE] = SLUICE_TGSI_PRIMITIVE_TRIANGLES,
                                      [SLUICE_DOMAIN_QUAD] = SLUICE_TGSI_PRIMITIVE_QUADS};
    static const uint8_t spacings[] = {
        [SLUICE_PARTITIONING_INTEGER] = SLUICE_TGSI_SPACING_EQUAL,
        [SLUICE_PARTITIONING_POW2] = SLUICE_TGSI_SPACING_EQUAL,
        [SLUICE_PARTITIONING_FRACTIONAL_ODD] = SLUICE_TGSI_SPACING_FRACTIONAL_ODD,
        [SLUICE_PARTITIONING_FRACTIONAL_EVEN] = SLUICE_TGSI_SPACING_FRACTIONAL_EVEN};
    PROPERTY(out, TES_PRIM_MODE, domains[info->domain]);
    PROPERTY(out, TES_SPACING, spacings[info->partitioning]);
    PROPERTY(out, TES_VERTEX_ORDER_CW,
             info->tessellator_output == SLUICE_TESSELLATOR_COUNTERCLOCKWISE);
    PROPERTY(out, TES_POINT_MODE, info->tessellator_output == SLUICE_TESSELLATOR_POINTS);
}

static void describe_stage(struct tgsi_output *out, const sluice_dxbc *info) {
    switch (out->program->stage) {
    case SLUICE_STAGE_GEOMETRY:
        describe_geometry(out, info);
        break;
    case SLUICE_STAGE_HULL:
        PROPERTY(out, TCS_VERTICES_OUT, max_u32(info->output_control_points, 1));
        break;
    case SLUICE_STAGE_DOMAIN:
        describe_domain(out, info);
        break;
    case SLUICE_STAGE_COMPUTE:
        PROPERTY(out, CS_FIXED_BLOCK_WIDTH, info->thread_group[0]);
        PROPERTY(out, CS_FIXED_BLOCK_HEIGHT, info->thread_group[1]);
        PROPERTY(out, CS_FIXED_BLOCK_DEPTH, info->thread_group[2]);
        break;
    default:
        if (info->flags & SLUICE_DXBC_EARLY_DEPTH)
            PROPERTY(out, FS_EARLY_DEPTH_STENCIL, 1);
        break;
    }
}

void tgsi_declare_properties(struct tgsi_output *out) {
    uint32_t clips = tgsi_distance_count(out->program, IR_CLIP_DISTANCE);
    uint32_t culls = tgsi_distance_count(out->program, IR_CULL_DISTANCE);
    if (out->reflection->dxbc)
        describe_stage(out, out->reflection->dxbc);
    if (clips + culls > 0) {
        PROPERTY(out, NUM_CLIPDIST_ENABLED, clips);
        PROPERTY(out, NUM_CULLDIST_ENABLED, culls);
    }
}
