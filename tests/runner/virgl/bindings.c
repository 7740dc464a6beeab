/* Puts constants and resources in the slots of a stage, and empties those when the step ends. */
#include "runner/virgl/virgl.h"

#include <string.h>

void virgl_bind_constants(struct virgl_slot slot, struct blob vectors) {
    if (slot.index > 0) {
        uint32_t buffer = virgl_buffer(VIRGL_RES_BIND_CONSTANT_BUFFER, vectors.data, vectors.size);
        virgl_send(VIRGL_SET_UNIFORM_BUFFER,
                   VIRGL_WORDS(slot.stage, slot.index, 0, (uint32_t)vectors.size, buffer));
        virgl_send_at_end(VIRGL_SET_UNIFORM_BUFFER, VIRGL_WORDS(slot.stage, slot.index, 0, 0, 0));
        return;
    }
    g_autoptr(GByteArray) words = g_byte_array_new();
    g_byte_array_append(words, (const guint8 *)(const uint32_t[]){slot.stage, 0},
                        sizeof(uint32_t[2]));
    g_byte_array_append(words, vectors.data, (guint)vectors.size);
    virgl_send(VIRGL_SET_CONSTANTS, words->data, words->len);
    virgl_send_at_end(VIRGL_SET_CONSTANTS, VIRGL_WORDS(slot.stage, 0));
}

static uint32_t create_sampler(const struct sampler *sampler, struct virgl_lookup lookup) {
    static const uint32_t addresses[] = {
        [ADDRESS_WRAP] = 0, [ADDRESS_CLAMP] = 2, [ADDRESS_MIRROR] = 4};
    static const uint32_t mips[] = {[MIP_POINT] = 0, [MIP_LINEAR] = 1, [MIP_NONE] = 2};
    uint32_t comparison = sampler->compare ? sampler->compare : SLUICE_COMPARE_LESS_EQUAL;
    uint32_t bits = addresses[sampler->address[0]] | addresses[sampler->address[1]] << 3 |
                    addresses[sampler->address[2]] << 6 | sampler->min << 9 |
                    mips[sampler->mip] << 11 | sampler->mag << 13 |
                    (uint32_t)lookup.compares << 15 | (comparison - SLUICE_COMPARE_NEVER) << 16 |
                    (uint32_t)lookup.seamless << 19;
    float max_lod = sampler->has_max_lod ? sampler->max_lod : 1000;
    return virgl_create(VIRGL_SAMPLER, VIRGL_WORDS(bits, virgl_float(sampler->lod_bias),
                                                   virgl_float(sampler->min_lod),
                                                   virgl_float(max_lod), 0, 0, 0, 0));
}

static bool is_stencil(const char *format) {
    return strstr(format, "_TYPELESS_G8") != nullptr;
}

/* An octal digit for each channel, with red last: 0 to 3 pick one, 4 is zero and 5 is one. */
static uint32_t view_swizzle(const char *format, struct virgl_lookup lookup) {
    if (lookup.zeros)
        return 04444;
    if (!lookup.swizzled && g_str_has_prefix(format, "A8"))
        return 00444;
    if (g_str_has_prefix(format, "B8G8R8X8"))
        return 05210;
    return is_stencil(format) ? 05404 : 03210;
}

static uint32_t texture_view(struct virgl_driver *virgl, const struct binding *bound,
                             struct virgl_lookup lookup, struct outcome *outcome) {
    enum { S8X24_UINT = 137, X32_S8X24_UINT = 138 };
    struct view view = bound->view;
    if (lookup.compares)
        view.format = format_for_comparison(view_format(bound->resource, &view));
    struct virgl_copy copy =
        virgl_copy_texture(virgl, bound->resource, view, lookup.target, false, outcome);
    if (!copy.handle)
        return 0;
    if (is_stencil(copy.view.format))
        copy.format = g_str_has_prefix(copy.view.format, "X24") ? S8X24_UINT : X32_S8X24_UINT;
    uint32_t first = bound->resource->samples > 1 ? view.layer : 0;
    uint32_t last = lookup.target == VIRGL_3D ? 0 : first + copy.view.layers - 1;
    return virgl_create(VIRGL_SAMPLER_VIEW,
                        VIRGL_WORDS(copy.handle, copy.format | lookup.target << 24,
                                    first | last << 16, (copy.view.levels - 1) << 8,
                                    view_swizzle(copy.view.format, lookup)));
}

/* The channels of a buffer can be neither converted nor swizzled. */
static struct virgl_copy typed_buffer(struct virgl_driver *virgl, const struct binding *bound,
                                      bool written, struct outcome *outcome) {
    if (bound->view.format && bound->view.format[0] == 'R')
        return virgl_copy_buffer(virgl, bound, VIRGL_RES_BIND_SAMPLER_VIEW, written, outcome);
    outcome_lacks(outcome, "typed buffers in", bound->view.format ? bound->view.format : "nothing");
    return (struct virgl_copy){};
}

static uint32_t buffer_view(struct virgl_driver *virgl, const struct binding *bound,
                            struct outcome *outcome) {
    struct virgl_copy copy = typed_buffer(virgl, bound, false, outcome);
    if (!copy.handle)
        return 0;
    size_t count =
        view_bytes(copy.resource, &copy.view).size / format_parse(copy.view.format).block_size;
    return virgl_create(VIRGL_SAMPLER_VIEW,
                        VIRGL_WORDS(copy.handle, copy.format, 0, (uint32_t)count - 1, 03210));
}

bool virgl_bind_texture(struct virgl_driver *virgl, struct virgl_slot slot,
                        const struct binding *bound, struct virgl_lookup lookup,
                        struct outcome *outcome) {
    uint32_t view = 0;
    if (bound->resource)
        view = lookup.target == VIRGL_BUFFER ? buffer_view(virgl, bound, outcome)
                                             : texture_view(virgl, bound, lookup, outcome);
    uint32_t sampler = create_sampler(&bound->sampler, lookup);
    /* This also empties every later slot, so bind them in order. */
    virgl_send(VIRGL_SET_SAMPLER_VIEWS, VIRGL_WORDS(slot.stage, slot.index, view));
    virgl_send(VIRGL_BIND_SAMPLERS, VIRGL_WORDS(slot.stage, slot.index, sampler));
    virgl_send_at_end(VIRGL_SET_SAMPLER_VIEWS, VIRGL_WORDS(slot.stage, slot.index, 0));
    virgl_send_at_end(VIRGL_BIND_SAMPLERS, VIRGL_WORDS(slot.stage, slot.index, 0));
    return outcome->verdict == VERDICT_PASSED;
}

bool virgl_bind_image(struct virgl_driver *virgl, struct virgl_slot slot,
                      const struct binding *bound, enum virgl_target target,
                      struct outcome *outcome) {
    enum { READ_AND_WRITE = 3 };
    if (!bound->resource)
        return true;
    const char *name = view_format(bound->resource, &bound->view);
    if (!format_image_number(name))
        return outcome_lacks(outcome, "images in", name ? name : "no format");

    bool buffer = target == VIRGL_BUFFER;
    struct virgl_copy copy =
        buffer ? typed_buffer(virgl, bound, true, outcome)
               : virgl_copy_texture(virgl, bound->resource, bound->view, target, true, outcome);
    uint32_t layers = buffer ? 0 : (copy.view.layers - 1) << 16;
    uint32_t size = buffer ? (uint32_t)view_bytes(bound->resource, &bound->view).size : 0;
    virgl_send(VIRGL_SET_SHADER_IMAGES, VIRGL_WORDS(slot.stage, slot.index, copy.format,
                                                    READ_AND_WRITE, layers, size, copy.handle));
    virgl_send_at_end(VIRGL_SET_SHADER_IMAGES, VIRGL_WORDS(slot.stage, slot.index, 0, 0, 0, 0, 0));
    return outcome->verdict == VERDICT_PASSED;
}

bool virgl_bind_storage(struct virgl_driver *virgl, struct virgl_slot slot,
                        const struct binding *bound, struct outcome *outcome) {
    if (!bound->resource)
        return true;
    struct virgl_copy copy = virgl_copy_buffer(virgl, bound, VIRGL_RES_BIND_SHADER_BUFFER,
                                               bound->file == REGISTER_U, outcome);
    uint32_t size = (uint32_t)view_bytes(bound->resource, &bound->view).size;
    virgl_send(VIRGL_SET_SHADER_BUFFERS, VIRGL_WORDS(slot.stage, slot.index, 0, size, copy.handle));
    virgl_send_at_end(VIRGL_SET_SHADER_BUFFERS, VIRGL_WORDS(slot.stage, slot.index, 0, 0, 0));
    return outcome->verdict == VERDICT_PASSED;
}
