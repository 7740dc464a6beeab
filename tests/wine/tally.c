#include "wine/tally.h"

#include <string.h>

static const char unexplained[] = "UNEXPLAINED";

struct tally tally_create(void) {
    return (struct tally){.causes = g_tree_new((GCompareFunc)strcmp)};
}

void tally_draw(struct tally *tally, struct result *result, bool blank) {
    tally->draws++;
    tally->blank_draws += blank;
    result->drawn = true;
    result->visible |= !blank;
}

void result_differs(struct result *result, const char *name, const char *difference,
                    const char *cause) {
    if (!cause)
        cause = unexplained;
    if (result->cause != unexplained)
        result->cause = cause;
    g_print("%s: %s in Wine: %s\n", name, difference, cause);
}

void tally_shader(struct tally *tally, const struct result *result) {
    tally->shaders++;
    if (result->cause) {
        unsigned count = GPOINTER_TO_UINT(g_tree_lookup(tally->causes, result->cause));
        g_tree_insert(tally->causes, (void *)result->cause, GUINT_TO_POINTER(count + 1));
    } else if (!result->drawn) {
        tally->not_drawn++;
    } else {
        ++*(result->visible ? &tally->agreeing : &tally->blank);
    }
}

static gboolean print_cause(void *cause, void *count, void *) {
    g_print("%6u differ: %s\n", GPOINTER_TO_UINT(count), (const char *)cause);
    return FALSE;
}

bool tally_report(const char *kind, struct tally *tally) {
    g_print("\n%u %s shaders, in %u draws of which %u are blank\n", tally->shaders, kind,
            tally->draws, tally->blank_draws);
    g_print("%6u agree\n%6u agree, but every draw is blank\n%6u not drawn\n", tally->agreeing,
            tally->blank, tally->not_drawn);
    g_tree_foreach(tally->causes, print_cause, nullptr);
    bool explained = !g_tree_lookup(tally->causes, unexplained);
    g_tree_destroy(tally->causes);
    return explained && 4 * (tally->blank + tally->not_drawn) <= tally->shaders;
}
