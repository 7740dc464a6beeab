#include "emit/text/operands.h"

#include "ir/names.h"

#define PREFIXES(name) {TEXT(name), TEXT("-" name), TEXT("abs(" name), TEXT("-abs(" name)}

const struct short_word text_prefixes[][4] = {
    [IR_NONE] = PREFIXES(""),           [IR_TEMP] = PREFIXES("r"),
    [IR_SCRATCH] = PREFIXES("x"),       [IR_SCRATCH_BITS] = PREFIXES("y"),
    [IR_PRECISE] = PREFIXES("exact"),   [IR_PATCH] = PREFIXES("pc"),
    [IR_PREDICATE] = PREFIXES("p"),     [IR_ADDRESS] = PREFIXES("a"),
    [IR_COUNTER] = PREFIXES("aL"),      [IR_SELECTOR] = PREFIXES("entered"),
    [IR_INPUT] = PREFIXES("v"),         [IR_OUTPUT] = PREFIXES("o"),
    [IR_KILL] = PREFIXES("kill"),       [IR_FLOAT_CONSTANT] = PREFIXES("c"),
    [IR_INT_CONSTANT] = PREFIXES("ic"), [IR_BOOL_CONSTANT] = PREFIXES("b"),
    [IR_STATE] = PREFIXES("state"),
};

enum { NO_SWIZZLE = 256 };

const struct lanes text_lanes[] = {
    {0},
    {0x1, 1, 0, false, NO_SWIZZLE, TEXT(".x")},
    {0x2, 1, 1, false, NO_SWIZZLE, TEXT(".y")},
    {0x3, 2, 0, false, NO_SWIZZLE, TEXT(".xy")},
    {0x4, 1, 2, false, NO_SWIZZLE, TEXT(".z")},
    {0x5, 2, 0, true, NO_SWIZZLE, TEXT(".xz")},
    {0x6, 2, 1, false, NO_SWIZZLE, TEXT(".yz")},
    {0x7, 3, 0, false, NO_SWIZZLE, TEXT(".xyz")},
    {0x8, 1, 3, false, NO_SWIZZLE, TEXT(".w")},
    {0x9, 2, 0, true, NO_SWIZZLE, TEXT(".xw")},
    {0xA, 2, 1, true, NO_SWIZZLE, TEXT(".yw")},
    {0xB, 3, 0, true, NO_SWIZZLE, TEXT(".xyw")},
    {0xC, 2, 2, false, NO_SWIZZLE, TEXT(".zw")},
    {0xD, 3, 0, true, NO_SWIZZLE, TEXT(".xzw")},
    {0xE, 3, 1, false, NO_SWIZZLE, TEXT(".yzw")},
    {0xF, 4, 0, false, IR_IDENTITY, TEXT("")},
};

uint32_t text_close_gaps(uint32_t swizzle, uint32_t mask) {
    uint32_t closed = 0;
    for (uint32_t place = lowest_bit(mask); mask; mask &= mask - 1, place++)
        closed |= ir_swizzle_lane(swizzle, lowest_bit(mask)) << 2 * place;
    return closed;
}

char *text_put_float(char *at, uint32_t bits) {
    if (float_is_finite(bits))
        return put_float(at, bits);
    if (float_is_nan(bits))
        return PUT(at, "NOT_A_NUMBER");
    return PUT(put_if(at, bits >> 31, '-'), "INFINITE");
}

static char *put_number(char *at, const struct text_printer *printer, uint32_t bits,
                        uint32_t type) {
    /* fxc loses the sign of a zero in the expressions that it folds. */
    if (type == IR_FLOAT && UNLIKELY(bits == 0x80000000U) && text_is_hlsl(printer))
        return PUT(at, "-asfloat(" TEXT_ZERO ")");
    if (type == IR_FLOAT)
        return put_float(at, bits);
    if (type == IR_UINT)
        return PUT(put_u32(at, bits), "u");
    /* 2147483648 is too large a literal to negate. */
    return bits == 0x80000000U ? PUT(at, "(-2147483647 - 1)") : put_i32(at, bits);
}

/* No decimal can stand for a NaN or an infinity, and a compiler may flush a denormal. WGSL reads a
 * decimal as a double first: FLT_MAX is then too large, and one other value rounds wrongly. fxc
 * removes a clamp to FLT_MAX, as it assumes that no result is infinite. */
static bool needs_cast(const struct text_printer *printer, uint32_t bits, uint32_t type) {
    if (type != IR_FLOAT)
        return type == IR_DOUBLE;
    uint32_t size = bits & 0x7FFFFFFF;
    return !float_is_normal_or_zero(bits) || (UNLIKELY(size == 0x7F7FFFFF || size == 0x15AE43FD) &&
                                              printer->dialect->language != TEXT_GLSL);
}

static char *put_numbers(char *at, const struct text_printer *printer, const uint32_t *values,
                         uint32_t width, uint32_t type) {
    if (width > 1)
        at = PUT(put_word(at, &printer->dialect->types[type][width - 1]), "(");
    at = put_number(at, printer, values[0], type);
    for (uint32_t i = 1; i < width; i++)
        at = put_number(PUT(at, ", "), printer, values[i], type);
    return put_if(at, width > 1, ')');
}

static char *put_as_bits(char *at, const struct text_printer *printer, const uint32_t *values,
                         uint32_t width, uint32_t type) {
    at = type == IR_UINT ? PUT(at, "(")
                         : put_word(at, &printer->dialect->casts[IR_UINT][type][width - 1]);
    at = put_numbers(at, printer, values, width, IR_UINT);
    return printer->dialect->language == TEXT_GLSL ? PUT(at, ")") : PUT(at, " + " TEXT_ZERO ")");
}

char *text_put_literal(char *at, const struct text_printer *printer, const uint32_t *values,
                       uint32_t width, uint32_t type) {
    bool cast = false;
    for (uint32_t i = 0; i < width; i++)
        cast |= needs_cast(printer, values[i], type);
    return (cast ? put_as_bits : put_numbers)(at, printer, values, width, type);
}

static char *put_repeated(char *at, const struct text_printer *printer, uint32_t bits,
                          uint32_t width, uint32_t type) {
    if (UNLIKELY(needs_cast(printer, bits, type)))
        return put_as_bits(at, printer, (const uint32_t[]){bits, bits, bits, bits}, width, type);
    if (width == 1)
        return put_number(at, printer, bits, type);
    return PUT(
        put_number(put_word(at, &printer->dialect->splats[type][width - 1]), printer, bits, type),
        ")");
}

/* Returns whether they differ. */
static bool gather_lanes(const struct text_printer *printer, const struct ir_src *src,
                         uint32_t mask, uint32_t values[4]) {
    uint32_t differences = 0;
    for (uint32_t *value = values; mask; mask &= mask - 1, value++) {
        *value = ir_literal_lane(printer->program, src, lowest_bit(mask));
        differences |= *value ^ values[0];
    }
    return differences;
}

static char *put_literal(char *at, const struct text_printer *printer, const struct ir_src *src,
                         uint32_t mask, uint32_t type) {
    if (src->file == IR_LITERAL)
        return put_repeated(at, printer, src->index, ir_width(mask), type);
    uint32_t values[4] = {};
    return gather_lanes(printer, src, mask, values)
               ? text_put_literal(at, printer, values, ir_width(mask), type)
               : put_repeated(at, printer, values[0], ir_width(mask), type);
}

char *text_put_hidden(char *at, const struct text_printer *printer, const struct ir_src *src,
                      uint32_t mask, uint32_t type) {
    uint32_t values[4] = {};
    gather_lanes(printer, src, mask, values);
    return put_as_bits(at, printer, values, ir_width(mask), type);
}

static char *put_side(char *at, const struct text_printer *printer, bool input) {
    return put_short(at, input ? &printer->dialect->inputs : &printer->dialect->outputs);
}

static char *put_port(char *at, const struct text_printer *printer, const struct ir_src *src) {
    const struct ir_program *program = printer->program;
    bool output = src->file == IR_PORT_OUT;
    if (output && program->stage == SLUICE_STAGE_PIXEL && !ir_has(program, IR_HAS_LOCATIONS))
        return PUT(put_u32(PUT(at, "gl_FragData["), src->index), "]");
    bool glsl = printer->dialect->language == TEXT_GLSL;
    if (src->file == IR_PATCH_PORT && !glsl)
        at = PUT(at, TEXT_PATCH ".");
    else if (src->file == IR_CAPTURE && !glsl && program->state->captures[src->index].stream > 0)
        at = PUT(put_u32(PUT(at, "captured"), program->state->captures[src->index].stream), ".");
    else
        at = put_side(at, printer, src->file == IR_PORT_IN || src->file == IR_PORT_READ_BACK);
    at = ir_put_port_name(at, program, (enum ir_file)src->file, src->index);
    if (output && program->stage == SLUICE_STAGE_HULL && glsl)
        return PUT(put_word(PUT(at, "["), &printer->dialect->names[IR_INVOCATION_ID]), "]");
    if (src->file == IR_PORT_READ_BACK ||
        (src->file == IR_PORT_IN && ir_reads_vertices(program->stage)))
        return PUT(at, "[a0.x]");
    return at;
}

static char *put_element(char *at, const struct text_printer *printer, uint32_t index) {
    at = put_word(at, &printer->program->parts->objects[index >> 16]->name);
    return PUT(put_u32(PUT(at, "["), index & 0xFFFF), "]");
}

static char *put_vector(char *at, const struct text_printer *printer, const struct ir_src *src) {
    switch (src->file) {
    case IR_ATTRIBUTE:
        return put_word(put_side(at, printer, true), &ir_attribute_names[src->index]);
    case IR_VARYING:
        at = put_side(at, printer, printer->program->stage == SLUICE_STAGE_PIXEL);
        return put_word(at, &ir_varying_names[src->index]);
    case IR_ELEMENT_OF:
        return put_element(at, printer, src->index);
    case IR_NAMED:
        if (src->index >= IR_COLOR && src->index < IR_COLOR + IR_COLORS)
            return put_word(at, &printer->dialect->colors[src->index - IR_COLOR]);
        return put_word(at, &printer->dialect->names[src->index]);
    default:
        return put_port(at, printer, src);
    }
}

static char *put_scalar(char *at, const struct text_printer *printer, const struct ir_src *src,
                        uint32_t width) {
    const struct text_dialect *dialect = printer->dialect;
    if (width == 1)
        return put_word(at, &dialect->names[src->index]);
    at = put_word(at, &dialect->splats[src->type][width - 1]);
    return PUT(put_word(at, &dialect->names[src->index]), ")");
}

/* Anything but a literal, without its modifiers. */
static ALWAYS_INLINE char *put_bare(char *at, const struct text_printer *printer,
                                    const struct ir_src *src, const struct lanes *lanes) {
    if (src->file == IR_CAPTURE)
        return put_port(at, printer, src);
    if (src->file == IR_NAMED && src->index >= IR_FIRST_SCALAR)
        return put_scalar(at, printer, src, lanes->width);
    at = src->file < IR_ATTRIBUTE
             ? text_put_register(at, src->file, src->index, text_is_wgsl(printer))
             : put_vector(at, printer, src);
    return text_put_swizzle(at, src->swizzle, lanes);
}

char *text_put_unnumbered(char *at, const struct text_printer *printer, const struct ir_src *src,
                          const struct lanes *lanes) {
    if (src->file >= IR_LITERAL)
        return put_literal(at, printer, src, lanes->mask, src->type);
    at = put_bare(put_short(at, &text_prefixes[IR_NONE][src->modifiers]), printer, src, lanes);
    return put_if(at, src->modifiers & IR_ABSOLUTE, ')');
}

char *text_put_as(char *at, const struct text_printer *printer, const struct ir_src *src,
                  uint32_t mask, uint32_t type) {
    if (src->file >= IR_LITERAL)
        return put_literal(at, printer, src, mask, type);
    const struct lanes *lanes = &text_lanes[mask];
    const struct word *cast = &printer->dialect->casts[src->type][type][lanes->width - 1];
    bool subtracts =
        UNLIKELY(src->modifiers && type == IR_UINT) && printer->dialect->language != TEXT_GLSL;
    at = subtracts ? PUT(at, "(0u - ") : put_short(at, &text_prefixes[IR_NONE][src->modifiers]);
    at = put_if(put_bare(put_word(at, cast), printer, src, lanes), src->type != type, ')');
    return put_if(at, subtracts || (src->modifiers & IR_ABSOLUTE), ')');
}
