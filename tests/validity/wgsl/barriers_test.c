/* Barriers among random blocks and jumps pass WGSL's analysis of uniformity. No condition in them
 * is provably uniform. */
#include "support/capture.h"
#include "validity/wgsl/judges.h"

enum { SHADERS = 400, DEEPEST = 3, SUBROUTINES = 2 };

struct author {
    GRand *random;
    GString *text;
    unsigned function; /* 0 is the main one, and each calls only those after it. */
};

struct scope {
    unsigned depth;
    bool can_break, can_continue;
};

static unsigned below(const struct author *author, unsigned end) {
    return (unsigned)g_rand_int_range(author->random, 0, (int)end);
}

static void write_jump(const struct author *author, struct scope scope) {
    unsigned choice = below(author, 4);
    const char *jump = "ret";
    if (choice < 2 && scope.can_break)
        jump = "break";
    else if (choice == 2 && scope.can_continue)
        jump = "continue";
    g_string_append_printf(author->text, below(author, 4) ? "%sc_nz r0.x\n" : "%s\n", jump);
}

/* NOLINTBEGIN(misc-no-recursion): DEEPEST bounds it. */
static void write_statements(const struct author *author, struct scope scope);

static void write_block(const struct author *author, struct scope outer) {
    struct scope scope = {outer.depth + 1, outer.can_break, outer.can_continue};
    unsigned kind = below(author, 4);
    if (kind == 0) {
        g_string_append(author->text, "if_nz r0.y\n");
        write_statements(author, scope);
        g_string_append(author->text, "else\n");
        write_statements(author, scope);
        g_string_append(author->text, "endif\n");
    } else if (kind == 1) {
        g_string_append(author->text, "loop\n");
        write_statements(author, (struct scope){scope.depth, true, true});
        g_string_append(author->text, "endloop\n");
    } else {
        scope.can_break = true;
        g_string_append(author->text, "switch r0.z\n");
        for (unsigned left = 1 + below(author, 3), usual = below(author, 5); left > 0; left--) {
            g_string_append_printf(author->text, left == usual ? "default\n" : "case l(%u)\n",
                                   left);
            write_statements(author, scope);
            g_string_append(author->text, below(author, 3) ? "break\n" : "");
        }
        g_string_append(author->text, "endswitch\n");
    }
}

static void write_statements(const struct author *author, struct scope scope) {
    for (unsigned left = below(author, 4); left > 0; left--) {
        unsigned kind = below(author, 12);
        if (kind == 0)
            g_string_append(author->text, "sync_g_t\n");
        else if (kind == 1 && author->function < SUBROUTINES)
            g_string_append_printf(author->text, "callc_nz r0.w, l%u\n", author->function + 1);
        else if (kind < 6)
            write_jump(author, scope);
        else if (kind < 10 && scope.depth < DEEPEST)
            write_block(author, scope);
        else
            g_string_append(author->text, "imm_atomic_iadd r0.x, u0, l(0), l(1)\n");
    }
}
/* NOLINTEND(misc-no-recursion) */

static char *shader_of(unsigned seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    struct author author = {random,
                            g_string_new("cs_5_0\ndcl_thread_group 4, 1, 1\ndcl_uav_raw u0\n"), 0};
    for (; author.function <= SUBROUTINES; author.function++) {
        if (author.function > 0)
            g_string_append_printf(author.text, "label l%u\n", author.function);
        write_block(&author, (struct scope){});
        write_statements(&author, (struct scope){.depth = 1});
        g_string_append(author.text, "ret\n");
    }
    return g_string_free(author.text, false);
}

static void test_barriers_are_uniform(void **state) {
    struct judges *judges = judges_with(state, unlimited_cost);
    for (unsigned seed = 0; seed < setting("SLUICE_SHADERS", SHADERS); seed++) {
        g_autofree char *text = shader_of(seed);
        const struct shader_file file = {text, text, strlen(text)};
        assert_string_equal(judge_shader(judges, &file)->message, "");
    }
    expect_no_faults();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_barriers_are_uniform)};
    return cmocka_run_group_tests(tests, judges_open, judges_close);
}
