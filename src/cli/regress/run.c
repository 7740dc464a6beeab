/* sluice regress run, and update. */
#include <string.h>

#include "cli/commands.h"
#include "cli/protection.h"
#include "cli/regress/pack.h"
#include "cli/regress/replay.h"
#include "cli/regress/report.h"

struct run {
    struct pack pack;
    struct replay_plan plan;
    struct report report;
    size_t visited;
    struct pack_writer writer; /* Of an update. */
};

static bool start_run(struct run *run, sluice_translator *translator,
                      const struct arguments *arguments, enum pack_use use) {
    *run = (struct run){};
    return pack_open(&run->pack, arguments->operands[0], use) &&
           pack_choose(&run->pack, arguments->operands + 1, arguments->operand_count - 1) &&
           plan_replay(&run->plan, translator, arguments, "") &&
           report_start(&run->report, arguments);
}

static void end_run(struct run *run) {
    clear_progress();
    report_free(&run->report);
    pack_close(&run->pack);
}

static bool is_due(struct run *run, const struct pack_case *item) {
    show_progress(run->visited++, run->pack.names.count);
    return pack_is_chosen(&run->pack, item->about.name);
}

static bool run_case(void *context, struct pack_case *item) {
    struct run *run = context;
    if (!is_due(run, item))
        return true;
    struct result results[MOST_RESULTS];
    size_t count = 0;
    for (size_t i = 0; i < item->about.result_count; i++) {
        const struct result *recorded = &item->about.results[i];
        if (run->plan.profile_count == 0 || plan_has_profile(&run->plan, recorded->profile))
            results[count++] = *recorded;
    }
    if (!replay(&run->plan, item, results, count))
        return false;
    if (count > 0)
        report_case(&run->report, &item->about, results, count);
    return true;
}

enum outcome regress_run(sluice_translator *translator, const struct arguments *arguments) {
    const char *output = arguments->flags[FLAG_OUTPUT];
    struct run run;
    bool done = start_run(&run, translator, arguments, PACK_READ) && check_output_path(output) &&
                pack_visit(&run.pack, run_case, &run);
    if (done && report_total(&run.report) == 0)
        done = complain("%s: no case was recorded%s", run.pack.path,
                        run.plan.profile_count > 0 ? " with these profiles" : "");
    done = done && report_write(&run.report, run.pack.path, output);
    enum outcome outcome = done ? report_outcome(&run.report) : FAILED;
    end_run(&run);
    return outcome;
}

/* A result stays as it is if this build lacks its profile. */
static bool update_case(void *context, struct pack_case *item) {
    struct run *run = context;
    if (!is_due(run, item))
        return pack_writer_add(&run->writer, item);
    struct description *about = &item->about, recorded = *about;
    if (!add_planned_profiles(&run->plan, about))
        return false;

    struct result results[MOST_RESULTS];
    size_t places[MOST_RESULTS], count = 0;
    for (size_t i = 0; i < about->result_count; i++) {
        if (!is_known_profile(about->results[i].profile))
            continue;
        places[count] = i;
        results[count++] = about->results[i];
    }
    if (!replay(&run->plan, item, results, count))
        return false;
    for (size_t i = 0; i < count; i++)
        about->results[places[i]] = results[i];
    snprintf(about->recorded_by, sizeof about->recorded_by, "%s", sluice_version());
    report_case(&run->report, &recorded, results, count);
    return pack_writer_add(&run->writer, item);
}

enum outcome regress_update(sluice_translator *translator, const struct arguments *arguments) {
    struct run run;
    bool done = start_run(&run, translator, arguments, PACK_CHANGE);
    pack_writer_start(&run.writer, run.pack.path);
    done = pack_writer_finish(&run.writer, done && pack_visit(&run.pack, update_case, &run)) &&
           report_write(&run.report, run.pack.path, nullptr);
    end_run(&run);
    if (!done)
        return FAILED;
    return run.report.counts[BROKEN] > 0 ? CRASHED : DONE;
}
