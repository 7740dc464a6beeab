/* A SPIR-V module in the making, and how instructions are added to it. Functions go to the writer
 * as the body. Decorations and declarations wait, and become the head. */
#ifndef SLUICE_EMIT_SPIRV_MODULE_H
#define SLUICE_EMIT_SPIRV_MODULE_H

#include "base/writer.h"
#include "emit/spirv/numbers.h"
#include "ir/program.h"

enum {
    SPIRV_NEAR = 64,           /* The registers of a file that have fixed ids. */
    SPIRV_SMALL_NUMBERS = 256, /* So do the unsigned constants below this. */
    SPIRV_SMALL_VECTORS = 33,  /* Shifts, counts and offsets are mostly below this. */
    SPIRV_CACHED_FILES = IR_ATTRIBUTE
};

enum spirv_helper { HELPER_MUL, HELPER_DOT2, HELPER_DOT3, HELPER_DOT4, HELPER_COUNT };

/* The ids that are the same in every module. */
enum {
    ID_STD = 1, /* GLSL.std.450 */
    ID_VOID,
    ID_PROCEDURE, /* The type of a function with no parameters and no result. */
    ID_BOOL,
    ID_BVEC4,
    ID_SAMPLER,
    /* By enum ir_type and width: see spirv_type(). */
    ID_FLOAT,
    ID_VEC4 = ID_FLOAT + 3,
    ID_INT,
    ID_UINT = ID_INT + 4,
    ID_UVEC4 = ID_UINT + 3,
    /* Each pair is for floats, then for bits. */
    ID_PRIVATE_POINTER,
    ID_UNIFORM_POINTER = ID_PRIVATE_POINTER + 2,
    ID_ZEROS = ID_UNIFORM_POINTER + 2,
    ID_INPUT_POINTER = ID_ZEROS + 2, /* These two are to vectors of floats. */
    ID_OUTPUT_POINTER,
    ID_BINARY, /* The type of a function of two of those that gives a third. */
    ID_ONE,
    ID_ONES,

    ID_ENTRY_POINT,
    ID_ENTRY, /* The IR's entry point, which the module's calls. */
    ID_MAIN,
    ID_HELPERS,
    ID_LOADERS = ID_HELPERS + HELPER_COUNT, /* By file. */
    ID_STORERS = ID_LOADERS + SPIRV_CACHED_FILES,
    ID_BLOCKS = ID_STORERS + SPIRV_CACHED_FILES, /* By SLUICE_SET_*. */
    ID_NUMBERS = ID_BLOCKS + SLUICE_SET_COUNT,   /* By value. Zero is always declared. */
    ID_OBJECTS = ID_NUMBERS + SPIRV_SMALL_NUMBERS,
    ID_REGISTERS = ID_OBJECTS + IR_MAX_OBJECTS,
    ID_FIRST_FREE = ID_REGISTERS + IR_LITERAL * SPIRV_NEAR
};

/* A full buffer of decorations or declarations. */
struct spirv_chunk {
    struct spirv_chunk *next;
    size_t size;
    uint32_t words[];
};

/* Instructions go into a small buffer, which is emptied once it reaches `full`. */
struct spirv_section {
    uint32_t *at, *start, *full;
    /* What came before `start`: of the code only an open switch, which has to be contiguous. */
    struct arena_bytes kept;
    struct spirv_chunk *first_chunk, *last_chunk;
};

/* The room after `full`: enough for an instruction that is written in one piece, or for a pen. */
enum { SPIRV_SLACK = 160, SPIRV_SECTION_WORDS = 512 };

/* Results that all get one decoration. Their ids come from runs that double in length, so nothing
 * is kept for each of them. */
struct spirv_marked {
    uint32_t count;
    uint32_t runs[32];
};

struct spirv_block {
    uint8_t op;     /* IR_IF, IR_ELSE, IR_LOOP or IR_SWITCH. */
    bool is_left;   /* Something branches to its merge block. */
    uint32_t merge; /* Its other labels follow this one. */
    uint32_t trip;  /* A counted loop's counter, or a switch's selector. */
    uint32_t last_case, default_case;
    size_t start, last_case_end; /* Of a switch: places in the kept code. */
    size_t first_case;           /* And its place in `cases`. */
};

/* Lowering adds a few blocks to those of the source. */
enum { SPIRV_MAX_NESTING = IR_MAX_NESTING + 16 };

struct spirv_flow {
    /* 0 while the code can be reached. Otherwise 1, plus the blocks opened since. */
    uint32_t unreachable;
    uint32_t depth, open_switches;
    struct arena_bytes cases;      /* Of the open switches: a value and a label each. */
    struct arena_bytes branch_ids; /* The first function id of each range of flow nodes. */
};

enum { SPIRV_BUCKETS = 64, SPIRV_MAX_INTERFACE = 512 };

struct spirv_module {
    struct ir_program *program;
    struct writer *writer;
    bool is_opengl;
    size_t next_id; /* Not 32 bits, so that the compiler knows that no word overwrites it. */
    struct spirv_section code, decorations, globals;
    struct spirv_flow flow;
    uint64_t capabilities[2];
    uint64_t leads; /* Of the lowest ids, those that were called as helpers. */
    uint64_t numbers[SPIRV_SMALL_NUMBERS / 64];
    uint32_t small_vectors[SPIRV_SMALL_VECTORS]; /* Ids of repeated unsigned values, or 0. */
    /* What each register holds. Only an id from `first_good` on is sure to be up to date. */
    uint32_t values[SPIRV_CACHED_FILES * SPIRV_NEAR];
    size_t first_good;
    uint32_t far_ids[IR_LITERAL]; /* Where a file's other ids start, or 0. */
    struct spirv_declared *declared[SPIRV_BUCKETS], *spare;
    uint32_t spare_count, batches;
    uint32_t words_type;      /* Of every storage block, or 0. */
    uint32_t image_functions; /* Their first id, or 0. */
    uint32_t interface_count;
    uint32_t known_addresses[IR_LEAST_LEVEL + 1]; /* See spirv_note_address(). */

    /* From here on, only `count` starts at zero. */
    struct spirv_marked precise, non_uniform;
    uint32_t trips[IR_MAX_LOOPS], index; /* The values of IR_TRIP and IR_INDEX. */
    uint8_t image_uses[IR_MAX_OBJECTS];  /* Good once there are `image_functions`. */
    uint32_t interface[SPIRV_MAX_INTERFACE];
    struct spirv_block blocks[SPIRV_MAX_NESTING];
    uint32_t buffers[2][SPIRV_SECTION_WORDS + SPIRV_SLACK];
};

void spirv_open(struct spirv_module *module, struct ir_program *program, struct writer *writer);

static inline void spirv_make_little_endian(char *bytes, size_t size) {
    static const uint32_t one = 1;
    if (*(const char *)&one)
        return;
    for (size_t i = 0; i < size; i += sizeof one) {
        const char reversed[] = {bytes[i + 3], bytes[i + 2], bytes[i + 1], bytes[i]};
        memcpy(bytes + i, reversed, sizeof reversed);
    }
}

/* In bytes. */
static inline size_t spirv_buffered(const struct spirv_section *section) {
    return (size_t)(section->at - section->start) * sizeof(uint32_t);
}

/* Empties the buffer: into a chunk, or for code into `kept` or to the writer. */
void spirv_spill(struct spirv_module *module, struct spirv_section *section);

/* These two add words to the code: any number, and all of another section. */
void spirv_add_bytes(struct spirv_module *module, const void *words, size_t size);
void spirv_append(struct spirv_module *module, const struct spirv_section *section);

/* Hands the code so far to the writer. */
void spirv_send(struct spirv_module *module);

static ALWAYS_INLINE uint32_t *spirv_reserve(struct spirv_module *module,
                                             struct spirv_section *section, uint32_t count) {
    if (UNLIKELY(section->at >= section->full))
        spirv_spill(module, section);
    section->at += count;
    return section->at - count;
}

static ALWAYS_INLINE uint32_t spirv_first_word(uint32_t op, uint32_t words) {
    return words << 16 | op;
}

/* A piece of an instruction of any length. */
static inline void spirv_word(struct spirv_module *module, struct spirv_section *section,
                              uint32_t word) {
    *spirv_reserve(module, section, 1) = word;
}

/* Unrolled early, a list never has to be in memory, where reading it back at once would stall. */
static ALWAYS_INLINE void spirv_copy(uint32_t *to, const uint32_t *from, uint32_t count) {
#ifdef __GNUC__
#pragma GCC unroll 8
#endif
    for (uint32_t i = 0; i < count; i++)
        to[i] = from[i];
}

static ALWAYS_INLINE void spirv_put(struct spirv_module *module, struct spirv_section *section,
                                    uint32_t op, const uint32_t *operands, uint32_t count) {
    uint32_t *at = spirv_reserve(module, section, count + 1);
    at[0] = spirv_first_word(op, count + 1);
    spirv_copy(at + 1, operands, count);
}

/* The first of `count` new ids. */
static ALWAYS_INLINE uint32_t spirv_ids(struct spirv_module *module, uint32_t count) {
    module->next_id += count;
    return (uint32_t)module->next_id - count;
}

/* Adds an instruction with a result to the code. The result is `id`, or a new id if that is 0. */
static ALWAYS_INLINE uint32_t spirv_compute(struct spirv_module *module, uint32_t id, uint32_t op,
                                            uint32_t type, const uint32_t *operands,
                                            uint32_t count) {
    uint32_t *at = spirv_reserve(module, &module->code, count + 3);
    at[0] = spirv_first_word(op, count + 3);
    at[1] = type;
    at[2] = id = id ? id : spirv_ids(module, 1);
    spirv_copy(at + 3, operands, count);
    return id;
}

/* C leaves the order of a list's evaluation open, so at most one item may add to the module. */
#define WORDS(...) (const uint32_t[]){__VA_ARGS__}, (uint32_t)COUNT_OF(((uint32_t[]){__VA_ARGS__}))

#define CODE(module, op, ...) spirv_put(module, &(module)->code, op, WORDS(__VA_ARGS__))
#define GLOBAL(module, op, ...) spirv_put(module, &(module)->globals, op, WORDS(__VA_ARGS__))
#define DECORATE(module, ...) \
    spirv_put(module, &(module)->decorations, OP_DECORATE, WORDS(__VA_ARGS__))
#define COMPUTE_AS(module, id, op, type, ...) \
    spirv_compute(module, id, op, type, WORDS(__VA_ARGS__))
#define COMPUTE(module, op, type, ...) COMPUTE_AS(module, 0, op, type, __VA_ARGS__)
#define STD(module, function, type, ...) \
    COMPUTE(module, OP_EXT_INST, type, ID_STD, function, __VA_ARGS__)

/* An instruction with no operands. */
static inline void spirv_bare(struct spirv_module *module, uint32_t op) {
    spirv_word(module, &module->code, spirv_first_word(op, 1));
}

static inline void spirv_need(struct spirv_module *module, uint32_t capability) {
    module->capabilities[capability / 64] |= (uint64_t)1 << capability % 64;
}

uint32_t spirv_marked_id(struct spirv_module *module, struct spirv_marked *marked);
void spirv_decorate_marked(struct spirv_module *module, const struct spirv_marked *marked,
                           uint32_t decoration);

/* Returns the file's entry in `far_ids`. */
uint32_t spirv_reserve_far_ids(struct spirv_module *module, uint32_t file);

/* The variable or function that an operand names. */
static ALWAYS_INLINE uint32_t spirv_id_of(struct spirv_module *module, uint32_t file,
                                          uint32_t index) {
    if (index < SPIRV_NEAR)
        return ID_REGISTERS + file * SPIRV_NEAR + index;
    uint32_t first = module->far_ids[file];
    return (first ? first : spirv_reserve_far_ids(module, file)) + index - SPIRV_NEAR;
}

#endif
