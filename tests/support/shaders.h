/* Folders of shaders, loaded for tests and benchmarks. */
#ifndef SLUICE_TESTS_SHADERS_H
#define SLUICE_TESTS_SHADERS_H

#include <stddef.h>

#define OWN_SEEDS SLUICE_SOURCE_DIR "/corpus/seeds"
#define REAL_SHADERS SLUICE_SHARED "/corpus/d3d9"
#define REAL_EFFECTS SLUICE_SHARED "/corpus/effects"

struct shader_file {
    char *name; /* Without its folder. */
    char *bytes;
    size_t size;
};

struct shader_folder {
    struct shader_file *files;
    size_t count;
};

/* Loads every file in name order. A folder that does not exist has none. */
struct shader_folder shader_folder_load(const char *path);

/* Every shader of every effect there. All must open. */
struct shader_folder shader_folder_of_effects(const char *path);

void shader_folder_free(struct shader_folder *folder);

#endif
