#include "d3d9/validate.h"

#include <sluice/reflection.h>

#define BIT(number) (1U << (number))
#define FLOAT_CONSTANTS (BIT(D3D9_CONST) | BIT(D3D9_CONST2) | BIT(D3D9_CONST3) | BIT(D3D9_CONST4))
#define PLAIN_MODIFIERS (BIT(D3D9_MOD_NONE) | BIT(D3D9_MOD_NEGATE))
#define ABS_MODIFIERS (BIT(D3D9_MOD_ABS) | BIT(D3D9_MOD_ABS_NEGATE))
#define PS_1_MODIFIERS (BIT(D3D9_MOD_DZ) - 1)

#define RESULT_RESERVED (1U << 23)
#define RESULT_SHIFT 0x0F000000U
#define INSTRUCTION_CONTROL 0x00FF0000U
#define INSTRUCTION_RESERVED (1U << 29 | 1U << 31)

static void assign_roles(uint32_t types[ROLE_LAST + 1], uint32_t set) {
    uint32_t textures = set & PS_ANY ? BIT(D3D9_TEXTURE) : 0;
    uint32_t outputs = BIT(D3D9_RASTOUT) | BIT(D3D9_ATTROUT) | BIT(D3D9_OUTPUT) |
                       BIT(D3D9_COLOROUT) | BIT(D3D9_DEPTHOUT);
    /* One number is a0 in vs_1_1 and t# in ps_1_1 to ps_1_3; any instruction may write either. */
    if (set & (VS_1_1 | PS_1_1_TO_3))
        outputs |= BIT(D3D9_ADDRESS);

    types[ROLE_RESULT] = BIT(D3D9_TEMP) | outputs;
    types[ROLE_ADDRESS] = BIT(D3D9_ADDRESS);
    types[ROLE_SET_P] = types[ROLE_PREDICATE] = BIT(D3D9_PREDICATE);
    types[ROLE_STAGE] = set & PS_1_4 ? BIT(D3D9_TEMP) : BIT(D3D9_TEXTURE);
    types[ROLE_READ_BACK] =
        set & PS_1_1_TO_3 ? textures : BIT(D3D9_TEMP) | BIT(D3D9_INPUT) | textures;
    types[ROLE_DECLARED] = BIT(D3D9_INPUT) | BIT(D3D9_SAMPLER) | BIT(D3D9_MISC) | textures |
                           (set & VS_3_0 ? BIT(D3D9_OUTPUT) : 0);
    types[ROLE_DEF_FLOAT] = FLOAT_CONSTANTS;
    types[ROLE_DEF_INT] = types[ROLE_COUNT] = BIT(D3D9_CONSTINT);
    types[ROLE_DEF_BOOL] = BIT(D3D9_CONSTBOOL);
    types[ROLE_VALUE] =
        BIT(D3D9_TEMP) | BIT(D3D9_INPUT) | BIT(D3D9_MISC) | FLOAT_CONSTANTS | textures;
    types[ROLE_COORDINATES] = BIT(D3D9_TEMP) | textures;
    types[ROLE_SAMPLER] = BIT(D3D9_SAMPLER);
    types[ROLE_COUNTER] = BIT(D3D9_LOOP);
    types[ROLE_LABEL] = BIT(D3D9_LABEL);
    types[ROLE_CONDITION] = BIT(D3D9_CONSTBOOL) | BIT(D3D9_PREDICATE);
}

/* Keeps the short cut's tables in step with the others. */
static void update_plain(struct d3d9_validator *validator, uint32_t type) {
    if (type >= COUNT_OF(validator->plain_values))
        return;
    uint64_t usable =
        bits_below(validator->registers[type], 0) & ~(uint64_t)validator->undeclared[type];
    validator->plain_results[type] = validator->role_types[ROLE_RESULT] >> type & 1 ? usable : 0;
    validator->plain_values[type] = validator->role_types[ROLE_VALUE] >> type & 1 ? usable : 0;
}

void d3d9_validator_start(struct d3d9_validator *validator, struct diag *diag,
                          const struct d3d9_model *model, uint32_t float_constants) {
    uint32_t set = model->set;
    *validator = (struct d3d9_validator){.diag = diag, .model = model, .set = set};
    assign_roles(validator->role_types, set);
    validator->value_modifiers = set & PS_1_X ? PS_1_MODIFIERS : PLAIN_MODIFIERS | ABS_MODIFIERS;
    validator->result_reserved = set & PS_1_X ? RESULT_RESERVED : RESULT_RESERVED | RESULT_SHIFT;

    memcpy(validator->registers, model->registers, sizeof validator->registers);
    validator->registers[D3D9_CONST] = (uint16_t)float_constants;
    for (uint32_t bank = 1; bank * D3D9_CONST_BANK < float_constants; bank++)
        validator->registers[D3D9_CONST2 + bank - 1] =
            (uint16_t)(float_constants - bank * D3D9_CONST_BANK);

    uint16_t *undeclared = validator->undeclared;
    if (!(set & MODEL_1))
        undeclared[D3D9_INPUT] = undeclared[D3D9_SAMPLER] = undeclared[D3D9_MISC] = UINT16_MAX;
    if (set & PS_2_UP)
        undeclared[D3D9_TEXTURE] = UINT16_MAX;
    if (set & VS_3_0)
        undeclared[D3D9_OUTPUT] = UINT16_MAX;
    for (uint32_t type = D3D9_TEMP; type <= D3D9_OUTPUT; type++)
        update_plain(validator, type);
}

bool d3d9_identify_other(const struct d3d9_validator *validator, uint32_t token,
                         enum d3d9_op *found) {
    uint32_t number = token & 0xFFFF;
    if (number >= D3D9_COMMENT)
        return false;
    const char *name = number < D3D9_OP_FIRST_OTHER ? d3d9_opcodes[number].name : "";
    for (enum d3d9_op op = D3D9_OP_FIRST_OTHER; op < D3D9_OP_COUNT; op++) {
        if (d3d9_opcodes[op].number != number)
            continue;
        *found = op;
        if (d3d9_opcodes[op].models & validator->set)
            return true;
        if (!*name)
            name = d3d9_opcodes[op].name;
    }
    if (*name)
        diag_fail(validator->diag, SLUICE_E_OPCODE, "the opcode %s is not in %s", name,
                  validator->model->name);
    else
        diag_fail(validator->diag, SLUICE_E_OPCODE, "unknown opcode %u", (unsigned)number);
    return false;
}

/* One instruction's worth of context. */
struct decoding {
    struct d3d9_validator *validator;
    const struct d3d9_opcode *opcode;
    struct reader operands;
};

/* Aims the coming diagnostic at the token just read. In text, it stays on the statement. */
static COLD struct diag *at_operand(const struct decoding *decoding) {
    struct diag *diag = decoding->validator->diag;
    if (diag->at.line == 0 && !decoding->operands.overrun)
        diag->at.offset += (uint32_t)decoding->operands.at;
    return diag;
}

static COLD bool refuse(const struct decoding *decoding, sluice_status code, const char *cause) {
    if (decoding->operands.overrun)
        return diag_fail(at_operand(decoding), SLUICE_E_ENCODING,
                         "%s: the instruction's length is too short for its operands",
                         decoding->opcode->name);
    return diag_fail(at_operand(decoding), code, "%s: %s", decoding->opcode->name, cause);
}

static const char *register_name(const struct d3d9_model *model, uint32_t type) {
    static const char *const names[D3D9_REGISTER_TYPES] = {
        [D3D9_TEMP] = "r",          [D3D9_INPUT] = "v",         [D3D9_CONST] = "c",
        [D3D9_ADDRESS] = "a",       [D3D9_RASTOUT] = "rastout", [D3D9_ATTROUT] = "oD",
        [D3D9_OUTPUT] = "oT",       [D3D9_CONSTINT] = "i",      [D3D9_COLOROUT] = "oC",
        [D3D9_DEPTHOUT] = "oDepth", [D3D9_SAMPLER] = "s",       [D3D9_CONST2] = "c",
        [D3D9_CONST3] = "c",        [D3D9_CONST4] = "c",        [D3D9_CONSTBOOL] = "b",
        [D3D9_LOOP] = "aL",         [D3D9_MISC] = "misc",       [D3D9_LABEL] = "l",
        [D3D9_PREDICATE] = "p"};
    if (type == D3D9_TEXTURE && (model->set & PS_ANY))
        return "t";
    return type == D3D9_OUTPUT && (model->set & VS_3_0) ? "o" : names[type];
}

static ALWAYS_INLINE bool exists(const struct d3d9_validator *validator, uint32_t role,
                                 uint32_t token) {
    uint32_t type = d3d9_type(token);
    return (validator->role_types[role] >> type & 1) &
           (d3d9_index(token) < validator->registers[type]);
}

static ALWAYS_INLINE bool is_declared(const struct d3d9_validator *validator, uint32_t token) {
    return !(validator->undeclared[d3d9_type(token)] >> d3d9_index(token) % 16 & 1);
}

static COLD bool refuse_register(const struct decoding *decoding, uint32_t role, uint32_t token) {
    const struct d3d9_validator *validator = decoding->validator;
    uint32_t type = d3d9_type(token);
    const char *opcode = decoding->opcode->name;
    const char *name = register_name(validator->model, type);
    unsigned number = d3d9_number(token);
    if (!name)
        return refuse(decoding, SLUICE_E_REGISTER, "unknown register type");
    if (d3d9_index(token) >= validator->registers[type])
        return diag_fail(at_operand(decoding), SLUICE_E_REGISTER,
                         "%s: register %s%u is out of range for %s", opcode, name, number,
                         validator->model->name);
    if (!exists(validator, role, token))
        return diag_fail(at_operand(decoding), SLUICE_E_REGISTER,
                         "%s: register %s%u cannot be this operand", opcode, name, number);
    if (type == D3D9_MISC)
        return refuse(decoding, SLUICE_E_DECLARATION,
                      number == D3D9_VPOS ? "vPos is not declared" : "vFace is not declared");
    return diag_fail(at_operand(decoding), SLUICE_E_DECLARATION,
                     "%s: register %s%u is not declared", opcode, name, number);
}

/* A minimum precision permits less accuracy and requires none, so the lowering ignores it. */
static COLD bool has_valid_precision(const struct d3d9_validator *validator, uint32_t token) {
    return validator->is_level_9 && (token & D3D9_OPERAND) && d3d9_get_precision(token) <= 2;
}

static ALWAYS_INLINE bool check_register(const struct decoding *decoding, uint32_t role,
                                         uint32_t token) {
    if ((token & (D3D9_OPERAND | D3D9_MIN_PRECISION)) != D3D9_OPERAND &&
        !has_valid_precision(decoding->validator, token))
        return refuse(decoding, SLUICE_E_ENCODING, "malformed operand token");
    bool needs_declaration = role != ROLE_DECLARED && !(token & D3D9_RELATIVE);
    if (!exists(decoding->validator, role, token) ||
        (needs_declaration && !is_declared(decoding->validator, token)))
        return refuse_register(decoding, role, token);
    return true;
}

static bool read_address(struct decoding *decoding, uint32_t role, uint32_t token,
                         uint32_t *address) {
    struct d3d9_validator *validator = decoding->validator;
    uint32_t set = validator->set;
    uint32_t indexable = set & (VS_ANY | PS_3_0) ? FLOAT_CONSTANTS : 0;
    if (set & MODEL_3)
        indexable |= BIT(D3D9_INPUT) | BIT(D3D9_OUTPUT);
    if ((role != ROLE_VALUE && role != ROLE_RESULT) || !(indexable >> d3d9_type(token) & 1))
        return refuse(decoding, SLUICE_E_REGISTER, "this register cannot be addressed relatively");

    *address = set & VS_1_1 ? d3d9_operand(D3D9_ADDRESS, 0) : reader_u32(&decoding->operands);
    bool counter = d3d9_type(*address) == D3D9_LOOP;
    validator->uses_counter |= counter;
    if (!counter && (set & PS_ANY))
        return refuse(decoding, SLUICE_E_REGISTER, "a pixel shader can index only with aL");
    if ((*address & D3D9_RELATIVE) || d3d9_modifier(*address) != D3D9_MOD_NONE)
        return refuse(decoding, SLUICE_E_MODIFIER, "an index must be a plain register");
    return check_register(decoding, counter ? ROLE_COUNTER : ROLE_ADDRESS, *address);
}

static uint32_t modifiers_for(const struct d3d9_validator *validator, uint32_t role) {
    switch (role) {
    case ROLE_VALUE:
        return validator->value_modifiers;
    case ROLE_COORDINATES:
        return BIT(D3D9_MOD_NONE) | BIT(D3D9_MOD_DZ) | BIT(D3D9_MOD_DW);
    case ROLE_CONDITION:
    case ROLE_PREDICATE:
        return BIT(D3D9_MOD_NONE) | BIT(D3D9_MOD_NOT);
    default:
        return BIT(D3D9_MOD_NONE);
    }
}

static ALWAYS_INLINE bool read_source(struct decoding *decoding, uint32_t role, uint32_t *source,
                                      uint32_t *address) {
    uint32_t token = *source = reader_u32(&decoding->operands);
    if (!check_register(decoding, role, token))
        return false;
    if (!(modifiers_for(decoding->validator, role) >> d3d9_modifier(token) & 1))
        return refuse(decoding, SLUICE_E_MODIFIER, "this source modifier is not allowed here");
    return !(token & D3D9_RELATIVE) || read_address(decoding, role, token, address);
}

static ALWAYS_INLINE bool read_destination(struct decoding *decoding, uint32_t *destination,
                                           uint32_t *address) {
    uint32_t role = decoding->opcode->destination;
    uint32_t token = *destination = reader_u32(&decoding->operands);
    if (!check_register(decoding, role, token))
        return false;
    uint32_t shift = d3d9_shift(token);
    if ((token & decoding->validator->result_reserved) || (shift > 3 && shift < 13))
        return refuse(decoding, SLUICE_E_MODIFIER, "this result modifier is not allowed here");
    if (d3d9_mask(token) == 0)
        return refuse(decoding, SLUICE_E_MODIFIER, "the write mask is empty");
    return !(token & D3D9_RELATIVE) || read_address(decoding, role, token, address);
}

static bool declare_lanes(const struct decoding *decoding, uint32_t token) {
    struct d3d9_validator *validator = decoding->validator;
    uint32_t type = d3d9_type(token);
    uint8_t *lanes = &validator->declared_lanes[type / 3][d3d9_index(token)];
    /* Vertex inputs are never packed. */
    bool whole = type == D3D9_INPUT && (validator->set & VS_ANY);
    uint32_t mask = whole ? 0xF : d3d9_mask(token);
    if (*lanes & mask)
        return refuse(decoding, SLUICE_E_DECLARATION, "the register is already declared");
    *lanes |= (uint8_t)mask;
    return true;
}

static_assert(D3D9_INPUT / 3 == 0 && D3D9_TEXTURE / 3 == 1 && D3D9_OUTPUT / 3 == 2,
              "the rows of declared_lanes");

static bool declare(const struct decoding *decoding, uint32_t declaration, uint32_t token) {
    struct d3d9_validator *validator = decoding->validator;
    uint32_t type = d3d9_type(token);
    uint32_t usage = d3d9_usage(declaration);
    if (type == D3D9_SAMPLER) {
        uint32_t kind = d3d9_sampler_type(declaration);
        if (kind < D3D9_SAMPLER_2D || kind > D3D9_SAMPLER_VOLUME)
            return refuse(decoding, SLUICE_E_DECLARATION, "unknown sampler type");
        if (is_declared(validator, token))
            return refuse(decoding, SLUICE_E_DECLARATION, "the sampler is already declared");
    } else if (type != D3D9_MISC) {
        if (usage >= SLUICE_USAGE_COUNT)
            return refuse(decoding, SLUICE_E_DECLARATION, "unknown usage");
        if (!declare_lanes(decoding, token))
            return false;
    }
    if (type == D3D9_OUTPUT) {
        if (validator->output_semantics[usage] >> d3d9_usage_index(declaration) & 1)
            return refuse(decoding, SLUICE_E_DECLARATION, "two outputs have the same semantic");
        validator->output_semantics[usage] |= (uint16_t)BIT(d3d9_usage_index(declaration));
    }
    validator->undeclared[type] &= (uint16_t)~BIT(d3d9_index(token));
    update_plain(validator, type);
    return true;
}

static bool read_declaration(struct decoding *decoding, struct d3d9_instruction *instruction) {
    uint32_t role = decoding->opcode->destination;
    if (role == ROLE_DECLARED)
        instruction->extra[0] = reader_u32(&decoding->operands);
    if (!read_destination(decoding, &instruction->dst, &instruction->dst_address))
        return false;
    if (role == ROLE_DECLARED)
        return declare(decoding, instruction->extra[0], instruction->dst);
    for (uint32_t i = 0; i < decoding->opcode->extra_tokens; i++)
        instruction->extra[i] = reader_u32(&decoding->operands);
    return true;
}

/* The control field, and the flags of the instruction token. */
static bool check_flags(const struct decoding *decoding, uint32_t token) {
    const struct d3d9_opcode *opcode = decoding->opcode;
    uint32_t set = decoding->validator->set;
    uint32_t control = d3d9_control(token);
    if (token & INSTRUCTION_RESERVED)
        return refuse(decoding, SLUICE_E_ENCODING, "reserved bits are set");
    if (opcode->controls == CONTROL_COMPARISON && (control < D3D9_GT || control > D3D9_LE))
        return refuse(decoding, SLUICE_E_ENCODING, "unknown comparison");
    if (opcode->controls != CONTROL_COMPARISON &&
        control > (opcode->controls == CONTROL_TEXLD ? D3D9_TEXLD_BIAS : 0))
        return refuse(decoding, SLUICE_E_ENCODING, "unknown control bits");
    if ((token & D3D9_COISSUED) && !(set & PS_1_X))
        return refuse(decoding, SLUICE_E_SEQUENCE, "only ps_1_x has co-issue");
    if ((token & D3D9_PREDICATED) &&
        (!(set & DYNAMIC_FLOW) || opcode->destination == ROLE_NONE || opcode->extra_tokens > 0))
        return refuse(decoding, SLUICE_E_MODIFIER, "it cannot be predicated here");
    return true;
}

static bool check_matrix_rows(const struct decoding *decoding,
                              const struct d3d9_instruction *instruction) {
    uint32_t first = instruction->src[1];
    uint32_t type = d3d9_type(first);
    for (uint32_t row = 1; row < d3d9_matrix_of(instruction->op).rows; row++) {
        /* A row may lie in the next bank of constants, so the count is compared directly. */
        if (d3d9_index(first) + row >= decoding->validator->registers[type] || type == D3D9_MISC)
            return refuse(decoding, SLUICE_E_REGISTER, "the matrix runs past the last register");
        if (!(first & D3D9_RELATIVE) &&
            (decoding->validator->undeclared[type] >> (d3d9_index(first) + row) % 16 & 1))
            return refuse(decoding, SLUICE_E_DECLARATION, "a row of the matrix is not declared");
    }
    return true;
}

static bool read_operation(struct decoding *decoding, struct d3d9_instruction *instruction) {
    const struct d3d9_opcode *opcode = decoding->opcode;
    if (opcode->destination != ROLE_NONE &&
        !read_destination(decoding, &instruction->dst, &instruction->dst_address))
        return false;
    uint32_t unused_address;
    if ((instruction->token & D3D9_PREDICATED) &&
        !read_source(decoding, ROLE_PREDICATE, &instruction->predicate, &unused_address))
        return false;
    for (uint32_t i = 0; i < opcode->source_count; i++) {
        if (!read_source(decoding, opcode->sources[i], &instruction->src[i],
                         &instruction->src_address[i]))
            return false;
    }
    return !d3d9_is_matrix(instruction->op) || check_matrix_rows(decoding, instruction);
}

/* Whether nothing follows the destination and the first source. */
static bool has_one_source(uint32_t token, struct reader operands) {
    for (int operand = token & D3D9_PREDICATED ? 3 : 2; operand > 0; operand--) {
        if (reader_u32(&operands) & D3D9_RELATIVE)
            reader_u32(&operands);
    }
    return reader_left(&operands) == 0;
}

bool d3d9_read_operands(struct d3d9_validator *validator, struct d3d9_instruction *instruction,
                        const void *tokens, size_t size) {
    struct reader operands = reader_over(tokens, size);
    uint32_t token = instruction->token;
    if (UNLIKELY(instruction->op == D3D9_OP_SGN) && (validator->set & VS_3_0) &&
        has_one_source(token, operands))
        instruction->op = D3D9_OP_SGN_BRIEF;

    const struct d3d9_opcode *opcode = &d3d9_opcodes[instruction->op];
    struct decoding decoding = {validator, opcode, operands};
    uint32_t flags = INSTRUCTION_CONTROL | INSTRUCTION_RESERVED | D3D9_PREDICATED | D3D9_COISSUED;
    validator->uses_counter = false;
    if (UNLIKELY((token & flags) || opcode->controls == CONTROL_COMPARISON) &&
        !check_flags(&decoding, token))
        return false;
    if (opcode->extra_tokens > 0 ? !read_declaration(&decoding, instruction)
                                 : !read_operation(&decoding, instruction))
        return false;
    if (UNLIKELY(decoding.operands.overrun || reader_left(&decoding.operands) > 0))
        return refuse(&decoding, SLUICE_E_ENCODING,
                      "the instruction's length is too long for its operands");
    return true;
}
