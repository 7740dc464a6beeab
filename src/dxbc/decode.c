/* Reads an instruction's tokens into operands. What they mean is checked elsewhere. */
#include "dxbc/shader.h"

bool dxbc_refuse(const struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                 sluice_status code, const char *cause) {
    return diag_fail(shader->diag, code, "%s: %s", dxbc_name_of(shader, instruction->op), cause);
}

struct lanes {
    uint8_t mask, swizzle;
};

/* By bits 2 to 11 of a token with four components: how it selects them, and which. */
/* clang-format off */
#define WAYS(n) {(n) & 0xF, IR_IDENTITY}, {IR_XYZW, (n)}, \
    {(uint8_t)(1 << ((n) & 3)), ((n) & 3) * 0x55}, {0, 0}
#define WAYS_4(n) WAYS(n), WAYS((n) + 1), WAYS((n) + 2), WAYS((n) + 3)
#define WAYS_16(n) WAYS_4(n), WAYS_4((n) + 4), WAYS_4((n) + 8), WAYS_4((n) + 12)
#define WAYS_64(n) WAYS_16(n), WAYS_16((n) + 16), WAYS_16((n) + 32), WAYS_16((n) + 48)
static const struct lanes selections[] = {WAYS_64(0), WAYS_64(64), WAYS_64(128), WAYS_64(192)};
/* clang-format on */

static_assert(DXBC_BY_MASK == 0 && DXBC_BY_SWIZZLE == 1 && DXBC_BY_SELECTION == 2, "their order");

static ALWAYS_INLINE bool read_selection(struct dxbc_operand *operand, uint32_t token) {
    struct lanes lanes = SIZE_COMES_FIRST
                             ? (struct lanes[]){WAYS((uint8_t)(token >> 4))}[dxbc_selection(token)]
                             : selections[token >> 2 & 0x3FF];
    bool known = dxbc_selection(token) <= DXBC_BY_SELECTION;
    if (UNLIKELY(dxbc_components(token) != DXBC_FOUR_COMPONENTS)) {
        lanes = dxbc_components(token) == DXBC_ONE_COMPONENT ? (struct lanes){IR_X, 0}
                                                             : (struct lanes){IR_XYZW, IR_IDENTITY};
        known = dxbc_components(token) < DXBC_FOUR_COMPONENTS;
    }
    operand->mask = lanes.mask;
    operand->swizzle = lanes.swizzle;
    return known;
}

static ALWAYS_INLINE void read_immediate(struct dxbc_operand *operand, struct reader *tokens) {
    uint32_t count = operand->type == DXBC_IMMEDIATE64 ? 2 : 1;
    if (dxbc_components(operand->token) == DXBC_FOUR_COMPONENTS)
        count = 4;
    struct reader values = reader_part(tokens, 4 * (size_t)count);
    uint32_t x = reader_u32(&values), y = count > 1 ? reader_u32(&values) : x;
    operand->value[0] = x;
    operand->value[1] = y;
    operand->value[2] = count > 2 ? reader_u32(&values) : x;
    operand->value[3] = count > 2 ? reader_u32(&values) : y;
    if (count < 4)
        operand->swizzle = IR_IDENTITY;
}

/* Everything but the indices. Returns what is wrong with it, or null. */
static const char *read_start(struct dxbc_operand *operand, struct reader *tokens) {
    uint32_t token = reader_u32(tokens);
    *operand = (struct dxbc_operand){
        .token = token, .type = (uint8_t)(token >> 12), .dimensions = token >> 20 & 3};
    if (token & DXBC_EXTENDED) {
        operand->extension = reader_u32(tokens);
        if ((operand->extension & (DXBC_EXTENDED | 0x3E)) != 0)
            return "an operand has an unknown extension";
    }
    if (operand->type >= DXBC_TYPE_COUNT)
        return "unknown operand type";
    if (!read_selection(operand, token))
        return "an operand selects its components in an unknown way";
    if (operand->type == DXBC_IMMEDIATE32 || operand->type == DXBC_IMMEDIATE64)
        read_immediate(operand, tokens);
    return nullptr;
}

static const char *read_relative(struct dxbc_operand *operand, struct reader *tokens) {
    const char *fault = read_start(operand, tokens);
    for (uint32_t i = 0; !fault && i < operand->dimensions; i++) {
        if (dxbc_index_form(operand->token, i) != DXBC_INDEX_IMMEDIATE)
            return "an index is itself indexed, so operands nest too deeply";
        operand->index[i] = reader_u32(tokens);
    }
    return fault;
}

static NOINLINE const char *read_operand(struct dxbc_operand *operand,
                                         struct dxbc_operand *relatives, struct reader *tokens) {
    const char *fault = read_start(operand, tokens);
    for (uint32_t i = 0; !fault && i < operand->dimensions; i++) {
        uint32_t form = dxbc_index_form(operand->token, i);
        if (form == DXBC_INDEX_IMMEDIATE || form == DXBC_INDEX_SUM)
            operand->index[i] = reader_u32(tokens);
        if (form == DXBC_INDEX_RELATIVE || form == DXBC_INDEX_SUM) {
            operand->relative[i] = &relatives[i];
            fault = read_relative(&relatives[i], tokens);
        } else if (form != DXBC_INDEX_IMMEDIATE) {
            fault = "an index has an unknown form";
        }
    }
    return fault;
}

static ALWAYS_INLINE void start_plain(struct dxbc_operand *operand, uint32_t token, uint32_t first,
                                      uint32_t second) {
    operand->token = token;
    operand->extension = 0;
    operand->type = (uint8_t)(token >> 12);
    operand->dimensions = (uint8_t)(token >> 20);
    operand->index[0] = first;
    operand->index[1] = second;
    operand->index[2] = 0;
    operand->relative[0] = operand->relative[1] = operand->relative[2] = nullptr;
    operand->range = nullptr;
}

/* A short cut for most operands: no extension, and a literal or one or two fixed indices. */
static ALWAYS_INLINE bool read_plain(struct dxbc_operand *operand, struct reader *tokens) {
    enum { FOUR_OF_A_TEMP = 1 << 20 | DXBC_TEMP << 12 | DXBC_FOUR_COMPONENTS };
    struct reader ahead = *tokens;
    if (reader_left(&ahead) < 8)
        return false;
    uint32_t token = reader_u32(&ahead);
    if ((token & ~0xFFCU) == FOUR_OF_A_TEMP) {
        start_plain(operand, token, reader_u32(&ahead), 0);
        return read_selection(operand, token) && reader_skip(tokens, 8);
    }
    uint32_t type = token >> 12 & 0xFF, dimensions = token >> 20;
    if (dxbc_is_plain_immediate(token)) {
        start_plain(operand, token, 0, 0);
        read_selection(operand, token);
        read_immediate(operand, &ahead);
        return !ahead.overrun && reader_skip(tokens, ahead.at - tokens->at);
    }
    if (!is_within(dimensions, 1, 2) || type >= DXBC_TYPE_COUNT ||
        is_within(type, DXBC_IMMEDIATE32, 2))
        return false;
    uint32_t first = reader_u32(&ahead);
    start_plain(operand, token, first, dimensions == 2 ? reader_u32(&ahead) : 0);
    return !ahead.overrun && read_selection(operand, token) &&
           reader_skip(tokens, ahead.at - tokens->at);
}

static ALWAYS_INLINE const char *read_extensions(struct dxbc_instruction *instruction,
                                                 struct reader *tokens) {
    instruction->extension_count = 0;
    for (uint32_t last = instruction->token, kinds = 0; last & DXBC_EXTENDED;) {
        last = reader_u32(tokens);
        uint32_t kind = last & 0x3F;
        if (kind < DXBC_EXTENSION_OFFSETS || kind > DXBC_EXTENSION_RETURN_TYPE ||
            (kinds >> kind & 1))
            return "unknown or repeated opcode extension";
        kinds |= 1U << kind;
        instruction->extensions[instruction->extension_count++] = last;
    }
    return nullptr;
}

bool dxbc_read_operands(struct dxbc_shader *shader, struct dxbc_instruction *instruction) {
    struct reader tokens = reader_at(&instruction->rest, 0);
    const struct dxbc_opcode *opcode = &dxbc_opcodes[instruction->op];
    const char *fault = read_extensions(instruction, &tokens);
    if (instruction->op == DXBC_OP_FCALL)
        instruction->call_site = reader_u32(&tokens);
    struct dxbc_operand *operand = instruction->operands;
    for (const struct dxbc_operand *end = operand + (fault ? 0 : opcode->operand_count);
         operand < end; operand++) {
        if (read_plain(operand, &tokens))
            continue;
        /* Only a copy goes out of line, so that `tokens` can stay in the processor's registers. */
        struct reader rest = reader_at(&tokens, tokens.at);
        fault = read_operand(
            operand, &instruction->relatives[(operand - instruction->operands) * DXBC_MAX_INDICES],
            &rest);
        reader_skip(&tokens, rest.overrun ? SIZE_MAX : rest.at - tokens.at);
        if (fault)
            break;
    }
    if (tokens.overrun)
        fault = "the instruction's length is too short for its operands";
    instruction->rest = reader_part(&tokens, reader_left(&tokens));

    /* Microsoft's compiler leaves a stray token after some instructions. */
    if (UNLIKELY(reader_left(&instruction->rest) > 4) && !fault && opcode->kind != DXBC_DECLARATION)
        fault = "the instruction's length is too long for its operands";
    return !fault || dxbc_refuse(shader, instruction, SLUICE_E_ENCODING, fault);
}
