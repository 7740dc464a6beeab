#include "emit/spirv/module.h"

/* OpSwitch lists its cases first, so the code of an outermost switch waits for its end. */
enum { MOST_SWITCH_MIB = 16 };

static_assert(SPIRV_SLACK * sizeof(uint32_t) <= WRITER_LINE, "code is made in the writer's buffer");

static void open_section(struct spirv_section *section, uint32_t *buffer, size_t words) {
    section->at = section->start = buffer;
    section->full = buffer + words;
}

/* A flush may move the writer's buffer. */
static void open_code(struct spirv_module *module) {
    open_section(&module->code, (uint32_t *)(void *)module->writer->buffer,
                 WRITER_CHUNK / sizeof(uint32_t));
}

void spirv_open(struct spirv_module *module, struct ir_program *program, struct writer *writer) {
    memset(module, 0, offsetof(struct spirv_module, precise));
    module->precise.count = 0;
    module->non_uniform.count = 0;
    module->program = program;
    module->writer = writer;
    module->next_id = ID_FIRST_FREE;
    module->numbers[0] = 1;
    open_code(module);
    open_section(&module->decorations, module->buffers[0], SPIRV_SECTION_WORDS);
    open_section(&module->globals, module->buffers[1], SPIRV_SECTION_WORDS);
}

static size_t empty_buffer(struct spirv_section *section) {
    size_t size = spirv_buffered(section);
    section->at = section->start;
    return size;
}

static void flush(struct spirv_module *module, size_t size) {
    spirv_make_little_endian(module->writer->buffer, size);
    writer_commit(module->writer, module->writer->buffer + size);
    writer_flush(module->writer);
    open_code(module);
}

void spirv_add_bytes(struct spirv_module *module, const void *words, size_t size) {
    const char *bytes = words;
    struct spirv_section *code = &module->code;
    while (size > 0) {
        if (code->at >= code->full)
            flush(module, empty_buffer(code));
        size_t part = min_size(size, (size_t)(code->full - code->at) * sizeof(uint32_t));
        memcpy(code->at, bytes, part);
        code->at += part / sizeof(uint32_t);
        bytes += part;
        size -= part;
    }
}

void spirv_append(struct spirv_module *module, const struct spirv_section *section) {
    for (const struct spirv_chunk *chunk = section->first_chunk; chunk; chunk = chunk->next)
        spirv_add_bytes(module, chunk->words, chunk->size);
    spirv_add_bytes(module, section->start, spirv_buffered(section));
}

/* Code is kept only while a switch is open, and the end of one leaves the buffer empty. */
void spirv_send(struct spirv_module *module) {
    spirv_add_bytes(module, module->code.kept.data, module->code.kept.size);
    module->code.kept.size = 0;
    flush(module, empty_buffer(&module->code));
}

static void add_chunk(struct arena *arena, struct spirv_section *section) {
    size_t size = empty_buffer(section);
    struct spirv_chunk *chunk = arena_allocate(arena, 1, sizeof *chunk + size);
    if (!chunk)
        return;
    chunk->next = nullptr;
    chunk->size = size;
    memcpy(chunk->words, section->start, size);
    *(section->last_chunk ? &section->last_chunk->next : &section->first_chunk) = chunk;
    section->last_chunk = chunk;
}

void spirv_spill(struct spirv_module *module, struct spirv_section *section) {
    if (section != &module->code) {
        add_chunk(module->program->arena, section);
        return;
    }
    if (module->flow.open_switches == 0) {
        spirv_send(module);
        return;
    }
    size_t size = empty_buffer(section);
    if (section->kept.size + size > (size_t)MOST_SWITCH_MIB << 20)
        diag_fail(module->program->diag, SLUICE_E_LIMIT,
                  "a switch takes more than %u MiB of SPIR-V", (unsigned)MOST_SWITCH_MIB);
    if (!diag_failed(module->program->diag))
        arena_append(module->program->arena, &section->kept, section->start, size);
}

/* Run N has the ids for numbers 2^N to 2^(N+1) - 1. */
static uint32_t run_of(uint32_t number) {
    uint32_t run = 0;
    while (number >> run > 1)
        run++;
    return run;
}

uint32_t spirv_marked_id(struct spirv_module *module, struct spirv_marked *marked) {
    uint32_t number = ++marked->count, run = run_of(number), first = 1U << run;
    if (number == first)
        marked->runs[run] = spirv_ids(module, first);
    return marked->runs[run] + number - first;
}

void spirv_decorate_marked(struct spirv_module *module, const struct spirv_marked *marked,
                           uint32_t decoration) {
    for (uint32_t number = 1; number <= marked->count; number++) {
        uint32_t run = run_of(number);
        CODE(module, OP_DECORATE, marked->runs[run] + number - (1U << run), decoration);
    }
}

/* Drivers keep a table as long as the highest id, so these are set aside only when needed. */
uint32_t spirv_reserve_far_ids(struct spirv_module *module, uint32_t file) {
    module->far_ids[file] = spirv_ids(module, ir_files[file].last_index + 1U - SPIRV_NEAR);
    return module->far_ids[file];
}
