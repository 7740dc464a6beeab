/* Typed buffers for a target that has none: the code finds each texel's bits in a storage block,
 * and converts them as Direct3D does. All channels go at once, each in its own lane. */
#include "dxbc/lower_parts.h"

struct texels {
    const struct access *access;
    const struct ir_object *buffer;
    const struct ir_format *format;
    struct steps channels;
    uint32_t bits;       /* Of a texel. */
    uint32_t offsets[4]; /* Of each channel, in bits. */
};

static uint32_t ones(uint32_t count) {
    return count < 32 ? (1U << count) - 1 : UINT32_MAX;
}

/* A literal with `rule` of each channel's width. */
static struct ir_src by_width(const struct texels *texels, uint32_t (*rule)(uint32_t)) {
    uint32_t values[4] = {};
    for (uint32_t i = 0; i < texels->format->channels; i++)
        values[i] = rule(texels->format->bits[i]);
    return lower_vector(texels->access->shader, values);
}

static uint32_t greatest_signed(uint32_t bits) {
    return ones(bits - 1);
}

static uint32_t least_signed(uint32_t bits) {
    return ~ones(bits - 1);
}

static uint32_t unsigned_scale(uint32_t bits) {
    return ir_float((float)ones(bits)).index;
}

static uint32_t signed_scale(uint32_t bits) {
    return unsigned_scale(bits - 1);
}

static uint32_t spare_bits(uint32_t bits) {
    return 32 - bits;
}

/* A float of 10 or 11 bits is a half without its sign and its last digits. */
static uint32_t dropped_digits(uint32_t bits) {
    return bits < 16 ? 15 - bits : 0;
}

/* `fields` holds each channel in its lowest bits, and nothing above them. */
static struct ir_src decode(const struct texels *texels, struct ir_src fields) {
    struct steps s = texels->channels;
    uint32_t encoding = texels->format->encoding;
    if (encoding == IR_AS_FLOAT)
        return lower_from_half(s, step2(s, IR_SHL, fields, by_width(texels, dropped_digits)));
    if (encoding == IR_AS_UINT)
        return fields;
    if (encoding == IR_AS_UNORM)
        return step2(s, IR_DIV, step1(s, IR_U_TO_FLOAT, fields), by_width(texels, unsigned_scale));
    struct ir_src spare = by_width(texels, spare_bits);
    struct ir_src whole = step2(s, IR_ISHR, step2(s, IR_SHL, fields, spare), spare);
    if (encoding == IR_AS_SINT)
        return whole;
    struct ir_src scaled =
        step2(s, IR_DIV, step1(s, IR_TO_FLOAT, whole), by_width(texels, signed_scale));
    return step2(s, IR_MAX, ir_float(-1.0F), scaled);
}

static struct ir_src encode_float(const struct texels *texels, struct ir_src value) {
    struct steps s = texels->channels;
    struct ir_src half = lower_to_half(s, value);
    if (texels->format->bits[0] == 16)
        return half;
    struct ir_src digits = step2(s, IR_USHR, half, by_width(texels, dropped_digits));
    return step2(s, IR_AND, digits, step1(s, IR_NOT, step2(s, IR_FLT, value, ir_float(0.0F))));
}

/* Rounds half away from zero. NaN gives 0. */
static struct ir_src encode_normalized(const struct texels *texels, struct ir_src value) {
    struct steps s = texels->channels;
    bool is_signed = texels->format->encoding == IR_AS_SNORM;
    struct ir_src size = is_signed ? step2(s, IR_AND, value, ir_uint(INT32_MAX)) : value;
    struct ir_dst fitted = ir_saturated(ir_scratch(s.program, s.mask));
    ir_op1(s.program, IR_MOV, fitted, size);
    struct ir_src scale = by_width(texels, is_signed ? signed_scale : unsigned_scale);
    struct ir_src whole =
        step1(s, IR_TO_UINT, step3(s, IR_MAD, ir_read(fitted), scale, ir_float(0.5F)));
    if (!is_signed)
        return whole;
    return step2(s, IR_IMUL, whole,
                 step2(s, IR_OR, step2(s, IR_ISHR, value, ir_uint(31)), ir_uint(1)));
}

/* Each channel in its lowest bits, with anything above them. */
static struct ir_src encode(const struct texels *texels, struct ir_src value) {
    struct steps s = texels->channels;
    switch (texels->format->encoding) {
    case IR_AS_FLOAT:
        return encode_float(texels, value);
    case IR_AS_UINT:
        return step2(s, IR_UMIN, value, by_width(texels, ones));
    case IR_AS_SINT:
        value = step2(s, IR_IMIN, value, by_width(texels, greatest_signed));
        return step2(s, IR_IMAX, value, by_width(texels, least_signed));
    default:
        return encode_normalized(texels, value);
    }
}

static struct ir_src count_texels(const struct texels *texels) {
    struct steps s = {texels->access->program, IR_X};
    struct ir_src words = ir_size_of(s.program, texels->buffer);
    if (texels->bits >= 32)
        return step2(s, IR_UDIV, words, ir_uint(texels->bits / 32));
    /* The last word may be only partly in the view. A count of 0, which no host set, allows any. */
    struct ir_src room = step2(s, IR_IMUL, words, ir_uint(32 / max_u32(texels->bits, 8)));
    struct ir_src given = host_value(texels->buffer, 3);
    return step2(s, IR_UMIN, room, step3(s, IR_SELECT, given, given, room));
}

/* Word `number` of the texel, or the word that holds a narrower texel. */
static struct ir_src word_of(const struct texels *texels, struct ir_src index, uint32_t number) {
    struct steps s = {texels->access->program, IR_X};
    if (texels->bits < 32)
        return step2(s, IR_UDIV, index, ir_uint(32 / texels->bits));
    return step3(s, IR_IMAD, index, ir_uint(texels->bits / 32), ir_uint(number));
}

/* Where each channel starts in its word. Shifts count modulo 32. */
static struct ir_src shifts_of(const struct texels *texels, struct ir_src index) {
    struct ir_src offsets = lower_vector(texels->access->shader, texels->offsets);
    if (texels->bits >= 32)
        return offsets;
    return step3(texels->channels, IR_IMAD, ir_lane(index, 0), ir_uint(texels->bits), offsets);
}

static uint32_t channel_order(const struct texels *texels) {
    return texels->buffer->format == IR_BGRA8_UNORM ? IR_SWIZZLE(2, 1, 0, 3) : IR_IDENTITY;
}

static void load(const struct texels *texels, struct ir_src index) {
    const struct access *access = texels->access;
    struct steps s = texels->channels;
    struct ir_dst words = ir_scratch_bits(s.program, IR_X);
    for (uint32_t i = 0; 32 * i < texels->bits; i++)
        ir_emit(s.program, &(struct ir_record){
                               .op = IR_READ,
                               .dst = ir_masked(words, 1U << i),
                               .src = {word_of(texels, index, i), ir_object_src(texels->buffer)}});
    struct ir_src value = ir_read(words);
    if (texels->format->bits[0] < 32) {
        value.swizzle = texels->bits > 32 ? IR_SWIZZLE(0, 0, 1, 1) : 0;
        value = step2(s, IR_USHR, value, shifts_of(texels, index));
        value = decode(texels, step2(s, IR_AND, value, by_width(texels, ones)));
    }
    uint32_t one = texels->format->type == IR_FLOAT ? ir_float(1.0F).index : 1;
    struct ir_dst texel = ir_scratch_bits(s.program, IR_XYZW);
    ir_op1(s.program, IR_MOV, texel,
           lower_vector(access->shader, (const uint32_t[]){0, 0, 0, one}));
    ir_op1(s.program, IR_MOV, ir_masked(texel, s.mask), value);
    value = ir_swizzled(ir_read(texel), channel_order(texels));
    ir_op1(s.program, IR_MOV, access->result, ir_swizzled(value, access->resource->swizzle));
}

static void change_word(const struct texels *texels, enum ir_atomic kind, struct ir_src word,
                        struct ir_src value) {
    struct ir_program *program = texels->access->program;
    ir_emit(program, &(struct ir_record){IR_ATOMIC,
                                         kind,
                                         ir_scratch_bits(program, IR_X),
                                         {word, ir_object_src(texels->buffer), value}});
}

static void store(const struct texels *texels, struct ir_src index) {
    struct steps s = texels->channels, one = {s.program, IR_X};
    struct ir_src value = ir_swizzled(texels->access->values[1], channel_order(texels));
    struct ir_src shifts = shifts_of(texels, index);
    if (texels->format->bits[0] < 32)
        value = step2(s, IR_SHL, step2(s, IR_AND, encode(texels, value), by_width(texels, ones)),
                      shifts);
    for (uint32_t i = 0, channel = 0; 32 * i < texels->bits; i++) {
        struct ir_src bits = ir_lane(value, channel++), word = word_of(texels, index, i);
        for (; channel < texels->format->channels && texels->offsets[channel] / 32 == i; channel++)
            bits = step2(one, IR_OR, bits, ir_lane(value, channel));
        if (texels->bits >= 32) {
            ir_emit(s.program,
                    &(struct ir_record){.op = IR_WRITE,
                                        .detail = IR_X,
                                        .src = {word, ir_object_src(texels->buffer), bits}});
            continue;
        }
        /* Other threads own the rest of the word. */
        struct ir_src own = step2(one, IR_SHL, ir_uint(ones(texels->bits)), shifts);
        change_word(texels, IR_ATOMIC_AND, word, step1(one, IR_NOT, own));
        change_word(texels, IR_ATOMIC_OR, word, bits);
    }
}

void access_typed_buffer(const struct access *access) {
    struct ir_program *program = access->program;
    enum dxbc_op op = access->instruction->op;
    bool stores = op == DXBC_OP_STORE_UAV_TYPED;
    uint32_t kind =
        access->range->type == DXBC_UAV ? SLUICE_BINDING_STORAGE : SLUICE_BINDING_BUFFER;
    struct ir_object *buffer =
        access_object(access, kind, stores ? SLUICE_ACCESS_WRITE : SLUICE_ACCESS_READ);
    if (!buffer)
        return;
    const struct ir_format *format = &ir_formats[buffer->format];
    struct texels texels = {access, buffer, format, {program, ir_first_lanes(format->channels)},
                            0,      {0}};
    for (uint32_t i = 0; i < format->channels; i++) {
        texels.offsets[i] = texels.bits;
        texels.bits += format->bits[i];
    }
    if (stores && texels.bits < 32)
        buffer->flags |= SLUICE_ACCESS_ATOMIC;

    struct ir_src count = count_texels(&texels);
    if (op == DXBC_OP_BUFINFO) {
        ir_op1(program, IR_MOV, access->result, ir_lane(count, 0));
        return;
    }
    struct ir_src index = access_typed_index(access);
    if (!stores && format->channels < 4)
        access_missing_alpha(access, buffer, format->type);
    ir_begin_in_bounds(program, index, count);
    (stores ? store : load)(&texels, index);
    ir_end_in_bounds(program);
}
