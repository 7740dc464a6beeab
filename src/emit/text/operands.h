/* Prints operands. The common case, a numbered register, takes no unpredictable branch. */
#ifndef SLUICE_EMIT_TEXT_OPERANDS_H
#define SLUICE_EMIT_TEXT_OPERANDS_H

#include "emit/text/printer.h"

/* The longest is a literal: a cast, a type and four numbers. */
enum { TEXT_OPERAND_MAX = 2 * sizeof(struct word) + 4 * (PRINT_FLOAT_MAX + 2) };

/* A register's name up to its number, by file and modifiers. */
extern HIDDEN const struct short_word text_prefixes[IR_ATTRIBUTE][4];

/* The lanes that a mask keeps, worked out once for all the operands of a statement. */
struct lanes {
    uint8_t mask, width;
    uint8_t first;
    bool has_gaps;
    uint32_t implied; /* The swizzle that need not be spelled out, if any. */
    struct short_word spelled;
};

extern HIDDEN const struct lanes text_lanes[16];

/* Moves the lanes of `swizzle` that are in `mask` together, from the mask's first lane on. */
uint32_t text_close_gaps(uint32_t swizzle, uint32_t mask);

static ALWAYS_INLINE char *text_put_swizzle(char *at, uint32_t swizzle, const struct lanes *lanes) {
    if (UNLIKELY(lanes->has_gaps))
        swizzle = text_close_gaps(swizzle, lanes->mask);
    size_t length = swizzle == lanes->implied ? 0 : lanes->width + 1U;
    memcpy(at + 1, swizzle_letters[swizzle] + lanes->first, 4);
    *at = '.';
    return at + length;
}

/* WGSL has no macros, so there the head defines each constant register as a function. */
static ALWAYS_INLINE char *text_put_number(char *at, uint32_t file, uint32_t index, bool wgsl) {
    at = put_u32(at, index);
    if (!wgsl)
        return at;
    return PUT(at, "()") - 2 * (size_t)(file < IR_FLOAT_CONSTANT);
}

static ALWAYS_INLINE char *text_put_register(char *at, uint32_t file, uint32_t index, bool wgsl) {
    return text_put_number(put_short(at, &text_prefixes[file][0]), file, index, wgsl);
}

/* An operand of IR_ATTRIBUTE or a later file. */
char *text_put_unnumbered(char *at, const struct text_printer *printer, const struct ir_src *src,
                          const struct lanes *lanes);

/* The lanes of `src` that feed `lanes`. */
static ALWAYS_INLINE char *text_put_source(char *at, const struct text_printer *printer,
                                           const struct ir_src *src, const struct lanes *lanes,
                                           bool wgsl) {
    if (UNLIKELY(src->file >= IR_ATTRIBUTE))
        return text_put_unnumbered(at, printer, src, lanes);
    at = text_put_number(put_short(at, &text_prefixes[src->file][src->modifiers]), src->file,
                         src->index, wgsl);
    at = text_put_swizzle(at, src->swizzle, lanes);
    *at = ')';
    return at + src->modifiers / IR_ABSOLUTE;
}

/* The same, reinterpreted as `type`. */
char *text_put_as(char *at, const struct text_printer *printer, const struct ir_src *src,
                  uint32_t mask, uint32_t type);

/* The same again, with a short cut for a plain register. */
static ALWAYS_INLINE char *text_put_typed(char *at, const struct text_printer *printer,
                                          const struct ir_src *src, const struct lanes *lanes,
                                          uint32_t type, bool wgsl) {
    if (src->file >= IR_ATTRIBUTE || src->modifiers)
        return text_put_as(at, printer, src, lanes->mask, type);
    const struct word *cast = &printer->dialect->casts[src->type][type][lanes->width - 1];
    bool casts = src->type != type;
    at = text_put_swizzle(text_put_register(put_word(at, cast), src->file, src->index, wgsl),
                          src->swizzle, lanes);
    return put_if(at, casts, ')');
}

/* A literal that the compiler cannot fold. WGSL refuses a constant expression that overflows, is
 * undefined or is out of range, where Direct3D computes something; fxc folds some wrongly. */
char *text_put_hidden(char *at, const struct text_printer *printer, const struct ir_src *src,
                      uint32_t mask, uint32_t type);

/* The variable that hides them. */
#define TEXT_ZERO "zero"

/* Starts an index. fxc rejects a constant one that is out of range, as an unguarded one can be. */
static inline char *text_put_index_prefix(char *at, const struct text_printer *printer) {
    return text_is_hlsl(printer) && !ir_guarded(printer->program, SLUICE_GUARD_BOUNDS)
               ? PUT(at, TEXT_ZERO " + ")
               : at;
}

/* A literal whose lanes are `values`. */
char *text_put_literal(char *at, const struct text_printer *printer, const uint32_t *values,
                       uint32_t width, uint32_t type);

static inline char *text_put_file(char *at, uint32_t file) {
    return put_short(at, &text_prefixes[file][0]);
}

#endif
