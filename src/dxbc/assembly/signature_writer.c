#include "dxbc/assembly/signature_writer.h"

#include "assembly/parser.h"

enum { HEADER_BYTES = 8, BASIC_ELEMENT_TOKENS = 6, PADDING_BYTE = 0xAB };

uint32_t dxbc_select_signature_tag(const sluice_signature *signature, enum dxbc_table table,
                                   uint32_t version, uint32_t requested_tag) {
    static const uint32_t tags[DXBC_TABLE_COUNT][2] = {
        {DXBC_TAG('I', 'S', 'G', 'N'), DXBC_TAG('I', 'S', 'G', '1')},
        {DXBC_TAG('O', 'S', 'G', 'N'), DXBC_TAG('O', 'S', 'G', '1')},
        {DXBC_TAG('P', 'C', 'S', 'G'), DXBC_TAG('P', 'S', 'G', '1')}};
    uint32_t required = 0;
    for (uint32_t i = 0; i < signature->count; i++) {
        required |= signature->elements[i].stream ? SIGNATURE_STREAM : 0;
        required |= signature->elements[i].min_precision ? SIGNATURE_PRECISION : 0;
    }
    if (requested_tag && !(required & ~dxbc_find_chunk(requested_tag)->extras))
        return requested_tag;
    if (table == DXBC_OUTPUT_TABLE && version >> 16 == DXBC_GS && (version & 0xFF) >= 0x50 &&
        !(required & SIGNATURE_PRECISION))
        return DXBC_TAG('O', 'S', 'G', '5');
    return tags[table][required != 0];
}

static char *put_element(char *at, const sluice_signature_element *element, uint32_t name_offset,
                         uint32_t extras) {
    const uint32_t tokens[BASIC_ELEMENT_TOKENS] = {name_offset,
                                                   element->semantic_index,
                                                   element->system_value,
                                                   element->component_type,
                                                   element->register_index,
                                                   element->mask | (uint32_t)element->use_mask
                                                                       << 8};
    if (extras & SIGNATURE_STREAM)
        at = asm_put_token(at, element->stream);
    at += asm_put_tokens(at, tokens, BASIC_ELEMENT_TOKENS);
    return extras & SIGNATURE_PRECISION ? asm_put_token(at, element->min_precision) : at;
}

/* Elements with equal names share one string. Returns the end of the strings. */
static uint32_t assign_name_offsets(const sluice_signature *signature, uint32_t offset,
                                    uint32_t *name_offsets) {
    for (uint32_t i = 0; i < signature->count; i++) {
        const char *name = signature->elements[i].semantic;
        uint32_t first = 0;
        while (first < i && strcmp(signature->elements[first].semantic, name) != 0)
            first++;
        name_offsets[i] = first < i ? name_offsets[first] : offset;
        offset += first < i ? 0 : (uint32_t)strlen(name) + 1;
    }
    return offset;
}

struct reader dxbc_encode_signature(struct arena *arena, const sluice_signature *signature,
                                    uint32_t tag) {
    uint32_t extras = dxbc_find_chunk(tag)->extras;
    uint32_t names_start =
        HEADER_BYTES + signature->count * 4 * (BASIC_ELEMENT_TOKENS + count_bits(extras));
    uint32_t *name_offsets = ARENA_ARRAY(arena, uint32_t, signature->count);
    if (!name_offsets)
        return reader_over(nullptr, 0);
    uint32_t size = (assign_name_offsets(signature, names_start, name_offsets) + 3) / 4 * 4;
    char *bytes = ARENA_ARRAY(arena, char, size);
    if (!bytes)
        return reader_over(nullptr, 0);

    memset(bytes, PADDING_BYTE, size);
    char *at = asm_put_token(asm_put_token(bytes, signature->count), HEADER_BYTES);
    for (uint32_t i = 0; i < signature->count; i++) {
        const sluice_signature_element *element = &signature->elements[i];
        at = put_element(at, element, name_offsets[i], extras);
        memcpy(bytes + name_offsets[i], element->semantic, strlen(element->semantic) + 1);
    }
    return reader_over(bytes, size);
}
