#include "cli/sandbox.h"

#ifdef __linux__

#include <errno.h>
#include <link.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/compiler.h"

/* Every sanitizer's runtime has this, to be told that it will soon be unable to open files. */
__attribute__((weak)) void __sanitizer_sandbox_on_notify(void *arguments);

/* This program's own ELF header, which the linker provides. */
extern const ElfW(Ehdr) __ehdr_start;

#define ALLOW SECCOMP_RET_ALLOW
#define KILL SECCOMP_RET_KILL_PROCESS
#define FAIL_WITH(error) (SECCOMP_RET_ERRNO | (error))

struct filter {
    struct sock_filter code[SANDBOX_MOST_INPUTS + 128];
    unsigned short length;
};

static bool has_sanitizer(void) {
    return __sanitizer_sandbox_on_notify != nullptr;
}

static bool is_little_endian(void) {
    return __ehdr_start.e_ident[EI_DATA] == ELFDATA2LSB;
}

/* The kernel names an architecture by its ELF machine, word size and byte order. */
static uint32_t architecture(void) {
    uint32_t name = __ehdr_start.e_machine | (is_little_endian() ? __AUDIT_ARCH_LE : 0);
#if defined(__mips__) && _MIPS_SIM == _ABIN32
    return name | __AUDIT_ARCH_64BIT | __AUDIT_ARCH_CONVENTION_MIPS64_N32;
#elif defined(__x86_64__) || defined(__LP64__)
    return name | __AUDIT_ARCH_64BIT;
#else
    return name;
#endif
}

static void add(struct filter *filter, struct sock_filter instruction) {
    filter->code[filter->length++] = instruction;
}

static void load(struct filter *filter, size_t offset) {
    add(filter, (struct sock_filter){BPF_LD | BPF_W | BPF_ABS, 0, 0, (uint32_t)offset});
}

/* Only its low half, which is all that the kernel takes of a descriptor or these flags. */
static void load_argument(struct filter *filter, size_t index) {
    load(filter, offsetof(struct seccomp_data, args) + 8 * index + (is_little_endian() ? 0 : 4));
}

/* Skips `if_so` instructions if the loaded word passes `test`, and otherwise `if_not`. */
static void skip(struct filter *filter, uint16_t test, uint32_t value, size_t if_so,
                 size_t if_not) {
    add(filter,
        (struct sock_filter){(uint16_t)(BPF_JMP | test), (uint8_t)if_so, (uint8_t)if_not, value});
}

static void decide(struct filter *filter, uint32_t action) {
    add(filter, (struct sock_filter){BPF_RET, 0, 0, action});
}

/* Takes `count` + 1 instructions. */
static void decide_for(struct filter *filter, const int *values, size_t count, uint32_t action) {
    for (size_t i = 0; i < count; i++)
        skip(filter, BPF_JEQ, (uint32_t)values[i], count - i - 1, i + 1 == count);
    decide(filter, action);
}

/* Another architecture has other numbers for its calls. Leaves the call loaded. */
static void check_architecture(struct filter *filter) {
    load(filter, offsetof(struct seccomp_data, arch));
    skip(filter, BPF_JEQ, architecture(), 1, 0);
    decide(filter, KILL);
    load(filter, offsetof(struct seccomp_data, nr));
}

static int install(struct filter *filter) {
    struct sock_fprog program = {filter->length, filter->code};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) != 0 ||
        prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &program, 0L, 0L) != 0)
        return errno;
    return 0;
}

static void allow_on(struct filter *filter, uint32_t call, const int *descriptors, size_t count,
                     uint32_t otherwise) {
    if (count == 0)
        return;
    skip(filter, BPF_JEQ, call, 0, count + 3);
    load_argument(filter, 0);
    decide_for(filter, descriptors, count, ALLOW);
    decide(filter, otherwise);
}

/* Memory may not be executable, nor a file's. */
static void allow_memory(struct filter *filter, uint32_t otherwise) {
    enum { PROTECTION = 2, FLAGS = 3 };
#ifdef __s390__
    /* There mmap takes its arguments through a pointer, which a filter cannot follow. */
    decide_for(filter, (const int[]){SYS_mmap}, 1, ALLOW);
#endif
#ifdef SYS_mmap2
    skip(filter, BPF_JEQ, SYS_mmap2, 0, 2);
#else
    skip(filter, BPF_JEQ, SYS_mmap, 0, 2);
#endif
    load_argument(filter, FLAGS);
    skip(filter, BPF_JSET, MAP_ANONYMOUS, 1, 4);
    skip(filter, BPF_JEQ, SYS_mprotect, 0, 4);
    load_argument(filter, PROTECTION);
    skip(filter, BPF_JSET, PROT_EXEC, 1, 0);
    decide(filter, ALLOW);
    decide(filter, otherwise);
}

int confine_worker(const int *inputs, size_t input_count, int output) {
    static const int needed[] = {SYS_brk, SYS_munmap, SYS_mremap, SYS_exit, SYS_exit_group};
    /* Some versions of malloc try these, and manage without. */
    static const int optional[] = {SYS_madvise, SYS_getrandom};
    static const int for_sanitizers[] = {
#ifdef SYS_futex
        SYS_futex,
#endif
        SYS_sigaltstack, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn,
        SYS_getpid,      SYS_gettid,       SYS_sched_yield};
    /* A sanitizer reports on standard error, and tries many things on the way. */
    const int outputs[] = {output, STDERR_FILENO};
    uint32_t otherwise = has_sanitizer() ? FAIL_WITH(EPERM) : KILL;

    struct filter filter = {};
    check_architecture(&filter);
    allow_on(&filter, SYS_read, inputs, input_count, otherwise);
    allow_on(&filter, SYS_write, outputs, has_sanitizer() ? 2 : 1, otherwise);
    allow_memory(&filter, otherwise);
    decide_for(&filter, needed, COUNT_OF(needed), ALLOW);
    decide_for(&filter, optional, COUNT_OF(optional), FAIL_WITH(ENOSYS));
    if (has_sanitizer()) {
        decide_for(&filter, for_sanitizers, COUNT_OF(for_sanitizers), ALLOW);
        __sanitizer_sandbox_on_notify(nullptr);
    }
    decide(&filter, otherwise);

    /* A core dump would be a file of the worker's making. */
    if (setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) != 0 ||
        prctl(PR_SET_PDEATHSIG, (long)SIGKILL, 0L, 0L, 0L) != 0)
        return errno;
    return install(&filter);
}

int confine_supervisor(void) {
    static const int sockets[] = {
#ifdef SYS_socketcall
        SYS_socketcall,
#endif
#ifdef SYS_io_uring_setup
        SYS_io_uring_setup,
#endif
        SYS_socket, SYS_socketpair, SYS_connect};
    static const int processes[] = {SYS_execve, SYS_execveat, SYS_ptrace, SYS_process_vm_writev};
    struct filter filter = {};
    check_architecture(&filter);
#ifdef __x86_64__
    /* x32 has the same architecture, and one bit more in the number of each call. */
    bool is_x32 = SYS_read & __X32_SYSCALL_BIT;
    skip(&filter, BPF_JSET, __X32_SYSCALL_BIT, is_x32, !is_x32);
    decide(&filter, FAIL_WITH(ENOSYS));
#endif
    decide_for(&filter, sockets, COUNT_OF(sockets), FAIL_WITH(EPERM));
    /* Sanitizers run a symbolizer, and trace the process to find leaks. */
    if (!has_sanitizer())
        decide_for(&filter, processes, COUNT_OF(processes), FAIL_WITH(EPERM));
    decide(&filter, ALLOW);
    return install(&filter);
}

#else

int confine_worker([[maybe_unused]] const int *inputs, [[maybe_unused]] size_t input_count,
                   [[maybe_unused]] int output) {
    return 0;
}

int confine_supervisor(void) {
    return 0;
}

#endif
