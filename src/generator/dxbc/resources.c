/* Declarations of constants, arrays, textures, buffers, samplers and shared memory. */
#include "generator/dxbc/draft.h"

const char *shape_name(unsigned shape) {
    static const char *const names[SHAPE_COUNT] = {
        [SLUICE_DIMENSION_BUFFER] = "buffer",
        [SLUICE_DIMENSION_1D] = "texture1d",
        [SLUICE_DIMENSION_2D] = "texture2d",
        [SLUICE_DIMENSION_2D_MS] = "texture2dms",
        [SLUICE_DIMENSION_3D] = "texture3d",
        [SLUICE_DIMENSION_CUBE] = "texturecube",
        [SLUICE_DIMENSION_1D_ARRAY] = "texture1darray",
        [SLUICE_DIMENSION_2D_ARRAY] = "texture2darray",
        [SLUICE_DIMENSION_2D_MS_ARRAY] = "texture2dmsarray",
        [SLUICE_DIMENSION_CUBE_ARRAY] = "texturecubearray",
        [SHAPE_RAW] = "raw",
        [SHAPE_STRUCTURED] = "structured"};
    return names[shape];
}

void put_return_type(struct dxbc_draft *d, const struct resource_draft *resource) {
    static const char *const names[] = {[DXBC_UNORM] = "unorm", [DXBC_SNORM] = "snorm",
                                        [DXBC_SINT] = "sint",   [DXBC_UINT] = "uint",
                                        [DXBC_FLOAT] = "float", [DXBC_MIXED] = "mixed"};
    const char *name = names[resource->type];
    put(d, "(%s,%s,%s,%s)", name, name, name, name);
}

/* Writes the `id`th register of a file, or in model 5.1 its `id`th range. No two overlap. */
static struct place put_binding(struct dxbc_draft *d, const char *file, unsigned id,
                                unsigned longest) {
    if (d->model < 51) {
        struct place place = named_place(XYZW, "%s%u", file, id);
        put(d, "%s", place.name);
        return place;
    }
    struct place place = named_place(XYZW, "%s%u", file, id);
    for (size_t i = 0; file[i]; i++)
        place.name[i] = (char)(file[i] - 'a' + 'A');
    place.outer.first = between(d, 0, 3) * 50;
    place.outer.count = chance(d, 3) ? between(d, 1, longest) : 1;
    place.outer.indexable = place.outer.count > 1;
    put(d, "%s[%u:", place.name, place.outer.first);
    if (place.outer.indexable && chance(d, 4))
        put(d, "*]");
    else
        put(d, "%u]", place.outer.first + place.outer.count - 1);
    return place;
}

static void end_binding(struct dxbc_draft *d, unsigned id) {
    if (d->model == 51)
        put(d, ", space=%u", id);
    put(d, "\n");
}

static void declare_flags(struct dxbc_draft *d) {
    put(d, "dcl_globalFlags refactoringAllowed");
    if (d->doubles)
        put(d, " | enableDoublePrecisionFloatOps | enable11_1DoubleExtensions");
    if (d->model >= 50)
        put(d, " | enableMinimumPrecision | enable11_1ShaderExtensions");
    else
        put(d, " | enableRawAndStructuredBuffers");
    if (d->type == DXBC_PS && d->model >= 50 && d->rare_values && chance(d, 4))
        put(d, " | forceEarlyDepthStencil");
    put(d, "\n");
}

static void declare_immediate_constants(struct dxbc_draft *d) {
    struct place place = named_place(XYZW, "icb");
    place.inner = (struct span){0, between(d, 1, 5), true};
    put(d, "dcl_immediateConstantBuffer {");
    for (unsigned i = 0; i < 4 * place.inner.count; i++) {
        put(d, "%s%s", i ? ", " : " ", i % 4 == 0 ? "{ " : "");
        put_number(d, 'r');
        put(d, "%s", i % 4 == 3 ? "}" : "");
    }
    put(d, " }\n");
    add_place(&d->sources, place);
}

static void declare_constants(struct dxbc_draft *d, unsigned id) {
    static const unsigned sizes[] = {1, 2, 4, 4, 16, 16, 60, 4096};
    put(d, "dcl_constantbuffer ");
    struct place place = put_binding(d, "cb", id, 3);
    place.inner.count = PICK(d->dice, sizes);
    place.inner.indexable = chance(d, 2);
    put(d, "[%u], %sIndexed", place.inner.count, place.inner.indexable ? "dynamic" : "immediate");
    end_binding(d, id);
    add_place(&d->sources, place);
}

static void declare_sampler(struct dxbc_draft *d, unsigned id) {
    put(d, "dcl_sampler ");
    d->samplers[d->sampler_count++] = put_binding(d, "s", id, 2);
    put(d, ", mode_%s", id % 2 ? "comparison" : "default");
    end_binding(d, id);
}

static bool shape_exists(const struct dxbc_draft *d, unsigned file, unsigned shape) {
    bool cube = shape == SLUICE_DIMENSION_CUBE || shape == SLUICE_DIMENSION_CUBE_ARRAY;
    bool multisampled = shape == SLUICE_DIMENSION_2D_MS || shape == SLUICE_DIMENSION_2D_MS_ARRAY;
    if (d->comparable && multisampled)
        return false;
    if (file == FILE_T)
        return shape != SLUICE_DIMENSION_CUBE_ARRAY || d->model >= 41;
    if (file == FILE_G || d->model < 50)
        return shape >= SHAPE_RAW;
    return !cube && !multisampled;
}

static struct resource_draft *add_resource(struct dxbc_draft *d, unsigned file) {
    static const unsigned types[] = {DXBC_FLOAT, DXBC_FLOAT, DXBC_FLOAT, DXBC_UNORM,
                                     DXBC_SNORM, DXBC_SINT,  DXBC_UINT,  DXBC_UINT};
    struct resource_draft *resource = &d->resources[d->resource_count++];
    resource->file = file;
    do {
        resource->shape = chance(d, 4) ? SLUICE_DIMENSION_2D : between(d, 1, SHAPE_COUNT - 1);
    } while (!shape_exists(d, file, resource->shape));
    resource->type = resource->shape >= SHAPE_RAW ? DXBC_MIXED : PICK(d->dice, types);
    if (d->comparable && resource->type <= DXBC_SNORM)
        resource->type = DXBC_FLOAT;
    resource->stride = 4 * between(d, d->comparable ? 4 : 1, 12);
    return resource;
}

static void put_view_flags(struct dxbc_draft *d, const struct resource_draft *view) {
    if (d->model >= 50 && chance(d, 4))
        put(d, "_glc");
    if (d->model >= 50 && d->type == DXBC_PS && d->rare_values && chance(d, 6))
        put(d, "_rov");
    if (d->model >= 50 && view->shape == SHAPE_STRUCTURED && chance(d, 2))
        put(d, "_opc");
}

static void declare_view(struct dxbc_draft *d, unsigned file, unsigned id) {
    struct resource_draft *view = add_resource(d, file);
    bool typed = view->shape < SHAPE_RAW;
    if (file == FILE_U) {
        put(d, "dcl_uav_%s%s", typed ? "typed_" : "", shape_name(view->shape));
        put_view_flags(d, view);
    } else {
        put(d, "dcl_resource_%s", shape_name(view->shape));
    }
    if (view->shape == SLUICE_DIMENSION_2D_MS || view->shape == SLUICE_DIMENSION_2D_MS_ARRAY)
        put(d, "(%u)", d->model > 40 && chance(d, 2) ? 0U : 4U);
    put(d, " ");
    if (typed) {
        put_return_type(d, view);
        put(d, " ");
    }
    view->place = put_binding(d, file == FILE_U ? "u" : "t", id, 2);
    if (view->shape == SHAPE_STRUCTURED)
        put(d, ", %u", view->stride);
    end_binding(d, id);
}

static void declare_shared(struct dxbc_draft *d, unsigned id) {
    struct resource_draft *memory = add_resource(d, FILE_G);
    memory->place = named_place(XYZW, "g%u", id);
    put(d, "dcl_tgsm_%s g%u, %u", shape_name(memory->shape), id, memory->stride);
    if (memory->shape == SHAPE_STRUCTURED)
        put(d, ", %u", between(d, 1, 64));
    put(d, "\n");
}

static unsigned count_uavs(struct dxbc_draft *d) {
    if (d->type == DXBC_CS)
        return d->model < 50 ? 1 : between(d, 1, 3);
    return d->model >= 50 && !d->floats_only && chance(d, 3) ? between(d, 1, 3) : 0;
}

void declare_globals(struct dxbc_draft *d) {
    declare_flags(d);
    if (chance(d, 4))
        declare_immediate_constants(d);
    for (unsigned left = between(d, 0, 3); left > 0; left--)
        declare_constants(d, 2 * (left - 1));
    for (unsigned id = 0, count = between(d, 1, MOST_SAMPLERS); id < count; id++)
        declare_sampler(d, id);
    for (unsigned left = between(d, 0, 4); left > 0; left--)
        declare_view(d, FILE_T, 40 * (left - 1));
    for (unsigned left = count_uavs(d); left > 0; left--)
        declare_view(d, FILE_U, left - 1);
    for (unsigned left = d->type == DXBC_CS ? between(d, 0, 2) : 0; left > 0; left--)
        declare_shared(d, left - 1);
}

void declare_temps(struct dxbc_draft *d) {
    put(d, "dcl_temps %u\n", d->comparable ? COMPARABLE_TEMPS : (unsigned)TEMPS);
    d->has_array = chance(d, 3);
    for (unsigned left = d->has_array ? between(d, 1, 2) : 0; left > 0; left--) {
        unsigned id = left - 1, width = between(d, 1, 4);
        struct place place = named_place((1U << width) - 1, "x%u", id);
        place.inner = (struct span){0, between(d, 1, 20), true};
        put(d, "dcl_indexableTemp x%u[%u], %u\n", id, place.inner.count, width);
        add_place(&d->sources, place);
        add_place(&d->destinations, place);
    }
}
