/* Restates each step for the compiled HLSL, by its reflection alone, and passes it to the driver
 * of the `spirv` profile. */
#include "runner/descriptors.h"
#include "runner/draw.h"
#include "runner/hlsl/hlsl.h"
#include "support/capture.h"

#include <string.h>

enum {
    MAX_ATTRIBUTES = 32,
    ALL_GUARDS = SLUICE_GUARD_BOUNDS | SLUICE_GUARD_ZERO | SLUICE_GUARD_LOOPS
};

struct hlsl_driver {
    struct driver base;
    struct driver *device; /* Runs DXBC. */
    struct host host;      /* Translates to HLSL. */
    GHashTable *bytecode_by_source;
    sluice_translator *reflectors[STAGE_COUNT];
    /* Of the current step's bytecode. Null for an absent stage. */
    const sluice_reflection *compiled[STAGE_COUNT];
};

static void start_run(struct driver *driver, const struct host_choices *choices) {
    struct hlsl_driver *hlsl = (struct hlsl_driver *)driver;
    hlsl->host.choices = *choices;
    /* A careless device has no guards, which would hide a guard that the HLSL lacks. */
    const struct host_choices device_choices = {
        .options = {.disabled_guards = choices->careless ? ALL_GUARDS : 0,
                    .limits = unlimited_cost.limits},
        .careless = choices->careless};
    hlsl->device->start(hlsl->device, &device_choices);
}

/* Many cases share their shaders, so the bytecode of each source is cached. */
static GBytes *get_bytecode(struct hlsl_driver *hlsl, unsigned stage, struct outcome *outcome) {
    const struct translated_shader *shader = &hlsl->host.shaders[stage];
    GBytes *bytecode = g_hash_table_lookup(hlsl->bytecode_by_source, shader->code.data);
    if (bytecode)
        return bytecode;
    g_auto(compiler_result) result =
        hlsl_compile_with_fxc(shader->code.data, shader->reflection, host_entry_point(&hlsl->host));
    if (g_getenv("SLUICE_SHOW_CODE"))
        g_printerr("%s\n%s\n", (const char *)shader->code.data, result.log);
    if (!result.output) {
        outcome_fail(outcome, "fxc: %s", result.log);
        return nullptr;
    }
    g_hash_table_insert(hlsl->bytecode_by_source, g_strdup(shader->code.data),
                        g_bytes_ref(result.output));
    return result.output;
}

static bool compile_stage(struct hlsl_driver *hlsl, unsigned stage, struct blob *shader,
                          struct outcome *outcome) {
    GBytes *bytecode = get_bytecode(hlsl, stage, outcome);
    if (!bytecode)
        return false;
    shader->data = g_bytes_get_data(bytecode, &shader->size);
    sluice_translator *reflector = hlsl->reflectors[stage];
    if (sluice_translate(reflector, nullptr, shader->data, shader->size, nullptr) != SLUICE_OK)
        return outcome_fail(outcome, "sluice rejects fxc's output: %s",
                            sluice_get_diagnostic(reflector)->message);
    hlsl->compiled[stage] = sluice_get_reflection(reflector);
    return true;
}

static enum register_file get_register_file(uint32_t kind) {
    switch (kind) {
    case SLUICE_BINDING_CONSTANTS:
        return REGISTER_CB;
    case SLUICE_BINDING_IMAGE:
    case SLUICE_BINDING_STORAGE:
        return REGISTER_U;
    case SLUICE_BINDING_SAMPLER:
    case SLUICE_BINDING_COMPARING_SAMPLER:
        return REGISTER_S;
    default:
        return REGISTER_T;
    }
}

/* Appends the bindings of `stage`. A counter belongs to the view of its buffer. */
static void add_bindings(GArray *bindings, const GArray *descriptors, unsigned stage) {
    for (guint i = 0; i < descriptors->len; i++) {
        const struct descriptor *descriptor = &g_array_index(descriptors, struct descriptor, i);
        if (descriptor->stage != stage || descriptor->wanted.key.kind == SLUICE_BINDING_COUNTER)
            continue;
        struct binding binding = descriptor->bound;
        binding.file = get_register_file(descriptor->wanted.key.kind);
        binding.space = descriptor->wanted.set;
        binding.index = descriptor->wanted.binding + descriptor->element;
        /* host_draw_state() tells a Direct3D 9 shader that alpha is in the red channel. */
        if (descriptor->d3d9 && binding.resource &&
            g_str_equal(binding.resource->format, "A8_UNORM"))
            binding.view.format = "R8_UNORM";
        g_array_append_val(bindings, binding);
    }
}

/* Each attribute is TEXCOORD with its location. Returns the number of elements. */
static size_t make_layout(const struct draw *draw, const sluice_reflection *vertex_shader,
                          struct vertex_element layout[MAX_ATTRIBUTES]) {
    size_t element_count = 0;
    for (uint32_t i = 0; vertex_shader && i < attribute_count(vertex_shader); i++) {
        struct attribute attribute = draw_attribute(draw, vertex_shader, i);
        if (!attribute.element)
            continue;
        struct vertex_element *element = &layout[element_count++];
        *element = *attribute.element;
        element->semantic = "TEXCOORD";
        element->usage_index = (uint8_t)attribute.location;
        if (g_str_has_prefix(element->format, "B8G8R8")) { /* The shader swaps the channels. */
            g_autofree char *swapped =
                g_strconcat("R8G8B8", element->format + strlen("B8G8R8"), nullptr);
            element->format = g_intern_string(swapped);
        }
    }
    return element_count;
}

/* Entry N captures the semantic CAPTURE N, in whichever register fxc has put it. */
static bool locate_captures(sluice_capture *captures, const sluice_reflection *shader,
                            struct outcome *outcome) {
    for (uint32_t i = 0; i < SLUICE_CAPTURE_COUNT && captures[i].mask; i++) {
        const sluice_signature_element *element =
            hlsl_find_element(&shader->container->outputs, "CAPTURE", i);
        if (!element || element->stream != captures[i].stream)
            return outcome_fail(outcome, "stream %u lacks CAPTURE%u", captures[i].stream, i);
        captures[i].output_register = (uint8_t)element->register_index;
        captures[i].mask = element->mask;
    }
    return true;
}

/* Leaves out the state that Direct3D 11 lacks, which the HLSL implements. */
static struct render_state get_native_state(const struct render_state *state) {
    return (struct render_state){.cull = state->cull,
                                 .front_ccw = state->front_ccw,
                                 .depth_write = state->depth_write,
                                 .dual_source = state->dual_source,
                                 .depth_func = state->depth_func};
}

static bool submit_draw(struct hlsl_driver *hlsl, const struct draw *source, struct draw *draw,
                        struct outcome *outcome) {
    struct vertex_element layout[MAX_ATTRIBUTES];
    draw->layout = layout;
    draw->layout_count = make_layout(source, hlsl->host.shaders[STAGE_VERTEX].reflection, layout);
    draw->state = get_native_state(&source->state);
    if (host_shifts_viewport(&hlsl->host)) {
        draw->viewport = draw_viewport(source);
        draw->viewport.x += 0.5F;
        draw->viewport.y += 0.5F;
    }
    return hlsl_check_linkage(hlsl->compiled, outcome) &&
           locate_captures(draw->output.captures, hlsl->compiled[last_geometry_stage(draw)],
                           outcome) &&
           hlsl->device->step(hlsl->device, &(struct step){.draw = draw}, outcome);
}

static bool submit_dispatch(struct hlsl_driver *hlsl, struct dispatch dispatch,
                            const struct stage *stage, struct outcome *outcome) {
    dispatch.stage = *stage;
    return hlsl->device->step(hlsl->device, &(struct step){.dispatch = &dispatch}, outcome);
}

/* `source` has the stages of `step`, which is a draw or a dispatch. */
static bool run_stages(struct hlsl_driver *hlsl, const struct step *step, const struct draw *source,
                       struct outcome *outcome) {
    if (!host_translate(&hlsl->host, source, outcome))
        return false;
    g_autoptr(GArray) descriptors = host_descriptors(&hlsl->host, source);
    /* With all of its capacity reserved, the array does not move. */
    g_autoptr(GArray) bindings =
        g_array_sized_new(FALSE, FALSE, sizeof(struct binding), descriptors->len + 1);
    struct draw draw = *source;
    for (unsigned index = 0; index < STAGE_COUNT; index++) {
        struct stage *stage = &draw.stages[index];
        guint first_binding = bindings->len;
        add_bindings(bindings, descriptors, index);
        *stage = (struct stage){.bindings = &g_array_index(bindings, struct binding, first_binding),
                                .binding_count = bindings->len - first_binding};
        hlsl->compiled[index] = nullptr;
        if (hlsl->host.shaders[index].reflection &&
            !compile_stage(hlsl, index, &stage->shader, outcome))
            return false;
    }
    return step->draw
               ? submit_draw(hlsl, source, &draw, outcome)
               : submit_dispatch(hlsl, *step->dispatch, &draw.stages[STAGE_COMPUTE], outcome);
}

static bool run_step(struct driver *driver, const struct step *step, struct outcome *outcome) {
    struct hlsl_driver *hlsl = (struct hlsl_driver *)driver;
    if (step->clear)
        return hlsl->device->step(hlsl->device, step, outcome);
    if (step->draw)
        return run_stages(hlsl, step, step->draw, outcome);
    return run_stages(hlsl, step, &(struct draw){.stages[STAGE_COMPUTE] = step->dispatch->stage},
                      outcome);
}

static bool read_image(struct driver *driver, const struct resource *resource, uint32_t subresource,
                       struct image *image, struct outcome *outcome) {
    struct driver *device = ((struct hlsl_driver *)driver)->device;
    return device->read(device, resource, subresource, image, outcome);
}

static void close_driver(struct driver *driver) {
    struct hlsl_driver *hlsl = (struct hlsl_driver *)driver;
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        sluice_destroy(hlsl->reflectors[stage]);
    g_hash_table_destroy(hlsl->bytecode_by_source);
    host_clear(&hlsl->host);
    driver_close(hlsl->device);
    g_free(hlsl);
}

struct driver *hlsl_driver_open(void) {
    struct hlsl_driver *hlsl = g_new(struct hlsl_driver, 1);
    *hlsl =
        (struct hlsl_driver){.base = {start_run, run_step, read_image, close_driver},
                             .device = driver_open("spirv"),
                             .bytecode_by_source = g_hash_table_new_full(
                                 g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref)};
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        hlsl->reflectors[stage] = sluice_create(nullptr);
    host_init(&hlsl->host, "hlsl");
    hlsl->host.api = HOST_DIRECT3D;
    return &hlsl->base;
}
