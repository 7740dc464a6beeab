#include "validity/dxbc/job_run.h"

#include <math.h>
#include <string.h>

#include "validity/scene.h"

/* A job in the runner's terms. */
struct plan {
    struct resource resources[JOB_SLOTS];
    struct binding bindings[JOB_SLOTS];
    struct binding vertices;
    struct clear clears[JOB_SLOTS];
    struct step steps[JOB_SLOTS + 1];
    size_t binding_count;
    size_t step_count;
    struct draw draw;
    struct dispatch dispatch;
};

static struct blob span_blob(const struct job *job, struct span span) {
    return (struct blob){&job->words[span.first], span.size};
}

static float as_float(uint32_t word) {
    float value;
    memcpy(&value, &word, sizeof value);
    return value;
}

static const char *slot_format(const struct slot *slot) {
    static const char *const formats[][2] = {
        [SLUICE_COMPONENT_UINT] = {"R32_UINT", "R32G32B32A32_UINT"},
        [SLUICE_COMPONENT_SINT] = {"R32_SINT", "R32G32B32A32_SINT"},
        [SLUICE_COMPONENT_FLOAT] = {"R32_FLOAT", "R32G32B32A32_FLOAT"}};
    return slot->role == ROLE_DEPTH ? "D32_FLOAT"
                                    : formats[slot->component_type][slot->channels == 4];
}

static struct resource slot_resource(const struct job *job, const struct slot *slot) {
    struct blob data = span_blob(job, slot->contents);
    if (slot_is_buffer(slot))
        return (struct resource){
            .type = RESOURCE_BUFFER, .width = slot->contents.size, .data = data};
    enum resource_type flat = slot->height == 1 ? RESOURCE_1D : RESOURCE_2D;
    return (struct resource){.format = slot_format(slot),
                             .type = slot->depth > 1 ? RESOURCE_3D : flat,
                             .width = JOB_SIDE,
                             .height = slot->height,
                             .depth = slot->depth,
                             .layers = slot->layers,
                             .levels = slot->levels,
                             .samples = slot->samples,
                             .data = slot->samples > 1 ? (struct blob){} : data};
}

static void plan_slot(struct plan *plan, const struct job *job, size_t number) {
    static const enum register_file files[] = {[ROLE_CONSTANTS] = REGISTER_CB,
                                               [ROLE_TEXTURE] = REGISTER_T,
                                               [ROLE_UAV] = REGISTER_U,
                                               [ROLE_SAMPLER] = REGISTER_S};
    static const struct sampler linear = {
        .mag = FILTER_LINEAR, .min = FILTER_LINEAR, .mip = MIP_LINEAR};
    static const struct sampler point = {.mip = MIP_POINT};
    const struct slot *slot = &job->slots[number];
    struct resource *resource = &plan->resources[number];
    *resource = slot_resource(job, slot);
    if (slot->samples > 1) {
        struct clear *clear = &plan->clears[number];
        clear->resource = resource;
        for (size_t lane = 0; lane < 4; lane++) {
            uint32_t word = job->words[slot->contents.first + lane];
            clear->value[lane] = slot->component_type == SLUICE_COMPONENT_FLOAT
                                     ? (double)as_float(word)
                                     : (double)(int32_t)word;
        }
        plan->steps[plan->step_count++].clear = clear;
    }

    if (slot->role == ROLE_TARGET)
        plan->draw.targets[slot->index] = resource;
    else if (slot->role == ROLE_DEPTH)
        plan->draw.depth = resource;
    else if (slot->role == ROLE_VERTICES)
        plan->vertices.constants = resource->data;
    else if (slot->role == ROLE_COUNTER)
        plan->bindings[plan->binding_count - 1].view.counter = resource;
    else
        plan->bindings[plan->binding_count++] = (struct binding){
            .file = files[slot->role],
            .index = slot->index,
            .constants = slot->role == ROLE_CONSTANTS ? resource->data : (struct blob){},
            .resource = slot->role == ROLE_SAMPLER ? nullptr : resource,
            .view = {.format = slot_format(slot), .stride = slot->stride},
            .sampler = slot_filters(slot) ? linear : point};
}

static void plan_job(struct plan *plan, const struct job *job) {
    for (size_t i = 0; i < job->slot_count; i++)
        plan_slot(plan, job, i);
    struct stage stage = {.shader = span_blob(job, job->shader),
                          .bindings = plan->bindings,
                          .binding_count = plan->binding_count};
    if (!job->vertex_shader.size) {
        plan->dispatch = (struct dispatch){stage, {JOB_GROUPS, JOB_GROUPS, JOB_GROUPS}};
        plan->steps[plan->step_count++].dispatch = &plan->dispatch;
        return;
    }
    plan->draw.stages[STAGE_PIXEL] = stage;
    plan->draw.stages[STAGE_VERTEX] = (struct stage){.shader = span_blob(job, job->vertex_shader),
                                                     .bindings = &plan->vertices,
                                                     .binding_count = 1};
    plan->draw.count = JOB_VERTICES;
    plan->draw.state.depth_write = true;
    plan->steps[plan->step_count++].draw = &plan->draw;
}

bool job_run(const struct job *job, struct driver *driver, struct outputs *outputs,
             struct outcome *outcome) {
    static const struct host_choices defaults;
    g_autofree struct plan *plan = g_new0(struct plan, 1);
    plan_job(plan, job);
    if (!driver_run(driver, &defaults, plan->steps, plan->step_count, outcome))
        return false;
    for (size_t i = 0; i < job->slot_count; i++) {
        const struct slot *slot = &job->slots[i];
        size_t size = slot->contents.size / slot->layers;
        for (uint32_t layer = 0; slot_is_output(slot) && layer < slot->layers; layer++) {
            struct image image;
            if (!driver_read(driver, &plan->resources[i], layer, &image, outcome))
                return false;
            memcpy(&outputs->words[slot->contents.first + layer * size / 4], image.texels, size);
        }
    }
    return true;
}

/* An untyped word may be either, so tiny floats are taken for the integers that they look like. */
static bool words_agree(uint32_t a, uint32_t b, uint32_t type) {
    if (a == b)
        return true;
    float x = as_float(a);
    float y = as_float(b);
    if (type == SLUICE_COMPONENT_FLOAT)
        return values_agree(x, y);
    return !type && isnormal(x) && isnormal(y) && fabsf(x - y) <= 1e-3F * fabsf(x);
}

char *outputs_difference(const struct job *job, const struct outputs *a, const struct outputs *b) {
    static const char *const names[] = {
        [ROLE_UAV] = "u", [ROLE_COUNTER] = "counter", [ROLE_TARGET] = "o", [ROLE_DEPTH] = "depth"};
    g_autofree char *first = nullptr;
    unsigned count = 0;
    for (const struct slot *slot = job->slots; slot < job->slots + job->slot_count; slot++) {
        for (uint32_t i = 0; slot_is_output(slot) && i < slot->contents.size / 4; i++) {
            uint32_t x = a->words[slot->contents.first + i];
            uint32_t y = b->words[slot->contents.first + i];
            if (slot->written_lanes >> i % 4 & 1 && !words_agree(x, y, slot->component_type) &&
                count++ == 0)
                first =
                    g_strdup_printf("word %u of %s%u: %g (%#x) against %g (%#x)", i,
                                    names[slot->role], slot->index, as_float(x), x, as_float(y), y);
        }
    }
    return count ? g_strdup_printf("%u words differ, first %s", count, first) : nullptr;
}

bool outputs_are_blank(const struct job *job, const struct outputs *outputs) {
    for (const struct slot *slot = job->slots; slot < job->slots + job->slot_count; slot++) {
        for (uint32_t i = 0; slot_is_output(slot) && i < slot->contents.size / 4; i++) {
            uint32_t word = outputs->words[slot->contents.first + i];
            bool nan = slot->component_type == SLUICE_COMPONENT_FLOAT && isnan(as_float(word));
            if (slot->written_lanes >> i % 4 & 1 && word << 1 && !nan &&
                word != job->words[slot->contents.first + i])
                return false;
        }
    }
    return true;
}
