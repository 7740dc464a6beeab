#include "validity/dxbc/job_inputs.h"

#include <glib.h>
#include <string.h>

enum {
    VECTOR_SIZE = 16,
    ELEMENTS = 1024,
    LARGEST_BUFFER = 65536,
    FIRST_COUNT = 64,
    ALL_LANES = 0xF
};
enum { NAME_POSITION = 1, NAME_CLIP_DISTANCE, NAME_CULL_DISTANCE };

struct filler {
    struct job *job;
    const struct subject *subject;
    enum filling filling;
    GRand *random;
};

static struct span take_words(struct job *job, size_t size) {
    struct span span = {job->word_count, (uint32_t)size};
    job->word_count += (span.size + 3) / 4;
    if (job->word_count > JOB_WORDS)
        g_error("a job is too large to send");
    return span;
}

static struct span add_bytes(struct job *job, const void *bytes, size_t size) {
    struct span span = take_words(job, size);
    memcpy(&job->words[span.first], bytes, size);
    return span;
}

struct span job_add_text(struct job *job, const char *text) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output out;
    if (sluice_assemble(translator, text, strlen(text), &out) != SLUICE_OK)
        g_error("%s\n%s", sluice_get_diagnostic(translator)->message, text);
    struct span span = add_bytes(job, out.data, out.size);
    sluice_destroy(translator);
    return span;
}

static uint32_t float_bits(double value) {
    float narrow = (float)value;
    uint32_t bits;
    memcpy(&bits, &narrow, sizeof bits);
    return bits;
}

/* Integers are small, so that loops end and indexes are mostly in range. */
static uint32_t random_word(const struct filler *filler, uint32_t type) {
    static const gint32 ends[FILLING_COUNT] = {4, 2 * JOB_SIDE, JOB_SIDE / 2};
    if (type == SLUICE_COMPONENT_FLOAT || (!type && filler->filling != FILLING_INTEGERS))
        return float_bits(filler->filling == FILLING_SIGNED
                              ? g_rand_double_range(filler->random, -2, 2)
                              : g_rand_double_range(filler->random, 0.05, 1));
    bool negative = type == SLUICE_COMPONENT_SINT && filler->filling == FILLING_SIGNED;
    gint32 end = ends[filler->filling];
    return (uint32_t)g_rand_int_range(filler->random, negative ? -end : 0, end);
}

static uint32_t texture_size(const struct slot *slot) {
    uint32_t texels = 0;
    for (uint32_t level = 0; level < slot->levels; level++)
        texels += level_extent(JOB_SIDE, level) * level_extent(slot->height, level) *
                  level_extent(slot->depth, level);
    return texels * slot->layers * slot->channels * 4;
}

static void shape(struct slot *slot) {
    static const uint32_t layers[] = {[SLUICE_DIMENSION_CUBE] = 6,
                                      [SLUICE_DIMENSION_1D_ARRAY] = 3,
                                      [SLUICE_DIMENSION_2D_ARRAY] = 3,
                                      [SLUICE_DIMENSION_2D_MS_ARRAY] = 3,
                                      [SLUICE_DIMENSION_CUBE_ARRAY] = 12};
    uint32_t dimension = slot->dimension;
    bool line = dimension == SLUICE_DIMENSION_1D || dimension == SLUICE_DIMENSION_1D_ARRAY;
    bool multisampled =
        dimension == SLUICE_DIMENSION_2D_MS || dimension == SLUICE_DIMENSION_2D_MS_ARRAY;
    slot->channels = MAX(slot->channels, 1);
    slot->height = line ? 1 : JOB_SIDE;
    slot->depth = dimension == SLUICE_DIMENSION_3D ? 4 : 1;
    slot->layers = MAX(layers[dimension], 1);
    slot->levels = slot->role == ROLE_TEXTURE && !slot_is_buffer(slot) && !multisampled ? 3 : 1;
    slot->samples = multisampled ? 4 : 1;
}

/* Returns the contents. A register that has a slot already keeps it. */
static uint32_t *add_slot(const struct filler *filler, struct slot slot, uint32_t buffer_size) {
    struct job *job = filler->job;
    for (const struct slot *s = job->slots; s < job->slots + job->slot_count; s++)
        if (s->role == slot.role && s->index == slot.index)
            return &job->words[s->contents.first];
    if (job->slot_count == JOB_SLOTS)
        g_error("a job has too many slots");

    shape(&slot);
    slot.contents = take_words(job, slot_is_buffer(&slot) ? buffer_size : texture_size(&slot));
    job->slots[job->slot_count++] = slot;
    struct filler own = *filler;
    if (slot.compares)
        own.filling = FILLING_POSITIVE; /* Depth lies between 0 and 1. */
    uint32_t *words = &job->words[slot.contents.first];
    for (uint32_t i = 0; i < slot.contents.size / 4; i++)
        words[i] = random_word(&own, slot.component_type);
    return words;
}

/* Lanes that an integer instruction reads get integers, whatever the filling. */
static void add_constants(const struct filler *filler, const sluice_binding *binding) {
    struct slot slot = {.role = ROLE_CONSTANTS, .index = binding->key.index};
    uint32_t *words = add_slot(filler, slot, binding->vectors * VECTOR_SIZE);
    g_autofree char *pattern =
        g_strdup_printf("(?:^ *(?:i[a-eg-z]|u|bf|ld|switch|if_|resinfo|store_|atomic|"
                        "mov (?=.*\\n.*\\[r))|\\G(?!\\A))"
                        ".*?\\bcb%u\\[(\\d+)\\]\\.([xyzw]+)",
                        slot.index);
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    g_regex_match(regex, filler->subject->listing, 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, nullptr)) {
        g_autofree char *number = g_match_info_fetch(match, 1);
        g_autofree char *lanes = g_match_info_fetch(match, 2);
        guint64 vector = g_ascii_strtoull(number, nullptr, 10);
        for (size_t lane = 0; lane < 4 && vector < binding->vectors; lane++)
            if (strchr(lanes, "xyzw"[lane]))
                words[4 * vector + lane] = random_word(filler, SLUICE_COMPONENT_UINT);
    }
}

static bool has_binding(const sluice_dxbc *shader, uint32_t kind, uint32_t index) {
    for (uint32_t i = 0; i < shader->binding_count; i++)
        if (shader->bindings[i].key.kind == kind && shader->bindings[i].key.index == index)
            return true;
    return false;
}

static void add_view(const struct filler *filler, const sluice_binding *binding) {
    const sluice_dxbc *shader = filler->subject->reflection->dxbc;
    uint32_t kind = binding->key.kind;
    struct slot slot = {.role = kind >= SLUICE_BINDING_IMAGE ? ROLE_UAV : ROLE_TEXTURE,
                        .index = binding->key.index,
                        .stride = kind == SLUICE_BINDING_COUNTER ? 4 : binding->stride,
                        .written_lanes = ALL_LANES};
    if (binding->point != SLUICE_BINDING_POINT_STORAGE) {
        /* Direct3D 11.0 reads typed UAVs only if they have one channel. */
        bool reads_uav =
            slot.role == ROLE_UAV && binding->flags & (SLUICE_ACCESS_READ | SLUICE_ACCESS_ATOMIC);
        slot.dimension = binding->dimension;
        slot.component_type = binding->component_type;
        slot.compares =
            slot.role == ROLE_TEXTURE && has_binding(shader, SLUICE_BINDING_COMPARED, slot.index);
        slot.channels = reads_uav || slot.compares ? 1 : 4;
    }
    uint32_t element = slot.stride ? slot.stride : VECTOR_SIZE;
    add_slot(filler, slot, MIN(ELEMENTS, LARGEST_BUFFER / element) * element);

    if (kind >= SLUICE_BINDING_STORAGE && has_binding(shader, SLUICE_BINDING_COUNTER, slot.index)) {
        struct slot counter = {.role = ROLE_COUNTER,
                               .index = slot.index,
                               .component_type = SLUICE_COMPONENT_UINT,
                               .written_lanes = ALL_LANES};
        *add_slot(filler, counter, 4) = FIRST_COUNT;
    }
    if (kind == SLUICE_BINDING_SAMPLED || kind == SLUICE_BINDING_COMPARED) {
        struct slot sampler = {.role = ROLE_SAMPLER,
                               .index = binding->key.sampler_index,
                               .component_type = binding->component_type,
                               .compares = kind == SLUICE_BINDING_COMPARED};
        add_slot(filler, sampler, 0);
    }
}

static uint32_t written_lanes(const struct subject *subject, uint32_t target) {
    const sluice_signature *outputs = &subject->reflection->container->outputs;
    uint32_t lanes = 0;
    for (uint32_t i = 0; i < outputs->count; i++)
        if (outputs->elements[i].register_index == target)
            lanes |= outputs->elements[i].mask & ~outputs->elements[i].use_mask;
    return lanes;
}

static void add_targets(const struct filler *filler) {
    const sluice_dxbc *shader = filler->subject->reflection->dxbc;
    struct slot slot = {.dimension = SLUICE_DIMENSION_2D, .component_type = SLUICE_COMPONENT_FLOAT};
    /* OpenGL draws nothing without an attachment. */
    if (shader->flags & SLUICE_DXBC_WRITES_DEPTH || !shader->output_count) {
        slot.role = ROLE_DEPTH;
        slot.compares = true;
        slot.written_lanes = shader->flags & SLUICE_DXBC_WRITES_DEPTH ? ALL_LANES : 0;
        add_slot(filler, slot, 0);
    }
    for (uint32_t i = 0; i < shader->output_count; i++) {
        slot = (struct slot){.role = ROLE_TARGET,
                             .index = shader->outputs[i].index,
                             .dimension = SLUICE_DIMENSION_2D,
                             .component_type = shader->outputs[i].component_type,
                             .channels = 4,
                             .written_lanes =
                                 written_lanes(filler->subject, shader->outputs[i].index)};
        add_slot(filler, slot, 0);
    }
    /* Wine crashes on a gap between targets. */
    for (uint32_t i = 0; i < shader->output_count; i++) {
        slot.written_lanes = 0;
        for (slot.index = 0; slot.index < shader->outputs[i].index; slot.index++)
            add_slot(filler, slot, 0);
    }
}

static void append_register(GString *text, uint32_t index, unsigned mask) {
    g_string_append_printf(text, " o%u.", index);
    for (unsigned lane = 0; lane < 4; lane++)
        if (mask >> lane & 1)
            g_string_append_c(text, "xyzw"[lane]);
}

/* One clockwise triangle that covers the target, in perspective. */
static void place_triangle(const struct filler *filler, uint32_t *words) {
    static const double corners[JOB_VERTICES][2] = {{-1, 1}, {3, 1}, {-1, -3}};
    for (size_t i = 0; i < JOB_VERTICES; i++) {
        double w = 1U << i % 2;
        words[4 * i] = float_bits(corners[i][0] * w);
        words[4 * i + 1] = float_bits(corners[i][1] * w);
        words[4 * i + 2] = float_bits(g_rand_double_range(filler->random, 0.1, 0.9) * w);
        words[4 * i + 3] = float_bits(w);
    }
}

/* The vertex shader copies each register from its constants. */
static void add_vertices(const struct filler *filler) {
    static const char *const suffixes[] = {"", ", position", ", clip_distance", ", cull_distance"};
    enum { REGISTER_WORDS = 4 * JOB_VERTICES, VECTORS = SLUICE_PORT_COUNT * JOB_VERTICES };
    uint32_t *words = add_slot(filler, (struct slot){.role = ROLE_VERTICES}, VECTORS * VECTOR_SIZE);
    const sluice_signature *inputs = &filler->subject->reflection->container->inputs;
    sluice_signature_element position = {.system_value = NAME_POSITION, .mask = ALL_LANES};
    bool has_position = false;
    for (uint32_t i = 0; i < inputs->count; i++) {
        has_position |= inputs->elements[i].system_value == NAME_POSITION;
        position.register_index =
            MAX(position.register_index, inputs->elements[i].register_index + 1);
    }

    g_autoptr(GString) text = g_string_new(nullptr);
    g_autoptr(GString) body = g_string_new("dcl_temps 1\nmov r0.x, v0.x\n");
    g_string_printf(text,
                    "vs_4_1\ndcl_constantbuffer cb0[%d], dynamicIndexed\n"
                    "dcl_input_sgv v0.x, vertex_id\n",
                    VECTORS);
    for (uint32_t i = 0; i < inputs->count + !has_position; i++) {
        const sluice_signature_element *e = i < inputs->count ? &inputs->elements[i] : &position;
        if (e->system_value > NAME_CULL_DISTANCE || e->register_index >= SLUICE_PORT_COUNT)
            continue;
        g_string_append(text, e->system_value ? "dcl_output_siv" : "dcl_output");
        append_register(text, e->register_index, e->mask);
        g_string_append_printf(text, "%s\n", suffixes[e->system_value]);
        g_string_append(body, "mov");
        append_register(body, e->register_index, e->mask);
        g_string_append_printf(body, ", cb0[r0.x + %u]\n", e->register_index * JOB_VERTICES);

        uint32_t *values = &words[(size_t)e->register_index * REGISTER_WORDS];
        for (unsigned word = 0; word < REGISTER_WORDS; word++)
            if (e->mask >> word % 4 & 1)
                values[word] = random_word(filler, e->component_type);
        if (e->system_value == NAME_POSITION)
            place_triangle(filler, values);
    }
    g_string_append_printf(text, "%sret\n", body->str);
    filler->job->vertex_shader = job_add_text(filler->job, text->str);
}

void job_fill(struct job *job, const struct subject *subject, enum filling filling, uint32_t seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const struct filler filler = {job, subject, filling, random};
    memset(job, 0, offsetof(struct job, words));
    job->shader = add_bytes(job, subject->bytecode.data, subject->bytecode.size);

    const sluice_dxbc *shader = subject->reflection->dxbc;
    for (const sluice_binding *b = shader->bindings; b < shader->bindings + shader->binding_count;
         b++) {
        if (b->key.kind == SLUICE_BINDING_CONSTANTS)
            add_constants(&filler, b);
        else if (b->key.kind != SLUICE_BINDING_COUNTER ||
                 !has_binding(shader, SLUICE_BINDING_STORAGE, b->key.index))
            add_view(&filler, b);
    }
    if (subject->reflection->stage == SLUICE_STAGE_PIXEL) {
        add_targets(&filler);
        add_vertices(&filler);
    }
}
