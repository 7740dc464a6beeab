/* The translator: it owns one of everything, and wires them together for each translation. */
#include "api/translator.h"

#include "api/json.h"
#include "api/settings.h"
#include "api/translator_internal.h"
#include "ir/cost.h"
#include "ir/reflect.h"
#include "ir/uniformity.h"

static const struct profile validate_only = {.listed = {"validation", nullptr}};
static const struct profile assembly = {
    .listed = {"assembly", nullptr}, .tap = D3D9_TAP_BYTECODE, .task = INPUT_ASSEMBLE};
static const struct profile disassembly = {
    .listed = {"disassembly", nullptr}, .tap = D3D9_TAP_LISTING, .task = INPUT_DISASSEMBLE};

const char *sluice_version(void) {
    return SLUICE_VERSION;
}

sluice_translator *sluice_create(const sluice_memory *memory) {
    static const sluice_memory defaults;
    struct arena arena;
    if (!arena_open(&arena, memory ? memory : &defaults))
        return nullptr;
    sluice_translator *translator = ARENA_ARRAY(&arena, sluice_translator, 1);
    char *buffer = ARENA_ARRAY(&arena, char, WRITER_CHUNK + WRITER_LINE);
    if (!translator || !buffer) {
        arena_close(&arena);
        return nullptr;
    }
    arena_keep(&arena);
    memset(translator, 0, offsetof(sluice_translator, input));
    translator->arena = arena;
    translator->arena.diag = &translator->diag;
    translator->buffer = buffer;
    translator->writer.diag = &translator->diag;
    diag_reset(&translator->diag);
    sluice_set_options(translator, nullptr);
    return translator;
}

void sluice_destroy(sluice_translator *translator) {
    if (translator)
        arena_close(&translator->arena);
}

static sluice_status status_of(const sluice_translator *translator) {
    return translator->diag.first.code;
}

/* The diagnostic of a stream in progress is its own, and stays. */
static sluice_status report_setting(sluice_translator *translator, const char *group,
                                    const char *bad_field) {
    if (translator->phase != READING) {
        diag_reset(&translator->diag);
        if (bad_field)
            diag_fail(&translator->diag, SLUICE_E_ARGUMENT, "%s: %s is not valid", group,
                      bad_field);
    }
    translator->settings_changed = true;
    return bad_field ? SLUICE_E_ARGUMENT : SLUICE_OK;
}

sluice_status sluice_set_options(sluice_translator *translator, const sluice_options *options) {
    const char *bad_field = options ? check_options(options) : nullptr;
    if (!bad_field) {
        translator->next.options = options ? *options : (sluice_options){};
        fill_default_options(&translator->next.options);
    }
    return report_setting(translator, "options", bad_field);
}

sluice_status sluice_set_state(sluice_translator *translator, const sluice_state *state) {
    const char *bad_field = state ? check_state(state) : nullptr;
    if (!bad_field)
        translator->next.state = state ? *state : (sluice_state){};
    return report_setting(translator, "state", bad_field);
}

/* Where output goes: to a host's writer, into one piece, or nowhere. */
struct destination {
    sluice_writer *callback;
    void *context;
    bool collects;
    size_t input_size;
};

static void start_writer(sluice_translator *translator, struct destination destination) {
    struct writer *writer = &translator->writer;
    writer->cursor = writer->buffer = translator->buffer;
    writer->callback = destination.callback;
    writer->context = destination.context;
    writer->section = SLUICE_SECTION_BODY;
    writer->written = 0;
    writer->limit = translator->current.options.limits.output_bytes;
    if (destination.collects)
        start_collector(&translator->collector, &translator->arena, writer, destination.input_size);
}

static void start_emitter(sluice_translator *translator, const struct profile *profile) {
    translator->emitter = arena_allocate(&translator->arena, 1, profile->emitter->size);
    if (!translator->emitter)
        return;
    profile->emitter->start(translator->emitter,
                            &(struct emitter_job){profile->variant, &translator->writer,
                                                  &translator->program, &translator->cache});
    translator->cache.is_valid = true;
}

/* `profile` is null if the host's name for it was unknown. */
static sluice_status begin(sluice_translator *translator, const struct profile *profile,
                           struct destination destination) {
    diag_reset(&translator->diag);
    translator->phase = READING;
    if (!profile) {
        diag_fail(&translator->diag, SLUICE_E_PROFILE, "there is no such profile in this build");
        return status_of(translator);
    }
    if (translator->settings_changed)
        translator->current = translator->next;
    if (translator->settings_changed || profile != translator->profile)
        translator->cache.is_valid = false;
    translator->settings_changed = false;
    translator->profile = profile;
    translator->reflection = (sluice_reflection){};
    translator->json.data = nullptr;
    start_writer(translator, destination);

    const sluice_options *options = &translator->current.options;
    struct ir_target target = {.name = profile->listed.name,
                               .features = UINT64_MAX,
                               .core_features = UINT64_MAX,
                               .spare_features = UINT64_MAX};
    ir_program_start(&translator->program, &target, &translator->arena, options,
                     &translator->current.state);
    if (profile->emitter)
        start_emitter(translator, profile);
    d3d9_start(&translator->front, &translator->program, &translator->reflection,
               &translator->writer, profile->tap);
    input_start(&translator->input, &translator->front, profile->task);
    return status_of(translator);
}

static const struct profile *choose_profile(const sluice_translator *translator, const char *name) {
    const struct profile *last = translator->profile;
    if (!name)
        return &validate_only;
    bool is_listed = last && last->listed.description;
    return is_listed && strcmp(name, last->listed.name) == 0 ? last : find_profile(name);
}

static sluice_status begin_stream(sluice_translator *translator, const struct profile *profile,
                                  sluice_writer *writer, void *context) {
    arena_reset(&translator->arena);
    return begin(translator, profile, (struct destination){.callback = writer, .context = context});
}

sluice_status sluice_begin(sluice_translator *translator, const char *profile,
                           sluice_writer *writer, void *context) {
    return begin_stream(translator, choose_profile(translator, profile), writer, context);
}

sluice_status sluice_begin_assembly(sluice_translator *translator, sluice_writer *writer,
                                    void *context) {
    return begin_stream(translator, &assembly, writer, context);
}

sluice_status sluice_begin_disassembly(sluice_translator *translator, sluice_writer *writer,
                                       void *context) {
    return begin_stream(translator, &disassembly, writer, context);
}

static bool can_read(sluice_translator *translator) {
    if (translator->phase != READING) {
        diag_reset(&translator->diag);
        diag_fail(&translator->diag, SLUICE_E_ARGUMENT, "no translation has begun");
    }
    return !diag_failed(&translator->diag);
}

sluice_status sluice_feed(sluice_translator *translator, const void *bytes, size_t size) {
    if (can_read(translator) && !bytes && size > 0)
        diag_fail(&translator->diag, SLUICE_E_ARGUMENT, "the input is NULL");
    if (!diag_failed(&translator->diag))
        input_feed(&translator->input, bytes, size);
    return status_of(translator);
}

sluice_status sluice_finish(sluice_translator *translator) {
    struct diag *diag = &translator->diag;
    if (can_read(translator))
        input_finish(&translator->input);
    if (diag_failed(diag))
        return status_of(translator);
    const struct emitter *emitter = translator->profile->emitter;
    ir_resolve_uniformity(&translator->program);
    ir_check_cost(&translator->program);
    ir_reflect(&translator->program, &translator->reflection);
    if (emitter && emitter->finish && !diag_failed(diag))
        emitter->finish(translator->emitter, &translator->reflection);
    if (diag_failed(diag))
        return status_of(translator);

    writer_begin_head(&translator->writer);
    if (emitter)
        emitter->write_head(translator->emitter, &translator->reflection);
    input_write_head(&translator->input);
    writer_flush(&translator->writer);
    if (!diag_failed(diag))
        translator->phase = SUCCEEDED;
    return status_of(translator);
}

sluice_status translator_begin_piece(sluice_translator *translator, enum translator_task task,
                                     const char *profile, size_t input_size) {
    static const struct profile *const fixed[] = {[TASK_VALIDATE] = &validate_only,
                                                  [TASK_ASSEMBLE] = &assembly,
                                                  [TASK_DISASSEMBLE] = &disassembly};
    arena_reset(&translator->arena);
    return begin(translator, fixed[task] ? fixed[task] : choose_profile(translator, profile),
                 (struct destination){.collects = true, .input_size = input_size});
}

sluice_status translator_finish_piece(sluice_translator *translator, sluice_output *out) {
    sluice_finish(translator);
    if (out)
        *out = join_collected(&translator->collector, &translator->diag);
    translator->phase = diag_failed(&translator->diag) ? IDLE : SUCCEEDED;
    return status_of(translator);
}

enum { CACHE_LINE = 64, PREFETCHED_BYTES = 1024 };

static sluice_status translate(sluice_translator *translator, const struct profile *profile,
                               const void *bytes, size_t size, sluice_output *out) {
    /* The input is seldom in the cache, and can arrive while the translator is set up. */
    for (size_t at = 0; bytes && at < min_size(size, PREFETCHED_BYTES); at += CACHE_LINE)
        PREFETCH((const char *)bytes + at);
    if (!arena_holds(&translator->arena, bytes))
        arena_reset(&translator->arena);
    begin(translator, profile, (struct destination){.collects = out, .input_size = size});
    sluice_feed(translator, bytes, size);
    return translator_finish_piece(translator, out);
}

sluice_status sluice_translate(sluice_translator *translator, const char *profile,
                               const void *bytes, size_t size, sluice_output *out) {
    return translate(translator, choose_profile(translator, profile), bytes, size, out);
}

sluice_status sluice_assemble(sluice_translator *translator, const char *text, size_t size,
                              sluice_output *out) {
    return translate(translator, &assembly, text, size, out);
}

sluice_status sluice_disassemble(sluice_translator *translator, const void *bytes, size_t size,
                                 sluice_output *out) {
    return translate(translator, &disassembly, bytes, size, out);
}

const sluice_diagnostic *sluice_get_diagnostic(const sluice_translator *translator) {
    return &translator->diag.first;
}

const sluice_reflection *sluice_get_reflection(const sluice_translator *translator) {
    return translator->phase == SUCCEEDED ? &translator->reflection : nullptr;
}

sluice_status sluice_get_reflection_json(sluice_translator *translator, sluice_output *out) {
    *out = (sluice_output){nullptr, 0};
    if (translator->phase != SUCCEEDED)
        return SLUICE_E_ARGUMENT;
    diag_reset(&translator->diag);
    if (!translator->json.data) {
        start_writer(translator, (struct destination){.collects = true});
        write_reflection_json(&translator->writer, &translator->reflection);
        writer_flush(&translator->writer);
        translator->json = join_collected(&translator->collector, &translator->diag);
    }
    *out = translator->json;
    return status_of(translator);
}
