/* Runs the example hosts, and compares each picture with the same scene traced by rays. */
#include <glib.h>
#include <glib/gstdio.h>
#include <math.h>
#include <png.h>
#include <setjmp.h>
#include <stdint.h>

#include <cmocka.h>

#include "support/shared_data.h"

enum { SIZE = 512, CHECKS = 16 };

struct vector {
    double x, y, z;
};

static double dot(struct vector a, struct vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static struct vector add_scaled(struct vector a, double scale, struct vector b) {
    return (struct vector){a.x + scale * b.x, a.y + scale * b.y, a.z + scale * b.z};
}

static struct vector normalized(struct vector a) {
    return add_scaled((struct vector){0, 0, 0}, 1 / sqrt(dot(a, a)), a);
}

/* Which of the two colours is at a point of the ball, or -1 close to the edge of a check. */
static int check_at(struct vector point) {
    struct vector own = {point.x, 0.8 * point.y - 0.6 * point.z, 0.6 * point.y + 0.8 * point.z};
    double column = CHECKS * (atan2(own.z, own.x) / (2 * G_PI) + 1) - 0.5;
    double row = CHECKS * acos(own.y) / (2 * G_PI);
    if (fabs(column - round(column)) < 0.1 || fabs(row - round(row)) < 0.1)
        return -1;
    return ((int)column + (int)row) % 2;
}

/* Blinn and Phong's model, with up to two distant lights. */
struct lighting {
    double ambient[3];
    struct {
        struct vector towards;
        double diffuse[3], specular[3];
    } lights[2];
};

static double shade(const struct lighting *lighting, struct vector normal, struct vector ray,
                    int channel, double albedo) {
    double sum = albedo * lighting->ambient[channel];
    for (size_t i = 0; i < G_N_ELEMENTS(lighting->lights); i++) {
        struct vector light = lighting->lights[i].towards;
        double facing = dot(normal, light);
        double highlight = pow(fmax(dot(normal, normalized(add_scaled(light, -1, ray))), 0), 48);
        if (facing > 0)
            sum += albedo * facing * lighting->lights[i].diffuse[channel] +
                   255 * highlight * lighting->lights[i].specular[channel];
    }
    return fmin(255, sum);
}

/* False where a mesh may differ from a true sphere: at its outline and between checks. */
static gboolean trace(const struct lighting *lighting, int x, int y, double rgb[3]) {
    static const double background[] = {0.08, 0.12, 0.2};
    static const double albedos[2][3] = {{200, 50, 40}, {220, 210, 180}};
    const struct vector eye = {0, 0, -4};

    struct vector ray = normalized((struct vector){2.0 * x / SIZE - 1, 1 - 2.0 * y / SIZE, 3});
    double along = -dot(eye, ray);
    double inside = 1 - dot(eye, eye) + along * along;
    for (int i = 0; i < 3; i++)
        rgb[i] = 255 * background[i];
    if (inside < 0.05)
        return inside < -0.05;

    struct vector normal = add_scaled(eye, along - sqrt(inside), ray);
    int check = check_at(normal);
    for (int i = 0; check >= 0 && i < 3; i++)
        rgb[i] = shade(lighting, normal, ray, i, albedos[check][i]);
    return check >= 0;
}

#define PICTURE "example.png"

static void run_example(char **arguments, uint8_t pixels[SIZE][SIZE][3]) {
    int status = -1;
    g_remove(PICTURE);
    assert_true(g_spawn_sync(nullptr, arguments, nullptr, 0, nullptr, nullptr, nullptr, nullptr,
                             &status, nullptr));
    assert_int_equal(status, 0);

    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, PICTURE));
    assert_true(image.width == SIZE && image.height == SIZE);
    image.format = PNG_FORMAT_RGB;
    assert_true(png_image_finish_read(&image, nullptr, pixels, 0, nullptr));
}

static void expect_picture(char **arguments, const struct lighting *lighting) {
    static uint8_t pixels[SIZE][SIZE][3];
    run_example(arguments, pixels);
    int compared = 0;
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            double rgb[3];
            if (!trace(lighting, x, y, rgb))
                continue;
            compared++;
            for (int i = 0; i < 3; i++)
                if (fabs(pixels[y][x][i] - rgb[i]) > 2)
                    fail_msg("channel %d of (%d, %d) is %d, not %.1f", i, x, y, pixels[y][x][i],
                             rgb[i]);
        }
    }
    assert_true(compared > SIZE * SIZE * 3 / 4);
}

static void test_two_shaders(void **) {
    static const struct lighting lighting = {
        {0.15, 0.15, 0.2}, {{{-0.48, 0.64, -0.6}, {0.9, 0.85, 0.8}, {0.54, 0.51, 0.48}}}};
    expect_picture((char *[]){EXAMPLES "/lit", SLUICE_SOURCE_DIR "/examples/lit.vs.asm",
                              SLUICE_SOURCE_DIR "/examples/lit.ps.asm", PICTURE, nullptr},
                   &lighting);
}

/* Index 29 is textured, lit for each pixel, and has no fog. */
static void test_fna_s_basic_effect(void **) {
    static char path[] = SLUICE_SHARED "/corpus/effects/fx_2_0-fna-b3cedbb9.fxb";
    static char program[] = EXAMPLES "/effect";
    static const struct lighting lighting = {
        {0.1, 0.15, 0.2},
        {{{-0.48, 0.64, -0.6}, {0.9, 0.8 * 0.9, 0.7 * 0.5}, {0.5, 0.25, 0.5}},
         {{0.8, 0, -0.6}, {0, 0.3 * 0.9, 0.8 * 0.5}, {0, 0.5, 0.25}}}};
    if (!check_input_path(path))
        skip();
    expect_picture(
        (char *[]){program, path, PICTURE, "ShaderIndex=29", "EyePosition=0,0,-4",
                   "WorldViewProj=3,0,0,0,0,2.4,-0.75,-0.6,0,1.8,1,0.8,0,0,3.75,4",
                   "World=1,0,0,0,0,0.8,-0.6,0,0,0.6,0.8,0,0,0,0,1",
                   "WorldInverseTranspose=1,0,0,0,0.8,-0.6,0,0.6,0.8", "DiffuseColor=1,0.9,0.5,1",
                   "EmissiveColor=0.1,0.15,0.2", "SpecularColor=0.5,0.5,0.5", "SpecularPower=48",
                   "DirLight0Direction=0.48,-0.64,0.6", "DirLight0DiffuseColor=0.9,0.8,0.7",
                   "DirLight0SpecularColor=1,0.5,1", "DirLight1Direction=-0.8,0,0.6",
                   "DirLight1DiffuseColor=0,0.3,0.8", "DirLight1SpecularColor=0,1,0.5", nullptr},
        &lighting);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_two_shaders),
                                       cmocka_unit_test(test_fna_s_basic_effect)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
