/* Lowers the most common instructions. It is inline, so that the decoder's loop makes no call. */
#ifndef SLUICE_D3D9_LOWER_PLAIN_H
#define SLUICE_D3D9_LOWER_PLAIN_H

#include "d3d9/lower_parts.h"

struct d3d9_direct_op {
    bool exists;
    uint8_t ops[2]; /* Fast, then strict. */
};

/* The instructions that are one record. */
extern HIDDEN const struct d3d9_direct_op d3d9_direct_ops[D3D9_OP_COUNT];

/* The register is among the first 64 of its file. */
static ALWAYS_INLINE struct ir_src mark_plain(const struct d3d9_home *homes, uint64_t *used,
                                              uint32_t token) {
    const struct d3d9_home *home = &homes[token >> 28 & 7];
    uint32_t index = home->first + (token & 63);
    used[home->word] |= (uint64_t)1 << index % 64;
    return (struct ir_src){.file = home->file,
                           (uint8_t)d3d9_swizzle(token),
                           lower_modifiers[d3d9_modifier(token)],
                           IR_FLOAT,
                           index};
}

/* The rest of d3d9_lower_plain(), for an instruction that is not in d3d9_direct_ops. */
void d3d9_lower_plain_arithmetic(struct d3d9_lowering *lowering,
                                 const struct d3d9_instruction *instruction);

/* Like d3d9_lower(), for an instruction that d3d9_read_plain() has accepted. */
static ALWAYS_INLINE void d3d9_lower_plain(struct d3d9_lowering *lowering,
                                           const struct d3d9_instruction *instruction) {
    struct ir_program *program = lowering->program;
    const struct d3d9_home *homes = lowering->homes;
    uint32_t token = instruction->dst, type = token >> 28 & 7;
    if ((lowering->model->set & PS_1_X) || type == D3D9_ADDRESS ||
        (type == D3D9_RASTOUT && d3d9_index(token) != D3D9_OPOS) || program->is_uncalled) {
        d3d9_lower(lowering, instruction);
        return;
    }
    if (!d3d9_direct_ops[instruction->op].exists) {
        d3d9_lower_plain_arithmetic(lowering, instruction);
        return;
    }
    struct ir_record record;
    record.op = d3d9_direct_ops[instruction->op].ops[lowering->strict];
    record.dst = ir_write(mark_plain(homes, program->used, token), d3d9_mask(token));
    record.dst.saturate = token & D3D9_SATURATE;
    uint32_t count = d3d9_opcodes[instruction->op].source_count;
    record.src[0] = mark_plain(homes, program->used, instruction->src[0]);
    if (count > 1)
        record.src[1] = mark_plain(homes, program->used, instruction->src[1]);
    if (count > 2)
        record.src[2] = mark_plain(homes, program->used, instruction->src[2]);
    ir_emit_marked(program, &record);
}

#endif
