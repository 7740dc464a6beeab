/* A listing loses nothing, and the input's names cannot escape from it. */
#include "listing.h"

#include <sluice/effect.h>
#include <string.h>

#include "parts.h"
#include "require.h"

/* A string ends on its line, and contains only the safe set and escapes. */
void check_listing_text(const char *text, size_t size) {
    bool is_in_string = false;
    for (size_t i = 0; i < size; i++) {
        char c = text[i];
        if (c == '"')
            is_in_string = !is_in_string;
        else if (is_in_string)
            REQUIRE(g_ascii_isalnum(c) || (c && strchr("_ $.-()%", c)));
        else
            REQUIRE(c == '\n' || (c >= ' ' && c <= '~' && c != '\\'));
    }
    REQUIRE(!is_in_string && !memmem(text, size, "/*", 2) && !memmem(text, size, "*/", 2));
}

static void require_success(const struct outcome *outcome) {
    if (!succeeded(outcome))
        fprintf(stderr, "rejected: %s\n", outcome->message->str);
    REQUIRE(succeeded(outcome));
}

/* Only bits without a meaning and the order of a container's offset table may change. The first
 * assembly normalizes those, so text has none, but in a level-9 chunk that it gives as data. */
static void check_bytecode(const struct session *session, const struct outcome *original,
                           const GString *listing, bool is_text) {
    AUTO_OUTCOME assembled = run_whole(session, assembly, listing->str, listing->len);
    require_success(&assembled);
    REQUIRE(g_string_equal(assembled.json, original->json));
    REQUIRE(!is_text || g_string_equal(assembled.output, original->output));
    AUTO_OUTCOME again =
        run_whole(session, disassembly, assembled.output->str, assembled.output->len);
    REQUIRE(g_string_equal(again.output, listing));
}

void check_round_trip(const uint8_t *shader, size_t size, const GString *listing,
                      const sluice_options *options) {
    const struct knobs unlimited = {
        .checks = CHECK_JSON,
        .options = {.flags = options->flags & SLUICE_OPTION_NO_CHECKSUM,
                    .vertex_constants = options->vertex_constants,
                    .unbounded_range_size = options->unbounded_range_size,
                    .limits.output_bytes = INT32_MAX}};
    AUTO_SESSION session;
    session_open(&session, &unlimited, MEMORY_DIRTY);
    AUTO_OUTCOME original = run_whole(&session, disassembly, shader, size);
    if (!succeeded(&original))
        return; /* The fuzz options raised a limit. */
    AUTO_OUTCOME again = run_whole(&session, disassembly, listing->str, listing->len);
    require_success(&again);
    REQUIRE(g_string_equal(again.output, listing));
    REQUIRE(g_string_equal(again.json, original.json));

    /* The assembler rejects what `bytecode` rejects, which includes TGSI. */
    bool is_text = format_of(shader, size) == PART_ASSEMBLY && !memmem(shader, size, "Aon9", 4);
    AUTO_OUTCOME bytecode = run_whole(&session, "bytecode", shader, size);
    if (succeeded(&bytecode) || bytecode.diagnostic.code == SLUICE_E_UNSUPPORTED)
        check_bytecode(&session, succeeded(&bytecode) ? &bytecode : &original, listing,
                       is_text && succeeded(&bytecode));
}

static void require_equal(sluice_output left, sluice_output right) {
    REQUIRE(left.size == right.size && memcmp(left.data, right.data, left.size) == 0);
}

void check_effect_round_trip(const struct session *session, sluice_effect *effect) {
    sluice_output listing, again, json, assembled_json;
    if (sluice_effect_disassemble(effect, &listing) != SLUICE_OK ||
        sluice_effect_get_json(effect, &json) != SLUICE_OK) {
        check_refusal(session, sluice_effect_get_diagnostic(effect));
        return;
    }
    check_listing_text(listing.data, listing.size);
    if (!g_str_has_prefix(listing.data, ".effect"))
        return; /* A bare shader. */
    sluice_effect *assembled = sluice_effect_create(nullptr);
    REQUIRE(sluice_effect_open(assembled, listing.data, listing.size, nullptr) == SLUICE_OK);
    REQUIRE(sluice_effect_disassemble(assembled, &again) == SLUICE_OK);
    REQUIRE(sluice_effect_get_json(assembled, &assembled_json) == SLUICE_OK);
    require_equal(again, listing);
    require_equal(assembled_json, json);
    REQUIRE(sluice_effect_get_bytecode(effect, &listing) == SLUICE_OK);
    REQUIRE(sluice_effect_get_bytecode(assembled, &again) == SLUICE_OK);
    REQUIRE(again.size == listing.size);
    sluice_effect_destroy(assembled);
}
