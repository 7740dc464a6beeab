#include "validity/fxc/sweep.h"

#include "support/sampling.h"
#include "validity/fxc/corpus.h"

static const struct expected_rejection *find_rejection(const struct expected_rejection *list,
                                                       const char *name) {
    for (; list && list->name_pattern; list++) {
        if (g_pattern_match_simple(list->name_pattern, name))
            return list;
    }
    return nullptr;
}

static bool has_precise_instruction(const struct shader_file *file) {
    g_autofree char *listing = list_instructions(file->name, file->bytes, file->size);
    return listing && strstr(listing, "[precise");
}

static void check_status(const struct fxc_sweep *sweep, const struct shader_file *file,
                         const sluice_diagnostic *result) {
    static const struct expected_rejection precise = {"*", "precise results"};
    const char *name = file->name;
    const struct expected_rejection *expected = find_rejection(sweep->rejections, name);
    if (sweep->rejects_precise && strstr(result->message, precise.message) &&
        has_precise_instruction(file))
        expected = &precise;
    if (result->code == SLUICE_OK) {
        if (expected)
            validator_fault(sweep->validator, name, "accepted; expected \"%s\"", expected->message);
        return;
    }
    bool is_expected =
        !sweep->rejections || (expected && strstr(result->message, expected->message));
    if (result->code != SLUICE_E_UNSUPPORTED || !is_expected)
        validator_fault(sweep->validator, name, "%s", result->message);
}

void run_fxc_sweep(struct fxc_sweep sweep) {
    struct shader_folder shaders = load_fxc_shaders();
    g_autoptr(GHashTable) outputs =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, nullptr);
    unsigned accepted_count = 0, validated_count = 0;
    sweep.validator->options.unbounded_range_size = 2;
    for (size_t i = 0; i < shaders.count; i++) {
        const struct shader_file *file = &shaders.files[i];
        const sluice_diagnostic *result = validator_translate(sweep.validator, file, 0);
        check_status(&sweep, file, result);
        if (result->code != SLUICE_OK)
            continue;
        accepted_count++;
        sluice_output code = validator_result(sweep.validator, 0)->code;
        if (g_hash_table_add(outputs, g_bytes_new(code.data, code.size)) &&
            is_in_sample(g_hash_table_size(outputs), sweep.sample_period)) {
            sweep.validate(sweep.context, file);
            validated_count++;
        }
    }
    print_message("%s: %u of %zu accepted; %u of %u distinct outputs validated\n",
                  sweep.validator->profile, accepted_count, shaders.count, validated_count,
                  g_hash_table_size(outputs));
    shader_folder_free(&shaders);
    assert_true(validated_count > 0);
}
