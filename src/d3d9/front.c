#include "d3d9/front.h"

#include "d3d9/assembly/listing.h"
#include "d3d9/ctab.h"
#include "d3d9/lower_plain.h"
#include "ir/harden.h"

#define TAG(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (uint32_t)(d) << 24)

enum { TOKEN_BYTES = 4 };

void d3d9_start(struct d3d9_front *front, struct ir_program *program, sluice_reflection *reflection,
                struct writer *writer, enum d3d9_tap tap) {
    memset(front, 0, offsetof(struct d3d9_front, validator));
    front->program = program;
    front->reflection = reflection;
    front->writer = writer;
    front->tap = tap;
}

static void read_version(struct d3d9_front *front, uint32_t token) {
    struct ir_program *program = front->program;
    const struct d3d9_model *model = d3d9_find_model(token);
    if (!model) {
        diag_fail(program->diag, SLUICE_E_VERSION, "unknown shader version %s_%u_%u",
                  token >> 16 & 1 ? "ps" : "vs", (unsigned)(token >> 8 & 0xFF),
                  (unsigned)(token & 0xFF));
        return;
    }
    uint32_t floats = model->registers[D3D9_CONST];
    uint32_t advertised = model->set & VS_ANY ? program->options->vertex_constants : 0;
    program->indexable_constants = advertised ? advertised : floats;
    ir_set_constant_count(program, SLUICE_SET_FLOAT, max_u32(floats, advertised));
    ir_set_constant_count(program, SLUICE_SET_INT, model->registers[D3D9_CONSTINT]);
    ir_set_constant_count(program, SLUICE_SET_BOOL, model->registers[D3D9_CONSTBOOL]);

    front->reflection->model = model->name;
    front->reflection->major = (uint8_t)(token >> 8);
    front->reflection->minor = model->software ? 0 : (uint8_t)token;
    front->reflection->flags = model->software ? SLUICE_SHADER_SOFTWARE : 0;

    d3d9_validator_start(&front->validator, program->diag, model, max_u32(floats, advertised));
    front->validator.is_level_9 = front->is_level_9;
    d3d9_flow_start(&front->flow, program, model);
    d3d9_lowering_start(&front->lowering, program, model);
    front->expect = D3D9_INSTRUCTION;
}

static void read_tag(struct d3d9_front *front, uint32_t tag) {
    uint32_t seen = SLUICE_SHADER_HAS_TABLE | SLUICE_SHADER_DAMAGED_TABLE;
    front->comment_left -= TOKEN_BYTES;
    front->expect = D3D9_PAYLOAD;
    if (tag == TAG('P', 'R', 'E', 'S'))
        front->reflection->flags |= SLUICE_SHADER_HAS_PRESHADER;
    if (tag != TAG('C', 'T', 'A', 'B'))
        return;
    if (!(front->reflection->flags & seen)) {
        front->table_size = front->comment_left;
        front->table = ARENA_ARRAY(front->program->arena, char, front->table_size);
    } else if (front->tap == D3D9_TAP_BYTECODE) {
        diag_fail(front->program->diag, SLUICE_E_METADATA, "there is a second constant table");
    }
}

static void read_table(struct d3d9_front *front) {
    struct ir_program *program = front->program;
    uint32_t counts[SLUICE_SET_COUNT + 1];
    memcpy(counts, program->register_counts, sizeof program->register_counts);
    counts[SLUICE_SET_SAMPLER] = SLUICE_FIRST_VERTEX_UNIT;
    struct d3d9_table table;
    const char *damage = d3d9_read_ctab(reader_over(front->table, front->table_size), counts,
                                        program->arena, &table);
    front->reflection->variables = table.constants;
    front->reflection->variable_count = table.constant_count;
    front->reflection->flags |= damage ? SLUICE_SHADER_DAMAGED_TABLE : SLUICE_SHADER_HAS_TABLE;
    front->table = nullptr;
    if (damage && front->tap == D3D9_TAP_BYTECODE)
        diag_fail(program->diag, SLUICE_E_METADATA, "the constant table is damaged: %s", damage);
}

/* Takes what there is of a comment. The diagnostic's place stays on the comment's first token. */
static void read_payload(struct d3d9_front *front, struct reader *input) {
    size_t size = min_size(front->comment_left, reader_left(input));
    if (front->table)
        reader_copy(input, front->table + front->table_size - front->comment_left, size);
    else
        reader_take(input, size);
    front->comment_left -= (uint32_t)size;
    front->offset += (uint32_t)size;
    if (front->comment_left > 0)
        return;
    front->expect = D3D9_INSTRUCTION;
    if (front->table)
        read_table(front);
}

static void list_instruction(const struct d3d9_front *front,
                             const struct d3d9_instruction *instruction, uint32_t depth_before) {
    uint32_t depth = min_u32(depth_before, front->flow.depth) - (instruction->op == D3D9_OP_ELSE);
    if (SLUICE_WITH_D3D)
        d3d9_list_instruction(front->writer, front->validator.model, instruction, depth);
}

/* Completes, checks and lowers an instruction whose `op` and `token` are set. */
static ALWAYS_INLINE void take_instruction(struct d3d9_front *front,
                                           struct d3d9_instruction *instruction,
                                           struct reader operands) {
    struct ir_program *program = front->program;
    struct d3d9_validator *validator = &front->validator;
    uint32_t depth = front->flow.depth;
    bool steps_flow = front->flow.watches_all;
    bool uses_counter = false;
    bool plain = d3d9_read_plain(validator, instruction, operands);
    if (!plain) {
        size_t size = reader_left(&operands);
        if (!d3d9_read_operands(validator, instruction, reader_take(&operands, size), size))
            return;
        const struct d3d9_opcode *opcode = &d3d9_opcodes[instruction->op];
        uses_counter = validator->uses_counter;
        steps_flow |= uses_counter || opcode->destination == ROLE_NONE;
        front->declarations += opcode->extra_tokens > 0;
    }
    if (!ir_count_statement(program, &front->statements) ||
        (UNLIKELY(steps_flow) && !d3d9_flow_step(&front->flow, instruction, uses_counter)))
        return;
    if (front->tap == D3D9_TAP_LISTING)
        list_instruction(front, instruction, depth);
    if (plain)
        d3d9_lower_plain(&front->lowering, instruction);
    else
        d3d9_lower(&front->lowering, instruction);
}

/* A token that is not an instruction. An unknown opcode has been refused already. */
static void read_marker(struct d3d9_front *front, uint32_t token) {
    if (token == D3D9_END_TOKEN) {
        front->expect = D3D9_NOTHING;
        front->reflection->instruction_count = front->statements - front->declarations;
        d3d9_flow_finish(&front->flow);
    } else if ((token & 0x8000FFFF) == D3D9_COMMENT) {
        front->comment_left = (token >> 16) * TOKEN_BYTES;
        front->expect = front->comment_left > 0 ? D3D9_TAG : D3D9_INSTRUCTION;
    } else {
        diag_fail(front->program->diag, SLUICE_E_ENCODING, "malformed comment or end token");
    }
}

static size_t operand_bytes(const struct d3d9_front *front, enum d3d9_op op, uint32_t token) {
    const struct d3d9_opcode *opcode = &d3d9_opcodes[op];
    uint32_t tokens = d3d9_length(token);
    if (front->validator.set & MODEL_1)
        tokens = (uint32_t)(opcode->destination != ROLE_NONE) + opcode->source_count +
                 opcode->extra_tokens;
    return (size_t)tokens * TOKEN_BYTES;
}

/* Returns the bytes needed if it ran short, and otherwise 0. */
static size_t read_instructions(struct d3d9_front *front, struct reader *input) {
    struct diag *diag = front->program->diag;
    /* The assembler keeps the place for text, which it counts in lines. */
    uint32_t ignored, *place = diag->at.line == 0 ? &diag->at.offset : &ignored;
    uint32_t origin = front->offset - (uint32_t)input->at;
    struct reader ahead = *input;
    size_t taken = input->at, needed = 0;
    while (!diag_failed(diag)) {
        struct d3d9_instruction instruction;
        *place = origin + (uint32_t)taken;
        if (reader_left(&ahead) < TOKEN_BYTES) {
            needed = TOKEN_BYTES;
            break;
        }
        instruction.token = reader_u32(&ahead);
        if (UNLIKELY(!d3d9_identify(&front->validator, instruction.token, &instruction.op))) {
            taken = ahead.at;
            read_marker(front, instruction.token);
            break;
        }
        size_t size = operand_bytes(front, instruction.op, instruction.token);
        if (reader_left(&ahead) < size) {
            needed = TOKEN_BYTES + size;
            break;
        }
        struct reader operands = reader_part(&ahead, size);
        taken = ahead.at;
        take_instruction(front, &instruction, operands);
    }
    reader_take(input, taken - input->at);
    front->offset = origin + (uint32_t)taken;
    return needed;
}

/* The same contract. */
static size_t read_unit(struct d3d9_front *front, struct reader *input) {
    if (front->expect == D3D9_INSTRUCTION)
        return read_instructions(front, input);
    if (front->expect == D3D9_PAYLOAD) {
        read_payload(front, input);
        return front->expect == D3D9_PAYLOAD ? 1 : 0;
    }
    if (reader_left(input) < TOKEN_BYTES)
        return TOKEN_BYTES;
    (front->expect == D3D9_VERSION ? read_version : read_tag)(front, reader_u32(input));
    front->offset += TOKEN_BYTES;
    return 0;
}

size_t d3d9_decode(struct d3d9_front *front, struct reader *input) {
    struct reader start = *input;
    size_t needed = 0;
    while (needed == 0 && front->expect != D3D9_NOTHING && !diag_failed(front->program->diag))
        needed = read_unit(front, input);

    size_t taken = input->at - start.at;
    if (front->tap == D3D9_TAP_BYTECODE && !diag_failed(front->program->diag))
        arena_append(front->program->arena, &front->held, reader_take(&start, taken), taken);
    /* Direct3D never looks past the end token, so files come padded. */
    if (needed == 0)
        reader_take(input, reader_left(input));
    return needed ? needed : 1;
}

void d3d9_finish(struct d3d9_front *front) {
    if (front->expect == D3D9_NOTHING)
        d3d9_lowering_finish(&front->lowering);
    else if (front->expect == D3D9_TAG || front->expect == D3D9_PAYLOAD)
        diag_fail(front->program->diag, SLUICE_E_TRUNCATED,
                  "truncated: the input ends in a comment");
    else
        diag_fail(front->program->diag, SLUICE_E_TRUNCATED,
                  "truncated: the input ends before the end token");
}

void d3d9_write_head(const struct d3d9_front *front) {
    if (SLUICE_WITH_D3D && front->tap == D3D9_TAP_LISTING)
        d3d9_list_version(front->writer, front->validator.model);
    if (front->tap == D3D9_TAP_BYTECODE)
        writer_bytes(front->writer, front->held.data, front->held.size);
}
