/* Random valid shaders, as assembly text. A seed means the same on every machine.
 *
 * Free each text with free(). It is null if memory ran out. */
#ifndef SLUICE_GENERATOR_GENERATOR_H
#define SLUICE_GENERATOR_GENERATOR_H

#include <stdint.h>

/* Direct3D 9 */

enum { GENERATOR_MODEL_COUNT = 17, GENERATOR_LOOP_COUNT = 8 };

/* What a comparable shader asks of its host: floats within this bound and not zero, and integer
 * constants from `generator_loops`. */
#define COMPARABLE_BOUND 1.5

/* Each is a count, start and step that keep aL within 0 to 3. */
extern const int32_t generator_loops[GENERATOR_LOOP_COUNT][4];

struct recipe {
    uint32_t seed;
    unsigned model;  /* Below GENERATOR_MODEL_COUNT. */
    unsigned length; /* In statements, of one to three instructions each. */
    /* A comparable shader keeps Direct3D's rules (slot counts shorten it), reads nothing that is
     * undefined, and adds its results into its outputs. Any other also uses what sluice accepts
     * beyond that: unwritten registers, free swizzles and read ports, and extreme values. */
    bool comparable;
};

/* Such as "ps_2_x". */
const char *generator_model_name(unsigned model);

char *generate_shader(struct recipe recipe);

/* DXBC */

/* Six stages in models 5.0 and 5.1, and four of them in 4.0 and 4.1. */
enum { DXBC_GENERATOR_MODEL_COUNT = 20 };

/* Such as "hs_5_1". An unknown name gives DXBC_GENERATOR_MODEL_COUNT. */
const char *dxbc_generator_model_name(unsigned model);
unsigned dxbc_generator_model(const char *name);

/* About `length` statements. It uses nothing that glsl450 refuses, given every extension and a size
 * for unbounded ranges. Its values are arbitrary: it is for compiling, not for running. */
char *generate_dxbc_shader(uint32_t seed, unsigned model, unsigned length);

/* True of ps_4_0, ps_4_1, ps_5_0 and cs_5_0. */
bool has_comparable_dxbc_shaders(unsigned model);

/* The same for running, in those models. Whatever its resources hold, nothing that it writes is
 * undefined, and only a sum of floats depends on a device's precision. It wants targets 16 pixels
 * wide, or two groups on each axis. */
char *generate_comparable_dxbc_shader(uint32_t seed, unsigned model, unsigned length);

#endif
