// Pixel shaders whose containers also have Direct3D 9 code.
// fxc: textures ps_4_0_level_9_1 ps_4_0_level_9_3
// fxc: minimum_precision ps_4_0_level_9_1 ps_4_0_level_9_3
// fxc: shadow ps_4_0_level_9_1 ps_4_0_level_9_3
// fxc: gradients ps_4_0_level_9_3
// fxc: conversions ps_4_0_level_9_1 ps_4_0_level_9_3

Texture2D image : register(t5);
Texture2D<min16float4> mask;
Texture2D<float> depths;
TextureCube environment;
Texture3D volume;
SamplerState filtered : register(s2), nearest;
SamplerComparisonState comparison;

cbuffer Material : register(b3) {
    float4 unused;
    float4 tint;
    min16float4 scale;
    int2 counts;
    uint flags;
    bool is_inverted;
};

cbuffer Frame {
    float4x4 color_matrix;
};

struct Input {
    float4 position : SV_Position;
    float4 color : COLOR;
    float3 coordinates : TEXCOORD;
};

float4 textures(Input i) : SV_Target {
    float4 color = image.Sample(filtered, i.coordinates.xy) + image.Sample(nearest, i.color.xy);
    clip(color.a - tint.a);
    color += environment.SampleBias(filtered, i.coordinates, 1) + volume.Sample(nearest, color.xyz);
    return mul(color, color_matrix) * i.color;
}

min16float4 minimum_precision(float4 position : SV_Position, min16float2 t : TEXCOORD0,
                              min10float4 c : COLOR0) : SV_Target {
    min10float4 square = c * c;
    return mask.Sample(filtered, t) * scale * square + min16float(0.5);
}

float4 shadow(Input i) : SV_Target {
    return depths.SampleCmpLevelZero(comparison, i.color.xy, i.color.z) * i.coordinates.x;
}

void gradients(Input i, out float4 first : SV_Target0, out float4 second : SV_Target1,
               out float depth : SV_Depth) {
    first = image.SampleGrad(filtered, i.coordinates.xy, ddx(i.color.xy), ddy(i.color.xy));
    second = fwidth(i.color);
    depth = i.color.z;
}

float4 conversions(Input i) : SV_Target {
    float4 color = i.color * counts.x + counts.y + flags;
    return is_inverted ? 1 - color : color;
}
