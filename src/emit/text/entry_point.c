#include "emit/text/entry_point.h"

/* It takes the place of the writer's callback, and counts the occurrences of `name`. */
struct text_name_scanner {
    const char *name;
    sluice_writer *callback;
    void *context;
    bool discards_output;
    uint32_t occurrence_count;
    /* An identifier may span two writes. */
    const char *unmatched; /* The rest of `name`, or null once the current identifier differs. */
    char last_symbol; /* What precedes the current identifier, ignoring spaces after a symbol. */
};

static_assert(sizeof((sluice_options *)nullptr)->entry_point <= 32, "a bit for each offset");

/* `offsets` has a bit for each offset in `name` up to which a pattern has matched. Returns the same
 * after one more character of the pattern. */
static uint32_t match_character(const char *name, uint32_t offsets, char character) {
    uint32_t matched = 0;
    for (uint32_t i = 0; name[i]; i++) {
        bool matches = character == '?' ? name[i] >= 'a' || name[i] <= '9' : name[i] == character;
        matched |= (offsets >> i & matches) << (i + 1);
    }
    return matched;
}

static bool is_reserved(const char *name, const char *patterns) {
    uint32_t end = 1U << strlen(name), offsets = 1, group_start = 0, group_end = 0;
    for (; *patterns; patterns++) {
        switch (*patterns) {
        case '(':
            group_start = offsets;
            group_end = 0;
            break;
        case '|':
            group_end |= offsets;
            offsets = group_start;
            break;
        case ')':
            offsets |= group_end;
            break;
        case '*':
            offsets = offsets ? end | (end - (1U << lowest_bit(offsets))) : 0;
            break;
        case ' ':
            if (offsets & end)
                return true;
            offsets = 1;
            break;
        default:
            offsets = match_character(name, offsets, *patterns);
            break;
        }
    }
    return false;
}

static bool is_identifier_character(char character) {
    return character == '_' || is_within((uint8_t)character, '0', 10) ||
           is_within((uint8_t)character | 0x20U, 'a', 26);
}

/* A member, an attribute or a string is in another namespace than a function. WGSL declares a
 * member as in `@location(0) name: type`. */
static bool is_in_other_namespace(char before, char after) {
    return before == '.' || before == '@' || before == '"' || (before == ')' && after == ':');
}

static void scan_character(struct text_name_scanner *scanner, char character) {
    const char *unmatched = scanner->unmatched;
    if (is_identifier_character(character)) {
        scanner->unmatched = unmatched && *unmatched == character ? unmatched + 1 : nullptr;
        return;
    }
    if (unmatched && !*unmatched && !is_in_other_namespace(scanner->last_symbol, character))
        scanner->occurrence_count++;
    if (character == '[' && scanner->last_symbol == '\n') /* An attribute in HLSL. */
        scanner->last_symbol = '@';
    else if (character != ' ' || unmatched != scanner->name)
        scanner->last_symbol = character;
    scanner->unmatched = scanner->name;
}

static int scan_output(void *context, sluice_section section, const char *data, size_t size) {
    struct text_name_scanner *scanner = context;
    for (size_t i = 0; i < size; i++)
        scan_character(scanner, data[i]);
    if (scanner->discards_output || !scanner->callback)
        return 0;
    return scanner->callback(scanner->context, section, data, size);
}

static void reject_name(const struct ir_program *program, const char *reason) {
    diag_fail(program->diag, SLUICE_E_ARGUMENT, "the entry point cannot be named %s: %s %s",
              program->options->entry_point, program->target.name, reason);
}

void text_start_entry_point_check(struct text_printer *printer, const char *reserved_words) {
    const struct ir_program *program = printer->program;
    const char *name = program->options->entry_point;
    struct writer *writer = printer->writer;
    if (memcmp(name, "main", sizeof "main") == 0)
        return;
    if (is_reserved(name, reserved_words))
        reject_name(program, "reserves that name for a keyword or a built-in");
    printer->name_scanner = ARENA_ARRAY(program->arena, struct text_name_scanner, 1);
    if (!printer->name_scanner)
        return;
    *printer->name_scanner = (struct text_name_scanner){
        .name = name, .callback = writer->callback, .context = writer->context, .unmatched = name};
    writer->callback = scan_output;
    writer->context = printer->name_scanner;
}

void text_finish_entry_point_check(struct text_printer *printer, const struct emitter *emitter,
                                   const sluice_reflection *reflection) {
    struct text_name_scanner *scanner = printer->name_scanner;
    struct writer *writer = printer->writer;
    if (!scanner)
        return;
    writer_flush(writer);
    if (diag_failed(writer->diag))
        return;
    size_t written = writer->written;
    scanner->discards_output = true;
    emitter->write_head(printer, reflection);
    writer_flush(writer);
    writer->written = written;
    writer->callback = scanner->callback;
    writer->context = scanner->context;
    /* One occurrence is the entry point's definition. */
    if (scanner->occurrence_count > 1)
        reject_name(printer->program, "output for this shader already uses that name");
}
