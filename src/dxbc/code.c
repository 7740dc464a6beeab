#include "dxbc/code.h"

#include "dxbc/assembly/listing.h"
#include "dxbc/flow.h"
#include "dxbc/lower.h"
#include "ir/harden.h"

enum { TOKEN_BYTES = 4, HEADER_BYTES = 8, MOST_PAYLOAD = 16 * DXBC_MAX_VECTORS };

enum expect { VERSION, STATEMENT, PAYLOAD, NOTHING };

struct dxbc_code {
    sluice_reflection *reflection;
    struct writer *listing;
    struct dxbc_checksum *checksum;
    enum expect expect;
    uint32_t version;
    uint32_t left; /* The bytes of code still to come. */
    uint32_t statements;

    /* A statement that is longer than its opcode token can say. */
    uint32_t long_token;
    uint32_t payload_size, payload_left;
    uint32_t *payload; /* Null if it is being skipped. */

    struct dxbc_shader shader;
};

struct dxbc_code *dxbc_code_create(struct ir_program *program, sluice_reflection *reflection,
                                   struct writer *listing, struct dxbc_checksum *checksum) {
    struct dxbc_code *code = ARENA_ARRAY(program->arena, struct dxbc_code, 1);
    if (!code)
        return nullptr;
    memset(code, 0, offsetof(struct dxbc_code, shader.stage.objects));
    code->reflection = reflection;
    code->listing = listing;
    code->checksum = checksum;
    code->shader.program = program;
    code->shader.diag = program->diag;
    return code;
}

static void start_program(struct dxbc_code *code) {
    static const uint8_t stages[DXBC_PROGRAM_TYPES] = {SLUICE_STAGE_PIXEL,    SLUICE_STAGE_VERTEX,
                                                       SLUICE_STAGE_GEOMETRY, SLUICE_STAGE_HULL,
                                                       SLUICE_STAGE_DOMAIN,   SLUICE_STAGE_COMPUTE};
    struct dxbc_shader *shader = &code->shader;
    char *name = shader->model_name;
    memcpy(name, "?s_?_?", sizeof "?s_?_?");
    name[0] = "pvghdc"[shader->type];
    name[3] = (char)('0' + shader->model / 10);
    name[5] = (char)('0' + shader->model % 10);
    code->reflection->model = name;
    code->reflection->major = (uint8_t)(shader->model / 10);
    code->reflection->minor = (uint8_t)(shader->model % 10);
    shader->program->stage = stages[shader->type];
    dxbc_flow_start(shader);
    dxbc_lowering_start(shader);
}

static void read_version(struct dxbc_code *code, struct reader *input) {
    struct dxbc_shader *shader = &code->shader;
    uint32_t version = code->version = reader_u32(input);
    uint32_t length = reader_u32(input);
    uint32_t type = version >> 16, major = version >> 4 & 0xFFF, minor = version & 0xF;
    bool tessellates = type == DXBC_HS || type == DXBC_DS;
    if (type >= DXBC_PROGRAM_TYPES || major < (tessellates ? 5 : 4) || major > 5 || minor > 1) {
        diag_fail(shader->diag, SLUICE_E_VERSION, "unknown shader version %u.%u of program type %u",
                  (unsigned)major, (unsigned)minor, (unsigned)type);
    } else if (length < HEADER_BYTES / TOKEN_BYTES || length > UINT32_MAX / TOKEN_BYTES) {
        diag_fail(shader->diag, SLUICE_E_ENCODING, "the length of the code is impossible");
    } else {
        shader->type = (enum dxbc_program_type)type;
        shader->model = major * 10 + minor;
        code->left = length * TOKEN_BYTES - HEADER_BYTES;
        code->expect = STATEMENT;
        start_program(code);
    }
}

/* Returns whether it is to be lowered. */
static ALWAYS_INLINE bool take_statement(struct dxbc_code *code,
                                         struct dxbc_instruction *instruction) {
    struct dxbc_shader *shader = &code->shader;
    bool declares = dxbc_opcodes[instruction->op].kind == DXBC_DECLARATION;
    uint32_t depth = shader->flow.depth;
    if (!ir_count_statement(shader->program, &code->statements))
        return false;
    if (declares ? !dxbc_declare(shader, instruction)
                 : !dxbc_validate(shader, instruction) ||
                       (dxbc_needs_flow_step(shader, instruction->op) &&
                        !dxbc_flow_step(shader, instruction)))
        return false;
    if (SLUICE_WITH_D3D && code->listing) {
        depth = min_u32(depth, shader->flow.depth) - (instruction->op == DXBC_OP_ELSE);
        dxbc_list_instruction(code->listing, code->version, instruction, depth);
    }
    code->reflection->instruction_count += !declares;
    return !declares && !shader->flow.returned;
}

/* A block of the checksum goes between the stages. */
static ALWAYS_INLINE void take_instruction(struct dxbc_code *code,
                                           struct dxbc_instruction *instruction) {
    struct dxbc_checksum *checksum = code->checksum;
    bool sums = dxbc_checksum_has_block(checksum);
    if (sums)
        dxbc_checksum_round_0(checksum);
    bool is_sound = dxbc_read_operands(&code->shader, instruction);
    if (sums)
        dxbc_checksum_round_1(checksum);
    bool lowers = is_sound && take_statement(code, instruction);
    if (sums)
        dxbc_checksum_round_2(checksum);
    if (lowers)
        dxbc_lower(&code->shader, instruction);
    if (sums)
        dxbc_checksum_round_3(checksum);
}

static bool identify(struct dxbc_shader *shader, uint32_t token) {
    uint32_t number = dxbc_number(token);
    if (number >= DXBC_OP_COUNT || !dxbc_opcodes[number].stages)
        return diag_fail(shader->diag, SLUICE_E_OPCODE, "unknown opcode %u", (unsigned)number);
    const struct dxbc_opcode *opcode = &dxbc_opcodes[number];
    return ((opcode->stages >> shader->type & 1) && opcode->model <= shader->model) ||
           diag_fail(shader->diag, SLUICE_E_OPCODE, "the opcode %s is not in %s", opcode->name,
                     shader->model_name);
}

static bool take_length(struct dxbc_code *code, uint32_t tokens, uint32_t least) {
    if (tokens < least || tokens > code->left / TOKEN_BYTES)
        return diag_fail(code->shader.diag, SLUICE_E_ENCODING,
                         "the instruction's length does not fit the code");
    return true;
}

static void begin_payload(struct dxbc_code *code, uint32_t token, uint32_t length) {
    struct dxbc_shader *shader = &code->shader;
    if (!take_length(code, length, 2))
        return;
    code->left -= length * TOKEN_BYTES;
    code->long_token = token;
    code->payload_left = code->payload_size = (length - 2) * TOKEN_BYTES;
    code->payload = nullptr;
    code->expect = PAYLOAD;
    if (dxbc_is_skipped_custom_data(token))
        return;
    if (code->payload_size > MOST_PAYLOAD)
        diag_fail(shader->diag, SLUICE_E_LIMIT, "a declaration is longer than %u bytes",
                  (unsigned)MOST_PAYLOAD);
    else
        code->payload = ARENA_ARRAY(shader->program->arena, uint32_t, length - 2);
}

static void take_payload(struct dxbc_code *code) {
    struct dxbc_instruction instruction;
    instruction.op = (enum dxbc_op)dxbc_number(code->long_token);
    instruction.token = code->long_token;
    instruction.extension_count = 0;
    instruction.rest = reader_over(code->payload, code->payload_size);
    take_statement(code, &instruction);
    if (instruction.op != DXBC_OP_CUSTOMDATA)
        return;
    /* The immediate constants stay where they are, in the machine's byte order. */
    for (uint32_t i = 0; i < code->payload_size / TOKEN_BYTES; i++)
        code->payload[i] = reader_u32(&instruction.rest);
    code->shader.immediates = code->payload;
}

static size_t read_payload(struct dxbc_code *code, struct reader *input) {
    size_t size = min_size(code->payload_left, reader_left(input));
    if (code->payload)
        reader_copy(input, (char *)code->payload + code->payload_size - code->payload_left, size);
    else
        reader_skip(input, size);
    code->payload_left -= (uint32_t)size;
    if (code->payload_left > 0)
        return 1;
    code->expect = STATEMENT;
    if (code->payload)
        take_payload(code);
    return 0;
}

/* Returns the bytes needed if it ran short, and otherwise 0. */
static ALWAYS_INLINE size_t read_statement(struct dxbc_code *code, struct reader *input) {
    struct reader ahead = reader_at(input, input->at);
    uint32_t token = reader_u32(&ahead);
    if (ahead.overrun)
        return TOKEN_BYTES;
    if (!identify(&code->shader, token))
        return 0;
    if (UNLIKELY(dxbc_has_length_token(token))) {
        uint32_t length = reader_u32(&ahead);
        if (!take_length(code, 2, 2) || ahead.overrun)
            return HEADER_BYTES;
        reader_skip(input, HEADER_BYTES);
        begin_payload(code, token, length);
        return 0;
    }
    uint32_t size = dxbc_length(token) * TOKEN_BYTES;
    if (!take_length(code, dxbc_length(token), 1) || reader_left(input) < size)
        return size;
    reader_skip(input, size);
    code->left -= size;

    struct dxbc_instruction instruction;
    instruction.op = (enum dxbc_op)dxbc_number(token);
    instruction.token = token;
    instruction.rest = reader_part(&ahead, size - TOKEN_BYTES);
    take_instruction(code, &instruction);
    return 0;
}

/* `origin` is the offset in the input of the reader's first byte. */
static NOINLINE size_t read_statements(struct dxbc_code *code, struct reader *input,
                                       uint32_t origin) {
    struct diag *diag = code->shader.diag;
    /* The assembler keeps the place for text, which it counts in lines. */
    uint32_t ignored, *place = diag->at.line == 0 ? &diag->at.offset : &ignored;
    struct reader rest = *input;
    size_t needed;
    do {
        *place = origin + (uint32_t)rest.at;
        needed = read_statement(code, &rest);
    } while (needed == 0 && code->left > 0 && code->expect == STATEMENT && !diag_failed(diag));
    reader_skip(input, rest.at - input->at);
    return needed;
}

static size_t read_unit(struct dxbc_code *code, struct reader *input, uint32_t origin) {
    if (code->expect == PAYLOAD)
        return read_payload(code, input);
    if (code->expect == VERSION) {
        if (reader_left(input) < HEADER_BYTES)
            return HEADER_BYTES;
        read_version(code, input);
        return 0;
    }
    if (code->left > 0)
        return read_statements(code, input, origin);
    code->expect = NOTHING;
    if (dxbc_check_stage(&code->shader))
        dxbc_flow_finish(&code->shader);
    return 0;
}

size_t dxbc_code_decode(struct dxbc_code *code, struct reader *input, uint32_t offset) {
    struct diag *diag = code->shader.diag;
    uint32_t origin = offset - (uint32_t)input->at;
    size_t needed = 0;
    while (needed == 0 && code->expect != NOTHING && !diag_failed(diag)) {
        if (diag->at.line == 0 && code->expect != PAYLOAD)
            diag->at.offset = origin + (uint32_t)input->at;
        needed = read_unit(code, input, origin);
    }
    if (needed == 0)
        reader_skip(input, reader_left(input));
    return needed ? needed : 1;
}

void dxbc_code_finish(struct dxbc_code *code, const sluice_container *container) {
    if (code->expect == NOTHING)
        dxbc_lowering_finish(&code->shader, container);
    else
        diag_fail(code->shader.diag, SLUICE_E_TRUNCATED, "truncated: the code runs past its chunk");
}

void dxbc_code_list_head(const struct dxbc_code *code, const sluice_container *container) {
    if (SLUICE_WITH_D3D && code->listing) {
        dxbc_list_signatures(code->listing, code->version, container);
        dxbc_list_version(code->listing, code->version);
    }
}
