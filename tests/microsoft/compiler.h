/* Calls Microsoft's HLSL compilers, fxc and DXC, which run under Wine in one child process. The
 * process starts at the first call, and ends with the caller's. Not thread-safe. */
#ifndef SLUICE_TESTS_MICROSOFT_COMPILER_H
#define SLUICE_TESTS_MICROSOFT_COMPILER_H

#include <glib.h>

/* The values of D3DCOMPILE_*. */
enum fxc_flags {
    FXC_DEBUG = 1 << 0,
    FXC_SKIP_VALIDATION = 1 << 1,
    FXC_SKIP_OPTIMIZATION = 1 << 2,
    FXC_ROW_MAJOR = 1 << 3,
    FXC_PARTIAL_PRECISION = 1 << 5,
    FXC_NO_PRESHADER = 1 << 8,
    FXC_AVOID_FLOW_CONTROL = 1 << 9,
    FXC_PREFER_FLOW_CONTROL = 1 << 10,
    FXC_BACKWARDS_COMPATIBILITY = 1 << 12,
    FXC_IEEE_STRICTNESS = 1 << 13,
    FXC_OPTIMIZATION_0 = 1 << 14,
    FXC_OPTIMIZATION_1 = 0,
    FXC_OPTIMIZATION_2 = 1 << 14 | 1 << 15,
    FXC_OPTIMIZATION_3 = 1 << 15,
    FXC_RESOURCES_MAY_ALIAS = 1 << 19,
    FXC_UNBOUNDED_DESCRIPTOR_TABLES = 1 << 20,
    FXC_ALL_RESOURCES_BOUND = 1 << 21,
};

/* Declare it with g_auto(compiler_result). */
typedef struct {
    GBytes *output; /* Null after an error, a crash or a timeout. */
    char *log;      /* The errors and warnings. Never null. */
} compiler_result;

void compiler_result_clear(compiler_result *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(compiler_result, compiler_result_clear)

/* `target` is such as "ps_5_0" or "fx_2_0". `entry_point` is null for an effect. */
compiler_result fxc_compile(const char *source, const char *target, const char *entry_point,
                            unsigned flags);

/* Uses DXC's default options, which include its validator. `target` is such as "ps_6_0". */
compiler_result dxc_compile(const char *source, const char *target, const char *entry_point);

/* `flags` are D3D_DISASM_*. The output is text that ends with a null character. */
compiler_result fxc_disassemble(GBytes *bytecode, unsigned flags);

#endif
