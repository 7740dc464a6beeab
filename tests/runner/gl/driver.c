/* The context, and the driver's entry points. */
#include "runner/gl/gl.h"

#include <string.h>

static struct gl_driver *enter(struct driver *driver) {
    struct gl_driver *gl = (struct gl_driver *)driver;
    if (eglGetCurrentContext() != gl->context &&
        !eglMakeCurrent(gl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, gl->context))
        g_error("cannot use the context: EGL error 0x%x", eglGetError());
    return gl;
}

GLuint gl_scratch(struct gl_driver *gl, enum gl_object kind) {
    GLuint name = 0;
    if (kind == OBJECT_TEXTURE)
        glGenTextures(1, &name);
    else if (kind == OBJECT_BUFFER)
        glGenBuffers(1, &name);
    else
        glGenSamplers(1, &name);
    g_array_append_val(gl->scratch[kind], name);
    return name;
}

static void delete_scratch(const struct gl_driver *gl) {
    void (*const deleters[])(GLsizei, const GLuint *) = {[OBJECT_TEXTURE] = glDeleteTextures,
                                                         [OBJECT_BUFFER] = glDeleteBuffers,
                                                         [OBJECT_SAMPLER] = glDeleteSamplers};
    for (unsigned kind = 0; kind < OBJECT_KINDS; kind++) {
        GArray *names = gl->scratch[kind];
        if (names->len)
            deleters[kind]((GLsizei)names->len, &g_array_index(names, GLuint, 0));
        g_array_set_size(names, 0);
    }
}

static bool finish_step(struct gl_driver *gl, struct outcome *outcome) {
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
    gl_return_copies(gl);
    gl_return_slices(gl);
    delete_scratch(gl);
    GLenum error = glGetError();
    if (error != GL_NO_ERROR && outcome->verdict == VERDICT_PASSED)
        outcome_fail(outcome, "OpenGL error 0x%x", error);
    return outcome->verdict == VERDICT_PASSED;
}

static void start(struct driver *driver, const struct host_choices *choices) {
    struct gl_driver *gl = enter(driver);
    gl->host.choices = *choices;
    g_hash_table_remove_all(gl->textures);
    g_hash_table_remove_all(gl->buffers);
}

static bool run_step(struct driver *driver, const struct step *step, struct outcome *outcome) {
    struct gl_driver *gl = enter(driver);
    if (step->draw)
        gl_draw(gl, step->draw, outcome);
    else if (step->dispatch)
        gl_dispatch(gl, step->dispatch, outcome);
    else if (step->clear->resource->type == RESOURCE_BUFFER)
        gl_clear_buffer(gl, step->clear, outcome);
    else
        gl_clear_texture(gl, step->clear, outcome);
    return finish_step(gl, outcome);
}

static bool read_image(struct driver *driver, const struct resource *resource, uint32_t subresource,
                       struct image *image, struct outcome *outcome) {
    struct gl_driver *gl = enter(driver);
    if (resource->type == RESOURCE_BUFFER)
        gl_read_buffer(gl, resource, image, outcome);
    else
        gl_read_texture(gl, resource, subresource, image, outcome);
    return finish_step(gl, outcome);
}

static void close_driver(struct driver *driver) {
    struct gl_driver *gl = enter(driver);
    g_hash_table_destroy(gl->textures);
    g_hash_table_destroy(gl->buffers);
    g_hash_table_destroy(gl->programs);
    g_array_unref(gl->written_copies);
    g_array_unref(gl->copied_slices);
    for (unsigned kind = 0; kind < OBJECT_KINDS; kind++)
        g_array_unref(gl->scratch[kind]);
    eglMakeCurrent(gl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(gl->display, gl->context);
    host_clear(&gl->host);
    g_free(gl->last_image);
    g_free(gl);
}

static EGLDisplay get_display(void) {
    if (!driver_uses_hardware())
        return eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    EGLDeviceEXT device = EGL_NO_DEVICE_EXT;
    EGLint device_count = 0;
    if (!eglQueryDevicesEXT(1, &device, &device_count) || device_count == 0)
        g_error("SLUICE_HARDWARE is 1, but EGL lists no device: EGL error 0x%x", eglGetError());
    return eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
}

/* EGL gives the newest version that is compatible with the one asked for. */
static EGLContext request_context(EGLDisplay display, enum gl_flavour flavour) {
    static const EGLint attributes[][5] = {
        [FLAVOUR_COMPATIBILITY] = {EGL_CONTEXT_MAJOR_VERSION, 2, EGL_NONE},
        [FLAVOUR_CORE] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE},
        [FLAVOUR_ES] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE},
    };
    if (!eglInitialize(display, nullptr, nullptr) ||
        !eglBindAPI(flavour == FLAVOUR_ES ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        return EGL_NO_CONTEXT;
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes[flavour]);
}

static void create_context(struct gl_driver *gl) {
    gl->display = get_display();
    gl->context = request_context(gl->display, gl->flavour);
    gl->is_es_context = gl->flavour == FLAVOUR_ES && gl->context != EGL_NO_CONTEXT;
    /* conda-forge builds Mesa without OpenGL ES, but with GL_ARB_ES3_2_compatibility. */
    if (gl->flavour == FLAVOUR_ES && !gl->is_es_context)
        gl->context = request_context(gl->display, FLAVOUR_CORE);
    if (gl->context == EGL_NO_CONTEXT)
        g_error("no surfaceless context for %s: EGL error 0x%x", gl->host.profile, eglGetError());
}

static void create_objects(struct gl_driver *gl) {
    GLuint vertex_array = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glGenFramebuffers(1, &gl->framebuffer);
    glGenFramebuffers(1, &gl->resolve_framebuffer);
    glGenProgramPipelines(1, &gl->pipeline);

    GLint units = 0;
    glGetIntegerv(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, &units);
    gl->spare_unit = GL_TEXTURE0 + (GLenum)units - 1;

    for (unsigned kind = 0; kind < OBJECT_KINDS; kind++)
        gl->scratch[kind] = g_array_new(FALSE, FALSE, sizeof(GLuint));
    gl->written_copies = g_array_new(FALSE, FALSE, sizeof(struct gl_copy));
    gl->copied_slices = g_array_new(FALSE, FALSE, sizeof(struct gl_slices));
    gl->buffers = g_hash_table_new_full(nullptr, nullptr, nullptr, gl_buffer_free);
    gl->textures = g_hash_table_new_full(nullptr, nullptr, nullptr, gl_texture_free);
    gl->programs = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                         gl_program_free);
}

static void set_lasting_state(const struct gl_driver *gl) {
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glDisable(GL_DITHER);
    if (!gl->is_es_context) {
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
        glEnable(GL_PROGRAM_POINT_SIZE);
        glEnable(GL_FRAMEBUFFER_SRGB);
        glClampColor(GL_CLAMP_READ_COLOR, GL_FALSE);
    }
    if (gl->flavour == FLAVOUR_COMPATIBILITY)
        glEnable(GL_POINT_SPRITE);
}

struct driver *gl_driver_open(const char *profile) {
    struct gl_driver *gl = g_new0(struct gl_driver, 1);
    gl->base = (struct driver){start, run_step, read_image, close_driver};
    host_init(&gl->host, profile);

    /* Plain `glsl` has no number, and gives 1.20 for Direct3D 9. */
    guint64 version = g_ascii_strtoull(profile + strcspn(profile, "0123456789"), nullptr, 10);
    if (g_str_has_prefix(profile, "essl") || g_str_has_prefix(profile, "glsles")) {
        gl->flavour = FLAVOUR_ES;
    } else if (strcmp(profile, "glspirv") == 0) {
        gl->flavour = FLAVOUR_CORE;
        gl->spirv = gl->has_clip_distance = true;
    } else {
        gl->flavour = version < 140 ? FLAVOUR_COMPATIBILITY : FLAVOUR_CORE;
        gl->has_clip_distance = version >= 130;
    }

    create_context(gl);
    enter(&gl->base);
    gl_find_extensions(gl);
    create_objects(gl);
    set_lasting_state(gl);
    return &gl->base;
}
