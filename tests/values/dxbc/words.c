#include "values/dxbc/words.h"

#include <math.h>
#include <string.h>

enum match { MATCH_BITS, MATCH_NEAR, MATCH_NAN, MATCH_DOUBLE_NAN, MATCH_ANY };

struct word {
    uint32_t bits;
    enum match match;
};

static float as_float(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static void add_word(GArray *words, uint32_t bits, enum match match) {
    struct word word = {bits, match};
    g_array_append_val(words, word);
}

static void add_real(GArray *words, const char *item) {
    bool near = *item == '~';
    char *end;
    double value = g_ascii_strtod(item + near, &end);
    if (strcmp(end, "d") == 0) {
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        add_word(words, (uint32_t)bits, isnan(value) ? MATCH_ANY : MATCH_BITS);
        add_word(words, (uint32_t)(bits >> 32), isnan(value) ? MATCH_DOUBLE_NAN : MATCH_BITS);
        return;
    }
    if (*end)
        g_error("%s is not a word", item);
    float narrow = (float)value;
    uint32_t bits;
    memcpy(&bits, &narrow, sizeof bits);
    if (near)
        add_word(words, bits, MATCH_NEAR);
    else
        add_word(words, bits, isnan(value) ? MATCH_NAN : MATCH_BITS);
}

static void add_item(GArray *words, const char *item) {
    char *end;
    gint64 integer = g_ascii_strtoll(item, &end, 0);
    if (!*end)
        add_word(words, (uint32_t)integer, MATCH_BITS);
    else if (strcmp(item, ".") == 0)
        add_word(words, BACKGROUND_WORD, MATCH_BITS);
    else if (strcmp(item, "_") == 0)
        add_word(words, 0, MATCH_ANY);
    else
        add_real(words, item);
}

static GArray *read_words(const char *text) {
    GArray *words = g_array_new(FALSE, FALSE, sizeof(struct word));
    g_auto(GStrv) items = g_strsplit_set(text ? text : "", " ,", 0);
    for (char **item = items; *item; item++) {
        const char *star = strchr(*item, '*');
        guint64 times = star ? g_ascii_strtoull(*item, nullptr, 10) : **item != '\0';
        while (times--)
            add_item(words, star ? star + 1 : *item);
    }
    return words;
}

size_t words_count(const char *text) {
    g_autoptr(GArray) words = read_words(text);
    return words->len;
}

GArray *words_parse(const char *text) {
    g_autoptr(GArray) words = read_words(text);
    GArray *bits = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (guint i = 0; i < words->len; i++)
        g_array_append_val(bits, g_array_index(words, struct word, i).bits);
    return bits;
}

static bool matches(struct word want, uint32_t got) {
    float wanted = as_float(want.bits);
    switch (want.match) {
    case MATCH_BITS:
        return got == want.bits;
    case MATCH_NEAR:
        return fabsf(as_float(got) - wanted) <= 1e-3f * MAX(1, fabsf(wanted));
    case MATCH_NAN:
        return isnan(as_float(got));
    case MATCH_DOUBLE_NAN:
        return (got & 0x7FFFFFFF) > 0x7FF00000;
    default:
        return true;
    }
}

bool words_check(const char *text, const GArray *got, const char *place, struct outcome *outcome) {
    g_autoptr(GArray) words = read_words(text);
    if (words->len != got->len)
        return outcome_fail(outcome, "%s has %u words, not %u", place, got->len, words->len);

    g_autoptr(GString) faults = g_string_new("");
    for (guint i = 0; i < words->len; i++) {
        struct word want = g_array_index(words, struct word, i);
        uint32_t bits = g_array_index(got, uint32_t, i);
        if (!matches(want, bits))
            g_string_append_printf(faults, "\n    word %u is 0x%X (%g), not 0x%X (%g)", i, bits,
                                   as_float(bits), want.bits, as_float(want.bits));
    }
    outcome->differs = faults->len > 0;
    return !outcome->differs || outcome_fail(outcome, "in %s,%s", place, faults->str);
}
