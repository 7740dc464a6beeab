/* Declares the bindings and arrays. */
#include "emit/text/head.h"
#include "emit/text/wgsl.h"
#include "ir/names.h"

static const struct word dimensions[] = {[SLUICE_DIMENSION_2D] = TEXT("2d"),
                                         [SLUICE_DIMENSION_2D_MS] = TEXT("multisampled_2d"),
                                         [SLUICE_DIMENSION_3D] = TEXT("3d"),
                                         [SLUICE_DIMENSION_CUBE] = TEXT("cube"),
                                         [SLUICE_DIMENSION_2D_ARRAY] = TEXT("2d_array"),
                                         [SLUICE_DIMENSION_CUBE_ARRAY] = TEXT("cube_array")};

static char *open_binding(const struct text_printer *printer, uint32_t group, uint32_t binding) {
    char *at = put_u32(PUT(text_begin_line(printer), "@group("), group);
    return PUT(put_u32(PUT(at, ") @binding("), binding), ") var");
}

static char *put_vectors(char *at, const struct text_printer *printer, const struct word *name,
                         uint32_t type, uint32_t count) {
    at = put_word(PUT(put_word(at, name), ": array<"), text_vector_type(printer, type));
    return PUT(put_u32(PUT(at, ", "), count), ">;\n");
}

static char *put_texture_type(char *at, const struct text_printer *printer, uint32_t dimension,
                              uint32_t type, bool depth) {
    at = put_word(depth ? PUT(at, ": texture_depth_") : PUT(at, ": texture_"),
                  &dimensions[dimension]);
    if (depth)
        return PUT(at, ";\n");
    return PUT(put_word(PUT(at, "<"), &printer->dialect->types[type][0]), ">;\n");
}

static char *put_sampler_type(char *at, bool compares) {
    return compares ? PUT(at, ": sampler_comparison;\n") : PUT(at, ": sampler;\n");
}

static void write_sampler(const struct text_printer *printer, const sluice_sampler *sampler) {
    const struct word *name = &ir_sampler_names[sampler->unit];
    char *at = put_word(PUT(open_binding(printer, sampler->set, sampler->binding), " "), name);
    text_end_line(printer, put_texture_type(at, printer, ir_dimension_of_texture(sampler->type),
                                            IR_FLOAT, sampler->shadow));
    at = PUT(open_binding(printer, sampler->sampler_set, sampler->sampler_binding), " ");
    text_end_line(printer,
                  put_sampler_type(PUT(put_word(at, name), TEXT_SAMPLER), sampler->shadow));
}

static void write_constants(const struct text_printer *printer, uint32_t set,
                            const sluice_constants *constants) {
    static const struct text_alias by_function = {
        TEXT("fn "), {TEXT("() -> vec4f { return "), TEXT("() -> vec4i { return ")}, TEXT("; }\n")};
    if (constants->slot_count > 0) {
        char *at = open_binding(printer, constants->block_set, constants->block_binding);
        text_end_line(printer,
                      put_vectors(PUT(at, "<uniform> "), printer,
                                  &ir_array_names[printer->program->stage][set],
                                  ir_files[ir_constant_file(set)].type, constants->slot_count));
        text_write_slots(printer, &by_function, set, constants);
    }
    if (constants->definition_count > 0)
        text_write_definitions(printer, &by_function, set, constants);
}

static char *put_image_type(char *at, const struct ir_object *image) {
    static const char *const channels[] = {"", "r", "rg", "", "rgba"};
    static const char *const encodings[] = {"float", "unorm", "snorm", "uint", "sint"};
    const struct ir_format *format = &ir_formats[image->format];
    at = put_word(PUT(at, ": texture_storage_"), &dimensions[image->dimension]);
    at = put_u32(put_string(PUT(at, "<"), channels[format->channels]), format->bits[0]);
    at = put_string(at, encodings[format->encoding]);
    if (!(image->flags & SLUICE_ACCESS_READ))
        return PUT(at, ", write>;\n");
    return image->flags & SLUICE_ACCESS_WRITE ? PUT(at, ", read_write>;\n") : PUT(at, ", read>;\n");
}

#define PLAIN_ACCESSORS                          \
    "fn $_get(i: u32) -> u32 { return $[i]; }\n" \
    "fn $_set(i: u32, value: u32) { $[i] = value; }\n"

/* WGSL's exchange may fail for no reason, and Direct3D's may not. */
#define ATOMIC_ACCESSORS                                                   \
    "fn $_get(i: u32) -> u32 { return atomicLoad(&$[i]); }\n"              \
    "fn $_set(i: u32, value: u32) { atomicStore(&$[i], value); }\n"        \
    "fn $_swap(i: u32, expected: u32, value: u32) -> u32 {\n"              \
    "    var tried = atomicCompareExchangeWeak(&$[i], expected, value);\n" \
    "    while (!tried.exchanged && tried.old_value == expected) {\n"      \
    "        tried = atomicCompareExchangeWeak(&$[i], expected, value);\n" \
    "    }\n"                                                              \
    "    return tried.old_value;\n"                                        \
    "}\n"

static char *put_writable_words(char *at, const struct ir_object *object) {
    bool atomic = object->flags & SLUICE_ACCESS_ATOMIC;
    at = put_word(at, &object->name);
    at = atomic ? PUT(at, ": array<atomic<u32>") : PUT(at, ": array<u32");
    if (object->size > 0)
        at = put_u32(PUT(at, ", "), object->size);
    return text_put_pattern(PUT(at, ">;\n"), atomic ? ATOMIC_ACCESSORS : PLAIN_ACCESSORS,
                            &object->name);
}

static char *put_binding(char *at, const struct text_printer *printer,
                         const struct ir_object *object) {
    uint32_t kind = object->key.kind;
    if (kind == SLUICE_BINDING_CONSTANTS)
        return put_vectors(PUT(at, "<uniform> "), printer, &object->name, object->type,
                           object->size);
    if (kind == SLUICE_BINDING_BUFFER)
        return PUT(put_word(PUT(at, "<storage> "), &object->name), ": array<u32>;\n");
    if (ir_holds_words(object))
        return put_writable_words(PUT(at, "<storage, read_write> "), object);
    at = put_word(PUT(at, " "), &object->name);
    if (ir_is_sampler(kind))
        return put_sampler_type(at, kind == SLUICE_BINDING_COMPARING_SAMPLER);
    if (kind == SLUICE_BINDING_IMAGE)
        return put_image_type(at, object);
    return put_texture_type(at, printer, object->dimension, object->type,
                            kind == SLUICE_BINDING_COMPARED);
}

/* A table has an array for each component, so that a driver can drop those that are not read. */
static char *put_table(char *at, const struct text_printer *printer,
                       const struct ir_object *table) {
    at = text_put_pattern(at,
                          "fn $_get(i: u32) -> vec4u { return vec4u($[0][i], $[1][i], $[2][i], "
                          "$[3][i]); }\nconst $ = array(",
                          &table->name);
    for (uint32_t component = 0; component < 4; component++) {
        at = PUT(at, "array(");
        for (uint32_t i = 0; i < table->size; i++) {
            at = put_u32(i % 8 ? PUT(at, " ") : PUT(at, "\n    "),
                         table->contents[4 * i + component]);
            text_end_line(printer, PUT(at, "u,"));
            at = text_begin_line(printer);
        }
        at = PUT(at, "\n), ");
    }
    return PUT(at - 2, ");\n");
}

static void write_object(const struct text_printer *printer, const struct ir_object *object) {
    char *at = text_begin_line(printer);
    if (object->key.kind == IR_TABLE) {
        at = put_table(at, printer, object);
    } else if (object->key.kind == IR_PRIVATE_ARRAY) {
        at = put_vectors(PUT(at, "var<private> "), printer, &object->name, object->type,
                         object->size);
    } else if (object->key.kind == IR_SHARED_ARRAY) {
        at = put_writable_words(PUT(at, "var<workgroup> "), object);
    } else {
        const sluice_binding *binding = &printer->program->parts->info.bindings[object->place];
        at = put_binding(open_binding(printer, binding->set, binding->binding), printer, object);
    }
    text_end_line(printer, at);
}

static void write_objects(const struct text_printer *printer, const struct ir_stage *stage) {
    const uint32_t both = SLUICE_ACCESS_READ | SLUICE_ACCESS_WRITE;
    bool rereads_image = false;
    for (uint32_t i = 0; i < stage->object_count; i++) {
        const struct ir_object *object = stage->objects[i];
        write_object(printer, object);
        rereads_image |= object->key.kind == SLUICE_BINDING_IMAGE && (object->flags & both) == both;
    }
    if (!stage->fences_views)
        return;
    char *at = PUT(text_begin_line(printer), "fn fence_views() { storageBarrier(); ");
    text_end_line(printer, rereads_image ? PUT(at, "textureBarrier(); }\n") : PUT(at, "}\n"));
}

void wgsl_write_resources(const struct text_printer *printer, const sluice_reflection *reflection) {
    for (uint32_t i = 0; i < reflection->sampler_count; i++)
        write_sampler(printer, &reflection->samplers[i]);
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++)
        write_constants(printer, set, &reflection->constants[set]);
    if (printer->program->parts)
        write_objects(printer, printer->program->parts);
}
