#include "validity/dxbc/checks.h"

#include <string.h>

#include "generator/dice.h"
#include "generator/generator.h"

struct shader_folder load_real_dxbc(void) {
    struct shader_folder folder = shader_folder_load(SLUICE_SHARED "/corpus/dxbc");
    if (folder.count == 0)
        skip();
    return folder;
}

const char *check_dxbc(struct validator *validator, const struct shader_file *file) {
    unsigned stage = stage_of(file);
    const struct translated_shader *shader = validator_result(validator, stage);
    g_autofree char *previous = shader->reflection ? g_strdup(shader->code.data) : nullptr;
    const sluice_diagnostic *result = validator_translate(validator, file, stage);
    if (result->code == SLUICE_OK) {
        /* Other options often give the same code again. */
        if (g_strcmp0(shader->code.data, previous) != 0)
            validator_compile(validator, file->name, stage);
        return nullptr;
    }
    if (result->code != SLUICE_E_UNSUPPORTED)
        validator_fault(validator, file->name, "%s", result->message);
    return result->message;
}

struct shader_file generated_dxbc(uint32_t seed, unsigned model, unsigned length) {
    g_autofree char *text = generate_dxbc_shader(seed, model, length);
    return assembled_shader(text, dxbc_generator_model_name(model), seed, length);
}

/* Changes a bit of a word, or makes the word a small number or a copy of another. */
static void damage(GRand *random, struct shader_file *file) {
    uint32_t *words = (uint32_t *)(void *)file->bytes;
    size_t count = file->size / sizeof *words;
    uint32_t *word = &words[below(random, count)];
    if (one_in(random, 4))
        *word = words[below(random, count)];
    else if (one_in(random, 4))
        *word = below(random, 70);
    else
        *word ^= 1U << below(random, 32);
}

void damage_within_the_rules(GRand *random, const sluice_options *options,
                             struct shader_file *file) {
    sluice_translator *judge = sluice_create(nullptr);
    sluice_set_options(judge, options);
    for (size_t tries = below(random, file->size / 4); tries > 0; tries--) {
        g_autofree char *before = g_memdup2(file->bytes, file->size);
        damage(random, file);
        if (sluice_translate(judge, nullptr, file->bytes, file->size, nullptr) != SLUICE_OK)
            memcpy(file->bytes, before, file->size);
    }
    sluice_destroy(judge);
}

bool count_refusal(const struct refusal *list, size_t length, const char *cause, unsigned *counts) {
    for (size_t i = 0; i < length; i++) {
        if (strstr(cause, list[i].reason)) {
            counts[i]++;
            return true;
        }
    }
    return false;
}

unsigned check_refusals(struct validator *validator, const struct refusal *list, size_t length,
                        const unsigned *counts) {
    unsigned sum = 0;
    for (size_t i = 0; i < length; i++) {
        if (counts[i] != list[i].files)
            validator_fault(validator, list[i].reason, "refused %u times", counts[i]);
        sum += counts[i];
    }
    return sum;
}
