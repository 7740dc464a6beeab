/* What each version of GLSL can express, by itself or through an extension. */
#include "emit/text/entry_point.h"
#include "emit/text/glsl.h"
#include "emit/text/reserved_words.h"

enum { NEVER = 999, MIN_ES_VARYING_VECTORS = 15 };

/* Where one language has a feature. */
struct availability {
    uint16_t core;
    uint16_t extended, assumed; /* The first versions where the extension works, and is assumed. */
    const char *extension;
};

#define FROM(version) {version, NEVER, NEVER, nullptr}
#define OFFERED(core, extended, name) {core, extended, NEVER, name}
#define ASSUMED(core, extended, assumed, name) {core, extended, assumed, name}
#define ONLY_IN_ES_100(name) {FROM(120), ASSUMED(300, 100, 100, name)}

/* Desktop, then ES. */
static const struct availability availabilities[IR_FEATURE_COUNT][2] = {
    [IR_HAS_DERIVATIVES] = ONLY_IN_ES_100("OES_standard_derivatives"),
    [IR_HAS_DRAW_BUFFERS] = ONLY_IN_ES_100("EXT_draw_buffers"),
    [IR_HAS_FRAG_DEPTH] = ONLY_IN_ES_100("EXT_frag_depth"),
    [IR_HAS_TEXTURE_3D] = ONLY_IN_ES_100("OES_texture_3D"),
    [IR_HAS_TEXTURE_LOD] = {ASSUMED(130, 120, 120, "ARB_shader_texture_lod"),
                            OFFERED(300, 100, "EXT_shader_texture_lod")},
    [IR_HAS_BIT_ENCODING] = {OFFERED(330, 150, "ARB_shader_bit_encoding"), FROM(300)},
    [IR_HAS_LOCATIONS] = {OFFERED(330, 130, "ARB_explicit_attrib_location"), FROM(300)},
    [IR_HAS_SEPARATE_SHADERS] = {OFFERED(410, 330, "ARB_separate_shader_objects"), FROM(310)},
    [IR_HAS_BINDINGS] = {OFFERED(420, 140, "ARB_shading_language_420pack"), FROM(310)},
    [IR_HAS_GATHER] = {OFFERED(400, 150, "ARB_texture_gather"), FROM(310)},
    [IR_HAS_CUBE_ARRAYS] = {OFFERED(400, 150, "ARB_texture_cube_map_array"),
                            OFFERED(320, 310, "EXT_texture_cube_map_array")},
    [IR_HAS_SAMPLE_SHADING] = {OFFERED(400, 150, "ARB_sample_shading"),
                               OFFERED(320, 310, "OES_sample_variables")},
    [IR_HAS_GEOMETRY] = {FROM(150), OFFERED(320, 310, "EXT_geometry_shader")},
    [IR_HAS_TESSELLATION] = {OFFERED(400, 150, "ARB_tessellation_shader"),
                             OFFERED(320, 310, "EXT_tessellation_shader")},
    [IR_HAS_COMPUTE] = {OFFERED(430, 420, "ARB_compute_shader"), FROM(310)},
    [IR_HAS_STORAGE_BUFFERS] = {OFFERED(430, 420, "ARB_shader_storage_buffer_object"), FROM(310)},
    [IR_HAS_IMAGE_ATOMICS] = {FROM(420), OFFERED(320, 310, "OES_shader_image_atomic")},
    [IR_HAS_TEXTURE_BUFFERS] = {FROM(140), OFFERED(320, 310, "EXT_texture_buffer")},
    [IR_HAS_CLIP_DISTANCE] = {FROM(130), OFFERED(NEVER, 300, "EXT_clip_cull_distance")},
    [IR_HAS_CULL_DISTANCE] = {OFFERED(450, 150, "ARB_cull_distance"),
                              OFFERED(NEVER, 300, "EXT_clip_cull_distance")},
    [IR_HAS_FINE_DERIVATIVES] = {ASSUMED(450, 400, 430, "ARB_derivative_control"), FROM(NEVER)},
    [IR_HAS_VERTEX_LAYER] = {ASSUMED(NEVER, 410, 430, "ARB_shader_viewport_layer_array"),
                             FROM(NEVER)},
    [IR_HAS_VIEWPORT_ARRAY] = {OFFERED(410, 150, "ARB_viewport_array"),
                               OFFERED(NEVER, 320, "OES_viewport_array")},
    [IR_HAS_STENCIL_EXPORT] = {ASSUMED(NEVER, 150, 430, "ARB_shader_stencil_export"), FROM(NEVER)},
    [IR_HAS_INTERLOCK] = {OFFERED(NEVER, 450, "ARB_fragment_shader_interlock"), FROM(NEVER)},
    [IR_HAS_SHADOW_LOD] = {OFFERED(NEVER, 400, "EXT_texture_shadow_lod"),
                           OFFERED(NEVER, 320, "EXT_texture_shadow_lod")},
    [IR_HAS_NOPERSPECTIVE] = {FROM(130),
                              OFFERED(NEVER, 300, "NV_shader_noperspective_interpolation")},
    [IR_HAS_DEMOTE] = {FROM(NEVER), FROM(NEVER)},
    [IR_HAS_DESCRIPTOR_INDEXING] = {FROM(NEVER), FROM(NEVER)},
    [IR_HAS_IMAGE_ARRAYS] = {FROM(NEVER), FROM(NEVER)},
    [IR_HAS_FLOAT_CONTROLS] = {FROM(NEVER), FROM(NEVER)},
    [IR_HAS_SPARSE] = {FROM(NEVER), FROM(NEVER)},
    [IR_HAS_INNER_COVERAGE] = {FROM(NEVER), FROM(NEVER)},
    [IR_HAS_DUAL_SOURCE] = {FROM(330), OFFERED(NEVER, 300, "EXT_blend_func_extended")},
    [IR_HAS_PRIMITIVE_ID] = {FROM(150), OFFERED(320, 310, "EXT_geometry_shader")},
    [IR_HAS_CAPTURES] = {FROM(130), FROM(300)},
    [IR_HAS_EVALUATION] = {FROM(400), FROM(320)},
    [IR_HAS_POINTS] = {FROM(120), FROM(100)},
    [IR_HAS_NAMES] = {FROM(120), FROM(100)},
    [IR_HAS_VOLUME_LOD] = {FROM(120), FROM(300)},
    [IR_HAS_SHADOWS] = {FROM(120), FROM(300)},
    [IR_HAS_CENTROID] = {FROM(120), FROM(300)},
    [IR_HAS_FLAT] = {FROM(130), FROM(300)},
    [IR_HAS_INTEGER_ATTRIBUTES] = {FROM(130), FROM(300)},
    [IR_HAS_UNIFORM_BLOCKS] = {FROM(140), FROM(300)},
    [IR_HAS_TEXTURE_1D] = {FROM(130), FROM(NEVER)},
    [IR_HAS_MULTISAMPLING] = {FROM(150), FROM(310)},
    [IR_HAS_MULTISAMPLED_ARRAYS] = {FROM(150), FROM(320)},
    [IR_HAS_IMAGES] = {FROM(430), FROM(310)},
    [IR_HAS_ANY_IMAGE_FORMAT] = {FROM(430), FROM(NEVER)},
    [IR_HAS_EARLY_DEPTH] = {FROM(420), FROM(310)},
    [IR_HAS_BIT_SCANS] = {FROM(400), FROM(310)},
    [IR_HAS_FULL_GATHER] = {FROM(400), FROM(310)},
    [IR_HAS_GATHER_OFFSETS] = {FROM(400), FROM(320)},
    [IR_HAS_PRECISE] = {FROM(400), FROM(320)},
    [IR_HAS_INTERPOLATION] = {FROM(400), FROM(320)},
    [IR_HAS_INSTANCING] = {FROM(400), FROM(320)},
    [IR_HAS_STREAMS] = {FROM(400), FROM(NEVER)},
    [IR_HAS_DOUBLES] = {FROM(400), FROM(NEVER)},
    [IR_HAS_QUERY_LOD] = {FROM(400), FROM(NEVER)},
    [IR_HAS_LATE_POINT_SIZE] = {FROM(150), FROM(NEVER)},
    [IR_HAS_PIXEL_INDEXING] = {FROM(120), FROM(300)},
    [IR_HAS_QUERY_LEVELS] = {FROM(430), FROM(NEVER)},
    [IR_HAS_QUERY_SAMPLES] = {FROM(450), FROM(NEVER)},
};

static struct glsl_version version_for(uint32_t variant, size_t model) {
    static const uint16_t by_model[] = {120, 330, 430};
    uint16_t number = variant & GLSL_ADAPTS ? by_model[model] : (uint16_t)(variant % GLSL_ES);
    return (struct glsl_version){number, variant & GLSL_ES};
}

static void find_features(const struct emitter_job *job, size_t model) {
    struct glsl_version version = version_for(job->variant, model);
    uint64_t core = 0, extended = 0, assumed = 0;
    for (uint32_t feature = 0; feature < IR_FEATURE_COUNT; feature++) {
        const struct availability *in = &availabilities[feature][version.es];
        core |= (uint64_t)(version.number >= in->core) << feature;
        extended |= (uint64_t)(version.number >= in->extended) << feature;
        assumed |= (uint64_t)(version.number >= in->assumed) << feature;
    }
    struct ir_target target;
    ir_offer_features(&target, core, assumed, extended, job->program->options);
    job->cache->features[model].core = core;
    job->cache->features[model].all = target.features;
    job->cache->features[model].extended = extended;
}

static void choose_version(struct glsl_printer *printer, struct ir_target *target, size_t model) {
    printer->version = version_for(printer->variant, model);
    printer->text.dialect = glsl_dialect(printer->version);
    printer->text.tests_nan = !glsl_is_legacy(printer->version) &&
                              !ir_option(printer->text.program, SLUICE_OPTION_FAST_FLOATS);
    /* The profile that adapts can pair a stage in such a version with one in another. */
    bool needs_link_check = SLUICE_WITH_GLSL && !printer->version.es &&
                            ((printer->variant & GLSL_ADAPTS) ||
                             (printer->version.number > 120 && printer->version.number < 420));
    target->unmatched_input =
        needs_link_check ? IR_UNMATCHED_NEEDS_CHECK : IR_UNMATCHED_IS_REJECTED;
    target->portable_locations =
        printer->version.es && printer->version.number >= 310 ? MIN_ES_VARYING_VECTORS : 0;
    target->core_features = printer->cache->features[model].core;
    target->features = printer->cache->features[model].all;
    target->extended_features = printer->cache->features[model].extended;
}

static void prepare(struct ir_target *target, uint32_t model) {
    choose_version(target->emitter, target, model - 3);
    target->emit = text_emit_typed;
}

static void start(void *state, const struct emitter_job *job) {
    struct glsl_printer *printer = state;
    struct ir_target *target = &job->program->target;
    struct emitter_cache *cache = job->cache;
    for (size_t model = 0; !cache->is_valid && model < COUNT_OF(cache->features); model++) {
        if (model == 0 || (job->variant & GLSL_ADAPTS))
            find_features(job, model);
        else
            cache->features[model] = cache->features[0];
    }
    text_start(&printer->text, job->writer, job->program, nullptr);
    text_start_entry_point_check(&printer->text, GLSL_RESERVED_WORDS);
    printer->variant = job->variant;
    printer->cache = cache;
    choose_version(printer, target, 0);
    target->spare_features = cache->features[COUNT_OF(cache->features) - 1].all;
    target->is_glsl = true;
    target->emit = text_emit;
    target->prepare = prepare;
    target->emitter = printer;
}

static void check_float_atomics(const struct glsl_printer *printer, const sluice_dxbc *info) {
    if (printer->version.es || printer->version.number >= 450)
        return;
    for (uint32_t i = 0; i < info->binding_count; i++) {
        const sluice_binding *binding = &info->bindings[i];
        if (binding->point == SLUICE_BINDING_POINT_IMAGE && binding->format == IR_R32_FLOAT &&
            (binding->flags & SLUICE_ACCESS_ATOMIC))
            ir_refuse(printer->text.program, "an atomic exchange on R32_FLOAT",
                      "essl320 and glsl450");
    }
}

static void finish(void *state, const sluice_reflection *reflection) {
    if (SLUICE_WITH_GLSL && reflection->dxbc)
        check_float_atomics(state, reflection->dxbc);
    text_finish_entry_point_check(state, &glsl_emitter, reflection);
}

const struct emitter glsl_emitter = {sizeof(struct glsl_printer), start, finish, glsl_write_head};

/* WebGL has this extension under another name. */
static void write_distance_extension(const struct glsl_printer *printer) {
    glsl_end_line(printer,
                  PUT(glsl_begin_line(printer), "#ifdef GL_ANGLE_clip_cull_distance\n"
                                                "#extension GL_ANGLE_clip_cull_distance : require\n"
                                                "#else\n"
                                                "#extension GL_EXT_clip_cull_distance : require\n"
                                                "#endif\n"));
}

void glsl_write_extensions(const struct glsl_printer *printer, uint64_t features) {
    const uint64_t distances = IR_FEATURE(CLIP_DISTANCE) | IR_FEATURE(CULL_DISTANCE);
    features &= ~printer->text.program->target.core_features;
    if (printer->version.es && (features & distances)) {
        write_distance_extension(printer);
        features &= ~distances;
    }
    for (; features; features &= features - 1) {
        uint32_t feature = lowest_bit(features);
        char *at = put_string(PUT(glsl_begin_line(printer), "#extension GL_"),
                              availabilities[feature][printer->version.es].extension);
        /* glslang has gl_FragData[1] in ES without knowing its extension. */
        glsl_end_line(printer, feature == IR_HAS_DRAW_BUFFERS ? PUT(at, " : enable\n")
                                                              : PUT(at, " : require\n"));
    }
}
