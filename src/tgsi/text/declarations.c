/* DCL and PROPERTY. */
#include "tgsi/text/parser.h"

static bool parse_range(struct tgsi_parser *parser, sluice_tgsi_declaration *out) {
    if (!tgsi_parse_number(parser, UINT16_MAX, &out->first))
        return false;
    out->last = out->first;
    if (tgsi_accept(parser, '.') &&
        !(tgsi_require(parser, '.') && tgsi_parse_number(parser, UINT16_MAX, &out->last)))
        return false;
    return out->last >= out->first ? tgsi_require(parser, ']')
                                   : tgsi_expected(parser, "a range that counts upwards");
}

/* [range], [dimension][range], or [][range] for what each vertex has. */
static bool parse_brackets(struct tgsi_parser *parser, sluice_tgsi_declaration *out) {
    if (!tgsi_require(parser, '['))
        return false;
    if (tgsi_accept(parser, ']'))
        return tgsi_require(parser, '[') && parse_range(parser, out);
    if (!parse_range(parser, out))
        return false;
    if (out->first != out->last || !tgsi_accept(parser, '['))
        return true;
    out->has_dimension = true;
    out->dimension = out->first;
    return parse_range(parser, out);
}

static bool parse_streams(struct tgsi_parser *parser, uint8_t *streams) {
    *streams = 0;
    for (uint32_t lane = 0; lane < 4; lane++) {
        uint32_t stream;
        if (!tgsi_require(parser, lane == 0 ? '(' : ',') || !tgsi_parse_number(parser, 3, &stream))
            return false;
        *streams |= (uint8_t)(stream << 2 * lane);
    }
    return tgsi_require(parser, ')');
}

/* One type serves all four lanes. */
static bool parse_return_types(struct tgsi_parser *parser, uint8_t types[4]) {
    for (size_t lane = 0; lane < 4; lane++) {
        if (!tgsi_accept_byte_name(parser, &tgsi_return_types, &types[lane]))
            return tgsi_expected(parser, "a return type, such as FLOAT");
        if (lane == 0 && tgsi_peek(parser) != ',') {
            memset(types, types[0], 4);
            return true;
        }
        if (lane < 3 && !tgsi_require(parser, ','))
            return false;
    }
    return true;
}

static bool parse_shape(struct tgsi_parser *parser, sluice_tgsi_declaration *out) {
    if (!tgsi_require(parser, ','))
        return false;
    if (!tgsi_accept_byte_name(parser, &tgsi_targets, &out->target))
        return tgsi_expected(parser, "a texture target, such as 2D");
    return out->file == SLUICE_TGSI_FILE_IMAGE ||
           (tgsi_require(parser, ',') && parse_return_types(parser, out->return_types));
}

static bool accept_flag(struct tgsi_parser *parser, const char *name, bool *flag) {
    bool accepted = tgsi_accept_word(parser, name);
    *flag |= accepted;
    return accepted;
}

/* COLOR is a semantic first, and an interpolation after one. */
static bool parse_port_attribute(struct tgsi_parser *parser, sluice_tgsi_declaration *out) {
    if (!out->has_semantic && tgsi_accept_byte_name(parser, &tgsi_semantics, &out->semantic)) {
        out->has_semantic = true;
        return tgsi_peek(parser) != '[' ||
               tgsi_parse_enclosed(parser, "[]", UINT16_MAX, &out->semantic_index);
    }
    if (out->has_semantic && tgsi_accept_word(parser, "STREAM"))
        return parse_streams(parser, &out->streams);
    if (!out->has_interpolation) {
        out->has_interpolation =
            tgsi_accept_byte_name(parser, &tgsi_interpolations, &out->interpolation);
        return out->has_interpolation ||
               tgsi_expected(parser, "a semantic or another attribute of this declaration");
    }
    if (tgsi_accept_prefix(parser, "CYLWRAP_"))
        return tgsi_parse_lanes(parser, &out->cylindrical_wrap);
    return tgsi_accept_byte_name(parser, &tgsi_locations, &out->location) ||
           tgsi_expected(parser, "CENTROID, SAMPLE or INVARIANT");
}

static bool parse_attribute(struct tgsi_parser *parser, sluice_tgsi_declaration *out) {
    bool image = out->file == SLUICE_TGSI_FILE_IMAGE;
    if (accept_flag(parser, "ARRAY", &out->has_array))
        return tgsi_parse_enclosed(parser, "()", tgsi_field_limit(TGSI_ARRAY_ID), &out->array);
    if (image && tgsi_accept_prefix(parser, TGSI_FORMAT_PREFIX))
        return tgsi_parse_format(parser, &out->format);
    return accept_flag(parser, "LOCAL", &out->local) ||
           accept_flag(parser, "INVARIANT", &out->invariant) ||
           accept_flag(parser, "ATOMIC", &out->atomic) ||
           (image && accept_flag(parser, "WR", &out->writable)) ||
           (image && accept_flag(parser, "RAW", &out->raw)) ||
           tgsi_accept_byte_name(parser, &tgsi_memory_types, &out->memory_type) ||
           parse_port_attribute(parser, out);
}

static bool accept_array_before_shape(struct tgsi_parser *parser) {
    struct tgsi_parser ahead = *parser;
    return tgsi_accept(&ahead, ',') && tgsi_accept_word(&ahead, "ARRAY") &&
           tgsi_accept(parser, ',');
}

bool tgsi_parse_declaration(struct tgsi_parser *parser, sluice_tgsi_declaration *declaration) {
    uint8_t file;
    if (!tgsi_parse_file(parser, &file))
        return false;
    *declaration = sluice_tgsi_default_declaration((sluice_tgsi_file)file);
    if (!parse_brackets(parser, declaration) || !tgsi_parse_mask(parser, &declaration->mask))
        return false;
    if (file == SLUICE_TGSI_FILE_IMAGE || file == SLUICE_TGSI_FILE_SAMPLER_VIEW) {
        if (accept_array_before_shape(parser) && !parse_attribute(parser, declaration))
            return false;
        if (!parse_shape(parser, declaration))
            return false;
    }
    while (tgsi_accept(parser, ',')) {
        if (!parse_attribute(parser, declaration))
            return false;
    }
    return true;
}

bool tgsi_parse_property(struct tgsi_parser *parser, sluice_tgsi_property *property) {
    *property = (sluice_tgsi_property){};
    if (!tgsi_accept_byte_name(parser, &tgsi_properties, &property->name))
        return tgsi_expected(parser, "the name of a property");
    const struct tgsi_names *values = tgsi_property_values(property->name);
    if (!values || is_digit(tgsi_peek(parser)))
        return tgsi_parse_number(parser, INT32_MAX, &property->value);
    return tgsi_accept_name(parser, values, &property->value) ||
           tgsi_expected(parser, "a value of this property");
}
