// Vertex shaders of models 1 to 3 and of level 9.
// fxc: arithmetic vs_1_1 vs_2_0 vs_2_a vs_2_sw vs_3_0 vs_3_sw vs_4_0_level_9_1 vs_4_0_level_9_3
// fxc: transcendental vs_1_1 vs_2_0 vs_3_0 vs_4_0_level_9_1
// fxc: skinning vs_1_1 vs_2_0 vs_2_a vs_3_0 vs_4_0_level_9_1 vs_4_0_level_9_3 vs_4_0
// fxc: static_flow vs_2_0 vs_2_a vs_3_0 vs_4_0_level_9_3
// fxc: dynamic_flow vs_2_a vs_3_0 vs_3_sw
// fxc: predicated vs_2_a vs_3_0
// fxc: fixed_function_outputs vs_1_1 vs_2_0 vs_3_0
// fxc: every_usage vs_1_1 vs_3_0
// fxc: indexed_io vs_3_0
// fxc: displace vs_3_0
// fxc: minimum_precision vs_4_0_level_9_1 vs_4_0_level_9_3
// fxc: uniform_flow vs_4_0_level_9_1 vs_4_0_level_9_3
// fxc: user_clip_planes vs_4_0_level_9_3 vs_4_0 vs_5_0

struct Light {
    float3 direction;
    float4 color;
};

float4x4 transform;
row_major float3x3 rotation;
float4x3 bones[8];
Light lights[4];
float4 tint = {1, 0.5, 0.25, 1};
int light_count;
bool is_lit, is_fogged;
float4 plane0, plane1;

struct Output {
    float4 position : SV_Position;
    float4 color : COLOR0;
    float4 coordinates : TEXCOORD0;
};

Output arithmetic(float4 p : POSITION, float3 n : NORMAL, float4 t : TEXCOORD0) {
    Output o;
    float3 normal = normalize(mul(n, rotation));
    o.position = mul(p, transform);
    o.color = lit(dot(normal, p.xyz), dot(normal, t.xyz), t.w) * dst(p, t) + sign(t);
    o.coordinates = lerp(min(p, t), max(p, -t), frac(t)) + step(p, t) + (p < tint) + abs(t);
    o.coordinates.xyz += cross(normal, t.xyz) / t.w + reflect(p.xyz, normal);
    o.color = saturate(o.color) - fmod(p.x, t.y);
    return o;
}

float4 transcendental(float4 p : POSITION) : SV_Position {
    float sine, cosine;
    sincos(p.x, sine, cosine);
    return float4(sine + atan2(p.y, p.z), cosine + exp(p.y), log(p.z) + sqrt(p.w),
                  pow(abs(p.x), p.y) + ceil(p.w) + round(p.z));
}

Output skinning(float4 p : POSITION, float4 indices : BLENDINDICES, float4 weights : BLENDWEIGHT) {
    Output o = (Output)0;
    int4 bone = D3DCOLORtoUBYTE4(indices);
    float3 skinned = mul(p, bones[bone.x]) * weights.x + mul(p, bones[bone.y]) * weights.y;
    o.position = mul(float4(skinned, 1), transform);
    o.color = lights[weights.z].color;
    return o;
}

Output static_flow(float4 p : POSITION, float3 n : NORMAL) {
    Output o = (Output)0;
    o.position = mul(p, transform);
    if (is_lit) {
        for (int i = 0; i < 4; i++)
            o.color += lights[i].color * max(0, dot(n, lights[i].direction));
    } else {
        o.color = sin(p);
    }
#if MODEL < 40
    for (int j = 0; j < light_count; j++)
        o.coordinates = o.coordinates * p + tint;
    for (int k = 0; k < light_count; k++)
        o.coordinates += lights[k].color;
#endif
    if (!is_fogged)
        o.coordinates = exp2(o.coordinates);
    return o;
}

float4 dynamic_flow(float4 p : POSITION) : POSITION {
    [loop] for (int i = 0; i < 20; i++) {
        [branch] if (p.x > p.y)
            p = p.yzwx * tint;
        else
            p = mul(p, transform);
        if (p.z >= 4)
            break;
        [branch] if (p.w == 2) {
            p = frac(p);
            break;
        }
    }
    [loop] while (p.x < tint.x)
        p += tint;
    return p;
}

float4 predicated(float4 p : POSITION) : POSITION {
    [predicate] if (p.x > p.y)
        p = p.yzwx * tint;
    else
        p += tint;
    return p;
}

void fixed_function_outputs(float4 p : POSITION, out float4 position : POSITION,
                            out float size : PSIZE, out float fog : FOG,
                            out float4 colors[2] : COLOR, out float2 coordinates[7] : TEXCOORD) {
    position = p;
    size = p.x;
    fog = p.y;
    colors[0] = p;
    colors[1] = -p;
    [unroll] for (int i = 0; i < 7; i++)
        coordinates[i] = p.xy * i;
}

float4 every_usage(float4 a : POSITION1, float4 b : PSIZE, float4 c : TANGENT, float4 d : BINORMAL1,
                   float4 e : NORMAL1, float4 f : COLOR3, float4 g : FOG, float4 h : DEPTH,
                   float4 i : SAMPLE, float4 j : TEXCOORD15, int4 k : BLENDINDICES1) : POSITION {
    return a + b + c + d + e + f + g + h + i + j + k;
}

#if MODEL == 30
void indexed_io(float4 p : POSITION, float4 inputs[4] : TEXCOORD, out float4 position : POSITION,
                out float4 outputs[4] : TEXCOORD) {
    position = p;
    [loop] for (int i = 0; i < 4; i++)
        position += inputs[i];
    for (int j = 0; j < 4; j++)
        outputs[j] = lights[j].color * position;
}

sampler2D heights;
samplerCUBE directions;
sampler3D densities;

float4 displace(float4 p : POSITION) : POSITION {
    return tex2Dlod(heights, p) + texCUBElod(directions, p) + tex3Dlod(densities, p.wzyx);
}
#endif

#if MODEL >= 40
min16float4 scale;

float4 minimum_precision(float4 p : POSITION, min16float4 t : TEXCOORD0, min10float4 c : COLOR0,
                         out min16float4 result : TEXCOORD0) : SV_Position {
    result = t * scale + c * c;
    return p + t;
}

float4 uniform_flow(float4 p : POSITION) : SV_Position {
    [loop] for (int i = 0; i < light_count; i++)
        p += lights[i].color;
    [branch] if (is_fogged)
        p = sin(p);
    return p;
}

[clipplanes(plane0, plane1)]
float4 user_clip_planes(float4 p : POSITION) : SV_Position {
    return mul(p, transform);
}
#endif
