/* What must hold between one run and another. */
#include <string.h>

#include "listing.h"
#include "oracles.h"
#include "outcome.h"
#include "parts.h"
#include "reflection.h"
#include "require.h"

/* An input, and what came of translating it in one call. */
struct trial {
    const struct session *session;
    const char *profile;
    const uint8_t *shader;
    size_t size;
    const struct outcome *outcome;
};

static void show_refusal(const struct outcome *outcome) {
    fprintf(stderr, "refused: %s\n", outcome->message->str);
}

/* A new translator has other bytes in its memory. The same one has what the first run left. */
static void check_chunks(const struct trial *trial) {
    const struct knobs *knobs = trial->session->knobs;
    AUTO_SESSION clean;
    session_open(&clean, knobs, MEMORY_CLEAN);
    const struct session *session = knobs->chunks[1] % 4 == 3 ? trial->session : &clean;
    AUTO_OUTCOME got = run_in_chunks(session, trial->profile, trial->shader, trial->size);
    require_same(trial->outcome, &got);
}

/* Short of memory, or stopped by its writer, a run says so or changes nothing. */
static void check_pressure(const struct trial *trial) {
    const struct knobs *knobs = trial->session->knobs;
    AUTO_SESSION session;
    session_open(&session, knobs, MEMORY_SHORT);
    if (!session.translator)
        return;
    AUTO_OUTCOME got = (knobs->chunks[0] % 2 ? run_whole : run_in_chunks)(
        &session, trial->profile, trial->shader, trial->size);
    if (got.diagnostic.code != SLUICE_E_MEMORY && got.diagnostic.code != SLUICE_E_WRITER)
        require_same(trial->outcome, &got);
}

static bool is_malformed(const struct outcome *outcome) {
    sluice_status code = outcome->diagnostic.code;
    return code >= SLUICE_E_EMPTY && code < SLUICE_E_LIMIT;
}

/* Directives can spell a level-9 variant or DXIL in any letter case, or with escapes. */
static bool has_directives(const uint8_t *shader, size_t size) {
    static const char name[] = ".level9";
    if (format_of(shader, size) != PART_ASSEMBLY)
        return false;
    for (size_t i = 0; i + strlen(name) <= size; i++) {
        if (g_ascii_strncasecmp((const char *)shader + i, name, strlen(name)) == 0)
            return true;
    }
    return memchr(shader, '"', size) != nullptr;
}

/* Whether a shader is well formed does not depend on the profile. But only `bytecode` minds damaged
 * metadata, and only some profiles read a container's level-9 variant in place of its code. */
static void check_verdict(const struct trial *trial) {
    if (trial->outcome->diagnostic.code == SLUICE_E_METADATA ||
        format_of(trial->shader, trial->size) == PART_GZIP ||
        memmem(trial->shader, trial->size, "Aon9", 4) ||
        memmem(trial->shader, trial->size, "Level9", 6) ||
        has_directives(trial->shader, trial->size))
        return;
    AUTO_OUTCOME validated = run_whole(trial->session, nullptr, trial->shader, trial->size);
    bool disagree = (succeeded(trial->outcome) && is_malformed(&validated)) ||
                    (succeeded(&validated) && is_malformed(trial->outcome));
    if (disagree)
        show_refusal(succeeded(&validated) ? trial->outcome : &validated);
    REQUIRE(!disagree);
}

/* Text also means the same as the bytecode that is assembled from it. */
static void check_listing(const struct trial *trial) {
    const struct session *session = trial->session;
    AUTO_OUTCOME listed = run_in_chunks(session, disassembly, trial->shader, trial->size);
    AUTO_OUTCOME assembled = run_in_chunks(session, assembly, trial->shader, trial->size);
    if (!succeeded(&listed))
        return;
    check_round_trip(trial->shader, trial->size, listed.output, &session->knobs->options);
    if (!succeeded(&assembled))
        return;
    AUTO_OUTCOME again =
        run_whole(session, disassembly, assembled.output->str, assembled.output->len);
    if (again.diagnostic.code != SLUICE_E_LIMIT) /* The bytecode may be the longer. */
        require_same(&listed, &again);
}

/* Compression changes nothing, unless the options forbid it or limit its size. */
static void check_gzip(const struct trial *trial) {
    enum { MOST_INFLATED = 1 << 16 };
    const sluice_options *options = &trial->session->knobs->options;
    if (format_of(trial->shader, trial->size) != PART_GZIP || options->limits.input_bytes ||
        options->flags & SLUICE_OPTION_BINARY_ONLY)
        return;
    g_autoptr(GByteArray) plain = gunzip(trial->shader, trial->size, MOST_INFLATED);
    if (!plain || format_of(plain->data, plain->len) == PART_GZIP)
        return;
    AUTO_OUTCOME got = run_whole(trial->session, trial->profile, plain->data, plain->len);
    require_same(trial->outcome, &got);
}

void check_translation(const char *profile, const uint8_t *shader, const struct knobs *knobs) {
    AUTO_SESSION session;
    session_open(&session, knobs, MEMORY_DIRTY);
    AUTO_OUTCOME outcome = run_whole(&session, profile, shader, knobs->shader_size);
    const struct trial trial = {&session, profile, shader, knobs->shader_size, &outcome};

    if (outcome.json->len > 0)
        check_json(sluice_get_reflection(session.translator), outcome.json->str, outcome.json->len);
    if (knobs->checks & CHECK_HOST)
        check_pipeline(profile, shader, knobs, sluice_get_reflection(session.translator));
    if (knobs->checks & CHECK_CHUNKS)
        check_chunks(&trial);
    if (knobs->checks & CHECK_PRESSURE && knobs->memory_size > 0)
        check_pressure(&trial);
    if (knobs->checks & CHECK_VERDICT && profile)
        check_verdict(&trial);
    /* Listings do not depend on the profile, so the others leave them alone. */
    if (knobs->checks & CHECK_LISTING && (!profile || strcmp(profile, "d3d") == 0))
        check_listing(&trial);
    if (knobs->checks & CHECK_GZIP)
        check_gzip(&trial);
    if (outcome.diagnostic.code == SLUICE_E_EFFECT ||
        part_takes(PART_PRESHADER, shader, trial.size) || knobs->checks & CHECK_HOST)
        check_effect(shader, knobs);
    if (knobs->checks & CHECK_HOST && knobs->mistakes[0])
        check_host(profile, shader, knobs);
}
