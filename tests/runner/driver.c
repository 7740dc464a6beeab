#include "runner/driver.h"

#include "runner/arb/arb.h"
#include "runner/gl/gl.h"
#include "runner/hlsl/hlsl.h"
#include "runner/virgl/virgl.h"
#include "runner/vulkan/vulkan.h"
#include "runner/webgpu/webgpu.h"

bool driver_uses_hardware(void) {
    return g_strcmp0(g_getenv("SLUICE_HARDWARE"), "1") == 0;
}

struct driver *driver_open(const char *profile) {
    if (g_str_equal(profile, "spirv"))
        return vk_driver_open(profile);
    if (g_str_equal(profile, "hlsl"))
        return hlsl_driver_open();
    if (g_str_equal(profile, "tgsi"))
        return virgl_driver_open(profile);
    if (g_str_equal(profile, "wgsl"))
        return webgpu_driver_open(profile);
    if (g_str_has_prefix(profile, "gls") || g_str_has_prefix(profile, "essl"))
        return gl_driver_open(profile);
    if (g_str_equal(profile, "arb1") || g_str_has_prefix(profile, "nv"))
        return arb_driver_open(profile);
    return nullptr;
}

bool driver_run(struct driver *driver, const struct host_choices *choices, const struct step *steps,
                size_t count, struct outcome *outcome) {
    *outcome = (struct outcome){};
    driver->start(driver, choices);
    for (size_t i = 0; i < count; i++) {
        if (steps[i].draw && steps[i].draw->stages[STAGE_COMPUTE].shader.data)
            return outcome_fail(outcome, "a draw has a compute shader");
        if (!driver->step(driver, &steps[i], outcome))
            return false;
    }
    return true;
}

bool driver_read(struct driver *driver, const struct resource *resource, uint32_t subresource,
                 struct image *image, struct outcome *outcome) {
    *outcome = (struct outcome){};
    if (subresource >= resource_subresource_count(resource))
        return outcome_fail(outcome, "no subresource %u", subresource);
    return driver->read(driver, resource, subresource, image, outcome);
}

void driver_close(struct driver *driver) {
    driver->close(driver);
}
