/* The entry point of each stage. */
#include "dxbc/lower_parts.h"
#include "ir/harden.h"

static void call(struct ir_program *program, uint32_t subroutine) {
    ir_emit(program,
            &(struct ir_record){.op = IR_CALL, .src = {[2] = ir_src(IR_SUBROUTINE, subroutine)}});
}

static void finish_geometry(struct dxbc_shader *shader, const sluice_container *container) {
    for (uint32_t streams = lower_settle_geometry(shader); streams; streams &= streams - 1) {
        lower_begin_emit(shader, lowest_bit(streams));
        lower_stage_outputs(shader, container, lowest_bit(streams));
        lower_end_emit(shader, lowest_bit(streams));
    }
}

/* With no control point phase, each output is the input of the same register. */
static void pass_control_point(struct dxbc_shader *shader, const sluice_container *container) {
    struct ir_program *program = shader->program;
    uint32_t registers = shader->read_back;
    for (uint32_t i = 0; i < container->outputs.count; i++) {
        if (container->outputs.elements[i].register_index < SLUICE_PORT_COUNT)
            registers |= 1U << container->outputs.elements[i].register_index;
    }
    shader->outputs.declared |= registers;
    struct ir_dst vertex = ir_address(IR_VERTEX_INDEX);
    ir_op1(program, IR_MOV, vertex, ir_named(IR_INVOCATION_ID));
    ir_when(program, IR_IF, ir_read(vertex), IR_LESS, ir_uint(shader->vertices));
    for (; registers; registers &= registers - 1) {
        uint32_t index = lowest_bit(registers);
        shader->stage.inputs[index] =
            settle_port(program, program->register_type, SLUICE_INTERPOLATION_CONSTANT);
        ir_op1(program, IR_MOV, ir_write(ir_register(program, IR_OUTPUT, index), IR_XYZW),
               ir_register(program, IR_PORT_IN, index));
    }
    ir_mark(program, IR_END, 0);
}

static const struct dxbc_function *phase_at(const struct dxbc_shader *shader, uint32_t number) {
    return map_entry_at(&shader->flow.functions, number)->value;
}

static bool has_control_point_phase(const struct dxbc_shader *shader) {
    return shader->phase_count > 0 && phase_at(shader, 0)->phase == DXBC_OP_HS_CONTROL_POINT_PHASE;
}

static void run_patch_phases(struct dxbc_shader *shader) {
    struct ir_program *program = shader->program;
    uint32_t next = has_control_point_phase(shader);
    for (; next < shader->phase_count; next++) {
        const struct dxbc_function *phase = phase_at(shader, next);
        struct ir_src instance = ir_named(IR_TRIP);
        ir_emit(program, &(struct ir_record){.op = IR_LOOP,
                                             .src = {instance, ir_int((int32_t)phase->instances)}});
        if (ir_is_used(program, IR_INPUT, HOME_PHASE_INSTANCE))
            ir_op1(program, IR_MOV,
                   ir_write(ir_register(program, IR_INPUT, HOME_PHASE_INSTANCE), IR_XYZW),
                   instance);
        call(program, phase->number);
        ir_mark(program, IR_END, 0);
    }
    lower_patch_outputs(shader);
}

static void start_entry(struct dxbc_shader *shader, const sluice_container *container) {
    ir_start_guards(shader->program);
    ir_clear_arrays(shader->program);
    lower_stage_inputs(shader, container);
}

static void define_patch_entry(struct dxbc_shader *shader, const sluice_container *container) {
    struct ir_program *program = shader->program;
    program->in_subroutine = true;
    ir_emit(program, &(struct ir_record){.op = IR_BEGIN_SUBROUTINE,
                                         .src = {ir_src(IR_SUBROUTINE, IR_PATCH_SUBROUTINE)}});
    start_entry(shader, container);
    run_patch_phases(shader);
    ir_mark(program, IR_END, 0);
}

void lower_hull_barrier(struct ir_program *program) {
    if (ir_has(program, IR_HAS_NAMES) && strcmp(program->options->entry_point, "main") != 0)
        ir_refuse(program, "a hull shader that reads its control points outside main", "spirv");
    ir_mark(program, IR_BARRIER, IR_WAIT_FOR_THREADS);
}

/* Each invocation makes one control point. The first then runs the other phases in order, unless
 * they have an entry point of their own. */
static void run_hull(struct dxbc_shader *shader, const sluice_container *container) {
    struct ir_program *program = shader->program;
    if (has_control_point_phase(shader))
        call(program, phase_at(shader, 0)->number);
    else
        pass_control_point(shader, container);
    lower_stage_outputs(shader, container, 0);
    if (program->target.api == IR_DIRECT3D)
        return;
    if (ir_used(program, IR_PORT_READ_BACK))
        lower_hull_barrier(program);
    ir_when(program, IR_IF, ir_named(IR_INVOCATION_ID), IR_EQUAL, ir_int(0));
    run_patch_phases(shader);
    ir_mark(program, IR_END, 0);
}

static void run_pixel(struct dxbc_shader *shader, const sluice_container *container) {
    struct ir_program *program = shader->program;
    bool ordered = shader->stage.is_ordered;
    if (shader->stage.info.flags & SLUICE_DXBC_EARLY_DEPTH)
        ir_require(program, IR_HAS_EARLY_DEPTH);
    if (ordered) {
        ir_require(program, IR_HAS_INTERLOCK);
        ir_mark(program, IR_BARRIER, IR_BEGIN_INTERLOCK);
    }
    ir_mark(program, IR_CALL, IR_ALWAYS);
    if (ordered)
        ir_mark(program, IR_BARRIER, IR_END_INTERLOCK);
    lower_pixel_outputs(shader, container);
}

static void settle_tessellator(struct dxbc_shader *shader) {
    sluice_dxbc *info = &shader->stage.info;
    const sluice_neighbours *hull = &shader->program->state->neighbours;
    if (dxbc_is(shader, DXBC_HS) && !(info->max_tessellation_factor > 0.0F))
        info->max_tessellation_factor = 64.0F;
    if (!dxbc_is(shader, DXBC_DS))
        return;
    info->partitioning = hull->partitioning ? hull->partitioning : SLUICE_PARTITIONING_INTEGER;
    info->tessellator_output =
        hull->tessellator_output ? hull->tessellator_output : SLUICE_TESSELLATOR_CLOCKWISE;
}

void lower_end_body(struct dxbc_shader *shader) {
    struct ir_program *program = shader->program;
    program->precise = false;
    ir_mark(program, IR_END, 0);
    ir_free_scratch(program);
    ir_emit_accessors(program);
}

void dxbc_lowering_finish(struct dxbc_shader *shader, const sluice_container *container) {
    struct ir_program *program = shader->program;
    program->declared[0] = shader->inputs.declared;
    program->declared[IR_OUTPUT - IR_INPUT] = shader->outputs.declared | shader->other_outputs;
    program->declared[IR_PATCH - IR_INPUT] = shader->patches.declared;
    settle_tessellator(shader);
    lower_end_body(shader);
    if (dxbc_is(shader, DXBC_GS))
        finish_geometry(shader, container);
    if (dxbc_is(shader, DXBC_HS) && program->target.api == IR_DIRECT3D)
        define_patch_entry(shader, container);

    ir_mark(program, IR_BEGIN_ENTRY, 0);
    start_entry(shader, container);
    if (dxbc_is(shader, DXBC_HS)) {
        run_hull(shader, container);
    } else if (shader->type == DXBC_PS) {
        run_pixel(shader, container);
    } else {
        ir_mark(program, IR_CALL, IR_ALWAYS);
        if (shader->type == DXBC_VS || dxbc_is(shader, DXBC_DS))
            lower_stage_outputs(shader, container, 0);
    }
    ir_mark(program, IR_END, 0);
}
