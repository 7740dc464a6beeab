/* Reads the values of options. */
#ifndef SLUICE_FLAGS_WORDS_H
#define SLUICE_FLAGS_WORDS_H

#include <getopt.h>

#include "base/compiler.h"

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

/* The rows of a table for getopt_long(). */
#define SWITCH(name, value) {name, no_argument, nullptr, value}
#define VALUE(name, value) {name, required_argument, nullptr, value}

/* The place of a word in a list is its value, or the number of its bit. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, nullptr})

/* Letter case makes no difference, and nor does _ for -. */
bool find_word(const char *const *words, const char *word, uint32_t *place);
bool set_bit(uint32_t *field, const char *const *words, const char *word);
bool parse_number(const char *text, uint32_t least, uint32_t most, uint32_t *number);

/* False, with nothing copied, if it does not fit. */
bool copy_text(char *field, size_t size, const char *text);

/* Ends `text` at the first `separator`, and returns what follows it, or "". */
char *split(char *text, char separator);

#endif
