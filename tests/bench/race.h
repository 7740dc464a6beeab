/* Times sluice through each of its interfaces, beside a peer on the same inputs.
 *
 * A round translates each input once, so that no branch predictor learns one. The contestants
 * alternate, and each keeps its best round. */
#ifndef SLUICE_TESTS_BENCH_RACE_H
#define SLUICE_TESTS_BENCH_RACE_H

#include "bench/peers.h"

enum source { SOURCE_D3D9, SOURCE_DXBC, SOURCE_TGSI, SOURCE_EFFECT };

struct race {
    enum source source;
    const char *profile;
    peer_function *peer; /* Null if it has none. */
    const char *peer_profile;
};

/* An empty array of GBytes. */
GPtrArray *new_inputs(void);
GPtrArray *inputs_in_folder(const char *path);

void print_race_heading(const char *title);

/* Prints one row for the inputs that both sides accept, if there are any. */
void run_race(const struct race *race, const GPtrArray *inputs);

/* Prints the time an instruction as assembly text grows: `head`, `five_lines` repeated, `tail`. */
void time_by_length(const char *profile, const char *head, const char *five_lines,
                    const char *tail);

#endif
