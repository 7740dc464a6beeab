/* The worker that reads a pack, and sends each case as a reply whose parts are its shaders. */
#ifndef SLUICE_CLI_PACK_PARSER_H
#define SLUICE_CLI_PACK_PARSER_H

#include "cli/regress/case.h"
#include "cli/worker.h"

enum { ENTRY_CASE, ENTRY_END, ENTRY_ERROR };

/* The end is sent only once the whole file has passed, checksum included. */
struct pack_entry {
    uint32_t kind;
    char error[512];
    struct description about;
};

/* A task whose context is the file's descriptor. */
void parse_pack(const void *descriptor, struct channel *channel);

#endif
