/* Draws the ball with the first pass of an effect, and saves the picture.
 *
 *     effect BasicEffect.fxb ball.png ShaderIndex=29 DiffuseColor=1,1,1,1 ... */
#include <sluice/effect.h>
#include <stdlib.h>
#include <string.h>

#include "scene.h"

/* D3DSAMP_MAGFILTER and D3DTEXF_LINEAR */
enum { MAG_FILTER = 5, LINEAR = 2 };

static void check(sluice_effect *effect, sluice_status status, const char *what) {
    require(status == SLUICE_OK, what, sluice_effect_get_diagnostic(effect)->message);
}

static void set_parameter(sluice_effect *effect, char *setting) {
    const char *name = strtok(setting, "=");
    float values[16];
    size_t count = 0;
    for (const char *word; count < 16 && (word = strtok(nullptr, ","));)
        values[count++] = strtof(word, nullptr);
    check(effect, sluice_effect_set_floats(effect, sluice_effect_find(effect, name), values, count),
          setting);
}

static void bind_stage(GLuint program, const sluice_reflection *shader,
                       const sluice_effect_draw *draw) {
    for (uint32_t set = SLUICE_SET_FLOAT; set <= SLUICE_SET_BOOL; set++)
        upload(program, shader, set, draw->stages[shader->stage].registers[set]);
    upload_state(program, shader);
    for (uint32_t i = 0; i < shader->sampler_count; i++) {
        /* A real host binds unit->texture->texture, and maps the other states likewise. */
        const sluice_effect_unit *unit = &draw->units[shader->samplers[i].unit];
        bind_checks(program, &shader->samplers[i]);
        if (unit->states[MAG_FILTER].integer == LINEAR)
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    }
}

int main(int argc, char **argv) {
    require(argc >= 3, "usage", "effect EFFECT OUT.png [NAME=NUMBER,...]...");
    sluice_effect *effect = sluice_effect_create(nullptr);
    require(effect != nullptr, "sluice", "out of memory");
    static char bytes[MAX_FILE_SIZE];
    size_t size = read_file(argv[1], bytes);
    check(effect, sluice_effect_open(effect, bytes, size, nullptr), argv[1]);
    const sluice_effect_info *info = sluice_effect_get_info(effect);
    require(info->technique_count > 0 && info->techniques[0].pass_count > 0, argv[1], "no pass");

    for (int i = 3; i < argc; i++)
        set_parameter(effect, argv[i]);
    const sluice_effect_draw *draw;
    check(effect, sluice_effect_apply(effect, &info->techniques[0].passes[0], &draw), argv[1]);
    const sluice_effect_shader *vs = draw->stages[SLUICE_STAGE_VERTEX].shader;
    const sluice_effect_shader *ps = draw->stages[SLUICE_STAGE_PIXEL].shader;
    require(vs && ps, argv[1], "the pass does not set both shaders");

    /* A real host keeps the program, under the two shaders' `index`. */
    create_target();
    sluice_pipeline_input inputs[] = {{.bytes = vs->code, .size = vs->size},
                                      {.bytes = ps->code, .size = ps->size}};
    sluice_translator *translator = sluice_create(nullptr);
    sluice_pipeline pipeline;
    GLuint program = create_program(translator, inputs, &pipeline);
    const sluice_reflection *vertex = pipeline.stages[SLUICE_STAGE_VERTEX].reflection;
    const sluice_reflection *pixel = pipeline.stages[SLUICE_STAGE_PIXEL].reflection;

    bind_stage(program, vertex, draw);
    bind_stage(program, pixel, draw);
    draw_ball(vertex);
    save(argv[2]);

    sluice_destroy(translator);
    sluice_effect_destroy(effect);
    return 0;
}
