# Debian's clang and wasi-libc. Only string functions are linked, so nothing is imported.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Debian 12's wasi-libc has the target's old name, of which clang warns.
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(flags -Wno-deprecated -flto -msimd128 -mnontrapping-fptoint -mno-reference-types)

# Only runtime.c uses these instructions, which are slow for a few bytes.
list(APPEND flags -mno-bulk-memory -mno-bulk-memory-opt)

# This calling convention keeps small structs out of memory, which saves 8 KiB of the download.
list(APPEND flags -mmultivalue -Xclang -target-abi -Xclang experimental-mv)
list(JOIN flags " " CMAKE_C_FLAGS_INIT)
