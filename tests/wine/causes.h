/* Finds why Wine and sluice differ on a scene, by experiment. */
#ifndef SLUICE_TESTS_WINE_CAUSES_H
#define SLUICE_TESTS_WINE_CAUSES_H

#include "wine/wine.h"

/* A description that lasts as long as the program, or null if no experiment explains it. */
const char *find_cause(const struct rivals *rivals, const struct scene *scene,
                       const struct trial *trial);

#endif
