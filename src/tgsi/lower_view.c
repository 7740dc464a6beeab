/* The SAMPLE instructions, which name a view and a sampler apart as Direct3D's do; queries; and
 * FBFETCH. */
#include "tgsi/lower.h"

void tgsi_measure(struct tgsi_shader *shader, struct tgsi_access *to) {
    bool is_buffer = to->range.dimension <= SLUICE_DIMENSION_BUFFER;
    to->instruction.token = DXBC_RESINFO_UINT << 11;
    tgsi_do_access(shader, to, is_buffer ? DXBC_OP_BUFINFO : DXBC_OP_RESINFO);
}

void tgsi_count_samples(struct tgsi_shader *shader, struct tgsi_access *to) {
    enum { AS_INTEGER = 1 << 11 };
    to->instruction.token = AS_INTEGER;
    tgsi_do_access(shader, to, DXBC_OP_SAMPLEINFO);
}

/* Direct3D gives a sample's offset from the pixel's centre, and TGSI its place in the pixel. */
static void locate_sample(struct tgsi_shader *shader, struct tgsi_access *to) {
    uint32_t half = ir_float(0.5F).index;
    struct ir_dst result = to->access.result;
    tgsi_do_access(shader, to, DXBC_OP_SAMPLEPOS);
    struct ir_src centre = lower_vector(&shader->machine, (const uint32_t[]){half, half, 0, 0});
    ir_op2(shader->program, IR_ADD, result, ir_read(result),
           ir_swizzled(centre, to->resource.swizzle));
}

static void use_view(struct tgsi_shader *shader, struct tgsi_access *to,
                     const sluice_tgsi_instruction *instruction, struct ir_src first) {
    static const uint8_t samplings[] = {
        [OP(SAMPLE)] = DXBC_OP_SAMPLE,     [OP(SAMPLE_B)] = DXBC_OP_SAMPLE_B,
        [OP(SAMPLE_C)] = DXBC_OP_SAMPLE_C, [OP(SAMPLE_C_LZ)] = DXBC_OP_SAMPLE_C_LZ,
        [OP(SAMPLE_D)] = DXBC_OP_SAMPLE_D, [OP(SAMPLE_L)] = DXBC_OP_SAMPLE_L,
        [OP(GATHER4)] = DXBC_OP_GATHER4};
    uint32_t opcode = instruction->opcode;
    to->access.values[0] = first;
    switch (opcode) {
    case OP(SAMPLE_I):
    case OP(SAMPLE_I_MS):
        to->access.values[0] = tgsi_offset_texel(shader, instruction, to->range.dimension, first);
        tgsi_do_access(shader, to, opcode == OP(SAMPLE_I) ? DXBC_OP_LD : DXBC_OP_LDMS);
        break;
    case OP(SVIEWINFO):
        tgsi_measure(shader, to);
        break;
    case OP(SAMPLE_INFO):
        tgsi_count_samples(shader, to);
        break;
    case OP(SAMPLE_POS):
        locate_sample(shader, to);
        break;
    default:
        tgsi_sample(shader, to, instruction, samplings[opcode]);
        break;
    }
}

void tgsi_lower_view(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    const sluice_tgsi_source *view = nullptr;
    struct tgsi_access to;
    uint32_t count = 0;
    tgsi_start_access(shader, &to, instruction->destinations[0].mask);
    for (uint32_t i = 0; i < instruction->source_count; i++) {
        const sluice_tgsi_source *source = &instruction->sources[i];
        if (source->reg.file == SLUICE_TGSI_FILE_SAMPLER_VIEW) {
            view = source;
            to.resource.swizzle = source->swizzle;
        } else if (source->reg.file == SLUICE_TGSI_FILE_SAMPLER) {
            to.access.sampler_index = (uint32_t)source->reg.index.offset;
            to.sampler.swizzle = source->swizzle;
        } else {
            to.access.values[count++] =
                tgsi_value(shader, source, tgsi_opcodes[instruction->opcode].operand);
        }
    }
    if (!view)
        return;
    struct ir_src first = to.access.values[0];
    for (struct choice slot = tgsi_choose_slot(shader, &view->reg); choose_next(&slot);) {
        if (tgsi_use_view(shader, &to, slot.value, shader->views[slot.value].target))
            use_view(shader, &to, instruction, first);
    }
    tgsi_assign_result(shader, instruction, ir_read(to.access.result));
}

/* Few devices can read a target in place, so the host binds it as a texture too. */
void tgsi_fetch_target(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    const sluice_tgsi_source *source = instruction->sources;
    const struct tgsi_port *color = &shader->outputs[source->reg.index.offset];
    struct tgsi_access to;
    if (color->semantic != SEMANTIC(COLOR)) {
        tgsi_refuse(shader, SLUICE_E_REGISTER, "it takes a COLOR output");
        return;
    }
    tgsi_start_access(shader, &to, instruction->destinations[0].mask);
    to.range = (struct dxbc_range){
        .type = DXBC_RESOURCE,
        .dimension = SLUICE_DIMENSION_2D,
        .return_type = tgsi_return_type(tgsi_target_type(shader->program, color->semantic_index)),
        .space = SLUICE_TGSI_SPACE_TARGETS,
        .first = color->semantic_index,
        .last = color->semantic_index};
    to.resource.swizzle = source->swizzle;
    to.access.values[0] = ir_register(shader->program, IR_INPUT, TGSI_HOME_PIXEL);
    tgsi_do_access(shader, &to, DXBC_OP_LD);
    tgsi_assign_result(shader, instruction, ir_read(to.access.result));
}
