/* Declares the bindings, the constants and the arrays. */
#include "emit/text/call.h"
#include "emit/text/head.h"
#include "emit/text/hlsl.h"

static const struct word textures[] = {[SLUICE_DIMENSION_BUFFER] = TEXT("Buffer<"),
                                       [SLUICE_DIMENSION_1D] = TEXT("Texture1D<"),
                                       [SLUICE_DIMENSION_2D] = TEXT("Texture2D<"),
                                       [SLUICE_DIMENSION_2D_MS] = TEXT("Texture2DMS<"),
                                       [SLUICE_DIMENSION_3D] = TEXT("Texture3D<"),
                                       [SLUICE_DIMENSION_CUBE] = TEXT("TextureCube<"),
                                       [SLUICE_DIMENSION_1D_ARRAY] = TEXT("Texture1DArray<"),
                                       [SLUICE_DIMENSION_2D_ARRAY] = TEXT("Texture2DArray<"),
                                       [SLUICE_DIMENSION_2D_MS_ARRAY] = TEXT("Texture2DMSArray<"),
                                       [SLUICE_DIMENSION_CUBE_ARRAY] = TEXT("TextureCubeArray<")};

static char *put_register(char *at, uint32_t kind, uint32_t space, uint32_t number) {
    at = PUT(at, " : register(");
    *at++ = ir_register_letter(kind);
    at = put_u32(at, number);
    return PUT(space ? put_u32(PUT(at, ", space"), space) : at, ")");
}

static char *put_vectors(char *at, const struct text_printer *printer, const struct word *name,
                         uint32_t type, uint32_t count) {
    at = put_word(PUT(put_word(at, text_vector_type(printer, type)), " "), name);
    return PUT(put_u32(PUT(at, "["), count), "]");
}

static char *open_cbuffer(char *at, const struct word *name, uint32_t space, uint32_t number) {
    at = PUT(put_word(PUT(at, "cbuffer "), name), "_block");
    return PUT(put_register(at, SLUICE_BINDING_CONSTANTS, space, number), " { ");
}

static char *put_sampler_type(char *at, bool compares) {
    return compares ? PUT(at, "SamplerComparisonState ") : PUT(at, "SamplerState ");
}

static void write_sampler(const struct text_printer *printer, const sluice_sampler *sampler) {
    const struct word *name = &ir_sampler_names[sampler->unit];
    char *at =
        put_word(text_begin_line(printer), &textures[ir_dimension_of_texture(sampler->type)]);
    at = put_register(put_word(PUT(at, "float4> "), name), SLUICE_BINDING_TEXTURE, sampler->set,
                      sampler->binding);
    at = PUT(put_word(put_sampler_type(PUT(at, ";\n"), sampler->shadow), name), TEXT_SAMPLER);
    at = put_register(at, SLUICE_BINDING_SAMPLER, sampler->sampler_set, sampler->sampler_binding);
    text_end_line(printer, PUT(at, ";\n"));
}

static void write_block(const struct text_printer *printer, uint32_t set,
                        const sluice_constants *constants) {
    const struct word *name = &ir_array_names[printer->program->stage][set];
    char *at = open_cbuffer(text_begin_line(printer), name, constants->block_set,
                            constants->block_binding);
    at =
        put_vectors(at, printer, name, ir_files[ir_constant_file(set)].type, constants->slot_count);
    text_end_line(printer, PUT(at, "; };\n"));
}

/* A compiler reads one channel of any 32-bit format, but more only if the device can. */
static uint32_t channels_of(const struct ir_object *image) {
    const struct ir_format *format = &ir_formats[image->format];
    return format->channels == 1 ? 1 : 4;
}

static char *put_texel_type(char *at, const struct text_printer *printer,
                            const struct ir_object *object) {
    if (object->key.kind != SLUICE_BINDING_IMAGE)
        return put_word(at, text_vector_type(printer, object->type));
    uint32_t encoding = ir_formats[object->format ? object->format : object->wide_format].encoding;
    if (encoding == IR_AS_UNORM || encoding == IR_AS_SNORM)
        at = encoding == IR_AS_UNORM ? PUT(at, "unorm ") : PUT(at, "snorm ");
    return put_word(at, &printer->dialect->types[object->type][channels_of(object) - 1]);
}

static char *put_type(char *at, const struct text_printer *printer,
                      const struct ir_object *object) {
    uint32_t kind = object->key.kind;
    if (ir_is_sampler(kind))
        return put_sampler_type(at, kind == SLUICE_BINDING_COMPARING_SAMPLER);
    if (kind == SLUICE_BINDING_CONSTANTS) {
        at = text_put_pattern(at, "struct $_block { uint4 vectors[", &object->name);
        return text_put_pattern(put_u32(at, object->size), "]; };\nConstantBuffer<$_block> ",
                                &object->name);
    }
    if (object->stride > 0) {
        at = text_put_pattern(at, "struct $_element { uint words[", &object->name);
        at = PUT(put_u32(at, object->stride / 4), "]; };\n");
    }
    if (object->flags & SLUICE_ACCESS_COHERENT)
        at = PUT(at, "globallycoherent ");
    if (kind >= SLUICE_BINDING_IMAGE)
        at = printer->program->parts->is_ordered ? PUT(at, "RasterizerOrdered") : PUT(at, "RW");
    if (object->stride > 0)
        return text_put_pattern(at, "StructuredBuffer<$_element> ", &object->name);
    if (ir_holds_words(object))
        return PUT(at, "ByteAddressBuffer ");
    return PUT(put_texel_type(put_word(at, &textures[object->dimension]), printer, object), "> ");
}

static char *put_binding(char *at, const struct text_printer *printer,
                         const struct ir_object *object) {
    const sluice_binding *binding = &printer->program->parts->info.bindings[object->place];
    if (object->key.kind == SLUICE_BINDING_CONSTANTS && object->count == 0) {
        at = open_cbuffer(at, &object->name, binding->set, binding->binding);
        return PUT(put_vectors(at, printer, &object->name, object->type, object->size), "; };\n");
    }
    at = put_word(put_type(at, printer, object), &object->name);
    if (object->count > 0)
        at = PUT(put_u32(PUT(at, "["), object->count), "]");
    return PUT(put_register(at, object->key.kind, binding->set, binding->binding), ";\n");
}

static char *put_texel_conversions(char *at, const struct text_printer *printer,
                                   const struct ir_object *image) {
    if (channels_of(image) == 4)
        return text_put_pattern(at, "#define $_widen\n#define $_narrow\n", &image->name);
    at = put_word(text_put_pattern(at, "#define $_widen(x) ", &image->name),
                  text_vector_type(printer, image->type));
    return text_put_pattern(at, "(x, 0, 0, 1)\n#define $_narrow(a) (a).x\n", &image->name);
}

/* Leaves the sizes in x, y and z, and the levels, samples or stride in `count`. */
static char *put_measuring(char *at, const struct ir_object *object, const char *level) {
    static const char *const sizes[] = {"x", "x", "x, y", "x, y, z"};
    struct ir_dimension shape = ir_dimensions[object->dimension];
    bool has_levels = shape.has_levels && object->key.kind != SLUICE_BINDING_IMAGE;
    at = PUT(text_put_object(PUT(at, " { uint x, y, z, count; "), object), ".GetDimensions(");
    at = put_string(has_levels ? put_string(at, level) : at, sizes[shape.sizes]);
    if (has_levels || ir_is_multisampled(object->dimension) || object->stride > 0)
        at = PUT(at, ", count");
    return PUT(at, "); return ");
}

static char *put_size_function(char *at, const struct text_printer *printer,
                               const struct ir_object *object) {
    static const char *const results[] = {"x / 4u", "x", "uint2(x, y)", "uint3(x, y, z)"};
    uint32_t lanes = ir_dimensions[object->dimension].sizes;
    at = put_word(at, &printer->dialect->types[IR_UINT][max_u32(lanes, 1) - 1]);
    at = put_measuring(text_put_pattern(at, " $_size(uint level)", &object->name), object,
                       "level, ");
    if (object->stride > 0)
        return PUT(put_u32(PUT(at, "x * "), object->stride / 4), "u; }\n");
    return PUT(put_string(at, results[lanes]), "; }\n");
}

static void write_binding(const struct hlsl_printer *printer, const struct ir_object *object) {
    const struct text_printer *text = &printer->text;
    uint32_t object_uses = printer->object_uses[object->number];
    char *at = put_binding(text_begin_line(text), text, object);
    if (object->key.kind == SLUICE_BINDING_IMAGE)
        at = put_texel_conversions(at, text, object);
    if (object_uses & HLSL_SIZE)
        at = put_size_function(at, text, object);
    if (object_uses & HLSL_COUNT)
        at = PUT(
            put_measuring(text_put_pattern(at, "uint $_count()", &object->name), object, "0u, "),
            "count; }\n");
    text_end_line(text, at);
}

static void write_array(const struct text_printer *printer, const struct ir_object *array) {
    char *at = text_begin_line(printer);
    if (array->key.kind == IR_SHARED_ARRAY) {
        at = PUT(put_u32(text_put_pattern(at, "groupshared uint $[", &array->name), array->size),
                 "]");
    } else {
        at = array->key.kind == IR_TABLE ? PUT(at, "static const ") : PUT(at, "static ");
        at = put_vectors(at, printer, &array->name, array->type, array->size);
    }
    if (array->key.kind == IR_TABLE) {
        text_end_line(printer, PUT(at, " = {"));
        text_write_contents(printer, array);
        at = PUT(text_begin_line(printer), "}");
    }
    text_end_line(printer, PUT(at, ";\n"));
}

/* fxc folds decimals as doubles, so casts round them to floats first. */
static void write_definitions(const struct hlsl_printer *printer, uint32_t set,
                              const sluice_constants *constants) {
    static const struct text_alias float_macros[] = {
        {TEXT("#define "), {TEXT(" asfloat(asuint(")}, TEXT("))\n")},
        {TEXT("#define "), {TEXT(" asfloat(asuint(")}, TEXT(") + " TEXT_ZERO ")\n")}};
    for (uint32_t i = 0; i < constants->definition_count; i++) {
        const sluice_definition *definition = &constants->definitions[i];
        size_t is_hidden = printer->inverted_constants >> definition->index % 64 & 1;
        text_write_definitions(
            &printer->text, set == SLUICE_SET_FLOAT ? &float_macros[is_hidden] : &text_macro, set,
            &(sluice_constants){.definition_count = 1, .definitions = definition});
    }
}

void hlsl_write_resources(const struct hlsl_printer *printer, const sluice_reflection *reflection) {
    const struct text_printer *text = &printer->text;
    const struct ir_stage *stage = text->program->parts;
    for (uint32_t i = 0; i < reflection->sampler_count; i++)
        write_sampler(text, &reflection->samplers[i]);
    for (uint32_t i = 0; stage && i < stage->object_count; i++) {
        const struct ir_object *object = stage->objects[i];
        if (object->key.kind >= IR_PRIVATE_ARRAY)
            write_array(text, object);
        else if (object->key.kind != SLUICE_BINDING_COUNTER)
            write_binding(printer, object);
    }
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++) {
        if (reflection->constants[set].slot_count > 0)
            write_block(text, set, &reflection->constants[set]);
    }
    /* The macros come last, as that of b0 would change the registers of those blocks. */
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++) {
        const sluice_constants *constants = &reflection->constants[set];
        if (constants->slot_count > 0)
            text_write_slots(text, &text_macro, set, constants);
        write_definitions(printer, set, constants);
    }
}
