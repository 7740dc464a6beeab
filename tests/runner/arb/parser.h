/* What the checker's files share. After the first fault every token is empty. */
#ifndef SLUICE_TESTS_RUNNER_ARB_PARSER_H
#define SLUICE_TESTS_RUNNER_ARB_PARSER_H

#include "runner/arb/checker.h"

#include <string.h>

enum {
    ARB_VP = 1 << 0,
    NV2_VP = 1 << 1,
    NV3_VP = 1 << 2,
    NV4_VP = 1 << 3,
    ARB_FP = 1 << 4,
    NV2_FP = 1 << 5,
    NV4_FP = 1 << 6,
    BRANCHING = NV2_VP | NV3_VP,
    OLD_VP = ARB_VP | BRANCHING,
    ANY_VP = OLD_VP | NV4_VP,
    ANY_FP = ARB_FP | NV2_FP | NV4_FP,
    NV4 = NV4_VP | NV4_FP,
    STRUCTURED = NV2_FP | NV4,
    ANY_NV = BRANCHING | STRUCTURED,
    ANY_LANGUAGE = ANY_VP | ANY_FP
};

enum { MOST_LOCALS = 2048, TEXTURE_UNITS = 32 };

enum kind { TEMPORARY, PARAMETER, ARRAY, ATTRIBUTE, RESULT, ADDRESS };

struct variable {
    enum kind kind;
    const char *glsl;
    unsigned length; /* Of an array. */
};

struct label {
    unsigned number;
    unsigned call_depth; /* 0 unless it is called. */
    bool is_defined;
};

struct parser {
    const char *next;
    const char *token;
    unsigned line;
    char *fault;
    GStringChunk *strings; /* Owns every string of the parse. */

    unsigned language;
    bool has_shadows, has_draw_buffers;
    struct fixed_state state;
    GHashTable *variables; /* From names. */
    GHashTable *labels;
    GHashTable *interface; /* From the GLSL name of an attribute or result to its qualifier. */
    const char *texture_targets[TEXTURE_UNITS];
    bool is_in_array[MOST_LOCALS];
    unsigned local_count;
    GString *blocks; /* A letter for each that is open: I, E or R. */
    unsigned call_depth;

    GString *globals, *code;
    GString *inputs, *outputs; /* What main() does before and after the code. */
};

/* lexer.c */

void fault(struct parser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *text_of(struct parser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Returns the token that was current. */
const char *advance(struct parser *parser);
bool accept_token(struct parser *parser, const char *token);
void expect_token(struct parser *parser, const char *token);

/* Takes a dot and this word, if both come next. */
bool accept_member(struct parser *parser, const char *word);
const char *take_identifier(struct parser *parser);
unsigned take_integer(struct parser *parser, unsigned limit);
unsigned take_subscript(struct parser *parser, unsigned limit);
bool at_number(const struct parser *parser);

/* With its sign, as GLSL. */
const char *take_number(struct parser *parser);

/* Faults unless the program is in one of these languages. */
void require(struct parser *parser, unsigned languages, const char *what);

/* declarations.c. Bindings are returned as GLSL, or null if the next token starts none. */

const char *take_attribute(struct parser *parser, const char *qualifier);
const char *take_result(struct parser *parser);
const char *take_parameter(struct parser *parser);
bool take_declaration(struct parser *parser);

/* operands.c */

struct source {
    const char *glsl; /* A vec4. */
    enum kind kind;
};

struct destination {
    const char *glsl;
    const char *written; /* A bvec4. */
    enum kind kind;
};

struct source take_source(struct parser *parser, bool is_scalar);
struct destination take_destination(struct parser *parser);

/* A test of the condition codes, as a bvec4. */
const char *take_condition(struct parser *parser);

/* instructions.c and flow.c: `name` has been taken. */

void take_instruction(struct parser *parser, const char *name);
bool take_flow(struct parser *parser, const char *name);
void define_label(struct parser *parser, const char *name);
void finish_flow(struct parser *parser);

#endif
