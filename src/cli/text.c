#include "cli/text.h"

#include <string.h>

/* Regression packs hold only plain text, so these ranges may shrink but never grow. */
static bool is_plain(uint32_t code) {
    static const uint32_t others[][2] = {
        {0x0000, 0x001F}, {0x007F, 0x009F},                   /* Controls. */
        {0x061C, 0x061C}, {0x200E, 0x200F}, {0x2066, 0x2069}, /* Directions. */
        {0x2028, 0x202E},                                     /* Separators, and more directions. */
        {0xD800, 0xDFFF}, {0xFFFE, 0xFFFF}, {0x110000, UINT32_MAX}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (code >= others[i][0] && code <= others[i][1])
            return false;
    }
    return true;
}

/* The size of the plain character that `data` starts with, or 0. `size` must not be 0. */
static size_t plain_character(const char *data, size_t size) {
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const uint8_t *bytes = (const uint8_t *)data;
    if (bytes[0] < 0x80)
        return is_plain(bytes[0]);
    size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8 || length > size)
        return 0;
    uint32_t code = bytes[0] & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if (bytes[i] >> 6 != 2)
            return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    return code >= least[length] && is_plain(code) ? length : 0;
}

static size_t plain_prefix(const char *data, size_t size) {
    size_t at = 0;
    for (size_t step = 1; at < size && step > 0; at += step)
        step = plain_character(data + at, size - at);
    return at;
}

bool holds_text(const char *array, size_t size) {
    size_t length = plain_prefix(array, size);
    return length < size && array[length] == '\0';
}

bool are_lines_of_text(const char *data, size_t size) {
    for (size_t at = 0; at < size; at++) {
        at += plain_prefix(data + at, size - at);
        if (at < size && data[at] != '\n' && data[at] != '\t')
            return false;
    }
    return true;
}

void add_as_text(struct buffer *buffer, const char *string) {
    const char *end = string + strlen(string);
    do {
        size_t length = plain_prefix(string, (size_t)(end - string));
        buffer_add(buffer, string, length);
        string += length;
        if (string < end)
            buffer_print(buffer, "\\x%02x", (uint8_t)*string++);
    } while (string < end);
}

static void add_escaped(struct buffer *buffer, const char *text, const char *special,
                        const char *const *escapes) {
    while (*text) {
        size_t length = strcspn(text, special);
        buffer_add(buffer, text, length);
        text += length;
        if (*text)
            buffer_print(buffer, "%s", escapes[strchr(special, *text++) - special]);
    }
}

void add_json_string(struct buffer *buffer, const char *text) {
    static const char *const escapes[] = {"\\\"", "\\\\", "\\n", "\\t"};
    buffer_add(buffer, "\"", 1);
    add_escaped(buffer, text, "\"\\\n\t", escapes);
    buffer_add(buffer, "\"", 1);
}

void add_xml_text(struct buffer *buffer, const char *text) {
    static const char *const escapes[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    add_escaped(buffer, text, "&<>\"", escapes);
}
