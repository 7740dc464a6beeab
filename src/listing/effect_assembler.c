#include "assembly/buffer.h"
#include "d3d9/standalone.h"
#include "input/format.h"
#include "listing/effect.h"

static const struct asm_buffer *assemble_text(const struct effect *effect,
                                              const sluice_limits *limits) {
    struct reader text = effect->file;
    struct reader allowed = reader_part(&text, min_size(reader_left(&text), limits->text_bytes));
    struct assembler *assembler =
        assembler_create(effect->arena, (struct asm_sink){}, limits->instructions);
    if (!assembler)
        return nullptr;
    assembler_feed(assembler, &allowed);
    if (reader_left(&text) > 0) {
        effect->diag->at = (struct place){.offset = limits->text_bytes};
        diag_fail(effect->diag, SLUICE_E_LIMIT, "the text exceeds the limit text_bytes (%u)",
                  (unsigned)limits->text_bytes);
    }
    if (!diag_failed(effect->diag))
        assembler_finish(assembler);
    return diag_failed(effect->diag) ? nullptr : assembler_get_effect(assembler);
}

static void validate_shaders(const struct effect *effect, const sluice_options *options) {
    const sluice_options shader_options = listing_get_effect_options(options);
    struct d3d9_standalone *standalone = ARENA_ARRAY(effect->arena, struct d3d9_standalone, 1);
    struct arena *scratch = d3d9_create_scratch_arena(effect->arena);
    for (uint32_t i = 0; i < effect->info.shader_count && !diag_failed(effect->diag); i++) {
        const sluice_effect_shader *shader = &effect->info.shaders[i];
        struct reader code = reader_over(shader->code, shader->size);
        arena_reset(scratch);
        d3d9_start_standalone(standalone, scratch, &shader_options, nullptr);
        standalone->front.offset = effect->diag->at.offset = shader->offset;
        d3d9_decode(&standalone->front, &code);
        if (!diag_failed(effect->diag))
            d3d9_finish(&standalone->front);
    }
}

bool listing_assemble_effect(struct effect *effect, const sluice_options *options) {
    struct diag *diag = effect->diag;
    uint32_t text_size = (uint32_t)reader_left(&effect->file);
    const struct asm_buffer *buffer = assemble_text(effect, &options->limits);
    if (!buffer)
        return false;
    effect->file = asm_get_range(buffer, 0, asm_get_size(buffer));
    diag->at = (struct place){};
    struct reader header = effect->file;
    uint32_t tag = reader_u32(&header);
    if (tag != FORMAT_EFFECT_TAG && tag != FORMAT_XNA_TAG)
        diag_fail(diag, SLUICE_E_FORMAT, "the data of .effect must start with 0xfeff0901");
    else if (effect_read(effect))
        validate_shaders(effect, options);
    effect->info.size = text_size;
    if (!diag_failed(diag))
        return true;
    struct place location = asm_find_location(buffer, (uint32_t)diag->first.offset);
    diag->first.offset = location.offset;
    diag->first.line = location.line;
    diag->first.column = location.column;
    return false;
}
