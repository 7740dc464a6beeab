#include "validity/tgsi/load.h"

#include "runner/virgl/renderer.h"
#include "validity/tgsi/declarations.h"
#include "validity/tgsi/partners.h"

enum { MOST_SHARED_BYTES = 32768 };

static void bind_and_free(unsigned stage, char *text) {
    virgl_bind_shader(stage, text, (struct blob){});
    g_free(text);
}

static void bind_partners(unsigned stage, const char *text) {
    static const char evaluation[] =
        "TESS_EVAL\nPROPERTY TES_PRIM_MODE 4\nPROPERTY TES_SPACING 2\nDCL OUT[0], POSITION\n"
        "IMM[0] FLT32 {0.0, 0.0, 0.0, 1.0}\nMOV OUT[0], IMM[0]\nEND\n";
    if (stage != STAGE_VERTEX)
        bind_and_free(STAGE_VERTEX, vertex_partner(stage == STAGE_DOMAIN ? "" : text));
    if (stage == STAGE_DOMAIN)
        bind_and_free(STAGE_HULL, control_partner(text));
    if (stage == STAGE_HULL)
        virgl_bind_shader(STAGE_DOMAIN, evaluation, (struct blob){});
    if (stage != STAGE_PIXEL)
        bind_and_free(STAGE_PIXEL, fragment_partner("", 0));
}

static enum virgl_primitive input_primitive(unsigned stage, const char *text) {
    static const char *const names[] = {[VIRGL_POINTS] = "POINTS",
                                        [VIRGL_LINES] = "LINES",
                                        [VIRGL_LINES_ADJACENT] = "LINES_ADJACENCY",
                                        [VIRGL_TRIANGLES_ADJACENT] = "TRIANGLES_ADJACENCY"};
    if (stage == STAGE_HULL || stage == STAGE_DOMAIN)
        return VIRGL_PATCHES;
    for (unsigned i = 0; stage == STAGE_GEOMETRY && i < G_N_ELEMENTS(names); i++)
        if (names[i] && text_has_property(text, "GS_INPUT_PRIMITIVE", names[i]))
            return i;
    return VIRGL_TRIANGLES;
}

/* A draw of no vertices links the program, and spares llvmpipe the making of machine code. */
static void draw_nothing(enum virgl_primitive primitive) {
    const struct virgl_draw draw = {.primitive = primitive, .control_points = 3};
    virgl_send(VIRGL_SET_FRAMEBUFFER, VIRGL_WORDS(0, 0));
    virgl_send(VIRGL_SET_EMPTY_FRAMEBUFFER, VIRGL_WORDS(1 | 1 << 16, 0));
    virgl_create_and_bind(VIRGL_VERTEX_ELEMENTS, nullptr, 0);
    virgl_send(VIRGL_DRAW, &draw, sizeof draw);
}

char *load_in_virgl(const char *text) {
    unsigned stage = text_stage(text);
    if (stage == STAGE_COUNT)
        return g_strdup("the text names no stage");
    virgl_begin();
    if (stage != STAGE_COMPUTE)
        bind_partners(stage, text);
    const uint32_t shared_bytes = stage == STAGE_COMPUTE ? MOST_SHARED_BYTES : 0;
    virgl_bind_shader(stage, text, (struct blob){&shared_bytes, sizeof shared_bytes});
    if (stage == STAGE_COMPUTE)
        virgl_send(VIRGL_LAUNCH_GRID, VIRGL_WORDS(1, 1, 1, 0, 0, 0, 0, 0));
    else
        draw_nothing(input_primitive(stage, text));
    virgl_expect_linked(1U << stage);
    virgl_end();
    return virgl_error() ? virgl_first_error() : nullptr;
}
