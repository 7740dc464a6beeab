/* The messages between compiler.c and the Windows program server/main.c, on its standard streams.
 */
#ifndef SLUICE_TESTS_MICROSOFT_PROTOCOL_H
#define SLUICE_TESTS_MICROSOFT_PROTOCOL_H

#include <stdint.h>

enum compiler_operation { COMPILE_WITH_FXC, COMPILE_WITH_DXC, DISASSEMBLE_WITH_FXC };

enum { REQUEST_NAME_SIZE = 64 };

/* Followed by `input_size` bytes of HLSL or bytecode. */
struct compiler_request {
    uint32_t operation;
    uint32_t flags;
    uint32_t input_size;
    char target[REQUEST_NAME_SIZE];
    char entry_point[REQUEST_NAME_SIZE]; /* Empty for an effect. */
};

/* Followed by the output, which is empty after a failure, and then by the log. */
struct compiler_reply {
    uint32_t output_size;
    uint32_t log_size;
};

#endif
