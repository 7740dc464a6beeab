/* What the lower_*.c files share, here and in the TGSI front end. */
#ifndef SLUICE_DXBC_LOWER_PARTS_H
#define SLUICE_DXBC_LOWER_PARTS_H

#include "dxbc/flow.h"
#include "dxbc/lower.h"
#include "ir/build.h"
#include "ir/objects.h"

/* The registers that have no number live in IR_INPUT and IR_OUTPUT, after v# and o#. */
enum {
    HOME_PRIMITIVE_ID = SLUICE_PORT_COUNT,
    HOME_INVOCATION_ID,
    HOME_PHASE_INSTANCE,
    HOME_DOMAIN_POINT,
    HOME_THREAD_ID,
    HOME_GROUP_ID,
    HOME_THREAD_IN_GROUP,
    HOME_THREAD_INDEX,
    HOME_COVERAGE_IN,
    HOME_INNER_COVERAGE
};
enum { HOME_DEPTH = SLUICE_PORT_COUNT, HOME_COVERAGE_OUT, HOME_STENCIL };

/* The subroutine that emits a vertex to stream 0; the other streams follow. */
enum { EMIT_SUBROUTINE = 2000 };

enum { MOST_SAMPLES = 16 };

/* Computes a chain of steps on the same lanes, each into new scratch. */
struct steps {
    struct ir_program *program;
    uint32_t mask;
};

static inline struct ir_src step3(struct steps steps, enum ir_op op, struct ir_src a,
                                  struct ir_src b, struct ir_src c) {
    return ir_calculate(steps.program, steps.mask, op, a, b, c);
}

static inline struct ir_src step2(struct steps steps, enum ir_op op, struct ir_src a,
                                  struct ir_src b) {
    return step3(steps, op, a, b, (struct ir_src){});
}

static inline struct ir_src step1(struct steps steps, enum ir_op op, struct ir_src a) {
    return step2(steps, op, a, (struct ir_src){});
}

/* Whether `src` is one literal in all the lanes that are computed. */
static inline bool is_known(struct steps s, struct ir_src src, uint32_t *value) {
    *value = src.index;
    if (src.file != IR_VECTOR)
        return src.file == IR_LITERAL;
    const uint32_t *vector = s.program->parts->vectors[src.index];
    *value = vector[ir_swizzle_lane(src.swizzle, lowest_bit(s.mask))];
    for (uint32_t mask = s.mask; mask; mask &= mask - 1) {
        if (vector[ir_swizzle_lane(src.swizzle, lowest_bit(mask))] != *value)
            return false;
    }
    return true;
}

/* Scratch of the registers' own type. */
static inline struct ir_dst lower_scratch(struct ir_program *program, uint32_t mask) {
    return program->register_type == IR_FLOAT ? ir_scratch(program, mask)
                                              : ir_scratch_bits(program, mask);
}

/* The same, set to zero. */
struct ir_dst lower_zeroed(struct ir_program *program, uint32_t mask);

struct ir_src lower_vector(struct dxbc_shader *shader, const uint32_t values[4]);

/* An element of a constant buffer or an indexable temporary. It is a literal 0 if it is out of
 * range. `element` is a literal for the first, and is computed for the other two. */
struct ir_src lower_fixed_element(struct dxbc_shader *shader, struct dxbc_range *range,
                                  uint32_t element);
void lower_read_element(struct dxbc_shader *shader, struct ir_dst dst, struct dxbc_range *range,
                        struct ir_src element);
void lower_write_element(struct dxbc_shader *shader, struct dxbc_range *range, uint32_t mask,
                         struct ir_src element, struct ir_src value);

/* A computed element of the shader's `immediates`. */
void lower_read_immediates(struct dxbc_shader *shader, struct ir_dst dst, struct ir_src element);

/* A port of one of `count` vertices. Beyond them, `dst` is left alone. */
void lower_read_vertex(struct ir_program *program, struct ir_dst dst, struct ir_src port,
                       struct ir_src vertex, uint32_t count);

/* Adds IR_NEGATE and IR_ABSOLUTE to an unswizzled source. `letter` is its type, as in opcodes.h. */
struct ir_src lower_with_modifiers(struct dxbc_shader *shader, struct ir_src src,
                                   uint32_t modifiers, char letter);

/* Computes the modifiers, for an operation that may be of another type. */
struct ir_src lower_apply_modifiers(struct ir_program *program, struct ir_src src, char letter);

/* Takes a result through saturation and the program's `precise`. */
struct ir_src lower_finish_result(struct ir_program *program, struct ir_src value, uint32_t mask,
                                  bool saturate);

/* An operand's index, as one lane. It is a literal unless it is relative. */
struct ir_src lower_index(struct dxbc_shader *shader, const struct dxbc_operand *operand,
                          uint32_t dimension);

/* Walks the values that an index can have, so that nothing is ever indexed out of range:
 *
 *     for (struct choice c = choose(shader, index, first, count); choose_next(&c);)
 *         use(c.value);
 *
 * Each turn is inside a test of the index. A literal has one turn and no test, or none. */
struct choice {
    struct ir_program *program;
    struct ir_src index;
    uint32_t value, next, left;
    uint32_t scratch_count, scratch_bits_count, vector_count;
    bool open;
    /* For a register: its declaration, which is looked up if a class instance picks it. */
    const struct dxbc_shader *shader;
    const struct dxbc_operand *operand;
    struct dxbc_range *range;
    uint32_t array_size; /* Then the turn leaves its element in an address register. */
    bool at_once;        /* One turn serves every element. */
};

struct choice choose(struct dxbc_shader *shader, struct ir_src index, uint32_t first,
                     uint32_t count);
bool choose_next(struct choice *choice);

/* The registers that an operand can name, given the index that picks among them. For an array of
 * bindings, `value` is its first register. */
struct choice choose_register(struct dxbc_shader *shader, const struct dxbc_operand *operand,
                              struct ir_src index);

/* The size of the array of bindings that a range is, or 0 if each register stands alone. */
uint32_t lower_array_size(const struct ir_program *program, const struct dxbc_range *range);

/* The shader is well formed. Whether two ranges clash depends on how the target binds them. */
#define LOWER_OVERLAP "two ranges share a register, and cannot share its binding"

static inline struct ir_src lower_register_index(struct dxbc_shader *shader,
                                                 const struct dxbc_operand *operand) {
    return lower_index(shader, operand, dxbc_register_dimension(shader, operand->type));
}

static inline struct ir_src lower_temp(struct ir_program *program, uint32_t index) {
    program->last_temp = max_u32(program->last_temp, index);
    return ir_register(program, IR_TEMP, index);
}

struct ir_src lower_any_operand(struct dxbc_shader *shader,
                                const struct dxbc_instruction *instruction, uint32_t number);

static ALWAYS_INLINE bool lower_is_unmodified_temp(const struct dxbc_operand *operand) {
    return operand->type == DXBC_TEMP && !operand->extension;
}

static ALWAYS_INLINE struct ir_src lower_swizzled_temp(struct ir_program *program,
                                                       const struct dxbc_operand *operand) {
    struct ir_src temp = lower_temp(program, operand->index[0]);
    temp.swizzle = operand->swizzle;
    return temp;
}

/* Whether `operand` can be an IR_LITERAL, which is quicker to carry and to print than a vector. */
static ALWAYS_INLINE bool lower_is_scalar_literal(const struct ir_program *program,
                                                  const struct dxbc_operand *operand) {
    const uint32_t *value = operand->value;
    return dxbc_is_plain_immediate(operand->token) && program->register_type == IR_UINT &&
           ((value[0] ^ value[1]) | (value[0] ^ value[2]) | (value[0] ^ value[3])) == 0;
}

/* With the modifiers still on it, for an operation of the operand's own type. */
static ALWAYS_INLINE struct ir_src lower_modified_source(struct dxbc_shader *shader,
                                                         const struct dxbc_instruction *instruction,
                                                         uint32_t number) {
    const struct dxbc_operand *operand = &instruction->operands[number];
    return lower_is_unmodified_temp(operand) ? lower_swizzled_temp(shader->program, operand)
                                             : lower_any_operand(shader, instruction, number);
}

/* With the modifiers applied. */
struct ir_src lower_value_source(struct dxbc_shader *shader,
                                 const struct dxbc_instruction *instruction, uint32_t number);

/* The lanes that a destination takes, which are none if it is null. */
static inline uint32_t lower_result_mask(const struct dxbc_operand *operand) {
    if (operand->type == DXBC_NULL)
        return 0;
    return operand->dimensions == 0 ? IR_X : operand->mask;
}

/* Writes `value` to a destination, and saturates it if the instruction says so. */
void lower_assign(struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                  uint32_t number, struct ir_src value);

/* A destination, if one record can write it, with its saturation. */
bool lower_plain_result(struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                        uint32_t number, struct ir_dst *dst);

/* Lowers a precise IR_ADD, IR_MUL or IR_MAD that drivers fold to a constant, which loses a NaN.
 * llvmpipe does so even with `precise`. False, with nothing emitted, for any other sources. */
bool lower_foldable(struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                    struct ir_record *record);

/* The eval_* instructions. */
void lower_evaluate(struct dxbc_shader *shader, const struct dxbc_instruction *instruction);

struct ir_src lower_to_half(struct steps s, struct ir_src a);
struct ir_src lower_from_half(struct steps s, struct ir_src a);

/* The result of an instruction that lower_computation() takes; of two, the first. */
struct ir_src lower_result(struct steps s, enum dxbc_op op, const struct ir_src *src);

/* Division by zero gives all ones. `op` is IR_UDIV or IR_UMOD. */
struct ir_src lower_division(struct steps s, enum ir_op op, struct ir_src a, struct ir_src b);

enum { TWICE_XY = IR_SWIZZLE(0, 1, 0, 1), TWICE_ZW = IR_SWIZZLE(2, 3, 2, 3) };

struct ir_src lower_double_literal(struct dxbc_shader *shader, uint32_t high, uint32_t low);

/* One result of an instruction on doubles: a double in x and y, or anything else in x. */
struct ir_src lower_double(struct dxbc_shader *shader, enum dxbc_op op, const struct ir_src src[3]);
struct ir_src lower_saturate_double(struct dxbc_shader *shader, struct ir_src a);

/* `test` is a record's `detail` and first two sources. */
void lower_discard(struct ir_program *program, struct ir_record test);

void lower_computation(struct dxbc_shader *shader, const struct dxbc_instruction *instruction);
void lower_doubles(struct dxbc_shader *shader, const struct dxbc_instruction *instruction);
void lower_control(struct dxbc_shader *shader, const struct dxbc_instruction *instruction);

/* One register's turn at an instruction that names a resource. */
struct access {
    struct dxbc_shader *shader;
    struct ir_program *program;
    const struct dxbc_instruction *instruction;
    const struct dxbc_operand *resource, *sampler;  /* The second may be null. */
    const struct dxbc_range *range, *sampler_range; /* The first is null for the rasterizer. */
    uint32_t index, sampler_index;
    uint32_t feedback;                       /* IR_WITH_STATUS and IR_CLAMPED. */
    struct ir_src values[DXBC_MAX_OPERANDS]; /* The other sources, in order. */
    struct ir_src reference;                 /* Makes sample_b, sample_l or sample_d compare. */
    bool rounds_natively;                    /* Layers and levels are the target's to round. */
    struct ir_dst result;                    /* Zero at first, unless one record sets it. */
};

void lower_resource(struct dxbc_shader *shader, const struct dxbc_instruction *instruction);
void lower_feedback(struct dxbc_shader *shader, const struct dxbc_instruction *instruction);

/* Does the access, whose registers are chosen. */
void access_register(const struct access *access);

/* The access's object, with `flags` added. Null after a failure. */
struct ir_object *access_object(const struct access *access, uint32_t kind, uint32_t flags);

/* Whether a load or store of a typed view involves a component that a one-channel format lacks. */
bool access_uses_beyond_x(const struct access *access);

/* A lane of what the host says of a binding; see SLUICE_INT_REGISTER_TEXTURES. */
static inline struct ir_src host_value(const struct ir_object *texture, uint32_t lane) {
    return ir_lane(ir_src(IR_INT_CONSTANT, SLUICE_INT_REGISTER_TEXTURES + (uint32_t)texture->place),
                   lane);
}

/* The operand for sampling `texture` with the access's sampler. */
struct ir_src access_sampled_src(const struct access *access, const struct ir_object *texture,
                                 bool compares);

/* WebGPU's 1D textures can do too little, so they are 2D, with a height of 1. */
static inline bool access_is_widened(const struct access *access) {
    return access->program->target.api == IR_WEBGPU &&
           (access->range->dimension == SLUICE_DIMENSION_1D ||
            access->range->dimension == SLUICE_DIMENSION_1D_ARRAY);
}

/* WebGPU has no typed buffers, so they are storage blocks, and the code converts their texels. */
static inline bool access_converts(const struct access *access) {
    return access->program->target.api == IR_WEBGPU &&
           access->range->dimension == SLUICE_DIMENSION_BUFFER;
}

/* Coordinates or a gradient for the object. A widened one gets `y`. */
struct ir_src access_coordinates(const struct access *access, struct ir_src given, struct ir_src y);

/* Opens a block for a level, sample or vertex that exists. A count of 0, which no host set, allows
 * any below 32. */
void lower_begin_if_present(struct ir_program *program, struct ir_src number, struct ir_src count);

/* Opens a block that runs if the texel is in the object. `level` may be IR_NONE. */
void access_begin_inside(struct ir_program *program, const struct ir_object *object,
                         struct ir_src coordinates, struct ir_src level);

/* Out of range, a texel is zero but for the alpha of a format that has none. */
void access_missing_alpha(const struct access *access, const struct ir_object *object,
                          uint32_t type);

/* Its index goes through scratch, as a compiler may refuse a constant one. */
static inline struct ir_src access_typed_index(const struct access *access) {
    return step2((struct steps){access->program, IR_X}, IR_IADD, access->values[0], ir_uint(0));
}

/* For a typed storage block: loads, stores and bufinfo. */
void access_typed_buffer(const struct access *access);

void access_sampled(const struct access *access);
void access_texture(const struct access *access);
void access_memory(const struct access *access);

/* The parts of the entry point. The first closes the last function, and adds the accessors. */
void lower_end_body(struct dxbc_shader *shader);

/* Returns the streams that need a subroutine, whose outputs go between the next two. */
uint32_t lower_settle_geometry(struct dxbc_shader *shader);
void lower_begin_emit(struct dxbc_shader *shader, uint32_t stream);
void lower_end_emit(struct dxbc_shader *shader, uint32_t stream);

/* Ends the strip of a stream. */
void lower_cut(struct dxbc_shader *shader, uint32_t stream);

/* The value of vGSInstanceID, in every component. */
struct ir_src lower_read_geometry_instance(const struct dxbc_shader *shader);

/* In a hull shader's entry point: waits for the other control points. */
void lower_hull_barrier(struct ir_program *program);

/* The value of a built-in input in the lanes of `mask`, or IR_NONE for any other enum dxbc_name. */
struct ir_src lower_built_in(struct dxbc_shader *shader, uint32_t name, uint32_t mask);

/* The value of a HOME_* input. */
struct ir_src lower_unnumbered(struct dxbc_shader *shader, uint32_t home);

/* An attribute or varying, with the type that it was given. */
struct ir_src lower_input_port(const struct dxbc_shader *shader, uint32_t index);

/* Makes a shader with SLUICE_DXBC_PER_SAMPLE run for each sample. */
void lower_sample_rate(struct dxbc_shader *shader);

/* Each of these writes one lane, to an enum ir_name or an enum dxbc_name. */
void lower_named_output(struct ir_program *program, uint32_t name, struct ir_src value);
void lower_system_output(struct dxbc_shader *shader, uint32_t name, struct ir_src value);

/* IR_COVERAGE_OUT or IR_STENCIL. */
void lower_pixel_integer(struct ir_program *program, uint32_t name, struct ir_src value);

void lower_color_output(struct dxbc_shader *shader, uint32_t index, enum ir_type type,
                        struct ir_src value);
void lower_default_point_size(struct dxbc_shader *shader);
void lower_default_primitive_id(struct dxbc_shader *shader);
void lower_captures(struct dxbc_shader *shader, uint32_t stream);

/* The registers that a list of sluice_neighbours has, as bits. */
uint32_t lower_get_linked_ports(const uint8_t inputs[SLUICE_PORT_COUNT]);

void lower_stage_inputs(struct dxbc_shader *shader, const sluice_container *container);
void lower_stage_outputs(struct dxbc_shader *shader, const sluice_container *container,
                         uint32_t stream);
void lower_patch_outputs(struct dxbc_shader *shader);
void lower_pixel_outputs(struct dxbc_shader *shader, const sluice_container *container);

/* The type that a signature gives a register of stream 0. It is float unless an element says not.
 */
enum ir_type signature_type(const sluice_signature *signature, uint32_t index);

/* Notes what a port's type and interpolation need of the target. */
struct ir_port_type settle_port(struct ir_program *program, enum ir_type type,
                                uint32_t interpolation);

#endif
