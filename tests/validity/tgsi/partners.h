/* TGSI stages made to suit another's declarations. Free each with g_free(). */
#ifndef SLUICE_TESTS_VALIDITY_TGSI_PARTNERS_H
#define SLUICE_TESTS_VALIDITY_TGSI_PARTNERS_H

enum { PARTNER_ATTRIBUTES = 8 };

/* A vertex shader that writes every input of `text`. Attribute 0 is the position, and the inputs
 * take the others in turn. */
char *vertex_partner(const char *text);

/* A control shader that declares every input of an evaluation shader. */
char *control_partner(const char *text);

/* A fragment shader that shows its position in target 0, and in the other targets of a picture the
 * outputs of `text` from number `first` on. Null if `first` is past the last. */
char *fragment_partner(const char *text, unsigned first);

#endif
