/* The words of the signature tables that fxc writes as comments. */
#ifndef SLUICE_DXBC_ASSEMBLY_COLUMNS_H
#define SLUICE_DXBC_ASSEMBLY_COLUMNS_H

#include <sluice/sluice.h>

#include "base/print.h"
#include "dxbc/tokens.h"

#define DXBC_NO_REGISTER UINT32_MAX

/* The Name column of an empty name, and the Mask column of an empty mask. */
#define DXBC_EMPTY_NAME "\"\""
#define DXBC_EMPTY_MASK "none"

enum dxbc_table { DXBC_INPUT_TABLE, DXBC_OUTPUT_TABLE, DXBC_PATCH_TABLE, DXBC_TABLE_COUNT };

extern HIDDEN const struct word dxbc_table_headings[DXBC_TABLE_COUNT];

/* D3D_NAME. From DXBC_VALUE_TARGET on, a container stores zero, and only the semantic tells. */
enum {
    DXBC_VALUE_QUAD_EDGE = 11,
    DXBC_VALUE_QUAD_INSIDE,
    DXBC_VALUE_TRIANGLE_EDGE,
    DXBC_VALUE_TRIANGLE_INSIDE,
    DXBC_VALUE_LINE_DETAIL,
    DXBC_VALUE_LINE_DENSITY,
    DXBC_VALUE_TARGET = 64
};

struct dxbc_semantic {
    struct word name;
    struct short_word column;
    uint8_t system_value; /* D3D_NAME */
    uint8_t component_type;
    uint8_t register_type; /* The register that it has to itself, or DXBC_TEMP. */
};

/* Up to DXBC_VALUE_LINE_DENSITY, a row's place is its system value. */
extern HIDDEN const struct dxbc_semantic dxbc_semantics[24];

enum { DXBC_TARGET_ROW = DXBC_VALUE_LINE_DENSITY + 1 };

struct dxbc_format {
    struct short_word column;
    uint8_t component_type, min_precision;
};

/* The first four are in the order of their component types. */
extern HIDDEN const struct dxbc_format dxbc_formats[8];

/* An output's use_mask has the lanes that it never writes, and the Used column the others. This
 * turns either into the other. */
static inline uint8_t dxbc_convert_use(uint32_t version, enum dxbc_table table, uint8_t lanes) {
    bool written =
        table == DXBC_OUTPUT_TABLE || (table == DXBC_PATCH_TABLE && version >> 16 == DXBC_HS);
    return (written ? ~lanes : lanes) & 0xF;
}

static inline bool dxbc_has_patches(uint32_t version) {
    return version >> 16 == DXBC_HS || version >> 16 == DXBC_DS;
}

#endif
