/* Checks that each format's bytes mean to the driver what they mean to Direct3D. */
#include "runner/driver.h"
#include "runner/format.h"

#include <setjmp.h>
#include <string.h>

#include <cmocka.h>

struct sample {
    const char *format;
    uint8_t bytes[16];
    float value[4];
};

/* clang-format off */
static const struct sample targets[] = {
    {"R8G8B8A8_UNORM",      {51, 102, 153, 255},      {0.2f, 0.4f, 0.6f, 1}},
    {"B8G8R8A8_UNORM",      {51, 102, 153, 0},        {0.6f, 0.4f, 0.2f, 0}},
    {"B8G8R8A8_UNORM_SRGB", {0, 188, 255, 51},        {1, 0.503f, 0, 0.2f}},
    {"B8G8R8X8_UNORM",      {51, 102, 153, 255},      {0.6f, 0.4f, 0.2f, 1}},
    {"B5G6R5_UNORM",        {0x1F, 0x80},             {16.0f / 31, 0, 1, 1}},
    {"R10G10B10A2_UNORM",   {0xFF, 0x03, 0x00, 0x60}, {1, 0, 0.5005f, 1.0f / 3}},
    {"R8_UNORM",            {51},                     {0.2f, 1, 1, 1}},
    {"R16G16_UNORM",        {0x33, 0x33, 0x66, 0x66}, {0.2f, 0.4f, 1, 1}},
    {"R16_FLOAT",           {0x00, 0xC0},             {-2, 1, 1, 1}},
    {"R16G16B16A16_FLOAT",  {0x00, 0xC0, 0x00, 0x38}, {-2, 0.5f, 0, 0}},
    {"R32G32_FLOAT",        {0x00, 0x00, 0x40, 0x40}, {3, 0, 1, 1}},
};

/* OpenGL ES cannot read these back. */
static const struct sample desktop_targets[] = {
    {"B5G5R5A1_UNORM",      {0x1F, 0xC0},             {16.0f / 31, 0, 1, 1}},
    {"B4G4R4A4_UNORM",      {0x63, 0xC9},             {0.6f, 0.4f, 0.2f, 0.8f}},
};

static const struct sample textures[] = {
    {"A8_UNORM",     {51},                     {1, 1, 1, 0.2f}},
    {"R8G8_SNORM",   {0x81, 0x7F},             {-1, 1, 1, 1}},
    {"R16G16_SNORM", {0x01, 0x80, 0x00, 0x40}, {-1, 0.5f, 1, 1}},
    {"BC1_UNORM",    {0x00, 0xF8},             {1, 0, 0, 1}},
    {"BC2_UNORM",    {0x03, [8] = 0x1F},       {0, 0, 1, 0.2f}},
    {"BC3_UNORM",    {102, [8] = 0x1F},        {0, 0, 1, 0.4f}},
    {"BC4_UNORM",    {102},                    {0.4f, 1, 1, 1}},
    {"BC5_UNORM",    {102, [8] = 51},          {0.4f, 0.2f, 1, 1}},
    /* The reference is 0.5. */
    {"D16_UNORM",            {0xFF, 0x7E},             {0, 0, 0, 0}},
    {"D24_UNORM_S8_UINT",    {0xFF, 0xFF, 0x7E, 0xFF}, {0, 0, 0, 0}},
    {"D24_UNORM_S8_UINT",    {0x00, 0x00, 0x81, 0x00}, {1, 1, 1, 1}},
    {"D32_FLOAT_S8X24_UINT", {0x00, 0x00, 0x40, 0x3F}, {1, 1, 1, 1}},
};

static const struct sample vertices[] = {
    {"R8G8B8A8_UNORM",       {51, 102, 153, 255},      {0.2f, 0.4f, 0.6f, 1}},
    {"R16G16_SSCALED",       {0xFE, 0xFF, 0x00, 0x01}, {-2, 256, 0, 1}},
    {"R16G16B16A16_SNORM",   {0x01, 0x80, 0x00, 0x40}, {-1, 0.5f, 0, 0}},
    {"R16G16_UNORM",         {0x33, 0x33, 0xFF, 0xFF}, {0.2f, 1, 0, 1}},
    {"R16G16_FLOAT",         {0x00, 0xC0, 0x00, 0x38}, {-2, 0.5f, 0, 1}},
    {"R10G10B10A2_UINT",     {0x01, 0x08, 0x30, 0x40}, {1, 2, 3, 1}},
    {"R10G10B10A2_SNORM",    {0x01, 0xFE, 0x07, 0x40}, {-1, 1, 0, 1}},
};
/* clang-format on */

static const char vertex_shader[] = "vs_2_0\n dcl_position v0\n dcl_texcoord v1\n"
                                    "mov oPos, v0\n mov oT0, v1";
static const char passing_shader[] = "ps_2_0\n dcl t0\n mov oC0, t0";
static const char sampling_shader[] =
    "ps_2_0\n dcl t0\n dcl_2d s0\n texld r0, t0, s0\n mov oC0, r0";

/* Draws one pixel from TEXCOORD0, or from a texture there if there is one. */
static const void *draw_pixel(struct driver *driver, const char *target_format,
                              const char *vertex_format, const void *attribute,
                              const struct resource *texture) {
    static const float corners[] = {-1, 1, 3, 1, -1, -3};
    const char *pixel_shader = texture ? sampling_shader : passing_shader;
    const struct resource target = {.format = target_format, .width = 1, .height = 1};
    const struct vertex_element layout[] = {
        {.semantic = "POSITION", .format = "R32G32_FLOAT"},
        {.semantic = "TEXCOORD", .format = vertex_format, .stream = 1}};
    const struct draw draw = {
        .stages = {{.shader = {vertex_shader, strlen(vertex_shader)}},
                   {.shader = {pixel_shader, strlen(pixel_shader)},
                    .samplers[0].texture = texture}},
        .count = 3,
        .streams = {{.data = {corners, sizeof corners}, .stride = 8}, {.data = {attribute, 16}}},
        .layout = layout,
        .layout_count = 2,
        .targets = {&target}};

    struct outcome outcome;
    struct image image = {};
    if (!driver_run(driver, &(struct host_choices){}, &(struct step){.draw = &draw}, 1, &outcome) ||
        !driver_read(driver, &target, 0, &image, &outcome))
        fail_msg("%s", outcome.reason);
    return image.texels;
}

static const char floats[] = "R32G32B32A32_FLOAT";

static void check_value(const struct sample *sample, const float *got) {
    for (size_t i = 0; i < 4; i++)
        if (!G_APPROX_VALUE(got[i], sample->value[i], 0.003f))
            fail_msg("%s gives (%g, %g, %g, %g)", sample->format, got[0], got[1], got[2], got[3]);
}

static void check_sampled(struct driver *driver, const struct sample *sample) {
    static const float coordinates[4] = {0.01f, 0.01f, 0.5f};
    struct format format = format_parse(sample->format);
    const struct resource texture = {.format = sample->format,
                                     .width = format.block_side,
                                     .height = format.block_side,
                                     .data = {sample->bytes, format.block_size}};
    check_value(sample, draw_pixel(driver, floats, floats, coordinates, &texture));
}

static void check_written(struct driver *driver, const struct sample *sample) {
    const void *got = draw_pixel(driver, sample->format, floats, sample->value, nullptr);
    if (memcmp(got, sample->bytes, format_parse(sample->format).block_size) != 0)
        fail_msg("a target in %s holds other bytes", sample->format);
}

static void test_formats(void **state) {
    const char *profile = *state;
    struct driver *driver = driver_open(profile);
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
        check_sampled(driver, &targets[i]);
        check_written(driver, &targets[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(desktop_targets); i++) {
        check_sampled(driver, &desktop_targets[i]);
        if (!g_str_has_prefix(profile, "essl"))
            check_written(driver, &desktop_targets[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(textures); i++)
        check_sampled(driver, &textures[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(vertices); i++)
        check_value(&vertices[i],
                    draw_pixel(driver, floats, vertices[i].format, vertices[i].bytes, nullptr));
    driver_close(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(test_formats, "glsl330"),
                                       cmocka_unit_test_prestate(test_formats, "essl300"),
                                       cmocka_unit_test_prestate(test_formats, "spirv")};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
