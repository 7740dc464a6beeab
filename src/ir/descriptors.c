#include "ir/descriptors.h"

#include "ir/names.h"
#include "ir/objects.h"

struct descriptor {
    uint32_t set, binding;
};

static const sluice_override *remapping(const struct ir_program *program,
                                        const sluice_binding_key *key) {
    const sluice_override *override = ir_find_override(program, key);
    return override && override->remap ? override : nullptr;
}

/* Direct3D keeps the shader's own registers. Elsewhere a stage's numbers depend on no other stage,
 * and two sets are enough for any pipeline. */
static struct descriptor describe(const struct ir_program *program, sluice_binding_key key,
                                  uint32_t ordinal) {
    static const uint16_t first[SLUICE_STAGE_COUNT] = {
        [SLUICE_STAGE_GEOMETRY] = 300, [SLUICE_STAGE_HULL] = 600, [SLUICE_STAGE_DOMAIN] = 900};
    const sluice_override *override = remapping(program, &key);
    if (override)
        return (struct descriptor){override->set, override->binding};
    if (program->target.api == IR_DIRECT3D)
        return (struct descriptor){key.space, key.index};
    return (struct descriptor){program->stage == SLUICE_STAGE_PIXEL,
                               first[program->stage] + ordinal};
}

/* OpenGL counts each of its binding points by itself. */
static uint32_t next_at_point(struct ir_program *program, sluice_binding_key key, uint32_t point) {
    const sluice_override *override = remapping(program, &key);
    uint32_t *next = &program->parts->info.next_bindings[point];
    if (override)
        return override->binding;
    if (*next >= IR_MAX_BINDINGS)
        ir_refuse(program, "more than 80 bindings of one kind", "spirv");
    return (*next)++;
}

/* DXBC's own constant buffers have their registers, so ours take the last that are free. */
static uint32_t spare_buffer(const struct ir_program *program, uint32_t set) {
    enum { BUFFER_SLOTS = 14 };
    const sluice_dxbc *info = &program->parts->info;
    uint64_t spare = bits_below(BUFFER_SLOTS, 0);
    for (uint32_t i = 0; info->bindings && i < info->binding_count; i++) {
        const sluice_binding *taken = &info->bindings[i];
        if (taken->key.kind == SLUICE_BINDING_CONSTANTS && taken->set == 0 &&
            taken->binding < BUFFER_SLOTS)
            spare &= ~(bits_below(min_u32(taken->count, BUFFER_SLOTS), 0) << taken->binding);
    }
    int skipped = set == SLUICE_SET_STATE;
    for (int slot = BUFFER_SLOTS - 1; slot >= 0; slot--) {
        if ((spare >> slot & 1) && skipped-- == 0)
            return (uint32_t)slot;
    }
    ir_refuse(program, "a shader that leaves no constant buffer for sluice's own values", "spirv");
    return 0;
}

void ir_place_block(struct ir_program *program, uint32_t set, sluice_constants *constants) {
    sluice_binding_key key = {.kind = SLUICE_BINDING_REGISTERS, .index = set};
    if (!ir_is_opengl(program)) {
        struct descriptor block = describe(program, key, set);
        if (program->target.api == IR_DIRECT3D && program->parts && !remapping(program, &key))
            block.binding = spare_buffer(program, set);
        constants->block_set = block.set;
        constants->block_binding = block.binding;
    } else if (program->parts) {
        constants->block_binding = next_at_point(program, key, SLUICE_BINDING_POINT_UNIFORM);
    } else if (program->target.api == IR_GALLIUM) {
        constants->block_binding = IR_FIRST_GALLIUM_BUFFER + set;
    } else {
        constants->block_binding = program->stage * (uint32_t)SLUICE_SET_COUNT + set;
    }
}

void ir_place_sampler(const struct ir_program *program, sluice_sampler *sampler) {
    uint32_t ordinal = SLUICE_SET_COUNT + 2U * sampler->index;
    sluice_binding_key key = {.kind = SLUICE_BINDING_TEXTURE, .index = sampler->index};
    struct descriptor texture = describe(program, key, ordinal);
    key.kind = SLUICE_BINDING_SAMPLER;
    struct descriptor filter = describe(program, key, ordinal + 1);
    sampler->is_split = 1;
    sampler->set = texture.set;
    sampler->binding = texture.binding;
    sampler->sampler_set = filter.set;
    sampler->sampler_binding = filter.binding;
}

/* Direct3D 11 has no register spaces, and a pixel shader's targets take the first u#. So TGSI's
 * buffers, images and counters are numbered in one sequence, and its targets take the last t#. */
static void assign_tgsi_binding(struct ir_program *program, sluice_binding *binding) {
    enum { FIRST_TARGET_TEXTURE = 120 };
    uint32_t *next_view = &program->parts->info.next_bindings[SLUICE_BINDING_POINT_STORAGE];
    const sluice_dxbc *info = &program->parts->info;
    if (program->stage == SLUICE_STAGE_PIXEL && info->output_count > 0)
        *next_view = max_u32(*next_view, info->outputs[info->output_count - 1].index + 1U);
    if (ir_register_letter(binding->key.kind) == 'u')
        binding->binding = next_at_point(program, binding->key, SLUICE_BINDING_POINT_STORAGE);
    else if (binding->key.space == SLUICE_TGSI_SPACE_TARGETS)
        binding->binding += FIRST_TARGET_TEXTURE;
    binding->set = 0;
}

void ir_place_binding(struct ir_program *program, uint32_t place, sluice_binding *binding) {
    if (ir_is_opengl(program)) {
        binding->binding = next_at_point(program, binding->key, binding->point);
        return;
    }
    struct descriptor descriptor = describe(program, binding->key, SLUICE_SET_COUNT + place);
    binding->set = descriptor.set;
    binding->binding = descriptor.binding;
    if (program->target.api == IR_DIRECT3D && program->parts->semantics &&
        !remapping(program, &binding->key))
        assign_tgsi_binding(program, binding);
}

struct claim {
    uint32_t kind, set, first, count;
};

struct claims {
    uint32_t count;
    struct claim list[SLUICE_SET_COUNT + IR_MAX_OBJECTS];
};

/* Direct3D numbers b#, t#, u# and s# apart, and an array takes a number for each element. */
static struct claim in_numbers(const struct ir_program *program, struct claim claim) {
    if (program->target.api != IR_DIRECT3D)
        return (struct claim){0, claim.set, claim.first, 1};
    if (claim.kind != SLUICE_BINDING_COUNTER)
        claim.kind = (uint32_t)ir_register_letter(claim.kind);
    return claim;
}

static void claim(const struct ir_program *program, struct claims *taken, struct claim wanted) {
    wanted = in_numbers(program, wanted);
    for (const struct claim *other = taken->list; other < taken->list + taken->count; other++) {
        if (other->kind == wanted.kind && other->set == wanted.set &&
            (is_within(other->first, wanted.first, wanted.count) ||
             is_within(wanted.first, other->first, other->count)))
            diag_fail(program->diag, SLUICE_E_UNSUPPORTED,
                      "two resources would both have number %u of set or space %u; remap one",
                      (unsigned)max_u32(wanted.first, other->first), (unsigned)wanted.set);
    }
    taken->list[taken->count++] = wanted;
}

void ir_check_descriptors(const struct ir_program *program, const sluice_reflection *reflection) {
    bool keeps_registers = program->target.api == IR_DIRECT3D && program->parts;
    if (ir_is_opengl(program) || diag_failed(program->diag) ||
        !(keeps_registers || program->state->overrides[0].key.kind))
        return;
    struct claims taken;
    taken.count = 0;
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++) {
        const sluice_constants *block = &reflection->constants[set];
        if (block->slot_count > 0)
            claim(program, &taken,
                  (struct claim){SLUICE_BINDING_CONSTANTS, block->block_set, block->block_binding,
                                 1});
    }
    for (uint32_t i = 0; i < reflection->sampler_count; i++) {
        const sluice_sampler *unit = &reflection->samplers[i];
        claim(program, &taken, (struct claim){SLUICE_BINDING_TEXTURE, unit->set, unit->binding, 1});
        claim(program, &taken,
              (struct claim){SLUICE_BINDING_SAMPLER, unit->sampler_set, unit->sampler_binding, 1});
    }
    for (uint32_t i = 0; reflection->dxbc && i < reflection->dxbc->binding_count; i++) {
        const sluice_binding *binding = &reflection->dxbc->bindings[i];
        claim(program, &taken,
              (struct claim){binding->key.kind, binding->set, binding->binding, binding->count});
    }
}
