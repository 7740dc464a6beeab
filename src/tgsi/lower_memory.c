/* Loads, stores and atomic operations on buffers, counters, shared memory and images. */
#include "tgsi/lower.h"

enum { CUBE_FACES = 6, WORD_BYTES = 4 };

/* A cube's faces are addressed as layers, so it is bound as an array of them. */
static bool describe_image(struct tgsi_shader *shader, struct dxbc_range *range, uint32_t opcode) {
    const struct tgsi_resource *image = &shader->images[range->first];
    uint32_t dimension = tgsi_shapes[image->target].dimension;
    enum ir_type type = ir_formats[image->format].type;
    range->layout = DXBC_TYPED;
    range->space = SLUICE_TGSI_SPACE_IMAGES;
    range->dimension = (uint8_t)(ir_is_cube(dimension) ? SLUICE_DIMENSION_2D_ARRAY : dimension);
    range->return_type = tgsi_return_type(type);
    range->format = image->format;
    if (ir_is_multisampled(dimension))
        ir_refuse(shader->program, "a multisampled image", IR_NO_PROFILE);
    else if (opcode >= OP(ATOMUADD) && type == IR_FLOAT)
        ir_refuse(shader->program, IR_NOT_ATOMIC, IR_NO_PROFILE);
    else
        return true;
    return false;
}

static bool describe(struct tgsi_shader *shader, struct dxbc_range *range,
                     const sluice_tgsi_instruction *instruction, uint32_t file, uint32_t slot) {
    *range = (struct dxbc_range){
        .type = DXBC_UAV,
        .layout = DXBC_RAW,
        .coherent = instruction->qualifiers & (SLUICE_TGSI_COHERENT | SLUICE_TGSI_VOLATILE),
        .space = file == SLUICE_TGSI_FILE_HW_ATOMIC ? SLUICE_TGSI_SPACE_COUNTERS : 0,
        .first = slot,
        .last = slot};
    if (file == SLUICE_TGSI_FILE_MEMORY)
        *range = (struct dxbc_range){.type = DXBC_SHARED,
                                     .layout = DXBC_RAW,
                                     .size = shader->machine.stage.info.shared_bytes / WORD_BYTES};
    return file != SLUICE_TGSI_FILE_IMAGE || describe_image(shader, range, instruction->opcode);
}

static void measure(struct tgsi_shader *shader, struct tgsi_access *to) {
    struct ir_dst layers = ir_masked(to->access.result, IR_Z);
    uint32_t target = to->range.layout == DXBC_TYPED ? shader->images[to->range.first].target : 0;
    tgsi_measure(shader, to);
    if (ir_is_cube(tgsi_shapes[target].dimension) && (to->access.result.mask & IR_Z))
        ir_op2(shader->program, IR_UDIV, layers, ir_read(layers), ir_uint(CUBE_FACES));
}

static void use_resource(struct tgsi_shader *shader, struct tgsi_access *to, uint32_t opcode) {
    static const enum dxbc_op atomics[] = {DXBC_OP_IMM_ATOMIC_IADD,     DXBC_OP_IMM_ATOMIC_EXCH,
                                           DXBC_OP_IMM_ATOMIC_CMP_EXCH, DXBC_OP_IMM_ATOMIC_AND,
                                           DXBC_OP_IMM_ATOMIC_OR,       DXBC_OP_IMM_ATOMIC_XOR,
                                           DXBC_OP_IMM_ATOMIC_UMIN,     DXBC_OP_IMM_ATOMIC_UMAX,
                                           DXBC_OP_IMM_ATOMIC_IMIN,     DXBC_OP_IMM_ATOMIC_IMAX};
    static_assert(OP(ATOMIMAX) - OP(ATOMUADD) + 1 == COUNT_OF(atomics), "in TGSI's order");
    bool typed = to->range.layout == DXBC_TYPED;
    if (opcode == OP(RESQ))
        measure(shader, to);
    else if (opcode == OP(LOAD))
        tgsi_do_access(shader, to, typed ? DXBC_OP_LD_UAV_TYPED : DXBC_OP_LD_RAW);
    else if (opcode == OP(STORE))
        tgsi_do_access(shader, to, typed ? DXBC_OP_STORE_UAV_TYPED : DXBC_OP_STORE_RAW);
    else
        tgsi_do_access(shader, to, atomics[opcode - OP(ATOMUADD)]);
}

/* A counter's register is a word of its buffer. The cap keeps its address from wrapping. */
static struct choice choose_counters(struct tgsi_shader *shader, const sluice_tgsi_register *reg,
                                     struct ir_src *address) {
    struct steps s = {shader->program, IR_X};
    struct ir_src word = step2(s, IR_UMIN, tgsi_index(shader, &reg->index), ir_uint(1U << 29));
    *address = step2(s, IR_IMUL, word, ir_uint(WORD_BYTES));
    struct ir_src slot = reg->has_dimension ? tgsi_index(shader, &reg->dimension) : ir_uint(0);
    return choose(&shader->machine, slot, 0, TGSI_MAX_SLOTS);
}

void tgsi_lower_memory(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    bool stores = instruction->opcode == OP(STORE);
    const sluice_tgsi_register *reg =
        stores ? &instruction->destinations[0].reg : &instruction->sources[0].reg;
    struct tgsi_access to;
    tgsi_start_access(shader, &to, instruction->destinations[0].mask);
    for (uint32_t i = !stores; i < instruction->source_count; i++)
        to.access.values[i - !stores] = tgsi_value(shader, &instruction->sources[i], TGSI_UINT);
    if (instruction->opcode == OP(LOAD))
        to.resource.swizzle = instruction->sources[0].swizzle;

    for (struct choice slot = reg->file == SLUICE_TGSI_FILE_HW_ATOMIC
                                  ? choose_counters(shader, reg, &to.access.values[0])
                                  : tgsi_choose_slot(shader, reg);
         choose_next(&slot);) {
        if (tgsi_is_declared(shader, reg->file, slot.value) &&
            describe(shader, &to.range, instruction, reg->file, slot.value))
            use_resource(shader, &to, instruction->opcode);
    }
    if (!stores)
        tgsi_assign_result(shader, instruction, ir_read(to.access.result));
}
