/* Declarations and immediates. */
#include "tgsi/shader.h"

enum { MOST_ARRAYS = 1024, MOST_MEMORIES = 4, MOST_COUNTERS = 16384 };

/* A failure that has its diagnostic already. */
static const char reported[] = "";

bool tgsi_refuse(const struct tgsi_shader *shader, sluice_status code, const char *cause) {
    return diag_fail(shader->diag, code, "%s: %s", shader->machine.foreign_name, cause);
}

bool tgsi_is_declared(const struct tgsi_shader *shader, uint32_t file, uint32_t index) {
    if (file == SLUICE_TGSI_FILE_TEMPORARY)
        return index < TGSI_MAX_TEMPS && (shader->temps[index / 64] >> index % 64 & 1);
    if (file == SLUICE_TGSI_FILE_IMMEDIATE)
        return index < shader->machine.immediate_count;
    return index < 64 && (shader->declared[file] >> index & 1);
}

/* An array is filed twice: under its last register, and under its number. */
static uint64_t array_key(uint32_t file, bool by_number, uint32_t value) {
    return (uint64_t)by_number << 40 | (uint64_t)file << 32 | value;
}

struct tgsi_array *tgsi_array_at(const struct tgsi_shader *shader, uint32_t file, uint32_t index) {
    uint64_t key = array_key(file, false, index);
    size_t place = map_place(&shader->arrays, key);
    if (place == map_count(&shader->arrays))
        return nullptr;
    const struct map_entry *entry = map_entry_at(&shader->arrays, place);
    struct tgsi_array *array = entry->value;
    return entry->key >> 32 == key >> 32 && array->first <= index ? array : nullptr;
}

struct tgsi_array *tgsi_array_of(const struct tgsi_shader *shader,
                                 const sluice_tgsi_register *reg) {
    struct tgsi_array *named =
        map_find(&shader->arrays, array_key(reg->file, true, reg->index.array));
    return named ? named : tgsi_array_at(shader, reg->file, (uint32_t)reg->index.offset);
}

static bool file_array(struct tgsi_shader *shader, uint64_t key, struct tgsi_array *array) {
    return map_find(&shader->arrays, key) ||
           map_insert(&shader->arrays, shader->program->arena, key, array);
}

static const char *add_array(struct tgsi_shader *shader, const sluice_tgsi_declaration *in) {
    if (map_count(&shader->arrays) >= 2 * MOST_ARRAYS)
        return "there are more than 1024 arrays";
    struct tgsi_array *array = ARENA_ARRAY(shader->program->arena, struct tgsi_array, 1);
    if (!array)
        return reported;
    *array = (struct tgsi_array){in->first,
                                 in->last,
                                 {.type = DXBC_INDEXABLE_TEMP,
                                  .first = in->first,
                                  .last = in->first,
                                  .size = in->last - in->first + 1}};
    return file_array(shader, array_key(in->file, false, in->last), array) &&
                   (in->array == 0 ||
                    file_array(shader, array_key(in->file, true, in->array), array))
               ? nullptr
               : reported;
}

static const char *declare_temps(struct tgsi_shader *shader, const sluice_tgsi_declaration *in) {
    for (uint32_t index = in->first; index <= in->last; index++) {
        if (tgsi_is_declared(shader, in->file, index))
            return "a register is declared twice";
        shader->temps[index / 64] |= (uint64_t)1 << index % 64;
    }
    shader->temp_count = max_u32(shader->temp_count, in->last + 1);
    return nullptr;
}

/* A buffer reaches as far as its last declared register. */
static const char *declare_buffer(struct tgsi_shader *shader, const sluice_tgsi_declaration *in) {
    uint32_t slot = in->has_dimension ? in->dimension : 0;
    if (slot >= TGSI_MAX_SLOTS)
        return "there are at most 32 buffers";
    shader->declared[in->file] |= (uint64_t)1 << slot;
    struct dxbc_range *range = &shader->constants[slot];
    if (in->file == SLUICE_TGSI_FILE_HW_ATOMIC)
        shader->counter_counts[slot] = max_u32(shader->counter_counts[slot], in->last + 1);
    else
        *range = (struct dxbc_range){.type = DXBC_CONSTANT_BUFFER,
                                     .first = slot,
                                     .last = slot,
                                     .size = max_u32(range->size, in->last + 1)};
    return nullptr;
}

static uint8_t dxgi_format_of(uint32_t format) {
#define SAME(name, number) [SLUICE_TGSI_FORMAT_##name] = (number)
    /* clang-format off */
    static const uint8_t formats[] = {
        SAME(R32G32B32A32_FLOAT, 2), SAME(R32G32B32A32_UINT, 3), SAME(R32G32B32A32_SINT, 4),
        SAME(R16G16B16A16_FLOAT, 10), SAME(R16G16B16A16_UNORM, 11), SAME(R16G16B16A16_UINT, 12),
        SAME(R16G16B16A16_SNORM, 13), SAME(R16G16B16A16_SINT, 14),
        SAME(R32G32_FLOAT, 16), SAME(R32G32_UINT, 17), SAME(R32G32_SINT, 18),
        SAME(R10G10B10A2_UNORM, 24), SAME(R10G10B10A2_UINT, 25), SAME(R11G11B10_FLOAT, 26),
        SAME(R8G8B8A8_UNORM, 28), SAME(R8G8B8A8_UINT, 30), SAME(R8G8B8A8_SNORM, 31),
        SAME(R8G8B8A8_SINT, 32),
        SAME(R16G16_FLOAT, 34), SAME(R16G16_UNORM, 35), SAME(R16G16_UINT, 36),
        SAME(R16G16_SNORM, 37), SAME(R16G16_SINT, 38),
        SAME(R32_FLOAT, 41), SAME(R32_UINT, 42), SAME(R32_SINT, 43),
        SAME(R8G8_UNORM, 49), SAME(R8G8_UINT, 50), SAME(R8G8_SNORM, 51), SAME(R8G8_SINT, 52),
        SAME(R16_FLOAT, 54), SAME(R16_UNORM, 56), SAME(R16_UINT, 57), SAME(R16_SNORM, 58),
        SAME(R16_SINT, 59),
        SAME(R8_UNORM, 61), SAME(R8_UINT, 62), SAME(R8_SNORM, 63), SAME(R8_SINT, 64),
        SAME(B8G8R8A8_UNORM, IR_BGRA8_UNORM)};
    /* clang-format on */
    return format < COUNT_OF(formats) ? formats[format] : 0;
}

static const char *declare_slots(struct tgsi_shader *shader, const sluice_tgsi_declaration *in) {
    bool image = in->file == SLUICE_TGSI_FILE_IMAGE;
    uint64_t slots = bits_below(in->last + 1, 0) & ~bits_below(in->first, 0);
    if (shader->declared[in->file] & slots)
        return "a register is declared twice";
    shader->declared[in->file] |= slots;
    if (in->file == SLUICE_TGSI_FILE_MEMORY &&
        (in->memory_type != SLUICE_TGSI_MEMORY_SHARED || shader->processor != SLUICE_TGSI_COMPUTE))
        return "memory must be SHARED, in a compute shader";
    if (!image && in->file != SLUICE_TGSI_FILE_SAMPLER_VIEW)
        return nullptr;
    if (in->target == SLUICE_TGSI_TARGET_UNKNOWN)
        return "the target is UNKNOWN";
    for (uint32_t slot = in->first; slot <= in->last; slot++)
        (image ? shader->images : shader->views)[slot] =
            (struct tgsi_resource){.target = in->target,
                                   .return_type = image ? 0 : in->return_types[0],
                                   .format = image ? dxgi_format_of(in->format) : 0};
    return nullptr;
}

static bool is_port_file(uint32_t file) {
    return file == SLUICE_TGSI_FILE_INPUT || file == SLUICE_TGSI_FILE_OUTPUT ||
           file == SLUICE_TGSI_FILE_SYSTEM_VALUE;
}

static bool has_stray_attribute(const sluice_tgsi_declaration *in) {
    bool is_buffer =
        in->file == SLUICE_TGSI_FILE_CONSTANT || in->file == SLUICE_TGSI_FILE_HW_ATOMIC;
    return (!is_port_file(in->file) && (in->has_semantic || in->invariant)) ||
           (in->has_interpolation && !in->has_semantic) ||
           (in->has_dimension && !is_buffer && !is_port_file(in->file)) ||
           (in->local && in->file != SLUICE_TGSI_FILE_TEMPORARY) ||
           (in->atomic && in->file != SLUICE_TGSI_FILE_BUFFER) ||
           (in->memory_type && in->file != SLUICE_TGSI_FILE_MEMORY);
}

static const char *declare(struct tgsi_shader *shader, const sluice_tgsi_declaration *in) {
    const char *fault;
    if (in->mask == 0 || has_stray_attribute(in))
        return "an attribute does not suit this register file";
    if (in->file == SLUICE_TGSI_FILE_CONSTANT || in->file == SLUICE_TGSI_FILE_HW_ATOMIC)
        return declare_buffer(shader, in);
    if (in->file == SLUICE_TGSI_FILE_TEMPORARY)
        fault = declare_temps(shader, in);
    else if (is_port_file(in->file))
        fault = tgsi_declare_ports(shader, in);
    else
        return declare_slots(shader, in);
    return fault || !in->has_array ? fault : add_array(shader, in);
}

bool tgsi_declare(struct tgsi_shader *shader, const sluice_tgsi_declaration *declaration) {
    static const uint16_t counts[TGSI_FILE_COUNT] = {
        [SLUICE_TGSI_FILE_CONSTANT] = DXBC_MAX_VECTORS,
        [SLUICE_TGSI_FILE_INPUT] = TGSI_MAX_INPUTS,
        [SLUICE_TGSI_FILE_OUTPUT] = TGSI_MAX_OUTPUTS,
        [SLUICE_TGSI_FILE_TEMPORARY] = TGSI_MAX_TEMPS,
        [SLUICE_TGSI_FILE_SAMPLER] = TGSI_MAX_SLOTS,
        [SLUICE_TGSI_FILE_ADDRESS] = TGSI_MAX_ADDRESSES,
        [SLUICE_TGSI_FILE_SYSTEM_VALUE] = TGSI_MAX_VALUES,
        [SLUICE_TGSI_FILE_IMAGE] = TGSI_MAX_SLOTS,
        [SLUICE_TGSI_FILE_SAMPLER_VIEW] = TGSI_MAX_SLOTS,
        [SLUICE_TGSI_FILE_BUFFER] = TGSI_MAX_SLOTS,
        [SLUICE_TGSI_FILE_MEMORY] = MOST_MEMORIES,
        [SLUICE_TGSI_FILE_HW_ATOMIC] = MOST_COUNTERS};
    uint32_t count = counts[declaration->file];
    if (count == 0)
        return tgsi_refuse(shader, SLUICE_E_DECLARATION, "this register file cannot be declared");
    if (declaration->last >= count)
        return diag_fail(shader->diag, SLUICE_E_LIMIT, "DCL: %s has at most %u registers",
                         tgsi_files.words[declaration->file].text, (unsigned)count);
    const char *fault = declare(shader, declaration);
    return !fault || tgsi_refuse(shader, SLUICE_E_DECLARATION, fault);
}

bool tgsi_keep_immediate(struct tgsi_shader *shader, const sluice_tgsi_immediate *immediate) {
    if (shader->machine.immediate_count == DXBC_MAX_VECTORS)
        return tgsi_refuse(shader, SLUICE_E_LIMIT, "there are more than 4096 immediates");
    if (!arena_append(shader->program->arena, &shader->immediates, immediate->words,
                      sizeof immediate->words))
        return false;
    shader->machine.immediates = (uint32_t *)(void *)shader->immediates.data;
    shader->machine.immediate_count++;
    return true;
}
