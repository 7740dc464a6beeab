/* Takes the host's chunks, cut anywhere, to the right front end. A unit that straddles two chunks
 * is put together here; everything else is read in place. Direct3D's text is assembled first, and
 * its bytecode takes the same path. */
#ifndef SLUICE_INPUT_INPUT_H
#define SLUICE_INPUT_INPUT_H

#include "dxbc/instruction.h"
#include "input/container_route.h"
#include "input/format.h"
#include "tgsi/text/reader.h"

enum input_task { INPUT_TRANSLATE, INPUT_ASSEMBLE, INPUT_DISASSEMBLE };

/* Text is Direct3D's unless its first word says otherwise. */
enum input_text { NO_TEXT, TEXT_UNTOLD, TEXT_DIRECT3D, TEXT_TGSI };

struct input {
    struct d3d9_front *front;
    struct assembler *assembler;
    struct container_route container;
    enum input_format format; /* Of the bytecode. */
    enum input_task task;
    enum input_text text;
    struct tgsi_front *tgsi;
    struct gzip *gzip;                  /* Null unless the input is compressed. */
    uint32_t size, inflated, text_size; /* So far. */
    struct arena_bytes bytecode;        /* Retained for a listing, which is printed at the end. */
    size_t carried, needed;
    uint8_t carry[DXBC_MAX_INSTRUCTION_BYTES];
    struct tgsi_text tgsi_text;
};

/* `front` also holds what other shaders need: the program, the reflection and the tap. */
void input_start(struct input *input, struct d3d9_front *front, enum input_task task);
void input_feed(struct input *input, const void *bytes, size_t size);
void input_finish(struct input *input);

/* The head of a profile that repeats the input. */
void input_write_head(const struct input *input);

#endif
