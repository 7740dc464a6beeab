/* The views of textures, as images that last for one step. */
#include "runner/vulkan/vulkan.h"

static const struct {
    VkImageType type;
    VkImageViewType view_type;
    uint32_t layers; /* That a view has, or 0 for all. */
} shapes[] = {
    [SLUICE_DIMENSION_1D] = {VK_IMAGE_TYPE_1D, VK_IMAGE_VIEW_TYPE_1D, 1},
    [SLUICE_DIMENSION_1D_ARRAY] = {VK_IMAGE_TYPE_1D, VK_IMAGE_VIEW_TYPE_1D_ARRAY, 0},
    [SLUICE_DIMENSION_2D] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_2D, 1},
    [SLUICE_DIMENSION_2D_ARRAY] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_2D_ARRAY, 0},
    [SLUICE_DIMENSION_2D_MS] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_2D, 1},
    [SLUICE_DIMENSION_2D_MS_ARRAY] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_2D_ARRAY, 0},
    [SLUICE_DIMENSION_CUBE] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_CUBE, 6},
    [SLUICE_DIMENSION_CUBE_ARRAY] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_CUBE_ARRAY, 0},
    [SLUICE_DIMENSION_3D] = {VK_IMAGE_TYPE_3D, VK_IMAGE_VIEW_TYPE_3D, 1},
};

static bool is_cube(uint8_t dimension) {
    return dimension == SLUICE_DIMENSION_CUBE || dimension == SLUICE_DIMENSION_CUBE_ARRAY;
}

static VkImageUsageFlags image_usage(const struct vk_image *image, enum vk_use use) {
    VkImageUsageFlags copies = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    VkImageUsageFlags target = image->format.aspect == VK_IMAGE_ASPECT_DEPTH_BIT
                                   ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                   : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    if (image->resource->samples > 1)
        return copies | target | VK_IMAGE_USAGE_SAMPLED_BIT;
    if (use == VK_USE_TARGET)
        return copies | target;
    return copies |
           (use == VK_USE_STORAGE ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT);
}

static bool is_offered(const struct vk_driver *vk, const VkImageCreateInfo *info) {
    VkImageFormatProperties limits;
    return info->format != VK_FORMAT_UNDEFINED &&
           vkGetPhysicalDeviceImageFormatProperties(vk->physical, info->format, info->imageType,
                                                    info->tiling, info->usage, info->flags,
                                                    &limits) == VK_SUCCESS &&
           limits.sampleCounts & info->samples;
}

static void map_tiles(const struct vk_driver *vk, VkImage image, VkDeviceMemory memory,
                      VkDeviceSize size) {
    const VkBindSparseInfo info = {
        .sType = VK_STRUCTURE_TYPE_BIND_SPARSE_INFO,
        .imageOpaqueBindCount = 1,
        .pImageOpaqueBinds = &(VkSparseImageOpaqueMemoryBindInfo){
            image, 1, &(VkSparseMemoryBind){.size = size, .memory = memory}}};
    VK_MUST(vkQueueBindSparse(vk->queue, 1, &info, VK_NULL_HANDLE));
    VK_MUST(vkQueueWaitIdle(vk->queue));
}

/* Completes `info`. The image is in the general layout from then on. */
static bool create(struct vk_driver *vk, GArray *owner, VkImageCreateInfo info, enum vk_use use,
                   struct vk_image *image, struct outcome *outcome) {
    info.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO;
    info.format = image->format.format;
    info.usage = image_usage(image, use);
    if (image->resource->tiled)
        info.flags |= VK_IMAGE_CREATE_SPARSE_BINDING_BIT | VK_IMAGE_CREATE_SPARSE_RESIDENCY_BIT;
    if (!is_offered(vk, &info))
        return outcome_lacks(outcome, "such a texture in", image->resource->format);
    VK_MUST(vkCreateImage(vk->device, &info, nullptr, &image->handle));

    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(vk->device, image->handle, &needs);
    VkDeviceMemory memory = vk_allocate(vk, owner, &needs, 0);
    if (image->resource->tiled)
        map_tiles(vk, image->handle, memory, needs.size);
    else
        VK_MUST(vkBindImageMemory(vk->device, image->handle, memory, 0));
    vk_own(owner, VK_OBJECT_TYPE_IMAGE, image->handle);

    const VkImageMemoryBarrier barrier = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
        .newLayout = VK_IMAGE_LAYOUT_GENERAL,
        .image = image->handle,
        .subresourceRange = {image->format.aspect, 0, info.mipLevels, 0, info.arrayLayers}};
    vkCmdPipelineBarrier(vk->commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, nullptr, 0, nullptr, 1,
                         &barrier);
    return true;
}

/* Views of it may differ in their formats, but not in whether they are depth. */
static bool find_multisampled(struct vk_driver *vk, const struct view *view, struct vk_image *image,
                              struct outcome *outcome) {
    const struct resource *resource = image->resource;
    const struct vk_image *known = g_hash_table_lookup(vk->multisampled, resource);
    image->range = (VkImageSubresourceRange){image->format.aspect, 0, 1, view->layer,
                                             view_layer_count(resource, view)};
    if (known) {
        image->handle = known->handle;
        if (known->format.aspect == VK_IMAGE_ASPECT_DEPTH_BIT) {
            image->format.format = known->format.format;
            image->range.aspectMask = VK_IMAGE_ASPECT_DEPTH_BIT;
        }
        return true;
    }
    const VkImageCreateInfo info = {.flags = VK_IMAGE_CREATE_MUTABLE_FORMAT_BIT,
                                    .imageType = VK_IMAGE_TYPE_2D,
                                    .extent = {resource->width, resource->height, 1},
                                    .mipLevels = 1,
                                    .arrayLayers = resource_layer_count(resource),
                                    .samples = resource->samples};
    if (!create(vk, vk->run_objects, info, VK_USE_TARGET, image, outcome))
        return false;
    g_hash_table_insert(vk->multisampled, (void *)resource, g_memdup2(image, sizeof *image));
    return true;
}

static const struct piece *piece_at(const struct vk_image *image, guint index) {
    return &g_array_index(image->pieces, struct piece, index);
}

/* Each piece gets as much of the staging buffer as the first, in a multiple of any texel's size. */
static size_t staging_offset(const struct vk_image *image, guint index) {
    enum { ALIGNMENT = 48 };
    return (piece_at(image, 0)->bytes.size / ALIGNMENT + 1) * ALIGNMENT * index;
}

/* The slices of a volume that is drawn to are layers. */
static VkBufferImageCopy piece_region(const struct vk_image *image, guint index) {
    const struct piece *piece = piece_at(image, index);
    bool slices_are_layers = image->resource->type == RESOURCE_3D && image->range.layerCount > 1;
    return (VkBufferImageCopy){
        .bufferOffset = staging_offset(image, index),
        .imageSubresource = {image->format.aspect, piece->level, piece->layer,
                             slices_are_layers ? piece->depth : 1},
        .imageExtent = {piece->width, piece->height, slices_are_layers ? 1 : piece->depth}};
}

static void upload(struct vk_driver *vk, struct vk_image *image) {
    image->staging =
        vk_buffer(vk, VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT, nullptr,
                  staging_offset(image, image->pieces->len));
    for (guint i = 0; i < image->pieces->len; i++) {
        struct byte_range bytes = piece_at(image, i)->bytes;
        VkBufferImageCopy region = piece_region(image, i);
        vk_texels_in(&image->format, image->staging.bytes + region.bufferOffset,
                     image->contents + bytes.offset, bytes.size);
        vkCmdCopyBufferToImage(vk->commands, image->staging.handle, image->handle,
                               VK_IMAGE_LAYOUT_GENERAL, 1, &region);
    }
}

static VkImageCreateInfo shape_of_view(const struct vk_image *image, const struct view *view,
                                       uint8_t dimension) {
    const struct piece *top = piece_at(image, 0);
    bool volume = dimension == SLUICE_DIMENSION_3D;
    uint32_t levels = view_level_count(image->resource, view);
    return (VkImageCreateInfo){
        .flags = is_cube(dimension) ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0,
        .imageType = shapes[dimension].type,
        .extent = {top->width, top->height, volume ? top->depth : 1},
        .mipLevels = levels,
        .arrayLayers = image->pieces->len / levels * (volume ? 1 : top->depth),
        .samples = VK_SAMPLE_COUNT_1_BIT};
}

static bool suits(const VkImageCreateInfo *info, uint8_t dimension) {
    return (info->imageType != VK_IMAGE_TYPE_1D || info->extent.height == 1) &&
           (info->imageType != VK_IMAGE_TYPE_3D || info->arrayLayers == 1) &&
           (!is_cube(dimension) || info->arrayLayers >= 6);
}

static bool copy_view(struct vk_driver *vk, const struct view *view, uint8_t dimension,
                      enum vk_use use, struct vk_image *image, struct outcome *outcome) {
    const struct resource *resource = image->resource;
    image->contents = contents_find(vk->contents, resource, outcome);
    if (!image->contents)
        return false;
    image->pieces = view_pieces(resource, view);
    vk_own(vk->step_objects, VK_OBJECT_TYPE_UNKNOWN, image->pieces);
    VkImageCreateInfo info = shape_of_view(image, view, dimension);
    if (!suits(&info, dimension))
        return outcome_fail(outcome, "a view does not suit its shader");
    image->range =
        (VkImageSubresourceRange){image->format.aspect, 0, info.mipLevels, 0, info.arrayLayers};
    if (!create(vk, vk->step_objects, info, use, image, outcome))
        return false;
    upload(vk, image);
    if (use == VK_USE_STORAGE || use == VK_USE_TARGET)
        g_array_append_val(vk->written_images, *image);
    return true;
}

bool vk_image(struct vk_driver *vk, const struct resource *resource, const struct view *view,
              uint8_t dimension, enum vk_use use, struct vk_image *image, struct outcome *outcome) {
    if (resource->type == RESOURCE_BUFFER)
        return outcome_fail(outcome, "a step needs a texture where it has none");
    *image = (struct vk_image){.resource = resource,
                               .format = vk_find_format(view_format(resource, view), use)};
    if (resource->samples > 1)
        return find_multisampled(vk, view, image, outcome);
    return copy_view(vk, view, dimension, use, image, outcome);
}

bool vk_single_sampled_image(struct vk_driver *vk, const struct vk_image *samples,
                             struct vk_image *image, struct outcome *outcome) {
    *image = *samples;
    return copy_view(vk, &(struct view){}, SLUICE_DIMENSION_2D_ARRAY, VK_USE_TARGET, image,
                     outcome);
}

VkImageView vk_image_view(struct vk_driver *vk, const struct vk_image *image, uint8_t dimension) {
    VkImageViewCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = image->handle,
                                  .viewType = shapes[dimension].view_type,
                                  .format = image->format.format,
                                  .components = image->format.swizzle,
                                  .subresourceRange = image->range};
    if (shapes[dimension].layers)
        info.subresourceRange.layerCount = shapes[dimension].layers;
    else if (is_cube(dimension))
        info.subresourceRange.layerCount -= image->range.layerCount % 6;
    VkImageView view;
    VK_MUST(vkCreateImageView(vk->device, &info, nullptr, &view));
    vk_own(vk->step_objects, VK_OBJECT_TYPE_IMAGE_VIEW, view);
    return view;
}

void vk_fetch_images(struct vk_driver *vk) {
    for (guint i = 0; i < vk->written_images->len; i++) {
        const struct vk_image *image = &g_array_index(vk->written_images, struct vk_image, i);
        for (guint piece = 0; piece < image->pieces->len; piece++) {
            VkBufferImageCopy region = piece_region(image, piece);
            vkCmdCopyImageToBuffer(vk->commands, image->handle, VK_IMAGE_LAYOUT_GENERAL,
                                   image->staging.handle, 1, &region);
        }
    }
}

void vk_return_images(struct vk_driver *vk) {
    for (guint i = 0; i < vk->written_images->len; i++) {
        const struct vk_image *image = &g_array_index(vk->written_images, struct vk_image, i);
        for (guint piece = 0; piece < image->pieces->len; piece++) {
            struct byte_range bytes = piece_at(image, piece)->bytes;
            vk_texels_out(&image->format, image->contents + bytes.offset,
                          image->staging.bytes + staging_offset(image, piece), bytes.size);
        }
    }
}
