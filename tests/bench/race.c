#include "bench/race.h"

#include <sluice/effect.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "dxbc/container/checksum.h"
#include "support/capture.h"
#include "support/gzip.h"
#include "support/shaders.h"

enum { ROUNDS = 9, ROUNDS_BY_LENGTH = 5, LONGEST = 100000 };

/* One input, in each form that is timed. */
struct entry {
    GBytes *plain, *gzip;
    GBytes *text; /* Of bytecode only. */
    size_t output_size;
};

typedef bool lane_function(const struct race *race, const struct entry *entry);

static sluice_translator *translator;
static sluice_effect *effect;
static size_t output_size;

static bool translate(sluice_translator *with, const char *profile, const void *bytes,
                      size_t size) {
    sluice_output out = {};
    bool accepted = sluice_translate(with, profile, bytes, size, &out) == SLUICE_OK;
    output_size += out.size;
    return accepted;
}

static bool process(const struct race *race, sluice_translator *with, sluice_effect *opener,
                    GBytes *input) {
    size_t size;
    const void *bytes = g_bytes_get_data(input, &size);
    if (race->source != SOURCE_EFFECT)
        return translate(with, race->profile, bytes, size);
    if (sluice_effect_open(opener, bytes, size, nullptr) != SLUICE_OK)
        return false;
    const sluice_effect_info *info = sluice_effect_get_info(opener);
    for (uint32_t i = 0; i < info->shader_count; i++) {
        if (!translate(with, race->profile, info->shaders[i].code, info->shaders[i].size))
            return false;
    }
    return true;
}

static bool process_afresh(const struct race *race, GBytes *input, const sluice_memory *memory,
                           const struct counting_heap *heap, size_t *peak) {
    sluice_translator *with = sluice_create(memory);
    sluice_effect *opener = race->source == SOURCE_EFFECT ? sluice_effect_create(memory) : nullptr;
    bool accepted = process(race, with, opener, input);
    if (heap)
        *peak = MAX(*peak, heap->live_bytes);
    sluice_effect_destroy(opener);
    sluice_destroy(with);
    return accepted;
}

static bool by_peer(const struct race *race, const struct entry *entry) {
    return race->peer && race->peer(race->peer_profile, entry->plain, nullptr);
}

static bool one_call(const struct race *race, const struct entry *entry) {
    return process(race, translator, effect, entry->plain);
}

static bool fresh(const struct race *race, const struct entry *entry) {
    return process_afresh(race, entry->plain, nullptr, nullptr, nullptr);
}

static bool stream(const struct race *race, const struct entry *entry, size_t chunk) {
    size_t size;
    const char *bytes = g_bytes_get_data(entry->plain, &size);
    sluice_begin(translator, race->profile, nullptr, nullptr);
    for (size_t at = 0; at < size; at += chunk)
        sluice_feed(translator, bytes + at, MIN(chunk, size - at));
    return sluice_finish(translator) == SLUICE_OK;
}

static bool stream_4096(const struct race *race, const struct entry *entry) {
    return stream(race, entry, 4096);
}

static bool stream_64(const struct race *race, const struct entry *entry) {
    return stream(race, entry, 64);
}

static bool with_json(const struct race *race, const struct entry *entry) {
    sluice_output json;
    if (!one_call(race, entry))
        return false;
    if (race->source == SOURCE_EFFECT)
        return sluice_effect_get_json(effect, &json) == SLUICE_OK;
    return sluice_get_reflection_json(translator, &json) == SLUICE_OK;
}

static bool from_gzip(const struct race *race, const struct entry *entry) {
    return process(race, translator, effect, entry->gzip);
}

static bool from_text(const struct race *race, const struct entry *entry) {
    return entry->text && process(race, translator, effect, entry->text);
}

/* What no translator can avoid: reading the input, writing the output, and the checksum. */
static bool floor_only(const struct race *race, const struct entry *entry) {
    static char from[1 << 22], to[sizeof from];
    static void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(entry->plain, &size);
    copy(to, bytes, MIN(size, sizeof to));
    copy(to, from, MIN(entry->output_size, sizeof to));
    if (race->source == SOURCE_DXBC) {
        struct dxbc_checksum checksum;
        dxbc_checksum_start(&checksum);
        dxbc_checksum_add(&checksum,
                          reader_over(bytes + DXBC_CHECKSUM_START, size - DXBC_CHECKSUM_START));
        dxbc_checksum_finish(&checksum);
    }
    return true;
}

/* A lane that refuses an input does not apply to that race. The ratio is of the first two. */
static const struct {
    const char *name;
    lane_function *run;
} lanes[] = {{"peer", by_peer},      {"one call", one_call}, {"fresh", fresh},
             {"4 KiB", stream_4096}, {"64 B", stream_64},    {"+ JSON", with_json},
             {"gzip", from_gzip},    {"text", from_text},    {"floor", floor_only}};

GPtrArray *new_inputs(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
}

GPtrArray *inputs_in_folder(const char *path) {
    GPtrArray *inputs = new_inputs();
    struct shader_folder folder = shader_folder_load(path);
    for (size_t i = 0; i < folder.count; i++)
        g_ptr_array_add(inputs, g_bytes_new(folder.files[i].bytes, folder.files[i].size));
    shader_folder_free(&folder);
    return inputs;
}

static void clear_entry(void *item) {
    struct entry *entry = item;
    g_clear_pointer(&entry->gzip, g_bytes_unref);
    g_clear_pointer(&entry->text, g_bytes_unref);
}

static GArray *new_entries(void) {
    if (!translator) {
        translator = sluice_create(nullptr);
        sluice_set_options(translator, &unlimited_cost);
        effect = sluice_effect_create(nullptr);
    }
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(struct entry));
    g_array_set_clear_func(entries, clear_entry);
    return entries;
}

static struct entry make_entry(const struct race *race, GBytes *input) {
    size_t size;
    const void *bytes = g_bytes_get_data(input, &size);
    struct entry entry = {input, g_string_free_to_bytes(gzip_of(bytes, size)), nullptr,
                          output_size};
    sluice_output text;
    if (race->source <= SOURCE_DXBC &&
        sluice_disassemble(translator, bytes, size, &text) == SLUICE_OK)
        entry.text = g_bytes_new(text.data, text.size);
    return entry;
}

/* Microseconds an input, or 0 if the lane does not apply. */
static double time_round(lane_function *run, const struct race *race, const GArray *entries) {
    clock_t start = clock();
    for (guint i = 0; i < entries->len; i++) {
        if (!run(race, &g_array_index(entries, struct entry, i)))
            return 0;
    }
    return 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / entries->len;
}

static void print_figure(double figure) {
    if (figure > 0)
        printf(" %8.1f", figure);
    else
        printf(" %8s", "-");
}

void print_race_heading(const char *title) {
    printf("\n%s, in microseconds an input\n%-12s %6s", title, "profile", "inputs");
    for (size_t i = 0; i < G_N_ELEMENTS(lanes); i++)
        printf(" %8s", lanes[i].name);
    printf(" %8s %8s\n", "ratio", "peak KiB");
}

void run_race(const struct race *race, const GPtrArray *inputs) {
    g_autoptr(GArray) entries = new_entries();
    struct counting_heap heap = {};
    const sluice_memory memory = counting_memory(&heap);
    size_t peak = 0;
    for (guint i = 0; i < inputs->len; i++) {
        output_size = 0;
        if (!process_afresh(race, inputs->pdata[i], &memory, &heap, &peak) ||
            (race->peer && !peer_accepts(race->peer, race->peer_profile, inputs->pdata[i])))
            continue;
        struct entry entry = make_entry(race, inputs->pdata[i]);
        g_array_append_val(entries, entry);
    }
    if (entries->len == 0)
        return;

    double best[G_N_ELEMENTS(lanes)];
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < G_N_ELEMENTS(lanes); i++) {
            double spent = time_round(lanes[i].run, race, entries);
            best[i] = round == 0 ? spent : MIN(best[i], spent);
        }
    }
    printf("%-12s %6u", race->profile, entries->len);
    for (size_t i = 0; i < G_N_ELEMENTS(lanes); i++)
        print_figure(best[i]);
    print_figure(best[0] / best[1]);
    printf(" %8zu\n", peak >> 10);
}

void time_by_length(const char *profile, const char *head, const char *five_lines,
                    const char *tail) {
    static lane_function *const columns[] = {stream_4096, one_call, from_text};
    const struct race race = {.profile = profile};
    printf("\n%.*s to %s, in nanoseconds an instruction\n", (int)strcspn(head, "\n"), head,
           profile);
    printf("%12s %8s %8s %8s\n", "instructions", "4 KiB", "one call", "text");
    static const size_t lengths[] = {5, 100, 1000, 10000, LONGEST};
    for (const size_t *length = lengths; length < lengths + G_N_ELEMENTS(lengths); length++) {
        g_autofree char *text = repeat_text(head, five_lines, *length / 5, tail);
        g_autoptr(GBytes) binary = assemble_text(text, strlen(text));
        g_autoptr(GArray) entries = new_entries();
        for (size_t copy = 0; copy < LONGEST / *length; copy++) {
            struct entry entry = {.plain = binary, .text = g_bytes_new_static(text, strlen(text))};
            g_array_append_val(entries, entry);
        }
        printf("%12zu", *length);
        for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
            double best = G_MAXDOUBLE;
            for (int round = 0; round < ROUNDS_BY_LENGTH; round++) {
                double spent = time_round(columns[i], &race, entries);
                best = MIN(best, spent);
            }
            print_figure(1e3 * best / (double)*length);
        }
        printf("\n");
    }
}
