#include "emit/text/head.h"

#include "emit/text/operands.h"
#include "ir/names.h"

const struct word text_output_colors[] = {TEXT("output.out_color0"), TEXT("output.out_color1"),
                                          TEXT("output.out_color2"), TEXT("output.out_color3")};

const struct text_alias text_macro = {TEXT("#define "), {TEXT(" "), TEXT(" ")}, TEXT("\n")};

static void write_file(const struct text_printer *printer, const struct text_declaration *words,
                       enum ir_file file, uint32_t word) {
    const struct ir_program *program = printer->program;
    bool is_register = file == IR_TEMP || (file >= IR_INPUT && file <= IR_PATCH);
    uint32_t type = is_register ? program->register_type : ir_files[file].type;
    bool is_precise =
        file == IR_PRECISE || (program->forbids_refactoring && ir_has(program, IR_HAS_PRECISE) &&
                               file != IR_INPUT && (is_register || file < IR_PRECISE));
    /* From IR_ADDRESS on, zero is a value that the program counts on, and not just a guard. */
    bool zero = file >= IR_ADDRESS || ir_guarded(program, SLUICE_GUARD_ZERO);
    for (uint64_t bits = ir_used_words(program, file)[word]; bits; bits &= bits - 1) {
        char *at = text_begin_line(printer);
        if (is_precise)
            at = PUT(at, "precise ");
        at = text_put_file(put_word(at, &words->before[type]), file);
        text_end_line(printer, put_word(put_u32(at, word * 64 + lowest_bit(bits)),
                                        zero ? &words->zeroed[type] : &words->bare[type]));
    }
}

void text_write_registers(const struct text_printer *printer,
                          const struct text_declaration *words) {
    const struct ir_program *program = printer->program;
    for (uint32_t word = 0; word <= program->last_temp / 64; word++)
        write_file(printer, words, IR_TEMP, word);
    for (enum ir_file file = IR_SCRATCH; file < IR_FLOAT_CONSTANT; file++) {
        if (ir_used(program, file))
            write_file(printer, words, file, 0);
    }
}

static ALWAYS_INLINE char *open_alias(const struct text_printer *printer,
                                      const struct text_alias *words, enum ir_file file,
                                      uint32_t index) {
    char *at = text_put_file(put_word(text_begin_line(printer), &words->open), file);
    return put_word(put_u32(at, index), &words->middle[ir_files[file].type]);
}

void text_write_slots(const struct text_printer *printer, const struct text_alias *words,
                      uint32_t set, const sluice_constants *constants) {
    const struct ir_program *program = printer->program;
    enum ir_file file = ir_constant_file(set);
    const sluice_range *range = constants->ranges;
    for (uint32_t number = 0; number < ir_page_count(program, set); number++) {
        const struct ir_page *page = ir_find_page(program, set, number);
        uint64_t bits = ir_used_words(program, file)[number] & ~(page ? page->defined : 0);
        for (; bits; bits &= bits - 1) {
            uint32_t index = number * 64 + lowest_bit(bits);
            range += index >= range->first + range->count;
            char *at = put_word(open_alias(printer, words, file, index),
                                &ir_array_names[program->stage][set]);
            at = PUT(put_u32(PUT(at, "["), range->slot + index - range->first), "]");
            text_end_line(printer, put_word(at, &words->close));
        }
    }
}

void text_write_definitions(const struct text_printer *printer, const struct text_alias *words,
                            uint32_t set, const sluice_constants *constants) {
    enum ir_file file = ir_constant_file(set);
    for (uint32_t i = 0; i < constants->definition_count; i++) {
        const sluice_definition *definition = &constants->definitions[i];
        char *at = open_alias(printer, words, file, definition->index);
        at = text_put_literal(at, printer, definition->bits, 4, ir_files[file].type);
        text_end_line(printer, put_word(at, &words->close));
    }
}

void text_write_contents(const struct text_printer *printer, const struct ir_object *table) {
    for (size_t i = 0; i < table->size; i++) {
        char *at = PUT(put_if(text_begin_line(printer), i > 0, ','), "\n    ");
        text_end_line(printer, text_put_literal(at, printer, &table->contents[4 * i], 4, IR_UINT));
    }
}

char *text_put_pattern(char *at, const char *pattern, const struct word *name) {
    for (const char *mark; (mark = strchr(pattern, '$')); pattern = mark + 1)
        at = put_word(put_bytes(at, pattern, (size_t)(mark - pattern)), name);
    return put_string(at, pattern);
}

static void write_prototype(const struct text_printer *printer, enum ir_op op, uint32_t detail) {
    text_end_line(printer,
                  PUT(text_put_signature(text_begin_line(printer), printer, op, detail), ";\n"));
}

void text_write_prototypes(const struct text_printer *printer) {
    static const enum ir_file indexable[] = {IR_FLOAT_CONSTANT, IR_INPUT, IR_OUTPUT, IR_PATCH};
    const struct ir_program *program = printer->program;
    for (size_t i = 0; i < COUNT_OF(indexable); i++) {
        if (program->accesses[IR_LOADED][indexable[i]])
            write_prototype(printer, IR_BEGIN_LOADER, indexable[i]);
        if (program->accesses[IR_STORED][indexable[i]])
            write_prototype(printer, IR_BEGIN_STORER, indexable[i]);
    }
    const uint64_t *called = ir_used_words(program, IR_SUBROUTINE);
    for (uint32_t word = 0;
         program->in_subroutine && word * 64 <= ir_files[IR_SUBROUTINE].last_index; word++) {
        for (uint64_t bits = called[word]; bits; bits &= bits - 1)
            write_prototype(printer, IR_BEGIN_SUBROUTINE, word * 64 + lowest_bit(bits));
    }
}

void text_write_helpers(const struct text_printer *printer, const struct text (*helpers)[4],
                        uint64_t wanted) {
    for (; wanted; wanted &= wanted - 1) {
        const struct text *helper = &helpers[lowest_bit(wanted) / 4][lowest_bit(wanted) % 4];
        text_end_line(printer, put_bytes(text_begin_line(printer), helper->bytes, helper->length));
    }
}
