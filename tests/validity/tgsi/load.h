/* Has virglrenderer translate one TGSI shader, and OpenGL compile and link the result. */
#ifndef SLUICE_TESTS_VALIDITY_TGSI_LOAD_H
#define SLUICE_TESTS_VALIDITY_TGSI_LOAD_H

/* Null if nothing was logged, or the first error: free it with g_free(). The other stages that the
 * shader needs are made to suit its declarations. virgl_error() then has the whole log. */
char *load_in_virgl(const char *text);

#endif
