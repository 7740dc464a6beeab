/* Takes suspect features out of a scene, one after another, until Wine and sluice agree. The last
 * one taken out is the cause. Where the change keeps the shader's meaning, sluice's picture must
 * not move: then it is Wine that draws two pictures of one computation. */
#include "wine/causes.h"

#include <stdlib.h>
#include <string.h>

#include "validity/text.h"
#include "wine/rewrites.h"

struct experiment {
    const char *cause;
    bool keeps_meaning;
    void (*rewrite)(char **text);
    bool (*change_inputs)(struct scene *scene); /* Returns whether it applies. */
};

static bool upload_defined_integers(struct scene *scene) {
    bool applies = false;
    for (size_t stage = 0; stage < G_N_ELEMENTS(scene->shaders); stage++) {
        char **text = &scene->shaders[stage];
        applies |= text_has(*text, "(?s)defi .* rep .* loop ");
        g_autoptr(GPtrArray) found = text_matches(*text, "defi i(\\d+), (\\S+), (\\S+), (\\S+),");
        for (unsigned i = 0; i < found->len; i++) {
            char **groups = found->pdata[i];
            int32_t *value =
                scene->inputs.constants[stage].integers[strtol(groups[1], nullptr, 10) % 16];
            for (unsigned lane = 0; lane < 3; lane++)
                value[lane] = (int32_t)strtol(groups[2 + lane], nullptr, 10);
        }
        text_replace(text, "^ *defi .*\\n", "%s", "");
    }
    return applies;
}

static bool set_texcoord_w_to_one(struct scene *scene) {
    for (unsigned stage = 0; stage < 4; stage++)
        if (text_has(scene->shaders[SLUICE_STAGE_PIXEL], "texcoord t%u", stage))
            for (size_t i = 0; i < G_N_ELEMENTS(scene->inputs.vertices); i++)
                scene->inputs.vertices[i].texcoords[stage][3] = 1;
    return text_has(scene->shaders[SLUICE_STAGE_PIXEL], "texcoord t");
}

static bool shorten_eye_vector(struct scene *scene) {
    static const float unit[] = {0.48F, -0.6F, 0.64F};
    if (!text_has(scene->shaders[SLUICE_STAGE_PIXEL], "texm3x3vspec"))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(scene->inputs.vertices); i++)
        for (unsigned row = 0; row < 3; row++)
            scene->inputs.vertices[i].texcoords[1 + row][3] = unit[row];
    return true;
}

/* texcoord saturates, so negative coordinates can leave a lookup without a direction. */
static bool keep_direction_from_zero(struct scene *scene) {
    for (size_t i = 0; i < G_N_ELEMENTS(scene->inputs.vertices); i++)
        scene->inputs.vertices[i].texcoords[0][0] = 0.5F;
    return text_has(scene->shaders[SLUICE_STAGE_PIXEL], "(?s)texcoord t0.*texm3x3");
}

static const struct experiment experiments[] = {
    {"Wine cannot run subroutines", true, inline_subroutines, nullptr},
    {"Wine has no predicates", true, branch_on_predicates, nullptr},
    {"Wine keeps one semantic of a packed register", true, merge_packed_semantics, nullptr},
    {"Wine's nrm depends on the write mask", true, unmask_nrm, nullptr},
    {"Wine's texldp does not divide for cube maps", true, divide_before_texldp, nullptr},
    {"Wine loses aL in a loop with a defi, inside a rep", true, nullptr, upload_defined_integers},
    {"Wine's texcoord takes alpha from w", true, nullptr, set_texcoord_w_to_one},
    {"Wine normalizes texm3x3vspec's eye vector", false, nullptr, shorten_eye_vector},
    {"texm3x3 gives a zero vector", false, nullptr, keep_direction_from_zero},
    {"log or pow of zero", false, keep_log_from_zero, nullptr},
    {"rcp or rsq of zero", false, keep_divisors_from_zero, nullptr},
    {"exp leaves the range of floats", false, keep_exp_in_range, nullptr},
    {"_dz or texdepth divides by zero", false, keep_1_4_divisors_from_zero, nullptr},
    /* Last, since the other order may have a hazard of its own. */
    {"Wine runs co-issued halves in turn", true, swap_coissued_halves, nullptr},
};

static struct scene *copy_scene(const struct scene *scene) {
    struct scene *copy = g_memdup2(scene, sizeof *scene);
    for (size_t i = 0; i < G_N_ELEMENTS(copy->shaders); i++)
        copy->shaders[i] = g_strdup(scene->shaders[i]);
    return copy;
}

static bool is_valid(const char *text) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_status status = sluice_translate(translator, nullptr, text, strlen(text), nullptr);
    sluice_destroy(translator);
    return status == SLUICE_OK;
}

/* Returns whether the scene changed and can still be drawn. */
static bool apply(const struct experiment *experiment, struct scene *scene) {
    if (experiment->change_inputs)
        return experiment->change_inputs(scene);
    bool changed = false;
    for (size_t i = 0; i < G_N_ELEMENTS(scene->shaders); i++) {
        g_autofree char *before = g_strdup(scene->shaders[i]);
        experiment->rewrite(&scene->shaders[i]);
        if (!is_valid(scene->shaders[i]))
            return false;
        changed |= strcmp(before, scene->shaders[i]) != 0;
    }
    return changed;
}

static bool agree(const struct picture *a, const struct picture *b) {
    g_autofree char *difference = picture_difference(a, b);
    return !difference;
}

static float wobble(GRand *random) {
    return (float)g_rand_double_range(random, 1 - 4e-6, 1 + 4e-6);
}

static void scale_inputs(struct scene_inputs *inputs, GRand *random) {
    for (size_t v = 0; v < G_N_ELEMENTS(inputs->vertices); v++)
        for (unsigned i = 0; i < 4 * SLUICE_ATTRIBUTE_COUNT; i++)
            inputs->vertices[v].texcoords[i / 4][i % 4] *= wobble(random);
    for (size_t s = 0; s < G_N_ELEMENTS(inputs->constants); s++)
        for (size_t i = 0; i < 4 * G_N_ELEMENTS(inputs->constants[s].floats); i++)
            inputs->constants[s].floats[i / 4][i % 4] *= wobble(random);
}

/* Whether every value that differs also moves when sluice's inputs move by a few millionths. */
static bool is_rounding(const struct rivals *rivals, const struct scene *scene,
                        struct trial trial) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (unsigned attempt = 0; attempt < 16; attempt++) {
        struct scene nearby = *scene;
        struct picture picture;
        scale_inputs(&nearby.inputs, random);
        draw_with_sluice(rivals, &nearby, &picture);
        for (unsigned t = 0; t < PICTURE_TARGETS; t++)
            for (unsigned i = 0; i < PICTURE_VALUES; i++)
                if (!values_agree(picture.values[t][i], trial.sluice.values[t][i]))
                    trial.wine.values[t][i] = trial.sluice.values[t][i];
    }
    return agree(&trial.sluice, &trial.wine);
}

const char *find_cause(const struct rivals *rivals, const struct scene *scene,
                       const struct trial *trial) {
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func(scene_free);
    struct trial last = *trial;
    for (size_t i = 0; i < G_N_ELEMENTS(experiments); i++) {
        struct scene *changed = copy_scene(scene);
        g_ptr_array_add(copies, changed);
        if (!apply(&experiments[i], changed))
            continue;
        struct trial retrial;
        draw_with_both(rivals, changed, &retrial);
        if (retrial.refused ||
            (experiments[i].keeps_meaning && !agree(&last.sluice, &retrial.sluice)))
            continue;
        if (agree(&retrial.sluice, &retrial.wine))
            return experiments[i].cause;
        scene = changed;
        last = retrial;
    }
    return is_rounding(rivals, scene, last) ? "rounding, which the shader magnifies" : nullptr;
}
