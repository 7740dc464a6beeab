/* Labels, blocks and calls. With BRA, the GLSL is a loop of blocks that each run if they are next.
 * Without it, each label starts a function, which the code before it falls into. */
#include "runner/arb/parser.h"

enum { MOST_CALLS = 4, MOST_BRANCHES = 48, MOST_LOOPS = 4 };

static struct label *find_label(struct parser *parser, const char *name) {
    struct label *label = g_hash_table_lookup(parser->labels, name);
    if (label)
        return label;
    label = g_new0(struct label, 1);
    label->number = g_hash_table_size(parser->labels) + 1;
    g_hash_table_insert(parser->labels, (char *)name, label);
    if (parser->language & STRUCTURED)
        g_string_append_printf(parser->globals, "void label%u();\n", label->number);
    return label;
}

void define_label(struct parser *parser, const char *name) {
    struct label *label = find_label(parser, name);
    require(parser, ANY_NV, "labels");
    if (label->is_defined || g_hash_table_contains(parser->variables, name))
        fault(parser, "%s is defined twice", name);
    if (parser->blocks->len > 0)
        fault(parser, "a label is inside a block");
    label->is_defined = true;
    if (label->call_depth > 0)
        parser->call_depth = label->call_depth;
    if (parser->language & BRANCHING)
        g_string_append_printf(parser->code, "next = %u;\n}\nif (next == %u) {\n", label->number,
                               label->number);
    else
        g_string_append_printf(parser->code, "label%u();\n}\nvoid label%u() {\n", label->number,
                               label->number);
}

/* Does `action` if the condition that may come next holds in any lane. */
static void take_guarded(struct parser *parser, const char *action) {
    const char *condition = "bvec4(true)";
    if (accept_token(parser, "(")) {
        condition = take_condition(parser);
        expect_token(parser, ")");
    }
    g_string_append_printf(parser->code, "if (any(%s)) { %s }\n", condition, action);
}

/* The same with BRA, where `action` may change the next block from the one that follows. */
static void take_jump(struct parser *parser, const char *action) {
    int following = -(int)parser->code->len - 1; /* No label has this number. */
    g_string_append_printf(parser->code, "next = %d;\n", following);
    take_guarded(parser, action);
    g_string_append_printf(parser->code, "}\nif (next == %d) {\n", following);
}

static void take_call(struct parser *parser) {
    struct label *label = find_label(parser, take_identifier(parser));
    label->call_depth = MAX(label->call_depth, parser->call_depth + 1);
    if (label->is_defined)
        fault(parser, "the depth of a backward call cannot be checked");
    if (label->call_depth > MOST_CALLS)
        fault(parser, "calls nest too deep");
    if (parser->language & STRUCTURED)
        take_guarded(parser, text_of(parser, "label%u();", label->number));
    else
        take_jump(parser, text_of(parser, "calls[called++] = next; next = %u;", label->number));
}

static unsigned count_blocks(const struct parser *parser, const char *kinds) {
    unsigned count = 0;
    for (const char *kind = parser->blocks->str; *kind; kind++)
        count += strchr(kinds, *kind) != nullptr;
    return count;
}

static void close_block(struct parser *parser, const char *kinds) {
    GString *blocks = parser->blocks;
    if (blocks->len == 0 || !strchr(kinds, blocks->str[blocks->len - 1]))
        fault(parser, "a block ends with the wrong instruction");
    else
        g_string_truncate(blocks, blocks->len - 1);
    g_string_append(parser->code, "}\n");
}

static void take_repeat(struct parser *parser) {
    struct source count = take_source(parser, false);
    if (count.kind != PARAMETER)
        require(parser, NV4, "a computed loop count");
    if (count_blocks(parser, "R") >= MOST_LOOPS)
        fault(parser, "loops nest too deep");
    g_string_append_c(parser->blocks, 'R');
    g_string_append_printf(parser->code, "for (int n = int(min(%s.x, %s)); n > 0; n--) {\n",
                           count.glsl, parser->language & NV4 ? "1e9" : "255.0");
}

static bool take_block(struct parser *parser, const char *name) {
    if (g_str_equal(name, "IF")) {
        if (count_blocks(parser, "IE") >= MOST_BRANCHES)
            fault(parser, "branches nest too deep");
        g_string_append_c(parser->blocks, 'I');
        g_string_append_printf(parser->code, "if (any(%s)) {\n", take_condition(parser));
    } else if (g_str_equal(name, "ELSE")) {
        close_block(parser, "I");
        g_string_append_c(parser->blocks, 'E');
        g_string_append(parser->code, "else {\n");
    } else if (g_str_equal(name, "ENDIF")) {
        close_block(parser, "IE");
    } else if (g_str_equal(name, "REP")) {
        take_repeat(parser);
    } else if (g_str_equal(name, "ENDREP")) {
        close_block(parser, "R");
    } else if (g_str_equal(name, "BRK")) {
        if (count_blocks(parser, "R") == 0)
            fault(parser, "BRK is outside a loop");
        take_guarded(parser, "break;");
    } else {
        return false;
    }
    return true;
}

bool take_flow(struct parser *parser, const char *name) {
    bool branches = parser->language & BRANCHING;
    if (!(parser->language & ANY_NV))
        return false;
    if (g_str_equal(name, "CAL"))
        take_call(parser);
    else if (branches && g_str_equal(name, "RET"))
        take_jump(parser, "if (called == 0) return; next = calls[--called];");
    else if (g_str_equal(name, "RET"))
        take_guarded(parser, "return;");
    else if (branches && g_str_equal(name, "BRA"))
        take_jump(parser, text_of(parser, "next = %u;",
                                  find_label(parser, take_identifier(parser))->number));
    else
        return !branches && take_block(parser, name);
    return true;
}

void finish_flow(struct parser *parser) {
    GHashTableIter labels;
    gpointer name, label;
    g_hash_table_iter_init(&labels, parser->labels);
    while (g_hash_table_iter_next(&labels, &name, &label)) {
        if (!((struct label *)label)->is_defined)
            fault(parser, "the label %s is not defined", (char *)name);
    }
    if (parser->blocks->len > 0)
        fault(parser, "a block is still open");
    if (parser->language & BRANCHING) {
        g_string_prepend(parser->code, "int calls[4], called = 0, next = 0;\n"
                                       "for (;;) {\nif (next == 0) {\n");
        g_string_append(parser->code, "return;\n}\n}\n");
    }
}
