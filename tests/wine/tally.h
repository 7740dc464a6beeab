/* Counts how the shaders of a comparison ended. */
#ifndef SLUICE_TESTS_WINE_TALLY_H
#define SLUICE_TESTS_WINE_TALLY_H

#include <glib.h>

/* In shaders, but for the draws. */
struct tally {
    unsigned shaders;
    unsigned agreeing;
    unsigned blank;
    unsigned not_drawn;
    unsigned draws;
    unsigned blank_draws;
    GTree *causes; /* From a cause to its count. */
};

/* Of one shader, over all its draws. Start with {0}. */
struct result {
    bool drawn;
    bool visible;
    const char *cause;
};

struct tally tally_create(void);
void tally_draw(struct tally *tally, struct result *result, bool blank);

/* Prints a difference. A null cause is unexplained, which outweighs any other. */
void result_differs(struct result *result, const char *name, const char *difference,
                    const char *cause);

void tally_shader(struct tally *tally, const struct result *result);

/* Prints and frees it. Returns whether every difference has a cause, and most of the agreement
 * means something. */
bool tally_report(const char *kind, struct tally *tally);

#endif
