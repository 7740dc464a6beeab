/* The maps of an Aon9 chunk, from Direct3D 10's bindings to Direct3D 9's registers. */
#include "dxbc/container/parser.h"

enum {
    MAPS_OFFSET = 16, /* After the size, the version, and the size and offset of the tokens. */
    CONSTANT_BYTES = 12,
    LOOP_BYTES = 8,
    SAMPLER_BYTES = 4,
    RUNTIME_BYTES = 4
};

/* No profile of Direct3D 9 hardware has more. */
enum { FLOAT_REGISTERS = 256, LOOP_REGISTERS = 16, SAMPLER_REGISTERS = 16 };
/* The constant map numbers the user clip planes as registers from FIRST_CLIP_PLANE on. */
enum { FIRST_CLIP_PLANE = 0x1000, CLIP_PLANES = 6 };
/* The slot counts of Direct3D 10. */
enum { BUFFER_SLOTS = 16, BUFFER_VECTORS = 4096, TEXTURE_SLOTS = 128, SAMPLER_SLOTS = 16 };

static bool is_clip_plane(const sluice_level_9_constant *map) {
    return map->first_register >= FIRST_CLIP_PLANE;
}

static bool read_constant(struct reader *list, void *entry) {
    sluice_level_9_constant *map = entry;
    map->buffer = reader_u16(list);
    map->first_vector = reader_u16(list);
    map->count = reader_u16(list);
    map->first_register = reader_u16(list);
    bool known = true;
    for (size_t lane = 0; lane < COUNT_OF(map->conversions); lane++) {
        map->conversions[lane] = reader_u8(list);
        known &= map->conversions[lane] < SLUICE_CONVERSION_COUNT;
    }
    return known && map->buffer < BUFFER_SLOTS &&
           map->first_vector + map->count <= BUFFER_VECTORS &&
           map->first_register + map->count <=
               (is_clip_plane(map) ? FIRST_CLIP_PLANE + CLIP_PLANES : FLOAT_REGISTERS);
}

/* Moves the entries for clip planes from `maps->constants` to `maps->clip_planes`. */
static void extract_clip_planes(struct arena *arena, sluice_level_9 *maps) {
    sluice_level_9_constant *constants = (sluice_level_9_constant *)maps->constants;
    sluice_level_9_constant *planes = nullptr;
    uint32_t entry_count = maps->constant_count;
    maps->constant_count = 0;
    for (uint32_t i = 0; i < entry_count; i++) {
        sluice_level_9_constant entry = constants[i];
        if (!is_clip_plane(&entry)) {
            constants[maps->constant_count++] = entry;
            continue;
        }
        if (!planes)
            maps->clip_planes = planes = ARENA_ARRAY(arena, sluice_level_9_constant, entry_count);
        if (!planes)
            return;
        entry.first_register -= FIRST_CLIP_PLANE;
        planes[maps->clip_plane_count++] = entry;
    }
}

static bool read_loop(struct reader *list, void *entry) {
    sluice_level_9_loop *map = entry;
    map->buffer = reader_u16(list);
    map->vector = reader_u16(list);
    map->lane = reader_u16(list);
    map->register_index = reader_u16(list);
    return map->buffer < BUFFER_SLOTS && map->vector < BUFFER_VECTORS && map->lane < 4 &&
           map->register_index < LOOP_REGISTERS;
}

static bool read_sampler(struct reader *list, void *entry) {
    sluice_level_9_sampler *map = entry;
    map->texture = reader_u8(list);
    map->sampler = reader_u8(list);
    map->register_index = reader_u8(list);
    reader_u8(list);
    return map->texture < TEXTURE_SLOTS && map->sampler < SAMPLER_SLOTS &&
           map->register_index < SAMPLER_REGISTERS;
}

static bool read_runtime(struct reader *list, void *entry) {
    sluice_level_9_runtime *map = entry;
    map->kind = reader_u16(list);
    map->register_index = reader_u16(list);
    return map->register_index < FLOAT_REGISTERS;
}

/* Reads the map that `header` names next. */
static const void *read_map(struct chunk_parser *parser, struct reader *header, uint32_t size,
                            bool (*read_entry)(struct reader *, void *), size_t entry_size,
                            uint32_t *count) {
    struct reader list;
    *count = reader_u16(header);
    char *entries = parser_array(parser, reader_u16(header), *count, size, &list, entry_size);
    for (uint32_t i = 0; entries && i < *count; i++) {
        if (!read_entry(&list, entries + i * entry_size))
            parser_damaged(parser, "a map names a register that does not exist");
    }
    return entries;
}

bool dxbc_read_level_9(struct chunk_parser *parser, sluice_container *container) {
    struct reader header = reader_at(&parser->chunk, MAPS_OFFSET);
    sluice_level_9 *maps = ARENA_ARRAY(parser->arena, sluice_level_9, 1);
    if (!maps)
        return false;
    *maps = (sluice_level_9){};
    maps->constants = read_map(parser, &header, CONSTANT_BYTES, read_constant,
                               sizeof *maps->constants, &maps->constant_count);
    maps->loops =
        read_map(parser, &header, LOOP_BYTES, read_loop, sizeof *maps->loops, &maps->loop_count);
    maps->bools =
        read_map(parser, &header, LOOP_BYTES, read_loop, sizeof *maps->bools, &maps->bool_count);
    maps->samplers = read_map(parser, &header, SAMPLER_BYTES, read_sampler, sizeof *maps->samplers,
                              &maps->sampler_count);
    maps->runtime_constants =
        read_map(parser, &header, RUNTIME_BYTES, read_runtime, sizeof *maps->runtime_constants,
                 &maps->runtime_constant_count);
    if (header.overrun)
        return parser_damaged(parser, "its header is cut short");
    if (parser_is_sound(parser))
        extract_clip_planes(parser->arena, maps);
    if (!parser_is_sound(parser))
        return false;
    container->level_9 = maps;
    return true;
}
