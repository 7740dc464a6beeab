/* Properties, and the state of the stage that they make up. */
#include "tgsi/shader.h"

#define PROPERTY(name) SLUICE_TGSI_PROPERTY_##name

enum {
    MOST_THREADS = 1024,
    MOST_VERTICES = 1024,
    USUAL_VERTICES = 32 /* What Mesa allows a geometry shader that does not say. */
};

static bool is_given(const struct tgsi_shader *shader, uint32_t name) {
    return shader->given_properties >> name & 1;
}

/* A property that no profile can honour, or null. Mere hints are ignored. */
static const char *unsupported(uint32_t name) {
    switch (name) {
    case PROPERTY(VS_WINDOW_SPACE_POSITION):
    case PROPERTY(FS_POST_DEPTH_COVERAGE):
    case PROPERTY(VS_BLIT_SGPRS_AMD):
    case PROPERTY(CS_USER_DATA_COMPONENTS_AMD):
    case PROPERTY(LAYER_VIEWPORT_RELATIVE):
    case PROPERTY(FS_BLEND_EQUATION_ADVANCED):
        return tgsi_properties.words[name].text;
    default:
        return nullptr;
    }
}

bool tgsi_set_property(struct tgsi_shader *shader, const sluice_tgsi_property *property) {
    static const uint16_t greatest[TGSI_PROPERTY_COUNT] = {
        [PROPERTY(GS_MAX_OUTPUT_VERTICES)] = MOST_VERTICES,
        [PROPERTY(GS_INVOCATIONS)] = 32,
        [PROPERTY(TCS_VERTICES_OUT)] = TGSI_MAX_PATCH_VERTICES,
        [PROPERTY(TES_SPACING)] = SLUICE_TGSI_SPACING_EQUAL,
        [PROPERTY(NUM_CLIPDIST_ENABLED)] = IR_DISTANCES,
        [PROPERTY(NUM_CULLDIST_ENABLED)] = IR_DISTANCES,
        [PROPERTY(CS_FIXED_BLOCK_WIDTH)] = MOST_THREADS,
        [PROPERTY(CS_FIXED_BLOCK_HEIGHT)] = MOST_THREADS,
        [PROPERTY(CS_FIXED_BLOCK_DEPTH)] = 64};
    uint32_t name = property->name, most = greatest[name] ? greatest[name] : INT32_MAX;
    if (property->value > most)
        return diag_fail(shader->diag, SLUICE_E_DECLARATION, "PROPERTY: %s is at most %u",
                         tgsi_properties.words[name].text, (unsigned)most);
    if (is_given(shader, name) && shader->properties[name] != property->value)
        return tgsi_refuse(shader, SLUICE_E_DECLARATION, "it contradicts an earlier one");
    if (property->value && unsupported(name))
        ir_refuse(shader->program, unsupported(name), IR_NO_PROFILE);
    shader->given_properties |= 1U << name;
    shader->properties[name] = property->value;
    return true;
}

/* Each of these returns what the shader lacks, or null. */
static const char *settle_geometry(struct tgsi_shader *shader, sluice_dxbc *info) {
    static const struct {
        uint8_t primitive, vertices, topology;
    } shapes[SLUICE_TGSI_PRIMITIVE_PATCHES + 1] = {
        [SLUICE_TGSI_PRIMITIVE_POINTS] = {SLUICE_PRIMITIVE_POINT, 1, SLUICE_TOPOLOGY_POINTS},
        [SLUICE_TGSI_PRIMITIVE_LINES] = {SLUICE_PRIMITIVE_LINE, 2, 0},
        [SLUICE_TGSI_PRIMITIVE_LINE_STRIP] = {0, 0, SLUICE_TOPOLOGY_LINE_STRIP},
        [SLUICE_TGSI_PRIMITIVE_TRIANGLES] = {SLUICE_PRIMITIVE_TRIANGLE, 3, 0},
        [SLUICE_TGSI_PRIMITIVE_TRIANGLE_STRIP] = {0, 0, SLUICE_TOPOLOGY_TRIANGLE_STRIP},
        [SLUICE_TGSI_PRIMITIVE_LINES_ADJACENCY] = {SLUICE_PRIMITIVE_LINE_ADJACENT, 4, 0},
        [SLUICE_TGSI_PRIMITIVE_TRIANGLES_ADJACENCY] = {SLUICE_PRIMITIVE_TRIANGLE_ADJACENT, 6, 0}};
    const uint32_t *properties = shader->properties;
    info->input_primitive = shapes[properties[PROPERTY(GS_INPUT_PRIMITIVE)]].primitive;
    shader->machine.vertices = shapes[properties[PROPERTY(GS_INPUT_PRIMITIVE)]].vertices;
    info->output_topology = shapes[properties[PROPERTY(GS_OUTPUT_PRIMITIVE)]].topology;
    info->instances = (uint8_t)properties[PROPERTY(GS_INVOCATIONS)];
    shader->machine.max_vertices = is_given(shader, PROPERTY(GS_MAX_OUTPUT_VERTICES))
                                       ? properties[PROPERTY(GS_MAX_OUTPUT_VERTICES)]
                                       : USUAL_VERTICES;
    if (!is_given(shader, PROPERTY(GS_INPUT_PRIMITIVE)) || !info->input_primitive)
        return "a GS_INPUT_PRIMITIVE of points, lines or triangles";
    return is_given(shader, PROPERTY(GS_OUTPUT_PRIMITIVE)) && info->output_topology
               ? nullptr
               : "a GS_OUTPUT_PRIMITIVE of points or strips";
}

/* Reflection has Direct3D's windings, which are the opposite of OpenGL's. */
static const char *settle_tessellator(const uint32_t *properties, sluice_dxbc *info) {
    static const uint8_t partitionings[] = {SLUICE_PARTITIONING_FRACTIONAL_ODD,
                                            SLUICE_PARTITIONING_FRACTIONAL_EVEN,
                                            SLUICE_PARTITIONING_INTEGER};
    info->partitioning = partitionings[properties[PROPERTY(TES_SPACING)]];
    info->tessellator_output = properties[PROPERTY(TES_VERTEX_ORDER_CW)]
                                   ? SLUICE_TESSELLATOR_COUNTERCLOCKWISE
                                   : SLUICE_TESSELLATOR_CLOCKWISE;
    switch (properties[PROPERTY(TES_PRIM_MODE)]) {
    case SLUICE_TGSI_PRIMITIVE_LINES:
        info->domain = SLUICE_DOMAIN_ISOLINE;
        info->tessellator_output = SLUICE_TESSELLATOR_LINES;
        break;
    case SLUICE_TGSI_PRIMITIVE_TRIANGLES:
        info->domain = SLUICE_DOMAIN_TRIANGLE;
        break;
    case SLUICE_TGSI_PRIMITIVE_QUADS:
        info->domain = SLUICE_DOMAIN_QUAD;
        break;
    default:
        return "a TES_PRIM_MODE of 1, 4 or 7";
    }
    if (properties[PROPERTY(TES_POINT_MODE)])
        info->tessellator_output = SLUICE_TESSELLATOR_POINTS;
    return nullptr;
}

static const char *settle_compute(const struct tgsi_shader *shader, sluice_dxbc *info) {
    const struct ir_program *program = shader->program;
    uint32_t threads = 1, usual_bytes = program->target.api == IR_WEBGPU ? 16384 : 32768;
    for (uint32_t axis = 0; axis < 3; axis++) {
        info->thread_group[axis] = shader->properties[PROPERTY(CS_FIXED_BLOCK_WIDTH) + axis];
        threads *= info->thread_group[axis];
    }
    if (shader->declared[SLUICE_TGSI_FILE_MEMORY])
        info->shared_bytes =
            program->state->tgsi.shared_bytes ? program->state->tgsi.shared_bytes : usual_bytes;
    return threads == 0 || threads > MOST_THREADS ? "a fixed block of 1 to 1024 threads" : nullptr;
}

static const char *settle(struct tgsi_shader *shader) {
    sluice_dxbc *info = &shader->machine.stage.info;
    shader->machine.vertices = TGSI_MAX_PATCH_VERTICES;
    switch (shader->processor) {
    case SLUICE_TGSI_GEOMETRY:
        return settle_geometry(shader, info);
    case SLUICE_TGSI_TESS_CTRL:
        info->output_control_points = (uint8_t)shader->properties[PROPERTY(TCS_VERTICES_OUT)];
        return info->output_control_points ? nullptr : "TCS_VERTICES_OUT";
    case SLUICE_TGSI_TESS_EVAL:
        return settle_tessellator(shader->properties, info);
    case SLUICE_TGSI_COMPUTE:
        return settle_compute(shader, info);
    default:
        return nullptr;
    }
}

bool tgsi_settle_stage(struct tgsi_shader *shader) {
    const char *missing = settle(shader);
    return missing ? diag_fail(shader->diag, SLUICE_E_DECLARATION, "the shader lacks %s", missing)
                   : tgsi_number_ports(shader);
}
