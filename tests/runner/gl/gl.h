/* The driver for OpenGL and OpenGL ES, on surfaceless EGL. */
#ifndef SLUICE_TESTS_RUNNER_GL_H
#define SLUICE_TESTS_RUNNER_GL_H

#include "runner/format.h"
#include "runner/host.h"

#include <epoxy/egl.h>
#include <epoxy/gl.h>

enum gl_flavour { FLAVOUR_COMPATIBILITY, FLAVOUR_CORE, FLAVOUR_ES };

enum gl_object { OBJECT_TEXTURE, OBJECT_BUFFER, OBJECT_SAMPLER, OBJECT_KINDS };

/* A range of a buffer that a step uses through a copy. */
struct gl_copy {
    GLuint original;
    GLuint copy;
    struct byte_range range;
};

/* The same for slices of a volume. */
struct gl_slices {
    GLuint original;
    GLuint copy;
    GLint level;
    GLint first;
    GLsizei width;
    GLsizei height;
    GLsizei count;
};

struct gl_driver {
    struct driver base;
    struct host host;
    enum gl_flavour flavour;
    bool is_es_context; /* FLAVOUR_ES runs in a desktop context if the driver has no OpenGL ES. */
    bool spirv;         /* The modules state every number themselves, and nothing has a name. */
    bool has_clip_distance; /* In the profile's language. */
    /* For the profiles that are not GLSL: binds the programs with their constants. Else null. */
    bool (*use_assembly)(struct gl_driver *gl, const struct draw *draw, struct outcome *outcome);
    EGLDisplay display;
    EGLContext context;
    GLuint framebuffer;
    GLuint resolve_framebuffer;
    GLuint pipeline;
    GLenum spare_unit;                  /* No draw uses this texture unit. */
    GLuint stage_programs[STAGE_COUNT]; /* Where each stage of this step has its uniforms. */
    GArray *scratch[OBJECT_KINDS];      /* The names of what lasts for one step. */
    GArray *written_copies;             /* Of struct gl_copy. */
    GArray *copied_slices;              /* Of struct gl_slices. */
    GHashTable *textures;               /* From a resource to its struct gl_texture. */
    GHashTable *buffers;                /* From a resource to its name. */
    GHashTable *programs;               /* From the code of its shaders to a program. */
    void *last_image;
};

struct driver *gl_driver_open(const char *profile);

/* Every function that takes an outcome fills it when it returns false, null or 0. */

/* driver.c: a new object that is deleted after this step. */
GLuint gl_scratch(struct gl_driver *gl, enum gl_object kind);

/* extensions.c: fills in the host's. */
void gl_find_extensions(struct gl_driver *gl);

/* formats.c */

/* How DXGI's texels become OpenGL's. */
enum gl_conversion {
    CONVERT_NOTHING,
    CONVERT_BGRA_8,
    CONVERT_BGRA_5551,
    CONVERT_BGRA_4444,
    CONVERT_DEPTH_24
};

struct gl_format {
    const char *name;
    GLenum internal;
    GLenum layout; /* GL_NONE if compressed. */
    GLenum type;
    enum gl_conversion conversion;
};

/* A typeless name gives a format of its family. */
const struct gl_format *gl_find_format(const char *name, struct outcome *outcome);
bool gl_is_depth(const struct gl_format *format);
bool gl_is_integer(const struct gl_format *format);
void gl_convert_texels(const struct gl_format *format, bool to_gl, void *texels, size_t size);

/* GL_NONE if there is no such vertex format. */
GLenum gl_vertex_type(const struct format *format);

/* textures.c */

/* A whole resource. Every 1D or 2D one is an array, so that it can have views of any type. */
struct gl_texture {
    const struct resource *resource;
    const struct gl_format *format;
    GLuint name;
    GLenum target;
    bool upside_down; /* A target of unflipped drawing. */
};

enum gl_use { USE_LOOKUP, USE_COMPARISON, USE_TARGET };

/* Makes the texture when it is first used, and remakes it if this use needs it in another form. */
const struct gl_texture *gl_texture(struct gl_driver *gl, const struct resource *resource,
                                    const struct gl_format *format, enum gl_use use,
                                    struct outcome *outcome);
void gl_texture_free(void *texture);

/* Turns a subresource from Direct3D's form to the texture's, or back. */
void gl_texture_convert(const struct gl_texture *texture, const struct subresource *part,
                        bool to_gl, void *texels);

/* views.c */

/* A texture for this step that shares a resource's memory. GL_NONE keeps the resource's target. */
GLuint gl_texture_view(struct gl_driver *gl, const struct resource *resource,
                       const struct view *view, GLenum target, enum gl_use use,
                       struct outcome *outcome);

/* Ends a step, like gl_return_copies(). */
void gl_return_slices(struct gl_driver *gl);

/* buffers.c */

/* Fills a buffer for this step, and leaves it bound to `target`. */
GLuint gl_scratch_buffer(struct gl_driver *gl, GLenum target, const void *data, size_t size);

GLuint gl_buffer(struct gl_driver *gl, const struct resource *resource, struct outcome *outcome);
void gl_buffer_free(void *name);

/* Both take null for an unbound register. */
bool gl_bind_storage(struct gl_driver *gl, GLuint number, const struct binding *bound,
                     struct outcome *outcome);
GLuint gl_buffer_texture(struct gl_driver *gl, const struct binding *bound,
                         struct outcome *outcome);

/* Ends a step: what it wrote to copies goes to their originals. */
void gl_return_copies(struct gl_driver *gl);

bool gl_clear_buffer(struct gl_driver *gl, const struct clear *clear, struct outcome *outcome);
bool gl_read_buffer(struct gl_driver *gl, const struct resource *resource, struct image *image,
                    struct outcome *outcome);

/* targets.c */

bool gl_bind_targets(struct gl_driver *gl, const struct draw *draw, struct outcome *outcome);
bool gl_clear_texture(struct gl_driver *gl, const struct clear *clear, struct outcome *outcome);
bool gl_read_texture(struct gl_driver *gl, const struct resource *resource, uint32_t subresource,
                     struct image *image, struct outcome *outcome);

/* programs.c: both are for the shaders that the host has just translated. */

/* One program of all stages, without stream output. */
GLuint gl_program(struct gl_driver *gl, struct outcome *outcome);

/* Makes the step's program or pipeline current, and fills gl->stage_programs. */
bool gl_use_programs(struct gl_driver *gl, const struct draw *draw, struct outcome *outcome);
void gl_program_free(void *program);

/* bindings.c, samplers.c and attributes.c give the shaders what their reflection asks for. */

bool gl_bind_registers(struct gl_driver *gl, const struct draw *draw, struct outcome *outcome);
bool gl_bind_d3d9_texture(struct gl_driver *gl, const struct stage *stage, GLuint program,
                          const sluice_sampler *wanted, struct outcome *outcome);
bool gl_bind_dxbc_texture(struct gl_driver *gl, const struct stage *stage, GLuint program,
                          const sluice_binding *wanted, struct outcome *outcome);
GLenum gl_dimension_target(uint8_t dimension);
bool gl_bind_attributes(struct gl_driver *gl, const struct draw *draw, struct outcome *outcome);

/* draw.c */

GLenum gl_comparison(uint8_t comparison, GLenum fallback);
bool gl_draw(struct gl_driver *gl, const struct draw *draw, struct outcome *outcome);
bool gl_dispatch(struct gl_driver *gl, const struct dispatch *dispatch, struct outcome *outcome);

#endif
