/* The head: options, what each name is bound to, and the instructions before the main program. */
#include "emit/arb/printer.h"
#include "ir/harden.h"
#include "ir/names.h"

static char *begin_line(const struct arb_printer *printer) {
    return writer_reserve(printer->writer);
}

static void end_line(const struct arb_printer *printer, char *at) {
    writer_commit(printer->writer, PUT(at, ";\n"));
}

static void write_options(const struct arb_printer *printer, const sluice_reflection *reflection) {
    const struct text *opening = &printer->dialect->opening;
    char *at = put_bytes(begin_line(printer), opening->bytes, opening->length);
    bool has_shadows = false;
    for (uint32_t i = 0; i < reflection->sampler_count; i++)
        has_shadows |= reflection->samplers[i].shadow;
    if (has_shadows && printer->dialect->has_textures && printer->profile != ARB_NV4)
        at = PUT(at, "OPTION ARB_fragment_program_shadow;\n");
    if (printer->program->needed_features & IR_FEATURE(DRAW_BUFFERS))
        at = PUT(at, "OPTION ARB_draw_buffers;\n");
    if ((printer->operations & (1U << IR_SIN | 1U << IR_COS)) && !printer->dialect->has_sine)
        at = PUT(at, ARB_SINE_PARAMETERS);
    if (printer->profile != ARB_NV4)
        at = PUT(at, OPAQUE_PARAMETER);
    writer_commit(printer->writer, at);
}

static char *put_vector(char *at, const uint32_t bits[4], enum ir_type type) {
    at = PUT(at, "{");
    for (uint32_t lane = 0; lane < 4; lane++)
        at = PUT(arb_put_number(at, bits[lane], type), ", ");
    return PUT(at - 2, "}");
}

/* No number reads as NaN, so a definition with one is computed. */
static void write_definition(const struct arb_printer *printer, enum ir_file file,
                             const sluice_definition *definition) {
    enum ir_type type = ir_files[file].type;
    uint32_t nans = 0;
    for (uint32_t lane = 0; lane < 4; lane++)
        nans |= (uint32_t)(type == IR_FLOAT && float_is_nan(definition->bits[lane])) << lane;
    char *at = begin_line(printer);
    if (!nans) {
        at = PUT(arb_put_register(PUT(at, "PARAM "), file, definition->index), " = ");
        end_line(printer, put_vector(at, definition->bits, type));
        return;
    }
    at = arb_put_register(PUT(at, "TEMP "), file, definition->index);
    at = arb_put_register(PUT(at, ";\nMOV "), file, definition->index);
    at = put_vector(PUT(at, ", "), definition->bits, type);
    at = arb_put_mask(arb_put_register(PUT(at, ";\nMUL "), file, definition->index), nans);
    end_line(printer, PUT(at, ", 0.0, 1.0e39"));
}

static bool is_named_upload(const struct ir_program *program, uint32_t set, uint32_t index) {
    return ir_is_used(program, ir_constant_file(set), index) &&
           !arb_definition(program, set, index);
}

static void write_constants(const struct arb_printer *printer, uint32_t set,
                            const sluice_constants *constants) {
    const struct ir_program *program = printer->program;
    enum ir_file file = ir_constant_file(set);
    for (uint32_t i = 0; i < constants->range_count; i++) {
        const sluice_range *range = &constants->ranges[i];
        for (uint32_t index = range->first; index < range->first + range->count; index++) {
            if (constants->indexed && !is_named_upload(program, set, index))
                continue;
            char *at = arb_put_register(PUT(begin_line(printer), "PARAM "), file, index);
            at = put_u32(PUT(at, " = program.local["),
                         constants->block_binding + range->slot + index - range->first);
            end_line(printer, PUT(at, "]"));
        }
    }
    for (uint32_t i = 0; i < constants->definition_count; i++)
        write_definition(printer, file, &constants->definitions[i]);
}

/* The elements from `first` up to `end`, none of which has a definition. */
static void write_uploaded(const struct arb_printer *printer, uint32_t first, uint32_t end) {
    uint32_t reach = min_u32(end, printer->program->indexable_constants);
    if (first < reach) {
        char *at = put_u32(PUT(begin_line(printer), ", program.local["), first);
        writer_commit(printer->writer, PUT(put_u32(PUT(at, ".."), reach - 1), "]"));
    }
    for (uint32_t index = max_u32(first, reach); index < end; index++)
        ARB_WRITE(printer, ", 0.0");
}

/* Definitions stand in the array itself, so they win over what the host uploads. */
static void write_array(const struct arb_printer *printer, const sluice_constants *floats) {
    uint32_t length = arb_array_length(printer, floats), next = 0;
    char *at = put_u32(PUT(begin_line(printer), "PARAM c["), length + 2);
    writer_commit(printer->writer, PUT(at, "] = {0.0"));
    for (uint32_t i = 0; i < floats->definition_count; i++) {
        const sluice_definition *definition = &floats->definitions[i];
        write_uploaded(printer, next, definition->index);
        writer_commit(printer->writer,
                      put_vector(PUT(begin_line(printer), ", "), definition->bits, IR_FLOAT));
        next = definition->index + 1;
    }
    write_uploaded(printer, next, length);
    at = PUT(put_u32(PUT(begin_line(printer), ", 0.0};\nPARAM ends = {0.0, "), length + 1), ".0}");
    end_line(printer,
             printer->profile == ARB_NV4 ? PUT(at, ";\nINT TEMP A0") : PUT(at, ";\nADDRESS A0"));
}

char *arb_put_varying(char *at, const struct arb_printer *printer, uint32_t location) {
    static const struct word fixed[] = {TEXT("color.primary"), TEXT("color.secondary"),
                                        TEXT("fogcoord")};
    at = arb_is_pixel(printer) ? PUT(at, "fragment.") : PUT(at, "result.");
    if (location < ARB_TEXCOORDS)
        return PUT(put_u32(PUT(at, "texcoord["), location), "]");
    if (location < ARB_FIRST_GENERIC)
        return put_word(at, &fixed[location - ARB_FIRST_COLOR]);
    return PUT(put_u32(PUT(at, "attrib["), location - ARB_FIRST_GENERIC), "]");
}

static char *open_varying(const struct arb_printer *printer, uint32_t semantic) {
    const struct ir_program *program = printer->program;
    char *at = begin_line(printer);
    if (!arb_is_pixel(printer))
        return PUT(at, "OUTPUT ");
    if (printer->profile != ARB_NV4)
        return PUT(at, "ATTRIB ");
    if (semantic / 16 == SLUICE_USAGE_COLOR && (program->state->flags & SLUICE_STATE_FLAT))
        return PUT(at, "FLAT ATTRIB ");
    bool centroid = program->centroid[semantic / 16] >> semantic % 16 & 1;
    return centroid ? PUT(at, "CENTROID ATTRIB ") : PUT(at, "ATTRIB ");
}

static void close_varying(const struct arb_printer *printer, char *at, uint32_t semantic) {
    end_line(printer, arb_put_varying(PUT(at, " = "), printer, printer->locations[semantic]));
}

static void write_varyings(const struct arb_printer *printer) {
    for (uint32_t word = 0; word < COUNT_OF(printer->named); word++) {
        for (uint64_t bits = printer->named[word]; bits; bits &= bits - 1) {
            uint32_t semantic = word * 64 + lowest_bit(bits);
            uint32_t location = printer->locations[semantic];
            const struct word *name = &ir_varying_names[semantic];
            if (location == ARB_NOWHERE ||
                (location == ARB_FOG && printer->fog_copy != ARB_NOWHERE))
                end_line(printer, put_word(PUT(begin_line(printer), "TEMP "), name));
            else
                close_varying(printer, put_word(open_varying(printer, semantic), name), semantic);
        }
    }
}

static void write_attributes(const struct arb_printer *printer,
                             const sluice_reflection *reflection) {
    for (uint32_t i = 0; i < reflection->attribute_count; i++) {
        const sluice_element *attribute = &reflection->attributes[i];
        uint32_t reg = attribute->input_register;
        char *at = PUT(begin_line(printer), "ATTRIB ");
        at = printer->bound_inputs >> reg & 1 ? arb_put_register(at, IR_INPUT, reg)
                                              : put_word(at, &ir_attribute_names[reg]);
        end_line(printer, PUT(put_u32(PUT(at, " = vertex.attrib["), attribute->location), "]"));
    }
}

static void write_bound(const struct arb_printer *printer, enum ir_file file, uint32_t registers,
                        const uint8_t *semantics) {
    for (; registers; registers &= registers - 1) {
        uint32_t reg = lowest_bit(registers);
        close_varying(printer, arb_put_register(open_varying(printer, semantics[reg]), file, reg),
                      semantics[reg]);
    }
}

static void write_colors(const struct arb_printer *printer) {
    for (uint32_t registers = printer->bound_outputs; registers; registers &= registers - 1) {
        uint32_t reg = lowest_bit(registers), target = printer->output_targets[reg];
        char *at = arb_put_register(PUT(begin_line(printer), "OUTPUT "), IR_OUTPUT, reg);
        at = PUT(at, " = result.color");
        end_line(printer, target > 0 ? PUT(put_u32(PUT(at, "["), target), "]") : at);
    }
}

/* Those of a file's registers that the code names and that are not bound to the pipeline. */
static uint64_t temporaries_of(const struct arb_printer *printer, enum ir_file file) {
    uint64_t used = ir_used(printer->program, file);
    switch (file) {
    case ARB_WORK:
        return used | printer->recipe_temporaries;
    case IR_INPUT:
        return used & ~(uint64_t)printer->bound_inputs;
    case IR_OUTPUT:
        return used & ~(uint64_t)printer->bound_outputs;
    case IR_ADDRESS: /* The second belongs to an accessor that is left out. */
        return used & 1;
    case IR_COUNTER:
        return printer->dialect->flow == ARB_FLATTENED ? 0 : used;
    default:
        return used;
    }
}

static void write_temporaries(const struct arb_printer *printer) {
    for (enum ir_file file = IR_TEMP; file <= IR_KILL; file++) {
        uint64_t bits = temporaries_of(printer, file);
        if (!bits)
            continue;
        char *at = PUT(begin_line(printer), "TEMP ");
        for (; bits; bits &= bits - 1)
            at = PUT(arb_put_register(at, file, lowest_bit(bits)), ", ");
        end_line(printer, at - 2);
    }
    if (printer->has_loops)
        ARB_WRITE(printer, "TEMP trips;\n");
    if (printer->has_accessors)
        ARB_WRITE(printer, "TEMP index, element;\n");
}

static void write_zeros(const struct arb_printer *printer, enum ir_file file, uint64_t registers) {
    for (; registers; registers &= registers - 1) {
        char *at = arb_put_register(PUT(begin_line(printer), "MOV "), file, lowest_bit(registers));
        end_line(printer, PUT(at, ", 0.0"));
    }
}

/* The registers that may be read before they are written. */
static uint64_t exposed_of(const struct arb_printer *printer, enum ir_file file, uint32_t first) {
    uint64_t exposed = 0;
    for (uint64_t bits = ir_used(printer->program, file); bits; bits &= bits - 1) {
        uint32_t reg = lowest_bit(bits);
        exposed |= (uint64_t)((printer->exposed[first + reg] & IR_XYZW) != 0) << reg;
    }
    return exposed;
}

static void write_prologue(struct arb_printer *printer) {
    struct ir_program *program = printer->program;
    if (ir_guarded(program, SLUICE_GUARD_ZERO)) {
        write_zeros(printer, IR_TEMP, exposed_of(printer, IR_TEMP, 0));
        write_zeros(printer, IR_PREDICATE, ir_used(program, IR_PREDICATE));
    }
    write_zeros(printer, IR_OUTPUT, exposed_of(printer, IR_OUTPUT, ARB_TEMPS));
    write_zeros(printer, IR_ADDRESS, temporaries_of(printer, IR_ADDRESS));
    write_zeros(printer, IR_COUNTER, temporaries_of(printer, IR_COUNTER));
    write_zeros(printer, IR_KILL, ir_used(program, IR_KILL));
    if (arb_is_pixel(printer))
        write_zeros(printer, IR_INPUT, ir_used(program, IR_INPUT) & 1U << IR_INPUT_VPOS);
    if (printer->has_budget && ir_is_used(program, IR_NAMED, IR_BUDGET)) {
        char *at = PUT(begin_line(printer), "TEMP budget;\nMOV budget.x, ");
        struct ir_budget budget = ir_split_budget(program);
        at = arb_put_number(at, budget.counter, IR_INT);
        if (budget.reserve > 0)
            at = arb_put_number(PUT(at, ";\nMOV budget.y, "), budget.reserve, IR_INT);
        end_line(printer, at);
    }
    for (uint32_t position = 0; position < printer->held.end;) {
        struct ir_buffered buffered;
        ir_replay_decode(&printer->held, printer->program, position, &buffered);
        arb_compute(printer, &buffered.record);
        position = buffered.next;
    }
}

void arb_write_head(void *state, const sluice_reflection *reflection) {
    struct arb_printer *printer = state;
    write_options(printer, reflection);
    if (printer->has_array)
        write_array(printer, &reflection->constants[SLUICE_SET_FLOAT]);
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++)
        write_constants(printer, set, &reflection->constants[set]);
    if (arb_is_pixel(printer)) {
        write_bound(printer, IR_INPUT, printer->bound_inputs, printer->input_sources);
        write_colors(printer);
    } else {
        write_attributes(printer, reflection);
        write_bound(printer, IR_OUTPUT, printer->bound_outputs, printer->output_targets);
    }
    write_varyings(printer);
    write_temporaries(printer);
    write_prologue(printer);
}
