/* Random producers with random pixel shaders. Linked, each input has its producer's value or the
 * default. Unlinked, it has the same, or the pair fails with an error. */
#include "guards/unlinked/draw.h"

#include <math.h>
#include <setjmp.h>

#include <cmocka.h>

#include "generator/dice.h"

enum { MAX_VARYINGS = 4 };

/* A semantic or a register, as the source's assembly names it. */
typedef char varying_name[24];

struct interface {
    varying_name names[MAX_VARYINGS];
    unsigned count;
};

struct source_format {
    /* `is_common` asks for what real shaders mostly use, so that producers and consumers meet. */
    void (*pick_name)(GRand *random, bool is_common, varying_name name);
    /* Output N has the value N + 1. It may set the geometry shader too. */
    void (*write_producer)(GRand *random, const struct interface *outputs, GString **shaders);
    /* Component N of the colour is that component of input N. */
    void (*write_consumer)(const struct interface *inputs, GString *text);
};

static void pick_d3d9_name(GRand *random, bool is_common, varying_name name) {
    static const char *const common[] = {"texcoord0", "texcoord3", "color1",
                                         "normal0",   "tangent0",  "texcoord9"};
    static const char *const usages[] = {"blendweight", "normal", "texcoord", "tangent",
                                         "binormal",    "color",  "depth",    "sample"};
    const char *usage = PICK(random, usages);
    if (is_common)
        g_strlcpy(name, PICK(random, common), sizeof(varying_name));
    else
        g_snprintf(name, sizeof(varying_name), "%s%u", usage, below(random, 16));
}

static void write_d3d9_producer(GRand *, const struct interface *outputs, GString **shaders) {
    GString *text = shaders[STAGE_VERTEX];
    g_string_append(text, "vs_3_0\ndcl_texcoord v0\ndcl_position o0\n");
    for (unsigned i = 1; i <= outputs->count; i++)
        g_string_append_printf(text, "dcl_%s o%u\ndef c%u, %u, %u, %u, %u\n", outputs->names[i - 1],
                               i, i, i, i, i, i);
    g_string_append(text, "mov o0, v0\n");
    for (unsigned i = 1; i <= outputs->count; i++)
        g_string_append_printf(text, "mov o%u, c%u\n", i, i);
}

static void write_d3d9_consumer(const struct interface *inputs, GString *text) {
    g_string_append(text, "ps_3_0\n");
    for (unsigned i = 0; i < inputs->count; i++)
        g_string_append_printf(text, "dcl_%s v%u\n", inputs->names[i], i);
    for (unsigned i = 0; i < inputs->count; i++)
        g_string_append_printf(text, "mov oC0.%c, v%u\n", "xyzw"[i], i);
}

/* Register 0 is the position. */
static void pick_dxbc_name(GRand *random, bool is_common, varying_name name) {
    g_snprintf(name, sizeof(varying_name), "%u", 1 + below(random, is_common ? 4 : 30));
}

static void write_dxbc_outputs(const struct interface *outputs, bool declares, GString *text) {
    for (unsigned i = 0; i < outputs->count; i++) {
        if (declares)
            g_string_append_printf(text, "dcl_output o%s\n", outputs->names[i]);
        else
            g_string_append_printf(text, "mov o%s, l(%u.0)\n", outputs->names[i], i + 1);
    }
}

static void write_dxbc_producer(GRand *random, const struct interface *outputs, GString **shaders) {
    static const struct interface no_outputs;
    const struct interface *vertex_outputs = outputs;
    if (shaders[STAGE_GEOMETRY]) {
        GString *text = shaders[STAGE_GEOMETRY];
        vertex_outputs = &no_outputs;
        g_string_append_printf(text,
                               "gs_4_0\ndcl_input_siv v[3][0], position\ndcl_inputprimitive "
                               "triangle\ndcl_outputtopology trianglestrip\ndcl_maxout %u\n"
                               "dcl_output_siv o0, position\n",
                               one_in(random, 2) ? 3 : 8);
        write_dxbc_outputs(outputs, true, text);
        for (unsigned vertex = 0; vertex < 3; vertex++) {
            write_dxbc_outputs(outputs, false, text);
            g_string_append_printf(text, "mov o0, v[%u][0]\nemit\n", vertex);
        }
        g_string_append(text, "ret\n");
    }
    GString *text = shaders[STAGE_VERTEX];
    g_string_append(text, "vs_4_1\ndcl_input v0\ndcl_output_siv o0, position\n");
    write_dxbc_outputs(vertex_outputs, true, text);
    write_dxbc_outputs(vertex_outputs, false, text);
    g_string_append(text, "mov o0, v0\nret\n");
}

static void write_dxbc_consumer(const struct interface *inputs, GString *text) {
    g_string_append(text, "ps_4_1\ndcl_output o0\n");
    for (unsigned i = 0; i < inputs->count; i++)
        g_string_append_printf(text, "dcl_input_ps linear v%s\n", inputs->names[i]);
    for (unsigned i = 0; i < inputs->count; i++)
        g_string_append_printf(text, "mov o0.%c, v%s\n", "xyzw"[i], inputs->names[i]);
    g_string_append(text, "ret\n");
}

static void pick_tgsi_name(GRand *random, bool is_common, varying_name name) {
    static const char *const common[] = {"COLOR[0]", "GENERIC[0]", "GENERIC[1]", "GENERIC[5]",
                                         "TEXCOORD[0]"};
    const char *semantic = one_in(random, 4) ? "TEXCOORD" : "GENERIC";
    if (is_common)
        g_strlcpy(name, PICK(random, common), sizeof(varying_name));
    else
        g_snprintf(name, sizeof(varying_name), "%s[%u]", semantic, below(random, 32));
}

static void write_tgsi_producer(GRand *, const struct interface *outputs, GString **shaders) {
    GString *text = shaders[STAGE_VERTEX];
    g_string_append(text, "VERT\nDCL IN[0]\nDCL OUT[0], POSITION\n");
    for (unsigned i = 0; i < outputs->count; i++)
        g_string_append_printf(text, "DCL OUT[%u], %s\n", i + 1, outputs->names[i]);
    g_string_append(text, "IMM[0] FLT32 {1.0, 2.0, 3.0, 4.0}\nMOV OUT[0], IN[0]\n");
    for (unsigned i = 0; i < outputs->count; i++) {
        char component = "xyzw"[i];
        g_string_append_printf(text, "MOV OUT[%u], IMM[0].%c%c%c%c\n", i + 1, component, component,
                               component, component);
    }
    g_string_append(text, "END\n");
}

static void write_tgsi_consumer(const struct interface *inputs, GString *text) {
    g_string_append(text, "FRAG\nDCL OUT[0], COLOR\n");
    for (unsigned i = 0; i < inputs->count; i++)
        g_string_append_printf(text, "DCL IN[%u], %s, PERSPECTIVE\n", i, inputs->names[i]);
    for (unsigned i = 0; i < inputs->count; i++)
        g_string_append_printf(text, "MOV OUT[0].%c, IN[%u]\n", "xyzw"[i], i);
    g_string_append(text, "END\n");
}

enum { D3D9, DXBC, TGSI, FORMAT_COUNT };

static const struct source_format formats[FORMAT_COUNT] = {
    {pick_d3d9_name, write_d3d9_producer, write_d3d9_consumer},
    {pick_dxbc_name, write_dxbc_producer, write_dxbc_consumer},
    {pick_tgsi_name, write_tgsi_producer, write_tgsi_consumer}};

/* One more than the index of `name`, or 0: which is also the value of that varying. */
static unsigned find_value(const struct interface *interface, const char *name) {
    for (unsigned i = 0; i < interface->count; i++) {
        if (g_str_equal(interface->names[i], name))
            return i + 1;
    }
    return 0;
}

/* Half of the names come from `partner`, if it has any. */
static struct interface pick_interface(GRand *random, const struct source_format *format,
                                       const struct interface *partner) {
    struct interface interface = {};
    for (unsigned count = 1 + below(random, MAX_VARYINGS); interface.count < count;) {
        char *name = interface.names[interface.count];
        if (partner->count > 0 && one_in(random, 2))
            g_strlcpy(name, partner->names[below(random, partner->count)], sizeof(varying_name));
        else
            format->pick_name(random, !one_in(random, 5), name);
        interface.count += find_value(&interface, name) == 0;
    }
    return interface;
}

/* Returns whether the pair was drawn. */
static bool check_pair(struct driver *driver, const char *const shaders[STAGE_COUNT],
                       const float expected[4], bool is_unlinked) {
    struct rendering rendering;
    render_pipeline(driver, shaders, (struct host_choices){.unlinked = is_unlinked}, &rendering);
    if (is_unlinked && is_link_error(&rendering.outcome))
        return false;
    const float *actual = rendering.pixels[IMAGE_SIDE * IMAGE_SIDE / 2 + IMAGE_SIDE / 2];
    bool matches = rendering.outcome.verdict == VERDICT_PASSED;
    for (unsigned i = 0; i < 4; i++)
        matches &= fabsf(actual[i] - expected[i]) <= 1e-4F * expected[i];
    if (!matches)
        fail_msg("%s pair gave (%g, %g, %g, %g), not (%g, %g, %g, %g): %s\n%s\n%s\n%s",
                 is_unlinked ? "an unlinked" : "a linked", actual[0], actual[1], actual[2],
                 actual[3], expected[0], expected[1], expected[2], expected[3],
                 rendering.outcome.reason, shaders[STAGE_VERTEX],
                 shaders[STAGE_GEOMETRY] ? shaders[STAGE_GEOMETRY] : "", shaders[STAGE_PIXEL]);
    return true;
}

/* Returns whether the pair was drawn when unlinked. */
static bool check_random_pair(struct driver *driver, GRand *random, unsigned format,
                              bool has_geometry_stage) {
    const struct interface outputs =
        pick_interface(random, &formats[format], &(struct interface){});
    const struct interface inputs = pick_interface(random, &formats[format], &outputs);
    g_autoptr(GString) vertex = g_string_new("");
    g_autoptr(GString) pixel = g_string_new("");
    g_autoptr(GString) geometry =
        has_geometry_stage && format == DXBC && one_in(random, 3) ? g_string_new("") : nullptr;
    formats[format].write_producer(
        random, &outputs,
        (GString *[STAGE_COUNT]){[STAGE_VERTEX] = vertex, [STAGE_GEOMETRY] = geometry});
    formats[format].write_consumer(&inputs, pixel);

    float expected[4] = {};
    for (unsigned i = 0; i < inputs.count; i++)
        expected[i] = (float)find_value(&outputs, inputs.names[i]);
    const char *const shaders[STAGE_COUNT] = {vertex->str, pixel->str,
                                              geometry ? geometry->str : nullptr};
    check_pair(driver, shaders, expected, false);
    return check_pair(driver, shaders, expected, true);
}

/* SLUICE_PAIRS sets the number of pairs for each source format. */
void test_random_pairs(void **state) {
    const char *profile = *state, *setting = g_getenv("SLUICE_PAIRS");
    unsigned pair_count = setting ? (unsigned)g_ascii_strtoull(setting, nullptr, 10) : 10;
    bool has_geometry_stage = !g_regex_match_simple("wgsl|l1[0-3]0|essl300", profile, 0, 0);
    struct driver *driver = driver_open(profile);
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(profile));
    for (unsigned format = 0; format < FORMAT_COUNT; format++) {
        unsigned drawn_count = 0;
        for (unsigned i = 0; i < pair_count; i++)
            drawn_count += check_random_pair(driver, random, format, has_geometry_stage);
        print_message("%s, %s: %u unlinked pairs drawn, %u rejected\n", profile,
                      (const char *[]){"Direct3D 9", "DXBC", "TGSI"}[format], drawn_count,
                      pair_count - drawn_count);
        assert_true(drawn_count > 0);
    }
    driver_close(driver);
}
