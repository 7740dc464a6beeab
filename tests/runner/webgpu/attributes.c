/* Feeds a vertex shader from the draw's streams. WebGPU has no step rates, odd strides or scaled
 * formats, so each attribute is copied to a buffer with an element for every vertex or instance. */
#include "runner/fetch.h"
#include "runner/webgpu/webgpu.h"

#include <string.h>

enum { STRIDE = 16 };

static bool is_scaled(const struct format *format) {
    return format->kind != KIND_FLOAT && format->kind > KIND_SNORM && !format_is_integer(format);
}

static void scale_element(const struct format *format, char *element) {
    uint64_t bits;
    memcpy(&bits, element, sizeof bits);
    bool is_signed = format->kind == KIND_SSCALED || format->kind == KIND_SINT;
    float lanes[4] = {0, 0, 0, 1};
    for (size_t lane = 0; lane < strcspn(format->channels, "X"); lane++) {
        int64_t range = (int64_t)1
                        << MIN(format->bits, 8 * format->block_size - lane * format->bits);
        int64_t value = (int64_t)(bits >> lane * format->bits) & (range - 1);
        lanes[lane] = (float)(is_signed && value >= range / 2 ? value - range : value);
    }
    memcpy(element, lanes, sizeof lanes);
}

static uint32_t element_count(const struct draw *draw, const struct stream *stream) {
    if (stream->per_instance)
        return draw->first_instance + draw_instance_count(draw);
    g_autoptr(GArray) vertices = draw_vertices(draw);
    uint32_t last = 0;
    for (guint i = 0; i < vertices->len; i++)
        last = MAX(last, g_array_index(vertices, uint32_t, i));
    return last + 1;
}

/* Direct3D counts steps from the first instance. */
static size_t source_element(const struct draw *draw, const struct stream *stream,
                             uint32_t number) {
    uint32_t first = draw->first_instance;
    if (!stream->per_instance || number < first)
        return number;
    return first + (stream->step ? (number - first) / stream->step : 0);
}

static WGPUBuffer copy_elements(struct webgpu_driver *gpu, const struct draw *draw,
                                const struct fetch *fetch) {
    size_t count = element_count(draw, fetch->stream);
    char *elements = webgpu_keep(gpu, g_malloc0_n(count, STRIDE), g_free);
    for (uint32_t i = 0; i < count; i++) {
        size_t offset = source_element(draw, fetch->stream, i) * fetch->stream->stride;
        char *element = elements + (size_t)i * STRIDE;
        if (offset + fetch->format.block_size <= fetch->data.size)
            memcpy(element, (const char *)fetch->data.data + offset, fetch->format.block_size);
        if (is_scaled(&fetch->format))
            scale_element(&fetch->format, element);
    }
    return webgpu_buffer(gpu, WGPUBufferUsage_Vertex, elements, count * STRIDE);
}

bool webgpu_make_vertices(struct webgpu_driver *gpu, const struct draw *draw,
                          struct webgpu_vertices *vertices, struct outcome *outcome) {
    const sluice_reflection *shader = gpu->host.shaders[STAGE_VERTEX].reflection;
    vertices->count = attribute_count(shader);
    for (uint32_t i = 0; i < vertices->count; i++) {
        struct attribute attribute = draw_attribute(draw, shader, i);
        struct fetch fetch;
        if (!draw_fetch(draw, &attribute, &fetch, outcome))
            return false;
        WGPUVertexFormat format = is_scaled(&fetch.format) ? WGPUVertexFormat_Float32x4
                                                           : webgpu_vertex_format(&fetch.format);
        if (!format)
            return outcome_lacks(outcome, "attributes in", fetch.format_name);
        vertices->attributes[i] = (WGPUVertexAttribute){format, 0, attribute.location};
        vertices->layouts[i] = (WGPUVertexBufferLayout){
            fetch.stream->per_instance ? WGPUVertexStepMode_Instance : WGPUVertexStepMode_Vertex,
            STRIDE, 1, &vertices->attributes[i]};
        vertices->buffers[i] = copy_elements(gpu, draw, &fetch);
    }
    return true;
}
