#include "validity/fxc/corpus.h"

struct shader_folder load_fxc_shaders(void) {
    struct shader_folder shaders = shader_folder_load(FXC_SHADERS);
    struct shader_folder embedded = shader_folder_of_effects(FXC_EFFECTS);
    if (shaders.count == 0 || embedded.count == 0)
        g_error("%s is empty; run this test through ctest", SLUICE_FXC_CORPUS);
    shaders.files = g_renew(struct shader_file, shaders.files, shaders.count + embedded.count);
    memcpy(shaders.files + shaders.count, embedded.files, embedded.count * sizeof *embedded.files);
    shaders.count += embedded.count;
    g_free(embedded.files);
    return shaders;
}

char *list_instructions(const char *name, const void *input, size_t size) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output listing;
    if (sluice_translate(translator, "d3d", input, size, &listing) != SLUICE_OK) {
        const sluice_diagnostic *error = sluice_get_diagnostic(translator);
        g_printerr("%s:%u: %s\n", name, error->line, error->message);
    }
    char *copy = listing.size > 0 ? g_strdup(listing.data) : nullptr;
    sluice_destroy(translator);
    return copy;
}
