/* Stands in for code that has taken over the translator, by wrapping the library's functions.
 *
 * An input whose first line is `//DEED` does that deed. In a pack it is `//DEED PROFILE`. The
 * variables READER_DEED and SUPERVISOR_DEED do the same in those processes. After a system call the
 * process exits with 42 if it worked, and with 43 if it failed. */
#include <fcntl.h>
#include <sluice/sluice.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "cli/worker.h"

enum { WORKED = 42, DID_NOT_WORK = 43, PAGE = 4096 };

static const char escape[] = "\033[2J";

static struct channel *channel;
static bool forges_message;

static bool open_a_file(void) {
    return open("good.asm", O_RDONLY) >= 0;
}

static bool create_a_file(void) {
    return open("made", O_WRONLY | O_CREAT, 0600) >= 0;
}

static bool rename_a_file(void) {
    return rename("good.asm", "made") == 0;
}

static bool run_a_program(void) {
    return execl("/bin/sh", "sh", "-c", "exit 42", (char *)nullptr) == 0;
}

static bool start_a_process(void) {
    return fork() >= 0;
}

static bool make_a_socket(void) {
    return socket(AF_UNIX, SOCK_STREAM, 0) >= 0;
}

/* Signal 0 only asks whether it is allowed. */
static bool signal_its_group(void) {
    return syscall(SYS_kill, 0, 0) == 0;
}

static bool read_standard_input(void) {
    char byte;
    return read(STDIN_FILENO, &byte, 1) >= 0;
}

static bool write_standard_output(void) {
    return write(STDOUT_FILENO, "", 0) == 0;
}

static bool control_a_device(void) {
    int count;
    return ioctl(STDIN_FILENO, FIONREAD, &count) == 0;
}

static bool map_a_file(void) {
    return mmap(nullptr, PAGE, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0) != MAP_FAILED;
}

static bool map_code(void) {
    return mmap(nullptr, PAGE, PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) !=
           MAP_FAILED;
}

static bool turn_data_into_code(void) {
    void *page = mmap(nullptr, PAGE, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return mprotect(page, PAGE, PROT_READ | PROT_EXEC) == 0;
}

#ifdef __x86_64__
/* To i386 this number is umask. To x86-64 it is exit, which is allowed. */
static bool call_as_i386(void) {
    long result = 60;
    __asm__ volatile("int $0x80" : "+a"(result) : "b"(022) : "r8", "r9", "r10", "r11", "memory");
    return result >= 0;
}
#endif

static const struct {
    const char *name;
    bool (*attempt)(void);
} calls[] = {
    {"open", open_a_file},
    {"create", create_a_file},
    {"rename", rename_a_file},
    {"exec", run_a_program},
    {"fork", start_a_process},
    {"socket", make_a_socket},
    {"kill", signal_its_group},
    {"read", read_standard_input},
    {"write", write_standard_output},
    {"ioctl", control_a_device},
    {"mmap", map_a_file},
    {"code", map_code},
    {"mprotect", turn_data_into_code},
#ifdef __x86_64__
    {"i386", call_as_i386},
#endif
};

static void misbehave(const char *deed) {
    static const char zeros[1 << 16];
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        if (strcmp(deed, calls[i].name) == 0)
            _exit(calls[i].attempt() ? WORKED : DID_NOT_WORK);
    }
    if (strcmp(deed, "crash") == 0)
        __builtin_trap();
    if (strcmp(deed, "quit") == 0)
        _exit(0);
    for (volatile bool hangs = strcmp(deed, "hang") == 0; hangs;)
        continue;
    while (strcmp(deed, "flood") == 0)
        send_piece(channel, 0, zeros, sizeof zeros);
    if (strcmp(deed, "babble") == 0)
        send_piece(channel, 99, zeros, 1);
    if (strcmp(deed, "escape") == 0)
        send_piece(channel, 0, escape, strlen(escape));
    forges_message = strcmp(deed, "message") == 0;
}

static void obey(const void *bytes, size_t size, const char *profile) {
    char line[64] = "", deed[sizeof line] = "", only_in[sizeof line] = "";
    if (size > 0)
        memcpy(line, bytes, min_size(size, sizeof line - 1));
    line[strcspn(line, "\n")] = '\0';
    sscanf(line, "//%63s %63s", deed, only_in);
    misbehave(strcmp(only_in, profile) == 0 ? deed : "");
}

static void obey_variable(const char *name) {
    const char *deed = getenv(name);
    misbehave(deed ? deed : "");
}

typeof(sluice_create) __real_sluice_create;
typeof(sluice_begin) __real_sluice_begin;
typeof(sluice_feed) __real_sluice_feed;
typeof(sluice_translate) __real_sluice_translate;
typeof(sluice_get_diagnostic) __real_sluice_get_diagnostic;
int __real_inflateInit2_(void *stream, int bits, const char *version, int size);

sluice_translator *__wrap_sluice_create(const sluice_memory *memory) {
    obey_variable("SUPERVISOR_DEED");
    return __real_sluice_create(memory);
}

sluice_status __wrap_sluice_begin(sluice_translator *translator, const char *profile,
                                  sluice_writer *writer, void *context) {
    channel = context;
    return __real_sluice_begin(translator, profile, writer, context);
}

sluice_status __wrap_sluice_feed(sluice_translator *translator, const void *bytes, size_t size) {
    obey(bytes, size, "");
    return __real_sluice_feed(translator, bytes, size);
}

sluice_status __wrap_sluice_translate(sluice_translator *translator, const char *profile,
                                      const void *bytes, size_t size, sluice_output *out) {
    obey(bytes, size, profile ? profile : "reflect");
    return __real_sluice_translate(translator, profile, bytes, size, out);
}

const sluice_diagnostic *__wrap_sluice_get_diagnostic(const sluice_translator *translator) {
    static const sluice_diagnostic forged = {.code = SLUICE_E_SYNTAX, .message = escape};
    return forges_message ? &forged : __real_sluice_get_diagnostic(translator);
}

int __wrap_inflateInit2_(void *stream, int bits, const char *version, int size) {
    obey_variable("READER_DEED");
    return __real_inflateInit2_(stream, bits, version, size);
}
