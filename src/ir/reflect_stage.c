/* The ports and bindings of a program from model 4 on. */
#include <sluice/tgsi.h>

#include "ir/descriptors.h"
#include "ir/linkage.h"
#include "ir/names.h"
#include "ir/objects.h"
#include "ir/reflect.h"

enum { VECTOR_BYTES = 16 };

/* Vulkan promises 30 vectors of patch constants. */
enum { LAST_PATCH_LOCATION = 29 };

static const char *keep_name(struct ir_program *program, const char *start, const char *end) {
    size_t length = (size_t)(end - start);
    char *name = ARENA_ARRAY(program->arena, char, length + 1);
    if (name)
        *put_bytes(name, start, length) = '\0';
    return name;
}

static const char *port_name(struct ir_program *program, enum ir_file file, uint32_t index) {
    char text[2 * sizeof(struct word)];
    return keep_name(program, text, ir_put_port_name(text, program, file, index));
}

static uint8_t component_type(uint32_t type) {
    static const uint8_t types[] = {[IR_FLOAT] = SLUICE_COMPONENT_FLOAT,
                                    [IR_INT] = SLUICE_COMPONENT_SINT,
                                    [IR_UINT] = SLUICE_COMPONENT_UINT};
    return types[type];
}

/* Patch constants share the locations of the other ports, so they count down from the last. */
static uint8_t patch_location(struct ir_program *program, uint32_t index, uint64_t ports) {
    enum ir_api api = program->target.api;
    if (ir_has(program, IR_HAS_NAMES) || api == IR_DIRECT3D || api == IR_GALLIUM)
        return (uint8_t)index;
    if (index > LAST_PATCH_LOCATION || (ports >> (LAST_PATCH_LOCATION - index) & 1))
        ir_refuse(program, "patch constants and control points that need over 30 registers",
                  "glsl400");
    return (uint8_t)(LAST_PATCH_LOCATION - min_u32(index, LAST_PATCH_LOCATION));
}

static void name_semantic(const struct ir_semantics *semantics, enum ir_file file,
                          sluice_port *port) {
    uint32_t link = (file == IR_PORT_IN ? semantics->inputs : semantics->outputs)[port->index];
    port->semantic = (uint8_t)(port->per_patch ? SLUICE_TGSI_SEMANTIC_PATCH : link >> 8);
    port->semantic_index = port->per_patch ? port->index : (uint8_t)link;
}

/* The registers of stream 0 in `file`, then the patch constants if `patches`. */
static uint32_t list_ports(struct ir_program *program, enum ir_file file,
                           const struct ir_port_type *types, bool patches,
                           const sluice_port **out) {
    uint64_t ports = (uint32_t)ir_used(program, file);
    if (patches)
        ports |= ir_used(program, IR_PATCH_PORT) << SLUICE_PORT_COUNT;
    sluice_port *list = ARENA_ARRAY(program->arena, sluice_port, count_bits(ports));
    bool attributes = file == IR_PORT_IN && program->stage == SLUICE_STAGE_VERTEX;
    bool colors = file == IR_PORT_OUT && program->stage == SLUICE_STAGE_PIXEL;
    uint32_t count = 0;
    for (; list && ports; ports &= ports - 1, count++) {
        uint32_t index = lowest_bit(ports) % SLUICE_PORT_COUNT;
        bool patch = lowest_bit(ports) >= SLUICE_PORT_COUNT;
        list[count] = (sluice_port){
            .name = colors ? nullptr : port_name(program, patch ? IR_PATCH_PORT : file, index),
            .index = (uint8_t)index,
            .location = (uint8_t)(attributes ? count : index),
            .component_type = component_type(patch ? program->register_type : types[index].type),
            .interpolation = patch ? 0 : types[index].interpolation,
            .per_patch = patch};
        if (program->parts->semantics)
            name_semantic(program->parts->semantics, file, &list[count]);
        if (patch)
            list[count].location = patch_location(program, index, ir_used(program, file));
        if (colors && (program->state->flags & SLUICE_STATE_DUAL_SOURCE)) {
            list[count].location = 0;
            list[count].blend_source = (uint8_t)index;
        }
    }
    *out = list;
    return count;
}

static void list_captures(struct ir_program *program, sluice_dxbc *info) {
    uint32_t count = count_bits(ir_used(program, IR_CAPTURE));
    const char **names = ARENA_ARRAY(program->arena, const char *, count);
    info->captures = names;
    for (; names && info->capture_count < count; info->capture_count++)
        names[info->capture_count] = port_name(program, IR_CAPTURE, info->capture_count);
}

/* Whether the container's RDEF gives the image's texels more than one component. */
static bool declares_several_components(const sluice_container *container,
                                        const struct ir_object *image) {
    const sluice_definitions *definitions = container ? container->definitions : nullptr;
    for (uint32_t i = 0; definitions && i < definitions->resource_count; i++) {
        const sluice_resource *resource = &definitions->resources[i];
        if (resource->kind == SLUICE_RESOURCE_UAV_TYPED && resource->space == image->key.space &&
            is_within(image->key.index, resource->first_register, max_u32(resource->count, 1)))
            return resource->flags & SLUICE_RESOURCE_COMPONENTS;
    }
    return false;
}

/* Without an override: the narrowest format that holds every component that the shader uses. */
static void resolve_format(struct ir_program *program, const sluice_container *container,
                           struct ir_object *image) {
    uint8_t single_channel = ir_get_single_channel_format(image->type);
    bool atomic = image->flags & SLUICE_ACCESS_ATOMIC;
    bool read = atomic || (image->flags & SLUICE_ACCESS_READ);
    bool written = atomic || (image->flags & SLUICE_ACCESS_WRITE);
    bool normalized = image->wide_format >= IR_RGBA8_UNORM;
    /* In TGSI, only its format can say that an image holds integers. */
    bool tells_type = program->target.api == IR_GALLIUM && image->type != IR_FLOAT;
    if (image->format == 0 && atomic) { /* Direct3D has atomics on no other format. */
        image->format = single_channel;
    } else if (image->format == 0 &&
               (read || tells_type || !ir_has(program, IR_HAS_ANY_IMAGE_FORMAT))) {
        bool wide = !read || image->uses_beyond_x || normalized ||
                    declares_several_components(container, image);
        image->format = wide ? image->wide_format : single_channel;
        image->flags |= SLUICE_BINDING_FORMAT_GUESSED;
    }
    bool is_single = image->format == single_channel;
    if (atomic && !is_single)
        ir_refuse(program, IR_NOT_ATOMIC, IR_NO_PROFILE);
    const struct ir_format *format = &ir_formats[image->format];
    if (image->format && format->name.length == 0)
        ir_refuse(program, "an image of this format", IR_NO_PROFILE);
    bool usual = format->everywhere || (program->target.api == IR_WEBGPU && format->bits[0] == 32);
    if (!usual || (read && written && !is_single))
        ir_require(program, IR_HAS_ANY_IMAGE_FORMAT);
}

static uint8_t binding_point(uint32_t kind) {
    if (kind == SLUICE_BINDING_CONSTANTS)
        return SLUICE_BINDING_POINT_UNIFORM;
    if (kind == SLUICE_BINDING_IMAGE)
        return SLUICE_BINDING_POINT_IMAGE;
    return kind <= SLUICE_BINDING_COMPARED || ir_is_sampler(kind) ? SLUICE_BINDING_POINT_TEXTURE
                                                                  : SLUICE_BINDING_POINT_STORAGE;
}

/* A linked stage numbers on from the next. Others keep apart by starting far enough from it. */
static void start_numbering(const struct ir_program *program, sluice_dxbc *info) {
    static const uint8_t spacing[SLUICE_BINDING_POINT_COUNT] = {16, 16, 8, 8};
    static const uint8_t order[SLUICE_STAGE_COUNT] = {[SLUICE_STAGE_VERTEX] = 1,
                                                      [SLUICE_STAGE_GEOMETRY] = 2,
                                                      [SLUICE_STAGE_HULL] = 3,
                                                      [SLUICE_STAGE_DOMAIN] = 4};
    if (program->target.api == IR_GALLIUM) {
        memset(info->next_bindings, 0, sizeof info->next_bindings);
        info->next_bindings[SLUICE_BINDING_POINT_UNIFORM] = IR_FIRST_GALLIUM_BUFFER;
        return;
    }
    bool linked = program->parts->is_linked;
    for (uint32_t point = 0; point < SLUICE_BINDING_POINT_COUNT; point++)
        info->next_bindings[point] = linked ? program->state->neighbours.next_bindings[point]
                                            : (uint32_t)spacing[point] * order[program->stage];
}

static sluice_binding describe_binding(struct ir_program *program, struct ir_object *object) {
    uint32_t point = binding_point(object->key.kind);
    bool plain = point == SLUICE_BINDING_POINT_UNIFORM && ir_has_plain_buffers(program);
    sluice_binding binding = {.name = object->name.text,
                              .key = object->key,
                              .point = (uint8_t)point,
                              .dimension = object->dimension,
                              .component_type =
                                  component_type(ir_holds_words(object) && object->format
                                                     ? ir_formats[object->format].type
                                                     : object->type),
                              .format = object->format,
                              .flags = object->flags,
                              .count = max_u32(object->count, 1),
                              .vectors = object->size,
                              .stride = object->stride};
    if (program->parts->fences_views &&
        (object->flags & (SLUICE_ACCESS_WRITE | SLUICE_ACCESS_ATOMIC)))
        binding.flags |= SLUICE_ACCESS_COHERENT;
    if (plain)
        return binding;
    if (point == SLUICE_BINDING_POINT_UNIFORM || point == SLUICE_BINDING_POINT_STORAGE) {
        char text[2 * sizeof(struct word)];
        binding.block_name = keep_name(program, text, PUT(put_word(text, &object->name), "_block"));
    }
    ir_place_binding(program, object->place, &binding);
    return binding;
}

static void list_bindings(struct ir_program *program, const sluice_container *container,
                          sluice_dxbc *info) {
    sluice_binding *list = ARENA_ARRAY(program->arena, sluice_binding, info->binding_count);
    info->bindings = list;
    start_numbering(program, info);
    for (uint32_t i = 0; list && i < program->parts->object_count; i++) {
        struct ir_object *object = program->parts->objects[i];
        if (object->key.kind == SLUICE_BINDING_IMAGE)
            resolve_format(program, container, object);
        if (object->key.kind < IR_PRIVATE_ARRAY)
            list[object->place] = describe_binding(program, object);
    }
}

static void measure_needs(const sluice_dxbc *info, uint32_t stage, struct ir_needs *needs) {
    for (uint32_t i = 0; i < info->binding_count; i++) {
        const sluice_binding *binding = &info->bindings[i];
        needs->samplers +=
            binding->point == SLUICE_BINDING_POINT_TEXTURE && !ir_is_sampler(binding->key.kind);
        if (binding->point == SLUICE_BINDING_POINT_UNIFORM && binding->block_name)
            needs->block_bytes = max_u32(needs->block_bytes, binding->vectors * VECTOR_BYTES);
        else if (binding->point == SLUICE_BINDING_POINT_UNIFORM)
            needs->uniform_vectors += binding->vectors;
    }
    needs->attributes = stage == SLUICE_STAGE_VERTEX ? info->input_count : 0;
    needs->varyings = stage == SLUICE_STAGE_PIXEL ? info->input_count : info->output_count;
    if (stage == SLUICE_STAGE_PIXEL && info->output_count > 0)
        needs->draw_buffers = info->outputs[info->output_count - 1].location + 1U;
}

void ir_reflect_stage(struct ir_program *program, const sluice_container *container,
                      struct ir_needs *needs) {
    struct ir_stage *stage = program->parts;
    sluice_dxbc *info = &stage->info;
    if (program->stage != SLUICE_STAGE_VERTEX)
        ir_check_inputs(program, ir_used(program, IR_PORT_IN),
                        program->stage == SLUICE_STAGE_DOMAIN ? ir_used(program, IR_PATCH_PORT)
                                                              : 0);
    if (program->stage == SLUICE_STAGE_DOMAIN && program->target.api == IR_DIRECT3D)
        ir_pad_domain_inputs(program);
    info->input_count = list_ports(program, IR_PORT_IN, stage->inputs,
                                   program->stage == SLUICE_STAGE_DOMAIN, &info->inputs);
    info->output_count = list_ports(program, IR_PORT_OUT, stage->outputs,
                                    program->stage == SLUICE_STAGE_HULL, &info->outputs);
    list_captures(program, info);
    list_bindings(program, container, info);
    if (!diag_failed(program->diag))
        measure_needs(info, program->stage, needs);
    /* WebGPU limits the locations, and not just how many are in use. */
    uint32_t varyings =
        (uint32_t)ir_used(program, program->stage == SLUICE_STAGE_PIXEL ? IR_PORT_IN : IR_PORT_OUT);
    while (program->target.api == IR_WEBGPU && needs->varyings < SLUICE_PORT_COUNT &&
           varyings >> needs->varyings)
        needs->varyings++;
}
