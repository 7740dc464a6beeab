#include "support/shaders.h"

#include "support/shared_data.h"

#include <glib.h>
#include <sluice/effect.h>
#include <stdlib.h>
#include <string.h>

static int compare_names(const void *a, const void *b) {
    return strcmp(((const struct shader_file *)a)->name, ((const struct shader_file *)b)->name);
}

struct shader_folder shader_folder_load(const char *path) {
    GDir *directory = check_input_path(path) ? g_dir_open(path, 0, nullptr) : nullptr;
    if (!directory)
        return (struct shader_folder){nullptr, 0};

    GArray *files = g_array_new(FALSE, FALSE, sizeof(struct shader_file));
    for (const char *name; (name = g_dir_read_name(directory));) {
        struct shader_file file = {g_strdup(name), nullptr, 0};
        char *full_path = g_build_filename(path, name, nullptr);
        GError *error = nullptr;
        if (!g_file_get_contents(full_path, &file.bytes, &file.size, &error))
            g_error("%s", error->message);
        g_array_append_val(files, file);
        g_free(full_path);
    }
    g_dir_close(directory);
    g_array_sort(files, compare_names);

    size_t count = files->len;
    return (struct shader_folder){(struct shader_file *)(void *)g_array_free(files, FALSE), count};
}

void shader_folder_free(struct shader_folder *folder) {
    for (size_t i = 0; i < folder->count; i++) {
        g_free(folder->files[i].name);
        g_free(folder->files[i].bytes);
    }
    g_free(folder->files);
}

struct shader_folder shader_folder_of_effects(const char *path) {
    struct shader_folder effects = shader_folder_load(path);
    GArray *shaders = g_array_new(FALSE, FALSE, sizeof(struct shader_file));
    sluice_effect *effect = sluice_effect_create(nullptr);
    for (const struct shader_file *file = effects.files; file < effects.files + effects.count;
         file++) {
        if (sluice_effect_open(effect, file->bytes, file->size, nullptr) != SLUICE_OK)
            g_error("%s: %s", file->name, sluice_effect_get_diagnostic(effect)->message);
        const sluice_effect_info *info = sluice_effect_get_info(effect);
        for (uint32_t i = 0; i < info->shader_count; i++) {
            struct shader_file shader = {g_strdup_printf("%s, shader %u", file->name, i),
                                         g_memdup2(info->shaders[i].code, info->shaders[i].size),
                                         info->shaders[i].size};
            g_array_append_val(shaders, shader);
        }
    }
    sluice_effect_destroy(effect);
    shader_folder_free(&effects);
    size_t count = shaders->len;
    return (struct shader_folder){(void *)g_array_free(shaders, FALSE), count};
}
