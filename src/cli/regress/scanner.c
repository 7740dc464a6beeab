#include "cli/regress/scanner.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cli/regress/case.h"
#include "cli/worker.h"

enum { END = -1, MOST_SPACES = 4096, MOST_DIGITS = 15, GZIP_ONLY = 16 };

bool scan_fail(struct scanner *scanner, const char *format, ...) {
    if (scan_failed(scanner))
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(scanner->error, sizeof scanner->error, format, arguments);
    va_end(arguments);
    scanner->is_syntax_error = true;
    scanner->in_string = false;
    scanner->at = scanner->end;
    return false;
}

static bool fail_file(struct scanner *scanner, const char *cause, const char *detail) {
    scan_fail(scanner, "%s%s", cause, detail);
    scanner->is_syntax_error = false;
    return false;
}

static bool read_more(struct scanner *scanner) {
    ssize_t size = read_some(scanner->descriptor, scanner->compressed, sizeof scanner->compressed);
    if (size < 0)
        return fail_file(scanner, "cannot be read: ", strerror(errno));
    if (size == 0 && scanner->in_member)
        return fail_file(scanner, "the pack is truncated", "");
    scanner->gzip.next_in = scanner->compressed;
    scanner->gzip.avail_in = (uInt)size;
    return size > 0;
}

/* False at the end. */
static bool inflate_more(struct scanner *scanner) {
    z_stream *gzip = &scanner->gzip;
    while (scanner->at == scanner->end) {
        if (scan_failed(scanner) || (gzip->avail_in == 0 && !read_more(scanner)))
            return false;
        if (!scanner->in_member)
            inflateReset(gzip);
        gzip->next_out = scanner->text;
        gzip->avail_out = sizeof scanner->text;
        int status = inflate(gzip, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            if (scanner->total == 0 && gzip->total_in <= 2)
                return fail_file(scanner, "not a regression pack: ", "it is not in gzip");
            return fail_file(scanner,
                             "the pack is damaged: ", gzip->msg ? gzip->msg : zError(status));
        }
        scanner->in_member = status == Z_OK;
        scanner->at = 0;
        scanner->end = sizeof scanner->text - gzip->avail_out;
        scanner->total += scanner->end;
        if (scanner->total > MOST_PACK_BYTES)
            return fail_file(scanner, "the pack inflates to more than 1 GiB", "");
    }
    return true;
}

static int peek(struct scanner *scanner) {
    return scanner->at < scanner->end || inflate_more(scanner) ? scanner->text[scanner->at] : END;
}

static bool take(struct scanner *scanner, int byte) {
    bool found = peek(scanner) == byte;
    scanner->at += found;
    return found;
}

static int next(struct scanner *scanner) {
    int byte = peek(scanner);
    scanner->at += byte != END;
    return byte;
}

void scan_begin(struct scanner *scanner, int descriptor) {
    *scanner = (struct scanner){.descriptor = descriptor, .line = 1};
    if (inflateInit2(&scanner->gzip, MAX_WBITS + GZIP_ONLY) != Z_OK)
        fail_file(scanner, "out of memory", "");
    bool has_byte_order_mark = take(scanner, 0xEF);
    if (has_byte_order_mark && !(take(scanner, 0xBB) && take(scanner, 0xBF)))
        scan_fail(scanner, "expected {");
}

void scan_end(struct scanner *scanner) {
    inflateEnd(&scanner->gzip);
}

bool scan_has_more(struct scanner *scanner) {
    for (int count = 0; count <= MOST_SPACES; count++) {
        if (take(scanner, '\n'))
            scanner->line++;
        else if (!take(scanner, ' ') && !take(scanner, '\r') && !take(scanner, '\t'))
            return peek(scanner) != END;
    }
    return scan_fail(scanner, "more than %d spaces", MOST_SPACES);
}

static bool accept(struct scanner *scanner, char mark) {
    return scan_has_more(scanner) && take(scanner, mark);
}

static bool expect(struct scanner *scanner, char mark) {
    return accept(scanner, mark) || scan_fail(scanner, "expected %c", mark);
}

static bool next_item(struct scanner *scanner, const char marks[2], bool is_first) {
    if ((is_first && !expect(scanner, marks[0])) || accept(scanner, marks[1]))
        return false;
    return is_first || expect(scanner, ',');
}

bool scan_element(struct scanner *scanner, size_t index) {
    return next_item(scanner, "[]", index == 0);
}

int scan_member(struct scanner *scanner, const char *const *keys, uint32_t *seen) {
    if (!next_item(scanner, "{}", *seen == 0))
        return -1;
    char key[32];
    scan_string(scanner, key, sizeof key, "a key");
    int place = 0;
    while (keys[place] && strcmp(keys[place], key) != 0)
        place++;
    if (!keys[place] || *seen >> place & 1)
        scan_fail(scanner, "%s key \"%s\"", keys[place] ? "repeated" : "unknown", key);
    *seen |= 1U << place;
    return expect(scanner, ':') ? place : -1;
}

uint64_t scan_number(struct scanner *scanner) {
    uint64_t number = 0;
    int digits = 0;
    scan_has_more(scanner);
    for (; digits <= MOST_DIGITS && peek(scanner) >= '0' && peek(scanner) <= '9'; digits++)
        number = 10 * number + (uint64_t)(next(scanner) - '0');
    if (digits == 0 || digits > MOST_DIGITS || peek(scanner) == '.')
        scan_fail(scanner, "expected a whole number of at most %d digits", MOST_DIGITS);
    return number;
}

/* The place of `byte` in `alphabet`, or -1. */
static int place_in(const char *alphabet, int byte) {
    const char *found = byte > 0 ? strchr(alphabet, byte) : nullptr;
    return found ? (int)(found - alphabet) : -1;
}

static uint32_t read_code_unit(struct scanner *scanner) {
    uint32_t unit = 0;
    for (int i = 0; i < 4; i++) {
        int digit = place_in("0123456789abcdefABCDEF", next(scanner));
        if (digit < 0)
            return 0;
        unit = 16 * unit + (uint32_t)(digit < 16 ? digit : digit - 6);
    }
    return unit;
}

/* What follows a backslash, or 0. A lone surrogate passes, and is then not plain text. */
static uint32_t read_escape(struct scanner *scanner) {
    if (!take(scanner, 'u')) {
        int place = place_in("\"\\/bfnrt", next(scanner));
        return place < 0 ? 0 : (uint8_t)"\"\\/\b\f\n\r\t"[place];
    }
    uint32_t high = read_code_unit(scanner);
    if (high >> 10 != 0xD800 >> 10)
        return high;
    uint32_t low = take(scanner, '\\') && take(scanner, 'u') ? read_code_unit(scanner) : 0;
    return low >> 10 == 0xDC00 >> 10 ? 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF)) : 0;
}

static size_t encode_utf8(uint32_t code, uint8_t bytes[4]) {
    static const uint8_t leads[] = {[2] = 0xC0, [3] = 0xE0, [4] = 0xF0};
    size_t size = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = size - 1; i > 0; i--, code >>= 6)
        bytes[i] = (uint8_t)(0x80 | (code & 0x3F));
    bytes[0] = (uint8_t)(leads[size] | code);
    return size;
}

/* Reads a byte or an escape of a string, and returns its size: 0 at the string's end. */
static size_t read_character(struct scanner *scanner, uint8_t bytes[4]) {
    int byte = next(scanner);
    bytes[0] = (uint8_t)byte;
    if (byte == '"') {
        scanner->in_string = false;
        return 0;
    }
    if (byte < ' ')
        return scan_fail(scanner, "a string does not end");
    if (byte != '\\')
        return 1;
    uint32_t code = read_escape(scanner);
    return code ? encode_utf8(code, bytes) : scan_fail(scanner, "a string has a bad escape");
}

void scan_string(struct scanner *scanner, char *string, size_t size, const char *what) {
    size_t length = 0;
    scanner->in_string = expect(scanner, '"');
    while (scanner->in_string) {
        uint8_t bytes[4];
        size_t count = read_character(scanner, bytes);
        if (count >= size - length)
            count = scan_fail(scanner, "%s is too long", what);
        memcpy(string + length, bytes, count);
        length += count;
    }
    string[length] = '\0';
}

enum { PADDING = 64, NOT_A_DIGIT };

static uint32_t base64_value(uint8_t digit) {
    if (digit >= 'A' && digit <= 'Z')
        return (uint32_t)(digit - 'A');
    if (digit >= 'a' && digit <= 'z')
        return (uint32_t)(digit - 'a' + 26);
    if (digit >= '0' && digit <= '9')
        return (uint32_t)(digit - '0' + 52);
    int place = place_in("+/=", digit);
    return place < 0 ? NOT_A_DIGIT : (uint32_t)place + 62;
}

/* Reads four digits, and returns how many of the three bytes they stand for. */
static size_t read_base64_group(struct scanner *scanner, uint8_t bytes[3]) {
    uint32_t bits = 0;
    size_t padding = 0;
    for (int i = 0; i < 4; i++) {
        uint8_t digit[4];
        size_t size = read_character(scanner, digit);
        if (size == 0 && i == 0)
            return 0;
        uint32_t value = size == 1 ? base64_value(digit[0]) : NOT_A_DIGIT;
        if (value == NOT_A_DIGIT || (value == PADDING ? i < 2 : padding > 0))
            return scan_fail(scanner, "a shader is not in base64");
        padding += value == PADDING;
        bits = bits << 6 | value % PADDING;
    }
    if (padding > 0 && peek(scanner) != '"')
        return scan_fail(scanner, "a shader is not in base64");
    for (int i = 0; i < 3; i++)
        bytes[i] = (uint8_t)(bits >> (16 - 8 * i));
    return 3 - padding;
}

size_t scan_base64(struct scanner *scanner, uint8_t *bytes, size_t room) {
    if (!scanner->in_string)
        scanner->in_string = expect(scanner, '"');
    size_t size = 0;
    while (scanner->in_string && size + 3 <= room)
        size += read_base64_group(scanner, bytes + size);
    return size;
}
