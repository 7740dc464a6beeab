#include "effect/names.h"

/* Part of a string. */
struct name {
    const char *start;
    size_t length;
};

static struct name whole(const char *string) {
    return (struct name){string, strlen(string)};
}

/* The length and three letters, which tell most names apart. */
static uint64_t summary_of(struct name name) {
    const uint8_t *letters = (const uint8_t *)name.start;
    if (name.length == 0)
        return 0;
    return (uint64_t)name.length << 24 | (uint64_t)letters[0] << 16 |
           (uint64_t)letters[name.length / 2] << 8 | letters[name.length - 1];
}

/* They are sorted by summary and then by name, so no choice of names makes a search slow. */
struct entry {
    uint64_t summary;
    const sluice_parameter *parameter;
};

static struct entry *entries_of(const struct effect *effect) {
    return (void *)effect->by_name.data;
}

/* Its steps depend only on the count, so the processor foresees them. */
static size_t count_below(const struct effect *effect, uint64_t summary) {
    const struct entry *entries = entries_of(effect);
    size_t below = 0, left = effect->by_name.size / sizeof *entries;
    for (; left > 1; left -= left / 2)
        below += entries[below + left / 2 - 1].summary < summary ? left / 2 : 0;
    return left == 0 ? 0 : below + (entries[below].summary < summary);
}

/* The place of the first name that is not less. */
static size_t find_place(const struct effect *effect, struct name name, bool *is_there) {
    size_t low = count_below(effect, summary_of(name));
    size_t high = count_below(effect, summary_of(name) + 1);
    *is_there = false;
    while (low < high) {
        size_t middle = (low + high) / 2;
        int order = memcmp(entries_of(effect)[middle].parameter->name, name.start, name.length);
        if (order == 0) {
            *is_there = true;
            return middle;
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    return low;
}

bool effect_add_name(struct effect *effect, const sluice_parameter *parameter) {
    size_t count = effect->by_name.size / sizeof(struct entry);
    bool is_there;
    struct name name = whole(parameter->name);
    size_t place = find_place(effect, name, &is_there);
    if (is_there)
        return true;
    if (count == EFFECT_MOST_PARAMETERS)
        return diag_fail(effect->diag, SLUICE_E_LIMIT, "there are more than %u parameters",
                         (unsigned)EFFECT_MOST_PARAMETERS);
    size_t expected =
        count == 0 ? min_size(effect->info.parameter_count, EFFECT_MOST_PARAMETERS) : 1;
    if (!arena_reserve(effect->arena, &effect->by_name, expected * sizeof(struct entry)))
        return false;
    struct entry *entry = entries_of(effect) + place;
    memmove(entry + 1, entry, (count - place) * sizeof *entry);
    *entry = (struct entry){summary_of(name), parameter};
    effect->by_name.size += sizeof *entry;
    return true;
}

static const sluice_parameter *find_at_top(const struct effect *effect, struct name name) {
    bool is_there;
    size_t place = find_place(effect, name, &is_there);
    return is_there ? entries_of(effect)[place].parameter : nullptr;
}

const sluice_parameter *effect_find_name(const struct effect *effect, const char *name) {
    return find_at_top(effect, whole(name));
}

static struct name take_name(const char **path) {
    struct name name = {*path, 0};
    while (**path && **path != '[' && **path != '.' && **path != '@')
        ++*path;
    name.length = (size_t)(*path - name.start);
    return name;
}

static const sluice_parameter *find_among(const sluice_parameter *list, uint32_t count,
                                          struct name name) {
    for (uint32_t i = 0; i < count; i++) {
        if (strncmp(list[i].name, name.start, name.length) == 0 && !list[i].name[name.length])
            return &list[i];
    }
    return nullptr;
}

/* `path` is after the opening bracket. */
static const sluice_parameter *take_element(const sluice_parameter *array, const char **path) {
    const char *start = *path;
    uint64_t index = 0;
    for (; **path >= '0' && **path <= '9' && index < array->element_count; ++*path)
        index = 10 * index + (uint64_t)(**path - '0');
    if (*path == start || **path != ']' || index >= array->element_count)
        return nullptr;
    ++*path;
    return &array->children[index];
}

const sluice_parameter *effect_find_path(const struct effect *effect, const char *path,
                                         const char *steps) {
    const sluice_parameter *found = effect_find_name(effect, path);
    if (found)
        return found;
    found = find_at_top(effect, take_name(&path));
    while (found && *path) {
        char step = *path++;
        if (!strchr(steps, step))
            return nullptr;
        if (step == '[')
            found = take_element(found, &path);
        else if (step == '@')
            found = find_among(found->annotations, found->annotation_count, take_name(&path));
        else
            found = find_among(found->children, found->element_count ? 0 : found->child_count,
                               take_name(&path));
    }
    return found;
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

const sluice_parameter *effect_find_semantic(const struct effect *effect, const char *semantic) {
    for (uint32_t i = 0; *semantic && i < effect->info.parameter_count; i++) {
        const char *own = effect->info.parameters[i].semantic;
        size_t same = 0;
        while (own[same] && lower_case(own[same]) == lower_case(semantic[same]))
            same++;
        if (!own[same] && !semantic[same])
            return &effect->info.parameters[i];
    }
    return nullptr;
}
