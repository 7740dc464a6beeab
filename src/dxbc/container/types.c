#include "dxbc/container/types.h"

enum { TYPE_BYTES = 16, MODEL_5_TYPE_BYTES = 36, MEMBER_BYTES = 12, INTERFACE_BYTES = 4 };

struct type_node {
    sluice_type type;
    struct type_node *older;
    uint32_t offset;
    /* Of a recursive walk from here: how deep it goes, and how many types it meets. */
    uint32_t height, visits;
    bool complete;
};

/* A type whose references are being followed, and those that are left. */
struct level {
    struct type_node *node;
    uint32_t subtype, base_class; /* Offsets, or 0. */
    struct reader member_list, interface_list;
    sluice_member *next_member;
    const sluice_type **next_interface;
    uint32_t members_left, interfaces_left;
};

struct walk {
    struct type_table *table;
    uint32_t depth;
    struct level stack[SLUICE_DEEPEST_TYPE];
};

bool dxbc_types_start(struct type_table *table, struct chunk_parser *parser, bool model_5) {
    /* Two types cannot start in the same TYPE_BYTES without overlapping. */
    size_t places = parser->chunk.size / TYPE_BYTES;
    *table = (struct type_table){.parser = parser, .model_5 = model_5};
    table->nodes = ARENA_ARRAY(parser->arena, struct type_node *, places);
    for (size_t i = 0; table->nodes && i < places; i++)
        table->nodes[i] = nullptr;
    return table->nodes != nullptr;
}

static bool read_model_5_fields(struct chunk_parser *parser, struct reader *record,
                                struct level *level) {
    sluice_type *type = &level->node->type;
    level->subtype = reader_u32(record);
    level->base_class = reader_u32(record);
    level->interfaces_left = type->interface_count = reader_u32(record);
    uint32_t interfaces = reader_u32(record);
    uint32_t name = reader_u32(record);
    type->name = name ? parser_name(parser, name) : nullptr;
    if (type->interface_count > 0)
        type->interfaces = level->next_interface =
            parser_array(parser, interfaces, type->interface_count, INTERFACE_BYTES,
                         &level->interface_list, sizeof(const sluice_type *));
    return parser_is_sound(parser);
}

static bool read_record(const struct type_table *table, struct reader record, struct level *level) {
    struct chunk_parser *parser = table->parser;
    sluice_type *type = &level->node->type;
    uint32_t type_class = reader_u16(&record);
    uint32_t base_type = reader_u16(&record);
    if (type_class >= SLUICE_HLSL_CLASS_COUNT || base_type >= SLUICE_HLSL_TYPE_COUNT)
        return parser_damaged(parser, "a type is unknown");
    type->type_class = (uint8_t)type_class;
    type->base_type = (uint8_t)base_type;
    type->rows = reader_u16(&record);
    type->columns = reader_u16(&record);
    type->elements = reader_u16(&record);
    level->members_left = type->member_count = reader_u16(&record);
    uint32_t members = reader_u32(&record);
    if (type->member_count > 0)
        type->members = level->next_member =
            parser_array(parser, members, type->member_count, MEMBER_BYTES, &level->member_list,
                         sizeof *type->members);
    return table->model_5 ? read_model_5_fields(parser, &record, level) : parser_is_sound(parser);
}

/* Adds a complete type to the measures of what refers to it. */
static bool count_reference(struct walk *walk, const struct type_node *node) {
    uint32_t *visits = &walk->table->visits;
    if (walk->depth > 0) {
        struct type_node *parent = walk->stack[walk->depth - 1].node;
        parent->height = max_u32(parent->height, node->height + 1);
        visits = &parent->visits;
    }
    *visits += node->visits;
    if (walk->depth + node->height > SLUICE_DEEPEST_TYPE)
        return parser_damaged(walk->table->parser, "types nest too deeply");
    return *visits <= SLUICE_MOST_TYPE_VISITS ||
           parser_damaged(walk->table->parser, "its types have too many members");
}

/* Points `reference` at the type. One that is new goes on the stack. */
static bool follow(struct walk *walk, uint32_t offset, const sluice_type **reference) {
    struct type_table *table = walk->table;
    struct chunk_parser *parser = table->parser;
    struct reader record = reader_at(&parser->chunk, offset);
    if (reader_left(&record) < (table->model_5 ? MODEL_5_TYPE_BYTES : TYPE_BYTES))
        return parser_damaged(parser, "a type is outside the chunk");

    struct type_node *node = table->nodes[offset / TYPE_BYTES];
    if (node) {
        *reference = &node->type;
        if (node->offset != offset)
            return parser_damaged(parser, "two types overlap");
        return node->complete ? count_reference(walk, node)
                              : parser_damaged(parser, "a type contains itself");
    }
    if (walk->depth == SLUICE_DEEPEST_TYPE)
        return parser_damaged(parser, "types nest too deeply");
    node = ARENA_ARRAY(parser->arena, struct type_node, 1);
    if (!node)
        return false;
    *node = (struct type_node){.offset = offset, .height = 1, .visits = 1};
    *reference = &node->type;
    table->nodes[offset / TYPE_BYTES] = node;

    struct level *level = &walk->stack[walk->depth++];
    level->node = node;
    level->subtype = level->base_class = level->interfaces_left = 0;
    return read_record(table, record, level);
}

/* Follows the next reference of the innermost type, or completes it. */
static bool step(struct walk *walk) {
    struct type_table *table = walk->table;
    struct level *level = &walk->stack[walk->depth - 1];
    struct type_node *node = level->node;
    if (level->members_left > 0) {
        sluice_member *member = level->next_member++;
        level->members_left--;
        member->name = parser_name(table->parser, reader_u32(&level->member_list));
        uint32_t type = reader_u32(&level->member_list);
        member->offset = reader_u32(&level->member_list);
        return member->name && follow(walk, type, &member->type);
    }
    if (level->interfaces_left > 0) {
        level->interfaces_left--;
        return follow(walk, reader_u32(&level->interface_list), level->next_interface++);
    }
    if (level->subtype && !node->type.subtype)
        return follow(walk, level->subtype, &node->type.subtype);
    if (level->base_class && !node->type.base_class)
        return follow(walk, level->base_class, &node->type.base_class);

    node->complete = true;
    node->type.index = table->count++;
    node->older = table->newest;
    table->newest = node;
    walk->depth--;
    return count_reference(walk, node);
}

const sluice_type *dxbc_read_type(struct type_table *table, uint32_t offset) {
    struct walk walk;
    walk.table = table;
    walk.depth = 0;
    const sluice_type *type = nullptr;
    bool sound = follow(&walk, offset, &type);
    while (sound && walk.depth > 0)
        sound = step(&walk);
    return sound ? type : nullptr;
}

const sluice_type *const *dxbc_list_types(const struct type_table *table) {
    const sluice_type **types =
        ARENA_ARRAY(table->parser->arena, const sluice_type *, table->count);
    for (const struct type_node *node = table->newest; types && node; node = node->older)
        types[node->type.index] = &node->type;
    return types;
}
