/* Reflection lists what the code really uses. */
#include "unit/json_checks.h"

static void reflect(void **state, const char *text) {
    assert_int_equal(translate_text(*state, "glsl330", text), SLUICE_OK);
}

static void constants_are_those_read(void **state) {
    reflect(state, "vs_2_0\ndef c2, 0.5, -1, 1.#INF, 1.#QNAN\ndef c3, 9, 9, 9, 9\n"
                   "defi i1, 4, 0, -2, 0\ndefb b2, true\n"
                   "m4x3 r0.xz, r1, c62\nadd r0, c1, c2\nsincos r0.x, c65.x, c100, c101\n"
                   "rep i1\nrep i7\nif b2\nif b15\nendif\nendif\nendrep\nendrep\n"
                   "ret\nlabel l0\nmov r0, c200\nret");
    assert_reflects(*state, "instructions", "15");
    assert_reflects(*state, "constants.float.ranges",
                    "[{'register':1,'count':1,'slot':0},{'register':62,'count':1,'slot':1},"
                    "{'register':64,'count':2,'slot':2}]");
    assert_reflects(*state, "constants.float.definitions",
                    "[{'register':2,'value':[0.5,-1.0,'Infinity','NaN']}]");
    assert_reflects(*state, "constants.int.ranges", "[{'register':7,'count':1,'slot':0}]");
    assert_reflects(*state, "constants.int.definitions", "[{'register':1,'value':[4,0,-2,0]}]");
    assert_reflects(*state, "constants.bool.ranges", "[{'register':15,'count':1,'slot':0}]");
    assert_reflects(*state, "constants.bool.definitions", "[{'register':2,'value':[true]}]");
}

static void an_index_reaches_the_whole_file(void **state) {
    static const char text[] = "vs_1_1\ndef c5, 1, 0, 0, 1\nmov r0, c[a0.x + 4]\nmov r0, c250";
    reflect(state, text);
    assert_reflects(*state, "constants.float.indexed", "true");
    assert_reflects(*state, "constants.float.ranges", "[{'register':0,'count':256,'slot':0}]");
    assert_reflects(*state, "constants.float.definitions.0.register", "5");

    sluice_set_options(*state, &(sluice_options){.vertex_constants = 96});
    reflect(state, text);
    assert_reflects(*state, "constants.float.ranges",
                    "[{'register':0,'count':96,'slot':0},{'register':250,'count':1,'slot':96}]");
}

static void blocks_keep_register_numbers(void **state) {
    sluice_set_options(*state, &(sluice_options){.flags = SLUICE_OPTION_UNIFORM_BLOCKS});
    reflect(state, "ps_3_0\nadd oC0, c7, c20");
    assert_reflects(
        *state, "constants.float",
        "{'name':'ps_c','block':'ps_c_block','set':0,'binding':4,'slots':21,'indexed':false,"
        "'ranges':[{'register':7,'count':1,'slot':7},{'register':20,'count':1,'slot':20}],"
        "'definitions':[]}");
}

static void vertex_interface(void **state) {
    sluice_set_state(*state, &(sluice_state){.flags = SLUICE_STATE_LINKED});
    reflect(state, "vs_1_1\ndcl_tangent2 v9\ndcl_color v1\nadd oPos, v9, v3\nmov oPts, c0");
    assert_reflects(*state, "model", "'vs_1_1'");
    assert_reflects(*state, "attributes",
                    "[{'name':'in_v9','usage':'TANGENT','index':2,'register':9,'location':0},"
                    "{'name':'in_v3','usage':'NORMAL','index':0,'register':3,'location':1}]");
    assert_reflects(*state, "varyings", "[]");
    assert_reflects(*state, "outputs",
                    "[{'usage':'POSITION','index':0},{'usage':'PSIZE','index':0}]");
}

static void pixel_interface_and_linking(void **state) {
    reflect(state,
            "ps_3_0\ndcl_texcoord3_centroid v0.xy\ndcl_normal v0.zw\ndcl_color v1\ndcl vFace\n"
            "dcl_cube s5\ndcl_2d s6\ntexld r0, v0, s5\ntexkill r0\nmov oC2, vFace\n"
            "mov oDepth, r0.x");
    assert_reflects(*state, "stage", "'pixel'");
    assert_reflects(*state, "discards", "true");
    assert_reflects(*state, "reads_vface", "true");
    assert_reflects(*state, "reads_vpos", "false");
    assert_reflects(
        *state, "samplers",
        "[{'name':'ps_s5','register':5,'unit':5,'type':'cube','shadow':false,'binding':5}]");
    assert_reflects(*state, "outputs",
                    "[{'usage':'COLOR','index':0},{'usage':'COLOR','index':2},"
                    "{'usage':'DEPTH','index':0}]");

    sluice_state linked = {};
    sluice_link(&linked, sluice_get_reflection(*state));
    sluice_set_state(*state, &linked);
    reflect(state, "vs_2_0\nmov oT3, c0\nmov oT4, c0");
    assert_reflects(
        *state, "varyings",
        "[{'name':'v_normal0','usage':'NORMAL','index':0,'location':0,'centroid':false,"
        "'flat':false,'default':true},"
        "{'name':'v_texcoord3','usage':'TEXCOORD','index':3,'location':0,'centroid':true,"
        "'flat':false,'default':false}]");
}

static void check_json(void **state, const void *bytes, size_t size) {
    sluice_output out;
    assert_int_equal(sluice_translate(*state, "glsl330", bytes, size, &out), SLUICE_OK);
    char *code = g_strdup(out.data);
    const sluice_reflection *reflection = sluice_get_reflection(*state);
    json_t *root = parse_reflection(*state);
    assert_int_equal(json_array_size(json_object_get(root, "variables")),
                     reflection->variable_count);
    assert_false(reflection->flags & SLUICE_SHADER_DAMAGED_TABLE);
    assert_string_equal(out.data, code);
    json_decref(root);
    g_free(code);
}

static void json_parses_and_leaves_the_output_alone(void **state) {
    for_each_shader(state, check_json, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(constants_are_those_read),
        WITH_TRANSLATOR(an_index_reaches_the_whole_file),
        WITH_TRANSLATOR(blocks_keep_register_numbers),
        WITH_TRANSLATOR(vertex_interface),
        WITH_TRANSLATOR(pixel_interface_and_linking),
        WITH_TRANSLATOR(json_parses_and_leaves_the_output_alone),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
