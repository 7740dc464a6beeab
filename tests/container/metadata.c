/* The values that signatures and metadata give. */
#include "container/checks.h"

static void reflect_with(void **state, const char *tag, GByteArray *data) {
    struct parts parts = full_parts();
    parts_replace(&parts, tag, data);
    assert_accepted(*state, "glsl450", pack(&parts));
    assert_reflects(*state, "container.damaged", "[]");
}

static void every_kind_of_signature_is_read(void **state) {
    static const struct {
        const char *tag, *replaces, *path, *precision;
    } kinds[] = {{"ISGN", "ISGN", "container.inputs", "null"},
                 {"ISG1", "ISGN", "container.inputs", "'float16'"},
                 {"OSGN", "OSGN", "container.outputs", "null"},
                 {"OSG5", "OSGN", "container.outputs", "null"},
                 {"OSG1", "OSGN", "container.outputs", "'float16'"},
                 {"PCSG", "PRIV", "container.patch_constants", "null"},
                 {"PSG1", "PRIV", "container.patch_constants", "'float16'"}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        struct parts parts = full_parts();
        parts_replace(&parts, kinds[i].replaces, nullptr);
        parts_add(&parts, kinds[i].tag, sample_signature(kinds[i].tag, "SV_Target", 1));
        assert_accepted(*state, nullptr, pack(&parts));
        char *expected = g_strdup_printf(
            "[{'semantic':'SV_Target','index':0,'system_value':null,'register':0,'type':'float',"
            "'mask':'xyzw','use_mask':'xy','stream':0,'min_precision':%s}]",
            kinds[i].precision);
        assert_reflects(*state, kinds[i].path, expected);
        g_free(expected);
    }

    GByteArray *depth = g_byte_array_new();
    ADD_WORDS(depth, 1, 8, 3, 40, 2, 65, SLUICE_COMPONENT_SINT, UINT32_MAX, 0x0E01, 99, 'Z');
    struct parts parts = plain_parts();
    parts_add(&parts, "PSG1", depth);
    assert_accepted(*state, nullptr, pack(&parts));
    assert_reflects(*state, "container.patch_constants",
                    "[{'semantic':'Z','index':2,'system_value':'depth','register':null,"
                    "'type':'int','mask':'x','use_mask':'yzw','stream':3,'min_precision':99}]");
}

static void definitions_are_read_in_every_model(void **state) {
    static const uint32_t models[] = {0x400, 0x401, 0x500, 0x501};
    for (size_t i = 0; i < G_N_ELEMENTS(models); i++) {
        reflect_with(state, "RDEF", sample_definitions(models[i]));
        assert_reflects(*state, "container.definitions.creator", "'by <hand>'");
        assert_reflects(*state, "container.definitions.compile_flags", "256");
        assert_reflects(*state, "container.definitions.buffers",
                        "[{'name':'Globals','kind':'cbuffer','size':64,'flags':[],'variables':["
                        "{'name':'scale','type':0,'offset':0,'size':8,'flags':[],"
                        "'default':[1.5,-2.0]},"
                        "{'name':'light','type':2,'offset':16,'size':36,'flags':['used']}]}]");
        assert_reflects(*state, "container.definitions.types.2.members",
                        "[{'name':'at','type':0,'offset':0},{'name':'ids','type':1,'offset':16}]");
        assert_reflects(*state, "container.definitions.types.1.elements", "2");
        assert_reflects(*state, "container.definitions.types.0.name",
                        models[i] >= 0x500 ? "'float2'" : "null");
        assert_reflects(*state, "container.definitions.resources.1.space",
                        models[i] == 0x501 ? "9" : "0");
        assert_reflects(*state, "container.definitions.resources.1.range",
                        models[i] == 0x501 ? "2" : "5");
    }
    assert_reflects(*state, "container.definitions.types.0",
                    "{'name':'float2','class':'vector','type':'float','rows':1,'columns':2,"
                    "'elements':0}");
    assert_reflects(*state, "container.definitions.resources",
                    "[{'name':'Globals','kind':'cbuffer','space':0,'register':0,'count':1,"
                    "'range':0,'flags':['user_packed']},"
                    "{'name':'maps','kind':'texture','space':9,'register':5,'count':3,'range':2,"
                    "'flags':[],'dimension':'2d_ms_array','return_type':'uint','components':2,"
                    "'samples':4}]");
}

static void classes_refer_to_their_relatives(void **state) {
    GByteArray *chunk = definitions_new(0x500);
    uint32_t relatives[3];
    for (size_t i = 0; i < G_N_ELEMENTS(relatives); i++)
        relatives[i] = definitions_add_struct(chunk, 0, 0);
    uint32_t interfaces = ADD_WORDS(chunk, relatives[0], relatives[0]);
    uint32_t type = ADD_WORDS(chunk, SLUICE_CLASS_STRUCT, 0, 0, 0, relatives[1], relatives[2], 2,
                              interfaces, 0);
    definitions_finish(chunk, type, "v", 1);
    uint32_t variable = get_word(chunk, get_word(chunk, 4) + 8);
    set_word(chunk, variable + 4, UINT32_MAX);
    for (uint32_t i = 0; i < 4; i++)
        set_word(chunk, variable + 24 + 4 * i, 5 + i);

    reflect_with(state, "RDEF", chunk);
    assert_reflects(*state, "container.definitions.types.3",
                    "{'name':null,'class':'struct','type':'void','rows':0,'columns':0,"
                    "'elements':0,'subtype':1,'base_class':2,'interfaces':[0,0]}");
    assert_reflects(*state, "container.definitions.buffers.0.variables",
                    "[{'name':'v','type':3,'offset':null,'size':0,'flags':[],'first_texture':5,"
                    "'textures':6,'first_sampler':7,'samplers':8}]");
}

static void a_large_chunk_is_copied_whole(void **state) {
    GByteArray *chunk = definitions_new(0x400);
    definitions_finish(chunk, definitions_add_struct(chunk, 0, 0), "v", 5000);
    reflect_with(state, "RDEF", chunk);
    assert_reflects(*state, "container.definitions.buffers.0.variables.4999",
                    "{'name':'v','type':0,'offset':0,'size':4,'flags':[]}");
}

static void statistics_and_features_are_read(void **state) {
    struct parts parts = full_parts();
    assert_accepted(*state, nullptr, pack(&parts));
    assert_reflects(*state, "container.features", "['doubles','min_precision',33]");
    assert_reflects(*state, "container.statistics.instructions", "100");
    assert_reflects(*state, "container.statistics.mov", "119");
    assert_reflects(*state, "container.statistics.max_vertices", "125");
    assert_reflects(*state, "container.statistics.store", "136");

    parts = full_parts();
    g_byte_array_set_size(parts_find(&parts, "STAT"), 29 * 4);
    assert_accepted(*state, nullptr, pack(&parts));
    assert_reflects(*state, "container.statistics.per_sample", "128");
    assert_reflects(*state, "container.statistics.instances", "0");
}

static void linkage_is_read(void **state) {
    reflect_with(state, "IFCE", sample_linkage());
    assert_reflects(*state, "container.linkage.classes",
                    "[{'name':'Lamp','vectors':1,'textures':0,'samplers':0},"
                    "{'name':'Sun','vectors':3,'textures':2,'samplers':1}]");
    assert_reflects(*state, "container.linkage.instances",
                    "[{'name':'suns','class':1,'elements':2,'buffer':4,'first_vector':6,"
                    "'first_texture':5,'first_sampler':null}]");
    assert_reflects(*state, "container.linkage.interfaces",
                    "[{'first_slot':0,'slots':3,'implementations':"
                    "[{'class':1,'table':7},{'class':0,'table':8}]},"
                    "{'first_slot':3,'slots':1,'implementations':[{'class':1,'table':9}]}]");
}

static void level_9_maps_are_read(void **state) {
    reflect_with(state, "Aon9", sample_level_9(LEVEL_9_C0));
    assert_reflects(*state, "container.level_9",
                    "{'constants':[{'register':0,'count':3,'buffer':2,'first_vector':7,"
                    "'conversions':['float','bool','int','uint']}],"
                    "'loops':[{'register':4,'buffer':1,'vector':9,'lane':2}],"
                    "'samplers':[{'register':1,'texture':5,'sampler':3}],"
                    "'runtime_constants':[{'register':6,'kind':'position_offset'}]}");
}

static void absent_chunks_are_left_out(void **state) {
    struct parts parts = plain_parts();
    assert_accepted(*state, "glsl450", pack(&parts));
    json_t *root = parse_reflection(*state);
    assert_int_equal(json_object_size(json_object_get(root, "container")), 5);
    assert_null(json_object_get(root, "varyings"));
    json_decref(root);

    assert_int_equal(translate_text(*state, nullptr, "ps_2_0\nmov oC0, c0"), SLUICE_OK);
    root = parse_reflection(*state);
    assert_null(json_object_get(root, "container"));
    assert_null(json_object_get(root, "dxbc"));
    json_decref(root);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(every_kind_of_signature_is_read),
        WITH_TRANSLATOR(definitions_are_read_in_every_model),
        WITH_TRANSLATOR(classes_refer_to_their_relatives),
        WITH_TRANSLATOR(a_large_chunk_is_copied_whole),
        WITH_TRANSLATOR(statistics_and_features_are_read),
        WITH_TRANSLATOR(linkage_is_read),
        WITH_TRANSLATOR(level_9_maps_are_read),
        WITH_TRANSLATOR(absent_chunks_are_left_out),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
