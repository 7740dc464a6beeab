/* The temporaries: where the IR's private registers and arrays lie, and what they start with. */
#include "emit/tgsi/output.h"

static uint32_t word_count(const struct ir_program *program, enum ir_file file) {
    return file == IR_TEMP ? program->last_temp / 64 + 1 : 1;
}

/* One more than the highest register in use. */
static uint32_t extent_of(const struct ir_program *program, enum ir_file file) {
    uint32_t word = word_count(program, file) - 1;
    while (word > 0 && ir_used_words(program, file)[word] == 0)
        word--;
    uint32_t extent = 64 * word;
    for (uint64_t bits = ir_used_words(program, file)[word]; bits; bits >>= 1)
        extent++;
    return extent;
}

static uint32_t object_count(const struct ir_program *program) {
    return program->parts ? program->parts->object_count : 0;
}

/* virglrenderer cannot index immediates, so a table is an array too. */
static bool is_array(const struct ir_object *object) {
    return (object->key.kind == IR_PRIVATE_ARRAY || object->key.kind == IR_TABLE) &&
           object->size > 0;
}

void tgsi_place_registers(struct tgsi_output *out) {
    const struct ir_program *program = out->program;
    uint32_t next = program->parts ? TGSI_OFFSET_TEMPORARY + 1 : 0, shared_words = 0;
    for (enum ir_file file = IR_TEMP; file <= IR_KILL; file++) {
        out->first_of_file[file] = (uint16_t)next;
        next += extent_of(program, file);
    }
    for (uint64_t names = tgsi_names_in_use(program); names; names &= names - 1)
        out->named[lowest_bit(names)] = (uint16_t)next++;

    out->first_array = next;
    for (uint32_t i = 0; i < object_count(program); i++) {
        const struct ir_object *object = program->parts->objects[i];
        out->first_of[i] = (uint16_t)(is_array(object) ? next : shared_words);
        next += is_array(object) ? object->size : 0;
        shared_words += object->key.kind == IR_SHARED_ARRAY ? object->size : 0;
    }
    out->first_on_stack = out->first_work = out->next_work = out->temporary_count = next;
    out->address_count = 0;
}

static void clear_file(struct tgsi_output *out, enum ir_file file) {
    for (uint32_t word = 0; word < word_count(out->program, file); word++) {
        uint32_t first = out->first_of_file[file] + 64 * word;
        for (uint64_t bits = ir_used_words(out->program, file)[word]; bits; bits &= bits - 1)
            WRITE(out, MOV, temporary(first + lowest_bit(bits)), tgsi_scalar(out, 0));
    }
}

void tgsi_start_registers(struct tgsi_output *out) {
    const struct ir_program *program = out->program;
    /* From IR_ADDRESS on, zero is a value that the program counts on, and not just a guard. */
    enum ir_file first = ir_guarded(program, SLUICE_GUARD_ZERO) ? IR_TEMP : IR_ADDRESS;
    for (enum ir_file file = first; file <= IR_KILL; file++)
        clear_file(out, file);
    for (uint32_t padding = program->padding; padding; padding &= padding - 1)
        WRITE(out, MOV, operand_of(SLUICE_TGSI_FILE_OUTPUT, out->outputs[lowest_bit(padding)]),
              tgsi_scalar(out, 0));
    for (uint32_t i = 0; i < object_count(program); i++) {
        const struct ir_object *table = program->parts->objects[i];
        for (uint32_t row = 0; table->key.kind == IR_TABLE && row < table->size; row++)
            WRITE(out, MOV, tgsi_element(out, table, row),
                  tgsi_vector(out, &table->contents[4 * (size_t)row]));
    }
}

/* `array` is 0 for registers that are not indexed. */
static void declare_range(struct tgsi_output *out, sluice_tgsi_file file, uint32_t first,
                          uint32_t end, uint32_t array) {
    if (first >= end)
        return;
    sluice_tgsi_declaration range = sluice_tgsi_default_declaration(file);
    range.first = first;
    range.last = end - 1;
    range.has_array = array != 0;
    range.array = array;
    tgsi_add_declaration(out, &range);
}

void tgsi_declare_registers(struct tgsi_output *out) {
    const struct ir_program *program = out->program;
    if (out->temporary_count > TGSI_MOST_TEMPORARIES) {
        ir_refuse(program, "more than 32768 temporaries", "glsl450");
        return;
    }
    declare_range(out, SLUICE_TGSI_FILE_TEMPORARY, 0, out->first_array, 0);
    for (uint32_t i = 0; i < object_count(program); i++) {
        const struct ir_object *object = program->parts->objects[i];
        if (is_array(object))
            declare_range(out, SLUICE_TGSI_FILE_TEMPORARY, out->first_of[i],
                          out->first_of[i] + object->size, tgsi_element(out, object, 0).array);
    }
    declare_range(out, SLUICE_TGSI_FILE_TEMPORARY, out->first_on_stack, out->temporary_count, 0);
    declare_range(out, SLUICE_TGSI_FILE_ADDRESS, 0, out->address_count, 0);
}
