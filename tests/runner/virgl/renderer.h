/* virglrenderer in this process, on a surfaceless OpenGL context.
 *
 * The library has one instance, so this has too. Its return values say little: a shader that OpenGL
 * refuses only shows in the log. So every call here records errors, and virgl_error() tells. */
#ifndef SLUICE_TESTS_RUNNER_VIRGL_RENDERER_H
#define SLUICE_TESTS_RUNNER_VIRGL_RENDERER_H

#include "runner/case.h"
#include "runner/virgl/protocol.h"

#include <glib.h>
#include <virgl/virglrenderer.h>

enum { VIRGL_CONTEXT = 1 };

/* Starts a piece of work: takes the thread's OpenGL context back, and empties the log. */
void virgl_begin(void);

/* For this work, keeps out of the log that OpenGL has dropped an image which only dead code reads.
 */
void virgl_allow_unused_images(void);

/* Destroys the objects and resources of the work. After an error the context goes too. */
void virgl_end(void);

/* Null, or the log since virgl_begin(). */
const char *virgl_error(void);

/* The line of the log that says most. Free it with g_free(). */
char *virgl_first_error(void);

void virgl_report(const char *format, ...) G_GNUC_PRINTF(1, 2);

void virgl_send(enum virgl_command command, const void *words, size_t size);

/* Keeps a command for virgl_end(), which sends the latest first. */
void virgl_send_at_end(enum virgl_command command, const void *words, size_t size);

#define VIRGL_WORDS(...) (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__})

/* `words` are those after the handle, which is returned. */
uint32_t virgl_create(enum virgl_object type, const void *words, size_t size);
void virgl_create_and_bind(enum virgl_object type, const void *words, size_t size);

/* Returns the handle, or 0. A lasting one outlives the work, until virgl_free_resource(). */
uint32_t virgl_create_resource(struct virgl_renderer_resource_create_args description,
                               bool lasting);
void virgl_free_resource(void *handle);

/* Stage numbers are Gallium's too. `extra` has the words of stream output, or a compute
 * shader's bytes of shared memory, or is empty. */
void virgl_bind_shader(unsigned stage, const char *text, struct blob extra);

/* After a draw or dispatch: reports unless OpenGL has linked these stages, a bit for each. */
void virgl_expect_linked(unsigned stages);

uint32_t virgl_float(float value);

#endif
