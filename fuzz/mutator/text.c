/* Assembly and TGSI text. A piece of a line gives way to a like piece of another. */
#include <string.h>

#include "edit.h"

static struct span whole(const GString *text) {
    return (struct span){0, text->len};
}

static size_t line_size(const GString *text, size_t start) {
    const char *end = memchr(text->str + start, '\n', text->len - start);
    return end ? (size_t)(end - text->str) - start + 1 : text->len - start;
}

typedef bool letter_class(char letter);

static bool in_number(char letter) {
    return g_ascii_isdigit(letter);
}

static bool in_word(char letter) {
    return g_ascii_isalpha(letter);
}

static bool in_name(char letter) {
    return g_ascii_isalnum(letter) || letter == '_';
}

static bool in_operand(char letter) {
    return letter != ',' && !g_ascii_isspace(letter);
}

/* The run of the class with this number, counting round again. Empty if the line has none. */
static struct span find_run(const GString *line, letter_class *is_in, size_t number) {
    struct span runs[32] = {{0, 0}};
    size_t count = 0;
    for (size_t at = 0; at < line->len && count < G_N_ELEMENTS(runs); at++) {
        size_t start = at;
        while (at < line->len && is_in(line->str[at]))
            at++;
        if (at > start)
            runs[count++] = (struct span){start, at - start};
    }
    return runs[count ? number % count : 0];
}

static void replace_run(GString *line, const GString *other) {
    static letter_class *const classes[] = {in_word, in_name, in_operand, in_operand};
    letter_class *class = classes[roll(G_N_ELEMENTS(classes))];
    size_t number = one_in(4) ? 0 : g_random_int();
    struct span from = find_run(other, class, number == 0 || one_in(2) ? number : g_random_int());
    g_autoptr(GString) new = copy_span(other, from);
    replace_span(line, find_run(line, class, number), new);
}

static void replace_number(GString *line) {
    g_autoptr(GString) new = g_string_new(nullptr);
    g_string_printf(new, "%u", telling_number());
    replace_span(line, find_run(line, in_number, g_random_int()), new);
}

/* Gives an operand another mask or swizzle, and at times a sign or bars. */
static void decorate_operand(GString *line) {
    struct span old = find_run(line, in_operand, g_random_int());
    g_autoptr(GString) new = copy_span(line, old);
    const char *dot = strrchr(new->str, '.');
    if (dot)
        g_string_truncate(new, (size_t)(dot - new->str));
    g_string_append_c(new, '.');
    bool is_mask = one_in(2);
    for (size_t lane = 0; lane < 4; lane++) {
        if (!is_mask || one_in(2))
            g_string_append_c(new, "xyzw"[is_mask ? lane : roll(4)]);
    }
    if (one_in(8))
        g_string_append_c(g_string_prepend_c(new, '|'), '|');
    if (one_in(8))
        g_string_prepend_c(new, '-');
    replace_span(line, old, new);
}

static void cross_lines(GString *line, const GString *other) {
    size_t from = find_run(other, in_name, g_random_int()).start;
    g_string_truncate(line, find_run(line, in_name, g_random_int()).start);
    g_string_append_len(line, other->str + from, (gssize)(other->len - from));
}

static void mutate_line([[maybe_unused]] const GString *text, GString *line, const GString *other) {
    size_t choice = roll(12);
    if (choice < 5)
        replace_run(line, other);
    else if (choice < 8)
        replace_number(line);
    else if (choice < 9)
        decorate_operand(line);
    else if (choice < 10)
        cross_lines(line, other);
    else
        mutate_freely(line);
}

const struct format text_format = {whole, line_size, mutate_line, replace_span};
