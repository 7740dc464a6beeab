#include "inputs.h"

#include <glob.h>

#include "digest.h"
#include "generator/generator.h"

static void add(struct inputs *inputs, const char *name, struct bytes bytes) {
    inputs->items = resize(inputs->items, (inputs->count + 1) * sizeof *inputs->items);
    char *own_name = (char *)bytes_copy(name, strlen(name) + 1).data;
    inputs->items[inputs->count++] = (struct input){own_name, bytes};
}

static void add_file(struct inputs *inputs, const char *path) {
    FILE *file = fopen(path, "rb");
    REQUIRE(file && fseek(file, 0, SEEK_END) == 0);
    long size = ftell(file);
    REQUIRE(size >= 0 && fseek(file, 0, SEEK_SET) == 0);
    struct bytes bytes = {resize(nullptr, (size_t)size), (size_t)size};
    REQUIRE(fread(bytes.data, 1, bytes.size, file) == bytes.size);
    fclose(file);
    add(inputs, path, bytes);
}

/* One depth at a time. glob() sorts, and unlike nftw() MSan knows what it writes. */
void inputs_add_path(struct inputs *inputs, const char *path) {
    char pattern[FILENAME_MAX];
    size_t length = (size_t)snprintf(pattern, sizeof pattern, "%s", path);
    glob_t found;
    while (length + sizeof "/*" <= sizeof pattern &&
           glob(pattern, GLOB_MARK, nullptr, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; i++) {
            const char *name = found.gl_pathv[i];
            if (name[strlen(name) - 1] != '/')
                add_file(inputs, name);
        }
        globfree(&found);
        memcpy(pattern + length, "/*", sizeof "/*");
        length += strlen("/*");
    }
    REQUIRE(inputs->count > 0);
}

static void add_generated(struct inputs *inputs, const char *model, uint32_t seed, char *text) {
    char name[64];
    REQUIRE(text);
    snprintf(name, sizeof name, "generated/%s/%u", model, (unsigned)seed);
    add(inputs, name, bytes_copy(text, strlen(text)));
    free(text);
}

void inputs_add_generated(struct inputs *inputs) {
    enum { SEEDS = 16, LENGTH = 20 };
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        for (unsigned model = 0; model < GENERATOR_MODEL_COUNT; model++)
            add_generated(inputs, generator_model_name(model), seed,
                          generate_shader((struct recipe){seed, model, LENGTH, false}));
        for (unsigned model = 0; model < DXBC_GENERATOR_MODEL_COUNT; model++)
            add_generated(inputs, dxbc_generator_model_name(model), seed,
                          generate_dxbc_shader(seed, model, LENGTH));
    }
}

void inputs_free(struct inputs *inputs) {
    for (size_t i = 0; i < inputs->count; i++) {
        free(inputs->items[i].name);
        free(inputs->items[i].bytes.data);
    }
    free(inputs->items);
}

/* A shader that is refused stays as it is. */
static void change_form(struct bytes *shader) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output out;
    bool is_binary = memchr(shader->data, 0, shader->size);
    sluice_status status =
        is_binary ? sluice_disassemble(translator, shader->data, shader->size, &out)
                  : sluice_assemble(translator, (const char *)shader->data, shader->size, &out);
    if (status == SLUICE_OK) {
        free(shader->data);
        *shader = bytes_copy(out.data, out.size);
    }
    sluice_destroy(translator);
}

/* Half of the bytes are zero, which is each setting's default. */
static struct knobs random_knobs(uint64_t *random) {
    struct trailer trailer = blank_trailer;
    for (size_t i = 0; i < sizeof trailer.settings; i++)
        trailer.settings[i] = random_below(random, 2) ? (uint8_t)random_below(random, 256) : 0;
    return knobs_read((const uint8_t *)&trailer, sizeof trailer);
}

static void damage(struct bytes *shader, uint64_t *random) {
    size_t at = random_below(random, shader->size);
    switch (random_below(random, 8)) {
    case 0: /* Cut short. */
        shader->size = at;
        shader->data = resize(shader->data, at);
        break;
    case 1: /* A count or an offset at which 32 bits wrap. */
        at -= at % 4;
        memset(shader->data + at, 0xFF, min_size(4, shader->size - at));
        break;
    case 2:
    case 3:
        shader->data[at] = shader->data[random_below(random, shader->size)];
        break;
    default:
        shader->data[at] ^= (uint8_t)(1U << random_below(random, 8));
    }
}

struct trial vary(const struct input *input, unsigned variation, uint64_t seed) {
    struct trial trial = {.knobs = knobs_read(input->bytes.data, input->bytes.size)};
    trial.shader = bytes_copy(input->bytes.data, trial.knobs.shader_size);
    if (variation & VARY_FORM)
        change_form(&trial.shader);
    if (variation & VARY_SETTINGS)
        trial.knobs = random_knobs(&seed);
    if (variation & VARY_BYTES && trial.shader.size > 0) {
        damage(&trial.shader, &seed);
        trial.knobs.options.flags |= SLUICE_OPTION_NO_CHECKSUM;
    }
    return trial;
}
