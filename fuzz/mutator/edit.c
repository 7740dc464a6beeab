#include "edit.h"

#include <string.h>

#include "base/reader.h"
#include "mutator.h"

size_t roll(size_t count) {
    return count ? g_random_int() % count : 0;
}

uint32_t get_word(const GString *bytes, size_t offset) {
    struct reader whole = reader_over(bytes->str, bytes->len);
    struct reader word = reader_at(&whole, offset);
    return reader_u32(&word);
}

void set_word(GString *bytes, size_t offset, size_t value) {
    uint32_t word = GUINT32_TO_LE((uint32_t)value);
    if (offset + sizeof word <= bytes->len)
        memcpy(bytes->str + offset, &word, sizeof word);
}

GString *copy_span(const GString *bytes, struct span span) {
    return g_string_new_len(bytes->str + span.start, (gssize)span.size);
}

void replace_span(GString *bytes, struct span old, const GString *new) {
    g_string_erase(bytes, (gssize)old.start, (gssize)old.size);
    g_string_insert_len(bytes, (gssize)old.start, new->str, (gssize)new->len);
}

uint32_t telling_number(void) {
    if (one_in(2))
        return (uint32_t)roll(one_in(2) ? 4 : 40);
    return (uint32_t)((UINT64_C(1) << roll(one_in(3) ? 33 : 13)) + roll(3) - 1);
}

static uint32_t with_random_field(uint32_t word) {
    uint32_t field = (uint32_t)((UINT64_C(2) << roll(8)) - 1) << roll(32);
    return (word & ~field) | (g_random_int() & field);
}

void mutate_words(GString *words, const GString *other) {
    size_t count = words->len / 4, at = 4 * roll(count), from = 4 * roll(other->len / 4);
    uint32_t word = get_word(words, at);
    size_t run = 4 + 4 * roll(3);
    switch (roll(12)) {
    case 0:
    case 1:
        set_word(words, at, word ^ 1U << roll(32));
        break;
    case 2:
    case 3:
    case 4:
        set_word(words, at, with_random_field(word));
        break;
    case 5:
        set_word(words, at, telling_number());
        break;
    case 6:
        set_word(words, at, word + ((uint32_t)(roll(9) - 4) << 8 * roll(4)));
        break;
    case 7:
        set_word(words, at, get_word(other, one_in(2) ? at : from));
        break;
    case 8:
    case 9: { /* Such as one operand for another. */
        g_autoptr(GString) new = copy_span(other, (struct span){from, MIN(run, other->len - from)});
        size_t old = one_in(2) ? run : 4 * roll(5);
        replace_span(words, (struct span){at, MIN(old, words->len - at)}, new);
        break;
    }
    case 10:
        g_string_erase(words, (gssize)at, (gssize)MIN(run, words->len - at));
        break;
    default:
        mutate_freely(words);
    }
    g_string_truncate(words, words->len / 4 * 4);
}

void mutate_freely(GString *bytes) {
    enum { MOST_GROWTH = 32 };
    size_t size = bytes->len;
    g_string_set_size(bytes, size + MOST_GROWTH);
    g_string_truncate(bytes, mutate_bytes((uint8_t *)bytes->str, size, bytes->len));
}
