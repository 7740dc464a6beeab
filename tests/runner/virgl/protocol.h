/* The numbers of virgl's command stream, which virglrenderer does not install. */
#ifndef SLUICE_TESTS_RUNNER_VIRGL_PROTOCOL_H
#define SLUICE_TESTS_RUNNER_VIRGL_PROTOCOL_H

enum virgl_command {
    VIRGL_CREATE = 1,
    VIRGL_BIND = 2,
    VIRGL_DESTROY = 3,
    VIRGL_SET_VIEWPORTS = 4,
    VIRGL_SET_FRAMEBUFFER = 5,
    VIRGL_SET_VERTEX_BUFFERS = 6,
    VIRGL_CLEAR = 7,
    VIRGL_DRAW = 8,
    VIRGL_SET_SAMPLER_VIEWS = 10,
    VIRGL_SET_INDEX_BUFFER = 11,
    VIRGL_SET_CONSTANTS = 12,
    VIRGL_SET_SCISSORS = 15,
    VIRGL_BLIT = 16,
    VIRGL_BIND_SAMPLERS = 18,
    VIRGL_SET_SAMPLE_MASK = 24,
    VIRGL_SET_STREAM_TARGETS = 25,
    VIRGL_SET_UNIFORM_BUFFER = 27,
    VIRGL_BIND_SHADER = 31,
    VIRGL_SET_SHADER_BUFFERS = 34,
    VIRGL_SET_SHADER_IMAGES = 35,
    VIRGL_MEMORY_BARRIER = 36,
    VIRGL_LAUNCH_GRID = 37,
    VIRGL_SET_EMPTY_FRAMEBUFFER = 38
};

enum virgl_object {
    VIRGL_BLEND = 1,
    VIRGL_RASTERIZER = 2,
    VIRGL_DEPTH_STENCIL = 3,
    VIRGL_SHADER = 4,
    VIRGL_VERTEX_ELEMENTS = 5,
    VIRGL_SAMPLER_VIEW = 6,
    VIRGL_SAMPLER = 7,
    VIRGL_SURFACE = 8,
    VIRGL_STREAM_TARGET = 10
};

enum virgl_target {
    VIRGL_BUFFER,
    VIRGL_1D,
    VIRGL_2D,
    VIRGL_3D,
    VIRGL_CUBE,
    VIRGL_RECT,
    VIRGL_1D_ARRAY,
    VIRGL_2D_ARRAY,
    VIRGL_CUBE_ARRAY
};

enum virgl_primitive {
    VIRGL_POINTS = 0,
    VIRGL_LINES = 1,
    VIRGL_LINE_STRIP = 3,
    VIRGL_TRIANGLES = 4,
    VIRGL_TRIANGLE_STRIP = 5,
    VIRGL_LINES_ADJACENT = 10,
    VIRGL_TRIANGLES_ADJACENT = 12,
    VIRGL_PATCHES = 14
};

/* Those that virglrenderer.h lacks. */
enum { VIRGL_RES_BIND_SHADER_BUFFER = 1 << 14 };

struct virgl_box {
    unsigned x, y, z;
    unsigned width, height, depth;
};

/* The words of VIRGL_DRAW. */
struct virgl_draw {
    unsigned first;
    unsigned count;
    unsigned primitive;
    unsigned indexed;
    unsigned instances;
    unsigned index_bias;
    unsigned first_instance;
    unsigned restarts;
    unsigned restart_index;
    unsigned min_index;
    unsigned max_index;
    unsigned counted_target;
    unsigned control_points;
    unsigned draw_number;
};

#endif
