/* Binds textures with their samplers. */
#include "runner/draw.h"
#include "runner/gl/gl.h"
#include "runner/registers.h"

#include <string.h>

static void set_sampler(GLuint name, const struct sampler *sampler, bool shadow) {
    static const GLint filters[][2] = {
        [MIP_NONE] = {GL_NEAREST, GL_LINEAR},
        [MIP_POINT] = {GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_NEAREST},
        [MIP_LINEAR] = {GL_NEAREST_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_LINEAR},
    };
    static const GLenum axes[] = {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R};
    static const GLint addresses[] = {[ADDRESS_WRAP] = GL_REPEAT,
                                      [ADDRESS_CLAMP] = GL_CLAMP_TO_EDGE,
                                      [ADDRESS_MIRROR] = GL_MIRRORED_REPEAT};

    glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, filters[MIP_NONE][sampler->mag]);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, filters[sampler->mip][sampler->min]);
    for (unsigned axis = 0; axis < 3; axis++)
        glSamplerParameteri(name, axes[axis], addresses[sampler->address[axis]]);
    glSamplerParameterf(name, GL_TEXTURE_MIN_LOD, sampler->min_lod);
    glSamplerParameterf(name, GL_TEXTURE_MAX_LOD, sampler->has_max_lod ? sampler->max_lod : 1000);
    glSamplerParameteri(name, GL_TEXTURE_COMPARE_MODE,
                        shadow ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
    glSamplerParameteri(name, GL_TEXTURE_COMPARE_FUNC,
                        (GLint)gl_comparison(sampler->compare, GL_LEQUAL));
}

/* Returns the sampler object, and leaves the unit active. */
static GLuint bind_unit(struct gl_driver *gl, GLuint program, const char *uniform, GLuint unit,
                        GLenum target, GLuint texture) {
    GLuint sampler = gl_scratch(gl, OBJECT_SAMPLER);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    glBindSampler(unit, sampler);
    if (!gl->spirv && !gl->use_assembly)
        glProgramUniform1i(program, glGetUniformLocation(program, uniform), (GLint)unit);
    return sampler;
}

bool gl_bind_d3d9_texture(struct gl_driver *gl, const struct stage *stage, GLuint program,
                          const sluice_sampler *wanted, struct outcome *outcome) {
    static const GLenum targets[] = {[SLUICE_TEXTURE_2D] = GL_TEXTURE_2D,
                                     [SLUICE_TEXTURE_CUBE] = GL_TEXTURE_CUBE_MAP,
                                     [SLUICE_TEXTURE_3D] = GL_TEXTURE_3D};
    const struct sampler *sampler = &stage->samplers[wanted->index];
    GLenum target = targets[wanted->type];
    GLuint texture = 0; /* Texture 0 has no image, so it reads (0, 0, 0, 1). */
    if (sampler->texture) {
        texture =
            gl_texture_view(gl, sampler->texture, &(struct view){}, target, USE_LOOKUP, outcome);
        if (!texture)
            return false;
    }
    GLuint unit = gl->use_assembly ? wanted->binding : wanted->unit;
    set_sampler(bind_unit(gl, program, wanted->name, unit, target, texture), sampler,
                wanted->shadow);
    return true;
}

GLenum gl_dimension_target(uint8_t dimension) {
    static const GLenum targets[] = {[SLUICE_DIMENSION_BUFFER] = GL_TEXTURE_BUFFER,
                                     [SLUICE_DIMENSION_1D] = GL_TEXTURE_1D,
                                     [SLUICE_DIMENSION_2D] = GL_TEXTURE_2D,
                                     [SLUICE_DIMENSION_2D_MS] = GL_TEXTURE_2D_MULTISAMPLE,
                                     [SLUICE_DIMENSION_3D] = GL_TEXTURE_3D,
                                     [SLUICE_DIMENSION_CUBE] = GL_TEXTURE_CUBE_MAP,
                                     [SLUICE_DIMENSION_1D_ARRAY] = GL_TEXTURE_1D_ARRAY,
                                     [SLUICE_DIMENSION_2D_ARRAY] = GL_TEXTURE_2D_ARRAY,
                                     [SLUICE_DIMENSION_2D_MS_ARRAY] =
                                         GL_TEXTURE_2D_MULTISAMPLE_ARRAY,
                                     [SLUICE_DIMENSION_CUBE_ARRAY] = GL_TEXTURE_CUBE_MAP_ARRAY};
    return targets[dimension];
}

/* For formats that OpenGL keeps in other channels than Direct3D's. Null reads zero. */
static void set_swizzle(GLenum target, const char *format) {
    static const GLint zeros[] = {GL_ZERO, GL_ZERO, GL_ZERO, GL_ZERO};
    static const GLint alpha[] = {GL_ZERO, GL_ZERO, GL_ZERO, GL_RED};
    static const GLint opaque[] = {GL_RED, GL_GREEN, GL_BLUE, GL_ONE};
    static const GLint stencil[] = {GL_ZERO, GL_RED, GL_ZERO, GL_ONE};
    const GLint *swizzle = nullptr;
    if (!format) {
        swizzle = zeros;
    } else if (g_str_has_prefix(format, "A8")) {
        swizzle = alpha;
    } else if (g_str_has_prefix(format, "B8G8R8X8")) {
        swizzle = opaque;
    } else if (strstr(format, "_TYPELESS_G8")) {
        swizzle = stencil;
        glTexParameteri(target, GL_DEPTH_STENCIL_TEXTURE_MODE, GL_STENCIL_INDEX);
    }
    for (GLenum channel = 0; swizzle && channel < 4; channel++)
        glTexParameteri(target, GL_TEXTURE_SWIZZLE_R + channel, swizzle[channel]);
}

bool gl_bind_dxbc_texture(struct gl_driver *gl, const struct stage *stage, GLuint program,
                          const sluice_binding *wanted, struct outcome *outcome) {
    const struct binding *bound = stage_find_key(stage, &wanted->key);
    GLenum target = gl_dimension_target(wanted->dimension);
    if (target == GL_TEXTURE_BUFFER) {
        GLuint texture = gl_buffer_texture(gl, bound, outcome);
        bind_unit(gl, program, wanted->name, wanted->binding, target, texture);
        return texture != 0;
    }

    bool shadow = wanted->key.kind == SLUICE_BINDING_COMPARED;
    struct binding source = bound ? *bound : stand_in_texture(wanted);
    GLuint texture = gl_texture_view(gl, source.resource, &source.view, target,
                                     shadow ? USE_COMPARISON : USE_LOOKUP, outcome);
    if (!texture)
        return false;
    GLuint object = bind_unit(gl, program, wanted->name, wanted->binding, target, texture);
    set_swizzle(target, bound ? view_format(bound->resource, &bound->view) : nullptr);

    struct sampler sampler = paired_sampler(stage, wanted);
    set_sampler(object, &sampler, shadow);
    if (gl->flavour == FLAVOUR_ES)
        return sampler.lod_bias == 0 || outcome_lacks(outcome, "a sampler's", "LOD bias");
    glSamplerParameterf(object, GL_TEXTURE_LOD_BIAS, sampler.lod_bias);
    return true;
}
