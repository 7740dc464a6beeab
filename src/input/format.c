#include "input/format.h"

#define WIDE_TEXT "UTF-16 text; save it as UTF-8"

/* The mask and the value of the first four bytes, read as a little-endian word. */
static const struct {
    uint32_t mask, value;
    const char *what;
} foreign_formats[] = {
    {0xFFFFFFFF, 0x4C495844, "DXIL, which sluice does not read"},
    {0xFFFFFFFF, 0xDEC04342, "DXIL or other LLVM bitcode, which sluice does not read"},
    {0xFFFFFFFF, 0x07230203, "SPIR-V, which sluice does not read"},
    {0xFFFFFFFF, 0x5846474D, "a MonoGame effect, which sluice does not read"},
    {0x00FFFFFF, 0x00424E58, "an XNB file; unpack it first"},
    {0x0000FFFF, 0x0000FEFF, WIDE_TEXT},
    {0x0000FFFF, 0x0000FFFE, WIDE_TEXT},
};

static bool is_text_byte(uint32_t byte) {
    return byte >= ' ' || (byte >= '\t' && byte <= '\r');
}

enum input_format detect_format(struct reader prefix, struct diag *diag) {
    size_t size = reader_left(&prefix);
    struct reader whole = prefix;
    uint32_t word = reader_u32(&whole);
    if (word >> 17 == 0x7FFF)
        return FORMAT_D3D9;
    if (word == 0x43425844)
        return FORMAT_DXBC;
    if (word == FORMAT_EFFECT_TAG || word == FORMAT_XNA_TAG)
        return FORMAT_EFFECT;
    if ((word & 0xFFFF) == 0x8B1F)
        return FORMAT_GZIP;
    /* TGSI has no magic number: its header has two tokens, and its body some. */
    if (SLUICE_WITH_TGSI_INPUT && (word & 0xFF) == 2 && word >> 8 > 0)
        return FORMAT_TGSI;

    const char *what = "not a shader: it starts with no version token and is no DXBC container";
    for (size_t i = 0; i < COUNT_OF(foreign_formats); i++) {
        if ((word & foreign_formats[i].mask) == foreign_formats[i].value) {
            diag_fail(diag, SLUICE_E_FORMAT, "the input is %s", foreign_formats[i].what);
            return FORMAT_UNKNOWN;
        }
    }
    uint32_t text_bytes = 0; /* A bit for each. */
    for (size_t i = 0; i < size; i++)
        text_bytes |= (uint32_t)is_text_byte(reader_u8(&prefix)) << i;
    if (text_bytes == 0x5 && !(word & 0xFF00FF00) && size == FORMAT_PREFIX_BYTES)
        what = WIDE_TEXT;

    if (size == 0)
        diag_fail(diag, SLUICE_E_EMPTY, "the input is empty");
    else if (text_bytes == (1U << size) - 1)
        return FORMAT_TEXT;
    else if (size < FORMAT_PREFIX_BYTES)
        diag_fail(diag, SLUICE_E_TRUNCATED, "truncated: the input ends in its version token");
    else
        diag_fail(diag, SLUICE_E_FORMAT, "the input is %s", what);
    return FORMAT_UNKNOWN;
}
