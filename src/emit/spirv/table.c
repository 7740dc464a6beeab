/* The table of immediate constants. Its id names a function from an index to a row, because the
 * cost model chooses the table's form only after the last read. In both forms the components are
 * apart, so that a driver can drop those that are not used. */
#include "emit/spirv/parts.h"

void spirv_read_table(struct spirv_module *module, const struct ir_record *record,
                      const struct ir_object *table) {
    uint32_t index = spirv_lanes(module, &record->src[IR_COORDINATES], IR_UINT, 1);
    uint32_t row =
        COMPUTE(module, OP_FUNCTION_CALL, ID_UVEC4, ID_OBJECTS + (uint32_t)table->number, index);
    spirv_write(module, &record->dst, row, IR_UINT, record->src[IR_TEXTURE].swizzle);
}

/* `ids` has the `count` constants of a column. Both functions return the one at `index`. */
static uint32_t load_from_array(struct spirv_module *module, const uint32_t *ids, uint32_t count,
                                uint32_t index) {
    uint32_t type = spirv_array(module, ID_UINT, count);
    uint32_t contents = spirv_ids(module, 2), variable = contents + 1;
    spirv_word(module, &module->globals, spirv_first_word(OP_CONSTANT_COMPOSITE, 3 + count));
    spirv_word(module, &module->globals, type);
    spirv_word(module, &module->globals, contents);
    for (uint32_t i = 0; i < count; i++)
        spirv_word(module, &module->globals, ids[i]);
    uint32_t array_pointer = spirv_pointer(module, STORAGE_PRIVATE, type);
    GLOBAL(module, OP_VARIABLE, array_pointer, variable, STORAGE_PRIVATE, contents);
    uint32_t word_pointer = spirv_pointer(module, STORAGE_PRIVATE, ID_UINT);
    uint32_t word = COMPUTE(module, OP_ACCESS_CHAIN, word_pointer, variable, index);
    return COMPUTE(module, OP_LOAD, ID_UINT, word);
}

/* Each bit of `index` halves `ids`. */
static uint32_t select_from_tree(struct spirv_module *module, uint32_t *ids, uint32_t count,
                                 uint32_t index) {
    for (uint32_t bit = 1; count > 1; bit *= 2, count = (count + 1) / 2) {
        uint32_t mask = spirv_number(module, bit);
        uint32_t masked = COMPUTE(module, OP_BITWISE_AND, ID_UINT, index, mask);
        uint32_t is_odd = COMPUTE(module, OP_I_NOT_EQUAL, ID_BOOL, masked, ID_NUMBERS);
        for (uint32_t i = 0; i < count; i += 2) {
            uint32_t even = ids[i], odd = ids[min_u32(i + 1, count - 1)];
            ids[i / 2] =
                even == odd ? even : COMPUTE(module, OP_SELECT, ID_UINT, is_odd, odd, even);
        }
    }
    return ids[0];
}

static void write_function(struct spirv_module *module, const struct ir_object *table) {
    uint32_t *ids = ARENA_ARRAY(module->program->arena, uint32_t, table->size), row[4];
    if (!ids)
        return;
    uint32_t index =
        spirv_begin_function(module, ID_OBJECTS + (uint32_t)table->number, ID_UVEC4, ID_UINT, 0);
    for (size_t component = 0; component < 4; component++) {
        for (size_t i = 0; i < table->size; i++)
            ids[i] = spirv_number(module, table->contents[4 * i + component]);
        row[component] = module->program->cost.selects_table
                             ? select_from_tree(module, ids, table->size, index)
                             : load_from_array(module, ids, table->size, index);
    }
    spirv_end_function(
        module, COMPUTE(module, OP_COMPOSITE_CONSTRUCT, ID_UVEC4, row[0], row[1], row[2], row[3]));
}

void spirv_write_table_function(struct spirv_module *module) {
    const struct ir_stage *stage = module->program->parts;
    for (uint32_t i = 0; stage && stage->array_bytes > 0 && i < stage->object_count; i++) {
        if (stage->objects[i]->key.kind == IR_TABLE)
            write_function(module, stage->objects[i]);
    }
}
