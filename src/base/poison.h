/* Tells ASan and MSan about memory that the library manages itself, and they cannot see into. */
#ifndef SLUICE_BASE_POISON_H
#define SLUICE_BASE_POISON_H

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define UNDER_ASAN
#elif __has_feature(memory_sanitizer)
#define UNDER_MSAN
#endif
#endif

/* FORBID_MEMORY: it must not be touched. ALLOW_MEMORY: it may be written, and read once it has.
 * TRUST_MEMORY: zlib has written it, which MSan does not see. */
#if defined(UNDER_ASAN) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#define FORBID_MEMORY(start, size) ASAN_POISON_MEMORY_REGION(start, size)
#define ALLOW_MEMORY(start, size) ASAN_UNPOISON_MEMORY_REGION(start, size)
#define TRUST_MEMORY(start, size) ((void)0)
enum { RED_ZONE = 32 };
#elifdef UNDER_MSAN
#include <sanitizer/msan_interface.h>
#define FORBID_MEMORY(start, size) __msan_poison(start, size)
#define ALLOW_MEMORY(start, size) __msan_allocated_memory(start, size)
#define TRUST_MEMORY(start, size) __msan_unpoison(start, size)
enum { RED_ZONE = 0 };
#else
#define FORBID_MEMORY(start, size) ((void)0)
#define ALLOW_MEMORY(start, size) ((void)0)
#define TRUST_MEMORY(start, size) ((void)0)
enum { RED_ZONE = 0 };
#endif

#endif
