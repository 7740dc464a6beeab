/* Draws a textured, lit ball with two Direct3D 9 shaders, and saves the picture.
 *
 *     lit lit.vs.asm lit.ps.asm ball.png */
#include "scene.h"

/* What the program would have given to SetVertexShaderConstantF and SetPixelShaderConstantF. */
static const float vertex_constants[CONSTANTS][4] = {
    /* The world matrix below, seen from z = -4 with a focal length of 3. */
    {3, 0, 0, 0},
    {0, 2.4f, 1.8f, 0},
    {0, -0.75f, 1, 3.75f},
    {0, -0.6f, 0.8f, 4},
    /* Tilts the north pole towards the eye. */
    {1, 0, 0, 0},
    {0, 0.8f, 0.6f, 0},
    {0, -0.6f, 0.8f, 0},
    {0, 0, 0, 1},
    /* The eye. */
    {0, 0, -4, 1},
};
static const float pixel_constants[CONSTANTS][4] = {
    {-0.48f, 0.64f, -0.6f}, /* The light is up and to the left. */
    {0.9f, 0.85f, 0.8f},
    {0.15f, 0.15f, 0.2f},
};

int main(int argc, char **argv) {
    require(argc == 4, "usage", "lit VERTEX_SHADER PIXEL_SHADER OUT.png");
    create_target();

    static char files[2][MAX_FILE_SIZE];
    sluice_pipeline_input inputs[] = {{.bytes = files[0], .size = read_file(argv[1], files[0])},
                                      {.bytes = files[1], .size = read_file(argv[2], files[1])}};
    sluice_translator *translator = sluice_create(nullptr);
    sluice_pipeline pipeline;
    GLuint program = create_program(translator, inputs, &pipeline);
    const sluice_reflection *vertex = pipeline.stages[SLUICE_STAGE_VERTEX].reflection;
    const sluice_reflection *pixel = pipeline.stages[SLUICE_STAGE_PIXEL].reflection;

    upload(program, vertex, SLUICE_SET_FLOAT, vertex_constants);
    upload(program, pixel, SLUICE_SET_FLOAT, pixel_constants);
    upload_state(program, vertex);
    upload_state(program, pixel);
    for (uint32_t i = 0; i < pixel->sampler_count; i++)
        bind_checks(program, &pixel->samplers[i]);
    draw_ball(vertex);
    save(argv[3]);

    sluice_destroy(translator);
    return 0;
}
