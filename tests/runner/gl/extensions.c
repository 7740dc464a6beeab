/* Finds out which of the extensions that sluice can use the driver has. */
#include "runner/gl/gl.h"

struct extension {
    uint64_t bit;
    const char *desktop; /* Null where the feature comes from no extension. */
    const char *es;
};

static const struct extension extensions[] = {
    {SLUICE_EXTENSION_DERIVATIVES, nullptr, "GL_OES_standard_derivatives"},
    {SLUICE_EXTENSION_DRAW_BUFFERS, nullptr, "GL_EXT_draw_buffers"},
    {SLUICE_EXTENSION_FRAG_DEPTH, nullptr, "GL_EXT_frag_depth"},
    {SLUICE_EXTENSION_TEXTURE_3D, nullptr, "GL_OES_texture_3D"},
    {SLUICE_EXTENSION_TEXTURE_LOD, "GL_ARB_shader_texture_lod", "GL_EXT_shader_texture_lod"},
    {SLUICE_EXTENSION_BIT_ENCODING, "GL_ARB_shader_bit_encoding", nullptr},
    {SLUICE_EXTENSION_LOCATIONS, "GL_ARB_explicit_attrib_location", nullptr},
    {SLUICE_EXTENSION_SEPARATE_SHADERS, "GL_ARB_separate_shader_objects", nullptr},
    {SLUICE_EXTENSION_BINDINGS, "GL_ARB_shading_language_420pack", nullptr},
    {SLUICE_EXTENSION_GATHER, "GL_ARB_texture_gather", nullptr},
    {SLUICE_EXTENSION_CUBE_ARRAYS, "GL_ARB_texture_cube_map_array",
     "GL_EXT_texture_cube_map_array"},
    {SLUICE_EXTENSION_SAMPLE_SHADING, "GL_ARB_sample_shading", "GL_OES_sample_variables"},
    {SLUICE_EXTENSION_GEOMETRY, nullptr, "GL_EXT_geometry_shader"},
    {SLUICE_EXTENSION_PRIMITIVE_ID, nullptr, "GL_EXT_geometry_shader"},
    {SLUICE_EXTENSION_DUAL_SOURCE, nullptr, "GL_EXT_blend_func_extended"},
    {SLUICE_EXTENSION_TESSELLATION, "GL_ARB_tessellation_shader", "GL_EXT_tessellation_shader"},
    {SLUICE_EXTENSION_COMPUTE, "GL_ARB_compute_shader", nullptr},
    {SLUICE_EXTENSION_STORAGE_BUFFERS, "GL_ARB_shader_storage_buffer_object", nullptr},
    {SLUICE_EXTENSION_IMAGE_ATOMICS, nullptr, "GL_OES_shader_image_atomic"},
    {SLUICE_EXTENSION_TEXTURE_BUFFERS, nullptr, "GL_EXT_texture_buffer"},
    {SLUICE_EXTENSION_CLIP_DISTANCE, nullptr, "GL_EXT_clip_cull_distance"},
    {SLUICE_EXTENSION_CULL_DISTANCE, "GL_ARB_cull_distance", "GL_EXT_clip_cull_distance"},
    {SLUICE_EXTENSION_FINE_DERIVATIVES, "GL_ARB_derivative_control", nullptr},
    {SLUICE_EXTENSION_VERTEX_LAYER, "GL_ARB_shader_viewport_layer_array", nullptr},
    {SLUICE_EXTENSION_VIEWPORT_ARRAY, "GL_ARB_viewport_array", "GL_OES_viewport_array"},
    {SLUICE_EXTENSION_STENCIL_EXPORT, "GL_ARB_shader_stencil_export", nullptr},
    {SLUICE_EXTENSION_INTERLOCK, "GL_ARB_fragment_shader_interlock", nullptr},
    {SLUICE_EXTENSION_SHADOW_LOD, "GL_EXT_texture_shadow_lod", "GL_EXT_texture_shadow_lod"},
    {SLUICE_EXTENSION_NOPERSPECTIVE, nullptr, "GL_NV_shader_noperspective_interpolation"},
};

/* A desktop context does not list the extensions of GLSL ES, so this asks the compiler. */
static bool compiles_es_extension(const char *name) {
    static const char *const versions[] = {"320 es", "100"};
    GLint compiled = GL_FALSE;
    for (size_t i = 0; !compiled && i < G_N_ELEMENTS(versions); i++) {
        g_autofree char *code = g_strdup_printf(
            "#version %s\n#extension %s : require\nvoid main() {}\n", versions[i], name);
        GLuint shader = glCreateShader(GL_FRAGMENT_SHADER);
        glShaderSource(shader, 1, (const char *const *)&code, nullptr);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        glDeleteShader(shader);
    }
    return compiled;
}

static bool has_extension(const struct gl_driver *gl, const char *name) {
    return gl->flavour == FLAVOUR_ES && !gl->is_es_context ? compiles_es_extension(name)
                                                           : epoxy_has_gl_extension(name);
}

void gl_find_extensions(struct gl_driver *gl) {
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
        const char *name = gl->flavour == FLAVOUR_ES ? extensions[i].es : extensions[i].desktop;
        if (name && has_extension(gl, name))
            gl->host.extensions_present |= extensions[i].bit;
        else if (name)
            gl->host.extensions_absent |= extensions[i].bit;
    }
}
