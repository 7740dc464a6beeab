/* The escaping of input bytes in a listing: %XX for each byte outside a safe character set. */
#ifndef SLUICE_ASSEMBLY_ESCAPE_H
#define SLUICE_ASSEMBLY_ESCAPE_H

#include "assembly/scan.h"

enum { ASM_ESCAPE_LENGTH = 3 };

/* The safe set of a name outside quotes. */
static inline bool asm_is_name_char(uint8_t byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_';
}

/* The safe set inside quotes. No member can end a string, a comment or a line. */
static inline bool asm_is_string_char(uint8_t byte) {
    return asm_is_name_char(byte) || byte == ' ' || byte == '$' || byte == '.' || byte == '-' ||
           byte == '(' || byte == ')';
}

static inline char *asm_put_escaped(char *at, uint8_t byte, bool is_safe) {
    return is_safe ? put_if(at, true, (char)byte) : put_hex(PUT(at, "%"), byte, 2);
}

/* Reads one character or one %XX. False if two hexadecimal digits do not follow a %. */
static inline bool asm_scan_escaped(struct reader *text, uint8_t *byte) {
    *byte = reader_u8(text);
    if (*byte != '%')
        return true;
    uint32_t value = 0;
    for (int i = 0; i < 2; i++) {
        uint8_t digit = to_lower(reader_u8(text));
        if (!is_digit(digit) && (digit < 'a' || digit > 'f'))
            return false;
        value = value << 4 | (uint32_t)(is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    *byte = (uint8_t)value;
    return true;
}

#endif
