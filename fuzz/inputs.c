/* Handles inputs for the scripts, which know nothing of formats or trailers. */
#include <stdio.h>
#include <string.h>

#include "knobs.h"
#include "parts.h"

static const char usage[] =
    "usage: inputs targets                 lists the targets\n"
    "       inputs seed TO FROM...         copies shaders, also assembled and compressed\n"
    "       inputs pick TARGET N TO FROM...  copies at most N inputs that the target takes\n"
    "       inputs profile FILE            prints the profile that an input names\n"
    "       inputs shader FILE             prints an input without its trailer\n"
    "TO is a folder, and FROM a folder or a file.\n";

struct input {
    GString *shader;
    struct trailer trailer;
};

static struct input load(const char *path) {
    g_autofree char *bytes = nullptr;
    gsize size = 0;
    GError *error = nullptr;
    if (!g_file_get_contents(path, &bytes, &size, &error))
        g_error("%s", error->message);
    size_t shader_size = knobs_shader_size((uint8_t *)bytes, size);
    struct input input = {g_string_new_len(bytes, (gssize)shader_size), blank_trailer};
    memcpy(&input.trailer, bytes + shader_size, size - shader_size);
    return input;
}

/* With every check on, under its digest. */
static void store(const char *folder, const void *shader, size_t size, struct trailer trailer) {
    trailer.skipped_checks = 0;
    g_autoptr(GString) bytes = g_string_new_len(shader, (gssize)size);
    g_string_append_len(bytes, (char *)&trailer, sizeof trailer);
    g_autofree char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA1, (guchar *)bytes->str, bytes->len);
    g_autofree char *path = g_strdup_printf("%s/%.12s", folder, digest);
    GError *error = nullptr;
    if (!g_file_set_contents_full(path, bytes->str, (gssize)bytes->len, G_FILE_SET_CONTENTS_NONE,
                                  0666, &error))
        g_error("%s", error->message);
}

/* In a random order. */
static GPtrArray *list_files(char **sources) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (; *sources; sources++) {
        g_autoptr(GDir) folder = g_dir_open(*sources, 0, nullptr);
        if (!folder)
            g_ptr_array_add(paths, g_strdup(*sources));
        for (const char *name; folder && (name = g_dir_read_name(folder));)
            g_ptr_array_insert(paths, g_random_int_range(0, (gint)paths->len + 1),
                               g_build_filename(*sources, name, nullptr));
    }
    return paths;
}

static void set_profile(struct trailer *trailer, const char *name) {
    memset(trailer->profile, 0, sizeof trailer->profile);
    memcpy(trailer->profile, name, MIN(strlen(name), sizeof trailer->profile));
}

static void seed(const char *folder, char **sources) {
    g_autoptr(GPtrArray) paths = list_files(sources);
    sluice_translator *translator = sluice_create(nullptr);
    for (guint i = 0; i < paths->len; i++) {
        struct input input = load(paths->pdata[i]);
        g_autoptr(GString) shader = input.shader;
        g_autoptr(GByteArray) packed = gzip((uint8_t *)shader->str, shader->len, 9);
        sluice_output out;
        store(folder, shader->str, shader->len, input.trailer);
        if (g_str_hash(paths->pdata[i]) % 8 == 0)
            store(folder, packed->data, packed->len, input.trailer);
        if (sluice_assemble(translator, shader->str, shader->len, &out) == SLUICE_OK)
            store(folder, out.data, out.size, input.trailer);
    }
    sluice_destroy(translator);
}

/* A profile's target writes its name into them, so that they do the same in the target `all`. */
static void pick(const char *target, guint64 most, const char *folder, char **sources) {
    g_autoptr(GPtrArray) paths = list_files(sources);
    enum part part = part_of_target(target);
    for (guint i = 0; i < paths->len && most > 0; i++) {
        struct input input = load(paths->pdata[i]);
        g_autoptr(GString) shader = input.shader;
        if (part == PART_SHADERS)
            set_profile(&input.trailer, target);
        if (part_takes(part, (uint8_t *)shader->str, shader->len)) {
            store(folder, shader->str, shader->len, input.trailer);
            most--;
        }
    }
}

static void list_targets(void) {
    for (enum part part = 0; part < PART_SHADERS; part++)
        puts(part_target(part));
    for (size_t i = 0; sluice_get_profile(i); i++)
        puts(sluice_get_profile(i)->name);
}

static void print_part(const char *path, bool wants_profile) {
    struct input input = load(path);
    g_autoptr(GString) shader = input.shader;
    if (wants_profile)
        printf("%.*s\n", (int)sizeof input.trailer.profile, input.trailer.profile);
    else
        fwrite(shader->str, 1, shader->len, stdout);
}

int main(int argc, char **argv) {
    const char *command = argc > 1 ? argv[1] : "";
    if (argc == 2 && g_str_equal(command, "targets")) {
        list_targets();
    } else if (argc > 3 && g_str_equal(command, "seed")) {
        seed(argv[2], argv + 3);
    } else if (argc > 4 && g_str_equal(command, "pick")) {
        pick(argv[2], g_ascii_strtoull(argv[3], nullptr, 10), argv[4], argv + 5);
    } else if (argc == 3 && (g_str_equal(command, "profile") || g_str_equal(command, "shader"))) {
        print_part(argv[2], g_str_equal(command, "profile"));
    } else {
        fputs(usage, stderr);
        return 2;
    }
    return 0;
}
