/* Writes JSON a value at a time. A `key` is a short word of our own, or null in a list. */
#ifndef SLUICE_API_JSON_WRITER_H
#define SLUICE_API_JSON_WRITER_H

#include "base/writer.h"

enum { JSON_DEEPEST = 80 };

struct json {
    struct writer *writer;
    uint32_t depth;
    bool one_line[JSON_DEEPEST];
    bool empty; /* The innermost list or object has no item yet. */
};

/* What the numbers of an enumeration, or the bits of a set, are called. There may be gaps. */
struct json_words {
    const char *const *words;
    size_t count;
};

#define JSON_WORDS(array) ((struct json_words){array, COUNT_OF(array)})

static inline struct json json_over(struct writer *writer) {
    return (struct json){.writer = writer, .one_line = {true}, .empty = true};
}

void json_begin(struct json *json, const char *key, const char *bracket, bool one_line);
void json_end(struct json *json, const char *bracket);

/* Null is null. */
void json_text(struct json *json, const char *key, const char *value);
void json_bool(struct json *json, const char *key, bool value);
void json_uint(struct json *json, const char *key, uint32_t value);
void json_int(struct json *json, const char *key, uint32_t bits);
void json_float(struct json *json, const char *key, uint32_t bits);

/* Null where `value` is `none`. */
void json_optional(struct json *json, const char *key, uint32_t value, uint32_t none);

/* A value that has no word is written as a number, or if it is 0, as null. */
void json_word(struct json *json, const char *key, uint32_t value, struct json_words words);

/* A list of the bits that are set, as words or else as their places. */
void json_flags(struct json *json, const char *key, uint64_t flags, struct json_words words);

/* A list with an object for each element of an array, whose keys `add_fields` writes. */
#define JSON_OBJECTS(json, key, array, count, one_line, add_fields) \
    json_objects(json, key, array, count, sizeof *(array), one_line, add_fields)

void json_objects(struct json *json, const char *key, const void *array, uint32_t count,
                  size_t size, bool one_line, void (*add_fields)(struct json *, const void *));

#endif
