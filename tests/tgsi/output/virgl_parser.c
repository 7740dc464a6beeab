/* virglrenderer exports neither its parser nor the tokens. But it parses into a block from calloc,
 * which this file supplies, and it logs while that block is alive if the shader begins with a
 * property that it cannot turn into GLSL. That also keeps the rest from being converted. */
#include "tgsi/output/virgl_parser.h"

#include <stdlib.h>
#include <string.h>

#include "runner/virgl/renderer.h"
#include "tgsi/format/layout.h"

#define STOPPER "PROPERTY MUL_ZERO_WINS 1\n"

/* It allocates a few more tokens than the text has bytes. */
enum { STOPPER_TOKENS = 2, MOST_SPARE_TOKENS = 128 };

static thread_local struct {
    size_t text_size; /* 0 unless a shader is being parsed. */
    const uint32_t *block;
    GArray *tokens;
} watch;

/* The loader may call this before a sanitizer is ready. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved. */
__attribute__((no_sanitize("address", "undefined"))) void *calloc(size_t count, size_t size) {
    /* Or the compiler would turn the two calls into one of calloc. */
    void *(*volatile allocate)(size_t) = malloc;
    void *block = size == 0 || count <= SIZE_MAX / size ? allocate(MAX(count * size, 1)) : nullptr;
    if (!block)
        return nullptr;
    if (watch.text_size > 0 && !watch.block && size == sizeof(uint32_t) &&
        count - watch.text_size < MOST_SPARE_TOKENS)
        watch.block = block;
    return memset(block, 0, count * size);
}

static void copy_tokens(const char *format, [[maybe_unused]] va_list arguments) {
    if (watch.block && watch.tokens->len == 0 && strstr(format, "nhandled property"))
        g_array_append_vals(watch.tokens, watch.block,
                            TGSI_HEADER_TOKENS + tgsi_get(watch.block[0], TGSI_HEADER_BODY_SIZE));
}

static unsigned stage_of(uint32_t processor) {
    return processor < 2 ? 1 - processor : processor;
}

/* Empty if the text does not parse. */
static GArray *parse(const char *text, uint32_t processor) {
    const char *rest = strchr(text, '\n') + 1;
    g_autofree char *stopped = g_strdup_printf("%.*s" STOPPER "%s", (int)(rest - text), text, rest);
    virgl_begin();
    virgl_debug_callback_type usual = virgl_set_debug_callback(copy_tokens);
    watch.tokens = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    watch.block = nullptr;
    watch.text_size = strlen(stopped);
    virgl_bind_shader(stage_of(processor), stopped, (struct blob){});
    watch.text_size = 0;
    virgl_set_debug_callback(usual);
    virgl_end();
    if (watch.tokens->len > 0) {
        g_array_remove_range(watch.tokens, TGSI_HEADER_TOKENS, STOPPER_TOKENS);
        g_array_index(watch.tokens, uint32_t, 0) -= tgsi_put(STOPPER_TOKENS, TGSI_HEADER_BODY_SIZE);
    }
    return watch.tokens;
}

char *virgl_parser_disagrees(const char *text, const uint32_t *tokens, size_t count) {
    g_autoptr(GArray) parsed = parse(text, tokens[1]);
    if (parsed->len != count)
        return g_strdup_printf("virglrenderer makes %u tokens, not %zu", parsed->len, count);
    for (size_t i = 0; i < count; i++) {
        if (g_array_index(parsed, uint32_t, i) != tokens[i])
            return g_strdup_printf("token %zu is %08x in virglrenderer, not %08x", i,
                                   g_array_index(parsed, uint32_t, i), tokens[i]);
    }
    return nullptr;
}
