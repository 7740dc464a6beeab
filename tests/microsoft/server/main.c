/* A Windows program that answers the requests of protocol.h until its input ends. It loads fxc.dll
 * and dxcompiler.dll from its own directory. Under its original name, d3dcompiler_47.dll, Wine
 * would replace fxc with its own compiler. */
#define COBJMACROS
#include <windows.h>

#include <d3dcompiler.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

#include "microsoft/protocol.h"
#include "microsoft/server/dxc.h"

struct compiler_output {
    HRESULT status;
    ID3DBlob *output;
    ID3DBlob *log;
};

typedef void generic_function(void);

static generic_function *load_function(const char *library_name, const char *function_name) {
    HMODULE library = LoadLibraryA(library_name);
    FARPROC function = library ? GetProcAddress(library, function_name) : nullptr;
    if (!function) {
        fprintf(stderr, "cannot load %s from %s: error %lu\n", function_name, library_name,
                GetLastError());
        exit(EXIT_FAILURE);
    }
    return (generic_function *)function;
}

static struct compiler_output compile_with_fxc(const struct compiler_request *request,
                                               const char *source) {
    pD3DCompile compile = (pD3DCompile)load_function("fxc.dll", "D3DCompile");
    struct compiler_output result = {};
    result.status = compile(source, request->input_size, "shader", nullptr, nullptr,
                            *request->entry_point ? request->entry_point : nullptr, request->target,
                            request->flags, 0, &result.output, &result.log);
    return result;
}

static struct compiler_output disassemble_with_fxc(const struct compiler_request *request,
                                                   const char *bytecode) {
    pD3DDisassemble disassemble = (pD3DDisassemble)load_function("fxc.dll", "D3DDisassemble");
    struct compiler_output result = {};
    result.status =
        disassemble(bytecode, request->input_size, request->flags, nullptr, &result.output);
    return result;
}

static struct compiler_output compile_with_dxc(const struct compiler_request *request,
                                               const char *source) {
    dxc_create_function *create =
        (dxc_create_function *)load_function("dxcompiler.dll", "DxcCreateInstance");
    struct dxc_compiler *compiler;
    struct compiler_output result = {
        .status = create(&dxc_compiler_class, &dxc_compiler_interface, &compiler)};
    if (FAILED(result.status))
        return result;

    WCHAR target[REQUEST_NAME_SIZE], entry_point[REQUEST_NAME_SIZE];
    mbstowcs(target, request->target, REQUEST_NAME_SIZE);
    mbstowcs(entry_point, request->entry_point, REQUEST_NAME_SIZE);
    const WCHAR *arguments[] = {L"shader", L"-T", target, L"-E", entry_point};
    const struct dxc_buffer buffer = {source, request->input_size, CP_UTF8};
    struct dxc_result *operation;
    result.status = compiler->methods->compile(compiler, &buffer, arguments, ARRAYSIZE(arguments),
                                               nullptr, &dxc_result_interface, &operation);
    if (SUCCEEDED(result.status)) {
        operation->methods->get_status(operation, &result.status);
        operation->methods->get_output(operation, &result.output);
        operation->methods->get_log(operation, &result.log);
        IUnknown_Release((IUnknown *)operation);
    }
    IUnknown_Release((IUnknown *)compiler);
    return result;
}

static uint32_t get_blob_size(ID3DBlob *blob) {
    return blob ? (uint32_t)ID3D10Blob_GetBufferSize(blob) : 0;
}

/* Writes `size` bytes of `blob`, which may be null, and releases it. */
static void send_blob(ID3DBlob *blob, uint32_t size) {
    if (!blob)
        return;
    fwrite(ID3D10Blob_GetBufferPointer(blob), 1, size, stdout);
    ID3D10Blob_Release(blob);
}

static void send_reply(struct compiler_output result) {
    const struct compiler_reply reply = {
        .output_size = SUCCEEDED(result.status) ? get_blob_size(result.output) : 0,
        .log_size = get_blob_size(result.log)};
    fwrite(&reply, sizeof reply, 1, stdout);
    send_blob(result.output, reply.output_size);
    send_blob(result.log, reply.log_size);
    fflush(stdout);
}

int main(void) {
    static struct compiler_output (*const operations[])(const struct compiler_request *,
                                                        const char *) = {
        [COMPILE_WITH_FXC] = compile_with_fxc,
        [COMPILE_WITH_DXC] = compile_with_dxc,
        [DISASSEMBLE_WITH_FXC] = disassemble_with_fxc};
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    struct compiler_request request;
    while (fread(&request, sizeof request, 1, stdin) == 1) {
        char *input = malloc(request.input_size + 1);
        bool is_complete =
            input && fread(input, 1, request.input_size, stdin) == request.input_size;
        if (is_complete)
            send_reply(operations[request.operation](&request, input));
        free(input);
        if (!is_complete)
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
