/* Where memory comes from, how much is needed, and what happens without it. */
#include <stdlib.h>

#include "unit/unit.h"

enum { SMALL_BUFFER = 64 << 10, LARGE_BUFFER = 256 << 10 };

/* The linker sends the library's calls of malloc here. */
static size_t malloc_calls;
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);

void *__wrap_malloc(size_t size) {
    malloc_calls++;
    return __real_malloc(size);
}

static sluice_status stream_in_buffer(size_t buffer_size, const char *profile, const void *bytes,
                                      size_t size) {
    char *block = g_malloc(buffer_size + 1);
    sluice_translator *translator =
        sluice_create(&(sluice_memory){.buffer = block + 1, .buffer_size = buffer_size});
    sluice_status status = SLUICE_E_MEMORY;
    if (translator) {
        sluice_set_options(translator, &unlimited_cost);
        struct capture got = capture_stream(translator, profile, bytes, size, 4096, 0);
        status = got.diagnostic.code;
        assert_true((status == SLUICE_OK) == (got.head->len > 0));
        capture_free(&got);
    }
    sluice_destroy(translator);
    g_free(block);
    return status;
}

static size_t find_min_buffer(const char *profile, const void *bytes, size_t size) {
    size_t fails = 0, works = LARGE_BUFFER;
    assert_int_equal(stream_in_buffer(works, profile, bytes, size), SLUICE_OK);
    while (works - fails > 1) {
        size_t middle = (fails + works) / 2;
        *(stream_in_buffer(middle, profile, bytes, size) == SLUICE_OK ? &works : &fails) = middle;
    }
    return works;
}

static void check_small_buffer(void **, const void *bytes, size_t size) {
    assert_int_equal(stream_in_buffer(SMALL_BUFFER, "glsl120", bytes, size), SLUICE_OK);
    assert_int_equal(stream_in_buffer(SMALL_BUFFER, "essl300", bytes, size), SLUICE_OK);
    assert_int_equal(stream_in_buffer(SMALL_BUFFER, "d3d", bytes, size), SLUICE_OK);
}

static void streaming_fits_64_kib_without_malloc(void **state) {
    malloc_calls = 0;
    sluice_destroy(sluice_create(nullptr));
    assert_int_equal(malloc_calls, 1);

    struct shader_folder real = shader_folder_load(REAL_SHADERS);
    struct shader_folder seeds = shader_folder_load(OWN_SEEDS);
    malloc_calls = 0;
    for (size_t i = 0; i < real.count; i++)
        check_small_buffer(state, real.files[i].bytes, real.files[i].size);
    for (size_t i = 0; i < seeds.count; i++)
        check_small_buffer(state, seeds.files[i].bytes, seeds.files[i].size);
    assert_int_equal(malloc_calls, 0);
    shader_folder_free(&real);
    shader_folder_free(&seeds);
}

static size_t buffer_for_length(size_t repeats) {
    char *text = repeat_text("vs_3_0\ndcl_position v0\ndcl_position o0\n",
                             "def c9, 1, 2, 3, 4\nmova a0.x, v0\nloop aL, i0\ncall l1\nendloop\n"
                             "mad r0, c[a0.x + 3], c9, r0\n",
                             repeats, "mov o0, r0\nret\nlabel l1\nadd r0, r0, c[aL]\nret");
    GBytes *code = assemble_text(text, strlen(text));
    size_t needed =
        find_min_buffer("essl300", g_bytes_get_data(code, nullptr), g_bytes_get_size(code));
    g_bytes_unref(code);
    g_free(text);
    return needed;
}

static void a_longer_shader_needs_no_more_memory(void **) {
    assert_int_equal(buffer_for_length(50), buffer_for_length(500));
    assert_int_equal(buffer_for_length(50), buffer_for_length(5000));
}

/* The bytes that each repetition of `statement` adds, in the block between `open` and `close`. */
static size_t measure_growth(const char *profile, const char *open, const char *statement,
                             const char *close) {
    enum { FIRST_COUNT = 100, ADDED_COUNT = 4000 };
    g_autofree char *start = g_strconcat(
        "cs_5_0\ndcl_uav_raw u0\ndcl_temps 2\ndcl_thread_group 8, 1, 1\n", open, nullptr);
    size_t buffer_sizes[2];
    for (size_t i = 0; i < G_N_ELEMENTS(buffer_sizes); i++) {
        g_autofree char *text = repeat_text(start, statement, FIRST_COUNT + i * ADDED_COUNT, close);
        g_autoptr(GBytes) code = assemble_text(text, strlen(text));
        buffer_sizes[i] =
            find_min_buffer(profile, g_bytes_get_data(code, nullptr), g_bytes_get_size(code));
    }
    return (buffer_sizes[1] - buffer_sizes[0] + ADDED_COUNT - 1) / ADDED_COUNT;
}

#define MULTIPLY_ADD "imad r0.xy, r1.yxxx, r0.zwzz, r1.w\n"

static void a_compute_shader_buffers_only_its_flow_nodes(void **) {
    static const char *const profiles[] = {"glsl450", "essl310", "spirv", "wgsl", "hlsl"};
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++) {
        assert_int_equal(measure_growth(profiles[i], "retc_z r1.x\nloop\n",
                                        MULTIPLY_ADD "ld_raw r1.x, r0.x, u0.x\n",
                                        "sync_g_t\nendloop\nret"),
                         0);
        /* A node has 4 bytes, and a growing array takes up to 4.5 times its size. */
        assert_in_range(measure_growth(profiles[i], "", "retc_z r0.x\n", "ret"), 4, 19);
    }
}

static void test_max_bytes_per_buffered_instruction(void **) {
    static const char *const profiles[] = {"wgsl", "hlsl", "tgsi", "tgsi-tokens"};
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++)
        assert_in_range(measure_growth(profiles[i], "switch r0.x\ncase l(1)\n", MULTIPLY_ADD,
                                       "break\nendswitch\nret"),
                        1, 16);
}

/* The figures of docs/api.md: which profiles stream every real shader in 64 KiB. */
static void real_shaders_fit_the_documented_buffers(void **) {
    static const char *const directories[] = {REAL_SHADERS, SLUICE_SHARED "/corpus/dxbc",
                                              SLUICE_SHARED "/corpus/tgsi"};
    static const struct {
        const char *name;
        bool always_fits;
    } profiles[] = {{"glsl450", true}, {"essl100", true}, {"essl320", true},     {"wgsl", true},
                    {"hlsl", true},    {"arb1", true},    {"nv4", true},         {"d3d", true},
                    {"spirv", false},  {"tgsi", false},   {"tgsi-tokens", false}};
    size_t shader_count = 0, failure_counts[G_N_ELEMENTS(profiles)] = {};
    for (size_t d = 0; d < G_N_ELEMENTS(directories); d++) {
        struct shader_folder shaders = shader_folder_load(directories[d]);
        for (size_t i = 0; i < shaders.count * G_N_ELEMENTS(profiles); i++) {
            const struct shader_file *file = &shaders.files[i / G_N_ELEMENTS(profiles)];
            size_t p = i % G_N_ELEMENTS(profiles);
            const char *profile = profiles[p].name;
            if (stream_in_buffer(SMALL_BUFFER, profile, file->bytes, file->size) != SLUICE_E_MEMORY)
                continue;
            failure_counts[p]++;
            if (profiles[p].always_fits ||
                stream_in_buffer(LARGE_BUFFER, profile, file->bytes, file->size) == SLUICE_E_MEMORY)
                fail_msg("%s runs out of memory on %s", file->name, profile);
        }
        shader_count += shaders.count;
        shader_folder_free(&shaders);
    }
    if (shader_count == 0)
        skip();
    for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++)
        assert_in_range(failure_counts[p], 0, shader_count / 100);
}

/* Objects are 8-byte aligned, so this makes each allocation in turn the one that fails. */
static void check_every_buffer_size(void **, const void *bytes, size_t size) {
    size_t enough = find_min_buffer("essl300", bytes, size);
    for (size_t buffer = 0; buffer < enough; buffer += buffer + 4096 < enough ? 256 : 8)
        assert_int_equal(stream_in_buffer(buffer, "essl300", bytes, size), SLUICE_E_MEMORY);
}

static void every_failure_in_a_buffer_ends_cleanly(void **state) {
    for_each_shader(state, check_every_buffer_size, 32);
}

/* The flow summary, the replay buffer and the broadcast all allocate. */
static void every_failure_in_a_compute_shader_ends_cleanly(void **) {
    static const char *const profiles[] = {"glsl450", "spirv", "wgsl", "hlsl", "tgsi"};
    char *text = repeat_text("cs_5_0\ndcl_temps 2\ndcl_thread_group 8, 1, 1\nloop\nswitch r0.x\n"
                             "case l(1)\n",
                             "continuec_z r0.y\nretc_z r0.z\n", 60,
                             "default\nsync_g_t\nendswitch\nendloop\nret");
    g_autoptr(GBytes) code = assemble_text(text, strlen(text));
    size_t size;
    const void *bytes = g_bytes_get_data(code, &size);
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++) {
        size_t enough = find_min_buffer(profiles[i], bytes, size);
        for (size_t buffer = 0; buffer < enough; buffer += 32)
            assert_int_equal(stream_in_buffer(buffer, profiles[i], bytes, size), SLUICE_E_MEMORY);
    }
    g_free(text);
}

static void check_failing_allocator(const char *profile, const char *text) {
    for (size_t failing = 1;; failing++) {
        struct counting_heap heap = {.failing_call = failing};
        sluice_memory memory = counting_memory(&heap);
        sluice_translator *translator = sluice_create(&memory);
        sluice_output out, json;
        if (translator)
            sluice_set_options(translator, &unlimited_cost);
        bool done = translator &&
                    sluice_translate(translator, profile, text, strlen(text), &out) == SLUICE_OK &&
                    sluice_get_reflection_json(translator, &json) == SLUICE_OK;
        assert_true(done == (heap.calls < failing));
        if (translator && !done) {
            assert_int_equal(sluice_get_diagnostic(translator)->code, SLUICE_E_MEMORY);
            assert_int_equal(sluice_translate(translator, profile, text, strlen(text), &out),
                             SLUICE_OK);
        }
        sluice_destroy(translator);
        assert_int_equal(heap.live_blocks, 0);
        assert_int_equal(heap.live_bytes, 0);
        if (done) {
            assert_true(failing > 3);
            return;
        }
    }
}

static void every_failed_allocation_ends_cleanly(void **) {
    GString *text = g_string_new("vs_3_sw\n");
    for (int i = 0; i < 8192; i += 3)
        g_string_append_printf(text, "def c%d, 1, 2, 3, 4\nadd r0, c%d, c%d\n", i, i, i + 1);
    check_failing_allocator("glsl330", text->str);
    check_failing_allocator("bytecode", text->str);
    g_string_free(text, TRUE);
}

static void a_reused_translator_allocates_nothing(void **) {
    struct counting_heap heap = {};
    sluice_memory memory = counting_memory(&heap);
    sluice_translator *translator = sluice_create(&memory);
    sluice_set_options(translator, &unlimited_cost);
    char *text = repeat_text("ps_3_0\n", "mad r0, r0, c0, c1\n", 20000, "");
    sluice_output out;
    size_t first_time = 0;
    for (int round = 0; round < 5; round++) {
        assert_int_equal(sluice_translate(translator, "glsl", text, strlen(text), &out), SLUICE_OK);
        first_time = round == 0 ? heap.calls : first_time;
        assert_int_equal(heap.calls, first_time);
    }
    sluice_destroy(translator);
    g_free(text);
}

static void the_memory_limit_holds(void **) {
    struct counting_heap heap = {};
    sluice_memory memory = counting_memory(&heap);
    memory.limit = 200000;
    sluice_translator *translator = sluice_create(&memory);
    sluice_set_options(translator, &unlimited_cost);
    char *text = repeat_text("ps_3_0\n", "mad r0, r0, c0, c1\n", 20000, "");
    sluice_output out;
    assert_int_equal(sluice_translate(translator, "glsl", text, strlen(text), &out),
                     SLUICE_E_MEMORY);
    assert_in_range(heap.live_bytes, 1, memory.limit);
    sluice_destroy(translator);
    g_free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(streaming_fits_64_kib_without_malloc),
        cmocka_unit_test(a_longer_shader_needs_no_more_memory),
        cmocka_unit_test(a_compute_shader_buffers_only_its_flow_nodes),
        cmocka_unit_test(test_max_bytes_per_buffered_instruction),
        cmocka_unit_test(real_shaders_fit_the_documented_buffers),
        cmocka_unit_test(every_failure_in_a_buffer_ends_cleanly),
        cmocka_unit_test(every_failure_in_a_compute_shader_ends_cleanly),
        cmocka_unit_test(every_failed_allocation_ends_cleanly),
        cmocka_unit_test(a_reused_translator_allocates_nothing),
        cmocka_unit_test(the_memory_limit_holds),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
