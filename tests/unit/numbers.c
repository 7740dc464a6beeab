/* Number printing, judged by the C library. */
#include <stdio.h>
#include <stdlib.h>

#include "base/print.h"
#include "unit/unit.h"

static uint32_t bits_of(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static const char *printed(uint32_t bits) {
    static char text[PRINT_FLOAT_MAX + PRINT_SLACK];
    *put_float(text, bits) = '\0';
    return text;
}

static int significant_digits(const char *text) {
    int count = 0, zeros = 0;
    for (; *text && *text != 'e'; text++) {
        if (*text == '0') {
            zeros += count > 0;
        } else if (g_ascii_isdigit(*text)) {
            count += zeros + 1;
            zeros = 0;
        }
    }
    return count;
}

static void check_float(uint32_t bits) {
    const char *text = printed(bits);
    assert_true(strlen(text) <= PRINT_FLOAT_MAX && strchr(text, '.'));
    assert_int_equal(bits_of(strtof(text, nullptr)), bits);
    assert_int_equal(bits_of((float)strtod(text, nullptr)), bits);

    char shorter[32];
    int digits = significant_digits(text);
    snprintf(shorter, sizeof shorter, "%.*e", MAX(digits - 2, 0), (double)strtof(text, nullptr));
    assert_true(digits <= 1 || bits_of(strtof(shorter, nullptr)) != bits);
}

static void floats_are_shortest_and_read_back(void **) {
    for (uint32_t exponent = 0; exponent < 255; exponent++) {
        check_float(exponent << 23);
        check_float(exponent << 23 | 1);
        check_float(exponent << 23 | 0x7FFFFF);
    }
    for (int whole = -300; whole <= 300; whole++)
        check_float(bits_of((float)whole / 2));
    GRand *random = g_rand_new_with_seed(1);
    for (int i = 0; i < 200000; i++) {
        uint32_t bits = g_rand_int(random);
        if (float_is_finite(bits))
            check_float(bits);
    }
    g_rand_free(random);
}

static void floats_look_familiar(void **) {
    assert_string_equal(printed(bits_of(-0.0F)), "-0.0");
    assert_string_equal(printed(bits_of(0.1F)), "0.1");
    assert_string_equal(printed(bits_of(255.0F)), "255.0");
    assert_string_equal(printed(bits_of(1e6F)), "1000000.0");
    assert_string_equal(printed(bits_of(0.00390625F)), "0.00390625");
    assert_string_equal(printed(bits_of(-2.5e-9F)), "-2.5e-9");
    assert_string_equal(printed(0x7F7FFFFF), "3.4028235e38");
}

static void a_float_survives_being_read_as_a_double(void **) {
    assert_int_equal(bits_of((float)strtod(printed(0x15AE43FD), nullptr)), 0x15AE43FD);
}

static void integers_match_printf(void **) {
    char text[PRINT_INTEGER_MAX + PRINT_SLACK], expected[16];
    for (uint64_t value = 0; value <= UINT32_MAX; value += 1 + value / 300) {
        *put_i32(text, (uint32_t)value) = '\0';
        snprintf(expected, sizeof expected, "%d", (int32_t)value);
        assert_string_equal(text, expected);
    }
    *put_i32(text, 0x80000000) = '\0';
    assert_string_equal(text, "-2147483648");
    *put_u32(text, UINT32_MAX) = '\0';
    assert_string_equal(text, "4294967295");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floats_are_shortest_and_read_back),
        cmocka_unit_test(floats_look_familiar),
        cmocka_unit_test(a_float_survives_being_read_as_a_double),
        cmocka_unit_test(integers_match_printf),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
