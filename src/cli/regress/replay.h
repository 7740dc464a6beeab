/* Translates a case, in workers. Each function complains if it fails. */
#ifndef SLUICE_CLI_REPLAY_H
#define SLUICE_CLI_REPLAY_H

#include "cli/arguments.h"
#include "cli/regress/case.h"

/* What --profile and --timeout say. */
struct replay_plan {
    sluice_translator *translator;
    unsigned timeout; /* In milliseconds. */
    const char *profiles[MOST_RESULTS];
    size_t profile_count;
};

/* `usual_profiles` stands for a missing --profile, and may be empty. */
bool plan_replay(struct replay_plan *plan, sluice_translator *translator,
                 const struct arguments *arguments, const char *usual_profiles);

/* Whether this build has it. */
bool is_known_profile(const char *profile);

bool plan_has_profile(const struct replay_plan *plan, const char *profile);

/* Gives `about` a result, yet to be filled in, for each planned profile that it lacks. */
bool add_planned_profiles(const struct replay_plan *plan, struct description *about);

/* Fills in results whose profiles are set. A crash or a hang is a result, and a new worker goes on
 * with the next; false means that none could be started. */
bool replay(const struct replay_plan *plan, const struct pack_case *item, struct result *results,
            size_t count);

#endif
