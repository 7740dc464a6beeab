/* A preshader: a version, then comments with its inputs, literals and instructions. A comment that
 * the syntax cannot reproduce exactly is printed as data. */
#include "assembly/preshader_syntax.h"
#include "assembly/scan.h"
#include "assembly/tags.h"
#include "listing/printer.h"

enum { TOKEN_BYTES = 4, LITERAL_BYTES = 8, COMPONENT_COUNT = 4 };

struct operand {
    uint32_t is_indexed, index_file, index_offset, file, offset;
};

struct instruction {
    enum preshader_op op;
    uint32_t token;
    struct operand operands[PRESHADER_MOST_SOURCES + 1];
};

static char *put_literal(char *at, uint64_t bits) {
    /* The inverse of asm_widen_float(), which the comparison below verifies. */
    uint64_t exponent = bits >> 52 & 0x7FF;
    uint32_t narrow = (uint32_t)(bits >> 63) << 31;
    if (exponent > 896 && exponent < 896 + 255)
        narrow |= (uint32_t)(exponent - 896) << 23 | (uint32_t)(bits >> 29 & 0x7FFFFF);
    return asm_widen_float(narrow) == bits ? put_float(at, narrow)
                                           : PUT(put_hex(PUT(at, "d(0x"), bits, 16), ")");
}

static bool print_literals(struct listing *listing, struct reader literals) {
    uint64_t count = reader_u32(&literals);
    if (literals.overrun || count * LITERAL_BYTES != reader_left(&literals))
        return false;
    listing_open_block(listing, PUT(listing_begin_line(listing), ".literals"));
    for (uint32_t index = 0; reader_left(&literals) > 0; index++) {
        char *at = listing_begin_line(listing);
        for (int i = 0; i < COMPONENT_COUNT && reader_left(&literals) > 0; i++) {
            uint64_t low = reader_u32(&literals);
            at = PUT(put_literal(at, low | (uint64_t)reader_u32(&literals) << 32), " ");
        }
        listing_end_line(listing, put_u32(PUT(at, "// lit"), index));
    }
    listing_close_block(listing);
    return true;
}

static bool has_name(uint32_t file) {
    return file < COUNT_OF(asm_preshader_files) && asm_preshader_files[file].length > 0;
}

static bool decode_operand(struct reader *code, struct operand *operand) {
    operand->is_indexed = reader_u32(code);
    operand->index_file = operand->is_indexed ? reader_u32(code) : 0;
    operand->index_offset = operand->is_indexed ? reader_u32(code) : 0;
    operand->file = reader_u32(code);
    operand->offset = reader_u32(code);
    return !code->overrun && has_name(operand->file) &&
           (operand->is_indexed == 0 ||
            (operand->is_indexed == 1 && has_name(operand->index_file)));
}

static bool decode_instruction(struct reader *code, struct instruction *instruction) {
    uint32_t token = instruction->token = reader_u32(code), source_count = reader_u32(code);
    enum preshader_op op = 0;
    while (op < PRESHADER_OP_COUNT &&
           (asm_preshader_ops[op].number != (token >> ASM_PRESHADER_OPCODE_SHIFT & 0x7FF) ||
            asm_preshader_ops[op].source_count != source_count))
        op++;
    instruction->op = op;
    if (op == PRESHADER_OP_COUNT || !is_within(token & 0xFFFFF, 1, COMPONENT_COUNT))
        return false;
    for (uint32_t i = 0; i <= source_count; i++) {
        if (!decode_operand(code, &instruction->operands[i]))
            return false;
    }
    return true;
}

static char *put_register(char *at, uint32_t file, uint32_t offset) {
    return put_u32(put_word(at, &asm_preshader_files[file]), offset / COMPONENT_COUNT);
}

static char *put_components(char *at, uint32_t offset, uint32_t count) {
    return put_bytes(PUT(at, "."), &"xyzwxyz"[offset % COMPONENT_COUNT], count);
}

static char *put_operand(char *at, const struct instruction *instruction, uint32_t index) {
    const struct operand *operand = &instruction->operands[index];
    at = put_register(at, operand->file, operand->offset);
    if (operand->is_indexed) {
        at = put_register(PUT(at, "["), operand->index_file, operand->index_offset);
        at = PUT(put_components(at, operand->index_offset, 1), "]");
    }
    return put_components(at, operand->offset,
                          asm_get_component_count(instruction->op, instruction->token, index));
}

static void print_instruction(const struct listing *listing,
                              const struct instruction *instruction) {
    const struct asm_preshader_op_info *info = &asm_preshader_ops[instruction->op];
    char *at = listing_begin_line(listing);
    for (uint32_t i = 0; i < info->name.length; i++)
        *at++ = (char)to_lower((uint8_t)info->name.text[i]);
    if (instruction->token & ASM_PRESHADER_SCALAR)
        at = PUT(at, ASM_PRESHADER_SCALAR_SUFFIX);
    at = put_operand(PUT(at, " "), instruction, info->source_count);
    for (uint32_t i = 0; i < info->source_count; i++)
        at = put_operand(PUT(at, ", "), instruction, i);
    listing_end_line(listing, at);
}

static bool print_instructions(struct listing *listing, struct reader code) {
    struct instruction instruction;
    uint32_t count = reader_u32(&code);
    struct reader ahead = code;
    for (uint32_t i = 0; i < count; i++) {
        if (!decode_instruction(&ahead, &instruction))
            return false;
    }
    if (code.overrun)
        return false;
    listing_open_block(listing, PUT(listing_begin_line(listing), ".instructions"));
    for (uint32_t i = 0; i < count && decode_instruction(&code, &instruction); i++)
        print_instruction(listing, &instruction);
    listing_print_data(listing, code);
    listing_close_block(listing);
    return true;
}

void listing_print_preshader(struct listing *listing, struct reader preshader) {
    struct reader payload;
    listing_print_data(listing,
                       reader_part(&preshader, min_size(TOKEN_BYTES, reader_left(&preshader))));
    while (listing_take_comment(&preshader, &payload)) {
        struct reader contents = payload;
        uint32_t tag = reader_u32(&contents);
        if (!(tag == ASM_TAG_LITERALS && print_literals(listing, contents)) &&
            !(tag == ASM_TAG_INSTRUCTIONS && print_instructions(listing, contents)))
            listing_print_data_comment(listing, payload);
    }
    listing_print_data(listing, preshader);
}
