/* Flow control and functions. */
#include "emit/text/branches.h"
#include "emit/text/operands.h"
#include "ir/names.h"
#include "ir/uniformity.h"

static char *put_source(char *at, const struct text_printer *printer, struct ir_src src,
                        uint32_t mask) {
    return text_put_as(at, printer, &src, mask, src.type);
}

static char *put_access(char *at, const struct text_printer *printer,
                        const struct ir_record *record) {
    if (record->op == IR_STORE)
        at = PUT(at, "store_");
    else
        at = PUT(put_source(at, printer, ir_read(record->dst), IR_XYZW), " = ");
    if (record->op == IR_READ_ARRAY) {
        uint32_t set = record->detail - IR_FLOAT_CONSTANT;
        at = PUT(put_word(at, &ir_array_names[printer->program->stage][set]), "[");
        at = text_put_index_prefix(at, printer);
        return PUT(put_source(at, printer, record->src[0], IR_X), "];\n");
    }
    if (record->op == IR_LOAD)
        at = PUT(at, "load_");
    at = PUT(text_put_file(at, record->detail), "(");
    at = PUT(text_put_as(at, printer, &record->src[0], IR_X, IR_INT), " + ");
    at = put_source(at, printer, record->src[1], IR_X);
    if (record->op == IR_STORE)
        at = put_source(PUT(at, ", "), printer, record->src[2], IR_XYZW);
    return PUT(at, ");\n");
}

static char *open_block(char *at, struct text_printer *printer) {
    printer->deepest = max_u32(printer->deepest, ++printer->depth);
    return PUT(at, "{\n");
}

static char *open_condition(char *at, const struct ir_record *record) {
    if (!ir_has_flow_node(record))
        return at;
    return PUT(put_u32(PUT(at, TEXT_BRANCH), record->src[IR_FLOW_NODE].index), "(");
}

static char *close_condition(char *at, const struct ir_record *record) {
    return PUT(put_if(at, ir_has_flow_node(record), ')'), ") ");
}

/* Prints the float comparison of `record` as a call of HELPER_COMPARE. */
static char *put_comparison_call(char *at, struct text_printer *printer,
                                 const struct ir_record *record) {
    static const struct short_word functions[] = {
        [IR_GREATER] = TEXT("lt1("),       [IR_EQUAL] = TEXT("eq1("),
        [IR_GREATER_EQUAL] = TEXT("ge1("), [IR_LESS] = TEXT("lt1("),
        [IR_NOT_EQUAL] = TEXT("!eq1("),    [IR_LESS_EQUAL] = TEXT("ge1(")};
    uint32_t comparison = record->detail & IR_COMPARISON;
    bool swapped = comparison == IR_GREATER || comparison == IR_LESS_EQUAL;
    printer->helpers |= HELPER_BIT(HELPER_COMPARE);
    at = put_short(at, &functions[comparison]);
    at = PUT(text_put_as(at, printer, &record->src[swapped], IR_X, IR_FLOAT), ", ");
    return PUT(text_put_as(at, printer, &record->src[!swapped], IR_X, IR_FLOAT), ")");
}

static char *put_condition(char *at, struct text_printer *printer, const struct ir_record *record) {
    static const struct word operators[] = {
        [IR_GREATER] = TEXT(" > "),        [IR_EQUAL] = TEXT(" == "),
        [IR_GREATER_EQUAL] = TEXT(" >= "), [IR_LESS] = TEXT(" < "),
        [IR_NOT_EQUAL] = TEXT(" != "),     [IR_LESS_EQUAL] = TEXT(" <= ")};
    at = open_condition(PUT(at, "if ("), record);
    uint32_t comparison = record->detail & IR_COMPARISON, type = record->src[0].type;
    /* WGSL's compilers make != false for NaN, so it is always a negated ==. */
    if (type == IR_FLOAT && (printer->tests_nan || text_is_wgsl(printer)))
        return close_condition(put_comparison_call(at, printer, record), record);
    /* Inside an `if` whose condition is literal, fxc drops the labels of a switch that share a
     * body. */
    if (record->src[0].file >= IR_LITERAL && record->op == IR_IF && text_is_hlsl(printer))
        at = text_put_hidden(at, printer, record->src, IR_X, type);
    else
        at = put_source(at, printer, record->src[0], IR_X);
    at = put_word(at, &operators[comparison]);
    return close_condition(text_put_as(at, printer, &record->src[1], IR_X, type), record);
}

static char *put_jump(char *at, const struct text_printer *printer,
                      const struct ir_record *record) {
    switch (record->op) {
    case IR_BREAK:
        return PUT(at, "break;");
    case IR_CONTINUE:
        return PUT(at, "continue;");
    case IR_RETURN:
        return PUT(at, "return;");
    case IR_DISCARD:
        return PUT(at, "discard;");
    default:
        at = record->src[2].file == IR_NONE ? PUT(at, TEXT_MAIN_PROGRAM)
                                            : put_u32(PUT(at, "sub"), record->src[2].index);
        return text_passes_streams(printer) ? PUT(at, "(" TEXT_STREAM_ARGUMENTS ");")
                                            : PUT(at, "();");
    }
}

static char *put_conditional(char *at, struct text_printer *printer,
                             const struct ir_record *record) {
    bool always = (record->detail & IR_COMPARISON) == IR_ALWAYS;
    if (!always)
        at = put_condition(at, printer, record);
    if (record->op == IR_IF)
        return open_block(at, printer);
    if (always || !text_is_wgsl(printer))
        return PUT(put_jump(at, printer, record), "\n");
    return PUT(put_jump(PUT(at, "{ "), printer, record), " }\n");
}

/* fxc drops a switch that has one body. */
static bool needs_second_case(const struct text_printer *printer, const struct ir_record *record) {
    return text_is_hlsl(printer) && record->detail & IR_ONE_BODY;
}

static char *put_switch(char *at, struct text_printer *printer, const struct ir_record *record) {
    if (needs_second_case(printer, record))
        return open_block(PUT(at, "switch (" TEXT_ZERO ") "), printer);
    at = open_condition(PUT(at, "switch ("), record);
    at = text_put_as(at, printer, record->src, IR_X, IR_UINT);
    /* fxc selects the wrong case for some constants. It also replaces a plain variable with the
     * label's value in each case, even where it is assigned. */
    if (text_is_hlsl(printer))
        at = PUT(at, " + " TEXT_ZERO);
    return open_block(close_condition(at, record), printer);
}

/* In WGSL, the labels that share a body are one list. */
static char *put_label(char *at, struct text_printer *printer, const struct ir_record *record) {
    bool listed = text_is_wgsl(printer), is_default = record->src[0].file == IR_NONE;
    if (needs_second_case(printer, record))
        at = PUT(at, "case 1u: break; ");
    if (listed ? record->detail & IR_FIRST_LABEL : !is_default)
        at = PUT(at, "case ");
    at = is_default ? PUT(at, "default") : text_put_as(at, printer, record->src, IR_X, IR_UINT);
    if (record->detail & IR_LAST_LABEL)
        return open_block(PUT(at, ": "), printer);
    return listed ? PUT(at, ",\n") : PUT(at, ":\n");
}

/* A counted loop has the one form that WebGL 1 takes. */
static char *put_loop(char *at, struct text_printer *printer, const struct ir_record *record) {
    const struct word *trip = &printer->dialect->names[record->src[0].index];
    bool is_open = record->src[0].file == IR_NONE;
    if (text_is_hlsl(printer)) {
        at = is_open && printer->program->parts ? PUT(at, TEXT_OPEN_LOOP)
                                                : PUT(at, TEXT_LOOP_ATTRIBUTES);
        at = PUT(ir_has_flow_node(record) ? put_u32(at, record->src[IR_FLOW_NODE].index) : at, " ");
    }
    printer->loops |= is_open;
    /* fxc rejects a loop with no exit. */
    if (is_open && text_is_hlsl(printer) && !ir_guarded(printer->program, SLUICE_GUARD_LOOPS))
        return open_block(PUT(at, "while (" TEXT_ZERO " == 0u) "), printer);
    if (is_open)
        return open_block(PUT(at, "while (true) "), printer);
    at = text_is_wgsl(printer) ? PUT(at, "for (var ") : PUT(at, "for (int ");
    at = PUT(put_word(at, trip), " = 0; ");
    at = put_i32(PUT(put_word(at, trip), " < "), record->src[1].index);
    return open_block(PUT(put_word(PUT(at, "; "), trip), "++) "), printer);
}

static char *put_function_name(char *at, const struct text_printer *printer, enum ir_op op,
                               uint32_t detail) {
    if (op == IR_BEGIN_SUBROUTINE)
        return put_u32(PUT(at, "sub"), detail);
    if (op != IR_BEGIN_ENTRY)
        return text_put_file(op == IR_BEGIN_LOADER ? PUT(at, "load_") : PUT(at, "store_"), detail);
    return printer->dialect->language == TEXT_GLSL
               ? put_string(at, printer->program->options->entry_point)
               : PUT(at, TEXT_ENTRY);
}

char *text_put_signature(char *at, const struct text_printer *printer, enum ir_op op,
                         uint32_t detail) {
    const struct word *vector = text_vector_type(printer, printer->program->register_type);
    bool wgsl = text_is_wgsl(printer), loads = op == IR_BEGIN_LOADER;
    if (wgsl)
        at = PUT(at, "fn");
    else
        at = loads ? put_word(at, vector) : PUT(at, "void");
    at = put_function_name(PUT(at, " "), printer, op, detail);
    if (!loads && op != IR_BEGIN_STORER)
        return text_passes_streams(printer) ? PUT(at, "(" TEXT_STREAM_PARAMETERS ")")
                                            : PUT(at, "()");
    if (wgsl)
        return loads ? put_word(PUT(at, "(index: i32) -> "), vector)
                     : PUT(put_word(PUT(at, "(index: i32, element: "), vector), ")");
    return loads ? PUT(at, "(int index)")
                 : PUT(put_word(PUT(at, "(int index, "), vector), " element)");
}

static char *put_function(char *at, struct text_printer *printer, const struct ir_record *record) {
    uint32_t detail = record->op == IR_BEGIN_SUBROUTINE ? record->src[0].index : record->detail;
    uint32_t type = printer->program->register_type;
    at = PUT(text_put_signature(PUT(at, "\n"), printer, record->op, detail), " ");
    at = open_block(at, printer);
    if (record->op != IR_BEGIN_LOADER)
        return at;
    at = text_is_wgsl(printer) ? PUT(at, "    var")
                               : put_word(PUT(at, "    "), text_vector_type(printer, type));
    return PUT(put_word(PUT(at, " element = "), &printer->dialect->splats[type][3]), "0);\n");
}

NOINLINE void text_emit_statement(struct text_printer *printer, const struct ir_record *record) {
    enum ir_op op = record->op;
    if (op == IR_SWITCH && printer->dialect->language != TEXT_GLSL &&
        !(record->detail & IR_BRACED)) {
        ir_legalize_switch(&printer->switch_legalizer, record);
        return;
    }
    if (op == IR_ELSE || op == IR_END || op == IR_END_LOADER)
        printer->depth--;
    char *at = text_indent(printer);
    switch (op) {
    case IR_LOAD:
    case IR_STORE:
    case IR_READ_ARRAY:
        at = put_access(at, printer, record);
        break;
    case IR_IF:
    case IR_BREAK:
    case IR_CONTINUE:
    case IR_RETURN:
    case IR_DISCARD:
    case IR_CALL:
        at = put_conditional(at, printer, record);
        break;
    case IR_ELSE:
        at = open_block(PUT(at, "} else "), printer);
        break;
    case IR_LOOP:
        at = put_loop(at, printer, record);
        break;
    case IR_SWITCH:
        at = put_switch(at, printer, record);
        break;
    case IR_CASE:
        at = put_label(at, printer, record);
        break;
    case IR_END:
        at = PUT(at, "}\n");
        break;
    case IR_END_LOADER:
        at = PUT(at, "    return element;\n}\n");
        break;
    default:
        at = (op < IR_LOAD ? printer->dialect->put_operation : put_function)(at, printer, record);
        break;
    }
    writer_commit(printer->writer, at);
}
