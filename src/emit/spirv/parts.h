/* What the emitter's files offer each other. */
#ifndef SLUICE_EMIT_SPIRV_PARTS_H
#define SLUICE_EMIT_SPIRV_PARTS_H

#include "emit/spirv/operands.h"

/* spirv.c: any record but reachable arithmetic. */
void spirv_emit_statement(struct spirv_module *module, const struct ir_record *record);

/* arithmetic.c: an ir_target's `emit`, whose state is the module. */
void spirv_emit(void *state, const struct ir_record *record);

/* The same, for records whose operands may need casts. */
void spirv_emit_typed(void *state, const struct ir_record *record);
void spirv_write_helpers(struct spirv_module *module);

/* flow.c */
void spirv_emit_flow(struct spirv_module *module, const struct ir_record *record);

/* Takes the place of all other work on a record while the code is unreachable. */
void spirv_skip(struct spirv_module *module, const struct ir_record *record);

/* `first` and `second` are the parameters' types, or 0. Returns the first of their two ids. A
 * function that takes floats has the type ID_BINARY. */
uint32_t spirv_begin_function(struct spirv_module *module, uint32_t id, uint32_t result,
                              uint32_t first, uint32_t second);

static inline void spirv_begin_procedure(struct spirv_module *module, uint32_t id) {
    spirv_begin_function(module, id, ID_VOID, 0, 0);
}

/* `value` is 0 if there is none to return. */
void spirv_end_function(struct spirv_module *module, uint32_t value);

/* branches.c */

/* Passes `value`, the condition of `record`, through the function of its flow node if it has one.
 */
uint32_t spirv_call_branch(struct spirv_module *module, const struct ir_record *record,
                           uint32_t type, uint32_t value);
void spirv_write_branches(struct spirv_module *module);

/* textures.c */
void spirv_emit_texture(struct spirv_module *module, const struct ir_record *record);
void spirv_write_image_functions(struct spirv_module *module);

/* memory.c */
void spirv_emit_memory(struct spirv_module *module, const struct ir_record *record);
void spirv_emit_barrier(struct spirv_module *module, enum ir_barrier barrier);

/* A pointer, of the type `pointer`, to an element of a uniform or storage block. */
uint32_t spirv_member(struct spirv_module *module, const struct ir_object *block, uint32_t pointer,
                      uint32_t index);

/* bindings.c */

/* Direct3D 9's units. */
struct spirv_image spirv_unit_image(const struct spirv_module *module, uint32_t unit);
uint32_t spirv_unit_sampler(struct spirv_module *module, uint32_t unit);

struct spirv_image spirv_object_image(const struct ir_object *object);

/* The type of a variable that holds `image`: in OpenGL, a texture comes with its sampler. */
uint32_t spirv_descriptor_type(struct spirv_module *module, struct spirv_image image);

/* The type of a storage block. */
uint32_t spirv_words_type(struct spirv_module *module);

/* The id for a result that leads to an element of `object`: a NonUniform one, or else 0. */
uint32_t spirv_element_id(struct spirv_module *module, const struct ir_object *object);

/* Which element of an array of bindings a record means. */
uint32_t spirv_binding_index(struct spirv_module *module, const struct ir_object *object);

/* A pointer to the binding, or to the element of it that IR_ADDRESS picks, which has `type`. */
uint32_t spirv_binding(struct spirv_module *module, const struct ir_object *object,
                       uint32_t storage, uint32_t type);

void spirv_declare_bindings(struct spirv_module *module, const sluice_reflection *reflection);

/* registers.c */
void spirv_emit_array_read(struct spirv_module *module, const struct ir_record *record);

/* In the entry point, as it also copies the uniform registers out of their blocks. */
void spirv_declare_registers(struct spirv_module *module, const sluice_reflection *reflection);

/* built_ins.c */
struct spirv_place spirv_named_place(struct spirv_module *module, uint32_t name);

/* The scalar that a name stands for, or 0 if it is a variable's. */
uint32_t spirv_named_value(struct spirv_module *module, uint32_t name);

/* In the entry point, as it also fills what the program leaves unwritten. */
void spirv_declare_named(struct spirv_module *module);

/* ports.c */
struct spirv_place spirv_port_place(struct spirv_module *module, uint32_t file, uint32_t index,
                                    uint32_t type);
void spirv_emit_interpolation(struct spirv_module *module, const struct ir_record *record);
void spirv_emit_geometry(struct spirv_module *module, const struct ir_record *record);

/* Declares an input or output of the entry point. */
void spirv_declare_interface(struct spirv_module *module, uint32_t id, uint32_t storage,
                             uint32_t type);
void spirv_declare_ports(struct spirv_module *module, const sluice_reflection *reflection);

/* head.c */
void spirv_write_head(struct spirv_module *module);

/* table.c */
void spirv_read_table(struct spirv_module *module, const struct ir_record *record,
                      const struct ir_object *table);
/* Defines the function that spirv_read_table() calls, if the program has a table. */
void spirv_write_table_function(struct spirv_module *module);

#endif
