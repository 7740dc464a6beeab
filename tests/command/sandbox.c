/* What code that had taken over the translator can and cannot do. */
#include "command/shell.h"

__attribute__((weak)) void __sanitizer_sandbox_on_notify(void *arguments);

#define KILLED "made a system call that the sandbox forbids"
#define WORKED "exited with status 42"

/* LeakSanitizer cannot work in a process that is traced. */
#define STRACE "ASAN_OPTIONS=detect_leaks=0 strace -qq -f -o trace "

/* With a sanitizer, which makes calls of its own as it reports, a forbidden call only fails. */
static const char *stopped(void) {
    return __sanitizer_sandbox_on_notify ? "exited with status 43" : KILLED;
}

static void expect_fate(const char *script, const char *who, const char *fate) {
    g_autofree char *message = g_strdup_printf("%s %s; please report this\n", who, fate);
    expect(script, 3, "", message);
}

static void forbidden_calls_are_stopped(void **) {
    static const char *const deeds[] = {"open",   "create", "rename",  "exec",  "fork",
                                        "socket", "kill",   "read",    "write", "ioctl",
                                        "mmap",   "code",   "mprotect"};
    for (size_t i = 0; i < G_N_ELEMENTS(deeds); i++) {
        g_autofree char *script =
            g_strdup_printf("echo //%s > a; hostile translate -o out a < good.asm", deeds[i]);
        g_autofree char *confined =
            g_strconcat(script, "; s=$?; [ -e made ] || [ -e out ] || exit $s", nullptr);
        g_autofree char *unconfined = g_strconcat(script, " --no-sandbox", nullptr);
        expect_fate(confined, "a: the translator", stopped());
        expect_fate(unconfined, "a: the translator", WORKED);
    }
}

#ifdef __x86_64__
static void another_architecture_s_calls_are_stopped(void **) {
    /* A kernel without i386 support stops them itself, with another signal. */
    bool has_i386 = strstr(run("echo //i386 > a; hostile check --no-sandbox a").errors, WORKED);
    struct run got = run("echo //i386 > a; hostile check a");
    assert_int_equal(got.status, 3);
    assert_null(strstr(got.errors, WORKED));
    if (has_i386)
        assert_contains(got.errors, KILLED);
}
#endif

static void every_reader_is_confined(void **) {
    static const char *const commands[] = {"reflect a",
                                           "assemble a",
                                           "disassemble a",
                                           "check a",
                                           "translate --link a vertex.asm",
                                           "check --hull a vertex.asm"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *script = g_strconcat("echo //open > a; hostile ", commands[i], nullptr);
        expect_fate(script, "a: the translator", stopped());
    }
    struct run got = run("echo //open glsl > a; hostile regress record -o p -p glsl a");
    assert_contains(got.errors, stopped());

    got = run("sluice regress record -o p good.asm; READER_DEED=open hostile regress list p");
    assert_contains(got.errors, "p: the pack's reader");
    assert_contains(got.errors, stopped());
}

static void the_supervisor_gives_up_programs_and_sockets(void **) {
    expect("SUPERVISOR_DEED=socket hostile check good.asm", 43, "", "");
    expect("SUPERVISOR_DEED=socket hostile check good.asm --no-sandbox", 42, "", "");
    expect("SUPERVISOR_DEED=exec hostile check good.asm", __sanitizer_sandbox_on_notify ? 42 : 43,
           "", "");
}

/* Prints each file that was read, and how many filters its reader had installed by then. The
 * supervisor installs one, and a worker one more. */
#define READERS                                                                                   \
    "awk '!first { first = $1 } /PR_SET_SECCOMP/ { filters[$1]++ } "                              \
    "match($0, /read\\([0-9]+<[^>]*\\.(asm|gz)>/) { n = split(substr($0, RSTART, RLENGTH - 1), "  \
    "path, \"/\"); print path[n], $1 == first ? \"supervisor\" : \"worker\", filters[$1] + 0 }' " \
    "trace | sort -u"

static void the_real_command_is_confined_when_it_reads(void **) {
#define TRACED STRACE "-y -e trace=prctl,read \"$0\" "
    expect(TRACED "translate -o out --link good.asm vertex.asm && " READERS, 0,
           "good.asm worker 1\nvertex.asm worker 1\n", "");
    expect(TRACED "check - < good.asm && " READERS, 0, "good.asm worker 1\n", "");
    expect(TRACED "check --no-sandbox good.asm && " READERS, 0, "good.asm worker 0\n", "");
    /* The supervisor only copies what it records. */
    expect("sluice regress record -o p.gz good.asm > /dev/null; " TRACED
           "regress record -o p.gz vertex.asm > /dev/null && " READERS,
           0, "p.gz worker 1\nvertex.asm supervisor 1\n", "");
}

static void failing_to_confine_is_an_error(void **) {
    static const char message[] =
        "sluice: cannot confine itself with seccomp: Invalid argument; --no-sandbox goes without\n";
#define FAILING(call) STRACE "-e inject=prctl:error=EINVAL:when=" call " \"$0\" check good.asm"
    /* Calls are counted in each process, and only a worker makes a third. */
    expect(FAILING("2"), 2, "", message);
    expect(FAILING("3"), 2, "", message);
    expect(FAILING("1+") " --no-sandbox", 0, "", "");
}

static void replies_are_not_trusted(void **) {
    static const char who[] = "a: the translator";
    expect_fate("echo //message > a; hostile check a", who, "sent a malformed reply");
    expect_fate("echo //babble > a; hostile translate a", who, "sent a malformed reply");
    expect_fate("echo //flood > a; hostile translate a", who, "sent a malformed reply");
    expect_fate("echo //quit > a; hostile translate a", who, "exited with status 0");
    expect("echo //escape | cat - good.asm > a; COMMAND=$HOSTILE on_terminal 'translate a'", 0,
           "standard output: a terminal takes only plain text; use -o or a pipe\n", "");
    expect("echo //message glsl > a; hostile regress record -o p a > /dev/null", 3, "",
           "a: in glsl, the translator sent a malformed reply\n");
}

static void check_goes_on_after_a_crash(void **) {
    expect("echo //crash > a; hostile check bad.bin a good.asm bad.bin 2> log; s=$?; "
           "sed 's/signal [0-9]*/signal/' log; exit $s",
           3,
           "bad.bin: byte 4: unknown opcode 49\n"
           "a: the translator was killed by signal; please report this\n"
           "bad.bin: byte 4: unknown opcode 49\n"
           "sluice: 1 accepted, 2 refused, 1 failed\n",
           "");
}

/* The pipe ends only once the worker, which holds it too, has gone. */
static void a_worker_dies_with_its_supervisor(void **) {
    expect("echo //hang > a; mkfifo log; \"$HOSTILE\" check bad.bin a 2> log & exec 3< log; "
           "read -r line <&3; kill $!; timeout 60 cat <&3",
           0, "", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forbidden_calls_are_stopped),
#ifdef __x86_64__
        cmocka_unit_test(another_architecture_s_calls_are_stopped),
#endif
        cmocka_unit_test(every_reader_is_confined),
        cmocka_unit_test(the_supervisor_gives_up_programs_and_sockets),
        cmocka_unit_test(the_real_command_is_confined_when_it_reads),
        cmocka_unit_test(failing_to_confine_is_an_error),
        cmocka_unit_test(replies_are_not_trusted),
        cmocka_unit_test(check_goes_on_after_a_crash),
        cmocka_unit_test(a_worker_dies_with_its_supervisor),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
