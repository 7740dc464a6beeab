/* Instructions and their operands. */
#include "tgsi/format/opcodes.h"
#include "tgsi/text/parser.h"

static bool strip_suffix(struct reader *word, const char *suffix) {
    size_t length = strlen(suffix), left = reader_left(word);
    if (left <= length || !scan_is_all(reader_at(word, left - length), suffix))
        return false;
    *word = reader_part(word, left - length);
    return true;
}

static bool parse_mnemonic(struct tgsi_parser *parser, sluice_tgsi_instruction *out) {
    struct reader word = tgsi_peek_word(parser);
    if (reader_left(&word) == 0)
        return tgsi_expected(parser, "an instruction or a declaration");
    bool precise = strip_suffix(&word, "_PRECISE"), saturate = strip_suffix(&word, "_SAT");
    for (uint32_t opcode = 0; opcode < TGSI_OPCODE_COUNT; opcode++) {
        if (tgsi_is_word(word, &tgsi_opcodes[opcode].name)) {
            *out = sluice_tgsi_default_instruction((sluice_tgsi_opcode)opcode);
            out->precise = precise;
            out->saturate = saturate;
            tgsi_skip_word(parser);
            return true;
        }
    }
    parser->diag->at = tgsi_place(parser);
    return diag_fail(parser->diag, SLUICE_E_OPCODE, "unknown instruction");
}

/* One letter stands for all `count`. */
static bool parse_swizzle(struct tgsi_parser *parser, uint32_t count, uint8_t *swizzle) {
    if (!tgsi_accept(parser, '.'))
        return true;
    struct reader word = tgsi_peek_word(parser);
    bool fits = reader_left(&word) == count || reader_left(&word) == 1;
    uint32_t lane = 0;
    *swizzle = 0;
    for (uint32_t i = 0; i < count; i++) {
        scan_lane(&word, &lane);
        *swizzle |= (uint8_t)(lane << 2 * i);
    }
    if (!fits || reader_left(&word) > 0)
        return tgsi_expected(parser, "a swizzle: one of xyzw for each lane, or one for all");
    tgsi_skip_word(parser);
    return true;
}

static bool parse_offset(struct tgsi_parser *parser, int32_t *offset) {
    bool negative = !tgsi_accept(parser, '+') && tgsi_accept(parser, '-');
    uint32_t size;
    if (!tgsi_parse_number(parser, (uint32_t)INT16_MAX + negative, &size))
        return false;
    *offset = negative ? -(int32_t)size : (int32_t)size;
    return true;
}

/* FILE[number] */
static bool parse_plain_register(struct tgsi_parser *parser, uint8_t *file, int32_t *number) {
    return tgsi_parse_file(parser, file) && tgsi_require(parser, '[') &&
           parse_offset(parser, number) && tgsi_require(parser, ']');
}

static bool parse_index(struct tgsi_parser *parser, sluice_tgsi_index *index) {
    *index = (sluice_tgsi_index){};
    if (!tgsi_require(parser, '['))
        return false;
    index->indirect = is_letter(tgsi_peek(parser));
    if (!index->indirect)
        return parse_offset(parser, &index->offset) && tgsi_require(parser, ']');
    if (!parse_plain_register(parser, &index->file, &index->number) ||
        !parse_swizzle(parser, 1, &index->lane))
        return false;
    bool has_offset = tgsi_peek(parser) == '+' || tgsi_peek(parser) == '-';
    if ((has_offset && !parse_offset(parser, &index->offset)) || !tgsi_require(parser, ']'))
        return false;
    return tgsi_peek(parser) != '(' ||
           tgsi_parse_enclosed(parser, "()", tgsi_field_limit(TGSI_ARRAY_ID), &index->array);
}

static bool parse_register(struct tgsi_parser *parser, sluice_tgsi_register *reg) {
    if (!tgsi_parse_file(parser, &reg->file) || !parse_index(parser, &reg->index))
        return false;
    reg->has_dimension = tgsi_peek(parser) == '[';
    if (!reg->has_dimension)
        return true;
    reg->dimension = reg->index;
    return parse_index(parser, &reg->index);
}

static bool parse_source(struct tgsi_parser *parser, sluice_tgsi_source *source) {
    source->negate = tgsi_accept(parser, '-');
    source->absolute = tgsi_accept(parser, '|');
    return parse_register(parser, &source->reg) && parse_swizzle(parser, 4, &source->swizzle) &&
           (!source->absolute || tgsi_require(parser, '|'));
}

/* Before there were streams, EMIT and ENDPRIM had no operand. That is NULL[0] now. */
static bool parse_operands(struct tgsi_parser *parser, sluice_tgsi_instruction *out) {
    if ((out->opcode == SLUICE_TGSI_OP_EMIT || out->opcode == SLUICE_TGSI_OP_ENDPRIM) &&
        tgsi_at_end(parser))
        return true;
    for (uint32_t i = 0; i < out->destination_count; i++) {
        sluice_tgsi_destination *destination = &out->destinations[i];
        if ((i > 0 && !tgsi_require(parser, ',')) || !parse_register(parser, &destination->reg) ||
            !tgsi_parse_mask(parser, &destination->mask))
            return false;
    }
    for (uint32_t i = 0; i < out->source_count; i++) {
        if ((i + out->destination_count > 0 && !tgsi_require(parser, ',')) ||
            !parse_source(parser, &out->sources[i]))
            return false;
    }
    return true;
}

static bool parse_texture(struct tgsi_parser *parser, sluice_tgsi_instruction *out) {
    if ((tgsi_opcodes[out->opcode].flags & TGSI_TARGET) &&
        !(tgsi_require(parser, ',') && tgsi_accept_byte_name(parser, &tgsi_targets, &out->target)))
        return tgsi_expected(parser, "a texture target, such as 2D");
    while (out->offset_count < SLUICE_TGSI_MAX_OFFSETS && tgsi_accept(parser, ',')) {
        sluice_tgsi_offset *offset = &out->offsets[out->offset_count++];
        if (!parse_plain_register(parser, &offset->file, &offset->index) ||
            !parse_swizzle(parser, 3, &offset->swizzle))
            return false;
    }
    return true;
}

static bool parse_memory(struct tgsi_parser *parser, sluice_tgsi_instruction *out) {
    while (tgsi_accept(parser, ',')) {
        uint32_t bit;
        if (tgsi_accept_name(parser, &tgsi_qualifiers, &bit))
            out->qualifiers |= (uint8_t)(1U << bit);
        else if (tgsi_accept_prefix(parser, TGSI_FORMAT_PREFIX))
            return tgsi_parse_format(parser, &out->format);
        else if (!tgsi_accept_byte_name(parser, &tgsi_targets, &out->memory_target))
            return tgsi_expected(parser, "a qualifier, a texture target or a format");
    }
    return true;
}

bool tgsi_parse_instruction(struct tgsi_parser *parser, sluice_tgsi_instruction *instruction) {
    if (!parse_mnemonic(parser, instruction) || !parse_operands(parser, instruction) ||
        (instruction->has_texture && !parse_texture(parser, instruction)) ||
        (instruction->has_memory && !parse_memory(parser, instruction)))
        return false;
    if (tgsi_peek(parser) == ',')
        return tgsi_expected(parser, "no more operands");
    instruction->has_label =
        (tgsi_opcodes[instruction->opcode].flags & TGSI_LABEL) && tgsi_accept(parser, ':');
    return !instruction->has_label ||
           tgsi_parse_number(parser, tgsi_field_limit(TGSI_LABEL_NUMBER), &instruction->label);
}
