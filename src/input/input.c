#include "input/input.h"

#include "assembly/assembler.h"
#include "dxbc/container/container.h"
#include "input/gzip.h"
#include "listing/listing.h"

#define NO_TEXT_TAKEN "the input is text, and only bytecode is taken"

static struct diag *diag_of(const struct input *input) {
    return input->front->program->diag;
}

static const sluice_limits *limits_of(const struct input *input) {
    return &input->front->program->options->limits;
}

/* What comes before a limit is read first, so that chunking cannot change the diagnostic. */
static struct reader take_allowed(struct reader *bytes, uint32_t *count, uint32_t limit) {
    size_t allowed = min_size(reader_left(bytes), limit - *count);
    *count += (uint32_t)allowed;
    return reader_part(bytes, allowed);
}

static void refuse_excess(const struct input *input, uint32_t offset, const char *what,
                          uint32_t limit) {
    diag_of(input)->at = (struct place){.offset = offset};
    diag_fail(diag_of(input), SLUICE_E_LIMIT, "%s (%u)", what, (unsigned)limit);
}

void input_start(struct input *input, struct d3d9_front *front, enum input_task task) {
    memset(input, 0, offsetof(struct input, carry));
    input->front = front;
    input->task = task;
    input->needed = FORMAT_PREFIX_BYTES;
}

/* Returns the bytes that the next unit needs. */
static size_t decode(struct input *input, struct reader *bytes) {
    if (diag_failed(diag_of(input)))
        return 1;
    if (input->format == FORMAT_D3D9)
        return d3d9_decode(input->front, bytes);
    if (SLUICE_WITH_TGSI_INPUT && input->format == FORMAT_TGSI)
        return tgsi_front_decode(input->tgsi, bytes);
    return container_route_decode(&input->container, bytes);
}

static void decode_carry(struct input *input) {
    struct reader unit = reader_over(input->carry, input->carried);
    input->needed = decode(input, &unit);
    if (reader_left(&unit) == 0)
        input->carried = 0;
}

/* Adds to the carry, and says whether it is now a whole unit. */
static bool fill_carry(struct input *input, struct reader *chunk) {
    input->carried +=
        reader_copy(chunk, input->carry + input->carried, input->needed - input->carried);
    return input->carried == input->needed;
}

static bool prints_listing(const struct input *input) {
    return SLUICE_WITH_D3D && input->task == INPUT_DISASSEMBLE && input->format != FORMAT_TGSI;
}

static void retain_bytecode(struct input *input, struct reader bytes) {
    size_t size = reader_left(&bytes);
    if (UNLIKELY(prints_listing(input)) && !diag_failed(diag_of(input)))
        arena_append(input->front->program->arena, &input->bytecode, reader_take(&bytes, size),
                     size);
}

static void take_bytecode(struct input *input, struct reader chunk) {
    retain_bytecode(input, chunk);
    while (reader_left(&chunk) > 0 && !diag_failed(diag_of(input))) {
        if (input->carried == 0)
            input->needed = decode(input, &chunk);
        if (fill_carry(input, &chunk))
            decode_carry(input);
    }
}

static void begin_tgsi(struct input *input) {
    static const enum tgsi_tap taps[] = {[INPUT_TRANSLATE] = TGSI_TAP_NONE,
                                         [INPUT_ASSEMBLE] = TGSI_TAP_TOKENS,
                                         [INPUT_DISASSEMBLE] = TGSI_TAP_LISTING};
    const struct d3d9_front *front = input->front;
    if (input->task == INPUT_TRANSLATE && front->tap != D3D9_TAP_NONE)
        diag_fail(diag_of(input), SLUICE_E_UNSUPPORTED,
                  "%s cannot express TGSI; tgsi and tgsi-tokens can", front->program->target.name);
    else if (SLUICE_WITH_TGSI_INPUT)
        input->tgsi =
            tgsi_front_create(front->program, front->reflection, front->writer, taps[input->task]);
}

static void begin_bytecode(struct input *input, enum input_format format) {
    input->format = format;
    if (prints_listing(input))
        input->front->tap = D3D9_TAP_NONE;
    if (format == FORMAT_DXBC)
        container_route_start(&input->container, input->front);
    if (format == FORMAT_TGSI)
        begin_tgsi(input);
    else if (!SLUICE_WITH_D3D && input->task == INPUT_DISASSEMBLE)
        diag_fail(diag_of(input), SLUICE_E_PROFILE, "this build has no d3d profile to list with");
}

static void take_assembled(void *context, const uint8_t *bytes, size_t size) {
    struct input *input = context;
    if (input->format == FORMAT_UNKNOWN)
        begin_bytecode(input,
                       detect_format(format_prefix(reader_over(bytes, size)), diag_of(input)));
    take_bytecode(input, reader_over(bytes, size));
}

static void take_direct3d_text(struct input *input, struct reader text) {
    if (SLUICE_WITH_ASSEMBLER && input->assembler && !diag_failed(diag_of(input)))
        assembler_feed(input->assembler, &text);
}

static void take_told_text(struct input *input, struct reader text) {
    if (SLUICE_WITH_TGSI_INPUT && input->text == TEXT_TGSI)
        tgsi_text_feed(&input->tgsi_text, text);
    else
        take_direct3d_text(input, text);
}

/* Empties the carry, which holds no more than tells a format, into `bytes`. */
static struct reader take_carry(struct input *input, uint8_t bytes[FORMAT_PREFIX_BYTES]) {
    static_assert((int)TGSI_TELLING_LETTERS == FORMAT_PREFIX_BYTES, "one size serves both");
    size_t size = input->carried;
    memcpy(bytes, input->carry, size);
    input->carried = 0;
    return reader_over(bytes, size);
}

/* The carry holds the first letters of the text. */
static void tell_text(struct input *input) {
    uint8_t letters[TGSI_TELLING_LETTERS];
    struct reader start = take_carry(input, letters);
    input->text = SLUICE_WITH_TGSI_INPUT && tgsi_starts_text(start) ? TEXT_TGSI : TEXT_DIRECT3D;
    if (SLUICE_WITH_TGSI_INPUT && input->text == TEXT_TGSI) {
        diag_of(input)->at = input->tgsi_text.next;
        begin_bytecode(input, FORMAT_TGSI);
        tgsi_text_open(&input->tgsi_text, input->tgsi, input->front->program->arena);
    } else if (!input->assembler) {
        diag_fail(diag_of(input), SLUICE_E_FORMAT, NO_TEXT_TAKEN);
    }
    take_told_text(input, start);
}

/* Both readers count the white space before the first word. */
static void take_allowed_text(struct input *input, struct reader text) {
    while (input->text == TEXT_UNTOLD && reader_left(&text) > 0 && !diag_failed(diag_of(input))) {
        uint8_t byte = reader_u8(&text);
        if (SLUICE_WITH_TGSI_INPUT && input->carried == 0 &&
            tgsi_text_skip(&input->tgsi_text, byte))
            take_direct3d_text(input, reader_over(&byte, 1));
        else
            input->carry[input->carried++] = byte;
        if (input->carried == TGSI_TELLING_LETTERS)
            tell_text(input);
    }
    take_told_text(input, text);
}

static void take_text(struct input *input, struct reader text) {
    uint32_t limit = limits_of(input)->text_bytes;
    take_allowed_text(input, take_allowed(&text, &input->text_size, limit));
    if (reader_left(&text) > 0)
        refuse_excess(input, limit, "the text passes the limit text_bytes", limit);
}

static void begin_text(struct input *input) {
    struct ir_program *program = input->front->program;
    uint8_t prefix[FORMAT_PREFIX_BYTES];
    struct reader start = take_carry(input, prefix);
    input->text = TEXT_UNTOLD;
    if (SLUICE_WITH_TGSI_INPUT)
        tgsi_text_start(&input->tgsi_text);
    if (input->task != INPUT_ASSEMBLE && ir_option(program, SLUICE_OPTION_BINARY_ONLY))
        diag_fail(program->diag, SLUICE_E_FORMAT, NO_TEXT_TAKEN);
    else if (SLUICE_WITH_ASSEMBLER)
        input->assembler =
            assembler_create(program->arena, (struct asm_sink){take_assembled, input},
                             program->options->limits.instructions);
    take_text(input, start);
}

static bool is_undecided(const struct input *input) {
    return input->format == FORMAT_UNKNOWN && input->text == NO_TEXT;
}

static void begin_gzip(struct input *input) {
    struct ir_program *program = input->front->program;
    const char *obstacle = nullptr;
    if (!SLUICE_WITH_ZLIB)
        obstacle = "this build has no zlib; unpack it first";
    else if (input->gzip)
        obstacle = "so is what it holds; unpack it first";
    else if (ir_option(program, SLUICE_OPTION_BINARY_ONLY))
        obstacle = "only plain bytecode is taken";
    else
        input->gzip = gzip_create(program->arena, limits_of(input)->input_bytes);
    if (obstacle)
        diag_fail(program->diag, SLUICE_E_FORMAT, "the input is compressed with gzip, and %s",
                  obstacle);
}

/* The carry holds the first bytes of the input. */
static void decide(struct input *input) {
    enum input_format format =
        detect_format(reader_over(input->carry, input->carried), diag_of(input));
    if (format == FORMAT_TEXT) {
        begin_text(input);
    } else if (format == FORMAT_GZIP) {
        begin_gzip(input);
    } else if (format == FORMAT_EFFECT) {
        diag_fail(diag_of(input), SLUICE_E_EFFECT, "the input is an effect, not a shader");
    } else if (input->task == INPUT_ASSEMBLE) {
        diag_fail(diag_of(input), SLUICE_E_FORMAT, "the input is bytecode, not assembly text");
    } else {
        begin_bytecode(input, format);
        retain_bytecode(input, reader_over(input->carry, input->carried));
        decode_carry(input);
    }
}

static void tell_format(struct input *input, struct reader *bytes) {
    if (is_undecided(input) && fill_carry(input, bytes))
        decide(input);
}

static void take_shader(struct input *input, struct reader bytes) {
    if (input->text != NO_TEXT)
        take_text(input, bytes);
    else
        take_bytecode(input, bytes);
}

static void take_compressed(struct input *input, struct reader compressed) {
    uint32_t limit = limits_of(input)->input_bytes;
    while (SLUICE_WITH_ZLIB) {
        struct reader piece = gzip_inflate(input->gzip, &compressed);
        if (reader_left(&piece) == 0)
            return;
        struct reader allowed = take_allowed(&piece, &input->inflated, limit);
        tell_format(input, &allowed);
        take_shader(input, allowed);
        if (reader_left(&piece) > 0)
            refuse_excess(input, limit, "the inflated input passes the limit input_bytes", limit);
    }
}

/* The carry has turned out to hold the start of a gzip file. */
static void inflate_carry(struct input *input) {
    uint8_t prefix[FORMAT_PREFIX_BYTES];
    take_compressed(input, take_carry(input, prefix));
}

void input_feed(struct input *input, const void *bytes, size_t size) {
    struct reader chunk = reader_over(bytes, size);
    uint32_t limit = limits_of(input)->input_bytes;
    struct reader allowed = take_allowed(&chunk, &input->size, limit);
    if (!input->gzip) {
        tell_format(input, &allowed);
        if (input->gzip)
            inflate_carry(input);
    }
    if (input->gzip)
        take_compressed(input, allowed);
    else
        take_shader(input, allowed);
    if (reader_left(&chunk) > 0)
        refuse_excess(input, input->gzip ? input->inflated : limit,
                      "the input passes the limit input_bytes", limit);
}

static void finish_text(struct input *input) {
    if (input->text == TEXT_UNTOLD && !diag_failed(diag_of(input)))
        tell_text(input);
    if (diag_failed(diag_of(input)))
        return;
    if (SLUICE_WITH_TGSI_INPUT && input->text == TEXT_TGSI)
        tgsi_text_finish(&input->tgsi_text);
    else if (SLUICE_WITH_ASSEMBLER)
        assembler_finish(input->assembler);
}

static void print_listing(const struct input *input) {
    const struct d3d9_front *front = input->front;
    struct reader bytecode = reader_over(input->bytecode.data, input->bytecode.size);
    struct listing listing;
    if (!SLUICE_WITH_D3D ||
        !listing_start(&listing, front->program->arena, front->program->options, front->writer))
        return;
    if (input->format == FORMAT_D3D9)
        listing_print_shader(&listing, &bytecode, 0);
    else
        listing_print_container(&listing, bytecode, front->reflection->container);
}

void input_finish(struct input *input) {
    if (SLUICE_WITH_ZLIB && input->gzip)
        gzip_finish(input->gzip);
    if (is_undecided(input) && !diag_failed(diag_of(input)))
        decide(input);
    if (input->text != NO_TEXT)
        finish_text(input);
    if (diag_failed(diag_of(input)))
        return;
    if (input->format == FORMAT_D3D9)
        d3d9_finish(input->front);
    else if (SLUICE_WITH_TGSI_INPUT && input->format == FORMAT_TGSI)
        tgsi_front_finish(input->tgsi);
    else
        container_route_finish(&input->container);
    if (UNLIKELY(prints_listing(input)) && !diag_failed(diag_of(input)))
        print_listing(input);
    if (input->text == NO_TEXT && input->format != FORMAT_TGSI)
        input->front->reflection->bytecode_size =
            input->format == FORMAT_D3D9 ? input->front->offset
                                         : dxbc_container_size(input->container.container);
}

void input_write_head(const struct input *input) {
    if (input->format == FORMAT_D3D9)
        d3d9_write_head(input->front);
    else if (SLUICE_WITH_TGSI_INPUT && input->format == FORMAT_TGSI)
        tgsi_front_write_head(input->tgsi);
    else
        container_route_write_head(&input->container);
}
