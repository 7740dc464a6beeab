#include "dxbc/assembly/listing.h"

#include "dxbc/assembly/listing_operands.h"

enum { INDENT = 2 };

/* A statement has no bound that fits one reservation, so each of its repeated parts makes one. */
struct line {
    struct writer *writer;
    uint32_t version;
    const struct dxbc_instruction *instruction;
    struct reader rest; /* The instruction's, as far as it has not been printed. */
};

static char *renew(const struct line *line, char *at) {
    writer_commit(line->writer, at);
    return writer_reserve(line->writer);
}

static char *put_name_or_number(char *at, struct dxbc_names names, uint32_t value) {
    return dxbc_has_name(names, value) ? put_word(at, &names.words[value]) : put_u32(at, value);
}

static char *put_name_or_first(char *at, struct dxbc_names names, uint32_t value) {
    return put_word(at, &names.words[dxbc_has_name(names, value) ? value : 0]);
}

static char *put_return_types(char *at, uint32_t types) {
    for (uint32_t lane = 0; lane < 4; lane++) {
        *at++ = lane == 0 ? '(' : ',';
        at = put_name_or_first(at, DXBC_NAMES(dxbc_return_type_names), types >> 4 * lane & 0xF);
    }
    return PUT(at, ")");
}

static char *put_suffixes(char *at, const struct dxbc_instruction *instruction) {
    struct dxbc_suffixes known = dxbc_suffixes_of(instruction->op);
    for (uint32_t i = 0; i < known.count; i++)
        if ((instruction->token & known.suffixes[i].field) == known.suffixes[i].value)
            at = put_word(at, &known.suffixes[i].word);
    return at;
}

/* Zero if there is none of that kind. */
static uint32_t find_extension(const struct dxbc_instruction *instruction, uint32_t kind) {
    uint32_t found = 0;
    for (uint32_t i = 0; i < instruction->extension_count; i++)
        if ((instruction->extensions[i] & 0x3F) == kind)
            found = instruction->extensions[i];
    return found;
}

static char *put_offsets(char *at, uint32_t extension) {
    for (uint32_t axis = 0; axis < 3; axis++) {
        *at++ = axis == 0 ? '(' : ',';
        at = put_i32(at, signed_nibble(extension >> (DXBC_OFFSETS_SHIFT + 4 * axis)));
    }
    return PUT(at, ")");
}

static char *put_dimension(char *at, uint32_t extension) {
    uint32_t stride = extension >> DXBC_STRIDE_SHIFT & 0xFFF;
    at = put_name_or_first(PUT(at, "("), DXBC_NAMES(dxbc_dimension_names),
                           extension >> DXBC_RESOURCE_SHIFT & 0x1F);
    return PUT(stride ? put_u32(PUT(at, ", stride="), stride) : at, ")");
}

static char *put_precise(char *at, uint32_t token) {
    uint32_t mask = (token & DXBC_PRECISE) >> DXBC_PRECISE_SHIFT;
    if (mask == DXBC_ALL_LANES)
        return PUT(at, " [precise]");
    return mask ? PUT(dxbc_put_mask(PUT(at, " [precise("), mask), ")]") : at;
}

static char *put_extensions(char *at, const struct dxbc_instruction *instruction) {
    uint32_t offsets = find_extension(instruction, DXBC_EXTENSION_OFFSETS);
    uint32_t dimension = find_extension(instruction, DXBC_EXTENSION_DIMENSION);
    uint32_t types = find_extension(instruction, DXBC_EXTENSION_RETURN_TYPE);
    if (offsets)
        at = PUT(at, "_aoffimmi");
    if (dimension || types)
        at = PUT(at, "_indexable");
    at = put_precise(at, instruction->token);
    if (offsets)
        at = put_offsets(at, offsets);
    if (dimension)
        at = put_dimension(at, dimension);
    return types ? put_return_types(at, types >> DXBC_RESOURCE_SHIFT) : at;
}

static char *put_padding(char *at, struct line *line) {
    at = put_u32(PUT(at, ", padding("), reader_u32(&line->rest));
    while (reader_left(&line->rest) > 0)
        at = put_u32(PUT(renew(line, at), ", "), reader_u32(&line->rest));
    return PUT(at, ")");
}

static char *put_instruction(char *at, struct line *line) {
    const struct dxbc_instruction *instruction = line->instruction;
    const struct dxbc_opcode *opcode = &dxbc_opcodes[instruction->op];
    /* fxc writes mul_sat [precise], but resinfo [precise]_uint. */
    if (instruction->extension_count > 0 || instruction->op == DXBC_OP_RESINFO)
        at = put_suffixes(put_extensions(at, instruction), instruction);
    else
        at = put_precise(put_suffixes(at, instruction), instruction->token);
    for (uint32_t i = 0; i < opcode->operand_count; i++) {
        at = PUT(put_if(renew(line, at), i > 0, ','), " ");
        at = dxbc_put_operand(at, line->version, instruction->op, opcode->operands[i],
                              &instruction->operands[i]);
    }
    if (instruction->op == DXBC_OP_FCALL)
        at = PUT(put_u32(PUT(at, "["), instruction->call_site), "]");
    return reader_left(&line->rest) > 0 ? put_padding(at, line) : at;
}

static char *put_controls(char *at, enum dxbc_op op, uint32_t controls) {
    if (op == DXBC_OP_DCL_INPUTPRIMITIVE && is_within(controls, DXBC_FIRST_PATCH, DXBC_PATCH_SIZES))
        return put_u32(PUT(at, "patch"), controls - DXBC_FIRST_PATCH + 1);
    return put_name_or_number(at, dxbc_control_names(op), controls);
}

static char *put_global_flags(char *at, uint32_t flags) {
    if (flags == 0)
        return PUT(at, "0");
    for (; flags; flags &= flags - 1) {
        uint32_t bit = lowest_bit(flags);
        at = bit < COUNT_OF(dxbc_global_flag_names) ? put_word(at, &dxbc_global_flag_names[bit])
                                                    : put_u32(at, 1U << bit);
        if (flags & (flags - 1))
            at = PUT(at, " | ");
    }
    return at;
}

static char *put_bracketed(char *at, uint32_t number) {
    return PUT(put_u32(PUT(at, "["), number), "]");
}

static char *put_register_number(char *at, struct line *line, enum dxbc_type type) {
    return put_u32(put_word(at, &dxbc_register_names[type]), reader_u32(&line->rest));
}

static char *put_list(char *at, struct line *line, enum dxbc_type type, uint32_t count) {
    at = PUT(at, " = {");
    for (uint32_t i = 0; i < count && reader_left(&line->rest) > 0; i++)
        at = put_register_number(i > 0 ? PUT(renew(line, at), ", ") : at, line, type);
    return PUT(at, "}");
}

static char *put_interface(char *at, struct line *line) {
    uint32_t call_sites = reader_u32(&line->rest);
    uint32_t sizes = reader_u32(&line->rest);
    at = put_bracketed(put_bracketed(at, sizes >> 16), call_sites);
    return put_list(at, line, DXBC_FUNCTION_TABLE, sizes & 0xFFFF);
}

/* One letter of a declaration's form. */
static char *put_part(char *at, struct line *line, char part) {
    const struct dxbc_instruction *instruction = line->instruction;
    uint32_t controls = dxbc_controls(instruction->token);
    bool has_ranges = dxbc_has_ranges(line->version);
    switch (part) {
    case 'x':
        return dxbc_put_operand(at, line->version, instruction->op, part, instruction->operands);
    case 'n':
        return put_u32(at, reader_u32(&line->rest));
    case 'f':
        return PUT(dxbc_put_value(PUT(at, "l("), part, reader_u32(&line->rest)), ")");
    case 'v':
        return put_name_or_number(at, DXBC_NAMES(dxbc_system_value_names), reader_u32(&line->rest));
    case 'c':
        return put_controls(at, instruction->op, controls);
    case 'i':
        return put_name_or_number(at, DXBC_NAMES(dxbc_interpolation_names), controls);
    case 'g':
        return put_global_flags(at, controls);
    case 'r':
        return at; /* The mnemonic has taken it. */
    case 'b':
        return has_ranges ? put_bracketed(at, reader_u32(&line->rest)) : at;
    case 's':
        return has_ranges ? put_u32(PUT(at, ", space="), reader_u32(&line->rest)) : at;
    case 'L':
        return put_list(at, line, DXBC_FUNCTION_BODY, reader_u32(&line->rest));
    case 'I':
        return put_interface(at, line);
    case 'X':
    case 'B':
    case 'T':
    case 'P':
        return put_register_number(at, line, dxbc_form_register(part));
    default:
        return put_bytes(at, &part, 1);
    }
}

static char *put_resource_type(char *at, struct line *line) {
    const struct dxbc_instruction *instruction = line->instruction;
    uint32_t dimension = dxbc_declared_dimension(instruction->token);
    uint32_t samples = instruction->token >> DXBC_SAMPLE_COUNT_SHIFT & 0x7F;
    bool multisampled =
        dimension == SLUICE_DIMENSION_2D_MS || dimension == SLUICE_DIMENSION_2D_MS_ARRAY;
    at = put_name_or_first(PUT(at, "_"), DXBC_NAMES(dxbc_dimension_names), dimension);
    at = put_suffixes(at, instruction);
    if (instruction->op == DXBC_OP_DCL_RESOURCE && (multisampled || samples > 0))
        at = PUT(put_u32(PUT(at, "("), samples), ")");
    return put_return_types(PUT(at, " "), reader_u32(&line->rest));
}

static char *put_declaration(char *at, struct line *line) {
    enum dxbc_op op = line->instruction->op;
    at =
        dxbc_declares_typed(op) ? put_resource_type(at, line) : put_suffixes(at, line->instruction);
    at = PUT(at, " ");
    for (const char *part = dxbc_declaration_form(op); *part; part++)
        at = put_part(at, line, *part);
    return at;
}

static char *put_constants(char *at, struct line *line) {
    at = PUT(at, "dcl_immediateConstantBuffer {");
    while (reader_left(&line->rest) > 0) {
        at = PUT(renew(line, at), " {");
        for (uint32_t lane = 0; lane < 4; lane++)
            at = dxbc_put_value(PUT(put_if(at, lane > 0, ','), " "), 'r', reader_u32(&line->rest));
        at = PUT(at, "}");
        if (reader_left(&line->rest) > 0)
            at = PUT(at, ",\n                             ");
    }
    return PUT(at, " }");
}

void dxbc_list_instruction(struct writer *writer, uint32_t version,
                           const struct dxbc_instruction *instruction, uint32_t depth) {
    const struct dxbc_opcode *opcode = &dxbc_opcodes[instruction->op];
    struct line line = {writer, version, instruction, instruction->rest};
    size_t margin = (size_t)INDENT * depth;
    char *at = (char *)memset(writer_reserve(writer), ' ', margin) + margin;
    if (instruction->op == DXBC_OP_CUSTOMDATA) {
        at = put_constants(at, &line);
    } else {
        at = put_bytes(at, opcode->name, opcode->name_length);
        at = opcode->kind == DXBC_DECLARATION ? put_declaration(at, &line)
                                              : put_instruction(at, &line);
    }
    writer_commit(writer, PUT(at, "\n"));
}
