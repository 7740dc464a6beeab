#include "wine/rewrites.h"

#include "validity/text.h"

/* A temporary that the shader does not use. It may be one more than the model has. */
static unsigned take_temp(char **text) {
    unsigned temp = 0;
    while (text_has(*text, "\\br%u(?!\\d)", temp))
        temp++;
    text_start_with(text, "mov r%u, c0\n", temp);
    return temp;
}

/* Defines the last free constant as (0, 1, a millionth, 30). */
static unsigned take_constant(char **text) {
    unsigned index = text_has(*text, "ps_2") ? 31 : 223;
    if (text_has(*text, "vs_"))
        index = text_has(*text, "vs_1") ? 95 : 255;
    while (index > 0 && text_has(*text, "\\bc%u(?!\\d)", index))
        index--;
    text_start_with(text, "def c%u, 0, 1, 0.000001, 30\n", index);
    return index;
}

void inline_subroutines(char **text) {
    g_autoptr(GPtrArray) routines = text_matches(*text, "(?s)label (l\\d+)\\n(.*?)^ *ret$");
    text_replace(text, "(?s)^ *ret$.*", "%s", "");
    /* Calls go forward, so each body's own calls are still to come. */
    for (unsigned i = 0; i < routines->len; i++) {
        char **routine = routines->pdata[i];
        g_autofree char *call = g_strdup_printf("call %s\\n", routine[1]);
        g_autofree char *conditional_call = g_strdup_printf("callnz %s, (.*)\\n", routine[1]);
        text_replace(text, call, "%s", routine[2]);
        text_replace(text, conditional_call, "if \\1\n%sendif\n", routine[2]);
    }
}

/* p0 becomes a temporary of zeros and ones, and each lane of a predicated write a branch. */
void branch_on_predicates(char **text) {
    if (!text_has(*text, "\\bp0"))
        return;
    unsigned p = take_temp(text);
    unsigned a = take_temp(text);
    unsigned b = take_temp(text);
    unsigned c = take_constant(text);
    text_replace(text, "^( *setp_\\w+ p0|.*\\) \\w+ r\\d+),", "\\1.xyzw,");
    text_replace(text, "setp_(\\w+) p0\\.(\\w+), (.*), (.*)",
                 "mov r%u, \\3\nmov r%u, \\4\n@set \\1 .\\2", a, b);
    text_replace(text, "\\((.*)\\) (\\w+) (r\\d+)(\\.\\w+)(.*)", "\\2 r%u\\4\\5\n@keep \\1 \\3 \\4",
                 a);
    /* Each marker sheds its lanes in turn. */
    for (const char *lane = "xyzw"; *lane; lane++) {
        char l = *lane;
        g_autofree char *set = g_strdup_printf("@set (\\w+) \\.%c", l);
        g_autofree char *keep = g_strdup_printf("@keep (\\S+) (r\\d+) \\.%c", l);
        text_replace(text, set,
                     "if_\\1 r%u.%c, r%u.%c\nmov r%u.%c, c%u.y\nelse\nmov r%u.%c, c%u.x\nendif\n"
                     "@set \\1 .",
                     a, l, b, l, p, l, c, p, l, c);
        text_replace(text, keep, "if \\1.%c\nmov \\2.%c, r%u\nendif\n@keep \\1 \\2 .", l, l, a);
    }
    text_replace(text, "^@.*\\n", "%s", "");
    text_replace(text, "(if|break)p? p0(\\.\\w).*", "\\1_ne r%u\\2, c%u.x", p, c);
    text_replace(text, "(if|break)p? !p0(\\.\\w).*", "\\1_eq r%u\\2, c%u.x", p, c);
}

/* Both shaders of a scene pack alike, so the first semantic can stand for the register. */
void merge_packed_semantics(char **text) {
    text_replace(text, "(dcl_\\w+ ([ov]\\d+))\\.\\w+\\n(?: *dcl_\\w+ \\2\\.\\w+\\n)+", "\\1\n");
}

void unmask_nrm(char **text) {
    if (!text_has(*text, "nrm\\w* \\w+\\."))
        return;
    unsigned temp = take_temp(text);
    text_replace(text, "(nrm\\w*) (\\w+\\.\\w+)(.*)", "\\1 r%u\\3\nmov \\2, r%u", temp, temp);
}

void divide_before_texldp(char **text) {
    if (!text_has(*text, "texldp"))
        return;
    unsigned t = take_temp(text);
    unsigned w = take_temp(text);
    text_replace(text, "texldp(\\w* \\S+) (\\S+),",
                 "mov r%u, \\2\nrcp r%u, r%u.w\nmul r%u, r%u, r%u\ntexld\\1 r%u,", t, w, t, t, t, w,
                 t);
}

/* Only where the second half reads the register that the first writes. */
void swap_coissued_halves(char **text) {
    text_replace(text, "^ *(\\w+ (\\w+)\\..*)\\n *\\+ *(\\w+ \\S+ .*\\2.*)", "\\3\n+ \\1");
}

/* Adds a millionth to the first source of the instructions that match `names`. */
static void keep_from_zero(char **text, const char *names) {
    g_autofree char *pattern = g_strdup_printf("^ *((?:%s)\\w* \\S+) ([^,\\n]*)", names);
    if (!text_has(*text, "%s", pattern))
        return;
    unsigned t = take_temp(text);
    unsigned c = take_constant(text);
    text_replace(text, pattern, "add r%u, \\2, c%u.z\n\\1 r%u.w", t, c, t);
}

void keep_log_from_zero(char **text) {
    keep_from_zero(text, "log|pow");
}

void keep_divisors_from_zero(char **text) {
    keep_from_zero(text, "rcp|rsq");
}

void keep_exp_in_range(char **text) {
    if (!text_has(*text, "\\bexp "))
        return;
    unsigned t = take_temp(text);
    unsigned c = take_constant(text);
    text_replace(text, "\\bexp (\\S+) (.*)",
                 "min r%u, \\2, c%u.w\nmax r%u, r%u, -c%u.w\nexp \\1 r%u.w", t, c, t, t, c, t);
}

void keep_1_4_divisors_from_zero(char **text) {
    for (unsigned i = 0; i < 6; i++)
        if (text_has(*text, "r%u_dz", i))
            text_replace(text, "^ *phase$", "add r%u.z, r%u, c0\nphase", i, i);
    if (text_has(*text, "texdepth"))
        text_replace(text, "^ *phase$", "add r5.y, r5, c0\nphase");
}
