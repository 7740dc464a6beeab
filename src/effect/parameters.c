#include "effect/parameters.h"

enum { LONGEST_NAME = 1024, LEAST_TYPE_WORDS = 5, MOST_LANES = 4 };

/* Sums stop here, which is more than any limit allows. */
#define TOO_MANY UINT32_C(0x80000000)

/* The pool */

static bool refuse_outside(const struct effect *effect, const char *what) {
    return diag_fail(effect->diag, SLUICE_E_CONTAINER, "%s lies outside the effect's data", what);
}

/* The first word is a zero that stands for anything empty. */
static ALWAYS_INLINE bool claim(struct effect *effect, struct reader from, size_t words,
                                const char *what) {
    if (from.overrun || words > reader_left(&from) / 4)
        return refuse_outside(effect, what);
    if (from.at % 4 != 0)
        return diag_fail(effect->diag, SLUICE_E_CONTAINER, "%s is not aligned", what);
    uint32_t first = max_u32((uint32_t)(from.at / 4), 1), end = (uint32_t)(from.at / 4 + words);
    uint64_t overlap = 0;
    for (uint32_t group = first / 64; group * 64 < end; group++) {
        uint64_t wanted = bits_below(end, group) & ~bits_below(first, group);
        overlap |= effect->claims[group].taken & wanted;
        effect->claims[group].taken |= wanted;
    }
    return overlap == 0 ||
           diag_fail(effect->diag, SLUICE_E_CONTAINER, "%s overlaps other data", what);
}

bool effect_claim(struct effect *effect, struct reader from, size_t words, const char *what) {
    return claim(effect, from, words, what);
}

/* Compilers may use one name many times. */
static const char *read_name(struct effect *effect, uint32_t offset) {
    struct reader start = reader_at(&effect->pool, offset), rest = start;
    struct reader text = effect_take_sized(&rest);
    const char *name = reader_left(&text) ? reader_string(&text, LONGEST_NAME) : "";
    uint32_t word = offset / 4;
    if (!rest.overrun && offset % 4 == 0 && (effect->claims[word / 64].names >> word % 64 & 1))
        return name;
    start.overrun = rest.overrun;
    if (!claim(effect, start, (rest.at - start.at) / 4, "a name"))
        return nullptr;
    effect->claims[word / 64].names |= (uint64_t)1 << word % 64;
    if (!name)
        diag_fail(effect->diag, SLUICE_E_METADATA, "a name has no end within %u bytes",
                  (unsigned)LONGEST_NAME);
    return name;
}

/* Most names are the empty one, in the first word. */
const char *effect_read_name(struct effect *effect, uint32_t offset) {
    struct reader first = effect->pool;
    return offset == 0 && reader_u32(&first) == 0 && !first.overrun ? ""
                                                                    : read_name(effect, offset);
}

/* Types */

struct effect_type *effect_add_type(struct effect *effect) {
    struct arena_bytes *types = &effect->types;
    if (!effect_spend(effect, 1) ||
        !arena_reserve(effect->arena, types, sizeof(struct effect_type)))
        return nullptr;
    struct effect_type *type = (void *)(types->data + types->size);
    types->size += sizeof *type;
    return type;
}

static bool suits_class(uint32_t type_class, uint32_t type) {
    if (type_class == SLUICE_CLASS_STRUCT)
        return type == SLUICE_TYPE_VOID;
    if (type_class == SLUICE_CLASS_OBJECT)
        return is_within(type, SLUICE_TYPE_STRING, SLUICE_TYPE_UNSUPPORTED - SLUICE_TYPE_STRING);
    return type_class < SLUICE_CLASS_OBJECT && effect_is_number(type);
}

/* A vector's columns come first. So do those of a state's value, which is always called a matrix.
 */
static bool read_shape(struct effect *effect, struct reader *from, enum effect_role role,
                       struct effect_type *type) {
    uint32_t first = reader_u32(from), second = reader_u32(from);
    uint32_t most = role == EFFECT_STATE_VALUE ? UINT16_MAX : MOST_LANES;
    bool columns_first = role == EFFECT_STATE_VALUE || type->type_class == SLUICE_CLASS_VECTOR;
    type->rows = (uint16_t)(columns_first ? second : first);
    type->columns = (uint16_t)(columns_first ? first : second);
    if (role == EFFECT_STATE_VALUE && second == 1)
        type->type_class = first == 1 ? SLUICE_CLASS_SCALAR : SLUICE_CLASS_VECTOR;
    else if (role == EFFECT_STATE_VALUE)
        type->type_class = SLUICE_CLASS_MATRIX_ROWS;
    return from->overrun || (is_within(first, 1, most) && is_within(second, 1, most)) ||
           diag_fail(effect->diag, SLUICE_E_METADATA, "a type has an impossible size");
}

static bool read_type(struct effect *effect, struct reader *from, enum effect_role role,
                      struct effect_type *type) {
    struct reader start = *from;
    struct reader fixed = reader_part(from, 4 * LEAST_TYPE_WORDS);
    if (from->overrun)
        return refuse_outside(effect, "a type");
    uint32_t base = reader_u32(&fixed), type_class = reader_u32(&fixed);
    uint32_t name = reader_u32(&fixed), semantic = reader_u32(&fixed);
    *type = (struct effect_type){.type_class = (uint8_t)type_class, .type = (uint8_t)base};
    type->element_count = reader_u32(&fixed);
    if (!suits_class(type_class, base))
        return diag_fail(effect->diag, SLUICE_E_METADATA, "a type is unknown");
    if (type_class == SLUICE_CLASS_STRUCT)
        type->member_count = reader_u32(from);
    else if (type_class != SLUICE_CLASS_OBJECT && !read_shape(effect, from, role, type))
        return false;
    start.overrun = from->overrun;
    if (!claim(effect, start, (from->at - start.at) / 4, "a type"))
        return false;
    type->name = effect_read_name(effect, name);
    type->semantic = effect_read_name(effect, semantic);
    return type->name && type->semantic;
}

static bool read_types(struct effect *effect, uint32_t offset, enum effect_role role) {
    struct reader from = reader_at(&effect->pool, offset);
    for (uint64_t wanted = 1, read = 0; read < wanted; read++) {
        struct effect_type *type = effect_add_type(effect);
        if (!type || !read_type(effect, &from, role, type) ||
            !effect_has_room(effect, &from, type->member_count, LEAST_TYPE_WORDS, "members"))
            return false;
        if (read > 0 && type->type_class == SLUICE_CLASS_OBJECT)
            return diag_fail(effect->diag, SLUICE_E_METADATA, "a struct holds an object");
        wanted += type->member_count;
    }
    return true;
}

/* Trees */

static uint32_t capped(uint64_t count) {
    return count < TOO_MANY ? (uint32_t)count : TOO_MANY;
}

static uint32_t all_values(const struct effect_type *type) {
    return capped((uint64_t)type->values * max_u32(type->element_count, 1));
}

static uint32_t all_nodes(const struct effect_type *type) {
    return type->element_count ? capped((type->nodes + UINT64_C(1)) * type->element_count)
                               : type->nodes;
}

/* From the last, so that members are done before their struct. */
static void measure_types(struct effect_type *types, uint32_t count) {
    for (uint32_t i = count; i > 0; i--) {
        struct effect_type *type = &types[i - 1];
        type->next = i;
        type->depth = 1;
        type->nodes = 0;
        type->values = (uint32_t)type->rows * type->columns;
        for (uint32_t left = type->member_count; left > 0; left--) {
            const struct effect_type *member = &types[type->next];
            type->next = member->next;
            type->depth = max_u32(type->depth, member->depth + 1);
            type->values = capped((uint64_t)type->values + all_values(member));
            type->nodes = capped(UINT64_C(1) + type->nodes + all_nodes(member));
        }
    }
}

/* Nodes are made breadth first, each parent's children side by side. */
struct builder {
    const struct effect_type *types;
    sluice_parameter *nodes;
    uint32_t *node_types;
    uint32_t node_count;
};

/* Field by field: copying a struct that was just made stalls. `node` is zeroed, and may be
 * `parent`. */
static void describe(sluice_parameter *node, const struct effect_type *type, bool is_element,
                     const sluice_parameter *parent, uint32_t first_value) {
    node->name = type->name;
    node->semantic = type->semantic;
    node->type_class = type->type_class;
    node->type = type->type;
    node->is_shared = parent->is_shared;
    node->rows = type->rows;
    node->columns = type->columns;
    node->element_count = is_element ? 0 : type->element_count;
    node->child_count = node->element_count ? node->element_count : type->member_count;
    node->value_count = is_element ? type->values : all_values(type);
    node->values = parent->values + first_value;
    node->defaults = parent->defaults + first_value;
}

static void add_children(struct builder *builder, sluice_parameter *parent, uint32_t type) {
    bool is_array = parent->element_count > 0;
    uint32_t first_value = 0;
    parent->children = parent->child_count ? builder->nodes + builder->node_count : nullptr;
    type += !is_array;
    for (uint32_t i = 0; i < parent->child_count; i++) {
        sluice_parameter *child = &builder->nodes[builder->node_count];
        builder->node_types[builder->node_count++] = type;
        describe(child, &builder->types[type], is_array, parent, first_value);
        first_value += child->value_count;
        type = is_array ? type : builder->types[type].next;
    }
}

static bool add_descendants(struct effect *effect, const struct effect_type *types,
                            sluice_parameter *root) {
    uint32_t count = all_nodes(types);
    struct builder builder = {types, EFFECT_ARRAY(effect, sluice_parameter, count), nullptr, 0};
    if (!builder.nodes || !arena_reserve(effect->arena, &effect->pending, count * sizeof(uint32_t)))
        return false;
    builder.node_types = (void *)effect->pending.data;
    add_children(&builder, root, 0);
    for (uint32_t i = 0; i < builder.node_count; i++)
        add_children(&builder, &builder.nodes[i], builder.node_types[i]);
    return true;
}

bool effect_build(struct effect *effect, sluice_parameter *root, size_t most_values) {
    struct effect_type *types = (void *)effect->types.data;
    measure_types(types, (uint32_t)(effect->types.size / sizeof *types));
    effect->types.size = 0;
    if (types->depth > EFFECT_DEEPEST_TYPE)
        return diag_fail(effect->diag, SLUICE_E_LIMIT, "structs nest more than %u deep",
                         (unsigned)EFFECT_DEEPEST_TYPE - 1);
    size_t count = all_values(types);
    if (count > most_values)
        return diag_fail(effect->diag, SLUICE_E_CONTAINER,
                         "a parameter has more values than there is room for");
    sluice_value *values = arena_allocate(effect->arena, count, 2 * sizeof *values);
    if (!values)
        return false;
    memset(values, 0, count * 2 * sizeof *values);
    root->values = values;
    root->defaults = values + count;
    describe(root, types, false, root, 0);
    return root->child_count == 0 || add_descendants(effect, types, root);
}

/* Values */

static bool read_numbers(struct effect *effect, struct reader from, sluice_parameter *parameter) {
    sluice_value *values = (sluice_value *)parameter->values;
    if (!claim(effect, from, parameter->value_count, "a value"))
        return false;
    for (uint32_t i = 0; i < parameter->value_count; i++)
        values[i].bits = reader_u32(&from);
    memcpy((sluice_value *)parameter->defaults, values, parameter->value_count * sizeof *values);
    return true;
}

/* Their contents follow the techniques. Number 0 has none. */
static bool read_objects(struct effect *effect, struct reader from, sluice_parameter *parameter) {
    if (!effect_claim(effect, from, effect_item_count(parameter), "a value"))
        return false;
    for (uint32_t i = 0; i < effect_item_count(parameter); i++) {
        sluice_parameter *item = effect_item(parameter, i);
        uint32_t number = reader_u32(&from);
        item->string = item->type == SLUICE_TYPE_STRING ? "" : nullptr;
        effect->shader_room += effect_is_shader(item->type);
        if (number == 0)
            continue;
        if (number >= effect->object_count || effect->objects[number])
            return diag_fail(effect->diag, SLUICE_E_CONTAINER,
                             "object %u is out of range, or has two owners", (unsigned)number);
        effect->objects[number] = item;
    }
    return true;
}

bool effect_read_parameter(struct effect *effect, struct reader *record, enum effect_role role,
                           sluice_parameter *parameter, struct reader *states) {
    effect_place(effect, record);
    uint32_t type = reader_u32(record);
    struct reader value = reader_at(&effect->pool, reader_u32(record));
    if (!effect_has_room(effect, record, 0, 1, "next record") || !read_types(effect, type, role))
        return false;
    if (value.overrun)
        return refuse_outside(effect, "a value");
    if (!effect_build(effect, parameter, reader_left(&value) / 4))
        return false;
    *states = value;
    if (parameter->type_class != SLUICE_CLASS_OBJECT)
        return read_numbers(effect, value, parameter);
    return effect_is_sampler(parameter->type) || read_objects(effect, value, parameter);
}
