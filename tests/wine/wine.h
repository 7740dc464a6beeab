/* Draws a scene twice: through sluice, and through the Windows program under Wine. */
#ifndef SLUICE_TESTS_WINE_H
#define SLUICE_TESTS_WINE_H

#include <stdio.h>

#include "validity/scene.h"

struct rivals {
    struct driver *driver;
    const char *windows_program;
    FILE *requests;
    FILE *replies;
    FILE *log;
};

struct trial {
    struct picture sluice;
    struct picture wine;
    bool refused;   /* By Wine. */
    char log[4096]; /* What Wine printed meanwhile. */
};

/* Returns the one argument, which is the Windows program. Exits if there is none. */
const char *parse_command_line(int argc, char **argv, const GOptionEntry *entries);

struct rivals rivals_open(const char *profile, const char *windows_program);
void rivals_close(struct rivals *rivals);

/* After the Windows program has ended. */
void rivals_restart(struct rivals *rivals);

/* The start of what Wine has printed since the last call. */
void rivals_take_log(const struct rivals *rivals, char *text, size_t size);

/* Both abort if drawing fails. */
void draw_with_sluice(const struct rivals *rivals, const struct scene *scene,
                      struct picture *picture);
void draw_with_both(const struct rivals *rivals, const struct scene *scene, struct trial *trial);

#endif
