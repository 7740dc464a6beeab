/* The part of DXC's COM interface that the server calls. mingw-w64 has no header for it. */
#ifndef SLUICE_TESTS_MICROSOFT_SERVER_DXC_H
#define SLUICE_TESTS_MICROSOFT_SERVER_DXC_H

#include <d3dcommon.h>

static const GUID dxc_compiler_class = {
    0x73E22D93, 0xE6CE, 0x47F3, {0xB5, 0xBF, 0xF0, 0x66, 0x4F, 0x39, 0xC1, 0xB0}};
static const GUID dxc_compiler_interface = {/* IDxcCompiler3 */
                                            0x228B4687,
                                            0x5A6A,
                                            0x4730,
                                            {0x90, 0x0C, 0x97, 0x02, 0xB2, 0x20, 0x3F, 0x54}};
static const GUID dxc_result_interface = {/* IDxcOperationResult */
                                          0xCEDB484A,
                                          0xD4E9,
                                          0x445A,
                                          {0xB9, 0x91, 0xCA, 0x21, 0xCA, 0x15, 0x7D, 0xC2}};

struct dxc_buffer {
    const void *data;
    SIZE_T size;
    UINT code_page;
};

/* An IDxcBlob has the methods of an ID3DBlob. */
struct dxc_result {
    const struct {
        IUnknownVtbl unknown;
        HRESULT (*get_status)(struct dxc_result *result, HRESULT *status);
        HRESULT (*get_output)(struct dxc_result *result, ID3DBlob **output);
        HRESULT (*get_log)(struct dxc_result *result, ID3DBlob **log);
    } *methods;
};

struct dxc_compiler {
    const struct {
        IUnknownVtbl unknown;
        HRESULT (*compile)(struct dxc_compiler *compiler, const struct dxc_buffer *source,
                           const WCHAR **arguments, UINT32 argument_count, void *include_handler,
                           const GUID *result_interface, struct dxc_result **result);
    } *methods;
};

/* DxcCreateInstance */
typedef HRESULT dxc_create_function(const GUID *class_id, const GUID *interface_id,
                                    struct dxc_compiler **compiler);

#endif
