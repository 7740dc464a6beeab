/* Makes the signatures that the text has no tables for. */
#include "dxbc/assembly/signatures.h"

#include "dxbc/assembly/parser.h"

static sluice_signature_element element_of(const struct dxbc_semantic *semantic) {
    return (sluice_signature_element){
        .semantic = semantic->name.text,
        .system_value = semantic->system_value < DXBC_VALUE_TARGET ? semantic->system_value : 0,
        .register_index = DXBC_NO_REGISTER,
        .component_type = semantic->component_type,
        .mask = 1};
}

static sluice_signature_element element_of_name(uint32_t name) {
    /* From DXBC_NAME_QUAD_EDGE on: the system value, and the semantic's index. */
    static const uint8_t factors[][2] = {
        {DXBC_VALUE_QUAD_EDGE, 0},     {DXBC_VALUE_QUAD_EDGE, 1},
        {DXBC_VALUE_QUAD_EDGE, 2},     {DXBC_VALUE_QUAD_EDGE, 3},
        {DXBC_VALUE_QUAD_INSIDE, 0},   {DXBC_VALUE_QUAD_INSIDE, 1},
        {DXBC_VALUE_TRIANGLE_EDGE, 0}, {DXBC_VALUE_TRIANGLE_EDGE, 1},
        {DXBC_VALUE_TRIANGLE_EDGE, 2}, {DXBC_VALUE_TRIANGLE_INSIDE, 0},
        {DXBC_VALUE_LINE_DETAIL, 1},   {DXBC_VALUE_LINE_DENSITY, 0}};
    if (name < DXBC_NAME_QUAD_EDGE || name >= DXBC_NAME_COUNT)
        return element_of(&dxbc_semantics[name < DXBC_NAME_COUNT ? name : DXBC_NAME_NONE]);
    const uint8_t *factor = factors[name - DXBC_NAME_QUAD_EDGE];
    sluice_signature_element element = element_of(&dxbc_semantics[factor[0]]);
    element.semantic_index = factor[1];
    return element;
}

/* Phases may declare the same lanes again, so a table never has more rows than there are lanes. */
static void add_element(struct dxbc_signatures *signatures, enum dxbc_table table,
                        sluice_signature_element element) {
    struct dxbc_rows *rows = &signatures->tables[table];
    if (rows->heading.line)
        return;
    bool is_distance = element.system_value == DXBC_NAME_CLIP_DISTANCE ||
                       element.system_value == DXBC_NAME_CULL_DISTANCE;
    sluice_signature_element *same = nullptr;
    for (uint32_t i = 0; i < dxbc_row_count(rows); i++) {
        sluice_signature_element *row = dxbc_row(rows, i);
        bool alike = row->semantic == element.semantic && row->stream == element.stream;
        element.semantic_index += alike && is_distance;
        if (row->register_index != element.register_index || row->stream != element.stream)
            continue;
        if (alike || row->register_index != DXBC_NO_REGISTER)
            element.mask &= (uint8_t)~row->mask;
        if (alike && row->system_value == 0)
            same = row;
    }
    element.use_mask = element.mask;
    if (same)
        same->use_mask = same->mask |= element.mask;
    else if (element.mask)
        arena_append(signatures->arena, &rows->elements, &element, sizeof element);
}

static void note_register(struct dxbc_signatures *signatures, enum dxbc_table table,
                          uint32_t version, const struct dxbc_statement *statement) {
    const struct dxbc_operand *operand = &statement->declared;
    if (operand->dimensions == 0 || operand->index[operand->dimensions - 1] >= SLUICE_PORT_COUNT)
        return; /* The decoder will say what is wrong. */

    sluice_signature_element element = element_of_name(statement->system_value);
    if (table == DXBC_OUTPUT_TABLE && version >> 16 == DXBC_PS)
        element = element_of(&dxbc_semantics[DXBC_TARGET_ROW]);
    element.register_index = operand->index[operand->dimensions - 1];
    element.mask = operand->token >> 4 & DXBC_ALL_LANES;
    element.stream = table == DXBC_OUTPUT_TABLE ? signatures->stream : 0;
    if (element.system_value == 0) {
        element.semantic_index = element.register_index;
        if (dxbc_controls(statement->token) == SLUICE_INTERPOLATION_CONSTANT)
            element.component_type = SLUICE_COMPONENT_UINT;
    }
    add_element(signatures, table, element);
}

/* oDepth and its kind. Of such inputs, only a geometry shader's vPrim is in a signature. */
static void note_own_register(struct dxbc_signatures *signatures, uint32_t version,
                              const struct dxbc_statement *statement) {
    uint32_t type = statement->declared.type;
    bool is_output = statement->op >= DXBC_OP_DCL_OUTPUT;
    if (type == DXBC_TEMP || !(is_output || version >> 16 == DXBC_GS))
        return;
    for (size_t i = 0; i < COUNT_OF(dxbc_semantics); i++)
        if (dxbc_semantics[i].register_type == type)
            add_element(signatures, is_output ? DXBC_OUTPUT_TABLE : DXBC_INPUT_TABLE,
                        element_of(&dxbc_semantics[i]));
}

static void note_declaration(struct dxbc_signatures *signatures, uint32_t version,
                             const struct dxbc_statement *statement) {
    switch (statement->declared.type) {
    case DXBC_INPUT:
    case DXBC_INPUT_CONTROL_POINT:
        note_register(signatures, DXBC_INPUT_TABLE, version, statement);
        break;
    case DXBC_OUTPUT_CONTROL_POINT:
        if (!signatures->has_control_point_phase)
            note_register(signatures, DXBC_INPUT_TABLE, version, statement);
        break;
    case DXBC_OUTPUT:
        note_register(signatures, signatures->in_patch_phase ? DXBC_PATCH_TABLE : DXBC_OUTPUT_TABLE,
                      version, statement);
        break;
    case DXBC_PATCH_CONSTANT:
        if (version >> 16 == DXBC_DS)
            note_register(signatures, DXBC_PATCH_TABLE, version, statement);
        break;
    default:
        note_own_register(signatures, version, statement);
    }
}

void dxbc_note_statement(struct dxbc_signatures *signatures, uint32_t version,
                         const struct dxbc_statement *statement) {
    enum dxbc_op op = statement->op;
    if (op >= DXBC_OP_DCL_INPUT && op <= DXBC_OP_DCL_OUTPUT_SIV)
        note_declaration(signatures, version, statement);
    else if (op == DXBC_OP_DCL_STREAM)
        signatures->stream = statement->declared.index[0] & 3;
    else if (op == DXBC_OP_HS_CONTROL_POINT_PHASE)
        signatures->has_control_point_phase = true;
    else if (op == DXBC_OP_HS_FORK_PHASE || op == DXBC_OP_HS_JOIN_PHASE)
        signatures->in_patch_phase = true;
}

bool dxbc_settle_signatures(struct dxbc_signatures *signatures, uint32_t version) {
    struct dxbc_rows *outputs = &signatures->tables[DXBC_OUTPUT_TABLE];
    if (version >> 16 == DXBC_HS && !signatures->has_control_point_phase && !outputs->heading.line)
        outputs->elements = signatures->tables[DXBC_INPUT_TABLE].elements;
    if (!signatures->fault)
        return true;
    signatures->arena->diag->at = signatures->fault_place;
    return diag_fail(signatures->arena->diag, SLUICE_E_SYNTAX, "in a signature table, %s",
                     signatures->fault);
}
