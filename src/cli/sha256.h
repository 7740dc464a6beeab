/* SHA-256, so that a digest can be checked with sha256sum. */
#ifndef SLUICE_CLI_SHA256_H
#define SLUICE_CLI_SHA256_H

#include <stddef.h>

enum { SHA256_DIGITS = 64 };

/* In lower-case hexadecimal. */
void sha256(const void *data, size_t size, char digits[SHA256_DIGITS + 1]);

#endif
