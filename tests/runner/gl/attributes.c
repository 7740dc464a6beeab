/* Feeds a vertex shader from the draw's streams. */
#include "runner/fetch.h"
#include "runner/gl/gl.h"

#include <string.h>

static bool set_pointer(GLuint location, const struct fetch *fetch, struct outcome *outcome) {
    const struct format *format = &fetch->format;
    GLenum type = gl_vertex_type(format);
    if (type == GL_NONE)
        return outcome_fail(outcome, "unknown vertex format %s", fetch->format_name);

    GLint size = (GLint)strcspn(format->channels, "X");
    GLsizei stride = (GLsizei)fetch->stream->stride;
    bool normalized = format->kind == KIND_UNORM || format->kind == KIND_SNORM;
    if (format_is_integer(format))
        glVertexAttribIPointer(location, size, type, stride, nullptr);
    else
        glVertexAttribPointer(location, size, type, normalized, stride, nullptr);
    return true;
}

/* Uploads the stream from the first element that the draw reads, so that offsets are zero. */
static bool bind_attribute(struct gl_driver *gl, const struct draw *draw,
                           const struct attribute *attribute, struct outcome *outcome) {
    struct fetch fetch;
    if (!draw_fetch(draw, attribute, &fetch, outcome))
        return false;
    const struct stream *stream = fetch.stream;
    size_t skipped = stream->per_instance ? (size_t)draw->first_instance * stream->stride : 0;
    gl_scratch_buffer(gl, GL_ARRAY_BUFFER, (const char *)fetch.data.data + skipped,
                      fetch.data.size - skipped);

    /* A stride of zero repeats one element in Direct3D, but means tightly packed in OpenGL. */
    GLuint step = stream->per_instance ? stream->step : 0;
    bool repeats = stream->stride == 0 || (stream->per_instance && step == 0);
    glVertexAttribDivisor(attribute->location, repeats ? draw_instance_count(draw) : step);
    glEnableVertexAttribArray(attribute->location);
    return set_pointer(attribute->location, &fetch, outcome);
}

bool gl_bind_attributes(struct gl_driver *gl, const struct draw *draw, struct outcome *outcome) {
    for (GLuint location = 0; location < SLUICE_ATTRIBUTE_COUNT; location++)
        glDisableVertexAttribArray(location);
    const sluice_reflection *shader = gl->host.shaders[STAGE_VERTEX].reflection;
    for (uint32_t i = 0; i < attribute_count(shader); i++) {
        struct attribute attribute = draw_attribute(draw, shader, i);
        if (!bind_attribute(gl, draw, &attribute, outcome))
            return false;
    }
    return true;
}
