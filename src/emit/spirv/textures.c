/* Sampling, fetching and queries, and access to storage images. */
#include "emit/spirv/parts.h"

/* An image that is loaded, and ready for one instruction. */
struct texture {
    struct spirv_image image;
    struct ir_dimension shape;
    uint32_t value;
};

/* The operands of an image instruction. */
struct operands {
    uint32_t count;
    uint32_t mask; /* Where the bits of the optional ones are, or 0 before the first. */
    uint32_t words[12];
};

static void add(struct operands *operands, uint32_t word) {
    operands->words[operands->count++] = word;
}

static void add_optional(struct operands *operands, uint32_t bit, uint32_t word) {
    if (!operands->mask) {
        operands->mask = operands->count;
        add(operands, 0);
    }
    operands->words[operands->mask] |= bit;
    add(operands, word);
}

static uint32_t load_binding(struct spirv_module *module, const struct ir_object *object,
                             uint32_t type) {
    uint32_t pointer = spirv_binding(module, object, STORAGE_UNIFORM_CONSTANT, type);
    return COMPUTE_AS(module, spirv_element_id(module, object), OP_LOAD, type, pointer);
}

static ALWAYS_INLINE struct texture load_texture(struct spirv_module *module,
                                                 const struct ir_object *object) {
    struct spirv_image image = spirv_object_image(object);
    return (struct texture){image, ir_dimensions[image.dimension],
                            load_binding(module, object, spirv_descriptor_type(module, image))};
}

static struct texture without_sampler(struct spirv_module *module, const struct ir_object *object) {
    struct texture texture = load_texture(module, object);
    if (module->is_opengl && texture.image.use != SPIRV_STORAGE)
        texture.value =
            COMPUTE(module, OP_IMAGE, spirv_image_type(module, texture.image), texture.value);
    return texture;
}

static ALWAYS_INLINE struct texture with_unit_sampler(struct spirv_module *module, uint32_t unit) {
    struct spirv_image image = spirv_unit_image(module, unit);
    uint32_t type = spirv_descriptor_type(module, image);
    uint32_t value = COMPUTE(module, OP_LOAD, type, spirv_id_of(module, IR_SAMPLER, unit));
    if (!module->is_opengl) {
        uint32_t sampler = COMPUTE(module, OP_LOAD, ID_SAMPLER, spirv_unit_sampler(module, unit));
        type = spirv_type_of(module, OP_TYPE_SAMPLED_IMAGE, type);
        value = COMPUTE(module, OP_SAMPLED_IMAGE, type, value, sampler);
    }
    return (struct texture){image, ir_dimensions[image.dimension], value};
}

static ALWAYS_INLINE struct texture with_sampler(struct spirv_module *module,
                                                 const struct ir_src *src) {
    if (src->file == IR_SAMPLER)
        return with_unit_sampler(module, src->index);
    const struct ir_object *object = ir_object_of(module->program->parts, src);
    struct texture texture = load_texture(module, object);
    if (module->is_opengl)
        return texture;
    const struct ir_object *samplers = ir_sampler_of(module->program->parts, src);
    uint32_t sampler = load_binding(module, samplers, ID_SAMPLER);
    uint32_t type =
        spirv_type_of(module, OP_TYPE_SAMPLED_IMAGE, spirv_image_type(module, texture.image));
    uint32_t id = spirv_element_id(module, object);
    id = id ? id : spirv_element_id(module, samplers);
    texture.value = COMPUTE_AS(module, id, OP_SAMPLED_IMAGE, type, texture.value, sampler);
    return texture;
}

/* Runs an instruction that gives texels, or its sparse form if the status is wanted. */
static uint32_t get_texels(struct spirv_module *module, uint32_t op, uint32_t type,
                           const struct operands *operands, bool with_status) {
    if (!with_status)
        return spirv_compute(module, 0, op, type, operands->words, operands->count);
    spirv_need(module, CAPABILITY_SPARSE_RESIDENCY);
    op = op == OP_IMAGE_READ ? OP_IMAGE_SPARSE_READ : op - OP_IMAGE_SAMPLE + OP_IMAGE_SPARSE_SAMPLE;
    uint32_t both = spirv_compute(module, 0, op, spirv_pair(module, ID_UINT, type), operands->words,
                                  operands->count);
    uint32_t code = COMPUTE(module, OP_COMPOSITE_EXTRACT, ID_UINT, both, 0);
    uint32_t mapped = COMPUTE(module, OP_IMAGE_SPARSE_TEXELS_RESIDENT, ID_BOOL, code);
    struct ir_dst status = ir_address(IR_STATUS);
    spirv_write_lanes(module, &status, spirv_choose(module, mapped, IR_UINT, UINT32_MAX, 0),
                      IR_UINT, 1);
    return COMPUTE(module, OP_COMPOSITE_EXTRACT, type, both, 1);
}

/* Returns whether the level is explicit, as it has to be where there are no derivatives. */
static bool add_level(struct spirv_module *module, const struct ir_record *record, uint32_t axes,
                      struct operands *operands) {
    const struct ir_src *detail = &record->src[IR_DETAIL];
    if (record->op == IR_SAMPLE_GRADIENT) {
        add_optional(operands, IMAGE_GRAD, spirv_lanes(module, detail, IR_FLOAT, axes));
        add(operands, spirv_lanes(module, &record->src[IR_DETAIL_2], IR_FLOAT, axes));
        return true;
    }
    bool is_explicit =
        record->op == IR_SAMPLE_LEVEL || module->program->stage != SLUICE_STAGE_PIXEL;
    if (record->op != IR_SAMPLE)
        add_optional(operands, is_explicit ? IMAGE_LOD : IMAGE_BIAS,
                     spirv_lanes(module, detail, IR_FLOAT, 1));
    else if (is_explicit)
        add_optional(operands, IMAGE_LOD, spirv_scalar(module, IR_FLOAT, 0));
    return is_explicit;
}

static void add_offset(struct spirv_module *module, const struct ir_src *offset, uint32_t axes,
                       struct operands *operands) {
    if (offset->file < IR_LITERAL)
        spirv_need(module, CAPABILITY_IMAGE_GATHER_EXTENDED);
    add_optional(operands, offset->file < IR_LITERAL ? IMAGE_OFFSET : IMAGE_CONST_OFFSET,
                 spirv_lanes(module, offset, IR_INT, axes));
}

static void sample(struct spirv_module *module, const struct ir_record *record) {
    const struct ir_src *src = record->src;
    struct texture texture = with_sampler(module, &src[IR_TEXTURE]);
    struct ir_src reference = src[IR_TEXTURE].file == IR_SAMPLER && texture.image.use == SPIRV_DEPTH
                                  ? ir_lane(src[IR_COORDINATES], 2)
                                  : src[IR_REFERENCE];
    bool compares = reference.file != IR_NONE, gathers = record->op == IR_GATHER;

    struct operands operands = {.count = 1, .words = {texture.value}};
    add(&operands, spirv_source(module, src, IR_FLOAT, ir_first_lanes(texture.shape.coordinates)));
    if (compares)
        add(&operands, spirv_lanes(module, &reference, IR_FLOAT, 1));
    else if (gathers)
        add(&operands, spirv_number(module, record->detail & IR_CHANNEL));
    uint32_t op = gathers ? OP_IMAGE_GATHER + (uint32_t)compares
                          : OP_IMAGE_SAMPLE + 2U * compares +
                                add_level(module, record, texture.shape.axes, &operands);
    if (src[IR_OFFSET].file != IR_NONE)
        add_offset(module, &src[IR_OFFSET], texture.shape.axes, &operands);
    if (record->detail & IR_CLAMPED) {
        spirv_need(module, CAPABILITY_MIN_LOD);
        add_optional(&operands, IMAGE_MIN_LOD, spirv_address(module, IR_LEAST_LEVEL, IR_FLOAT));
    }

    uint32_t type = texture.image.type, width = compares && !gathers ? 1 : 4;
    uint32_t texels =
        get_texels(module, op, spirv_type(type, width), &operands, record->detail & IR_WITH_STATUS);
    spirv_write(module, &record->dst, spirv_widen(module, texels, type, width), type,
                src[IR_TEXTURE].swizzle);
}

static void query_lod(struct spirv_module *module, const struct ir_record *record) {
    struct texture texture = with_sampler(module, &record->src[IR_TEXTURE]);
    uint32_t coordinates = spirv_lanes(module, record->src, IR_FLOAT, texture.shape.axes);
    spirv_need(module, CAPABILITY_IMAGE_QUERY);
    spirv_write_lanes(
        module, &record->dst,
        COMPUTE(module, OP_IMAGE_QUERY_LOD, spirv_type(IR_FLOAT, 2), texture.value, coordinates),
        IR_FLOAT, 2);
}

/* `level` is 0 for an image that has none. The result has four lanes. */
static uint32_t size_of(struct spirv_module *module, struct texture texture, uint32_t level) {
    uint32_t type = spirv_type(IR_UINT, texture.shape.sizes);
    uint32_t size = level ? COMPUTE(module, OP_IMAGE_QUERY_SIZE_LOD, type, texture.value, level)
                          : COMPUTE(module, OP_IMAGE_QUERY_SIZE, type, texture.value);
    spirv_need(module, CAPABILITY_IMAGE_QUERY);
    return spirv_widen(module, size, IR_UINT, texture.shape.sizes);
}

static void read_texture(struct spirv_module *module, const struct ir_record *record,
                         const struct ir_object *object) {
    const struct ir_src *src = record->src;
    struct texture texture = without_sampler(module, object);
    uint32_t detail =
        src[IR_DETAIL].file == IR_NONE ? 0 : spirv_lanes(module, &src[IR_DETAIL], IR_UINT, 1);
    if (record->op == IR_QUERY_SIZE) {
        spirv_write(module, &record->dst, size_of(module, texture, detail), IR_UINT, IR_IDENTITY);
    } else if (record->op == IR_FETCH) {
        struct operands operands = {.count = 1, .words = {texture.value}};
        add(&operands, spirv_lanes(module, src, IR_UINT, texture.shape.coordinates));
        if (detail)
            add_optional(&operands, texture.shape.has_levels ? IMAGE_LOD : IMAGE_SAMPLE, detail);
        spirv_write(module, &record->dst,
                    get_texels(module, OP_IMAGE_FETCH, spirv_type(object->type, 4), &operands,
                               record->detail & IR_WITH_STATUS),
                    object->type, src[IR_TEXTURE].swizzle);
    } else {
        uint32_t op =
            record->op == IR_QUERY_LEVELS ? OP_IMAGE_QUERY_LEVELS : OP_IMAGE_QUERY_SAMPLES;
        spirv_need(module, CAPABILITY_IMAGE_QUERY);
        spirv_write_lanes(module, &record->dst, COMPUTE(module, op, ID_UINT, texture.value),
                          IR_UINT, 1);
    }
}

/* A storage image's format is part of its type, and may be settled only at the end. So each use is
 * a call of a function that is written then. It takes coordinates and a texel, and gives bits. */
enum image_use { READ, READ_WITH_STATUS, WRITE, MEASURE, IMAGE_USES };

static uint32_t image_function(struct spirv_module *module, uint32_t number, enum image_use use) {
    if (!module->image_functions) {
        module->image_functions = spirv_ids(module, IR_MAX_OBJECTS * IMAGE_USES);
        memset(module->image_uses, 0, sizeof module->image_uses);
    }
    module->image_uses[number] |= (uint8_t)(1U << use);
    return module->image_functions + number * IMAGE_USES + use;
}

static void use_image(struct spirv_module *module, const struct ir_record *record,
                      const struct ir_object *image) {
    const struct ir_src *src = record->src;
    enum image_use use = record->op == IR_WRITE ? WRITE : MEASURE;
    if (record->op == IR_FETCH)
        use = record->detail & IR_WITH_STATUS ? READ_WITH_STATUS : READ;
    uint32_t coordinates =
        use == MEASURE ? ID_ZEROS + 1 : spirv_source(module, src, IR_UINT, IR_XYZ);
    uint32_t texel =
        use == WRITE ? spirv_source(module, &src[IR_DETAIL], IR_UINT, IR_XYZW) : ID_ZEROS + 1;
    uint32_t result = COMPUTE(module, OP_FUNCTION_CALL, ID_UVEC4,
                              image_function(module, image->number, use), coordinates, texel);
    if (use == READ_WITH_STATUS)
        spirv_forget_addresses(module);
    if (use != WRITE)
        spirv_write(module, &record->dst, result, IR_UINT,
                    use == MEASURE ? IR_IDENTITY : src[IR_TEXTURE].swizzle);
}

static uint32_t access_image(struct spirv_module *module, const struct ir_object *image,
                             enum image_use use, uint32_t coordinates, uint32_t texel) {
    struct texture texture = without_sampler(module, image);
    if (use == MEASURE)
        return size_of(module, texture, 0);
    struct operands operands = {.count = 1, .words = {texture.value}};
    add(&operands,
        spirv_narrow(module, coordinates, IR_UINT, IR_IDENTITY, texture.shape.coordinates));
    if (use != WRITE) {
        texel = get_texels(module, OP_IMAGE_READ, spirv_type(image->type, 4), &operands,
                           use == READ_WITH_STATUS);
        return spirv_cast(module, texel, image->type, IR_UINT);
    }
    if (!image->format)
        spirv_need(module, CAPABILITY_WRITE_WITHOUT_FORMAT);
    add(&operands, spirv_cast(module, texel, IR_UINT, image->type));
    spirv_put(module, &module->code, OP_IMAGE_WRITE, operands.words, operands.count);
    return texel;
}

void spirv_write_image_functions(struct spirv_module *module) {
    const struct ir_stage *stage = module->program->parts;
    module->known_addresses[IR_BINDING_INDEX] = 0; /* Each call has its own. */
    for (uint32_t number = 0; module->image_functions && number < stage->object_count; number++) {
        for (uint32_t uses = module->image_uses[number]; uses; uses &= uses - 1) {
            enum image_use use = (enum image_use)lowest_bit(uses);
            uint32_t first = spirv_begin_function(module, image_function(module, number, use),
                                                  ID_UVEC4, ID_UVEC4, ID_UVEC4);
            spirv_end_function(module,
                               access_image(module, stage->objects[number], use, first, first + 1));
        }
    }
}

void spirv_emit_texture(struct spirv_module *module, const struct ir_record *record) {
    if (record->op <= IR_GATHER) {
        sample(module, record);
        return;
    }
    const struct ir_object *object = ir_object_of(module->program->parts, &record->src[IR_TEXTURE]);
    if (record->op == IR_QUERY_LOD)
        query_lod(module, record);
    else if (object->key.kind == SLUICE_BINDING_IMAGE)
        use_image(module, record, object);
    else
        read_texture(module, record, object);
}
