/* Gives each stage the constants and resources that its reflection lists. */
#include "runner/draw.h"
#include "runner/gl/gl.h"
#include "runner/registers.h"

/* An array of vectors, plain or in a block. */
struct uniform_array {
    const char *name;
    const char *block_name;
    uint32_t binding;
    uint32_t count;
    uint8_t component_type;
};

/* Frees the vectors. */
static void upload(struct gl_driver *gl, GLuint program, struct uniform_array array,
                   void *vectors) {
    bool in_block = array.block_name || gl->spirv;
    GLint location = in_block ? -1 : glGetUniformLocation(program, array.name);
    GLsizei count = (GLsizei)array.count;
    if (in_block) {
        GLuint block =
            gl->spirv ? GL_INVALID_INDEX : glGetUniformBlockIndex(program, array.block_name);
        if (block != GL_INVALID_INDEX)
            glUniformBlockBinding(program, block, array.binding);
        struct blob bytes = host_block(&gl->host, vectors, array.count);
        vectors = (void *)bytes.data;
        glBindBufferBase(GL_UNIFORM_BUFFER, array.binding,
                         gl_scratch_buffer(gl, GL_UNIFORM_BUFFER, bytes.data, bytes.size));
    } else if (array.component_type == SLUICE_COMPONENT_UINT) {
        glProgramUniform4uiv(program, location, count, vectors);
    } else if (array.component_type == SLUICE_COMPONENT_SINT) {
        glProgramUniform4iv(program, location, count, vectors);
    } else {
        glProgramUniform4fv(program, location, count, vectors);
    }
    g_free(vectors);
}

static void upload_set(struct gl_driver *gl, const struct draw *draw, unsigned stage,
                       unsigned set) {
    const sluice_constants *constants = &gl->host.shaders[stage].reflection->constants[set];
    bool integers = set == SLUICE_SET_INT || set == SLUICE_SET_BOOL;
    struct uniform_array array = {constants->name, constants->block_name, constants->block_binding,
                                  constants->slot_count,
                                  integers ? SLUICE_COMPONENT_SINT : SLUICE_COMPONENT_FLOAT};
    if (array.count)
        upload(gl, gl->stage_programs[stage], array,
               host_pack_constants(&gl->host, draw, stage, set));
}

static GLuint image_texture(struct gl_driver *gl, const sluice_binding *wanted,
                            const struct binding *bound, struct outcome *outcome) {
    GLenum target = gl_dimension_target(wanted->dimension);
    if (target == GL_TEXTURE_BUFFER)
        return gl_buffer_texture(gl, bound, outcome);
    return gl_texture_view(gl, bound->resource, &bound->view, target, USE_LOOKUP, outcome);
}

static bool bind_image(struct gl_driver *gl, GLuint program, const sluice_binding *wanted,
                       const struct binding *bound, struct outcome *outcome) {
    if (gl->flavour != FLAVOUR_ES && !gl->spirv)
        glProgramUniform1i(program, glGetUniformLocation(program, wanted->name),
                           (GLint)wanted->binding);
    if (!bound) {
        glBindImageTexture(wanted->binding, 0, 0, GL_FALSE, 0, GL_READ_WRITE, GL_R32UI);
        return true;
    }
    const char *name = view_format(bound->resource, &bound->view);
    uint8_t number = format_image_number(name);
    if (!number)
        return outcome_lacks(outcome, "images in", name ? name : "no format");
    const struct gl_format *format =
        gl_find_format(format_image_name(wanted->format ? wanted->format : number), outcome);
    GLuint texture = format ? image_texture(gl, wanted, bound, outcome) : 0;
    if (texture)
        glBindImageTexture(wanted->binding, texture, 0, GL_TRUE, 0, GL_READ_WRITE,
                           format->internal);
    return texture != 0;
}

static bool bind_storage(struct gl_driver *gl, GLuint program, const sluice_binding *wanted,
                         const struct binding *bound, struct outcome *outcome) {
    GLuint block =
        gl->spirv ? GL_INVALID_INDEX
                  : glGetProgramResourceIndex(program, GL_SHADER_STORAGE_BLOCK, wanted->block_name);
    if (gl->flavour != FLAVOUR_ES && block != GL_INVALID_INDEX)
        glShaderStorageBlockBinding(program, block, wanted->binding);
    if (wanted->key.kind != SLUICE_BINDING_COUNTER)
        return gl_bind_storage(gl, wanted->binding, bound, outcome);

    if (bound && bound->view.counter)
        return gl_bind_storage(gl, wanted->binding,
                               &(struct binding){.resource = bound->view.counter}, outcome);
    const uint32_t zero = 0;
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, wanted->binding,
                     gl_scratch_buffer(gl, GL_SHADER_STORAGE_BUFFER, &zero, sizeof zero));
    return true;
}

static bool bind_dxbc(struct gl_driver *gl, const struct stage *stage, GLuint program,
                      const sluice_binding *wanted, struct outcome *outcome) {
    switch (wanted->point) {
    case SLUICE_BINDING_POINT_UNIFORM:
        upload(gl, program,
               (struct uniform_array){wanted->name, wanted->block_name, wanted->binding,
                                      wanted->vectors, wanted->component_type},
               host_pack_buffer(stage, wanted));
        return true;
    case SLUICE_BINDING_POINT_TEXTURE:
        return gl_bind_dxbc_texture(gl, stage, program, wanted, outcome);
    case SLUICE_BINDING_POINT_IMAGE:
        return bind_image(gl, program, wanted, stage_find_key(stage, &wanted->key), outcome);
    default:
        return bind_storage(gl, program, wanted, stage_find_key(stage, &wanted->key), outcome);
    }
}

static bool bind_sampler(struct gl_driver *gl, const struct stage *stage, GLuint program,
                         const sluice_reflection *shader, const sluice_sampler *wanted,
                         struct outcome *outcome) {
    if (!shader->container)
        return gl_bind_d3d9_texture(gl, stage, program, wanted, outcome);
    sluice_binding binding = sampler_as_binding(shader, wanted);
    return gl_bind_dxbc_texture(gl, stage, program, &binding, outcome);
}

static bool bind_stage(struct gl_driver *gl, const struct draw *draw, unsigned number,
                       struct outcome *outcome) {
    const sluice_reflection *shader = gl->host.shaders[number].reflection;
    const struct stage *stage = &draw->stages[number];
    GLuint program = gl->stage_programs[number];
    for (unsigned set = 0; !gl->use_assembly && set < SLUICE_SET_COUNT; set++)
        upload_set(gl, draw, number, set);
    for (uint32_t i = 0; i < shader->sampler_count; i++)
        if (!bind_sampler(gl, stage, program, shader, &shader->samplers[i], outcome))
            return false;
    for (uint32_t i = 0; shader->dxbc && i < shader->dxbc->binding_count; i++)
        if (!bind_dxbc(gl, stage, program, &shader->dxbc->bindings[i], outcome))
            return false;
    return true;
}

bool gl_bind_registers(struct gl_driver *gl, const struct draw *draw, struct outcome *outcome) {
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        if (gl->host.shaders[stage].reflection && !bind_stage(gl, draw, stage, outcome))
            return false;
    return true;
}
