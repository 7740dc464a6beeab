#include "api/json_writer.h"

#include "base/print.h"

/* Spaces and line breaks are a quarter of the text, and of no use to a reader that only parses. */
#ifdef SLUICE_COMPACT_JSON
enum { HAS_LAYOUT = false };
#else
enum { HAS_LAYOUT = true };
#endif

/* Our own words are too short for a call of memcpy() to pay. */
static char *put_own(char *at, const char *text) {
    while (*text)
        *at++ = *text++;
    return at;
}

static char *put_break(char *at, uint32_t depth) {
    *at++ = '\n';
    for (; depth > 0; depth--)
        at = PUT(at, "  ");
    return at;
}

/* Returns where the value goes. `key` is null in a list. */
static NOINLINE char *begin_item(struct json *json, const char *key) {
    char *at = put_if(writer_reserve(json->writer), !json->empty, ',');
    if (HAS_LAYOUT)
        at = json->one_line[json->depth] ? put_if(at, !json->empty, ' ')
                                         : put_break(at, json->depth);
    json->empty = false;
    if (!key)
        return at;
    *at++ = '"';
    return put_if(PUT(put_own(at, key), "\":"), HAS_LAYOUT, ' ');
}

static void add_literal(struct json *json, const char *key, const char *text) {
    writer_commit(json->writer, put_own(begin_item(json, key), text));
}

void json_begin(struct json *json, const char *key, const char *bracket, bool one_line) {
    add_literal(json, key, bracket);
    json->one_line[++json->depth] = one_line;
    json->empty = true;
}

void json_end(struct json *json, const char *bracket) {
    char *at = writer_reserve(json->writer);
    if (!json->one_line[json->depth--] && !json->empty && HAS_LAYOUT)
        at = put_break(at, json->depth);
    writer_commit(json->writer, put_own(at, bracket));
    json->empty = false;
}

/* Markup is escaped too, so that the JSON can stand in a page. */
static bool stands_for_itself(uint8_t byte) {
    const uint64_t escaped = SLUICE_BIT('"') | SLUICE_BIT('<') | SLUICE_BIT('>') | SLUICE_BIT('&') |
                             SLUICE_BIT('\'') | (SLUICE_BIT(' ') - 1);
    return byte < 64 ? !(escaped >> byte & 1) : byte <= '~' && byte != '\\';
}

/* Each byte stands for the code point of its own number. */
static void add_string(struct json *json, const char *key, const char *string) {
    enum { BYTES_IN_A_LINE = 128 };
    char *at = begin_item(json, key);
    *at++ = '"';
    for (size_t i = 0; string[i]; i++) {
        uint8_t byte = (uint8_t)string[i];
        if (i % BYTES_IN_A_LINE == BYTES_IN_A_LINE - 1) {
            writer_commit(json->writer, at);
            at = writer_reserve(json->writer);
        }
        if (stands_for_itself(byte))
            *at++ = string[i];
        else
            at = put_hex(PUT(at, "\\u00"), byte, 2);
    }
    writer_commit(json->writer, PUT(at, "\""));
}

void json_text(struct json *json, const char *key, const char *value) {
    if (value)
        add_string(json, key, value);
    else
        add_literal(json, key, "null");
}

void json_bool(struct json *json, const char *key, bool value) {
    add_literal(json, key, value ? "true" : "false");
}

void json_uint(struct json *json, const char *key, uint32_t value) {
    writer_commit(json->writer, put_u32(begin_item(json, key), value));
}

void json_optional(struct json *json, const char *key, uint32_t value, uint32_t none) {
    if (value == none)
        json_text(json, key, nullptr);
    else
        json_uint(json, key, value);
}

void json_int(struct json *json, const char *key, uint32_t bits) {
    writer_commit(json->writer, put_i32(begin_item(json, key), bits));
}

/* JSON has no numbers for these, so they are the strings that JavaScript's Number() reads. */
void json_float(struct json *json, const char *key, uint32_t bits) {
    if (float_is_nan(bits)) {
        json_text(json, key, "NaN");
    } else if (!float_is_finite(bits)) {
        json_text(json, key, bits >> 31 ? "-Infinity" : "Infinity");
    } else {
        writer_commit(json->writer, put_float(begin_item(json, key), bits));
    }
}

static const char *find_word(struct json_words words, uint32_t value) {
    return value < words.count ? words.words[value] : nullptr;
}

void json_word(struct json *json, const char *key, uint32_t value, struct json_words words) {
    const char *word = find_word(words, value);
    if (word || value == 0)
        json_text(json, key, word);
    else
        json_uint(json, key, value);
}

void json_flags(struct json *json, const char *key, uint64_t flags, struct json_words words) {
    json_begin(json, key, "[", true);
    for (; flags; flags &= flags - 1)
        json_word(json, nullptr, lowest_bit(flags), words);
    json_end(json, "]");
}

void json_objects(struct json *json, const char *key, const void *array, uint32_t count,
                  size_t size, bool one_line, void (*add_fields)(struct json *, const void *)) {
    json_begin(json, key, "[", false);
    for (size_t i = 0; i < count; i++) {
        json_begin(json, nullptr, "{", one_line);
        add_fields(json, (const char *)array + i * size);
        json_end(json, "}");
    }
    json_end(json, "]");
}
