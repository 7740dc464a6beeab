/* Each item is drafted aside and copied only when all is well, so a failure changes nothing. */
#include "tgsi/format/layout.h"
#include "tgsi/format/names.h"
#include "tgsi/format/opcodes.h"

struct draft {
    uint32_t tokens[SLUICE_TGSI_MAX_TOKENS];
    uint32_t count;
    bool unfit;
};

static inline void require(struct draft *draft, bool condition) {
    draft->unfit |= !condition;
}

/* Leaves room for the first token, which holds the length and so is known last. */
static inline void begin(struct draft *draft) {
    draft->count = 1;
    draft->unfit = false;
}

static inline void add(struct draft *draft, uint32_t token) {
    draft->tokens[draft->count++] = token;
}

static inline uint32_t number(struct draft *draft, uint32_t value, enum tgsi_field field) {
    require(draft, value <= tgsi_field_limit(field));
    return tgsi_put(value, field);
}

static inline uint32_t signed_number(struct draft *draft, int32_t value, enum tgsi_field field) {
    uint32_t token = tgsi_put((uint32_t)value, field);
    require(draft, tgsi_get_signed(token, field) == value);
    return token;
}

static inline uint32_t named(struct draft *draft, const struct tgsi_names *names, uint32_t value,
                             enum tgsi_field field) {
    require(draft, tgsi_is_named(names, value));
    return tgsi_put(value, field);
}

static inline int deliver(const struct draft *draft, uint32_t *header, uint32_t *tokens,
                          size_t room) {
    if (draft->unfit)
        return SLUICE_TGSI_E_FIELD;
    if (draft->count > room)
        return SLUICE_TGSI_E_ROOM;
    uint32_t body = tgsi_get(*header, TGSI_HEADER_BODY_SIZE) + draft->count;
    if (body > tgsi_field_limit(TGSI_HEADER_BODY_SIZE))
        return SLUICE_TGSI_E_LENGTH;
    *header += tgsi_put(draft->count, TGSI_HEADER_BODY_SIZE);
    memcpy(tokens, draft->tokens, draft->count * sizeof *tokens);
    return (int)draft->count;
}

int sluice_tgsi_build_header(sluice_tgsi_processor processor, uint32_t *tokens, size_t room) {
    if (!tgsi_is_named(&tgsi_processors, processor))
        return SLUICE_TGSI_E_FIELD;
    if (room < TGSI_HEADER_TOKENS)
        return SLUICE_TGSI_E_ROOM;
    tokens[0] = tgsi_put(TGSI_HEADER_TOKENS, TGSI_HEADER_SIZE);
    tokens[1] = tgsi_put(processor, TGSI_PROCESSOR_TYPE);
    return TGSI_HEADER_TOKENS;
}

static void add_resource(struct draft *d, const sluice_tgsi_declaration *in) {
    if (in->file == SLUICE_TGSI_FILE_IMAGE)
        add(d, named(d, &tgsi_targets, in->target, TGSI_IMAGE_TARGET) |
                   tgsi_put(in->raw, TGSI_IMAGE_RAW) | tgsi_put(in->writable, TGSI_IMAGE_WRITABLE) |
                   named(d, &tgsi_formats, in->format, TGSI_IMAGE_FORMAT));
    if (in->file == SLUICE_TGSI_FILE_SAMPLER_VIEW)
        add(d, named(d, &tgsi_targets, in->target, TGSI_VIEW_TARGET) |
                   named(d, &tgsi_return_types, in->return_types[0], TGSI_VIEW_RETURN_X) |
                   named(d, &tgsi_return_types, in->return_types[1], TGSI_VIEW_RETURN_Y) |
                   named(d, &tgsi_return_types, in->return_types[2], TGSI_VIEW_RETURN_Z) |
                   named(d, &tgsi_return_types, in->return_types[3], TGSI_VIEW_RETURN_W));
}

static uint32_t declaration_token(struct draft *d, const sluice_tgsi_declaration *in) {
    return tgsi_put(TGSI_DECLARATION, TGSI_ITEM_TYPE) |
           tgsi_put(d->count, TGSI_DECLARATION_LENGTH) |
           named(d, &tgsi_files, in->file, TGSI_DECLARATION_FILE) |
           number(d, in->mask, TGSI_DECLARATION_MASK) |
           tgsi_put(in->has_dimension, TGSI_DECLARATION_HAS_DIMENSION) |
           tgsi_put(in->has_semantic, TGSI_DECLARATION_HAS_SEMANTIC) |
           tgsi_put(in->has_interpolation, TGSI_DECLARATION_HAS_INTERPOLATION) |
           tgsi_put(in->invariant, TGSI_DECLARATION_INVARIANT) |
           tgsi_put(in->local, TGSI_DECLARATION_LOCAL) |
           tgsi_put(in->has_array, TGSI_DECLARATION_HAS_ARRAY) |
           tgsi_put(in->atomic, TGSI_DECLARATION_ATOMIC) |
           number(d, in->memory_type, TGSI_DECLARATION_MEMORY_TYPE);
}

int sluice_tgsi_build_declaration(const sluice_tgsi_declaration *declaration, uint32_t *header,
                                  uint32_t *tokens, size_t room) {
    const sluice_tgsi_declaration *in = declaration;
    struct draft draft;
    struct draft *d = &draft;
    begin(d);
    require(d, in->first <= in->last);
    add(d, number(d, in->first, TGSI_RANGE_FIRST) | number(d, in->last, TGSI_RANGE_LAST));
    if (in->has_dimension)
        add(d, number(d, in->dimension, TGSI_DECLARED_DIMENSION));
    if (in->has_interpolation)
        add(d, named(d, &tgsi_interpolations, in->interpolation, TGSI_INTERPOLATION_MODE) |
                   named(d, &tgsi_locations, in->location, TGSI_INTERPOLATION_LOCATION) |
                   number(d, in->cylindrical_wrap, TGSI_INTERPOLATION_WRAP));
    if (in->has_semantic)
        add(d, named(d, &tgsi_semantics, in->semantic, TGSI_SEMANTIC_NAME) |
                   number(d, in->semantic_index, TGSI_SEMANTIC_INDEX) |
                   tgsi_put(in->streams, TGSI_SEMANTIC_STREAMS));
    add_resource(d, in);
    if (in->has_array)
        add(d, number(d, in->array, TGSI_ARRAY_ID));
    d->tokens[0] = declaration_token(d, in);
    return deliver(d, header, tokens, room);
}

int sluice_tgsi_build_immediate(const sluice_tgsi_immediate *immediate, uint32_t *header,
                                uint32_t *tokens, size_t room) {
    bool wide = immediate->type >= SLUICE_TGSI_DATA_FLT64;
    if (immediate->count < 1 || immediate->count > 4 || (wide && immediate->count % 2 != 0))
        return SLUICE_TGSI_E_FIELD;
    struct draft draft;
    begin(&draft);
    for (size_t i = 0; i < immediate->count; i++)
        add(&draft, immediate->words[i]);
    draft.tokens[0] = tgsi_put(TGSI_IMMEDIATE, TGSI_ITEM_TYPE) |
                      tgsi_put(draft.count, TGSI_IMMEDIATE_LENGTH) |
                      named(&draft, &tgsi_data_types, immediate->type, TGSI_IMMEDIATE_TYPE);
    return deliver(&draft, header, tokens, room);
}

int sluice_tgsi_build_property(const sluice_tgsi_property *property, uint32_t *header,
                               uint32_t *tokens, size_t room) {
    const struct tgsi_names *values = tgsi_property_values(property->name);
    struct draft draft;
    begin(&draft);
    require(&draft, !values || tgsi_is_named(values, property->value));
    add(&draft, property->value);
    draft.tokens[0] = tgsi_put(TGSI_PROPERTY, TGSI_ITEM_TYPE) |
                      tgsi_put(draft.count, TGSI_PROPERTY_LENGTH) |
                      named(&draft, &tgsi_properties, property->name, TGSI_PROPERTY_NAME);
    return deliver(&draft, header, tokens, room);
}

static inline void add_indirect(struct draft *d, const sluice_tgsi_index *index) {
    if (index->indirect)
        add(d, named(d, &tgsi_files, index->file, TGSI_INDIRECT_FILE) |
                   signed_number(d, index->number, TGSI_INDIRECT_INDEX) |
                   number(d, index->lane, TGSI_INDIRECT_LANE) |
                   number(d, index->array, TGSI_INDIRECT_ARRAY));
}

/* What follows the first token of an operand. */
static inline void add_indices(struct draft *d, const sluice_tgsi_register *reg) {
    add_indirect(d, &reg->index);
    if (reg->has_dimension) {
        add(d, tgsi_put(reg->dimension.indirect, TGSI_DIMENSION_INDIRECT) |
                   signed_number(d, reg->dimension.offset, TGSI_DIMENSION_INDEX));
        add_indirect(d, &reg->dimension);
    }
}

static inline void add_destination(struct draft *d, const sluice_tgsi_destination *in) {
    add(d, named(d, &tgsi_files, in->reg.file, TGSI_DESTINATION_FILE) |
               number(d, in->mask, TGSI_DESTINATION_MASK) |
               tgsi_put(in->reg.index.indirect, TGSI_DESTINATION_INDIRECT) |
               tgsi_put(in->reg.has_dimension, TGSI_DESTINATION_HAS_DIMENSION) |
               signed_number(d, in->reg.index.offset, TGSI_DESTINATION_INDEX));
    add_indices(d, &in->reg);
}

static inline void add_source(struct draft *d, const sluice_tgsi_source *in) {
    add(d, named(d, &tgsi_files, in->reg.file, TGSI_SOURCE_FILE) |
               tgsi_put(in->reg.index.indirect, TGSI_SOURCE_INDIRECT) |
               tgsi_put(in->reg.has_dimension, TGSI_SOURCE_HAS_DIMENSION) |
               signed_number(d, in->reg.index.offset, TGSI_SOURCE_INDEX) |
               tgsi_put(in->swizzle, TGSI_SOURCE_SWIZZLE) |
               tgsi_put(in->absolute, TGSI_SOURCE_ABSOLUTE) |
               tgsi_put(in->negate, TGSI_SOURCE_NEGATE));
    add_indices(d, &in->reg);
}

static void add_texture(struct draft *d, const sluice_tgsi_instruction *in) {
    add(d, named(d, &tgsi_targets, in->target, TGSI_TEXTURE_TARGET) |
               tgsi_put(in->offset_count, TGSI_TEXTURE_OFFSETS));
    for (const sluice_tgsi_offset *at = in->offsets; at < in->offsets + in->offset_count; at++)
        add(d, signed_number(d, at->index, TGSI_OFFSET_INDEX) |
                   named(d, &tgsi_files, at->file, TGSI_OFFSET_FILE) |
                   number(d, at->swizzle, TGSI_OFFSET_SWIZZLE));
}

/* Whether it has the parts that its opcode calls for. This also bounds the draft. */
static bool suits_opcode(const sluice_tgsi_instruction *in) {
    if (!tgsi_is_opcode(in->opcode))
        return false;
    const struct tgsi_opcode *info = &tgsi_opcodes[in->opcode];
    return in->destination_count == info->destinations && in->source_count == info->sources &&
           in->has_texture == ((info->flags & (TGSI_TARGET | TGSI_VIEW)) != 0) &&
           in->has_memory == ((info->flags & TGSI_MEMORY) != 0) &&
           (!in->has_label || info->flags & TGSI_LABEL) &&
           (!in->has_texture || in->offset_count <= SLUICE_TGSI_MAX_OFFSETS);
}

static uint32_t instruction_token(const sluice_tgsi_instruction *in, uint32_t length) {
    return tgsi_put(TGSI_INSTRUCTION, TGSI_ITEM_TYPE) | tgsi_put(length, TGSI_INSTRUCTION_LENGTH) |
           tgsi_put(in->opcode, TGSI_INSTRUCTION_OPCODE) |
           tgsi_put(in->saturate, TGSI_INSTRUCTION_SATURATE) |
           tgsi_put(in->destination_count, TGSI_INSTRUCTION_DESTINATIONS) |
           tgsi_put(in->source_count, TGSI_INSTRUCTION_SOURCES) |
           tgsi_put(in->has_label, TGSI_INSTRUCTION_HAS_LABEL) |
           tgsi_put(in->has_texture, TGSI_INSTRUCTION_HAS_TEXTURE) |
           tgsi_put(in->has_memory, TGSI_INSTRUCTION_HAS_MEMORY) |
           tgsi_put(in->precise, TGSI_INSTRUCTION_PRECISE);
}

int sluice_tgsi_build_instruction(const sluice_tgsi_instruction *instruction, uint32_t *header,
                                  uint32_t *tokens, size_t room) {
    const sluice_tgsi_instruction *in = instruction;
    if (!suits_opcode(in))
        return SLUICE_TGSI_E_FIELD;
    struct draft draft;
    struct draft *d = &draft;
    begin(d);
    if (in->has_label)
        add(d, number(d, in->label, TGSI_LABEL_NUMBER));
    if (in->has_texture)
        add_texture(d, in);
    if (in->has_memory)
        add(d, number(d, in->qualifiers, TGSI_MEMORY_QUALIFIERS) |
                   named(d, &tgsi_targets, in->memory_target, TGSI_MEMORY_TARGET) |
                   named(d, &tgsi_formats, in->format, TGSI_MEMORY_FORMAT));
    for (size_t i = 0; i < in->destination_count; i++)
        add_destination(d, &in->destinations[i]);
    for (size_t i = 0; i < in->source_count; i++)
        add_source(d, &in->sources[i]);
    d->tokens[0] = instruction_token(in, d->count - 1);
    return deliver(d, header, tokens, room);
}
