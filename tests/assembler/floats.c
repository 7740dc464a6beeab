/* Decimal numbers against the C library, which rounds correctly. */
#include "outcome.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 320, ROUNDS = 10000, FLOAT_MAX_BITS = 0x7F7FFFFF };

static struct outcome assemble_number(const char *number) {
    char *text = g_strdup_printf("vs_1_1\ndef c0, %s, 0, 0, 0", number);
    struct outcome outcome = assemble(text, strlen(text));
    g_free(text);
    return outcome;
}

static void check_number(const char *number) {
    float value = strtof(number, nullptr);
    uint32_t expected;
    memcpy(&expected, &value, sizeof expected);
    struct outcome outcome = assemble_number(number);
    if (outcome.diagnostic.code != SLUICE_OK)
        fail_msg("%s: %s", number, outcome.message);
    uint32_t bits = token_at(outcome.output->str, 3);
    if (bits != expected)
        fail_msg("%s gave %08X, not %08X", number, bits, expected);
    outcome_free(&outcome);
}

static void check_printed(double value, int decimals) {
    char number[LONGEST_NUMBER + 1];
    snprintf(number, sizeof number, "%.*e", decimals, value);
    check_number(number);
}

/* The float itself, the exact midpoint above it, and the doubles on either side of that. */
static void check_around(uint32_t bits) {
    float low;
    memcpy(&low, &bits, sizeof low);
    double high = bits == FLOAT_MAX_BITS ? 0x1p128 : nextafterf(low, INFINITY);
    double midpoint = (low + high) / 2;
    check_printed(low, 8);
    check_printed(midpoint, 120);
    check_printed(nextafter(midpoint, 0), 200);
    check_printed(nextafter(midpoint, INFINITY), 200);
}

static void test_edges(void **) {
    static const char *const numbers[] = {
        "0",      "0e999",   "000.000",       "16777217",       "16777219",
        "7e-46",  "7.1e-46", "1e-46",         "9.9e-47",        "1e39",
        "9.9e38", "1e38",    "1e99999999999", "1e-99999999999", "4294967296",
        "0.1",    "00012.5",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        check_number(numbers[i]);
    for (uint32_t exponent = 0; exponent < 255; exponent++) {
        check_around(exponent << 23);
        check_around(exponent << 23 | 0x7FFFFF);
    }
}

static void test_halfway_cases(void **) {
    GRand *random = g_rand_new_with_seed(1);
    for (int round = 0; round < ROUNDS; round++)
        check_around((uint32_t)g_rand_int_range(random, 0, FLOAT_MAX_BITS));
    g_rand_free(random);
}

/* Random digits, with a value between about 10^least and 10^most. */
static void make_number(GRand *random, int digit_limit, int least, int most, GString *number) {
    int digits = g_rand_int_range(random, 1, digit_limit);
    int point = g_rand_int_range(random, 0, digits + 1);
    g_string_truncate(number, 0);
    for (int i = 0; i < digits; i++)
        g_string_append_c(number, (char)g_rand_int_range(random, '0', '9' + 1));
    g_string_insert_c(number, point, '.');
    g_string_append_printf(number, "e%d", g_rand_int_range(random, least, most) - point);
}

static void test_random_digits(void **) {
    GRand *random = g_rand_new_with_seed(2);
    GString *number = g_string_new(nullptr);
    for (int round = 0; round < ROUNDS; round++) {
        make_number(random, round % 2 ? 12 : LONGEST_NUMBER - 5, -50, 44, number);
        check_number(number->str);
    }
    g_string_free(number, TRUE);
    g_rand_free(random);
}

static void test_the_longest_number(void **) {
    char *nines = g_strnfill(LONGEST_NUMBER - strlen("e-295"), '9');
    char *smallest = g_strconcat(nines, "e-295", nullptr);
    char *too_long = g_strconcat("0", smallest, nullptr);
    check_number(smallest);
    struct outcome outcome = assemble_number(too_long);
    assert_int_equal(outcome.diagnostic.code, SLUICE_E_SYNTAX);
    assert_non_null(strstr(outcome.message, "longer than 320"));
    outcome_free(&outcome);
    g_free(too_long);
    g_free(smallest);
    g_free(nines);
}

static void check_double(const char *number) {
    double value = strtod(number, nullptr);
    uint64_t expected;
    memcpy(&expected, &value, sizeof expected);
    char *text = g_strdup_printf("ps_5_0\ndcl_temps 1\ndmov r0.xy, d(%s)", number);
    struct outcome outcome = assemble_valid(text);
    struct chunk code = find_chunk(outcome.output->str, "SHEX");
    if (token_at(code.data, code.tokens - 2) != (uint32_t)expected ||
        token_at(code.data, code.tokens - 1) != expected >> 32)
        fail_msg("%s is not %a", number, value);
    outcome_free(&outcome);
    g_free(text);
}

static void test_doubles(void **) {
    static const char *const edges[] = {"0",
                                        "-0.0",
                                        "1.5l",
                                        "9007199254740993",
                                        "9007199254740995",
                                        "2.4703282292062327e-324",
                                        "2.4703282292062328e-324",
                                        "2.2250738585072011e-308",
                                        "1.7976931348623158e308",
                                        "1.7976931348623159e308",
                                        "1e-999999",
                                        "1e999999"};
    GRand *random = g_rand_new_with_seed(4);
    GString *number = g_string_new(nullptr);
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++)
        check_double(edges[i]);
    for (int round = 0; round < ROUNDS; round++) {
        make_number(random, round % 2 ? 20 : LONGEST_NUMBER - 5, -328, 312, number);
        check_double(number->str);
    }
    g_string_free(number, TRUE);
    g_rand_free(random);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_edges),         cmocka_unit_test(test_halfway_cases),
        cmocka_unit_test(test_random_digits), cmocka_unit_test(test_the_longest_number),
        cmocka_unit_test(test_doubles),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
