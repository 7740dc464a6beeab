/* What all instructions that name a resource have in common: finding its binding. */
#include "dxbc/lower_parts.h"

static void require_dimension(struct ir_program *program, uint32_t dimension) {
    static const uint8_t features[] = {[SLUICE_DIMENSION_BUFFER] = IR_HAS_TEXTURE_BUFFERS,
                                       [SLUICE_DIMENSION_1D] = IR_HAS_TEXTURE_1D,
                                       [SLUICE_DIMENSION_2D_MS] = IR_HAS_MULTISAMPLING,
                                       [SLUICE_DIMENSION_3D] = IR_HAS_TEXTURE_3D,
                                       [SLUICE_DIMENSION_1D_ARRAY] = IR_HAS_TEXTURE_1D,
                                       [SLUICE_DIMENSION_2D_ARRAY] = IR_HAS_BIT_ENCODING,
                                       [SLUICE_DIMENSION_2D_MS_ARRAY] = IR_HAS_MULTISAMPLED_ARRAYS,
                                       [SLUICE_DIMENSION_CUBE_ARRAY] = IR_HAS_CUBE_ARRAYS};
    if (dimension != SLUICE_DIMENSION_2D && dimension != SLUICE_DIMENSION_CUBE)
        ir_require(program, (enum ir_feature)features[dimension]);
}

/* A store always has four components. For a view of one channel, compilers repeat x in the rest. */
bool access_uses_beyond_x(const struct access *access) {
    enum dxbc_op op = access->instruction->op;
    uint32_t literal;
    if (op == DXBC_OP_STORE_UAV_TYPED) {
        struct ir_src value = access->values[1];
        return value.file >= IR_LITERAL
                   ? !is_known((struct steps){access->program, IR_XYZW}, value, &literal)
                   : value.swizzle != ir_lane(value, 0).swizzle;
    }
    uint32_t components = op == DXBC_OP_LD_UAV_TYPED ? access->result.mask : 0;
    for (; components; components &= components - 1) {
        if (ir_swizzle_lane(access->resource->swizzle, lowest_bit(components)) > 0)
            return true;
    }
    return false;
}

/* The code of a typed storage block converts texels as they are accessed, so the first access
 * settles the guess, and a later one that needs more channels is an error. */
static uint8_t guess_buffer_format(const struct access *access, const struct ir_object *model) {
    const struct ir_object *known = ir_object_with(access->program->parts, &model->key);
    bool is_wide = access->range->type != DXBC_UAV || model->wide_format >= IR_RGBA8_UNORM ||
                   access_uses_beyond_x(access);
    if (!known)
        return is_wide ? model->wide_format : ir_get_single_channel_format(model->type);
    if (is_wide && ir_formats[known->format].channels == 1)
        diag_fail(access->program->diag, SLUICE_E_UNSUPPORTED,
                  "%s needs the format of the typed buffer u%u, which is accessed with one "
                  "component and then with several; give it in an override",
                  access->program->target.name, (unsigned)access->index);
    return known->format;
}

/* The words of a typed storage block are untyped, and only its format says what they hold. */
static void describe_typed_words(const struct access *access, struct ir_object *model) {
    if (!model->format) {
        model->format = guess_buffer_format(access, model);
        model->flags |= SLUICE_BINDING_FORMAT_GUESSED;
    }
    model->type = IR_UINT;
}

static void describe_texels(const struct access *access, struct ir_object *model) {
    static const struct {
        uint8_t type, wide_format;
    } kinds[] = {
        [DXBC_UNORM] = {IR_FLOAT, IR_RGBA8_UNORM},  [DXBC_SNORM] = {IR_FLOAT, IR_RGBA8_SNORM},
        [DXBC_SINT] = {IR_INT, IR_RGBA32_SINT},     [DXBC_UINT] = {IR_UINT, IR_RGBA32_UINT},
        [DXBC_FLOAT] = {IR_FLOAT, IR_RGBA32_FLOAT}, [DXBC_MIXED] = {IR_FLOAT, IR_RGBA32_FLOAT}};
    struct ir_program *program = access->program;
    const struct dxbc_range *range = access->range;
    model->dimension = range->dimension;
    if (access_is_widened(access))
        model->dimension = range->dimension == SLUICE_DIMENSION_1D ? SLUICE_DIMENSION_2D
                                                                   : SLUICE_DIMENSION_2D_ARRAY;
    model->type = kinds[range->return_type].type;
    model->wide_format = kinds[range->return_type].wide_format;
    require_dimension(program, model->dimension);
    if (model->type != IR_FLOAT)
        ir_require(program, IR_HAS_BIT_ENCODING);
    if (model->key.kind < SLUICE_BINDING_BUFFER)
        return;
    ir_require(program, IR_HAS_IMAGES);
    const sluice_override *override = ir_find_override(program, &model->key);
    model->format = override && override->format ? override->format : range->format;
    if (model->format)
        model->type = ir_formats[model->format].type;
    if (access_converts(access))
        describe_typed_words(access, model);
}

static struct ir_object *find_declared_once(const struct access *access,
                                            const struct ir_object *model) {
    struct ir_object *object = ir_find_object(access->program, model);
    if (!object)
        return nullptr;
    /* Model 5.1 can declare one register twice. */
    if (object->dimension != model->dimension || object->type != model->type ||
        object->stride != model->stride || object->count != model->count) {
        dxbc_refuse(access->shader, access->instruction, SLUICE_E_UNSUPPORTED, LOWER_OVERLAP);
        return nullptr;
    }
    object->flags |= model->flags;
    object->diverges |= model->diverges;
    return object;
}

struct ir_object *access_object(const struct access *access, uint32_t kind, uint32_t flags) {
    struct ir_program *program = access->program;
    const struct dxbc_range *range = access->range;
    struct ir_object model = {.key = {kind, range->space, access->index, 0, 0},
                              .type = IR_UINT,
                              .flags = flags | (range->coherent ? SLUICE_ACCESS_COHERENT : 0),
                              .count = lower_array_size(program, range),
                              .diverges = access->resource->extension & DXBC_NON_UNIFORM};
    if (access->sampler && ir_is_opengl(program)) {
        model.key.sampler_space = access->sampler_range->space;
        model.key.sampler_index = access->sampler_index;
    }
    if (range->layout == DXBC_TYPED) {
        describe_texels(access, &model);
    } else if (kind != SLUICE_BINDING_COUNTER) {
        model.size = range->size;
        model.stride = range->stride;
    }
    if (range->layout != DXBC_TYPED && kind != IR_SHARED_ARRAY)
        ir_require(program, IR_HAS_STORAGE_BUFFERS);
    if (program->target.api == IR_WEBGPU && program->stage == SLUICE_STAGE_VERTEX &&
        range->type == DXBC_UAV)
        ir_refuse(program, "an unordered access view in a vertex shader", "spirv");
    return find_declared_once(access, &model);
}

struct ir_src access_sampled_src(const struct access *access, const struct ir_object *texture,
                                 bool compares) {
    struct ir_src src = ir_swizzled(ir_object_src(texture), access->resource->swizzle);
    if (ir_is_opengl(access->program))
        return src;
    struct ir_object model = {
        .key = {compares ? SLUICE_BINDING_COMPARING_SAMPLER : SLUICE_BINDING_SAMPLER,
                access->sampler_range->space, access->sampler_index, 0, 0},
        .count = lower_array_size(access->program, access->sampler_range),
        .diverges = access->sampler->extension & DXBC_NON_UNIFORM};
    /* WebGPU lets no sampler that may filter near a texture of integers. */
    if (access->program->target.api == IR_WEBGPU && texture->type != IR_FLOAT) {
        model.key.sampler_index = 1;
        model.type = IR_UINT;
    }
    const struct ir_object *sampler = find_declared_once(access, &model);
    src.index |= (uint32_t)(sampler ? sampler : texture)->number << 8;
    return src;
}

struct ir_src access_coordinates(const struct access *access, struct ir_src given,
                                 struct ir_src y) {
    if (!access_is_widened(access))
        return given;
    struct ir_dst wide = lower_scratch(access->program, IR_XYZW);
    ir_op1(access->program, IR_MOV, wide, ir_swizzled(given, IR_SWIZZLE(0, 0, 1, 3)));
    ir_op1(access->program, IR_MOV, ir_masked(wide, IR_Y), y);
    return ir_read(wide);
}

void access_register(const struct access *access) {
    const struct dxbc_range *range = access->range;
    enum dxbc_op op = access->instruction->op;
    if (access->sampler)
        access_sampled(access);
    else if (range && access_converts(access) && op <= DXBC_OP_LD_UAV_TYPED)
        access_typed_buffer(access);
    else if (!range || op == DXBC_OP_RESINFO || op == DXBC_OP_BUFINFO ||
             (range->type == DXBC_RESOURCE && range->layout == DXBC_TYPED))
        access_texture(access);
    else
        access_memory(access);
}

static void access_each_register(struct access *access) {
    struct dxbc_shader *shader = access->shader;
    /* Both indices come first, as reading one may use the address registers. */
    struct ir_src index = lower_register_index(shader, access->resource);
    struct ir_src sampler_index =
        access->sampler ? lower_register_index(shader, access->sampler) : index;
    for (struct choice resource = choose_register(shader, access->resource, index);
         choose_next(&resource);) {
        access->index = resource.value;
        access->range = resource.range;
        if (!access->resource->range && !dxbc_suits(access->instruction->op, resource.range))
            continue;
        if (!access->sampler) {
            access_register(access);
            continue;
        }
        for (struct choice sampler = choose_register(shader, access->sampler, sampler_index);
             choose_next(&sampler);) {
            access->sampler_index = sampler.value;
            access->sampler_range = sampler.range;
            access_register(access);
        }
    }
}

/* Plain sampling needs no guard, so it can go straight to its destination. */
static bool is_plain_sampling(const struct access *access) {
    return access->sampler && access->instruction->op != DXBC_OP_LOD &&
           !dxbc_is_indexed(access->resource) && !dxbc_is_indexed(access->sampler) &&
           !(access->instruction->token & DXBC_SATURATE) &&
           !lower_array_size(access->program, access->resource->range) &&
           !lower_array_size(access->program, access->sampler->range);
}

static void lower_access(struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                         uint32_t feedback) {
    const struct dxbc_opcode *opcode = &dxbc_opcodes[instruction->op];
    struct access access = {.shader = shader,
                            .program = shader->program,
                            .instruction = instruction,
                            .feedback = feedback};
    for (uint32_t i = 0, count = 0; i < opcode->operand_count; i++) {
        char letter = opcode->operands[i];
        if (letter == 't' || letter == 'W')
            access.resource = &instruction->operands[i];
        else if (letter == 's')
            access.sampler = &instruction->operands[i];
        else if (letter >= 'a')
            access.values[count++] = lower_value_source(shader, instruction, i);
    }
    if (!access.resource)
        return;

    bool has_result = opcode->operands[0] != 'W';
    bool direct =
        is_plain_sampling(&access) && lower_plain_result(shader, instruction, 0, &access.result);
    if (!direct)
        access.result = lower_zeroed(
            access.program,
            has_result ? max_u32(lower_result_mask(instruction->operands), IR_X) : IR_X);
    if (access.resource->type == DXBC_RASTERIZER)
        access_register(&access);
    else
        access_each_register(&access);
    if (has_result && !direct)
        lower_assign(shader, instruction, 0, ir_read(access.result));
}

void lower_resource(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    lower_access(shader, instruction, 0);
}

/* The status is all ones or 0, so checking it only has to normalise what a shader has made of it.
 */
static void check_mapped(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    struct ir_src status = lower_value_source(shader, instruction, 1);
    struct ir_src mapped = step2((struct steps){shader->program, IR_X}, IR_INE, status, ir_uint(0));
    lower_assign(shader, instruction, 0, ir_lane(mapped, 0));
}

void lower_feedback(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    struct ir_program *program = shader->program;
    if (!ir_require_desktop(program, IR_HAS_SPARSE))
        return;
    if (instruction->op == DXBC_OP_CHECK_ACCESS_FULLY_MAPPED) {
        check_mapped(shader, instruction);
        return;
    }
    struct dxbc_instruction plain = *instruction;
    plain.op = dxbc_without_feedback(instruction->op);
    uint32_t count = dxbc_opcodes[plain.op].operand_count;
    memcpy(&plain.operands[1], &instruction->operands[2], (count - 1) * sizeof *plain.operands);

    uint32_t feedback = instruction->operands[1].type == DXBC_NULL ? 0 : IR_WITH_STATUS;
    if (instruction->op >= DXBC_OP_SAMPLE_CL_S) {
        feedback |= IR_CLAMPED;
        ir_op1(program, IR_MOV, ir_address(IR_LEAST_LEVEL),
               ir_lane(lower_value_source(shader, instruction, count + 1), 0));
    }
    ir_op1(program, IR_MOV, ir_address(IR_STATUS), ir_uint(UINT32_MAX));
    lower_access(shader, &plain, feedback);
    lower_assign(shader, instruction, 1, ir_read_address(IR_STATUS));
}
