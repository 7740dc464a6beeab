// Model 5.1: register spaces, descriptor arrays and root signatures.
// fxc: spaces ps_5_1
// fxc: arrays ps_5_1
// fxc: unbounded cs_5_1
// fxc: root_signature vs_5_0 vs_5_1

#if MODEL == 51
struct Material {
    float4 colors[4];
    uint image_index;
};

ConstantBuffer<Material> material : register(b20, space7);
ConstantBuffer<Material> materials[3] : register(b0, space1);
Texture2D image : register(t200, space2);
Texture2D images[4] : register(t3);
SamplerState filter : register(s20, space2);
SamplerState filters[2] : register(s1);
StructuredBuffer<float4> buffers[2] : register(t0, space3);
RWTexture2D<uint> counts[2] : register(u1, space1);
Texture2D all_images[] : register(t0, space4);
RWByteAddressBuffer all_buffers[] : register(u0, space5);
ConstantBuffer<Material> all_materials[] : register(b0, space6);

float4 spaces(float2 t : T) : SV_Target {
    return image.Sample(filter, t) * material.colors[material.image_index];
}

float4 arrays(float2 t : T, nointerpolation uint i : I) : SV_Target {
    uint width, height;
    images[i + 1].GetDimensions(width, height);
    InterlockedAdd(counts[NonUniformResourceIndex(i)][t], width);
    return images[NonUniformResourceIndex(i)].Sample(filters[NonUniformResourceIndex(i & 1)], t) +
           images[2].Sample(filters[1], t) + buffers[materials[1].image_index][i] +
           materials[NonUniformResourceIndex(i)].colors[i];
}

[numthreads(8, 1, 1)]
void unbounded(uint3 i : SV_GroupID) {
    all_buffers[i.x].Store4(0, all_images[i.y].Load(i) + all_materials[i.z].colors[1]);
}
#endif

float4 offset : register(c0);

[RootSignature("RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT), CBV(b0), StaticSampler(s0)")]
float4 root_signature(float4 p : P) : SV_Position {
    return p + offset;
}
