/* Blocks, functions and calls. Records that control cannot reach are left out. */
#include "emit/spirv/comparisons.h"
#include "emit/spirv/parts.h"
#include "ir/build.h"

/* A block's other ids, from its merge label on. */
enum { THEN = 1, OTHERWISE, IF_IDS };
enum { BEFORE = 1, HEADER, BODY, NEXT, TRIP, NEXT_TRIP, LOOP_IDS };

enum { NO_CONTROL = 0 };

static void begin_label(struct spirv_module *module, uint32_t label) {
    CODE(module, OP_LABEL, label);
    module->flow.unreachable = 0;
}

/* A block that has other ways in than from the one before it. */
static void begin_join(struct spirv_module *module, uint32_t label) {
    begin_label(module, label);
    spirv_forget_values(module);
}

static void branch(struct spirv_module *module, uint32_t label) {
    if (!module->flow.unreachable)
        CODE(module, OP_BRANCH, label);
    module->flow.unreachable = 1;
}

static void terminate(struct spirv_module *module, uint32_t op) {
    spirv_bare(module, op);
    module->flow.unreachable = 1;
}

static void leave(struct spirv_module *module, struct spirv_block *block) {
    block->is_left |= !module->flow.unreachable;
    branch(module, block->merge);
}

uint32_t spirv_begin_function(struct spirv_module *module, uint32_t id, uint32_t result,
                              uint32_t first, uint32_t second) {
    const uint32_t types[] = {first, second};
    uint32_t count = second ? 2 : first != 0, parameters = spirv_ids(module, count + 1);
    uint32_t type = ID_PROCEDURE;
    if (first == ID_VEC4)
        type = ID_BINARY;
    else if (count > 0)
        type = spirv_declare_type(module, OP_TYPE_FUNCTION, result, first, second, 1 + count);
    CODE(module, OP_FUNCTION, result, id, NO_CONTROL, type);
    for (uint32_t i = 0; i < count; i++)
        CODE(module, OP_FUNCTION_PARAMETER, types[i], parameters + i);
    begin_join(module, parameters + count);
    return parameters;
}

void spirv_end_function(struct spirv_module *module, uint32_t value) {
    if (value)
        CODE(module, OP_RETURN_VALUE, value);
    else if (!module->flow.unreachable)
        spirv_bare(module, OP_RETURN);
    spirv_bare(module, OP_FUNCTION_END);
    module->flow.unreachable = 0;
}

static uint32_t condition(struct spirv_module *module, const struct ir_record *record) {
    /* By enum ir_comparison and enum ir_type. */
    static const uint8_t ops[][3] = {
        [IR_GREATER] = {OP_F_GREATER, OP_S_GREATER, OP_U_GREATER},
        [IR_EQUAL] = {OP_F_EQUAL, OP_I_EQUAL, OP_I_EQUAL},
        [IR_GREATER_EQUAL] = {OP_F_GREATER_EQUAL, OP_S_GREATER_EQUAL, OP_U_GREATER_EQUAL},
        [IR_LESS] = {OP_F_LESS, OP_S_LESS, OP_U_LESS},
        [IR_NOT_EQUAL] = {OP_F_NOT_EQUAL, OP_I_NOT_EQUAL, OP_I_NOT_EQUAL},
        [IR_LESS_EQUAL] = {OP_F_LESS_EQUAL, OP_S_LESS_EQUAL, OP_U_LESS_EQUAL}};
    uint32_t type = record->src[0].type;
    uint32_t a = spirv_lanes(module, &record->src[0], spirv_plain(type), 1);
    uint32_t b = spirv_lanes(module, &record->src[1], spirv_plain(type), 1);
    uint32_t test = spirv_compare(module, ops[record->detail][type], ID_BOOL,
                                  (struct spirv_comparand){a, &record->src[0]},
                                  (struct spirv_comparand){b, &record->src[1]});
    return spirv_call_branch(module, record, ID_BOOL, test);
}

/* Goes on in the block for which the record's test holds, and returns the merge label. */
static uint32_t select_on(struct spirv_module *module, const struct ir_record *record,
                          uint32_t otherwise) {
    uint32_t test = condition(module, record), merge = spirv_ids(module, IF_IDS);
    CODE(module, OP_SELECTION_MERGE, merge, NO_CONTROL);
    CODE(module, OP_BRANCH_CONDITIONAL, test, merge + THEN, merge + otherwise);
    begin_label(module, merge + THEN);
    return merge;
}

static void begin_loop(struct spirv_module *module, struct spirv_block *loop,
                       const struct ir_record *record) {
    uint32_t ids = loop->merge = spirv_ids(module, LOOP_IDS);
    branch(module, ids + BEFORE);
    begin_label(module, ids + BEFORE);
    branch(module, ids + HEADER);
    begin_join(module, ids + HEADER);
    if (record->src[0].file == IR_NONE) {
        CODE(module, OP_LOOP_MERGE, loop->merge, ids + NEXT, NO_CONTROL);
        branch(module, ids + BODY);
    } else {
        loop->trip = module->trips[record->src[0].index - IR_TRIP] = ids + TRIP;
        loop->is_left = true;
        COMPUTE_AS(module, loop->trip, OP_PHI, ID_UINT, ID_NUMBERS, ids + BEFORE, ids + NEXT_TRIP,
                   ids + NEXT);
        uint32_t goes_on = COMPUTE(module, OP_S_LESS, ID_BOOL, loop->trip,
                                   spirv_number(module, record->src[1].index));
        CODE(module, OP_LOOP_MERGE, loop->merge, ids + NEXT, NO_CONTROL);
        CODE(module, OP_BRANCH_CONDITIONAL, goes_on, ids + BODY, loop->merge);
    }
    begin_label(module, ids + BODY);
}

static void end_loop(struct spirv_module *module, const struct spirv_block *loop) {
    uint32_t ids = loop->merge;
    branch(module, ids + NEXT);
    begin_label(module, ids + NEXT);
    if (loop->trip)
        COMPUTE_AS(module, ids + NEXT_TRIP, OP_I_ADD, ID_UINT, loop->trip, spirv_number(module, 1));
    branch(module, ids + HEADER);
}

/* How many bytes of code are waiting. */
static size_t code_size(const struct spirv_module *module) {
    return module->code.kept.size + spirv_buffered(&module->code);
}

static void begin_switch(struct spirv_module *module, struct spirv_block *block,
                         const struct ir_record *record) {
    block->trip =
        spirv_call_branch(module, record, ID_UINT, spirv_lanes(module, record->src, IR_UINT, 1));
    block->default_case = block->merge = spirv_ids(module, 1);
    CODE(module, OP_SELECTION_MERGE, block->merge, NO_CONTROL);
    if (module->flow.open_switches == 0)
        spirv_send(module);
    module->flow.open_switches++;
    module->flow.unreachable = 1;
    block->start = code_size(module);
    block->first_case = module->flow.cases.size;
}

/* Cases with nothing between them share a label. */
static void begin_case(struct spirv_module *module, struct spirv_block *block,
                       const struct ir_src *value) {
    if (!block->last_case || block->last_case_end != code_size(module)) {
        block->last_case = spirv_ids(module, 1);
        branch(module, block->last_case);
        begin_join(module, block->last_case);
        block->last_case_end = code_size(module);
    }
    if (value->file == IR_NONE) {
        block->default_case = block->last_case;
        return;
    }
    const uint32_t target[] = {spirv_literal_lane(module, value, 0), block->last_case};
    arena_append(module->program->arena, &module->flow.cases, target, sizeof target);
}

/* Puts OpSwitch before the code of the cases. Front ends allow far fewer than its 16,383. */
static void insert_targets(struct spirv_module *module, const struct spirv_block *block) {
    struct arena *arena = module->program->arena;
    struct arena_bytes *code = &module->code.kept, *cases = &module->flow.cases;
    size_t size = cases->size - block->first_case, moved = code->size - block->start;
    const char *targets = size > 0 ? cases->data + block->first_case : "";
    const uint32_t first[] = {spirv_first_word(OP_SWITCH, 3 + (uint32_t)(size / sizeof(uint32_t))),
                              block->trip, block->default_case};
    if (diag_failed(module->program->diag) || !arena_append(arena, code, first, sizeof first) ||
        !arena_append(arena, code, targets, size))
        return;
    char *at = code->data + block->start;
    memmove(at + sizeof first + size, at, moved);
    memcpy(at, first, sizeof first);
    memcpy(at + sizeof first, targets, size);
}

static void end_switch(struct spirv_module *module, struct spirv_block *block) {
    leave(module, block);
    block->is_left |= block->default_case == block->merge;
    spirv_spill(module, &module->code);
    insert_targets(module, block);
    module->flow.cases.size = block->first_case;
    if (--module->flow.open_switches == 0)
        spirv_send(module);
}

static void begin_block(struct spirv_module *module, const struct ir_record *record) {
    if (module->flow.depth == SPIRV_MAX_NESTING) {
        diag_fail(module->program->diag, SLUICE_E_LIMIT,
                  "with their guards, blocks nest over %u deep", (unsigned)SPIRV_MAX_NESTING);
        module->flow.unreachable = 2;
        return;
    }
    struct spirv_block *block = &module->blocks[module->flow.depth++];
    *block = (struct spirv_block){.op = (uint8_t)record->op};
    if (record->op == IR_IF)
        block->merge = select_on(module, record, OTHERWISE);
    else if (record->op == IR_LOOP)
        begin_loop(module, block, record);
    else
        begin_switch(module, block, record);
}

static void begin_else(struct spirv_module *module, struct spirv_block *block) {
    leave(module, block);
    begin_join(module, block->merge + OTHERWISE);
    block->op = IR_ELSE;
}

static void end_block(struct spirv_module *module, struct spirv_block *block) {
    if (block->op == IR_IF)
        begin_else(module, block);
    if (block->op == IR_ELSE)
        leave(module, block);
    else if (block->op == IR_LOOP)
        end_loop(module, block);
    else
        end_switch(module, block);
    begin_join(module, block->merge);
    if (!block->is_left)
        terminate(module, OP_UNREACHABLE);
}

static struct spirv_block *innermost(struct spirv_module *module, uint32_t op, uint32_t or_op) {
    struct spirv_block *block = &module->blocks[module->flow.depth - 1];
    while (block->op != op && block->op != or_op)
        block--;
    return block;
}

static void discard(struct spirv_module *module) {
    if (!ir_has(module->program, IR_HAS_DEMOTE)) {
        terminate(module, OP_KILL);
        return;
    }
    spirv_need(module, CAPABILITY_DEMOTE);
    spirv_bare(module, OP_DEMOTE);
}

static void call(struct spirv_module *module, const struct ir_src *callee) {
    COMPUTE(module, OP_FUNCTION_CALL, ID_VOID,
            callee->file == IR_NONE ? ID_MAIN : spirv_id_of(module, IR_SUBROUTINE, callee->index));
    spirv_forget_values(module);
}

/* Only a call changes registers, so after the others the values in hand are still good. */
static void jump(struct spirv_module *module, const struct ir_record *record) {
    uint32_t merge = record->detail == IR_ALWAYS ? 0 : select_on(module, record, 0);
    if (record->op == IR_BREAK)
        leave(module, innermost(module, IR_LOOP, IR_SWITCH));
    else if (record->op == IR_CONTINUE)
        branch(module, innermost(module, IR_LOOP, IR_LOOP)->merge + NEXT);
    else if (record->op == IR_RETURN)
        terminate(module, OP_RETURN);
    else if (record->op == IR_DISCARD)
        discard(module);
    else
        call(module, &record->src[2]);
    if (merge) {
        branch(module, merge);
        begin_label(module, merge);
    }
}

static void call_accessor(struct spirv_module *module, const struct ir_record *record) {
    uint32_t type = spirv_plain(module->program->register_type);
    uint32_t index = spirv_lanes(module, &record->src[0], IR_UINT, 1);
    index = COMPUTE(module, OP_I_ADD, ID_UINT, index, spirv_number(module, record->src[1].index));
    if (record->op == IR_STORE) {
        COMPUTE(module, OP_FUNCTION_CALL, ID_VOID, ID_STORERS + record->detail, index,
                spirv_source(module, &record->src[2], type, IR_XYZW));
        spirv_forget_values(module);
        return;
    }
    uint32_t value =
        COMPUTE(module, OP_FUNCTION_CALL, spirv_type(type, 4), ID_LOADERS + record->detail, index);
    spirv_forget_addresses(module);
    spirv_write(module, &record->dst, value, type, IR_IDENTITY);
}

static void begin_accessor(struct spirv_module *module, const struct ir_record *record) {
    uint32_t type = module->program->register_type, vector = spirv_vector(type);
    bool loads = record->op == IR_BEGIN_LOADER;
    module->index =
        loads ? spirv_begin_function(module, ID_LOADERS + record->detail, vector, ID_UINT, 0)
              : spirv_begin_function(module, ID_STORERS + record->detail, ID_VOID, ID_UINT, vector);
    ir_mark_register(module->program, IR_NAMED, IR_ELEMENT);
    CODE(module, OP_STORE, spirv_named_place(module, IR_ELEMENT).pointer,
         loads ? ID_ZEROS + spirv_is_bits(type) : module->index + 1);
}

static void end(struct spirv_module *module) {
    if (module->flow.depth == 0)
        spirv_end_function(module, 0);
    else
        end_block(module, &module->blocks[--module->flow.depth]);
}

void spirv_emit_flow(struct spirv_module *module, const struct ir_record *record) {
    switch (record->op) {
    case IR_LOAD:
    case IR_STORE:
        call_accessor(module, record);
        break;
    case IR_IF:
    case IR_LOOP:
    case IR_SWITCH:
        begin_block(module, record);
        break;
    case IR_ELSE:
        begin_else(module, &module->blocks[module->flow.depth - 1]);
        break;
    case IR_CASE:
        begin_case(module, &module->blocks[module->flow.depth - 1], record->src);
        break;
    case IR_END:
        end(module);
        break;
    case IR_BEGIN_SUBROUTINE:
        spirv_begin_procedure(module, spirv_id_of(module, IR_SUBROUTINE, record->src[0].index));
        break;
    case IR_BEGIN_ENTRY:
        spirv_begin_procedure(module, ID_ENTRY);
        break;
    case IR_BEGIN_LOADER:
    case IR_BEGIN_STORER:
        begin_accessor(module, record);
        break;
    case IR_END_LOADER:
        spirv_end_function(module, spirv_load(module, spirv_named_place(module, IR_ELEMENT)));
        break;
    default:
        jump(module, record);
        break;
    }
}

void spirv_skip(struct spirv_module *module, const struct ir_record *record) {
    enum ir_op op = record->op;
    if (op == IR_IF || op == IR_LOOP || op == IR_SWITCH)
        module->flow.unreachable++;
    else if (module->flow.unreachable > 1)
        module->flow.unreachable -= op == IR_END;
    else if (op == IR_ELSE || op == IR_CASE || op == IR_END)
        spirv_emit_flow(module, record);
}
