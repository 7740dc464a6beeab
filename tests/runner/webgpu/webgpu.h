/* The driver for WebGPU, on wgpu-native.
 *
 * WebGPU's views are far narrower than Direct3D's, so resources live in host memory. A step makes a
 * texture or buffer of exactly each view that it uses, and copies back what it may have written.
 * Only multisampled textures, which cannot be copied, stay on the device. */
#ifndef SLUICE_TESTS_RUNNER_WEBGPU_H
#define SLUICE_TESTS_RUNNER_WEBGPU_H

#include "runner/contents.h"
#include "runner/host.h"

#include <wgpu.h>

enum { WEBGPU_GROUPS = 4 };

struct webgpu_driver {
    struct driver base;
    struct host host;
    WGPUInstance instance;
    WGPUDevice device;
    WGPUQueue queue;
    WGPULimits limits;
    WGPUCommandEncoder encoder;
    WGPURenderPipeline depth_writer; /* Fills a depth texture, which no copy may do. */
    char *error;                     /* The first since webgpu_check(). */
    GArray *scratch;                 /* What lasts for one step. */
    GArray *written;                 /* Of struct webgpu_copy. */
    GHashTable *contents;
    GHashTable *multisampled; /* From a resource to its WGPUTexture. */
    GHashTable *modules;      /* From code to its WGPUShaderModule. */
};

struct driver *webgpu_driver_open(const char *profile);

/* Every function that takes an outcome fills it when it returns false or null. */

/* device.c */

void webgpu_open_device(struct webgpu_driver *gpu);
void webgpu_close_device(struct webgpu_driver *gpu);

/* False if WebGPU has reported an error since the last call. */
bool webgpu_check(struct webgpu_driver *gpu, struct outcome *outcome);

/* Returns `object`, which is released after this step. */
#define SCRATCH(gpu, Type, object) \
    ((WGPU##Type)webgpu_keep(gpu, object, (GDestroyNotify)wgpu##Type##Release))
void *webgpu_keep(struct webgpu_driver *gpu, void *object, GDestroyNotify release);
void webgpu_release_scratch(struct webgpu_driver *gpu);

/* Owned by the driver until the next step. */
WGPUShaderModule webgpu_module(struct webgpu_driver *gpu, const char *code,
                               struct outcome *outcome);

/* Commands go to one encoder until they are submitted. */
WGPUCommandEncoder webgpu_encoder(struct webgpu_driver *gpu);
bool webgpu_submit(struct webgpu_driver *gpu, struct outcome *outcome);
WGPURenderPassEncoder webgpu_begin_pass(struct webgpu_driver *gpu,
                                        const WGPURenderPassDescriptor *descriptor);
bool webgpu_submit_pass(struct webgpu_driver *gpu, WGPURenderPassEncoder pass,
                        struct outcome *outcome);

/* Both last for this step. Without data a buffer holds zeros. */
WGPUBuffer webgpu_buffer(struct webgpu_driver *gpu, WGPUBufferUsage usage, const void *data,
                         size_t size);
WGPUBuffer webgpu_readable_buffer(struct webgpu_driver *gpu, size_t size);

/* Submits the commands that fill a readable buffer, and maps it for the rest of this step. */
const char *webgpu_read(struct webgpu_driver *gpu, WGPUBuffer buffer, struct outcome *outcome);

/* formats.c */

/* Both give 0 where WebGPU has no such format. A typeless name gives a format of its family. */
WGPUTextureFormat webgpu_texture_format(const char *name);
WGPUVertexFormat webgpu_vertex_format(const struct format *format);

/* How a view's texels lie in a texture. */
struct webgpu_form {
    WGPUTextureFormat format;
    struct format original;
    enum { AS_THEY_ARE, DEPTH_AS_FLOAT, STENCIL_AS_GREEN, ALPHA_AS_RGBA, OPAQUE } conversion;
    uint32_t depth_bits;
    uint32_t block_size; /* In the texture. */
};

/* `component_type` is the shader's, or 0. With `depth`, the texture is a depth texture. */
bool webgpu_find_form(const char *name, uint8_t component_type, bool depth,
                      struct webgpu_form *form, struct outcome *outcome);

/* Both convert a row of `count` blocks. */
void webgpu_encode(const struct webgpu_form *form, const char *from, char *to, size_t count);
void webgpu_decode(const struct webgpu_form *form, const char *from, char *to, size_t count);

/* views.c */

/* A view as a buffer or a texture of its own. */
struct webgpu_copy {
    const struct resource *resource;
    struct view view; /* With its defaults filled in. */
    char *contents;   /* The resource's. */
    struct webgpu_form form;
    WGPUBuffer buffer;
    WGPUTexture texture;
};

struct webgpu_use {
    WGPUTextureUsage usage;
    WGPUTextureViewDimension dimension;
    uint8_t component_type; /* The shader's, or 0. */
    bool depth;
    uint32_t width; /* Of a target that is larger than the draw. Default: all. */
    uint32_t height;
};

struct webgpu_view {
    WGPUTextureView handle; /* Null after a failure. */
    WGPUTextureFormat format;
};

struct webgpu_view webgpu_texture_view(struct webgpu_driver *gpu, const struct resource *resource,
                                       const struct view *view, struct webgpu_use use,
                                       struct outcome *outcome);

/* A storage buffer. No binding may be empty, so an empty or unbound view gets a word of zeros. */
WGPUBuffer webgpu_buffer_view(struct webgpu_driver *gpu, const struct binding *bound,
                              struct outcome *outcome);

/* Ends a step: what it wrote to copies goes to their resources. */
bool webgpu_return_copies(struct webgpu_driver *gpu, struct outcome *outcome);

/* Averages a multisampled texture into its contents. */
bool webgpu_resolve(struct webgpu_driver *gpu, const struct resource *resource,
                    struct outcome *outcome);

/* transfers.c: between a copy's texture and its resource's contents. */

bool webgpu_upload(struct webgpu_driver *gpu, const struct webgpu_copy *copy,
                   struct outcome *outcome);
bool webgpu_download(struct webgpu_driver *gpu, const struct webgpu_copy *copy,
                     struct outcome *outcome);

/* bindings.c and attributes.c give the shaders what their reflection asks for. */

struct webgpu_groups {
    WGPUPipelineLayout layout;
    WGPUBindGroup groups[WEBGPU_GROUPS];
};

bool webgpu_make_groups(struct webgpu_driver *gpu, const struct draw *draw,
                        struct webgpu_groups *groups, struct outcome *outcome);

/* Each attribute has a buffer of its own. */
struct webgpu_vertices {
    uint32_t count;
    WGPUVertexAttribute attributes[SLUICE_PORT_COUNT];
    WGPUVertexBufferLayout layouts[SLUICE_PORT_COUNT];
    WGPUBuffer buffers[SLUICE_PORT_COUNT];
};

bool webgpu_make_vertices(struct webgpu_driver *gpu, const struct draw *draw,
                          struct webgpu_vertices *vertices, struct outcome *outcome);

/* targets.c */

struct webgpu_targets {
    uint32_t count;
    WGPUColorTargetState states[CASE_TARGETS];
    WGPURenderPassColorAttachment colors[CASE_TARGETS];
    WGPURenderPassDepthStencilAttachment depth; /* Its view may be null. */
};

/* The SLUICE_COMPONENT_* that a pixel shader writes to a target. */
uint8_t webgpu_target_type(const sluice_reflection *shader, unsigned slot);

bool webgpu_make_targets(struct webgpu_driver *gpu, const struct draw *draw,
                         struct webgpu_targets *targets, struct outcome *outcome);
bool webgpu_clear_texture(struct webgpu_driver *gpu, const struct clear *clear,
                          struct outcome *outcome);

/* draw.c */

WGPUCompareFunction webgpu_comparison(uint8_t comparison, WGPUCompareFunction fallback);
bool webgpu_draw(struct webgpu_driver *gpu, const struct draw *draw, struct outcome *outcome);
bool webgpu_dispatch(struct webgpu_driver *gpu, const struct dispatch *dispatch,
                     struct outcome *outcome);

#endif
