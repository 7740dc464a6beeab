/* Tells what an input is from its first bytes. */
#ifndef SLUICE_INPUT_FORMAT_H
#define SLUICE_INPUT_FORMAT_H

#include "base/diag.h"
#include "base/reader.h"

enum { FORMAT_PREFIX_BYTES = 4 };

enum input_format {
    FORMAT_UNKNOWN,
    FORMAT_D3D9,
    FORMAT_DXBC,
    FORMAT_TGSI,
    FORMAT_TEXT,
    FORMAT_GZIP,
    FORMAT_EFFECT
};

#define FORMAT_EFFECT_TAG 0xFEFF0901U
#define FORMAT_XNA_TAG 0xBCF00BCFU

static inline struct reader format_prefix(struct reader input) {
    return reader_part(&input, min_size(reader_left(&input), FORMAT_PREFIX_BYTES));
}

/* `prefix` is shorter than FORMAT_PREFIX_BYTES only if the whole input is. FORMAT_UNKNOWN comes
 * with a diagnostic, which names the format if it is one that people give by mistake. */
enum input_format detect_format(struct reader prefix, struct diag *diag);

#endif
