/* Loads, stores and atomic operations on buffers, shared memory and typed views. */
#include "dxbc/lower_parts.h"
#include "ir/harden.h"

/* No buffer has this many words, and adding a few to it cannot wrap. */
#define NO_WORD 0x40000000U

/* Where an access goes: a word of a buffer of `size`, or a texel. */
struct location {
    const struct ir_object *object;
    struct ir_src address, size;
    /* A literal offset keeps every word of the access inside one structure. Then `address` is not
     * checked, and the access needs only one test, of the structure's index against this count. */
    bool is_within_structure;
    struct ir_src structure_count;
};

static struct ir_src in_words(struct steps s, struct ir_src bytes) {
    uint32_t known;
    return is_known(s, bytes, &known) ? ir_uint(known / 4) : step2(s, IR_USHR, bytes, ir_uint(2));
}

/* The distance in words from an access's address to the last word that it reads or writes. */
static uint32_t get_last_word(const struct access *access) {
    if (access->instruction->op == DXBC_OP_STORE_STRUCTURED)
        return highest_bit(access->resource->mask);
    uint32_t last = 0;
    for (uint32_t mask = access->result.mask; mask; mask &= mask - 1)
        last = max_u32(last, ir_swizzle_lane(access->resource->swizzle, lowest_bit(mask)));
    return last;
}

static bool is_within_structure(const struct access *access, uint32_t stride,
                                struct ir_src offset) {
    enum dxbc_op op = access->instruction->op;
    uint32_t bytes;
    return (op == DXBC_OP_LD_STRUCTURED || op == DXBC_OP_STORE_STRUCTURED) &&
           is_known((struct steps){access->program, IR_X}, offset, &bytes) &&
           bytes / 4 + get_last_word(access) < stride / 4;
}

static struct ir_src word_address(const struct access *access, struct location *at,
                                  struct ir_src first, struct ir_src second) {
    struct steps s = {access->program, IR_X};
    if (at->object->stride == 0)
        return step2(s, IR_USHR, first, ir_uint(2));
    struct ir_src words = ir_uint(at->object->stride / 4);
    if (!ir_guarded(s.program, SLUICE_GUARD_BOUNDS))
        return step3(s, IR_IMAD, first, words, in_words(s, second));
    uint32_t fixed_count = at->object->size / words.index;
    at->structure_count = fixed_count ? ir_uint(fixed_count) : step2(s, IR_UDIV, at->size, words);
    at->is_within_structure = is_within_structure(access, at->object->stride, second);
    if (at->is_within_structure)
        return step3(s, IR_IMAD, ir_safe_index(s.program, first, fixed_count), words,
                     in_words(s, second));
    struct ir_src word = step3(s, IR_IMAD, first, words, in_words(s, second));
    /* The product may have wrapped, so the structure's number is checked by itself. */
    struct ir_src exists = step2(s, IR_ULT, first, at->structure_count);
    return step3(s, IR_SELECT, exists, word, ir_uint(NO_WORD));
}

static bool locate(const struct access *access, uint32_t flags, struct ir_src second,
                   struct location *at) {
    const struct dxbc_range *range = access->range;
    uint32_t kind = range->type == DXBC_UAV ? SLUICE_BINDING_STORAGE : SLUICE_BINDING_BUFFER;
    if (range->type == DXBC_SHARED)
        kind = IR_SHARED_ARRAY;
    bool is_image = range->layout == DXBC_TYPED && !access_converts(access);
    struct ir_object *object = access_object(access, is_image ? SLUICE_BINDING_IMAGE : kind, flags);
    if (!object)
        return false;
    *at = (struct location){.object = object, .address = access->values[0]};
    if (is_image)
        at->address = access_coordinates(access, access->values[0], ir_uint(0));
    else
        at->size = ir_size_of(access->program, object);
    if (range->layout != DXBC_TYPED)
        at->address = word_address(access, at, access->values[0], second);
    else if (!is_image)
        at->address = access_typed_index(access);
    if (is_image)
        object->uses_beyond_x |= access_uses_beyond_x(access);
    return true;
}

static struct ir_src word_after(const struct access *access, const struct location *at,
                                uint32_t words) {
    return words
               ? step2((struct steps){access->program, IR_X}, IR_IADD, at->address, ir_uint(words))
               : at->address;
}

static void begin_texel(struct ir_program *program, const struct location *at) {
    if (ir_guarded(program, SLUICE_GUARD_BOUNDS))
        access_begin_inside(program, at->object, at->address, ir_src(IR_NONE, 0));
}

static void begin_structure(const struct access *access, const struct location *at) {
    if (at->is_within_structure)
        ir_begin_in_bounds(access->program, access->values[0], at->structure_count);
}

static void end_structure(const struct access *access, const struct location *at) {
    if (at->is_within_structure)
        ir_end_in_bounds(access->program);
}

/* Reads each word at a clamped index, and then clears those that were out of bounds. A branch for
 * each word can triple a driver's time. A buffer needs one branch, since it may be empty. */
static void load_clamped(const struct access *access, const struct location *at) {
    struct ir_program *program = access->program;
    struct steps s = {program, access->result.mask};
    bool is_buffer = at->object->size == 0;
    uint32_t distances[4];
    for (uint32_t i = 0; i < 4; i++)
        distances[i] = ir_swizzle_lane(access->resource->swizzle, i);
    if (is_buffer)
        ir_begin_in_bounds(program, at->address, at->size);
    struct ir_src words =
        step2(s, IR_IADD, ir_lane(at->address, 0), lower_vector(access->shader, distances));
    struct ir_src in_bounds;
    if (at->is_within_structure) {
        in_bounds = ir_lane(
            step2((struct steps){program, IR_X}, IR_ULT, access->values[0], at->structure_count),
            0);
    } else {
        struct ir_src last = is_buffer ? step2(s, IR_IADD, at->size, ir_uint(UINT32_MAX))
                                       : ir_uint(at->object->size - 1);
        in_bounds = step2(s, IR_ULT, words, at->size);
        words = step2(s, IR_UMIN, words, last);
    }
    for (uint32_t mask = s.mask; mask; mask &= mask - 1) {
        uint32_t component = lowest_bit(mask);
        ir_read_unchecked(program, ir_masked(access->result, 1U << component), at->object,
                          ir_lane(words, component));
    }
    ir_op2(program, IR_AND, access->result, ir_read(access->result), in_bounds);
    if (is_buffer)
        ir_end_in_bounds(program);
}

static void load(const struct access *access) {
    struct location at;
    uint32_t swizzle = access->resource->swizzle;
    if (!locate(access, SLUICE_ACCESS_READ, access->values[1], &at))
        return;
    if (at.object->dimension) {
        if (ir_guarded(access->program, SLUICE_GUARD_BOUNDS))
            access_missing_alpha(access, at.object, at.object->type);
        begin_texel(access->program, &at);
        ir_emit(access->program,
                &(struct ir_record){
                    .op = IR_FETCH,
                    .detail = access->feedback,
                    .dst = access->result,
                    .src = {at.address, ir_swizzled(ir_object_src(at.object), swizzle)}});
        ir_end_in_bounds(access->program);
        return;
    }
    bool needs_one_branch = at.is_within_structure || ir_width(access->result.mask) == 1;
    if (ir_guarded(access->program, SLUICE_GUARD_BOUNDS) &&
        (at.object->size > 0 || !needs_one_branch)) {
        load_clamped(access, &at);
        return;
    }
    begin_structure(access, &at);
    for (uint32_t mask = access->result.mask; mask; mask &= mask - 1) {
        uint32_t component = lowest_bit(mask);
        struct ir_dst dst = ir_masked(access->result, 1U << component);
        struct ir_src word = word_after(access, &at, ir_swizzle_lane(swizzle, component));
        if (at.is_within_structure)
            ir_read_unchecked(access->program, dst, at.object, word);
        else
            ir_read_element(access->program, dst, at.object, word, at.size);
    }
    end_structure(access, &at);
}

static void store(const struct access *access) {
    struct location at;
    struct ir_src value =
        access->values[access->instruction->op == DXBC_OP_STORE_STRUCTURED ? 2 : 1];
    if (!locate(access, SLUICE_ACCESS_WRITE, access->values[1], &at))
        return;
    if (at.object->dimension) {
        begin_texel(access->program, &at);
        ir_emit(access->program,
                &(struct ir_record){.op = IR_WRITE,
                                    .detail = IR_XYZW,
                                    .src = {at.address, ir_object_src(at.object), value}});
        ir_end_in_bounds(access->program);
        return;
    }
    begin_structure(access, &at);
    for (uint32_t mask = access->resource->mask; mask; mask &= mask - 1) {
        uint32_t component = lowest_bit(mask);
        struct ir_src word = word_after(access, &at, component);
        if (at.is_within_structure)
            ir_write_unchecked(access->program, at.object, IR_X, word, ir_lane(value, component));
        else
            ir_write_element(access->program, at.object, IR_X, word, at.size,
                             ir_lane(value, component));
    }
    end_structure(access, &at);
}

static struct ir_src atomic(struct ir_program *program, const struct location *at,
                            enum ir_atomic kind, struct ir_src value, struct ir_src expected) {
    struct ir_dst old = ir_scratch_bits(program, IR_X);
    if (at->object->key.kind == IR_SHARED_ARRAY) /* One extension has the functions for both. */
        ir_require(program, IR_HAS_STORAGE_BUFFERS);
    ir_emit(program,
            &(struct ir_record){
                IR_ATOMIC, kind, old, {at->address, ir_object_src(at->object), value, expected}});
    return ir_read(old);
}

/* GLSL compares by the type of the memory, so the other sign takes a loop of exchanges. */
static struct ir_src atomic_by_retrying(struct ir_program *program, const struct location *at,
                                        enum ir_op op, struct ir_src value) {
    struct ir_src old = atomic(program, at, IR_ATOMIC_OR, ir_uint(0), ir_src(IR_NONE, 0));
    ir_open_loop(program, (struct ir_record){.op = IR_LOOP}, false);
    struct ir_src seen = atomic(program, at, IR_ATOMIC_COMPARE,
                                step2((struct steps){program, IR_X}, op, old, value), old);
    ir_when(program, IR_BREAK, seen, IR_EQUAL, old);
    ir_op1(program, IR_MOV, ir_write(old, IR_X), seen);
    ir_spend_budget(program);
    ir_mark(program, IR_END, 0);
    return old;
}

static struct ir_src modify(const struct access *access, const struct location *at) {
#define BOTH(name, kind, op)                                                          \
    [DXBC_OP_ATOMIC_##name] = {IR_ATOMIC_##kind, op}, [DXBC_OP_IMM_ATOMIC_##name] = { \
        IR_ATOMIC_##kind,                                                             \
        op                                                                            \
    }
    static const struct {
        uint8_t kind, op;
    } atomics[DXBC_OP_SYNC] = {BOTH(AND, AND, 0),
                               BOTH(OR, OR, 0),
                               BOTH(XOR, XOR, 0),
                               BOTH(IADD, ADD, 0),
                               BOTH(IMAX, MAX, IR_IMAX),
                               BOTH(IMIN, MIN, IR_IMIN),
                               BOTH(UMAX, MAX, IR_UMAX),
                               BOTH(UMIN, MIN, IR_UMIN),
                               [DXBC_OP_IMM_ATOMIC_EXCH] = {IR_ATOMIC_EXCHANGE, 0},
                               [DXBC_OP_ATOMIC_CMP_STORE] = {IR_ATOMIC_COMPARE, 0},
                               [DXBC_OP_IMM_ATOMIC_CMP_EXCH] = {IR_ATOMIC_COMPARE, 0}};
    enum ir_atomic kind = atomics[access->instruction->op].kind;
    enum ir_op op = atomics[access->instruction->op].op;
    if (kind == IR_ATOMIC_COMPARE)
        return atomic(access->program, at, kind, access->values[2], access->values[1]);
    if ((kind == IR_ATOMIC_MIN || kind == IR_ATOMIC_MAX) && ir_shapes[op].from != at->object->type)
        return atomic_by_retrying(access->program, at, op, access->values[1]);
    return atomic(access->program, at, kind, access->values[1], ir_src(IR_NONE, 0));
}

static void change_atomically(const struct access *access) {
    struct ir_program *program = access->program;
    struct location at;
    if (!locate(access, SLUICE_ACCESS_ATOMIC, ir_lane(access->values[0], 1), &at))
        return;
    bool is_image = !ir_holds_words(at.object);
    const struct ir_format *format = &ir_formats[at.object->format];
    if (!is_image && at.object->format && (format->channels > 1 || format->bits[0] < 32))
        ir_refuse(program, IR_NOT_ATOMIC, IR_NO_PROFILE);
    if (is_image) {
        ir_require(program, IR_HAS_IMAGE_ATOMICS);
        begin_texel(program, &at);
    } else {
        ir_begin_in_bounds(program, at.address, at.size);
        at.address = ir_safe_index(program, at.address, at.object->size);
    }
    ir_op1(program, IR_MOV, access->result, ir_lane(modify(access, &at), 0));
    ir_end_in_bounds(program);
}

/* Allocating gives the count before, and consuming the count after. */
static void count(const struct access *access) {
    struct ir_program *program = access->program;
    bool consumes = access->instruction->op == DXBC_OP_IMM_ATOMIC_CONSUME;
    struct ir_src change = ir_uint(consumes ? UINT32_MAX : 1);
    struct location at = {.object =
                              access_object(access, SLUICE_BINDING_COUNTER, SLUICE_ACCESS_ATOMIC),
                          .address = ir_uint(0)};
    /* Direct3D reaches a counter through its buffer, which must then be declared. */
    bool hidden = program->target.api == IR_DIRECT3D;
    if (!at.object || (hidden && !access_object(access, SLUICE_BINDING_STORAGE, 0)))
        return;
    ir_begin_in_bounds(program, at.address, hidden ? ir_uint(1) : ir_size_of(program, at.object));
    struct ir_src old = atomic(program, &at, IR_ATOMIC_ADD, change, ir_src(IR_NONE, 0));
    ir_op2(program, IR_IADD, access->result, ir_lane(old, 0), consumes ? change : ir_uint(0));
    ir_end_in_bounds(program);
}

void access_memory(const struct access *access) {
    enum dxbc_op op = access->instruction->op;
    if (op == DXBC_OP_LD_UAV_TYPED || op == DXBC_OP_LD_RAW || op == DXBC_OP_LD_STRUCTURED) {
        load(access);
        return;
    }
    /* A discarded pixel is still running, but must leave no trace. */
    bool pixel = access->shader->type == DXBC_PS;
    if (pixel)
        ir_when(access->program, IR_IF, ir_src(IR_KILL, 0), IR_GREATER_EQUAL, ir_float(0.0F));
    if (op == DXBC_OP_STORE_UAV_TYPED && access_converts(access))
        access_typed_buffer(access);
    else if (op == DXBC_OP_STORE_UAV_TYPED || op == DXBC_OP_STORE_RAW ||
             op == DXBC_OP_STORE_STRUCTURED)
        store(access);
    else if (op == DXBC_OP_IMM_ATOMIC_ALLOC || op == DXBC_OP_IMM_ATOMIC_CONSUME)
        count(access);
    else
        change_atomically(access);
    if (pixel)
        ir_mark(access->program, IR_END, 0);
}
