/* Makes the link fail when a stage reads a varying that an unlinked producer does not write.
 *
 * GLSL 1.30 to 4.10 let a driver link such a pair, and the input is then undefined. A uniform that
 * has two types in two stages, however, never links. So an unlinked producer declares an int for
 * the first varying of each series that it lacks, and a consumer declares a float for every varying
 * of a series up to the highest that it reads. Neither is used, so neither takes any storage. */
#include "emit/text/glsl.h"
#include "ir/linkage.h"
#include "ir/names.h"

static char *put_marker(char *at, const char *series, uint32_t index) {
    return PUT(put_u32(put_string(PUT(at, " unwritten_"), series), index), ",");
}

static char *put_semantic_marker(char *at, uint32_t usage, uint32_t index) {
    at = put_word(PUT(at, " unwritten_"), &ir_varying_names[ir_semantic(usage, index)]);
    return PUT(at, ",");
}

/* Replaces the comma after the last marker. */
static void end_markers(const struct glsl_printer *printer, char *at) {
    glsl_end_line(printer, PUT(at - 1, ";\n"));
}

/* The indices of a usage that the program's varyings have, as bits. */
static uint32_t get_used_indices(const struct ir_program *program, uint32_t usage) {
    return ir_used_words(program, IR_VARYING)[usage / 4] >> usage % 4 * 16 & 0xFFFF;
}

static void write_producer_markers(const struct glsl_printer *printer) {
    const struct ir_program *program = printer->text.program;
    uint32_t first_unwritten = lowest_bit(~ir_used(program, IR_PORT_OUT));
    char *at = PUT(glsl_begin_line(printer), "uniform int");
    if (program->stage == SLUICE_STAGE_HULL) {
        at = put_marker(at, "ds_in", first_unwritten);
        end_markers(printer,
                    put_marker(at, "ds_patch", lowest_bit(~ir_used(program, IR_PATCH_PORT))));
        return;
    }
    at = put_marker(at, "ps_in", first_unwritten);
    if (program->stage != SLUICE_STAGE_GEOMETRY)
        at = put_marker(at, "gs_in", 0);
    if (program->stage == SLUICE_STAGE_VERTEX)
        at = put_marker(at, "hs_in", 0);
    for (uint32_t usage = 0; usage < SLUICE_USAGE_COUNT; usage++) {
        uint32_t index = lowest_bit(~get_used_indices(program, usage));
        if (index < 16)
            at = put_semantic_marker(at, usage, index);
    }
    end_markers(printer, at);
}

static void write_port_markers(const struct glsl_printer *printer, const char *series,
                               uint64_t registers) {
    if (registers == 0)
        return;
    char *at = PUT(glsl_begin_line(printer), "uniform float");
    for (uint32_t index = 0; registers >> index; index++)
        at = put_marker(at, series, index);
    end_markers(printer, at);
}

static void write_consumer_markers(const struct glsl_printer *printer) {
    static const char series[][6] = {"", "ps_in", "gs_in", "hs_in", "ds_in"};
    const struct ir_program *program = printer->text.program;
    write_port_markers(printer, series[program->stage], ir_used(program, IR_PORT_IN));
    if (program->stage == SLUICE_STAGE_DOMAIN)
        write_port_markers(printer, "ds_patch", ir_used(program, IR_PATCH_PORT));
    for (uint32_t usage = 0; usage < SLUICE_USAGE_COUNT; usage++) {
        uint32_t indices = get_used_indices(program, usage);
        if (indices == 0)
            continue;
        char *at = PUT(glsl_begin_line(printer), "uniform float");
        for (uint32_t index = 0; indices >> index; index++)
            at = put_semantic_marker(at, usage, index);
        end_markers(printer, at);
    }
}

void glsl_write_link_check(const struct glsl_printer *printer) {
    const struct ir_program *program = printer->text.program;
    if (program->stage == SLUICE_STAGE_COMPUTE)
        return;
    /* Before the pixel stage, the flag is about the next stage. */
    if (program->stage == SLUICE_STAGE_PIXEL ? !ir_has_linked_state(program)
                                             : program->stage != SLUICE_STAGE_VERTEX)
        write_consumer_markers(printer);
    if (program->stage != SLUICE_STAGE_PIXEL &&
        !(program->parts ? program->parts->is_linked : ir_is_linked_by_semantic(program)))
        write_producer_markers(printer);
}
