/* sluice generate. It reads no input, so it needs no worker. */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/directory.h"
#include "cli/outputs.h"
#include "flags/words.h"
#include "generator/generator.h"

/* Direct3D 9's models come first, and then DXBC's. */
enum { FIRST_DXBC = GENERATOR_MODEL_COUNT, MODEL_COUNT = FIRST_DXBC + DXBC_GENERATOR_MODEL_COUNT };

enum { USUAL_LENGTH = 24, MOST_LENGTH = 1000 };

static const char *model_name(unsigned model) {
    return model < FIRST_DXBC ? generator_model_name(model)
                              : dxbc_generator_model_name(model - FIRST_DXBC);
}

static bool choose_model(const char *name, struct recipe *recipe) {
    unsigned models[MODEL_COUNT], count = 0;
    for (unsigned model = 0; model < MODEL_COUNT; model++) {
        if (model < FIRST_DXBC || !recipe->comparable ||
            has_comparable_dxbc_shaders(model - FIRST_DXBC))
            models[count++] = model;
    }
    for (unsigned i = 0; i < count; i++) {
        recipe->model = models[i];
        if (name ? strcmp(name, model_name(models[i])) == 0 : i == recipe->seed % count)
            return true;
    }

    struct buffer names = {};
    for (unsigned i = 0; i < count; i++)
        buffer_print(&names, " %s", model_name(models[i]));
    complain("sluice: --model%s is one of%s", recipe->comparable ? " with --comparable" : "",
             names.data);
    buffer_free(&names);
    return false;
}

static bool read_recipe(const struct arguments *arguments, struct recipe *recipe) {
    const char *const *flags = arguments->flags;
    uint32_t length = USUAL_LENGTH;
    if (!flags[FLAG_SEED] || !parse_number(flags[FLAG_SEED], 0, UINT32_MAX, &recipe->seed))
        return complain("sluice: generate needs --seed, from 0 to %u", UINT32_MAX);
    if (flags[FLAG_LENGTH] && !parse_number(flags[FLAG_LENGTH], 0, MOST_LENGTH, &length))
        return complain("sluice: --length is from 0 to %d", MOST_LENGTH);
    recipe->length = length;
    recipe->comparable = flags[FLAG_COMPARABLE] != nullptr;
    return choose_model(flags[FLAG_MODEL], recipe);
}

static char *follow_recipe(struct recipe recipe) {
    if (recipe.model < FIRST_DXBC)
        return generate_shader(recipe);
    return (recipe.comparable ? generate_comparable_dxbc_shader : generate_dxbc_shader)(
        recipe.seed, recipe.model - FIRST_DXBC, recipe.length);
}

enum outcome run_generate(sluice_translator *translator, const struct arguments *arguments) {
    struct recipe recipe = {};
    if (!read_recipe(arguments, &recipe))
        return FAILED;
    char *text = follow_recipe(recipe);
    if (!text)
        out_of_memory();

    sluice_output shader = {text, strlen(text)};
    const char *path = arguments->flags[FLAG_OUTPUT], *profile = infer_profile(path);
    bool is_bytecode =
        arguments->flags[FLAG_BYTECODE] || (profile && strcmp(profile, "bytecode") == 0);
    bool made = !is_bytecode ||
                sluice_assemble(translator, text, shader.size, &shader) == SLUICE_OK ||
                complain("sluice: %s", sluice_get_diagnostic(translator)->message);
    struct buffer output = {};
    buffer_add(&output, shader.data, shader.size);
    made = made && write_named_output(path, arguments->flags[FLAG_SEED],
                                      is_bytecode ? "bin" : "asm", &output, 1);
    buffer_free(&output);
    free(text);
    return made ? DONE : FAILED;
}
