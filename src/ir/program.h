/* A program as it passes through: records go straight to the emitter, and only what the head and
 * reflection need is remembered. */
#ifndef SLUICE_IR_PROGRAM_H
#define SLUICE_IR_PROGRAM_H

#include <sluice/sluice.h>

#include "base/arena.h"
#include "ir/cost_state.h"
#include "ir/features.h"
#include "ir/stage.h"

/* It decides the coordinates and the binding model. Gallium is OpenGL, but binds by stage. */
enum ir_api { IR_OPENGL, IR_GALLIUM, IR_VULKAN, IR_WEBGPU, IR_DIRECT3D };

/* What happens to an input that the stage before does not write. */
enum ir_unmatched_input {
    IR_UNMATCHED_IS_IGNORED,  /* The target has no code, or a binding model of its own. */
    IR_UNMATCHED_IS_REJECTED, /* The API does not link the pair. */
    IR_UNMATCHED_NEEDS_CHECK, /* The same, once the emitter has added a check. */
    IR_UNMATCHED_IS_UNDEFINED
};

struct ir_target {
    const char *name;
    enum ir_api api;
    bool is_glsl;
    enum ir_unmatched_input unmatched_input;
    bool zeroes_varyings;       /* A vertex shader's `defaulted` varyings start at zero. */
    uint8_t portable_locations; /* See ir/linkage.h. Zero means the maximum. */
    uint64_t features;
    uint64_t core_features;     /* Those that need no extension. */
    uint64_t extended_features; /* Those that an extension gives, or would give. */
    uint64_t spare_features;    /* Those that `prepare` can add, for a target that adapts. */
    void (*emit)(void *emitter, const struct ir_record *record);
    /* Called before a program of model 4 or 5 starts, and with 5 if it needs a spare feature. From
     * then on, operands may differ in type from their operations. May be null. */
    void (*prepare)(struct ir_target *target, uint32_t model);
    /* Completes the reflection, for a target with a binding model of its own. May be null. */
    void (*place)(void *emitter, sluice_reflection *reflection);
    void *emitter;
};

/* Sets a target's features: its own, and the extensions that it assumes or that the host adds. */
void ir_offer_features(struct ir_target *target, uint64_t core, uint64_t assumed, uint64_t optional,
                       const sluice_options *options);

/* Lanes of an IR_INPUT or IR_OUTPUT register, and what the pipeline calls them. */
struct ir_port {
    uint8_t reg;
    uint8_t mask;
    uint8_t semantic;
    bool centroid;
};

enum { IR_MAX_PORTS = 64 }; /* One for each lane of 16 registers. */

struct ir_ports {
    uint32_t count;
    struct ir_port list[IR_MAX_PORTS];
};

/* Where a pixel shader keeps what has no semantic. */
enum { IR_INPUT_VPOS = 10, IR_INPUT_VFACE = 11, IR_OUTPUT_DEPTH = IR_COLORS };

enum { IR_SET_WORDS = sizeof(struct ir_set_layout) };

/* The def values of 64 neighbouring registers. */
struct ir_page {
    uint64_t defined;
    uint32_t values[64][4];
};

enum { IR_LOADED, IR_STORED, IR_ACCESS_KINDS };

struct ir_program {
    /* Set before the first record. */
    struct ir_target target;
    struct diag *diag;
    struct arena *arena;
    const sluice_options *options; /* With its defaults filled in. */
    const sluice_state *state;

    /* Set by the front end. */
    uint8_t stage;
    uint8_t register_type;  /* Of IR_TEMP, IR_INPUT, IR_OUTPUT and IR_PATCH. */
    uint32_t last_temp;     /* None is higher, or else all are below 64. */
    struct ir_stage *parts; /* Null before model 4. */
    /* Below model 3 colours and fog saturate, COLOR0 starts white, and the pipeline adds fog. */
    bool fixed_colors;
    bool saturates_color_inputs;
    bool has_centered_pixels; /* As OpenGL has, so there is no half pixel to make up for. */
    uint32_t register_counts[SLUICE_SET_COUNT];
    uint32_t indexable_constants; /* An index reaches the float uniforms below this. */
    bool is_uncalled;             /* The current function has no caller, and is left out. */
    uint32_t declared[3];         /* The registers of IR_INPUT, IR_OUTPUT and IR_PATCH, as bits. */
    uint32_t kill_mask;           /* The lanes of IR_KILL that are written. */

    /* Learned on the way. */
    uint64_t needed_features;
    uint32_t scratch_count, scratch_bits_count;
    uint32_t loop_depth;
    bool in_subroutine;
    bool discards;
    bool forbids_refactoring; /* Every float operation is precise, as far as the target can say. */
    bool precise;             /* The current records must be computed just as written. */
    bool accesses[IR_ACCESS_KINDS][IR_FILE_COUNT]; /* The accessors that are called. */
    uint16_t centroid[SLUICE_USAGE_COUNT + 1];     /* Varyings: a bit for each index. */
    uint16_t defaulted[SLUICE_USAGE_COUNT + 1];
    /* Sets of locations: see ir/linkage.h. The emitter declares each output of `padding` as four
     * floats and sets it to zero; neither the instructions nor reflection have it. */
    uint64_t shared_locations, borrowed_locations;
    uint32_t padding;
    uint8_t texture_types[SLUICE_UNIT_COUNT];
    uint64_t used[IR_SET_WORDS];
    struct ir_page **pages[SLUICE_SET_COUNT]; /* Null until a set has a definition. */

    struct ir_cost cost;
    struct ir_ports inputs, outputs;
};

/* `target.emit` may be null. */
void ir_program_start(struct ir_program *program, const struct ir_target *target,
                      struct arena *arena, const sluice_options *options,
                      const sluice_state *state);

/* The registers of a file that records have named: a bit for each, from this word on. */
static inline const uint64_t *ir_used_words(const struct ir_program *program, enum ir_file file) {
    return &program->used[ir_files[file].first_word];
}

/* The same for a file of at most 64 registers. */
static inline uint64_t ir_used(const struct ir_program *program, enum ir_file file) {
    return *ir_used_words(program, file);
}

static inline bool ir_is_used(const struct ir_program *program, enum ir_file file, uint32_t index) {
    return ir_used_words(program, file)[index / 64] >> index % 64 & 1;
}

static inline void ir_mark_register(struct ir_program *program, uint32_t file, uint32_t index) {
    program->used[ir_files[file].first_word + index / 64] |= (uint64_t)1 << index % 64;
}

/* For any operand. A literal's index is its value. */
static inline void ir_mark_used(struct ir_program *program, uint32_t file, uint32_t index) {
    ir_mark_register(program, file, index & ir_files[file].last_index);
}

static inline enum ir_file ir_constant_file(uint32_t set) {
    return (enum ir_file)(IR_FLOAT_CONSTANT + set);
}

/* ir_program_start() clears only the first 64 bits of `used` for IR_TEMP and each file of
 * constants. This clears the rest, up to `count` registers. */
static inline void ir_clear_used_above_63(struct ir_program *program, enum ir_file file,
                                          uint32_t count) {
    if (count > 64)
        memset(&program->used[ir_files[file].first_word + 1], 0,
               (count - 1) / 64 * sizeof(uint64_t));
}

/* Call it before the first use of a constant in `set`. */
static inline void ir_set_constant_count(struct ir_program *program, uint32_t set, uint32_t count) {
    program->register_counts[set] = count;
    ir_clear_used_above_63(program, ir_constant_file(set), count);
}

/* Page `number` of a set's definitions, or null if it has none. */
static inline const struct ir_page *ir_find_page(const struct ir_program *program, uint32_t set,
                                                 uint32_t number) {
    return program->pages[set] ? program->pages[set][number] : nullptr;
}

static inline uint32_t ir_page_count(const struct ir_program *program, uint32_t set) {
    return (program->register_counts[set] + 63) / 64;
}

/* The bits of a lane of IR_LITERAL or IR_VECTOR, after its swizzle. */
static inline uint32_t ir_literal_lane(const struct ir_program *program, const struct ir_src *src,
                                       uint32_t lane) {
    if (src->file == IR_LITERAL)
        return src->index;
    return program->parts->vectors[src->index][ir_swizzle_lane(src->swizzle, lane)];
}

static inline bool ir_has(const struct ir_program *program, enum ir_feature feature) {
    return program->target.features >> feature & 1;
}

/* Whether the driver must compute the current instruction exactly as it is written. */
static inline bool ir_is_precise(const struct ir_program *program) {
    return program->precise | program->forbids_refactoring;
}

static inline bool ir_option(const struct ir_program *program, uint32_t flag) {
    return program->options->flags & flag;
}

static inline bool ir_guarded(const struct ir_program *program, uint32_t guard) {
    return !(program->options->disabled_guards & guard);
}

static inline bool ir_is_shadow(const struct ir_program *program, uint32_t unit) {
    return program->state->samplers[unit].flags & SLUICE_SAMPLER_SHADOW;
}

static inline uint8_t ir_attribute_type(const struct ir_program *program, uint32_t reg) {
    uint32_t format = program->state->attributes[reg];
    if (format & SLUICE_ATTRIBUTE_UINT)
        return IR_UINT;
    return format & SLUICE_ATTRIBUTE_SINT ? IR_INT : IR_FLOAT;
}

static inline bool ir_has_plain_buffers(const struct ir_program *program) {
    return (ir_option(program, SLUICE_OPTION_PLAIN_BUFFERS) && ir_has(program, IR_HAS_NAMES)) ||
           !ir_has(program, IR_HAS_UNIFORM_BLOCKS);
}

/* Other APIs count rows from the top, clip z to 0..w, and bind textures and samplers apart. */
static inline bool ir_is_opengl(const struct ir_program *program) {
    return program->target.api <= IR_GALLIUM;
}

/* Refuses what the target cannot express, and says `who` can. With no emitter, there is nothing to
 * express it in. */
COLD void ir_refuse(const struct ir_program *program, const char *what, const char *who);

#define IR_NO_PROFILE "no profile"
#define IR_NOT_ATOMIC "atomic operations on a format other than R32_UINT or R32_SINT"

/* Notes that the program needs `feature`, and refuses it if the target lacks that. The emitter then
 * gets no more records, so it never sees one that it cannot express. */
void ir_require(struct ir_program *program, enum ir_feature feature);

/* The same for what only SLUICE_DESKTOP builds. False if this build has refused it. */
static inline bool ir_require_desktop(struct ir_program *program, enum ir_feature feature) {
    ir_require(program, feature);
    if (!SLUICE_WITH_DESKTOP)
        diag_fail(program->diag, SLUICE_E_UNSUPPORTED,
                  "this build has no geometry, tessellation, doubles or tiled resources");
    return SLUICE_WITH_DESKTOP;
}

/* Gives a constant register its value. The last definition wins, wherever it stands. */
void ir_define(struct ir_program *program, uint32_t set, uint32_t index, const uint32_t bits[4]);

static inline void ir_add_port(struct ir_ports *ports, struct ir_port port) {
    if (ports->count < IR_MAX_PORTS)
        ports->list[ports->count++] = port;
}

/* The port with this semantic, or null. */
const struct ir_port *ir_find_port(const struct ir_ports *ports, uint32_t semantic);

#endif
