#include "ir/program.h"

void ir_offer_features(struct ir_target *target, uint64_t core, uint64_t assumed, uint64_t optional,
                       const sluice_options *options) {
    uint64_t present = assumed | (optional & options->extensions_present);
    target->core_features = core;
    target->extended_features = assumed | optional;
    target->features = target->spare_features = core | (present & ~options->extensions_absent);
}

/* The memory from the word `first` of `program->used` up to `end`. */
static ALWAYS_INLINE void clear_from(struct ir_program *program, uint32_t first, const void *end) {
    char *start = (char *)program + offsetof(struct ir_program, used) + first * sizeof(uint64_t);
    memset(start, 0, (size_t)((const char *)end - start));
}

void ir_program_start(struct ir_program *program, const struct ir_target *target,
                      struct arena *arena, const sluice_options *options,
                      const sluice_state *state) {
    /* Of each large register file, only the first word is cleared until the front end gives the
     * file's size. The lists of ports are long, and their counts are enough. */
    memset(program, 0, offsetof(struct ir_program, used));
    clear_from(program, 0, ir_used_words(program, IR_TEMP) + 1);
    clear_from(program, ir_files[IR_TEMP + 1].first_word,
               ir_used_words(program, IR_FLOAT_CONSTANT) + 1);
    program->used[ir_files[IR_INT_CONSTANT].first_word] = 0;
    program->used[ir_files[IR_BOOL_CONSTANT].first_word] = 0;
    clear_from(program, ir_files[IR_BOOL_CONSTANT + 1].first_word, program->cost.blocks);
    program->inputs.count = 0;
    program->outputs.count = 0;

    program->target = *target;
    program->diag = arena->diag;
    program->arena = arena;
    program->options = options;
    program->state = state;
    program->register_counts[SLUICE_SET_STATE] = SLUICE_STATE_REGISTER_COUNT;
}

void ir_refuse(const struct ir_program *program, const char *what, const char *who) {
    if (program->target.emit)
        diag_fail(program->diag, SLUICE_E_UNSUPPORTED, "%s cannot express %s; %s can",
                  program->target.name, what, who);
}

#define CHECK_BIT(id, what, who) \
    static_assert(SLUICE_EXTENSION_##id == IR_FEATURE_BIT(IR_HAS_##id), #id);
IR_EXTENSION_FEATURES(CHECK_BIT)

#define AS_REFUSAL(id, what, who) #id "\0" what "\0" who "\0"

static const char *next_string(const char *string) {
    return string + strlen(string) + 1;
}

static NOINLINE void refuse_feature(struct ir_program *program, enum ir_feature feature) {
    const char *name = IR_EXTENSION_FEATURES(AS_REFUSAL) IR_CORE_FEATURES(AS_REFUSAL);
    for (uint32_t i = 0; i < 3 * (uint32_t)feature; i++)
        name = next_string(name);
    const char *what = next_string(name);
    bool extension_helps = program->target.extended_features >> feature & 1;
    diag_fail(program->diag, SLUICE_E_UNSUPPORTED, "%s cannot express %s%s%s; %s can",
              program->target.name, what, extension_helps ? " without the extension " : "",
              extension_helps ? name : "", next_string(what));
    program->target.emit = nullptr;
}

void ir_require(struct ir_program *program, enum ir_feature feature) {
    program->needed_features |= IR_FEATURE_BIT(feature);
    if (ir_has(program, feature))
        return;
    if (program->parts && (program->target.spare_features >> feature & 1))
        program->target.prepare(&program->target, 5);
    else
        refuse_feature(program, feature);
}

void ir_define(struct ir_program *program, uint32_t set, uint32_t index, const uint32_t bits[4]) {
    if (!program->pages[set]) {
        uint32_t count = ir_page_count(program, set);
        program->pages[set] = ARENA_ARRAY(program->arena, struct ir_page *, count);
        if (!program->pages[set])
            return;
        for (uint32_t i = 0; i < count; i++)
            program->pages[set][i] = nullptr;
    }
    struct ir_page **page = &program->pages[set][index / 64];
    if (!*page) {
        *page = ARENA_ARRAY(program->arena, struct ir_page, 1);
        if (!*page)
            return;
        (*page)->defined = 0;
    }
    (*page)->defined |= (uint64_t)1 << index % 64;
    memcpy((*page)->values[index % 64], bits, sizeof(*page)->values[0]);
}

const struct ir_port *ir_find_port(const struct ir_ports *ports, uint32_t semantic) {
    for (uint32_t i = 0; i < ports->count; i++) {
        if (ports->list[i].semantic == semantic)
            return &ports->list[i];
    }
    return nullptr;
}
