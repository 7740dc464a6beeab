/* Plain text: UTF-8 that a terminal only shows and that XML can hold. It has no control character,
 * line separator or change of direction. */
#ifndef SLUICE_CLI_TEXT_H
#define SLUICE_CLI_TEXT_H

#include "cli/buffer.h"

/* Whether an array of `size` bytes holds a string of plain text, with its NUL. */
bool holds_text(const char *array, size_t size);

/* Whether these are lines of plain text, perhaps with tabs. */
bool are_lines_of_text(const char *data, size_t size);

/* Adds any string as plain text: other bytes become \xNN. */
void add_as_text(struct buffer *buffer, const char *string);

/* These add lines of plain text: in quotes for JSON, and as XML's content or an attribute. */
void add_json_string(struct buffer *buffer, const char *text);
void add_xml_text(struct buffer *buffer, const char *text);

#endif
