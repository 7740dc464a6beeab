/* The stored form of a pack: what must open, and what must be refused. */
#include "command/shell.h"

/* Never record this again: it stands for the packs that users have kept. */
#define VERSION_1 "cp '" SLUICE_SOURCE_DIR "/tests/command/version-1.jsonl.gz' p; "

#define HEADER "{\"format\":\"sluice-regression-pack\",\"version\":1}\n"
#define RESULT "{\"profile\":\"glsl\",\"verdict\":\"empty\",\"message\":\"the input is empty\"}"
#define CASE(members) "{" members ",\"results\":[" RESULT "]}\n"
#define NAMED(name) CASE("\"name\":\"" name "\",\"input\":\"\"")
#define ONE(line) HEADER line "{\"cases\":1}\n"
#define WITH_INPUT(digits) ONE(CASE("\"name\":\"a\",\"input\":\"" digits "\""))
#define WITH_MEMBER(member) ONE(CASE("\"name\":\"a\",\"input\":\"\"," member))
#define WITH_RESULTS(results) ONE("{\"name\":\"a\",\"input\":\"\",\"results\":[" results "]}\n")
#define LINE(number) "line " #number " of the pack: "

static void version_1_opens_whole(void **) {
    expect(VERSION_1 "sluice regress list p | cut -f1-3,5", 0,
           "plain\t29 bytes\t3 of 3 accept\t\n"
           "refused/binary\t8 bytes\t0 of 1 accept\t\n"
           "refused/text\t14 bytes\t0 of 1 accept\t\n"
           "refused/empty\t0 bytes\t0 of 1 accept\t\n"
           "neighbours\t77 bytes\t1 of 1 accept\t\n"
           "every setting\t32 bytes\t1 of 1 accept\t\n"
           "limited\t29 bytes\t0 of 1 accept\t\n"
           "fixed \"crash\" \xc3\xa9\\x1b\t42 bytes\t0 of 1 accept\tIt crashed once.\n",
           "");
    expect(VERSION_1 "sluice regress extract p refused/binary | cmp - bad.bin", 0, "", "");
    expect(VERSION_1 "sluice regress run --ignore output,message p | tail -2", 0,
           "    now: accepted\np: 7 same, 1 changed, 0 crashed or hung\n", "");
    /* Writing it again loses nothing. */
    expect(VERSION_1
           "zcat p | sed '1d;$d' > before; sluice regress record -o p good.asm > /dev/null; "
           "sluice regress remove p good.asm; zcat p | sed '1d;$d' | cmp - before",
           0, "", "");
}

static void other_tools_may_rewrite_a_pack(void **) {
    static const char *const changes[] = {"edit p jq -S .",
                                          "edit p jq -ac .",
                                          "edit p sed 's/$/\\r\\n/; s,/,\\\\/,g'",
                                          "edit p sed '1s/^/\\xef\\xbb\\xbf/'",
                                          "edit p head -c -1",
                                          "zcat p | split -b 100 --filter gzip > q; mv q p"};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autofree char *script = g_strconcat(
            VERSION_1 "cp p same; ", changes[i],
            "; sluice regress remove p plain && sluice regress remove same plain && cmp p same",
            nullptr);
        expect(script, 0, "", "");
    }
}

/* `making` writes the pack to standard output. Adding to it must leave it as it is. */
static void expect_refusal(const char *making, const char *cause) {
    g_autofree char *script = g_strdup_printf("{ %s\n} > q; cp q before; sluice regress record -o "
                                              "q good.asm; s=$?; cmp q before; exit $s",
                                              making);
    g_autofree char *message = g_strdup_printf("q: %s\n", cause);
    expect(script, 2, "", message);
}

static void faults_are_refused_by_name(void **) {
    static const char *const faults[][2] = {
        {"", "not a regression pack"},
        {"ps_1_1", "not a regression pack"},
        {"{\"format\":\"other\",\"version\":1}", "not a regression pack"},
        {"{\"format\":\"sluice-regression-pack\",\"version\":2,\"new\":[]}",
         "the pack is of version 2, and this sluice reads only up to 1"},
        {"{\"format\":\"sluice-regression-pack\"}", LINE(1) "it has no version"},
        {HEADER NAMED("a"), LINE(3) "it is truncated before the count of cases"},
        {HEADER "{\"name\":\"a", LINE(2) "a string does not end"},
        {ONE(""), LINE(2) "it counts 1 cases, but has 0"},
        {ONE(NAMED("a")) HEADER, LINE(4) "there is more after the count of cases"},
        {HEADER NAMED("a") NAMED("a") "{\"cases\":2}", "two cases are named a"},
        {HEADER "{\"cases\":-1}", LINE(2) "expected a whole number of at most 15 digits"},
        {HEADER "{\"cases\":18446744073709551616}",
         LINE(2) "expected a whole number of at most 15 digits"},
        {ONE(NAMED("")), LINE(2) "a case has no name"},
        {ONE(NAMED("\\u001b[2J")), LINE(2) "a case is not described in plain text"},
        {ONE(NAMED("\xff")), LINE(2) "a case is not described in plain text"},
        {ONE(NAMED("\\udc00")), LINE(2) "a case is not described in plain text"},
        {ONE(NAMED("\\ud800")), LINE(2) "a string has a bad escape"},
        {ONE(NAMED("a\\u0000b")), LINE(2) "a string has a bad escape"},
        {ONE(CASE("\"name\":\"a\"")), LINE(2) "a case has no input"},
        {WITH_INPUT("AAA"), LINE(2) "a shader is not in base64"},
        {WITH_INPUT("AA=A"), LINE(2) "a shader is not in base64"},
        {WITH_INPUT("AA==AAAA"), LINE(2) "a shader is not in base64"},
        {WITH_INPUT("AAA?"), LINE(2) "a shader is not in base64"},
        {WITH_MEMBER("\"\\u001b\":1"), LINE(2) "unknown key \"\\x1b\""},
        {WITH_MEMBER("\"input\":\"\""), LINE(2) "repeated key \"input\""},
        {WITH_MEMBER("\"cases\":1"), LINE(2) "unknown key \"cases\""},
        {WITH_MEMBER("\"settings\":[[[["), LINE(2) "expected \""},
        {WITH_MEMBER("\"settings\":[\"fog=thick\"]"),
         LINE(2) "this sluice has no setting fog=thick"},
        {WITH_MEMBER("\"settings\":[\"output=x\"]"), LINE(2) "this sluice has no setting output=x"},
        {WITH_MEMBER("\"settings\":[\"entry=a b\"]"),
         LINE(2) "this sluice has no setting entry=a b"},
        {WITH_RESULTS(""), LINE(2) "a case has no results"},
        {WITH_RESULTS("{}"), LINE(2) "a result has no profile or no verdict"},
        {WITH_RESULTS(RESULT "," RESULT), LINE(2) "a case has two results for one profile"},
        {WITH_RESULTS("{\"profile\":\"glsl\",\"verdict\":\"ok\"}"),
         LINE(2) "an accepted result needs a sha256 of 64 lower-case digits"},
        {WITH_RESULTS("{\"profile\":\"glsl\",\"verdict\":\"flow\",\"size\":1}"),
         LINE(2) "a refusal has an output"},
        {WITH_RESULTS("{\"profile\":\"glsl\",\"verdict\":\"flow\",\"message\":\"\\n\"}"),
         LINE(2) "a result is not plain text"},
    };
    expect("printf %s '" ONE(NAMED("a")) "' | gzip > p; sluice regress run p", 0,
           "p: 1 same, 0 changed, 0 crashed or hung\n", "");
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *making = g_strdup_printf("printf %%s '%s' | gzip", faults[i][0]);
        expect_refusal(making, faults[i][1]);
    }
}

static void damage_is_found(void **) {
    expect_refusal(VERSION_1 "head -c -1 p", "the pack is truncated");
    expect_refusal(VERSION_1 "head -c -8 p; printf CRC.; tail -c 4 p",
                   "the pack is damaged: incorrect data check");
    expect_refusal(VERSION_1 "cat p good.asm", "the pack is damaged: incorrect header check");
    /* Cut short, or with a byte changed, anywhere past gzip's header. */
    expect(VERSION_1
           "for n in $(seq 10 29 $(($(wc -c < p) - 1))); do head -c $n p > cut; "
           "{ cat cut; tail -c +$((n + 1)) p | head -c 1 | tr '\\0-\\377' '\\200-\\377\\0-\\177'; "
           "tail -c +$((n + 2)) p; } > changed; for q in cut changed; do "
           "sluice regress list $q 2> /dev/null; echo $?; done; done | sort -u",
           0, "2\n", "");
}

/* Each inflates to 256 MiB, from 256 members of one megabyte. */
static void bombs_are_refused(void **) {
#define BOMB(start, filling)                                                                    \
    "printf %s '" HEADER start "' | gzip; yes '" filling "' | tr -d '\\n' | head -c 1048576 | " \
    "gzip > m; cat $(yes m | head -256)"
    expect_refusal(BOMB("", " "), LINE(2) "more than 4096 spaces");
    expect_refusal(BOMB("{\"", "a"), LINE(2) "a key is too long");
    expect_refusal(BOMB("{\"name\":\"", "a"), LINE(2) "a name is too long");
    expect_refusal(BOMB("{\"settings\":[", "\"flat\", "),
                   LINE(2) "the list of settings is too long");
    expect_refusal(BOMB("{\"results\":[", "{}, "), LINE(2) "a case has more than 64 results");
    expect_refusal(BOMB("{\"input\":\"", "A"), LINE(2) "a case has more than 33554432 bytes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_whole),
        cmocka_unit_test(other_tools_may_rewrite_a_pack),
        cmocka_unit_test(faults_are_refused_by_name),
        cmocka_unit_test(damage_is_found),
        cmocka_unit_test(bombs_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
