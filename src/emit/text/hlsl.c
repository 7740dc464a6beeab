/* What HLSL can express, Direct3D's limits, and the order of the head. */
#include "emit/text/hlsl.h"

#include "emit/text/branches.h"
#include "emit/text/entry_point.h"
#include "emit/text/head.h"
#include "emit/text/operands.h"
#include "emit/text/reserved_words.h"

enum { MOST_REGISTERS = 32, MOST_EMITTED_SCALARS = 1024, MOST_VECTORS = 4096 };

static void prepare(struct ir_target *target, [[maybe_unused]] uint32_t model) {
    struct hlsl_printer *printer = target->emitter;
    memset(printer->object_uses, 0, sizeof printer->object_uses);
    target->emit = hlsl_emit_typed;
}

static bool needs_model_5_1(const sluice_reflection *reflection) {
    uint32_t spaces = 0;
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++) {
        if (reflection->constants[set].slot_count > 0)
            spaces |= reflection->constants[set].block_set;
    }
    for (uint32_t i = 0; i < reflection->sampler_count; i++)
        spaces |= reflection->samplers[i].set | reflection->samplers[i].sampler_set;
    for (uint32_t i = 0; reflection->dxbc && i < reflection->dxbc->binding_count; i++)
        spaces |= reflection->dxbc->bindings[i].set;
    return spaces != 0 || (reflection->dxbc && reflection->major == 5 && reflection->minor == 1);
}

static void set_compile_target(void *state, sluice_reflection *reflection) {
#define MODELS(stage) {stage "_4_0", stage "_4_1", stage "_5_0", stage "_5_1"}
    enum { MODEL_4_0, MODEL_4_1, MODEL_5_0, MODEL_5_1, MODEL_4_0_VERTEX_REGISTERS = 16 };
    static const char targets[SLUICE_STAGE_COUNT][4][sizeof "vs_4_0"] = {
        MODELS("vs"), MODELS("ps"), MODELS("gs"), MODELS("hs"), MODELS("ds"), MODELS("cs")};
    uint32_t model = MODEL_4_0;
    if (needs_model_5_1(reflection))
        model = MODEL_5_1;
    else if (reflection->dxbc) /* The guards query resources in ways that model 4 lacks. */
        model = MODEL_5_0;
    else if (reflection->stage == SLUICE_STAGE_VERTEX &&
             hlsl_count_registers(state, reflection, false) > MODEL_4_0_VERTEX_REGISTERS)
        model = MODEL_4_1;
    reflection->compile_target = targets[reflection->stage][model];
}

static void start(void *state, const struct emitter_job *job) {
    const uint64_t lacking = IR_FEATURE(NAMES) | IR_FEATURE(POINTS) | IR_FEATURE(LATE_POINT_SIZE);
    struct hlsl_printer *printer = state;
    struct ir_target *target = &job->program->target;
    text_start(&printer->text, job->writer, job->program, &hlsl_dialect);
    text_start_entry_point_check(&printer->text, HLSL_RESERVED_WORDS);
    ir_offer_features(target, ~lacking, 0, 0, job->program->options);
    target->api = IR_DIRECT3D;
    target->unmatched_input = IR_UNMATCHED_IS_UNDEFINED;
    printer->snaps_inputs = false;
    printer->inverted_constants = 0;
    target->emit = hlsl_emit;
    target->prepare = prepare;
    target->place = set_compile_target;
    target->emitter = printer;
}

static bool is_view(const sluice_binding *binding) {
    return binding->key.kind == SLUICE_BINDING_IMAGE || binding->key.kind == SLUICE_BINDING_STORAGE;
}

/* Before model 5.1, a pixel shader's render targets occupy the first u# registers. */
static bool has_view_in_target_register(const sluice_reflection *reflection) {
    const sluice_dxbc *info = reflection->dxbc;
    if (reflection->stage != SLUICE_STAGE_PIXEL || info->output_count == 0 ||
        needs_model_5_1(reflection))
        return false;
    for (uint32_t i = 0; i < info->binding_count; i++) {
        const sluice_binding *binding = &info->bindings[i];
        if (is_view(binding) && binding->binding <= info->outputs[info->output_count - 1].index)
            return true;
    }
    return false;
}

static void check_limits(const struct text_printer *printer, const sluice_reflection *reflection) {
    const struct ir_program *program = printer->program;
    if (reflection->constants[SLUICE_SET_FLOAT].slot_count > MOST_VECTORS)
        ir_refuse(program, "more than 4,096 constants", "spirv");
    bool crowded = reflection->dxbc || reflection->varying_count > MOST_REGISTERS / 4;
    if (crowded && max_u32(hlsl_count_registers(printer, reflection, true),
                           hlsl_count_registers(printer, reflection, false)) > MOST_REGISTERS)
        ir_refuse(program, "inputs or outputs that need more than 32 registers", "spirv");
    if (!reflection->dxbc)
        return;
    const sluice_dxbc *info = &program->parts->info;
    if (reflection->stage == SLUICE_STAGE_GEOMETRY && hlsl_stream_count(program) > 1 &&
        info->output_topology != SLUICE_TOPOLOGY_POINTS)
        ir_refuse(program, "several streams of anything but points", "spirv");
    if (reflection->stage == SLUICE_STAGE_GEOMETRY &&
        hlsl_count_output_scalars(printer, reflection) * info->max_vertices > MOST_EMITTED_SCALARS)
        ir_refuse(program, "more than 1,024 scalars from a geometry shader, in whole registers",
                  "spirv");
    if (has_view_in_target_register(reflection))
        ir_refuse(program, "a UAV in the register of a render target", "spirv");
    if (hlsl_count_patch_registers(info) > MOST_REGISTERS)
        ir_refuse(program, "patch constants that need more than 32 registers", "spirv");
}

static void finish(void *state, const sluice_reflection *reflection) {
    check_limits(state, reflection);
    text_finish_entry_point_check(state, &hlsl_emitter, reflection);
}

static bool has_views(const sluice_dxbc *info) {
    for (uint32_t i = 0; i < info->binding_count; i++) {
        if (is_view(&info->bindings[i]))
            return true;
    }
    return false;
}

/* Unless it is told, fxc refuses a loop whose end depends on what a view holds. */
static char *put_loop_attributes(char *at, const sluice_dxbc *info) {
    at = PUT(at, "#define " TEXT_OPEN_LOOP " " TEXT_LOOP_ATTRIBUTES);
    return has_views(info) ? PUT(at, " [allow_uav_condition]\n") : PUT(at, "\n");
}

/* The disabled warnings describe the source shader: two loops with one counter (3078), a loop that
 * runs at most once (3557), threads that store one value to one address (3583, 3584), a gradient in
 * a varying loop (3595), and a constant division by zero (4008).
 * fxc cannot fold the loop that computes TEXT_ZERO, and removes it where it is unused. */
#define PREAMBLE                                                                  \
    "#pragma warning(disable: 3078 3557 3583 3584 3595 4008)\n"                   \
    "uint get_zero() { uint a = 1u; [fastopt] while (a != 0u) a--; return a; }\n" \
    "static const uint " TEXT_ZERO " = get_zero();\n"

static void write_head(void *state, const sluice_reflection *reflection) {
    static const struct text_declaration registers = {
        {TEXT("static float4 "), TEXT("static int4 "), TEXT("static uint4 ")},
        {TEXT(" = 0;\n"), TEXT(" = 0;\n"), TEXT(" = 0;\n")},
        {TEXT(";\n"), TEXT(";\n"), TEXT(";\n")}};
    const struct text_printer *printer = state;
    text_end_line(printer, PUT(text_begin_line(printer), PREAMBLE));
    text_write_registers(printer, &registers);
    hlsl_write_resources(state, reflection);
    hlsl_write_helpers(state);
    hlsl_write_signatures(printer, reflection);
    hlsl_write_entry(printer, reflection);
    text_write_branches(printer);

    char *at = text_begin_line(printer);
    if (ir_is_used(printer->program, IR_NAMED, IR_BUDGET))
        at = PUT(at, "static int budget;\n");
    if (printer->loops && reflection->dxbc)
        at = put_loop_attributes(at, reflection->dxbc);
    at = PUT(at, "\nvoid " TEXT_MAIN_PROGRAM "(");
    text_end_line(printer, text_passes_streams(printer) ? PUT(at, TEXT_STREAM_PARAMETERS ") {\n")
                                                        : PUT(at, ") {\n"));
}

const struct emitter hlsl_emitter = {sizeof(struct hlsl_printer), start, finish, write_head};
