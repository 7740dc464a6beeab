/* Checks an instruction's operands against the stage and the declarations. */
#include "dxbc/validate.h"

#define IN(stage) (1 << DXBC_##stage)
#define GRAPHICS (DXBC_IN_ANY & ~IN(CS))
#define BOTH (DXBC_READABLE | DXBC_WRITABLE)

const struct dxbc_type_info dxbc_types[] = {
    [DXBC_TEMP] = {DXBC_IN_ANY, 1, BOTH},
    [DXBC_INPUT] = {GRAPHICS, 1, DXBC_READABLE},
    [DXBC_OUTPUT] = {GRAPHICS, 1, DXBC_WRITABLE},
    [DXBC_INDEXABLE_TEMP] = {DXBC_IN_ANY, 2, BOTH},
    [DXBC_IMMEDIATE32] = {DXBC_IN_ANY, 0, DXBC_READABLE},
    [DXBC_IMMEDIATE64] = {DXBC_IN_ANY, 0, DXBC_READABLE},
    [DXBC_SAMPLER] = {DXBC_IN_ANY, 1, 0},
    [DXBC_RESOURCE] = {DXBC_IN_ANY, 1, 0},
    [DXBC_CONSTANT_BUFFER] = {DXBC_IN_ANY, 2, DXBC_READABLE},
    [DXBC_IMMEDIATE_BUFFER] = {DXBC_IN_ANY, 1, DXBC_READABLE},
    [DXBC_LABEL] = {DXBC_IN_ANY, 1, 0},
    [DXBC_PRIMITIVE_ID] = {IN(GS) | IN(HS) | IN(DS) | IN(PS), 0, DXBC_READABLE},
    [DXBC_DEPTH] = {IN(PS), 0, DXBC_WRITABLE},
    [DXBC_NULL] = {DXBC_IN_ANY, 0, DXBC_WRITABLE},
    [DXBC_RASTERIZER] = {IN(PS), 0, 0},
    [DXBC_COVERAGE_OUT] = {IN(PS), 0, DXBC_WRITABLE},
    [DXBC_STREAM] = {IN(GS), 1, 0},
    [DXBC_FUNCTION_BODY] = {DXBC_IN_ANY, 1, 0},
    [DXBC_INTERFACE] = {DXBC_IN_ANY, 2, 0},
    [DXBC_CONTROL_POINT_ID] = {IN(HS), 0, DXBC_READABLE},
    [DXBC_FORK_INSTANCE_ID] = {IN(HS), 0, DXBC_READABLE},
    [DXBC_JOIN_INSTANCE_ID] = {IN(HS), 0, DXBC_READABLE},
    [DXBC_INPUT_CONTROL_POINT] = {IN(HS) | IN(DS), 2, DXBC_READABLE},
    [DXBC_OUTPUT_CONTROL_POINT] = {IN(HS), 2, DXBC_READABLE},
    [DXBC_PATCH_CONSTANT] = {IN(HS) | IN(DS), 1, DXBC_READABLE},
    [DXBC_DOMAIN_POINT] = {IN(DS), 0, DXBC_READABLE},
    [DXBC_THIS] = {DXBC_IN_ANY, 1, DXBC_READABLE},
    [DXBC_UAV] = {DXBC_IN_ANY, 1, 0},
    [DXBC_SHARED] = {IN(CS), 1, 0},
    [DXBC_THREAD_ID] = {IN(CS), 0, DXBC_READABLE},
    [DXBC_GROUP_ID] = {IN(CS), 0, DXBC_READABLE},
    [DXBC_THREAD_IN_GROUP] = {IN(CS), 0, DXBC_READABLE},
    [DXBC_COVERAGE_IN] = {IN(PS), 0, DXBC_READABLE},
    [DXBC_THREAD_IN_GROUP_FLAT] = {IN(CS), 0, DXBC_READABLE},
    [DXBC_GS_INSTANCE_ID] = {IN(GS), 0, DXBC_READABLE},
    [DXBC_DEPTH_GREATER_EQUAL] = {IN(PS), 0, DXBC_WRITABLE},
    [DXBC_DEPTH_LESS_EQUAL] = {IN(PS), 0, DXBC_WRITABLE},
    [DXBC_CYCLE_COUNTER] = {DXBC_IN_ANY, 0, DXBC_READABLE},
    [DXBC_STENCIL_REFERENCE] = {IN(PS), 0, DXBC_WRITABLE},
    [DXBC_INNER_COVERAGE] = {IN(PS), 0, DXBC_READABLE},
};

/* A letter of our own: a value that takes no modifier. */
enum { AN_INDEX = 'n' };

struct check {
    struct dxbc_shader *shader;
    const struct dxbc_instruction *instruction;
};

static bool wrong(const struct check *check, sluice_status code, const char *cause) {
    return dxbc_refuse(check->shader, check->instruction, code, cause);
}

static bool undeclared(const struct check *check, const char *name, uint32_t number) {
    return diag_fail(check->shader->diag, SLUICE_E_DECLARATION, "%s: register %s%u is not declared",
                     dxbc_opcodes[check->instruction->op].name, name, (unsigned)number);
}

/* The register is the last index. If that is relative, the guards see to it. */
static bool check_port(const struct check *check, const struct dxbc_operand *operand,
                       const char *name, uint32_t declared) {
    uint32_t last = operand->dimensions - 1U, index = operand->index[last];
    return operand->relative[last] || (index < SLUICE_PORT_COUNT && (declared >> index & 1)) ||
           undeclared(check, name, index);
}

static bool check_range(const struct check *check, struct dxbc_operand *operand, const char *name) {
    struct dxbc_shader *shader = check->shader;
    uint32_t type = operand->type;
    /* Before model 5.1, only a class instance can pick a register. */
    if (operand->relative[0])
        return (shader->stage.info.interface_slots > 0 && shader->model < 51 &&
                type != DXBC_INDEXABLE_TEMP && type != DXBC_SHARED && type != DXBC_UAV) ||
               wrong(check, SLUICE_E_REGISTER, "this register cannot be addressed relatively");
    const struct dxbc_range *range = operand->range = dxbc_find(shader, type, operand->index[0]);
    if (!range)
        return undeclared(check, name, operand->index[0]);
    if (dxbc_register_dimension(shader, type) && !operand->relative[1] &&
        (operand->index[1] < range->first || operand->index[1] > range->last))
        return wrong(check, SLUICE_E_REGISTER, "the register is outside its declared range");
    return true;
}

static bool is_fixed_below(const struct check *check, const struct dxbc_operand *operand,
                           uint32_t count) {
    return (!operand->relative[0] && operand->index[0] < count) ||
           wrong(check, SLUICE_E_REGISTER, "the register is out of range");
}

static ALWAYS_INLINE bool check_register(const struct check *check, struct dxbc_operand *operand) {
    const struct dxbc_shader *shader = check->shader;
    if (!(dxbc_types[operand->type].stages >> shader->type & 1))
        return wrong(check, SLUICE_E_REGISTER, "this stage has no such register");
    if (operand->dimensions != dxbc_dimensions_of(shader, operand->type))
        return wrong(check, SLUICE_E_REGISTER, "an operand has the wrong number of indices");
    switch (operand->type) {
    case DXBC_TEMP:
        return is_fixed_below(check, operand, DXBC_MAX_VECTORS);
    case DXBC_INPUT:
    case DXBC_INPUT_CONTROL_POINT:
        return check_port(check, operand, "v", shader->inputs.declared);
    case DXBC_OUTPUT:
        return check_port(check, operand, "o",
                          dxbc_writes_patches(shader)
                              ? shader->patches.declared
                              : shader->outputs.declared | shader->other_outputs);
    case DXBC_OUTPUT_CONTROL_POINT:
        return check_port(check, operand, "vocp",
                          dxbc_writes_patches(shader) ? shader->read_back : 0);
    case DXBC_PATCH_CONSTANT:
        return check_port(check, operand, "vpc", shader->patches.declared);
    case DXBC_CONSTANT_BUFFER:
        return check_range(check, operand, "cb");
    case DXBC_INDEXABLE_TEMP:
        return check_range(check, operand, "x");
    case DXBC_SAMPLER:
        return check_range(check, operand, "s");
    case DXBC_RESOURCE:
        return check_range(check, operand, "t");
    case DXBC_UAV:
        return check_range(check, operand, "u");
    case DXBC_SHARED:
        return check_range(check, operand, "g");
    case DXBC_IMMEDIATE_BUFFER:
        return shader->immediate_count > 0 || undeclared(check, "icb", 0);
    case DXBC_STREAM:
        return is_fixed_below(check, operand, IR_STREAMS);
    case DXBC_LABEL:
    case DXBC_FUNCTION_BODY:
        return is_fixed_below(check, operand, UINT32_MAX);
    case DXBC_INTERFACE:
        return is_fixed_below(check, operand, DXBC_MAX_INTERFACES) &&
               (dxbc_find(shader, DXBC_INTERFACE, operand->index[0]) ||
                undeclared(check, "fp", operand->index[0]));
    case DXBC_DEPTH:
    case DXBC_DEPTH_GREATER_EQUAL:
    case DXBC_DEPTH_LESS_EQUAL:
        return operand->type == shader->depth_type ||
               wrong(check, SLUICE_E_DECLARATION, "this depth output is not declared");
    default:
        return true;
    }
}

static bool fits_letter(const struct dxbc_operand *operand, char letter) {
    uint32_t type = operand->type;
    switch (letter) {
    case 't':
        return type == DXBC_RESOURCE || type == DXBC_UAV || type == DXBC_SHARED ||
               type == DXBC_RASTERIZER;
    case 'W':
        return type == DXBC_UAV || type == DXBC_SHARED;
    case 's':
        return type == DXBC_SAMPLER;
    case 'l':
        return type == DXBC_LABEL || type == DXBC_FUNCTION_BODY;
    case 'm':
        return type == DXBC_STREAM;
    case 'p':
        return type == DXBC_INTERFACE;
    default:
        return dxbc_types[type].use & (letter < 'a' ? DXBC_WRITABLE : DXBC_READABLE);
    }
}

static uint32_t modifiers_for(char letter) {
    if (letter == 'f' || letter == 'r' || letter == 'd')
        return DXBC_NEGATE | DXBC_ABSOLUTE;
    return letter == 'i' || letter == 'u' || letter == 'c' ? DXBC_NEGATE : 0;
}

static ALWAYS_INLINE bool check_use(const struct check *check, struct dxbc_operand *operand,
                                    char letter) {
    if (!fits_letter(operand, letter))
        return wrong(check, SLUICE_E_REGISTER, "this type of register cannot be that operand");
    if (UNLIKELY(operand->extension) &&
        (operand->extension & (DXBC_NEGATE | DXBC_ABSOLUTE) & ~modifiers_for(letter)))
        return wrong(check, SLUICE_E_MODIFIER, "this modifier is not allowed here");
    if (letter < 'a' && letter != 'W' && operand->type != DXBC_NULL) {
        uint32_t mask = operand->mask;
        if (mask == 0 ||
            (letter == 'D' && mask != IR_XY && mask != (IR_Z | IR_W) && mask != IR_XYZW))
            return wrong(check, SLUICE_E_MODIFIER, "the write mask is not allowed here");
    }
    return check_register(check, operand);
}

#define ONE(dimension) (1U << SLUICE_DIMENSION_##dimension)
#define FLAT (ONE(2D) | ONE(2D_ARRAY))
#define LINES (ONE(1D) | ONE(1D_ARRAY))
#define CUBES (ONE(CUBE) | ONE(CUBE_ARRAY))
#define MULTISAMPLED (ONE(2D_MS) | ONE(2D_MS_ARRAY))
#define LOADABLE (ONE(BUFFER) | LINES | FLAT | ONE(3D))

/* Beside the dimensions of typed resources. */
enum { RAW = 1 << 12, STRUCTURED = 1 << 13, RASTERIZER = 1 << 14 };
enum {
    TEXTURES = 1 << 16,
    VIEWS = 1 << 17,
    SHARED = 1 << 18,
    FLOATS = 1 << 19,
    INTEGERS = 1 << 20
};

static uint32_t resources_for(enum dxbc_op op) {
    switch (op) {
    case DXBC_OP_SAMPLE_C:
    case DXBC_OP_SAMPLE_C_LZ:
        return TEXTURES | LINES | FLAT | CUBES | FLOATS;
    case DXBC_OP_GATHER4:
        return TEXTURES | FLAT | CUBES;
    case DXBC_OP_GATHER4_C:
        return TEXTURES | FLAT | CUBES | FLOATS;
    case DXBC_OP_GATHER4_PO:
        return TEXTURES | FLAT;
    case DXBC_OP_GATHER4_PO_C:
        return TEXTURES | FLAT | FLOATS;
    case DXBC_OP_LD:
        return TEXTURES | LOADABLE;
    case DXBC_OP_LDMS:
        return TEXTURES | MULTISAMPLED;
    case DXBC_OP_SAMPLEPOS:
    case DXBC_OP_SAMPLEINFO:
        return TEXTURES | MULTISAMPLED | RASTERIZER;
    case DXBC_OP_RESINFO:
        return TEXTURES | VIEWS | LINES | FLAT | CUBES | ONE(3D) | MULTISAMPLED;
    case DXBC_OP_BUFINFO:
        return TEXTURES | VIEWS | ONE(BUFFER) | RAW | STRUCTURED;
    case DXBC_OP_LD_UAV_TYPED:
    case DXBC_OP_STORE_UAV_TYPED:
        return VIEWS | LOADABLE;
    case DXBC_OP_LD_RAW:
    case DXBC_OP_STORE_RAW:
        return TEXTURES | VIEWS | SHARED | RAW;
    case DXBC_OP_LD_STRUCTURED:
    case DXBC_OP_STORE_STRUCTURED:
        return TEXTURES | VIEWS | SHARED | STRUCTURED;
    case DXBC_OP_IMM_ATOMIC_ALLOC:
    case DXBC_OP_IMM_ATOMIC_CONSUME:
        return VIEWS | STRUCTURED;
    default:
        if (op >= DXBC_OP_ATOMIC_AND && op <= DXBC_OP_IMM_ATOMIC_UMIN)
            return VIEWS | SHARED | LOADABLE | RAW | STRUCTURED | INTEGERS;
        return TEXTURES | LINES | FLAT | CUBES | ONE(3D);
    }
}

bool dxbc_suits(enum dxbc_op op, const struct dxbc_range *range) {
    uint32_t allowed = resources_for(dxbc_without_feedback(op));
    if (!range)
        return allowed & RASTERIZER;
    uint32_t kind = range->type == DXBC_UAV ? VIEWS : SHARED;
    if (!(allowed & (range->type == DXBC_RESOURCE ? TEXTURES : kind)))
        return false;
    if (range->layout != DXBC_TYPED)
        return allowed & (range->layout == DXBC_RAW ? RAW : STRUCTURED);
    bool integer = range->return_type == DXBC_SINT || range->return_type == DXBC_UINT;
    if (op == DXBC_OP_IMM_ATOMIC_EXCH && range->return_type == DXBC_FLOAT)
        allowed &= ~(uint32_t)INTEGERS;
    return (allowed >> range->dimension & 1) && !(allowed & (integer ? FLOATS : INTEGERS));
}

/* A short cut for most operands: l() or r# as a value, or r# as a result that is not a double. */
static ALWAYS_INLINE bool is_plain(const struct dxbc_operand *operand, char letter) {
    enum { LETTERS = 1 << ('f' & 31) | 1 << ('i' & 31) | 1 << ('u' & 31) | 1 << ('r' & 31) };
    bool temp = operand->token >> 12 == (1 << 8 | DXBC_TEMP) &&
                operand->index[0] < DXBC_MAX_VECTORS && operand->mask != 0;
    return (LETTERS >> (letter & 31) & 1) &&
           (temp || (letter >= 'a' && dxbc_is_plain_immediate(operand->token)));
}

static NOINLINE bool check_operand(const struct check *check, struct dxbc_operand *operand,
                                   struct dxbc_operand *relatives, char letter) {
    for (uint32_t i = 0; UNLIKELY(dxbc_is_indexed(operand)) && i < operand->dimensions; i++) {
        if (operand->relative[i] && !check_use(check, &relatives[i], AN_INDEX))
            return false;
    }
    if (!check_use(check, operand, letter))
        return false;
    enum dxbc_op op = check->instruction->op;
    bool picked_later = !operand->range && operand->type != DXBC_RASTERIZER;
    if ((letter == 't' || letter == 'W') && !picked_later && !dxbc_suits(op, operand->range))
        return wrong(check, SLUICE_E_REGISTER, "it cannot use this kind of resource");
    return true;
}

bool dxbc_validate(struct dxbc_shader *shader, struct dxbc_instruction *instruction) {
    const struct dxbc_opcode *opcode = &dxbc_opcodes[instruction->op];
    const struct check check = {shader, instruction};
    enum dxbc_op op = instruction->op;
    for (size_t i = 0; i < opcode->operand_count; i++) {
        if (!is_plain(&instruction->operands[i], opcode->operands[i]) &&
            !check_operand(&check, &instruction->operands[i],
                           &instruction->relatives[i * DXBC_MAX_INDICES], opcode->operands[i]))
            return false;
    }
    if (op >= DXBC_OP_EVAL_SNAPPED && op <= DXBC_OP_EVAL_CENTROID &&
        instruction->operands[1].type != DXBC_INPUT)
        return wrong(&check, SLUICE_E_REGISTER, "it takes an input register");
    if (op == DXBC_OP_CASE && instruction->operands[0].type != DXBC_IMMEDIATE32)
        return wrong(&check, SLUICE_E_REGISTER, "it takes a literal");
    if (op == DXBC_OP_SYNC && shader->type != DXBC_CS &&
        (dxbc_controls(instruction->token) & ~(uint32_t)DXBC_SYNC_UGLOBAL))
        return wrong(&check, SLUICE_E_MODIFIER, "only a compute shader has thread groups");
    if (op == DXBC_OP_RESINFO && (dxbc_controls(instruction->token) & 3) > DXBC_RESINFO_UINT)
        return wrong(&check, SLUICE_E_ENCODING, "unknown result type");
    return true;
}
