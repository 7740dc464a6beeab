/* Each type of plain numbers gets a stale constant, which becomes the initializer of the private
 * and output variables that have none. Integer types also get a mask for coordinates. */
#include "runner/careless/careless.h"

#define SPV_ENABLE_UTILITY_CODE
#include <spirv/unified1/spirv.h>
#include <string.h>

/* The header has it inline. This makes the definition that C asks for. */
extern void SpvHasResultAndType(SpvOp opcode, bool *hasResult, bool *hasResultType); // NOLINT

enum { BOUND_WORD = 3, HEADER_WORDS = 5, LONGEST_ARRAY = 4096, STALE_INTEGER = 77 };

/* What is known of an id. */
struct meaning {
    uint32_t stale; /* Of a type or a pointer to it: the constant, or 0. */
    uint32_t mask;  /* Of an integer type: the constant. */
    uint32_t type;  /* Of a value. */
    uint32_t value; /* Of a constant. */
    bool is_float;
};

struct rewriter {
    GArray *words;
    struct meaning *meanings;
    uint32_t next_id;
    bool takes_outputs;
};

static void put(struct rewriter *rewriter, uint32_t word) {
    g_array_append_val(rewriter->words, word);
}

static uint32_t put_value(struct rewriter *rewriter, SpvOp op, uint32_t type, const uint32_t *parts,
                          uint32_t count) {
    put(rewriter, (count + 3) << SpvWordCountShift | op);
    put(rewriter, type);
    put(rewriter, rewriter->next_id);
    g_array_append_vals(rewriter->words, parts, count);
    return rewriter->next_id++;
}

/* The constants of the four lanes follow each other. */
static uint32_t put_floats(struct rewriter *rewriter, uint32_t type) {
    static const float lanes[] = {0.125F, 0.25F, 0.5F, 1.0F};
    uint32_t first = rewriter->next_id;
    for (size_t lane = 0; lane < G_N_ELEMENTS(lanes); lane++) {
        uint32_t bits;
        memcpy(&bits, &lanes[lane], sizeof bits);
        put_value(rewriter, SpvOpConstant, type, &bits, 1);
    }
    return first;
}

static uint32_t put_composite(struct rewriter *rewriter, const uint32_t *type) {
    const struct meaning *meanings = rewriter->meanings;
    SpvOp op = *type & SpvOpCodeMask;
    uint32_t count = (*type >> SpvWordCountShift) - 2;
    if (op != SpvOpTypeStruct)
        count = op == SpvOpTypeVector ? type[3] : meanings[type[3]].value;
    if (count > LONGEST_ARRAY)
        return 0;
    uint32_t parts[LONGEST_ARRAY];
    for (uint32_t i = 0; i < count; i++) {
        const struct meaning *part = &meanings[type[op == SpvOpTypeStruct ? 2 + i : 2]];
        if (!part->stale)
            return 0;
        parts[i] = part->stale + (op == SpvOpTypeVector && part->is_float ? i : 0);
    }
    return put_value(rewriter, SpvOpConstantComposite, type[1], parts, count);
}

static void note_mask(struct rewriter *rewriter, const uint32_t *type) {
    struct meaning *meanings = rewriter->meanings;
    SpvOp op = *type & SpvOpCodeMask;
    if (op == SpvOpTypeInt && type[2] == 32) {
        meanings[type[1]].mask =
            put_value(rewriter, SpvOpConstant, type[1], &(uint32_t){COORDINATE_MASK}, 1);
    } else if (op == SpvOpTypeVector && meanings[type[2]].mask) {
        uint32_t lane = meanings[type[2]].mask;
        meanings[type[1]].mask = put_value(rewriter, SpvOpConstantComposite, type[1],
                                           (uint32_t[]){lane, lane, lane, lane}, type[3]);
    }
}

static void note_type(struct rewriter *rewriter, const uint32_t *at) {
    bool has_result, has_type;
    SpvHasResultAndType(*at & SpvOpCodeMask, &has_result, &has_type);
    if (has_type)
        rewriter->meanings[at[2]].type = at[1];
}

static void wrap_coordinates(struct rewriter *rewriter, uint32_t *at) {
    SpvOp op = *at & SpvOpCodeMask;
    if (op != SpvOpImageFetch && op != SpvOpImageRead && op != SpvOpImageWrite &&
        op != SpvOpImageTexelPointer)
        return;
    uint32_t *coordinates = &at[op == SpvOpImageWrite ? 2 : 4];
    uint32_t type = rewriter->meanings[*coordinates].type;
    *coordinates = put_value(rewriter, SpvOpBitwiseAnd, type,
                             (uint32_t[]){*coordinates, rewriter->meanings[type].mask}, 2);
}

static void note_stale(struct rewriter *rewriter, const uint32_t *at) {
    struct meaning *meanings = rewriter->meanings;
    SpvOp op = *at & SpvOpCodeMask;
    if (op == SpvOpTypeFloat && at[2] == 32)
        meanings[at[1]] = (struct meaning){put_floats(rewriter, at[1]), .is_float = true};
    else if (op == SpvOpTypeInt && at[2] == 32)
        meanings[at[1]].stale =
            put_value(rewriter, SpvOpConstant, at[1], &(uint32_t){STALE_INTEGER}, 1);
    else if (op == SpvOpTypeVector || op == SpvOpTypeArray || op == SpvOpTypeStruct)
        meanings[at[1]].stale = put_composite(rewriter, at);
    else if (op == SpvOpTypePointer)
        meanings[at[1]].stale = meanings[at[3]].stale;
    else if (op == SpvOpConstant)
        meanings[at[2]].value = at[3];
}

static uint32_t missing_initializer(const struct rewriter *rewriter, const uint32_t *at) {
    if (*at != (4U << SpvWordCountShift | SpvOpVariable))
        return 0;
    bool wanted = at[3] == SpvStorageClassPrivate ||
                  (at[3] == SpvStorageClassOutput && rewriter->takes_outputs);
    return wanted ? rewriter->meanings[at[1]].stale : 0;
}

void careless_spirv(GString *module, unsigned stage) {
    g_autofree uint32_t *words = g_memdup2(module->str, module->len);
    struct meaning *meanings = g_new0(struct meaning, words[BOUND_WORD]);
    g_autoptr(GArray) out = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    struct rewriter rewriter = {out, meanings, words[BOUND_WORD], stage != STAGE_HULL};
    g_array_append_vals(out, words, HEADER_WORDS);
    for (uint32_t *at = words + HEADER_WORDS; at < words + module->len / sizeof *words;
         at += *at >> SpvWordCountShift) {
        wrap_coordinates(&rewriter, at);
        uint32_t initializer = missing_initializer(&rewriter, at);
        put(&rewriter, *at + (initializer ? 1U << SpvWordCountShift : 0));
        g_array_append_vals(out, at + 1, (*at >> SpvWordCountShift) - 1);
        if (initializer)
            put(&rewriter, initializer);
        note_stale(&rewriter, at);
        note_mask(&rewriter, at);
        note_type(&rewriter, at);
    }
    g_free(meanings);
    g_array_index(out, uint32_t, BOUND_WORD) = rewriter.next_id;
    g_string_append_len(g_string_truncate(module, 0), out->data,
                        (gssize)(out->len * sizeof *words));
}
