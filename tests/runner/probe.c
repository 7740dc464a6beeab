#include "runner/probe.h"

#include <stdlib.h>
#include <string.h>

static const char *texel_bytes(const struct image *image, uint32_t x, uint32_t y) {
    return (const char *)image->texels + ((size_t)y * image->width + x) * image->texel_size;
}

static struct texel load_texel(const struct image *image, enum probe_type type, uint32_t x,
                               uint32_t y) {
    const char *bytes = texel_bytes(image, x, y);
    size_t size = type == PROBE_U8 ? 1 : 4;
    struct texel texel = {.checked = 0};
    for (size_t i = 0; i < image->texel_size / size; i++) {
        memcpy(&texel.components[i], bytes + i * size, size);
        texel.checked |= 1U << i;
    }
    return texel;
}

/* Neighbouring values are one apart on this scale, across zero too. */
static long long rank(uint32_t word, enum probe_type type) {
    return type == PROBE_F32 && word >> 31 ? -(long long)(word & 0x7FFFFFFF) : word;
}

static bool matches(const struct probe *probe, const struct texel *got, const struct texel *want) {
    if (want->checked & ~got->checked)
        return false;
    for (unsigned i = 0; i < TEXEL_COMPONENTS; i++) {
        long long gap =
            rank(got->components[i], probe->type) - rank(want->components[i], probe->type);
        if (want->checked >> i & 1 && llabs(gap) > probe->tolerance)
            return false;
    }
    return true;
}

static bool matches_any(const struct probe *probe, const struct expectation *expectation,
                        const struct texel *got) {
    for (size_t i = 0; i < expectation->value_count; i++)
        if (matches(probe, got, &expectation->values[i]))
            return true;
    return false;
}

static void append_texel(GString *text, const char *lead, const struct texel *texel,
                         enum probe_type type) {
    g_string_append_printf(text, "%s (", lead);
    for (unsigned i = 0; texel->checked >> i; i++) {
        float number;
        memcpy(&number, &texel->components[i], sizeof number);
        g_string_append(text, i ? ", " : "");
        if (!(texel->checked >> i & 1))
            g_string_append(text, "any");
        else if (type == PROBE_F32)
            g_string_append_printf(text, "%.9g", number);
        else
            g_string_append_printf(text, "%u", texel->components[i]);
    }
    g_string_append_c(text, ')');
}

static bool check_texel(const struct probe *probe, const struct expectation *expectation,
                        const struct image *image, uint32_t x, uint32_t y,
                        struct outcome *outcome) {
    struct texel got = load_texel(image, probe->type, x, y);
    if (matches_any(probe, expectation, &got))
        return true;
    GString *text = g_string_new(nullptr);
    append_texel(text, "is", &got, probe->type);
    for (size_t i = 0; i < expectation->value_count; i++)
        append_texel(text, i ? " or" : ", not", &expectation->values[i], probe->type);
    outcome_fail(outcome, "texel (%u, %u) %s", x, y, text->str);
    g_string_free(text, TRUE);
    return false;
}

/* A texel that equals the one before it has passed already. */
static bool check_row(const struct probe *probe, const struct expectation *area,
                      const struct image *image, uint32_t y, struct outcome *outcome) {
    for (uint32_t x = area->x; x < area->x + area->width; x++) {
        const char *bytes = texel_bytes(image, x, y);
        bool repeated =
            x > area->x && memcmp(bytes - image->texel_size, bytes, image->texel_size) == 0;
        if (!repeated && !check_texel(probe, area, image, x, y, outcome))
            return false;
    }
    return true;
}

bool probe_check(const struct probe *probe, const struct image *image, struct outcome *outcome) {
    for (size_t i = 0; i < probe->expectation_count; i++) {
        const struct expectation *area = &probe->expectations[i];
        if ((uint64_t)area->x + area->width > image->width ||
            (uint64_t)area->y + area->height > image->height)
            return outcome_fail(outcome, "a probe lies outside its resource");
        for (uint32_t y = area->y; y < area->y + area->height; y++)
            if (!check_row(probe, area, image, y, outcome))
                return false;
    }
    return true;
}
