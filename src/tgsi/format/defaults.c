#include "tgsi/format/opcodes.h"

/* A number too large for its byte must not turn into a valid one. */
static uint8_t narrow(uint32_t number) {
    return (uint8_t)min_u32(number, UINT8_MAX);
}

sluice_tgsi_declaration sluice_tgsi_default_declaration(sluice_tgsi_file file) {
    enum { FLOAT = SLUICE_TGSI_RETURN_FLOAT };
    return (sluice_tgsi_declaration){.file = narrow(file),
                                     .mask = SLUICE_TGSI_ALL_LANES,
                                     .return_types = {FLOAT, FLOAT, FLOAT, FLOAT}};
}

sluice_tgsi_immediate sluice_tgsi_default_immediate(sluice_tgsi_data_type type) {
    return (sluice_tgsi_immediate){.type = narrow(type), .count = 4};
}

sluice_tgsi_property sluice_tgsi_default_property(sluice_tgsi_property_name name) {
    return (sluice_tgsi_property){.name = narrow(name)};
}

sluice_tgsi_instruction sluice_tgsi_default_instruction(sluice_tgsi_opcode opcode) {
    sluice_tgsi_instruction instruction = {.opcode = opcode, .target = SLUICE_TGSI_TARGET_UNKNOWN};
    if (tgsi_is_opcode(opcode)) {
        const struct tgsi_opcode *info = &tgsi_opcodes[opcode];
        instruction.destination_count = info->destinations;
        instruction.source_count = info->sources;
        instruction.has_texture = info->flags & (TGSI_TARGET | TGSI_VIEW);
        instruction.has_memory = info->flags & TGSI_MEMORY;
    }
    for (size_t i = 0; i < SLUICE_TGSI_MAX_DESTINATIONS; i++)
        instruction.destinations[i].mask = SLUICE_TGSI_ALL_LANES;
    for (size_t i = 0; i < SLUICE_TGSI_MAX_SOURCES; i++)
        instruction.sources[i].swizzle = SLUICE_TGSI_XYZW;
    for (size_t i = 0; i < SLUICE_TGSI_MAX_OFFSETS; i++)
        instruction.offsets[i].swizzle = SLUICE_TGSI_SWIZZLE(0, 1, 2, 0);
    return instruction;
}
