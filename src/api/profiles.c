#include "api/profiles.h"

#include "emit/arb/arb.h"
#include "emit/spirv/spirv.h"
#include "emit/text/glsl.h"
#include "emit/text/hlsl.h"
#include "emit/text/wgsl.h"
#include "emit/tgsi/tgsi.h"

#define EMITTED(name, description, other_name, by, which) \
    {.listed = {name, description}, .alias = (other_name), .emitter = &(by), .variant = (which)}
#define GLSL(version, description) \
    EMITTED("glsl" #version, description, nullptr, glsl_emitter, version)
#define ESSL(version, description, alias) \
    EMITTED("essl" #version, description, alias, glsl_emitter, GLSL_ES + (version))

/* The last row only ends the list, which may otherwise be empty. */
static const struct profile profiles[] = {
#if SLUICE_WITH_GLSL
    EMITTED("glsl", "The lowest desktop GLSL that suits the shader model", nullptr, glsl_emitter,
            GLSL_ADAPTS),
    GLSL(120, "GLSL 1.20, OpenGL 2.1"),
    GLSL(130, "GLSL 1.30, OpenGL 3.0"),
    GLSL(140, "GLSL 1.40, OpenGL 3.1"),
    GLSL(150, "GLSL 1.50, OpenGL 3.2"),
    GLSL(330, "GLSL 3.30"),
    GLSL(400, "GLSL 4.00"),
    GLSL(410, "GLSL 4.10"),
    GLSL(420, "GLSL 4.20"),
    GLSL(430, "GLSL 4.30"),
    GLSL(440, "GLSL 4.40"),
    GLSL(450, "GLSL 4.50"),
#endif
#if SLUICE_WITH_ESSL
    ESSL(100, "GLSL ES 1.00, WebGL 1", "glsles"),
    ESSL(300, "GLSL ES 3.00, WebGL 2", "glsles3"),
    ESSL(310, "GLSL ES 3.10", nullptr),
    ESSL(320, "GLSL ES 3.20", nullptr),
#endif
#if SLUICE_WITH_WGSL
    EMITTED("wgsl", "WGSL, WebGPU", nullptr, wgsl_emitter, 0),
#endif
#if SLUICE_WITH_SPIRV
    EMITTED("spirv", "SPIR-V for Vulkan 1.1", nullptr, spirv_emitter, SPIRV_FOR_VULKAN),
    EMITTED("glspirv", "SPIR-V for OpenGL, GL_ARB_gl_spirv", nullptr, spirv_emitter,
            SPIRV_FOR_OPENGL),
#endif
#if SLUICE_WITH_ARB
    EMITTED("arb1", "ARB_vertex_program and ARB_fragment_program", nullptr, arb_emitter, ARB_1),
    EMITTED("nv2", "NV_vertex_program2_option and NV_fragment_program2", nullptr, arb_emitter,
            ARB_NV2),
    EMITTED("nv3", "NV_vertex_program3 and NV_fragment_program2", nullptr, arb_emitter, ARB_NV3),
    EMITTED("nv4", "NV_gpu_program4", nullptr, arb_emitter, ARB_NV4),
#endif
#if SLUICE_WITH_HLSL
    EMITTED("hlsl", "HLSL for shader models 4 and 5", nullptr, hlsl_emitter, 0),
#endif
#if SLUICE_WITH_TGSI
    EMITTED("tgsi", "Gallium TGSI text, for virglrenderer", nullptr, tgsi_emitter, TGSI_AS_TEXT),
    EMITTED("tgsi-tokens", "Gallium TGSI tokens", nullptr, tgsi_emitter, TGSI_AS_TOKENS),
#endif
#if SLUICE_WITH_D3D
    {.listed = {"d3d", "Direct3D assembly text"}, .tap = D3D9_TAP_LISTING},
#endif
#if SLUICE_WITH_BYTECODE
    {.listed = {"bytecode", "The input itself, once validated"},
     .alias = "passthrough",
     .tap = D3D9_TAP_BYTECODE},
#endif
    {.listed = {nullptr, nullptr}},
};

const struct profile *find_profile(const char *name) {
    for (const struct profile *profile = profiles; profile->listed.name; profile++) {
        if (strcmp(name, profile->listed.name) == 0 ||
            (profile->alias && strcmp(name, profile->alias) == 0))
            return profile;
    }
    return nullptr;
}

const sluice_profile_info *sluice_get_profile(size_t index) {
    return index < COUNT_OF(profiles) && profiles[index].listed.name ? &profiles[index].listed
                                                                     : nullptr;
}
