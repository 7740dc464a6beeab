/* The translator's options and state, by name. */
#ifndef SLUICE_FLAGS_SETTINGS_H
#define SLUICE_FLAGS_SETTINGS_H

#include <getopt.h>
#include <sluice/sluice.h>

struct settings {
    sluice_options options;
    sluice_state state;
};

/* Shaders that give state to another, in the order in which they are read. */
enum neighbour { HULL_SHADER, NEXT_STAGE, NEIGHBOUR_COUNT };

#define WRONG_NEIGHBOUR "this stage cannot be that neighbour"

enum { MOST_SETTING_OPTIONS = 48 };

/* Ends with a row of zeros. No `val` is below 256. */
extern const struct option setting_options[];

/* Both are false for a bad value, and cut up their text. A stored one is NAME or NAME=VALUE. */
bool apply_setting(struct settings *settings, const struct option *option, char *value);
bool apply_stored_setting(struct settings *settings, char *word);

sluice_status use_settings(sluice_translator *translator, const struct settings *settings);

/* False if `shader` is of the wrong stage. */
bool link_neighbour(sluice_state *state, enum neighbour neighbour, const sluice_reflection *shader);

#endif
