#include "flags/words.h"

#include <ctype.h>
#include <string.h>

static int folded(char letter) {
    return letter == '_' ? '-' : tolower((unsigned char)letter);
}

static bool is_same_word(const char *a, const char *b) {
    for (; *a && folded(*a) == folded(*b); a++)
        b++;
    return *a == '\0' && *b == '\0';
}

bool find_word(const char *const *words, const char *word, uint32_t *place) {
    for (*place = 0; words[*place]; ++*place) {
        if (is_same_word(words[*place], word))
            return true;
    }
    return false;
}

bool set_bit(uint32_t *field, const char *const *words, const char *word) {
    uint32_t place;
    bool found = find_word(words, word, &place);
    *field |= 1U << place;
    return found;
}

bool parse_number(const char *text, uint32_t least, uint32_t most, uint32_t *number) {
    const char *digit = text;
    uint64_t value = 0;
    for (; isdigit((unsigned char)*digit) && value <= most; digit++)
        value = 10 * value + (uint64_t)(*digit - '0');
    *number = (uint32_t)value;
    return digit > text && *digit == '\0' && value >= least && value <= most;
}

bool copy_text(char *field, size_t size, const char *text) {
    size_t needed = strlen(text) + 1;
    if (needed <= size)
        memcpy(field, text, needed);
    return needed <= size;
}

char *split(char *text, char separator) {
    char *found = strchr(text, separator);
    if (!found)
        return text + strlen(text);
    *found = '\0';
    return found + 1;
}
