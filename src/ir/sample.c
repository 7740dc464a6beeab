#include "ir/sample.h"

#include "ir/build.h"

static void settle_texture_type(struct ir_program *program, const struct ir_sampling *sampling) {
    uint8_t *type = &program->texture_types[sampling->unit];
    uint8_t bound = program->state->samplers[sampling->unit].type;
    if (bound != SLUICE_TEXTURE_DEFAULT)
        *type = bound;
    if (*type == SLUICE_TEXTURE_DEFAULT || ir_is_shadow(program, sampling->unit))
        *type = SLUICE_TEXTURE_2D;

    bool pixel_lod = sampling->op >= IR_SAMPLE_LEVEL && program->stage == SLUICE_STAGE_PIXEL;
    if (*type == SLUICE_TEXTURE_3D)
        ir_require(program, IR_HAS_TEXTURE_3D);
    if (*type == SLUICE_TEXTURE_3D && pixel_lod)
        ir_require(program, IR_HAS_VOLUME_LOD);
    if (pixel_lod)
        ir_require(program, IR_HAS_TEXTURE_LOD);
}

static void add_lod_bias(struct ir_program *program, struct ir_sampling *sampling) {
    struct ir_src bias = ir_lane(ir_state(SLUICE_STATE_REGISTER_SAMPLERS + sampling->unit), 0);
    if (sampling->op == IR_SAMPLE) {
        sampling->op = IR_SAMPLE_BIAS;
        sampling->detail[0] = bias;
        return;
    }
    struct ir_dst sum = ir_scratch(program, IR_X);
    if (sampling->op != IR_SAMPLE_GRADIENT) {
        ir_op2(program, IR_ADD, sum, sampling->detail[0], bias);
        sampling->detail[0] = ir_read(sum);
        return;
    }
    /* Doubling both gradients adds one level. */
    ir_op1(program, IR_EXP2, sum, bias);
    for (int axis = 0; axis < 2; axis++) {
        struct ir_dst gradient = ir_scratch(program, IR_XYZ);
        ir_op2(program, IR_MUL, gradient, sampling->detail[axis], ir_lane(ir_read(sum), 0));
        sampling->detail[axis] = ir_read(gradient);
    }
}

/* A fixed-point depth format clamps the reference. The driver does not if the host stores that
 * format as floats, as WebGPU may. */
static void convert_reference(struct ir_program *program, struct ir_sampling *sampling,
                              const sluice_sampler_state *state) {
    struct ir_dst converted = ir_scratch(program, IR_XY);
    struct ir_dst reference = ir_masked(converted, IR_Z);
    reference.saturate = !(state->flags & SLUICE_SAMPLER_FLOAT_DEPTH);
    ir_op1(program, IR_MOV, converted, sampling->coordinates);
    if (state->shadow_bits > 0)
        ir_op2(program, IR_DIV, reference, sampling->coordinates,
               ir_float((float)((1U << state->shadow_bits) - 1)));
    else
        ir_op1(program, IR_MOV, reference, sampling->coordinates);
    sampling->coordinates = ir_read(converted);
}

void ir_sample(struct ir_program *program, struct ir_dst dst, struct ir_sampling sampling) {
    const sluice_sampler_state *state = &program->state->samplers[sampling.unit];
    bool shadow = ir_is_shadow(program, sampling.unit);
    settle_texture_type(program, &sampling);
    if (state->flags & SLUICE_SAMPLER_LOD_BIAS)
        add_lod_bias(program, &sampling);
    if (shadow) {
        ir_require(program, IR_HAS_SHADOWS);
        convert_reference(program, &sampling, state);
    }

    /* The shader's swizzle picks among the channels that the state's swizzle has arranged. */
    struct ir_src sampler = ir_src(IR_SAMPLER, sampling.unit);
    uint32_t swizzle = 0, zeros = 0, ones = 0;
    for (uint32_t lane = 0; lane < 4; lane++) {
        uint32_t channel = ir_swizzle_lane(sampling.swizzle, lane);
        uint32_t origin = state->swizzle[channel];
        zeros |= (uint32_t)(origin == SLUICE_CHANNEL_ZERO) << lane;
        ones |= (uint32_t)(origin == SLUICE_CHANNEL_ONE) << lane;
        if (origin >= SLUICE_CHANNEL_R && origin <= SLUICE_CHANNEL_A)
            channel = origin - SLUICE_CHANNEL_R;
        swizzle |= channel << 2 * lane;
    }
    sampler.swizzle = (uint8_t)swizzle;

    struct ir_record record = {
        .op = sampling.op,
        .dst = dst,
        .src = {sampling.coordinates, sampler, sampling.detail[0], sampling.detail[1]}};
    ir_emit(program, &record);
    if (dst.mask & zeros)
        ir_op1(program, IR_MOV, ir_masked(dst, dst.mask & zeros), ir_float(0.0F));
    if (dst.mask & ones)
        ir_op1(program, IR_MOV, ir_masked(dst, dst.mask & ones), ir_float(1.0F));
}
