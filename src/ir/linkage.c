#include "ir/linkage.h"

#include "ir/entry.h"

uint32_t ir_count_portable_locations(const struct ir_program *program) {
    uint32_t count = program->target.portable_locations ? program->target.portable_locations
                                                        : IR_MAX_PORTABLE_LOCATIONS;
    uint32_t limit = program->options->device.varyings;
    if (limit == SLUICE_DEVICE_NONE)
        return 0;
    return limit > 0 ? min_u32(count, limit) : count;
}

uint32_t ir_get_first_shared_location(const struct ir_program *program, uint32_t minimum) {
    return max_u32(ir_count_portable_locations(program), minimum + IR_SHARED_LOCATIONS) -
           IR_SHARED_LOCATIONS;
}

uint32_t ir_allocate_location(struct ir_program *program, uint32_t first_shared, uint64_t *taken) {
    uint64_t shared = ~*taken & bits_below(IR_SHARED_LOCATIONS, 0) << first_shared;
    uint64_t location = only_lowest_bit(shared ? shared : ~*taken);
    *(shared ? &program->shared_locations : &program->borrowed_locations) |= location;
    *taken |= location;
    return lowest_bit(location);
}

void ir_drop_output(const struct ir_program *program, const char *semantic, bool is_required) {
    if (is_required || program->target.unmatched_input == IR_UNMATCHED_IS_UNDEFINED)
        diag_fail(program->diag, SLUICE_E_UNSUPPORTED,
                  "%s has no fixed location for the output %s; " IR_LINK_ADVICE,
                  program->target.name, semantic);
}

uint32_t ir_find_gaps(const struct ir_program *program, uint32_t written) {
    if (program->target.unmatched_input != IR_UNMATCHED_NEEDS_CHECK)
        return 0;
    uint32_t covered = written;
    for (uint32_t shift = 1; shift < SLUICE_PORT_COUNT; shift *= 2)
        covered |= covered >> shift;
    uint32_t limit = program->options->device.varyings;
    return limit == 0 || count_bits(covered) <= limit ? covered & ~written : 0;
}

static uint32_t count_control_point_locations(const struct ir_program *program) {
    return min_u32(ir_count_portable_locations(program), IR_PORTABLE_CONTROL_POINT_LOCATIONS);
}

uint32_t ir_pad_outputs(struct ir_program *program, uint32_t written) {
    if (!ir_needs_padding(program))
        return ir_find_gaps(program, written);
    if (program->stage == SLUICE_STAGE_HULL)
        return (uint32_t)bits_below(count_control_point_locations(program), 0) & ~written;
    uint32_t unused = (uint32_t)bits_below(ir_count_portable_locations(program), 0) & ~written;
    /* A geometry shader's outputs are undefined again after each vertex. */
    if (program->stage == SLUICE_STAGE_GEOMETRY)
        return unused;
    program->padding = unused;
    return 0;
}

uint32_t ir_pad_patch_outputs(const struct ir_program *program, uint32_t written) {
    return ir_needs_padding(program)
               ? (uint32_t)bits_below(IR_PORTABLE_PATCH_LOCATIONS, 0) & ~written
               : ir_find_gaps(program, written);
}

void ir_pad_domain_inputs(struct ir_program *program) {
    uint32_t register_count = program->state->neighbours.control_point_registers;
    if (!ir_has_linked_state(program)) {
        register_count = max_u32(register_count, count_control_point_locations(program));
        ir_mark_used(program, IR_PATCH_PORT, IR_PORTABLE_PATCH_LOCATIONS - 1);
    }
    if (register_count > 0) {
        ir_mark_used(program, IR_PORT_IN, register_count - 1);
        program->parts->inputs[register_count - 1] =
            (struct ir_port_type){IR_UINT, SLUICE_INTERPOLATION_CONSTANT};
    }
}

void ir_check_inputs(const struct ir_program *program, uint64_t inputs, uint64_t patch_inputs) {
    enum ir_unmatched_input unmatched = program->target.unmatched_input;
    if (ir_has_linked_state(program) || unmatched == IR_UNMATCHED_IS_IGNORED)
        return;
    uint64_t unsafe = inputs & program->borrowed_locations;
    if (unmatched == IR_UNMATCHED_IS_UNDEFINED) {
        uint32_t count = program->stage == SLUICE_STAGE_DOMAIN
                             ? count_control_point_locations(program)
                             : ir_count_portable_locations(program);
        unsafe |= (inputs & ~bits_below(count, 0)) | patch_inputs >> IR_PORTABLE_PATCH_LOCATIONS;
    } else if (inputs & program->shared_locations) {
        return; /* No unlinked producer writes that location, so the API rejects the pair. */
    }
    if (unsafe)
        diag_fail(
            program->diag, SLUICE_E_UNSUPPORTED,
            "in %s, only a linked stage can supply all of this shader's inputs; " IR_LINK_ADVICE,
            program->target.name);
}

bool ir_is_linked_by_semantic(const struct ir_program *program) {
    static const uint8_t no_registers[SLUICE_PORT_COUNT];
    const sluice_neighbours *next = &program->state->neighbours;
    return ir_has_linked_state(program) &&
           (next->next_stage == 0 || memcmp(next->inputs, no_registers, sizeof no_registers) == 0);
}

enum { MODEL_2_LOCATIONS = 11 };

/* Clip distances follow what model 2 can read, where they have to be varyings. */
static uint32_t get_first_model_3_location(const struct ir_program *program) {
    return MODEL_2_LOCATIONS + ir_count_clip_varyings(program);
}

uint32_t ir_get_fixed_location(const struct ir_program *program, uint32_t semantic) {
#define SEMANTIC(usage, index) (SLUICE_USAGE_##usage * 16 + (index))
    static const struct {
        uint8_t first, count;
    } ranges[SLUICE_USAGE_CLIP + 1] = {[SLUICE_USAGE_TEXCOORD] = {0, 8},
                                       [SLUICE_USAGE_COLOR] = {8, 2},
                                       [SLUICE_USAGE_FOG] = {10, 1},
                                       [SLUICE_USAGE_CLIP] = {MODEL_2_LOCATIONS, 2}};
    /* Most common first, since a small device has room for only the start of the list. */
    static const uint8_t model_3_semantics[] = {
        SEMANTIC(NORMAL, 0),    SEMANTIC(TANGENT, 0),  SEMANTIC(BINORMAL, 0),
        SEMANTIC(TEXCOORD, 8),  SEMANTIC(TEXCOORD, 9), SEMANTIC(POSITION, 1),
        SEMANTIC(POSITION, 2),  SEMANTIC(POSITION, 3), SEMANTIC(POSITION, 4),
        SEMANTIC(COLOR, 2),     SEMANTIC(COLOR, 3),    SEMANTIC(TEXCOORD, 10),
        SEMANTIC(TEXCOORD, 11), SEMANTIC(DEPTH, 0),    SEMANTIC(NORMAL, 1)};
    static_assert(MODEL_2_LOCATIONS + COUNT_OF(model_3_semantics) + IR_SHARED_LOCATIONS ==
                      IR_MAX_PORTABLE_LOCATIONS,
                  "one semantic for each fixed location");
    if (semantic % 16 < ranges[semantic / 16].count)
        return ranges[semantic / 16].first + semantic % 16;
    uint32_t first = get_first_model_3_location(program);
    for (uint32_t i = 0; first + i < ir_get_first_shared_location(program, first); i++) {
        if (model_3_semantics[i] == semantic)
            return first + i;
    }
    return IR_NO_LOCATION;
}

/* A linked pair has the same varyings in the same order, so both stages find the same locations. */
uint32_t ir_locate_varyings(struct ir_program *program, sluice_element *varyings, uint32_t count) {
    uint64_t taken = 0;
    uint32_t end = 0;
    for (sluice_element *varying = varyings; varying < varyings + count; varying++) {
        varying->location =
            ir_get_fixed_location(program, ir_semantic(varying->usage, varying->usage_index));
        if (varying->location != IR_NO_LOCATION)
            taken |= (uint64_t)1 << varying->location;
    }
    for (sluice_element *varying = varyings; varying < varyings + count; varying++) {
        if (varying->location == IR_NO_LOCATION) {
            uint32_t first_shared =
                ir_get_first_shared_location(program, get_first_model_3_location(program));
            varying->location =
                ~taken ? ir_allocate_location(program, first_shared, &taken) : max_u32(end, 64);
        }
        end = max_u32(end, varying->location + 1);
    }
    if (program->stage == SLUICE_STAGE_PIXEL)
        ir_check_inputs(program, taken, 0);
    else if (!ir_is_linked_by_semantic(program))
        ir_pad_outputs(program, (uint32_t)taken);
    return end;
}
