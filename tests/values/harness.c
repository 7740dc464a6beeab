/* Turns a value case into a draw, and checks the picture. */
#include "runner/draw.h"
#include "values/values.h"

#include <string.h>

enum { FLOAT_CONSTANTS = 8192, ELEMENTS = 2 + GIVEN_TEXCOORDS + GIVEN_COLORS };

#define PASSED_INPUTS                                                                          \
    "dcl_position v0; dcl_texcoord0 v1; dcl_texcoord1 v2; dcl_texcoord2 v3; dcl_texcoord3 v4;" \
    "dcl_texcoord4 v5; dcl_texcoord5 v6; dcl_color0 v7; dcl_color1 v8;"

static const char passing_vs_2[] =
    "vs_2_0;" PASSED_INPUTS "mov oPos, v0; mov oT0, v1; mov oT1, v2; mov oT2, v3; mov oT3, v4;"
    "mov oT4, v5; mov oT5, v6; mov oD0, v7; mov oD1, v8";

static const char passing_vs_3[] =
    "vs_3_0;" PASSED_INPUTS "dcl_position o0; dcl_texcoord0 o1; dcl_texcoord1 o2; dcl_texcoord2 o3;"
    "dcl_texcoord3 o4; dcl_texcoord4 o5; dcl_texcoord5 o6; dcl_color0 o7; dcl_color1 o8;"
    "mov o0, v0; mov o1, v1; mov o2, v2; mov o3, v3; mov o4, v4; mov o5, v5; mov o6, v6;"
    "mov o7, v7; mov o8, v8";

struct vertex {
    float position[4];
    float t[GIVEN_TEXCOORDS][4];
    float v[GIVEN_COLORS][4];
};

/* A draw, and all that it points to. */
struct scene {
    struct draw draw;
    char *shaders[2];
    float floats[FLOAT_CONSTANTS][4];
    int32_t bools[16][4];
    struct vertex vertices[4];
    struct vertex_element layout[ELEMENTS];
    struct resource targets[READ_DEPTH + 1];
};

/* `ending` goes where the main program ends. */
static char *wrap(const char *model, const char *opening, const char *code, const char *ending) {
    const char *subroutines = strstr(code, "; ret");
    int main_length = (int)(subroutines ? (size_t)(subroutines - code) : strlen(code));
    return g_strdup_printf("%s;%s%.*s;%s%s", model, opening, main_length, code, ending,
                           code + main_length);
}

static void write_shaders(struct scene *scene, const struct value_case *test, const char *model) {
    char **shaders = scene->shaders;
    char major = model[strlen("vs_")];
    if (model[0] == 'p') {
        const char *passing = major == '3' ? passing_vs_3 : passing_vs_2;
        bool complete = major == '1' || strstr(test->code, "oC");
        shaders[STAGE_VERTEX] = g_strdup(test->vertex ? test->vertex : passing);
        shaders[STAGE_PIXEL] = wrap(model, "", test->code, complete ? "" : "mov oC0, r0");
    } else if (major == '3') {
        shaders[STAGE_VERTEX] = wrap(model, "dcl_position v0; dcl_position o0; dcl_texcoord o1;",
                                     test->code, "mov o0, v0; mov o1, r0");
        shaders[STAGE_PIXEL] = g_strdup("ps_3_0; dcl_texcoord v0; mov oC0, v0");
    } else {
        shaders[STAGE_VERTEX] =
            wrap(model, "dcl_position v0;", test->code, "mov oPos, v0; mov oT0, r0");
        shaders[STAGE_PIXEL] = g_strdup("ps_2_0; dcl t0; mov oC0, t0");
    }
}

/* Before the shader's own definitions, which therefore still win. */
static void define_integers(char **shader, const struct value_case *test) {
    GString *text = g_string_new(*shader);
    for (size_t i = 0; i < G_N_ELEMENTS(test->i); i++) {
        const int32_t *lanes = test->i[i];
        g_autofree char *name = g_strdup_printf(" i%zu", i);
        g_autofree char *definition = g_strdup_printf(";defi%s, %d, %d, %d, %d", name, lanes[0],
                                                      lanes[1], lanes[2], lanes[3]);
        if (strstr(*shader, name))
            g_string_insert(text, (gssize)strcspn(*shader, ";"), definition);
    }
    g_free(*shader);
    *shader = g_string_free(text, FALSE);
}

static void set_stages(struct scene *scene, const struct value_case *test) {
    for (unsigned i = 0; i < FLOAT_CONSTANTS; i++) {
        float n = (float)i;
        const float numbered[4] = {n, -n, n / 4, 1};
        memcpy(scene->floats[i], i < GIVEN_CONSTANTS ? test->c[i] : numbered, sizeof numbered);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(test->b); i++)
        scene->bools[i][0] = test->b[i];

    for (unsigned i = STAGE_VERTEX; i <= STAGE_PIXEL; i++) {
        struct stage *stage = &scene->draw.stages[i];
        if (test->defines_i)
            define_integers(&scene->shaders[i], test);
        char *text = g_strdelimit(scene->shaders[i], ";", '\n');
        stage->shader = (struct blob){text, strlen(text)};
        stage->constants[SLUICE_SET_FLOAT] = (struct blob){scene->floats, sizeof scene->floats};
        stage->constants[SLUICE_SET_INT] = (struct blob){test->i, sizeof test->i};
        stage->constants[SLUICE_SET_BOOL] = (struct blob){scene->bools, sizeof scene->bools};
        memcpy(stage->samplers, test->s, sizeof stage->samplers);
    }
}

static void set_targets(struct scene *scene, const struct value_case *test) {
    for (unsigned i = 0; i <= READ_DEPTH; i++)
        scene->targets[i] =
            (struct resource){.format = i == READ_DEPTH ? "D32_FLOAT" : "R32G32B32A32_FLOAT",
                              .width = TARGET_SIDE,
                              .height = TARGET_SIDE,
                              .samples = test->samples};
    scene->draw.targets[0] = &scene->targets[0];
    if (test->read == READ_DEPTH) {
        scene->draw.depth = &scene->targets[READ_DEPTH];
        scene->draw.state.depth_write = true;
    } else {
        scene->draw.targets[test->read] = &scene->targets[test->read];
    }
}

/* `across` and `down` go from 0 to 1 over the rectangle. */
static struct vertex make_vertex(const struct value_case *test, const struct viewport *viewport,
                                 float across, float down) {
    float width = (float)viewport->width;
    float height = (float)viewport->height;
    const float whole[4] = {0, 0, width, height};
    const float *rect = test->rect[0] == test->rect[2] ? whole : test->rect;
    float x = test->point ? (width - 1) / 2 : rect[0] + across * (rect[2] - rect[0]);
    float y = test->point ? (height - 1) / 2 : rect[1] + down * (rect[3] - rect[1]);
    float w = test->w != 0 ? test->w : 1;

    struct vertex vertex = {
        .position = {(2 * x / width - 1) * w, (1 - 2 * y / height) * w, test->z * w, w}};
    memcpy(vertex.t, test->t, sizeof vertex.t);
    memcpy(vertex.v, test->v, sizeof vertex.v);
    if (test->ramp) {
        vertex.t[0][0] += across;
        vertex.t[0][1] += down;
        vertex.v[0][0] += across;
        vertex.v[0][1] += down;
    }
    return vertex;
}

static void add_element(struct scene *scene, uint8_t usage, uint8_t index) {
    size_t place = scene->draw.layout_count++;
    scene->layout[place] = (struct vertex_element){.usage = usage,
                                                   .usage_index = index,
                                                   .format = "R32G32B32A32_FLOAT",
                                                   .offset = (uint32_t)(place * sizeof(float[4]))};
}

static void set_geometry(struct scene *scene, const struct value_case *test) {
    struct draw *draw = &scene->draw;
    struct viewport viewport = draw_viewport(draw);
    for (unsigned i = 0; i < 4; i++)
        scene->vertices[i] = make_vertex(test, &viewport, (float)(i & 1), (float)(i >> 1));
    draw->topology = test->point ? POINT_LIST : TRIANGLE_STRIP;
    draw->count = test->point ? 1 : 4;
    draw->streams[0] = (struct stream){.data = {scene->vertices, sizeof scene->vertices},
                                       .stride = sizeof(struct vertex)};
    draw->streams[1] = (struct stream){.data = {test->packed, sizeof test->packed}};

    draw->layout = scene->layout;
    add_element(scene, SLUICE_USAGE_POSITION, 0);
    for (unsigned i = 0; i < GIVEN_TEXCOORDS; i++)
        add_element(scene, SLUICE_USAGE_TEXCOORD, (uint8_t)i);
    for (unsigned i = 0; i < GIVEN_COLORS; i++)
        add_element(scene, SLUICE_USAGE_COLOR, (uint8_t)i);
    if (test->packed_format)
        scene->layout[draw->layout_count++] = (struct vertex_element){
            .usage = SLUICE_USAGE_BLENDINDICES, .format = test->packed_format, .stream = 1};
}

static bool lane_matches(const struct value_case *test, float got, float want) {
    float tolerance = test->tolerance != 0 ? test->tolerance : 1e-5f;
    if (isinf(want))
        return got == want;
    return isnan(want) || fabsf(got - want) <= tolerance * fmaxf(1, fabsf(want));
}

static bool check_pixel(const struct value_case *test, const struct image *image,
                        const float *background, unsigned pixel, struct outcome *outcome) {
    unsigned x = pixel % TARGET_SIDE;
    unsigned y = pixel / TARGET_SIDE;
    bool drawn = !test->covers || test->covers[y * (TARGET_SIDE + 1) + x] == '#';
    const float *want = drawn ? test->expect : background;
    float got[4] = {};
    memcpy(got, (const char *)image->texels + pixel * image->texel_size, image->texel_size);
    for (size_t lane = 0; lane < image->texel_size / sizeof(float); lane++)
        outcome->differs |= !lane_matches(test, got[lane], want[lane]);
    return !outcome->differs ||
           outcome_fail(outcome, "pixel (%u, %u) is (%g, %g, %g, %g), not (%g, %g, %g, %g)", x, y,
                        got[0], got[1], got[2], got[3], want[0], want[1], want[2], want[3]);
}

struct outcome value_case_run(struct driver *driver, const struct value_case *test,
                              const char *model, const struct host_choices *host) {
    struct scene *scene = g_new0(struct scene, 1);
    scene->draw.viewport = test->viewport;
    scene->draw.state = test->state;
    write_shaders(scene, test, model);
    set_stages(scene, test);
    set_targets(scene, test);
    set_geometry(scene, test);

    float cleared = test->read == READ_DEPTH ? BACKGROUND_DEPTH : BACKGROUND;
    const float background[4] = ALL(cleared);
    const struct clear clear = {.resource = &scene->targets[test->read], .value = ALL(cleared)};
    const struct step steps[] = {{.clear = &clear}, {.draw = &scene->draw}};
    struct outcome outcome = {};
    struct image image;
    bool passing = driver_run(driver, host, steps, G_N_ELEMENTS(steps), &outcome) &&
                   driver_read(driver, clear.resource, 0, &image, &outcome);
    for (unsigned pixel = 0; passing && pixel < TARGET_SIDE * TARGET_SIDE; pixel++)
        if (!test->only_pixel || test->only_pixel == pixel + 1)
            passing = check_pixel(test, &image, background, pixel, &outcome);

    g_free(scene->shaders[STAGE_VERTEX]);
    g_free(scene->shaders[STAGE_PIXEL]);
    g_free(scene);
    return outcome;
}
