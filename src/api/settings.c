#include "api/settings.h"

#include <sluice/tgsi.h>

#include "ir/stage.h"

enum {
    DEFAULT_LOOP_BUDGET = 1 << 24,
    MOST_LOOP_BUDGET = 1 << 28,
    MOST_VERTEX_CONSTANTS = 8192,
    MOST_SHADOW_BITS = 24,
    MOST_BUFFER_VECTORS = 4096,
    MOST_SHARED_BYTES = 32768,
    /* Offsets are 32 bits wide, and so are the sums that reach a limit. */
    MOST_LIMIT = INT32_MAX
};

#define ALL_FLAGS(last) (2U * (last) - 1)

static bool all_zero(const uint32_t *words, size_t count) {
    uint32_t any = 0;
    for (size_t i = 0; i < count; i++)
        any |= words[i];
    return any == 0;
}

/* Not strstr, which would enlarge the WebAssembly build. */
static bool has_double_underscore(const char *name) {
    for (; *name; name++) {
        if (name[0] == '_' && name[1] == '_')
            return true;
    }
    return false;
}

/* Empty, or an identifier that no language reserves by its form. */
static bool is_entry_point(const char *name, size_t size) {
    static const char allowed[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    if (name[0] == '\0')
        return true;
    return memchr(name, '\0', size) && name[strspn(name, allowed)] == '\0' &&
           (name[0] < '0' || name[0] > '9') && !has_double_underscore(name) &&
           strcmp(name, "_") != 0 && strncmp(name, "gl_", 3) != 0 && strncmp(name, "GL_", 3) != 0;
}

const char *check_options(const sluice_options *options) {
    const sluice_limits *limits = &options->limits;
    if (options->flags > ALL_FLAGS(SLUICE_OPTION_PLAIN_BUFFERS))
        return "flags";
    if (options->y_flip > SLUICE_Y_FLIP_ALWAYS)
        return "y_flip";
    if (options->disabled_guards > ALL_FLAGS(SLUICE_GUARD_LOOPS))
        return "disabled_guards";
    if ((options->extensions_present | options->extensions_absent) > SLUICE_EXTENSION_ALL)
        return "extensions";
    if (options->loop_budget > MOST_LOOP_BUDGET)
        return "loop_budget";
    if (options->vertex_constants > MOST_VERTEX_CONSTANTS)
        return "vertex_constants";
    if (!is_entry_point(options->entry_point, sizeof options->entry_point))
        return "entry_point";
    if (limits->nesting > IR_MAX_NESTING ||
        (limits->input_bytes | limits->output_bytes | limits->instructions |
         limits->inlined_instructions | limits->array_bytes | limits->text_bytes |
         limits->effect_parts) > MOST_LIMIT)
        return "limits";
    if (!all_zero(options->reserved, COUNT_OF(options->reserved)) ||
        !all_zero(limits->reserved, COUNT_OF(limits->reserved)) ||
        !all_zero(options->device.reserved, COUNT_OF(options->device.reserved)))
        return "reserved";
    return nullptr;
}

static void default_to(uint32_t *field, uint32_t value) {
    if (*field == 0)
        *field = value;
}

void fill_default_options(sluice_options *options) {
    default_to(&options->loop_budget, DEFAULT_LOOP_BUDGET);
    default_to(&options->limits.input_bytes, SLUICE_DEFAULT_INPUT_BYTES);
    default_to(&options->limits.output_bytes, SLUICE_DEFAULT_OUTPUT_BYTES);
    default_to(&options->limits.instructions, 1 << 18);
    /* The default of inlined_instructions depends on the profile: see ir/cost_weights.h. */
    default_to(&options->limits.nesting, IR_MAX_NESTING);
    default_to(&options->limits.array_bytes, 1 << 20);
    default_to(&options->limits.text_bytes, 4 << 20);
    default_to(&options->limits.effect_parts, 400000);
    if (options->entry_point[0] == '\0')
        memcpy(options->entry_point, "main", sizeof "main");
}

static bool is_sampler_state(const sluice_sampler_state *sampler) {
    for (size_t i = 0; i < COUNT_OF(sampler->swizzle); i++) {
        if (sampler->swizzle[i] > SLUICE_CHANNEL_ONE)
            return false;
    }
    return sampler->type <= SLUICE_TEXTURE_3D &&
           sampler->flags <= ALL_FLAGS(SLUICE_SAMPLER_FLOAT_DEPTH) &&
           sampler->shadow_bits <= MOST_SHADOW_BITS && sampler->reserved == 0;
}

static bool are_neighbours(const sluice_neighbours *neighbours) {
    for (size_t i = 0; i < SLUICE_PORT_COUNT; i++) {
        if (neighbours->semantics[i] >> 8 > SLUICE_TGSI_SEMANTIC_HELPER_INVOCATION)
            return false;
        uint32_t interpolation = neighbours->inputs[i] & 0xFU, type = neighbours->inputs[i] >> 4U;
        if (neighbours->inputs[i] &&
            (interpolation == 0 || interpolation > SLUICE_INTERPOLATION_NOPERSPECTIVE_SAMPLE ||
             type == 0 || type > SLUICE_COMPONENT_FLOAT))
            return false;
    }
    return neighbours->next_stage < SLUICE_STAGE_COUNT && neighbours->reads_primitive_id <= 1 &&
           (neighbours->reserved[0] | neighbours->reserved[1]) == 0 &&
           neighbours->control_point_registers <= SLUICE_PORT_COUNT &&
           neighbours->partitioning <= SLUICE_PARTITIONING_FRACTIONAL_EVEN &&
           neighbours->tessellator_output <= SLUICE_TESSELLATOR_COUNTERCLOCKWISE;
}

static bool is_override(const sluice_override *override) {
    return override->key.kind <= SLUICE_BINDING_REGISTERS && override->remap <= 1 &&
           override->vectors <= MOST_BUFFER_VECTORS && override->format < IR_FORMAT_COUNT &&
           (override->format == 0 || ir_formats[override->format].channels > 0 ||
            (override->key.kind == SLUICE_BINDING_TEXTURE && ir_is_unorm_depth(override->format)));
}

static bool is_capture(const sluice_capture *capture) {
    if (capture->stream >= IR_STREAMS || capture->output_register >= SLUICE_PORT_COUNT ||
        capture->mask > IR_XYZW || capture->buffer >= IR_STREAMS)
        return false;
    if (capture->stride == 0)
        return capture->buffer == 0 && capture->offset == 0;
    return (capture->offset | capture->stride) % 4 == 0 &&
           capture->offset + 4 * ir_width(capture->mask) <= capture->stride;
}

static const char *check_dxbc_state(const sluice_state *state) {
    for (size_t i = 0; i < SLUICE_OVERRIDE_COUNT; i++) {
        if (!is_override(&state->overrides[i]))
            return "overrides";
    }
    for (size_t i = 0; i < SLUICE_CAPTURE_COUNT; i++) {
        if (!is_capture(&state->captures[i]))
            return "captures";
    }
    return are_neighbours(&state->neighbours) ? nullptr : "neighbours";
}

static bool is_tgsi_state(const sluice_tgsi_state *tgsi) {
    for (size_t i = 0; i < COUNT_OF(tgsi->target_types); i++) {
        if (tgsi->target_types[i] > SLUICE_ATTRIBUTE_UINT)
            return false;
    }
    return tgsi->target_count <= COUNT_OF(tgsi->target_types) && tgsi->shared_bytes % 4 == 0 &&
           tgsi->shared_bytes <= MOST_SHARED_BYTES &&
           (tgsi->reserved[0] | tgsi->reserved[1] | tgsi->reserved[2]) == 0;
}

const char *check_state(const sluice_state *state) {
    if (state->flags > ALL_FLAGS(SLUICE_STATE_TWO_SIDED))
        return "flags";
    if (state->alpha_test > SLUICE_COMPARE_ALWAYS)
        return "alpha_test";
    if (state->fog > SLUICE_FOG_EXP2)
        return "fog";
    if (state->clip_planes >> SLUICE_CLIP_PLANE_COUNT)
        return "clip_planes";
    for (size_t i = 0; i < COUNT_OF(state->attributes); i++) {
        if ((state->attributes[i] & ~SLUICE_ATTRIBUTE_BGRA) > SLUICE_ATTRIBUTE_UINT)
            return "attributes";
    }
    for (size_t i = 0; i < COUNT_OF(state->samplers); i++) {
        if (!is_sampler_state(&state->samplers[i]))
            return "samplers";
    }
    if (state->reserved_byte || !all_zero(state->reserved, COUNT_OF(state->reserved)))
        return "reserved";
    return is_tgsi_state(&state->tgsi) ? check_dxbc_state(state) : "tgsi";
}
