/* Tokens, and faults. */
#include "runner/arb/parser.h"

void fault(struct parser *parser, const char *format, ...) {
    if (parser->fault)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    parser->fault = g_strdup_printf("line %u: %s", parser->line, cause);
    parser->next = parser->token = "";
}

const char *text_of(struct parser *parser, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(parser->strings, text);
}

static size_t word_length(const char *text) {
    size_t length = 0;
    while (g_ascii_isalnum(text[length]) || text[length] == '_' || text[length] == '$')
        length++;
    return length;
}

static size_t token_length(const char *text) {
    if (g_str_has_prefix(text, ".."))
        return 2;
    size_t word = word_length(text);
    if (!g_ascii_isdigit(*text) || g_str_has_prefix(text + word, ".."))
        return word ? word : *text != '\0';
    char *end = nullptr;
    g_ascii_strtod(text, &end);
    return (size_t)(end - text) + word_length(end); /* As in 2D. */
}

const char *advance(struct parser *parser) {
    const char *taken = parser->token;
    for (; g_ascii_isspace(*parser->next); parser->next++)
        parser->line += *parser->next == '\n';
    size_t length = token_length(parser->next);
    parser->token = g_string_chunk_insert_len(parser->strings, parser->next, (gssize)length);
    parser->next += length;
    return taken;
}

bool accept_token(struct parser *parser, const char *token) {
    if (!g_str_equal(parser->token, token))
        return false;
    advance(parser);
    return true;
}

void expect_token(struct parser *parser, const char *token) {
    if (!accept_token(parser, token))
        fault(parser, "expected %s, not '%s'", token, parser->token);
}

bool accept_member(struct parser *parser, const char *word) {
    if (!g_str_equal(parser->token, ".") || word_length(parser->next) != strlen(word) ||
        !g_str_has_prefix(parser->next, word))
        return false;
    advance(parser);
    advance(parser);
    return true;
}

const char *take_identifier(struct parser *parser) {
    if (word_length(parser->token) == 0 || g_ascii_isdigit(*parser->token))
        fault(parser, "expected a name, not '%s'", parser->token);
    return advance(parser);
}

unsigned take_integer(struct parser *parser, unsigned limit) {
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(parser->token, 10, 0, limit - 1, &value, nullptr))
        fault(parser, "expected an integer below %u, not '%s'", limit, parser->token);
    advance(parser);
    return (unsigned)value;
}

unsigned take_subscript(struct parser *parser, unsigned limit) {
    expect_token(parser, "[");
    unsigned value = take_integer(parser, limit);
    expect_token(parser, "]");
    return value;
}

bool at_number(const struct parser *parser) {
    return g_ascii_isdigit(*parser->token);
}

const char *take_number(struct parser *parser) {
    bool negative = accept_token(parser, "-");
    char *end = nullptr;
    float value = (float)g_ascii_strtod(parser->token, &end);
    if (!at_number(parser) || *end || strpbrk(parser->token, "xX"))
        fault(parser, "expected a number, not '%s'", parser->token);
    advance(parser);
    guint32 bits;
    value = negative ? -value : value;
    memcpy(&bits, &value, sizeof bits);
    return text_of(parser, "uintBitsToFloat(%uu)", bits);
}

void require(struct parser *parser, unsigned languages, const char *what) {
    if (!(parser->language & languages))
        fault(parser, "this language lacks %s", what);
}
