#include "runner/pack/loader.h"

#include <string.h>

void loader_reject(struct loader *loader, const char *what, const char *value) {
    if (loader->loaded->outcome.verdict == VERDICT_PASSED)
        outcome_fail(&loader->loaded->outcome, "malformed case: %s: %s", what, value);
}

static void *keep(struct loader *loader, void *block) {
    g_ptr_array_add(loader->loaded->blocks, block);
    return block;
}

void *loader_allocate(struct loader *loader, size_t count, size_t size) {
    return keep(loader, g_malloc0_n(MAX(count, 1), size));
}

const char *load_string(struct loader *loader, const json_t *value) {
    if (json_is_string(value))
        return keep(loader, g_strdup(json_string_value(value)));
    loader_reject(loader, "missing", "a string");
    return "";
}

uint32_t load_word(const json_t *value) {
    return json_is_true(value) ? 1 : (uint32_t)(int64_t)json_number_value(value);
}

float load_float(const json_t *value) {
    return (float)json_number_value(value);
}

void load_floats(const json_t *array, float *floats, size_t count) {
    for (size_t i = 0; i < count; i++)
        floats[i] = load_float(json_array_get(array, i));
}

const uint32_t *load_words(struct loader *loader, const json_t *array) {
    uint32_t *words = LOADER_NEW(loader, uint32_t, json_array_size(array));
    for (size_t i = 0; i < json_array_size(array); i++)
        words[i] = load_word(json_array_get(array, i));
    return words;
}

uint32_t member_word(const json_t *object, const char *key) {
    return load_word(json_object_get(object, key));
}

float member_float(const json_t *object, const char *key) {
    return load_float(json_object_get(object, key));
}

bool member_flag(const json_t *object, const char *key) {
    return member_word(object, key) != 0;
}

uint8_t load_choice(struct loader *loader, const json_t *value, const char *const *names) {
    if (!value || json_is_null(value))
        return 0;
    const char *name = load_string(loader, value);
    for (uint8_t i = 0; names[i]; i++)
        if (g_ascii_strcasecmp(names[i], name) == 0)
            return i;
    loader_reject(loader, "unknown name", name);
    return 0;
}

size_t load_length(struct loader *loader, const json_t *array, size_t limit) {
    if (json_array_size(array) <= limit)
        return json_array_size(array);
    loader_reject(loader, "too long", "a list");
    return 0;
}

struct blob load_file(struct loader *loader, const char *subfolder, const char *name) {
    char *path = keep(loader, g_build_filename(loader->folder, subfolder, name, nullptr));
    char *bytes = nullptr;
    size_t size = 0;
    if (!g_file_get_contents(path, &bytes, &size, nullptr))
        loader_reject(loader, "cannot read", path);
    return (struct blob){keep(loader, bytes), size};
}

struct blob load_blob(struct loader *loader, const json_t *value) {
    if (!value || json_is_null(value))
        return (struct blob){nullptr, 0};
    const char *text = load_string(loader, value);
    if (g_str_has_prefix(text, "data/"))
        return load_file(loader, "", text);

    size_t size = strlen(text) / 2;
    if (strspn(text, "0123456789abcdefABCDEF") != strlen(text) || strlen(text) % 2)
        loader_reject(loader, "not hex bytes", text);
    uint8_t *bytes = LOADER_NEW(loader, uint8_t, size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(g_ascii_xdigit_value(text[2 * i]) * 16 +
                             g_ascii_xdigit_value(text[2 * i + 1]));
    return (struct blob){bytes, size};
}

const struct resource *load_resource_number(struct loader *loader, const json_t *view) {
    if (!view || json_is_null(view))
        return nullptr;
    const json_t *number = json_object_get(view, "res");
    if (json_is_integer(number) && load_word(number) < loader->resource_count)
        return &loader->resources[load_word(number)];
    loader_reject(loader, "missing", "a resource");
    return nullptr;
}
