/* Status codes and diagnostics. Include <sluice/sluice.h>. */
#ifndef SLUICE_DIAGNOSTIC_H
#define SLUICE_DIAGNOSTIC_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The numbers are stable. From SLUICE_E_EMPTY on, the input was refused. */
typedef enum sluice_status {
    SLUICE_OK = 0,
    SLUICE_E_ARGUMENT = 1, /* A bad argument, or a call out of order. */
    SLUICE_E_PROFILE = 2,  /* No such profile in this build. */
    SLUICE_E_MEMORY = 3,   /* The buffer, the allocator or the memory limit ran out. */
    SLUICE_E_WRITER = 4,   /* The writer asked to stop. */

    SLUICE_E_EMPTY = 100,
    SLUICE_E_FORMAT = 101, /* Not a kind of input that sluice reads. */
    SLUICE_E_TRUNCATED = 102,
    SLUICE_E_VERSION = 103,
    SLUICE_E_OPCODE = 104,      /* Unknown, or not in this shader model. */
    SLUICE_E_ENCODING = 105,    /* A wrong length, or reserved bits set. */
    SLUICE_E_REGISTER = 106,    /* Out of range, or of a kind that the instruction cannot use. */
    SLUICE_E_MODIFIER = 107,    /* A modifier, mask or predicate that is not allowed there. */
    SLUICE_E_DECLARATION = 108, /* Missing, repeated or malformed. */
    SLUICE_E_FLOW = 109,        /* Unbalanced flow control, or a missing label. */
    SLUICE_E_RECURSION = 110,   /* A cycle of calls; to model 3, any backward call. */
    SLUICE_E_SEQUENCE = 111,    /* A broken co-issued pair, texm3x* run or phase. */
    SLUICE_E_METADATA = 112,    /* A damaged table, which only effects and `bytecode` mind. */
    SLUICE_E_SYNTAX = 113,      /* Assembly text that does not parse. */
    SLUICE_E_CONTAINER = 114,   /* Chunks that overlap, repeat, are missing or lie outside. */
    SLUICE_E_CHECKSUM = 115,
    SLUICE_E_COMPRESSION = 116, /* A damaged gzip file. */
    SLUICE_E_EFFECT = 117,      /* No shader, but an effect: see effect.h. */
    SLUICE_E_PIPELINE = 118,    /* Valid shaders that are not the stages of one draw. */

    SLUICE_E_LIMIT = 200,        /* Past one of sluice_limits. */
    SLUICE_E_DEVICE_LIMIT = 201, /* Past one of sluice_device_limits. */
    SLUICE_E_UNSUPPORTED = 202   /* The profile cannot express the shader. */
} sluice_status;

typedef struct sluice_diagnostic {
    sluice_status code;
    /* For text input, counted from 1, with columns in bytes. Both are 0 for binary input. */
    uint32_t line;
    uint32_t column;
    /* The byte of the input at which the fault lies. In a gzip file, of what it inflates to. */
    uint64_t offset;
    /* The cause, as one line of printable ASCII. It holds no text from the input. */
    const char *message;
} sluice_diagnostic;

/* A stable lower-case word for a code, such as "truncated". */
const char *sluice_status_name(sluice_status status);

#ifdef __cplusplus
}
#endif

#endif
