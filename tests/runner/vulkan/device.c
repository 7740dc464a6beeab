/* The instance and the device, with every feature that a shader may need. Robust access stays off,
 * so that only sluice's guards keep a shader inside its data. */
#include "runner/vulkan/vulkan.h"

#include <string.h>

/* What the driver itself needs. */
static const char *const required[] = {
    VK_KHR_CREATE_RENDERPASS_2_EXTENSION_NAME,     VK_KHR_DEPTH_STENCIL_RESOLVE_EXTENSION_NAME,
    VK_KHR_DYNAMIC_RENDERING_EXTENSION_NAME,       VK_EXT_4444_FORMATS_EXTENSION_NAME,
    VK_EXT_NON_SEAMLESS_CUBE_MAP_EXTENSION_NAME,   VK_EXT_ROBUSTNESS_2_EXTENSION_NAME,
    VK_EXT_VERTEX_ATTRIBUTE_DIVISOR_EXTENSION_NAME};

static const struct {
    uint64_t bit;
    const char *name;
} optional[] = {
    {0, VK_EXT_SHADER_ATOMIC_FLOAT_EXTENSION_NAME}, /* It has no SLUICE_EXTENSION_* bit. */
    {SLUICE_EXTENSION_CAPTURES, VK_EXT_TRANSFORM_FEEDBACK_EXTENSION_NAME},
    {SLUICE_EXTENSION_DEMOTE, VK_EXT_SHADER_DEMOTE_TO_HELPER_INVOCATION_EXTENSION_NAME},
    {SLUICE_EXTENSION_DESCRIPTOR_INDEXING, VK_EXT_DESCRIPTOR_INDEXING_EXTENSION_NAME},
    {SLUICE_EXTENSION_FLOAT_CONTROLS, VK_KHR_SHADER_FLOAT_CONTROLS_EXTENSION_NAME},
    {SLUICE_EXTENSION_INTERLOCK, VK_EXT_FRAGMENT_SHADER_INTERLOCK_EXTENSION_NAME},
    {SLUICE_EXTENSION_STENCIL_EXPORT, VK_EXT_SHADER_STENCIL_EXPORT_EXTENSION_NAME},
    {SLUICE_EXTENSION_VERTEX_LAYER, VK_EXT_SHADER_VIEWPORT_INDEX_LAYER_EXTENSION_NAME},
};

static VKAPI_ATTR VkBool32 VKAPI_CALL
complain([[maybe_unused]] VkDebugUtilsMessageSeverityFlagBitsEXT severity,
         [[maybe_unused]] VkDebugUtilsMessageTypeFlagsEXT type,
         const VkDebugUtilsMessengerCallbackDataEXT *data, void *context) {
    GString *complaint = context;
    if (complaint->len == 0)
        g_string_assign(complaint, data->pMessage);
    return VK_FALSE;
}

#define INSTANCE_COMMAND(vk, name) ((PFN_##name)vkGetInstanceProcAddr((vk)->instance, #name))

static bool uses_validation_layer(void) {
    return g_strcmp0(g_getenv("SLUICE_VULKAN_VALIDATION"), "1") == 0;
}

static void create_instance(struct vk_driver *vk) {
    const VkInstanceCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
        .pApplicationInfo = &(VkApplicationInfo){.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                                 .apiVersion = VK_API_VERSION_1_1},
        .enabledLayerCount = uses_validation_layer(),
        .ppEnabledLayerNames = &(const char *){"VK_LAYER_KHRONOS_validation"},
        .enabledExtensionCount = 1,
        .ppEnabledExtensionNames = &(const char *){VK_EXT_DEBUG_UTILS_EXTENSION_NAME}};
    VK_MUST(vkCreateInstance(&info, nullptr, &vk->instance));

    const VkDebugUtilsMessengerCreateInfoEXT messenger = {
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = complain,
        .pUserData = vk->complaint};
    VK_MUST(INSTANCE_COMMAND(vk, vkCreateDebugUtilsMessengerEXT)(vk->instance, &messenger, nullptr,
                                                                 &vk->messenger));
    uint32_t count = 1;
    VK_MUST(vkEnumeratePhysicalDevices(vk->instance, &count, &vk->physical));
    if (count == 0)
        g_error("there is no Vulkan device");
}

static void report(struct host *host, uint64_t bit, bool present) {
    *(present ? &host->extensions_present : &host->extensions_absent) |= bit;
}

static bool can_preserve_nan(VkPhysicalDevice device) {
    VkPhysicalDeviceFloatControlsProperties controls = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FLOAT_CONTROLS_PROPERTIES};
    VkPhysicalDeviceProperties2 properties = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, .pNext = &controls};
    vkGetPhysicalDeviceProperties2(device, &properties);
    return controls.shaderSignedZeroInfNanPreserveFloat32;
}

/* The names to enable. */
static GPtrArray *find_extensions(struct vk_driver *vk) {
    uint32_t count = 0;
    VK_MUST(vkEnumerateDeviceExtensionProperties(vk->physical, nullptr, &count, nullptr));
    g_autofree VkExtensionProperties *offered = g_new0(VkExtensionProperties, count);
    VK_MUST(vkEnumerateDeviceExtensionProperties(vk->physical, nullptr, &count, offered));

    GPtrArray *names = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(required); i++)
        g_ptr_array_add(names, (void *)required[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(optional); i++) {
        bool present = false;
        for (uint32_t j = 0; j < count; j++)
            present |= strcmp(offered[j].extensionName, optional[i].name) == 0;
        if (optional[i].bit == SLUICE_EXTENSION_FLOAT_CONTROLS)
            present = present && can_preserve_nan(vk->physical);
        report(&vk->host, optional[i].bit, present);
        if (present)
            g_ptr_array_add(names, (void *)optional[i].name);
    }
    return names;
}

static void report_features(struct host *host, const VkPhysicalDeviceFeatures *core) {
    report(host, SLUICE_EXTENSION_CLIP_DISTANCE, core->shaderClipDistance);
    report(host, SLUICE_EXTENSION_CUBE_ARRAYS, core->imageCubeArray);
    report(host, SLUICE_EXTENSION_CULL_DISTANCE, core->shaderCullDistance);
    report(host, SLUICE_EXTENSION_DOUBLES, core->shaderFloat64);
    report(host, SLUICE_EXTENSION_DUAL_SOURCE, core->dualSrcBlend);
    report(host, SLUICE_EXTENSION_GEOMETRY, core->geometryShader);
    report(host, SLUICE_EXTENSION_IMAGE_ARRAYS,
           core->shaderSampledImageArrayDynamicIndexing &&
               core->shaderStorageImageArrayDynamicIndexing);
    report(host, SLUICE_EXTENSION_PRIMITIVE_ID, core->geometryShader);
    report(host, SLUICE_EXTENSION_SAMPLE_SHADING, core->sampleRateShading);
    report(host, SLUICE_EXTENSION_SPARSE,
           core->shaderResourceResidency && core->shaderResourceMinLod);
    report(host, SLUICE_EXTENSION_TESSELLATION, core->tessellationShader);
    report(host, SLUICE_EXTENSION_VIEWPORT_ARRAY, core->multiViewport);
}

/* A chain of the features of extensions. */
struct features {
    VkPhysicalDeviceFeatures2 core;
    VkPhysicalDeviceDynamicRenderingFeatures rendering;
    VkPhysicalDevice4444FormatsFeaturesEXT formats;
    VkPhysicalDeviceNonSeamlessCubeMapFeaturesEXT cubes;
    VkPhysicalDeviceRobustness2FeaturesEXT robustness;
    VkPhysicalDeviceVertexAttributeDivisorFeaturesEXT divisors;
    VkPhysicalDeviceTransformFeedbackFeaturesEXT captures;
    VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures demote;
    VkPhysicalDeviceDescriptorIndexingFeatures indexing;
    VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT interlock;
    VkPhysicalDeviceShaderAtomicFloatFeaturesEXT float_atomics;
};

static void chain(struct features *all, void *features, VkStructureType type) {
    const VkBaseOutStructure header = {type, all->core.pNext};
    memcpy(features, &header, sizeof header);
    all->core.pNext = features;
}

static void find_features(struct vk_driver *vk, GPtrArray *extensions, struct features *all) {
    uint64_t present = vk->host.extensions_present;
    *all = (struct features){.core.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
    chain(all, &all->rendering, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DYNAMIC_RENDERING_FEATURES);
    chain(all, &all->formats, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_4444_FORMATS_FEATURES_EXT);
    chain(all, &all->cubes, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_NON_SEAMLESS_CUBE_MAP_FEATURES_EXT);
    chain(all, &all->robustness, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ROBUSTNESS_2_FEATURES_EXT);
    chain(all, &all->divisors,
          VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VERTEX_ATTRIBUTE_DIVISOR_FEATURES_EXT);
    if (present & SLUICE_EXTENSION_CAPTURES)
        chain(all, &all->captures,
              VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT);
    if (present & SLUICE_EXTENSION_DEMOTE)
        chain(all, &all->demote,
              VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES);
    if (present & SLUICE_EXTENSION_DESCRIPTOR_INDEXING)
        chain(all, &all->indexing, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_INDEXING_FEATURES);
    if (present & SLUICE_EXTENSION_INTERLOCK)
        chain(all, &all->interlock,
              VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT);
    if (g_ptr_array_find_with_equal_func(extensions, VK_EXT_SHADER_ATOMIC_FLOAT_EXTENSION_NAME,
                                         g_str_equal, nullptr))
        chain(all, &all->float_atomics,
              VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT);

    vkGetPhysicalDeviceFeatures2(vk->physical, &all->core);
    all->core.features.robustBufferAccess = VK_FALSE;
    all->robustness.robustBufferAccess2 = all->robustness.robustImageAccess2 = VK_FALSE;
    report_features(&vk->host, &all->core.features);
}

static void create_device(struct vk_driver *vk) {
    g_autoptr(GPtrArray) names = find_extensions(vk);
    struct features features;
    find_features(vk, names, &features);
    const VkDeviceCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
        .pNext = &features.core,
        .queueCreateInfoCount = 1,
        .pQueueCreateInfos =
            &(VkDeviceQueueCreateInfo){.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                       .queueCount = 1,
                                       .pQueuePriorities = &(float){1}},
        .enabledExtensionCount = names->len,
        .ppEnabledExtensionNames = (const char **)names->pdata};
    VK_MUST(vkCreateDevice(vk->physical, &info, nullptr, &vk->device));
    vkGetDeviceQueue(vk->device, 0, 0, &vk->queue);
    vk->call = (struct vk_extensions){INSTANCE_COMMAND(vk, vkCmdBeginRenderingKHR),
                                      INSTANCE_COMMAND(vk, vkCmdEndRenderingKHR),
                                      INSTANCE_COMMAND(vk, vkCmdBindTransformFeedbackBuffersEXT),
                                      INSTANCE_COMMAND(vk, vkCmdBeginTransformFeedbackEXT),
                                      INSTANCE_COMMAND(vk, vkCmdEndTransformFeedbackEXT)};
}

void vk_open_device(struct vk_driver *vk) {
    create_instance(vk);
    create_device(vk);
    const VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
    VK_MUST(vkCreateCommandPool(vk->device, &pool, nullptr, &vk->pool));
    const VkCommandBufferAllocateInfo commands = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
        .commandPool = vk->pool,
        .commandBufferCount = 1};
    VK_MUST(vkAllocateCommandBuffers(vk->device, &commands, &vk->commands));
}

void vk_close_device(struct vk_driver *vk) {
    vkDestroyCommandPool(vk->device, vk->pool, nullptr);
    vkDestroyDevice(vk->device, nullptr);
    INSTANCE_COMMAND(vk, vkDestroyDebugUtilsMessengerEXT)(vk->instance, vk->messenger, nullptr);
    vkDestroyInstance(vk->instance, nullptr);
}
