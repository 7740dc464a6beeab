/* Arrays, buffers, atomic operations and barriers. */
#include "emit/spirv/parts.h"

uint32_t spirv_member(struct spirv_module *module, const struct ir_object *block, uint32_t pointer,
                      uint32_t index) {
    uint32_t variable = ID_OBJECTS + (uint32_t)block->number, member = ID_NUMBERS;
    if (block->count <= 1)
        return COMPUTE(module, OP_ACCESS_CHAIN, pointer, variable, member, index);
    uint32_t which = spirv_binding_index(module, block);
    return COMPUTE_AS(module, spirv_element_id(module, block), OP_ACCESS_CHAIN, pointer, variable,
                      which, member, index);
}

static struct spirv_place texel_at(struct spirv_module *module, const struct ir_object *image,
                                   const struct ir_src *coordinates) {
    /* Atomic operations allow one format, so that much of the type is known already. */
    struct spirv_image type = spirv_object_image(image);
    type.format = image->type == IR_INT ? IR_R32_SINT : IR_R32_UINT;
    uint32_t variable =
        spirv_binding(module, image, STORAGE_UNIFORM_CONSTANT, spirv_image_type(module, type));
    uint32_t at =
        spirv_lanes(module, coordinates, IR_UINT, ir_dimensions[image->dimension].coordinates);
    uint32_t pointer = spirv_pointer(module, STORAGE_IMAGE, spirv_type(image->type, 1));
    uint32_t sample = ID_NUMBERS;
    return (struct spirv_place){COMPUTE_AS(module, spirv_element_id(module, image),
                                           OP_IMAGE_TEXEL_POINTER, pointer, variable, at, sample),
                                image->type, 1};
}

static struct spirv_place place_at(struct spirv_module *module, const struct ir_object *object,
                                   const struct ir_src *coordinates) {
    if (object->key.kind == SLUICE_BINDING_IMAGE)
        return texel_at(module, object, coordinates);
    uint32_t index = spirv_lanes(module, coordinates, IR_UINT, 1);
    if (!ir_holds_words(object))
        return spirv_element(module, object, index);
    bool shared = object->key.kind == IR_SHARED_ARRAY;
    uint32_t type = spirv_pointer(module, shared ? STORAGE_WORKGROUP : STORAGE_UNIFORM, ID_UINT);
    uint32_t pointer = shared ? COMPUTE(module, OP_ACCESS_CHAIN, type,
                                        ID_OBJECTS + (uint32_t)object->number, index)
                              : spirv_member(module, object, type, index);
    return (struct spirv_place){pointer, IR_UINT, 1};
}

static void change_atomically(struct spirv_module *module, const struct ir_record *record,
                              const struct ir_object *object, struct spirv_place place) {
    /* Unsigned, then signed. */
    static const uint8_t ops[][2] = {
        [IR_ATOMIC_ADD] = {OP_ATOMIC_ADD, OP_ATOMIC_ADD},
        [IR_ATOMIC_AND] = {OP_ATOMIC_AND, OP_ATOMIC_AND},
        [IR_ATOMIC_OR] = {OP_ATOMIC_OR, OP_ATOMIC_OR},
        [IR_ATOMIC_XOR] = {OP_ATOMIC_XOR, OP_ATOMIC_XOR},
        [IR_ATOMIC_MIN] = {OP_ATOMIC_U_MIN, OP_ATOMIC_S_MIN},
        [IR_ATOMIC_MAX] = {OP_ATOMIC_U_MAX, OP_ATOMIC_S_MAX},
        [IR_ATOMIC_EXCHANGE] = {OP_ATOMIC_EXCHANGE, OP_ATOMIC_EXCHANGE}};
    uint32_t scope =
        spirv_number(module, object->key.kind == IR_SHARED_ARRAY ? SCOPE_WORKGROUP : SCOPE_DEVICE);
    uint32_t relaxed = ID_NUMBERS, type = spirv_type(place.type, 1);
    uint32_t value = spirv_lanes(module, &record->src[IR_DETAIL], place.type, 1);
    uint32_t old =
        record->detail == IR_ATOMIC_COMPARE
            ? COMPUTE(module, OP_ATOMIC_COMPARE_EXCHANGE, type, place.pointer, scope, relaxed,
                      relaxed, value, spirv_lanes(module, &record->src[IR_DETAIL_2], place.type, 1))
            : COMPUTE(module, ops[record->detail][place.type == IR_INT], type, place.pointer, scope,
                      relaxed, value);
    spirv_write_lanes(module, &record->dst, old, place.type, 1);
}

static void measure(struct spirv_module *module, const struct ir_record *record,
                    const struct ir_object *buffer) {
    uint32_t block = spirv_binding(module, buffer, STORAGE_UNIFORM, spirv_words_type(module));
    spirv_write_lanes(module, &record->dst, COMPUTE(module, OP_ARRAY_LENGTH, ID_UINT, block, 0),
                      IR_UINT, 1);
}

void spirv_emit_memory(struct spirv_module *module, const struct ir_record *record) {
    const struct ir_src *src = record->src;
    const struct ir_object *object = ir_object_of(module->program->parts, &src[IR_TEXTURE]);
    if (record->op == IR_QUERY_SIZE) {
        measure(module, record, object);
        return;
    }
    if (object->key.kind == IR_TABLE) {
        spirv_read_table(module, record, object);
        return;
    }
    struct spirv_place place = place_at(module, object, &src[IR_COORDINATES]);
    if (record->op == IR_READ)
        spirv_write(module, &record->dst, spirv_load(module, place), place.type,
                    src[IR_TEXTURE].swizzle);
    else if (record->op == IR_WRITE)
        spirv_store(module, place,
                    spirv_source(module, &src[IR_DETAIL], place.type, record->detail), IR_IDENTITY,
                    record->detail);
    else
        change_atomically(module, record, object, place);
}

void spirv_emit_barrier(struct spirv_module *module, enum ir_barrier barrier) {
    if (barrier >= IR_BEGIN_INTERLOCK) {
        spirv_need(module, CAPABILITY_PIXEL_INTERLOCK);
        spirv_bare(module, barrier == IR_BEGIN_INTERLOCK ? OP_BEGIN_INTERLOCK : OP_END_INTERLOCK);
        return;
    }
    /* Only a compute shader has a group's memory. A hull shader's wait orders its outputs. */
    bool has_group = module->program->stage == SLUICE_STAGE_COMPUTE;
    uint32_t memory = has_group ? SEMANTICS_WORKGROUP : 0;
    uint32_t scope = has_group && barrier != IR_FENCE_DEVICE ? SCOPE_WORKGROUP : SCOPE_DEVICE;
    if (barrier >= IR_FENCE_GROUP)
        memory |= SEMANTICS_UNIFORM | SEMANTICS_IMAGE;
    uint32_t semantics = spirv_number(module, memory ? memory | SEMANTICS_ACQUIRE_RELEASE : 0);
    scope = spirv_number(module, memory ? scope : SCOPE_INVOCATION);
    if (barrier == IR_WAIT_FOR_THREADS)
        CODE(module, OP_CONTROL_BARRIER, spirv_number(module, SCOPE_WORKGROUP), scope, semantics);
    else if (memory)
        CODE(module, OP_MEMORY_BARRIER, scope, semantics);
}
