/* The signatures of a shader in text: from the tables in its comments, or else its declarations. */
#ifndef SLUICE_DXBC_ASSEMBLY_SIGNATURES_H
#define SLUICE_DXBC_ASSEMBLY_SIGNATURES_H

#include "base/arena.h"
#include "base/reader.h"
#include "dxbc/assembly/columns.h"

struct dxbc_statement;

struct dxbc_rows {
    struct arena_bytes elements; /* sluice_signature_element, with the lanes used in `use_mask`. */
    struct place heading;        /* Line 0 if the text has no such table. */
};

/* Starts as zeros and an arena. */
struct dxbc_signatures {
    struct arena *arena;
    struct dxbc_rows tables[DXBC_TABLE_COUNT];
    struct dxbc_rows *open; /* The table that the next comment may add to. */
    /* The first bad row. Tables come before the version, so it may prove to be a mere comment. */
    const char *fault;
    struct place fault_place;
    /* What the declarations so far have said. */
    uint8_t stream;
    bool in_patch_phase, has_control_point_phase;
};

static inline sluice_signature_element *dxbc_row(const struct dxbc_rows *rows, size_t index) {
    return (sluice_signature_element *)(void *)rows->elements.data + index;
}

static inline uint32_t dxbc_row_count(const struct dxbc_rows *rows) {
    return (uint32_t)(rows->elements.size / sizeof(sluice_signature_element));
}

/* tables.c: `text` follows the // at `place`. */
void dxbc_read_comment(struct dxbc_signatures *signatures, struct reader text, struct place place);

/* signatures.c */
void dxbc_note_statement(struct dxbc_signatures *signatures, uint32_t version,
                         const struct dxbc_statement *statement);

/* signatures.c: call it once, after the last statement. False if a table had a fault. */
bool dxbc_settle_signatures(struct dxbc_signatures *signatures, uint32_t version);

#endif
