/* The head: it declares every name that the body used, and opens the main program. */
#include "emit/text/glsl.h"

#include "emit/text/branches.h"
#include "emit/text/head.h"
#include "emit/text/operands.h"
#include "ir/names.h"

/* GLSL ES 1.00 makes highp optional in fragment shaders. A loop budget cannot be counted in
 * mediump, so a shader that has one still requires highp. */
static bool can_use_mediump(const struct glsl_printer *printer) {
    const struct ir_program *program = printer->text.program;
    return printer->version.number == 100 && program->stage == SLUICE_STAGE_PIXEL &&
           !ir_is_used(program, IR_NAMED, IR_BUDGET);
}

static bool redeclares_per_vertex_block(const struct glsl_printer *printer) {
    const struct ir_program *program = printer->text.program;
    const struct ir_stage *stage = program->parts;
    return SLUICE_WITH_GLSL && !printer->version.es && ir_has(program, IR_HAS_SEPARATE_SHADERS) &&
           (stage ? stage->feeds_rasterizer : program->stage == SLUICE_STAGE_VERTEX);
}

static void write_preamble(const struct glsl_printer *printer) {
    const struct ir_program *program = printer->text.program;
    char *at = put_u32(PUT(glsl_begin_line(printer), "#version "), printer->version.number);
    glsl_end_line(printer, printer->version.es && !glsl_is_legacy(printer->version)
                               ? PUT(at, " es\n")
                               : PUT(at, "\n"));
    uint64_t features = program->needed_features;
    if (program->parts)
        features |= glsl_optional_features(printer);
    if (redeclares_per_vertex_block(printer))
        features |= IR_FEATURE(SEPARATE_SHADERS);
    glsl_write_extensions(printer, features);

    at = glsl_begin_line(printer);
    bool vertex = program->stage == SLUICE_STAGE_VERTEX;
    /* The language has vertex levels without this, but glslang does not. */
    if (printer->version.number == 120 && vertex &&
        (program->parts ? program->parts->samples : ir_used(program, IR_SAMPLER) != 0))
        at = PUT(at, "#extension GL_ARB_shader_texture_lod : enable\n");
    if (can_use_mediump(printer))
        at = PUT(at, "#ifndef GL_FRAGMENT_PRECISION_HIGH\n#define highp mediump\n#endif\n");
    if (printer->version.es)
        at = PUT(at, "precision highp float;\nprecision highp int;\n");
    glsl_end_line(printer, at);
}

static uint32_t count_clip_distances(const struct ir_program *program) {
    if (program->parts)
        return program->parts->info.clip_distances;
    uint32_t count = IR_CULL_DISTANCE - IR_CLIP_DISTANCE;
    while (count > 0 && !ir_is_used(program, IR_NAMED, IR_CLIP_DISTANCE + count - 1))
        count--;
    return count;
}

/* A separable program must redeclare gl_PerVertex. Mesa does not enforce that, and it alone counts
 * gl_Layer and gl_ViewportIndex as members, which glslang rejects. So a shader that writes either
 * hides the block from Mesa. */
static void write_per_vertex_block(const struct glsl_printer *printer) {
    const struct ir_program *program = printer->text.program;
    const struct ir_stage *stage = program->parts;
    bool writes_layer = program->needed_features & IR_FEATURE(VERTEX_LAYER);
    uint32_t clip_distance_count = count_clip_distances(program);
    char *at = glsl_begin_line(printer);
    if (writes_layer)
        at = PUT(at, "#ifndef GL_MESA_shader_integer_functions\n");
    at = PUT(at, "out gl_PerVertex {\n    vec4 gl_Position;\n");
    if (ir_is_used(program, IR_NAMED, IR_POINT_SIZE))
        at = PUT(at, "    float gl_PointSize;\n");
    if (clip_distance_count > 0)
        at = PUT(put_u32(PUT(at, "    float gl_ClipDistance["), clip_distance_count), "];\n");
    if (stage && stage->cull_distances > 0)
        at = PUT(put_u32(PUT(at, "    float gl_CullDistance["), stage->cull_distances), "];\n");
    glsl_end_line(printer, writes_layer ? PUT(at, "};\n#endif\n") : PUT(at, "};\n"));
}

static void write_attributes(const struct glsl_printer *printer,
                             const sluice_reflection *reflection) {
    for (uint32_t i = 0; i < reflection->attribute_count; i++) {
        const sluice_element *attribute = &reflection->attributes[i];
        uint32_t type = ir_attribute_type(printer->text.program, attribute->input_register);
        char *at = glsl_begin_line(printer);
        if (glsl_at_least(printer->version, 330, 300))
            at = glsl_put_location(at, attribute->location);
        at = glsl_is_legacy(printer->version) ? PUT(at, "attribute ") : PUT(at, "in ");
        at = PUT(put_word(at, glsl_vector_type(printer, type)), " ");
        glsl_end_line(printer,
                      PUT(put_word(at, &ir_attribute_names[attribute->input_register]), ";\n"));
    }
}

static void write_varyings(const struct glsl_printer *printer,
                           const sluice_reflection *reflection) {
    static const struct word by_stage[] = {TEXT("out vec4 "), TEXT("in vec4 ")};
    static const struct word legacy = TEXT("varying vec4 ");
    const struct word *storage = glsl_is_legacy(printer->version)
                                     ? &legacy
                                     : &by_stage[reflection->stage == SLUICE_STAGE_PIXEL];
    for (uint32_t i = 0; i < reflection->varying_count; i++) {
        const sluice_element *varying = &reflection->varyings[i];
        char *at = glsl_begin_line(printer);
        if (varying->flags & SLUICE_ELEMENT_FLAT)
            at = PUT(at, "flat ");
        if (varying->flags & SLUICE_ELEMENT_CENTROID)
            at = PUT(at, "centroid ");
        at = put_word(at, storage);
        at = put_word(at, &ir_varying_names[ir_semantic(varying->usage, varying->usage_index)]);
        glsl_end_line(printer, PUT(at, ";\n"));
    }
}

static void write_colors(const struct glsl_printer *printer, const sluice_reflection *reflection) {
    for (uint32_t i = 0; i < reflection->output_count; i++) {
        const sluice_element *output = &reflection->outputs[i];
        if (output->usage != SLUICE_USAGE_COLOR)
            continue;
        char *at = PUT(glsl_put_location(glsl_begin_line(printer), output->location), "out vec4 ");
        glsl_end_line(printer,
                      PUT(put_word(at, &printer->text.dialect->colors[output->location]), ";\n"));
    }
}

static void write_samplers(const struct glsl_printer *printer,
                           const sluice_reflection *reflection) {
    static const struct word types[] = {[SLUICE_TEXTURE_2D] = TEXT("sampler2D"),
                                        [SLUICE_TEXTURE_CUBE] = TEXT("samplerCube"),
                                        [SLUICE_TEXTURE_3D] = TEXT("sampler3D")};
    for (uint32_t i = 0; i < reflection->sampler_count; i++) {
        const sluice_sampler *sampler = &reflection->samplers[i];
        char *at = glsl_begin_line(printer);
        if (glsl_at_least(printer->version, 420, 310))
            at = PUT(put_u32(PUT(at, "layout(binding = "), sampler->unit), ") ");
        at = printer->version.es ? PUT(at, "uniform highp ") : PUT(at, "uniform ");
        at = put_word(at, &types[sampler->type]);
        at = sampler->shadow ? PUT(at, "Shadow ") : PUT(at, " ");
        glsl_end_line(printer, PUT(put_word(at, &ir_sampler_names[sampler->unit]), ";\n"));
    }
}

static void write_array(const struct glsl_printer *printer, uint32_t set,
                        const sluice_constants *constants) {
    uint32_t stage = printer->text.program->stage;
    char *at = glsl_begin_line(printer);
    if (constants->block_name) {
        at = PUT(at, "layout(std140");
        if (glsl_at_least(printer->version, 420, 310))
            at = put_u32(PUT(at, ", binding = "), constants->block_binding);
        at = PUT(put_word(PUT(at, ") uniform "), &ir_block_names[stage][set]), " { ");
    } else {
        at = PUT(at, "uniform ");
    }
    at = PUT(put_word(at, glsl_vector_type(printer, ir_files[ir_constant_file(set)].type)), " ");
    at = put_u32(PUT(put_word(at, &ir_array_names[stage][set]), "["), constants->slot_count);
    glsl_end_line(printer, constants->block_name ? PUT(at, "]; };\n") : PUT(at, "];\n"));
}

static void write_definitions(const struct glsl_printer *printer, uint32_t set,
                              const sluice_constants *constants) {
    enum ir_file file = ir_constant_file(set);
    const struct word *type = glsl_vector_type(printer, ir_files[file].type);
    for (uint32_t i = 0; i < constants->definition_count; i++) {
        const sluice_definition *definition = &constants->definitions[i];
        /* Not every compiler takes a bit cast as a constant's initialiser. */
        bool macro = set == SLUICE_SET_FLOAT && !glsl_is_finite(definition);
        char *at = glsl_begin_line(printer);
        at = macro ? PUT(at, "#define ") : PUT(put_word(PUT(at, "const "), type), " ");
        at = put_u32(text_put_file(at, file), definition->index);
        at = PUT(put_word(macro ? PUT(at, " ") : PUT(at, " = "), type), "(");
        for (int lane = 0; lane < 4; lane++) {
            uint32_t bits = definition->bits[lane];
            if (set == SLUICE_SET_FLOAT)
                at = text_put_float(at, bits);
            else /* 2147483648 is too large a literal to negate. */
                at = bits == 0x80000000U ? PUT(at, "-2147483647 - 1") : put_i32(at, bits);
            at = lane < 3 ? PUT(at, ", ") : PUT(at, ")");
        }
        glsl_end_line(printer, PUT(put_if(at, !macro, ';'), "\n"));
    }
}

static const struct text_declaration registers = {
    {TEXT("vec4 "), TEXT("ivec4 "), TEXT("uvec4 ")},
    {TEXT(" = vec4(0.0);\n"), TEXT(" = ivec4(0);\n"), TEXT(" = uvec4(0u);\n")},
    {TEXT(";\n"), TEXT(";\n"), TEXT(";\n")}};

void glsl_write_head(void *state, const sluice_reflection *reflection) {
    const struct glsl_printer *printer = state;
    write_preamble(printer);
    if (printer->text.program->parts)
        glsl_write_stage(printer);
    if (redeclares_per_vertex_block(printer))
        write_per_vertex_block(printer);
    /* Several passes over the same geometry must give the same depth. */
    if (ir_is_used(printer->text.program, IR_NAMED, IR_POSITION))
        glsl_end_line(printer, PUT(glsl_begin_line(printer), "invariant gl_Position;\n"));
    write_attributes(printer, reflection);
    write_varyings(printer, reflection);
    if (SLUICE_WITH_GLSL &&
        printer->text.program->target.unmatched_input == IR_UNMATCHED_NEEDS_CHECK)
        glsl_write_link_check(printer);
    if (glsl_at_least(printer->version, 330, 300))
        write_colors(printer, reflection);
    write_samplers(printer, reflection);
    glsl_write_helpers(printer, reflection);
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++) {
        const sluice_constants *constants = &reflection->constants[set];
        if (constants->slot_count > 0) {
            write_array(printer, set, constants);
            text_write_slots(&printer->text, &text_macro, set, constants);
        }
        write_definitions(printer, set, constants);
    }
    text_write_registers(&printer->text, &registers);
    if (ir_is_used(printer->text.program, IR_NAMED, IR_BUDGET))
        glsl_end_line(printer, PUT(glsl_begin_line(printer), "int budget;\n"));
    if (ir_is_used(printer->text.program, IR_NAMED, IR_BUDGET_RESERVE))
        glsl_end_line(printer, PUT(glsl_begin_line(printer), "int reserve;\n"));
    text_write_prototypes(&printer->text);
    text_write_branches(&printer->text);
    glsl_end_line(printer, PUT(glsl_begin_line(printer), "\nvoid " TEXT_MAIN_PROGRAM "() {\n"));
}
