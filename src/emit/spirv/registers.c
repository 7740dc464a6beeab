/* The variables of registers. Constants are private variables too: only at the end is it known
 * whether one starts with its definition, or is filled from a uniform block. */
#include "emit/spirv/parts.h"

/* `initial` may be 0. */
static ALWAYS_INLINE void declare(struct spirv_module *module, uint32_t id, uint32_t type,
                                  uint32_t initial) {
    uint32_t words = initial ? 5 : 4, *at = spirv_reserve(module, &module->globals, words);
    at[0] = spirv_first_word(OP_VARIABLE, words);
    spirv_copy(at + 1,
               WORDS(ID_PRIVATE_POINTER + spirv_is_bits(type), id, STORAGE_PRIVATE, initial));
}

static void declare_page(struct spirv_module *module, enum ir_file file, uint32_t number) {
    const struct ir_program *program = module->program;
    bool is_register = file == IR_TEMP || (file >= IR_INPUT && file <= IR_PATCH);
    uint32_t type = is_register ? program->register_type : ir_files[file].type;
    /* From IR_ADDRESS on, zero is a value that the program counts on, and not just a guard. */
    bool zero = file >= IR_ADDRESS || ir_guarded(program, SLUICE_GUARD_ZERO);
    for (uint64_t bits = ir_used_words(program, file)[number]; bits; bits &= bits - 1)
        declare(module, spirv_id_of(module, file, number * 64 + lowest_bit(bits)), type,
                zero ? ID_ZEROS + spirv_is_bits(type) : 0);
}

static ALWAYS_INLINE uint32_t load_uniform(struct spirv_module *module, uint32_t file,
                                           uint32_t index) {
    uint32_t type = ir_files[file].type;
    uint32_t pointer = COMPUTE(module, OP_ACCESS_CHAIN, ID_UNIFORM_POINTER + spirv_is_bits(type),
                               ID_BLOCKS + file - IR_FLOAT_CONSTANT, ID_NUMBERS, index);
    return COMPUTE(module, OP_LOAD, spirv_vector(type), pointer);
}

void spirv_emit_array_read(struct spirv_module *module, const struct ir_record *record) {
    uint32_t value =
        load_uniform(module, record->detail, spirv_lanes(module, record->src, IR_UINT, 1));
    spirv_write(module, &record->dst, value, spirv_plain(ir_files[record->detail].type),
                IR_IDENTITY);
}

static void declare_constants(struct spirv_module *module, uint32_t set, uint32_t number) {
    const struct ir_page *page = ir_find_page(module->program, set, number);
    enum ir_file file = ir_constant_file(set);
    uint32_t type = spirv_plain(ir_files[file].type);
    for (uint64_t bits = ir_used_words(module->program, file)[number]; bits; bits &= bits - 1) {
        uint32_t bit = lowest_bit(bits), index = number * 64 + bit;
        uint32_t id = spirv_id_of(module, file, index);
        if (page && (page->defined >> bit & 1)) {
            declare(module, id, type,
                    spirv_define_vector(module, spirv_ids(module, 1), type, 4, page->values[bit]));
        } else {
            declare(module, id, type, 0);
            CODE(module, OP_STORE, id, load_uniform(module, file, spirv_number(module, index)));
        }
    }
}

void spirv_declare_registers(struct spirv_module *module, const sluice_reflection *reflection) {
    const struct ir_program *program = module->program;
    for (uint32_t number = 0; number <= program->last_temp / 64; number++)
        declare_page(module, IR_TEMP, number);
    uint32_t files = 0;
    for (enum ir_file file = IR_SCRATCH; file < IR_FLOAT_CONSTANT; file++)
        files |= (uint32_t)(ir_used(program, file) != 0) << file;
    for (; files; files &= files - 1)
        declare_page(module, (enum ir_file)lowest_bit(files), 0);
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++) {
        const sluice_constants *constants = &reflection->constants[set];
        uint32_t end = constants->slot_count;
        if (constants->definition_count > 0)
            end = max_u32(end, constants->definitions[constants->definition_count - 1].index + 1);
        for (uint32_t number = 0; number * 64 < end; number++)
            declare_constants(module, set, number);
    }
}
