/* lavapipe 26.2 ignores NonUniform on OpArrayLength: every invocation gets the length of the first
 * invocation's buffer. Exits with 1 if the driver has the bug. */
#include <stdio.h>
#include <vulkan/vulkan.h>

alignas(uint32_t) static const unsigned char shader[] = {
#embed "buffer_length.spv"
};

#define INFO(type, name, ...) (&(type){.sType = VK_STRUCTURE_TYPE_##name, __VA_ARGS__})

static VkDevice create_device(void) {
    VkInstance instance;
    VkApplicationInfo *application =
        INFO(VkApplicationInfo, APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_2);
    vkCreateInstance(
        INFO(VkInstanceCreateInfo, INSTANCE_CREATE_INFO, .pApplicationInfo = application), nullptr,
        &instance);
    VkPhysicalDevice physical_device;
    vkEnumeratePhysicalDevices(instance, &(uint32_t){1}, &physical_device);
    VkPhysicalDeviceVulkan12Features *features =
        INFO(VkPhysicalDeviceVulkan12Features, PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
             .shaderStorageBufferArrayNonUniformIndexing = VK_TRUE);
    VkDeviceQueueCreateInfo *queue = INFO(VkDeviceQueueCreateInfo, DEVICE_QUEUE_CREATE_INFO,
                                          .queueCount = 1, .pQueuePriorities = &(float){1});
    VkDevice device;
    vkCreateDevice(physical_device,
                   INFO(VkDeviceCreateInfo, DEVICE_CREATE_INFO, .pNext = features,
                        .queueCreateInfoCount = 1, .pQueueCreateInfos = queue),
                   nullptr, &device);
    return device;
}

/* Binds two ranges of one buffer, of 2 and 3 words, and returns the words of the first. */
static const uint32_t *bind_buffers(VkDevice device, VkDescriptorSet set) {
    enum { BUFFER_SIZE = 512 };
    VkBuffer buffer;
    VkDeviceMemory memory;
    void *words;
    vkCreateBuffer(device,
                   INFO(VkBufferCreateInfo, BUFFER_CREATE_INFO, .size = BUFFER_SIZE,
                        .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT),
                   nullptr, &buffer);
    /* lavapipe's only memory type is host-visible and coherent. */
    vkAllocateMemory(
        device, INFO(VkMemoryAllocateInfo, MEMORY_ALLOCATE_INFO, .allocationSize = BUFFER_SIZE),
        nullptr, &memory);
    vkBindBufferMemory(device, buffer, memory, 0);
    vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, &words);
    const VkDescriptorBufferInfo ranges[] = {{buffer, 0, 8}, {buffer, BUFFER_SIZE / 2, 12}};
    vkUpdateDescriptorSets(device, 1,
                           INFO(VkWriteDescriptorSet, WRITE_DESCRIPTOR_SET, .dstSet = set,
                                .descriptorCount = 2, .pBufferInfo = ranges,
                                .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER),
                           0, nullptr);
    return words;
}

static VkDescriptorSet create_set(VkDevice device, VkPipelineLayout *layout) {
    const VkDescriptorSetLayoutBinding binding = {0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 2,
                                                  VK_SHADER_STAGE_COMPUTE_BIT, nullptr};
    const VkDescriptorPoolSize pool_size = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 2};
    VkDescriptorSetLayout set_layout;
    VkDescriptorPool pool;
    VkDescriptorSet set;
    vkCreateDescriptorSetLayout(device,
                                INFO(VkDescriptorSetLayoutCreateInfo,
                                     DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = 1,
                                     .pBindings = &binding),
                                nullptr, &set_layout);
    vkCreatePipelineLayout(device,
                           INFO(VkPipelineLayoutCreateInfo, PIPELINE_LAYOUT_CREATE_INFO,
                                .setLayoutCount = 1, .pSetLayouts = &set_layout),
                           nullptr, layout);
    vkCreateDescriptorPool(device,
                           INFO(VkDescriptorPoolCreateInfo, DESCRIPTOR_POOL_CREATE_INFO,
                                .maxSets = 1, .poolSizeCount = 1, .pPoolSizes = &pool_size),
                           nullptr, &pool);
    vkAllocateDescriptorSets(device,
                             INFO(VkDescriptorSetAllocateInfo, DESCRIPTOR_SET_ALLOCATE_INFO,
                                  .descriptorPool = pool, .descriptorSetCount = 1,
                                  .pSetLayouts = &set_layout),
                             &set);
    return set;
}

static VkPipeline create_pipeline(VkDevice device, VkPipelineLayout layout) {
    VkPipelineShaderStageCreateInfo *stage =
        INFO(VkPipelineShaderStageCreateInfo, PIPELINE_SHADER_STAGE_CREATE_INFO,
             .stage = VK_SHADER_STAGE_COMPUTE_BIT, .pName = "main");
    vkCreateShaderModule(device,
                         INFO(VkShaderModuleCreateInfo, SHADER_MODULE_CREATE_INFO,
                              .codeSize = sizeof shader, .pCode = (const void *)shader),
                         nullptr, &stage->module);
    VkPipeline pipeline;
    vkCreateComputePipelines(device, VK_NULL_HANDLE, 1,
                             INFO(VkComputePipelineCreateInfo, COMPUTE_PIPELINE_CREATE_INFO,
                                  .stage = *stage, .layout = layout),
                             nullptr, &pipeline);
    return pipeline;
}

int main(void) {
    VkDevice device = create_device();
    VkPipelineLayout layout;
    VkDescriptorSet set = create_set(device, &layout);
    const uint32_t *lengths = bind_buffers(device, set);

    VkCommandPool pool;
    VkCommandBuffer commands;
    VkQueue queue;
    vkCreateCommandPool(device, INFO(VkCommandPoolCreateInfo, COMMAND_POOL_CREATE_INFO, ), nullptr,
                        &pool);
    vkAllocateCommandBuffers(device,
                             INFO(VkCommandBufferAllocateInfo, COMMAND_BUFFER_ALLOCATE_INFO,
                                  .commandPool = pool, .commandBufferCount = 1),
                             &commands);
    vkBeginCommandBuffer(commands, INFO(VkCommandBufferBeginInfo, COMMAND_BUFFER_BEGIN_INFO, ));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, create_pipeline(device, layout));
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &set, 0,
                            nullptr);
    vkCmdDispatch(commands, 1, 1, 1);
    vkEndCommandBuffer(commands);
    vkGetDeviceQueue(device, 0, 0, &queue);
    vkQueueSubmit(
        queue, 1,
        INFO(VkSubmitInfo, SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands),
        VK_NULL_HANDLE);
    vkQueueWaitIdle(queue);

    printf("got (%u, %u), expected (2, 3)\n", lengths[0], lengths[1]);
    return lengths[0] != 2 || lengths[1] != 3;
}
