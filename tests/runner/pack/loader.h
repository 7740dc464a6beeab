/* Reads the values of a case. The first fault is kept, and reading goes on with harmless values. */
#ifndef SLUICE_TESTS_RUNNER_PACK_LOADER_H
#define SLUICE_TESTS_RUNNER_PACK_LOADER_H

#include "runner/pack/pack.h"

#include <jansson.h>

struct loader {
    const char *folder;
    struct loaded_case *loaded;
    const struct resource *resources;
    size_t resource_count;
    bool dxbc;
};

void loader_reject(struct loader *loader, const char *what, const char *value);

/* Zeroed memory that lasts as long as the case. */
void *loader_allocate(struct loader *loader, size_t count, size_t size);
#define LOADER_NEW(loader, type, count) ((type *)loader_allocate(loader, count, sizeof(type)))

const char *load_string(struct loader *loader, const json_t *value);

/* An absent number is zero. */
uint32_t load_word(const json_t *value);
float load_float(const json_t *value);
void load_floats(const json_t *array, float *floats, size_t count);
const uint32_t *load_words(struct loader *loader, const json_t *array);
uint32_t member_word(const json_t *object, const char *key);
float member_float(const json_t *object, const char *key);
bool member_flag(const json_t *object, const char *key);

/* The place of a name in a list that ends in null, ignoring case; 0 if `value` is absent. */
uint8_t load_choice(struct loader *loader, const json_t *value, const char *const *names);

/* The length of an array, which may be at most `limit`. */
size_t load_length(struct loader *loader, const json_t *array, size_t limit);

struct blob load_file(struct loader *loader, const char *subfolder, const char *name);
struct blob load_blob(struct loader *loader, const json_t *value);

/* The resource that an object's `res` names; null for a null or absent object. */
const struct resource *load_resource_number(struct loader *loader, const json_t *view);

/* stages.c */
struct view load_view(struct loader *loader, const json_t *json);
uint8_t load_comparison(struct loader *loader, const json_t *value);
void load_stage(struct loader *loader, const json_t *step, unsigned number, struct stage *stage);

/* draws.c */
void load_draw(struct loader *loader, const json_t *step, struct draw *draw);

#endif
