/* Drawing into textures, clearing them and averaging their samples. */
#include "runner/draw.h"
#include "runner/vulkan/vulkan.h"

static bool make_target(struct vk_driver *vk, const struct resource *resource, struct view view,
                        struct vk_image *image, struct outcome *outcome) {
    view.levels = 1;
    return vk_image(vk, resource, &view, SLUICE_DIMENSION_2D_ARRAY, VK_USE_TARGET, image, outcome);
}

bool vk_make_targets(struct vk_driver *vk, const struct draw *draw, struct vk_targets *targets,
                     struct outcome *outcome) {
    struct extent extent = draw_extent(draw);
    *targets =
        (struct vk_targets){.formats = {.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                        .pColorAttachmentFormats = targets->color_formats},
                            .rendering = {.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                          .renderArea.extent = {extent.width, extent.height},
                                          .pColorAttachments = targets->attachments,
                                          .pDepthAttachment = &targets->attachments[CASE_TARGETS]}};
    uint32_t layers = UINT32_MAX;
    for (unsigned slot = 0; slot <= CASE_TARGETS; slot++) {
        bool color = slot < CASE_TARGETS;
        const struct resource *resource = color ? draw->targets[slot] : draw->depth;
        VkRenderingAttachmentInfo *attachment = &targets->attachments[slot];
        attachment->sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO;
        if (!resource)
            continue;

        struct vk_image image;
        if (!make_target(vk, resource, color ? draw->target_views[slot] : draw->depth_view, &image,
                         outcome))
            return false;
        attachment->imageView = vk_image_view(vk, &image, SLUICE_DIMENSION_2D_ARRAY);
        attachment->imageLayout = VK_IMAGE_LAYOUT_GENERAL;
        layers = MIN(layers, image.range.layerCount);
        if (color) {
            targets->color_formats[slot] = image.format.format;
            targets->formats.colorAttachmentCount = slot + 1;
        } else {
            targets->formats.depthAttachmentFormat = image.format.format;
        }
    }
    targets->rendering.colorAttachmentCount = targets->formats.colorAttachmentCount;
    targets->rendering.layerCount = layers == UINT32_MAX ? 1 : layers;
    return true;
}

static VkClearColorValue clear_color(const struct clear *clear) {
    enum number_kind kind = format_parse(view_format(clear->resource, &clear->view)).kind;
    VkClearColorValue color;
    for (unsigned lane = 0; lane < 4; lane++) {
        if (kind == KIND_UINT || kind == KIND_SINT)
            color.uint32[lane] = clear_word(clear->value[lane]);
        else
            color.float32[lane] = (float)clear->value[lane];
    }
    return color;
}

bool vk_clear_texture(struct vk_driver *vk, const struct clear *clear, struct outcome *outcome) {
    struct view level = clear->view;
    for (uint32_t i = 0; i < view_level_count(clear->resource, &clear->view); i++, level.level++) {
        struct vk_image image;
        if (!make_target(vk, clear->resource, level, &image, outcome))
            return false;
        vk_barrier(vk);
        const VkClearColorValue color = clear_color(clear);
        const VkClearDepthStencilValue depth = {.depth = (float)clear->value[0]};
        if (image.format.aspect == VK_IMAGE_ASPECT_DEPTH_BIT)
            vkCmdClearDepthStencilImage(vk->commands, image.handle, VK_IMAGE_LAYOUT_GENERAL, &depth,
                                        1, &image.range);
        else
            vkCmdClearColorImage(vk->commands, image.handle, VK_IMAGE_LAYOUT_GENERAL, &color, 1,
                                 &image.range);
    }
    return true;
}

bool vk_resolve(struct vk_driver *vk, const struct resource *resource, struct outcome *outcome) {
    struct vk_image samples;
    struct vk_image average;
    if (!make_target(vk, resource, (struct view){}, &samples, outcome))
        return false;
    if (samples.range.aspectMask == VK_IMAGE_ASPECT_DEPTH_BIT)
        return outcome_lacks(outcome, "a way to average samples in", resource->format);
    if (!vk_single_sampled_image(vk, &samples, &average, outcome))
        return false;

    const VkImageSubresourceLayers layers = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0,
                                             samples.range.layerCount};
    const VkImageResolve region = {.srcSubresource = layers,
                                   .dstSubresource = layers,
                                   .extent = {resource->width, resource->height, 1}};
    vk_barrier(vk);
    vkCmdResolveImage(vk->commands, samples.handle, VK_IMAGE_LAYOUT_GENERAL, average.handle,
                      VK_IMAGE_LAYOUT_GENERAL, 1, &region);
    return true;
}
