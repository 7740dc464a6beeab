/* Decodes and validates a preshader: a version, then comments that hold its inputs (CTAB), its
 * literals (CLIT) and its code (FXLC). */
#include "effect/preshader.h"

enum { VERSION_TAG = 0x4658, OPERAND_WORDS = 3, LEAST_INSTRUCTION_WORDS = 2 + 2 * OPERAND_WORDS };

struct decoder {
    struct effect *effect;
    struct sluice_effect_program *program;
    struct reader code;
    struct preshader_operand *next_operand;
};

static bool refuse(const struct decoder *decoder, sluice_status code, const char *cause) {
    if (decoder->code.overrun)
        return diag_fail(decoder->effect->diag, SLUICE_E_TRUNCATED,
                         "truncated: a preshader ends in an instruction");
    return diag_fail(decoder->effect->diag, code, "in a preshader, %s", cause);
}

static uint8_t read_file(struct decoder *decoder) {
    static const uint8_t files[] = {PRESHADER_NO_FILE, PRESHADER_LITERALS, PRESHADER_INPUTS,
                                    PRESHADER_NO_FILE, PRESHADER_FLOATS,   PRESHADER_BOOLS,
                                    PRESHADER_INTS,    PRESHADER_TEMPS};
    uint32_t number = reader_u32(&decoder->code);
    return number < COUNT_OF(files) ? files[number] : PRESHADER_NO_FILE;
}

static bool is_readable(uint32_t file) {
    return file == PRESHADER_FLOATS || is_within(file, PRESHADER_TEMPS, 3);
}

/* The files that it writes grow to hold what it names. */
static bool use_lanes(struct decoder *decoder, uint32_t file, uint32_t offset, uint32_t lanes) {
    uint32_t *size = &decoder->program->sizes[file];
    uint64_t needed = ((uint64_t)offset + lanes + 3) / 4;
    uint32_t most = effect_most_registers[file < EFFECT_SETS ? file : SLUICE_SET_FLOAT];
    if (needed > (file >= PRESHADER_INPUTS ? *size : most))
        return refuse(decoder, SLUICE_E_REGISTER, "a register is out of range");
    *size = max_u32(*size, (uint32_t)needed);
    return true;
}

static bool read_operand(struct decoder *decoder, struct preshader_operand *operand) {
    uint32_t is_indexed = reader_u32(&decoder->code);
    operand->index_file = is_indexed ? read_file(decoder) : PRESHADER_NO_FILE;
    operand->index_offset = is_indexed ? reader_u32(&decoder->code) : 0;
    operand->file = read_file(decoder);
    operand->offset = reader_u32(&decoder->code);
    if (decoder->code.overrun || is_indexed > 1 ||
        (is_indexed && !is_readable(operand->index_file)))
        return refuse(decoder, SLUICE_E_ENCODING, "an index is malformed");
    return true;
}

static bool read_source(struct decoder *decoder, uint32_t lanes) {
    struct preshader_operand source;
    if (!read_operand(decoder, &source))
        return false;
    *decoder->next_operand++ = source;
    if (!is_readable(source.file))
        return refuse(decoder, SLUICE_E_REGISTER, "this register cannot be read");
    if (source.index_file != PRESHADER_NO_FILE)
        return use_lanes(decoder, source.index_file, source.index_offset, 1);
    return use_lanes(decoder, source.file, source.offset, lanes);
}

static bool read_destination(struct decoder *decoder, uint32_t lanes) {
    struct preshader_operand target;
    if (!read_operand(decoder, &target))
        return false;
    if (target.file == PRESHADER_BOOLS)
        target.offset -= target.offset % 4;
    *decoder->next_operand++ = target;
    if (target.file > PRESHADER_TEMPS || target.index_file != PRESHADER_NO_FILE)
        return refuse(decoder, SLUICE_E_REGISTER, "this register cannot be written");
    if (target.offset % 4 + lanes > (target.file == PRESHADER_BOOLS ? 1 : 4))
        return refuse(decoder, SLUICE_E_REGISTER, "a result does not fit one register");
    return use_lanes(decoder, target.file, target.offset, lanes);
}

#define AS_CASE(id, number, sources) \
    case (number) << 4 | (sources):  \
        return PRESHADER_##id;

static enum preshader_op identify(uint32_t number, uint32_t sources) {
    switch (number << 4 | min_u32(sources, 0xF)) {
        PRESHADER_OPS(AS_CASE)
    default:
        return PRESHADER_OP_COUNT;
    }
}

static bool read_instruction(struct decoder *decoder, struct preshader_instruction *instruction) {
    effect_place(decoder->effect, &decoder->code);
    uint32_t token = reader_u32(&decoder->code), sources = reader_u32(&decoder->code);
    uint32_t lanes = token & 0xFFFF;
    enum preshader_op op = identify(token >> 20 & 0x7FF, sources);
    if (op == PRESHADER_OP_COUNT)
        return refuse(decoder, SLUICE_E_OPCODE, "an opcode is unknown");
    if (!is_within(lanes, 1, 4))
        return refuse(decoder, SLUICE_E_ENCODING, "an instruction must have 1 to 4 lanes");
    *instruction = (struct preshader_instruction){(uint8_t)op, (uint8_t)lanes, (uint8_t)sources,
                                                  token >> 31, decoder->next_operand};
    for (uint32_t i = 0; i < sources; i++) {
        if (!read_source(decoder, i == 0 && instruction->is_scalar ? 1 : lanes))
            return false;
    }
    return read_destination(decoder, preshader_is_reduction(op) ? 1 : lanes);
}

static bool read_code(struct effect *effect, struct sluice_effect_program *program,
                      struct reader bytes) {
    struct decoder decoder = {effect, program, bytes, nullptr};
    if (bytes.overrun)
        return diag_fail(effect->diag, SLUICE_E_METADATA, "a preshader has no code");
    effect_place(effect, &bytes);
    program->length = reader_u32(&decoder.code);
    if (!effect_has_room(effect, &decoder.code, program->length, LEAST_INSTRUCTION_WORDS,
                         "preshader instructions"))
        return false;
    struct preshader_instruction *code =
        EFFECT_ARRAY(effect, struct preshader_instruction, program->length);
    decoder.next_operand = ARENA_ARRAY(effect->arena, struct preshader_operand,
                                       reader_left(&bytes) / 4 / OPERAND_WORDS);
    program->code = code;
    bool sound = code && decoder.next_operand;
    for (uint32_t i = 0; sound && i < program->length; i++)
        sound = read_instruction(&decoder, &code[i]);
    return sound;
}

static bool read_literals(struct effect *effect, struct sluice_effect_program *program,
                          struct reader bytes) {
    if (bytes.overrun)
        return true;
    effect_place(effect, &bytes);
    uint32_t count = reader_u32(&bytes);
    if (!effect_has_room(effect, &bytes, count, 2, "preshader literals"))
        return false;
    bytes = reader_part(&bytes, (size_t)count * sizeof(double));
    program->sizes[PRESHADER_LITERALS] = (count + 3) / 4;
    count = 4 * program->sizes[PRESHADER_LITERALS];
    double *literals = ARENA_ARRAY(effect->arena, double, count);
    for (uint32_t i = 0; literals && i < count; i++) {
        uint64_t bits = reader_u32(&bytes);
        bits |= (uint64_t)reader_u32(&bytes) << 32;
        memcpy(&literals[i], &bits, sizeof bits);
    }
    program->literals = literals;
    return literals != nullptr;
}

static bool read_inputs(struct effect *effect, struct sluice_effect_program *program,
                        struct reader comments) {
    struct d3d9_table table;
    if (!effect_read_table(effect, comments, &table))
        return false;
    for (uint32_t i = 0; i < table.constant_count; i++) {
        if (table.constants[i].set != SLUICE_SET_FLOAT)
            return diag_fail(effect->diag, SLUICE_E_METADATA,
                             "a preshader's inputs must be in float registers");
    }
    if (!effect_plan_transfers(effect, &table, &program->inputs))
        return false;
    program->sizes[PRESHADER_INPUTS] = program->inputs.register_counts[SLUICE_SET_FLOAT];
    /* Each run copies these, so they count as its length does. */
    const struct transfer *transfers = (const void *)program->inputs.list.data;
    uint64_t registers = program->sizes[PRESHADER_INPUTS];
    for (size_t i = 0; i < program->inputs.list.size / sizeof *transfers; i++)
        registers += transfers[i].count;
    return effect_spend(effect, registers / 2);
}

bool effect_read_preshader(struct effect *effect, struct sluice_effect_program *program,
                           struct reader bytes) {
    effect_place(effect, &bytes);
    if (reader_u32(&bytes) >> 16 != VERSION_TAG)
        return diag_fail(effect->diag, SLUICE_E_VERSION, "unknown preshader version");
    if (!read_inputs(effect, program, bytes) ||
        !read_literals(effect, program, effect_find_comment(bytes, "CLIT")) ||
        !read_code(effect, program, effect_find_comment(bytes, "FXLC")))
        return false;
    effect_need_registers(&effect->inputs, program->sizes[PRESHADER_INPUTS]);
    effect_need_registers(&effect->temps, program->sizes[PRESHADER_TEMPS]);
    return effect_spend(effect, program->sizes[PRESHADER_TEMPS]);
}

struct sluice_effect_program *effect_read_expression(struct effect *effect, struct reader bytes) {
    struct sluice_effect_program *program = EFFECT_ARRAY(effect, struct sluice_effect_program, 1);
    if (!program || !effect_read_preshader(effect, program, bytes))
        return nullptr;
    uint32_t results = program->sizes[PRESHADER_FLOATS];
    if (results == 0 || program->sizes[PRESHADER_INTS] || program->sizes[PRESHADER_BOOLS]) {
        diag_fail(effect->diag, SLUICE_E_REGISTER,
                  "an expression must write floats, and only those");
        return nullptr;
    }
    effect_need_registers(&effect->results, results);
    return effect_spend(effect, results) ? program : nullptr;
}
