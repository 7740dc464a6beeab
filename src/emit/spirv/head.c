/* The head: all of the module that comes before its functions. */
#include "emit/spirv/parts.h"

#define MODE(module, ...) CODE(module, OP_EXECUTION_MODE, ID_ENTRY_POINT, __VA_ARGS__)

/* From CAPABILITY_FIRST_EXTENDED on. The others of an extension come only with its first. */
static const struct {
    uint16_t number;
    const char *extension;
} extended[] = {{5013, "SPV_EXT_shader_stencil_export"},
                {5254, "SPV_EXT_shader_viewport_index_layer"},
                {5265, "SPV_EXT_fragment_fully_covered"},
                {5378, "SPV_EXT_fragment_shader_interlock"},
                {5379, "SPV_EXT_demote_to_helper_invocation"},
                {4466, "SPV_KHR_float_controls"},
                {5301, "SPV_EXT_descriptor_indexing"},
                {5306, nullptr},
                {5307, nullptr},
                {5308, nullptr},
                {5309, nullptr},
                {5311, nullptr},
                {5312, nullptr}};

static_assert(CAPABILITY_FIRST_EXTENDED + COUNT_OF(extended) == CAPABILITY_END, "a row for each");

static const struct {
    uint8_t model, capability;
} stages[SLUICE_STAGE_COUNT] = {
    [SLUICE_STAGE_VERTEX] = {MODEL_VERTEX, CAPABILITY_NONE},
    [SLUICE_STAGE_PIXEL] = {MODEL_FRAGMENT, CAPABILITY_NONE},
    [SLUICE_STAGE_GEOMETRY] = {MODEL_GEOMETRY, CAPABILITY_GEOMETRY},
    [SLUICE_STAGE_HULL] = {MODEL_TESSELLATION_CONTROL, CAPABILITY_TESSELLATION},
    [SLUICE_STAGE_DOMAIN] = {MODEL_TESSELLATION_EVALUATION, CAPABILITY_TESSELLATION},
    [SLUICE_STAGE_COMPUTE] = {MODEL_COMPUTE, CAPABILITY_NONE}};

/* An instruction of `before`, then `text`, then `after` more words that the caller adds. */
static ALWAYS_INLINE void put_with_text(struct spirv_module *module, uint32_t op,
                                        const uint32_t *before, uint32_t count, const char *text,
                                        uint32_t after) {
    uint32_t length = (uint32_t)strlen(text), words = 1 + count + length / 4 + 1;
    uint32_t *at = spirv_reserve(module, &module->code, words);
    at[0] = spirv_first_word(op, words + after);
    at[words - 1] = 0;
    spirv_copy(at + 1, before, count);
    memcpy(at + 1 + count, text, length);
    /* Text is little-endian already, so this undoes what will be done to every word. */
    spirv_make_little_endian((char *)(at + 1 + count), (words - 1 - count) * sizeof *at);
}

static bool uses_float_controls(const struct ir_program *program) {
    return ir_has(program, IR_HAS_FLOAT_CONTROLS) && !ir_option(program, SLUICE_OPTION_FAST_FLOATS);
}

static void write_capabilities(struct spirv_module *module) {
    if (uses_float_controls(module->program))
        spirv_need(module, CAPABILITY_SIGNED_ZERO_INF_NAN_PRESERVE);
    spirv_need(module, CAPABILITY_SHADER);
    spirv_need(module, stages[module->program->stage].capability);
    for (uint64_t bits = module->capabilities[0] & ~(1ULL << CAPABILITY_NONE); bits;
         bits &= bits - 1)
        CODE(module, OP_CAPABILITY, lowest_bit(bits));
    for (uint64_t bits = module->capabilities[1]; bits; bits &= bits - 1)
        CODE(module, OP_CAPABILITY, extended[lowest_bit(bits)].number);
    for (uint64_t bits = module->capabilities[1]; bits; bits &= bits - 1) {
        if (extended[lowest_bit(bits)].extension)
            put_with_text(module, OP_EXTENSION, nullptr, 0, extended[lowest_bit(bits)].extension,
                          0);
    }
}

static void write_pixel_modes(struct spirv_module *module) {
    const struct ir_program *program = module->program;
    MODE(module, module->is_opengl ? MODE_ORIGIN_LOWER_LEFT : MODE_ORIGIN_UPPER_LEFT);
    if (ir_is_used(program, IR_NAMED, IR_DEPTH))
        MODE(module, MODE_DEPTH_REPLACING);
    if (ir_is_used(program, IR_NAMED, IR_STENCIL))
        MODE(module, MODE_STENCIL_REPLACING);
    if (program->parts && (program->parts->info.flags & SLUICE_DXBC_EARLY_DEPTH))
        MODE(module, MODE_EARLY_FRAGMENT_TESTS);
    if (program->parts && program->parts->is_ordered)
        MODE(module, MODE_PIXEL_INTERLOCK_ORDERED);
}

static void write_geometry_modes(struct spirv_module *module, const sluice_dxbc *info) {
    static const uint8_t inputs[] = {[SLUICE_PRIMITIVE_POINT] = MODE_INPUT_POINTS,
                                     [SLUICE_PRIMITIVE_LINE] = MODE_INPUT_LINES,
                                     [SLUICE_PRIMITIVE_TRIANGLE] = MODE_TRIANGLES,
                                     [SLUICE_PRIMITIVE_LINE_ADJACENT] = MODE_INPUT_LINES_ADJACENCY,
                                     [SLUICE_PRIMITIVE_TRIANGLE_ADJACENT] =
                                         MODE_INPUT_TRIANGLES_ADJACENCY};
    static const uint8_t outputs[] = {[SLUICE_TOPOLOGY_POINTS] = MODE_OUTPUT_POINTS,
                                      [SLUICE_TOPOLOGY_LINE_STRIP] = MODE_OUTPUT_LINE_STRIP,
                                      [SLUICE_TOPOLOGY_TRIANGLE_STRIP] =
                                          MODE_OUTPUT_TRIANGLE_STRIP};
    MODE(module, inputs[info->input_primitive]);
    MODE(module, MODE_INVOCATIONS, info->instances);
    MODE(module, outputs[info->output_topology]);
    MODE(module, MODE_OUTPUT_VERTICES, max_u32(info->max_vertices, 1));
}

static void write_domain_modes(struct spirv_module *module, const sluice_dxbc *info) {
    static const uint8_t domains[] = {[SLUICE_DOMAIN_ISOLINE] = MODE_ISOLINES,
                                      [SLUICE_DOMAIN_TRIANGLE] = MODE_TRIANGLES,
                                      [SLUICE_DOMAIN_QUAD] = MODE_QUADS};
    static const uint8_t spacings[] = {
        [SLUICE_PARTITIONING_INTEGER] = MODE_SPACING_EQUAL,
        [SLUICE_PARTITIONING_POW2] = MODE_SPACING_EQUAL,
        [SLUICE_PARTITIONING_FRACTIONAL_ODD] = MODE_SPACING_FRACTIONAL_ODD,
        [SLUICE_PARTITIONING_FRACTIONAL_EVEN] = MODE_SPACING_FRACTIONAL_EVEN};
    /* OpenGL's domain has v pointing the other way, which exchanges the windings. */
    bool clockwise =
        (info->tessellator_output == SLUICE_TESSELLATOR_CLOCKWISE) != module->is_opengl;
    MODE(module, domains[info->domain]);
    MODE(module, spacings[info->partitioning]);
    MODE(module, clockwise ? MODE_CLOCKWISE : MODE_COUNTERCLOCKWISE);
    if (info->tessellator_output == SLUICE_TESSELLATOR_POINTS)
        MODE(module, MODE_POINT_MODE);
}

static void write_stage_modes(struct spirv_module *module, const sluice_dxbc *info) {
    uint32_t stage = module->program->stage;
    if (stage == SLUICE_STAGE_GEOMETRY)
        write_geometry_modes(module, info);
    else if (stage == SLUICE_STAGE_HULL)
        MODE(module, MODE_OUTPUT_VERTICES, max_u32(info->output_control_points, 1));
    else if (stage == SLUICE_STAGE_DOMAIN)
        write_domain_modes(module, info);
    else if (stage == SLUICE_STAGE_COMPUTE)
        MODE(module, MODE_LOCAL_SIZE, info->thread_group[0], info->thread_group[1],
             info->thread_group[2]);
    if (info->capture_count > 0)
        MODE(module, MODE_XFB);
}

void spirv_write_head(struct spirv_module *module) {
    const struct ir_program *program = module->program;
    /* Version 1.0 has all that we need, and is the only one that OpenGL takes. */
    spirv_copy(spirv_reserve(module, &module->code, 5),
               WORDS(SPIRV_MAGIC, SPIRV_VERSION_1_0, 0, (uint32_t)module->next_id, 0));
    write_capabilities(module);
    put_with_text(module, OP_EXT_INST_IMPORT, WORDS(ID_STD), "GLSL.std.450", 0);
    CODE(module, OP_MEMORY_MODEL, ADDRESSING_LOGICAL, MEMORY_MODEL_GLSL450);
    put_with_text(module, OP_ENTRY_POINT, WORDS(stages[program->stage].model, ID_ENTRY_POINT),
                  program->options->entry_point, module->interface_count);
    spirv_add_bytes(module, module->interface, module->interface_count * sizeof(uint32_t));
    if (uses_float_controls(program))
        MODE(module, MODE_SIGNED_ZERO_INF_NAN_PRESERVE, 32);
    if (program->stage == SLUICE_STAGE_PIXEL)
        write_pixel_modes(module);
    else if (program->parts)
        write_stage_modes(module, &program->parts->info);
    spirv_decorate_marked(module, &module->precise, DECORATION_NO_CONTRACTION);
    spirv_decorate_marked(module, &module->non_uniform, DECORATION_NON_UNIFORM);
    spirv_append(module, &module->decorations);
    spirv_write_basics(module);
    spirv_append(module, &module->globals);
    spirv_send(module);
}
