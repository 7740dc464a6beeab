#include "tgsi/format/listing.h"

#include "tgsi/format/names.h"
#include "tgsi/format/opcodes.h"

enum { INDENT = 2, MAX_INDENT = 16, LONGEST_FILE = 8 };

static inline char *put_name(char *at, const struct tgsi_names *names, uint32_t number) {
    return put_word(at, &names->words[number]);
}

static char *put_next_name(char *at, const struct tgsi_names *names, uint32_t number) {
    return put_name(PUT(at, ", "), names, number);
}

static char *put_format(char *at, uint32_t format) {
    if (format == SLUICE_TGSI_FORMAT_NONE)
        return at;
    return put_name(PUT(at, ", " TGSI_FORMAT_PREFIX), &tgsi_formats, format);
}

static inline char *put_mask(char *at, uint32_t mask) {
    static const struct short_word masks[] = {TEXT("."),   TEXT(".x"),   TEXT(".y"),   TEXT(".xy"),
                                              TEXT(".z"),  TEXT(".xz"),  TEXT(".yz"),  TEXT(".xyz"),
                                              TEXT(".w"),  TEXT(".xw"),  TEXT(".yw"),  TEXT(".xyw"),
                                              TEXT(".zw"), TEXT(".xzw"), TEXT(".yzw"), TEXT("")};
    return put_short(at, &masks[mask]);
}

static inline char *put_swizzle(char *at, uint32_t swizzle, uint32_t lanes) {
    static const char pairs[] = "xxyxzxwxxyyyzywyxzyzzzwzxwywzwww";
    *at = '.';
    memcpy(at + 1, &pairs[2 * (size_t)(swizzle & 0xF)], 2);
    memcpy(at + 3, &pairs[2 * (size_t)(swizzle >> 4)], 2);
    return at + 1 + lanes;
}

static inline char *put_subscript(char *at, int32_t number) {
    at = PUT(at, "[");
    at = UNLIKELY(number < 0) ? put_i32(at, (uint32_t)number) : put_u32(at, (uint32_t)number);
    return PUT(at, "]");
}

char *tgsi_list_header(const struct tgsi_listing *listing, char *at) {
    return PUT(put_name(at, &tgsi_processors, listing->processor), "\n");
}

char *tgsi_list_property(char *at, const sluice_tgsi_property *property) {
    const struct tgsi_names *values = tgsi_property_values(property->name);
    at = PUT(put_name(PUT(at, "PROPERTY "), &tgsi_properties, property->name), " ");
    at = values ? put_name(at, values, property->value) : put_u32(at, property->value);
    return PUT(at, "\n");
}

/* Whether there is one such register for each vertex, which text marks with []. */
static bool is_per_vertex(sluice_tgsi_processor processor, const sluice_tgsi_declaration *in) {
    if (in->has_dimension)
        return false;
    if (in->has_semantic && (in->semantic == SLUICE_TGSI_SEMANTIC_PATCH ||
                             in->semantic == SLUICE_TGSI_SEMANTIC_TESSINNER ||
                             in->semantic == SLUICE_TGSI_SEMANTIC_TESSOUTER ||
                             in->semantic == SLUICE_TGSI_SEMANTIC_PRIM_ID))
        return false;
    if (in->file == SLUICE_TGSI_FILE_OUTPUT)
        return processor == SLUICE_TGSI_TESS_CTRL;
    return in->file == SLUICE_TGSI_FILE_INPUT && processor >= SLUICE_TGSI_GEOMETRY &&
           processor <= SLUICE_TGSI_TESS_EVAL;
}

static char *put_semantic(char *at, const sluice_tgsi_declaration *in) {
    at = put_next_name(at, &tgsi_semantics, in->semantic);
    if (in->semantic_index != 0 || in->semantic == SLUICE_TGSI_SEMANTIC_GENERIC ||
        in->semantic == SLUICE_TGSI_SEMANTIC_TEXCOORD)
        at = put_subscript(at, (int32_t)in->semantic_index);
    if (in->streams == 0)
        return at;
    at = put_u32(PUT(at, ", STREAM("), in->streams & 3U);
    for (uint32_t lane = 1; lane < 4; lane++)
        at = put_u32(PUT(at, ", "), (uint32_t)in->streams >> 2 * lane & 3);
    return PUT(at, ")");
}

static char *put_interpolation(char *at, const sluice_tgsi_declaration *in) {
    at = put_next_name(at, &tgsi_interpolations, in->interpolation);
    if (in->location != SLUICE_TGSI_LOCATION_CENTER)
        at = put_next_name(at, &tgsi_locations, in->location);
    if (in->cylindrical_wrap != 0)
        at = PUT(at, ", CYLWRAP_");
    for (uint32_t lanes = in->cylindrical_wrap; lanes; lanes &= lanes - 1)
        *at++ = "XYZW"[lowest_bit(lanes)];
    return at;
}

static char *put_resource(char *at, const sluice_tgsi_declaration *in) {
    if (in->file == SLUICE_TGSI_FILE_IMAGE) {
        at = put_format(put_next_name(at, &tgsi_targets, in->target), in->format);
        at = in->writable ? PUT(at, ", WR") : at;
        at = in->raw ? PUT(at, ", RAW") : at;
    }
    if (in->file == SLUICE_TGSI_FILE_SAMPLER_VIEW) {
        bool alike = memcmp(in->return_types, in->return_types + 1, 3) == 0;
        at = put_next_name(at, &tgsi_targets, in->target);
        for (size_t lane = 0; lane < (alike ? 1U : 4U); lane++)
            at = put_next_name(at, &tgsi_return_types, in->return_types[lane]);
    }
    if (in->atomic)
        at = PUT(at, ", ATOMIC");
    if (in->memory_type != SLUICE_TGSI_MEMORY_GLOBAL)
        at = put_next_name(at, &tgsi_memory_types, in->memory_type);
    return at;
}

char *tgsi_list_declaration(const struct tgsi_listing *listing, char *at,
                            const sluice_tgsi_declaration *declaration) {
    const sluice_tgsi_declaration *in = declaration;
    at = put_name(PUT(at, "DCL "), &tgsi_files, in->file);
    if (is_per_vertex(listing->processor, in))
        at = PUT(at, "[]");
    if (in->has_dimension)
        at = put_subscript(at, (int32_t)in->dimension);
    at = put_u32(PUT(at, "["), in->first);
    if (in->last != in->first)
        at = put_u32(PUT(at, ".."), in->last);
    at = put_mask(PUT(at, "]"), in->mask);
    if (in->has_array)
        at = PUT(put_u32(PUT(at, ", ARRAY("), in->array), ")");
    if (in->local)
        at = PUT(at, ", LOCAL");
    if (in->has_semantic)
        at = put_semantic(at, in);
    at = put_resource(at, in);
    if (in->has_interpolation)
        at = put_interpolation(at, in);
    if (in->invariant)
        at = PUT(at, ", INVARIANT");
    return PUT(at, "\n");
}

static char *put_u64(char *at, uint64_t value) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + value % 10);
        value /= 10;
    } while (value != 0);
    return put_bytes(at, digits + first, sizeof digits - first);
}

static char *put_double(char *at, uint64_t bits) {
    enum { FRACTION_DIGITS = 13, BIAS = 1023, NOT_FINITE = 0x7FF };
    uint32_t exponent = bits >> 52 & NOT_FINITE;
    /* Without a sign, virglrenderer would take 0x for the start of the value's bits. */
    *at++ = bits >> 63 ? '-' : '+';
    if (exponent == NOT_FINITE && bits << 12 == 0)
        return PUT(at, "inf");
    if (exponent == NOT_FINITE)
        return PUT(put_hex(PUT(at, "nan(0x"), bits, FRACTION_DIGITS), ")");
    at = put_hex(exponent != 0 ? PUT(at, "0x1.") : PUT(at, "0x0."), bits, FRACTION_DIGITS);
    return put_i32(put_if(PUT(at, "p"), exponent >= BIAS, '+'),
                   (uint32_t)((int)max_u32(exponent, 1) - BIAS));
}

static char *put_wide_value(char *at, uint32_t type, uint64_t bits) {
    if (type == SLUICE_TGSI_DATA_FLT64)
        return put_double(at, bits);
    bool negative = type == SLUICE_TGSI_DATA_INT64 && bits >> 63;
    return put_u64(put_if(at, negative, '-'), negative ? negate_u64(bits) : bits);
}

static char *put_value(char *at, uint32_t type, uint32_t bits) {
    if (type == SLUICE_TGSI_DATA_FLT32)
        return float_is_finite(bits) ? put_float(at, bits) : put_hex(PUT(at, "0x"), bits, 8);
    return type == SLUICE_TGSI_DATA_INT32 ? put_i32(at, bits) : put_u32(at, bits);
}

char *tgsi_list_immediate(struct tgsi_listing *listing, char *at,
                          const sluice_tgsi_immediate *immediate) {
    const uint32_t *words = immediate->words;
    bool wide = immediate->type >= SLUICE_TGSI_DATA_FLT64;
    at = PUT(put_u32(PUT(at, "IMM["), listing->immediates++), "] ");
    at = PUT(put_name(at, &tgsi_data_types, immediate->type), " {");
    for (size_t i = 0; i < immediate->count; i += wide ? 2 : 1) {
        at = i != 0 ? PUT(at, ", ") : at;
        at = wide ? put_wide_value(at, immediate->type, (uint64_t)words[i + 1] << 32 | words[i])
                  : put_value(at, immediate->type, words[i]);
    }
    return PUT(at, "}\n");
}

static NOINLINE char *put_indirect(char *at, const sluice_tgsi_index *index) {
    at = put_subscript(put_name(PUT(at, "["), &tgsi_files, index->file), index->number);
    at = put_swizzle(at, index->lane, 1);
    if (index->offset != 0)
        at = put_i32(put_if(at, index->offset > 0, '+'), (uint32_t)index->offset);
    at = PUT(at, "]");
    return index->array != 0 ? PUT(put_u32(PUT(at, "("), index->array), ")") : at;
}

static inline char *put_index(char *at, const sluice_tgsi_index *index) {
    return UNLIKELY(index->indirect) ? put_indirect(at, index) : put_subscript(at, index->offset);
}

static ALWAYS_INLINE char *put_register(char *at, const struct word *files,
                                        const sluice_tgsi_register *reg) {
    memcpy(at, files[reg->file].text, LONGEST_FILE);
    at += files[reg->file].length;
    if (reg->has_dimension)
        at = put_index(at, &reg->dimension);
    return put_index(at, &reg->index);
}

static inline char *put_source(char *at, const struct word *files,
                               const sluice_tgsi_source *source) {
    uint32_t swizzle = source->swizzle;
    bool absolute = source->absolute;
    at = put_register(put_if(put_if(at, source->negate, '-'), absolute, '|'), files, &source->reg);
    size_t length = (size_t)(put_swizzle(at, swizzle, 4) - at);
    return put_if(at + length * (swizzle != SLUICE_TGSI_XYZW), absolute, '|');
}

static char *put_texture(char *at, const sluice_tgsi_instruction *in) {
    if (tgsi_opcodes[in->opcode].flags & TGSI_TARGET)
        at = put_next_name(at, &tgsi_targets, in->target);
    for (size_t i = 0; i < in->offset_count; i++) {
        const sluice_tgsi_offset *offset = &in->offsets[i];
        at = put_subscript(put_next_name(at, &tgsi_files, offset->file), offset->index);
        at = put_swizzle(at, offset->swizzle, 3);
    }
    return at;
}

static char *put_memory(char *at, const sluice_tgsi_instruction *in) {
    for (uint32_t bits = in->qualifiers; bits != 0; bits &= bits - 1)
        at = put_next_name(at, &tgsi_qualifiers, lowest_bit(bits));
    if (in->memory_target != SLUICE_TGSI_TARGET_BUFFER)
        at = put_next_name(at, &tgsi_targets, in->memory_target);
    return put_format(at, in->format);
}

static inline char *put_margin(struct tgsi_listing *listing, char *at, uint32_t opcode) {
    uint32_t flags = tgsi_opcodes[opcode].flags;
    if (UNLIKELY(opcode == SLUICE_TGSI_OP_BGNSUB))
        at = PUT(put_u32(at, listing->instructions), ": ");
    listing->instructions++;
    listing->depth -= flags & TGSI_CLOSES && listing->depth > 0;
    memset(at, ' ', MAX_INDENT);
    at += min_u32(listing->depth, MAX_INDENT / INDENT) * (size_t)INDENT;
    listing->depth += (flags & TGSI_OPENS) != 0;
    return at;
}

char *tgsi_list_instruction(struct tgsi_listing *listing, char *at,
                            const sluice_tgsi_instruction *instruction) {
    const sluice_tgsi_instruction *in = instruction;
    const struct word *files = tgsi_files.words;
    size_t destinations = in->destination_count, sources = in->source_count;
    at = put_word(put_margin(listing, at, in->opcode), &tgsi_opcodes[in->opcode].name);
    if (in->saturate)
        at = PUT(at, "_SAT");
    if (in->precise)
        at = PUT(at, "_PRECISE");
    for (size_t i = 0; i < destinations; i++) {
        at = put_register(PUT(at, " "), files, &in->destinations[i].reg);
        at = PUT(put_mask(at, in->destinations[i].mask), ",");
    }
    for (size_t i = 0; i < sources; i++)
        at = PUT(put_source(PUT(at, " "), files, &in->sources[i]), ",");
    at -= destinations + sources != 0; /* The last comma. */
    if (in->has_texture)
        at = put_texture(at, in);
    if (in->has_memory)
        at = put_memory(at, in);
    if (in->has_label)
        at = put_u32(PUT(at, " :"), in->label);
    return PUT(at, "\n");
}
