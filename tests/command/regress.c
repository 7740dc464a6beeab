/* Recording packs, running them, and keeping them up to date. */
#include "command/shell.h"

#define RECORD "sluice regress record -o p > /dev/null "

/* A pack of two cases, in which two digests and a diagnostic are not what the library gives. */
#define STALE                                                                                \
    RECORD "-p glsl,wgsl,d3d --note 'a <note>' good.asm bad.bin; cp p fresh; "               \
           "edit p jq -c 'if .name == \"good.asm\" then .results[0, 2].sha256 = \"0\" * 64 " \
           "elif .name then .results[1] += {offset: 8, message: \"old\"} else . end'; "

static void results_are_those_of_translate(void **) {
#define FLAGS "--fog exp2 --clip-planes 1,2 --link good.asm "
    expect(RECORD FLAGS
           "vertex.asm; "
           "zcat p | jq -r '.results[]? | [.profile, .size, .sha256] | @tsv' | "
           "while read -r profile size digest; do "
           "  command=\"translate -p $profile\"; [ $profile = reflect ] && command=reflect; "
           "  sluice $command " FLAGS "-o out vertex.asm && [ $size = $(wc -c < out) ] && "
           "  echo \"$digest  out\" | sha256sum --quiet -c && echo $profile; "
           "done > same; { sluice profiles | cut -d' ' -f1; echo reflect; } | cmp - same && "
           "rm good.asm vertex.asm && sluice regress run p",
           0, "p: 1 same, 0 changed, 0 crashed or hung\n", "");
    expect("printf 'vs_2_0\\n  endif' > a; " RECORD "-p glsl a bad.bin; " RECORD
           "-p glsl --link bad.bin vertex.asm; zcat p | jq -r '.results[]? | map(.) | @tsv'",
           0,
           "glsl\tflow\t9\t2\t3\tunbalanced flow control: endif has no matching if\n"
           "glsl\topcode\t4\tunknown opcode 49\n"
           "glsl\topcode\t4\tin --link: unknown opcode 49\n",
           "");
}

/* `bytecode` repeats its input, here with a comment that takes it past each size of padding. */
static void digests_are_sha256_at_every_length(void **) {
    expect("mkdir in; for n in $(seq 10 42); do { printf '\\1\\1\\376\\377\\376\\377'; "
           "printf \"\\\\$(printf %o $n)\\\\0\"; head -c $((4 * n)) /dev/zero; "
           "printf '\\377\\377\\0\\0'; } > in/$n; done; " RECORD "-p bytecode in; "
           "zcat p | jq -r 'select(.name) | .results[0].sha256 + \"  \" + .name' | "
           "sha256sum -c | grep -c OK",
           0, "33\n", "");
}

static void any_bytes_come_back(void **) {
    expect("mkdir -p in/deep; for n in 0 1 2 3 4 70001; do head -c $n \"$0\" > in/deep/$n; done; "
           "ln -s ../good.asm in/link; ln -s .. in/up; " RECORD "-p glsl ./in/; "
           "sluice regress list p | cut -f1 | while read -r name; do "
           "sluice regress extract p $name | cmp - $name && echo $name; done",
           0, "in/deep/0\nin/deep/1\nin/deep/2\nin/deep/3\nin/deep/4\nin/deep/70001\nin/link\n",
           "./in/up: not a regular file, so it is left out\n");
    expect(RECORD "--name piped --link good.asm - < vertex.asm; sluice regress extract -o all p; "
                  "cmp all/piped vertex.asm && cmp all/piped+link good.asm && ls all",
           0, "piped\npiped+link\n", "");
}

static void changes_are_reported(void **) {
    expect(STALE "sluice regress run p", 1,
           "bad.bin: changed\n  # a <note>\n  wgsl\n"
           "    was: opcode (byte 8: old)\n    now: opcode (byte 4: unknown opcode 49)\n"
           "good.asm: changed\n  # a <note>\n  glsl, d3d\n    the output differs\n"
           "p: 0 same, 2 changed, 0 crashed or hung\n",
           "");
    expect(STALE "sluice regress run --format json -p glsl,d3d -o report p; jq -c '[.same, "
                 ".changed, (.cases[] | .name, .status, [.changes[].now.profile])]' report",
           0, "[1,1,\"bad.bin\",\"same\",[],\"good.asm\",\"changed\",[\"glsl\",\"d3d\"]]\n", "");
    expect(STALE "sluice regress run --format junit -p wgsl p | xmllint --xpath 'concat(//@tests, "
                 "//@failures, //@errors, \" \", //testcase[failure]/@name)' -",
           0, "210 bad.bin\n", "");
}

static void only_what_is_named_is_ignored(void **) {
    expect(STALE
           "for list in output output,message output,place message,place "
           "output,message,place; do sluice regress run --ignore $list p | grep -c ': changed'; "
           "done; edit p sed s/opcode/flow/; "
           "sluice regress run --ignore output,message,place p > /dev/null",
           1, "1\n1\n1\n1\n0\n", "");
}

static void update_accepts_changes(void **) {
    expect(STALE "sluice regress update p good.asm | tail -1; sluice regress run p | tail -1; "
                 "sluice regress update p > /dev/null && cmp p fresh",
           0, "p: 0 same, 1 changed, 0 crashed or hung\np: 1 same, 1 changed, 0 crashed or hung\n",
           "");
    /* A profile that this build lacks fails a run, and outlives an update. */
    expect(RECORD
           "-p glsl,d3d good.asm; edit p sed s/d3d/future/; "
           "sluice regress update -p nv4 p > /dev/null; zcat p | jq -r '.results[]?.profile'; "
           "sluice regress run p | grep -c 'now: profile'",
           0, "glsl\nfuture\nnv4\n1\n", "");
}

static void adding_loses_nothing(void **) {
    expect(": > p; sluice regress record -o p good.asm; sluice regress record -o p .; "
           "cp p before; sluice regress record -o p --flat good.asm; cmp p before; "
           "sluice regress record -o p -p glsl --fast-floats --replace good.asm; "
           "sluice regress remove p bad.bin vertex.asm; sluice regress list p",
           0,
           "p: 1 added, 0 replaced, 0 there already; 1 in all\n"
           "p: 2 added, 0 replaced, 1 there already; 3 in all\n"
           "p: 0 added, 1 replaced, 0 there already; 3 in all\n"
           "good.asm\t29 bytes\t1 of 1 accept\t--fast-floats\t\n",
           "good.asm: the pack has another case of this name; use --name or --replace\n");
    expect("for n in $(seq 8); do " RECORD "--name $n good.asm 2> /dev/null & done; wait; "
           "sluice regress list p | wc -l",
           0, "8\n", "");
}

static void a_failure_leaves_the_pack_as_it_was(void **) {
#define UNCHANGED(script) RECORD "good.asm; cp p before; (" script "); cmp p before; ls -A | wc -l"
    expect(UNCHANGED(RECORD "bad.bin missing"), 0, "5\n", "missing: No such file or directory\n");
    expect(UNCHANGED("trap '' XFSZ; ulimit -f 1; " RECORD "vertex.asm"), 0, "5\n",
           "p: File too large\n");
    expect(UNCHANGED("sluice regress run -o ./p p"), 0, "5\n",
           "./p: the output would overwrite an input\n");
    expect(UNCHANGED("sluice regress extract -o p p good.asm"), 0, "5\n",
           "p: the output would overwrite an input\n");
    expect(UNCHANGED("sluice regress remove p good.asm other"), 0, "5\n",
           "p: no case is named other; see sluice regress list\n");
    expect("sluice regress record -o good.asm bad.bin; head -1 good.asm", 0, "ps_1_1\n",
           "good.asm: not a regression pack: it is not in gzip\n");
}

static void a_crash_or_a_hang_is_a_result(void **) {
    expect("echo //quit glsl | cat - good.asm > a; echo //hang d3d | cat - good.asm > b; " RECORD
           "-p glsl,d3d,wgsl a b good.asm; hostile regress run --timeout 1.5 p",
           3,
           "a: crashed or hung\n  glsl\n"
           "    was: accepted\n    now: crash (the translator exited with status 0)\n"
           "b: crashed or hung\n  d3d\n"
           "    was: accepted\n    now: timeout (the translator took more than 1.5 s)\n"
           "p: 1 same, 0 changed, 2 crashed or hung\n",
           "");
    /* A recorded crash still fails, and its fix is a change. */
    expect("echo //crash glsl | cat - good.asm > a; "
           "hostile regress record -o p -p glsl,d3d a > /dev/null 2>&1; echo $?; "
           "zcat p | jq -r '.results[]?.verdict'; hostile regress run --format junit p | "
           "xmllint --xpath 'count(//error)' -; sluice regress run p > /dev/null",
           1, "3\ncrash\nok\n1\n", "");
}

static void names_stay_text(void **) {
#define NAME "in/<&\"'\\x1b\\x0a\\xff\xf0\x9f\x90\x9f\n"
    expect(
        "mkdir in; cp bad.bin \"in/$(printf '<&\"\\47\\33\\n\\377\\360\\237\\220\\237')\"; " RECORD
        "in; sluice regress list p | cut -f1; "
        "sluice regress run --format json p | jq -r '.cases[].name'; "
        "sluice regress run --format junit p | xmllint --xpath 'string(//testcase/@name)' -; "
        "cp p before; edit p jq -ac .; sluice regress update p > /dev/null; cmp p before",
        0, NAME NAME NAME, "");
    expect("for name in ../up /root .. -rf a%2Fb a/b; do " RECORD "--name=$name bad.bin; done; "
           "for n in 1 2; do " RECORD "--name $(printf %0999d $n) bad.bin; done; "
           "sluice regress extract -o all p; ls -A all | cut -c1-12",
           0, "%2Drf\n%2E.\n%2E.%2Fup\n%2Froot\n000000000000\n000000000000\na%252Fb\na%2Fb\n", "");
}

static void progress_shows_on_a_terminal(void **) {
    expect(RECORD "good.asm bad.bin; on_terminal 'regress run p' | tr -s ' \\r' ' |'", 0,
           "|0 of 2 cases|1 of 2 cases| |p: 2 same, 0 changed, 0 crashed or hung\n", "");
}

static void misuse_exits_2(void **) {
#define WITH_PACK RECORD "-p glsl good.asm; sluice regress "
    static const char *const scripts[] = {"sluice regress",
                                          "sluice regress play",
                                          "sluice regress record good.asm",
                                          "sluice regress record -o - good.asm",
                                          "sluice regress record -o no/folder good.asm",
                                          "sluice regress run missing",
                                          "sluice regress run .",
                                          "mkdir empty; " RECORD "empty",
                                          RECORD "- < good.asm",
                                          RECORD "good.asm ./good.asm",
                                          RECORD "--name a good.asm bad.bin",
                                          RECORD "--name $(printf %01024d 1) good.asm",
                                          RECORD "-p glsl121 good.asm",
                                          RECORD "--entry 'a b' good.asm",
                                          WITH_PACK "run --flat p",
                                          WITH_PACK "run --format csv p",
                                          WITH_PACK "run --ignore verdict p",
                                          WITH_PACK "run --timeout 0 p",
                                          WITH_PACK "run -p wgsl p",
                                          WITH_PACK "run p > /dev/full",
                                          WITH_PACK "extract p",
                                          WITH_PACK "extract -o . p"};
    expect_failures(scripts, G_N_ELEMENTS(scripts));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_are_those_of_translate),
        cmocka_unit_test(digests_are_sha256_at_every_length),
        cmocka_unit_test(any_bytes_come_back),
        cmocka_unit_test(changes_are_reported),
        cmocka_unit_test(only_what_is_named_is_ignored),
        cmocka_unit_test(update_accepts_changes),
        cmocka_unit_test(adding_loses_nothing),
        cmocka_unit_test(a_failure_leaves_the_pack_as_it_was),
        cmocka_unit_test(a_crash_or_a_hang_is_a_result),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(progress_shows_on_a_terminal),
        cmocka_unit_test(misuse_exits_2),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
