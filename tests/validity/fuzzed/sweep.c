#include "validity/fuzzed/sweep.h"

#include "knobs.h"

/* Loops and indices can unroll to megabytes, which stall Mesa and crash glslang. */
enum { LONGEST_JUDGED = 256 << 10 };

struct sweep {
    struct validator *validator;
    fuzzed_judge *judge;
    void *context;
    GHashTable *outputs; /* Many inputs give the same one. */
};

static bool gives_new_output(struct sweep *sweep, const struct shader_file *file) {
    if (validator_translate(sweep->validator, file, 0)->code != SLUICE_OK)
        return false;
    sluice_output code = validator_result(sweep->validator, 0)->code;
    return code.size <= LONGEST_JUDGED &&
           g_hash_table_add(sweep->outputs, g_bytes_new(code.data, code.size));
}

static void sweep_folder(struct sweep *sweep, const char *path, unsigned period) {
    struct validator *validator = sweep->validator;
    struct shader_folder folder = shader_folder_load(path);
    for (size_t i = 0; i < folder.count; i++) {
        if (!is_in_sample(i + g_str_hash(validator->profile) % period, period))
            continue;
        struct shader_file file = folder.files[i];
        struct knobs knobs = knobs_read((const uint8_t *)file.bytes, file.size);
        file.size = knobs.shader_size;
        validator->options = knobs.options;
        validator->state = knobs.state;
        if (!gives_new_output(sweep, &file))
            continue;
        g_debug("judging %s", file.name);
        sweep->judge(sweep->context, &file);
    }
    shader_folder_free(&folder);
}

void sweep_fuzzed(struct validator *validator, unsigned period, fuzzed_judge *judge,
                  void *context) {
    g_autoptr(GHashTable) outputs =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, nullptr);
    struct sweep sweep = {validator, judge, context, outputs};
    const char *folder = g_getenv("SLUICE_INPUTS");
    sweep_folder(&sweep, SLUICE_SOURCE_DIR "/corpus/findings", 1);
    sweep_folder(&sweep, folder ? folder : SLUICE_SOURCE_DIR "/corpus/fuzzed", period);
    print_message("%s: %u outputs judged\n", validator->profile, g_hash_table_size(outputs));
    assert_true(g_hash_table_size(outputs) > 0);
}
