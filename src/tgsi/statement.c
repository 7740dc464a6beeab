/* Tokens are decoded without a check, and then built again: what the builder refuses, or writes
 * otherwise, is malformed. So there is one judge of what a field may hold. */
#include "tgsi/statement.h"

#include "tgsi/format/opcodes.h"

static const char *const kind_names[] = {"a declaration", "an immediate", "an instruction",
                                         "a property"};

static int build(struct tgsi_statement *statement) {
    uint32_t header = 0, *tokens = statement->tokens;
    size_t room = COUNT_OF(statement->tokens);
    switch (statement->kind) {
    case TGSI_DECLARATION:
        return sluice_tgsi_build_declaration(&statement->declaration, &header, tokens, room);
    case TGSI_IMMEDIATE:
        return sluice_tgsi_build_immediate(&statement->immediate, &header, tokens, room);
    case TGSI_INSTRUCTION:
        return sluice_tgsi_build_instruction(&statement->instruction, &header, tokens, room);
    default:
        return sluice_tgsi_build_property(&statement->property, &header, tokens, room);
    }
}

bool tgsi_encode(struct tgsi_statement *statement, struct diag *diag) {
    int count = build(statement);
    statement->token_count = count > 0 ? (uint32_t)count : 0;
    return count > 0 || diag_fail(diag, SLUICE_E_ENCODING, "a field of %s is out of range",
                                  kind_names[statement->kind]);
}

uint32_t tgsi_statement_length(uint32_t token) {
    switch (tgsi_get(token, TGSI_ITEM_TYPE)) {
    case TGSI_IMMEDIATE:
        return tgsi_get(token, TGSI_IMMEDIATE_LENGTH);
    case TGSI_INSTRUCTION:
        return tgsi_get(token, TGSI_INSTRUCTION_LENGTH) + 1;
    default:
        return tgsi_get(token, TGSI_DECLARATION_LENGTH);
    }
}

static uint8_t get_byte(uint32_t token, enum tgsi_field field) {
    return (uint8_t)tgsi_get(token, field);
}

static void read_resource(sluice_tgsi_declaration *out, struct reader *tokens) {
    static const enum tgsi_field return_types[] = {TGSI_VIEW_RETURN_X, TGSI_VIEW_RETURN_Y,
                                                   TGSI_VIEW_RETURN_Z, TGSI_VIEW_RETURN_W};
    if (out->file == SLUICE_TGSI_FILE_IMAGE) {
        uint32_t token = reader_u32(tokens);
        out->target = get_byte(token, TGSI_IMAGE_TARGET);
        out->raw = tgsi_get(token, TGSI_IMAGE_RAW);
        out->writable = tgsi_get(token, TGSI_IMAGE_WRITABLE);
        out->format = tgsi_get(token, TGSI_IMAGE_FORMAT);
    } else if (out->file == SLUICE_TGSI_FILE_SAMPLER_VIEW) {
        uint32_t token = reader_u32(tokens);
        out->target = get_byte(token, TGSI_VIEW_TARGET);
        for (size_t lane = 0; lane < COUNT_OF(return_types); lane++)
            out->return_types[lane] = get_byte(token, return_types[lane]);
    }
}

static void read_declaration(sluice_tgsi_declaration *out, uint32_t first, struct reader *tokens) {
    uint32_t range = reader_u32(tokens);
    *out = (sluice_tgsi_declaration){
        .file = get_byte(first, TGSI_DECLARATION_FILE),
        .mask = get_byte(first, TGSI_DECLARATION_MASK),
        .first = tgsi_get(range, TGSI_RANGE_FIRST),
        .last = tgsi_get(range, TGSI_RANGE_LAST),
        .has_dimension = tgsi_get(first, TGSI_DECLARATION_HAS_DIMENSION),
        .has_semantic = tgsi_get(first, TGSI_DECLARATION_HAS_SEMANTIC),
        .has_interpolation = tgsi_get(first, TGSI_DECLARATION_HAS_INTERPOLATION),
        .has_array = tgsi_get(first, TGSI_DECLARATION_HAS_ARRAY),
        .invariant = tgsi_get(first, TGSI_DECLARATION_INVARIANT),
        .local = tgsi_get(first, TGSI_DECLARATION_LOCAL),
        .atomic = tgsi_get(first, TGSI_DECLARATION_ATOMIC),
        .memory_type = get_byte(first, TGSI_DECLARATION_MEMORY_TYPE)};
    if (out->has_dimension)
        out->dimension = tgsi_get(reader_u32(tokens), TGSI_DECLARED_DIMENSION);
    if (out->has_interpolation) {
        uint32_t token = reader_u32(tokens);
        out->interpolation = get_byte(token, TGSI_INTERPOLATION_MODE);
        out->location = get_byte(token, TGSI_INTERPOLATION_LOCATION);
        out->cylindrical_wrap = get_byte(token, TGSI_INTERPOLATION_WRAP);
    }
    if (out->has_semantic) {
        uint32_t token = reader_u32(tokens);
        out->semantic = get_byte(token, TGSI_SEMANTIC_NAME);
        out->semantic_index = tgsi_get(token, TGSI_SEMANTIC_INDEX);
        out->streams = get_byte(token, TGSI_SEMANTIC_STREAMS);
    }
    read_resource(out, tokens);
    if (out->has_array)
        out->array = tgsi_get(reader_u32(tokens), TGSI_ARRAY_ID);
}

static void read_immediate(sluice_tgsi_immediate *out, uint32_t first, struct reader *tokens) {
    *out = (sluice_tgsi_immediate){.type = get_byte(first, TGSI_IMMEDIATE_TYPE)};
    while (out->count < COUNT_OF(out->words) && reader_left(tokens) > 0)
        out->words[out->count++] = reader_u32(tokens);
}

static void read_indirect(sluice_tgsi_index *index, struct reader *tokens) {
    if (!index->indirect)
        return;
    uint32_t token = reader_u32(tokens);
    index->file = get_byte(token, TGSI_INDIRECT_FILE);
    index->number = tgsi_get_signed(token, TGSI_INDIRECT_INDEX);
    index->lane = get_byte(token, TGSI_INDIRECT_LANE);
    index->array = tgsi_get(token, TGSI_INDIRECT_ARRAY);
}

static void read_indices(sluice_tgsi_register *reg, struct reader *tokens) {
    read_indirect(&reg->index, tokens);
    if (!reg->has_dimension)
        return;
    uint32_t token = reader_u32(tokens);
    reg->dimension.indirect = tgsi_get(token, TGSI_DIMENSION_INDIRECT);
    reg->dimension.offset = tgsi_get_signed(token, TGSI_DIMENSION_INDEX);
    read_indirect(&reg->dimension, tokens);
}

static void read_destination(sluice_tgsi_destination *out, struct reader *tokens) {
    uint32_t token = reader_u32(tokens);
    out->reg.file = get_byte(token, TGSI_DESTINATION_FILE);
    out->reg.index.indirect = tgsi_get(token, TGSI_DESTINATION_INDIRECT);
    out->reg.index.offset = tgsi_get_signed(token, TGSI_DESTINATION_INDEX);
    out->reg.has_dimension = tgsi_get(token, TGSI_DESTINATION_HAS_DIMENSION);
    out->mask = get_byte(token, TGSI_DESTINATION_MASK);
    read_indices(&out->reg, tokens);
}

static void read_source(sluice_tgsi_source *out, struct reader *tokens) {
    uint32_t token = reader_u32(tokens);
    out->reg.file = get_byte(token, TGSI_SOURCE_FILE);
    out->reg.index.indirect = tgsi_get(token, TGSI_SOURCE_INDIRECT);
    out->reg.index.offset = tgsi_get_signed(token, TGSI_SOURCE_INDEX);
    out->reg.has_dimension = tgsi_get(token, TGSI_SOURCE_HAS_DIMENSION);
    out->swizzle = get_byte(token, TGSI_SOURCE_SWIZZLE);
    out->absolute = tgsi_get(token, TGSI_SOURCE_ABSOLUTE);
    out->negate = tgsi_get(token, TGSI_SOURCE_NEGATE);
    read_indices(&out->reg, tokens);
}

static void read_texture(sluice_tgsi_instruction *out, struct reader *tokens) {
    uint32_t token = reader_u32(tokens);
    out->target = get_byte(token, TGSI_TEXTURE_TARGET);
    out->offset_count = get_byte(token, TGSI_TEXTURE_OFFSETS);
    for (size_t i = 0; i < min_size(out->offset_count, COUNT_OF(out->offsets)); i++) {
        token = reader_u32(tokens);
        out->offsets[i] = (sluice_tgsi_offset){.file = get_byte(token, TGSI_OFFSET_FILE),
                                               .swizzle = get_byte(token, TGSI_OFFSET_SWIZZLE),
                                               .index = tgsi_get_signed(token, TGSI_OFFSET_INDEX)};
    }
}

/* The parts that the opcode calls for are read, whatever the first token says of them. */
static void read_instruction(sluice_tgsi_instruction *out, uint32_t first, struct reader *tokens) {
    *out = sluice_tgsi_default_instruction(tgsi_get(first, TGSI_INSTRUCTION_OPCODE));
    out->saturate = tgsi_get(first, TGSI_INSTRUCTION_SATURATE);
    out->precise = tgsi_get(first, TGSI_INSTRUCTION_PRECISE);
    out->has_label = tgsi_get(first, TGSI_INSTRUCTION_HAS_LABEL);
    if (out->has_label)
        out->label = tgsi_get(reader_u32(tokens), TGSI_LABEL_NUMBER);
    if (out->has_texture)
        read_texture(out, tokens);
    if (out->has_memory) {
        uint32_t token = reader_u32(tokens);
        out->qualifiers = get_byte(token, TGSI_MEMORY_QUALIFIERS);
        out->memory_target = get_byte(token, TGSI_MEMORY_TARGET);
        out->format = tgsi_get(token, TGSI_MEMORY_FORMAT);
    }
    for (size_t i = 0; i < out->destination_count; i++)
        read_destination(&out->destinations[i], tokens);
    for (size_t i = 0; i < out->source_count; i++)
        read_source(&out->sources[i], tokens);
}

static bool describe(struct tgsi_statement *statement, struct reader tokens, struct diag *diag) {
    uint32_t first = reader_u32(&tokens), kind = tgsi_get(first, TGSI_ITEM_TYPE);
    uint32_t opcode = tgsi_get(first, TGSI_INSTRUCTION_OPCODE);
    switch (kind) {
    case TGSI_DECLARATION:
        read_declaration(&statement->declaration, first, &tokens);
        break;
    case TGSI_IMMEDIATE:
        read_immediate(&statement->immediate, first, &tokens);
        break;
    case TGSI_INSTRUCTION:
        if (!tgsi_is_opcode(opcode))
            return diag_fail(diag, SLUICE_E_OPCODE, "unknown opcode %u", (unsigned)opcode);
        read_instruction(&statement->instruction, first, &tokens);
        break;
    case TGSI_PROPERTY:
        statement->property.name = get_byte(first, TGSI_PROPERTY_NAME);
        statement->property.value = reader_u32(&tokens);
        break;
    default:
        return diag_fail(diag, SLUICE_E_ENCODING, "unknown kind of token %u", (unsigned)kind);
    }
    statement->kind = (enum tgsi_item)kind;
    return true;
}

bool tgsi_decode(struct tgsi_statement *statement, struct reader tokens, struct diag *diag) {
    if (!describe(statement, tokens, diag) || !tgsi_encode(statement, diag))
        return false;
    if (reader_left(&tokens) != statement->token_count * sizeof statement->tokens[0])
        return diag_fail(diag, SLUICE_E_ENCODING, "%s has the wrong length",
                         kind_names[statement->kind]);
    for (uint32_t i = 0; i < statement->token_count; i++) {
        if (reader_u32(&tokens) != statement->tokens[i])
            return diag_fail(diag, SLUICE_E_ENCODING,
                             "%s has reserved bits set, or the wrong count of parts",
                             kind_names[statement->kind]);
    }
    return true;
}
