/* sluice regress list, remove and extract. */
#include <string.h>
#include <sys/stat.h>

#include "cli/commands.h"
#include "cli/directory.h"
#include "cli/files.h"
#include "cli/protection.h"
#include "cli/regress/pack.h"
#include "flags/words.h"

struct contents {
    struct pack pack;
    struct pack_writer writer; /* Of remove. */
    const char *folder;        /* Of extract, for all cases. */
    struct buffer output;
};

static bool open_contents(struct contents *contents, const struct arguments *arguments,
                          enum pack_use use) {
    *contents = (struct contents){};
    return pack_open(&contents->pack, arguments->operands[0], use) &&
           pack_choose(&contents->pack, arguments->operands + 1, arguments->operand_count - 1);
}

static enum outcome close_contents(struct contents *contents, bool done) {
    buffer_free(&contents->output);
    pack_close(&contents->pack);
    return done ? DONE : FAILED;
}

/* Its name, its size, how many profiles accepted it, its flags and its note. */
static bool list_case(void *lines, struct pack_case *item) {
    struct description *about = &item->about;
    size_t accepted = 0;
    for (size_t i = 0; i < about->result_count; i++)
        accepted += is_accepted(&about->results[i]);
    buffer_print(lines, "%s\t%zu bytes\t%zu of %u accept\t", about->name, item->shaders[INPUT].size,
                 accepted, about->result_count);
    const char *space = "";
    for (char *rest = about->settings; *rest; space = " ") {
        const char *word = rest;
        rest = split(rest, ' ');
        buffer_print(lines, "%s--%s", space, word);
    }
    for (size_t i = 0; i < NEIGHBOUR_COUNT; i++) {
        if (!has_shader(item, i))
            continue;
        buffer_print(lines, "%s--%s", space, shader_names[i]);
        space = " ";
    }
    buffer_print(lines, "\t%s\n", about->note);
    return true;
}

enum outcome regress_list(sluice_translator *, const struct arguments *arguments) {
    struct contents contents;
    bool done = open_contents(&contents, arguments, PACK_READ) &&
                pack_visit(&contents.pack, list_case, &contents.output) &&
                write_output(nullptr, &contents.output, 1);
    return close_contents(&contents, done);
}

static bool keep_unless_chosen(void *context, struct pack_case *item) {
    struct contents *contents = context;
    return pack_is_chosen(&contents->pack, item->about.name) ||
           pack_writer_add(&contents->writer, item);
}

enum outcome regress_remove(sluice_translator *, const struct arguments *arguments) {
    struct contents contents;
    bool done = open_contents(&contents, arguments, PACK_CHANGE);
    pack_writer_start(&contents.writer, contents.pack.path);
    done = done && pack_visit(&contents.pack, keep_unless_chosen, &contents);
    return close_contents(&contents, pack_writer_finish(&contents.writer, done));
}

/* One harmless step of a path, which no other name has: what a shell or a file system might act on
 * becomes %NN, and a name that is too long ends in its digest. */
static void add_file_name(struct buffer *path, const char *name) {
    enum { LONGEST = 200 };
    size_t start = path->size;
    for (const char *at = name; *at; at++) {
        if (strchr(at == name ? LETTERS_AND_DIGITS "_" : LETTERS_AND_DIGITS "_.-", *at))
            buffer_add(path, at, 1);
        else
            buffer_print(path, "%%%02X", (uint8_t)*at);
    }
    if (path->size - start > LONGEST) {
        char digest[SHA256_DIGITS + 1];
        sha256(name, strlen(name), digest);
        buffer_truncate(path, start + LONGEST - SHA256_DIGITS - 1);
        buffer_print(path, "+%s", digest);
    }
}

static bool extract_to_folder(void *context, struct pack_case *item) {
    struct contents *contents = context;
    struct buffer *path = &contents->output;
    for (size_t i = 0; i < SHADER_COUNT; i++) {
        buffer_truncate(path, 0);
        buffer_print(path, "%s/", contents->folder);
        add_file_name(path, item->about.name);
        if (i != INPUT)
            buffer_print(path, "+%s", shader_names[i]);
        if (has_shader(item, i) && !write_new_file(path->data, &item->shaders[i]))
            return false;
    }
    return true;
}

static bool extract_if_chosen(void *context, struct pack_case *item) {
    struct contents *contents = context;
    if (pack_is_chosen(&contents->pack, item->about.name))
        buffer_add(&contents->output, item->shaders[INPUT].data, item->shaders[INPUT].size);
    return true;
}

/* The folder must be new, so that no name in a pack can reach a file that was there. */
static bool extract_all(struct contents *contents, const char *folder) {
    if (is_standard_stream(folder))
        return complain("sluice: extract needs a case, or -o NEW_DIRECTORY; see sluice --help");
    if (mkdir(folder, 0777) != 0)
        return complain_of_errno(folder);
    contents->folder = folder;
    return pack_visit(&contents->pack, extract_to_folder, contents);
}

/* The name of the case comes from the pack, so in a directory it may not replace a file. */
static bool write_case(const struct contents *contents, const char *output) {
    if (!is_output_directory(output))
        return write_output(output, &contents->output, 1);
    struct output_directory directory;
    bool written = open_output_directory(&directory, output, "");
    add_file_name(&directory.path, contents->pack.chosen.all[0].text);
    written = written && write_new_file(directory.path.data, &contents->output);
    close_output_directory(&directory);
    return written;
}

enum outcome regress_extract(sluice_translator *, const struct arguments *arguments) {
    const char *output = arguments->flags[FLAG_OUTPUT];
    struct contents contents;
    if (!open_contents(&contents, arguments, PACK_READ))
        return close_contents(&contents, false);
    if (contents.pack.chosen.count == 0)
        return close_contents(&contents, extract_all(&contents, output));
    bool done = check_output_path(output) &&
                pack_visit(&contents.pack, extract_if_chosen, &contents) &&
                write_case(&contents, output);
    return close_contents(&contents, done);
}
