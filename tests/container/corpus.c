/* Real containers, where there are any. */
#include "container/checks.h"
#include "support/sampling.h"

typedef void container_check(sluice_translator *translator, const struct shader_file *file);

static void for_each_container(void **state, container_check *check, size_t period) {
    struct shader_folder real = shader_folder_load(SLUICE_SHARED "/corpus/dxbc");
    size_t count = real.count;
    for (size_t i = 0; i < count; i++)
        if (is_in_sample(i, period))
            check(*state, &real.files[i]);
    shader_folder_free(&real);
    if (count == 0)
        skip();
}

static void translate_file(sluice_translator *translator, const char *profile,
                           const struct shader_file *file, sluice_output *out) {
    if (sluice_translate(translator, profile, file->bytes, file->size, out) != SLUICE_OK)
        fail_msg("%s: %s", file->name, sluice_get_diagnostic(translator)->message);
}

static void check_bytecode(sluice_translator *translator, const struct shader_file *file) {
    sluice_output out;
    translate_file(translator, "bytecode", file, &out);
    assert_int_equal(out.size, file->size);
    assert_memory_equal(out.data, file->bytes, file->size);
    assert_reflects(translator, "container.damaged", "[]");
}

static void bytecode_passes_each_on_undamaged(void **state) {
    for_each_container(state, check_bytecode, 1);
}

static char register_letter(uint32_t resource_kind) {
    static const char letters[SLUICE_RESOURCE_KIND_COUNT + 1] = "bttsututuuuu";
    return letters[resource_kind];
}

static const sluice_resource *find_resource(const sluice_definitions *definitions, char letter,
                                            uint32_t space, uint32_t index) {
    for (uint32_t i = 0; i < definitions->resource_count; i++) {
        const sluice_resource *resource = &definitions->resources[i];
        if (register_letter(resource->kind) == letter && resource->space == space &&
            index >= resource->first_register &&
            (resource->count == 0 || index - resource->first_register < resource->count))
            return resource;
    }
    return nullptr;
}

static bool is_defined(const sluice_definitions *definitions, const sluice_binding *binding) {
    static const char letters[] = "?bttttuuu";
    sluice_binding_key key = binding->key;
    const sluice_resource *resource =
        find_resource(definitions, letters[key.kind], key.space, key.index);
    if (!resource)
        return false;
    if (binding->dimension && resource->dimension && binding->dimension != resource->dimension)
        return false;
    if (binding->stride && binding->stride != resource->samples)
        return false;
    return (key.kind != SLUICE_BINDING_SAMPLED && key.kind != SLUICE_BINDING_COMPARED) ||
           find_resource(definitions, 's', key.sampler_space, key.sampler_index);
}

static void check_bindings(sluice_translator *translator, const struct shader_file *file) {
    if (sluice_translate(translator, "glsl450", file->bytes, file->size, nullptr) ==
        SLUICE_E_UNSUPPORTED)
        return;
    translate_file(translator, "glsl450", file, nullptr);
    json_decref(parse_reflection(translator));
    const sluice_reflection *reflection = sluice_get_reflection(translator);
    const sluice_definitions *definitions = reflection->container->definitions;
    for (uint32_t i = 0; definitions && i < reflection->dxbc->binding_count; i++) {
        if (!is_defined(definitions, &reflection->dxbc->bindings[i]))
            fail_msg("%s: %s is not in RDEF", file->name, reflection->dxbc->bindings[i].name);
    }
}

static void the_code_binds_what_the_compiler_defined(void **state) {
    for_each_container(state, check_bindings, 1);
}

static void check_level_9(sluice_translator *translator, const struct shader_file *file) {
    if (!strstr(file->name, "level_9"))
        return;
    translate_file(translator, "glsl120", file, nullptr);
    const sluice_reflection *reflection = sluice_get_reflection(translator);
    const sluice_level_9 *maps = reflection->container->level_9;
    assert_int_equal(reflection->source, SLUICE_SOURCE_D3D9);
    bool fed[256] = {false};
    for (uint32_t i = 0; i < maps->constant_count; i++)
        memset(fed + maps->constants[i].first_register, true, maps->constants[i].count);
    for (uint32_t i = 0; i < maps->runtime_constant_count; i++)
        fed[maps->runtime_constants[i].register_index] = true;
    uint32_t samplers = 0;
    for (uint32_t i = 0; i < maps->sampler_count; i++)
        samplers |= 1U << maps->samplers[i].register_index;

    const sluice_constants *floats = &reflection->constants[SLUICE_SET_FLOAT];
    for (uint32_t i = 0; !floats->indexed && i < floats->range_count; i++)
        assert_null(memchr(fed + floats->ranges[i].first, false, floats->ranges[i].count));
    for (uint32_t i = 0; i < reflection->sampler_count; i++)
        assert_true(samplers >> reflection->samplers[i].index & 1);
}

static void level_9_maps_feed_every_register_in_use(void **state) {
    for_each_container(state, check_level_9, 1);
}

static void check_chunking(sluice_translator *translator, const struct shader_file *file) {
    assert_chunking_is_unseen(translator, "glsl450", file->bytes, file->size,
                              1 + file->size / 4 % 13);
}

static void chunking_changes_nothing(void **state) {
    for_each_container(state, check_chunking, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(bytecode_passes_each_on_undamaged),
        WITH_TRANSLATOR(the_code_binds_what_the_compiler_defined),
        WITH_TRANSLATOR(level_9_maps_feed_every_register_in_use),
        WITH_TRANSLATOR(chunking_changes_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
