/* Prints records as statements of a C-like language. A dialect supplies the spellings. */
#ifndef SLUICE_EMIT_TEXT_PRINTER_H
#define SLUICE_EMIT_TEXT_PRINTER_H

#include "base/print.h"
#include "base/writer.h"
#include "ir/structure.h"

/* Functions that the head defines when the body calls them. A set of them has a bit for each
 * helper and width: 4 * helper + width - 1. One helper may call only those before it. */
enum text_helper {
    HELPER_IS_NUMBER,
    HELPER_COMPARE, /* lt, ge and eq. */
    HELPER_SAT,
    HELPER_MUL,
    HELPER_DOT,
    HELPER_CMP,
    HELPER_RCP,
    HELPER_RSQ,
    HELPER_LOG,
    HELPER_ROUND,
    HELPER_MIN,
    HELPER_MAX,
    HELPER_SELECT,
    HELPER_HIGH,
    HELPER_SHIFT,
    HELPER_COUNT
};

#define HELPER_BIT(helper) ((uint64_t)1 << 4 * (helper))
#define HELPER_WIDTHS(helper) (15 * HELPER_BIT(helper))

static_assert(4 * HELPER_COUNT <= 64, "a set of helpers fits in uint64_t");

/* An operation is printed as open, a, after[0], b, after[1], c, after[2]. */
struct text_spelling {
    struct word open[4];           /* By the width of the sources. */
    struct short_word after[2][3]; /* For scalars, and for vectors. */
    uint64_t helpers;              /* At width 1. */
};

struct text_printer;

enum text_language { TEXT_GLSL, TEXT_HLSL, TEXT_WGSL };

struct text_dialect {
    enum text_language language;
    const struct text_spelling *spellings; /* By enum ir_op. */
    const struct word *names;              /* By enum ir_name, apart from the colours. */
    const struct word *colors;
    const struct word (*types)[4];         /* By enum ir_type and width. */
    const struct word (*splats)[4];        /* The same, to widen a scalar: up to "(". */
    const struct word (*casts)[IR_ANY][4]; /* By the types from and to, and width: up to "(". */
    /* Prints a whole statement that involves a texture, an object or the stage. */
    char *(*put_operation)(char *at, struct text_printer *printer, const struct ir_record *record);
    struct short_word inputs, outputs; /* What comes before the name of a port. */
};

struct text_printer {
    struct writer *writer;
    struct ir_program *program;
    const struct text_dialect *dialect;
    uint32_t depth, deepest; /* Open braces. */
    uint64_t helpers;
    bool loops;
    bool tests_nan; /* Float comparisons test their operands for NaN, in HELPER_COMPARE. */
    struct ir_switch_legalizer switch_legalizer; /* Not for GLSL. */
    struct text_name_scanner *name_scanner;      /* Null if the entry point has its default name. */
};

static inline void text_start(struct text_printer *printer, struct writer *writer,
                              struct ir_program *program, const struct text_dialect *dialect) {
    *printer =
        (struct text_printer){.writer = writer, .program = program, .dialect = dialect, .depth = 1};
    ir_start_switch_legalizer(&printer->switch_legalizer, program);
}

static inline bool text_is_wgsl(const struct text_printer *printer) {
    return printer->dialect->language == TEXT_WGSL;
}

static inline bool text_is_hlsl(const struct text_printer *printer) {
    return printer->dialect->language == TEXT_HLSL;
}

static inline char *text_begin_line(const struct text_printer *printer) {
    return writer_reserve(printer->writer);
}

/* Indentation stops growing at eight levels. */
static ALWAYS_INLINE char *text_indent(const struct text_printer *printer) {
    char *at = writer_reserve(printer->writer);
    memset(at, ' ', PRINT_SLACK);
    return at + min_u32(4 * printer->depth, PRINT_SLACK);
}

static inline void text_end_line(const struct text_printer *printer, char *at) {
    writer_commit(printer->writer, at);
}

static inline const struct word *text_vector_type(const struct text_printer *printer,
                                                  uint32_t type) {
    return &printer->dialect->types[type][3];
}

/* Where the entry point has parameters, it is in the head, and calls this. */
#define TEXT_ENTRY "entry"

/* Without [fastopt], fxc simulates each loop, which is slow, and miscompiles some that run once. */
#define TEXT_LOOP_ATTRIBUTES "[loop] [fastopt]"

/* HLSL's attributes for a loop that has no count. In a compute shader its flow node follows. */
#define TEXT_OPEN_LOOP "LOOP"

/* The struct of patch constants. */
#define TEXT_PATCH "constants"

/* Follows the name of a texture of models 1 to 3, to name a separate sampler. */
#define TEXT_SAMPLER "_sampler"

/* HLSL's output streams can only be parameters, so the head defines these for every function. */
#define TEXT_STREAM_PARAMETERS "STREAMS"
#define TEXT_STREAM_ARGUMENTS "PASS_STREAMS"

static inline bool text_passes_streams(const struct text_printer *printer) {
    return printer->program->stage == SLUICE_STAGE_GEOMETRY && text_is_hlsl(printer);
}
#define TEXT_MAIN_PROGRAM "shader"

/* An ir_target's `emit`, for a struct text_printer. The typed ones take operands that need casts.
 */
void text_emit(void *printer, const struct ir_record *record);
void text_emit_typed(void *printer, const struct ir_record *record);
void text_emit_wgsl(void *printer, const struct ir_record *record);
void text_emit_wgsl_typed(void *printer, const struct ir_record *record);

/* Whether an arithmetic record starts with an operation on literals alone. */
static ALWAYS_INLINE bool text_starts_with_constant(const struct ir_record *record) {
    return record->src[0].file >= IR_LITERAL && record->op != IR_MOV &&
           (ir_shapes[record->op].sources == 1 || record->src[1].file >= IR_LITERAL);
}

/* Prints typed arithmetic, with text_put_hidden() for each literal. */
void text_emit_with_hidden_literals(struct text_printer *printer, const struct ir_record *record);

/* Any record but arithmetic. */
void text_emit_statement(struct text_printer *printer, const struct ir_record *record);

/* What an assignment needs after its value. */
struct text_ending {
    uint32_t brackets;
    const struct short_word *tail;
};

/* Prints up to the value of an assignment: one of `type`, and of one lane if `scalar`. */
char *text_open_assignment(char *at, struct text_printer *printer, const struct ir_dst *dst,
                           enum ir_type type, bool scalar, struct text_ending *ending);

/* The same, for some lanes of the vector that has just been printed, from `name` up to `at`. */
char *text_open_store(char *at, const struct text_printer *printer, const char *name, uint32_t mask,
                      uint32_t type, struct text_ending *ending);

static inline char *text_close_assignment(char *at, struct text_ending ending) {
    memset(at, ')', 4);
    return put_short(at + ending.brackets, ending.tail);
}

/* Any float's bits, as an expression. */
char *text_put_float(char *at, uint32_t bits);

/* The head of an IR_BEGIN_* function, without its brace. */
char *text_put_signature(char *at, const struct text_printer *printer, enum ir_op op,
                         uint32_t detail);

#endif
