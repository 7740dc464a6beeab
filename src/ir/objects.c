#include "ir/objects.h"

#include "ir/build.h"
#include "ir/names.h"

static bool same_key(const sluice_binding_key *a, const sluice_binding_key *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

const sluice_override *ir_find_override(const struct ir_program *program,
                                        const sluice_binding_key *key) {
    for (size_t i = 0; i < SLUICE_OVERRIDE_COUNT && program->state->overrides[i].key.kind; i++) {
        const sluice_override *override = &program->state->overrides[i];
        if (same_key(&override->key, key))
            return override;
    }
    return nullptr;
}

struct ir_object *ir_object_with(const struct ir_stage *stage, const sluice_binding_key *key) {
    for (uint32_t i = 0; i < stage->object_count; i++) {
        if (same_key(&stage->objects[i]->key, key))
            return stage->objects[i];
    }
    return nullptr;
}

static bool count_array(struct ir_program *program, const struct ir_object *array) {
    uint32_t limit = program->options->limits.array_bytes;
    uint32_t element_bytes = array->key.kind == IR_SHARED_ARRAY ? 4 : 16;
    program->parts->array_bytes += array->size * element_bytes;
    return program->parts->array_bytes <= limit ||
           diag_fail(program->diag, SLUICE_E_LIMIT, "the arrays pass the limit array_bytes (%u)",
                     (unsigned)limit);
}

struct ir_object *ir_find_object(struct ir_program *program, const struct ir_object *model) {
    struct ir_stage *stage = program->parts;
    struct ir_object *object = ir_object_with(stage, &model->key);
    if (object)
        return object;
    if (stage->object_count == IR_MAX_OBJECTS) {
        diag_fail(program->diag, SLUICE_E_LIMIT, "the shader uses more than %u bindings and arrays",
                  (unsigned)IR_MAX_OBJECTS);
        return nullptr;
    }
    if (model->key.kind >= IR_PRIVATE_ARRAY && !count_array(program, model))
        return nullptr;
    object = ARENA_ARRAY(program->arena, struct ir_object, 1);
    if (!object)
        return nullptr;
    *object = *model;
    object->number = (uint8_t)stage->object_count;
    if (object->key.kind < IR_PRIVATE_ARRAY)
        object->place = (uint8_t)stage->info.binding_count++;
    ir_name_object(object, program);
    stage->objects[stage->object_count++] = object;
    return object;
}

void ir_begin_in_bounds(struct ir_program *program, struct ir_src index, struct ir_src size) {
    if (ir_guarded(program, SLUICE_GUARD_BOUNDS))
        ir_when(program, IR_IF, ir_typed_as(program, index, IR_UINT), IR_LESS, size);
}

struct ir_src ir_safe_index(struct ir_program *program, struct ir_src index, uint32_t size) {
    if (size == 0 || !ir_guarded(program, SLUICE_GUARD_BOUNDS))
        return index;
    return ir_calculate(program, IR_X, IR_UMIN, index, ir_uint(size - 1), ir_src(IR_NONE, 0));
}

void ir_end_in_bounds(struct ir_program *program) {
    if (!ir_guarded(program, SLUICE_GUARD_BOUNDS))
        return;
    ir_discount_bounds_check(program);
    ir_mark(program, IR_END, 0);
}

static void access(struct ir_program *program, enum ir_op op, struct ir_dst dst,
                   const struct ir_object *object, struct ir_src index) {
    ir_emit(program,
            &(struct ir_record){.op = op, .dst = dst, .src = {index, ir_object_src(object)}});
}

struct ir_src ir_size_of(struct ir_program *program, const struct ir_object *object) {
    if (object->size > 0)
        return ir_uint(object->size);
    struct ir_dst size = ir_scratch_bits(program, IR_X);
    access(program, IR_QUERY_SIZE, size, object, ir_src(IR_NONE, 0));
    return ir_lane(ir_read(size), 0);
}

void ir_read_unchecked(struct ir_program *program, struct ir_dst dst,
                       const struct ir_object *object, struct ir_src index) {
    access(program, IR_READ, dst, object, index);
}

void ir_write_unchecked(struct ir_program *program, const struct ir_object *object, uint32_t mask,
                        struct ir_src index, struct ir_src value) {
    ir_emit(program, &(struct ir_record){.op = IR_WRITE,
                                         .detail = mask,
                                         .src = {index, ir_object_src(object), value}});
}

void ir_read_element(struct ir_program *program, struct ir_dst dst, const struct ir_object *object,
                     struct ir_src index, struct ir_src size) {
    ir_begin_in_bounds(program, index, size);
    ir_read_unchecked(program, dst, object, ir_safe_index(program, index, object->size));
    ir_end_in_bounds(program);
}

void ir_write_element(struct ir_program *program, const struct ir_object *object, uint32_t mask,
                      struct ir_src index, struct ir_src size, struct ir_src value) {
    ir_begin_in_bounds(program, index, size);
    ir_write_unchecked(program, object, mask, ir_safe_index(program, index, object->size), value);
    ir_end_in_bounds(program);
}

/* The threads of a group take turns at a shared array. */
static void clear_array(struct ir_program *program, const struct ir_object *array) {
    const uint32_t *group = program->parts->info.thread_group;
    bool shared = array->key.kind == IR_SHARED_ARRAY;
    uint32_t threads = shared ? group[0] * group[1] * group[2] : 1;
    struct ir_src index = ir_named(IR_TRIP);
    ir_emit(program, &(struct ir_record){
                         .op = IR_LOOP,
                         .src = {index, ir_int((int32_t)((array->size + threads - 1) / threads))}});
    if (shared) {
        index = ir_calculate(program, IR_X, IR_IMAD, index, ir_uint(threads),
                             ir_named(IR_THREAD_INDEX));
        /* Threads past the end clear the last word again. */
        index = ir_calculate(program, IR_X, IR_UMIN, index, ir_uint(array->size - 1), index);
    }
    ir_write_unchecked(program, array, shared ? IR_X : IR_XYZW, index, ir_uint(0));
    ir_mark(program, IR_END, 0);
    ir_free_scratch(program);
}

void ir_clear_arrays(struct ir_program *program) {
    bool any_shared = false;
    for (uint32_t i = 0; i < program->parts->object_count; i++) {
        const struct ir_object *object = program->parts->objects[i];
        bool shared = object->key.kind == IR_SHARED_ARRAY;
        if ((shared || object->key.kind == IR_PRIVATE_ARRAY) &&
            ir_guarded(program, SLUICE_GUARD_ZERO)) {
            clear_array(program, object);
            any_shared |= shared;
        }
    }
    if (any_shared) {
        ir_mark(program, IR_BARRIER, IR_FENCE_SHARED);
        ir_mark(program, IR_BARRIER, IR_WAIT_FOR_THREADS);
    }
}
