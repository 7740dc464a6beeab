/* The variables of IR_NAMED. */
#include "emit/spirv/parts.h"
#include "ir/build.h"

enum kind { SCALAR = 1, PAIR, TRIPLE, VECTOR, TRUTH, ARRAY };

/* A name without a row is a later element of the array before it, or is not a built-in. */
static const struct built_in {
    uint16_t number;
    uint8_t storage;
    uint8_t kind;
    uint8_t capability;
} built_ins[IR_NAME_COUNT] = {
    [IR_POSITION] = {BUILT_IN_POSITION, STORAGE_OUTPUT, VECTOR, 0},
    [IR_FRAGMENT_POSITION] = {BUILT_IN_FRAG_COORD, STORAGE_INPUT, VECTOR, 0},
    [IR_POINT_COORDINATES] = {BUILT_IN_POINT_COORD, STORAGE_INPUT, PAIR, 0},
    [IR_DOMAIN_POINT] = {BUILT_IN_TESS_COORD, STORAGE_INPUT, TRIPLE, 0},
    [IR_THREAD_ID] = {BUILT_IN_GLOBAL_INVOCATION_ID, STORAGE_INPUT, TRIPLE, 0},
    [IR_GROUP_ID] = {BUILT_IN_WORKGROUP_ID, STORAGE_INPUT, TRIPLE, 0},
    [IR_THREAD_IN_GROUP] = {BUILT_IN_LOCAL_INVOCATION_ID, STORAGE_INPUT, TRIPLE, 0},
    [IR_THREAD_INDEX] = {BUILT_IN_LOCAL_INVOCATION_INDEX, STORAGE_INPUT, SCALAR, 0},
    [IR_POINT_SIZE] = {BUILT_IN_POINT_SIZE, STORAGE_OUTPUT, SCALAR, 0},
    [IR_FACE] = {BUILT_IN_FRONT_FACING, STORAGE_INPUT, TRUTH, 0},
    [IR_DEPTH] = {BUILT_IN_FRAG_DEPTH, STORAGE_OUTPUT, SCALAR, 0},
    [IR_CLIP_DISTANCE] = {BUILT_IN_CLIP_DISTANCE, STORAGE_OUTPUT, ARRAY, CAPABILITY_CLIP_DISTANCE},
    [IR_CULL_DISTANCE] = {BUILT_IN_CULL_DISTANCE, STORAGE_OUTPUT, ARRAY, CAPABILITY_CULL_DISTANCE},
    [IR_OUTER_LEVEL] = {BUILT_IN_TESS_LEVEL_OUTER, STORAGE_OUTPUT, ARRAY, 0},
    [IR_INNER_LEVEL] = {BUILT_IN_TESS_LEVEL_INNER, STORAGE_OUTPUT, ARRAY, 0},
    [IR_VERTEX_ID] = {BUILT_IN_VERTEX_INDEX, STORAGE_INPUT, SCALAR, 0},
    [IR_INSTANCE_ID] = {BUILT_IN_INSTANCE_INDEX, STORAGE_INPUT, SCALAR, 0},
    [IR_PRIMITIVE_ID] = {BUILT_IN_PRIMITIVE_ID, STORAGE_INPUT, SCALAR, 0},
    [IR_GEOMETRY_PRIMITIVE_ID] = {BUILT_IN_PRIMITIVE_ID, STORAGE_INPUT, SCALAR, 0},
    [IR_INVOCATION_ID] = {BUILT_IN_INVOCATION_ID, STORAGE_INPUT, SCALAR, 0},
    [IR_SAMPLE_ID] = {BUILT_IN_SAMPLE_ID, STORAGE_INPUT, SCALAR, CAPABILITY_SAMPLE_RATE_SHADING},
    [IR_COVERAGE_IN] = {BUILT_IN_SAMPLE_MASK, STORAGE_INPUT, ARRAY, 0},
    [IR_COVERAGE_OUT] = {BUILT_IN_SAMPLE_MASK, STORAGE_OUTPUT, ARRAY, 0},
    [IR_LAYER] = {BUILT_IN_LAYER, STORAGE_OUTPUT, SCALAR, 0},
    [IR_VIEWPORT] = {BUILT_IN_VIEWPORT_INDEX, STORAGE_OUTPUT, SCALAR, CAPABILITY_MULTI_VIEWPORT},
    [IR_STENCIL] = {BUILT_IN_STENCIL_REFERENCE, STORAGE_OUTPUT, SCALAR, CAPABILITY_STENCIL_EXPORT},
    [IR_FULLY_COVERED] = {BUILT_IN_FULLY_COVERED, STORAGE_INPUT, TRUTH, CAPABILITY_FULLY_COVERED},
};

static bool is_color(uint32_t name) {
    return name >= IR_COLOR && name < IR_COLOR + IR_COLORS;
}

/* The name whose variable holds this one. */
static uint32_t owner_of(uint32_t name) {
    while (name > IR_CLIP_DISTANCE && name < IR_VERTEX_ID && !built_ins[name].kind)
        name--;
    return name;
}

static uint8_t type_of(const struct spirv_module *module, uint32_t name) {
    return (uint8_t)spirv_plain(name == IR_ELEMENT ? module->program->register_type
                                                   : ir_named(name).type);
}

static uint8_t width_of(uint32_t name) {
    if (name >= IR_FIRST_SCALAR)
        return 1;
    return built_ins[name].kind ? built_ins[name].kind : VECTOR;
}

static uint8_t storage_of(const struct spirv_module *module, uint32_t name) {
    uint32_t stage = module->program->stage;
    if (name == IR_PRIMITIVE_ID && stage == SLUICE_STAGE_GEOMETRY)
        return STORAGE_OUTPUT;
    if ((name == IR_OUTER_LEVEL || name == IR_INNER_LEVEL) && stage == SLUICE_STAGE_DOMAIN)
        return STORAGE_INPUT;
    return built_ins[name].storage;
}

struct spirv_place spirv_named_place(struct spirv_module *module, uint32_t name) {
    uint32_t owner = owner_of(name);
    struct spirv_place place = {spirv_id_of(module, IR_NAMED, owner), type_of(module, name),
                                width_of(name)};
    if (built_ins[owner].kind == ARRAY) {
        uint32_t type = spirv_pointer(module, storage_of(module, owner), spirv_type(place.type, 1));
        place.pointer = COMPUTE(module, OP_ACCESS_CHAIN, type, place.pointer,
                                spirv_number(module, name - owner));
    }
    return place;
}

uint32_t spirv_named_value(struct spirv_module *module, uint32_t name) {
    if (name >= IR_INDEX)
        return name == IR_INDEX ? module->index : module->trips[name - IR_TRIP];
    if (built_ins[name].kind != TRUTH)
        return 0;
    uint32_t truth = COMPUTE(module, OP_LOAD, ID_BOOL, spirv_id_of(module, IR_NAMED, name));
    return name == IR_FACE
               ? spirv_choose(module, truth, IR_FLOAT, SPIRV_ONE, SPIRV_ONE | SPIRV_SIGN)
               : spirv_choose(module, truth, IR_UINT, 1, 0);
}

/* What differs by stage and by API. */
static struct built_in describe(const struct spirv_module *module, uint32_t name) {
    struct built_in built_in = built_ins[name];
    uint32_t stage = module->program->stage;
    if (module->is_opengl && (name == IR_VERTEX_ID || name == IR_INSTANCE_ID))
        built_in.number = name == IR_VERTEX_ID ? BUILT_IN_VERTEX_ID : BUILT_IN_INSTANCE_ID;
    built_in.storage = storage_of(module, name);
    if (name == IR_PRIMITIVE_ID && stage == SLUICE_STAGE_PIXEL)
        built_in.capability = CAPABILITY_GEOMETRY;
    if (name == IR_POINT_SIZE && stage != SLUICE_STAGE_VERTEX)
        built_in.capability = stage == SLUICE_STAGE_GEOMETRY ? CAPABILITY_GEOMETRY_POINT_SIZE
                                                             : CAPABILITY_TESSELLATION_POINT_SIZE;
    if ((name == IR_LAYER || name == IR_VIEWPORT) && stage != SLUICE_STAGE_GEOMETRY)
        built_in.capability = CAPABILITY_VIEWPORT_INDEX_LAYER;
    return built_in;
}

/* `length` is that of an array. */
static void declare_built_in(struct spirv_module *module, uint32_t name, uint32_t length) {
    struct built_in built_in = describe(module, name);
    uint32_t id = spirv_id_of(module, IR_NAMED, name);
    uint32_t type = spirv_type(type_of(module, name), width_of(name));
    if (built_in.kind >= TRUTH)
        type = built_in.kind == TRUTH ? ID_BOOL : spirv_array(module, type, length);
    spirv_declare_interface(module, id, built_in.storage, type);
    spirv_need(module, built_in.capability);
    DECORATE(module, id, DECORATION_BUILT_IN, built_in.number);
    /* Several passes over the same geometry must give the same depth. */
    if (name == IR_POSITION)
        DECORATE(module, id, DECORATION_INVARIANT);
    if (name == IR_OUTER_LEVEL || name == IR_INNER_LEVEL)
        DECORATE(module, id, DECORATION_PATCH);
    if (type == ID_UINT && built_in.storage == STORAGE_INPUT &&
        module->program->stage == SLUICE_STAGE_PIXEL)
        DECORATE(module, id, DECORATION_FLAT);
}

/* Vulkan clips by every element, so one that is left out is set to a distance that clips nothing.
 * Returns the names that remain. */
static uint64_t declare_with_elements(struct spirv_module *module, uint64_t names) {
    uint32_t owner = owner_of(lowest_bit(names)), next = owner;
    if (owner == IR_OUTER_LEVEL || owner == IR_INNER_LEVEL) { /* These have fixed lengths. */
        uint32_t length = owner == IR_OUTER_LEVEL ? 4 : 2;
        declare_built_in(module, owner, length);
        return names & ~(bits_below(length, 0) << owner);
    }
    for (; names && owner_of(lowest_bit(names)) == owner; names &= names - 1, next++) {
        for (; next < lowest_bit(names); next++)
            spirv_store(module, spirv_named_place(module, next), ID_ZEROS, IR_IDENTITY, IR_X);
    }
    declare_built_in(module, owner, next - owner);
    return names;
}

void spirv_declare_named(struct spirv_module *module) {
    for (uint64_t names = ir_used(module->program, IR_NAMED) & bits_below(IR_INDEX, 0); names;) {
        uint32_t name = lowest_bit(names), id = spirv_id_of(module, IR_NAMED, name);
        if (built_ins[owner_of(name)].kind) {
            names = declare_with_elements(module, names);
            continue;
        }
        if (is_color(name)) {
            spirv_declare_interface(module, id, STORAGE_OUTPUT, ID_VEC4);
            DECORATE(module, id, DECORATION_LOCATION, name - IR_COLOR);
        } else {
            spirv_declare_variable(module, id, STORAGE_PRIVATE,
                                   spirv_type(type_of(module, name), width_of(name)));
        }
        names &= names - 1;
    }
}
