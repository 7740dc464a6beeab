/* Reads the declarations of TGSI text, without sluice. */
#ifndef SLUICE_TESTS_VALIDITY_TGSI_DECLARATIONS_H
#define SLUICE_TESTS_VALIDITY_TGSI_DECLARATIONS_H

#include "runner/case.h"

#include <glib.h>

/* One register: a range gives several. */
struct declaration {
    char name[32];       /* The first word after the register: a semantic. */
    unsigned name_index; /* The number in brackets after that word. */
};

/* STAGE_COUNT if the text does not start with one. */
unsigned text_stage(const char *text);

/* An array of struct declaration for a file, such as "IN". Unref it. */
GArray *text_declarations(const char *text, const char *file);

/* Whether a property has that value. */
bool text_has_property(const char *text, const char *name, const char *value);

#endif
