#include "d3d9/ctab.h"

/* Entries may share names, types and defaults, so a small table can describe something huge. */
enum {
    LONGEST_NAME = 1024,
    MOST_VARIABLES = 8192, /* With members. */
    MOST_DEFAULT_BYTES = 1 << 20
};

enum { HEADER_BYTES = 28, CONSTANT_BYTES = 20, TYPE_BYTES = 16, MEMBER_BYTES = 8 };

struct parser {
    struct reader table;
    const uint32_t *register_counts;
    /* Members go after the constants, each struct's side by side. Those that do not fit are
     * only counted. */
    sluice_variable *variables;
    uint32_t capacity, variable_count, default_bytes;
    const char *damage;
};

static bool damaged(struct parser *parser, const char *damage) {
    parser->damage = damage;
    return false;
}

/* Reads the name and type at these offsets, and leaves `members` at a struct's member list. */
static ALWAYS_INLINE bool read_variable(struct parser *parser, uint32_t name_offset,
                                        uint32_t type_offset, sluice_variable *variable,
                                        struct reader *members) {
    struct reader name = reader_at(&parser->table, name_offset);
    variable->name = reader_string(&name, LONGEST_NAME);
    if (!variable->name)
        return damaged(parser, "a name is outside the table or too long");

    struct reader rest = reader_at(&parser->table, type_offset);
    struct reader type = reader_part(&rest, TYPE_BYTES);
    if (rest.overrun)
        return damaged(parser, "a type is outside the table");
    uint32_t type_class = reader_u16(&type);
    uint32_t base_type = reader_u16(&type);
    variable->type_class = (uint8_t)type_class;
    variable->type = (uint8_t)base_type;
    variable->rows = reader_u16(&type);
    variable->columns = reader_u16(&type);
    variable->elements = reader_u16(&type);
    uint16_t member_count = reader_u16(&type);
    variable->member_count = type_class == SLUICE_CLASS_STRUCT ? member_count : 0;
    *members = reader_at(&parser->table, reader_u32(&type));
    if (variable->member_count > reader_left(members) / MEMBER_BYTES)
        return damaged(parser, "a type is outside the table");
    if (type_class >= SLUICE_CLASS_COUNT || base_type >= SLUICE_TYPE_COUNT)
        return damaged(parser, "a type is unknown");
    return true;
}

/* The registers of one element of anything but a struct. */
static uint32_t element_registers(const sluice_variable *variable) {
    if (variable->type_class == SLUICE_CLASS_OBJECT)
        return 1;
    if (variable->set == SLUICE_SET_BOOL)
        return (uint32_t)variable->rows * variable->columns;
    return variable->type_class == SLUICE_CLASS_MATRIX_COLUMNS ? variable->columns : variable->rows;
}

/* A variable whose members are being read. */
struct level {
    sluice_variable *self;
    sluice_variable spare; /* For a member that is only counted. */
    struct reader list;
    uint32_t first_member, next_member; /* Places in `variables`. */
    uint32_t registers;                 /* Of the members so far. */
};

static bool open_level(struct parser *parser, struct level *level) {
    level->first_member = level->next_member = parser->variable_count;
    level->registers = 0;
    parser->variable_count += level->self->member_count;
    if (level->self->member_count > 0 && parser->variable_count <= parser->capacity)
        level->self->members = &parser->variables[level->first_member];
    return parser->variable_count <= MOST_VARIABLES ||
           damaged(parser, "there are too many members");
}

static bool open_member(struct parser *parser, struct level *level, struct level *member) {
    uint32_t name_offset = reader_u32(&level->list);
    uint32_t type_offset = reader_u32(&level->list);
    uint32_t index = level->next_member++;
    member->self = index < parser->capacity ? &parser->variables[index] : &member->spare;
    *member->self = (sluice_variable){
        .set = level->self->set,
        .first_register = (uint16_t)(level->self->first_register + level->registers)};
    return read_variable(parser, name_offset, type_offset, member->self, &member->list) &&
           open_level(parser, member);
}

/* A member gets its share of the registers that its constant has. Returns that. */
static uint32_t close_member(const struct level *member, const sluice_variable *constant) {
    sluice_variable *self = member->self;
    uint64_t size = self->member_count ? member->registers : element_registers(self);
    uint32_t end = (uint32_t)constant->first_register + constant->register_count;
    uint32_t left = end - self->first_register;
    size *= max_u32(self->elements, 1);
    self->register_count = (uint16_t)(size < left ? size : left);
    return self->register_count;
}

/* Walks a constant's members depth first. A cycle ends at the depth limit. */
static NOINLINE bool read_members(struct parser *parser, sluice_variable *constant,
                                  struct reader list) {
    struct level stack[CTAB_DEEPEST_STRUCT];
    stack[0].self = constant;
    stack[0].list = list;
    bool sound = open_level(parser, stack);
    for (size_t depth = 1; sound && depth > 0;) {
        struct level *level = &stack[depth - 1];
        if (level->next_member == level->first_member + level->self->member_count) {
            if (--depth > 0)
                level[-1].registers += close_member(level, constant);
        } else if (depth == CTAB_DEEPEST_STRUCT) {
            sound = damaged(parser, "structs nest too deeply");
        } else {
            sound = open_member(parser, level, &stack[depth++]);
        }
    }
    return sound;
}

static bool read_default(struct parser *parser, uint32_t offset, sluice_variable *constant) {
    if (offset == 0 || constant->set == SLUICE_SET_SAMPLER)
        return true;
    struct reader value = reader_at(&parser->table, offset);
    constant->default_size =
        constant->register_count * (constant->set == SLUICE_SET_BOOL ? 4U : 16U);
    constant->default_value = reader_take(&value, constant->default_size);
    parser->default_bytes += constant->default_size;
    if (value.overrun || parser->default_bytes > MOST_DEFAULT_BYTES)
        return damaged(parser, "a default value is outside the table or too large");
    return true;
}

static bool read_constant(struct parser *parser, struct reader entry, sluice_variable *constant) {
    static const uint8_t sets[] = {SLUICE_SET_BOOL, SLUICE_SET_INT, SLUICE_SET_FLOAT,
                                   SLUICE_SET_SAMPLER};
    uint32_t name_offset = reader_u32(&entry);
    uint32_t set = reader_u16(&entry);
    *constant = (sluice_variable){.set = sets[set % COUNT_OF(sets)]};
    constant->first_register = reader_u16(&entry);
    constant->register_count = reader_u16(&entry);
    reader_u16(&entry);
    uint32_t type_offset = reader_u32(&entry);
    uint32_t default_offset = reader_u32(&entry);

    uint32_t available = parser->register_counts[constant->set];
    if (set >= COUNT_OF(sets) || constant->first_register > available)
        return damaged(parser, "a constant is outside the registers");
    /* Microsoft's compiler overstates the count of an integer vector, by four times. */
    constant->register_count =
        (uint16_t)min_u32(constant->register_count, available - constant->first_register);
    struct reader members;
    return read_variable(parser, name_offset, type_offset, constant, &members) &&
           read_default(parser, default_offset, constant) &&
           (constant->member_count == 0 || read_members(parser, constant, members));
}

static bool read_constants(struct parser *parser, struct reader list, uint32_t count) {
    parser->variable_count = count;
    parser->default_bytes = 0;
    for (uint32_t i = 0; i < count; i++) {
        struct reader entry = reader_part(&list, CONSTANT_BYTES);
        if (list.overrun || !read_constant(parser, entry, &parser->variables[i]))
            return false;
    }
    return true;
}

/* Returns the number of constants, or 0 if the table is damaged or memory ran out. */
static uint32_t read_table(struct parser *parser, struct arena *arena) {
    struct reader header = parser->table;
    uint32_t header_size = reader_u32(&header);
    reader_skip(&header, 8); /* The creator and the version. */
    uint32_t count = reader_u32(&header);
    struct reader list = reader_at(&parser->table, reader_u32(&header));
    reader_skip(&header, 8); /* The flags and the target. */
    if (header.overrun || header_size != HEADER_BYTES)
        return damaged(parser, "its header is wrong");
    if (count > reader_left(&list) / CONSTANT_BYTES)
        return damaged(parser, "its constants are outside the table");
    if (count > MOST_VARIABLES)
        return damaged(parser, "there are too many constants");

    /* A second pass is needed only if the first finds members, and finds them sound. */
    parser->variable_count = count;
    while (parser->capacity < parser->variable_count) {
        parser->capacity = parser->variable_count;
        parser->variables = ARENA_ARRAY(arena, sluice_variable, parser->capacity);
        if (!parser->variables || !read_constants(parser, list, count))
            return 0;
    }
    return count;
}

const char *d3d9_read_ctab(struct reader bytes,
                           const uint32_t register_counts[SLUICE_SET_COUNT + 1],
                           struct arena *arena, struct d3d9_table *table) {
    struct parser parser = {.table = bytes, .register_counts = register_counts};
    uint32_t count = read_table(&parser, arena);
    *table = (struct d3d9_table){parser.variables, count, parser.variable_count};
    return parser.damage;
}
