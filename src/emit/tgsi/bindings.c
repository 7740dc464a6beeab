/* Constant buffers, samplers, images and buffers, declared from the reflection. */
#include "emit/tgsi/output.h"

/* In a constant buffer. */
enum { MOST_VECTORS = 4096 };

#define TARGETS(plain, shadow) {SLUICE_TGSI_TARGET_##plain, SLUICE_TGSI_TARGET_##shadow}

uint8_t tgsi_target(uint32_t dimension, bool compares) {
    static const uint8_t targets[][2] = {
        [SLUICE_DIMENSION_BUFFER] = TARGETS(BUFFER, BUFFER),
        [SLUICE_DIMENSION_1D] = TARGETS(1D, SHADOW1D),
        [SLUICE_DIMENSION_2D] = TARGETS(2D, SHADOW2D),
        [SLUICE_DIMENSION_2D_MS] = TARGETS(2D_MSAA, 2D_MSAA),
        [SLUICE_DIMENSION_3D] = TARGETS(3D, 3D),
        [SLUICE_DIMENSION_CUBE] = TARGETS(CUBE, SHADOWCUBE),
        [SLUICE_DIMENSION_1D_ARRAY] = TARGETS(1D_ARRAY, SHADOW1D_ARRAY),
        [SLUICE_DIMENSION_2D_ARRAY] = TARGETS(2D_ARRAY, SHADOW2D_ARRAY),
        [SLUICE_DIMENSION_2D_MS_ARRAY] = TARGETS(2D_ARRAY_MSAA, 2D_ARRAY_MSAA),
        [SLUICE_DIMENSION_CUBE_ARRAY] = TARGETS(CUBEARRAY, SHADOWCUBEARRAY)};
    return targets[dimension][compares];
}

#define FORMAT(dxgi, name) [dxgi] = SLUICE_TGSI_FORMAT_##name

uint32_t tgsi_image_format(const sluice_binding *image) {
    /* clang-format off */
    static const uint8_t formats[IR_FORMAT_COUNT] = {
        FORMAT(2, R32G32B32A32_FLOAT), FORMAT(3, R32G32B32A32_UINT), FORMAT(4, R32G32B32A32_SINT),
        FORMAT(10, R16G16B16A16_FLOAT), FORMAT(11, R16G16B16A16_UNORM),
        FORMAT(12, R16G16B16A16_UINT), FORMAT(13, R16G16B16A16_SNORM),
        FORMAT(14, R16G16B16A16_SINT),
        FORMAT(16, R32G32_FLOAT), FORMAT(17, R32G32_UINT), FORMAT(18, R32G32_SINT),
        FORMAT(24, R10G10B10A2_UNORM), FORMAT(25, R10G10B10A2_UINT), FORMAT(26, R11G11B10_FLOAT),
        FORMAT(28, R8G8B8A8_UNORM), FORMAT(30, R8G8B8A8_UINT), FORMAT(31, R8G8B8A8_SNORM),
        FORMAT(32, R8G8B8A8_SINT),
        FORMAT(34, R16G16_FLOAT), FORMAT(35, R16G16_UNORM), FORMAT(36, R16G16_UINT),
        FORMAT(37, R16G16_SNORM), FORMAT(38, R16G16_SINT),
        FORMAT(41, R32_FLOAT), FORMAT(42, R32_UINT), FORMAT(43, R32_SINT),
        FORMAT(49, R8G8_UNORM), FORMAT(50, R8G8_UINT), FORMAT(51, R8G8_SNORM), FORMAT(52, R8G8_SINT),
        FORMAT(54, R16_FLOAT), FORMAT(56, R16_UNORM), FORMAT(57, R16_UINT), FORMAT(58, R16_SNORM),
        FORMAT(59, R16_SINT),
        FORMAT(61, R8_UNORM), FORMAT(62, R8_UINT), FORMAT(63, R8_SNORM), FORMAT(64, R8_SINT)};
    /* clang-format on */
    return formats[image->format];
}

static sluice_tgsi_declaration slot_of(struct tgsi_output *out, sluice_tgsi_file file,
                                       uint32_t slot) {
    sluice_tgsi_declaration declaration = sluice_tgsi_default_declaration(file);
    if (slot >= TGSI_SLOTS)
        ir_refuse(out->program, "a binding above 31", "spirv");
    declaration.first = declaration.last = slot % TGSI_SLOTS;
    if (out->slots[file] >> declaration.first & 1)
        diag_fail(out->program->diag, SLUICE_E_UNSUPPORTED,
                  "two resources would both have slot %u; remap one", (unsigned)slot);
    out->slots[file] |= 1U << declaration.first;
    return declaration;
}

static void declare_constants(struct tgsi_output *out, uint32_t slot, uint32_t vectors) {
    sluice_tgsi_declaration buffer = slot_of(out, SLUICE_TGSI_FILE_CONSTANT, slot);
    if (slot == 0)
        ir_refuse(out->program, "a constant buffer in slot 0", "glsl450");
    if (vectors > MOST_VECTORS)
        ir_refuse(out->program, "a constant register above 4095", "glsl450");
    buffer.has_dimension = true;
    buffer.dimension = buffer.first;
    buffer.first = 0;
    buffer.last = max_u32(vectors, 1) - 1;
    tgsi_add_declaration(out, &buffer);
}

static void declare_sampler(struct tgsi_output *out, uint32_t slot, uint8_t target, uint32_t type) {
    static const uint8_t types[] = {[SLUICE_COMPONENT_UINT] = SLUICE_TGSI_RETURN_UINT,
                                    [SLUICE_COMPONENT_SINT] = SLUICE_TGSI_RETURN_SINT,
                                    [SLUICE_COMPONENT_FLOAT] = SLUICE_TGSI_RETURN_FLOAT};
    sluice_tgsi_declaration declaration = slot_of(out, SLUICE_TGSI_FILE_SAMPLER, slot);
    /* Its code may be dead. virglrenderer enables the GLSL for a target only at an instruction. */
    if (!(out->sampled >> declaration.first & 1))
        return;
    tgsi_add_declaration(out, &declaration);
    declaration.file = SLUICE_TGSI_FILE_SAMPLER_VIEW;
    declaration.target = target;
    memset(declaration.return_types, types[type], sizeof declaration.return_types);
    tgsi_add_declaration(out, &declaration);
}

static void declare_image(struct tgsi_output *out, const sluice_binding *binding) {
    sluice_tgsi_declaration image = slot_of(out, SLUICE_TGSI_FILE_IMAGE, binding->binding);
    image.target = tgsi_target(binding->dimension, false);
    image.format = tgsi_image_format(binding);
    /* In GLSL, only an image that is never read can do without a format. */
    image.writable = image.format == SLUICE_TGSI_FORMAT_NONE ||
                     (binding->flags & (SLUICE_ACCESS_WRITE | SLUICE_ACCESS_ATOMIC));
    tgsi_add_declaration(out, &image);
}

static void declare_binding(struct tgsi_output *out, const sluice_binding *binding) {
    if (binding->point == SLUICE_BINDING_POINT_UNIFORM) {
        declare_constants(out, binding->binding, binding->vectors);
    } else if (binding->point == SLUICE_BINDING_POINT_IMAGE) {
        declare_image(out, binding);
    } else if (binding->point == SLUICE_BINDING_POINT_STORAGE) {
        sluice_tgsi_declaration buffer = slot_of(out, SLUICE_TGSI_FILE_BUFFER, binding->binding);
        tgsi_add_declaration(out, &buffer);
    }
}

void tgsi_declare_bindings(struct tgsi_output *out) {
    const sluice_reflection *reflection = out->reflection;
    const sluice_dxbc *info = reflection->dxbc;
    memset(out->slots, 0, sizeof out->slots);
    for (uint32_t i = 0; info && i < info->binding_count; i++)
        declare_binding(out, &info->bindings[i]);
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++) {
        const sluice_constants *block = &reflection->constants[set];
        if (block->slot_count > 0)
            declare_constants(out, block->block_binding, block->slot_count);
    }
    if (info && info->shared_bytes > 0) {
        sluice_tgsi_declaration memory = sluice_tgsi_default_declaration(SLUICE_TGSI_FILE_MEMORY);
        memory.memory_type = SLUICE_TGSI_MEMORY_SHARED;
        tgsi_add_declaration(out, &memory);
    }
}

void tgsi_declare_samplers(struct tgsi_output *out) {
    const sluice_reflection *reflection = out->reflection;
    for (uint32_t i = 0; i < reflection->sampler_count; i++) {
        const sluice_sampler *sampler = &reflection->samplers[i];
        declare_sampler(out, sampler->index,
                        tgsi_target(ir_dimension_of_texture(sampler->type), sampler->shadow),
                        SLUICE_COMPONENT_FLOAT);
    }
    for (uint32_t i = 0; reflection->dxbc && i < reflection->dxbc->binding_count; i++) {
        const sluice_binding *binding = &reflection->dxbc->bindings[i];
        bool compares = binding->key.kind == SLUICE_BINDING_COMPARED;
        if (binding->point == SLUICE_BINDING_POINT_TEXTURE)
            declare_sampler(out, binding->binding, tgsi_target(binding->dimension, compares),
                            binding->component_type);
    }
}
