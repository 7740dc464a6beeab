/* What WGSL can express, its limits, and the order of its head. */
#include "emit/text/wgsl.h"

#include "emit/text/branches.h"
#include "emit/text/entry_point.h"
#include "emit/text/head.h"
#include "emit/text/operands.h"
#include "emit/text/reserved_words.h"

static const uint64_t core_features =
    IR_FEATURE(DERIVATIVES) | IR_FEATURE(DRAW_BUFFERS) | IR_FEATURE(FRAG_DEPTH) |
    IR_FEATURE(TEXTURE_3D) | IR_FEATURE(TEXTURE_LOD) | IR_FEATURE(BIT_ENCODING) |
    IR_FEATURE(LOCATIONS) | IR_FEATURE(SEPARATE_SHADERS) | IR_FEATURE(BINDINGS) |
    IR_FEATURE(GATHER) | IR_FEATURE(CUBE_ARRAYS) | IR_FEATURE(SAMPLE_SHADING) |
    IR_FEATURE(COMPUTE) | IR_FEATURE(STORAGE_BUFFERS) | IR_FEATURE(TEXTURE_BUFFERS) |
    IR_FEATURE(FINE_DERIVATIVES) | IR_FEATURE(NOPERSPECTIVE) | IR_FEATURE(DEMOTE) |
    IR_FEATURE(VOLUME_LOD) | IR_FEATURE(SHADOWS) | IR_FEATURE(CENTROID) | IR_FEATURE(FLAT) |
    IR_FEATURE(INTEGER_ATTRIBUTES) | IR_FEATURE(UNIFORM_BLOCKS) | IR_FEATURE(MULTISAMPLING) |
    IR_FEATURE(IMAGES) | IR_FEATURE(BIT_SCANS) | IR_FEATURE(FULL_GATHER) |
    IR_FEATURE(INTERPOLATION) | IR_FEATURE(PIXEL_INDEXING) | IR_FEATURE(QUERY_LEVELS) |
    IR_FEATURE(QUERY_SAMPLES);

static const uint64_t optional_features =
    IR_FEATURE(CLIP_DISTANCE) | IR_FEATURE(DUAL_SOURCE) | IR_FEATURE(PRIMITIVE_ID);

enum { DEFAULT_INTER_STAGE_VARIABLES = 16 };

/* What every implementation must take. Tint counts both a statement and its braces as nesting. */
enum { MOST_PRIVATE_VECTORS = 8192 / 16, MOST_TABLE_VECTORS = 2047, DEEPEST_BLOCK = 127 / 2 - 1 };

static void prepare(struct ir_target *target, [[maybe_unused]] uint32_t model) {
    target->emit = text_emit_wgsl_typed;
}

static void start(void *state, const struct emitter_job *job) {
    struct wgsl_printer *printer = state;
    struct ir_target *target = &job->program->target;
    text_start(&printer->text, job->writer, job->program, &wgsl_dialect);
    text_start_entry_point_check(&printer->text, WGSL_RESERVED_WORDS);
    printer->text.tests_nan = !ir_option(job->program, SLUICE_OPTION_FAST_FLOATS);
    printer->fences_device = false;
    ir_offer_features(target, core_features, 0, optional_features, job->program->options);
    target->api = IR_WEBGPU;
    target->unmatched_input = IR_UNMATCHED_IS_REJECTED;
    target->portable_locations = DEFAULT_INTER_STAGE_VARIABLES;
    target->emit = text_emit_wgsl;
    target->prepare = prepare;
    target->emitter = printer;
}

/* Each port and built-in is a member of a private struct too. */
static uint32_t count_private_registers(const struct ir_program *program) {
    uint32_t count = 1;
    for (uint32_t word = 0; word <= program->last_temp / 64; word++)
        count += count_bits(ir_used_words(program, IR_TEMP)[word]);
    for (enum ir_file file = IR_SCRATCH; file < IR_FLOAT_CONSTANT; file++)
        count += count_bits(ir_used(program, file));
    return count + count_bits(ir_used(program, IR_PORT_IN)) +
           count_bits(ir_used(program, IR_PORT_OUT)) + count_bits(ir_used(program, IR_NAMED));
}

static void check_objects(const struct wgsl_printer *printer) {
    const struct ir_program *program = printer->text.program;
    uint32_t private_vectors = 0;
    for (uint32_t i = 0; i < program->parts->object_count; i++) {
        const struct ir_object *object = program->parts->objects[i];
        if (object->key.kind == IR_PRIVATE_ARRAY)
            private_vectors += object->size;
        if (object->key.kind == IR_TABLE && object->size > MOST_TABLE_VECTORS)
            ir_refuse(program, "an indexed table of more than 2,047 vectors", "spirv");
        if (printer->fences_device && (object->flags & SLUICE_ACCESS_COHERENT))
            ir_refuse(program, "a fence between thread groups", "spirv");
    }
    /* Without arrays or many temporaries, the other registers cannot add up to it. */
    if ((private_vectors > 0 || program->last_temp >= 64) &&
        private_vectors + count_private_registers(program) > MOST_PRIVATE_VECTORS)
        ir_refuse(program, "more than 8,192 bytes of registers and arrays", "spirv");
}

static void finish(void *state, const sluice_reflection *reflection) {
    struct wgsl_printer *printer = state;
    const struct ir_program *program = printer->text.program;
    if (printer->text.deepest > DEEPEST_BLOCK)
        ir_refuse(program, "blocks nested this deeply", "spirv");
    if (reflection->dxbc)
        check_objects(printer);
    text_finish_entry_point_check(&printer->text, &wgsl_emitter, reflection);
}

static void write_directives(const struct text_printer *printer) {
    uint64_t needed = printer->program->needed_features;
    char *at = text_begin_line(printer);
    if (needed & IR_FEATURE(CLIP_DISTANCE))
        at = PUT(at, "enable clip_distances;\n");
    if (needed & IR_FEATURE(DUAL_SOURCE))
        at = PUT(at, "enable dual_source_blending;\n");
    if (needed & IR_FEATURE(PRIMITIVE_ID))
        at = PUT(at, "enable primitive_index;\n");
    /* Direct3D takes derivatives wherever a shader asks for them. */
    if (printer->program->stage == SLUICE_STAGE_PIXEL)
        at = PUT(at, "diagnostic(off, derivative_uniformity);\n");
    text_end_line(printer, at);
}

static void write_head(void *state, const sluice_reflection *reflection) {
    /* Variables always start at zero. */
    static const struct text_declaration registers = {
        {TEXT("var<private> "), TEXT("var<private> "), TEXT("var<private> ")},
        {TEXT(": vec4f;\n"), TEXT(": vec4i;\n"), TEXT(": vec4u;\n")},
        {TEXT(": vec4f;\n"), TEXT(": vec4i;\n"), TEXT(": vec4u;\n")}};
    const struct text_printer *printer = state;
    write_directives(printer);
    wgsl_write_resources(printer, reflection);
    wgsl_write_helpers(printer);
    text_write_registers(printer, &registers);

    char *at = PUT(text_begin_line(printer), "var<private> " TEXT_ZERO ": u32;\n");
    if (ir_is_used(printer->program, IR_NAMED, IR_BUDGET))
        at = PUT(at, "var<private> budget: i32;\n");
    text_end_line(printer, at);
    text_write_branches(printer);
    wgsl_write_interface(printer, reflection);
    text_end_line(printer, PUT(text_begin_line(printer), "\nfn " TEXT_MAIN_PROGRAM "() {\n"));
}

const struct emitter wgsl_emitter = {sizeof(struct wgsl_printer), start, finish, write_head};
