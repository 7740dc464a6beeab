#include "microsoft/compiler.h"

#include "microsoft/protocol.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

/* A compiler can loop forever. The slowest real shader takes well under this on a loaded host. */
enum { TIMEOUT_MILLISECONDS = 300 * 1000 };

static struct {
    GPid process;
    FILE *requests; /* Null while no server runs. */
    FILE *replies;
} server;

static void start_server(void) {
    const char *const command[] = {SLUICE_WINE, SLUICE_COMPILER_SERVER, nullptr};
    int requests, replies;
    GError *error = nullptr;
    /* Wine's background processes inherit stderr, and ctest would wait until they close it. */
    g_spawn_async_with_pipes_and_fds(nullptr, command, nullptr,
                                     G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL,
                                     nullptr, nullptr, -1, -1, -1, nullptr, nullptr, 0,
                                     &server.process, &requests, &replies, nullptr, &error);
    g_assert_no_error(error);
    server.requests = fdopen(requests, "wb");
    server.replies = fdopen(replies, "rb");
}

static void kill_server(void) {
    fclose(server.requests);
    fclose(server.replies);
    kill(server.process, SIGKILL);
    waitpid(server.process, nullptr, 0);
    server.requests = nullptr;
}

/* Returns `size` bytes of the reply and a null character, or null if the server has ended. */
static char *receive_bytes(size_t size) {
    g_autofree char *bytes = g_malloc0(size + 1);
    return fread(bytes, 1, size, server.replies) == size ? g_steal_pointer(&bytes) : nullptr;
}

static compiler_result receive_result(void) {
    GPollFD descriptor = {.fd = fileno(server.replies), .events = G_IO_IN};
    bool timed_out = g_poll(&descriptor, 1, TIMEOUT_MILLISECONDS) == 0;
    struct compiler_reply reply = {};
    bool replied = !timed_out && fread(&reply, sizeof reply, 1, server.replies) == 1;
    g_autofree char *output = replied ? receive_bytes(reply.output_size) : nullptr;
    char *log = output ? receive_bytes(reply.log_size) : nullptr;
    if (!log) {
        kill_server();
        return (compiler_result){
            .log = g_strdup(timed_out ? "error: the compiler timed out"
                                      : "error: the compiler crashed, or Wine did not start it")};
    }
    if (reply.output_size == 0)
        return (compiler_result){.log = log};
    return (compiler_result){g_bytes_new_take(g_steal_pointer(&output), reply.output_size), log};
}

static compiler_result send_request(struct compiler_request request, const void *input) {
    if (!server.requests)
        start_server();
    fwrite(&request, sizeof request, 1, server.requests);
    fwrite(input, 1, request.input_size, server.requests);
    fflush(server.requests);
    return receive_result();
}

static compiler_result compile_source(enum compiler_operation operation, const char *source,
                                      const char *target, const char *entry_point, unsigned flags) {
    struct compiler_request request = {
        .operation = operation, .flags = flags, .input_size = (uint32_t)strlen(source)};
    g_strlcpy(request.target, target, sizeof request.target);
    g_strlcpy(request.entry_point, entry_point ? entry_point : "", sizeof request.entry_point);
    return send_request(request, source);
}

compiler_result fxc_compile(const char *source, const char *target, const char *entry_point,
                            unsigned flags) {
    return compile_source(COMPILE_WITH_FXC, source, target, entry_point, flags);
}

compiler_result dxc_compile(const char *source, const char *target, const char *entry_point) {
    return compile_source(COMPILE_WITH_DXC, source, target, entry_point, 0);
}

compiler_result fxc_disassemble(GBytes *bytecode, unsigned flags) {
    const struct compiler_request request = {.operation = DISASSEMBLE_WITH_FXC,
                                             .flags = flags,
                                             .input_size = (uint32_t)g_bytes_get_size(bytecode)};
    return send_request(request, g_bytes_get_data(bytecode, nullptr));
}

void compiler_result_clear(compiler_result *result) {
    g_clear_pointer(&result->output, g_bytes_unref);
    g_clear_pointer(&result->log, g_free);
}
