#include "assembly/preshader_syntax.h"

#define AS_OP_INFO(id, number, sources) {TEXT(#id), number, sources},
const struct asm_preshader_op_info asm_preshader_ops[] = {PRESHADER_OPS(AS_OP_INFO)};

const struct word asm_preshader_files[] = {TEXT(""),   TEXT("lit"), TEXT("c"),  TEXT(""),
                                           TEXT("oc"), TEXT("ob"),  TEXT("oi"), TEXT("r")};
