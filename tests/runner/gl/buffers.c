/* Resources as buffers, and the views of them. */
#include "runner/gl/gl.h"

#include <string.h>

GLuint gl_scratch_buffer(struct gl_driver *gl, GLenum target, const void *data, size_t size) {
    GLuint name = gl_scratch(gl, OBJECT_BUFFER);
    glBindBuffer(target, name);
    glBufferData(target, (GLsizeiptr)size, data, GL_STREAM_DRAW);
    return name;
}

GLuint gl_buffer(struct gl_driver *gl, const struct resource *resource, struct outcome *outcome) {
    const GLuint *known = g_hash_table_lookup(gl->buffers, resource);
    if (known)
        return *known;
    if (!resource || resource->type != RESOURCE_BUFFER) {
        outcome_fail(outcome, "a step needs a buffer where it has none");
        return 0;
    }
    if (resource->data.data && resource->data.size < resource->width) {
        outcome_fail(outcome, "a resource has too little data");
        return 0;
    }
    void *zeros = g_malloc0(resource->width);
    GLuint name = 0;
    glGenBuffers(1, &name);
    glBindBuffer(GL_COPY_WRITE_BUFFER, name);
    glBufferData(GL_COPY_WRITE_BUFFER, resource->width,
                 resource->data.data ? resource->data.data : zeros, GL_DYNAMIC_COPY);
    g_free(zeros);
    g_hash_table_insert(gl->buffers, (void *)resource, g_memdup2(&name, sizeof name));
    return name;
}

void gl_buffer_free(void *name) {
    glDeleteBuffers(1, name);
    g_free(name);
}

static void copy_bytes(GLuint from, size_t from_offset, GLuint to, size_t to_offset, size_t size) {
    glBindBuffer(GL_COPY_READ_BUFFER, from);
    glBindBuffer(GL_COPY_WRITE_BUFFER, to);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, (GLintptr)from_offset,
                        (GLintptr)to_offset, (GLsizeiptr)size);
}

struct buffer_range {
    GLuint name; /* 0 if the range is empty. */
    GLintptr offset;
    GLsizeiptr size;
};

/* Direct3D starts a view at any element. Where OpenGL cannot, the step works on a copy. */
static bool find_range(struct gl_driver *gl, const struct binding *bound, GLenum alignment_name,
                       struct buffer_range *range, struct outcome *outcome) {
    *range = (struct buffer_range){};
    if (!bound)
        return true;
    GLuint name = gl_buffer(gl, bound->resource, outcome);
    struct byte_range bytes = view_bytes(bound->resource, &bound->view);
    if (!name || bytes.size == 0)
        return name != 0;

    GLint alignment = 1;
    glGetIntegerv(alignment_name, &alignment);
    *range = (struct buffer_range){name, (GLintptr)bytes.offset, (GLsizeiptr)bytes.size};
    if (range->offset % alignment == 0)
        return true;

    struct gl_copy copy = {name, gl_scratch_buffer(gl, GL_COPY_WRITE_BUFFER, nullptr, bytes.size),
                           bytes};
    copy_bytes(name, bytes.offset, copy.copy, 0, bytes.size);
    if (bound->file == REGISTER_U)
        g_array_append_val(gl->written_copies, copy);
    *range = (struct buffer_range){copy.copy, 0, range->size};
    return true;
}

void gl_return_copies(struct gl_driver *gl) {
    for (guint i = 0; i < gl->written_copies->len; i++) {
        struct gl_copy copy = g_array_index(gl->written_copies, struct gl_copy, i);
        copy_bytes(copy.copy, 0, copy.original, copy.range.offset, copy.range.size);
    }
    g_array_set_size(gl->written_copies, 0);
}

bool gl_bind_storage(struct gl_driver *gl, GLuint number, const struct binding *bound,
                     struct outcome *outcome) {
    struct buffer_range range;
    if (!find_range(gl, bound, GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT, &range, outcome))
        return false;
    if (range.name)
        glBindBufferRange(GL_SHADER_STORAGE_BUFFER, number, range.name, range.offset, range.size);
    else
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, number, 0);
    return true;
}

/* An image has a format of its own, so that any texture with texels of its size will do. */
static GLenum image_storage_format(const char *name) {
    static const GLenum by_size[] = {
        [1] = GL_R8UI, [2] = GL_R16UI, [4] = GL_R32UI, [8] = GL_RG32UI, [16] = GL_RGBA32UI};
    uint32_t size = format_parse(name).block_size;
    return size < G_N_ELEMENTS(by_size) ? by_size[size] : GL_NONE;
}

GLuint gl_buffer_texture(struct gl_driver *gl, const struct binding *bound,
                         struct outcome *outcome) {
    struct buffer_range range;
    if (!find_range(gl, bound, GL_TEXTURE_BUFFER_OFFSET_ALIGNMENT, &range, outcome))
        return 0;
    GLuint name = gl_scratch(gl, OBJECT_TEXTURE);
    glActiveTexture(gl->spare_unit);
    glBindTexture(GL_TEXTURE_BUFFER, name);
    if (!range.name) {
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, 0);
        return name;
    }

    const struct gl_format *format = gl_find_format(bound->view.format, outcome);
    if (!format)
        return 0;
    GLenum internal =
        bound->file == REGISTER_U ? image_storage_format(format->name) : format->internal;
    glTexBufferRange(GL_TEXTURE_BUFFER, internal, range.name, range.offset, range.size);
    GLint attached = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_BUFFER, 0, GL_TEXTURE_BUFFER_DATA_STORE_BINDING, &attached);
    /* The channels of a buffer can be neither converted nor swizzled. */
    if (attached && format->name[0] == 'R')
        return name;
    outcome_lacks(outcome, "typed buffers in", format->name);
    return 0;
}

/* The driver turns the value into bytes, by clearing a texture of one texel. */
bool gl_clear_buffer(struct gl_driver *gl, const struct clear *clear, struct outcome *outcome) {
    const struct resource texel = {.format = clear->view.format ? clear->view.format : "R32_UINT"};
    struct clear texel_clear = {.resource = &texel};
    memcpy(texel_clear.value, clear->value, sizeof clear->value);
    struct image image;
    bool converted = gl_clear_texture(gl, &texel_clear, outcome) &&
                     gl_read_texture(gl, &texel, 0, &image, outcome);
    g_hash_table_remove(gl->textures, &texel);
    GLuint name = converted ? gl_buffer(gl, clear->resource, outcome) : 0;
    if (!name)
        return false;

    struct byte_range range = view_bytes(clear->resource, &clear->view);
    g_autofree char *bytes = g_malloc(range.size);
    for (size_t at = 0; at < range.size; at++)
        bytes[at] = ((const char *)image.texels)[at % image.texel_size];
    glBindBuffer(GL_COPY_WRITE_BUFFER, name);
    glBufferSubData(GL_COPY_WRITE_BUFFER, (GLintptr)range.offset, (GLsizeiptr)range.size, bytes);
    return true;
}

bool gl_read_buffer(struct gl_driver *gl, const struct resource *resource, struct image *image,
                    struct outcome *outcome) {
    GLuint name = gl_buffer(gl, resource, outcome);
    if (!name)
        return false;
    glBindBuffer(GL_COPY_READ_BUFFER, name);
    const void *bytes = glMapBufferRange(GL_COPY_READ_BUFFER, 0, resource->width, GL_MAP_READ_BIT);
    if (!bytes)
        return outcome_fail(outcome, "cannot read a buffer");
    g_free(gl->last_image);
    gl->last_image = g_memdup2(bytes, resource->width);
    glUnmapBuffer(GL_COPY_READ_BUFFER);
    *image = (struct image){gl->last_image, resource->width / 4, 1, 4};
    return true;
}
