/* The translators that sluice is timed beside. Each says whether it accepted the input. */
#ifndef SLUICE_TESTS_BENCH_PEERS_H
#define SLUICE_TESTS_BENCH_PEERS_H

#include <glib.h>

/* With `code`, the first two also hand over their output. */
bool run_mojoshader(const char *profile, GBytes *shader, GBytes **code);

/* It writes only SPIR-V: for OpenGL if the profile is "glspirv", and otherwise for Vulkan. */
bool run_vkd3d(const char *profile, GBytes *shader, GBytes **code);

/* Opens an effect, which translates all its shaders. */
bool run_mojoshader_effect(const char *profile, GBytes *effect, GBytes **code);

/* WGSL has no peer, so it is set beside the profile that it shares a printer with. */
bool run_essl300(const char *profile, GBytes *shader, GBytes **code);

typedef bool peer_function(const char *profile, GBytes *input, GBytes **code);

/* Both peers crash on a few valid shaders, so this asks in a child process. */
bool peer_accepts(peer_function *peer, const char *profile, GBytes *input);

#endif
