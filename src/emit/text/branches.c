#include "emit/text/branches.h"

#include "emit/text/head.h"
#include "ir/uniformity.h"

static_assert(IR_BROADCAST_VALUE == 2 && IR_BROADCAST_SUBROUTINE == 2046, "a0.z and sub2046");

#define BROADCAST                                                                            \
    "uint broadcast_uint(uint value) { a0.z = int(value); sub2046(); return uint(a0.z); }\n" \
    "bool broadcast_bool(bool value) { return broadcast_uint(uint(value)) != 0u; }\n"

/* Only workgroupUniformLoad gives a value that WGSL's analysis accepts as uniform. */
#define WGSL_BROADCAST                                   \
    "fn broadcast_uint(value: u32) -> u32 {\n"           \
    "    if (input.index == 0u) { $_set(0u, value); }\n" \
    "    return workgroupUniformLoad(&$[0]);\n"          \
    "}\n"

#define WGSL_BROADCAST_REUSING_ARRAY                                        \
    "fn broadcast_uint(value: u32) -> u32 {\n"                              \
    "    workgroupBarrier();\n"                                             \
    "    var saved = 0u;\n"                                                 \
    "    if (input.index == 0u) { saved = $_get(0u); $_set(0u, value); }\n" \
    "    let first = workgroupUniformLoad(&$[0]);\n"                        \
    "    if (input.index == 0u) { $_set(0u, saved); }\n"                    \
    "    workgroupBarrier();\n"                                             \
    "    return first;\n"                                                   \
    "}\n"

static void write_broadcast(const struct text_printer *printer) {
    const struct ir_stage *stage = printer->program->parts;
    const char *pattern = BROADCAST;
    if (text_is_wgsl(printer))
        pattern = stage->broadcast_reuses_array ? WGSL_BROADCAST_REUSING_ARRAY : WGSL_BROADCAST;
    text_end_line(printer, text_put_pattern(text_begin_line(printer), pattern,
                                            &stage->broadcast_array->name));
}

/* The text before and after the index of `node`. A conversion to the condition's own type is the
 * identity. */
static const char *const *get_definition(const struct text_printer *printer,
                                         const struct ir_flow_node *node) {
    /* By language, IR_NODE_UNIFORM and type. */
    static const char *const functions[2][2][2][2] = {
        {{{"#define " TEXT_BRANCH, " bool\n"}, {"#define " TEXT_BRANCH, " uint\n"}},
         {{"#define " TEXT_BRANCH, " broadcast_bool\n"},
          {"#define " TEXT_BRANCH, " broadcast_uint\n"}}},
        {{{"alias " TEXT_BRANCH, " = bool;\n"}, {"alias " TEXT_BRANCH, " = u32;\n"}},
         {{"fn " TEXT_BRANCH,
           "(value: bool) -> bool { return broadcast_uint(u32(value)) != 0u; }\n"},
          {"fn " TEXT_BRANCH, "(value: u32) -> u32 { return broadcast_uint(value); }\n"}}}};
    /* fxc rejects [allow_uav_condition] on a loop that contains a barrier. */
    static const char *const loop_attributes[2][2] = {
        {"#define " TEXT_OPEN_LOOP, " " TEXT_OPEN_LOOP "\n"},
        {"#define " TEXT_OPEN_LOOP, " " TEXT_LOOP_ATTRIBUTES "\n"}};
    bool is_uniform = node->flags & IR_NODE_UNIFORM;
    if (node->flags & IR_NODE_HAS_CONDITION)
        return functions[text_is_wgsl(printer)][is_uniform][node->op == IR_SWITCH];
    return node->op == IR_LOOP && text_is_hlsl(printer) ? loop_attributes[is_uniform] : nullptr;
}

void text_write_branches(const struct text_printer *printer) {
    const struct ir_program *program = printer->program;
    uint32_t node_count = ir_count_flow_nodes(program);
    if (node_count > 0 && program->parts->broadcast_array)
        write_broadcast(printer);
    for (uint32_t i = 0; i < node_count; i++) {
        const char *const *definition = get_definition(printer, ir_get_flow_node(program, i));
        if (!definition)
            continue;
        char *at = put_u32(put_string(text_begin_line(printer), definition[0]), i);
        text_end_line(printer, put_string(at, definition[1]));
    }
}
