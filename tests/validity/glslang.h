/* Khronos's reference compiler, in process. */
#ifndef SLUICE_TESTS_GLSLANG_H
#define SLUICE_TESTS_GLSLANG_H

/* Null if `code` compiles and links as a stage of its own; otherwise the log, to be freed with
 * g_free(). GLSL ES 1.00 is held to its Appendix A, as in WebGL 1. */
char *glslang_complaint(const char *profile, unsigned stage, const char *code);

/* Returns `code` after preprocessing, to be freed with g_free(). */
char *glslang_preprocess(const char *profile, unsigned stage, const char *code);

#endif
