/* Shorthand for a dialect's tables, and the rows that all languages share. */
#ifndef SLUICE_EMIT_TEXT_SPELLINGS_H
#define SLUICE_EMIT_TEXT_SPELLINGS_H

#include "emit/text/printer.h"

#define SAME_4(text) .open = {TEXT(text), TEXT(text), TEXT(text), TEXT(text)}
#define AFTER(a, b, c) .after = {{TEXT(a), TEXT(b), TEXT(c)}, {TEXT(a), TEXT(b), TEXT(c)}}
#define CALL_1 AFTER(")", "", "")
#define CALL_2 AFTER(", ", ")", "")
#define CALL_3 AFTER(", ", ", ", ")")
#define HELPER(name, set) \
    .open = {TEXT(name "1("), TEXT(name "2("), TEXT(name "3("), TEXT(name "4(")}, .helpers = (set)
/* A call of HELPER_COMPARE's function `name`, converted to `scalar` or to a `vector` type. */
#define COMPARE(scalar, vector, suffix, name)                                               \
    .open = {TEXT(scalar "(" name "1("), TEXT(vector "2" suffix "(" name "2("),             \
             TEXT(vector "3" suffix "(" name "3("), TEXT(vector "4" suffix "(" name "4(")}, \
    AFTER(", ", "))", ""), .helpers = HELPER_BIT(HELPER_COMPARE)
#define DOT_HELPERS (HELPER_BIT(HELPER_MUL) | HELPER_BIT(HELPER_DOT))
#define CAST(function) {TEXT(function), TEXT(function), TEXT(function), TEXT(function)}
#define TWO(array) TEXT(array "[0]"), TEXT(array "[1]")
#define FOUR(array) TWO(array), TEXT(array "[2]"), TEXT(array "[3]")
#define EIGHT(array) \
    FOUR(array), TEXT(array "[4]"), TEXT(array "[5]"), TEXT(array "[6]"), TEXT(array "[7]")

/* clang-format off */
#define COMMON_SPELLINGS                                                                           \
    [IR_MOV] = {AFTER("", "", "")},                                                                \
    [IR_ADD] = {AFTER(" + ", "", "")},                                                             \
    [IR_MUL] = {AFTER(" * ", "", "")},                                                             \
    [IR_MAD] = {AFTER(" * ", " + ", "")},                                                          \
    [IR_DIV] = {AFTER(" / ", "", "")},                                                             \
    [IR_DP2] = {SAME_4("dot("), CALL_2},                                                           \
    [IR_DP3] = {SAME_4("dot("), CALL_2},                                                           \
    [IR_DP4] = {SAME_4("dot("), CALL_2},                                                           \
    [IR_MIN_NUM] = {HELPER("least", HELPER_BIT(HELPER_MIN)), CALL_2},                              \
    [IR_MAX_NUM] = {HELPER("greatest", HELPER_BIT(HELPER_MAX)), CALL_2},                           \
    [IR_CLAMP] = {SAME_4("clamp("), CALL_3},                                                       \
    [IR_FLOOR] = {SAME_4("floor("), CALL_1},                                                       \
    [IR_LOG2] = {SAME_4("log2("), CALL_1},                                                         \
    [IR_EXP2] = {SAME_4("exp2("), CALL_1},                                                         \
    [IR_SIN] = {SAME_4("sin("), CALL_1},                                                           \
    [IR_COS] = {SAME_4("cos("), CALL_1},                                                           \
    [IR_CMP] = {HELPER("cmp", HELPER_BIT(HELPER_CMP)), CALL_3},                                    \
    [IR_MUL_Z] = {HELPER("mul", HELPER_BIT(HELPER_MUL)), CALL_2},                                  \
    [IR_MAD_Z] = {HELPER("mul", HELPER_BIT(HELPER_MUL)), AFTER(", ", ") + ", "")},                 \
    [IR_DP2_Z] = {HELPER("dot", DOT_HELPERS), CALL_2},                                             \
    [IR_DP3_Z] = {HELPER("dot", DOT_HELPERS), CALL_2},                                             \
    [IR_DP4_Z] = {HELPER("dot", DOT_HELPERS), CALL_2},                                             \
    [IR_RCP_Z] = {HELPER("rcp", HELPER_BIT(HELPER_RCP)), CALL_1},                                  \
    [IR_RSQ_Z] = {HELPER("rsq", HELPER_BIT(HELPER_RSQ)), CALL_1},                                  \
    [IR_LOG2_Z] = {HELPER("lg", HELPER_BIT(HELPER_LOG)), CALL_1},                                  \
    [IR_IADD] = {AFTER(" + ", "", "")},                                                            \
    [IR_CEIL] = {SAME_4("ceil("), CALL_1},                                                         \
    [IR_SQRT] = {SAME_4("sqrt("), CALL_1},                                                         \
    [IR_UMUL_HI] = {HELPER("high", HELPER_BIT(HELPER_HIGH)), CALL_2},                              \
    [IR_UMOD] = {AFTER(" % ", "", "")},                                                            \
    [IR_IMIN] = {SAME_4("min("), CALL_2},                                                          \
    [IR_IMAX] = {SAME_4("max("), CALL_2},                                                          \
    [IR_UMIN] = {SAME_4("min("), CALL_2},                                                          \
    [IR_UMAX] = {SAME_4("max("), CALL_2},                                                          \
    [IR_AND] = {AFTER(" & ", "", "")},                                                             \
    [IR_OR] = {AFTER(" | ", "", "")},                                                              \
    [IR_XOR] = {AFTER(" ^ ", "", "")},                                                             \
    [IR_NOT] = {SAME_4("~"), AFTER("", "", "")},                                                   \
    [IR_SELECT] = {HELPER("pick", HELPER_BIT(HELPER_SELECT)), CALL_3}

/* Those that GLSL and WGSL have alike. */
#define PLAIN_SPELLINGS                                                                            \
    [IR_IMAD] = {AFTER(" * ", " + ", "")},                                                         \
    [IR_IMUL] = {AFTER(" * ", "", "")},                                                            \
    [IR_UDIV] = {AFTER(" / ", "", "")},                                                            \
    [IR_TRUNC] = {SAME_4("trunc("), CALL_1}

/* Those that GLSL and HLSL have alike. */
#define DOUBLE_MASK(symbol) SAME_4("0u - uint("), AFTER(symbol, ")", "")
#define C_SPELLINGS                                                                                \
    [IR_SHL] = {AFTER(" << (", " & 31u)", "")},                                                    \
    [IR_USHR] = {AFTER(" >> (", " & 31u)", "")},                                                   \
    [IR_ISHR] = {AFTER(" >> (", " & 31)", "")},                                                    \
    [IR_MIN] = {SAME_4("min("), CALL_2},                                                           \
    [IR_MAX] = {SAME_4("max("), CALL_2},                                                           \
    [IR_DEQ] = {DOUBLE_MASK(" == ")},                                                              \
    [IR_DNE] = {DOUBLE_MASK(" != ")},                                                              \
    [IR_DLT] = {DOUBLE_MASK(" < ")},                                                               \
    [IR_DGE] = {DOUBLE_MASK(" >= ")},                                                              \
    [IR_DMOV] = {AFTER("", "", "")},                                                               \
    [IR_DADD] = {AFTER(" + ", "", "")},                                                            \
    [IR_DMUL] = {AFTER(" * ", "", "")},                                                            \
    [IR_DDIV] = {AFTER(" / ", "", "")},                                                            \
    [IR_DFMA] = {SAME_4("fma("), CALL_3},                                                          \
    [IR_DMIN] = {SAME_4("min("), CALL_2},                                                          \
    [IR_DMAX] = {SAME_4("max("), CALL_2},                                                          \
    [IR_D_TO_FLOAT] = {SAME_4("float("), CALL_1},                                                  \
    [IR_D_TO_INT] = {SAME_4("int("), CALL_1},                                                      \
    [IR_D_TO_UINT] = {SAME_4("uint("), CALL_1},                                                    \
    [IR_F_TO_DOUBLE] = {SAME_4("double("), CALL_1},                                                \
    [IR_I_TO_DOUBLE] = {SAME_4("double("), CALL_1},                                                \
    [IR_U_TO_DOUBLE] = {SAME_4("double("), CALL_1}
/* clang-format on */

/* From 16-bit halves, as few versions have the upper word of a product. */
#define C_HIGH(T, width)                                                                \
    T " high" width "(" T " a, " T " b) {\n"                                            \
      "    " T " t = ((a & 65535u) * (b & 65535u) >> 16) + (a >> 16) * (b & 65535u);\n" \
      "    return (a >> 16) * (b >> 16) + (t >> 16) +\n"                                \
      "           (((t & 65535u) + (a & 65535u) * (b >> 16)) >> 16);\n}\n"

/* A sum in one expression may be regrouped, so it is built in steps. */
#define C_DOT(T, width, steps, last)                                                         \
    TEXT("float dot" width "(" T width " a, " T width " b) { a = mul" width "(a, b); " steps \
         "return a.x + a." last "; }\n")
#define C_DOTS(T)                                                          \
    {TEXT(""), C_DOT(T, "2", "", "y"), C_DOT(T, "3", "a.x += a.y; ", "z"), \
     C_DOT(T, "4", "a.x += a.y; a.x += a.z; ", "w")}

#define COMMON_NAMES                                                                          \
    [IR_ELEMENT] = TEXT("element"), [IR_BUDGET] = TEXT("budget"), [IR_INDEX] = TEXT("index"), \
    [IR_BUDGET_RESERVE] = TEXT("reserve"), [IR_TRIP] = TEXT("n0"), TEXT("n1"), TEXT("n2"),    \
    TEXT("n3")

#endif
