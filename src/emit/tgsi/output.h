/* The state of the emitter, and what its files share. */
#ifndef SLUICE_EMIT_TGSI_OUTPUT_H
#define SLUICE_EMIT_TGSI_OUTPUT_H

#include "base/map.h"
#include "base/writer.h"
#include "emit/tgsi/operand.h"
#include "ir/replay.h"
#include "tgsi/format/layout.h"
#include "tgsi/format/listing.h"

/* What the limits of tokens, or of virglrenderer, allow. */
enum { TGSI_MOST_TEMPORARIES = 1 << 15, TGSI_MOST_IMMEDIATES = 1024, TGSI_SLOTS = 32 };

/* Holds a texel offset. virglrenderer holds its number to the limit of immediates. */
enum { TGSI_OFFSET_TEMPORARY };

/* The `pass_flags` of a function with a return inside a block, or of a loop with a continue. */
enum { TGSI_HAS_EARLY_EXIT = 1 };

struct tgsi_literals {
    struct map scalars, vectors;
    struct arena_bytes words;   /* Four for each immediate. */
    uint32_t next_scalar;       /* A free word, unless it is a multiple of four. */
    const struct operand *zero; /* Null until it is needed. */
};

struct tgsi_output {
    struct ir_program *program;
    const sluice_reflection *reflection;
    struct ir_replay replay;
    struct map functions; /* The records that open them. */

    struct writer *writer;
    bool as_text;
    struct tgsi_listing listing;
    uint32_t header[TGSI_HEADER_TOKENS];
    struct arena_bytes head; /* What follows the header, which is known last. */
    /* The next one. Set what lies between its opcode and its operands here. */
    sluice_tgsi_instruction instruction;

    struct tgsi_literals literals;
    /* The registers come first, then the arrays, then a stack of temporaries to work in. */
    uint32_t first_array, first_on_stack, temporary_count;
    uint32_t first_work, next_work; /* Above those that open blocks keep. */
    uint32_t address_count;
    uint32_t trips;                      /* The temporary of IR_TRIP in the current function. */
    uint16_t first_of_file[IR_KILL + 1]; /* Temporaries. */
    uint16_t named[IR_NAME_COUNT];       /* Temporaries. */
    uint16_t first_of[IR_MAX_OBJECTS];   /* An array's temporary, or its word of shared memory. */
    struct operand pipeline[IR_NAME_COUNT];      /* Where a name comes from or goes to. */
    uint32_t declared[3];                        /* How many inputs, outputs and system values. */
    uint32_t slots[SLUICE_TGSI_FILE_BUFFER + 1]; /* Those that are taken, as bits. */
    uint32_t sampled;                            /* The samplers that instructions have named. */
    uint8_t attributes[SLUICE_ATTRIBUTE_COUNT], varyings[256];
    uint8_t inputs[SLUICE_PORT_COUNT], outputs[SLUICE_PORT_COUNT], patches[SLUICE_PORT_COUNT];
};

/* output.c: items, as text or as tokens. */

void tgsi_open_output(struct tgsi_output *out);
void tgsi_write_head(struct tgsi_output *out);
void tgsi_add_property(struct tgsi_output *out, sluice_tgsi_property_name name, uint32_t value);
void tgsi_add_declaration(struct tgsi_output *out, const sluice_tgsi_declaration *declaration);

/* Immediates end the head, and go straight to the writer. With `only_count`, nothing is written but
 * the header of a token stream counts them. */
void tgsi_write_immediate(struct tgsi_output *out, const uint32_t words[4], bool only_count);

/* `operands` are the destination and the sources, as many as the opcode has. */
void tgsi_write(struct tgsi_output *out, uint32_t opcode, const struct operand *operands);

#define WRITE(out, opcode, ...) \
    tgsi_write(out, SLUICE_TGSI_OP_##opcode, (const struct operand[]){__VA_ARGS__})
#define WRITE_BARE(out, opcode) tgsi_write(out, SLUICE_TGSI_OP_##opcode, nullptr)

/* literals.c */

struct operand tgsi_scalar(struct tgsi_output *out, uint32_t bits); /* In every lane. */
struct operand tgsi_vector(struct tgsi_output *out, const uint32_t words[4]);
void tgsi_write_literals(struct tgsi_output *out, bool only_count);

/* operands.c */

/* A temporary that is free until the next record. */
static inline struct operand tgsi_work(struct tgsi_output *out, uint32_t mask) {
    out->temporary_count = max_u32(out->temporary_count, out->next_work + 1);
    return masked(temporary(out->next_work++ % TGSI_MOST_TEMPORARIES), mask);
}

/* `type` says what its modifiers mean. This may write instructions. */
struct operand tgsi_source(struct tgsi_output *out, const struct ir_src *src, uint32_t type);

/* A copy of the lanes in `mask`, in a temporary with no swizzle or modifier. */
struct operand tgsi_copy(struct tgsi_output *out, struct operand value, uint32_t mask);

/* An element of a constant buffer, a table or a private array. */
struct operand tgsi_element(const struct tgsi_output *out, const struct ir_object *array,
                            uint32_t element);

/* Makes `first` the start of an array, and gives its element at the first lane of `index`. */
struct operand tgsi_indexed(struct tgsi_output *out, struct operand first,
                            const struct ir_src *index);

void tgsi_assign(struct tgsi_output *out, const struct ir_dst *dst, struct operand value);

/* Where the last instruction of a record should write. Pass it to tgsi_end_result() after that. */
struct operand tgsi_begin_result(struct tgsi_output *out, const struct ir_dst *dst);
void tgsi_end_result(struct tgsi_output *out, const struct ir_dst *dst, struct operand result);

/* registers.c: the temporaries. */

void tgsi_place_registers(struct tgsi_output *out);
void tgsi_start_registers(struct tgsi_output *out);
void tgsi_declare_registers(struct tgsi_output *out);

/* interface.c, built_ins.c, properties.c and bindings.c: what the host and other stages see. */

/* Declares the next register of the description's file. */
struct operand tgsi_add_port(struct tgsi_output *out, sluice_tgsi_declaration *port);
sluice_tgsi_declaration tgsi_describe_port(sluice_tgsi_file file, uint32_t semantic,
                                           uint32_t index);
void tgsi_declare_interface(struct tgsi_output *out);

/* The names that have a temporary, as bits. */
uint64_t tgsi_names_in_use(const struct ir_program *program);
/* One more than the highest in use, from IR_CLIP_DISTANCE or IR_CULL_DISTANCE. */
uint32_t tgsi_distance_count(const struct ir_program *program, uint32_t first);
void tgsi_declare_position(struct tgsi_output *out);
void tgsi_declare_built_ins(struct tgsi_output *out);
void tgsi_read_built_ins(struct tgsi_output *out);

void tgsi_declare_properties(struct tgsi_output *out);
void tgsi_declare_bindings(struct tgsi_output *out);
void tgsi_declare_samplers(struct tgsi_output *out); /* After the instructions. */
uint8_t tgsi_target(uint32_t dimension, bool compares);
uint32_t tgsi_image_format(const sluice_binding *image);

static inline const sluice_binding *tgsi_binding_of(const struct tgsi_output *out,
                                                    const struct ir_object *object) {
    return &out->reflection->dxbc->bindings[object->place];
}

/* The instructions of one record. */

/* `in` is the result and two sources. A float comparison also tests the sources for NaN. */
void tgsi_write_comparison(struct tgsi_output *out, uint32_t opcode, const struct operand *in);
void tgsi_write_arithmetic(struct tgsi_output *out, const struct ir_record *record);
void tgsi_write_texture(struct tgsi_output *out, const struct ir_record *record);
void tgsi_write_memory(struct tgsi_output *out, const struct ir_record *record);
void tgsi_write_array_read(struct tgsi_output *out, const struct ir_record *record);
void tgsi_write_barrier(struct tgsi_output *out, enum ir_barrier barrier);
void tgsi_write_interpolation(struct tgsi_output *out, const struct ir_record *record);

/* hold.c and flow.c */

void tgsi_buffer_instruction(void *output, const struct ir_record *record);

/* The position of the function that an IR_CALL, IR_LOAD or IR_STORE runs, or of an IR_BEGIN_ENTRY.
 */
uint32_t tgsi_find_function(const struct tgsi_output *out, const struct ir_record *caller);

/* Writes the entry point, with every call inlined. */
void tgsi_write_program(struct tgsi_output *out);

#endif
