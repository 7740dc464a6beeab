/* The signature tables and the version. Names from the input are escaped. */
#include "assembly/escape.h"
#include "dxbc/assembly/columns.h"
#include "dxbc/assembly/listing.h"
#include "dxbc/assembly/names.h"

/* Where the Index column ends in the line, and where each later column ends after that. */
enum {
    INDEX_END = 29,
    MASK_END = 7,
    REGISTER_END = 16,
    VALUE_END = 25,
    FORMAT_END = 33,
    USED_END = 40
};

#define COLUMN_HEADS                                                          \
    "// Name                 Index   Mask Register SysValue  Format   Used\n" \
    "// -------------------- ----- ------ -------- -------- ------- ------\n"

static const struct dxbc_semantic *find_semantic(const sluice_signature_element *element) {
    if (element->system_value > 0 && element->system_value < DXBC_TARGET_ROW)
        return &dxbc_semantics[element->system_value];
    struct reader name = reader_over(element->semantic, strlen(element->semantic));
    for (size_t i = DXBC_TARGET_ROW; i < COUNT_OF(dxbc_semantics); i++)
        if (scan_is_all(name, dxbc_semantics[i].name.text))
            return &dxbc_semantics[i];
    return &dxbc_semantics[DXBC_NAME_NONE];
}

/* The format with the element's type and precision, or else that of its type alone. */
static const struct dxbc_format *find_format(const sluice_signature_element *element) {
    for (size_t i = COUNT_OF(dxbc_formats); i > 0; i--) {
        const struct dxbc_format *format = &dxbc_formats[i - 1];
        if (format->component_type == element->component_type &&
            format->min_precision == element->min_precision)
            return format;
    }
    return &dxbc_formats[element->component_type];
}

/* Writes `text` so that it ends at `end`, or after one blank if that is too near. */
static char *put_column(char *at, const char *end, const char *text) {
    size_t length = strlen(text);
    do
        *at++ = ' ';
    while (at + length < end);
    return put_bytes(at, text, length);
}

static char *put_number_column(char *at, const char *end, uint32_t number) {
    char digits[PRINT_INTEGER_MAX + PRINT_SLACK];
    *put_u32(digits, number) = '\0';
    return put_column(at, end, digits);
}

static char *put_lanes_column(char *at, const char *end, uint32_t mask) {
    char letters[] = "xyzw";
    for (uint32_t lane = 0; lane < 4; lane++)
        if (!(mask >> lane & 1))
            letters[lane] = ' ';
    return put_column(at, end, letters);
}

static const char *own_register(const struct dxbc_semantic *semantic) {
    if (semantic->register_type == DXBC_PRIMITIVE_ID)
        return "primID";
    return semantic->register_type == DXBC_TEMP ? "N/A"
                                                : dxbc_register_names[semantic->register_type].text;
}

/* Returns the column at which the name ends. A name can be longer than one reservation. */
static size_t list_name(struct writer *writer, const sluice_signature_element *element) {
    char *line = writer_reserve(writer), *at = PUT(line, "// ");
    if (element->stream > 0)
        at = PUT(put_u32(PUT(at, "m"), element->stream), ":");
    if (!*element->semantic)
        at = PUT(at, DXBC_EMPTY_NAME);
    size_t column = (size_t)(at - line);
    writer_commit(writer, at);
    for (const uint8_t *byte = (const uint8_t *)element->semantic; *byte; byte++) {
        char *start = writer_reserve(writer);
        at = asm_put_escaped(start, *byte, asm_is_name_char(*byte));
        column += (size_t)(at - start);
        writer_commit(writer, at);
    }
    return column;
}

static char *put_mask_column(char *at, const char *end, const sluice_signature_element *element) {
    bool has_register = element->register_index != DXBC_NO_REGISTER;
    if (element->mask == (has_register ? 0 : 1))
        return put_column(at, end, "N/A");
    return element->mask ? put_lanes_column(at, end, element->mask)
                         : put_column(at, end, DXBC_EMPTY_MASK);
}

static char *put_format_column(char *at, const char *end, const sluice_signature_element *element) {
    const struct dxbc_format *format = find_format(element);
    at = put_column(at, end, format->column.text);
    return format->min_precision == element->min_precision
               ? at
               : put_u32(PUT(at, "/"), element->min_precision);
}

/* The columns after the name, which ends at `at` in column `name_end`. */
static char *put_columns(char *at, size_t name_end, const sluice_signature_element *element,
                         uint32_t used) {
    const struct dxbc_semantic *semantic = find_semantic(element);
    bool has_register = element->register_index != DXBC_NO_REGISTER;
    const char *index_end = at + INDEX_END - min_size(name_end, INDEX_END);
    at = put_number_column(at, index_end, element->semantic_index);
    at = put_mask_column(at, index_end + MASK_END, element);
    at = has_register ? put_number_column(at, index_end + REGISTER_END, element->register_index)
                      : put_column(at, index_end + REGISTER_END, own_register(semantic));
    at = element->system_value < DXBC_TARGET_ROW
             ? put_column(at, index_end + VALUE_END, semantic->column.text)
             : put_number_column(at, index_end + VALUE_END, element->system_value);
    at = put_format_column(at, index_end + FORMAT_END, element);
    at = has_register || used > 1 ? put_lanes_column(at, index_end + USED_END, used)
                                  : put_column(at, index_end + USED_END, used ? "YES" : "NO");
    while (at[-1] == ' ')
        at--;
    return PUT(at, "\n");
}

static void list_table(struct writer *writer, uint32_t version, enum dxbc_table table,
                       const sluice_signature *signature) {
    char *at = put_word(PUT(writer_reserve(writer), "//\n// "), &dxbc_table_headings[table]);
    writer_commit(writer, PUT(at, "\n//\n" COLUMN_HEADS));
    for (uint32_t i = 0; i < signature->count; i++) {
        const sluice_signature_element *element = &signature->elements[i];
        uint32_t used = dxbc_convert_use(version, table, element->use_mask);
        size_t name_end = list_name(writer, element);
        writer_commit(writer, put_columns(writer_reserve(writer), name_end, element, used));
    }
}

void dxbc_list_signatures(struct writer *writer, uint32_t version,
                          const sluice_container *container) {
    if (dxbc_lists_patch_table(version, container))
        list_table(writer, version, DXBC_PATCH_TABLE, &container->patch_constants);
    list_table(writer, version, DXBC_INPUT_TABLE, &container->inputs);
    list_table(writer, version, DXBC_OUTPUT_TABLE, &container->outputs);
    writer_commit(writer, PUT(writer_reserve(writer), "//\n"));
}

void dxbc_list_version(struct writer *writer, uint32_t version) {
    char *at = put_word(writer_reserve(writer), &dxbc_stage_names[version >> 16]);
    at = put_u32(PUT(put_u32(PUT(at, "_"), version >> 4 & 0xF), "_"), version & 0xF);
    writer_commit(writer, PUT(at, "\n"));
}
