/* What each profile can express, and where each record goes. */
#include "emit/spirv/spirv.h"

#include "emit/spirv/parts.h"

#define FEATURE(name) IR_FEATURE_BIT(IR_HAS_##name)

/* Vulkan has a feature for each of these, which a host may lack. */
#define VULKAN_ASSUMED                                                                            \
    (FEATURE(CUBE_ARRAYS) | FEATURE(SAMPLE_SHADING) | FEATURE(GEOMETRY) | FEATURE(TESSELLATION) | \
     FEATURE(CULL_DISTANCE) | FEATURE(VIEWPORT_ARRAY) | FEATURE(DUAL_SOURCE) |                    \
     FEATURE(PRIMITIVE_ID) | FEATURE(IMAGE_ARRAYS) | FEATURE(DOUBLES))

#define ONLY_IN_VULKAN                                                                            \
    (FEATURE(DEMOTE) | FEATURE(DESCRIPTOR_INDEXING) | FEATURE(SPARSE) | FEATURE(INNER_COVERAGE) | \
     FEATURE(FLOAT_CONTROLS))

/* Each of these takes an extension, so the host has to say that it is there. */
#define VULKAN_OPTIONAL                                                                      \
    (ONLY_IN_VULKAN | FEATURE(VERTEX_LAYER) | FEATURE(STENCIL_EXPORT) | FEATURE(INTERLOCK) | \
     FEATURE(CAPTURES))

static void offer_features(struct ir_program *program, bool is_opengl) {
    uint64_t assumed = VULKAN_ASSUMED, optional = VULKAN_OPTIONAL;
    uint64_t lacking = FEATURE(NAMES);
    if (is_opengl) {
        assumed = FEATURE(VERTEX_LAYER) | FEATURE(STENCIL_EXPORT);
        optional = FEATURE(INTERLOCK) | FEATURE(SHADOW_LOD);
        lacking |= ONLY_IN_VULKAN | FEATURE(IMAGE_ARRAYS);
    }
    ir_offer_features(&program->target, ~(lacking | assumed | optional), assumed, optional,
                      program->options);
    /* In Vulkan, streams come with transform feedback. */
    if (!ir_has(program, IR_HAS_CAPTURES))
        program->target.spare_features = program->target.features &= ~FEATURE(STREAMS);
}

static bool is_texture_access(const struct spirv_module *module, const struct ir_record *record) {
    if (record->op != IR_QUERY_SIZE && record->op != IR_WRITE)
        return record->op < IR_READ;
    return ir_object_of(module->program->parts, &record->src[IR_TEXTURE])->dimension != 0;
}

void spirv_emit_statement(struct spirv_module *module, const struct ir_record *record) {
    if (module->flow.unreachable)
        spirv_skip(module, record);
    else if (record->op == IR_READ_ARRAY)
        spirv_emit_array_read(module, record);
    else if (record->op >= IR_LOAD)
        spirv_emit_flow(module, record);
    else if (is_texture_access(module, record))
        spirv_emit_texture(module, record);
    else if (record->op <= IR_ATOMIC)
        spirv_emit_memory(module, record);
    else if (record->op == IR_INTERPOLATE)
        spirv_emit_interpolation(module, record);
    else if (record->op == IR_BARRIER)
        spirv_emit_barrier(module, (enum ir_barrier)record->detail);
    else
        spirv_emit_geometry(module, record);
}

static void prepare(struct ir_target *target, [[maybe_unused]] uint32_t model) {
    target->emit = spirv_emit_typed;
}

static void start(void *state, const struct emitter_job *job) {
    struct spirv_module *module = state;
    struct ir_target *target = &job->program->target;
    spirv_open(module, job->program, job->writer);
    module->is_opengl = job->variant == SPIRV_FOR_OPENGL;
    target->api = module->is_opengl ? IR_OPENGL : IR_VULKAN;
    target->unmatched_input = IR_UNMATCHED_IS_UNDEFINED;
    target->zeroes_varyings = true;
    target->emit = spirv_emit;
    target->prepare = prepare;
    target->emitter = module;
    offer_features(job->program, module->is_opengl);
    spirv_begin_procedure(module, ID_MAIN);
}

static void finish(void *state, const sluice_reflection *reflection) {
    struct spirv_module *module = state;
    spirv_write_branches(module);
    spirv_write_helpers(module);
    spirv_write_table_function(module);
    spirv_write_image_functions(module);

    spirv_begin_procedure(module, ID_ENTRY_POINT);
    spirv_declare_bindings(module, reflection);
    spirv_declare_registers(module, reflection);
    spirv_declare_named(module);
    spirv_declare_ports(module, reflection);
    COMPUTE(module, OP_FUNCTION_CALL, ID_VOID, ID_ENTRY);
    spirv_end_function(module, 0);
    spirv_send(module);
    if (module->next_id > SPIRV_MAX_ID_BOUND)
        diag_fail(module->program->diag, SLUICE_E_LIMIT,
                  "the module needs more than SPIR-V's limit of %u ids",
                  (unsigned)SPIRV_MAX_ID_BOUND);
}

static void write_head(void *state, const sluice_reflection *) {
    spirv_write_head(state);
}

const struct emitter spirv_emitter = {sizeof(struct spirv_module), start, finish, write_head};
