/* Takes suspect features out of a shader, one after another, until Wine and sluice agree. The last
 * one taken out is the cause. Where the change keeps the shader's meaning, sluice's outputs must
 * not move: then it is Wine that gives two results for one computation. */
#include "wine/dxbc/causes.h"

#include <string.h>

#include "validity/text.h"
#include "wine/dxbc/rewrites.h"

static bool agree(const struct job *job, const struct outputs *a, const struct outputs *b) {
    g_autofree char *difference = outputs_difference(job, a, b);
    return !difference;
}

static const char *experiment(struct rivals *rivals, const char *listing, const struct job *job,
                              const struct job_trial *trial) {
    static struct job changed;
    static struct job_trial retrial;
    static struct outputs last;
    const size_t size = job->word_count * sizeof *job->words;
    memcpy(&changed, job, offsetof(struct job, words) + size);
    memcpy(&last, &trial->sluice, size);

    g_autofree char *kept = g_strdup(listing);
    for (const struct rewrite *rewrite = dxbc_rewrites; rewrite->cause; rewrite++) {
        g_autofree char *text = rewrite_listing(rewrite, kept);
        if (!text)
            continue;
        changed.word_count = job->word_count;
        changed.shader = job_add_text(&changed, text);
        if (!run_with_both(rivals, &changed, &retrial) ||
            (rewrite->keeps_meaning && !agree(job, &last, &retrial.sluice)))
            continue;
        /* Agreeing on nothing, where there was something, would prove little. */
        if (outputs_are_blank(job, &retrial.sluice) && !outputs_are_blank(job, &last))
            continue;
        if (agree(job, &retrial.sluice, &retrial.wine))
            return rewrite->cause;
        memcpy(&last, &retrial.sluice, size);
        g_free(kept);
        kept = g_steal_pointer(&text);
    }
    return nullptr;
}

const char *find_dxbc_cause(struct rivals *rivals, const struct subject *subject,
                            const struct job *job, const struct job_trial *trial) {
    const char *cause = experiment(rivals, subject->listing, job, trial);
    if (cause)
        return cause;
    if (text_has(trial->log, "Unrecognized opcode|Unhandled opcode|can't handle opcode"))
        return "Wine says that it lacks an instruction";
    if (text_has(trial->log, "\\d+:\\d+\\(\\d+\\): error"))
        return "Wine's GLSL does not compile";
    return nullptr;
}
