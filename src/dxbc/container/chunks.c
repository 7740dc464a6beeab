#include "dxbc/container/chunks.h"

enum { MOST_TABLE_BYTES = 256 << 10, MOST_DEFINITION_BYTES = 4 << 20 };

const struct chunk_role_rules dxbc_chunk_roles[CHUNK_UNKNOWN + 1] = {
    [CHUNK_CODE] = {"code chunk", 0, 0},
    [CHUNK_LEVEL_9] = {"level-9 variant", MOST_TABLE_BYTES, SLUICE_DAMAGED_LEVEL_9},
    [CHUNK_INPUTS] = {"input signature", MOST_TABLE_BYTES, 0},
    [CHUNK_OUTPUTS] = {"output signature", MOST_TABLE_BYTES, 0},
    [CHUNK_PATCH_CONSTANTS] = {"patch constant signature", MOST_TABLE_BYTES, 0},
    [CHUNK_DEFINITIONS] = {"RDEF chunk", MOST_DEFINITION_BYTES, SLUICE_DAMAGED_DEFINITIONS},
    [CHUNK_STATISTICS] = {"STAT chunk", MOST_TABLE_BYTES, SLUICE_DAMAGED_STATISTICS},
    [CHUNK_FEATURES] = {"SFI0 chunk", MOST_TABLE_BYTES, SLUICE_DAMAGED_FEATURES},
    [CHUNK_INTERFACES] = {"IFCE chunk", MOST_TABLE_BYTES, SLUICE_DAMAGED_INTERFACES},
    [CHUNK_DXIL] = {"DXIL", 0, 0},
    [CHUNK_BUNDLE] = {"an effect or a library", 0, 0},
    [CHUNK_UNKNOWN] = {"unknown chunk", 0, 0},
};

/* XNAS and XNAP hold Direct3D 9 tokens too, but Direct3D never runs them: they count as unknown. */
static const struct chunk_kind kinds[] = {
    {DXBC_TAG('I', 'S', 'G', 'N'), CHUNK_INPUTS, 0},
    {DXBC_TAG('O', 'S', 'G', 'N'), CHUNK_OUTPUTS, 0},
    {DXBC_TAG('S', 'H', 'E', 'X'), CHUNK_CODE, 0},
    {DXBC_TAG('S', 'H', 'D', 'R'), CHUNK_CODE, 0},
    {DXBC_TAG('R', 'D', 'E', 'F'), CHUNK_DEFINITIONS, 0},
    {DXBC_TAG('S', 'T', 'A', 'T'), CHUNK_STATISTICS, 0},
    {DXBC_TAG('A', 'o', 'n', '9'), CHUNK_LEVEL_9, 0},
    {DXBC_TAG('S', 'F', 'I', '0'), CHUNK_FEATURES, 0},
    {DXBC_TAG('I', 'F', 'C', 'E'), CHUNK_INTERFACES, 0},
    {DXBC_TAG('P', 'C', 'S', 'G'), CHUNK_PATCH_CONSTANTS, 0},
    {DXBC_TAG('O', 'S', 'G', '5'), CHUNK_OUTPUTS, SIGNATURE_STREAM},
    {DXBC_TAG('I', 'S', 'G', '1'), CHUNK_INPUTS, SIGNATURE_STREAM | SIGNATURE_PRECISION},
    {DXBC_TAG('O', 'S', 'G', '1'), CHUNK_OUTPUTS, SIGNATURE_STREAM | SIGNATURE_PRECISION},
    {DXBC_TAG('P', 'S', 'G', '1'), CHUNK_PATCH_CONSTANTS, SIGNATURE_STREAM | SIGNATURE_PRECISION},
    {DXBC_TAG('D', 'X', 'I', 'L'), CHUNK_DXIL, 0},
    {DXBC_TAG('I', 'L', 'D', 'B'), CHUNK_DXIL, 0},
    {DXBC_TAG('F', 'X', '1', '0'), CHUNK_BUNDLE, 0},
    {DXBC_TAG('L', 'I', 'B', 'F'), CHUNK_BUNDLE, 0},
    {0, CHUNK_UNKNOWN, 0},
};

const struct chunk_kind *dxbc_find_chunk(uint32_t tag) {
    const struct chunk_kind *kind = kinds;
    while (kind->tag != tag && kind->role != CHUNK_UNKNOWN)
        kind++;
    return kind;
}

/* The chunk grew with the compiler. What an older one lacks reads as zero. */
static bool read_statistics(struct chunk_parser *parser, sluice_container *container) {
    if (reader_left(&parser->chunk) < SLUICE_STATISTIC_PER_SAMPLE * sizeof(uint32_t))
        return parser_damaged(parser, "it is cut short");
    uint32_t *statistics = ARENA_ARRAY(parser->arena, uint32_t, SLUICE_STATISTIC_COUNT);
    if (!statistics)
        return false;
    for (size_t i = 0; i < SLUICE_STATISTIC_COUNT; i++)
        statistics[i] = reader_u32(&parser->chunk);
    container->statistics = statistics;
    return true;
}

static bool read_features(struct chunk_parser *parser, sluice_container *container) {
    uint64_t low = reader_u32(&parser->chunk);
    uint64_t high = reader_u32(&parser->chunk);
    if (parser->chunk.overrun)
        return parser_damaged(parser, "it is cut short");
    container->features = low | high << 32;
    return true;
}

bool dxbc_read_chunk(struct chunk_parser *parser, const struct chunk_kind *kind,
                     sluice_container *container) {
    switch (kind->role) {
    case CHUNK_LEVEL_9:
        return dxbc_read_level_9(parser, container);
    case CHUNK_INPUTS:
        return dxbc_read_signature(parser, kind->extras, &container->inputs);
    case CHUNK_OUTPUTS:
        return dxbc_read_signature(parser, kind->extras, &container->outputs);
    case CHUNK_PATCH_CONSTANTS:
        return dxbc_read_signature(parser, kind->extras, &container->patch_constants);
    case CHUNK_DEFINITIONS:
        return dxbc_read_definitions(parser, container);
    case CHUNK_STATISTICS:
        return read_statistics(parser, container);
    case CHUNK_FEATURES:
        return read_features(parser, container);
    default:
        return dxbc_read_linkage(parser, container);
    }
}
