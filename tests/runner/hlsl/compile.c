#include "runner/hlsl/hlsl.h"

compiler_result hlsl_compile_with_fxc(const char *code, const sluice_reflection *reflection,
                                      const char *entry_point) {
    const char *flags = g_getenv("SLUICE_FXC_FLAGS");
    return fxc_compile(code, reflection->compile_target, entry_point,
                       flags ? (unsigned)g_ascii_strtoull(flags, nullptr, 0) : 0);
}

static bool is_clean(const compiler_result *result) {
    return result->output && !*result->log;
}

char *hlsl_validate(const char *code, const sluice_reflection *reflection,
                    const char *entry_point) {
    g_auto(compiler_result) fxc = hlsl_compile_with_fxc(code, reflection, entry_point);
    if (!is_clean(&fxc))
        return g_strconcat("fxc: ", fxc.log, nullptr);
    g_autofree char *target = g_strdup_printf("%.2s_6_0", reflection->compile_target);
    g_auto(compiler_result) dxc = dxc_compile(code, target, entry_point);
    return is_clean(&dxc) ? nullptr : g_strconcat("DXC: ", dxc.log, nullptr);
}
