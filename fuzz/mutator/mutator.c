#include "mutator.h"

#include <string.h>

#include "edit.h"
#include "knobs.h"

enum { DONORS = 64, LONGEST_RUN = 4, MOST_INFLATED = 1 << 16 };

static const struct format *const formats[FORMAT_COUNT] = {[PART_D3D9] = &d3d9_format,
                                                           [PART_DXBC] = &dxbc_format,
                                                           [PART_TGSI_TOKENS] = &tgsi_format,
                                                           [PART_TGSI_TEXT] = &text_format,
                                                           [PART_ASSEMBLY] = &text_format};

/* An engine's own choice of a second input would mostly be of another format, so recent inputs are
 * kept here. */
static GString *donors[FORMAT_COUNT][DONORS];
static struct trailer donated_trailers[DONORS];
static enum part focus;

static enum part format_of_shader(const GString *shader) {
    return format_of((const uint8_t *)shader->str, shader->len);
}

static const GString *exchange_donor(const GString *shader) {
    GString **donor = &donors[format_of_shader(shader)][roll(DONORS)];
    if (!*donor)
        *donor = g_string_new(nullptr);
    if ((*donor)->len == 0 || one_in(16))
        replace_span(*donor, (struct span){0, (*donor)->len}, shader);
    return *donor;
}

/* Up to `count` units in a row. Empty if the shader has none. */
static struct span pick_units(const struct format *format, const GString *shader, size_t count) {
    struct span body = format->body(shader), picked = {0, 0};
    size_t end = body.start + body.size, wanted = 0;
    for (size_t at = body.start, seen = 1; at < end; seen++) {
        size_t size = format->unit_size(shader, at);
        if (size == 0 || size > end - at)
            break;
        if (one_in(seen)) {
            picked = (struct span){at, 0};
            wanted = count;
        }
        if (wanted > 0) {
            picked.size += size;
            wanted--;
        }
        at += size;
    }
    return picked;
}

/* Copies that differ a little come up against the limits on declarations and nesting. */
static void repeat(const struct format *format, const GString *shader, GString *units,
                   const GString *other) {
    g_autoptr(GString) first = copy_span(units, (struct span){0, units->len});
    bool varies = one_in(2);
    for (size_t copies = one_in(8) ? roll(70) : 1; copies > 0; copies--) {
        g_autoptr(GString) copy = copy_span(first, (struct span){0, first->len});
        if (varies)
            format->mutate_unit(shader, copy, other);
        g_string_append_len(units, copy->str, (gssize)copy->len);
    }
}

static void mutate_units(const struct format *format, GString *shader, const GString *donor) {
    size_t choice = roll(16), run = one_in(2) ? 1 : 1 + roll(LONGEST_RUN);
    struct span old = pick_units(format, shader, choice < 3 ? run : 1);
    if (old.size == 0)
        return;
    if (one_in(3))
        donor = shader;
    g_autoptr(GString) other = copy_span(donor, pick_units(format, donor, choice < 7 ? run : 1));
    g_autoptr(GString) new = copy_span(shader, old);
    if (choice < 2)
        g_string_truncate(new, 0);
    else if (choice < 3)
        repeat(format, shader, new, other);
    else if (choice < 7)
        replace_span(new, (struct span){0, one_in(4) ? new->len : 0}, other);
    else
        format->mutate_unit(shader, new, other);
    format->replace(shader, old, new);
}

/* Over a run of letters, which may be a name or a comment. */
static void plant_canary(GString *shader) {
    size_t at = roll(shader->len);
    while (at + 2 < shader->len &&
           !(g_ascii_isalpha(shader->str[at]) && g_ascii_isalpha(shader->str[at + 1]) &&
             g_ascii_isalpha(shader->str[at + 2])))
        at++;
    for (const char *letter = CANARY; *letter && g_ascii_isalnum(shader->str[at]); letter++)
        shader->str[at++] = *letter;
}

static void mutate_shader(GString *shader) {
    enum part part = format_of_shader(shader);
    const GString *donor = exchange_donor(shader);
    if ((part == PART_EFFECT || focus == PART_PRESHADER) && !one_in(8))
        mutate_in_place(shader, donor);
    else if (!formats[part] || one_in(16))
        mutate_freely(shader);
    else if (one_in(32))
        plant_canary(shader);
    else if (focus == PART_CTAB && !one_in(8))
        mutate_table(shader);
    else if (focus == PART_RDEF && part == PART_DXBC && !one_in(8))
        mutate_chunk(shader, "RDEF", donor);
    else if (part == PART_DXBC && one_in(4))
        mutate_chunk(shader, nullptr, donor);
    else
        mutate_units(formats[part], shader, donor);
    if (!one_in(64))
        seal((uint8_t *)shader->str, shader->len);
}

/* False if the shader is not whole gzip. */
static bool mutate_compressed(GString *shader) {
    if (format_of_shader(shader) != PART_GZIP)
        return false;
    g_autoptr(GByteArray) plain = gunzip((uint8_t *)shader->str, shader->len, MOST_INFLATED);
    if (!plain)
        return false;
    g_autoptr(GString) inner = g_string_new_len((char *)plain->data, plain->len);
    mutate_shader(inner);
    g_autoptr(GByteArray) packed = gzip((uint8_t *)inner->str, inner->len, (int)roll(4));
    g_string_append_len(g_string_truncate(shader, 0), (char *)packed->data, packed->len);
    return true;
}

static void mutate_knobs(struct trailer *trailer) {
    struct trailer *donor = &donated_trailers[roll(DONORS)];
    size_t at = roll(sizeof trailer->settings), run = roll(sizeof trailer->settings - at);
    switch (roll(8)) {
    case 0:
    case 1:
        memcpy(trailer->profile, donor->profile, sizeof trailer->profile);
        break;
    case 2:
        memcpy(trailer->settings + at, donor->settings + at, run);
        break;
    case 3:
        memset(trailer->settings + at, 0, run);
        break;
    default:
        for (size_t end = at + MIN(run, roll(4)); at <= end; at++)
            trailer->settings[at] = (uint8_t)g_random_int();
    }
}

/* Each dear check runs on one mutant in sixteen. */
static uint8_t choose_skipped_checks(void) {
    uint32_t bits = g_random_int();
    return (uint8_t)(bits | bits >> 8 | bits >> 16 | bits >> 24);
}

/* Drops some units, or failing that some bytes, and sets some knobs back to their defaults. */
static void shrink(GString *shader, struct trailer *trailer) {
    const struct format *format = formats[format_of_shader(shader)];
    g_autoptr(GString) nothing = g_string_new(nullptr);
    struct span old = {0, 0};
    if (format)
        old = pick_units(format, shader, (size_t)1 << roll(6));
    if (old.size > 0 && !one_in(8)) {
        format->replace(shader, old, nothing);
    } else {
        old.start = roll(shader->len);
        old.size = MIN(shader->len - old.start, (size_t)1 << roll(6));
        replace_span(shader, old, nothing);
    }
    seal((uint8_t *)shader->str, shader->len);
    size_t at = roll(sizeof trailer->settings);
    memset(trailer->settings + at, 0, roll(sizeof trailer->settings - at + 1));
}

static void start(unsigned seed) {
    static bool has_started;
    if (has_started)
        return;
    has_started = true;
    g_random_set_seed(seed);
    const char *target = g_getenv("SLUICE_FUZZ_TARGET");
    focus = target ? part_of_target(target) : PART_ALL;
}

size_t mutate(uint8_t *input, size_t size, size_t room, unsigned seed) {
    start(seed);
    struct trailer trailer = blank_trailer;
    g_autoptr(GString) mutant =
        g_string_new_len((char *)input, (gssize)knobs_shader_size(input, size));
    memcpy(&trailer, input + mutant->len, size - mutant->len);
    if (one_in(16))
        donated_trailers[roll(DONORS)] = trailer;

    bool is_minimising = size > room;
    if (is_minimising)
        shrink(mutant, &trailer);
    else if (one_in(4))
        mutate_knobs(&trailer);
    else if (one_in(4) || !mutate_compressed(mutant))
        mutate_shader(mutant);
    trailer.skipped_checks = is_minimising ? 0 : choose_skipped_checks();

    if (room > sizeof trailer) {
        g_string_truncate(mutant, room - sizeof trailer);
        g_string_append_len(mutant, (char *)&trailer, sizeof trailer);
    }
    g_string_truncate(mutant, room);
    memcpy(input, mutant->str, mutant->len);
    return mutant->len;
}
