#include "tgsi/input/damage.h"

#include "support/capture.h"
#include "tgsi/input/folders.h"
#include "validity/dxbc/checks.h"

struct shader_folder damaged_tgsi(void) {
    struct shader_folder seeds = shader_folder_load(OWN_TGSI);
    size_t count = setting("SLUICE_SHADERS", (unsigned)seeds.count);
    struct shader_folder damaged = {g_new0(struct shader_file, count), count};
    for (size_t i = 0; i < count; i++) {
        uint32_t number = setting("SLUICE_SEED", 0) + (uint32_t)i;
        const struct shader_file *seed = &seeds.files[number % seeds.count];
        struct shader_file *file = &damaged.files[i];
        g_autoptr(GRand) random = g_rand_new_with_seed(number);
        file->name = g_strdup_printf("%s, damage %u", seed->name, number);
        file->bytes = g_bytes_unref_to_data(assemble_text(seed->bytes, seed->size), &file->size);
        for (int round = 0; round < 4; round++)
            damage_within_the_rules(random, &(sluice_options){}, file);
    }
    shader_folder_free(&seeds);
    return damaged;
}
