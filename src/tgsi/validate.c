/* Checks an instruction's operands against the stage and the declarations. What depends on a
 * resource's shape is checked as it is lowered. */
#include "tgsi/shader.h"

#define OP(name) SLUICE_TGSI_OP_##name
#define ONE(name) (1U << SLUICE_TGSI_FILE_##name)
#define WRITABLE (ONE(OUTPUT) | ONE(TEMPORARY) | ONE(ADDRESS))
#define VALUES (WRITABLE | ONE(CONSTANT) | ONE(INPUT) | ONE(IMMEDIATE) | ONE(SYSTEM_VALUE))
#define STORAGE (ONE(IMAGE) | ONE(BUFFER) | ONE(MEMORY) | ONE(HW_ATOMIC))

/* Beside the files that an operand may be of: it takes no computed index, or no modifier. */
enum { FIXED = 1 << 16, PLAIN = 1 << 17 };

static bool is_in_stage(uint32_t opcode, sluice_tgsi_processor processor) {
    switch (opcode) {
    case OP(DDX):
    case OP(DDY):
    case OP(DDX_FINE):
    case OP(DDY_FINE):
    case OP(KILL):
    case OP(KILL_IF):
    case OP(TXB):
    case OP(TXB2):
    case OP(SAMPLE_B):
    case OP(LODQ):
    case OP(FBFETCH):
    case OP(INTERP_CENTROID):
    case OP(INTERP_SAMPLE):
    case OP(INTERP_OFFSET):
        return processor == SLUICE_TGSI_FRAGMENT;
    case OP(EMIT):
    case OP(ENDPRIM):
        return processor == SLUICE_TGSI_GEOMETRY;
    case OP(BARRIER):
        return processor == SLUICE_TGSI_TESS_CTRL || processor == SLUICE_TGSI_COMPUTE;
    default:
        return true;
    }
}

static uint32_t first_source_of(uint32_t opcode) {
    switch (opcode) {
    case OP(EMIT):
    case OP(ENDPRIM):
        return ONE(NULL) | ONE(IMMEDIATE) | FIXED | PLAIN;
    case OP(CASE):
    case OP(MEMBAR):
        return ONE(IMMEDIATE) | FIXED | PLAIN;
    case OP(FBFETCH):
        return ONE(OUTPUT) | FIXED | PLAIN;
    case OP(INTERP_CENTROID):
    case OP(INTERP_SAMPLE):
    case OP(INTERP_OFFSET):
        return ONE(INPUT);
    case OP(SAMPLE_POS):
    case OP(SAMPLE_INFO):
        return ONE(SAMPLER_VIEW) | PLAIN;
    default:
        return (tgsi_opcodes[opcode].flags & TGSI_MEMORY) && opcode != OP(STORE) ? STORAGE | PLAIN
                                                                                 : VALUES;
    }
}

static uint32_t source_of(uint32_t opcode, uint32_t number) {
    const struct tgsi_opcode *info = &tgsi_opcodes[opcode];
    bool has_view = (info->flags & TGSI_VIEW) || opcode == OP(SVIEWINFO);
    if ((info->flags & TGSI_TARGET) && number == info->sources - 1U)
        return ONE(SAMPLER) | PLAIN;
    if (has_view && number == 1)
        return ONE(SAMPLER_VIEW) | PLAIN;
    if (has_view && number == 2 && opcode != OP(SAMPLE_I_MS))
        return ONE(SAMPLER) | FIXED | PLAIN;
    return number == 0 ? first_source_of(opcode) : VALUES;
}

static bool undeclared(const struct tgsi_shader *shader, uint32_t file, uint32_t index) {
    if (index > INT16_MAX)
        return tgsi_refuse(shader, SLUICE_E_REGISTER, "an index is negative");
    return diag_fail(shader->diag, SLUICE_E_DECLARATION, "%s: register %s[%u] is not declared",
                     shader->machine.foreign_name, tgsi_files.words[file].text, (unsigned)index);
}

static bool check_buffer(const struct tgsi_shader *shader, const sluice_tgsi_register *reg) {
    uint32_t slot = tgsi_dimension(reg), index = (uint32_t)reg->index.offset;
    if (reg->has_dimension && reg->dimension.indirect)
        return true;
    if (!tgsi_is_declared(shader, reg->file, slot))
        return undeclared(shader, reg->file, reg->has_dimension ? slot : index);
    uint32_t count = reg->file == SLUICE_TGSI_FILE_CONSTANT ? shader->constants[slot].size
                                                            : shader->counter_counts[slot];
    return reg->index.indirect || index < count ||
           tgsi_refuse(shader, SLUICE_E_REGISTER, "the register is past the end of its buffer");
}

/* A computed index is left to the guards, but a resource's shape comes from its base. */
static bool check_register(const struct tgsi_shader *shader, const sluice_tgsi_register *reg) {
    uint32_t file = reg->file, index = (uint32_t)reg->index.offset;
    bool may_have_dimension = file == SLUICE_TGSI_FILE_INPUT || file == SLUICE_TGSI_FILE_OUTPUT;
    if (file == SLUICE_TGSI_FILE_CONSTANT || file == SLUICE_TGSI_FILE_HW_ATOMIC)
        return check_buffer(shader, reg);
    if (file == SLUICE_TGSI_FILE_NULL)
        return true;
    if (reg->index.indirect && (VALUES >> file & 1))
        return may_have_dimension || !reg->has_dimension ||
               tgsi_refuse(shader, SLUICE_E_REGISTER,
                           "the register has the wrong number of indices");
    if (!tgsi_is_declared(shader, file, index))
        return undeclared(shader, file, index);
    return reg->has_dimension == tgsi_is_per_vertex(shader, file, index) ||
           tgsi_refuse(shader, SLUICE_E_REGISTER, "the register has the wrong number of indices");
}

static bool check_index(const struct tgsi_shader *shader, const sluice_tgsi_index *index) {
    if (!index->indirect)
        return true;
    sluice_tgsi_register reg = {.file = index->file, .index.offset = index->number};
    return VALUES >> reg.file & 1
               ? check_register(shader, &reg)
               : tgsi_refuse(shader, SLUICE_E_REGISTER, "this register file cannot be an index");
}

static bool check_operand(const struct tgsi_shader *shader, const sluice_tgsi_register *reg,
                          uint32_t allowed) {
    if (!(allowed >> reg->file & 1))
        return diag_fail(shader->diag, SLUICE_E_REGISTER, "%s: that operand cannot be %s",
                         shader->machine.foreign_name, tgsi_files.words[reg->file].text);
    bool is_fixed = (allowed & FIXED) || ((ONE(NULL) | ONE(MEMORY)) >> reg->file & 1);
    if (is_fixed && reg->index.indirect)
        return tgsi_refuse(shader, SLUICE_E_REGISTER, "that operand cannot be indexed");
    return check_index(shader, &reg->index) &&
           (!reg->has_dimension || check_index(shader, &reg->dimension)) &&
           check_register(shader, reg);
}

static bool check_destination(const struct tgsi_shader *shader, uint32_t opcode,
                              const sluice_tgsi_destination *destination) {
    return (destination->mask != 0 ||
            tgsi_refuse(shader, SLUICE_E_MODIFIER, "the write mask is empty")) &&
           check_operand(shader, &destination->reg,
                         opcode == OP(STORE) ? STORAGE : WRITABLE | ONE(NULL));
}

static bool check_source(const struct tgsi_shader *shader, const sluice_tgsi_source *source,
                         uint32_t allowed) {
    if ((allowed & PLAIN) && (source->negate || source->absolute))
        return tgsi_refuse(shader, SLUICE_E_MODIFIER, "that operand takes no modifier");
    return check_operand(shader, &source->reg, allowed);
}

bool tgsi_validate(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    uint32_t opcode = instruction->opcode, result = tgsi_opcodes[opcode].result;
    if (!is_in_stage(opcode, shader->processor))
        return diag_fail(shader->diag, SLUICE_E_OPCODE, "the opcode %s is not in %s",
                         shader->machine.foreign_name,
                         tgsi_processors.words[shader->processor].text);
    if (instruction->saturate && result != TGSI_FLOAT && result != TGSI_DOUBLE &&
        opcode != OP(LOAD))
        return tgsi_refuse(shader, SLUICE_E_MODIFIER, "only a float can be saturated");
    bool valid = true;
    for (uint32_t i = 0; valid && i < instruction->destination_count; i++)
        valid = check_destination(shader, opcode, &instruction->destinations[i]);
    for (uint32_t i = 0; valid && i < instruction->source_count; i++)
        valid = check_source(shader, &instruction->sources[i], source_of(opcode, i));
    for (uint32_t i = 0; valid && i < instruction->offset_count; i++) {
        sluice_tgsi_source offset = tgsi_offset_source(&instruction->offsets[i]);
        valid = check_source(shader, &offset, VALUES);
    }
    return valid;
}
