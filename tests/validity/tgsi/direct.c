#include "validity/tgsi/direct.h"

#include "runner/registers.h"
#include "runner/virgl/virgl.h"
#include "validity/text.h"
#include "validity/tgsi/declarations.h"

static bool bind_stage(struct virgl_driver *virgl, const struct stage *stage, unsigned number,
                       struct outcome *outcome) {
    const char *text = stage->shader.data;
    virgl_bind_shader(number, text, (struct blob){});
    for (size_t i = 0; i < stage->binding_count; i++) {
        struct binding bound = stage->bindings[i];
        const struct virgl_slot slot = {number, bound.index};
        if (bound.file == REGISTER_CB)
            virgl_bind_constants(slot, bound.constants);
        if (bound.file != REGISTER_T || bound.space || !text_has(text, "SAMP\\[%u\\]", bound.index))
            continue;
        bool rectangle = text_has(text, "SAMP\\[%u\\], RECT", bound.index);
        bound.sampler = stage_sampler(stage, 0, bound.index);
        if (!virgl_bind_texture(virgl, slot, &bound,
                                (struct virgl_lookup){.target = rectangle ? VIRGL_RECT : VIRGL_2D},
                                outcome))
            return false;
    }
    return true;
}

static bool bind_directly(struct virgl_driver *virgl, const struct draw *draw,
                          struct virgl_needs *needs, struct outcome *outcome) {
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        if (draw->stages[stage].shader.data &&
            !bind_stage(virgl, &draw->stages[stage], stage, outcome))
            return false;

    needs->flips = true;
    needs->attribute_count = (uint32_t)draw->layout_count;
    for (size_t i = 0; i < draw->layout_count; i++)
        needs->attributes[i].element = &draw->layout[i];
    g_autoptr(GArray) outputs = text_declarations(draw->stages[STAGE_PIXEL].shader.data, "OUT");
    for (guint i = 0; i < outputs->len; i++) {
        const struct declaration *output = &g_array_index(outputs, struct declaration, i);
        if (g_str_equal(output->name, "COLOR"))
            needs->targets |= 1U << output->name_index;
    }
    return true;
}

struct driver *direct_driver_open(void) {
    struct driver *driver = virgl_driver_open(nullptr);
    ((struct virgl_driver *)driver)->bind_shaders = bind_directly;
    return driver;
}
