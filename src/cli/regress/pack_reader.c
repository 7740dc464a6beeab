#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/files.h"
#include "cli/messages.h"
#include "cli/protection.h"
#include "cli/regress/pack.h"
#include "cli/regress/pack_parser.h"

static bool receive_entry(struct worker *worker, struct pack_entry *entry, struct buffer *shaders) {
    if (!worker_receive(
            worker, &(struct reply){entry, sizeof *entry, shaders, SHADER_COUNT, MOST_CASE_BYTES}))
        return false;
    bool is_sound = entry->kind == ENTRY_CASE ? !find_description_fault(&entry->about)
                                              : entry->kind <= ENTRY_ERROR &&
                                                    memchr(entry->error, 0, sizeof entry->error);
    return is_sound || worker_distrust(worker);
}

bool pack_visit(const struct pack *pack, case_visitor *visit, void *context) {
    if (pack->file < 0)
        return true;
    if (lseek(pack->file, 0, SEEK_SET) != 0)
        return complain_of_errno(pack->path);
    struct worker worker;
    if (!worker_start(&worker, &(struct task){parse_pack, &pack->file, &pack->file, 1, 0}))
        return false;

    struct pack_entry entry;
    struct pack_case item = {};
    bool going = true;
    for (size_t count = 1;
         going && receive_entry(&worker, &entry, item.shaders) && entry.kind == ENTRY_CASE;
         count++) {
        item.about = entry.about;
        if (count > MOST_CASES)
            worker_distrust(&worker);
        else
            going = visit(context, &item);
    }
    free_shaders(&item);

    if (!going) {
        worker_abandon(&worker);
        return false;
    }
    if (!worker_finish(&worker))
        return complain("%s: the pack's reader %s; please report this", pack->path, worker.fate);
    return entry.kind == ENTRY_END || complain("%s: %s", pack->path, entry.error);
}

/* Two commands that each replaced the pack would lose the cases of one. The lock is on its folder,
 * since the file itself changes and may not be there yet. */
static bool lock_folder(struct pack *pack) {
    char *target = realpath(pack->path, nullptr);
    struct buffer folder = {};
    add_folder_of(&folder, target ? target : pack->path);
    buffer_print(&folder, ".");
    pack->lock = open(folder.data, O_RDONLY | O_DIRECTORY);
    bool opened = pack->lock >= 0 || complain_of_errno(pack->path);
    buffer_free(&folder);
    free(target);
    /* Some network file systems cannot lock a folder, and must do without. */
    if (opened && flock(pack->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        complain("%s: waiting for another command in this folder", pack->path);
        flock(pack->lock, LOCK_EX);
    }
    return opened;
}

static bool open_file(struct pack *pack, enum pack_use use) {
    struct stat file;
    if (stat(pack->path, &file) != 0)
        return (use == PACK_ADD && errno == ENOENT) || complain_of_errno(pack->path);
    if (!S_ISREG(file.st_mode))
        return complain("%s: a pack must be a regular file", pack->path);
    if (use != PACK_READ && access(pack->path, W_OK) != 0)
        return complain_of_errno(pack->path);
    if (use == PACK_ADD && file.st_size == 0)
        return true;
    pack->file = open(pack->path, O_RDONLY);
    return pack->file >= 0 || complain_of_errno(pack->path);
}

static bool note_name(void *names, struct pack_case *item) {
    names_add(names, item->about.name, nullptr);
    return true;
}

bool pack_open(struct pack *pack, const char *path, enum pack_use use) {
    *pack = (struct pack){.path = path, .file = -1, .lock = -1};
    if (is_standard_stream(path))
        return complain("-: a pack must be a regular file");
    protect_input(path);
    if ((use != PACK_READ && !lock_folder(pack)) || !open_file(pack, use) ||
        !pack_visit(pack, note_name, &pack->names))
        return false;
    const struct name *twice = names_sort(&pack->names);
    return !twice || complain("%s: two cases are named %s", path, twice->text);
}

void pack_close(struct pack *pack) {
    if (pack->file >= 0)
        close(pack->file);
    if (pack->lock >= 0)
        close(pack->lock);
    names_free(&pack->names);
    names_free(&pack->chosen);
}

bool pack_choose(struct pack *pack, char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!names_find(&pack->names, names[i]))
            return complain("%s: no case is named %s; see sluice regress list", pack->path,
                            names[i]);
        names_add(&pack->chosen, names[i], nullptr);
    }
    names_sort(&pack->chosen);
    return true;
}

bool pack_is_chosen(const struct pack *pack, const char *name) {
    return pack->chosen.count == 0 || names_find(&pack->chosen, name);
}
