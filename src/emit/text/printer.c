/* Assignments and arithmetic, which are most of any program. */
#include "emit/text/printer.h"

#include "emit/text/operands.h"
#include "ir/names.h"

/* A statement has its operands, and fewer than twelve other words' worth of text. */
static_assert((IR_MAX_SOURCES + 1) * TEXT_OPERAND_MAX + 12 * sizeof(struct word) + PRINT_SLACK <=
                  WRITER_LINE,
              "a statement fits a line");

static const struct short_word plain_tail = TEXT(";\n");

/* WGSL assigns one lane or all four. The others are kept by putting them before the value, and
 * these put every lane back in its place. */
static const struct short_word merging_tails[16] = {
    [0x3] = TEXT(").zwxy;\n"), [0x5] = TEXT(").zxwy;\n"), [0x6] = TEXT(").xzwy;\n"),
    [0x7] = TEXT(").yzwx;\n"), [0x9] = TEXT(").zxyw;\n"), [0xA] = TEXT(").xzyw;\n"),
    [0xB] = TEXT(").yzxw;\n"), [0xC] = TEXT(");\n"),      [0xD] = TEXT(").yxzw;\n"),
    [0xE] = TEXT(");\n")};

static ALWAYS_INLINE char *open_store(char *at, const struct text_printer *printer,
                                      const char *name, uint32_t mask, uint32_t type,
                                      struct text_ending *ending, bool wgsl) {
    *ending = (struct text_ending){0, &plain_tail};
    if (!wgsl || merging_tails[mask].length == 0)
        return PUT(put_short(at, &text_lanes[mask].spelled), " = ");
    size_t length = (size_t)(at - name);
    ending->tail = &merging_tails[mask];
    at = put_word(PUT(at, " = "), &printer->dialect->splats[type][3]);
    if (length <= sizeof(uint64_t))
        memcpy(at, name, sizeof(uint64_t));
    else
        memcpy(at, name, length);
    return PUT(put_short(at + length, &text_lanes[mask ^ IR_XYZW].spelled), ", ");
}

char *text_open_store(char *at, const struct text_printer *printer, const char *name, uint32_t mask,
                      uint32_t type, struct text_ending *ending) {
    return open_store(at, printer, name, mask, type, ending, text_is_wgsl(printer));
}

struct opening {
    char *at;
    uint32_t brackets;
};

/* Opens what turns a value into what `dst` takes. */
static NOINLINE struct opening open_conversions(char *at, struct text_printer *printer,
                                                const struct ir_dst *dst, enum ir_type type,
                                                bool scalar) {
    uint32_t width = ir_width(dst->mask), brackets = 0;
    if (type != dst->type) {
        at = put_word(at, &printer->dialect->casts[type][dst->type][width - 1]);
        brackets++;
    }
    if (dst->saturate) {
        printer->helpers |= HELPER_BIT(HELPER_SAT) << (width - 1);
        at = PUT(put_u32(PUT(at, "sat"), width), "(");
        brackets++;
    }
    if (scalar && width > 1 && type != IR_DOUBLE) {
        at = put_word(at, &printer->dialect->splats[type][width - 1]);
        brackets++;
    }
    return (struct opening){at, brackets};
}

/* The name of a destination of IR_ATTRIBUTE or a later file. */
static NOINLINE char *put_unnumbered(char *at, const struct text_printer *printer,
                                     const struct ir_dst *dst, bool has_lanes) {
    struct ir_src same = ir_read(*dst);
    return text_put_unnumbered(at, printer, &same, &text_lanes[has_lanes ? IR_XYZW : IR_X]);
}

static ALWAYS_INLINE char *open_assignment(char *at, struct text_printer *printer,
                                           const struct ir_dst *dst, enum ir_type type, bool scalar,
                                           struct text_ending *ending, bool wgsl) {
    const char *name = at;
    uint32_t mask = dst->mask;
    if (UNLIKELY(dst->file >= IR_ATTRIBUTE)) {
        bool has_lanes =
            dst->file != IR_CAPTURE && (dst->file != IR_NAMED || dst->index < IR_FIRST_SCALAR);
        at = put_unnumbered(at, printer, dst, has_lanes);
        mask = has_lanes ? mask : IR_XYZW;
    } else {
        at = text_put_register(at, dst->file, dst->index, false);
    }
    at = open_store(at, printer, name, mask, dst->type, ending, wgsl);
    if (UNLIKELY(dst->saturate | (type != dst->type) |
                 (scalar & (text_lanes[dst->mask].width > 1)))) {
        struct opening opened = open_conversions(at, printer, dst, type, scalar);
        ending->brackets = opened.brackets;
        return opened.at;
    }
    return at;
}

char *text_open_assignment(char *at, struct text_printer *printer, const struct ir_dst *dst,
                           enum ir_type type, bool scalar, struct text_ending *ending) {
    return open_assignment(at, printer, dst, type, scalar, ending, text_is_wgsl(printer));
}

/* Without `typed`, every operand is known to have its operation's type. */
static ALWAYS_INLINE char *put_arithmetic(char *at, struct text_printer *printer,
                                          const struct ir_record *record, bool typed, bool wgsl,
                                          bool hides_literals) {
    const struct text_spelling *spelling = &printer->dialect->spellings[record->op];
    struct ir_shape shape = ir_shapes[record->op];
    const struct lanes *lanes = &text_lanes[shape.lanes ? shape.lanes : record->dst.mask];
    uint32_t size = lanes->width - 1U;
    const struct short_word *after = spelling->after[size > 0];
    printer->helpers |= spelling->helpers << size;
    if (!typed || shape.to == IR_ANY) {
        bool is_float = typed && (record->dst.saturate || record->src[0].modifiers);
        shape.from = shape.to = is_float ? IR_FLOAT : record->dst.type;
    }

    struct text_ending ending;
    at = open_assignment(at, printer, &record->dst, shape.to, shape.lanes, &ending, wgsl);
    at = put_word(at, &spelling->open[size]);
    const struct ir_src *src = record->src;
    if (wgsl && UNLIKELY(text_starts_with_constant(record))) {
        at = text_put_hidden(at, printer, src, lanes->mask, typed ? shape.from : src->type);
        at = put_short(at, after++);
        if (++src == record->src + shape.sources)
            return text_close_assignment(at, ending);
    }
    do {
        if (hides_literals && src->file >= IR_LITERAL)
            at = text_put_hidden(at, printer, src, lanes->mask, shape.from);
        else
            at = typed ? text_put_typed(at, printer, src, lanes, shape.from, wgsl)
                       : text_put_source(at, printer, src, lanes, wgsl);
        at = put_short(at, after++);
    } while (++src < record->src + shape.sources);
    return text_close_assignment(at, ending);
}

static ALWAYS_INLINE bool is_zero_fill(const struct ir_record *record) {
    return record->op == IR_MOV && record->dst.mask == IR_XYZW && !record->dst.saturate &&
           record->src[0].file == IR_LITERAL && record->src[0].index == 0;
}

/* An unlinked vertex shader of models 1 to 3 sets most of its varyings to zero. */
static NOINLINE void write_zero_varying(const struct text_printer *printer, uint32_t semantic) {
    char *at = put_short(text_indent(printer), &printer->dialect->outputs);
    at = PUT(put_word(at, &ir_varying_names[semantic]), " = ");
    text_end_line(printer, PUT(put_word(at, &printer->dialect->splats[IR_FLOAT][3]), "0.0);\n"));
}

static SPECIALISED void emit(struct text_printer *printer, const struct ir_record *record,
                             bool typed, bool wgsl) {
    if (!SIZE_COMES_FIRST && !typed && record->dst.file == IR_VARYING && is_zero_fill(record))
        write_zero_varying(printer, record->dst.index);
    else if (record->op < IR_ARITHMETIC_COUNT)
        writer_commit(printer->writer,
                      put_arithmetic(text_indent(printer), printer, record, typed, wgsl, false));
    else
        text_emit_statement(printer, record);
}

void text_emit(void *printer, const struct ir_record *record) {
    emit(printer, record, false, false);
}

void text_emit_typed(void *printer, const struct ir_record *record) {
    emit(printer, record, true, false);
}

void text_emit_with_hidden_literals(struct text_printer *printer, const struct ir_record *record) {
    writer_commit(printer->writer,
                  put_arithmetic(text_indent(printer), printer, record, true, false, true));
}

void text_emit_wgsl(void *printer, const struct ir_record *record) {
    emit(printer, record, false, true);
}

void text_emit_wgsl_typed(void *printer, const struct ir_record *record) {
    emit(printer, record, true, true);
}
