/* The TGSI front end: takes each statement through validation and lowering. */
#ifndef SLUICE_TGSI_FRONT_H
#define SLUICE_TGSI_FRONT_H

#include "base/writer.h"
#include "ir/program.h"
#include "tgsi/statement.h"

/* What to write besides the IR. */
enum tgsi_tap { TGSI_TAP_NONE, TGSI_TAP_LISTING, TGSI_TAP_TOKENS };

struct tgsi_front;

/* Null after SLUICE_E_MEMORY. */
struct tgsi_front *tgsi_front_create(struct ir_program *program, sluice_reflection *reflection,
                                     struct writer *writer, enum tgsi_tap tap);

/* For tokens. It has the contract of d3d9_decode(). */
size_t tgsi_front_decode(struct tgsi_front *front, struct reader *input);

/* For text: the header, and then each statement with its tokens. */
void tgsi_front_begin(struct tgsi_front *front, sluice_tgsi_processor processor);
void tgsi_front_take(struct tgsi_front *front, const struct tgsi_statement *statement);

/* At the end of the input: refuses a truncated shader, and completes the body of a whole one. */
void tgsi_front_finish(struct tgsi_front *front);

/* The head of a tap. */
void tgsi_front_write_head(const struct tgsi_front *front);

#endif
