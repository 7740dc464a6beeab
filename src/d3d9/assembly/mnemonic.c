/* The first word of an instruction: a name, then suffixes in any order. */
#include "assembly/scan.h"
#include "d3d9/assembly/names.h"
#include "d3d9/assembly/parser.h"

enum { MOST_USAGE_INDEX = 15 };

/* texldp and texldb are texld with a control. */
static uint32_t scan_texld_control(struct reader *text) {
    if (scan_name(text, "texldp"))
        return D3D9_TEXLD_PROJECT;
    return scan_name(text, "texldb") ? D3D9_TEXLD_BIAS : 0;
}

/* Steps over the opcode's name, if that is all of the word up to its suffixes. */
static bool scan_opcode(struct reader *text, const struct d3d9_opcode *opcode) {
    struct reader ahead = *text;
    if (!scan_name(&ahead, opcode->name) || (reader_left(&ahead) > 0 && scan_peek(&ahead) != '_'))
        return false;
    *text = ahead;
    return true;
}

/* Several rows may share a name. Takes the last that suits the suffix or `models`, or the first. */
static bool scan_instruction(struct reader *text, uint32_t models, struct asm_mnemonic *mnemonic) {
    mnemonic->control = scan_texld_control(text);
    mnemonic->opcode = mnemonic->control ? &d3d9_opcodes[D3D9_OP_TEXLD] : nullptr;
    if (mnemonic->opcode)
        return true;

    const struct reader word = *text;
    char initial = (char)scan_peek(text);
    for (size_t op = 0; op < D3D9_OP_COUNT; op++) {
        const struct d3d9_opcode *opcode = &d3d9_opcodes[op];
        struct reader rest = word;
        if (opcode->name[0] != initial || !scan_opcode(&rest, opcode))
            continue;
        bool compares = opcode->controls == CONTROL_COMPARISON &&
                        SCAN_ONE_OF(&rest, asm_comparisons, &mnemonic->control);
        bool suits = opcode->controls == CONTROL_COMPARISON ? compares : opcode->models & models;
        if (suits || !mnemonic->opcode) {
            mnemonic->opcode = opcode;
            *text = rest;
        }
    }
    return mnemonic->opcode;
}

bool asm_is_mnemonic(const struct asm_lexeme *lexeme) {
    struct reader text = asm_text(lexeme);
    struct asm_mnemonic unused;
    return scan_instruction(&text, 0, &unused);
}

/* These return the fault, or null. */
static const char *scan_declaration(struct reader *text, struct asm_mnemonic *mnemonic) {
    uint32_t found = 0, index = 0;
    if (SCAN_ONE_OF(text, asm_sampler_types, &found)) {
        mnemonic->declares = ASM_DECLARES_SAMPLER;
        mnemonic->declaration = found << 27;
        return nullptr;
    }
    if (!SCAN_ONE_OF(text, asm_usages, &found))
        return "unknown usage, sampler type or modifier after dcl";
    if (scan_integer(text, &index) && index > MOST_USAGE_INDEX)
        return "a usage index is at most 15";
    mnemonic->declares = ASM_DECLARES_USAGE;
    mnemonic->declaration = found | index << 16;
    return nullptr;
}

static const char *scan_suffix(struct reader *text, struct asm_mnemonic *mnemonic) {
    uint32_t found = 0;
    if (SCAN_ONE_OF(text, asm_result_flags, &found)) {
        if (mnemonic->result_bits & D3D9_SATURATE << found)
            return "an instruction modifier is repeated";
        mnemonic->result_bits |= D3D9_SATURATE << found;
        return nullptr;
    }
    if (SCAN_ONE_OF(text, asm_shifts, &found)) {
        if (d3d9_shift(mnemonic->result_bits))
            return "an instruction takes only one of _x2 to _d8";
        mnemonic->result_bits |= found << 24;
        return nullptr;
    }
    if (mnemonic->opcode->destination == ROLE_DECLARED && !mnemonic->declares)
        return scan_declaration(text, mnemonic);
    return "unknown instruction modifier";
}

bool asm_parse_mnemonic(struct asm_parser *parser, struct asm_mnemonic *mnemonic) {
    if (asm_peek(parser)->kind != ASM_WORD)
        return asm_expected(parser, "an instruction");
    const struct asm_lexeme *word = asm_next(parser);
    struct diag *diag = asm_blame(parser, word);
    struct reader text = asm_text(word);
    if (!scan_instruction(&text, asm_model(parser)->set, mnemonic))
        return diag_fail(diag, SLUICE_E_OPCODE, "unknown instruction");

    /* The decoder could not tell: to it, tex and texld are one number. */
    const struct d3d9_opcode *opcode = mnemonic->opcode;
    if (!(opcode->models & asm_model(parser)->set))
        return diag_fail(diag, SLUICE_E_OPCODE, "%s%s is not an instruction of %s", opcode->name,
                         opcode->controls == CONTROL_COMPARISON ? " with a comparison" : "",
                         asm_model(parser)->name);
    if (opcode->controls == CONTROL_COMPARISON && !mnemonic->control)
        return diag_fail(diag, SLUICE_E_SYNTAX, "%s needs one of _gt, _ge, _lt, _le, _eq and _ne",
                         opcode->name);

    while (reader_left(&text) > 0) {
        const char *fault = scan_suffix(&text, mnemonic);
        if (fault)
            return diag_fail(diag, SLUICE_E_SYNTAX, "%s", fault);
    }
    if (mnemonic->result_bits && opcode->destination == ROLE_NONE)
        return diag_fail(diag, SLUICE_E_MODIFIER, "%s has no result to modify", opcode->name);
    return true;
}
