#include "ir/names.h"

#define FOUR(stem) TEXT(stem "0"), TEXT(stem "1"), TEXT(stem "2"), TEXT(stem "3")
#define SIXTEEN(stem)                                                                           \
    FOUR(stem), TEXT(stem "4"), TEXT(stem "5"), TEXT(stem "6"), TEXT(stem "7"), TEXT(stem "8"), \
        TEXT(stem "9"), FOUR(stem "1"), TEXT(stem "14"), TEXT(stem "15")
#define SETS(stage, suffix)                                                    \
    TEXT(stage "_c" suffix), TEXT(stage "_i" suffix), TEXT(stage "_b" suffix), \
        TEXT(stage "_state" suffix)

const struct word ir_attribute_names[] = {SIXTEEN("in_v")};

const struct word ir_varying_names[] = {
    SIXTEEN("v_position"),  SIXTEEN("v_blendweight"), SIXTEEN("v_blendindices"),
    SIXTEEN("v_normal"),    SIXTEEN("v_psize"),       SIXTEEN("v_texcoord"),
    SIXTEEN("v_tangent"),   SIXTEEN("v_binormal"),    SIXTEEN("v_tessfactor"),
    SIXTEEN("v_positiont"), SIXTEEN("v_color"),       SIXTEEN("v_fog"),
    SIXTEEN("v_depth"),     SIXTEEN("v_sample"),      SIXTEEN("v_clip"),
};

const struct word ir_sampler_names[] = {SIXTEEN("ps_s"), FOUR("vs_s")};

const struct word ir_array_names[][SLUICE_SET_COUNT] = {{SETS("vs", "")}, {SETS("ps", "")},
                                                        {SETS("gs", "")}, {SETS("hs", "")},
                                                        {SETS("ds", "")}, {SETS("cs", "")}};

const struct word ir_block_names[][SLUICE_SET_COUNT] = {
    {SETS("vs", "_block")}, {SETS("ps", "_block")}, {SETS("gs", "_block")},
    {SETS("hs", "_block")}, {SETS("ds", "_block")}, {SETS("cs", "_block")}};

static char *put_stage(char *at, uint32_t stage) {
    *at = "vpghdc"[stage];
    return PUT(at + 1, "s_");
}

/* A varying is named after the stage that reads it, so that a stage's inputs and outputs differ. */
char *ir_put_port_name(char *at, const struct ir_program *program, enum ir_file file,
                       uint32_t index) {
    if (file == IR_PATCH_PORT)
        at = PUT(at, "ds_patch");
    else if (file == IR_CAPTURE)
        at = PUT(at, "capture");
    else if (file == IR_PORT_IN && program->stage == SLUICE_STAGE_VERTEX)
        at = PUT(at, "in_v");
    else if (file == IR_PORT_OUT && program->stage == SLUICE_STAGE_PIXEL)
        at = PUT(at, "out_color");
    else
        at = PUT(put_stage(at, file == IR_PORT_IN ? program->stage : program->parts->next_stage),
                 "in");
    return put_u32(at, index);
}

void ir_name_object(struct ir_object *object, const struct ir_program *program) {
    static const struct short_word stems[] = {[SLUICE_BINDING_CONSTANTS] = TEXT("cb"),
                                              [SLUICE_BINDING_TEXTURE] = TEXT("t"),
                                              [SLUICE_BINDING_SAMPLED] = TEXT("t"),
                                              [SLUICE_BINDING_COMPARED] = TEXT("t"),
                                              [SLUICE_BINDING_BUFFER] = TEXT("t"),
                                              [SLUICE_BINDING_IMAGE] = TEXT("u"),
                                              [SLUICE_BINDING_STORAGE] = TEXT("u"),
                                              [SLUICE_BINDING_COUNTER] = TEXT("counter"),
                                              [SLUICE_BINDING_SAMPLER] = TEXT("s"),
                                              [SLUICE_BINDING_COMPARING_SAMPLER] = TEXT("s"),
                                              [IR_PRIVATE_ARRAY] = TEXT("array"),
                                              [IR_SHARED_ARRAY] = TEXT("g"),
                                              [IR_TABLE] = TEXT("table")};
    const sluice_binding_key *key = &object->key;
    char text[2 * sizeof(struct word)] = {};
    char *at = put_short(key->kind < IR_PRIVATE_ARRAY ? put_stage(text, program->stage) : text,
                         &stems[key->kind]);
    if (key->space || key->sampler_space) {
        at = put_u32(PUT(at, "_"), object->number);
    } else {
        at = put_u32(at, key->index);
        if (ir_is_opengl(program) && (object->flags & SLUICE_ACCESS_SAMPLED))
            at = put_u32(PUT(at, "_s"), key->sampler_index);
        at = put_if(at, key->kind == SLUICE_BINDING_SAMPLER && key->sampler_index, 'i');
        at = put_if(at,
                    key->kind == SLUICE_BINDING_COMPARED ||
                        key->kind == SLUICE_BINDING_COMPARING_SAMPLER,
                    'c');
    }
    *at = '\0';
    memcpy(object->name.text, text, sizeof object->name.text);
    object->name.length = (uint8_t)(at - text);
}
