/* The variables of blocks, textures, samplers and arrays. */
#include "emit/spirv/parts.h"

enum { VECTOR_BYTES = 16, WORD_BYTES = 4 };

struct spirv_image spirv_unit_image(const struct spirv_module *module, uint32_t unit) {
    static const uint8_t dimensions[] = {[SLUICE_TEXTURE_2D] = SLUICE_DIMENSION_2D,
                                         [SLUICE_TEXTURE_CUBE] = SLUICE_DIMENSION_CUBE,
                                         [SLUICE_TEXTURE_3D] = SLUICE_DIMENSION_3D};
    return (struct spirv_image){.dimension = dimensions[module->program->texture_types[unit]],
                                .type = IR_FLOAT,
                                .use = ir_is_shadow(module->program, unit) ? SPIRV_DEPTH
                                                                           : SPIRV_COLOR};
}

uint32_t spirv_unit_sampler(struct spirv_module *module, uint32_t unit) {
    static_assert(2 * SLUICE_UNIT_COUNT <= SPIRV_NEAR, "the samplers follow the textures");
    return spirv_id_of(module, IR_SAMPLER, SLUICE_UNIT_COUNT + unit);
}

struct spirv_image spirv_object_image(const struct ir_object *object) {
    uint8_t use = object->key.kind == SLUICE_BINDING_COMPARED ? SPIRV_DEPTH : SPIRV_COLOR;
    return (struct spirv_image){object->dimension, object->type, object->format,
                                object->key.kind == SLUICE_BINDING_IMAGE ? SPIRV_STORAGE : use};
}

uint32_t spirv_descriptor_type(struct spirv_module *module, struct spirv_image image) {
    uint32_t type = spirv_image_type(module, image);
    return module->is_opengl && image.use != SPIRV_STORAGE
               ? spirv_type_of(module, OP_TYPE_SAMPLED_IMAGE, type)
               : type;
}

/* A block whose one member is `array`. These types carry a layout, so they are never shared with
 * private arrays. */
static uint32_t wrap_in_block(struct spirv_module *module, uint32_t array, uint32_t stride,
                              uint32_t decoration) {
    uint32_t block = spirv_ids(module, 1);
    GLOBAL(module, OP_TYPE_STRUCT, block, array);
    DECORATE(module, array, DECORATION_ARRAY_STRIDE, stride);
    DECORATE(module, block, decoration);
    spirv_put(module, &module->decorations, OP_MEMBER_DECORATE,
              WORDS(block, 0, DECORATION_OFFSET, 0));
    return block;
}

uint32_t spirv_words_type(struct spirv_module *module) {
    if (!module->words_type)
        module->words_type =
            wrap_in_block(module, spirv_type_of(module, OP_TYPE_RUNTIME_ARRAY, ID_UINT), WORD_BYTES,
                          DECORATION_BUFFER_BLOCK);
    return module->words_type;
}

static uint32_t vectors_type(struct spirv_module *module, uint32_t type, uint32_t count) {
    uint32_t array = spirv_ids(module, 1);
    GLOBAL(module, OP_TYPE_ARRAY, array, spirv_vector(type), spirv_number(module, count));
    return wrap_in_block(module, array, VECTOR_BYTES, DECORATION_BLOCK);
}

static enum ir_address index_lane(const struct ir_object *object) {
    return ir_is_sampler(object->key.kind) ? IR_SAMPLER_INDEX : IR_BINDING_INDEX;
}

static bool is_indexed(const struct spirv_module *module, const struct ir_object *object) {
    return object->count > 1 && !module->known_addresses[index_lane(object)];
}

static bool diverges(const struct spirv_module *module, const struct ir_object *object) {
    return is_indexed(module, object) && ir_has(module->program, IR_HAS_DESCRIPTOR_INDEXING);
}

uint32_t spirv_element_id(struct spirv_module *module, const struct ir_object *object) {
    return diverges(module, object) ? spirv_marked_id(module, &module->non_uniform) : 0;
}

/* What it takes to index an array of bindings: uniformly, and otherwise. */
struct indexing {
    uint8_t dynamic, non_uniform;
};

static struct indexing indexing_of(const struct ir_object *object) {
    bool image = object->key.kind == SLUICE_BINDING_IMAGE;
    if (object->key.kind == SLUICE_BINDING_CONSTANTS)
        return (struct indexing){CAPABILITY_UNIFORM_BUFFER_INDEXING,
                                 CAPABILITY_UNIFORM_BUFFER_NON_UNIFORM};
    if (ir_holds_words(object))
        return (struct indexing){CAPABILITY_STORAGE_BUFFER_INDEXING,
                                 CAPABILITY_STORAGE_BUFFER_NON_UNIFORM};
    if (object->dimension == SLUICE_DIMENSION_BUFFER)
        return (struct indexing){CAPABILITY_NONE, image ? CAPABILITY_STORAGE_TEXELS_NON_UNIFORM
                                                        : CAPABILITY_UNIFORM_TEXELS_NON_UNIFORM};
    return image ? (struct indexing){CAPABILITY_STORAGE_IMAGE_INDEXING,
                                     CAPABILITY_STORAGE_IMAGE_NON_UNIFORM}
                 : (struct indexing){CAPABILITY_SAMPLED_IMAGE_INDEXING,
                                     CAPABILITY_SAMPLED_IMAGE_NON_UNIFORM};
}

uint32_t spirv_binding_index(struct spirv_module *module, const struct ir_object *object) {
    struct indexing indexing = indexing_of(object);
    uint32_t index = spirv_index(module, index_lane(object));
    if (is_indexed(module, object))
        spirv_need(module, indexing.dynamic);
    if (!diverges(module, object))
        return index;
    spirv_need(module, CAPABILITY_NON_UNIFORM);
    spirv_need(module, indexing.non_uniform);
    /* Some drivers look for the decoration on the index, and not on what it leads to. */
    return COMPUTE_AS(module, spirv_element_id(module, object), OP_COPY_OBJECT, ID_UINT, index);
}

uint32_t spirv_binding(struct spirv_module *module, const struct ir_object *object,
                       uint32_t storage, uint32_t type) {
    uint32_t variable = ID_OBJECTS + (uint32_t)object->number;
    if (object->count <= 1)
        return variable;
    uint32_t index = spirv_binding_index(module, object);
    uint32_t pointer = spirv_pointer(module, storage, type);
    return COMPUTE_AS(module, spirv_element_id(module, object), OP_ACCESS_CHAIN, pointer, variable,
                      index);
}

static void bind(struct spirv_module *module, uint32_t id, uint32_t set, uint32_t binding) {
    if (!module->is_opengl)
        DECORATE(module, id, DECORATION_DESCRIPTOR_SET, set);
    DECORATE(module, id, DECORATION_BINDING, binding);
}

static void declare_unit(struct spirv_module *module, const sluice_sampler *unit) {
    uint32_t id = spirv_id_of(module, IR_SAMPLER, unit->unit);
    spirv_declare_variable(module, id, STORAGE_UNIFORM_CONSTANT,
                           spirv_descriptor_type(module, spirv_unit_image(module, unit->unit)));
    bind(module, id, unit->set, module->is_opengl ? unit->unit : unit->binding);
    if (module->is_opengl)
        return;
    id = spirv_unit_sampler(module, unit->unit);
    spirv_declare_variable(module, id, STORAGE_UNIFORM_CONSTANT, ID_SAMPLER);
    bind(module, id, unit->sampler_set, unit->sampler_binding);
}

static void describe_access(struct spirv_module *module, uint32_t id,
                            const sluice_binding *binding) {
    if (binding->flags & SLUICE_ACCESS_COHERENT)
        DECORATE(module, id, DECORATION_COHERENT);
    if (!(binding->flags & (SLUICE_ACCESS_WRITE | SLUICE_ACCESS_ATOMIC)))
        DECORATE(module, id, DECORATION_NON_WRITABLE);
    if (!(binding->flags & (SLUICE_ACCESS_READ | SLUICE_ACCESS_ATOMIC)) &&
        binding->point == SLUICE_BINDING_POINT_IMAGE)
        DECORATE(module, id, DECORATION_NON_READABLE);
}

static void declare_binding(struct spirv_module *module, const struct ir_object *object) {
    const sluice_binding *binding = &module->program->parts->info.bindings[object->place];
    uint32_t id = ID_OBJECTS + (uint32_t)object->number, type = ID_SAMPLER;
    uint32_t storage = binding->block_name ? STORAGE_UNIFORM : STORAGE_UNIFORM_CONSTANT;
    if (binding->point == SLUICE_BINDING_POINT_UNIFORM)
        type = vectors_type(module, object->type, object->size);
    else if (binding->point == SLUICE_BINDING_POINT_STORAGE)
        type = spirv_words_type(module);
    else if (!ir_is_sampler(object->key.kind))
        type = spirv_descriptor_type(module, spirv_object_image(object));
    spirv_declare_variable(module, id, storage,
                           object->count > 1 ? spirv_array(module, type, object->count) : type);
    bind(module, id, binding->set, binding->binding);
    if (binding->point >= SLUICE_BINDING_POINT_IMAGE)
        describe_access(module, id, binding);
}

static void declare_object(struct spirv_module *module, const struct ir_object *object) {
    uint32_t id = ID_OBJECTS + (uint32_t)object->number;
    if (object->key.kind == IR_PRIVATE_ARRAY)
        spirv_declare_variable(module, id, STORAGE_PRIVATE,
                               spirv_array(module, ID_UVEC4, object->size));
    else if (object->key.kind == IR_SHARED_ARRAY)
        spirv_declare_variable(module, id, STORAGE_WORKGROUP,
                               spirv_array(module, ID_UINT, object->size));
    else if (object->key.kind != IR_TABLE)
        declare_binding(module, object);
}

void spirv_declare_bindings(struct spirv_module *module, const sluice_reflection *reflection) {
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++) {
        const sluice_constants *constants = &reflection->constants[set];
        if (constants->slot_count == 0)
            continue;
        spirv_declare_variable(
            module, ID_BLOCKS + set, STORAGE_UNIFORM,
            vectors_type(module, ir_files[ir_constant_file(set)].type, constants->slot_count));
        bind(module, ID_BLOCKS + set, constants->block_set, constants->block_binding);
    }
    for (uint32_t i = 0; i < reflection->sampler_count; i++)
        declare_unit(module, &reflection->samplers[i]);
    const struct ir_stage *stage = module->program->parts;
    for (uint32_t i = 0; stage && i < stage->object_count; i++)
        declare_object(module, stage->objects[i]);
}
