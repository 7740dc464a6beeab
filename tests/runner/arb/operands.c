/* Sources, destinations and tests of the condition codes. */
#include "runner/arb/parser.h"

static struct variable take_variable(struct parser *parser) {
    const char *name = take_identifier(parser);
    const struct variable *variable = g_hash_table_lookup(parser->variables, name);
    if (!variable)
        fault(parser, "%s is not declared", name);
    return variable ? *variable : (struct variable){TEMPORARY, "", 0};
}

/* Four lanes. */
static const char *take_swizzle(struct parser *parser, bool is_scalar) {
    const char *lanes = accept_token(parser, ".") ? advance(parser) : "xyzw";
    size_t count = strlen(lanes);
    if (strspn(lanes, "xyzw") != count || (count != 1 && count != 4))
        fault(parser, "%s is not a swizzle", lanes);
    if (is_scalar && count != 1)
        fault(parser, "a scalar operand needs one lane");
    return count == 1 ? text_of(parser, "%s%s%s%s", lanes, lanes, lanes, lanes) : lanes;
}

static const char *take_element(struct parser *parser, const struct variable *array) {
    expect_token(parser, "[");
    const char *index;
    if (at_number(parser)) {
        index = text_of(parser, "%u", take_integer(parser, array->length));
    } else {
        struct variable address = take_variable(parser);
        if (address.kind != ADDRESS || !accept_member(parser, "x"))
            fault(parser, "an index needs an address register");
        index = text_of(parser, "int(%s.x)", address.glsl);
    }
    expect_token(parser, "]");
    return text_of(parser, "%s(%s)", array->glsl, index);
}

static struct source take_register(struct parser *parser) {
    const char *binding = take_attribute(parser, "");
    if (binding)
        return (struct source){binding, ATTRIBUTE};
    binding = take_parameter(parser);
    if (binding)
        return (struct source){binding, PARAMETER};
    struct variable variable = take_variable(parser);
    if (variable.kind == RESULT || variable.kind == ADDRESS)
        fault(parser, "a result or an address cannot be read");
    if (variable.kind == ARRAY)
        return (struct source){take_element(parser, &variable), PARAMETER};
    return (struct source){variable.glsl, variable.kind};
}

struct source take_source(struct parser *parser, bool is_scalar) {
    bool negated = accept_token(parser, "-");
    bool absolute = accept_token(parser, "|");
    if (absolute)
        require(parser, ANY_NV, "the absolute value of an operand");
    if (g_str_equal(parser->token, "-"))
        fault(parser, "an operand has one sign");
    /* NVIDIA's grammars give a bare number no suffix. */
    bool is_bare = at_number(parser) && (parser->language & ANY_NV);
    struct source source = take_register(parser);
    const char *lanes = is_bare ? "xyzw" : take_swizzle(parser, is_scalar);
    if (absolute)
        expect_token(parser, "|");
    source.glsl = text_of(parser, "%s%s(%s.%s)", negated ? "-" : "", absolute ? "abs" : "",
                          source.glsl, lanes);
    source.glsl = text_of(parser, "(%s)", source.glsl);
    return source;
}

const char *take_condition(struct parser *parser) {
    static const char *const rules[][2] = {{"EQ", "equal"},       {"NE", "notEqual"},
                                           {"LT", "lessThan"},    {"LE", "lessThanEqual"},
                                           {"GT", "greaterThan"}, {"GE", "greaterThanEqual"}};
    require(parser, ANY_NV, "condition codes");
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        if (accept_token(parser, rules[i][0]))
            return text_of(parser, "%s(codes.%s, vec4(0))", rules[i][1],
                           take_swizzle(parser, false));
    }
    fault(parser, "expected a condition, not '%s'", parser->token);
    return "";
}

static const char *take_mask(struct parser *parser, enum kind kind) {
    const char *mask = accept_token(parser, ".") ? advance(parser) : "xyzw";
    const char *rest = mask;
    bool lanes[4];
    for (unsigned lane = 0; lane < 4; lane++) {
        lanes[lane] = *rest == "xyzw"[lane];
        rest += lanes[lane];
    }
    if (*rest || !*mask ||
        (kind == ADDRESS && parser->language == ARB_VP && !g_str_equal(mask, "x")))
        fault(parser, "%s is not a mask", mask);
    return text_of(parser, "bvec4(%d, %d, %d, %d)", lanes[0], lanes[1], lanes[2], lanes[3]);
}

struct destination take_destination(struct parser *parser) {
    struct variable variable = {RESULT, take_result(parser), 0};
    if (!variable.glsl)
        variable = take_variable(parser);
    if (variable.kind != RESULT && variable.kind != TEMPORARY && variable.kind != ADDRESS)
        fault(parser, "a parameter or an attribute cannot be written");
    const char *written = take_mask(parser, variable.kind);
    if (accept_token(parser, "(")) {
        written = text_of(parser, "mix(bvec4(false), %s, %s)", take_condition(parser), written);
        expect_token(parser, ")");
    }
    return (struct destination){variable.glsl, written, variable.kind};
}
