/* Prints operands, and notes which lanes may be read before they are written. */
#include "emit/arb/printer.h"
#include "ir/names.h"

struct file {
    char prefix[13]; /* With the modifiers before it. */
    uint8_t length;
    uint8_t first_watched, watched_indices; /* Into `written` and `exposed`. */
};

/* clang-format off */
#define MODIFIED(prefix, first, count) {prefix, sizeof(prefix) - 1, first, (count) - 1}
#define WATCHED(prefix, first, count)                                    \
    {MODIFIED(prefix, first, count), MODIFIED("-" prefix, first, count), \
     MODIFIED("|" prefix, first, count), MODIFIED("-|" prefix, first, count)}
#define UNWATCHED(prefix) WATCHED(prefix, ARB_UNWATCHED, 1)

/* Then by modifiers. */
static const struct file files[IR_ATTRIBUTE][4] = {
    [IR_TEMP] = WATCHED("r", 0, ARB_TEMPS), [IR_OUTPUT] = WATCHED("o", ARB_TEMPS, ARB_PORTS),
    [IR_SCRATCH] = UNWATCHED("s"),          [ARB_WORK] = UNWATCHED("t"),
    [ARB_MASKS] = UNWATCHED("live"),        [IR_PREDICATE] = UNWATCHED("p"),
    [IR_ADDRESS] = UNWATCHED("a"),          [IR_COUNTER] = UNWATCHED("aL"),
    [IR_INPUT] = UNWATCHED("v"),            [IR_KILL] = UNWATCHED("kill"),
    [IR_FLOAT_CONSTANT] = UNWATCHED("c"),   [IR_INT_CONSTANT] = UNWATCHED("i"),
    [IR_BOOL_CONSTANT] = UNWATCHED("b"),    [IR_STATE] = UNWATCHED("draw")};
/* clang-format on */

struct suffix {
    char text[6];
    uint8_t length;
    uint8_t lanes; /* That a swizzle names, with ARB_WAS_READ. */
};

/* clang-format off */
#define LETTER(lane) ((lane) == 3 ? 'w' : 'x' + (lane))
#define SWIZZLE_LENGTH(bits) ((bits) == IR_IDENTITY ? 0 : (bits) % IR_SWIZZLE(1, 1, 1, 1) ? 5 : 2)
#define SWIZZLE(x, y, z, w)                                                                  \
    {{'.', LETTER(x), LETTER(y), LETTER(z), LETTER(w)}, SWIZZLE_LENGTH(IR_SWIZZLE(x, y, z, w)), \
     1 << (x) | 1 << (y) | 1 << (z) | 1 << (w) | ARB_WAS_READ}
#define ANY_X(y, z, w) \
    SWIZZLE(0, y, z, w), SWIZZLE(1, y, z, w), SWIZZLE(2, y, z, w), SWIZZLE(3, y, z, w)
#define ANY_Y(z, w) ANY_X(0, z, w), ANY_X(1, z, w), ANY_X(2, z, w), ANY_X(3, z, w)
#define ANY_Z(w) ANY_Y(0, w), ANY_Y(1, w), ANY_Y(2, w), ANY_Y(3, w)
#define MASK(text) {text, sizeof(text) - 1, 0}

static const struct suffix swizzles[256] = {ANY_Z(0), ANY_Z(1), ANY_Z(2), ANY_Z(3)};
static const struct suffix masks[16] = {
    MASK(""),   MASK(".x"),  MASK(".y"),  MASK(".xy"),  MASK(".z"),  MASK(".xz"),  MASK(".yz"),
    MASK(".xyz"), MASK(".w"), MASK(".xw"), MASK(".yw"), MASK(".xyw"), MASK(".zw"), MASK(".xzw"),
    MASK(".yzw"), MASK("")};
/* clang-format on */

static ALWAYS_INLINE char *put_suffix(char *at, const struct suffix *suffix) {
    memcpy(at, suffix, sizeof *suffix);
    return at + suffix->length;
}

static ALWAYS_INLINE char *put_register(char *at, const struct file *file, uint32_t index) {
    memcpy(at, file, sizeof *file);
    return put_u32(at + file->length, index);
}

static ALWAYS_INLINE uint32_t watched_place(const struct file *file, uint32_t index) {
    return file->first_watched + (index & file->watched_indices);
}

char *arb_put_register(char *at, enum ir_file file, uint32_t index) {
    return put_register(at, files[file], index);
}

char *arb_put_mask(char *at, uint32_t mask) {
    return put_suffix(at, &masks[mask]);
}

/* No syntax names an infinity, so this is a number that rounds to one. A NaN prints the same. */
char *arb_put_number(char *at, uint32_t bits, enum ir_type type) {
    if (type != IR_FLOAT)
        return PUT(put_i32(at, bits), ".0");
    return float_is_finite(bits) ? put_float(at, bits) : PUT(put_if(at, bits >> 31, '-'), "1.0e39");
}

static char *put_name(char *at, struct arb_printer *printer, uint32_t name) {
    static const struct word names[IR_TRIP] = {[IR_POSITION] = TEXT("result.position"),
                                               [IR_FRAGMENT_POSITION] = TEXT("fragment.position"),
                                               [IR_POINT_COORDINATES] =
                                                   TEXT("fragment.texcoord[0]"),
                                               [IR_ELEMENT] = TEXT("element"),
                                               [IR_COLOR] = TEXT("result.color"),
                                               [IR_COLOR + 1] = TEXT("result.color[1]"),
                                               [IR_COLOR + 2] = TEXT("result.color[2]"),
                                               [IR_COLOR + 3] = TEXT("result.color[3]"),
                                               [IR_POINT_SIZE] = TEXT("result.pointsize.x"),
                                               [IR_FACE] = TEXT("fragment.facing.x"),
                                               [IR_DEPTH] = TEXT("result.depth.z"),
                                               [IR_DEPTH_NEAR] = TEXT("state.depth.range.x"),
                                               [IR_DEPTH_FAR] = TEXT("state.depth.range.y"),
                                               [IR_BUDGET] = TEXT("budget.x"),
                                               [IR_BUDGET_RESERVE] = TEXT("budget.y"),
                                               [IR_INDEX] = TEXT("index.x")};
    if (name >= IR_TRIP)
        return arb_put_mask(PUT(at, "trips"), 1U << (printer->outer_loops + name - IR_TRIP) % 4);
    if (name >= IR_CLIP_DISTANCE && name < IR_CULL_DISTANCE)
        return PUT(put_u32(PUT(at, "result.clip["), name - IR_CLIP_DISTANCE), "].x");
    return put_word(at, &names[name]);
}

static NOINLINE char *put_unnumbered(char *at, struct arb_printer *printer, uint32_t file,
                                     uint32_t index, const struct suffix *suffix) {
    if (file == IR_ATTRIBUTE)
        return put_suffix(put_word(at, &ir_attribute_names[index]), suffix);
    if (file == IR_VARYING) {
        printer->named[index / 64] |= (uint64_t)1 << index % 64;
        return put_suffix(put_word(at, &ir_varying_names[index]), suffix);
    }
    at = put_name(at, printer, index);
    return index < IR_FIRST_SCALAR ? put_suffix(at, suffix) : at;
}

static ALWAYS_INLINE char *put_numbered_source(char *at, struct arb_printer *printer,
                                               const struct ir_src *src) {
    const struct suffix *swizzle = &swizzles[src->swizzle];
    const struct file *file = &files[src->file][src->modifiers];
    uint32_t index = src->index, slot = watched_place(file, index);
    bool absolute = src->modifiers >= IR_ABSOLUTE;
    printer->exposed[slot] |= (uint8_t)(swizzle->lanes & ~printer->written[slot]);
    return put_if(put_suffix(put_register(at, file, index), swizzle), absolute, '|');
}

static NOINLINE char *put_any_source(char *at, struct arb_printer *printer,
                                     const struct ir_src *src) {
    if (src->file < IR_ATTRIBUTE)
        return put_numbered_source(at, printer, src);
    if (src->file == IR_LITERAL)
        return arb_put_number(at, src->index, (enum ir_type)src->type);
    at = put_if(put_if(at, src->modifiers & IR_NEGATE, '-'), src->modifiers & IR_ABSOLUTE, '|');
    at = put_unnumbered(at, printer, src->file, src->index, &swizzles[src->swizzle]);
    return put_if(at, src->modifiers & IR_ABSOLUTE, '|');
}

/* With a small index the common path makes no call, and so saves no processor registers. */
char *arb_put_source(char *at, struct arb_printer *printer, const struct ir_src *src) {
    if (UNLIKELY(src->file >= IR_ATTRIBUTE || src->index >= COUNT_OF(small_numbers) ||
                 src->modifiers >= IR_ABSOLUTE))
        return put_any_source(at, printer, src);
    return put_numbered_source(at, printer, src);
}

/* Only a vector takes the suffix that a scalar operand must have in every dialect. */
char *arb_put_scalar(char *at, struct arb_printer *printer, struct ir_src src, uint32_t mask) {
    if (src.file == IR_LITERAL)
        return PUT(arb_put_number(PUT(at, "{"), src.index, (enum ir_type)src.type), "}.x");
    src = ir_lane(src, lowest_bit(mask));
    return arb_put_source(at, printer, &src);
}

char *arb_put_result(char *at, struct arb_printer *printer, const struct ir_dst *dst) {
    const struct suffix *mask = &masks[dst->mask];
    uint32_t file = dst->file, index = dst->index;
    size_t saturation = dst->saturate * sizeof(uint32_t);
    memcpy(at, &printer->dialect->saturation, sizeof(uint32_t));
    at = PUT(at + saturation, " ");
    if (UNLIKELY(file >= IR_ATTRIBUTE))
        return put_unnumbered(at, printer, file, index, mask);
    /* The lanes count as written only once the sources that follow have been read. */
    printer->last_written = watched_place(files[file], index);
    return put_suffix(put_register(at, files[file], index), mask);
}
