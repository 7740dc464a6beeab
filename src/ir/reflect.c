#include "ir/reflect.h"

#include "ir/descriptors.h"
#include "ir/linkage.h"
#include "ir/names.h"

enum { VARYING_WORDS = 4, MOST_OUTPUTS = IR_COLORS + 1, REGISTER_BYTES = 16 };

static sluice_element element_of(const char *name, uint32_t semantic) {
    return (sluice_element){
        .name = name, .usage = (uint8_t)(semantic / 16), .usage_index = (uint8_t)(semantic % 16)};
}

static void list_attributes(struct ir_program *program, sluice_reflection *reflection) {
    sluice_element *list = ARENA_ARRAY(program->arena, sluice_element, program->inputs.count);
    reflection->attributes = list;
    for (uint32_t i = 0; list && i < program->inputs.count; i++) {
        const struct ir_port *port = &program->inputs.list[i];
        if (!ir_is_used(program, IR_ATTRIBUTE, port->reg))
            continue;
        *list = element_of(ir_attribute_names[port->reg].text, port->semantic);
        list->input_register = port->reg;
        list->location = reflection->attribute_count++;
        list++;
    }
}

static sluice_element describe_varying(const struct ir_program *program, uint32_t semantic) {
    sluice_element varying = element_of(ir_varying_names[semantic].text, semantic);
    if (program->centroid[varying.usage] >> varying.usage_index & 1)
        varying.flags |= SLUICE_ELEMENT_CENTROID;
    if (program->defaulted[varying.usage] >> varying.usage_index & 1)
        varying.flags |= SLUICE_ELEMENT_DEFAULT;
    if (varying.usage == SLUICE_USAGE_COLOR && (program->state->flags & SLUICE_STATE_FLAT))
        varying.flags |= SLUICE_ELEMENT_FLAT;
    return varying;
}

static void list_varyings(struct ir_program *program, sluice_reflection *reflection,
                          struct ir_needs *needs) {
    const uint64_t *used = ir_used_words(program, IR_VARYING);
    uint32_t count = 0;
    for (uint32_t word = 0; word < VARYING_WORDS; word++)
        count += used[word] ? count_bits(used[word]) : 0;
    sluice_element *list = ARENA_ARRAY(program->arena, sluice_element, count);
    reflection->varyings = list;
    for (uint32_t word = 0; list && word < VARYING_WORDS; word++) {
        for (uint64_t bits = used[word]; bits; bits &= bits - 1)
            list[reflection->varying_count++] =
                describe_varying(program, word * 64 + lowest_bit(bits));
    }
    needs->varyings = reflection->varying_count;
    if (!ir_has(program, IR_HAS_NAMES))
        needs->varyings = ir_locate_varyings(program, list, reflection->varying_count);
}

static void list_outputs(struct ir_program *program, sluice_reflection *reflection) {
    static const sluice_element outputs[IR_NAME_COUNT] = {
        [IR_POSITION] = {.usage = SLUICE_USAGE_POSITION},
        [IR_POINT_SIZE] = {.usage = SLUICE_USAGE_PSIZE},
        [IR_COLOR + 0] = {.usage = SLUICE_USAGE_COLOR},
        [IR_COLOR + 1] = {.usage = SLUICE_USAGE_COLOR, .usage_index = 1, .location = 1},
        [IR_COLOR + 2] = {.usage = SLUICE_USAGE_COLOR, .usage_index = 2, .location = 2},
        [IR_COLOR + 3] = {.usage = SLUICE_USAGE_COLOR, .usage_index = 3, .location = 3},
        [IR_DEPTH] = {.usage = SLUICE_USAGE_DEPTH}};
    uint64_t written = ir_used(program, IR_NAMED) & (1U << IR_POSITION | 1U << IR_POINT_SIZE |
                                                     0xFU << IR_COLOR | 1U << IR_DEPTH);
    sluice_element *list = ARENA_ARRAY(program->arena, sluice_element, MOST_OUTPUTS);
    reflection->outputs = list;
    for (; list && written; written &= written - 1)
        list[reflection->output_count++] = outputs[lowest_bit(written)];
}

static void list_samplers(struct ir_program *program, sluice_reflection *reflection) {
    uint64_t units = ir_used(program, IR_SAMPLER);
    sluice_sampler *list = ARENA_ARRAY(program->arena, sluice_sampler, count_bits(units));
    reflection->samplers = list;
    for (; list && units; units &= units - 1) {
        uint32_t unit = lowest_bit(units);
        sluice_sampler *sampler = &list[reflection->sampler_count++];
        *sampler = (sluice_sampler){
            .name = ir_sampler_names[unit].text,
            .index = (uint8_t)(unit % SLUICE_FIRST_VERTEX_UNIT),
            .unit = (uint8_t)unit,
            .type = program->texture_types[unit],
            .shadow = ir_is_shadow(program, unit),
        };
        sampler->binding = program->target.api == IR_GALLIUM ? sampler->index : sampler->unit;
        if (!ir_is_opengl(program))
            ir_place_sampler(program, sampler);
    }
}

/* The registers of one page that are read: from the host's values, and from definitions. */
struct page_use {
    uint64_t uploaded, defined;
};

static inline struct page_use use_of_page(const struct ir_program *program, uint32_t set,
                                          uint32_t number, bool indexed) {
    uint64_t used = ir_used_words(program, ir_constant_file(set))[number];
    const struct ir_page *page = used ? ir_find_page(program, set, number) : nullptr;
    uint64_t defined = page ? page->defined & used : 0;
    /* An index is a slot number, so definitions in its reach leave no gaps. */
    uint64_t reachable = indexed ? bits_below(program->indexable_constants, number) : 0;
    return (struct page_use){(used & ~defined) | reachable, defined};
}

/* Clears the lowest run of set bits, and sets the bit after it if there is one. */
WRAPS static uint64_t carry_lowest_run(uint64_t bits) {
    return bits + only_lowest_bit(bits);
}

/* Adds the runs of set bits to `ranges`, which has room for them. */
static void add_ranges(sluice_constants *constants, sluice_range *ranges, uint32_t base,
                       uint64_t bits) {
    while (bits) {
        uint64_t after = carry_lowest_run(bits);
        uint32_t first = base + lowest_bit(bits);
        uint32_t count = base + (after ? lowest_bit(after) : 64) - first;
        uint32_t slot = constants->block_name ? first : constants->slot_count;
        bits &= after;

        sluice_range *end = ranges + constants->range_count;
        if (end > ranges && end[-1].first + end[-1].count == first) {
            end[-1].count += count;
        } else {
            *end = (sluice_range){first, count, slot};
            constants->range_count++;
        }
        constants->slot_count = slot + count;
    }
}

static void list_constants(struct ir_program *program, uint32_t set, sluice_constants *constants) {
    constants->name = ir_array_names[program->stage][set].text;
    constants->indexed = program->accesses[IR_LOADED][ir_constant_file(set)];
    if (!ir_has(program, IR_HAS_NAMES) ||
        (ir_option(program, SLUICE_OPTION_UNIFORM_BLOCKS) && !program->parts))
        constants->block_name = ir_block_names[program->stage][set].text;

    uint32_t pages = ir_page_count(program, set);
    const uint64_t *used = ir_used_words(program, ir_constant_file(set));
    while (!constants->indexed && pages > 0 && !used[pages - 1])
        pages--;
    if (pages == 0)
        return;
    uint32_t run_count = 0, definition_count = 0;
    for (uint32_t number = 0; number < pages; number++) {
        struct page_use use = use_of_page(program, set, number, constants->indexed);
        if (use.uploaded | use.defined) {
            run_count += count_bits(use.uploaded & ~(use.uploaded >> 1));
            definition_count += count_bits(use.defined);
        }
    }
    if (run_count + definition_count == 0)
        return;
    sluice_range *ranges = ARENA_ARRAY(program->arena, sluice_range, run_count);
    sluice_definition *definitions =
        ARENA_ARRAY(program->arena, sluice_definition, definition_count);
    constants->ranges = ranges;
    constants->definitions = definitions;

    for (uint32_t number = 0; ranges && definitions && number < pages; number++) {
        struct page_use use = use_of_page(program, set, number, constants->indexed);
        add_ranges(constants, ranges, number * 64, use.uploaded);
        for (; use.defined; use.defined &= use.defined - 1) {
            sluice_definition *definition = &definitions[constants->definition_count++];
            uint32_t bit = lowest_bit(use.defined);
            definition->index = number * 64 + bit;
            memcpy(definition->bits, program->pages[set][number]->values[bit],
                   sizeof definition->bits);
        }
    }
}

static void check_limit(struct ir_program *program, const char *name, uint32_t limit,
                        uint32_t needed) {
    uint32_t offered = limit == SLUICE_DEVICE_NONE ? 0 : limit;
    if (limit > 0 && needed > offered)
        diag_fail(program->diag, SLUICE_E_DEVICE_LIMIT,
                  "the shader needs %u, but the device limit %s is %u", (unsigned)needed, name,
                  (unsigned)offered);
}

#define CHECK_LIMIT(field, needed) \
    check_limit(program, #field, program->options->device.field, needed)

static void check_device(struct ir_program *program, const struct ir_needs *needs) {
    CHECK_LIMIT(uniform_block_bytes, needs->block_bytes);
    CHECK_LIMIT(attributes, needs->attributes);
    CHECK_LIMIT(varyings, needs->varyings);
    CHECK_LIMIT(draw_buffers, needs->draw_buffers);
    if (program->stage == SLUICE_STAGE_VERTEX) {
        CHECK_LIMIT(vertex_uniform_vectors, needs->uniform_vectors);
        CHECK_LIMIT(vertex_samplers, needs->samplers);
    } else if (program->stage == SLUICE_STAGE_PIXEL) {
        CHECK_LIMIT(pixel_uniform_vectors, needs->uniform_vectors);
        CHECK_LIMIT(pixel_samplers, needs->samplers);
    }
}

/* The interface of models 1 to 3. */
static void list_semantics(struct ir_program *program, sluice_reflection *reflection,
                           struct ir_needs *needs) {
    if (program->stage == SLUICE_STAGE_VERTEX) {
        list_attributes(program, reflection);
    } else {
        if (ir_is_used(program, IR_INPUT, IR_INPUT_VPOS))
            reflection->flags |= SLUICE_SHADER_READS_VPOS;
        if (ir_is_used(program, IR_INPUT, IR_INPUT_VFACE))
            reflection->flags |= SLUICE_SHADER_READS_VFACE;
    }
    list_varyings(program, reflection, needs);
    list_outputs(program, reflection);
    list_samplers(program, reflection);

    needs->attributes = reflection->attribute_count;
    needs->samplers = reflection->sampler_count;
    for (uint32_t i = 0; i < reflection->output_count; i++) {
        if (reflection->outputs[i].usage == SLUICE_USAGE_COLOR)
            needs->draw_buffers = reflection->outputs[i].location + 1;
    }
}

void ir_reflect(struct ir_program *program, sluice_reflection *reflection) {
    /* The driver counts gl_DepthRange among the uniforms. */
    struct ir_needs needs = {.uniform_vectors = ir_is_used(program, IR_NAMED, IR_DEPTH_NEAR)};
    reflection->stage = program->stage;
    if (program->discards)
        reflection->flags |= SLUICE_SHADER_DISCARDS;
    if (program->parts) {
        reflection->source = program->parts->semantics ? SLUICE_SOURCE_TGSI : SLUICE_SOURCE_DXBC;
        reflection->dxbc = &program->parts->info;
        ir_reflect_stage(program, reflection->container, &needs);
    } else {
        list_semantics(program, reflection, &needs);
    }
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++) {
        sluice_constants *constants = &reflection->constants[set];
        list_constants(program, set, constants);
        if (!constants->block_name) {
            needs.uniform_vectors += constants->slot_count;
        } else if (constants->slot_count > 0) {
            ir_require(program, IR_HAS_UNIFORM_BLOCKS);
            ir_place_block(program, set, constants);
            needs.block_bytes = max_u32(needs.block_bytes, constants->slot_count * REGISTER_BYTES);
        }
    }
    if (program->target.place && !diag_failed(program->diag))
        program->target.place(program->target.emitter, reflection);
    check_device(program, &needs);
    ir_check_descriptors(program, reflection);
}
