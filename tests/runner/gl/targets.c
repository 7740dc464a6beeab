/* Framebuffers: drawing into textures, clearing them and reading them back. */
#include "runner/draw.h"
#include "runner/gl/gl.h"

#include <string.h>

static GLenum attachment_point(const struct gl_format *format, unsigned slot) {
    if (format->layout == GL_DEPTH_STENCIL)
        return GL_DEPTH_STENCIL_ATTACHMENT;
    return gl_is_depth(format) ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0 + slot;
}

static void start_framebuffer(GLuint framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, 0, 0);
    for (unsigned slot = 0; slot < CASE_TARGETS; slot++)
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + slot, GL_TEXTURE_2D, 0, 0);
    glDrawBuffers(1, &(GLenum){GL_COLOR_ATTACHMENT0});
    glDisable(GL_SCISSOR_TEST);
}

static bool check_framebuffer(const struct gl_format *format, struct outcome *outcome) {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE ||
           outcome_lacks(outcome, "such a target in", format->name);
}

static bool attach_layer(GLuint name, const struct gl_format *format, unsigned slot, uint32_t level,
                         uint32_t layer, struct outcome *outcome) {
    glFramebufferTextureLayer(GL_FRAMEBUFFER, attachment_point(format, slot), name, (GLint)level,
                              (GLint)layer);
    return check_framebuffer(format, outcome);
}

struct attachment {
    const struct gl_format *format;
    GLuint name; /* Of a view; 0 for an empty slot. */
    uint32_t layers;
};

static bool make_attachment(struct gl_driver *gl, const struct resource *resource,
                            const struct view *view, struct attachment *attachment,
                            struct outcome *outcome) {
    *attachment = (struct attachment){};
    if (!resource)
        return true;
    attachment->name = gl_texture_view(gl, resource, view, GL_NONE, USE_TARGET, outcome);
    if (!attachment->name)
        return false;
    attachment->format = gl_find_format(view_format(resource, view), outcome);
    attachment->layers = view_layer_count(resource, view);
    return true;
}

static bool attach(const struct attachment *attachment, unsigned slot, bool layered,
                   struct outcome *outcome) {
    if (!attachment->name)
        return true;
    if (!layered)
        return attach_layer(attachment->name, attachment->format, slot, 0, 0, outcome);
    glFramebufferTexture(GL_FRAMEBUFFER, attachment_point(attachment->format, slot),
                         attachment->name, 0);
    return check_framebuffer(attachment->format, outcome);
}

/* OpenGL leaves garbage in an enabled target that the shader does not write. */
static void choose_draw_buffers(const struct draw *draw, const sluice_reflection *pixel_shader) {
    uint32_t written = written_targets(pixel_shader);
    GLenum buffers[CASE_TARGETS];
    for (unsigned slot = 0; slot < CASE_TARGETS; slot++)
        buffers[slot] =
            draw->targets[slot] && written >> slot & 1 ? GL_COLOR_ATTACHMENT0 + slot : GL_NONE;
    glDrawBuffers(CASE_TARGETS, buffers);
}

bool gl_bind_targets(struct gl_driver *gl, const struct draw *draw, struct outcome *outcome) {
    /* Making a view may need the framebuffer, so all are made first. The last is the depth. */
    struct attachment attachments[CASE_TARGETS + 1];
    bool layered = false;
    for (unsigned slot = 0; slot <= CASE_TARGETS; slot++) {
        bool color = slot < CASE_TARGETS;
        if (!make_attachment(gl, color ? draw->targets[slot] : draw->depth,
                             color ? &draw->target_views[slot] : &draw->depth_view,
                             &attachments[slot], outcome))
            return false;
        layered |= attachments[slot].layers > 1;
    }

    start_framebuffer(gl->framebuffer);
    struct extent extent = draw_extent(draw);
    glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_WIDTH, (GLint)extent.width);
    glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_HEIGHT, (GLint)extent.height);
    for (unsigned slot = 0; slot <= CASE_TARGETS; slot++)
        if (!attach(&attachments[slot], slot, layered, outcome))
            return false;
    choose_draw_buffers(draw, gl->host.shaders[STAGE_PIXEL].reflection);
    return true;
}

static void clear_attachment(const struct gl_format *format, const double value[4]) {
    GLfloat floats[4];
    GLuint words[4] = {};
    for (unsigned lane = 0; lane < 4; lane++) {
        floats[lane] = (GLfloat)value[lane];
        if (gl_is_integer(format))
            words[lane] = clear_word(value[lane]);
    }
    glDepthMask(GL_TRUE);
    if (!gl_is_integer(format))
        glClearBufferfv(gl_is_depth(format) ? GL_DEPTH : GL_COLOR, 0, floats);
    else if (format_parse(format->name).kind == KIND_UINT)
        glClearBufferuiv(GL_COLOR, 0, words);
    else
        glClearBufferiv(GL_COLOR, 0, (const GLint *)words);
}

bool gl_clear_texture(struct gl_driver *gl, const struct clear *clear, struct outcome *outcome) {
    struct view level = clear->view;
    for (uint32_t i = 0; i < view_level_count(clear->resource, &clear->view); i++, level.level++) {
        struct attachment target;
        level.levels = 1;
        if (!make_attachment(gl, clear->resource, &level, &target, outcome))
            return false;
        start_framebuffer(gl->framebuffer);
        for (uint32_t layer = 0; layer < target.layers; layer++) {
            if (!attach_layer(target.name, target.format, 0, 0, layer, outcome))
                return false;
            clear_attachment(target.format, clear->value);
        }
    }
    return true;
}

/* Averages the samples of the bound framebuffer into one that takes its place. */
static void resolve(const struct gl_driver *gl, const struct gl_texture *texture, GLuint storage) {
    GLsizei width = (GLsizei)texture->resource->width;
    GLsizei height = (GLsizei)texture->resource->height;
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, texture->format->internal, width, height);
    start_framebuffer(gl->resolve_framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment_point(texture->format, 0), GL_RENDERBUFFER,
                              storage);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gl->framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height,
                      gl_is_depth(texture->format) ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, gl->resolve_framebuffer);
}

/* OpenGL ES reads one or two channels only as four, unless they are half floats. */
static void read_pixels(const struct gl_format *format, const struct subresource *part,
                        char *texels) {
    GLsizei width = (GLsizei)part->width;
    GLsizei height = (GLsizei)part->height;
    if ((format->layout != GL_RED && format->layout != GL_RG) || format->type == GL_HALF_FLOAT) {
        glReadPixels(0, 0, width, height, format->layout, format->type, texels);
        return;
    }
    size_t count = (size_t)part->width * part->height;
    size_t size = part->row_size / part->width;
    size_t wide_size = size * (format->layout == GL_RED ? 4 : 2);
    char *wide = g_malloc0_n(count, wide_size);
    glReadPixels(0, 0, width, height, GL_RGBA, format->type, wide);
    for (size_t i = 0; i < count; i++)
        memcpy(texels + i * size, wide + i * wide_size, size);
    g_free(wide);
}

static bool read_slice(const struct gl_driver *gl, const struct gl_texture *texture,
                       const struct subresource *part, void *texels, struct outcome *outcome) {
    GLuint resolved = 0;
    if (texture->resource->samples > 1) {
        glGenRenderbuffers(1, &resolved);
        resolve(gl, texture, resolved);
    }
    read_pixels(texture->format, part, texels);
    glDeleteRenderbuffers(1, &resolved);
    /* OpenGL ES reads each format back in only a few ways. */
    if (gl->flavour == FLAVOUR_ES && glGetError() != GL_NO_ERROR)
        return outcome_lacks(outcome, "a way to read", texture->format->name);
    return true;
}

/* The texture as it is now. */
static const struct gl_texture *
current_texture(struct gl_driver *gl, const struct resource *resource, struct outcome *outcome) {
    const struct gl_texture *texture = g_hash_table_lookup(gl->textures, resource);
    if (texture)
        return texture;
    const struct gl_format *format = gl_find_format(resource->format, outcome);
    return format ? gl_texture(gl, resource, format, USE_LOOKUP, outcome) : nullptr;
}

bool gl_read_texture(struct gl_driver *gl, const struct resource *resource, uint32_t subresource,
                     struct image *image, struct outcome *outcome) {
    const struct gl_texture *texture = current_texture(gl, resource, outcome);
    if (!texture)
        return false;

    struct subresource part = resource_subresource(resource, subresource);
    char *texels = gl->last_image = g_realloc(gl->last_image, part.size);
    start_framebuffer(gl->framebuffer);
    for (uint32_t slice = 0; slice < part.depth; slice++)
        if (!attach_layer(texture->name, texture->format, 0, part.level, part.face + slice,
                          outcome) ||
            !read_slice(gl, texture, &part, texels + part.size / part.depth * slice, outcome))
            return false;
    gl_texture_convert(texture, &part, false, texels);
    *image =
        (struct image){texels, part.width, part.height * part.depth, part.row_size / part.width};
    return true;
}
