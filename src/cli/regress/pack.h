/* Packs, as the supervisor sees them. Each function complains if it fails. */
#ifndef SLUICE_CLI_PACK_H
#define SLUICE_CLI_PACK_H

#include <zlib.h>

#include "cli/names.h"
#include "cli/regress/case.h"

/* A pack that is changed is locked until it is closed. One that is added to need not exist. */
enum pack_use { PACK_READ, PACK_CHANGE, PACK_ADD };

struct pack {
    const char *path;
    int file, lock; /* -1 if there is none. */
    struct names names;
    struct names chosen; /* None means all. */
};

/* pack_reader.c */

/* Checks the whole pack and lists its names, so that damage is found before any work is done. Close
 * it even if this fails. */
bool pack_open(struct pack *pack, const char *path, enum pack_use use);
void pack_close(struct pack *pack);

/* Fails if the pack lacks one of them. */
bool pack_choose(struct pack *pack, char *const *names, size_t count);
bool pack_is_chosen(const struct pack *pack, const char *name);

/* May change the case, which lasts only for the call. False stops the visit. */
typedef bool case_visitor(void *context, struct pack_case *item);

/* Calls `visit` for every case, chosen or not. Only one is in memory at a time. */
bool pack_visit(const struct pack *pack, case_visitor *visit, void *context);

/* pack_writer.c */

/* Compresses into memory. The file is not touched before pack_writer_finish(). */
struct pack_writer {
    const char *path;
    z_stream gzip;
    size_t case_count, inflated_size;
    struct buffer line, compressed;
};

void pack_writer_start(struct pack_writer *writer, const char *path);
bool pack_writer_add(struct pack_writer *writer, const struct pack_case *item);

/* Frees the writer, after replacing the file if `save` is set. Returns whether it was replaced. */
bool pack_writer_finish(struct pack_writer *writer, bool save);

#endif
