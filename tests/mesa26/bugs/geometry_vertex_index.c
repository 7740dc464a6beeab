/* llvmpipe 26.2 reads zero from a geometry shader input when the vertex index is
 * dynamic. Exits with 1 if the driver has the bug. */
#include <epoxy/egl.h>
#include <epoxy/gl.h>
#include <stdio.h>

static const char vertex_shader[] =
    "#version 330\n"
    "out vec2 value;\n"
    "void main() { value = vec2(10 + gl_VertexID, 20 + gl_VertexID); }\n";

static const char geometry_shader[] = "#version 330\n"
                                      "layout(lines) in;\n"
                                      "layout(points, max_vertices = 1) out;\n"
                                      "uniform int index;\n"
                                      "in vec2 value[];\n"
                                      "out vec2 result;\n"
                                      "void main() { result = value[index]; EmitVertex(); }\n";

static void attach_shader(GLuint program, GLenum stage, const char *code) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &code, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

int main(void) {
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    eglInitialize(display, nullptr, nullptr);
    eglBindAPI(EGL_OPENGL_API);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                   eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, nullptr));

    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, vertex_shader);
    attach_shader(program, GL_GEOMETRY_SHADER, geometry_shader);
    glTransformFeedbackVaryings(program, 1, &(const char *){"result"}, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "index"), 1);

    float result[2] = {};
    GLuint buffer, framebuffer;
    glCreateBuffers(1, &buffer);
    glNamedBufferData(buffer, sizeof result, result, GL_STATIC_READ);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferParameteri(framebuffer, GL_FRAMEBUFFER_DEFAULT_WIDTH, 1);
    glNamedFramebufferParameteri(framebuffer, GL_FRAMEBUFFER_DEFAULT_HEIGHT, 1);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_LINES, 0, 2);
    glEndTransformFeedback();
    glGetNamedBufferSubData(buffer, 0, sizeof result, result);

    printf("got (%g, %g), expected (11, 21)\n", (double)result[0], (double)result[1]);
    return result[0] != 11 || result[1] != 21;
}
