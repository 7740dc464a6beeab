/* The worst inputs are refused by the name of a limit, in bounded memory. bench-worst times them.
 */
#include "unit/unit.h"

#include "support/worst.h"

/* Every default limit and every input is this many times smaller, to keep the test quick. */
enum { SCALE = 16, MEMORY_CAP = 64 << 20, TRANSLATOR_BYTES = 4 << 20 };

static const sluice_options scaled = {.limits = {.input_bytes = (8 << 20) / SCALE,
                                                 .text_bytes = (4 << 20) / SCALE,
                                                 .output_bytes = (24 << 20) / SCALE,
                                                 .instructions = (1 << 18) / SCALE}};

static sluice_status translate(const char *profile, const GString *input,
                               const sluice_options *options, size_t cap) {
    struct counting_heap heap = {};
    sluice_memory memory = counting_memory(&heap);
    memory.limit = cap;
    sluice_translator *translator = sluice_create(&memory);
    sluice_output out;
    sluice_set_options(translator, options);
    sluice_status status = sluice_translate(translator, profile, input->str, input->len, &out);
    sluice_destroy(translator);
    assert_int_equal(heap.live_blocks, 0);
    return status;
}

static void each_is_refused_by_a_limit(void **) {
    for (const struct worst_input *worst = worst_inputs; worst < worst_inputs + worst_input_count;
         worst++) {
        /* Fixed limits cannot be scaled. */
        unsigned parts = MAX(worst->too_many / SCALE, MIN(worst->too_many, 2500));
        g_autoptr(GString) input = worst->make(worst, parts + parts / 4);
        unsigned limited = 0;
        for (const char *const *profile = worst_profiles; *profile; profile++) {
            sluice_status status = translate(*profile, input, &scaled, MEMORY_CAP);
            limited += status == SLUICE_E_LIMIT;
            if (status != SLUICE_E_LIMIT && status != SLUICE_E_UNSUPPORTED)
                fail_msg("%s on %s: %s", worst->name, *profile, sluice_status_name(status));
        }
        assert_true(limited >= 4);
    }
}

/* A long output is moved as it grows, and what it leaves must not be kept. */
static void one_call_holds_little_more_than_its_output(void **) {
    struct counting_heap heap = {};
    sluice_memory memory = counting_memory(&heap);
    sluice_translator *translator = sluice_create(&memory);
    sluice_set_options(translator, &unlimited_cost);
    g_autofree char *text = repeat_text("vs_3_0\n", "m4x4 r0, r1, c0\n", 80000, "");
    sluice_output out;
    assert_int_equal(sluice_translate(translator, "glsl", text, strlen(text), &out), SLUICE_OK);
    assert_in_range(out.size, 8 << 20, 24 << 20);
    assert_in_range(heap.live_bytes, out.size, out.size * 3 / 2 + TRANSLATOR_BYTES);

    size_t calls = heap.calls;
    assert_int_equal(sluice_translate(translator, "glsl", text, strlen(text), &out), SLUICE_OK);
    assert_int_equal(heap.calls, calls);
    sluice_destroy(translator);
}

static void a_long_output_can_be_the_next_input(void **state) {
    g_autofree char *text = repeat_text("vs_3_0\n", "mad r0, r0, c0, r1\n", 100000, "");
    sluice_output code, listing;
    assert_int_equal(sluice_assemble(*state, text, strlen(text), &code), SLUICE_OK);
    g_autofree char *copy = g_memdup2(code.data, code.size);
    assert_int_equal(sluice_disassemble(*state, code.data, code.size, &listing), SLUICE_OK);
    assert_int_equal(sluice_assemble(*state, listing.data, listing.size, &code), SLUICE_OK);
    assert_memory_equal(code.data, copy, code.size);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_refused_by_a_limit),
        cmocka_unit_test(one_call_holds_little_more_than_its_output),
        WITH_TRANSLATOR(a_long_output_can_be_the_next_input),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
