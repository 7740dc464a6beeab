/* Indices into what the target cannot index, and into arrays of bindings. */
#include "dxbc/lower_parts.h"

/* Direct3D 12's largest descriptor heap. */
enum { MOST_DESCRIPTORS = 1000000 };

struct choice choose(struct dxbc_shader *shader, struct ir_src index, uint32_t first,
                     uint32_t count) {
    struct ir_program *program = shader->program;
    if (index.file == IR_LITERAL) {
        count = index.index - first < count;
        first = index.index;
    }
    return (struct choice){.program = program,
                           .index = index,
                           .next = first,
                           .left = count,
                           .scratch_count = program->scratch_count,
                           .scratch_bits_count = program->scratch_bits_count,
                           .vector_count = shader->stage.vector_count};
}

static void enter_array(struct choice *choice) {
    struct ir_program *program = choice->program;
    uint32_t first = choice->range->first;
    struct ir_src element = ir_uint(choice->value - first);
    if (choice->at_once) {
        element = step2((struct steps){program, IR_X}, IR_IADD, choice->index,
                        ir_uint(negate_u32(first)));
        choice->open = ir_guarded(program, SLUICE_GUARD_BOUNDS);
        ir_begin_in_bounds(program, element, ir_uint(choice->array_size));
        element = ir_lane(ir_safe_index(program, element, choice->array_size), 0);
    }
    bool sampler = choice->range->type == DXBC_SAMPLER;
    ir_op1(program, IR_MOV, ir_address(sampler ? IR_SAMPLER_INDEX : IR_BINDING_INDEX), element);
    choice->value = first;
}

static bool take_value(struct choice *choice) {
    while (choice->left > 0) {
        choice->left--;
        choice->value = choice->next++;
        if (!choice->shader)
            return true;
        choice->range = dxbc_find(choice->shader, choice->operand->type, choice->value);
        if (choice->range)
            return true;
    }
    return false;
}

bool choose_next(struct choice *choice) {
    struct ir_program *program = choice->program;
    if (choice->open) {
        ir_mark(program, IR_END, 0);
        program->scratch_count = choice->scratch_count;
        program->scratch_bits_count = choice->scratch_bits_count;
        program->parts->vector_count = choice->vector_count;
    }
    if (!take_value(choice) || diag_failed(program->diag))
        return false;
    choice->open = choice->index.file != IR_LITERAL && !choice->at_once;
    if (choice->open)
        ir_when(program, IR_IF, choice->index, IR_EQUAL, ir_uint(choice->value));
    if (choice->array_size > 0)
        enter_array(choice);
    return true;
}

static uint32_t size_of_range(const struct ir_program *program, const struct dxbc_range *range) {
    return range->last == UINT32_MAX ? program->options->unbounded_range_size
                                     : range->last - range->first + 1;
}

uint32_t lower_array_size(const struct ir_program *program, const struct dxbc_range *range) {
    enum ir_api api = program->target.api;
    if (range->first == range->last || ir_is_opengl(program) || api == IR_WEBGPU)
        return 0;
    if (range->dimension == SLUICE_DIMENSION_BUFFER && !ir_has(program, IR_HAS_DESCRIPTOR_INDEXING))
        return 0;
    bool is_block = range->type == DXBC_CONSTANT_BUFFER || range->layout != DXBC_TYPED;
    if (!is_block && !ir_has(program, IR_HAS_IMAGE_ARRAYS))
        return 0;
    uint32_t size = size_of_range(program, range);
    if (size > MOST_DESCRIPTORS)
        ir_refuse(program, "a range of more than a million bindings", IR_NO_PROFILE);
    return size > 1 ? size : 0;
}

/* A class instance may pick any register that is declared. */
static struct choice choose_declared(struct dxbc_shader *shader, const struct dxbc_operand *operand,
                                     struct ir_src index) {
    enum { TEXTURE_SLOTS = 128, OTHER_SLOTS = 16 };
    struct choice choice =
        choose(shader, index, 0, operand->type == DXBC_RESOURCE ? TEXTURE_SLOTS : OTHER_SLOTS);
    choice.shader = shader;
    choice.operand = operand;
    return choice;
}

/* How many registers get a test of their own. */
static uint32_t count_tests(struct ir_program *program, const struct dxbc_range *range) {
    uint32_t count = size_of_range(program, range);
    if (count == 0 && program->target.emit)
        diag_fail(program->diag, SLUICE_E_UNSUPPORTED,
                  "an index into an unbounded range needs the option unbounded_range_size");
    if (count <= IR_MAX_BINDINGS)
        return count;
    if (program->target.api == IR_VULKAN)
        ir_require(program, IR_HAS_DESCRIPTOR_INDEXING);
    ir_refuse(program, "an index into a range of more than 80 bindings", "spirv");
    return 0;
}

/* lavapipe 26 returns the size of one invocation's buffer to all invocations, and bounds checks use
 * that size. A short range of storage buffers therefore gets a test for each index, as on a device
 * without descriptor indexing. */
static bool can_index_non_uniformly(const struct ir_program *program,
                                    const struct dxbc_range *range, uint32_t array_size) {
    enum { MAX_TESTED_BUFFERS = 8 };
    bool is_storage_buffer = range->type != DXBC_CONSTANT_BUFFER && range->layout != DXBC_TYPED;
    return ir_has(program, IR_HAS_DESCRIPTOR_INDEXING) &&
           !(is_storage_buffer && array_size <= MAX_TESTED_BUFFERS);
}

struct choice choose_register(struct dxbc_shader *shader, const struct dxbc_operand *operand,
                              struct ir_src index) {
    struct ir_program *program = shader->program;
    struct dxbc_range *range = operand->range;
    if (!range)
        return choose_declared(shader, operand, index);
    uint32_t array_size = lower_array_size(program, range);
    bool fixed = index.file == IR_LITERAL;
    bool at_once = array_size > 0 && !fixed &&
                   (!(operand->extension & DXBC_NON_UNIFORM) ||
                    can_index_non_uniformly(program, range, array_size));
    uint32_t first = range->first, count = 1;
    if (fixed && array_size > 0)
        count = array_size;
    else if (fixed)
        first = index.index;
    else if (!at_once)
        count = count_tests(program, range);

    struct choice choice = choose(shader, index, first, count);
    choice.range = range;
    choice.array_size = array_size;
    choice.at_once = at_once;
    return choice;
}
