/* Reading and writing operands. */
#include "dxbc/lower_parts.h"
#include "ir/harden.h"

struct ir_dst lower_zeroed(struct ir_program *program, uint32_t mask) {
    struct ir_dst scratch = lower_scratch(program, mask);
    ir_op1(program, IR_MOV, scratch, ir_uint(0));
    return scratch;
}

struct ir_src lower_vector(struct dxbc_shader *shader, const uint32_t values[4]) {
    struct ir_stage *stage = &shader->stage;
    uint32_t place = stage->vector_count++ % IR_MAX_VECTORS;
    memcpy(stage->vectors[place], values, sizeof stage->vectors[place]);
    return ir_src(IR_VECTOR, place);
}

/* A constant buffer or an indexable temporary. Null after a failure. */
static struct ir_object *array_of(struct dxbc_shader *shader, struct dxbc_range *range,
                                  uint32_t index) {
    if (range->object && range->object->key.index == index)
        return range->object;
    bool constant = range->type == DXBC_CONSTANT_BUFFER;
    struct ir_object model = {
        .key = {constant ? SLUICE_BINDING_CONSTANTS : IR_PRIVATE_ARRAY, range->space, index, 0, 0},
        .type = shader->program->register_type,
        .flags = SLUICE_ACCESS_READ,
        .size = constant ? 0 : range->size,
        .count = lower_array_size(shader->program, range)};
    range->object = ir_find_object(shader->program, &model);
    if (range->object && range->object->count != model.count)
        diag_fail(shader->diag, SLUICE_E_UNSUPPORTED, LOWER_OVERLAP);
    return range->object;
}

/* What an index can reach: as far as the host says, or the declaration, or a buffer can be. */
static uint32_t reach_of(const struct dxbc_shader *shader, const struct dxbc_range *range,
                         const struct ir_object *array) {
    const sluice_override *override = ir_find_override(shader->program, &array->key);
    if (override && override->vectors > 0)
        return override->vectors;
    return range->size > 0 ? range->size : DXBC_MAX_VECTORS;
}

/* A constant buffer is as long as what is read of it. */
static struct ir_src fixed_element(struct ir_program *program, struct ir_object *array,
                                   uint32_t element) {
    if (array && array->key.kind == SLUICE_BINDING_CONSTANTS) {
        uint32_t last = element < DXBC_MAX_VECTORS ? element : 0;
        array->size = max_u32(array->size, last + 1);
        ir_add_constant_read_cost(program, array, last);
    }
    return array && element < array->size ? ir_element(array, element) : ir_uint(0);
}

static void read_element(struct dxbc_shader *shader, struct ir_dst dst,
                         const struct dxbc_range *range, struct ir_object *array,
                         struct ir_src element) {
    if (element.file == IR_LITERAL) {
        struct ir_record read = {
            IR_MOV, 0, dst, {fixed_element(shader->program, array, element.index)}};
        if (array->count > 0 && read.src[0].file != IR_LITERAL)
            read = (struct ir_record){IR_READ, 0, dst, {element, ir_object_src(array)}};
        ir_emit(shader->program, &read);
        return;
    }
    uint32_t reach = reach_of(shader, range, array);
    array->size = max_u32(array->size, reach);
    ir_read_element(shader->program, dst, array, element, ir_uint(reach));
}

struct ir_src lower_fixed_element(struct dxbc_shader *shader, struct dxbc_range *range,
                                  uint32_t element) {
    return fixed_element(shader->program, array_of(shader, range, range->first), element);
}

void lower_read_element(struct dxbc_shader *shader, struct ir_dst dst, struct dxbc_range *range,
                        struct ir_src element) {
    struct ir_object *array = array_of(shader, range, range->first);
    if (array)
        read_element(shader, dst, range, array, element);
}

void lower_write_element(struct dxbc_shader *shader, struct dxbc_range *range, uint32_t mask,
                         struct ir_src element, struct ir_src value) {
    const struct ir_object *array = array_of(shader, range, range->first);
    if (array)
        ir_write_element(shader->program, array, mask, element, ir_uint(array->size), value);
}

static struct ir_src read_chosen(struct dxbc_shader *shader, const struct dxbc_operand *operand,
                                 struct ir_src index, struct ir_src element) {
    struct ir_dst value = lower_zeroed(shader->program, IR_XYZW);
    for (struct choice array = choose_register(shader, operand, index); choose_next(&array);) {
        struct ir_object *object = array_of(shader, array.range, array.value);
        if (!object)
            continue;
        object->diverges |= (operand->extension & DXBC_NON_UNIFORM) != 0;
        read_element(shader, value, array.range, object, element);
    }
    return ir_read(value);
}

static enum ir_file vertex_file(uint32_t type) {
    return type == DXBC_OUTPUT_CONTROL_POINT ? IR_PORT_READ_BACK : IR_PORT_IN;
}

/* llvmpipe 26 reads zero from a geometry shader's input if the vertex index is dynamic. A primitive
 * has at most six vertices, so each gets a test and a constant index. */
static void read_vertex_by_ladder(struct ir_program *program, struct ir_dst dst, struct ir_src port,
                                  struct ir_src vertex, uint32_t vertex_count) {
    for (uint32_t i = 0; i < vertex_count; i++) {
        ir_when(program, IR_IF, vertex, IR_EQUAL, ir_uint(i));
        ir_op1(program, IR_MOV, ir_address(IR_VERTEX_INDEX), ir_uint(i));
        ir_op1(program, IR_MOV, dst, port);
        ir_mark(program, IR_END, 0);
    }
}

void lower_read_vertex(struct ir_program *program, struct ir_dst dst, struct ir_src port,
                       struct ir_src vertex, uint32_t count) {
    bool fixed = vertex.file == IR_LITERAL;
    /* A domain shader may declare more control points than its hull shader makes. */
    uint32_t made = program->state->neighbours.control_points;
    if (program->stage == SLUICE_STAGE_DOMAIN && made > 0)
        count = min_u32(count, made);
    if (fixed ? vertex.index >= count : count == 0)
        return;
    if (!fixed && program->stage == SLUICE_STAGE_GEOMETRY && ir_is_opengl(program)) {
        read_vertex_by_ladder(program, dst, port, vertex, count);
        return;
    }
    if (!fixed) {
        ir_add_vertex_index_cost(program);
        ir_begin_in_bounds(program, vertex, ir_uint(count));
    }
    ir_op1(program, IR_MOV, ir_address(IR_VERTEX_INDEX),
           fixed ? vertex : ir_safe_index(program, vertex, count));
    ir_op1(program, IR_MOV, dst, port);
    if (!fixed)
        ir_end_in_bounds(program);
}

static void read_vertex(struct dxbc_shader *shader, struct ir_dst dst, uint32_t type,
                        struct ir_src vertex, uint32_t index) {
    struct ir_program *program = shader->program;
    bool of_output = type == DXBC_OUTPUT_CONTROL_POINT;
    if ((of_output ? shader->read_back : shader->inputs.declared) >> index & 1)
        lower_read_vertex(program, dst, ir_register(program, vertex_file(type), index), vertex,
                          of_output ? shader->stage.info.output_control_points : shader->vertices);
}

static bool is_vertex_array(const struct dxbc_operand *operand) {
    if (!SLUICE_WITH_DESKTOP)
        return false;
    return (operand->type == DXBC_INPUT && operand->dimensions == 2) ||
           operand->type == DXBC_INPUT_CONTROL_POINT || operand->type == DXBC_OUTPUT_CONTROL_POINT;
}

static struct ir_src read_instance(uint32_t slot) {
    return slot < DXBC_MAX_INTERFACES
               ? ir_src(IR_INT_CONSTANT, SLUICE_INT_REGISTER_INSTANCES + slot)
               : ir_uint(0);
}

/* An operand with no relative index, before its swizzle. */
static struct ir_src read_fixed(struct dxbc_shader *shader, const struct dxbc_operand *operand) {
    static const uint8_t homes[DXBC_TYPE_COUNT] = {[DXBC_PRIMITIVE_ID] = HOME_PRIMITIVE_ID,
                                                   [DXBC_CONTROL_POINT_ID] = HOME_INVOCATION_ID,
                                                   [DXBC_GS_INSTANCE_ID] = HOME_INVOCATION_ID,
                                                   [DXBC_FORK_INSTANCE_ID] = HOME_PHASE_INSTANCE,
                                                   [DXBC_JOIN_INSTANCE_ID] = HOME_PHASE_INSTANCE,
                                                   [DXBC_DOMAIN_POINT] = HOME_DOMAIN_POINT,
                                                   [DXBC_THREAD_ID] = HOME_THREAD_ID,
                                                   [DXBC_GROUP_ID] = HOME_GROUP_ID,
                                                   [DXBC_THREAD_IN_GROUP] = HOME_THREAD_IN_GROUP,
                                                   [DXBC_THREAD_IN_GROUP_FLAT] = HOME_THREAD_INDEX,
                                                   [DXBC_COVERAGE_IN] = HOME_COVERAGE_IN};
    struct ir_program *program = shader->program;
    const uint32_t *index = operand->index;
    if (is_vertex_array(operand)) {
        struct ir_dst value = lower_zeroed(program, IR_XYZW);
        read_vertex(shader, value, operand->type, ir_uint(index[0]), index[1]);
        return ir_read(value);
    }
    switch (operand->type) {
    case DXBC_TEMP:
        return lower_temp(program, index[0]);
    case DXBC_INPUT:
        return ir_register(program, IR_INPUT, index[0]);
    case DXBC_PATCH_CONSTANT:
        return ir_register(program, IR_PATCH, index[0]);
    case DXBC_IMMEDIATE32:
    case DXBC_IMMEDIATE64:
        return lower_vector(shader, operand->value);
    case DXBC_CONSTANT_BUFFER:
    case DXBC_INDEXABLE_TEMP:
        if (UNLIKELY(operand->dimensions == 3) && lower_array_size(program, operand->range) > 0)
            return read_chosen(shader, operand, ir_uint(index[1]), ir_uint(index[2]));
        return fixed_element(program,
                             array_of(shader, operand->range, index[operand->dimensions - 2]),
                             index[operand->dimensions - 1]);
    case DXBC_IMMEDIATE_BUFFER:
        return index[0] < shader->immediate_count
                   ? lower_vector(shader, &shader->immediates[4 * (size_t)index[0]])
                   : ir_uint(0);
    case DXBC_THIS:
        ir_require(program, IR_HAS_BIT_ENCODING);
        return read_instance(index[0]);
    case DXBC_INNER_COVERAGE:
        ir_require(program, IR_HAS_INNER_COVERAGE);
        return ir_register(program, IR_INPUT, HOME_INNER_COVERAGE);
    case DXBC_CYCLE_COUNTER: /* Direct3D lets a device without one read zero. */
        return ir_uint(0);
    default:
        if (operand->type != DXBC_DOMAIN_POINT)
            ir_require(program, IR_HAS_BIT_ENCODING);
        return ir_register(program, IR_INPUT, homes[operand->type]);
    }
}

struct ir_src lower_index(struct dxbc_shader *shader, const struct dxbc_operand *operand,
                          uint32_t dimension) {
    const struct dxbc_operand *relative = operand->relative[dimension];
    struct ir_src offset = ir_uint(operand->index[dimension]);
    if (!relative)
        return offset;
    ir_require(shader->program, IR_HAS_BIT_ENCODING);
    struct ir_src index =
        ir_lane(read_fixed(shader, relative), ir_swizzle_lane(relative->swizzle, 0));
    /* A compiler may refuse a constant index, and only a temporary is sure not to be one. */
    if (offset.index == 0 && index.file == IR_TEMP)
        return index;
    return step2((struct steps){shader->program, IR_X}, IR_IADD, index, offset);
}

void lower_read_immediates(struct dxbc_shader *shader, struct ir_dst dst, struct ir_src element) {
    struct ir_object model = {.key = {.kind = IR_TABLE},
                              .type = IR_UINT,
                              .size = shader->immediate_count,
                              .contents = shader->immediates};
    const struct ir_object *table = ir_find_object(shader->program, &model);
    if (table)
        ir_read_element(shader->program, dst, table, element, ir_uint(table->size));
}

static struct ir_src read_indexed(struct dxbc_shader *shader, const struct dxbc_operand *operand) {
    struct ir_program *program = shader->program;
    struct ir_src last = lower_index(shader, operand, operand->dimensions - 1U);
    bool vertices = is_vertex_array(operand);
    if (!vertices && (operand->type == DXBC_INPUT || operand->type == DXBC_PATCH_CONSTANT))
        return ir_load(program, operand->type == DXBC_INPUT ? IR_INPUT : IR_PATCH, last, 0);
    if (operand->type == DXBC_CONSTANT_BUFFER || operand->type == DXBC_INDEXABLE_TEMP)
        return read_chosen(shader, operand, lower_register_index(shader, operand), last);
    struct ir_dst value = lower_zeroed(program, IR_XYZW);
    if (vertices) {
        struct ir_src vertex = lower_index(shader, operand, 0);
        uint32_t declared = shader->inputs.declared | shader->read_back, count = 0;
        while (count < SLUICE_PORT_COUNT && declared >> count)
            count++;
        for (struct choice port = choose(shader, last, 0, count); choose_next(&port);)
            read_vertex(shader, value, operand->type, vertex, port.value);
    } else if (operand->type == DXBC_THIS) {
        for (struct choice slot = choose(shader, last, 0, shader->stage.info.interface_slots);
             choose_next(&slot);)
            ir_op1(program, IR_MOV, value, read_instance(slot.value));
    } else {
        uint32_t read_mask = 0;
        for (uint32_t component = 0; component < 4; component++)
            read_mask |= 1U << ir_swizzle_lane(operand->swizzle, component);
        lower_read_immediates(shader, ir_masked(value, read_mask), last);
    }
    return ir_read(value);
}

/* Literals carry no modifiers. */
static struct ir_src fold_modifiers(struct dxbc_shader *shader, struct ir_src literal,
                                    uint32_t modifiers, char letter) {
    uint32_t values[4];
    for (uint32_t lane = 0; lane < 4; lane++) {
        uint32_t bits =
            literal.file == IR_VECTOR ? shader->stage.vectors[literal.index][lane] : literal.index;
        uint32_t sign = letter == 'd' && lane % 2 == 0 ? 0 : 0x80000000U;
        if (modifiers & IR_ABSOLUTE)
            bits &= ~sign;
        if (modifiers & IR_NEGATE)
            bits = letter == 'f' || letter == 'r' || letter == 'd' ? bits ^ sign : negate_u32(bits);
        values[lane] = bits;
    }
    return lower_vector(shader, values);
}

/* Without bit casts, a literal has to be written as a decimal. */
static void check_decimal(struct dxbc_shader *shader, struct ir_src literal) {
    for (int lane = 0; literal.file == IR_VECTOR && lane < 4; lane++) {
        if (!float_is_normal_or_zero(shader->stage.vectors[literal.index][lane]))
            ir_require(shader->program, IR_HAS_BIT_ENCODING);
    }
}

static ALWAYS_INLINE struct ir_src with_modifiers(struct dxbc_shader *shader, struct ir_src src,
                                                  uint32_t modifiers, const char *letter) {
    if (UNLIKELY(shader->program->register_type == IR_FLOAT))
        check_decimal(shader, src);
    if (modifiers && src.file >= IR_LITERAL)
        return fold_modifiers(shader, src, modifiers, *letter);
    src.modifiers = (uint8_t)modifiers;
    return src;
}

struct ir_src lower_with_modifiers(struct dxbc_shader *shader, struct ir_src src,
                                   uint32_t modifiers, char letter) {
    return with_modifiers(shader, src, modifiers, &letter);
}

struct ir_src lower_any_operand(struct dxbc_shader *shader,
                                const struct dxbc_instruction *instruction, uint32_t number) {
    const struct dxbc_operand *operand = &instruction->operands[number];
    if (lower_is_scalar_literal(shader->program, operand))
        return ir_uint(operand->value[0]);
    struct ir_src src =
        dxbc_is_indexed(operand) ? read_indexed(shader, operand) : read_fixed(shader, operand);
    uint32_t modifiers = operand->extension / DXBC_NEGATE & (IR_NEGATE | IR_ABSOLUTE);
    src = with_modifiers(shader, src, modifiers, &dxbc_opcodes[instruction->op].operands[number]);
    src.swizzle = operand->swizzle;
    return src;
}

struct ir_src lower_apply_modifiers(struct ir_program *program, struct ir_src src, char letter) {
    struct steps steps = {program, IR_XYZW};
    return letter == 'f' || letter == 'r' ? step1(steps, IR_MOV, src)
                                          : step2(steps, IR_IADD, ir_uint(0), src);
}

struct ir_src lower_value_source(struct dxbc_shader *shader,
                                 const struct dxbc_instruction *instruction, uint32_t number) {
    struct ir_src src = lower_modified_source(shader, instruction, number);
    char letter = dxbc_opcodes[instruction->op].operands[number];
    return src.modifiers ? lower_apply_modifiers(shader->program, src, letter) : src;
}

static enum ir_file output_file(const struct dxbc_shader *shader) {
    return dxbc_writes_patches(shader) ? IR_PATCH : IR_OUTPUT;
}

/* The register of a destination with no relative index. It is a literal if it is out of range. */
static struct ir_src fixed_destination(struct dxbc_shader *shader,
                                       const struct dxbc_operand *operand) {
    struct ir_program *program = shader->program;
    switch (operand->type) {
    case DXBC_TEMP:
    case DXBC_INDEXABLE_TEMP: {
        struct ir_src reg = read_fixed(shader, operand);
        if (reg.file == IR_ELEMENT_OF)
            ir_add_array_store_cost(program, ir_write(reg, operand->mask));
        return reg;
    }
    case DXBC_OUTPUT:
        return ir_register(program, output_file(shader), operand->index[0]);
    case DXBC_COVERAGE_OUT:
        return ir_register(program, IR_OUTPUT, HOME_COVERAGE_OUT);
    case DXBC_STENCIL_REFERENCE:
        return ir_register(program, IR_OUTPUT, HOME_STENCIL);
    case DXBC_NULL:
        return ir_uint(0);
    default:
        return ir_register(program, IR_OUTPUT, HOME_DEPTH);
    }
}

static bool saturates(const struct dxbc_instruction *instruction, uint32_t number) {
    char letter = dxbc_opcodes[instruction->op].operands[number];
    return (instruction->token & DXBC_SATURATE) && (letter == 'F' || letter == 'R');
}

bool lower_plain_result(struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                        uint32_t number, struct ir_dst *dst) {
    const struct dxbc_operand *operand = &instruction->operands[number];
    if (dxbc_is_indexed(operand) || shader->program->precise)
        return false;
    struct ir_src reg = operand->type == DXBC_TEMP ? lower_temp(shader->program, operand->index[0])
                                                   : fixed_destination(shader, operand);
    *dst = ir_write(reg, lower_result_mask(operand));
    dst->saturate = saturates(instruction, number);
    /* Scratch is declared precise, and arrays are not. */
    return dst->file != IR_LITERAL &&
           !(dst->file == IR_ELEMENT_OF && shader->program->forbids_refactoring);
}

static void write_indexed(struct dxbc_shader *shader, const struct dxbc_operand *operand,
                          struct ir_src value) {
    struct ir_program *program = shader->program;
    struct ir_src index = lower_index(shader, operand, operand->dimensions - 1U);
    if (operand->type == DXBC_OUTPUT) {
        struct ir_src whole = ir_load(program, output_file(shader), index, 0);
        ir_op1(program, IR_MOV, ir_write(whole, operand->mask), value);
        ir_store(program, output_file(shader), index, 0, whole);
        return;
    }
    lower_write_element(shader, operand->range, operand->mask, index, value);
}

struct ir_src lower_finish_result(struct ir_program *program, struct ir_src value, uint32_t mask,
                                  bool saturate) {
    struct ir_dst staged =
        program->precise ? ir_dst(IR_PRECISE, 0, mask) : ir_scratch(program, mask);
    if (program->precise)
        ir_require(program, IR_HAS_PRECISE);
    staged.saturate = saturate;
    ir_op1(program, IR_MOV, staged, value);
    return ir_read(staged);
}

void lower_assign(struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                  uint32_t number, struct ir_src value) {
    struct ir_program *program = shader->program;
    const struct dxbc_operand *operand = &instruction->operands[number];
    uint32_t mask = lower_result_mask(operand);
    if (mask == 0)
        return;
    if (program->precise || saturates(instruction, number))
        value = lower_finish_result(program, value, mask, saturates(instruction, number));
    if (dxbc_is_indexed(operand)) {
        write_indexed(shader, operand, value);
        return;
    }
    struct ir_src reg = fixed_destination(shader, operand);
    if (reg.file != IR_LITERAL)
        ir_op1(program, IR_MOV, ir_write(reg, mask), value);
}
