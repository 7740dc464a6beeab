/* Reads the signature tables in comments. A row is fields between blanks:
 *
 *   [mN:]Name Index Mask Register [SysValue] [Format[/precision]] [Used]
 *
 * fxc leaves gaps in a mask, as in "x z", so a mask may be several fields. */
#include "assembly/escape.h"
#include "dxbc/assembly/parser.h"
#include "dxbc/assembly/signatures.h"

enum { MOST_ROWS = 1024 };

struct row {
    struct reader line;
    struct reader field; /* The one in hand; empty at the end of the line. */
};

static void next_field(struct row *row) {
    scan_blanks(&row->line);
    struct reader start = row->line;
    while (reader_left(&row->line) > 0 && !is_blank(scan_peek(&row->line)))
        reader_u8(&row->line);
    row->field = reader_part(&start, row->line.at - start.at);
}

static bool accept_word(struct row *row, const char *word) {
    if (!scan_is_all(row->field, word))
        return false;
    next_field(row);
    return true;
}

static bool accept_number(struct row *row, uint32_t *number) {
    struct reader text = row->field;
    if (!scan_integer(&text, number) || reader_left(&text) > 0)
        return false;
    next_field(row);
    return true;
}

static uint8_t accept_lanes(struct row *row) {
    uint32_t mask = 0, more;
    for (struct reader text = row->field; dxbc_scan_mask(&text, &more) && more; text = row->field) {
        mask |= more;
        next_field(row);
    }
    return (uint8_t)mask;
}

/* N/A, or the name of a register that has no number. */
static bool accept_no_register(struct row *row) {
    for (size_t i = 0; i < COUNT_OF(dxbc_semantics); i++) {
        uint32_t type = dxbc_semantics[i].register_type;
        if (type != DXBC_TEMP && accept_word(row, dxbc_register_names[type].text))
            return true;
    }
    return accept_word(row, "N/A") || accept_word(row, "primID") || accept_word(row, "special");
}

/* With no such column, the semantic's name tells. */
static const struct dxbc_semantic *accept_system_value(struct row *row, struct reader name) {
    for (size_t i = 0; i < COUNT_OF(dxbc_semantics); i++)
        if (accept_word(row, dxbc_semantics[i].column.text))
            return &dxbc_semantics[i];
    for (size_t i = 0; i < COUNT_OF(dxbc_semantics); i++)
        if (scan_is_all(name, dxbc_semantics[i].name.text))
            return &dxbc_semantics[i];
    return &dxbc_semantics[DXBC_NAME_NONE];
}

/* A format, as in min16f; or a type and a D3D_MIN_PRECISION, as in float/240. */
static void accept_format(struct row *row, sluice_signature_element *element) {
    for (size_t i = 0; i < COUNT_OF(dxbc_formats); i++) {
        struct reader text = row->field;
        uint32_t precision = dxbc_formats[i].min_precision;
        if (!scan_name(&text, dxbc_formats[i].column.text) ||
            (scan_byte(&text, '/') && !scan_integer(&text, &precision)) || reader_left(&text) > 0 ||
            precision > UINT8_MAX)
            continue;
        element->component_type = dxbc_formats[i].component_type;
        element->min_precision = (uint8_t)precision;
        next_field(row);
        return;
    }
    if (accept_word(row, "sint"))
        element->component_type = SLUICE_COMPONENT_SINT;
}

/* The columns from Mask on. Returns what is wrong, or null. */
static const char *read_columns(struct row *row, struct reader name,
                                sluice_signature_element *element) {
    bool has_mask = !accept_word(row, "N/A");
    if (has_mask && !accept_word(row, DXBC_EMPTY_MASK)) {
        element->mask = accept_lanes(row);
        if (!element->mask)
            return "expected a mask";
    }
    if (accept_no_register(row)) {
        element->register_index = DXBC_NO_REGISTER;
        element->mask |= !has_mask;
    } else if (!accept_number(row, &element->register_index)) {
        return "expected a register";
    }

    bool has_number = accept_number(row, &element->system_value);
    const struct dxbc_semantic *semantic = accept_system_value(row, name);
    if (!has_number && semantic->system_value < DXBC_VALUE_TARGET)
        element->system_value = semantic->system_value;
    element->component_type = semantic->component_type;
    accept_format(row, element);
    if (!accept_word(row, "NO"))
        element->use_mask = accept_word(row, "YES") ? 1 : accept_lanes(row);
    return reader_left(&row->field) > 0 ? "expected a system value, a format or the lanes used"
                                        : nullptr;
}

static uint8_t scan_stream(struct reader *name) {
    struct reader ahead = *name;
    uint32_t stream;
    if (!scan_name(&ahead, "m") || !scan_integer(&ahead, &stream) || !scan_byte(&ahead, ':'))
        return 0;
    *name = ahead;
    return (uint8_t)min_u32(stream, UINT8_MAX);
}

/* Returns an error message, or null. */
static const char *add_row(struct dxbc_signatures *signatures, struct reader name,
                           sluice_signature_element element) {
    if (scan_is_all(name, DXBC_EMPTY_NAME))
        name = reader_over(nullptr, 0);
    uint8_t *copy = ARENA_ARRAY(signatures->arena, uint8_t, reader_left(&name) + 1);
    if (!copy)
        return nullptr;
    element.semantic = (const char *)copy;
    for (; reader_left(&name) > 0; copy++) {
        if (!asm_scan_escaped(&name, copy) || *copy == '\0')
            return "a name has a NUL, or a % that is not followed by 2 hex digits";
    }
    *copy = '\0';
    arena_append(signatures->arena, &signatures->open->elements, &element, sizeof element);
    return nullptr;
}

/* A comment that does not start with a name and a number ends the table, once past its head. */
static void read_row(struct dxbc_signatures *signatures, struct reader text, struct place place) {
    struct row row = {.line = text};
    next_field(&row);
    const struct row name_field = row;
    struct reader name = row.field;
    next_field(&row);
    sluice_signature_element element = {.stream = scan_stream(&name)};
    if (!accept_number(&row, &element.semantic_index)) {
        bool is_head =
            reader_left(&name) == 0 || scan_peek(&name) == '-' || scan_is_all(name, "Name");
        if (!is_head || dxbc_row_count(signatures->open) > 0)
            signatures->open = nullptr;
        return;
    }

    const char *fault = read_columns(&row, name, &element);
    if (text.size > ASM_LONGEST_COMMENT)
        fault = "a row is longer than 3327 characters";
    if (dxbc_row_count(signatures->open) == MOST_ROWS)
        fault = "there are more than 1024 rows";
    if (!fault) {
        fault = add_row(signatures, name, element);
        row = name_field;
    }
    if (!fault)
        return;
    uint32_t skipped = (uint32_t)(sizeof "//" - 1 + row.line.at - row.field.size);
    signatures->fault = fault;
    signatures->fault_place =
        (struct place){place.offset + skipped, place.line, place.column + skipped};
}

void dxbc_read_comment(struct dxbc_signatures *signatures, struct reader text, struct place place) {
    if (signatures->fault)
        return;
    scan_blanks(&text);
    for (size_t i = 0; i < DXBC_TABLE_COUNT; i++) {
        if (scan_name(&text, dxbc_table_headings[i].text)) {
            signatures->open = &signatures->tables[i];
            signatures->open->elements.size = 0;
            signatures->open->heading = place;
            return;
        }
    }
    if (signatures->open)
        read_row(signatures, text, place);
}
