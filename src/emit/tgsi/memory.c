/* Arrays, buffers, shared memory and images, and the barriers between accesses to them. */
#include "emit/tgsi/output.h"

static void access_array(struct tgsi_output *out, const struct ir_record *record,
                         const struct ir_object *array) {
    struct operand element =
        tgsi_indexed(out, tgsi_element(out, array, 0), &record->src[IR_COORDINATES]);
    if (record->op == IR_WRITE)
        WRITE(out, MOV, masked(element, record->detail),
              tgsi_source(out, &record->src[IR_DETAIL], array->type));
    else
        tgsi_assign(out, &record->dst, swizzled(element, record->src[IR_TEXTURE].swizzle));
}

/* It also sets the next instruction's memory token. */
static struct operand resource_of(struct tgsi_output *out, const struct ir_record *record,
                                  const struct ir_object *object) {
    sluice_tgsi_instruction *next = &out->instruction;
    next->qualifiers = 0;
    next->memory_target = SLUICE_TGSI_TARGET_BUFFER;
    next->format = SLUICE_TGSI_FORMAT_NONE;
    if (object->key.kind == IR_SHARED_ARRAY)
        return masked(operand_of(SLUICE_TGSI_FILE_MEMORY, 0), IR_X);

    const sluice_binding *binding = tgsi_binding_of(out, object);
    bool is_image = !ir_holds_words(object);
    /* virglrenderer can take the qualifier of an image's store for another image's. It makes the
     * whole image coherent for any load or atomic operation that is. */
    if ((binding->flags & SLUICE_ACCESS_COHERENT) && !(is_image && record->op == IR_WRITE))
        next->qualifiers = SLUICE_TGSI_COHERENT;
    if (!is_image)
        return masked(operand_of(SLUICE_TGSI_FILE_BUFFER, binding->binding), IR_X);
    next->memory_target = tgsi_target(object->dimension, false);
    next->format = tgsi_image_format(binding);
    return operand_of(SLUICE_TGSI_FILE_IMAGE, binding->binding);
}

/* A texel's coordinates, or the place of a word in bytes. */
static struct operand address_of(struct tgsi_output *out, const struct ir_record *record,
                                 const struct ir_object *object) {
    struct operand at = tgsi_source(out, &record->src[IR_COORDINATES], IR_INT);
    if (!ir_holds_words(object))
        return at;
    uint32_t first = object->key.kind == IR_SHARED_ARRAY ? out->first_of[object->number] : 0;
    struct operand bytes = scalar(tgsi_work(out, IR_X), 0);
    WRITE(out, UMAD, bytes, lane_of(at, 0), tgsi_scalar(out, 4), tgsi_scalar(out, 4 * first));
    return bytes;
}

static struct operand value_of(struct tgsi_output *out, const struct ir_record *record,
                               const struct ir_object *object, uint32_t number) {
    struct operand value = tgsi_source(out, &record->src[number], object->type);
    return ir_holds_words(object) || record->op == IR_ATOMIC ? lane_of(value, 0) : value;
}

static struct operand change_atomically(struct tgsi_output *out, const struct ir_record *record,
                                        const struct ir_object *object, struct operand resource) {
    static const uint8_t opcodes[][2] = {
        [IR_ATOMIC_ADD] = {SLUICE_TGSI_OP_ATOMUADD, SLUICE_TGSI_OP_ATOMUADD},
        [IR_ATOMIC_AND] = {SLUICE_TGSI_OP_ATOMAND, SLUICE_TGSI_OP_ATOMAND},
        [IR_ATOMIC_OR] = {SLUICE_TGSI_OP_ATOMOR, SLUICE_TGSI_OP_ATOMOR},
        [IR_ATOMIC_XOR] = {SLUICE_TGSI_OP_ATOMXOR, SLUICE_TGSI_OP_ATOMXOR},
        [IR_ATOMIC_MIN] = {SLUICE_TGSI_OP_ATOMUMIN, SLUICE_TGSI_OP_ATOMIMIN},
        [IR_ATOMIC_MAX] = {SLUICE_TGSI_OP_ATOMUMAX, SLUICE_TGSI_OP_ATOMIMAX},
        [IR_ATOMIC_EXCHANGE] = {SLUICE_TGSI_OP_ATOMXCHG, SLUICE_TGSI_OP_ATOMXCHG}};
    struct operand old = tgsi_work(out, IR_X);
    struct operand at = address_of(out, record, object);
    struct operand value = value_of(out, record, object, IR_DETAIL);
    if (record->detail == IR_ATOMIC_COMPARE)
        WRITE(out, ATOMCAS, old, resource, at, value_of(out, record, object, IR_DETAIL_2), value);
    else
        tgsi_write(out, opcodes[record->detail][object->type == IR_INT],
                   (const struct operand[]){old, resource, at, value});
    return lane_of(old, 0);
}

static struct operand measure(struct tgsi_output *out, const struct ir_object *object,
                              struct operand resource) {
    if (!ir_holds_words(object)) {
        struct operand size =
            tgsi_work(out, ir_first_lanes(ir_dimensions[object->dimension].sizes));
        WRITE(out, RESQ, size, resource);
        return size;
    }
    struct operand size = scalar(tgsi_work(out, IR_X), 0);
    WRITE(out, RESQ, size, resource);
    WRITE(out, USHR, size, size, tgsi_scalar(out, 2));
    return size;
}

static struct operand load(struct tgsi_output *out, const struct ir_record *record,
                           const struct ir_object *object, struct operand resource) {
    struct operand value = tgsi_work(out, resource.mask);
    WRITE(out, LOAD, value, resource, address_of(out, record, object));
    return ir_holds_words(object) ? lane_of(value, 0)
                                  : swizzled(value, record->src[IR_TEXTURE].swizzle);
}

void tgsi_write_memory(struct tgsi_output *out, const struct ir_record *record) {
    const struct ir_object *object = ir_object_of(out->program->parts, &record->src[IR_TEXTURE]);
    if (!ir_holds_words(object) && object->key.kind != SLUICE_BINDING_IMAGE) {
        access_array(out, record, object);
        return;
    }
    struct operand resource = resource_of(out, record, object);
    if (record->op == IR_WRITE) {
        struct operand at = address_of(out, record, object);
        WRITE(out, STORE, resource, at, value_of(out, record, object, IR_DETAIL));
    } else if (record->op == IR_ATOMIC) {
        tgsi_assign(out, &record->dst, change_atomically(out, record, object, resource));
    } else if (record->op == IR_QUERY_SIZE) {
        tgsi_assign(out, &record->dst, measure(out, object, resource));
    } else {
        tgsi_assign(out, &record->dst, load(out, record, object, resource));
    }
}

void tgsi_write_barrier(struct tgsi_output *out, enum ir_barrier barrier) {
    enum {
        ALL_MEMORY = SLUICE_TGSI_BARRIER_BUFFER | SLUICE_TGSI_BARRIER_ATOMIC_BUFFER |
                     SLUICE_TGSI_BARRIER_IMAGE | SLUICE_TGSI_BARRIER_SHARED
    };
    static const uint8_t fences[IR_END_INTERLOCK + 1] = {
        [IR_FENCE_SHARED] = SLUICE_TGSI_BARRIER_SHARED,
        [IR_FENCE_GROUP] = ALL_MEMORY | SLUICE_TGSI_BARRIER_THREAD_GROUP,
        [IR_FENCE_DEVICE] = ALL_MEMORY};
    if (barrier == IR_WAIT_FOR_THREADS)
        WRITE_BARE(out, BARRIER);
    else
        WRITE(out, MEMBAR, tgsi_scalar(out, fences[barrier]));
}
