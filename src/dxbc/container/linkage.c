/* The IFCE chunk: classes, their instances, and the interfaces that they can stand behind. */
#include "dxbc/container/parser.h"

enum {
    CLASS_BYTES = 12,
    INSTANCE_BYTES = 16,
    INTERFACE_BYTES = 16,
    CLASS_INDEX_BYTES = 2,
    TABLE_INDEX_BYTES = 4
};

static bool read_classes(struct chunk_parser *parser, uint32_t offset, sluice_linkage *linkage) {
    struct reader list;
    sluice_class *classes =
        parser_array(parser, offset, linkage->class_count, CLASS_BYTES, &list, sizeof *classes);
    linkage->classes = classes;
    for (uint32_t i = 0; i < linkage->class_count && parser_is_sound(parser); i++) {
        classes[i].name = parser_name(parser, reader_u32(&list));
        reader_u16(&list);
        classes[i].vectors = reader_u16(&list);
        classes[i].textures = reader_u16(&list);
        classes[i].samplers = reader_u16(&list);
    }
    return parser_is_sound(parser);
}

static uint16_t read_class_index(struct chunk_parser *parser, struct reader *list,
                                 const sluice_linkage *linkage) {
    uint16_t index = reader_u16(list);
    if (index >= linkage->class_count)
        parser_damaged(parser, "it names a class that does not exist");
    return index;
}

static bool read_instances(struct chunk_parser *parser, uint32_t offset, sluice_linkage *linkage) {
    struct reader list;
    sluice_class_instance *instances = parser_array(parser, offset, linkage->instance_count,
                                                    INSTANCE_BYTES, &list, sizeof *instances);
    linkage->instances = instances;
    for (uint32_t i = 0; i < linkage->instance_count && parser_is_sound(parser); i++) {
        instances[i].name = parser_name(parser, reader_u32(&list));
        instances[i].class_index = read_class_index(parser, &list, linkage);
        instances[i].elements = reader_u16(&list);
        instances[i].buffer = reader_u16(&list);
        instances[i].first_vector = reader_u16(&list);
        instances[i].first_texture = reader_u16(&list);
        instances[i].first_sampler = reader_u16(&list);
    }
    return parser_is_sound(parser);
}

static void read_implementations(struct chunk_parser *parser, struct reader *record,
                                 const sluice_linkage *linkage, sluice_interface *interface) {
    struct reader classes, tables;
    uint32_t count = reader_u32(record);
    sluice_implementation *implementations = parser_array(
        parser, reader_u32(record), count, CLASS_INDEX_BYTES, &classes, sizeof *implementations);
    if (!implementations ||
        !parser_list(parser, reader_u32(record), count, TABLE_INDEX_BYTES, &tables))
        return;
    for (uint32_t i = 0; i < count; i++) {
        implementations[i].class_index = read_class_index(parser, &classes, linkage);
        implementations[i].table = reader_u32(&tables);
    }
    interface->implementation_count = count;
    interface->implementations = implementations;
}

static bool read_interfaces(struct chunk_parser *parser, uint32_t offset, sluice_linkage *linkage) {
    struct reader list;
    sluice_interface *interfaces = parser_array(parser, offset, linkage->interface_count,
                                                INTERFACE_BYTES, &list, sizeof *interfaces);
    linkage->interfaces = interfaces;
    uint32_t slot = 0;
    for (uint32_t i = 0; i < linkage->interface_count && parser_is_sound(parser); i++) {
        interfaces[i].first_slot = slot;
        interfaces[i].slot_count = reader_u32(&list);
        if (interfaces[i].slot_count > SLUICE_MOST_INTERFACE_SLOTS - slot)
            return parser_damaged(parser, "it has too many interface slots");
        slot += interfaces[i].slot_count;
        read_implementations(parser, &list, linkage, &interfaces[i]);
    }
    return parser_is_sound(parser);
}

bool dxbc_read_linkage(struct chunk_parser *parser, sluice_container *container) {
    sluice_linkage *linkage = ARENA_ARRAY(parser->arena, sluice_linkage, 1);
    if (!linkage)
        return false;
    struct reader header = parser->chunk;
    linkage->instance_count = reader_u32(&header);
    linkage->class_count = reader_u32(&header);
    linkage->interface_count = reader_u32(&header);
    reader_u32(&header); /* The slots in all. */
    uint32_t instances = reader_u32(&header);
    uint32_t classes = reader_u32(&header);
    uint32_t interfaces = reader_u32(&header);
    if (header.overrun)
        return parser_damaged(parser, "its header is cut short");
    if (!read_classes(parser, classes, linkage) || !read_instances(parser, instances, linkage) ||
        !read_interfaces(parser, interfaces, linkage))
        return false;
    container->linkage = linkage;
    return true;
}
