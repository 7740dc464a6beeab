/* The instructions that compute, and what the specifications say that each gives. */
#include "runner/arb/parser.h"

struct opcode {
    const char *name;
    unsigned languages;
    const char *operands; /* v is a vector, s a scalar and t a texture. */
    const char *value;    /* Of the sources a, b and c. A lookup has its sampler as $. */
};

#define SAMPLING (ANY_FP | NV3_VP | NV4_VP)

static const struct opcode opcodes[] = {
    {"ABS", ANY_LANGUAGE, "v", "abs(a)"},
    {"ADD", ANY_LANGUAGE, "vv", "a + b"},
    {"ARL", OLD_VP, "s", "floor(a)"},
    {"CMP", ANY_FP | NV4, "vvv", "mix(c, b, lessThan(a, vec4(0)))"},
    {"COS", ANY_FP | ANY_NV, "s", "cos(a.x)"},
    {"DDX", NV2_FP | NV4_FP, "v", "dFdx(a)"},
    {"DDY", NV2_FP | NV4_FP, "v", "dFdy(a)"},
    {"DP3", ANY_LANGUAGE, "vv", "a.x * b.x + a.y * b.y + a.z * b.z"},
    {"DP4", ANY_LANGUAGE, "vv", "a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w"},
    {"EX2", ANY_LANGUAGE, "s", "exp2(a.x)"},
    {"FLR", ANY_LANGUAGE, "v", "floor(a)"},
    {"FRC", ANY_LANGUAGE, "v", "fract(a)"},
    {"LG2", ANY_LANGUAGE, "s", "log2(a.x)"},
    {"MAD", ANY_LANGUAGE, "vvv", "a * b + c"},
    {"MAX", ANY_LANGUAGE, "vv", "mix(b, a, greaterThan(a, b))"},
    {"MIN", ANY_LANGUAGE, "vv", "mix(a, b, greaterThan(a, b))"},
    {"MOV", ANY_LANGUAGE, "v", "a"},
    {"MUL", ANY_LANGUAGE, "vv", "a * b"},
    {"RCP", ANY_LANGUAGE, "s", "1.0 / a.x"},
    {"ROUND", NV4, "v", "roundEven(a)"},
    {"RSQ", NV4, "s", "inversesqrt(a.x)"},
    {"RSQ", ANY_LANGUAGE & ~NV4, "s", "inversesqrt(abs(a.x))"},
    {"SEQ", ANY_NV, "vv", "equal(a, b)"},
    {"SGE", ANY_LANGUAGE, "vv", "greaterThanEqual(a, b)"},
    {"SIN", ANY_FP | ANY_NV, "s", "sin(a.x)"},
    {"SLT", ANY_LANGUAGE, "vv", "lessThan(a, b)"},
    {"SNE", ANY_NV, "vv", "notEqual(a, b)"},
    {"SUB", ANY_LANGUAGE, "vv", "a - b"},
    {"TEX", SAMPLING, "vt", "texture($, a.@)"},
    {"TXB", SAMPLING, "vt", "texture($, a.@, a.w)"},
    {"TXD", STRUCTURED, "vvvt", "textureGrad($, a.@, b.#, c.#)"},
    {"TXL", SAMPLING & ~ARB_FP, "vt", "textureLod($, a.@, a.w)"}};

struct modifiers {
    bool sets_codes, saturates, is_integer;
};

static bool strip(const char **text, const char *prefix) {
    bool found = g_str_has_prefix(*text, prefix);
    *text += found ? strlen(prefix) : 0;
    return found;
}

/* Null if `name` is not an instruction of this language, with suffixes that it allows. */
static const struct opcode *find_opcode(struct parser *parser, const char *name,
                                        struct modifiers *modifiers) {
    for (const struct opcode *opcode = opcodes; opcode < opcodes + G_N_ELEMENTS(opcodes);
         opcode++) {
        const char *rest = name;
        if (!(opcode->languages & parser->language) || !strip(&rest, opcode->name))
            continue;
        modifiers->sets_codes = (parser->language & (BRANCHING | NV2_FP)) &&
                                !g_str_equal(opcode->name, "CMP") && strip(&rest, "C");
        modifiers->saturates =
            (parser->language & (ARB_FP | NV2_FP | NV3_VP)) && strip(&rest, "_SAT");
        if (*rest)
            return nullptr;
        if (parser->language & NV4)
            *modifiers =
                (struct modifiers){accept_member(parser, "CC"), accept_member(parser, "SAT"),
                                   g_str_equal(opcode->name, "FLR") && accept_member(parser, "S")};
        modifiers->is_integer |= g_str_equal(opcode->name, "ARL");
        return opcode;
    }
    return nullptr;
}

/* Puts the sampler, and the lanes that its target reads, in `value`. */
static void take_texture(struct parser *parser, GString *value) {
    static const struct {
        const char *name, *type, *coordinates, *gradients;
    } targets[] = {{"2D", "2D", "xy", "xy"},
                   {"3D", "3D", "xyz", "xyz"},
                   {"CUBE", "Cube", "xyz", "xyz"},
                   {"SHADOW2D", "2DShadow", "xyz", "xy"}};
    expect_token(parser, "texture");
    unsigned unit = take_subscript(parser, parser->language & NV4 ? TEXTURE_UNITS : 16);
    expect_token(parser, ",");
    size_t i = 0;
    while (i < G_N_ELEMENTS(targets) - 1 && !g_str_equal(parser->token, targets[i].name))
        i++;
    expect_token(parser, targets[i].name);
    if (g_str_has_prefix(targets[i].name, "SHADOW") && !parser->has_shadows)
        require(parser, NV4, "shadow targets without their option");

    if (!parser->texture_targets[unit])
        g_string_append_printf(parser->globals, "layout(binding = %u) uniform sampler%s unit%u;\n",
                               unit, targets[i].type, unit);
    else if (parser->texture_targets[unit] != targets[i].name)
        fault(parser, "one texture unit has two targets");
    parser->texture_targets[unit] = targets[i].name;
    g_string_replace(value, "$", text_of(parser, "unit%u", unit), 0);
    g_string_replace(value, "@", targets[i].coordinates, 0);
    g_string_replace(value, "#", targets[i].gradients, 0);
}

void take_instruction(struct parser *parser, const char *name) {
    if (g_str_equal(name, "KIL")) {
        require(parser, ANY_FP, "KIL");
        g_string_append_printf(parser->code, "if (any(lessThan(%s, vec4(0)))) discard;\n",
                               take_source(parser, false).glsl);
        return;
    }
    struct modifiers modifiers = {};
    const struct opcode *opcode = find_opcode(parser, name, &modifiers);
    if (!opcode) {
        fault(parser, "this language lacks %s", name);
        return;
    }
    struct destination destination = take_destination(parser);
    if ((destination.kind == ADDRESS) != modifiers.is_integer)
        fault(parser, "an address register takes integers, and nothing else does");

    g_autoptr(GString) value = g_string_new(opcode->value);
    g_string_append(parser->code, "{ ");
    for (int i = 0; opcode->operands[i]; i++) {
        expect_token(parser, ",");
        if (opcode->operands[i] == 't')
            take_texture(parser, value);
        else
            g_string_append_printf(parser->code, "vec4 %c = %s; ", 'a' + i,
                                   take_source(parser, opcode->operands[i] == 's').glsl);
    }
    g_string_append_printf(parser->code, "precise vec4 r = %s(vec4(%s)); bvec4 m = %s; ",
                           modifiers.saturates ? "saturate" : "", value->str, destination.written);
    g_string_append_printf(parser->code, "%s = mix(%s, r, m);%s }\n", destination.glsl,
                           destination.glsl,
                           modifiers.sets_codes ? " codes = mix(codes, r, m);" : "");
}
