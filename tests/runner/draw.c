#include "runner/draw.h"

#include "runner/format.h"

const struct binding *stage_find_binding(const struct stage *stage, enum register_file file,
                                         uint32_t space, uint32_t index) {
    for (size_t i = 0; i < stage->binding_count; i++) {
        const struct binding *binding = &stage->bindings[i];
        bool empty = (file == REGISTER_T || file == REGISTER_U) && !binding->resource;
        if (binding->file == file && binding->space == space && binding->index == index && !empty)
            return binding;
    }
    return nullptr;
}

const struct binding *stage_find_key(const struct stage *stage, const sluice_binding_key *key) {
    enum register_file file = key->kind < SLUICE_BINDING_IMAGE ? REGISTER_T : REGISTER_U;
    if (key->kind == SLUICE_BINDING_CONSTANTS)
        file = REGISTER_CB;
    return stage_find_binding(stage, file, key->space, key->index);
}

static const char *const usage_names[SLUICE_USAGE_COUNT] = {
    "position", "blendweight", "blendindices", "normal", "psize", "texcoord", "tangent",
    "binormal", "tessfactor",  "positiont",    "color",  "fog",   "depth",    "sample"};

static const struct vertex_element *find_element(const struct draw *draw, const char *semantic,
                                                 uint32_t index) {
    for (size_t i = 0; draw && i < draw->layout_count; i++) {
        const struct vertex_element *element = &draw->layout[i];
        const char *name = element->semantic ? element->semantic : usage_names[element->usage];
        if (g_ascii_strcasecmp(name, semantic) == 0 && element->usage_index == index)
            return element;
    }
    return nullptr;
}

static const struct vertex_element *
element_of_register(const struct draw *draw, const sluice_signature *inputs, uint32_t index) {
    for (uint32_t i = 0; i < inputs->count; i++) {
        const sluice_signature_element *input = &inputs->elements[i];
        if (input->register_index == index)
            return find_element(draw, input->semantic, input->semantic_index);
    }
    return nullptr;
}

uint32_t attribute_count(const sluice_reflection *shader) {
    return shader->dxbc ? shader->dxbc->input_count : shader->attribute_count;
}

struct attribute draw_attribute(const struct draw *draw, const sluice_reflection *shader,
                                uint32_t number) {
    if (shader->dxbc) {
        const sluice_port *port = &shader->dxbc->inputs[number];
        /* TGSI has no signatures: its IN[N] is TEXCOORD N. */
        return (struct attribute){
            port->name, port->location, port->index, port->component_type,
            shader->container ? element_of_register(draw, &shader->container->inputs, port->index)
                              : find_element(draw, "texcoord", port->index)};
    }
    /* A level-9 variant calls the signature's register N TEXCOORD N. */
    const sluice_element *input = &shader->attributes[number];
    return (struct attribute){
        input->name, input->location, input->input_register, 0,
        shader->container
            ? element_of_register(draw, &shader->container->inputs, input->usage_index)
            : find_element(draw, usage_names[input->usage], input->usage_index)};
}

static struct extent view_extent(const struct resource *resource, const struct view *view) {
    struct subresource part = resource_subresource(resource, view->level);
    return (struct extent){part.width, part.height, MAX(resource->samples, 1)};
}

struct extent draw_extent(const struct draw *draw) {
    for (unsigned slot = 0; slot < CASE_TARGETS; slot++)
        if (draw->targets[slot])
            return view_extent(draw->targets[slot], &draw->target_views[slot]);
    if (draw->depth)
        return view_extent(draw->depth, &draw->depth_view);

    float width = 1;
    float height = 1;
    for (unsigned i = 0; i < CASE_VIEWPORTS; i++) {
        width = MAX(width, draw->viewports[i].x + draw->viewports[i].width);
        height = MAX(height, draw->viewports[i].y + draw->viewports[i].height);
    }
    return (struct extent){(uint32_t)(width + 0.5f), (uint32_t)(height + 0.5f), 1};
}

struct viewport draw_viewport(const struct draw *draw) {
    if (draw->viewport.width > 0)
        return draw->viewport;
    struct extent extent = draw_extent(draw);
    return (struct viewport){0, 0, (float)extent.width, (float)extent.height, 0, 1};
}

uint32_t draw_instance_count(const struct draw *draw) {
    return MAX(draw->instances, 1);
}

static uint32_t vertex_number(const struct draw *draw, uint32_t position) {
    return draw->first + (draw->indices ? draw->indices[position] : position);
}

GArray *draw_vertices(const struct draw *draw) {
    GArray *vertices = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (uint32_t i = 0; i < draw->count; i++) {
        uint32_t vertex = vertex_number(draw, i);
        g_array_append_val(vertices, vertex);
    }
    return vertices;
}

GArray *draw_triangles(const struct draw *draw, unsigned first_corner) {
    GArray *vertices = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    bool strip = draw->topology == TRIANGLE_STRIP;
    for (uint32_t i = 0; i + 2 < draw->count; i += strip ? 1 : 3) {
        bool reversed = strip && i % 2; /* Every other triangle of a strip winds backwards. */
        const uint32_t corners[] = {i, i + (reversed ? 2 : 1), i + (reversed ? 1 : 2)};
        for (unsigned corner = first_corner; corner < first_corner + 3; corner++) {
            uint32_t vertex = vertex_number(draw, corners[corner % 3]);
            g_array_append_val(vertices, vertex);
        }
    }
    return vertices;
}

uint32_t written_targets(const sluice_reflection *shader) {
    uint32_t targets = 0;
    if (!shader)
        return 0;
    for (uint32_t i = 0; shader->dxbc && i < shader->dxbc->output_count; i++)
        targets |= 1U << shader->dxbc->outputs[i].location;
    for (uint32_t i = 0; i < shader->output_count; i++)
        if (shader->outputs[i].usage == SLUICE_USAGE_COLOR)
            targets |= 1U << shader->outputs[i].location;
    return targets;
}
