#include "d3d9/opcodes.h"

#define SOURCES(count, ...) .source_count = (count), .sources = {__VA_ARGS__}

#define SHAPE_BARE .destination = ROLE_NONE
#define SHAPE_UNARY .plain = true, .destination = ROLE_RESULT, SOURCES(1, ROLE_VALUE)
#define SHAPE_BINARY .plain = true, .destination = ROLE_RESULT, SOURCES(2, ROLE_VALUE, ROLE_VALUE)
#define SHAPE_TERNARY \
    .plain = true, .destination = ROLE_RESULT, SOURCES(3, ROLE_VALUE, ROLE_VALUE, ROLE_VALUE)
#define SHAPE_MATRIX .destination = ROLE_RESULT, SOURCES(2, ROLE_VALUE, ROLE_VALUE)
#define SHAPE_MOVA .destination = ROLE_ADDRESS, SOURCES(1, ROLE_VALUE)
#define SHAPE_COMPARE .controls = CONTROL_COMPARISON, SOURCES(2, ROLE_VALUE, ROLE_VALUE)
#define SHAPE_SETP .destination = ROLE_SET_P, SHAPE_COMPARE

#define SHAPE_DCL .destination = ROLE_DECLARED, .extra_tokens = 1
#define SHAPE_DEF .destination = ROLE_DEF_FLOAT, .extra_tokens = 4
#define SHAPE_DEFI .destination = ROLE_DEF_INT, .extra_tokens = 4
#define SHAPE_DEFB .destination = ROLE_DEF_BOOL, .extra_tokens = 1

#define SHAPE_LABEL SOURCES(1, ROLE_LABEL)
#define SHAPE_CALLNZ SOURCES(2, ROLE_LABEL, ROLE_CONDITION)
#define SHAPE_LOOP SOURCES(2, ROLE_COUNTER, ROLE_COUNT)
#define SHAPE_REP SOURCES(1, ROLE_COUNT)
#define SHAPE_IF SOURCES(1, ROLE_CONDITION)
#define SHAPE_BREAKP SOURCES(1, ROLE_PREDICATE)

#define SHAPE_READ_BACK .destination = ROLE_READ_BACK
#define SHAPE_STAGE .destination = ROLE_STAGE
#define SHAPE_STAGE_1 SHAPE_STAGE, SOURCES(1, ROLE_VALUE)
#define SHAPE_STAGE_2 SHAPE_STAGE, SOURCES(2, ROLE_VALUE, ROLE_VALUE)
#define SHAPE_TEXLD_1_4 SHAPE_STAGE, SOURCES(1, ROLE_COORDINATES)
#define SHAPE_TEXLDL .destination = ROLE_RESULT, SOURCES(2, ROLE_VALUE, ROLE_SAMPLER)
#define SHAPE_TEXLD .controls = CONTROL_TEXLD, SHAPE_TEXLDL
#define SHAPE_TEXLDD \
    .destination = ROLE_RESULT, SOURCES(4, ROLE_VALUE, ROLE_SAMPLER, ROLE_VALUE, ROLE_VALUE)

#define AS_ROW(id, code, text, sets, shape)            \
    [D3D9_OP_##id] = {.number = (code),                \
                      .name = {text},                  \
                      .name_length = sizeof(text) - 1, \
                      .models = (sets),                \
                      SHAPE_##shape},

const struct d3d9_opcode d3d9_opcodes[D3D9_OP_COUNT] = {D3D9_OPCODES(AS_ROW)
                                                            D3D9_OTHER_OPCODES(AS_ROW)};
