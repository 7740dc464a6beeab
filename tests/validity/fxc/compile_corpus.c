/* Compiles the HLSL of tests/microsoft/shaders with fxc, for the tests in this directory.
 *
 * Each comment `// fxc: ENTRY_POINT TARGET...` in a file requests compilations; the entry point of
 * an effect is `-`. The source sees MODEL (such as 41), STAGE_VS or the like, and HAS_PRESHADERS.
 * Each distinct output is written as FILE.ENTRY_POINT.TARGET.VARIANT. */
#include "microsoft/compiler.h"
#include "support/shaders.h"
#include "validity/fxc/corpus.h"

#include <glib/gstdio.h>

#define REQUEST_PREFIX "// fxc: "

static const struct variant {
    const char *name; /* The option of fxc.exe. */
    unsigned flags;
    const char *target_pattern;
    const char *expected_error; /* For source that is incompatible with the flags. */
} variants[] = {
    {"O1", FXC_OPTIMIZATION_1, "*", nullptr},
    {"O0", FXC_OPTIMIZATION_0, "*", nullptr},
    {"O2", FXC_OPTIMIZATION_2, "*", nullptr},
    {"O3", FXC_OPTIMIZATION_3, "*", nullptr},
    {"Od", FXC_SKIP_OPTIMIZATION, "*", nullptr},
    {"Zi", FXC_DEBUG | FXC_ROW_MAJOR, "*", nullptr},
    {"Gfa", FXC_AVOID_FLOW_CONTROL | FXC_ALL_RESOURCES_BOUND, "*", nullptr},
    {"Gfp", FXC_PREFER_FLOW_CONTROL, "*", nullptr},
    {"Gis", FXC_IEEE_STRICTNESS, "*", "minimum precision type and cannot be marked precise"},
    {"Gpp", FXC_PARTIAL_PRECISION, "*", "partial precision is not supported for target"},
    {"Op", FXC_NO_PRESHADER, "fx_*", nullptr},
    {"res_may_alias", FXC_RESOURCES_MAY_ALIAS, "cs_5_*", nullptr},
};

struct corpus_writer {
    GHashTable *outputs; /* A set of GBytes. */
    unsigned compilation_count, error_count;
};

static char *prepend_macros(const char *source, const char *target, unsigned flags) {
    char minor = g_ascii_isdigit(target[5]) ? target[5] : '0';
    return g_strdup_printf("#define MODEL %c%c\n#define STAGE_%cS 1\n#define HAS_PRESHADERS %d\n"
                           "#line 1\n%s",
                           target[3], minor, g_ascii_toupper(target[0]),
                           !(flags & (FXC_NO_PRESHADER | FXC_SKIP_OPTIMIZATION)), source);
}

static void compile_variant(struct corpus_writer *writer, const struct shader_file *file,
                            const char *entry_point, const char *target,
                            const struct variant *variant) {
    bool is_effect = g_str_equal(entry_point, "-");
    g_autofree char *source = prepend_macros(file->bytes, target, variant->flags);
    unsigned flags = variant->flags;
    if (g_str_has_suffix(target, "_5_1"))
        flags |= FXC_UNBOUNDED_DESCRIPTOR_TABLES;
    g_auto(compiler_result) result =
        fxc_compile(source, target, is_effect ? nullptr : entry_point, flags);
    g_autofree char *path = g_strdup_printf(
        "%s/%.*s.%s.%s.%s", is_effect ? FXC_EFFECTS : FXC_SHADERS, (int)strcspn(file->name, "."),
        file->name, entry_point, target, variant->name);
    if (!result.output) {
        if (!variant->expected_error || !strstr(result.log, variant->expected_error)) {
            g_printerr("%s: %s\n", path, result.log);
            writer->error_count++;
        }
        return;
    }
    writer->compilation_count++;
    if (!g_hash_table_add(writer->outputs, g_bytes_ref(result.output)))
        return;
    g_autoptr(GError) error = nullptr;
    g_file_set_contents_full(path, g_bytes_get_data(result.output, nullptr),
                             (gssize)g_bytes_get_size(result.output), G_FILE_SET_CONTENTS_NONE,
                             0644, &error);
    g_assert_no_error(error);
}

static void compile_request(struct corpus_writer *writer, const struct shader_file *file,
                            const char *request) {
    g_auto(GStrv) words = g_strsplit(request, " ", 0);
    for (char **target = words + 1; *target; target++) {
        for (size_t i = 0; i < G_N_ELEMENTS(variants); i++) {
            if (g_pattern_match_simple(variants[i].target_pattern, *target))
                compile_variant(writer, file, words[0], *target, &variants[i]);
        }
    }
}

static void create_empty_directory(const char *path) {
    g_assert_no_errno(g_mkdir_with_parents(path, 0755));
    g_autoptr(GDir) directory = g_dir_open(path, 0, nullptr);
    for (const char *name; (name = g_dir_read_name(directory));) {
        g_autofree char *stale_path = g_build_filename(path, name, nullptr);
        g_assert_no_errno(g_remove(stale_path));
    }
}

int main(void) {
    g_autoptr(GHashTable) outputs =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, nullptr);
    struct corpus_writer writer = {.outputs = outputs};
    create_empty_directory(FXC_SHADERS);
    create_empty_directory(FXC_EFFECTS);
    struct shader_folder sources = shader_folder_load(SLUICE_SOURCE_DIR "/tests/microsoft/shaders");
    for (size_t i = 0; i < sources.count; i++) {
        g_auto(GStrv) lines = g_strsplit(sources.files[i].bytes, "\n", 0);
        for (char **line = lines; *line; line++) {
            if (g_str_has_prefix(*line, REQUEST_PREFIX))
                compile_request(&writer, &sources.files[i], *line + strlen(REQUEST_PREFIX));
        }
    }
    shader_folder_free(&sources);
    g_print("%u compilations, %u distinct outputs, %u errors\n", writer.compilation_count,
            g_hash_table_size(outputs), writer.error_count);
    return writer.error_count > 0;
}
