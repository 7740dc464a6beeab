#include "d3d9/flow.h"

enum { LABELS_PER_PAGE = 64 };

struct d3d9_label {
    struct place first_call;
    uint8_t depth, loops;
    bool called, defined;
    bool is_reachable; /* The main program calls it, directly or not. */
};

void d3d9_flow_start(struct d3d9_flow *flow, struct ir_program *program,
                     const struct d3d9_model *model) {
    *flow =
        (struct d3d9_flow){.program = program, .model = model, .watches_all = model->set & PS_1_X};
}

static bool refuse(const struct d3d9_flow *flow, sluice_status code, enum d3d9_op op,
                   const char *cause) {
    return diag_fail(flow->program->diag, code, "%s: %s", d3d9_opcodes[op].name, cause);
}

static uint32_t label_pages(const struct d3d9_flow *flow) {
    return (flow->model->registers[D3D9_LABEL] + LABELS_PER_PAGE - 1U) / LABELS_PER_PAGE;
}

/* Null after SLUICE_E_MEMORY. */
static struct d3d9_label *find_label(struct d3d9_flow *flow, uint32_t token) {
    struct arena *arena = flow->program->arena;
    if (!flow->labels) {
        flow->labels = ARENA_ARRAY(arena, struct d3d9_label *, label_pages(flow));
        if (!flow->labels)
            return nullptr;
        for (uint32_t i = 0; i < label_pages(flow); i++)
            flow->labels[i] = nullptr;
    }
    struct d3d9_label **page = &flow->labels[d3d9_index(token) / LABELS_PER_PAGE];
    if (!*page) {
        *page = ARENA_ARRAY(arena, struct d3d9_label, LABELS_PER_PAGE);
        if (!*page)
            return nullptr;
        memset(*page, 0, LABELS_PER_PAGE * sizeof **page);
    }
    return &(*page)[d3d9_index(token) % LABELS_PER_PAGE];
}

static bool has_room_to_nest(const struct d3d9_flow *flow) {
    uint32_t limit = flow->program->options->limits.nesting;
    return flow->outer_depth + flow->depth < limit ||
           diag_fail(flow->program->diag, SLUICE_E_LIMIT,
                     "blocks and calls pass the limit nesting (%u)", (unsigned)limit);
}

static bool is_loop(enum d3d9_op op) {
    return op == D3D9_OP_LOOP || op == D3D9_OP_REP;
}

static bool open_block(struct d3d9_flow *flow, enum d3d9_op op) {
    if (!has_room_to_nest(flow))
        return false;
    if (is_loop(op) && ++flow->loops > IR_MAX_LOOPS)
        return refuse(flow, SLUICE_E_FLOW, op, "loops nest more than four deep");
    flow->blocks[flow->depth++] = (uint8_t)op;
    return true;
}

static bool innermost_is(const struct d3d9_flow *flow, enum d3d9_op opener) {
    return flow->depth > 0 && flow->blocks[flow->depth - 1] == opener;
}

static bool close_block(struct d3d9_flow *flow, enum d3d9_op op, enum d3d9_op opener) {
    if (!innermost_is(flow, opener))
        return diag_fail(flow->program->diag, SLUICE_E_FLOW,
                         "unbalanced flow control: %s has no matching %s", d3d9_opcodes[op].name,
                         d3d9_opcodes[opener].name);
    flow->depth--;
    flow->loops -= is_loop(opener);
    return true;
}

static bool is_inside(const struct d3d9_flow *flow, enum d3d9_op opener) {
    return memchr(flow->blocks, (int)opener, flow->depth) != nullptr;
}

static bool check_closed(const struct d3d9_flow *flow, const char *where) {
    return flow->depth == 0 || diag_fail(flow->program->diag, SLUICE_E_FLOW,
                                         "unbalanced flow control: %s is still open at %s",
                                         d3d9_opcodes[flow->blocks[flow->depth - 1]].name, where);
}

static bool call(struct d3d9_flow *flow, const struct d3d9_instruction *instruction) {
    struct d3d9_label *label = find_label(flow, instruction->src[0]);
    if (!label || !has_room_to_nest(flow))
        return false;
    if (label->defined)
        return refuse(flow, SLUICE_E_RECURSION, instruction->op,
                      "recursion, or another call that does not go forward");
    if (!label->called) {
        label->called = true;
        label->first_call = flow->program->diag->at;
        flow->undefined_labels++;
    }
    label->is_reachable |= !flow->program->is_uncalled;
    label->depth = (uint8_t)max_u32(label->depth, flow->outer_depth + flow->depth + 1);
    label->loops = (uint8_t)max_u32(label->loops, flow->loops);
    return true;
}

static bool begin_subroutine(struct d3d9_flow *flow, const struct d3d9_instruction *instruction) {
    if (!flow->returned)
        return refuse(flow, SLUICE_E_FLOW, D3D9_OP_LABEL, "a label must follow ret");
    struct d3d9_label *label = find_label(flow, instruction->src[0]);
    if (!label)
        return false;
    if (label->defined)
        return refuse(flow, SLUICE_E_FLOW, D3D9_OP_LABEL, "the label is defined twice");
    label->defined = true;
    flow->undefined_labels -= label->called;
    flow->in_subroutine = true;
    flow->returned = flow->watches_all = false;
    flow->outer_depth = label->depth;
    flow->loops = label->loops;
    flow->program->is_uncalled = !label->is_reachable;
    return true;
}

static bool step_blocks(struct d3d9_flow *flow, const struct d3d9_instruction *instruction) {
    enum d3d9_op op = instruction->op;
    switch (op) {
    case D3D9_OP_IF:
    case D3D9_OP_IFC:
        return open_block(flow, D3D9_OP_IF);
    case D3D9_OP_ELSE:
        return close_block(flow, op, D3D9_OP_IF) && open_block(flow, D3D9_OP_ELSE);
    case D3D9_OP_ENDIF:
        return close_block(flow, op, innermost_is(flow, D3D9_OP_ELSE) ? D3D9_OP_ELSE : D3D9_OP_IF);
    case D3D9_OP_LOOP:
    case D3D9_OP_REP:
        return open_block(flow, op);
    case D3D9_OP_ENDLOOP:
        return close_block(flow, op, D3D9_OP_LOOP);
    case D3D9_OP_ENDREP:
        return close_block(flow, op, D3D9_OP_REP);
    case D3D9_OP_BREAK:
    case D3D9_OP_BREAKC:
    case D3D9_OP_BREAKP:
        return is_inside(flow, D3D9_OP_LOOP) || is_inside(flow, D3D9_OP_REP) ||
               refuse(flow, SLUICE_E_FLOW, op, "there is no loop to leave");
    case D3D9_OP_CALL:
    case D3D9_OP_CALLNZ:
        return call(flow, instruction);
    case D3D9_OP_RET:
        flow->returned = flow->watches_all = true;
        return check_closed(flow, "ret");
    case D3D9_OP_LABEL:
        return begin_subroutine(flow, instruction);
    default:
        return true;
    }
}

/* The pads that must come directly before `op`, and their kind. */
static uint32_t pads_needed(enum d3d9_op op, enum d3d9_op *pad) {
    switch (op) {
    case D3D9_OP_TEXM3X2TEX:
    case D3D9_OP_TEXM3X2DEPTH:
        *pad = D3D9_OP_TEXM3X2PAD;
        return 1;
    case D3D9_OP_TEXM3X3:
    case D3D9_OP_TEXM3X3TEX:
    case D3D9_OP_TEXM3X3SPEC:
    case D3D9_OP_TEXM3X3VSPEC:
        *pad = D3D9_OP_TEXM3X3PAD;
        return 2;
    default:
        *pad = op;
        return 0;
    }
}

static bool step_matrix_run(struct d3d9_flow *flow, const struct d3d9_instruction *instruction) {
    enum d3d9_op op = instruction->op, pad;
    uint32_t needed = pads_needed(op, &pad);
    if (op == D3D9_OP_TEXM3X3PAD && flow->pad_count == 1)
        needed = 1;
    if (flow->pad_count != needed || (needed > 0 && flow->pad != pad))
        return refuse(flow, SLUICE_E_SEQUENCE, op,
                      flow->pad_count > 0 ? "it does not continue the texm3x pads before it"
                                          : "its texm3x pads are missing");
    if (needed > 0 && d3d9_index(instruction->dst) != flow->pad_stage + 1)
        return refuse(flow, SLUICE_E_SEQUENCE, op, "the rows must be in consecutive stages");
    flow->pad_count = 0;
    if (op == D3D9_OP_TEXM3X2PAD || op == D3D9_OP_TEXM3X3PAD) {
        flow->pad = op;
        flow->pad_count = needed + 1;
        flow->pad_stage = d3d9_index(instruction->dst);
    }
    return true;
}

static bool step_pair(struct d3d9_flow *flow, const struct d3d9_instruction *instruction) {
    bool arithmetic = d3d9_opcodes[instruction->op].destination == ROLE_RESULT;
    uint32_t first = flow->pairable_dst;
    if (!(instruction->token & D3D9_COISSUED)) {
        flow->pairable_dst = arithmetic ? instruction->dst : 0;
        return true;
    }
    flow->pairable_dst = 0;
    if (!arithmetic || !first)
        return refuse(flow, SLUICE_E_SEQUENCE, instruction->op,
                      "co-issue needs a pair of arithmetic instructions");
    uint32_t second = instruction->dst;
    if (d3d9_type(first) == d3d9_type(second) && d3d9_index(first) == d3d9_index(second) &&
        (d3d9_mask(first) & d3d9_mask(second)))
        return refuse(flow, SLUICE_E_SEQUENCE, instruction->op,
                      "both halves of the co-issued pair write the same lane");
    return true;
}

static bool step_ps_1(struct d3d9_flow *flow, const struct d3d9_instruction *instruction) {
    enum d3d9_op op = instruction->op;
    if (op == D3D9_OP_PHASE && flow->has_phase)
        return refuse(flow, SLUICE_E_SEQUENCE, op, "there are only two phases");
    flow->has_phase |= op == D3D9_OP_PHASE;
    return step_pair(flow, instruction) &&
           (op == D3D9_OP_NOP || op == D3D9_OP_DEF || step_matrix_run(flow, instruction));
}

bool d3d9_flow_step(struct d3d9_flow *flow, const struct d3d9_instruction *instruction,
                    bool uses_counter) {
    enum d3d9_op op = instruction->op;
    if (flow->model->set & PS_1_X)
        return step_ps_1(flow, instruction);
    if (flow->returned && op != D3D9_OP_LABEL && op != D3D9_OP_NOP)
        return refuse(flow, SLUICE_E_FLOW, op, "only a label may follow ret");
    /* A subroutine sees the aL of its caller. */
    if (uses_counter && !flow->in_subroutine && !is_inside(flow, D3D9_OP_LOOP))
        return refuse(flow, SLUICE_E_FLOW, op, "aL is used outside a loop");
    return step_blocks(flow, instruction);
}

static bool refuse_undefined_label(const struct d3d9_flow *flow) {
    for (uint32_t index = 0; index < flow->model->registers[D3D9_LABEL]; index++) {
        const struct d3d9_label *page = flow->labels[index / LABELS_PER_PAGE];
        const struct d3d9_label *label = page ? &page[index % LABELS_PER_PAGE] : nullptr;
        if (label && label->called && !label->defined) {
            flow->program->diag->at = label->first_call;
            diag_fail(flow->program->diag, SLUICE_E_FLOW, "label l%u is called but never defined",
                      (unsigned)index);
        }
    }
    return false;
}

bool d3d9_flow_finish(struct d3d9_flow *flow) {
    if (!check_closed(flow, "the end"))
        return false;
    if (flow->in_subroutine && !flow->returned)
        return diag_fail(flow->program->diag, SLUICE_E_FLOW, "the last subroutine has no ret");
    if (flow->pad_count > 0)
        return refuse(flow, SLUICE_E_SEQUENCE, flow->pad, "no instruction completes the matrix");
    return flow->undefined_labels == 0 || refuse_undefined_label(flow);
}
