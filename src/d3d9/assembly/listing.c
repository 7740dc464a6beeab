#include "d3d9/assembly/listing.h"

#include "d3d9/assembly/names.h"

enum { MARGIN = 4, INDENT = 2, ALL_LANES = 0xF };

/* Operands are a mix that no branch predictor follows, so they are printed without branches. */
static ALWAYS_INLINE const struct asm_register_name *register_name(const struct d3d9_model *model,
                                                                   uint32_t operand) {
    static const struct {
        uint8_t other, step;
        uint16_t models; /* Where the other name is the one. */
    } others[D3D9_REGISTER_TYPES] = {[D3D9_ADDRESS] = {ASM_NAME_TEXTURE, 0, PS_ANY},
                                     [D3D9_OUTPUT] = {ASM_NAME_OUTPUT_3, 0, VS_3_0},
                                     [D3D9_RASTOUT] = {ASM_NAME_RASTOUT, 1, UINT16_MAX},
                                     [D3D9_MISC] = {ASM_NAME_MISC, 1, UINT16_MAX},
                                     [D3D9_CONST2] = {D3D9_CONST, 0, UINT16_MAX},
                                     [D3D9_CONST3] = {D3D9_CONST, 0, UINT16_MAX},
                                     [D3D9_CONST4] = {D3D9_CONST, 0, UINT16_MAX}};
    uint32_t type = d3d9_type(operand);
    uint32_t other = others[type].other + others[type].step * d3d9_index(operand);
    uint32_t is_other = (others[type].models & model->set) != 0;
    return &asm_register_names[is_other * other + (1 - is_other) * type];
}

static ALWAYS_INLINE char *put_register(char *at, const struct d3d9_model *model,
                                        uint32_t operand) {
    const struct asm_register_name *name = register_name(model, operand);
    at = put_word(at, &name->word);
    return at + name->numbered * (put_u32(at, d3d9_number(operand)) - at);
}

static ALWAYS_INLINE char *put_swizzle(char *at, uint32_t source) {
    uint32_t swizzle = d3d9_swizzle(source);
    size_t replicates = swizzle == (swizzle & 3) * 0x55;
    *at = '.';
    memcpy(at + 1, swizzle_letters[swizzle], 4);
    return at + (swizzle != D3D9_XYZW) * (5 - 3 * replicates);
}

static char *put_index(char *at, const struct d3d9_model *model, uint32_t address) {
    if (model->set & MODEL_1)
        return PUT(at, "[a0.x]");
    at = put_register(PUT(at, "["), model, address);
    return PUT(put_swizzle(at, address), "]");
}

/* `address` is set only if the operand is relative. */
static ALWAYS_INLINE char *put_indexed(char *at, const struct d3d9_model *model, uint32_t operand,
                                       const uint32_t *address) {
    at = put_register(at, model, operand);
    return UNLIKELY(operand & D3D9_RELATIVE) ? put_index(at, model, *address) : at;
}

static ALWAYS_INLINE char *put_precision(char *at, uint32_t operand) {
    if (UNLIKELY(operand & D3D9_MIN_PRECISION))
        return PUT(put_word(PUT(at, " {"), &asm_precisions[d3d9_get_precision(operand)]), "}");
    return at;
}

static char *put_source(char *at, const struct d3d9_model *model, uint32_t source,
                        const uint32_t *address) {
    const struct asm_modifier_name *modifier = &asm_modifiers[d3d9_modifier(source)];
    at = put_indexed(put_word(at, &modifier->prefix), model, source, address);
    return put_precision(put_swizzle(put_word(at, &modifier->suffix), source), source);
}

static char *put_mask(char *at, uint32_t destination) {
    uint32_t mask = d3d9_mask(destination);
    char *end = PUT(at, ".");
    for (uint32_t lane = 0; lane < 4; lane++)
        end = put_if(end, mask >> lane & 1, "xyzw"[lane]);
    return at + (mask != ALL_LANES) * (end - at);
}

static char *put_predicate(char *at, uint32_t predicate) {
    at = put_if(PUT(at, "("), d3d9_modifier(predicate) == D3D9_MOD_NOT, '!');
    return PUT(put_swizzle(PUT(at, "p0"), predicate), ") ");
}

static char *put_mnemonic(char *at, const struct d3d9_opcode *opcode, uint32_t token) {
    memcpy(at, opcode->name, sizeof opcode->name);
    at += opcode->name_length;

    uint32_t control = d3d9_control(token);
    if (opcode->controls == CONTROL_COMPARISON)
        return put_word(at, &asm_comparisons[control]);
    if (opcode->controls == CONTROL_TEXLD)
        return put_if(at, control != 0, control == D3D9_TEXLD_PROJECT ? 'p' : 'b');
    return at;
}

static char *put_declaration(char *at, const struct d3d9_model *model, uint32_t declaration,
                             uint32_t operand) {
    if (d3d9_type(operand) == D3D9_SAMPLER)
        return put_word(at, &asm_sampler_types[d3d9_sampler_type(declaration)]);

    /* Some compilers give a usage to registers that need none. It is kept if it has a name. */
    uint32_t usage = d3d9_usage(declaration), index = d3d9_usage_index(declaration);
    if (usage >= SLUICE_USAGE_COUNT || !(usage || index || asm_has_usage(model, operand)))
        return at;
    at = put_word(at, &asm_usages[usage]);
    return index ? put_u32(at, index) : at;
}

static char *put_result_modifiers(char *at, uint32_t destination) {
    at = put_word(at, &asm_shifts[d3d9_shift(destination)]);
    for (uint32_t i = 0; i < COUNT_OF(asm_result_flags); i++)
        at +=
            (int)(destination / D3D9_SATURATE >> i & 1) * (put_word(at, &asm_result_flags[i]) - at);
    return at;
}

static char *put_float_value(char *at, uint32_t bits) {
    if (float_is_finite(bits)) {
        at = put_float(at, bits);
        return at[-2] == '.' && at[-1] == '0' ? at - 2 : at;
    }
    at = put_if(at, bits & ASM_SIGN, '-');
    if (!float_is_nan(bits))
        return PUT(at, "1.#INF");
    if (bits == ASM_QUIET_NAN)
        return PUT(at, "1.#QNAN");
    if (bits == (ASM_SIGN | ASM_QUIET_NAN))
        return PUT(at, "1.#IND");
    /* Microsoft's syntax cannot tell the other NaNs apart. */
    return PUT(put_u32(PUT(at, "nan("), bits & ASM_FRACTION), ")");
}

static char *put_value(char *at, enum d3d9_role role, uint32_t bits) {
    if (role == ROLE_DEF_FLOAT)
        return put_float_value(at, bits);
    if (role == ROLE_DEF_BOOL && bits <= 1)
        return bits ? PUT(at, "true") : PUT(at, "false");
    return put_i32(at, bits);
}

/* The destination, with the suffixes that it gives the mnemonic and the values that follow it. */
static char *put_destination(char *at, const struct d3d9_model *model,
                             const struct d3d9_instruction *instruction) {
    const struct d3d9_opcode *opcode = &d3d9_opcodes[instruction->op];
    uint32_t destination = instruction->dst;
    bool declares = opcode->destination == ROLE_DECLARED;
    if (declares)
        at = put_declaration(at, model, instruction->extra[0], destination);
    at = PUT(put_result_modifiers(at, destination), " ");
    at = put_mask(put_indexed(at, model, destination, &instruction->dst_address), destination);
    at = put_precision(at, destination);
    for (uint32_t i = 0; !declares && i < opcode->extra_tokens; i++)
        at = put_value(PUT(at, ", "), opcode->destination, instruction->extra[i]);
    return at;
}

static char *put_margin(char *at, uint32_t depth) {
    size_t width = MARGIN + INDENT * depth;
    memset(at, ' ', PRINT_SLACK);
    if (UNLIKELY(width > PRINT_SLACK))
        memset(at, ' ', width);
    return at + width;
}

void d3d9_list_instruction(struct writer *writer, const struct d3d9_model *model,
                           const struct d3d9_instruction *instruction, uint32_t depth) {
    const struct d3d9_opcode *opcode = &d3d9_opcodes[instruction->op];
    char *at = put_margin(writer_reserve(writer), depth);
    if (instruction->token & D3D9_COISSUED)
        at[-2] = '+';
    if (instruction->token & D3D9_PREDICATED)
        at = put_predicate(at, instruction->predicate);
    at = put_mnemonic(at, opcode, instruction->token);

    bool has_destination = opcode->destination != ROLE_NONE;
    if (has_destination)
        at = put_destination(at, model, instruction);
    for (uint32_t i = 0; i < opcode->source_count; i++) {
        at = PUT(put_if(at, has_destination || i > 0, ','), " ");
        at = put_source(at, model, instruction->src[i], &instruction->src_address[i]);
    }
    writer_commit(writer, PUT(at, "\n"));
}

void d3d9_list_version(struct writer *writer, const struct d3d9_model *model) {
    char *at = put_string(put_margin(writer_reserve(writer), 0), model->name);
    writer_commit(writer, PUT(at, "\n"));
}
