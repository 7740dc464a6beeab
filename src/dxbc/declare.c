/* Declarations of resources, arrays and class linkage. */
#include "dxbc/validate.h"

enum {
    MOST_DECLARATIONS = 2048,
    MOST_LIST_ITEMS = 16384,
    MOST_ARRAY_VECTORS = 2 * DXBC_MAX_VECTORS, /* Over all the phases of a hull shader. */
    MOST_SHARED_BYTES = 32768,
    MOST_STRIDE = 2048
};

/* A failure that has its diagnostic already. */
static const char reported[] = "";

static const char *add(struct dxbc_shader *shader, uint32_t type, uint32_t id, void *value) {
    if (dxbc_find(shader, type, id))
        return "it is already declared";
    if (map_count(&shader->declarations) == MOST_DECLARATIONS) {
        diag_fail(shader->diag, SLUICE_E_LIMIT, "there are more than %u declarations",
                  (unsigned)MOST_DECLARATIONS);
        return reported;
    }
    return value && map_insert(&shader->declarations, shader->program->arena,
                               dxbc_key(shader, type, id), value)
               ? nullptr
               : reported;
}

static const char *add_range(struct dxbc_shader *shader, uint32_t id, struct dxbc_range range) {
    struct dxbc_range *kept = ARENA_ARRAY(shader->program->arena, struct dxbc_range, 1);
    if (kept)
        *kept = range;
    return add(shader, range.type, id, kept);
}

static const char *read_typed(struct dxbc_declaration *declaration, struct dxbc_range *range) {
    range->dimension = dxbc_controls(declaration->token) & 0x1F;
    range->return_type = reader_u32(&declaration->rest) & 0xF;
    if (range->return_type == DXBC_DOUBLE) /* Direct3D binds R32G32_UINT or R32G32B32A32_UINT. */
        range->return_type = DXBC_UINT;
    if (range->dimension < SLUICE_DIMENSION_BUFFER ||
        range->dimension > SLUICE_DIMENSION_CUBE_ARRAY ||
        (range->type == DXBC_UAV &&
         (ir_is_cube(range->dimension) || ir_is_multisampled(range->dimension))))
        return "unknown dimension";
    return range->return_type < DXBC_UNORM || range->return_type > DXBC_MIXED
               ? "unknown return type"
               : nullptr;
}

static const char *read_layout(struct dxbc_declaration *declaration, struct dxbc_range *range) {
    switch (declaration->op) {
    case DXBC_OP_DCL_RESOURCE:
    case DXBC_OP_DCL_UAV_TYPED:
        return read_typed(declaration, range);
    case DXBC_OP_DCL_RESOURCE_RAW:
    case DXBC_OP_DCL_UAV_RAW:
    case DXBC_OP_DCL_TGSM_RAW:
        range->layout = DXBC_RAW;
        return nullptr;
    case DXBC_OP_DCL_CONSTANTBUFFER:
        range->size = declaration->shader->model == 51 ? reader_u32(&declaration->rest)
                                                       : declaration->operand->index[1];
        return range->size > DXBC_MAX_VECTORS ? "a constant buffer has at most 4096 vectors"
                                              : nullptr;
    case DXBC_OP_DCL_SAMPLER:
        return (dxbc_controls(declaration->token) & 0xF) > 2 ? "unknown sampler mode" : nullptr;
    default:
        range->layout = DXBC_STRUCTURED;
        range->stride = reader_u32(&declaration->rest);
        uint32_t most = range->type == DXBC_SHARED ? MOST_SHARED_BYTES : MOST_STRIDE;
        return range->stride == 0 || range->stride % 4 || range->stride > most ? "impossible stride"
                                                                               : nullptr;
    }
}

static const char *read_shared_size(struct dxbc_declaration *declaration,
                                    struct dxbc_range *range) {
    uint32_t *total = &declaration->shader->stage.info.shared_bytes;
    uint64_t bytes = (uint64_t)reader_u32(&declaration->rest) * max_u32(range->stride, 1);
    if (bytes == 0 || bytes % 4 || bytes > MOST_SHARED_BYTES - *total)
        return "shared memory comes in whole words, and up to 32 KiB in all";
    *total += (uint32_t)bytes;
    range->size = (uint32_t)bytes / 4;
    return nullptr;
}

static const char *declare_range(struct dxbc_declaration *declaration, uint32_t type,
                                 uint32_t slots) {
    struct dxbc_shader *shader = declaration->shader;
    const struct dxbc_operand *operand = declaration->operand;
    bool has_bounds = dxbc_register_dimension(shader, type);
    if (operand->type != type ||
        operand->dimensions != (has_bounds ? 3 : dxbc_types[type].dimensions))
        return "it declares the wrong kind of register";
    struct dxbc_range range = {.type = (uint8_t)type,
                               .first = operand->index[has_bounds ? 1 : 0],
                               .last = operand->index[has_bounds ? 2 : 0]};
    if (has_bounds ? range.first > range.last : range.first >= slots)
        return "the register is out of range";
    const char *fault = read_layout(declaration, &range);
    if (!fault && type == DXBC_SHARED)
        fault = read_shared_size(declaration, &range);
    if (has_bounds)
        range.space = reader_u32(&declaration->rest);
    if (type == DXBC_UAV) {
        bool ordered = declaration->token & DXBC_RASTERIZER_ORDERED;
        if (ordered && shader->type != DXBC_PS)
            return "only a pixel shader has rasterizer-ordered views";
        range.coherent = ordered || (declaration->token & DXBC_GLOBALLY_COHERENT);
        shader->stage.is_ordered |= ordered;
    }
    return fault ? fault : add_range(shader, operand->index[0], range);
}

static const char *declare_array(struct dxbc_declaration *declaration) {
    struct dxbc_shader *shader = declaration->shader;
    uint32_t id = reader_u32(&declaration->rest);
    uint32_t size = reader_u32(&declaration->rest);
    uint32_t components = reader_u32(&declaration->rest);
    if (size == 0 || components == 0 || components > 4 || id >= DXBC_MAX_VECTORS)
        return "impossible number, size or width";
    uint32_t most = dxbc_is(shader, DXBC_HS) ? MOST_ARRAY_VECTORS : DXBC_MAX_VECTORS;
    if (size > most - shader->array_vectors || size > DXBC_MAX_VECTORS)
        return "indexable temporaries have at most 4096 vectors in all";
    shader->array_vectors += size;
    return add_range(shader, id,
                     (struct dxbc_range){.type = DXBC_INDEXABLE_TEMP,
                                         .space = shader->phase_count,
                                         .first = id,
                                         .last = id,
                                         .size = size});
}

static const char *declare_immediates(struct dxbc_declaration *declaration) {
    size_t bytes = reader_left(&declaration->rest);
    if (declaration->shader->immediate_count > 0)
        return "there is a second immediate constant buffer";
    reader_skip(&declaration->rest, bytes);
    declaration->shader->immediate_count = (uint32_t)(bytes / 16);
    return bytes % 16 ? "an immediate constant buffer holds whole vectors" : nullptr;
}

static const char *declare_list(struct dxbc_declaration *declaration, uint32_t type, uint32_t id,
                                uint32_t slots, uint32_t count) {
    struct dxbc_shader *shader = declaration->shader;
    if (count != reader_left(&declaration->rest) / 4 ||
        count > MOST_LIST_ITEMS - shader->list_items)
        return "its list has the wrong length, or is too long";
    shader->list_items += count;
    struct dxbc_list *list =
        arena_allocate(shader->program->arena, 1, sizeof *list + count * sizeof list->items[0]);
    if (!list)
        return reported;
    list->last_user = nullptr;
    list->slots = slots;
    list->count = count;
    for (uint32_t i = 0; i < count; i++) {
        list->items[i] = reader_u32(&declaration->rest);
        if (type != DXBC_INTERFACE)
            continue;
        struct dxbc_list *table = dxbc_find(shader, DXBC_FUNCTION_TABLE, list->items[i]);
        if (!table || table->last_user == list)
            return "a function table is not declared, or is listed twice";
        table->last_user = list;
    }
    return add(shader, type, id, list);
}

static const char *declare_table(struct dxbc_declaration *declaration) {
    uint32_t id = reader_u32(&declaration->rest);
    return declare_list(declaration, DXBC_FUNCTION_TABLE, id, 0, reader_u32(&declaration->rest));
}

static const char *declare_interface(struct dxbc_declaration *declaration) {
    uint32_t *used = &declaration->shader->stage.info.interface_slots;
    uint32_t id = reader_u32(&declaration->rest);
    reader_u32(&declaration->rest); /* The call sites, which each table gives again. */
    uint32_t counts = reader_u32(&declaration->rest), slots = counts >> 16;
    if (id >= DXBC_MAX_INTERFACES || slots == 0 || slots > DXBC_MAX_INTERFACES - id)
        return "there are at most 253 interface slots";
    *used = max_u32(*used, id + slots);
    return declare_list(declaration, DXBC_INTERFACE, id, slots, counts & 0xFFFF);
}

static const char *declare(struct dxbc_declaration *declaration) {
    switch (declaration->op) {
    case DXBC_OP_DCL_CONSTANTBUFFER:
        return declare_range(declaration, DXBC_CONSTANT_BUFFER, 15);
    case DXBC_OP_DCL_SAMPLER:
        return declare_range(declaration, DXBC_SAMPLER, 16);
    case DXBC_OP_DCL_RESOURCE:
    case DXBC_OP_DCL_RESOURCE_RAW:
    case DXBC_OP_DCL_RESOURCE_STRUCTURED:
        return declare_range(declaration, DXBC_RESOURCE, 128);
    case DXBC_OP_DCL_UAV_TYPED:
    case DXBC_OP_DCL_UAV_RAW:
    case DXBC_OP_DCL_UAV_STRUCTURED:
        return declare_range(declaration, DXBC_UAV, 64);
    case DXBC_OP_DCL_TGSM_RAW:
    case DXBC_OP_DCL_TGSM_STRUCTURED:
        return declare_range(declaration, DXBC_SHARED, MOST_SHARED_BYTES / 4);
    case DXBC_OP_DCL_INDEXABLE_TEMP:
        return declare_array(declaration);
    case DXBC_OP_CUSTOMDATA:
        return declare_immediates(declaration);
    case DXBC_OP_DCL_TEMPS: /* Shipped shaders use more than they declare. */
        return reader_u32(&declaration->rest) > DXBC_MAX_VECTORS ? "there are at most 4096"
                                                                 : nullptr;
    case DXBC_OP_DCL_FUNCTION_BODY:
        reader_u32(&declaration->rest);
        return nullptr;
    case DXBC_OP_DCL_FUNCTION_TABLE:
        return declare_table(declaration);
    case DXBC_OP_DCL_INTERFACE:
        return declare_interface(declaration);
    default:
        if (declaration->op == DXBC_OP_DCL_INDEXRANGE ||
            (declaration->op >= DXBC_OP_DCL_INPUT && declaration->op <= DXBC_OP_DCL_OUTPUT_SIV))
            return dxbc_declare_port(declaration);
        return dxbc_declare_state(declaration);
    }
}

bool dxbc_declare(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    const struct dxbc_operand *operand = instruction->operands;
    struct dxbc_declaration declaration = {shader, instruction->op, instruction->token, operand,
                                           instruction->rest};
    const char *fault = shader->has_code ? "it comes after the instructions" : nullptr;
    if (dxbc_opcodes[instruction->op].operand_count > 0 &&
        (dxbc_is_indexed(operand) || (operand->extension & (DXBC_NEGATE | DXBC_ABSOLUTE))))
        fault = "its register must be plain";
    if (!fault)
        fault = declare(&declaration);
    if (declaration.rest.overrun || (!fault && reader_left(&declaration.rest) > 0))
        return dxbc_refuse(shader, instruction, SLUICE_E_ENCODING,
                           "the declaration has the wrong length");
    return !fault || dxbc_refuse(shader, instruction, SLUICE_E_DECLARATION, fault);
}
