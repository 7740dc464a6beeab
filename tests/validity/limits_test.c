/* At WebGL's minimums, what is accepted fits by Mesa's own count, and the rest is refused by name.
 */
#include "validity/validator.h"

#include <string.h>

#include "generator/dice.h"
#include "generator/generator.h"
#include "generator/settings.h"
#include "validity/text.h"

struct device {
    const char *profile;
    uint32_t flags;
    sluice_device_limits limits;
};

static const struct device devices[] = {
    {"essl100", 0, SLUICE_WEBGL_1_MINIMUMS},
    {"essl300", 0, SLUICE_WEBGL_2_MINIMUMS},
    {"essl300", SLUICE_OPTION_UNIFORM_BLOCKS, SLUICE_WEBGL_2_MINIMUMS},
};

struct usage {
    unsigned uniform_vectors;
    unsigned samplers;
    unsigned largest_block;
    unsigned inputs;
    unsigned outputs;
};

static unsigned resource_count(GLuint program, GLenum interface) {
    GLint count = 0;
    glGetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    return (unsigned)count;
}

static GLint property(GLuint program, GLenum interface, GLuint index, GLenum name) {
    GLint value = 0;
    glGetProgramResourceiv(program, interface, index, 1, &name, 1, nullptr, &value);
    return value;
}

/* In vectors. Built-in variables have storage of their own. */
static unsigned count_variables(GLuint program, GLenum interface) {
    unsigned vectors = 0;
    for (GLuint i = 0; i < resource_count(program, interface); i++) {
        char name[64];
        glGetProgramResourceName(program, interface, i, sizeof name, nullptr, name);
        if (!g_str_has_prefix(name, "gl_"))
            vectors += (unsigned)property(program, interface, i, GL_ARRAY_SIZE);
    }
    return vectors;
}

static struct usage measure(GLuint program) {
    struct usage usage = {.inputs = count_variables(program, GL_PROGRAM_INPUT),
                          .outputs = count_variables(program, GL_PROGRAM_OUTPUT)};
    unsigned scalars = 0;
    for (GLuint i = 0; i < resource_count(program, GL_UNIFORM); i++) {
        GLint type = property(program, GL_UNIFORM, i, GL_TYPE);
        if (property(program, GL_UNIFORM, i, GL_BLOCK_INDEX) >= 0)
            continue;
        if (type == GL_FLOAT_VEC4 || type == GL_INT_VEC4)
            usage.uniform_vectors += (unsigned)property(program, GL_UNIFORM, i, GL_ARRAY_SIZE);
        else if (type == GL_FLOAT)
            scalars++; /* The members of gl_DepthRange. */
        else
            usage.samplers++;
    }
    usage.uniform_vectors += (scalars + 3) / 4;
    for (GLuint i = 0; i < resource_count(program, GL_UNIFORM_BLOCK); i++) {
        unsigned size = (unsigned)property(program, GL_UNIFORM_BLOCK, i, GL_BUFFER_DATA_SIZE);
        usage.largest_block = MAX(usage.largest_block, size);
    }
    return usage;
}

static void expect_within(struct validator *validator, const char *name, const char *what,
                          unsigned used, unsigned limit) {
    if (limit == SLUICE_DEVICE_NONE)
        limit = 0;
    if (used > limit)
        validator_fault(validator, name, "%u %s, where the device has %u", used, what, limit);
}

/* A stage linked on its own lists its varyings, which a whole program does not. */
static void check_fit(struct validator *validator, const char *name, unsigned stage) {
    const struct translated_shader *shader = validator_result(validator, stage);
    bool vertex = stage == SLUICE_STAGE_VERTEX;
    GLuint program = glCreateShaderProgramv(vertex ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER, 1,
                                            &shader->code.data);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        validator_fault(validator, name, "it does not link");
    struct usage usage = measure(program);
    glDeleteProgram(program);
    assert_int_equal(glGetError(), GL_NO_ERROR);

    const sluice_device_limits *has = &validator->options.device;
    expect_within(validator, name, "block bytes", usage.largest_block, has->uniform_block_bytes);
    if (vertex) {
        expect_within(validator, name, "uniforms", usage.uniform_vectors,
                      has->vertex_uniform_vectors);
        expect_within(validator, name, "samplers", usage.samplers, has->vertex_samplers);
        expect_within(validator, name, "attributes", usage.inputs, has->attributes);
        expect_within(validator, name, "varyings", usage.outputs, has->varyings);
        return;
    }
    expect_within(validator, name, "uniforms", usage.uniform_vectors, has->pixel_uniform_vectors);
    expect_within(validator, name, "samplers", usage.samplers, has->pixel_samplers);
    expect_within(validator, name, "varyings", usage.inputs, has->varyings);
    for (uint32_t i = 0; i < shader->reflection->output_count; i++)
        expect_within(validator, name, "draw buffers", shader->reflection->outputs[i].location + 1,
                      has->draw_buffers);
}

struct tally {
    unsigned fitted;
    unsigned refused;
};

static void check_shader(struct validator *validator, const struct shader_file *file,
                         struct tally *tally) {
    unsigned stage = stage_of(file);
    const sluice_diagnostic *result = validator_translate(validator, file, stage);
    tally->fitted += result->code == SLUICE_OK;
    tally->refused += result->code == SLUICE_E_DEVICE_LIMIT;
    if (result->code == SLUICE_OK)
        check_fit(validator, file->name, stage);
    else if (result->code != SLUICE_E_UNSUPPORTED &&
             (result->code != SLUICE_E_DEVICE_LIMIT ||
              !text_has(result->message, "uniform|attribute|varying|sampler|draw.buffer")))
        validator_fault(validator, file->name, "%s", result->message);
}

static struct validator open_device(const struct device *device) {
    struct validator validator = validator_open(device->profile);
    validator.options.flags = device->flags;
    validator.options.device = device->limits;
    return validator;
}

static void close_device(struct validator *validator, struct tally tally) {
    print_message("%s%s: %u fit, %u refused\n", validator->profile,
                  validator->options.flags ? " with blocks" : "", tally.fitted, tally.refused);
    validator_close(validator);
    assert_true(tally.fitted > 0);
}

/* As sluice_link() does for a pixel shader that reads one colour and two coordinates. */
static const sluice_state modest_linkage = {
    .flags = SLUICE_STATE_LINKED,
    .linked = {[SLUICE_USAGE_COLOR] = 1, [SLUICE_USAGE_TEXCOORD] = 3}};

static void test_real_shaders_fit_or_are_refused(void **) {
    struct shader_folder folder = load_real_shaders();
    for (size_t d = 0; d < G_N_ELEMENTS(devices); d++) {
        struct validator validator = open_device(&devices[d]);
        validator.state = modest_linkage;
        struct tally tally = {};
        for (size_t i = 0; i < folder.count; i++)
            if (is_in_sample(i + d, 4))
                check_shader(&validator, &folder.files[i], &tally);
        close_device(&validator, tally);
    }
    shader_folder_free(&folder);
    expect_no_faults();
}

static void test_generated_shaders_fit_or_are_refused(void **) {
    unsigned count = setting("SLUICE_SHADERS", 200);
    uint32_t first = setting("SLUICE_FIRST_SEED", 0);
    for (size_t d = 0; d < G_N_ELEMENTS(devices); d++) {
        struct validator validator = open_device(&devices[d]);
        struct tally tally = {};
        for (uint32_t seed = first; seed - first < count; seed++) {
            g_autoptr(GRand) random = g_rand_new_with_seed(seed);
            validator.state = one_in(random, 2) ? generate_state(random) : modest_linkage;
            struct shader_file file =
                generated_shader(seed, seed % GENERATOR_MODEL_COUNT, 16, false);
            check_shader(&validator, &file, &tally);
            shader_file_clear(&file);
        }
        close_device(&validator, tally);
        assert_true(tally.refused > 0);
    }
    expect_no_faults();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_real_shaders_fit_or_are_refused),
        cmocka_unit_test(test_generated_shaders_fit_or_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
