#include "tgsi/output/item.h"

struct item declaration_item(unsigned file) {
    return (struct item){TGSI_DECLARATION, .declaration = sluice_tgsi_default_declaration(file)};
}

struct item immediate_item(unsigned type) {
    return (struct item){TGSI_IMMEDIATE, .immediate = sluice_tgsi_default_immediate(type)};
}

struct item instruction_item(unsigned opcode) {
    return (struct item){TGSI_INSTRUCTION, .instruction = sluice_tgsi_default_instruction(opcode)};
}

struct item property_item(unsigned name) {
    return (struct item){TGSI_PROPERTY, .property = sluice_tgsi_default_property(name)};
}

int item_build(const struct item *item, uint32_t *header, uint32_t *tokens, size_t room) {
    switch (item->kind) {
    case TGSI_DECLARATION:
        return sluice_tgsi_build_declaration(&item->declaration, header, tokens, room);
    case TGSI_IMMEDIATE:
        return sluice_tgsi_build_immediate(&item->immediate, header, tokens, room);
    case TGSI_INSTRUCTION:
        return sluice_tgsi_build_instruction(&item->instruction, header, tokens, room);
    default:
        return sluice_tgsi_build_property(&item->property, header, tokens, room);
    }
}

char *item_list(const struct item *item, struct tgsi_listing *listing, char *at) {
    switch (item->kind) {
    case TGSI_DECLARATION:
        return tgsi_list_declaration(listing, at, &item->declaration);
    case TGSI_IMMEDIATE:
        return tgsi_list_immediate(listing, at, &item->immediate);
    case TGSI_INSTRUCTION:
        return tgsi_list_instruction(listing, at, &item->instruction);
    default:
        return tgsi_list_property(at, &item->property);
    }
}
