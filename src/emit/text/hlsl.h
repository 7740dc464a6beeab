/* HLSL, for the compilers of models 4 and 5. */
#ifndef SLUICE_EMIT_TEXT_HLSL_H
#define SLUICE_EMIT_TEXT_HLSL_H

#include "emit/emitter.h"
#include "emit/text/printer.h"

extern HIDDEN const struct emitter hlsl_emitter;

/* The rest is shared by the hlsl_*.c files. */

/* How the body uses an object. The head defines a function for each query. */
enum {
    HLSL_SIZE = 1 << 0,        /* NAME_size */
    HLSL_COUNT = 1 << 1,       /* NAME_count: of levels or samples. */
    HLSL_INCREMENTED = 1 << 2, /* Of a counter. */
    HLSL_DECREMENTED = 1 << 3,
};

/* In a compute shader, a zero that is added to the address of each store. Direct3D lets threads
 * store different values to one address, but fxc rejects that where it can prove it (X3694). It
 * takes this zero to vary between threads, and removes it only after that check. */
#define HLSL_THREAD_ZERO "THREAD_ZERO"

struct hlsl_printer {
    struct text_printer text;
    uint8_t object_uses[IR_MAX_OBJECTS]; /* Cleared for a program of model 4 or 5. */
    bool snaps_inputs;
    /* By index modulo 64, the float constants of Direct3D 9 whose reciprocal is taken. */
    uint64_t inverted_constants;
};

extern HIDDEN const struct text_dialect hlsl_dialect;

/* As text_emit() and text_emit_typed(), for a struct hlsl_printer. */
void hlsl_emit(void *state, const struct ir_record *record);
void hlsl_emit_typed(void *state, const struct ir_record *record);

char *hlsl_put_operation(char *at, struct text_printer *printer, const struct ir_record *record);

void hlsl_write_helpers(const struct hlsl_printer *hlsl);

/* The bindings, the constants and the arrays. */
void hlsl_write_resources(const struct hlsl_printer *printer, const sluice_reflection *reflection);

/* How many registers the inputs or the outputs take. */
uint32_t hlsl_count_registers(const struct text_printer *printer,
                              const sluice_reflection *reflection, bool input);

/* Of one vertex, in the first stream. */
uint32_t hlsl_count_output_scalars(const struct text_printer *printer,
                                   const sluice_reflection *reflection);

/* With the tessellation factors, each of which takes one. */
uint32_t hlsl_count_patch_registers(const sluice_dxbc *dxbc);

/* The structs of inputs and outputs, and the variables through which the body sees them. */
void hlsl_write_signatures(const struct text_printer *printer, const sluice_reflection *reflection);

/* The entry point, and for a hull shader the function of its patch constants. */
void hlsl_write_entry(const struct text_printer *printer, const sluice_reflection *reflection);

/* A struct may not be empty. */
static inline bool hlsl_has_inputs(const sluice_reflection *reflection) {
    if (reflection->stage != SLUICE_STAGE_VERTEX)
        return reflection->stage != SLUICE_STAGE_COMPUTE;
    return (reflection->dxbc ? reflection->dxbc->input_count : reflection->attribute_count) > 0;
}

static inline bool hlsl_has_outputs(const struct ir_program *program) {
    const uint64_t written = IR_NAME_BIT(IR_COLOR) | IR_NAME_BIT(IR_DEPTH) |
                             IR_NAME_BIT(IR_COVERAGE_OUT) | IR_NAME_BIT(IR_STENCIL);
    if (program->stage != SLUICE_STAGE_PIXEL)
        return program->stage != SLUICE_STAGE_COMPUTE;
    return ir_used(program, IR_PORT_OUT) || (ir_used(program, IR_NAMED) & written);
}

/* Streams are numbered by their order, so none may be left out before the last. */
static inline uint32_t hlsl_stream_count(const struct ir_program *program) {
    uint32_t streams = program->parts->info.streams, count = 1;
    for (uint64_t used = ir_used(program, IR_CAPTURE); used; used &= used - 1)
        streams |= 1U << program->state->captures[lowest_bit(used)].stream;
    while (streams >> count)
        count++;
    return count;
}

/* The length of the arrays of a geometry, hull or domain shader's inputs. */
static inline uint32_t hlsl_input_vertices(const struct ir_program *program) {
    static const uint8_t vertices[] = {0, 1, 2, 3, [SLUICE_PRIMITIVE_LINE_ADJACENT] = 4, 6};
    const sluice_dxbc *info = &program->parts->info;
    return program->stage == SLUICE_STAGE_GEOMETRY ? vertices[info->input_primitive]
                                                   : max_u32(info->input_control_points, 1);
}

#endif
