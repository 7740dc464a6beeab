#include "dxbc/container/parser.h"

enum { BASIC_BYTES = 24, STREAM_COUNT = 4, ALL_LANES = 0xF };

static bool read_element(struct chunk_parser *parser, struct reader *list, uint32_t extras,
                         sluice_signature_element *element) {
    uint32_t stream = extras & SIGNATURE_STREAM ? reader_u32(list) : 0;
    element->semantic = parser_name(parser, reader_u32(list));
    element->semantic_index = reader_u32(list);
    element->system_value = reader_u32(list);
    uint32_t component_type = reader_u32(list);
    element->register_index = reader_u32(list);
    element->mask = reader_u8(list);
    element->use_mask = reader_u8(list) & ALL_LANES;
    reader_u16(list);
    uint32_t min_precision = extras & SIGNATURE_PRECISION ? reader_u32(list) : 0;

    element->stream = (uint8_t)stream;
    element->component_type = (uint8_t)component_type;
    element->min_precision = (uint8_t)min_precision;
    if (element->register_index >= SLUICE_PORT_COUNT && element->register_index != UINT32_MAX)
        return parser_damaged(parser, "a register is out of range");
    if (stream >= STREAM_COUNT)
        return parser_damaged(parser, "a stream is out of range");
    if (element->mask > ALL_LANES)
        return parser_damaged(parser, "a mask has more than four lanes");
    if (component_type > SLUICE_COMPONENT_FLOAT || min_precision > UINT8_MAX)
        return parser_damaged(parser, "a type is unknown");
    return element->semantic != nullptr;
}

bool dxbc_read_signature(struct chunk_parser *parser, uint32_t extras,
                         sluice_signature *signature) {
    struct reader header = parser->chunk, list;
    uint32_t count = reader_u32(&header);
    uint32_t offset = reader_u32(&header);
    if (header.overrun)
        return parser_damaged(parser, "its header is cut short");
    if (count > SLUICE_MOST_SIGNATURE_ELEMENTS)
        return parser_damaged(parser, "it has too many elements");

    uint32_t size = BASIC_BYTES + 4 * count_bits(extras);
    sluice_signature_element *elements =
        parser_array(parser, offset, count, size, &list, sizeof *elements);
    if (!elements)
        return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!read_element(parser, &list, extras, &elements[i]))
            return false;
    }
    *signature = (sluice_signature){count, elements};
    return true;
}
