/* The calls of <sluice/effect.h>. */
#include "listing/effect.h"
#include "api/collector.h"
#include "api/json.h"
#include "api/settings.h"
#include "effect/apply.h"
#include "effect/names.h"
#include "effect/values.h"
#include "input/format.h"
#include "input/gzip.h"

struct sluice_effect {
    struct arena arena;
    struct diag diag;
    bool is_open;
    sluice_options options;
    sluice_output json, listing;
    struct effect contents;
};

sluice_effect *sluice_effect_create(const sluice_memory *memory) {
    static const sluice_memory defaults;
    struct arena arena;
    if (!arena_open(&arena, memory ? memory : &defaults))
        return nullptr;
    sluice_effect *effect = ARENA_ARRAY(&arena, sluice_effect, 1);
    if (!effect) {
        arena_close(&arena);
        return nullptr;
    }
    arena_keep(&arena);
    effect->arena = arena;
    effect->arena.diag = &effect->diag;
    effect->is_open = false;
    diag_reset(&effect->diag);
    return effect;
}

void sluice_effect_destroy(sluice_effect *effect) {
    if (effect)
        arena_close(&effect->arena);
}

static sluice_status status_of(const sluice_effect *effect) {
    return effect->diag.first.code;
}

static bool append_input(sluice_effect *effect, struct arena_bytes *copy, struct reader bytes,
                         uint32_t limit) {
    size_t size = reader_left(&bytes);
    if (size <= limit - copy->size)
        return arena_append(&effect->arena, copy, reader_take(&bytes, size), size);
    effect->diag.at.offset = limit;
    return diag_fail(&effect->diag, SLUICE_E_LIMIT, "the input passes the limit input_bytes (%u)",
                     (unsigned)limit);
}

static struct reader copy_input(sluice_effect *effect, struct reader input, uint32_t limit) {
    struct arena_bytes copy = {};
    if (!SLUICE_WITH_ZLIB || reader_left(&input) > limit ||
        detect_format(format_prefix(input), &effect->diag) != FORMAT_GZIP) {
        append_input(effect, &copy, input, limit);
        return reader_over(copy.data, copy.size);
    }
    struct gzip *gzip = gzip_create(&effect->arena, limit);
    while (gzip && !diag_failed(&effect->diag)) {
        struct reader piece = gzip_inflate(gzip, &input);
        if (reader_left(&piece) == 0) {
            gzip_finish(gzip);
            break;
        }
        append_input(effect, &copy, piece, limit);
    }
    return reader_over(copy.data, copy.size);
}

static bool read_contents(sluice_effect *effect) {
    struct effect *contents = &effect->contents;
    if (SLUICE_WITH_ASSEMBLER &&
        detect_format(format_prefix(contents->file), &effect->diag) == FORMAT_TEXT)
        return listing_assemble_effect(contents, &effect->options);
    return effect_read(contents);
}

sluice_status sluice_effect_open(sluice_effect *effect, const void *bytes, size_t size,
                                 const sluice_limits *limits) {
    sluice_options options = {.limits = limits ? *limits : (sluice_limits){}};
    effect->is_open = false;
    effect->json.data = effect->listing.data = nullptr;
    diag_reset(&effect->diag);
    if (!arena_holds(&effect->arena, bytes))
        arena_reset(&effect->arena);
    if (check_options(&options) || (!bytes && size > 0)) {
        diag_fail(&effect->diag, SLUICE_E_ARGUMENT, "the input is NULL, or a limit is not valid");
        return status_of(effect);
    }
    fill_default_options(&options);
    effect->options = options;

    struct effect *contents = &effect->contents;
    memset(contents, 0, offsetof(struct effect, draw));
    contents->arena = &effect->arena;
    contents->diag = &effect->diag;
    contents->part_limit = options.limits.effect_parts;
    contents->file = copy_input(effect, reader_over(bytes, size), options.limits.input_bytes);
    effect->diag.at.offset = 0;
    effect->is_open = !diag_failed(&effect->diag) && read_contents(effect);
    return status_of(effect);
}

const sluice_diagnostic *sluice_effect_get_diagnostic(const sluice_effect *effect) {
    return &effect->diag.first;
}

const sluice_effect_info *sluice_effect_get_info(const sluice_effect *effect) {
    return effect->is_open ? &effect->contents.info : nullptr;
}

/* Starts a call on `part`, which must be of this effect. */
static bool owns(sluice_effect *effect, const void *part, const char *what) {
    diag_reset(&effect->diag);
    if (!effect->is_open)
        return diag_fail(&effect->diag, SLUICE_E_ARGUMENT, "no effect is open");
    return arena_holds(&effect->arena, part) ||
           diag_fail(&effect->diag, SLUICE_E_ARGUMENT, "the effect has no such %s", what);
}

typedef void effect_printer(const sluice_effect *effect, struct writer *writer);

static void print_json(const sluice_effect *effect, struct writer *writer) {
    write_effect_json(writer, &effect->contents.info);
}

static void print_listing(const sluice_effect *effect, struct writer *writer) {
    if (SLUICE_WITH_D3D)
        listing_print_effect(&effect->contents, &effect->options, writer);
    else
        diag_fail(writer->diag, SLUICE_E_PROFILE, "this build has no d3d profile to list with");
}

static sluice_output collect_text(sluice_effect *effect, effect_printer *print) {
    struct collector collector;
    struct writer writer = {.diag = &effect->diag, .limit = effect->options.limits.output_bytes};
    start_collector(&collector, &effect->arena, &writer, 0);
    if (!diag_failed(&effect->diag)) {
        print(effect, &writer);
        writer_flush(&writer);
    }
    return join_collected(&collector, &effect->diag);
}

/* The first call prints the text into `cache`. */
static sluice_status get_text(sluice_effect *effect, effect_printer *print, sluice_output *cache,
                              sluice_output *out) {
    if (owns(effect, effect, "effect") && !cache->data)
        *cache = collect_text(effect, print);
    *out = diag_failed(&effect->diag) ? (sluice_output){nullptr, 0} : *cache;
    return status_of(effect);
}

sluice_status sluice_effect_get_json(sluice_effect *effect, sluice_output *out) {
    return get_text(effect, print_json, &effect->json, out);
}

sluice_status sluice_effect_disassemble(sluice_effect *effect, sluice_output *out) {
    return get_text(effect, print_listing, &effect->listing, out);
}

sluice_status sluice_effect_get_bytecode(sluice_effect *effect, sluice_output *out) {
    const struct reader *file = &effect->contents.file;
    *out = owns(effect, effect, "effect") ? (sluice_output){(const char *)file->bytes, file->size}
                                          : (sluice_output){nullptr, 0};
    return status_of(effect);
}

const sluice_parameter *sluice_effect_find(const sluice_effect *effect, const char *path) {
    return effect->is_open && path ? effect_find_path(&effect->contents, path, "[.@") : nullptr;
}

const sluice_parameter *sluice_effect_find_semantic(const sluice_effect *effect,
                                                    const char *semantic) {
    return effect->is_open && semantic ? effect_find_semantic(&effect->contents, semantic)
                                       : nullptr;
}

const sluice_technique *sluice_effect_find_technique(const sluice_effect *effect,
                                                     const char *name) {
    const sluice_effect_info *info = sluice_effect_get_info(effect);
    for (uint32_t i = 0; info && name && i < info->technique_count; i++) {
        if (strcmp(info->techniques[i].name, name) == 0)
            return &info->techniques[i];
    }
    return nullptr;
}

/* `type` is that of the values, or VOID if they are the parameter's own. */
static sluice_status set_values(sluice_effect *effect, const sluice_parameter *parameter,
                                const void *values, size_t count, uint32_t type) {
    if (!owns(effect, parameter, "parameter"))
        return status_of(effect);
    if (type != SLUICE_TYPE_VOID && !effect_is_number(parameter->type))
        diag_fail(&effect->diag, SLUICE_E_ARGUMENT, "the parameter is a struct or an object");
    else if (count > parameter->value_count || (!values && count > 0))
        diag_fail(&effect->diag, SLUICE_E_ARGUMENT, "the parameter takes up to %u values",
                  (unsigned)parameter->value_count);
    if (diag_failed(&effect->diag) || !values || count == 0)
        return status_of(effect);
    sluice_value *own = memmove((sluice_value *)parameter->values, values, count * sizeof *own);
    for (size_t i = 0; type != SLUICE_TYPE_VOID && type != parameter->type && i < count; i++)
        own[i] = effect_convert(own[i], type, parameter->type);
    return SLUICE_OK;
}

sluice_status sluice_effect_set_floats(sluice_effect *effect, const sluice_parameter *parameter,
                                       const float *values, size_t count) {
    return set_values(effect, parameter, values, count, SLUICE_TYPE_FLOAT);
}

sluice_status sluice_effect_set_ints(sluice_effect *effect, const sluice_parameter *parameter,
                                     const int32_t *values, size_t count) {
    return set_values(effect, parameter, values, count, SLUICE_TYPE_INT);
}

sluice_status sluice_effect_set_raw(sluice_effect *effect, const sluice_parameter *parameter,
                                    const sluice_value *values, size_t count) {
    return set_values(effect, parameter, values, count, SLUICE_TYPE_VOID);
}

sluice_status sluice_effect_set_texture(sluice_effect *effect, const sluice_parameter *parameter,
                                        void *texture) {
    if (!owns(effect, parameter, "parameter"))
        return status_of(effect);
    if (effect_is_texture(parameter->type) && parameter->element_count == 0)
        ((sluice_parameter *)parameter)->texture = texture;
    else
        diag_fail(&effect->diag, SLUICE_E_ARGUMENT, "the parameter is not one texture");
    return status_of(effect);
}

sluice_status sluice_effect_apply(sluice_effect *effect, const sluice_pass *pass,
                                  const sluice_effect_draw **draw) {
    if (owns(effect, pass, "pass"))
        effect_apply(&effect->contents, pass);
    *draw = diag_failed(&effect->diag) ? nullptr : &effect->contents.draw;
    return status_of(effect);
}

sluice_status sluice_effect_choose_shader(sluice_effect *effect, const sluice_pass *pass,
                                          uint32_t stage, const sluice_effect_shader **shader) {
    *shader =
        owns(effect, pass, "pass") ? effect_choose_shader(&effect->contents, pass, stage) : nullptr;
    return status_of(effect);
}
