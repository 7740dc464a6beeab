#include "base/diag.h"

#include <stdarg.h>

#include "base/print.h"

void diag_reset(struct diag *diag) {
    diag->at = (struct place){0, 0, 0};
    diag->message[0] = '\0';
    diag->first = (sluice_diagnostic){.code = SLUICE_OK, .message = diag->message};
}

void diag_record(struct diag *diag, sluice_status code, const char *format, ...) {
    if (diag_failed(diag))
        return;
    diag->first.code = code;
    diag->first.offset = diag->at.offset;
    diag->first.line = diag->at.line;
    diag->first.column = diag->at.column;

    char *at = diag->message;
    const char *end = diag->message + sizeof diag->message - PRINT_INTEGER_MAX - 1;
    va_list arguments;
    va_start(arguments, format);
    for (; *format && at < end; format++) {
        if (*format != '%') {
            *at++ = *format;
        } else if (*++format == 'u') {
            at = put_u32(at, va_arg(arguments, unsigned));
        } else {
            const char *string = va_arg(arguments, const char *);
            at = put_bytes(at, string, min_size(strlen(string), (size_t)(end - at)));
        }
    }
    va_end(arguments);
    *at = '\0';
}

const char *sluice_status_name(sluice_status status) {
    static const struct {
        sluice_status status;
        const char *name;
    } names[] = {
        {SLUICE_OK, "ok"},
        {SLUICE_E_ARGUMENT, "argument"},
        {SLUICE_E_PROFILE, "profile"},
        {SLUICE_E_MEMORY, "memory"},
        {SLUICE_E_WRITER, "writer"},
        {SLUICE_E_EMPTY, "empty"},
        {SLUICE_E_FORMAT, "format"},
        {SLUICE_E_TRUNCATED, "truncated"},
        {SLUICE_E_VERSION, "version"},
        {SLUICE_E_OPCODE, "opcode"},
        {SLUICE_E_ENCODING, "encoding"},
        {SLUICE_E_REGISTER, "register"},
        {SLUICE_E_MODIFIER, "modifier"},
        {SLUICE_E_DECLARATION, "declaration"},
        {SLUICE_E_FLOW, "flow"},
        {SLUICE_E_RECURSION, "recursion"},
        {SLUICE_E_SEQUENCE, "sequence"},
        {SLUICE_E_METADATA, "metadata"},
        {SLUICE_E_SYNTAX, "syntax"},
        {SLUICE_E_CONTAINER, "container"},
        {SLUICE_E_CHECKSUM, "checksum"},
        {SLUICE_E_COMPRESSION, "compression"},
        {SLUICE_E_EFFECT, "effect"},
        {SLUICE_E_PIPELINE, "pipeline"},
        {SLUICE_E_LIMIT, "limit"},
        {SLUICE_E_DEVICE_LIMIT, "device-limit"},
        {SLUICE_E_UNSUPPORTED, "unsupported"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].status == status)
            return names[i].name;
    }
    return "unknown";
}
