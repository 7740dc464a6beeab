/* The TGSI parser in the installed virglrenderer, as a second opinion on the tokens. */
#ifndef SLUICE_TESTS_TGSI_OUTPUT_VIRGL_PARSER_H
#define SLUICE_TESTS_TGSI_OUTPUT_VIRGL_PARSER_H

#include <stddef.h>
#include <stdint.h>

/* Null if it makes just these tokens of `text`. Otherwise what differs; free it with g_free(). */
char *virgl_parser_disagrees(const char *text, const uint32_t *tokens, size_t count);

#endif
