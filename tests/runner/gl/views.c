/* Views of textures. */
#include "runner/gl/gl.h"

#include <string.h>

static const struct gl_format *format_for_use(const char *name, enum gl_use use,
                                              struct outcome *outcome) {
    if (use == USE_COMPARISON)
        name = format_for_comparison(name);
    const struct gl_format *format = gl_find_format(name, outcome);
    if (!format)
        return nullptr;
    if (use == USE_COMPARISON && !gl_is_depth(format))
        outcome_lacks(outcome, "comparisons in", name);
    /* A8 is kept in a red channel, where a shader's alpha does not arrive. */
    if (use == USE_TARGET && strcmp(name, "A8_UNORM") == 0)
        outcome_lacks(outcome, "targets in", name);
    return outcome->verdict == VERDICT_PASSED ? format : nullptr;
}

/* Of the layers that a view offers, those that a texture of this type takes. */
static uint32_t layers_in_target(GLenum target, uint32_t offered) {
    switch (target) {
    case GL_TEXTURE_1D_ARRAY:
    case GL_TEXTURE_2D_ARRAY:
    case GL_TEXTURE_2D_MULTISAMPLE_ARRAY:
        return offered;
    case GL_TEXTURE_CUBE_MAP_ARRAY:
        return offered / 6 * 6;
    case GL_TEXTURE_CUBE_MAP:
        return 6;
    default:
        return 1;
    }
}

/* No view has only some slices of a volume, so the step works on a copy of them. */
static GLuint copy_slices(struct gl_driver *gl, const struct gl_texture *volume,
                          const struct view *view, GLenum internal) {
    struct subresource part = resource_subresource(volume->resource, view->level);
    struct gl_slices slices = {.original = volume->name,
                               .copy = gl_scratch(gl, OBJECT_TEXTURE),
                               .level = (GLint)view->level,
                               .first = (GLint)view->layer,
                               .width = (GLsizei)part.width,
                               .height = (GLsizei)part.height,
                               .count = (GLsizei)view_layer_count(volume->resource, view)};
    glActiveTexture(gl->spare_unit);
    glBindTexture(GL_TEXTURE_3D, slices.copy);
    glTexStorage3D(GL_TEXTURE_3D, 1, internal, slices.width, slices.height, slices.count);
    glCopyImageSubData(slices.original, GL_TEXTURE_3D, slices.level, 0, 0, slices.first,
                       slices.copy, GL_TEXTURE_3D, 0, 0, 0, 0, slices.width, slices.height,
                       slices.count);
    g_array_append_val(gl->copied_slices, slices);
    return slices.copy;
}

void gl_return_slices(struct gl_driver *gl) {
    for (guint i = 0; i < gl->copied_slices->len; i++) {
        struct gl_slices slices = g_array_index(gl->copied_slices, struct gl_slices, i);
        glCopyImageSubData(slices.copy, GL_TEXTURE_3D, 0, 0, 0, 0, slices.original, GL_TEXTURE_3D,
                           slices.level, 0, 0, slices.first, slices.width, slices.height,
                           slices.count);
    }
    g_array_set_size(gl->copied_slices, 0);
}

GLuint gl_texture_view(struct gl_driver *gl, const struct resource *resource,
                       const struct view *view, GLenum target, enum gl_use use,
                       struct outcome *outcome) {
    const struct gl_format *format = format_for_use(view_format(resource, view), use, outcome);
    const struct gl_texture *texture =
        format ? gl_texture(gl, resource, format, use, outcome) : nullptr;
    if (!texture)
        return 0;
    if (gl_is_depth(texture->format))
        format = texture->format;
    if (target == GL_NONE)
        target = texture->target;

    uint32_t layers = view_layer_count(resource, view);
    if (resource->type == RESOURCE_3D && layers < resource_subresource(resource, view->level).depth)
        return copy_slices(gl, texture, view, format->internal);

    GLuint name = gl_scratch(gl, OBJECT_TEXTURE);
    glTextureView(name, target, texture->name, format->internal, view->level,
                  view_level_count(resource, view), view->layer, layers_in_target(target, layers));
    if (glIsTexture(name))
        return name;
    outcome_fail(outcome, "a view in %s does not suit its resource or its shader", format->name);
    return 0;
}
