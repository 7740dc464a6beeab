/* What a DXGI format's name says, and how resources lie in memory. */
#ifndef SLUICE_TESTS_RUNNER_FORMAT_H
#define SLUICE_TESTS_RUNNER_FORMAT_H

#include "runner/case.h"

enum number_kind {
    KIND_UNORM,
    KIND_SNORM,
    KIND_USCALED,
    KIND_SSCALED,
    KIND_UINT,
    KIND_SINT,
    KIND_FLOAT,
    KIND_COUNT
};

struct format {
    char channels[5];      /* Their letters, lowest bits first. Empty if the name is unknown. */
    enum number_kind kind; /* Of the first channel. */
    uint32_t bits;         /* Of the first channel. */
    uint32_t block_side;   /* 4 if compressed, else 1. */
    uint32_t block_size;   /* In bytes. */
};

struct format format_parse(const char *name);

bool format_has(const struct format *format, char channel);

/* Whether a vertex format reaches the shader as integers. 10-bit ones arrive scaled. */
bool format_is_integer(const struct format *format);

struct subresource {
    uint32_t level;
    uint32_t face; /* Or layer. */
    uint32_t width;
    uint32_t height;
    uint32_t depth;
    size_t row_size;
    size_t size;
};

uint32_t resource_level_count(const struct resource *resource);
uint32_t resource_layer_count(const struct resource *resource);
uint32_t resource_subresource_count(const struct resource *resource);
struct subresource resource_subresource(const struct resource *resource, uint32_t number);

/* A view's fields, with their defaults filled in. */
const char *view_format(const struct resource *resource, const struct view *view);
uint32_t view_level_count(const struct resource *resource, const struct view *view);
uint32_t view_layer_count(const struct resource *resource, const struct view *view);

struct byte_range {
    size_t offset;
    size_t size;
};

/* The whole elements of a view that lie within its buffer. */
struct byte_range view_bytes(const struct resource *buffer, const struct view *view);

/* The DXGI_FORMAT of a typed UAV or buffer, or 0. Drivers keep BGRA as RGBA, so that is what it
 * says. */
uint8_t format_image_number(const char *name);

/* The other way round, or null. */
const char *format_image_name(uint8_t number);

/* Other APIs compare only depth formats, where Direct3D also takes their colour twins. */
const char *format_for_comparison(const char *name);

/* A lane of a clear's value, for an integer format. */
uint32_t clear_word(double value);

/* Between BGRA and RGBA, in texels of four bytes. */
void exchange_red_and_blue(uint8_t *bytes, size_t size);

#endif
