/* The Direct3D 9 front end: splits the token stream into instructions and comments, and takes each
 * through validation and lowering. */
#ifndef SLUICE_D3D9_FRONT_H
#define SLUICE_D3D9_FRONT_H

#include "base/writer.h"
#include "d3d9/flow.h"
#include "d3d9/lower.h"
#include "d3d9/validate.h"

/* What to write besides the IR. */
enum d3d9_tap { D3D9_TAP_NONE, D3D9_TAP_LISTING, D3D9_TAP_BYTECODE };

enum d3d9_expect { D3D9_VERSION, D3D9_INSTRUCTION, D3D9_TAG, D3D9_PAYLOAD, D3D9_NOTHING };

struct d3d9_front {
    struct ir_program *program;
    sluice_reflection *reflection;
    struct writer *writer;
    enum d3d9_tap tap;

    enum d3d9_expect expect;
    bool is_level_9; /* Set by the caller, before the version token, for a level-9 variant. */
    uint32_t offset; /* Of the next byte. */
    uint32_t statements, declarations; /* The first counts the second too. */
    uint32_t comment_left;
    char *table; /* The first CTAB, while it is being read. */
    uint32_t table_size;
    struct arena_bytes held; /* The input, for D3D9_TAP_BYTECODE. */

    /* Set up by the version token. */
    struct d3d9_validator validator;
    struct d3d9_flow flow;
    struct d3d9_lowering lowering;
};

void d3d9_start(struct d3d9_front *front, struct ir_program *program, sluice_reflection *reflection,
                struct writer *writer, enum d3d9_tap tap);

/* Takes whole units from `input` until it runs short or fails. Returns the bytes that the next
 * unit is known to need, at most D3D9_MAX_INSTRUCTION_BYTES. Given just that many, a call takes
 * either all of them or, having learned that it needs more, none. */
size_t d3d9_decode(struct d3d9_front *front, struct reader *input);

/* At the end of the input: refuses a truncated shader, and completes the body of a whole one. */
void d3d9_finish(struct d3d9_front *front);

/* The head of a tap. */
void d3d9_write_head(const struct d3d9_front *front);

#endif
