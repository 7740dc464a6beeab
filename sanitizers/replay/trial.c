#include "trial.h"

#include <sluice/effect.h>

#include "digest.h"

enum task { TRANSLATE, VALIDATE, ASSEMBLE, DISASSEMBLE };

static size_t profile_count(void) {
    size_t count = 0;
    while (sluice_get_profile(count))
        count++;
    return count;
}

size_t job_count(void) {
    return profile_count() + DISASSEMBLE;
}

static enum task task_of(size_t job) {
    return sluice_get_profile(job) ? TRANSLATE : (enum task)(VALIDATE + job - profile_count());
}

static const char *profile_of(size_t job) {
    return task_of(job) == TRANSLATE ? sluice_get_profile(job)->name : nullptr;
}

const char *job_name(size_t job) {
    static const char *const names[] = {
        [VALIDATE] = "check", [ASSEMBLE] = "assemble", [DISASSEMBLE] = "disassemble"};
    return task_of(job) == TRANSLATE ? profile_of(job) : names[task_of(job)];
}

size_t job_named(const char *name) {
    size_t job = 0;
    while (task_of(job) == TRANSLATE && strcmp(profile_of(job), name) != 0)
        job++;
    return job;
}

static void configure(sluice_translator *translator, const struct knobs *knobs) {
    REQUIRE(sluice_set_options(translator, &knobs->options) == SLUICE_OK);
    REQUIRE(sluice_set_state(translator, &knobs->state) == SLUICE_OK);
}

/* `output` is the digest of what was written. */
static struct verdict conclude(sluice_translator *translator, uint64_t output) {
    const sluice_diagnostic *diagnostic = sluice_get_diagnostic(translator);
    sluice_output json;
    if (diagnostic->code == SLUICE_OK && sluice_get_reflection_json(translator, &json) == SLUICE_OK)
        return (struct verdict){.digest = digest_bytes(output, json.data, json.size)};

    uint64_t digest = digest_bytes(EMPTY_DIGEST, diagnostic->message, strlen(diagnostic->message));
    digest = digest_number(digest, diagnostic->offset);
    digest = digest_number(digest, diagnostic->line);
    digest = digest_number(digest, diagnostic->column);
    return (struct verdict){.status = diagnostic->code, .digest = digest};
}

static struct verdict run_whole(sluice_translator *translator, const struct trial *trial,
                                size_t job) {
    struct bytes shader = trial->shader;
    sluice_output out;
    configure(translator, &trial->knobs);
    if (task_of(job) == ASSEMBLE)
        sluice_assemble(translator, (const char *)shader.data, shader.size, &out);
    else if (task_of(job) == DISASSEMBLE)
        sluice_disassemble(translator, shader.data, shader.size, &out);
    else
        sluice_translate(translator, profile_of(job), shader.data, shader.size, &out);
    return conclude(translator, digest_bytes(EMPTY_DIGEST, out.data, out.size));
}

/* The body waits, as its place is after the head. */
struct capture {
    uint64_t head;
    struct bytes body;
};

static int capture_piece(void *context, sluice_section section, const char *data, size_t size) {
    struct capture *capture = context;
    if (section == SLUICE_SECTION_HEAD) {
        capture->head = digest_bytes(capture->head, data, size);
    } else {
        capture->body.data = resize(capture->body.data, capture->body.size + size);
        memcpy(capture->body.data + capture->body.size, data, size);
        capture->body.size += size;
    }
    return 0;
}

static void feed_chunks(sluice_translator *translator, const struct trial *trial) {
    static const size_t sizes[] = {1, 2, 3, 5, 64, 7, 33, 1, 250};
    sluice_status status = SLUICE_OK;
    for (size_t at = 0, turn = trial->shader.size; at < trial->shader.size && !status; turn++) {
        size_t size = min_size(sizes[turn % COUNT_OF(sizes)], trial->shader.size - at);
        struct bytes chunk = bytes_copy(trial->shader.data + at, size);
        status = sluice_feed(translator, chunk.data, size);
        free(chunk.data);
        at += size;
    }
}

static struct verdict run_in_chunks(sluice_translator *translator, const struct trial *trial,
                                    size_t job) {
    struct capture capture = {.head = EMPTY_DIGEST};
    configure(translator, &trial->knobs);
    if (task_of(job) == ASSEMBLE)
        sluice_begin_assembly(translator, capture_piece, &capture);
    else if (task_of(job) == DISASSEMBLE)
        sluice_begin_disassembly(translator, capture_piece, &capture);
    else
        sluice_begin(translator, profile_of(job), capture_piece, &capture);
    feed_chunks(translator, trial);
    sluice_finish(translator);
    uint64_t output = digest_bytes(capture.head, capture.body.data, capture.body.size);
    free(capture.body.data);
    return conclude(translator, output);
}

static bool same(struct verdict a, struct verdict b) {
    return a.status == b.status && a.digest == b.digest;
}

/* Where memory runs out depends on the size of a pointer, so that outcome is not compared. */
static bool buffer_changes_nothing(const struct trial *trial, size_t job, struct verdict expected) {
    size_t size = trial->knobs.memory_size;
    sluice_memory memory = {.buffer = resize(nullptr, size), .buffer_size = size};
    sluice_translator *translator = sluice_create(&memory);
    struct verdict got = translator ? run_in_chunks(translator, trial, job) : expected;
    sluice_destroy(translator);
    free(memory.buffer);
    return got.status == SLUICE_E_MEMORY || same(got, expected);
}

/* Machines disagree on the bits of a NaN. */
static uint64_t digest_registers(uint64_t digest, const sluice_effect_stage *stage) {
    for (uint32_t set = 0; set < COUNT_OF(stage->registers); set++) {
        for (uint32_t i = 0; i < 4 * stage->register_counts[set]; i++) {
            uint32_t bits = stage->registers[set][i].bits;
            if (bits != 0)
                digest = digest_number(digest, (bits & INT32_MAX) > 0x7F800000 ? i : bits);
        }
    }
    return digest;
}

/* If the input opens as an effect: its description, and its first technique's registers. */
static uint64_t digest_effect(uint64_t digest, struct bytes input) {
    sluice_effect *effect = sluice_effect_create(nullptr);
    sluice_output json;
    REQUIRE(effect);
    if (sluice_effect_open(effect, input.data, input.size, nullptr) == SLUICE_OK &&
        sluice_effect_get_json(effect, &json) == SLUICE_OK) {
        const sluice_effect_info *info = sluice_effect_get_info(effect);
        digest = digest_bytes(digest, json.data, json.size);
        for (uint32_t i = 0; info->technique_count && i < info->techniques->pass_count; i++) {
            const sluice_effect_draw *draw;
            sluice_effect_apply(effect, &info->techniques->passes[i], &draw);
            for (uint32_t stage = 0; draw && stage < COUNT_OF(draw->stages); stage++)
                digest = digest_registers(digest, &draw->stages[stage]);
        }
    }
    digest = digest_number(digest, sluice_effect_get_diagnostic(effect)->code);
    sluice_effect_destroy(effect);
    return digest;
}

struct verdict run_trial(const struct trial *trial, size_t job, sluice_translator *used) {
    sluice_translator *fresh = sluice_create(nullptr);
    REQUIRE(fresh);
    struct verdict verdict = run_whole(fresh, trial, job);
    sluice_destroy(fresh);
    verdict.ways_differ = !same(verdict, run_in_chunks(used, trial, job)) ||
                          !buffer_changes_nothing(trial, job, verdict);
    verdict.digest = digest_effect(verdict.digest, trial->shader);
    return verdict;
}
