#include "command/shell.h"

#include <sys/wait.h>

static const char set_up[] =
    "HOSTILE=$1; export HOSTILE LC_ALL=C\n"
    "sluice() { \"$0\" \"$@\"; }\n"
    "hostile() { \"$HOSTILE\" \"$@\"; }\n"
    "on_terminal() { SHELL=/bin/sh script -qec \"'${COMMAND:-$0}' $1\" /dev/null | sed 's/\\r$//'; "
    "}\n"
    "edit() { pack=$1; shift; zcat \"$pack\" | \"$@\" | gzip > edited; mv edited \"$pack\"; }\n"
    "cd \"$(mktemp -d)\" || exit 99; trap 'rm -r \"$PWD\"' EXIT\n"
    "printf 'ps_1_1\\ntex t0\\nmul r0, t0, v0\\n' > good.asm\n"
    "printf 'vs_2_0\\ndcl_position v0\\nmov oPos, v0\\n' > vertex.asm\n"
    "printf '\\0\\2\\377\\377\\61\\0\\0\\0' > bad.bin\n";

struct run run(const char *script) {
    g_autofree char *whole = g_strconcat(set_up, script, nullptr);
    char *arguments[] = {"/bin/sh", "-c", whole, SLUICE_COMMAND, HOSTILE_COMMAND, nullptr};
    g_autofree char *out = nullptr, *errors = nullptr;
    struct run result;
    assert_true(g_spawn_sync(nullptr, arguments, nullptr, 0, nullptr, nullptr, &out, &errors,
                             &result.status, nullptr));
    result.status = WIFEXITED(result.status) ? WEXITSTATUS(result.status) : -1;
    g_strlcpy(result.out, out, sizeof result.out);
    g_strlcpy(result.errors, errors, sizeof result.errors);
    return result;
}

void expect(const char *script, int status, const char *out, const char *errors) {
    struct run got = run(script);
    if (got.status != status || strcmp(got.out, out) != 0 || strcmp(got.errors, errors) != 0)
        print_error("%s\n", script);
    assert_string_equal(got.errors, errors);
    assert_string_equal(got.out, out);
    assert_int_equal(got.status, status);
}

void expect_failures(const char *const *scripts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        struct run got = run(scripts[i]);
        if (got.status != 2 || got.out[0] || !got.errors[0])
            fail_msg("%s: status %d", scripts[i], got.status);
    }
}
