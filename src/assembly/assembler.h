/* Turns assembly text, cut anywhere, into Direct3D 9 bytecode or a DXBC container, as its version
 * says. It checks syntax; the decoders check the rest. */
#ifndef SLUICE_ASSEMBLY_ASSEMBLER_H
#define SLUICE_ASSEMBLY_ASSEMBLER_H

#include "base/arena.h"
#include "base/reader.h"

struct asm_buffer;
struct assembler;

/* Receives the bytecode. Each instruction is a call of its own, and the diagnostic's location is
 * already the start of its statement. A container comes only at the end. */
struct asm_sink {
    void (*take)(void *context, const uint8_t *bytes, size_t size);
    void *context;
};

/* Failures go to the arena's diagnostic. Null after SLUICE_E_MEMORY. With a null `sink.take` the
 * text must be the listing of an effect; otherwise such a listing gives SLUICE_E_EFFECT. */
struct assembler *assembler_create(struct arena *arena, struct asm_sink sink,
                                   uint32_t most_statements);

/* Reads all of `text`, or stops at the first failure, the sink's included. */
void assembler_feed(struct assembler *assembler, struct reader *text);

/* Ends the last statement, and sends what is left. */
void assembler_finish(struct assembler *assembler);

/* The bytes of the effect, once assembler_finish() has succeeded. */
const struct asm_buffer *assembler_get_effect(const struct assembler *assembler);

#endif
