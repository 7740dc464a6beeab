/* Bindings, and the statements that name them. */
#include "runner/arb/parser.h"

enum {
    TEXCOORDS = 8,
    FIRST_COLOR = 8,
    FOG = 10,
    FIRST_GENERIC = 11,
    GENERICS = 16,
    ATTRIBUTES = 16,
    CLIP_PLANES = 6,
    DRAW_BUFFERS = 4,
    NO_VARYING = -1
};

/* What nothing has written is undefined, so it holds a value that shows. */
#define UNDEFINED "vec4(-77.0)"

static bool is_new(struct parser *parser, const char *name, const char *qualifier) {
    const char *known = g_hash_table_lookup(parser->interface, name);
    if (known && !g_str_equal(known, qualifier))
        fault(parser, "one attribute has two kinds of interpolation");
    g_hash_table_insert(parser->interface, (char *)name, (char *)qualifier);
    return !known;
}

static int take_varying(struct parser *parser) {
    if (accept_member(parser, "texcoord"))
        return (int)take_subscript(parser, TEXCOORDS);
    if (accept_member(parser, "color"))
        return FIRST_COLOR +
               (!accept_member(parser, "primary") && accept_member(parser, "secondary"));
    if (accept_member(parser, "fogcoord"))
        return FOG;
    if (!accept_member(parser, "attrib"))
        return NO_VARYING;
    require(parser, NV4, "generic varyings");
    return FIRST_GENERIC + (int)take_subscript(parser, GENERICS);
}

static const char *take_pixel_attribute(struct parser *parser, const char *qualifier) {
    int location = take_varying(parser);
    if (*qualifier && (location == NO_VARYING || location == FOG))
        fault(parser, "this attribute takes no interpolation");
    if (location == NO_VARYING && accept_member(parser, "position"))
        return "gl_FragCoord";
    if (location == NO_VARYING) {
        if (!accept_member(parser, "facing"))
            fault(parser, "no such attribute");
        require(parser, STRUCTURED, "fragment.facing");
        return "vec4(gl_FrontFacing ? 1 : -1, 0, 0, 1)";
    }
    if (location == 0 && parser->state.point_sprites)
        return "vec4(gl_PointCoord, 0, 1)";
    bool is_color = location == FIRST_COLOR || location == FIRST_COLOR + 1;
    if (is_color)
        is_new(parser, "both colours", qualifier);
    const char *name = text_of(parser, "varying%d", location);
    if (is_new(parser, name, qualifier))
        g_string_append_printf(parser->globals, "layout(location = %d) %s in vec4 %s;\n", location,
                               is_color && parser->state.flat_colors ? "flat" : qualifier, name);
    return location == FOG ? text_of(parser, "vec4(%s.x, 0, 0, 1)", name) : name;
}

const char *take_attribute(struct parser *parser, const char *qualifier) {
    if (parser->language & ANY_FP)
        return accept_token(parser, "fragment") ? take_pixel_attribute(parser, qualifier) : nullptr;
    if (!accept_token(parser, "vertex"))
        return nullptr;
    if (!accept_member(parser, "attrib"))
        fault(parser, "no such attribute");
    unsigned location = take_subscript(parser, ATTRIBUTES);
    const char *name = text_of(parser, "attribute%u", location);
    if (is_new(parser, name, ""))
        g_string_append_printf(parser->globals, "layout(location = %u) in vec4 %s;\n", location,
                               name);
    return name;
}

static const char *located_result(struct parser *parser, const char *stem, int location) {
    const char *name = text_of(parser, "%s%d", stem, location);
    if (is_new(parser, name, "")) {
        g_string_append_printf(parser->globals, "layout(location = %d) out vec4 %s;\n", location,
                               name);
        g_string_append_printf(parser->inputs, "%s = " UNDEFINED ";\n", name);
    }
    return name;
}

/* A result of which the pipeline takes only some lanes. */
static const char *built_in_result(struct parser *parser, const char *name, const char *built_in,
                                   const char *lanes) {
    if (is_new(parser, name, "")) {
        g_string_append_printf(parser->globals, "vec4 %s = " UNDEFINED ";\n", name);
        g_string_append_printf(parser->outputs, "%s = %s.%s;\n", built_in, name, lanes);
    }
    return name;
}

static const char *take_pixel_result(struct parser *parser) {
    if (accept_member(parser, "depth"))
        return built_in_result(parser, "depth", "gl_FragDepth", "z");
    if (!accept_member(parser, "color"))
        fault(parser, "no such result");
    bool is_numbered = g_str_equal(parser->token, "[");
    if (is_numbered && !parser->has_draw_buffers)
        fault(parser, "a numbered colour needs ARB_draw_buffers");
    return located_result(parser, "color",
                          is_numbered ? (int)take_subscript(parser, DRAW_BUFFERS) : 0);
}

const char *take_result(struct parser *parser) {
    if (!accept_token(parser, "result"))
        return nullptr;
    if (parser->language & ANY_FP)
        return take_pixel_result(parser);
    if (accept_member(parser, "position"))
        return built_in_result(parser, "position", "gl_Position", "xyzw");
    if (accept_member(parser, "pointsize"))
        return built_in_result(parser, "size", "gl_PointSize", "x");
    if (accept_member(parser, "clip")) {
        require(parser, ANY_NV, "clip distances");
        unsigned plane = take_subscript(parser, CLIP_PLANES);
        return built_in_result(parser, text_of(parser, "clip%u", plane),
                               text_of(parser, "gl_ClipDistance[%u]", plane), "x");
    }
    int location = take_varying(parser);
    if (location == NO_VARYING)
        fault(parser, "no such result");
    return located_result(parser, "varying", location);
}

static const char *local(struct parser *parser, unsigned index) {
    parser->local_count = MAX(parser->local_count, index + 1);
    return text_of(parser, "%s_locals[%u]", parser->language & ANY_FP ? "pixel" : "vertex", index);
}

static bool accept_locals(struct parser *parser) {
    if (!accept_token(parser, "program"))
        return false;
    if (!accept_member(parser, "local"))
        fault(parser, "no such parameter");
    return true;
}

static const char *take_vector(struct parser *parser) {
    const char *lanes[] = {"0", "0", "0", "1"};
    size_t count = 0;
    do
        lanes[count++] = take_number(parser);
    while (count < G_N_ELEMENTS(lanes) && accept_token(parser, ","));
    expect_token(parser, "}");
    return text_of(parser, "vec4(%s, %s, %s, %s)", lanes[0], lanes[1], lanes[2], lanes[3]);
}

const char *take_parameter(struct parser *parser) {
    if (accept_token(parser, "{"))
        return take_vector(parser);
    if (at_number(parser) || g_str_equal(parser->token, "-"))
        return text_of(parser, "vec4(%s)", take_number(parser));
    if (accept_locals(parser))
        return local(parser, take_subscript(parser, MOST_LOCALS));
    if (!accept_token(parser, "state"))
        return nullptr;
    if (accept_member(parser, "material") && accept_member(parser, "shininess"))
        return "vec4(0, 0, 0, 1)"; /* The initial state. */
    require(parser, ANY_FP, "the depth range");
    if (!accept_member(parser, "depth") || !accept_member(parser, "range"))
        fault(parser, "no such state");
    return "vec4(gl_DepthRange.near, gl_DepthRange.far, gl_DepthRange.diff, 1)";
}

static const char *needed(struct parser *parser, const char *binding) {
    if (!binding)
        fault(parser, "expected a binding, not '%s'", parser->token);
    return binding ? binding : "";
}

static struct variable *declare(struct parser *parser, enum kind kind) {
    static const char *const reserved[] = {"fragment", "vertex", "primitive", "program",
                                           "result",   "state",  "texture",   nullptr};
    const char *name = take_identifier(parser);
    /* Instructions and keywords are reserved too, and all are capitals. */
    if (g_strv_contains(reserved, name) || (g_ascii_isupper(name[0]) && g_ascii_isupper(name[1])))
        fault(parser, "%s is reserved", name);
    if (g_hash_table_contains(parser->variables, name) ||
        (parser->language == NV2_FP && g_str_equal(name, "A0")))
        fault(parser, "%s is declared twice", name);
    struct variable *variable = g_new(struct variable, 1);
    *variable = (struct variable){kind, text_of(parser, "named_%s", name), 0};
    g_hash_table_insert(parser->variables, (char *)name, variable);
    return variable;
}

static void take_registers(struct parser *parser, enum kind kind) {
    do
        g_string_append_printf(parser->globals, "vec4 %s = " UNDEFINED ";\n",
                               declare(parser, kind)->glsl);
    while (accept_token(parser, ","));
}

/* Returns how many elements it has added. */
static unsigned take_elements(struct parser *parser, GString *cases, unsigned first) {
    if (!accept_locals(parser)) {
        g_string_append_printf(cases, "if (i == %u) return %s;\n", first,
                               needed(parser, take_parameter(parser)));
        return 1;
    }
    expect_token(parser, "[");
    unsigned low = take_integer(parser, MOST_LOCALS);
    unsigned high = accept_token(parser, "..") ? take_integer(parser, MOST_LOCALS) : low;
    expect_token(parser, "]");
    if (high < low)
        fault(parser, "a range runs backward");
    for (unsigned index = low; index <= high; index++) {
        if (parser->is_in_array[index])
            fault(parser, "a parameter is twice in arrays");
        parser->is_in_array[index] = true;
    }
    const char *last = local(parser, high);
    g_string_append_printf(cases, "if (i >= %u && i <= %u) return %.*s[i - %u + %u];\n", first,
                           first + high - low, (int)strcspn(last, "["), last, first, low);
    return high - low + 1;
}

/* In GLSL an array is a function of the index. */
static void take_array(struct parser *parser, struct variable *array) {
    unsigned declared = take_subscript(parser, MOST_LOCALS + 1);
    array->kind = ARRAY;
    expect_token(parser, "=");
    expect_token(parser, "{");
    g_string_append_printf(parser->globals, "vec4 %s(int i) {\n", array->glsl);
    do
        array->length += take_elements(parser, parser->globals, array->length);
    while (accept_token(parser, ","));
    g_string_append(parser->globals, "return " UNDEFINED ";\n}\n");
    expect_token(parser, "}");
    if (array->length != declared)
        fault(parser, "an array of %u has %u elements", declared, array->length);
}

static void take_named_binding(struct parser *parser, enum kind kind, const char *qualifier) {
    struct variable *variable = declare(parser, kind);
    if (kind == PARAMETER && g_str_equal(parser->token, "[")) {
        take_array(parser, variable);
        return;
    }
    expect_token(parser, "=");
    if (kind == ATTRIBUTE)
        variable->glsl = needed(parser, take_attribute(parser, qualifier));
    else
        variable->glsl = needed(parser, (kind == RESULT ? take_result : take_parameter)(parser));
}

bool take_declaration(struct parser *parser) {
    bool is_flat = accept_token(parser, "FLAT");
    if (is_flat || accept_token(parser, "CENTROID")) {
        require(parser, NV4_FP, "interpolation modifiers");
        expect_token(parser, "ATTRIB");
        take_named_binding(parser, ATTRIBUTE, is_flat ? "flat" : "centroid");
    } else if (accept_token(parser, "INT")) {
        require(parser, NV4, "integers");
        expect_token(parser, "TEMP");
        take_registers(parser, ADDRESS);
    } else if (accept_token(parser, "ADDRESS")) {
        require(parser, OLD_VP, "address registers");
        take_registers(parser, ADDRESS);
    } else if (accept_token(parser, "TEMP")) {
        take_registers(parser, TEMPORARY);
    } else if (accept_token(parser, "ATTRIB")) {
        take_named_binding(parser, ATTRIBUTE, "");
    } else if (accept_token(parser, "OUTPUT")) {
        take_named_binding(parser, RESULT, "");
    } else if (accept_token(parser, "PARAM")) {
        take_named_binding(parser, PARAMETER, "");
    } else {
        return false;
    }
    return true;
}
