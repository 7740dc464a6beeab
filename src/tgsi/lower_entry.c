/* The start of a program, and the entry point of each stage. */
#include "ir/harden.h"
#include "tgsi/lower.h"

void tgsi_lowering_start(struct tgsi_shader *shader) {
    static const uint8_t stages[] = {SLUICE_STAGE_PIXEL, SLUICE_STAGE_VERTEX, SLUICE_STAGE_GEOMETRY,
                                     SLUICE_STAGE_HULL,  SLUICE_STAGE_DOMAIN, SLUICE_STAGE_COMPUTE};
    static_assert((int)SLUICE_TGSI_TESS_EVAL == (int)DXBC_DS, "both number their stages alike");
    struct ir_program *program = shader->program;
    struct dxbc_shader *machine = &shader->machine;
    machine->type = (enum dxbc_program_type)shader->processor;
    machine->model = 40; /* A target that adapts goes further when it must. */
    machine->phase = DXBC_OP_HS_CONTROL_POINT_PHASE;
    machine->stage.semantics = &shader->semantics;
    program->stage = stages[shader->processor];
    dxbc_flow_start(machine);
    dxbc_lowering_start(machine);
    /* Direct3D wants the tessellator's state and the patch's size in the first of the two. */
    if (program->target.api == IR_DIRECT3D &&
        (machine->type == DXBC_HS || machine->type == DXBC_DS))
        ir_refuse(program, "TGSI's tessellation stages", "glsl400 or spirv");
}

static void run_control(struct tgsi_shader *shader) {
    struct ir_program *program = shader->program;
    tgsi_clear_patch(shader);
    ir_mark(program, IR_CALL, IR_ALWAYS);
    for (uint32_t i = 0; i < shader->phase_count; i++) {
        lower_hull_barrier(program);
        ir_emit(program,
                &(struct ir_record){.op = IR_CALL,
                                    .src = {[2] = ir_src(IR_SUBROUTINE, shader->phases[i])}});
    }
}

static void define_emits(struct tgsi_shader *shader) {
    for (uint32_t streams = lower_settle_geometry(&shader->machine); streams;
         streams &= streams - 1) {
        lower_begin_emit(&shader->machine, lowest_bit(streams));
        tgsi_write_vertex(shader, lowest_bit(streams));
        lower_end_emit(&shader->machine, lowest_bit(streams));
        ir_free_scratch(shader->program);
    }
}

void tgsi_lowering_finish(struct tgsi_shader *shader) {
    struct ir_program *program = shader->program;
    sluice_tgsi_processor processor = shader->processor;
    if (shader->in_subroutine)
        diag_fail(shader->diag, SLUICE_E_TRUNCATED, "truncated: a subroutine has no ENDSUB");
    if (diag_failed(shader->diag) || !dxbc_flow_finish(&shader->machine))
        return;
    lower_end_body(&shader->machine);
    if (processor == SLUICE_TGSI_GEOMETRY)
        define_emits(shader);

    ir_mark(program, IR_BEGIN_ENTRY, 0);
    ir_start_guards(program);
    ir_clear_arrays(program);
    tgsi_read_inputs(shader);
    if (processor == SLUICE_TGSI_TESS_CTRL)
        run_control(shader);
    else
        ir_mark(program, IR_CALL, IR_ALWAYS);
    if (processor == SLUICE_TGSI_FRAGMENT)
        tgsi_write_pixel(shader);
    if (processor == SLUICE_TGSI_VERTEX || processor == SLUICE_TGSI_TESS_EVAL)
        tgsi_write_vertex(shader, 0);
    ir_mark(program, IR_END, 0);
}
