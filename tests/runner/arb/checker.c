/* A whole program. */
#include "runner/arb/parser.h"

static void take_opening(struct parser *parser, const char *code) {
    static const struct {
        const char *text;
        unsigned language;
    } openings[] = {{"!!ARBvp1.0", ARB_VP},
                    {"!!ARBfp1.0", ARB_FP},
                    {"!!NVvp4.0", NV4_VP},
                    {"!!NVfp4.0", NV4_FP}};
    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
        if (g_str_has_prefix(code, openings[i].text)) {
            parser->language = openings[i].language;
            parser->next = code + strlen(openings[i].text);
            advance(parser);
            return;
        }
    }
    fault(parser, "no such language");
}

static void take_option(struct parser *parser) {
    unsigned language = parser->language;
    if (language == ARB_VP && accept_token(parser, "NV_vertex_program2"))
        parser->language = NV2_VP;
    else if (language == ARB_VP && accept_token(parser, "NV_vertex_program3"))
        parser->language = NV3_VP;
    else if (language == ARB_FP && accept_token(parser, "NV_fragment_program2"))
        parser->language = NV2_FP;
    else if (language & ANY_FP && accept_token(parser, "ARB_draw_buffers"))
        parser->has_draw_buffers = true;
    else if (language & (ANY_FP | NV3_VP) && accept_token(parser, "ARB_fragment_program_shadow"))
        parser->has_shadows = true;
    else
        fault(parser, "this language lacks the option %s", parser->token);
    expect_token(parser, ";");
}

static void take_statement(struct parser *parser) {
    if (!take_declaration(parser)) {
        const char *name = take_identifier(parser);
        if (accept_token(parser, ":")) {
            define_label(parser, name);
            return;
        }
        if (!take_flow(parser, name))
            take_instruction(parser, name);
    }
    expect_token(parser, ";");
}

static char *join_glsl(const struct parser *parser) {
    bool is_pixel = parser->language & ANY_FP;
    return g_strdup_printf(
        "#version 450 compatibility\n"
        "uniform vec4 %s_locals[%u];\n"
        "vec4 codes = vec4(0);\n"
        "vec4 saturate(vec4 a) { return mix(clamp(a, 0, 1), vec4(0), isnan(a)); }\n"
        "%svoid start() {\n%s}\nvoid main() {\n%sstart();\n%s}\n",
        is_pixel ? "pixel" : "vertex", MAX(parser->local_count, 1), parser->globals->str,
        parser->code->str, parser->inputs->str, parser->outputs->str);
}

char *arb_check(const char *code, struct fixed_state state, char **glsl) {
    g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
    g_autoptr(GHashTable) variables =
        g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, g_free);
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, g_free);
    g_autoptr(GHashTable) interface = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) blocks = g_string_new(""), globals = g_string_new("");
    g_autoptr(GString) body = g_string_new(""), inputs = g_string_new("");
    g_autoptr(GString) outputs = g_string_new("");
    struct parser parser = {.line = 1,
                            .strings = strings,
                            .state = state,
                            .variables = variables,
                            .labels = labels,
                            .interface = interface,
                            .blocks = blocks,
                            .globals = globals,
                            .code = body,
                            .inputs = inputs,
                            .outputs = outputs};

    take_opening(&parser, code);
    while (accept_token(&parser, "OPTION"))
        take_option(&parser);
    while (!parser.fault && !accept_token(&parser, "END"))
        take_statement(&parser);
    if (*parser.token)
        fault(&parser, "there is text after END");
    finish_flow(&parser);
    if (glsl && !parser.fault)
        *glsl = join_glsl(&parser);
    return parser.fault;
}
