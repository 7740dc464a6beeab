/* The part of a host's work that is the same on every graphics API. */
#ifndef SLUICE_TESTS_RUNNER_HOST_H
#define SLUICE_TESTS_RUNNER_HOST_H

#include "runner/driver.h"

enum { REGISTER_SIZE = 16 };

struct translated_shader {
    sluice_translator *translator; /* One for each stage, so that all results stay valid. */
    sluice_output code;
    GString *rewritten;                  /* Holds `code`, if it is not the translator's own. */
    const sluice_reflection *reflection; /* Null if the stage is absent. */
};

enum host_api { HOST_OPENGL, HOST_VULKAN, HOST_WEBGPU, HOST_GALLIUM, HOST_DIRECT3D };

struct host {
    enum host_api api; /* The driver sets it, after host_init(). */
    char *profile;
    struct host_choices choices;
    uint64_t extensions_present; /* SLUICE_EXTENSION_* that the driver has, and that it lacks. */
    uint64_t extensions_absent;
    struct translated_shader shaders[STAGE_COUNT];
};

void host_init(struct host *host, const char *profile);
void host_clear(struct host *host);

/* Whether row 0 of a target is its top. */
bool host_flips(const struct host *host);

/* Whether the host moves the viewport by half a pixel for the shaders that it has translated. */
bool host_shifts_viewport(const struct host *host);

const char *host_entry_point(const struct host *host);

/* Fills host->shaders. A dispatch is a draw with only a compute stage. */
bool host_translate(struct host *host, const struct draw *draw, struct outcome *outcome);

/* The stage whose outputs reach the rasterizer and stream output. */
unsigned last_geometry_stage(const struct draw *draw);

/* Whether the SPIR-V of `stage` is to get poison_unwritten_locations(). */
bool host_poisons_locations(const struct host *host, const struct draw *draw, unsigned stage);

/* state.c */

/* What all stages of a draw share, but for the attributes. */
sluice_state host_draw_state(const struct draw *draw);
void host_describe_attributes(const struct draw *draw, const sluice_reflection *vertex_shader,
                              sluice_state *state);

/* Adds what is for one stage only: overrides and captures. */
void host_describe_stage(const struct host *host, const struct draw *draw, unsigned stage,
                         sluice_state *state);

/* Renumbers the bindings of `shader` to follow those of `other`. False if there are too many. */
bool host_remap_bindings(const sluice_dxbc *shader, const sluice_dxbc *other, sluice_state *state);

enum { FIRST_SCATTERED_SET = 2 };

/* Moves every binding to a set and number of the host's own. False if there are too many. */
bool host_scatter_bindings(const sluice_reflection *shader, sluice_state *state);

const struct sampler *sampler_at_unit(const struct draw *draw, unsigned unit);

/* constants.c. Free both results with g_free(). */

/* The `slot_count` vectors of one of a translated shader's uniform arrays. */
void *host_pack_constants(const struct host *host, const struct draw *draw, unsigned stage,
                          unsigned set);

/* Takes `count` vectors over, as a block to bind. With `careless`, the buffer goes on after them.
 */
struct blob host_block(const struct host *host, void *vectors, uint32_t count);

/* The `vectors` of a constant buffer. */
void *host_pack_buffer(const struct stage *stage, const sluice_binding *wanted);

#endif
