/* The parts of an input that its translation does not contain: preshaders and trailing data. */
#include "command/shell.h"

#define COPY_PRESHADER "cp " SLUICE_SOURCE_DIR "/corpus/binary/vs_2_0-preshader.bin pre; "

/* The same small shaders in each format. */
#define MAKE_INPUTS                                                                  \
    SAMPLE "sluice assemble -o d3d9 good.asm; printf 'ps_4_0\\nret\\n' > dxbc.asm; " \
           "sluice assemble -o dxbc dxbc.asm; printf 'FRAG\\nEND\\n' > tgsi.asm; "   \
           "sluice assemble -o tgsi tgsi.asm; "

static void a_preshader_gives_a_warning(void **) {
    expect(COPY_PRESHADER "sluice translate pre | head -1", 0, "#version 120\n",
           "pre: warning: " PRESHADER_WARNING "\n");
    expect(COPY_PRESHADER "sluice translate --json -o out pre good.asm > json 2> log; echo $?; "
                          "jq -c '.files[].warnings' json",
           0, "0\n[\"" PRESHADER_WARNING "\"]\nnull\n", "");
    expect(COPY_PRESHADER "sluice pipeline -o out pre good.asm", 0, "",
           "pre: warning: " PRESHADER_WARNING "\n");
    expect(COPY_PRESHADER "sluice check pre && sluice translate -p bytecode pre | cmp - pre", 0, "",
           "");
    /* Only the first of the effect's two pixel shaders has one. */
    expect(SAMPLE "sluice translate --pass 0 --set Mode=1 --stage pixel -o out fx", 0, "", "");
}

static void a_second_shader_is_an_error_in_every_format(void **) {
    expect(MAKE_INPUTS "all='d3d9 dxbc tgsi fx good.asm dxbc.asm tgsi.asm'; "
                       "for a in $all; do for b in $all; do cat $a $b > $a+$b; done; done; "
                       "sluice translate -o out *+* 2>&1 | tail -1; test ! -e out",
           0, "sluice: 0 accepted, 49 refused, 0 failed\n", "");
    expect(MAKE_INPUTS "cat d3d9 dxbc > both; for command in translate reflect check disassemble; "
                       "do sluice $command both 2>> log; echo $?; done; uniq log",
           0, "1\n1\n1\n1\nboth: byte 32: a second shader starts here; split the file\n", "");
    expect(MAKE_INPUTS "cat d3d9 d3d9 > both; sluice pipeline -o out vertex.asm both", 1, "",
           "both: byte 32: a second shader starts here; split the file\n");
}

static void a_second_shader_is_found_after_padding_and_in_gzip(void **) {
    expect(MAKE_INPUTS "{ cat d3d9; head -c 70001 /dev/zero; cat d3d9; } | sluice check -", 1, "",
           "-: byte 70033: a second shader starts here; split the file\n");
    expect(MAKE_INPUTS "{ cat d3d9; printf 'abc'; cat dxbc; } | gzip | sluice check -", 1, "",
           "-: byte 35: a second shader starts here; split the file\n");
    expect(MAKE_INPUTS "{ gzip < d3d9; printf '\\0\\0'; gzip < fx; } | sluice check -", 1, "",
           "-: byte 32: a further effect starts here; split the file\n");
}

static void padding_and_leftover_bytes_are_accepted(void **) {
    expect(MAKE_INPUTS "for file in d3d9 dxbc fx; do sluice reflect $file > expected; "
                       "for tail in '\\0\\0\\0\\0\\0' '\\377\\377\\377\\377\\377\\377\\0\\0' "
                       "'\\315\\315\\315\\315' 'some text\\n' 'vs_2_0\\0'; do "
                       "{ cat $file; printf \"$tail\"; } | sluice reflect - | cmp - expected; "
                       "done; done",
           0, "", "");
    expect(MAKE_INPUTS "{ cat d3d9; head -c 12 d3d9; } | sluice check -", 0, "",
           "-: warning: ignored trailing data, which has the signature of a shader at byte 32 but "
           "is not valid\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_preshader_gives_a_warning),
        cmocka_unit_test(a_second_shader_is_an_error_in_every_format),
        cmocka_unit_test(a_second_shader_is_found_after_padding_and_in_gzip),
        cmocka_unit_test(padding_and_leftover_bytes_are_accepted),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
