/* C23's keywords, for the tools that know only its draft: AFL++'s clang, Debian's cross compilers
 * and Frama-C. The build includes this first for them, and never for GCC 16. */
#ifndef SLUICE_BASE_DRAFT_C23_H
#define SLUICE_BASE_DRAFT_C23_H

#include <stdalign.h>
#include <stdbool.h>

#define nullptr ((void *)0)
#define static_assert _Static_assert
#define thread_local _Thread_local
#define typeof __typeof__

/* To them, `{}` is an extension and `[[noreturn]]` is unknown. */
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wattributes"

#endif
