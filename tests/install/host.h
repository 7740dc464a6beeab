/* What the examples in the docs take for granted that a host has. */
#include <epoxy/gl.h>
#include <sluice/effect.h>
#include <sluice/sluice.h>
#include <sluice/tgsi.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <vulkan/vulkan.h>

extern const void *bytes, *ps_bytes, *vs_bytes, *chunk;
extern size_t size, ps_size, vs_size, chunk_size;
extern sluice_translator *translator;
extern sluice_output code;
extern sluice_pipeline pipeline;
extern sluice_pipeline_input inputs[2];
extern sluice_state state;
extern sluice_draw_values values;
extern const sluice_reflection *vs;
extern sluice_writer writer;
extern void *context;
extern const char *head, *body;
extern float slots[][4], registers[][4], matrix[16];
extern GLuint shader, program;
extern VkDevice device;
extern VkShaderModule module;

bool more_input(void);
void compile(sluice_output vertex_code, sluice_output pixel_code);
int report(const sluice_diagnostic *diagnostic);
void use(const void *data, size_t length, ...);
