/* Builds the scenes of a shader from its listing. */
#include "validity/scene.h"
#include "validity/text.h"

#include <string.h>

enum { OUTPUT_REGISTERS = 12, LAST_INPUT = 9 };

/* An output of the vertex shader, and how a pixel shader reads it. */
struct shown {
    char declarations[128];
    char source[4];
    char mask[6];
};

void scene_free(void *pointer) {
    struct scene *scene = pointer;
    g_free(scene->shaders[SLUICE_STAGE_VERTEX]);
    g_free(scene->shaders[SLUICE_STAGE_PIXEL]);
    g_free(scene);
}

static struct scene *add_scene(GPtrArray *scenes, const char *vertex, const char *pixel,
                               const sluice_reflection *subject) {
    struct scene *scene = g_new0(struct scene, 1);
    scene->shaders[SLUICE_STAGE_VERTEX] = g_strdup(vertex);
    scene->shaders[SLUICE_STAGE_PIXEL] = g_strdup(pixel);
    for (uint32_t i = 0; i < subject->sampler_count; i++)
        scene->inputs.texture_types[subject->samplers[i].unit] = subject->samplers[i].type;
    g_ptr_array_add(scenes, scene);
    return scene;
}

static char *feeder_of(const char *listing, const sluice_reflection *shader) {
    bool model_3 = shader->major == 3;
    g_autoptr(GString) head = g_string_new(model_3 ? "vs_3_0\ndcl_position o10\n" : "vs_2_0\n");
    g_autoptr(GString) code = g_string_new(model_3 ? "mov o10, v15\n" : "mov oPos, v15\n");
    g_string_append(head, "dcl_position v15\n");
    for (unsigned i = 0; i <= LAST_INPUT; i++) {
        g_string_append_printf(head, "dcl_texcoord%u v%u\n", i, i);
        if (!model_3)
            g_string_append_printf(code, "mov o%c%u, v%u\n", i < 8 ? 'T' : 'D', i % 8, i);
    }
    /* The registers run the other way, so that only matching by semantic works. */
    g_autoptr(GPtrArray) inputs = text_matches(listing, "(dcl_[a-z]+\\d*)\\w* v(\\d)(\\S*)");
    for (unsigned i = 0; model_3 && i < inputs->len; i++) {
        char **input = inputs->pdata[i];
        int output = LAST_INPUT - g_ascii_digit_value(input[2][0]);
        g_string_append_printf(head, "%s o%d%s\n", input[1], output, input[3]);
        g_string_append_printf(code, "mov o%d%s, v%s\n", output, input[3], input[2]);
    }
    return g_strconcat(head->str, code->str, nullptr);
}

/* ps_1_x declares no types, so each stage gets one that suits its instruction. */
static uint8_t model_1_texture_type(const char *listing, unsigned stage) {
    unsigned variety = stage + g_str_hash(listing);
    if (text_has(listing, "tex(m3x3\\w+|reg2rgb) t%u", stage))
        return variety % 2 ? SLUICE_TEXTURE_CUBE : SLUICE_TEXTURE_3D;
    if (text_has(listing, " tex t%u|texld r%u, t", stage, stage) &&
        !text_has(listing, "texld r%u, (r|.*_d)", stage))
        return (uint8_t)(SLUICE_TEXTURE_2D + variety % 3);
    return SLUICE_TEXTURE_2D;
}

static void add_pixel_scene(GPtrArray *scenes, const char *listing,
                            const sluice_reflection *shader) {
    g_autofree char *feeder = feeder_of(listing, shader);
    struct scene_inputs *inputs = &add_scene(scenes, feeder, listing, shader)->inputs;
    for (uint32_t i = 0; i < shader->output_count; i++)
        if (shader->outputs[i].usage == SLUICE_USAGE_COLOR)
            inputs->targets |= 1U << shader->outputs[i].location;
    for (unsigned stage = 0; shader->major == 1 && stage < SLUICE_BUMP_STAGE_COUNT; stage++)
        if (inputs->texture_types[stage] != SLUICE_TEXTURE_DEFAULT)
            inputs->texture_types[stage] = model_1_texture_type(listing, stage);
}

/* The first number below `count` that never follows `prefix`, or `count`. */
static unsigned first_unused(const char *text, const char *prefix, unsigned count) {
    unsigned number = 0;
    while (number < count && text_has(text, "\\b%s(%u%s)(?![0-9a-z])", prefix, number,
                                      number == 0 && prefix[0] == 'd' ? "|" : ""))
        number++;
    return number;
}

/* Feeds each input from the texture coordinate set of its number. */
static void redeclare_inputs(char **text) {
    for (unsigned i = 0; i < SLUICE_ATTRIBUTE_COUNT; i++) {
        if (!text_has(*text, "\\bv%u(?!\\d)", i))
            continue;
        g_autofree char *declaration = g_strdup_printf("^ *dcl\\w* v%u(?!\\d).*\\n", i);
        text_replace(text, declaration, "%s", "");
        text_start_with(text, "dcl_texcoord%u v%u\n", i, i);
    }
}

/* Draws the scene's quad, and makes the shader's own position a texture coordinate. */
static bool divert_position(char **text, bool model_3) {
    unsigned input = first_unused(*text, "v", SLUICE_ATTRIBUTE_COUNT);
    unsigned output = first_unused(*text, "o", OUTPUT_REGISTERS);
    unsigned set = model_3 ? first_unused(*text, "dcl_texcoord", 16) : first_unused(*text, "oT", 8);
    if (input == SLUICE_ATTRIBUTE_COUNT || output == OUTPUT_REGISTERS)
        return false;
    redeclare_inputs(text);
    text_start_with(text, "dcl_position v%u\n", input);
    if (model_3) {
        text_replace(text, "dcl_position0? o", "dcl_texcoord%u o", set);
        text_start_with(text, "dcl_position o%u\nmov o%u, v%u\n", output, output, input);
        return true;
    }
    if (set < 8)
        text_replace(text, "oPos", "oT%u", set);
    else
        text_replace(text, "^.*oPos.*\\n", "%s", "");
    text_start_with(text, "mov oPos, v%u\n", input);
    return true;
}

/* Semantics that share a register share one in the pixel shader too. */
static void list_model_3_outputs(const char *text, GArray *outputs) {
    for (unsigned i = 0; i < 16; i++) {
        g_autofree char *pattern =
            g_strdup_printf("(dcl_(?!psize|position0? )\\w+) o%u\\b(\\S*)", i);
        g_autoptr(GPtrArray) found = text_matches(text, pattern);
        struct shown shown = {.mask = "."};
        g_snprintf(shown.source, sizeof shown.source, "v%u", outputs->len % PICTURE_TARGETS);
        for (unsigned k = 0; k < found->len; k++) {
            char **groups = found->pdata[k];
            g_autofree char *line =
                g_strdup_printf("%s %s%s\n", groups[1], shown.source, groups[2]);
            g_strlcat(shown.declarations, line, sizeof shown.declarations);
        }
        for (const char *lane = "xyzw"; *lane; lane++)
            if (text_has(shown.declarations, " v\\d($|\\.\\w*%c)", *lane))
                shown.mask[strlen(shown.mask)] = *lane;
        if (found->len > 0)
            g_array_append_val(outputs, shown);
    }
}

/* Only the lanes that are written: the rest are undefined. */
static void list_early_outputs(const char *text, GArray *outputs) {
    for (unsigned i = 0; i <= LAST_INPUT; i++) {
        struct shown shown = {.mask = "."};
        g_snprintf(shown.source, sizeof shown.source, "%c%u", i < 8 ? 't' : 'v', i % 8);
        for (const char *lane = "xyzw"; *lane; lane++)
            if (text_has(text, " o%c%u(,|\\.\\w*%c)", i < 8 ? 'T' : 'D', i % 8, *lane))
                shown.mask[strlen(shown.mask)] = *lane;
        g_snprintf(shown.declarations, sizeof shown.declarations, "dcl %s%s\n", shown.source,
                   shown.mask);
        if (shown.mask[1])
            g_array_append_val(outputs, shown);
    }
}

static char *observer_of(const struct shown *outputs, unsigned count, bool model_3) {
    GString *text = g_string_new(model_3 ? "ps_3_0\n" : "ps_2_0\n");
    g_string_append(text, "def c0, 0, 0, 0, 0\n");
    for (const struct shown *o = outputs; o < outputs + count; o++)
        g_string_append(text, o->declarations);
    for (unsigned i = 0; i < count; i++)
        g_string_append_printf(text, "mov r0, c0\nmov r0%s, %s\nmov oC%u, r0\n", outputs[i].mask,
                               outputs[i].source, i);
    return g_string_free(text, FALSE);
}

static void add_vertex_scenes(GPtrArray *scenes, const char *listing,
                              const sluice_reflection *shader) {
    bool model_3 = shader->major == 3;
    g_autofree char *text = g_strdup(listing);
    if (!divert_position(&text, model_3))
        return;
    g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof(struct shown));
    (model_3 ? list_model_3_outputs : list_early_outputs)(text, outputs);
    for (unsigned first = 0; first < outputs->len; first += PICTURE_TARGETS) {
        unsigned count = MIN(outputs->len - first, PICTURE_TARGETS);
        g_autofree char *observer =
            observer_of(&g_array_index(outputs, struct shown, first), count, model_3);
        add_scene(scenes, text, observer, shader)->inputs.targets = (1U << count) - 1;
    }
}

GPtrArray *scenes_of_shader(const void *bytes, size_t size) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output listing;
    if (sluice_translate(translator, "d3d", bytes, size, &listing) != SLUICE_OK)
        g_error("%s", sluice_get_diagnostic(translator)->message);
    const sluice_reflection *shader = sluice_get_reflection(translator);
    GPtrArray *scenes = g_ptr_array_new_with_free_func(scene_free);
    if (shader->stage == SLUICE_STAGE_PIXEL)
        add_pixel_scene(scenes, listing.data, shader);
    else
        add_vertex_scenes(scenes, listing.data, shader);
    sluice_destroy(translator);
    return scenes;
}
