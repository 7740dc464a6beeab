/* Turns validated instructions into IR records. The rest is shared by the lower_*.c files. */
#ifndef SLUICE_TGSI_LOWER_H
#define SLUICE_TGSI_LOWER_H

#include "dxbc/lower_parts.h"
#include "tgsi/shader.h"

void tgsi_lowering_start(struct tgsi_shader *shader);

/* It also checks the flow. False after a failure. */
bool tgsi_lower(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction);

void tgsi_lowering_finish(struct tgsi_shader *shader);

#define OP(name) SLUICE_TGSI_OP_##name
#define SEMANTIC(name) SLUICE_TGSI_SEMANTIC_##name
#define PROPERTY(name) SLUICE_TGSI_PROPERTY_##name

/* In IR_INPUT, the system values follow IN, and then comes the pixel that FBFETCH reads. */
enum { TGSI_HOME_VALUES = TGSI_MAX_INPUTS, TGSI_HOME_PIXEL = TGSI_HOME_VALUES + TGSI_MAX_VALUES };

static inline struct ir_src tgsi_output(const struct tgsi_shader *shader, uint32_t index) {
    return ir_register(shader->program, IR_OUTPUT, index);
}

/* The first name of a tessellation level's lanes, and their mask. */
static inline uint32_t tgsi_level_name(const struct tgsi_port *level) {
    return level->semantic == SEMANTIC(TESSOUTER) ? IR_OUTER_LEVEL : IR_INNER_LEVEL;
}

static inline uint32_t tgsi_level_lanes(const struct tgsi_port *level) {
    return level->semantic == SEMANTIC(TESSOUTER) ? IR_XYZW : IR_XY;
}

struct ir_src tgsi_read_levels(struct ir_program *program, const struct tgsi_port *level);

/* An index as one lane. It is a literal unless it is indirect. */
struct ir_src tgsi_index(struct tgsi_shader *shader, const sluice_tgsi_index *index);

/* The registers that an operand of IN, OUT, SV, TEMP or ADDR can name. Skip undeclared ones. */
struct choice tgsi_choose(struct tgsi_shader *shader, const sluice_tgsi_register *reg);

/* Gives a register's value the swizzle and modifiers of `source`, which stay on the operand. */
struct ir_src tgsi_modify(struct tgsi_shader *shader, struct ir_src value,
                          const sluice_tgsi_source *source, enum tgsi_type type);

/* With the modifiers of a float or a double still on it. */
struct ir_src tgsi_modified_value(struct tgsi_shader *shader, const sluice_tgsi_source *source,
                                  enum tgsi_type type);

/* With the modifiers applied. */
struct ir_src tgsi_value(struct tgsi_shader *shader, const sluice_tgsi_source *source,
                         enum tgsi_type type);

/* The first destination, if one record can write it, with its saturation. */
bool tgsi_plain_result(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction,
                       struct ir_dst *dst);

/* Writes the lanes of a destination's mask as they are. */
void tgsi_write_destination(struct tgsi_shader *shader, const sluice_tgsi_destination *destination,
                            struct ir_src value);

/* Writes the first destination, and saturates it if the instruction says so. */
void tgsi_assign_result(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction,
                        struct ir_src value);

/* Multiplication, in which zero wins if the shader asks for that. */
static inline enum ir_op tgsi_product(const struct tgsi_shader *shader) {
    return shader->properties[PROPERTY(MUL_ZERO_WINS)] ? IR_MUL_Z : IR_MUL;
}

/* These give an instruction's result in the lanes of `s`, from its sources. */
struct ir_src tgsi_compute_floats(struct tgsi_shader *shader, struct steps s, uint32_t opcode,
                                  const struct ir_src *src);
struct ir_src tgsi_compute_integers(struct tgsi_shader *shader, struct steps s, uint32_t opcode,
                                    const struct ir_src *src);

void tgsi_lower_doubles(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction);
void tgsi_lower_interpolation(struct tgsi_shader *shader,
                              const sluice_tgsi_instruction *instruction);

/* Checks where an instruction stands. One with no result is lowered too. */
bool tgsi_lower_flow(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction);

/* A resource access as the model 5 lowering takes it. It points into itself, so is not copied. */
struct tgsi_access {
    struct access access;
    struct dxbc_instruction instruction;
    struct dxbc_operand resource, sampler;
    struct dxbc_range range, sampler_range;
};

/* `mask` is that of the result. */
void tgsi_start_access(struct tgsi_shader *shader, struct tgsi_access *to, uint32_t mask);

/* Does the access on its `range`, or refuses an operation that does not suit that. */
void tgsi_do_access(struct tgsi_shader *shader, struct tgsi_access *to, enum dxbc_op op);

/* The slots that a resource operand can name: its base, and any neighbours of the same shape. */
struct choice tgsi_choose_slot(struct tgsi_shader *shader, const sluice_tgsi_register *reg);

struct tgsi_shape {
    uint8_t dimension;
    uint8_t reference; /* The lane that a shadow target compares with, from 2 to 4; or 0. */
    bool counts_texels;
};

/* By sluice_tgsi_target. */
extern HIDDEN const struct tgsi_shape tgsi_shapes[SLUICE_TGSI_TARGET_UNKNOWN + 1];

static inline uint8_t tgsi_return_type(enum ir_type type) {
    if (type == IR_FLOAT)
        return DXBC_FLOAT;
    return type == IR_INT ? DXBC_SINT : DXBC_UINT;
}

static inline enum ir_type tgsi_target_type(const struct ir_program *program, uint32_t target) {
    static const uint8_t types[] = {[SLUICE_ATTRIBUTE_FLOAT] = IR_FLOAT,
                                    [SLUICE_ATTRIBUTE_SINT] = IR_INT,
                                    [SLUICE_ATTRIBUTE_UINT] = IR_UINT};
    return types[program->state->tgsi.target_types[target]];
}

void tgsi_lower_texture(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction);
void tgsi_lower_view(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction);
void tgsi_lower_memory(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction);
void tgsi_fetch_target(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction);

/* Makes the access one to a view of this target. False after a failure. */
bool tgsi_use_view(struct tgsi_shader *shader, struct tgsi_access *to, uint32_t slot,
                   uint32_t target);

/* Gives the access an offset, if that is an immediate from -8 to 7. */
bool tgsi_use_offset(struct tgsi_shader *shader, struct tgsi_access *to,
                     const sluice_tgsi_offset *offset);

/* Each does an access: sampling with the instruction's offset, or a query of size or samples. */
void tgsi_sample(struct tgsi_shader *shader, struct tgsi_access *to,
                 const sluice_tgsi_instruction *instruction, enum dxbc_op op);
void tgsi_measure(struct tgsi_shader *shader, struct tgsi_access *to);
void tgsi_count_samples(struct tgsi_shader *shader, struct tgsi_access *to);

/* The coordinates of a fetch in scratch, with the instruction's offset added. */
struct ir_src tgsi_offset_texel(struct tgsi_shader *shader,
                                const sluice_tgsi_instruction *instruction, uint32_t dimension,
                                struct ir_src coordinates);

/* The parts of the entry point. */
void tgsi_read_inputs(struct tgsi_shader *shader);
void tgsi_write_vertex(struct tgsi_shader *shader, uint32_t stream);
void tgsi_write_pixel(struct tgsi_shader *shader);
void tgsi_clear_patch(struct tgsi_shader *shader);

#endif
