/* The names that hosts bind by. They are the same in every profile (docs/binding.md). */
#ifndef SLUICE_IR_NAMES_H
#define SLUICE_IR_NAMES_H

#include "ir/program.h"

extern HIDDEN const struct word ir_attribute_names[SLUICE_ATTRIBUTE_COUNT];
extern HIDDEN const struct word
    ir_varying_names[(SLUICE_USAGE_CLIP + 1) * 16]; /* By ir_semantic(). */
extern HIDDEN const struct word ir_sampler_names[SLUICE_UNIT_COUNT];
extern HIDDEN const struct word ir_array_names[SLUICE_STAGE_COUNT]
                                              [SLUICE_SET_COUNT]; /* By stage. */
extern HIDDEN const struct word ir_block_names[SLUICE_STAGE_COUNT][SLUICE_SET_COUNT];

/* For IR_PORT_*, IR_PATCH_PORT and IR_CAPTURE. It fits a struct word. */
char *ir_put_port_name(char *at, const struct ir_program *program, enum ir_file file,
                       uint32_t index);

/* Direct3D's b, t, u or s, for a SLUICE_BINDING_* kind. */
static inline char ir_register_letter(uint32_t kind) {
    return "?bttttuuussb"[kind];
}

/* From its key and its number. */
void ir_name_object(struct ir_object *object, const struct ir_program *program);

#endif
