/* Resources as textures. */
#include "runner/gl/gl.h"

#include <string.h>

static void reverse_rows(char *texels, const struct subresource *part) {
    char *copy = g_memdup2(texels, part->size);
    for (size_t row = 0; row < part->size / part->row_size; row++) {
        size_t y = row % part->height;
        memcpy(texels + row * part->row_size,
               copy + (row - y + part->height - 1 - y) * part->row_size, part->row_size);
    }
    g_free(copy);
}

void gl_texture_convert(const struct gl_texture *texture, const struct subresource *part,
                        bool to_gl, void *texels) {
    gl_convert_texels(texture->format, to_gl, texels, part->size);
    if (texture->upside_down)
        reverse_rows(texels, part);
}

static void upload_part(const struct gl_texture *texture, const struct subresource *part,
                        const void *texels) {
    const struct gl_format *format = texture->format;
    GLenum target = texture->target;
    GLint level = (GLint)part->level;
    GLint layer = (GLint)part->face;
    GLsizei width = (GLsizei)part->width;
    GLsizei height = (GLsizei)part->height;
    GLsizei depth = (GLsizei)part->depth;

    if (target == GL_TEXTURE_1D_ARRAY)
        glTexSubImage2D(target, level, 0, layer, width, 1, format->layout, format->type, texels);
    else if (format->layout == GL_NONE)
        glCompressedTexSubImage3D(target, level, 0, 0, layer, width, height, depth,
                                  format->internal, (GLsizei)part->size, texels);
    else
        glTexSubImage3D(target, level, 0, 0, layer, width, height, depth, format->layout,
                        format->type, texels);
}

static bool upload(const struct gl_texture *texture, struct blob contents,
                   struct outcome *outcome) {
    const char *data = contents.data;
    size_t offset = 0;
    for (uint32_t i = 0; i < resource_subresource_count(texture->resource); i++) {
        struct subresource part = resource_subresource(texture->resource, i);
        if (data && part.size > contents.size - offset)
            return outcome_fail(outcome, "a resource has too little data");
        void *texels = data ? g_memdup2(data + offset, part.size) : g_malloc0(part.size);
        gl_texture_convert(texture, &part, true, texels);
        upload_part(texture, &part, texels);
        g_free(texels);
        offset += part.size;
    }
    return true;
}

static GLenum storage_target(const struct resource *resource) {
    if (resource->type == RESOURCE_1D)
        return GL_TEXTURE_1D_ARRAY;
    if (resource->type == RESOURCE_3D)
        return GL_TEXTURE_3D;
    return resource->samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE_ARRAY : GL_TEXTURE_2D_ARRAY;
}

static void allocate(const struct gl_texture *texture) {
    const struct resource *resource = texture->resource;
    struct subresource top = resource_subresource(resource, 0);
    GLsizei levels = (GLsizei)resource_level_count(resource);
    GLsizei width = (GLsizei)top.width;
    GLsizei height = (GLsizei)top.height;
    GLsizei depth = (GLsizei)(top.depth * resource_layer_count(resource));
    GLenum internal = texture->format->internal;

    if (resource->samples > 1)
        glTexStorage3DMultisample(texture->target, (GLsizei)resource->samples, internal, width,
                                  height, depth, GL_TRUE);
    else if (resource->type == RESOURCE_1D)
        glTexStorage2D(texture->target, levels, internal, width, depth);
    else
        glTexStorage3D(texture->target, levels, internal, width, height, depth);
}

static const struct gl_texture *create(struct gl_driver *gl, struct gl_texture form,
                                       struct blob contents, struct outcome *outcome) {
    form.target = storage_target(form.resource);
    glGenTextures(1, &form.name);
    struct gl_texture *texture = g_memdup2(&form, sizeof form);
    g_hash_table_insert(gl->textures, (void *)form.resource, texture);
    glActiveTexture(gl->spare_unit);
    glBindTexture(form.target, form.name);
    allocate(texture);

    GLint allocated = GL_FALSE;
    glGetTexParameteriv(form.target, GL_TEXTURE_IMMUTABLE_FORMAT, &allocated);
    if (!allocated) {
        outcome_lacks(outcome, "such a texture in", form.format->name);
        return nullptr;
    }
    return form.resource->samples > 1 || upload(texture, contents, outcome) ? texture : nullptr;
}

/* No view turns depth into colour or one row order into the other, so the bytes have to move. */
static const struct gl_texture *remake(struct gl_driver *gl, struct gl_texture form,
                                       struct outcome *outcome) {
    g_autoptr(GString) bytes = g_string_new(nullptr);
    for (uint32_t i = 0; i < resource_subresource_count(form.resource); i++) {
        struct image image;
        if (!gl_read_texture(gl, form.resource, i, &image, outcome))
            return nullptr;
        g_string_append_len(bytes, image.texels,
                            (gssize)resource_subresource(form.resource, i).size);
    }
    return create(gl, form, (struct blob){bytes->str, bytes->len}, outcome);
}

const struct gl_texture *gl_texture(struct gl_driver *gl, const struct resource *resource,
                                    const struct gl_format *format, enum gl_use use,
                                    struct outcome *outcome) {
    const struct gl_format *own = gl_find_format(resource->format, outcome);
    if (!own)
        return nullptr;
    struct gl_texture form = {.resource = resource,
                              .format = gl_is_depth(own) == gl_is_depth(format) ? own : format,
                              .upside_down = use == USE_TARGET && !host_flips(&gl->host)};
    const struct gl_texture *texture = g_hash_table_lookup(gl->textures, resource);
    if (!texture)
        return create(gl, form, resource->data, outcome);

    bool multisampled = resource->samples > 1;
    if (texture->upside_down == form.upside_down &&
        (texture->format == form.format || (multisampled && gl_is_depth(texture->format))))
        return texture;
    if (!multisampled)
        return remake(gl, form, outcome);
    outcome_lacks(outcome, "a way to convert samples in", texture->format->name);
    return nullptr;
}

void gl_texture_free(void *texture) {
    glDeleteTextures(1, &((struct gl_texture *)texture)->name);
    g_free(texture);
}
