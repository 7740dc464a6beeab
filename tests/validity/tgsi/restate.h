/* Edits of TGSI text. */
#ifndef SLUICE_TESTS_VALIDITY_TGSI_RESTATE_H
#define SLUICE_TESTS_VALIDITY_TGSI_RESTATE_H

/* A vertex shader for stream output alone draws nothing, so it gets IN[0] as its position. */
void give_position(char **text);

/* The same shader without the old or foreign forms that virglrenderer lacks, and with zeros for
 * the lanes that it leaves unwritten, as sluice gives them. Free it with g_free(). */
char *restate_for_virgl(const char *original);

#endif
