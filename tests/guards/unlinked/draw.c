#include "guards/unlinked/draw.h"

#include <string.h>

void render_pipeline(struct driver *driver, const char *const shaders[STAGE_COUNT],
                     struct host_choices choices, struct rendering *result) {
    static const float vertices[3][4] = {{-1, 1, 0.5F, 1}, {3, 1, 0.5F, 1}, {-1, -3, 0.5F, 1}};
    static const struct vertex_element layout = {.usage = SLUICE_USAGE_TEXCOORD,
                                                 .format = "R32G32B32A32_FLOAT"};
    const struct resource target = {
        .format = "R32G32B32A32_FLOAT", .width = IMAGE_SIDE, .height = IMAGE_SIDE};
    const struct clear clear = {&target, {-1, -1, -1, -1}, {}};
    struct draw draw = {.topology = shaders[STAGE_HULL] ? PATCH_LIST : TRIANGLE_LIST,
                        .control_points = shaders[STAGE_HULL] ? 3 : 0,
                        .count = 3,
                        .streams = {{.data = {vertices, sizeof vertices}, sizeof vertices[0]}},
                        .layout = &layout,
                        .layout_count = 1,
                        .targets = {&target},
                        .state.cull = shaders[STAGE_GEOMETRY] ? CULL_BACK : CULL_NONE};
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++) {
        if (shaders[stage])
            draw.stages[stage].shader = (struct blob){shaders[stage], strlen(shaders[stage])};
    }
    const struct step steps[] = {{.clear = &clear}, {.draw = &draw}};
    struct image image;
    choices.careless = true;
    *result = (struct rendering){};
    if (driver_run(driver, &choices, steps, G_N_ELEMENTS(steps), &result->outcome) &&
        driver_read(driver, &target, 0, &image, &result->outcome))
        memcpy(result->pixels, image.texels, sizeof result->pixels);
}

bool is_link_error(const struct outcome *outcome) {
    if (outcome->refusal != SLUICE_OK)
        return strstr(outcome->reason, "translate the stages together");
    return strstr(outcome->reason, "the shaders do not link") ||
           strstr(outcome->reason, "is not provided by the previous stage");
}
