/* Declarations, definitions, and the semantics that old models attach to register numbers. */
#include "d3d9/lower_parts.h"
#include "ir/sample.h"

#define SEMANTIC(usage, index) (SLUICE_USAGE_##usage * 16 + (index))
#define TEXCOORDS                                                                               \
    SEMANTIC(TEXCOORD, 0), SEMANTIC(TEXCOORD, 1), SEMANTIC(TEXCOORD, 2), SEMANTIC(TEXCOORD, 3), \
        SEMANTIC(TEXCOORD, 4), SEMANTIC(TEXCOORD, 5), SEMANTIC(TEXCOORD, 6), SEMANTIC(TEXCOORD, 7)

/* Each is indexed by IR register. */
static const uint8_t direct3d_8_inputs[] = {
    SEMANTIC(POSITION, 0), SEMANTIC(BLENDWEIGHT, 0), SEMANTIC(BLENDINDICES, 0), SEMANTIC(NORMAL, 0),
    SEMANTIC(PSIZE, 0),    SEMANTIC(COLOR, 0),       SEMANTIC(COLOR, 1),        TEXCOORDS,
    SEMANTIC(POSITION, 1)};
static const uint8_t vertex_outputs[] = {SEMANTIC(POSITION, 0), SEMANTIC(FOG, 0),
                                         SEMANTIC(PSIZE, 0),    SEMANTIC(COLOR, 0),
                                         SEMANTIC(COLOR, 1),    TEXCOORDS};
static const uint8_t pixel_inputs[] = {SEMANTIC(COLOR, 0), SEMANTIC(COLOR, 1), TEXCOORDS};

static void declare(struct d3d9_lowering *lowering, uint32_t declaration, uint32_t token) {
    struct ir_program *program = lowering->program;
    struct ir_src reg = lower_register(lowering, token);
    if (reg.file == IR_SAMPLER) {
        ir_declare_texture(program, reg.index,
                           d3d9_sampler_type(declaration) - D3D9_SAMPLER_2D + SLUICE_TEXTURE_2D);
        return;
    }
    if (d3d9_type(token) == D3D9_MISC)
        return;
    struct ir_port port = {
        .reg = (uint8_t)reg.index,
        .mask = (uint8_t)d3d9_mask(token),
        .semantic = (uint8_t)ir_semantic(d3d9_usage(declaration), d3d9_usage_index(declaration)),
        .centroid = token & D3D9_CENTROID};
    if (lowering->model->set & (PS_2_0 | PS_2_X))
        port.semantic = pixel_inputs[reg.index];
    program->declared[reg.file - IR_INPUT] |= 1U << reg.index;
    ir_add_port(reg.file == IR_INPUT ? &program->inputs : &program->outputs, port);
}

void lower_declaration(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction) {
    if (instruction->op == D3D9_OP_DCL) {
        declare(lowering, instruction->extra[0], instruction->dst);
        return;
    }
    struct ir_src reg = lower_register(lowering, instruction->dst);
    uint32_t flag[4] = {instruction->extra[0] != 0};
    ir_define(lowering->program, reg.file - (uint32_t)IR_FLOAT_CONSTANT, reg.index,
              instruction->op == D3D9_OP_DEFB ? flag : instruction->extra);
}

static void add_ports(struct ir_ports *ports, uint64_t registers, const uint8_t *semantics) {
    for (uint32_t i = 0; i < ports->count; i++)
        registers &= ~((uint64_t)1 << ports->list[i].reg);
    for (; registers; registers &= registers - 1) {
        uint32_t reg = lowest_bit(registers);
        ir_add_port(ports, (struct ir_port){(uint8_t)reg, IR_XYZW, semantics[reg], false});
    }
}

void lower_fixed_ports(struct d3d9_lowering *lowering) {
    struct ir_program *program = lowering->program;
    uint32_t set = lowering->model->set;
    if (set & MODEL_1)
        add_ports(&program->inputs, ir_used(program, IR_INPUT),
                  set & VS_1_1 ? direct3d_8_inputs : pixel_inputs);
    if (set & (VS_ANY & ~VS_3_0))
        add_ports(&program->outputs, ir_used(program, IR_OUTPUT), vertex_outputs);
}
