#include "listing/effect.h"

#include "listing/printer.h"

enum { SIZE_BYTES = 4, MAX_LABEL_NAME_BYTES = 128 };

/* What a shader belongs to: a parameter, or a pass of a technique, or if both are null neither. */
struct shader_owner {
    const sluice_parameter *parameter;
    uint32_t child_index;
    const sluice_technique *technique;
    const sluice_pass *pass;
};

static void find_parameter_owners(const sluice_effect_info *info, struct shader_owner *owners) {
    for (uint32_t i = 0; i < info->parameter_count; i++) {
        const sluice_parameter *parameter = &info->parameters[i];
        for (uint32_t j = 0; j < max_u32(parameter->child_count, 1); j++) {
            const sluice_parameter *item =
                parameter->child_count ? &parameter->children[j] : parameter;
            if (item->shader)
                owners[item->shader->index] =
                    (struct shader_owner){.parameter = parameter, .child_index = j};
        }
    }
}

static void find_pass_owners(const sluice_technique *technique, struct shader_owner *owners) {
    for (uint32_t i = 0; i < technique->pass_count; i++) {
        const sluice_pass *pass = &technique->passes[i];
        for (uint32_t j = 0; j < pass->state_count; j++) {
            const sluice_effect_state *state = &pass->states[j];
            if (state->source == SLUICE_FROM_CONSTANT && state->value && state->value->shader)
                owners[state->value->shader->index] =
                    (struct shader_owner){.technique = technique, .pass = pass};
        }
    }
}

/* A label is a comment, so a long name is truncated; the data has all of it. */
static char *put_name(char *at, const char *name) {
    size_t length = 0;
    while (length < MAX_LABEL_NAME_BYTES && name[length])
        length++;
    return listing_put_string(at, reader_over(name, length));
}

static void print_label(const struct listing *listing, const sluice_effect_shader *shader,
                        const struct shader_owner *owner) {
    listing_end_line(listing, writer_reserve(listing->writer));
    char *at = put_u32(PUT(listing_begin_line(listing), "// shader "), shader->index);
    at = shader->stage == SLUICE_STAGE_PIXEL ? PUT(at, ", pixel") : PUT(at, ", vertex");
    if (owner->parameter) {
        at = put_name(PUT(at, ": parameter"), owner->parameter->name);
        if (owner->parameter->child_count > 0)
            at = PUT(put_u32(PUT(at, "["), owner->child_index), "]");
    } else if (owner->technique) {
        at = put_name(PUT(at, ": technique"), owner->technique->name);
        at = put_name(PUT(at, ", pass"), owner->pass->name);
    }
    listing_end_line(listing, at);
}

/* Shaders are in the order of the file, and each follows its size. */
static void print_shaders(struct listing *listing, const struct effect *effect,
                          const struct shader_owner *owners) {
    const sluice_effect_info *info = &effect->info;
    struct reader file = effect->file;
    size_t data_size = reader_left(&file);
    for (uint32_t i = 0; i < info->shader_count; i++)
        data_size -= SIZE_BYTES + info->shaders[i].size;
    listing_open_block(
        listing, put_u32(PUT(listing_begin_line(listing), ".effect size="), (uint32_t)data_size));
    for (uint32_t i = 0; i < info->shader_count && !diag_failed(effect->diag); i++) {
        const sluice_effect_shader *shader = &info->shaders[i];
        listing_print_data(listing, reader_part(&file, shader->offset - SIZE_BYTES - file.at));
        print_label(listing, shader, &owners[i]);
        listing_print_nested_shader(listing, reader_part(&file, reader_u32(&file)), shader->offset);
    }
    listing_print_data(listing, file);
    listing_close_block(listing);
}

void listing_print_effect(const struct effect *effect, const sluice_options *options,
                          struct writer *writer) {
    const sluice_effect_info *info = &effect->info;
    const sluice_options shader_options = listing_get_effect_options(options);
    struct listing listing;
    struct shader_owner *owners =
        ARENA_ARRAY(effect->arena, struct shader_owner, info->shader_count);
    if (!owners || !listing_start(&listing, effect->arena, &shader_options, writer))
        return;
    if (info->shader_count == 1 && info->shaders[0].offset == 0) {
        struct reader bare_shader = effect->file;
        listing_print_shader(&listing, &bare_shader, 0);
        return;
    }
    listing.scratch = d3d9_create_scratch_arena(effect->arena);
    memset(owners, 0, info->shader_count * sizeof *owners);
    find_parameter_owners(info, owners);
    for (uint32_t i = 0; i < info->technique_count; i++)
        find_pass_owners(&info->techniques[i], owners);
    print_shaders(&listing, effect, owners);
}
