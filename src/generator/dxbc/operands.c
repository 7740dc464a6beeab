/* Registers, indices, literals and modifiers. */
#include "generator/dxbc/draft.h"

#include <assert.h>
#include <stdarg.h>

static const char lanes[] = "xyzw";

struct place named_place(unsigned mask, const char *format, ...) {
    struct place place = {.mask = mask};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place.name, sizeof place.name, format, arguments);
    va_end(arguments);
    return place;
}

void add_place(struct places *places, struct place place) {
    assert(places->count < MOST_PLACES);
    places->all[places->count++] = place;
}

void put_mask(struct dxbc_draft *d, unsigned mask) {
    if (mask)
        put(d, ".");
    for (unsigned lane = 0; lane < 4; lane++) {
        if (mask >> lane & 1)
            put(d, "%c", lanes[lane]);
    }
}

static unsigned pick_lane(struct dxbc_draft *d, unsigned mask) {
    unsigned lane = below(d->dice, 4);
    while (!(mask >> lane & 1))
        lane = (lane + 1) % 4;
    return lane;
}

void put_swizzle(struct dxbc_draft *d, unsigned mask, bool scalar) {
    if (!mask)
        return;
    put(d, ".");
    for (unsigned i = 0; i < (scalar ? 1U : 4U); i++)
        put(d, "%c", lanes[pick_lane(d, mask)]);
}

static bool is_relative(struct dxbc_draft *d, struct span span) {
    return span.indexable && !d->floats_only && chance(d, 2);
}

static void put_bracketed(struct dxbc_draft *d, struct span span, bool relative) {
    put(d, "[");
    if (relative && d->has_array && chance(d, 4)) {
        put(d, "x0[0].x + ");
    } else if (relative) {
        put(d, "r%u", d->comparable ? INDEX_TEMP : below(d->dice, TEMPS));
        put_swizzle(d, XYZW, true);
        put(d, " + ");
    }
    put(d, "%u]", span.first + below(d->dice, span.count));
}

void put_index(struct dxbc_draft *d, struct span span) {
    if (span.count)
        put_bracketed(d, span, is_relative(d, span));
}

void put_place(struct dxbc_draft *d, const struct place *place) {
    put(d, "%s", place->name);
    put_index(d, place->outer);
    if (!place->inner.count)
        return;
    bool relative = is_relative(d, place->inner);
    if (place->bare && !place->outer.count && !relative)
        put(d, "%u", place->inner.first + below(d->dice, place->inner.count));
    else
        put_bracketed(d, place->inner, relative);
}

void put_number(struct dxbc_draft *d, char letter) {
    static const char *const floats[] = {"0.000000", "1.000000", "-1.000000",  "0.500000",
                                         "2.250000", "-0.00000", "255.000000", "3000000000.0"};
    static const char *const integers[] = {"0", "0", "1", "2", "3", "4", "16", "31", "32", "-1"};
    static const char *const extremes[] = {"0x7f800000", "0xff800000", "0x7fc00000", "0x7f800001",
                                           "0x80000000", "0x7fffffff", "0x00000001", "0x7f7fffff"};
    if (d->comparable && letter == 'f')
        put(d, "%f", ((int)below(d->dice, 64) - 32) / 8.0);
    else if (chance(d, d->floats_only ? 40 : 8))
        put(d, "%s", PICK(d->dice, extremes));
    else if (letter == 'f' || (letter == 'r' && (d->floats_only || chance(d, 2))))
        put(d, "%s", PICK(d->dice, floats));
    else
        put(d, "%s", PICK(d->dice, integers));
}

static void put_literal(struct dxbc_draft *d, char letter, bool scalar) {
    put(d, "l(");
    for (unsigned i = 0; i < (scalar ? 1U : 4U); i++) {
        put(d, "%s", i ? ", " : "");
        put_number(d, letter);
    }
    put(d, ")");
}

static void put_double_literal(struct dxbc_draft *d) {
    static const char *const doubles[] = {"0.000000", "1.000000", "-2.500000", "5000000000.000000"};
    put(d, "d(%sl, ", PICK(d->dice, doubles));
    put(d, "%sl)", PICK(d->dice, doubles));
}

/* Temporaries half of the time, and always for doubles and comparable floats. */
static struct place pick_place(struct dxbc_draft *d, const struct places *places, char letter) {
    if (d->comparable && letter == 'f')
        return named_place(XYZW, "r%u", FLOAT_TEMPS + below(d->dice, 2));
    if (letter != 'd' && places->count > 0 && chance(d, 2))
        return places->all[below(d->dice, places->count)];
    return named_place(XYZW, "r%u",
                       d->comparable ? INTEGER_TEMPS + below(d->dice, 2) : below(d->dice, TEMPS));
}

static char settle_raw(const struct dxbc_draft *d, char letter) {
    if (d->comparable && letter == 'r')
        return d->raw_letter;
    return letter;
}

static void put_precision(struct dxbc_draft *d, char letter) {
    if (d->model < 50 || d->comparable || !chance(d, 30))
        return;
    if (letter == 'f')
        put(d, " {%s}", chance(d, 2) ? "min16f" : "min2_8f");
    else if (letter == 'i' || letter == 'u')
        put(d, " {min16%c}", letter);
}

void put_destination(struct dxbc_draft *d, char letter, unsigned most_lanes) {
    static const unsigned double_masks[] = {XY, ZW, XYZW};
    char as_source = (char)(letter - 'A' + 'a');
    struct place place = pick_place(d, &d->destinations, settle_raw(d, as_source));
    unsigned mask = place.mask;
    if (letter == 'D') {
        mask = PICK(d->dice, double_masks);
    } else if (mask && (most_lanes < 4 || !chance(d, 4))) {
        mask = 0;
        for (unsigned count = between(d, 1, most_lanes); count > 0; count--)
            mask |= 1U << pick_lane(d, place.mask);
    }
    if (place.name[0] == 'r')
        d->written |= 1U << (place.name[1] - '0');
    put_place(d, &place);
    put_mask(d, mask);
    put_precision(d, as_source);
}

void put_source(struct dxbc_draft *d, char letter, bool scalar, bool modifiable) {
    static const char *const double_swizzles[] = {"xyzw", "xyxy", "zwxy", "zwzw"};
    letter = settle_raw(d, letter);
    if (d->literals_only || chance(d, 5)) {
        if (letter == 'd')
            put_double_literal(d);
        else
            put_literal(d, letter, scalar || chance(d, 8));
        return;
    }

    struct place place = pick_place(d, &d->sources, letter);
    bool negated = modifiable && letter != 'u' && chance(d, 5);
    bool absolute = modifiable && letter != 'u' && letter != 'i' && chance(d, 6);
    put(d, "%s%s", negated ? "-" : "", absolute ? "|" : "");
    put_place(d, &place);
    if (letter == 'd')
        put(d, ".%s", PICK(d->dice, double_swizzles));
    else
        put_swizzle(d, place.mask, scalar || chance(d, 8));
    put(d, "%s", absolute ? "|" : "");
    put_precision(d, letter);
}
