#include "runner/virgl/renderer.h"

#include <epoxy/egl.h>
#include <string.h>

static struct {
    EGLDisplay display;
    EGLContext current; /* What virglrenderer takes to be current. */
    GString *log;
    GQueue at_end;
    GQueue resources;
    uint32_t last_handle;
    bool allows_unused_images;
} renderer;

static void add_to_log(const char *format, va_list arguments) G_GNUC_PRINTF(1, 0);
static void add_to_log(const char *format, va_list arguments) {
    if (!renderer.allows_unused_images ||
        !g_str_has_prefix(format, "failed to get uniform loc for image"))
        g_string_append_vprintf(renderer.log, format, arguments);
}

void virgl_report(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_to_log(format, arguments);
    va_end(arguments);
    g_string_append_c(renderer.log, '\n');
}

static void log_opengl(GLenum source, GLenum type, [[maybe_unused]] GLuint id,
                       [[maybe_unused]] GLenum severity, [[maybe_unused]] GLsizei length,
                       const GLchar *message, [[maybe_unused]] const void *user) {
    if (source == GL_DEBUG_SOURCE_API && type == GL_DEBUG_TYPE_ERROR)
        virgl_report("OpenGL error: %s", message);
}

static void *create_gl_context([[maybe_unused]] void *cookie, [[maybe_unused]] int scanout,
                               struct virgl_renderer_gl_ctx_param *wanted) {
    const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION, wanted->major_ver,
                                 EGL_CONTEXT_MINOR_VERSION, wanted->minor_ver, EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    return eglCreateContext(renderer.display, EGL_NO_CONFIG_KHR,
                            wanted->shared ? renderer.current : EGL_NO_CONTEXT, attributes);
}

static void destroy_gl_context([[maybe_unused]] void *cookie, void *context) {
    eglDestroyContext(renderer.display, context);
}

static int make_current([[maybe_unused]] void *cookie, [[maybe_unused]] int scanout,
                        void *context) {
    renderer.current = context;
    return eglMakeCurrent(renderer.display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) ? 0 : -1;
}

static void ignore_fence([[maybe_unused]] void *cookie, [[maybe_unused]] uint32_t fence) {
}

static void create_context(void) {
    if (virgl_renderer_context_create(VIRGL_CONTEXT, strlen("sluice"), "sluice"))
        g_error("no virgl context: %s", renderer.log->str);
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(log_opengl, nullptr);
}

static void start_renderer(void) {
    static struct virgl_renderer_callbacks callbacks = {.version = 1,
                                                        .write_fence = ignore_fence,
                                                        .create_gl_context = create_gl_context,
                                                        .destroy_gl_context = destroy_gl_context,
                                                        .make_current = make_current};
    renderer.log = g_string_new(nullptr);
    renderer.display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    virgl_set_debug_callback(add_to_log);
    if (!eglInitialize(renderer.display, nullptr, nullptr) ||
        virgl_renderer_init(&renderer, 0, &callbacks))
        g_error("cannot start virglrenderer: %s", renderer.log->str);

    /* It learns some of the driver's limits only when a guest asks for them. */
    enum { CAPABILITY_SET = 2 };
    uint32_t version = 0;
    uint32_t size = 0;
    virgl_renderer_get_cap_set(CAPABILITY_SET, &version, &size);
    g_autofree void *capabilities = g_malloc0(size);
    virgl_renderer_fill_caps(CAPABILITY_SET, version, capabilities);
    create_context();
}

void virgl_begin(void) {
    if (!renderer.log)
        start_renderer();
    if (eglGetCurrentContext() != renderer.current)
        make_current(nullptr, 0, renderer.current);
    g_string_truncate(renderer.log, 0);
    renderer.allows_unused_images = false;
}

void virgl_allow_unused_images(void) {
    renderer.allows_unused_images = true;
}

const char *virgl_error(void) {
    return renderer.log->len ? renderer.log->str : nullptr;
}

char *virgl_first_error(void) {
    static const char *const telling[] = {"): error: ", "\nerror: ", "OpenGL error: "};
    const char *line = renderer.log->str;
    for (size_t i = 0; i < G_N_ELEMENTS(telling) && line == renderer.log->str; i++) {
        const char *found = strstr(line, telling[i]);
        if (found)
            line = found + 1;
    }
    while (line > renderer.log->str && line[-1] != '\n')
        line--;
    return g_strndup(line, strcspn(line, "\n"));
}

static GBytes *encode(enum virgl_command command, enum virgl_object type, struct blob head,
                      struct blob tail) {
    size_t length = (head.size + tail.size + 3) / 4;
    g_assert_cmpuint(length, <=, UINT16_MAX);
    uint32_t *words = g_new0(uint32_t, length + 1);
    words[0] = command | type << 8 | (uint32_t)length << 16;
    if (head.size)
        memcpy(words + 1, head.data, head.size);
    if (tail.size)
        memcpy((char *)(words + 1) + head.size, tail.data, tail.size);
    return g_bytes_new_take(words, (length + 1) * sizeof *words);
}

/* Frees the command. After an error the rest could only add noise, or meet a missing object. */
static void submit(GBytes *command) {
    size_t size = 0;
    g_autofree uint32_t *words = g_bytes_unref_to_data(command, &size);
    if (!virgl_error() &&
        virgl_renderer_submit_cmd(words, VIRGL_CONTEXT, (int)(size / sizeof *words)))
        virgl_report("command %u failed", words[0] & 0xFF);
}

void virgl_send(enum virgl_command command, const void *words, size_t size) {
    submit(encode(command, 0, (struct blob){words, size}, (struct blob){}));
}

void virgl_send_at_end(enum virgl_command command, const void *words, size_t size) {
    g_queue_push_head(&renderer.at_end,
                      encode(command, 0, (struct blob){words, size}, (struct blob){}));
}

static uint32_t new_object(void) {
    uint32_t handle = ++renderer.last_handle;
    virgl_send_at_end(VIRGL_DESTROY, VIRGL_WORDS(handle));
    return handle;
}

uint32_t virgl_create(enum virgl_object type, const void *words, size_t size) {
    uint32_t handle = new_object();
    submit(encode(VIRGL_CREATE, type, (struct blob){&handle, sizeof handle},
                  (struct blob){words, size}));
    return handle;
}

void virgl_create_and_bind(enum virgl_object type, const void *words, size_t size) {
    uint32_t handle = virgl_create(type, words, size);
    submit(encode(VIRGL_BIND, type, (struct blob){&handle, sizeof handle}, (struct blob){}));
}

uint32_t virgl_create_resource(struct virgl_renderer_resource_create_args description,
                               bool lasting) {
    description.handle = ++renderer.last_handle;
    if (virgl_renderer_resource_create(&description, nullptr, 0)) {
        virgl_report("cannot create a resource in format %u", description.format);
        return 0;
    }
    virgl_renderer_ctx_attach_resource(VIRGL_CONTEXT, (int)description.handle);
    if (!lasting)
        g_queue_push_head(&renderer.resources, GUINT_TO_POINTER(description.handle));
    return description.handle;
}

void virgl_free_resource(void *handle) {
    virgl_renderer_resource_unref(GPOINTER_TO_UINT(handle));
}

/* A command holds less than 256 KiB, so a long text goes in pieces. */
void virgl_bind_shader(unsigned stage, const char *text, struct blob extra) {
    enum { PIECE_SIZE = 1 << 17, SPARE_TOKENS = 64 };
    const uint32_t continued = 1U << 31;
    uint32_t size = (uint32_t)strlen(text) + 1;
    uint32_t handle = new_object();
    for (uint32_t at = 0; at < size; at += PIECE_SIZE) {
        const uint32_t start[] = {handle, stage, at ? continued | at : size, size + SPARE_TOKENS};
        g_autoptr(GByteArray) head = g_byte_array_new();
        g_byte_array_append(head, (const guint8 *)start, sizeof start);
        if (extra.size)
            g_byte_array_append(head, extra.data, (guint)extra.size);
        else
            g_byte_array_append(head, (const guint8[4]){}, 4);
        submit(encode(VIRGL_CREATE, VIRGL_SHADER, (struct blob){head->data, head->len},
                      (struct blob){text + at, MIN(size - at, PIECE_SIZE)}));
    }
    virgl_send(VIRGL_BIND_SHADER, VIRGL_WORDS(handle, stage));
    virgl_send_at_end(VIRGL_BIND_SHADER, VIRGL_WORDS(0, stage));
}

static unsigned linked_stages(void) {
    static const GLint types[STAGE_COUNT] = {GL_VERTEX_SHADER,          GL_FRAGMENT_SHADER,
                                             GL_GEOMETRY_SHADER,        GL_TESS_CONTROL_SHADER,
                                             GL_TESS_EVALUATION_SHADER, GL_COMPUTE_SHADER};
    GLint program = 0;
    GLint linked = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    if (program)
        glGetProgramiv((GLuint)program, GL_LINK_STATUS, &linked);
    GLuint shaders[STAGE_COUNT];
    GLsizei count = 0;
    if (linked)
        glGetAttachedShaders((GLuint)program, STAGE_COUNT, &count, shaders);

    unsigned stages = 0;
    for (GLsizei i = 0; i < count; i++) {
        GLint type = 0;
        glGetShaderiv(shaders[i], GL_SHADER_TYPE, &type);
        for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
            stages |= (unsigned)(types[stage] == type) << stage;
    }
    return stages;
}

void virgl_expect_linked(unsigned stages) {
    if (!virgl_error() && (linked_stages() & stages) != stages)
        virgl_report("OpenGL has not linked the shaders");
}

/* Keeps the next check of linking from seeing the current program. virglrenderer does not bind a
 * program that has the same name as its last, and Mesa 26 reuses the lowest free name, so empty
 * programs then reserve that name. */
static void unbind_program(void) {
    GLint name = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &name);
    glUseProgram(0);
    for (GLuint reserved = 0; reserved < (GLuint)name && !glIsProgram((GLuint)name);)
        reserved = glCreateProgram();
}

void virgl_end(void) {
    while (renderer.at_end.length)
        submit(g_queue_pop_head(&renderer.at_end));
    unbind_program();
    /* virglrenderer leaves dual-source factors set, with which Mesa refuses a second target. */
    glBlendFunc(GL_ONE, GL_ZERO);
    g_queue_clear_full(&renderer.resources, virgl_free_resource);
    if (virgl_error()) {
        virgl_renderer_context_destroy(VIRGL_CONTEXT);
        virgl_renderer_force_ctx_0();
        create_context();
    }
}

uint32_t virgl_float(float value) {
    uint32_t word = 0;
    memcpy(&word, &value, sizeof word);
    return word;
}
