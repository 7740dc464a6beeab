/* The driver for Vulkan 1.1. Resources live in `contents`, and each step makes its own objects. */
#ifndef SLUICE_TESTS_RUNNER_VULKAN_H
#define SLUICE_TESTS_RUNNER_VULKAN_H

#include "runner/contents.h"
#include "runner/descriptors.h"

#include <vulkan/vulkan.h>

/* The commands of extensions, which the loader does not export. */
struct vk_extensions {
    PFN_vkCmdBeginRenderingKHR begin_rendering;
    PFN_vkCmdEndRenderingKHR end_rendering;
    PFN_vkCmdBindTransformFeedbackBuffersEXT bind_captures;
    PFN_vkCmdBeginTransformFeedbackEXT begin_captures;
    PFN_vkCmdEndTransformFeedbackEXT end_captures;
};

struct vk_driver {
    struct driver base;
    struct host host;
    VkInstance instance;
    VkDebugUtilsMessengerEXT messenger;
    VkPhysicalDevice physical;
    VkDevice device;
    struct vk_extensions call;
    VkQueue queue;
    VkCommandPool pool;
    VkCommandBuffer commands;
    GString *complaint;       /* The validation layer's first, in this step. */
    GHashTable *contents;     /* See contents.h. */
    GHashTable *multisampled; /* From a resource to its VkImage, since samples cannot be copied. */
    GArray *step_objects;     /* Of struct vk_object. */
    GArray *run_objects;
    GArray *written_buffers; /* Of struct vk_written_buffer. */
    GArray *written_images;  /* Of struct vk_image. */
};

struct driver *vk_driver_open(const char *profile);

/* Every function that takes an outcome fills it when it returns false or null. */

/* device.c. With SLUICE_VULKAN_VALIDATION=1 it loads the Khronos validation layer. */
void vk_open_device(struct vk_driver *vk);
void vk_close_device(struct vk_driver *vk);

/* objects.c */

struct vk_object {
    VkObjectType type;
    void *handle;
};

/* Aborts unless the call succeeded: for calls that no shader can make fail. */
#define VK_MUST(call) vk_must(call, #call)
void vk_must(VkResult result, const char *call);

/* Leaves an object for vk_destroy_objects(). One of VK_OBJECT_TYPE_UNKNOWN is a GArray. */
void vk_own(GArray *objects, VkObjectType type, void *handle);
void vk_destroy_objects(const struct vk_driver *vk, GArray *objects);
VkDeviceMemory vk_allocate(const struct vk_driver *vk, GArray *owner,
                           const VkMemoryRequirements *needs, VkMemoryPropertyFlags properties);

/* Everything before it is done and visible before anything after it. */
void vk_barrier(const struct vk_driver *vk);

/* formats.c */

enum vk_use { VK_USE_LOOKUP, VK_USE_COMPARISON, VK_USE_STORAGE, VK_USE_TARGET };

struct vk_format {
    VkFormat format;
    VkImageAspectFlags aspect;
    VkComponentMapping swizzle;
    bool exchanged; /* BGRA that is kept as RGBA. */
    /* Where Vulkan has only the depth or stencil of a texel: the bytes of Direct3D's that it is. */
    struct byte_range plane;
    size_t texel_size; /* Direct3D's. */
};

/* VK_FORMAT_UNDEFINED if there is none. Channels are taken to be in the order RGBA. */
VkFormat vk_plain_format(const struct format *format);
struct vk_format vk_find_format(const char *name, enum vk_use use);

/* `size` is that of Direct3D's texels, which Vulkan's never exceed. */
void vk_texels_in(const struct vk_format *format, uint8_t *to, const uint8_t *from, size_t size);
void vk_texels_out(const struct vk_format *format, uint8_t *to, const uint8_t *from, size_t size);

/* buffers.c */

struct vk_buffer {
    VkBuffer handle;
    uint8_t *bytes;
    size_t size;
};

struct vk_written_buffer {
    struct vk_buffer copy;
    uint8_t *original;
};

/* A mapped buffer for this step. `data` may be null. */
struct vk_buffer vk_buffer(struct vk_driver *vk, VkBufferUsageFlags usage, const void *data,
                           size_t size);

/* A copy of a view's bytes. It has no handle if the register is unbound or the view is empty. */
bool vk_copy_buffer(struct vk_driver *vk, const struct binding *bound, VkBufferUsageFlags usage,
                    struct vk_buffer *copy, struct outcome *outcome);
bool vk_texel_buffer(struct vk_driver *vk, const struct binding *bound, VkBufferView *view,
                     struct outcome *outcome);

/* Ends a step that has run: what it wrote goes to `contents`. */
void vk_return_buffers(struct vk_driver *vk);

/* images.c */

/* Just the part of a texture that a view has, unless it is multisampled. */
struct vk_image {
    VkImage handle;
    const struct resource *resource;
    struct vk_format format;
    VkImageSubresourceRange range;
    GArray *pieces; /* Owned by vk->step_objects. */
    struct vk_buffer staging;
    uint8_t *contents;
};

/* `dimension` is a SLUICE_DIMENSION_*. Storage and targets return to `contents` after the step. */
bool vk_image(struct vk_driver *vk, const struct resource *resource, const struct view *view,
              uint8_t dimension, enum vk_use use, struct vk_image *image, struct outcome *outcome);

/* A target with the size and format of a multisampled one, that returns to its `contents`. */
bool vk_single_sampled_image(struct vk_driver *vk, const struct vk_image *samples,
                             struct vk_image *image, struct outcome *outcome);

VkImageView vk_image_view(struct vk_driver *vk, const struct vk_image *image, uint8_t dimension);

/* The first records the copies out of written images, and the second follows their run. */
void vk_fetch_images(struct vk_driver *vk);
void vk_return_images(struct vk_driver *vk);

/* targets.c */

struct vk_targets {
    VkPipelineRenderingCreateInfo formats;
    VkRenderingInfo rendering;
    VkFormat color_formats[CASE_TARGETS];
    VkRenderingAttachmentInfo attachments[CASE_TARGETS + 1]; /* The last is the depth. */
};

bool vk_make_targets(struct vk_driver *vk, const struct draw *draw, struct vk_targets *targets,
                     struct outcome *outcome);
bool vk_clear_texture(struct vk_driver *vk, const struct clear *clear, struct outcome *outcome);

/* Averages the samples into `contents`. */
bool vk_resolve(struct vk_driver *vk, const struct resource *resource, struct outcome *outcome);

/* bindings.c: makes, fills and binds the sets that the translated shaders ask for. */
VkPipelineLayout vk_bind_registers(struct vk_driver *vk, const struct draw *draw,
                                   VkPipelineBindPoint point, struct outcome *outcome);

/* samplers.c */
VkCompareOp vk_comparison(uint8_t comparison, VkCompareOp fallback);
VkSampler vk_sampler(struct vk_driver *vk, const struct descriptor *descriptor);

/* shaders.c */

VkShaderStageFlagBits vk_stage_bit(unsigned stage);

/* Fills an entry for each translated stage, and returns their number, or 0. */
uint32_t vk_make_stages(struct vk_driver *vk, VkPipelineShaderStageCreateInfo *stages,
                        struct outcome *outcome);

/* attributes.c */

struct vk_attributes {
    VkPipelineVertexInputStateCreateInfo state;
    VkPipelineVertexInputDivisorStateCreateInfoEXT divisor_state;
    VkVertexInputBindingDescription buffers[SLUICE_PORT_COUNT];
    VkVertexInputAttributeDescription attributes[SLUICE_PORT_COUNT];
    VkVertexInputBindingDivisorDescriptionEXT divisors[SLUICE_PORT_COUNT];
};

bool vk_bind_attributes(struct vk_driver *vk, const struct draw *draw,
                        struct vk_attributes *attributes, struct outcome *outcome);

/* pipeline.c: `info` has the stages, layout, attributes and formats. These add the rest. */
bool vk_bind_graphics_pipeline(struct vk_driver *vk, const struct draw *draw,
                               VkGraphicsPipelineCreateInfo info, struct outcome *outcome);
bool vk_bind_compute_pipeline(struct vk_driver *vk, VkPipelineShaderStageCreateInfo stage,
                              VkPipelineLayout layout, struct outcome *outcome);

/* draw.c */

bool vk_draw(struct vk_driver *vk, const struct draw *draw, struct outcome *outcome);
bool vk_dispatch(struct vk_driver *vk, const struct dispatch *dispatch, struct outcome *outcome);

#endif
